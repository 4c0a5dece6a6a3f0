//! The verdict on a block check, on the lecture's tables.

use crate::judge::{Counterexample, Flaw, Tally};
use crate::search::solver::Probe;
use crate::search::sudoku::Size;
use crate::search::trace::CodeText;
use crate::view::render::{Block, Line, Shade, figures};
use crate::view::text::{self, Lang, Say, grouped};

/// Lines of code shown on each side of the one concerned.
const CONTEXT: usize = 2;

/// A loop that runs wild may compare with more cells than anyone would read.
const MOST_CELLS_LISTED: usize = 24;

pub(super) fn correct(tally: &Tally, size: Size, lang: Lang) -> Vec<Block> {
    vec![
        Block::sentence(
            &text::WhatWasChecked {
                cells: size.cells(),
                cases: grouped(tally.cases),
            }
            .say(lang),
        ),
        Block::sentence(
            &text::ComparisonsBeside {
                own: grouped(tally.comparisons),
                lecture: grouped(tally.lecture_comparisons),
            }
            .say(lang),
        ),
    ]
}

pub(super) fn wrong(example: &Counterexample, code: &CodeText, lang: Lang) -> Vec<Block> {
    let Probe {
        size, g, duplicate, ..
    } = example.check.probe;
    let needed = Probe::new(size, g, None).check_as_lecture().compared();
    let mut compared = example.check.compared();
    compared.sort_unstable();
    compared.dedup();
    let is_fault = matches!(example.flaw, Flaw::Fault(_));
    let shade = |cell| match (compared.contains(&cell), needed.contains(&cell)) {
        (true, _) if duplicate == Some(cell) => Some(Shade::Duplicate),
        (true, _) => Some(Shade::Compared),
        // A check that stops early has not missed the cells after that point.
        (false, true) if matches!(example.flaw, Flaw::Missed { .. }) => Some(Shade::Missed),
        (false, _) => None,
    };
    let list = |label: String, cells: &[usize]| {
        let listed = cells
            .iter()
            .take(MOST_CELLS_LISTED)
            .map(usize::to_string)
            .chain((cells.len() > MOST_CELLS_LISTED).then(|| "...".into()));
        let cells = if cells.is_empty() {
            lang.no_cells()
        } else {
            lang.list(listed)
        };
        Block::Item {
            depth: 0,
            marker: "-".into(),
            text: Line::plain(text::CellsOrNone { label, cells }.say(lang)),
        }
    };

    let mut blocks = vec![Block::Paragraph(Line::plain(example.say(lang)))];
    blocks.extend(
        example
            .right_for
            .map(|size| Block::sentence(&lang.right_for_size(size))),
    );
    if !is_fault || !compared.is_empty() {
        let table = figures::around(&example.check, shade);
        let legend = figures::legend(
            &[
                Shade::Current,
                Shade::Compared,
                Shade::Duplicate,
                Shade::Missed,
            ],
            lang,
        );
        blocks.extend([Block::Table(table), Block::Paragraph(legend)]);
        blocks.extend([
            list(lang.should_compare(), &needed),
            list(lang.did_compare(), &compared),
        ]);
    }
    let says_more = example.right_for.is_none()
        && !is_fault
        && !matches!(example.flaw, Flaw::OutsideBlock { .. });
    blocks.extend(
        example
            .stray
            .filter(|_| says_more)
            .map(|(g, cell)| Block::sentence(&text::AlsoStrays { g, cell }.say(lang))),
    );
    let mut lines = figures::learner_code(code, Some(example.line));
    lines.retain(|line| {
        line.number
            .is_some_and(|number| number.abs_diff(example.line) <= CONTEXT)
    });
    blocks.extend([
        Block::sentence(&lang.look_at_line(example.line)),
        Block::Code(lines),
        Block::sentence(&lang.hint(lang.hint_for(example))),
    ]);
    blocks
}
