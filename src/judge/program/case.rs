//! The program that is being judged, and how far one run of it is taken.

use super::findings::{Finding, Problem};
use super::mistake::Accuser;
use super::printed::Printed;
use super::record::Suspicion;
use super::run::Run;
use super::window::Window;
use crate::c::vm::Setting;
use crate::judge::pace::Pace;
use crate::search::sudoku::Size;

/// After the first board: for the next ones, and for the program to end.
const FURTHER_STEPS: u64 = 6_000_000;
/// For a program that has a board and shows nothing yet, such as one that makes a puzzle of it.
const STEPS_TO_SHOW_A_BOARD: u64 = 60_000_000;
/// A program that seems to go on with a duplicate gets this many to print a valid board all the same.
const STEPS_TO_CLEAR_ITSELF: u64 = 12_000_000;
/// Enough to fill the largest board without checking, and to begin to check it.
const STEPS_TO_NOTICE: u64 = 20_000;

#[derive(Clone)]
pub(super) struct Case<'a> {
    /// The program's own run, before its first step.
    pub start: Run,
    pub setting: &'a Setting,
    pub size: Size,
    pub most_steps: u64,
    pub pace: &'a Pace,
    /// It read input before its search, and was given none.
    pub lacked_input: bool,
}

impl Case<'_> {
    pub fn accuser(&self) -> Accuser<'_> {
        Accuser {
            start: &self.start,
            setting: self.setting,
            size: self.size,
            pace: self.pace,
        }
    }

    /// `origin` stands at or before the suspicion, in the run where it arose.
    pub async fn wrong(&self, origin: &Run, suspicion: &Suspicion) -> Finding {
        Finding::Wrong(Box::new(self.accuser().decision(origin, suspicion).await))
    }

    /// `run` stands at its fault, or inside the loop that it never leaves.
    pub async fn wrong_at_its_end(&self, run: &Run) -> Finding {
        Finding::Wrong(Box::new(self.accuser().stop(run).await))
    }

    /// Runs until there is something to judge, or for `steps` without a board.
    pub async fn run_from(&self, origin: &Run, steps: u64) -> Run {
        let (mut run, steps) = (origin.clone(), steps.min(self.most_steps));
        self.extend(&mut run, steps).await;
        let Some(suspicion) = run.watch.record.duplicate.clone() else {
            return run;
        };
        if self.is_noticed_later(origin, &suspicion).await {
            run.watch.record.checks_later = true;
            self.extend(&mut run, steps).await;
        } else if !run.has_board() {
            let mut later = run.clone();
            later
                .go_on(steps.min(STEPS_TO_CLEAR_ITSELF), self.pace, Run::has_board)
                .await;
            if self.is_misread(&later) {
                return later;
            }
        }
        run
    }

    async fn extend(&self, run: &mut Run, steps: u64) {
        let is_plainly_wrong = |run: &Run| {
            let record = &run.watch.record;
            record.duplicate.is_some()
                && record.checks_as_it_goes()
                && record.placements > 2 * self.size.n() as u64
        };
        run.go_on(steps, self.pace, |run| {
            run.has_board() || is_plainly_wrong(run)
        })
        .await;
        if run.has_board() {
            run.go_on(
                self.most_steps.min(run.machine.effort() + FURTHER_STEPS),
                self.pace,
                is_plainly_wrong,
            )
            .await;
            let is_enough =
                |run: &Run| is_plainly_wrong(run) || !is_silent(run) && !self.is_printing(run);
            run.go_on(
                self.most_steps
                    .min(run.machine.effort() + STEPS_TO_SHOW_A_BOARD),
                self.pace,
                is_enough,
            )
            .await;
        }
    }

    /// It has printed a part of its one board, as a program does that pauses between the rows.
    fn is_printing(&self, run: &Run) -> bool {
        run.watch.record.board_count == 1
            && !run.program().is_form
            && Printed::new(run.watch.output_since_board()).symbols(self.size) < self.size.cells()
    }

    /// Whether it compares the two cells from further on, as a search does that checks a row once it is full.
    async fn is_noticed_later(&self, origin: &Run, suspicion: &Suspicion) -> bool {
        let Problem::Duplicate {
            cell, value, twin, ..
        } = suspicion.problem
        else {
            return false;
        };
        let mut run = origin.clone();
        run.reach(suspicion.until, self.pace).await;
        Window::ahead(&run, STEPS_TO_NOTICE).is_some_and(|window| {
            window.comparisons.iter().any(|found| {
                let is_the_pair =
                    [[Some(cell), Some(twin)], [Some(twin), Some(cell)]].contains(&found.cells);
                is_the_pair && found.finds(value) && !found.cells.contains(&found.last_tried)
            })
        })
    }

    /// A valid board that was printed and never seen means that the array was misread.
    pub fn is_misread(&self, run: &Run) -> bool {
        let prints_well = || {
            let grids = Printed::new(&run.watch.output).grids(self.size);
            !grids.valid.is_empty() && grids.invalid.is_none()
        };
        !run.has_board() && prints_well()
    }
}

/// It has printed nothing since its first board, and could have.
fn is_silent(run: &Run) -> bool {
    run.watch.output_before_board == Some(run.watch.output.len()) && !run.program().is_form
}

/// It has made a board and runs on, but neither prints anything nor finds more.
pub(super) fn withholds_its_board(run: &Run) -> bool {
    run.end.is_none()
        && is_silent(run)
        && run.watch.record.last_board_step + FURTHER_STEPS < run.steps()
}

/// The first time that it went on with a duplicate, unless it is a program that checks only afterwards.
pub(super) fn standing_duplicate(run: &Run) -> Option<&Suspicion> {
    let (record, follower) = (&run.watch.record, run.follower()?);
    let suspicion = record.duplicate.as_ref()?;
    let Problem::Duplicate {
        cell, value, twin, ..
    } = suspicion.problem
    else {
        return (!run.has_board() || record.checks_as_it_goes()).then_some(suspicion);
    };
    // What stood on the board at the start, and is overwritten on the way to a valid board, was no given.
    let first_board = record.givens.as_ref().zip(record.boards.first());
    let was_junk =
        first_board.is_some_and(|(givens, board)| givens[twin] == value && board[twin] != value);
    let still_stands = [cell, twin]
        .into_iter()
        .all(|at| follower.board()[at] == value);
    let is_final = !record.checks_later && !run.has_board() && (run.end.is_some() || still_stands);
    (!was_junk && (record.checks_as_it_goes() || is_final)).then_some(suspicion)
}
