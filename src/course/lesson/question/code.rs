//! The code that a question asks about.

use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::Setup;
use crate::view::render::listing::Listing;
use crate::view::render::{CodeLine, Line};

/// Sections of the lecture's program, with the lines of these spots marked.
pub(in crate::course::lesson) fn sections(
    size: Size,
    names: &[&str],
    spots: &[&str],
) -> Vec<CodeLine> {
    let listing = Listing::new(&Setup::new(Puzzle::empty(size)));
    let sections: Vec<_> = names
        .iter()
        .map(|name| listing.section(name, spots))
        .collect();
    sections.join(&gap())
}

/// Only the marked lines, for where there is little room.
pub(crate) fn excerpt(code: &[CodeLine]) -> Vec<CodeLine> {
    let stretches = code
        .split(|line| !line.running)
        .filter(|stretch| !stretch.is_empty());
    let lines: Vec<CodeLine> = stretches.collect::<Vec<_>>().join(&gap());
    let texts: Vec<String> = lines.iter().map(|line| line.text.text()).collect();
    let indent = |(line, text): (&CodeLine, &String)| {
        line.running.then(|| text.len() - text.trim_start().len())
    };
    let shared = lines
        .iter()
        .zip(&texts)
        .filter_map(indent)
        .min()
        .unwrap_or(0);
    let moved_left = |(line, text): (CodeLine, &String)| match line.running {
        true => CodeLine {
            text: crate::view::render::markup::code(&text[shared..]),
            ..line
        },
        false => line,
    };
    lines.into_iter().zip(&texts).map(moved_left).collect()
}

fn gap() -> CodeLine {
    CodeLine {
        number: None,
        text: Line::faint("...".into()),
        running: false,
    }
}
