//! What a number of cells is likely to be: a row or a board, and of which size.

use crate::search::sudoku::Size;

/// More cells than this are a whole board, not a row: 25, and the six stars of a frame.
pub(super) const WIDEST_ROW: usize = 31;

/// The supported side that is nearest to a row's width, or to the side of a whole board.
pub(super) fn nearest_side(cells: usize) -> usize {
    match cells {
        ..=5 => 4,
        6..=12 | 32..=160 => 9,
        13..=20 | 161..=440 => 16,
        _ => 25,
    }
}

pub(super) fn is_exact(cells: usize) -> bool {
    Size::with_side(cells).or(Size::with_cells(cells)).is_some()
}
