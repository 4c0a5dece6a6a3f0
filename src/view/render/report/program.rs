//! The verdict on a whole program: its board, its calls and its lines.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::judge::{Cause, Evidence, Finding, Made, Mistake, Problem, ProgramVerdict};
use crate::search::sudoku::{Board, Symbols};
use crate::view::render::legend::Key;
use crate::view::render::{Block, Cell, CodeLine, Line, Shade, Table, figures};
use crate::view::text::{self, Lang, Say, grouped};

/// Lines that lie this close together are shown with those between them.
const WIDEST_GAP: usize = 3;
const MOST_LINES: usize = 18;
/// A whole program can be written on one line.
const LONGEST_LINE: usize = 200;
const MOST_RANGES: usize = 20;

pub(super) fn blocks(verdict: &ProgramVerdict, source: &str, lang: Lang) -> Vec<Block> {
    let mut blocks = match &verdict.finding {
        Finding::Correct(made) => vec![
            plain(coverage(made, lang)),
            plain(lang.board_it_made()),
            Block::Table(figures::values(
                &made.board,
                Some(&made.givens),
                Symbols::Numbers,
            )),
        ],
        Finding::Wrong(mistake) => wrong(mistake, source, lang),
        Finding::Undecided(doubt) => vec![plain(doubt.say(lang))],
    };
    let lines_of = |wanted: bool| {
        let ranges = verdict
            .passed_over
            .iter()
            .filter(|(_, is_designer_code)| *is_designer_code == wanted);
        listed(ranges.map(|(lines, _)| lines.clone()), lang)
    };
    let passed_over = [
        lines_of(true).map(|lines| lang.designer_lines(lines)),
        lines_of(false).map(|lines| lang.display_lines(lines)),
    ];
    blocks.extend(passed_over.into_iter().flatten().map(|text| Block::Item {
        depth: 0,
        marker: "-".into(),
        text: Line::plain(text),
    }));
    blocks
}

pub(super) fn warnings(made: &Made, lang: Lang) -> Vec<String> {
    let warnings = [
        match made.missed {
            Some(Problem::GivesUp { cell, value, .. }) => {
                Some(text::PassedBy { cell, value }.say(lang))
            }
            _ => None,
        },
        made.running_after.map(|steps| {
            text::StillFinding {
                steps: grouped(steps),
                boards: grouped(made.boards),
            }
            .say(lang)
        }),
        made.unlucky_steps.map(|steps| lang.unlucky(grouped(steps))),
        made.helped.map(|(steps, values)| {
            text::WasHelped {
                steps: grouped(steps),
                values,
            }
            .say(lang)
        }),
        (!made.is_printed && made.running_after.is_none()).then(|| lang.not_printed()),
        made.is_cramped.then(|| lang.cramped()),
        made.lacked_input.then(|| lang.lacked_input()),
    ];
    warnings.into_iter().flatten().collect()
}

fn coverage(made: &Made, lang: Lang) -> String {
    let never_backtracked = matches!(made.evidence, Evidence::Search { backtracks: 0, .. });
    lang.sentences(
        [made.say(lang)]
            .into_iter()
            .chain(never_backtracked.then(|| lang.never_backtracked())),
    )
}

fn plain(text: String) -> Block {
    Block::Paragraph(Line::plain(text))
}

/// `3, 7-9`, with neighbours joined.
fn listed(ranges: impl Iterator<Item = RangeInclusive<usize>>, lang: Lang) -> Option<String> {
    let mut joined: Vec<(usize, usize)> = Vec::new();
    for range in ranges {
        match joined.last_mut() {
            Some((_, last)) if *range.start() <= *last + 1 => *last = (*last).max(*range.end()),
            _ => joined.push(range.into_inner()),
        }
    }
    let shown = joined.iter().take(MOST_RANGES).map(|&(first, last)| {
        if first == last {
            first.to_string()
        } else {
            format!("{first}-{last}")
        }
    });
    (!joined.is_empty())
        .then(|| lang.list(shown.chain((joined.len() > MOST_RANGES).then(|| "...".into()))))
}

fn wrong(mistake: &Mistake, source: &str, lang: Lang) -> Vec<Block> {
    let moment = &mistake.moment;
    let mut blocks = vec![plain(mistake.say(lang))];
    blocks.extend(lang.occasion(mistake.occasion).map(plain));
    if let Some(board) = moment
        .board
        .as_ref()
        .filter(|board| !board.is_empty() || mistake.problem.cell().is_some())
    {
        blocks.push(plain(match mistake.problem {
            Problem::BadBoard | Problem::LosesGiven { .. } => lang.board_it_printed(),
            _ => lang.board_at_step(grouped(moment.step)),
        }));
        blocks.extend(marked_board(board, mistake, lang));
    }
    if matches!(mistake.problem, Problem::OtherSize { .. }) {
        return blocks;
    }
    let item = |text: String| Block::Item {
        depth: 0,
        marker: "-".into(),
        text: Line::plain(text),
    };
    let variables: Vec<String> = moment
        .variables
        .iter()
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    blocks
        .extend((!moment.calls.is_empty()).then(|| item(lang.calls_are(moment.calls.join(" > ")))));
    blocks.extend((!variables.is_empty()).then(|| item(lang.variables_are(variables.join(" ")))));
    blocks.extend([
        plain(lang.look_at_line(mistake.blame.line)),
        Block::Code(code(mistake, source)),
    ]);
    blocks.extend(
        lang.hint_for_program(mistake)
            .map(|hint| plain(lang.hint(hint))),
    );
    blocks
}

