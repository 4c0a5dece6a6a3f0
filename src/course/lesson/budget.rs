//! The searching that a lesson's directives do, within what a lesson may.

use crate::course::script::{CellsWhere, Mistake};
use crate::search::solver::{self, Answer, OneCell, Probe, Run, Solver};
use crate::search::timeline::{Journey, Profile, Target};
use crate::search::trace::{Ending, Outcome};

/// The steps that one directive may take one by one, and that a whole lesson may.
const STEPS_FOR_ONE: u64 = 5_000_000;
const STEPS_FOR_ALL: u64 = 50_000_000;

/// Fast-forwarded steps cost about this much less.
const FAST_FORWARD_DISCOUNT: u64 = 50;

pub(super) struct Budget {
    steps_left: u64,
}

fn was_stopped(ending: Option<&Ending>) -> bool {
    ending.is_some_and(|ending| matches!(ending.outcome, Outcome::Stopped { .. }))
}

/// Why `run` ended before the step that was asked for.
pub(super) fn ran_out(run: &Run) -> Mistake {
    if was_stopped(run.ending().as_ref()) {
        Mistake::TooMuchSearching
    } else {
        Mistake::NoSuchStep
    }
}

impl Budget {
    pub fn new() -> Self {
        Self {
            steps_left: STEPS_FOR_ALL,
        }
    }

    fn spend(&mut self, steps: u64) -> Result<(), Mistake> {
        self.steps_left = self
            .steps_left
            .checked_sub(steps)
            .ok_or(Mistake::TooMuchSearching)?;
        Ok(())
    }

    fn start(&self, solver: Solver) -> Run {
        Run::new(solver, STEPS_FOR_ONE.min(self.steps_left))
    }

    pub fn run_at(&mut self, solver: Solver, target: &Target) -> Result<Run, Mistake> {
        let mut run = self.start(solver);
        let arrival = Journey::to(target, run.state()).finish(&mut run, |_| true);
        self.spend(run.state().step().saturating_sub(1))?;
        if arrival.is_ok_and(|arrival| arrival.is_there()) {
            Ok(run)
        } else {
            Err(ran_out(&run))
        }
    }

    /// Shows every step of a whole search to `watch`.
    pub fn watch(&mut self, solver: Solver, mut watch: impl FnMut(&Run)) -> Result<Run, Mistake> {
        let mut run = self.start(solver);
        while run.advance() {
            watch(&run);
        }
        self.spend(run.state().step())?;
        if run.state().step() == 0 || was_stopped(run.ending().as_ref()) {
            Err(ran_out(&run))
        } else {
            Ok(run)
        }
    }

    /// Searches to the end, or for the `limit` steps that the lesson names.
    pub fn solve(&mut self, solver: &mut Solver, limit: Option<u64>) -> Result<Answer, Mistake> {
        let discount = if solver.can_fast_forward() {
            FAST_FORWARD_DISCOUNT
        } else {
            1
        };
        let affordable = STEPS_FOR_ONE.min(self.steps_left) * discount;
        let answer = solver::solve(solver, limit.unwrap_or(affordable).min(affordable), |_| {
            true
        });
        self.spend(answer.counts.steps / discount)?;
        let is_cut_short = was_stopped(Some(&answer.ending)) && limit != Some(answer.counts.steps);
        if is_cut_short {
            Err(Mistake::TooMuchSearching)
        } else {
            Ok(answer)
        }
    }

    /// The depth of the search that [`Budget::solve`] would make.
    pub fn profile(&mut self, solver: Solver, limit: Option<u64>) -> Result<Profile, Mistake> {
        let last = self.solve(&mut solver.clone(), limit)?.counts.steps;
        // Its many short leaps cost as much as walking.
        self.spend(last.min(STEPS_FOR_ONE))?;
        Ok(Profile::evenly(Run::new(solver, last), last))
    }

    pub fn one_cell(&mut self, solver: &Solver, probe: Probe) -> Result<OneCell, Mistake> {
        let check = probe.check(solver.rules());
        self.spend(check.steps.len() as u64).map(|()| check)
    }

    /// The checks of every cell of a board, each with no duplicate.
    pub fn every_cell(
        &mut self,
        solver: &Solver,
        mut look: impl FnMut(&OneCell),
    ) -> Result<(), Mistake> {
        let size = solver.setup().size();
        for g in 0..size.cells() {
            let check = Probe::new(size, g, None).check(solver.rules());
            self.spend(10 * check.steps.len() as u64)?;
            look(&check);
        }
        Ok(())
    }

    pub fn cells(&mut self, wanted: &CellsWhere) -> Result<Vec<usize>, Mistake> {
        let mut cells = Vec::new();
        self.every_cell(&wanted.solver, |check| {
            if check
                .block_states()
                .any(|state| wanted.condition.holds(&state))
                == wanted.is_met
            {
                cells.push(check.probe.g);
            }
        })?;
        Ok(cells)
    }
}
