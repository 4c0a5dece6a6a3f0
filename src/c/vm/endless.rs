//! Proofs that a program will never end.

use super::{ELEMENTS_IN_A_STEP, Machine, Stop, Value};
use crate::c::compiler::program::Overshoot;
use crate::c::compiler::syntax::Span;

/// The longest circle that is looked for, in steps.
const LONGEST_CIRCLE: u64 = 20_000;
/// Cuts the look short where large arrays are filled or must be compared.
const EFFORT_FOR_A_CIRCLE: u64 = 20_000_000;
/// In elements. A copy of a heavier machine would show in the memory that a run takes.
const HEAVIEST_COMPARED: usize = 1_000_000;

impl Machine {
    /// Whether it soon comes back to exactly this state, but for its steps and its output. Then it can never end.
    pub fn goes_round(&self) -> bool {
        if self.weight() > HEAVIEST_COMPARED {
            return false;
        }
        let (mut later, mut compared) = (self.clone(), 0);
        while later.steps < self.steps + LONGEST_CIRCLE
            && later.effort() + compared < self.effort() + EFFORT_FOR_A_CIRCLE
            && later.run(1, &mut ()) == Stop::OutOfFuel
        {
            if later.steps > self.steps && (later.at, &later.frames) == (self.at, &self.frames) {
                if later.registers_in_use() == self.registers_in_use()
                    && later.world.repeats(&self.world)
                    && later.memory == self.memory
                {
                    return true;
                }
                compared += self.weight() as u64 / ELEMENTS_IN_A_STEP;
            }
        }
        false
    }

    /// Between steps the last call's temporaries are not in use, and a sweep leaves other values in them.
    fn registers_in_use(&self) -> &[i64] {
        let frame = self.frames[self.frames.len() - 1];
        &self.stack[..frame.base + self.program.functions[frame.function].registers]
    }

    /// The condition of a loop that it is in, and has no way out of.
    pub fn shut_in(&self) -> Option<Span> {
        let condition = self.closed_loop()?;
        // The next step may be the loop's first test, and fail.
        let mut later = self.clone();
        (later.run(1, &mut ()) == Stop::OutOfFuel && later.closed_loop() == Some(condition))
            .then_some(condition)
    }

    /// The condition of the outermost closed loop that it stands in.
    fn closed_loop(&self) -> Option<Span> {
        let has_happened = |overshoot: &Overshoot| match self.view().value(overshoot.variable) {
            Value::Real(number) if overshoot.rises => number > overshoot.bound,
            Value::Real(number) => number < overshoot.bound,
            _ => false,
        };
        let mut around = self
            .program
            .closed_loops
            .iter()
            .filter(|closed| closed.code.contains(&self.at));
        around
            .rfind(|closed| closed.overshoot.as_ref().is_none_or(has_happened))
            .map(|closed| closed.condition)
    }
}
