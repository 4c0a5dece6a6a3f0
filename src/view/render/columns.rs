//! Lines of text beside and under one another.

use super::wrap::wrap;
use super::{Line, Span};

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

pub(crate) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

pub(crate) fn beside(left: Vec<Line>, right: Vec<Line>, gap: usize) -> Vec<Line> {
    let (width, height) = (widest(&left) + gap, left.len().max(right.len()));
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let join = |_| match (left.next().unwrap_or_default(), right.next()) {
        (left, Some(right)) => left.padded(width).then(right),
        (left, None) => left,
    };
    (0..height).map(join).collect()
}

/// One under another, with as many blank lines between them as `height` allows.
pub(crate) fn stacked(pieces: &[Vec<Line>], height: usize) -> Vec<Line> {
    let mut spare = Spare(height.saturating_sub(pieces.iter().map(Vec::len).sum()));
    let mut lines = Vec::new();
    for piece in pieces.iter().filter(|piece| !piece.is_empty()) {
        if !lines.is_empty() && spare.take(1) {
            lines.push(Line::default());
        }
        lines.extend_from_slice(piece);
    }
    lines
}

/// Items in lines of `width`, each kept whole if it fits on one.
pub(crate) fn flow(items: impl IntoIterator<Item = Line>, gap: usize, width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.pop_if(|line| line.width() + gap + item.width() <= width) {
            Some(line) => lines.push(line.then(Span::spaces(gap)).then(item)),
            None => lines.extend(wrap(&item, width)),
        }
    }
    lines
}

/// The lines of a window that nothing has taken yet.
pub(super) struct Spare(pub usize);

impl Spare {
    pub fn take(&mut self, lines: usize) -> bool {
        let has_them = lines <= self.0;
        self.0 -= if has_them { lines } else { 0 };
        has_them
    }

    /// Takes what it can towards a `height` of `wanted`.
    pub fn grow(&mut self, height: &mut usize, wanted: usize) {
        let taken = wanted.saturating_sub(*height).min(self.0);
        self.0 -= taken;
        *height += taken;
    }
}

/// Each line filled up with spaces to `width`.
pub(super) fn padded(lines: Vec<Line>, width: usize) -> Vec<Line> {
    lines.into_iter().map(|line| line.padded(width)).collect()
}

/// Cut or filled up with blank lines to `height`.
pub(super) fn exactly(mut lines: Vec<Line>, height: usize) -> Vec<Line> {
    lines.resize(height, Line::default());
    lines
}
