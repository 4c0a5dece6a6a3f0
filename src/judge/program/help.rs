//! Helping a faultless but slow search past its dead ends, to see the rest of what it does.

use super::completion::{STEPS_FOR_A_PUZZLE, completion};
use super::run::{Nudge, Run};
use crate::judge::pace::Pace;

/// For our own solver.
const STEPS_AT_A_PLACEMENT: u64 = 100_000;

/// Whether a run has gone through its values in full and once each, and is still at it. Only such a
/// search is sure to come out of a dead end by itself, given the time.
pub(super) fn is_only_slow(run: &Run) -> bool {
    let record = &run.watch.record;
    let is_busy = run
        .follower()
        .and_then(|follower| follower.path.visits.last())
        .is_some_and(|last| last.step > run.steps() / 10 * 9);
    // Its puzzle is the only unfinished board that it may have printed.
    let is_quiet = run.watch.printing.unfinished <= 1;
    is_busy
        && is_quiet
        && record.backtracks > 0
        && record.give_ups.is_empty()
        && record.duplicate.is_none()
        && !record.has_repeated
}

/// `start` again, with each value that fits but leads nowhere replaced by one that leads to a board.
pub(super) async fn helped(start: &Run, most_steps: u64, pace: &Pace) -> Option<Run> {
    let (mut run, mut nudges, mut solution) = (start.clone(), Vec::new(), None);
    run.watch.pauses_at_fitting_tries = true;
    while run.end.is_none() && !run.has_board() && run.steps() < most_steps {
        run.advance(most_steps, pace).await;
        let Some(cell) = run.watch.paused_at.take() else {
            continue;
        };
        let follower = run.watch.follower.as_mut()?;
        let board = follower.path.live.board();
        if solution.is_none() {
            solution = Some(completion(&follower.givens, STEPS_FOR_A_PUZZLE, pace).await?);
        }
        if solution.as_ref()?[cell] == board[cell] {
            continue;
        }
        match completion(board, STEPS_AT_A_PLACEMENT, pace).await {
            Some(other) => solution = Some(other),
            None => {
                let value = solution.as_ref()?[cell];
                follower.plant(&mut run.machine, cell, value);
                nudges.push(Nudge {
                    step: run.machine.steps(),
                    cell,
                    value,
                });
            }
        }
    }
    Some(start.with_nudges(nudges))
}
