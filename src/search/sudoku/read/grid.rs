//! Whether a grid starts at a row, and where it ends.

use std::ops::Range;

use super::columns::layouts;
use super::entry::{Entry, LOOK_AHEAD};
use super::token::Sign;
use super::values::{self, Readings};
use super::{Hints, Problem, PuzzleError};
use crate::search::sudoku::Size;

/// A way to read the front of the rows as one grid.
pub(super) struct Grid {
    pub board: Result<Readings, PuzzleError>,
    pub entries_used: usize,
}

pub(super) struct Finder<'a> {
    pub entries: &'a [Entry],
    pub hints: Hints,
}

/// Which rows of nothing but a marker are a grid's empty rows, and not rules or spacers.
#[derive(Clone, Copy)]
enum EmptyRows {
    None,
    Of(char),
    Any,
}

impl EmptyRows {
    /// Those of the marker that the written rows use.
    fn among(rows: &[Entry]) -> Self {
        let mut uses_zeros = false;
        for row in rows.iter().filter(|row| !row.is_filler()) {
            for token in &row.tokens {
                match token.sign {
                    Sign::Blank(marker) => return Self::Of(marker),
                    Sign::Number(0) => uses_zeros = true,
                    _ => {}
                }
            }
        }
        if uses_zeros { Self::None } else { Self::Any }
    }

    fn is_row(self, entry: &Entry) -> bool {
        match (entry.filler, self) {
            (None, _) | (_, Self::Any) => true,
            (Some(filler), Self::Of(marker)) => filler == marker,
            (Some(_), Self::None) => false,
        }
    }
}

impl Finder<'_> {
    /// The grid that starts at this entry: with fillers as its empty rows, or else without them.
    pub fn grid_from(&self, start: usize) -> Option<Grid> {
        let width = self.entries.get(start)?.width();
        let size = Size::ALL.into_iter().rfind(|size| size.n() <= width)?;
        let near = &self.entries[start..self.entries.len().min(start + size.n())];
        self.grid_of(start, size, EmptyRows::among(near))
            .or_else(|| self.grid_of(start, size, EmptyRows::None))
    }

    fn grid_of(&self, start: usize, size: Size, empty_rows: EmptyRows) -> Option<Grid> {
        let n = size.n();
        let (rows, end) = self.pick_rows(start, n, empty_rows)?;
        let run_on = self.running_on(end, rows[0].width());
        let ends_here = run_on
            .first()
            .is_none_or(|next| is_apart(rows[n - 1], next));
        if !ends_here && !self.is_followed_by_grids(start..end, n, run_on.len()) {
            return None;
        }
        // With an empty row at each end, either could be the spacer.
        let could_slide = match run_on.first() {
            Some(next) => next.is_filler() && next.filler == rows[0].filler,
            None => false,
        };
        let board = match &layouts(&rows, size)[..] {
            [] => return None,
            [columns] if !could_slide => self.read(&rows, columns),
            _ => Err(Problem::UnclearEdges.on_line(rows[0].line())),
        };
        Some(Grid {
            board,
            entries_used: end,
        })
    }

    /// `n` rows, the first of them at `start`, and the place after the last.
    fn pick_rows(
        &self,
        start: usize,
        n: usize,
        empty_rows: EmptyRows,
    ) -> Option<(Vec<&Entry>, usize)> {
        let mut rows = Vec::new();
        for (at, entry) in self.entries.iter().enumerate().skip(start) {
            if empty_rows.is_row(entry) {
                rows.push(entry);
            } else if at == start {
                return None;
            }
            if rows.len() == n {
                return Some((rows, at + 1));
            }
        }
        None
    }

    /// The rows from `end` that have about this width, and no gap before them.
    fn running_on(&self, end: usize, width: usize) -> &[Entry] {
        let after = &self.entries[end..];
        let is_like = |entry: &&Entry| !entry.after_gap && entry.width().abs_diff(width) <= 1;
        &after[..after.iter().take_while(is_like).count()]
    }

    /// Rows that run on must be whole grids, and then this one has no gaps either.
    fn is_followed_by_grids(&self, grid: Range<usize>, n: usize, run_on: usize) -> bool {
        let has_gap = self.entries[grid.start + 1..grid.end]
            .iter()
            .any(|entry| entry.after_gap);
        if has_gap || grid.len() != n {
            return false;
        }
        let seen = self.entries.len();
        let runs_out_of_sight = grid.end + run_on == seen && seen >= LOOK_AHEAD;
        run_on.is_multiple_of(n) || runs_out_of_sight
    }

    fn read(&self, rows: &[&Entry], columns: &[usize]) -> Result<Readings, PuzzleError> {
        let mut cells = Vec::new();
        for row in rows {
            cells.extend(columns.iter().map(|&at| row.tokens[at]));
        }
        values::read(&cells, self.hints)
    }
}

/// Whether `next` is plainly no more of the grid whose last row is `last`.
fn is_apart(last: &Entry, next: &Entry) -> bool {
    next.is_filler() || (next.is_wordy && !last.is_wordy)
}
