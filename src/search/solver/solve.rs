//! A search that nobody watches: only its solutions and its counts.

use super::pattern::Halt;
use super::search::Solver;
use crate::search::sudoku::Board;
use crate::search::trace::{Counts, Ending, Event, Outcome, StopReason};

pub(crate) struct Answer {
    pub ending: Ending,
    pub counts: Counts,
    pub solutions: u64,
    /// The board as the search left it.
    pub board: Board,
}

pub(crate) enum News<'a> {
    /// Given every few milliseconds.
    Searching(&'a Solver),
    Solution(&'a Board),
}

/// Searches for at most `limit` steps, or until `keep_going` says no.
pub(crate) fn solve(
    search: &mut Solver,
    limit: u64,
    mut keep_going: impl FnMut(News) -> bool,
) -> Answer {
    let mut solutions = 0;
    let mut counts = search.counts();
    let (mut is_wanted, mut next_question) = (true, 0);
    let ending = loop {
        match search.ending() {
            Some(ending) if counts == search.counts() => break ending.clone(),
            _ if counts.steps >= limit => break Ending::stopped(StopReason::Limit),
            _ => {}
        }
        if is_wanted && counts.steps >= next_question {
            is_wanted = keep_going(News::Searching(search));
            next_question = counts.steps + 4 * search.stride();
        }
        if !is_wanted {
            break Ending::stopped(StopReason::Interrupted);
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
        if full
            && search
                .ending()
                .is_none_or(|ending| ending.outcome != Outcome::Invalid)
        {
            solutions += 1;
            is_wanted = keep_going(News::Solution(search.board()));
        }
    };
    Answer {
        ending,
        counts,
        solutions,
        board: search.board().clone(),
    }
}
