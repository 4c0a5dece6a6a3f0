//! Choosing one of the values on a screen with the arrows.

use super::action::Key;
use crate::search::trace::program::data::Spot;
use crate::view::render::{Line, Role, Shade};

/// A line counts for this many columns when the nearest value is looked for.
const LINE_HEIGHT: usize = 6;

#[derive(Clone, Copy)]
struct OnScreen {
    spot: Spot,
    line: usize,
    /// Of its middle.
    column: usize,
    role: Role,
}

fn values(lines: &[Line]) -> Vec<OnScreen> {
    let mut values: Vec<OnScreen> = Vec::new();
    for (number, line) in lines.iter().enumerate() {
        let mut start = 0;
        for span in &line.0 {
            // A value that stands twice is chosen where it stands first.
            if let Some(spot) = span
                .spot()
                .filter(|&spot| values.iter().all(|known| known.spot != spot))
            {
                values.push(OnScreen {
                    spot,
                    line: number,
                    column: start + span.width() / 2,
                    role: span.role,
                });
            }
            start += span.width();
        }
    }
    values
}

/// What the step has read, since that is what it went by. Or else what it wrote, or else the first.
pub(super) fn first(lines: &[Line]) -> Option<Spot> {
    let values = values(lines);
    let with = |role| values.iter().rfind(|value| value.role == role);
    let marked = [
        Role::Shade(Shade::Comparing),
        Role::Focus,
        Role::Shade(Shade::Current),
    ];
    let first = marked.into_iter().find_map(with).or(values.first());
    first.map(|value| value.spot)
}

/// The nearest value in the direction of an arrow.
pub(super) fn moved(from: Spot, key: Key, lines: &[Line]) -> Option<Spot> {
    let values = values(lines);
    let Some(from) = values.iter().find(|value| value.spot == from) else {
        return first(lines);
    };
    let is_that_way = |to: &&OnScreen| match key {
        Key::Left => to.column < from.column,
        Key::Right => to.column > from.column,
        Key::Up => to.line < from.line,
        _ => to.line > from.line,
    };
    let distance = |to: &&OnScreen| {
        let (down, across) = (to.line.abs_diff(from.line), to.column.abs_diff(from.column));
        match key {
            Key::Left | Key::Right => (down, across),
            _ => (LINE_HEIGHT * down + across, 0),
        }
    };
    let nearest = values.iter().filter(is_that_way).min_by_key(distance);
    nearest.map(|value| value.spot)
}

pub(super) fn mark(chosen: Spot, lines: &mut [Line]) {
    for line in lines {
        for span in line.0.iter_mut().filter(|span| span.spot() == Some(chosen)) {
            span.role = Role::Focus;
            // Only a cell has room for marks.
            if span.marks.is_some() || span.text().starts_with(' ') {
                span.marks = Some(('?', '?'));
            }
        }
    }
}
