//! The lecture's tables, for any cell of any size. `explain` and the lessons both use them.

use super::{Cell, CodeLine, Line, Shade, Table, WordTable, markup, palette, worked};
use crate::search::solver::OneCell;
use crate::search::sudoku::{Board, Size, Symbols};
use crate::search::trace::{BreakTest, CodeText, Event, SkipReason};
use crate::view::text::{self, Lang, Markup, grouped};

pub(crate) use super::legend::legend;
pub(crate) use worked::{block_numbers, last_j, pointer, position};

/// An endless loop has more steps than anyone would read.
const MOST_CODE_STEPS: usize = 120;

pub(crate) const CHECK_SHADES: [Shade; 5] = [
    Shade::Current,
    Shade::Comparing,
    Shade::Compared,
    Shade::Skipped,
    Shade::Duplicate,
];

/// Those of [`shaded_close_up`].
pub(crate) const ORDER_SHADES: [Shade; 3] = [Shade::Earlier, Shade::Current, Shade::Later];

/// Those of [`looked_at`].
pub(crate) const OUTCOME_SHADES: [Shade; 4] = [
    Shade::Current,
    Shade::Compared,
    Shade::Skipped,
    Shade::Duplicate,
];

/// The board of cell numbers, with the shades that `shade` gives.
pub(crate) fn numbered(
    size: Size,
    current: Option<usize>,
    shade: impl Fn(usize) -> Option<Shade>,
) -> Table {
    let shade = |cell| {
        if Some(cell) == current {
            Some(Shade::Current)
        } else {
            shade(cell)
        }
    };
    Table::board(size, current, size.cells() - 1, |cell| {
        Cell::new(cell, shade(cell))
    })
}

pub(crate) fn block_map(size: Size, current: Option<usize>) -> Table {
    numbered(size, current, |_| None).without(["x", "y"])
}

pub(crate) fn number_table(
    size: Size,
    current: Option<usize>,
    marked: Option<(usize, Shade)>,
) -> Table {
    numbered(size, current, |cell| {
        marked
            .filter(|&(marked, _)| marked == cell)
            .map(|(_, shade)| shade)
    })
    .without(["xs", "ys"])
}

/// The block of `g`, in cell numbers.
pub(crate) fn close_up(size: Size, g: usize, shade: impl Fn(usize) -> Option<Shade>) -> Table {
    let shade = |cell| {
        if cell == g {
            Some(Shade::Current)
        } else {
            shade(cell)
        }
    };
    Table::close_up(size, g, (None, None), size.cells() - 1, |cell| {
        Cell::new(cell, shade(cell))
    })
}

pub(crate) fn shaded_close_up(size: Size, g: usize) -> Table {
    close_up(size, g, |cell| {
        Some(if cell < g {
            Shade::Earlier
        } else {
            Shade::Later
        })
    })
}

/// The cells of the block before `g`, cut out; `None` if there are none.
pub(crate) fn earlier_cells(size: Size, g: usize) -> Option<Table> {
    let mut table = shaded_close_up(size, g);
    for cell in table.cells.iter_mut().flatten() {
        cell.take_if(|cell| cell.shade != Some(Shade::Earlier));
    }
    table.cells.retain(|row| row[0].is_some());
    (!table.cells.is_empty()).then_some(Table {
        top: Vec::new(),
        left: Vec::new(),
        group: 1,
        ..table
    })
}

/// A board of values with its givens and any duplicates marked.
pub(crate) fn values(board: &Board, givens: Option<&Board>, symbols: Symbols) -> Table {
    let clashes = board.clashes();
    let shade = |g| match board[g] {
        0 => Some(Shade::Empty),
        _ if clashes
            .iter()
            .any(|clash| clash.first == g || clash.second == g) =>
        {
            Some(Shade::Duplicate)
        }
        _ => givens.filter(|givens| givens[g] != 0).map(|_| Shade::Given),
    };
    Table::board(board.size(), None, 1, |g| {
        Cell::new(symbols.show(board[g]), shade(g))
    })
    .without(["xs", "ys"])
}

/// The close-up after a check: what it compared, skipped and found equal.
pub(crate) fn outcome_shade(check: &OneCell, cell: usize) -> Option<Shade> {
    check
        .block_steps()
        .filter(|step| step.event.cell() == Some(cell))
        .last()
        .map(|step| match step.event {
            Event::Compare { equal: true, .. } => Shade::Duplicate,
            Event::Compare { .. } => Shade::Compared,
            _ => Shade::Skipped,
        })
}

/// What became of the pair whose compare, skip or taken `own_cell` break this is.
pub(crate) fn pair_outcome(event: &Event, lang: Lang) -> Option<Markup> {
    Some(match event {
        Event::Compare { equal: true, .. } => lang.pair_equal(),
        Event::Compare { .. } => lang.pair_compared(),
        Event::Skip {
            why: SkipReason::SameRow,
            ..
        } => lang.pair_same_row(),
        Event::Skip {
            why: SkipReason::SameColumn,
            ..
        } => lang.pair_same_column(),
        Event::Skip {
            why: SkipReason::OwnCell,
            ..
        } => lang.pair_own_cell(),
        Event::Break {
            test: Some(BreakTest::OwnCell),
            taken: true,
            ..
        } => lang.pair_left_loop(),
        _ => return None,
    })
}

