//! The verdict on a whole program: its board, its calls and its lines.

use super::excerpt::excerpt;
use crate::c::{Places, Source};
use crate::judge::{
    Doubt, Finding, Hints, Lapse, Made, Mend, Noticed, Problem, ProgramVerdict, Scene,
};
use crate::search::sudoku::{Board, Symbols};
use crate::view::render::legend::Key;
use crate::view::render::{Block, Cell, Line, Shade, Table, figures};
use crate::view::text::{self, Lang, Say, grouped};

pub(super) fn blocks(verdict: &ProgramVerdict, source: &Source, lang: Lang) -> Vec<Block> {
    let places = source.places();
    match (&verdict.finding, &verdict.hints) {
        (Finding::Correct(made), _) => correct(made, verdict, lang),
        (Finding::Wrong { lapse, .. }, Some(hints)) => wrong(lapse, hints, source, lang),
        (Finding::Wrong { lapse, .. }, None) => {
            vec![plain(lang.problem(&lapse.problem, None, &places))]
        }
        (Finding::Undecided(doubt), _) => undecided(doubt, &places, lang),
    }
}

pub(super) fn warnings(made: &Made, lang: Lang) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(Problem::GivesUp { cell, value, .. }) = made.lost_board {
        warnings.push(text::PassedBy { cell, value }.say(lang));
    }
    if let Some(steps) = made.running_after {
        warnings.push(lang.still_printing(grouped(steps)));
    }
    if let Some((seed, steps)) = made.slow_seed {
        let (steps, other, tried) = (grouped(steps), made.seed, made.seeds.tried);
        warnings.push(
            text::SlowSeed {
                seed,
                steps,
                other,
                tried,
            }
            .say(lang),
        );
    }
    if made.is_on_one_line {
        warnings.push(lang.on_one_line());
    }
    warnings
}

/// What it was run with, where that is more than its input.
pub(super) fn surroundings(verdict: &ProgramVerdict, lang: Lang) -> Option<Block> {
    let [read, written] = &verdict.files;
    let mut sentences = Vec::from_iter(verdict.harnessed.as_ref().map(|name| lang.our_main(name)));
    if !read.is_empty() {
        sentences.push(lang.files_it_read(lang.list(read)));
    }
    if !written.is_empty() {
        sentences.push(lang.files_it_wrote(lang.list(written)));
    }
    (!sentences.is_empty()).then(|| plain(lang.sentences(sentences)))
}

fn plain(text: String) -> Block {
    Block::Paragraph(Line::plain(text))
}

fn item(text: String) -> Block {
    Block::Item {
        depth: 0,
        marker: "-".into(),
        text: Line::plain(text),
    }
}

fn correct(made: &Made, verdict: &ProgramVerdict, lang: Lang) -> Vec<Block> {
    let mut blocks = vec![
        plain(made.say(lang)),
        plain(lang.board_it_printed()),
        Block::Table(figures::values(
            &made.board,
            made.givens.as_ref(),
            Symbols::Numbers,
        )),
    ];
    if let (Some(tally), Some([first, last])) = (&verdict.tally, verdict.check_at) {
        let (own, lecture) = (
            grouped(tally.comparisons),
            grouped(tally.lecture_comparisons),
        );
        let sentences = [
            text::CheckStandsAt { first, last }.say(lang),
            text::ComparisonsBeside { own, lecture }.say(lang),
        ];
        blocks.push(plain(lang.sentences(sentences)));
    }
    blocks
}

fn undecided(doubt: &Doubt, places: &Places, lang: Lang) -> Vec<Block> {
    let mut blocks = vec![plain(doubt.say_in(places, lang))];
    if let Doubt::Slow { seeds, stall, .. } = doubt {
        blocks.extend(
            lang.facts_of_a_slow_run(*seeds, stall.as_deref())
                .into_iter()
                .map(item),
        );
        if let Some(stall) = stall {
            blocks.push(plain(lang.board_at_step(grouped(stall.since))));
            let shade = |cell| (cell == stall.cell).then_some(Shade::Current);
            blocks.extend(marked_board(
                &stall.board,
                Some(stall.cell),
                shade,
                false,
                lang,
            ));
        }
    }
    blocks
}

