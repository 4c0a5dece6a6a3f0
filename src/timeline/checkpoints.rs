//! Going backwards: restore a checkpoint and run forward, never undo.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Arrival, Condition, Rewind, Source, travel};
use crate::solver::Halt;
use crate::trace::{Ending, Setup, State, TraceError};

/// Bounds the memory. Thinning leaves gaps of about a 400th of the run, which is what a step back costs.
const MOST_CHECKPOINTS: usize = 768;

const CLOSEST_SPACING: u64 = 512;

/// A source that remembers enough of its way to return to any step of it.
pub(crate) struct Timeline<S: Rewind> {
    source: S,
    /// In order of their step numbers. The first is the start.
    checkpoints: Vec<(u64, S::Mark)>,
    spacing: u64,
    next_checkpoint: u64,
    /// The steps that may be shown.
    first: u64,
    last: u64,
    /// The last step, once it has been seen.
    end: Option<u64>,
}

impl<S: Rewind> Timeline<S> {
    /// Starts at the step that `source` stands on, and goes no further than step `last`.
    pub fn new(source: S, last: u64) -> Self {
        let first = source.state().step();
        let checkpoints = vec![(first, source.mark())];
        Self {
            source,
            checkpoints,
            spacing: CLOSEST_SPACING,
            next_checkpoint: first + CLOSEST_SPACING,
            first,
            last,
            end: None,
        }
    }

    pub fn first(&self) -> u64 {
        self.first
    }

    pub fn end(&self) -> Option<u64> {
        self.end
    }

    /// Whether it ends here only because no more was asked for.
    pub fn is_at_last_wanted(&self) -> bool {
        self.state().step() == self.last
    }

    pub fn seek(&mut self, step: u64, keep_going: &mut dyn FnMut(&State) -> bool) -> Result<Arrival, TraceError> {
        let here = self.state().step();
        let nearest = self.checkpoints.partition_point(|&(at, _)| at <= step).saturating_sub(1);
        let (at, mark) = &self.checkpoints[nearest];
        if step < here || *at > here {
            self.source.resume(mark)?;
        }
        if step < self.first { Ok(Arrival::Ended) } else { travel(self, step, None, keep_going) }
    }

    /// Goes to the nearest later or earlier step that meets `wanted`, and stays put if there is none.
    pub fn find(
        &mut self,
        wanted: &Condition,
        forwards: bool,
        keep_going: &mut dyn FnMut(&State) -> bool,
    ) -> Result<Arrival, TraceError> {
        let home = self.source.mark();
        let arrival = if forwards {
            travel(self, u64::MAX, Some(wanted), keep_going)
        } else {
            self.find_earlier(wanted, keep_going)
        };
        if !matches!(arrival, Ok(Arrival::Matched)) {
            self.source.resume(&home)?;
        }
        arrival
    }

    /// Steps only run forwards, so it looks through ever longer stretches, each before the last.
    fn find_earlier(
        &mut self,
        wanted: &Condition,
        keep_going: &mut dyn FnMut(&State) -> bool,
    ) -> Result<Arrival, TraceError> {
        let (mut after, mut length) = (self.state().step(), CLOSEST_SPACING);
        while after > self.first {
            let from = after.saturating_sub(length).max(self.first);
            match self.last_match(wanted, from..=after - 1, keep_going)? {
                Ok(step) => return self.seek(step, &mut |_| true).map(|_| Arrival::Matched),
                Err(Arrival::Cancelled) => return Ok(Arrival::Cancelled),
                Err(_) => (after, length) = (from, length * 2),
            }
        }
        Ok(Arrival::Ended)
    }

    fn last_match(
        &mut self,
        wanted: &Condition,
        steps: RangeInclusive<u64>,
        keep_going: &mut dyn FnMut(&State) -> bool,
    ) -> Result<Result<u64, Arrival>, TraceError> {
        let mut arrival = self.seek(*steps.start(), keep_going)?;
        let mut found = None;
        while matches!(arrival, Arrival::Matched | Arrival::Reached) {
            if wanted.holds(self.state()) {
                found = Some(self.state().step());
            }
            if self.state().step() == *steps.end() {
                return Ok(found.ok_or(Arrival::Ended));
            }
            arrival = travel(self, *steps.end(), Some(wanted), keep_going)?;
        }
        Ok(Err(arrival))
    }

    /// Sets checkpoints further on for as long as `keep_going` allows, and comes back.
    pub fn explore(&mut self, keep_going: &mut dyn FnMut(&State) -> bool) -> Result<(), TraceError> {
        let home = self.source.mark();
        let arrival = self.seek(u64::MAX, keep_going);
        if self.checkpoints.last().is_some_and(|&(at, _)| at < self.state().step()) && arrival.is_ok() {
            self.set_checkpoint();
        }
        self.source.resume(&home)?;
        arrival.map(drop)
    }

    fn set_checkpoint(&mut self) {
        let step = self.state().step();
        if self.checkpoints.len() == MOST_CHECKPOINTS {
            self.spacing = self.spacing.max(2 * (step - self.first) / MOST_CHECKPOINTS as u64);
            let mut kept = None;
            // One is kept in each stretch of `spacing` steps.
            self.checkpoints.retain(|&(at, _)| kept.replace(at / self.spacing) != Some(at / self.spacing));
        }
        self.checkpoints.push((step, self.source.mark()));
        self.next_checkpoint = step + self.spacing;
    }

    #[cfg(test)]
    pub(super) fn is_within_bounds(&self) -> bool {
        self.checkpoints.len() <= MOST_CHECKPOINTS && self.spacing > CLOSEST_SPACING
    }
}

impl<S: Rewind> Source for Timeline<S> {
    fn setup(&self) -> &Arc<Setup> {
        self.source.setup()
    }

    fn state(&self) -> &State {
        self.source.state()
    }

    #[inline]
    fn advance(&mut self) -> Result<bool, TraceError> {
        let moved = self.state().step() < self.last && self.source.advance()?;
        if !moved {
            self.end = Some(self.state().step());
        } else if self.state().step() >= self.next_checkpoint {
            self.set_checkpoint();
        }
        Ok(moved)
    }

    fn leap(&mut self, target: u64, halt: Halt) {
        self.source.leap(target.min(self.last), halt);
    }

    fn ending(&self) -> Option<Ending> {
        self.source.ending()
    }
}
