//! Grids of nine characters a row, with a space for each empty cell.
//!
//! One line cannot show this: `1 2 3 4` may be four cells or seven. So lines that could be such rows
//! are held until the last of them.

use super::stretch::Item;
use super::token::{NOTHING, Sign, Token};
use crate::input::half_width;

const SIDE: usize = 9;

/// These bound the memory. Ten grids end together, and so do nine with a number over each.
const MOST_ROWS: usize = 90;
const MOST_LINES: usize = 400;

/// Of a line that may be a puzzle's number.
const WIDEST_NUMBER: usize = 3;

/// A line of at most nine characters, each a space or a digit from 1 to 9. Spaces after
/// the ninth are dropped.
pub(super) struct Line {
    pub number: u32,
    pub text: String,
}

impl Line {
    pub fn new(number: u32, text: &str) -> Option<Self> {
        let mut characters = text.chars().map(half_width);
        let text: String = characters.by_ref().take(SIDE).collect();
        let is_cells = text.chars().all(|c| matches!(c, ' ' | '1'..='9'));
        (is_cells && characters.all(|c| c == ' ')).then_some(Self { number, text })
    }

    fn is_gap(&self) -> bool {
        self.text.len() < SIDE && self.text.trim().is_empty()
    }

    /// Its characters, and empty cells after them up to `width`.
    fn row(&self, width: usize) -> Item {
        let mut tokens = Vec::new();
        for (c, column) in format!("{:width$}", self.text).chars().zip(1..) {
            let sign = match c {
                ' ' => Sign::Blank(NOTHING),
                digit => Sign::of_char(digit),
            };
            let line = self.number;
            tokens.push(Token { sign, line, column });
        }
        Item::Row(tokens)
    }
}

fn rows(lines: &[Line]) -> impl Iterator<Item = &str> {
    let rows = lines.iter().filter(|line| !line.is_gap());
    rows.map(|line| line.text.as_str())
}

pub(super) fn is_enough(lines: &[Line]) -> bool {
    lines.len() >= MOST_LINES || rows(lines).count() >= MOST_ROWS
}

/// `None` if the lines are something else, such as a full board or 4×4 grids.
pub(super) fn read(lines: &[Line]) -> Option<Vec<Item>> {
    let is_nine_by_nine = rows(lines).count() > 4
        && rows(lines).any(|row| row.len() == SIDE)
        && rows(lines).any(|row| row.contains(['5', '6', '7', '8', '9']));
    if !is_nine_by_nine || !rows(lines).any(|row| row.contains(' ')) {
        return None;
    }
    let mut full_width = rows(lines).filter(|row| row.len() == SIDE);
    if full_width.any(|row| row.ends_with(' ')) {
        Some(lines.iter().map(as_written).collect())
    } else {
        with_ends_restored(lines)
    }
}

/// Where the spaces at the ends of rows are kept, a short row is a slip to point at.
fn as_written(line: &Line) -> Item {
    if line.is_gap() {
        Item::Gap
    } else if line.text.len() <= WIDEST_NUMBER {
        Item::Title
    } else {
        line.row(0)
    }
}

/// Editors drop the spaces at the ends of lines, and so all of an empty row.
fn with_ends_restored(lines: &[Line]) -> Option<Vec<Item>> {
    let first = lines.iter().position(|line| !line.is_gap())?;
    let last = lines.iter().rposition(|line| !line.is_gap())?;
    let is_one_grid = last + 1 - first == SIDE;
    if !is_one_grid && !rows(lines).count().is_multiple_of(SIDE) {
        return None;
    }
    let mut items = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let is_row = !line.is_gap() || (is_one_grid && (first..last).contains(&at));
        items.push(if is_row { line.row(SIDE) } else { Item::Gap });
    }
    Some(items)
}
