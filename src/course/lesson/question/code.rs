//! The code that a question asks about.

use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::Setup;
use crate::view::render::listing::Listing;
use crate::view::render::{CodeLine, Line, markup};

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
    let stretches: Vec<&[CodeLine]> = code
        .split(|line| !line.running)
        .filter(|stretch| !stretch.is_empty())
        .collect();
    let mut lines = stretches.join(&gap());
    let marked = lines.iter().filter(|line| line.running);
    let shared_indent = marked.map(indent).min().unwrap_or(0);
    for line in lines.iter_mut().filter(|line| line.running) {
        line.text = markup::code(&line.text.text()[shared_indent..]);
    }
    lines
}

fn indent(line: &CodeLine) -> usize {
    let text = line.text.text();
    text.len() - text.trim_start().len()
}

fn gap() -> CodeLine {
    CodeLine::alone(Line::faint("...".into()))
}
