//! Rows that make no grid: which were meant as one, and what is wrong with them.

use super::entry::{Entry, LOOK_AHEAD, joined};
use super::token::NOTHING;
use super::values::{self, Readings};
use super::width::{WIDEST_ROW, nearest_side};
use super::{Hints, Problem, PuzzleError};
use crate::search::sudoku::Size;

/// Takes off the front the rows that were most likely meant as one grid.
pub(super) fn take(
    entries: &mut Vec<Entry>,
    hints: Hints,
) -> Option<Result<Readings, PuzzleError>> {
    let usual = usual_width(entries);
    let n = nearest_side(usual.min(WIDEST_ROW));
    let length = meant_length(entries, usual, n);
    let mut rows: Vec<Entry> = entries.drain(..length).collect();
    if rows.len() > n {
        rows.retain(|row| matches!(row.filler, None | Some(NOTHING)));
    }
    let first_line = rows.first()?.line();
    let Some(odd) = rows.iter().find(|row| row.width() != n) else {
        let problem = Problem::RowCount {
            found: rows.len(),
            expected: n,
        };
        return Some(Err(problem.on_line(first_line)));
    };
    let is_even = rows.iter().all(|row| row.width() == usual);
    let fills_a_board = Size::with_cells(usual * rows.len()).is_some_and(|size| size.n() > 4);
    if is_even && fills_a_board {
        // One line of cells, wrapped at some other width.
        return Some(values::read(&joined(&rows), hints));
    }
    let problem = if is_even && rows.len() == usual {
        Problem::UnsupportedSize { side: usual }
    } else if rows.len() == 1 && n == 16 {
        Problem::CellCount {
            found: usual,
            expected: 16,
        }
    } else {
        Problem::RowWidth {
            found: odd.width(),
            expected: n,
        }
    };
    Some(Err(problem.on_line(odd.line())))
}

/// The commonest width among the first rows; of equals, the first.
fn usual_width(entries: &[Entry]) -> usize {
    let written = entries.iter().filter(|entry| !entry.is_filler());
    let widths: Vec<usize> = written.take(5).map(Entry::width).collect();
    let votes = |width: &usize| widths.iter().filter(|other| *other == width).count();
    widths
        .iter()
        .copied()
        .rev()
        .max_by_key(votes)
        .unwrap_or_default()
}

/// Whole runs of rows between gaps, for as long as they fit in one grid.
fn meant_length(entries: &[Entry], usual: usize, n: usize) -> usize {
    let mut length = 0;
    for chunk in entries.chunk_by(|_, next| !next.after_gap) {
        if length > 0 && length + chunk.len() > n.max(usual) {
            break;
        }
        // In an unbroken run of grids, one bad row should cost only its own grid.
        let is_run = chunk.len() % n == 0 || chunk.len() >= LOOK_AHEAD;
        length += if is_run && usual == n { n } else { chunk.len() };
    }
    length
}
