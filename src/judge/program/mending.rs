//! Trying repairs out: a slip is where one small change makes the mistake go, and brings no other.

use super::completion::lost_board;
use super::findings::Problem;
use super::posed::is_answer;
use super::printed::{Printed, Rows};
use super::probes::probe;
use super::repairs::Repair;
use super::run::{Run, find_board};
use crate::c::compiler;
use crate::c::vm::Setting;
use crate::judge::pace::Pace;
use crate::search::sudoku::Size;

/// The first rows of a board, from which its array is known.
const STEPS_TO_SHOW_A_SEARCH: u64 = 30_000;
/// Beyond the step of the mistake. The lecture's 16×16 search ends within this.
const FURTHER_STEPS: u64 = 750_000;
/// For all the repairs that are tried: a few tenths of a second, or up to a second for a late mistake.
const STEPS_FOR_ALL: u64 = 40_000_000;
const MOST_STEPS_FOR_ALL: u64 = 100_000_000;
/// For printing the board, once it is made.
const PRINTING_STEPS: u64 = 30_000;
/// Compiling a byte takes about as long as this many steps.
const STEPS_FOR_A_BYTE: u64 = 20;

pub(super) struct Mending<'a> {
    /// The program's own run, at the mistake.
    pub now: &'a Run,
    pub problem: &'a Problem,
    /// Getting further proves too little.
    pub needs_board: bool,
    pub setting: &'a Setting,
    pub size: Size,
    pub pace: &'a Pace,
}

impl Mending<'_> {
    pub async fn first_that_mends<'r>(&self, repairs: &'r [Repair]) -> Option<&'r Repair> {
        let steps = self.steps_to_mistake() + FURTHER_STEPS;
        let last = self.pace.spent() + (6 * steps).clamp(STEPS_FOR_ALL, MOST_STEPS_FOR_ALL);
        let mut gets_far = None;
        for repair in repairs {
            if self.pace.spent() + steps > last {
                break;
            } else if let Some(start) = self.repaired(repair).await
                && let Some(run) = self.mended_run(&start, steps).await
            {
                // With no luck in it, the right repair most likely brings a board.
                if run.has_board() || run.machine.uses_chance() || repair.is_telling() {
                    return Some(repair);
                }
                gets_far = gets_far.or(Some(repair));
            }
        }
        gets_far
    }

    /// Most repairs have failed by then.
    fn steps_to_mistake(&self) -> u64 {
        self.now.machine.effort() / 4 * 5 + STEPS_TO_SHOW_A_SEARCH
    }

    async fn repaired(&self, repair: &Repair) -> Option<Run> {
        let source = repair.apply(&self.now.program().source)?;
        self.pace
            .spend(STEPS_FOR_A_BYTE * source.len() as u64)
            .await;
        let program = compiler::compile(&source).ok()?;
        let layout = find_board(
            &program,
            self.setting,
            self.size,
            self.steps_to_mistake(),
            self.pace,
        )
        .await?;
        (layout.size == self.size).then(|| Run::new(&program, self.setting, Some(layout)))
    }

    /// The run of a repaired program, if the mistake is gone from it.
    async fn mended_run(&self, start: &Run, steps: u64) -> Option<Run> {
        let before = &self.now.watch.record;
        let has_failed = |run: &Run| {
            let (record, has_faulted) = (&run.watch.record, run.end.is_some() && !run.has_exited());
            let gives_up_again = record
                .give_ups
                .iter()
                .any(|(suspicion, _)| suspicion.problem == *self.problem);
            has_faulted
                || gives_up_again
                || record.duplicate.is_some()
                || run.watch.printing.of_invalid.is_some()
        };
        let mut run = start.clone();
        run.go_on(self.steps_to_mistake(), self.pace, has_failed)
            .await;
        run.go_on(steps, self.pace, has_failed).await;
        if run.has_board() {
            run.go_on(run.machine.effort() + PRINTING_STEPS, self.pace, has_failed)
                .await;
        }
        let record = &run.watch.record;
        // A change that only makes it stop sooner has mended nothing.
        let is_in_search = matches!(
            self.problem,
            Problem::Duplicate { .. } | Problem::TooLarge { .. }
        );
        let gets_as_far = record.board_count
            >= before.board_count + u64::from(is_in_search && before.board_count > 0);
        let goes_well = match run.has_board() {
            true => self.prints_well(&run) && record.changed_given.is_none(),
            // With unlucky random numbers, getting far without a wrong decision is all that can be seen.
            false if self.needs_board => false,
            false => {
                let is_far = record.deepest.0 > before.deepest.0.max(self.size.cells() / 4) + 1;
                run.end.is_none()
                    && is_far
                    && run.watch.printing.unfinished <= self.now.watch.printing.unfinished
            }
        };
        if has_failed(&run) || !gets_as_far || !goes_well || self.solves_another(&run) {
            return None;
        }
        let must_try_all = !record.has_restarted && !record.has_repeated;
        let loses_a_board = must_try_all && lost_board(record, self.pace).await.is_some();
        (!loses_a_board && probe(start, &run, false, self.pace).await.mistake.is_none())
            .then_some(run)
    }

    /// A change that makes the puzzle easier has not mended the search.
    fn solves_another(&self, run: &Run) -> bool {
        let Some((before, after)) = self.now.follower().zip(run.follower()) else {
            return false;
        };
        let mut boards = run.watch.record.boards.iter().chain([&after.givens]);
        self.now.watch.posed.puzzles.contains(&before.givens)
            && !boards.any(|board| is_answer(&before.givens, board))
    }

    fn prints_well(&self, run: &Run) -> bool {
        let printed = Printed::new(&run.watch.output);
        let from_zero = run
            .layout()
            .is_some_and(|layout| layout.counts_from_zero() && layout.empties_are_negative);
        let shows = |first| {
            run.watch
                .record
                .boards
                .iter()
                .any(|board| printed.shows(board, first))
        };
        let is_about_output = matches!(
            self.problem,
            Problem::BadBoard
                | Problem::Misprints
                | Problem::PrintsBeside
                | Problem::CountsFromZero
        );
        let prints_no_board =
            run.watch.printing.of_valid.is_none() && run.watch.printing.unfinished == 0;
        let grids = printed.grids(self.size);
        let is_shown = shows(1) || from_zero && shows(0) || !grids.valid.is_empty();
        match self.problem {
            Problem::LosesGiven { puzzle, .. } => {
                return printed
                    .boards_among(&run.watch.record.boards, self.size)
                    .iter()
                    .any(|answer| is_answer(puzzle, answer));
            }
            Problem::PrintsBeside if run.watch.printing.beside.0 > 0 => return false,
            // With much else around the board, the layout was most likely meant as it was.
            Problem::Misprints
                if Printed::new(run.watch.first_printing()).numbers().count()
                    > self.size.cells() + 4 * self.size.n() =>
            {
                return false;
            }
            Problem::RaggedRows => {
                return run
                    .watch
                    .record
                    .boards
                    .iter()
                    .any(|board| printed.rows(board) == Some(Rows::Plain));
            }
            _ => {}
        }
        grids.invalid.is_none() && (is_shown || prints_no_board && !is_about_output)
    }
}
