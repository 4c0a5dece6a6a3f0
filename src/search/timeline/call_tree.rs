//! The calls of a stretch of steps, down to those that are long enough to be seen.

use std::ops::RangeInclusive;

use crate::search::trace::{Call, Ending};

/// A call is in view if it takes this part of the steps in view.
const RESOLUTION: u64 = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CallTree {
    pub extent: Extent,
    /// The steps in view.
    pub window: RangeInclusive<u64>,
    /// Calls that take fewer of them are left out.
    pub shortest: u64,
    /// Each before the calls that it makes.
    pub calls: Vec<Call>,
}

/// The steps whose calls are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub steps: RangeInclusive<u64>,
    /// No more steps will come.
    pub is_whole: bool,
    /// How the run ends there, if it does.
    pub ending: Option<Ending>,
}

pub(crate) fn count(steps: &RangeInclusive<u64>) -> u64 {
    steps.end() + 1 - steps.start()
}

pub(super) fn shortest_seen_in(window: &RangeInclusive<u64>) -> u64 {
    count(window).div_ceil(RESOLUTION)
}

impl CallTree {
    /// `calls` may be in any order, and may hold a call both as open and as ended.
    pub(super) fn new(
        extent: Extent,
        window: RangeInclusive<u64>,
        shortest: u64,
        mut calls: Vec<Call>,
    ) -> Self {
        calls.retain(|call| call.steps_in(&window) >= shortest);
        calls.sort_by_key(|call| (call.first, call.depth, call.last));
        calls.dedup_by_key(|call| (call.first, call.depth));
        Self {
            extent,
            window,
            shortest,
            calls,
        }
    }

    /// How many of the steps in view are under `call`.
    pub fn seen(&self, call: &Call) -> u64 {
        call.steps_in(&self.window)
    }

    /// The steps of `call` that are known.
    pub fn span(&self, call: &Call) -> RangeInclusive<u64> {
        let steps = &self.extent.steps;
        call.first.max(*steps.start())..=call.last.min(*steps.end())
    }

    /// The calls that the one at `caller` makes, by their places. With `None`, the outermost.
    pub fn callees(&self, caller: Option<usize>) -> Vec<usize> {
        let (start, depth) = caller.map_or((0, 0), |place| (place + 1, self.calls[place].depth));
        (start..self.calls.len())
            .take_while(|&place| self.calls[place].depth > depth)
            .filter(|&place| self.calls[place].depth == depth + 1)
            .collect()
    }
}
