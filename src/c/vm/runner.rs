//! A run to the end, in slices, that gives up at a limit or when the program is seen to have no end.

use super::{Machine, Observer, Stop};
use crate::c::compiler::syntax::Span;

/// A few milliseconds.
const SLICE: u64 = 1 << 20;
/// The steps before the first look for a circle.
const FIRST_LOOK: u64 = 5000;
/// A loop with no way out is let run for this much effort, since a fault in it would say more.
const PATIENCE: u64 = 30_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// Never `OutOfFuel`.
    Stopped(Stop),
    /// It came back to exactly the state that it had been in.
    Endless,
    /// It is in a loop whose condition, which stands here, can never fail.
    NoWayOut(Span),
    AtStepLimit,
}

pub(crate) struct Runner {
    pub machine: Machine,
    most_steps: u64,
    /// A circle is looked for here, and then each time the run has doubled.
    next_look: u64,
}

impl Runner {
    /// Some seconds of work, and room to count 40,000 boards of 16×16 in the lecture's way.
    pub const DEFAULT_STEPS: u64 = 1_500_000_000;

    /// Whether work in bulk has taken about as long as `most_steps`, or the default if that is more.
    pub fn is_out_of_effort(machine: &Machine, most_steps: u64) -> bool {
        machine.effort() - machine.steps() > most_steps.max(Self::DEFAULT_STEPS) / 2
    }

    pub fn new(machine: Machine, most_steps: u64) -> Self {
        Self {
            machine,
            most_steps,
            next_look: FIRST_LOOK,
        }
    }

    /// One slice. `None` while it goes on.
    pub fn advance(&mut self, observer: &mut impl Observer) -> Option<Halt> {
        let steps = self.machine.steps();
        if steps < self.next_look {
            let halt = self.run(SLICE.min(self.next_look - steps), observer);
            return halt.or_else(|| {
                (self.machine.effort() > PATIENCE)
                    .then(|| self.machine.shut_in())?
                    .map(Halt::NoWayOut)
            });
        }
        self.next_look = steps.saturating_mul(2);
        self.machine.goes_round().then_some(Halt::Endless)
    }

    /// Steps are held to the limit exactly.
    fn run(&mut self, fuel: u64, observer: &mut impl Observer) -> Option<Halt> {
        match self
            .machine
            .run(fuel.min(self.most_steps - self.machine.steps()), observer)
        {
            Stop::OutOfFuel => (self.machine.steps() == self.most_steps
                || Self::is_out_of_effort(&self.machine, self.most_steps))
            .then_some(Halt::AtStepLimit),
            stop => Some(Halt::Stopped(stop)),
        }
    }
}
