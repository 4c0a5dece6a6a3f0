//! The facts of a search on the board: its duplicates, what it gave up, and where it is stuck.

use super::{Inspection, LONG_ENOUGH};
use crate::judge::program::facts::{Printed, Search};
use crate::judge::program::findings::{Lapse, Problem, Stall};
use crate::judge::program::output::turned;
use crate::judge::program::runs::completion::{lecture_tries, led_to_a_board, lost_board};
use crate::judge::program::runs::probes::probe;
use crate::program::board::Counted;
use crate::search::sudoku::Clash;

/// For a search that has given up a board, and has since got further than that.
const LONG_ENOUGH_TO_RECOVER: u64 = 150_000_000;

impl Inspection<'_> {
    pub(super) async fn search(&self, printed: &Printed) -> Search {
        let (run, record) = (self.run, &self.run.watch.record);
        let mut search = Search {
            givens: self.givens().cloned(),
            boards: record.board_count,
            most_filled: record.most_filled(),
            placements: record.placements,
            backtracks: record.backtracks,
            changed_given: record.changed_given.clone(),
            ..Search::default()
        };
        if let Some(duplicate) = record
            .duplicate
            .as_ref()
            .filter(|lapse| !self.is_with_junk(lapse))
        {
            search.never_checks = self.never_checks(duplicate, printed);
            let is_the_slip = record.checks_as_it_goes()
                || !record.may_check_later
                || is_printed(duplicate, printed);
            search.duplicate = is_the_slip.then(|| duplicate.clone());
        }
        if let Some(clash) = self.clash_in_its_own_start() {
            (search.duplicate, search.never_checks) = (Some(clash), true);
        }
        if !record.has_started_again && !search.never_checks {
            search.lost_board = lost_board(record, self.pace).await;
        }
        if matches!(printed, Printed::Answer(_)) && record.duplicate.is_none() {
            let probed = probe(&run.again(self.setting), run, None, self.pace).await;
            (search.refused, search.counterexample) = (probed.refused, probed.counterexample);
        } else if !run.has_board() && !run.has_exited() {
            search.is_hopeless = search.lost_board.is_some() && self.has_had_its_chance().await;
            search.stall = self.stall().await;
        }
        let has_its_puzzle = self
            .puzzles
            .iter()
            .any(|puzzle| Some(&puzzle.givens) == self.givens());
        search.is_hopeless |=
            has_its_puzzle && search.changed_given.is_some() && run.is_at(LONG_ENOUGH);
        search
    }

    /// A generator has scattered values that clash, searched on from them, and never taken them back.
    fn clash_in_its_own_start(&self) -> Option<Lapse> {
        let (run, follower) = (self.run, self.run.follower()?);
        let has_had_time = run.end.is_some() || run.is_at(LONG_ENOUGH);
        let is_its_own = self.puzzles.is_empty() && self.before_search()?.used_chance;
        if !is_its_own
            || !has_had_time
            || run.has_board()
            || follower.searches > 1
            || run.watch.record.changed_given.is_some()
        {
            return None;
        }
        let givens = self.givens()?;
        let Clash {
            unit,
            first,
            second,
        } = *givens.clashes().first()?;
        let problem = Problem::Duplicate {
            cell: second,
            value: givens[second],
            twin: first,
            unit,
        };
        Some(Lapse::at(problem, follower.layout.start()?))
    }

    /// What stood on the board at the start, and is overwritten on the way to a valid board, was no given.
    fn is_with_junk(&self, duplicate: &Lapse) -> bool {
        let Problem::Duplicate { twin, value, .. } = duplicate.problem else {
            return false;
        };
        let boards = self
            .givens()
            .zip(self.run.watch.record.first_board.as_ref());
        boards.is_some_and(|(givens, board)| givens[twin] == value && board[twin] != value)
    }

    /// A search that checks as it goes has gone on with a duplicate, and has had every chance to turn back for it.
    fn never_checks(&self, duplicate: &Lapse, printed: &Printed) -> bool {
        let (run, record) = (self.run, &self.run.watch.record);
        if !record.checks_as_it_goes() {
            return false;
        } else if run.end.is_some() || matches!(printed, Printed::Answer(_)) {
            return !record.may_check_later;
        }
        let Problem::Duplicate {
            cell, value, twin, ..
        } = duplicate.problem
        else {
            return run.is_at(LONG_ENOUGH) && !record.may_check_later;
        };
        // A search that looks only backwards checks a given when it gets there.
        let is_ahead = twin > cell && self.givens().is_some_and(|givens| givens[twin] != 0);
        let still_stands = run
            .follower()
            .is_some_and(|follower| [cell, twin].iter().all(|&at| follower.board()[at] == value));
        run.is_at(LONG_ENOUGH) && !is_ahead && (still_stands || !record.may_check_later)
    }

    /// A search that gives up a board at the furthest place that it has ever reached needs less time to show it.
    async fn has_had_its_chance(&self) -> bool {
        let (run, record) = (self.run, &self.run.watch.record);
        match &record.fullest_give_up {
            _ if run.is_at(LONG_ENOUGH_TO_RECOVER) => true,
            Some(give_up) if run.is_at(LONG_ENOUGH) && give_up.filled >= record.most_filled() => {
                led_to_a_board(give_up, self.pace).await
            }
            _ => false,
        }
    }

    async fn stall(&self) -> Option<Stall> {
        let record = &self.run.watch.record;
        // One that goes on with duplicates gets further than its last valid board.
        let furthest = record
            .furthest
            .as_ref()
            .filter(|_| record.duplicate.is_none())?;
        let board = &furthest.board;
        let after_the_last = || board.empty_cells().find(|&cell| cell > furthest.last_cell);
        let cell = furthest
            .next_cell
            .or_else(after_the_last)
            .or(board.empty_cells().next())?;
        Some(Stall {
            board: board.clone(),
            since: furthest.step,
            cell,
            fitting: Counted::new(board).fitting(cell).collect(),
            has_gone_back: record.backtracks > furthest.backtracks
                || self.run.follower()?.searches > 1,
            tries: record.tries,
            lecture_tries: lecture_tries(self.givens()?, self.pace).await,
        })
    }
}

fn is_printed(duplicate: &Lapse, printed: &Printed) -> bool {
    match (&duplicate.problem, printed) {
        (
            &Problem::Duplicate {
                cell, twin, value, ..
            },
            Printed::Invalid { board, .. },
        ) => [board.clone(), turned(board)]
            .iter()
            .any(|board| board[cell] == value && board[twin] == value),
        _ => false,
    }
}
