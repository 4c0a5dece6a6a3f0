//! A search, seen one step at a time.

use std::collections::VecDeque;
use std::sync::Arc;

use super::pattern::Halt;
use super::search::Solver;
use crate::search::trace::{
    Call, EndedCalls, Ending, Order, Setup, State, Step, StopReason, Subject,
};

impl Solver {
    /// In steps. Each ends within seconds.
    pub fn default_limit(&self) -> u64 {
        match self.setup().order {
            _ if self.can_fast_forward() => 10_000_000_000,
            Order::Fewest => 1_000_000_000,
            Order::Lecture => 5_000_000,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Run {
    search: Solver,
    /// The steps of the search's latest move that `state` has not yet seen.
    pending: VecDeque<Step>,
    state: State,
    /// The last step that may be taken.
    limit: u64,
}

impl Run {
    pub fn new(search: Solver, limit: u64) -> Self {
        Self {
            state: search.state(),
            search,
            pending: VecDeque::new(),
            limit,
        }
    }

    pub fn setup(&self) -> &Arc<Setup> {
        self.search.setup()
    }

    pub fn subject(&self) -> Subject {
        Subject::Search(self.setup().clone())
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// `Some` once there is no further step.
    pub fn ending(&self) -> Option<Ending> {
        let finished = self
            .search
            .ending()
            .filter(|_| self.pending.is_empty())
            .cloned();
        finished.or_else(|| {
            (self.state.step() >= self.limit).then(|| Ending::stopped(StopReason::Limit))
        })
    }

    /// A call begins with the first step of a move and ends with a move of one step, so the search
    /// is never ahead of the state in its calls.
    pub fn open_calls(&self) -> Vec<Call> {
        self.search.open_calls()
    }

    #[inline]
    pub fn ended_calls(&mut self) -> &mut EndedCalls {
        self.search.ended_calls()
    }

    /// Takes one step; false when there is none.
    #[inline]
    pub fn advance(&mut self) -> bool {
        if self.state.step() >= self.limit {
            return false;
        }
        if self.pending.is_empty() {
            self.search
                .advance(&mut |step| self.pending.push_back(step));
        }
        self.pending
            .pop_front()
            .map(|step| self.state.apply(step))
            .is_some()
    }

    /// Skips about a millisecond ahead, short of `target` and of what `halt` names.
    /// The state is complete again after the next [`Run::advance`].
    pub fn leap(&mut self, target: u64, halt: Halt) {
        let must_be_seen =
            |step: &Step| halt.is_for(step, step.event.g().map_or(0, |g| self.search.board()[g]));
        if self.pending.iter().any(must_be_seen) {
            return;
        }
        let before = self.search.counts().steps;
        self.search.skip(
            target.min(self.limit).min(before + self.search.stride()),
            halt,
        );
        if self.search.counts().steps > before {
            self.pending.clear();
            self.state = self.search.state();
        }
    }
}
