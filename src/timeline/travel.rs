//! Going forwards, to a step or to a condition.

use super::{Condition, Source};
use crate::solver::Halt;
use crate::trace::{State, TraceError};

/// Steps taken one by one between two leaps, and between two chances to give up.
const BATCH: usize = 4096;

/// A leap costs about this many plain steps, so matches closer together are cheaper to walk to.
const WALK_BEFORE_LEAPING: u64 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// At the step that was asked for.
    Reached,
    /// At a step that meets the condition.
    Matched,
    /// There are no more steps in that direction.
    Ended,
    Cancelled,
}

/// Goes on to step `until`, or to the next step before it that meets `wanted`.
pub(crate) fn travel(
    source: &mut impl Source,
    until: u64,
    wanted: Option<&Condition>,
    keep_going: &mut dyn FnMut(&State) -> bool,
) -> Result<Arrival, TraceError> {
    let halt = wanted.map_or(Some(Halt::Never), Condition::halt);
    let first_leap = source.state().step() + wanted.map_or(0, |_| WALK_BEFORE_LEAPING);
    loop {
        let step = source.state().step();
        if let Some(halt) = halt.filter(|_| step >= first_leap && until.saturating_sub(step) > BATCH as u64) {
            source.leap(until, halt);
        }
        for _ in 0..BATCH {
            if source.state().step() >= until {
                return Ok(Arrival::Reached);
            }
            if !source.advance()? {
                return Ok(Arrival::Ended);
            }
            if wanted.is_some_and(|wanted| wanted.holds(source.state())) {
                return Ok(Arrival::Matched);
            }
        }
        if !keep_going(source.state()) {
            return Ok(Arrival::Cancelled);
        }
    }
}
