//! Which columns of a grid hold its cells.

use super::entry::{Entry, is_numbering};
use super::token::{NOTHING, Sign, Token};
use crate::search::sudoku::Size;

/// Each choice of columns for the cells that leaves over only row labels, padding and a frame.
pub(super) fn layouts(rows: &[&Entry], size: Size) -> Vec<Vec<usize>> {
    let widths = rows.iter().map(|row| row.width());
    let columns = Columns {
        rows,
        narrowest: widths.clone().min().unwrap_or_default(),
        widest: widths.max().unwrap_or_default(),
    };
    let side_by_side = columns.layouts(size, 0);
    if side_by_side.is_empty() {
        columns.layouts(size, 1)
    } else {
        side_by_side
    }
}

struct Columns<'a> {
    rows: &'a [&'a Entry],
    narrowest: usize,
    widest: usize,
}

impl Columns<'_> {
    /// Those with `gap` columns between blocks.
    fn layouts(&self, size: Size, gap: usize) -> Vec<Vec<usize>> {
        let mut layouts = Vec::new();
        for left in 0..(self.narrowest + 1).saturating_sub(size.n()) {
            let chosen: Vec<usize> = (0..size.n())
                .map(|x| left + x + gap * (x / size.b()))
                .collect();
            if chosen[size.n() - 1] < self.narrowest && self.others_are_spare(&chosen) {
                layouts.push(chosen);
            }
        }
        layouts
    }

    fn others_are_spare(&self, chosen: &[usize]) -> bool {
        let mut others = (0..self.widest).filter(|at| !chosen.contains(at));
        others.all(|at| self.is_spare(at, chosen[0]))
    }

    fn is_spare(&self, at: usize, first_chosen: usize) -> bool {
        let cells = self.rows.iter().filter_map(|row| row.tokens.get(at));
        let column: Vec<Token> = cells.copied().collect();
        match Sign::filler(column.iter().map(|token| token.sign)) {
            // Only padding may be missing from some rows.
            Some(NOTHING) => true,
            Some(_) => at < self.narrowest,
            None => at < first_chosen && is_numbering(&column),
        }
    }
}