fn wrong(lapse: &Lapse, hints: &Hints, source: &Source, lang: Lang) -> Vec<Block> {
    let (problem, scene) = (&lapse.problem, &hints.scene);
    let mut blocks = vec![plain(lang.problem(problem, scene.line, &source.places()))];
    if lapse.planted.is_some() {
        blocks.push(plain(lang.own_run_was_lucky()));
    }
    if let Some(board) = problem.printed() {
        blocks.push(plain(lang.board_it_printed()));
        blocks.extend(printed_board(board, problem, lang));
    } else if let Some(board) = &scene.board {
        blocks.push(plain(lang.board_at_step(grouped(scene.step))));
        blocks.extend(searched_board(board, problem, scene, lang));
    }
    if scene.line.is_some() && problem.printed().is_none() {
        let variables: Vec<String> = scene
            .variables
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        if !scene.calls.is_empty() {
            blocks.push(item(lang.calls_are(scene.calls.join(" > "))));
        }
        if !variables.is_empty() {
            blocks.push(item(lang.variables_are(variables.join(" "))));
        }
        blocks.extend(scene.noticed.map(|noticed| item(noticed.say(lang))));
    }
    blocks.extend(code(hints, source, lang));
    let hint = match &hints.mend {
        Some(mend) => Some(mend.say(lang)),
        None => lang.question_about(problem),
    };
    blocks.extend(hint.map(|hint| plain(lang.hint(hint))));
    blocks
}

/// A line is marked as one to look at only if a change there is known to mend the program.
fn code(hints: &Hints, source: &Source, lang: Lang) -> Vec<Block> {
    let (scene, places) = (&hints.scene, source.places());
    let place = |line: &usize| lang.place(&places.of(*line));
    let (heading, marked, around) = match (&hints.mend, scene.line) {
        (Some(Mend::One { line, .. }), _) => (lang.look_at_line(place(line)), vec![*line], &[][..]),
        (Some(Mend::AnyOf(lines) | Mend::Resizing(lines)), _) => (
            lang.look_at_lines(lang.list(lines.iter().map(place))),
            lines.clone(),
            &[][..],
        ),
        (None, Some(line)) => (
            lang.happens_on_line(place(&line)),
            vec![line],
            &scene.around[..],
        ),
        (None, None) => return Vec::new(),
    };
    vec![
        plain(heading),
        Block::Code(excerpt(source, &marked, around)),
    ]
}

fn printed_board(board: &Board, problem: &Problem, lang: Lang) -> Vec<Block> {
    let clashes = board.clashes();
    let shade = |cell| {
        let clashes_here = clashes
            .iter()
            .any(|clash| clash.first == cell || clash.second == cell);
        if Some(cell) == problem.cell() {
            Some(Shade::Current)
        } else {
            clashes_here.then_some(Shade::Duplicate)
        }
    };
    marked_board(board, problem.cell(), shade, true, lang)
}

fn searched_board(board: &Board, problem: &Problem, scene: &Scene, lang: Lang) -> Vec<Block> {
    let reads_stale = matches!(scene.noticed, Some(Noticed::ReadsStale { .. }));
    let shade = |cell: usize| match *problem {
        _ if Some(cell) == problem.cell() => Some(Shade::Current),
        Problem::Duplicate { twin, .. } if twin == cell => Some(Shade::Duplicate),
        _ if scene.stale.contains(&cell) => Some(if reads_stale {
            Shade::Missed
        } else {
            Shade::Skipped
        }),
        _ => (board[cell] != 0 && scene.compared.contains(&cell)).then_some(Shade::Compared),
    };
    marked_board(board, problem.cell(), shade, false, lang)
}

/// All of it, or the rows that have anything to show, with a legend of the marks that are used.
fn marked_board(
    board: &Board,
    current: Option<usize>,
    shade: impl Fn(usize) -> Option<Shade>,
    is_whole: bool,
    lang: Lang,
) -> Vec<Block> {
    let size = board.size();
    let shades: Vec<Option<Shade>> = (0..size.cells())
        .map(|cell| shade(cell).or((board[cell] == 0).then_some(Shade::Empty)))
        .collect();
    let cell = |cell: usize| Cell::new(Symbols::Numbers.show(board[cell]), shades[cell]);
    let mut table = Table::board(size, current, size.n(), cell).without(["xs", "ys"]);
    if !is_whole {
        let last_used = shades
            .iter()
            .rposition(|&shade| shade != Some(Shade::Empty))
            .unwrap_or(0);
        let rows = (size.ys(last_used) + 1) * size.b();
        table.cells.truncate(rows);
        table.left.iter_mut().for_each(|axis| axis.labels = 0..rows);
    }
    let mut keys = Vec::new();
    for shade in [
        Shade::Current,
        Shade::Duplicate,
        Shade::Compared,
        Shade::Missed,
        Shade::Skipped,
    ] {
        match shade {
            _ if !shades.contains(&Some(shade)) => {}
            Shade::Missed | Shade::Skipped => keys.push(
                Key {
                    shade,
                    name: lang.left_behind(),
                }
                .line(),
            ),
            _ => keys.push(Key::new(shade, lang).line()),
        }
    }
    let mut blocks = vec![Block::Table(table)];
    if !keys.is_empty() {
        blocks.push(Block::Paragraph(Line::join(keys, "  ")));
    }
    blocks
}
