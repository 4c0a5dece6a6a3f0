//! The searching that a lesson's directives do, within what a lesson may.

use crate::c::vm::Setting;
use crate::course::script::{CellsWhere, Mistake, Program, Steps};
use crate::judge::OpeningProgram;
use crate::program::live_run::LiveRun;
use crate::program::steps::ProgramRun;
use crate::search::solver::{self, Answer, OneCell, Probe, Run, Solver};
use crate::search::timeline::{Arrival, Condition, Journey, Profile, Source, Target};
use crate::search::trace::{Ending, Outcome, State, Subject};
use crate::view::render::run::runnable;
use crate::view::text::{Face, Lang};

/// The steps that one directive may take one by one, and that a whole lesson may.
const STEPS_FOR_ONE: u64 = 5_000_000;
const STEPS_FOR_ALL: u64 = 50_000_000;

/// Fast-forwarded steps cost about this much less.
const FAST_FORWARD_DISCOUNT: u64 = 50;

/// A program's step costs as much as this many of our search, if it is looked at.
const PROGRAM_SURCHARGE: u64 = 10;
/// Compiling a program and looking for its board cost about so many.
const OPENING_A_PROGRAM: u64 = 2_500_000;

pub(super) struct Budget {
    steps_left: u64,
    lang: Lang,
    /// Each stands before its first step.
    opened: Vec<(Program, ProgramRun)>,
}

fn was_stopped(ending: Option<&Ending>) -> bool {
    ending.is_some_and(|ending| matches!(ending.outcome, Outcome::Stopped { .. }))
}

/// Refuses a condition that these steps have no words for.
pub(super) fn check(condition: &Condition, source: &impl Source) -> Result<(), Mistake> {
    let fits = condition.fit(&source.subject());
    fits.map_err(Mistake::BadCondition)
}

fn cost_of_a_step(source: &impl Source) -> u64 {
    match source.subject() {
        Subject::Search(_) => 1,
        Subject::Program { .. } => PROGRAM_SURCHARGE,
    }
}

impl Budget {
    pub fn new(lang: Lang) -> Self {
        Self {
            steps_left: STEPS_FOR_ALL,
            lang,
            opened: Vec::new(),
        }
    }

    fn spend(&mut self, steps: u64) -> Result<(), Mistake> {
        self.steps_left = self
            .steps_left
            .checked_sub(steps)
            .ok_or(Mistake::TooMuchSearching)?;
        Ok(())
    }

    /// Before its first step.
    pub fn start(&mut self, steps: Steps) -> Result<LiveRun, Mistake> {
        Ok(match steps {
            Steps::Search(solver) => Run::new(*solver, u64::MAX).into(),
            Steps::Program(program) => self.open(program)?.into(),
        })
    }

    pub fn open(&mut self, program: Program) -> Result<ProgramRun, Mistake> {
        if let Some((_, run)) = self.opened.iter().find(|(known, _)| *known == program) {
            return Ok(run.clone());
        }
        let lang = self.lang;
        let compiled = runnable(
            &program.source.as_str().into(),
            program.compiler,
            Face::Terminal,
            lang,
        )
        .map_err(|trouble| Mistake::BadProgram(trouble.placed(&program.name, lang)))?;
        self.spend(OPENING_A_PROGRAM)?;
        let mut setting = Setting::default();
        setting.seed = program.seed.unwrap_or(setting.seed);
        setting.input = program.input.clone().into();
        let run = OpeningProgram::new(compiled, &setting, program.size, u64::MAX).finish();
        self.opened.push((program, run.clone()));
        Ok(run)
    }

    /// On to `target`, which may be the step that `source` stands on.
    pub fn go(&mut self, source: &mut impl Source, target: &Target) -> Result<(), Mistake> {
        let mut cost = 1;
        if let Target::First(condition) = target {
            check(condition, source)?;
            cost = cost_of_a_step(source);
        }
        let journey = Journey::to(target, source.state());
        self.travel(source, journey, cost)?;
        match source.state().step() > 0 && target.is_met_by(source.state()) {
            true => Ok(()),
            false => Err(Mistake::NoSuchStep),
        }
    }

    pub fn go_to_the_end(&mut self, source: &mut impl Source) -> Result<(), Mistake> {
        let journey = Journey::until(u64::MAX, None, source.state());
        self.travel(source, journey, 1)
    }

    fn travel(
        &mut self,
        source: &mut impl Source,
        journey: Journey,
        cost: u64,
    ) -> Result<(), Mistake> {
        let first = source.state().step();
        // One step more shows that the way is too long.
        let last = first + self.affordable(cost) + 1;
        let arrival = journey.no_further_than(last).finish(source, |_| true);
        let taken = source.state().step() - first;
        self.spend(taken.saturating_sub(1) * cost)?;
        if arrival.is_ok_and(Arrival::is_there) && first + taken == last {
            return Err(Mistake::TooMuchSearching);
        }
        Ok(())
    }

    fn affordable(&self, cost: u64) -> u64 {
        STEPS_FOR_ONE.min(self.steps_left) / cost
    }

    pub fn run_at(&mut self, solver: Solver, target: &Target) -> Result<Run, Mistake> {
        let mut run = Run::new(solver, u64::MAX);
        self.go(&mut run, target).map(|()| run)
    }

    /// Shows every step that is left to `watch`.
    pub fn watch(
        &mut self,
        source: &mut impl Source,
        mut watch: impl FnMut(&State),
    ) -> Result<(), Mistake> {
        self.watch_while(source, |state| {
            watch(state);
            true
        })
    }

    /// The same, for as long as it wants another.
    pub fn watch_while(
        &mut self,
        source: &mut impl Source,
        mut wants_more: impl FnMut(&State) -> bool,
    ) -> Result<(), Mistake> {
        let cost = cost_of_a_step(source);
        let (most, mut taken) = (self.affordable(cost), 0);
        while taken <= most && matches!(source.advance(), Ok(true)) {
            taken += 1;
            if !wants_more(source.state()) {
                break;
            }
        }
        self.spend(taken.min(most) * cost)?;
        match source.state().step() {
            0 => Err(Mistake::NoSuchStep),
            _ if taken > most => Err(Mistake::TooMuchSearching),
            _ => Ok(()),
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
