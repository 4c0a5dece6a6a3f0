//! The long calls of a run, gathered on the way and thinned as it grows.

use std::ops::RangeInclusive;

use super::call_tree::{CallTree, Extent, shortest_seen_in};
use super::condition::Condition;
use super::source::Source;
use crate::search::solver::Halt;
use crate::search::trace::{Call, EndedCalls, Ending, State, Subject, TraceError};

/// Every call that takes this part of the run is kept. A view that needs shorter ones is then so
/// narrow that running its steps again is quick.
const FINEST_PART: u64 = 8192;

/// Bounds the memory where long calls lie hundreds deep.
const MOST_CALLS: usize = 1 << 16;

pub(crate) struct CallLog {
    first: u64,
    /// Every call of at least `shortest` steps that has ended, in that order.
    calls: Vec<Call>,
    shortest: u64,
    /// A source that goes over old steps reports their calls again. These end by this step.
    known_to: u64,
}

impl CallLog {
    /// Of the steps from the one that `source` stands on.
    pub fn new(source: &mut impl Source) -> Self {
        let first = source.state().step();
        let log = Self {
            first,
            calls: Vec::new(),
            shortest: 1,
            known_to: first,
        };
        log.listen(source);
        log
    }

    pub fn shortest(&self) -> u64 {
        self.shortest
    }

    /// Asks for the calls that it keeps. A source that has been put back must be asked again.
    pub fn listen(&self, source: &mut impl Source) {
        source.ended_calls().shortest = self.shortest;
    }

    /// To be called after every step that is seen. It mostly costs one comparison.
    #[inline]
    pub fn collect(&mut self, source: &mut impl Source) {
        if !source.ended_calls().calls.is_empty() {
            self.take_from(source);
        }
    }

    fn take_from(&mut self, source: &mut impl Source) {
        let known_to = self.known_to;
        for call in std::mem::take(&mut source.ended_calls().calls) {
            if call.last > known_to {
                self.known_to = call.last;
                self.calls.push(call);
            }
        }
        let enough = (self.known_to - self.first) / FINEST_PART;
        while 2 * self.shortest <= enough || self.calls.len() > MOST_CALLS {
            self.shortest *= 2;
            self.calls.retain(|call| call.length() >= self.shortest);
        }
        self.listen(source);
    }

    /// Those that take at least `shortest` of these steps.
    pub fn within(&self, steps: &RangeInclusive<u64>, shortest: u64) -> Vec<Call> {
        let earlier = self
            .calls
            .partition_point(|call| call.last < *steps.start());
        self.calls[earlier..]
            .iter()
            .filter(|call| call.steps_in(steps) >= shortest)
            .cloned()
            .collect()
    }

    #[cfg(test)]
    pub fn held(&self) -> usize {
        self.calls.len()
    }
}

/// A source whose long calls are kept as it goes, for one tree of all its steps.
pub(crate) struct Logged<S> {
    source: S,
    log: CallLog,
}

impl<S: Source> Logged<S> {
    pub fn new(mut source: S) -> Self {
        let log = CallLog::new(&mut source);
        Self { source, log }
    }

    /// Of the steps so far, which are taken to be all.
    pub fn tree(&self) -> CallTree {
        let steps = self.log.first..=self.state().step();
        let shortest = shortest_seen_in(&steps).max(self.log.shortest);
        let calls = [self.log.within(&steps, shortest), self.open_calls()].concat();
        let extent = Extent {
            steps: steps.clone(),
            is_whole: true,
            ending: self.ending(),
        };
        CallTree::new(extent, steps, shortest, calls)
    }
}

impl<S: Source> Source for Logged<S> {
    fn subject(&self) -> Subject {
        self.source.subject()
    }

    fn state(&self) -> &State {
        self.source.state()
    }

    fn advance(&mut self) -> Result<bool, TraceError> {
        let moved = self.source.advance()?;
        self.log.collect(&mut self.source);
        Ok(moved)
    }

    fn leap(&mut self, target: u64, halt: Halt) {
        self.source.leap(target, halt);
    }

    fn leap_short_of(&mut self, target: u64, wanted: &Condition) {
        self.source.leap_short_of(target, wanted);
    }

    fn steps_between_leaps(&self) -> u64 {
        self.source.steps_between_leaps()
    }

    fn ending(&self) -> Option<Ending> {
        self.source.ending()
    }

    fn open_calls(&self) -> Vec<Call> {
        self.source.open_calls()
    }

    fn ended_calls(&mut self) -> &mut EndedCalls {
        self.source.ended_calls()
    }
}
