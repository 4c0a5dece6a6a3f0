//! What shows that an array is the board, and which size a program works on.

use super::Inspection;
use crate::judge::program::output::{Output, Puzzle};
use crate::judge::program::runs::run::Run;
use crate::program::board::Layout;
use crate::search::sudoku::{Board, Size};

impl Inspection<'_> {
    /// The array that is followed, if it is of the size that the program works on.
    fn layout(&self) -> Option<&Layout> {
        let layout = self.run.layout()?;
        (layout.size == self.size).then_some(layout.as_ref())
    }

    /// Whether the array that is followed is shown to be the board. No other may convict.
    pub fn is_board(&self) -> bool {
        self.is_board_by_its_values() || self.is_board_by_its_search()
    }

    /// The array that is followed has held a valid board, took a puzzle's givens, or is what gets printed.
    pub(super) fn is_board_by_its_values(&self) -> bool {
        let (run, posed) = (self.run, &self.run.watch.posed);
        if self.layout().is_none() {
            return false;
        }
        let is_printed = run
            .watch
            .held
            .iter()
            .any(|board| !board.is_empty() && self.output.shows(board));
        let took_table = |puzzle: &Puzzle| {
            posed
                .tables
                .iter()
                .zip(&posed.took_tables)
                .any(|(table, &took)| took && *table == puzzle.givens)
        };
        run.has_board() || is_printed || posed.took_input || self.puzzles.iter().any(took_table)
    }

    /// With no board printed that could say otherwise, it is searched as only a Sudoku is.
    fn is_board_by_its_search(&self) -> bool {
        let is_of_its_size = self.layout().is_some();
        is_of_its_size && searches_a_sudoku(self.run) && self.output.valid_boards().next().is_none()
    }

    /// It has a square array of the size, and wrote less than a row there. Another search would have written more.
    pub(super) fn has_barely_begun(&self) -> bool {
        let is_square = self.layout().is_some_and(|layout| layout.is_square);
        is_square && self.run.watch.record.tries <= self.size.n() as u64
    }
}

/// It has tried most of the values in a square array, along a whole side of the board or as far as it got along one.
/// Flags, counters, permutations and a small square in a large array do not look like that.
pub(super) fn searches_a_sudoku(run: &Run) -> bool {
    let Some(layout) = run.layout() else {
        return false;
    };
    let (record, n) = (&run.watch.record, layout.size.n() as u32);
    let (rows, columns) = (record.rows.count_ones(), record.columns.count_ones());
    let spans_a_side = rows.max(columns) + 1 >= n || rows.min(columns) == 1;
    layout.is_square && record.values.count_ones() > n / 2 && spans_a_side
}

pub(super) fn own_size(run: &Run, output: &[u8], wanted: Size) -> Size {
    let prints = |size: &Size| Output::new(output, *size).valid_boards().next().is_some();
    let posed = &run.watch.posed;
    // Many a small search fits in a 4×4 array, so only a valid board shows that one is a Sudoku.
    let is_large = |size: &Size| size.b() > 2;
    let followed = run.layout().map(|layout| layout.size);
    let searched =
        followed.filter(|size| run.has_board() || is_large(size) && searches_a_sudoku(run));
    let taken = followed.filter(|_| posed.took_tables.contains(&true));
    let in_a_table = posed
        .tables
        .iter()
        .filter(|table| table.clashes().is_empty())
        .map(Board::size)
        .find(is_large);
    let printed = || {
        [wanted]
            .into_iter()
            .chain(Size::ALL.into_iter().rev())
            .find(prints)
    };
    posed
        .size_of_input()
        .or_else(printed)
        .or(searched)
        .or(taken)
        .or(in_a_table)
        .unwrap_or(wanted)
}
