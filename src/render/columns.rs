//! Lines of text beside one another.

use super::Line;
use super::wrap::wrap;

/// In columns and lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub width: usize,
    pub height: usize,
}

/// `text` wrapped beside `prefix`, its later lines indented to match.
pub(crate) fn hang(prefix: Line, text: &Line, width: usize) -> Vec<Line> {
    let indent = prefix.width();
    beside(vec![prefix], wrap(text, width.saturating_sub(indent)), 0)
}

pub(super) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

pub(super) fn beside(left: Vec<Line>, right: Vec<Line>, gap: usize) -> Vec<Line> {
    let (width, height) = (widest(&left) + gap, left.len().max(right.len()));
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let join = |_| match (left.next().unwrap_or_default(), right.next()) {
        (left, Some(right)) => left.padded(width).then(right),
        (left, None) => left,
    };
    (0..height).map(join).collect()
}
