//! Our own solver, asked whether a board leads anywhere.

use super::record::{GiveUp, Record};
use crate::judge::pace::Pace;
use crate::judge::program::facts::Solvable;
use crate::judge::program::findings::Lapse;
use crate::search::solver::{Solver, solve};
use crate::search::sudoku::{Board, Puzzle, Symbols};
use crate::search::trace::{Order, Outcome, Setup};

const STEPS_FOR_A_PUZZLE: u64 = 5_000_000;
const STEPS_FOR_A_GIVE_UP: u64 = 400_000;
const STEPS_FOR_ALL_GIVE_UPS: u64 = 3_000_000;
/// Fast-forwarded, these take about as long as one in a hundred steps of a program.
const STEPS_FOR_THE_LECTURE: u64 = 100_000_000;

pub(super) async fn solvable(givens: &Board, pace: &Pace) -> Solvable {
    match givens.is_empty() {
        true => Solvable::Yes,
        false => within(STEPS_FOR_A_PUZZLE, givens, pace).await,
    }
}

pub(super) async fn led_to_a_board(give_up: &GiveUp, pace: &Pace) -> bool {
    within(STEPS_FOR_A_GIVE_UP, &give_up.declined, pace).await == Solvable::Yes
}

/// If a search gave up a board which can be completed: the first time that it may have.
pub(in crate::judge::program) async fn lost_board(record: &Record, pace: &Pace) -> Option<Lapse> {
    let last = pace.spent() + STEPS_FOR_ALL_GIVE_UPS;
    let mut first = None;
    for give_up in record.give_ups.iter().chain(&record.fullest_give_up) {
        match within(STEPS_FOR_A_GIVE_UP, &give_up.declined, pace).await {
            Solvable::Yes => return Some(first.unwrap_or(give_up).lapse.clone()),
            Solvable::Unknown => first = first.or(Some(give_up)),
            Solvable::No => {}
        }
        if pace.spent() > last {
            break;
        }
    }
    let fullest = record
        .fullest_give_up
        .as_ref()
        .filter(|_| first.is_some())?;
    led_to_a_board(fullest, pace)
        .await
        .then(|| first.unwrap_or(fullest).lapse.clone())
}

/// The tries of the lecture's search from these givens, and whether it ended.
pub(super) async fn lecture_tries(givens: &Board, pace: &Pace) -> (u64, bool) {
    let answer = solve(
        &mut Solver::new(setup(givens)),
        STEPS_FOR_THE_LECTURE,
        |_| true,
    );
    pace.spend(answer.counts.steps / 100).await;
    (
        answer.counts.tries,
        !matches!(answer.ending.outcome, Outcome::Stopped { .. }),
    )
}

async fn within(steps: u64, board: &Board, pace: &Pace) -> Solvable {
    if !board.clashes().is_empty() {
        return Solvable::No;
    }
    let mut solver = Solver::new(Setup {
        order: Order::Fewest,
        ..setup(board)
    });
    let answer = solve(&mut solver, steps, |_| true);
    pace.spend(answer.counts.steps).await;
    match answer.ending.outcome {
        Outcome::Solved => Solvable::Yes,
        Outcome::NoSolution => Solvable::No,
        _ => Solvable::Unknown,
    }
}

fn setup(givens: &Board) -> Setup {
    Setup::new(Puzzle {
        givens: givens.clone(),
        symbols: Symbols::Numbers,
    })
}
