//! What `check` says about a file: in full, in one line of a teacher's table, and as JSON.

mod block;
mod class;
mod json;
mod program;
mod verdict;

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
pub(crate) use class::ClassTable;
pub(crate) use json::Json;
pub(crate) use verdict::{Next, Report, complaint};

use super::Line;

/// A place in a source file, with a caret under it.
pub(crate) fn caret(source: &str, span: Range<usize>) -> Vec<Line> {
    let snippet = Snippet::source(source).annotation(AnnotationKind::Primary.span(span));
    let drawn = Renderer::plain().term_width(100).render(&[Group::with_level(Level::ERROR).element(snippet)]);
    drawn.lines().map(|line| Line::plain(line.to_owned())).collect()
}