/// Each `(j, k)` of the lecture's check: its cell, its `own_cell` test and its outcome.
pub(crate) fn pairs(check: &OneCell, lang: Lang) -> WordTable {
    let g = check.probe.g;
    let row = |event: &Event| {
        let outcome = pair_outcome(event, lang)?;
        let (j, k) = event.counters();
        let (j, k, cell) = (j?, k?, event.cell().unwrap_or(g));
        let shade = if cell == g {
            Shade::Current
        } else {
            outcome_shade(check, cell)?
        };
        let test = if event.cell().is_none() {
            lang.break_taken()
        } else {
            lang.break_not_taken()
        };
        Some(vec![
            markup::filled_in(&format!("j#{j}")),
            markup::filled_in(&format!("k#{k}")),
            palette::cell(Some(shade), &cell.to_string()).into(),
            markup::sentence(&test),
            markup::sentence(&outcome),
        ])
    };
    let head = [
        Markup::backticked("j"),
        Markup::backticked("k"),
        Markup::of(lang.column_cell()),
        lang.column_break(),
        Markup::of(lang.column_outcome()),
    ];
    WordTable {
        head: head.iter().map(markup::sentence).collect(),
        rows: check
            .block_steps()
            .filter_map(|step| row(&step.event))
            .collect(),
    }
}

pub(crate) fn learner_code(code: &CodeText, running: Option<usize>) -> Vec<CodeLine> {
    CodeLine::cut(&code.lines, Some(code.first_line), |index| {
        Some(code.first_line + index) == running
    })
}

/// What a learner's code did: each step's line, variables and outcome.
pub(crate) fn code_steps(check: &OneCell, lang: Lang) -> WordTable {
    let mut board = check.start.board.clone();
    board[check.probe.g] = check.probe.value;
    let row = |step: &crate::search::trace::Step| {
        let origin = step.origin.as_ref()?;
        let outcome = match step.event {
            Event::Loop { holds: true, .. } => Markup::of(lang.loop_holds()),
            Event::Loop { .. } => Markup::of(lang.loop_ends()),
            Event::Compare { g, cell, equal, .. } => {
                let shade = if equal { "duplicate" } else { "compared" };
                text::Compares {
                    value: board[g],
                    other: board[cell],
                    cell: Markup::backticked(format!("@{shade} {cell}")),
                }
                .say(lang)
            }
            Event::Break { .. } => Markup::backticked("break"),
            _ => return None,
        };
        Some(vec![
            Line::plain(origin.line.to_string()),
            worked::variables(origin),
            markup::sentence(&outcome),
        ])
    };
    let mut steps = check.block_steps().filter_map(row);
    let mut rows: Vec<_> = steps.by_ref().take(MOST_CODE_STEPS).collect();
    let more = steps.count() as u64;
    rows.extend(
        (more > 0).then(|| vec![Line::default(), Line::plain(lang.more_steps(grouped(more)))]),
    );
    WordTable {
        head: [
            lang.column_line(),
            lang.column_variables(),
            lang.column_outcome(),
        ]
        .map(Line::plain)
        .into(),
        rows,
    }
}

/// A board of values with one cell pointed out.
pub(crate) fn values_at(
    board: &Board,
    g: usize,
    givens: Option<&Board>,
    symbols: Symbols,
) -> Table {
    let mut table = values(board, givens, symbols);
    table.cells[board.size().y(g)][board.size().x(g)] =
        Some(Cell::new(symbols.show(board[g]), Some(Shade::Current)));
    table
}

/// The close-up after a check.
pub(crate) fn looked_at(check: &OneCell) -> Table {
    close_up(check.probe.size, check.probe.g, |cell| {
        outcome_shade(check, cell)
    })
}

/// The shades that [`looked_at`] has given, but for the current cell's, which speaks for itself.
pub(crate) fn looked_at_legend(check: &OneCell, lang: Lang) -> Line {
    let table = looked_at(check);
    let is_used = |shade: &Shade| {
        table
            .cells
            .iter()
            .flatten()
            .flatten()
            .any(|cell| cell.shade == Some(*shade))
    };
    legend(
        &[Shade::Compared, Shade::Skipped, Shade::Duplicate]
            .into_iter()
            .filter(is_used)
            .collect::<Vec<_>>(),
        lang,
    )
}

/// A count for each cell, darker for each quarter of the largest.
pub(crate) fn heat_map(size: Size, counts: &[u64]) -> Table {
    let largest = counts.iter().copied().max().unwrap_or(0);
    let shade = |count: u64| (count > 0).then(|| Shade::Heat(((4 * count - 1) / largest) as u8));
    Table::board(size, None, 1, |g| Cell::new(counts[g], shade(counts[g]))).without(["xs", "ys"])
}

pub(crate) fn starter(lang: Lang) -> Vec<CodeLine> {
    CodeLine::cut(
        &super::starter::block_check(lang)
            .lines()
            .collect::<Vec<_>>(),
        None,
        |_| false,
    )
}

/// The blocks around a checked cell: two at least, and all that its comparisons strayed into.
pub(crate) fn around(check: &OneCell, shade: impl Fn(usize) -> Option<Shade>) -> Table {
    let (size, g, compared) = (check.probe.size, check.probe.g, check.compared());
    let groups = |of: fn(Size, usize) -> usize| {
        let distance = compared
            .iter()
            .chain(&check.probe.duplicate)
            .map(|&cell| of(size, cell).abs_diff(of(size, g)))
            .max();
        (2 * distance.unwrap_or(0) + 1).min(size.b())
    };
    numbered(size, Some(g), shade).cropped(groups(Size::ys), groups(Size::xs).max(2))
}
