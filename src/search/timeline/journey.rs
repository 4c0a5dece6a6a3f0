//! Going forwards, to a step or to a condition. Everything that reaches a step does it here.

use super::condition::{Condition, Target};
use super::source::Source;
use crate::search::solver::Halt;
use crate::search::trace::{State, TraceError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// At the step that was asked for.
    Reached,
    /// At a step that meets the condition.
    Matched,
    /// There is no such step in that direction.
    Ended,
    Cancelled,
}

impl Arrival {
    pub fn is_there(self) -> bool {
        matches!(self, Self::Reached | Self::Matched)
    }
}

/// A move that is made a slice at a time.
pub(crate) struct Journey {
    until: u64,
    wanted: Option<Condition>,
    start: u64,
    /// The answer, if no step need be taken for it.
    known: Option<Arrival>,
}

impl Journey {
    /// To `target`, which may be the step that `from` stands on.
    pub fn to(target: &Target, from: &State) -> Self {
        match target {
            Target::Step(step) => Self {
                known: (*step < from.step()).then_some(Arrival::Ended),
                ..Self::until(*step, None, from)
            },
            Target::First(wanted) => Self {
                known: wanted.holds(from).then_some(Arrival::Matched),
                ..Self::until(u64::MAX, Some(wanted), from)
            },
        }
    }

    /// On to step `until`, or to the next step before it that meets `wanted`.
    pub fn until(until: u64, wanted: Option<&Condition>, from: &State) -> Self {
        Self {
            until,
            wanted: wanted.cloned(),
            start: from.step(),
            known: None,
        }
    }

    pub fn no_further_than(self, last: u64) -> Self {
        Self {
            until: self.until.min(last),
            ..self
        }
    }

    /// About a millisecond of the way; `None` if there is further to go.
    pub fn slice(&self, source: &mut impl Source) -> Result<Option<Arrival>, TraceError> {
        if self.known.is_some() {
            return Ok(self.known);
        }
        let (step, wanted) = (source.state().step(), self.wanted.as_ref());
        let walk = source.steps_between_leaps();
        // A match that is near is cheaper to walk to.
        let first_leap = self.start + wanted.map_or(0, |_| walk);
        let may_leap = step >= first_leap && self.until.saturating_sub(step) > walk;
        match wanted {
            _ if !may_leap => {}
            Some(wanted) => source.leap_short_of(self.until, wanted),
            None => source.leap(self.until, Halt::Never),
        }
        for _ in 0..walk {
            if source.state().step() >= self.until {
                return Ok(Some(Arrival::Reached));
            }
            if !source.advance()? {
                return Ok(Some(Arrival::Ended));
            }
            if wanted.is_some_and(|wanted| wanted.holds(source.state())) {
                return Ok(Some(Arrival::Matched));
            }
        }
        Ok(None)
    }

    /// The whole way. `keep_going` is asked between slices.
    pub fn finish(
        &self,
        source: &mut impl Source,
        mut keep_going: impl FnMut(&State) -> bool,
    ) -> Result<Arrival, TraceError> {
        loop {
            match self.slice(source)? {
                Some(arrival) => return Ok(arrival),
                None if keep_going(source.state()) => {}
                None => return Ok(Arrival::Cancelled),
            }
        }
    }
}