/// The rows that have anything to show, with a legend of the marks that are used.
fn marked_board(board: &Board, mistake: &Mistake, lang: Lang) -> Vec<Block> {
    let (size, current) = (board.size(), mistake.problem.cell());
    let clashes = if matches!(mistake.problem, Problem::BadBoard) {
        board.clashes()
    } else {
        Vec::new()
    };
    let shows_stale = mistake
        .blame
        .cause
        .as_ref()
        .is_some_and(Cause::is_stale_value);
    let shade = |cell: usize| match mistake.problem {
        _ if Some(cell) == current => Some(Shade::Current),
        Problem::Duplicate { twin, .. } if twin == cell => Some(Shade::Duplicate),
        _ if clashes
            .iter()
            .any(|clash| clash.first == cell || clash.second == cell) =>
        {
            Some(Shade::Duplicate)
        }
        _ if mistake.moment.stale.contains(&cell) => Some(if shows_stale {
            Shade::Missed
        } else {
            Shade::Skipped
        }),
        _ if mistake.blame.compared.contains(&cell) => Some(Shade::Compared),
        _ => (board[cell] == 0).then_some(Shade::Empty),
    };
    let table = Table::board(size, current, size.n(), |cell| {
        Cell::new(Symbols::Numbers.show(board[cell]), shade(cell))
    });
    let last_used = (0..size.cells())
        .rfind(|&cell| shade(cell) != Some(Shade::Empty))
        .unwrap_or(0);
    let mut table = table.without(["xs", "ys"]);
    if !matches!(mistake.problem, Problem::Unfinished { .. }) {
        let rows = (size.ys(last_used) + 1) * size.b();
        table.cells.truncate(rows);
        table.left.iter_mut().for_each(|axis| axis.labels = 0..rows);
    }
    let is_used = |wanted: &Shade| (0..size.cells()).any(|cell| shade(cell) == Some(*wanted));
    let entry = |shade: Shade| match shade {
        Shade::Missed | Shade::Skipped => Key {
            shade,
            name: lang.left_behind(),
        }
        .line(),
        _ => Key::new(shade, lang).line(),
    };
    let used = [
        Shade::Current,
        Shade::Duplicate,
        Shade::Compared,
        Shade::Missed,
        Shade::Skipped,
    ]
    .into_iter()
    .filter(is_used);
    let legend = Line::join(used.map(entry), "  ");
    [Block::Table(table)]
        .into_iter()
        .chain((!legend.0.is_empty()).then_some(Block::Paragraph(legend)))
        .collect()
}

/// The line to look at, and the others that made the decision.
fn code(mistake: &Mistake, source: &str) -> Vec<CodeLine> {
    let (lines, blamed): (Vec<&str>, usize) = (source.lines().collect(), mistake.blame.line);
    let mut wanted = BTreeSet::from([blamed, mistake.moment.line]);
    for span in &mistake.blame.around {
        let more = source
            .get(span.start..span.end)
            .unwrap_or("")
            .matches('\n')
            .count()
            .min(WIDEST_GAP);
        wanted.extend((span.line..=span.line + more).take(MOST_LINES.saturating_sub(wanted.len())));
    }
    wanted.extend([blamed.saturating_sub(1), blamed + 1]);
    wanted.retain(|line| (1..=lines.len()).contains(line));
    let mut numbers: Vec<Option<usize>> = Vec::new();
    for &line in &wanted {
        match numbers.last() {
            Some(&Some(last)) if line - last <= WIDEST_GAP => {
                numbers.extend((last + 1..line).map(Some))
            }
            Some(_) => numbers.push(None),
            None => {}
        }
        numbers.push(Some(line));
    }
    let text = |number: &Option<usize>| {
        number.map_or_else(String::new, |number| {
            lines[number - 1].chars().take(LONGEST_LINE).collect()
        })
    };
    let cut = CodeLine::cut(&numbers.iter().map(text).collect::<Vec<_>>(), None, |at| {
        numbers[at] == Some(blamed)
    });
    let numbered = |(line, &number): (CodeLine, &Option<usize>)| match number {
        Some(_) => CodeLine { number, ..line },
        None => CodeLine {
            text: Line::faint("...".into()),
            ..line
        },
    };
    cut.into_iter().zip(&numbers).map(numbered).collect()
}
