//! Our own solver, asked whether a board leads anywhere.

use super::record::{Record, Suspicion};
use crate::judge::pace::Pace;
use crate::search::solver::{Solver, solve};
use crate::search::sudoku::{Board, Puzzle, Symbols};
use crate::search::trace::{Order, Outcome, Setup};

/// On a program's givens, and on a board that it gave up.
pub(super) const STEPS_FOR_A_PUZZLE: u64 = 5_000_000;
const STEPS_FOR_A_GIVE_UP: u64 = 150_000;

/// The first time that a search gave up a board which can be completed.
pub(super) async fn lost_board(record: &Record, pace: &Pace) -> Option<Suspicion> {
    for (suspicion, board) in &record.give_ups {
        if completion(board, STEPS_FOR_A_GIVE_UP, pace).await.is_some() {
            return Some(suspicion.clone());
        }
    }
    None
}

/// `None` too if it takes more than `steps` to find.
pub(super) async fn completion(board: &Board, steps: u64, pace: &Pace) -> Option<Board> {
    if !board.clashes().is_empty() {
        return None;
    }
    let puzzle = Puzzle {
        givens: board.clone(),
        symbols: Symbols::Numbers,
    };
    let answer = solve(
        &mut Solver::new(Setup {
            order: Order::Fewest,
            ..Setup::new(puzzle)
        }),
        steps,
        |_| true,
    );
    pace.spend(answer.counts.steps).await;
    (answer.ending.outcome == Outcome::Solved).then_some(answer.board)
}

/// False too if it takes more than `steps` to find out.
pub(super) async fn has_more_solutions(
    givens: &Board,
    found: u64,
    steps: u64,
    pace: &Pace,
) -> bool {
    let puzzle = Puzzle {
        givens: givens.clone(),
        symbols: Symbols::Numbers,
    };
    let setup = Setup {
        order: Order::Fewest,
        solutions: found + 1,
        ..Setup::new(puzzle)
    };
    let answer = solve(&mut Solver::new(setup), steps, |_| true);
    pace.spend(answer.counts.steps).await;
    answer.solutions > found
}
