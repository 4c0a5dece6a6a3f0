//! A search that nobody watches: only its solutions and its counts.

use super::pattern::Halt;
use super::search::Solver;
use crate::sudoku::Board;
use crate::trace::{Counts, Ending, Event, Outcome, StopReason};

pub(crate) struct Answer {
    pub ending: Ending,
    pub counts: Counts,
    pub solutions: Vec<Board>,
    /// The board as the search left it.
    pub board: Board,
}

/// Searches for at most `limit` steps. `keep_going` is asked every few milliseconds.
pub(crate) fn solve(search: &mut Solver, limit: u64, mut keep_going: impl FnMut(&Solver) -> bool) -> Answer {
    let mut solutions = Vec::new();
    let mut counts = search.counts();
    let mut next_question = 0;
    let ending = loop {
        match search.ending() {
            Some(ending) if counts == search.counts() => break ending.clone(),
            _ if counts.steps >= limit => break Ending::stopped(StopReason::Limit),
            _ => {}
        }
        if counts.steps >= next_question {
            if !keep_going(search) {
                break Ending::stopped(StopReason::Interrupted);
            }
            next_question = counts.steps + 4 * search.stride();
        }
        search.skip(limit.min(next_question), Halt::AtSolution);
        counts = search.counts();
        let mut full = false;
        search.advance(&mut |step| {
            // The limit may fall in the middle of a move.
            if step.number <= limit {
                counts.count(&step.event);
                full = step.event == Event::Solved;
            }
        });
        if full && search.ending().is_none_or(|ending| ending.outcome != Outcome::Invalid) {
            solutions.push(search.board().clone());
        }
    };
    Answer { ending, counts, solutions, board: search.board().clone() }
}
