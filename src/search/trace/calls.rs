//! A call and the steps under it: one node of the tree of a search.

use std::ops::RangeInclusive;
use std::sync::Arc;

/// Deeper calls are not kept. A search of 25×25 stays under this.
pub(crate) const DEEPEST_IN_TREE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    /// 1 for the outermost.
    pub depth: usize,
    pub first: u64,
    /// The step in which it returns, or [`Call::OPEN`].
    pub last: u64,
    pub called: Called,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Called {
    /// Our `f`. The calls for given cells only pass the call on, and are left out.
    Search {
        task: Task,
        /// The cell that its caller had just filled, and the value.
        after: Option<(u16, u8)>,
    },
    Program(Arc<ProgramCall>),
}

/// What a call of our `f` finds to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Fill(u16),
    Solved,
    DeadEnd,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ProgramCall {
    /// `f(43)`
    pub label: String,
    /// If a function called itself: what it had just stored in arrays, such as `a[4][6] = 7`.
    pub after: Option<String>,
    pub result: Option<String>,
    /// The first step of its latest call of itself, or 0.
    pub last_branch: u64,
}

impl Call {
    pub const OPEN: u64 = u64::MAX;

    pub fn is_open(&self) -> bool {
        self.last == Self::OPEN
    }

    /// How many of `steps` are its own or under it.
    pub fn steps_in(&self, steps: &RangeInclusive<u64>) -> u64 {
        let (first, last) = (self.first.max(*steps.start()), self.last.min(*steps.end()));
        last.saturating_add(1).saturating_sub(first)
    }

    pub fn length(&self) -> u64 {
        self.steps_in(&(0..=Self::OPEN))
    }
}

impl ProgramCall {
    pub fn function(&self) -> &str {
        self.label.split('(').next().unwrap_or_default()
    }
}

/// Where a source puts the calls that end, for whoever has asked for them.
#[derive(Clone, Debug)]
pub(crate) struct EndedCalls {
    /// Only calls of at least this many steps are wanted.
    pub shortest: u64,
    /// In the order in which they ended.
    pub calls: Vec<Call>,
}

impl Default for EndedCalls {
    fn default() -> Self {
        Self {
            shortest: u64::MAX,
            calls: Vec::new(),
        }
    }
}

impl EndedCalls {
    pub fn offer(&mut self, call: Call) {
        if call.length() >= self.shortest {
            self.calls.push(call);
        }
    }
}
