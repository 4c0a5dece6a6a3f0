//! The puzzles that a run was set, and whether they have answers.

use super::Inspection;
use super::board::searches_a_sudoku;
use crate::judge::program::facts::Solvable;
use crate::judge::program::output::{Puzzle, turned};
use crate::judge::program::runs::completion::solvable;
use crate::judge::program::runs::posed::puzzles_in;
use crate::search::sudoku::Board;

impl Inspection<'_> {
    pub(super) fn find_puzzles(&self) -> Vec<Puzzle> {
        let (run, posed) = (self.run, &self.run.watch.posed);
        let mut inputs: Vec<Board> = self.texts_read().flat_map(puzzles_in).collect();
        if inputs.is_empty() {
            inputs.extend(posed.input.as_deref().cloned());
        }
        let mut puzzles: Vec<Puzzle> = inputs
            .into_iter()
            .map(|givens| Puzzle {
                givens,
                is_input: true,
                is_binding: true,
            })
            .collect();
        let used_chance = run
            .before_search
            .map_or(run.machine.uses_chance(), |before| before.used_chance);
        // Fewer givens than any real puzzle has are a generator's start.
        let is_puzzle = |board: &Board| {
            !board.is_full() && board.filled_cells().count() > board.size().cells() / 5
        };
        for (table, &took) in posed.tables.iter().zip(&posed.took_tables) {
            // Sixteen small numbers can be any table, and so can numbers that clash.
            let may_be_any_table = table.size().b() == 2 || !table.clashes().is_empty();
            if is_puzzle(table) && (took || !may_be_any_table) {
                let is_binding = self.givens().is_some_and(|givens| match took {
                    true => givens == table,
                    false => {
                        !used_chance && (is_like(table, givens) || is_like(table, &turned(givens)))
                    }
                });
                puzzles.push(Puzzle {
                    givens: table.clone(),
                    is_input: false,
                    is_binding,
                });
            }
        }
        puzzles.retain(|puzzle| puzzle.givens.size() == self.size);
        // A puzzle that is set cell by cell, or read in a form that we do not know.
        if let Some(givens) = self
            .givens()
            .filter(|givens| is_puzzle(givens) && givens.clashes().is_empty())
            && puzzles.is_empty()
            && !used_chance
        {
            let is_binding = run.watch.record.changed_given.is_some();
            puzzles.push(Puzzle {
                givens: givens.clone(),
                is_input: false,
                is_binding,
            });
        }
        puzzles
    }

    pub(super) async fn solvable(&self) -> Solvable {
        let set = self
            .puzzles
            .iter()
            .find(|puzzle| puzzle.is_input || puzzle.is_binding);
        let on_board = self
            .givens()
            .filter(|givens| givens.clashes().is_empty() && searches_a_sudoku(self.run));
        let in_source = self.puzzles.first().map(|puzzle| &puzzle.givens);
        match set.map(|puzzle| &puzzle.givens).or(on_board).or(in_source) {
            Some(givens) => solvable(givens, self.pace).await,
            None => Solvable::Yes,
        }
    }
}

/// Whether `board` has at least half of the givens of `puzzle`.
fn is_like(puzzle: &Board, board: &Board) -> bool {
    if puzzle.size() != board.size() {
        return false;
    }
    let kept = puzzle
        .filled_cells()
        .filter(|&cell| puzzle[cell] == board[cell])
        .count();
    2 * kept >= puzzle.filled_cells().count()
}
