//! The long calls of a run, gathered on the way and thinned as it grows.

use std::ops::RangeInclusive;

use super::source::Source;
use crate::search::trace::Call;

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
