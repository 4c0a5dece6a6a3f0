//! Which statements a run has run, and when.

use super::run::Run;
use crate::c::compiler::syntax::Span;
use crate::c::compiler::{Program, StepId};
use crate::c::vm::{Observer, Stop, View};
use crate::judge::pace::{Pace, SLICE};

/// For each statement, the first and the last step that ran it, or 0.
pub(in crate::judge::program) struct Coverage(Vec<[u64; 2]>);

impl Coverage {
    /// Of the next `steps` steps of a run, which stays where it is.
    pub async fn ahead(run: &Run, steps: u64, pace: &Pace) -> Self {
        let mut coverage = Self(vec![[0; 2]; run.program().steps.len()]);
        let mut machine = run.machine.clone();
        let last = machine.steps().saturating_add(steps);
        while machine.steps() < last {
            let before = machine.effort();
            let stop = machine.run(SLICE.min(last - machine.steps()), &mut coverage);
            pace.spend(machine.effort() - before).await;
            if stop != Stop::OutOfFuel {
                break;
            }
        }
        coverage
    }

    /// The last step that ran the code at `span`, or 0. `None` if no statement holds it.
    pub fn last_run(&self, program: &Program, span: Span) -> Option<u64> {
        self.of(program, span).map(|[_, last]| last).max()
    }

    pub fn ran_before(&self, program: &Program, span: Span, step: u64) -> bool {
        self.of(program, span)
            .any(|[first, _]| (1..step).contains(&first))
    }

    fn of(&self, program: &Program, span: Span) -> impl Iterator<Item = [u64; 2]> {
        let overlaps =
            move |statement: Span| statement.start < span.end && span.start < statement.end;
        let statements = program.steps.iter().zip(&self.0);
        statements
            .filter(move |(step, _)| overlaps(step.span))
            .map(|(_, &steps)| steps)
    }

    /// How many statements never ran.
    pub fn missed(&self) -> usize {
        self.0.iter().filter(|[_, last]| *last == 0).count()
    }
}

impl Observer for Coverage {
    const STEPS: bool = true;

    #[inline]
    fn step(&mut self, view: View, step: StepId) {
        let [first, last] = &mut self.0[step];
        if *first == 0 {
            *first = view.steps;
        }
        *last = view.steps;
    }

    /// A condition that calls the search is decided long after it began.
    #[inline]
    fn branch(&mut self, view: View, step: StepId, _: bool) {
        self.0[step][1] = view.steps;
    }
}
