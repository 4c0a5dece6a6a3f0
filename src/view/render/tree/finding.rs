//! Where the steps go: the answer to "why is it so slow?"

use crate::search::timeline::{CallTree, count};
use crate::search::trace::{Call, Called};

/// Calls are given by their places in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The earliest call with most of the steps after which its caller tried something else.
    Left { call: usize, caller: usize },
    /// There is none. This is the innermost call with nearly all the steps.
    Holds { call: usize, largest: Option<usize> },
}

impl Finding {
    pub fn of(tree: &CallTree) -> Option<Self> {
        let all = count(&tree.window);
        let seen = |place: usize| tree.seen(&tree.calls[place]);
        // Calls with more than half of the steps lie one inside another.
        let heavy: Vec<usize> = (0..tree.calls.len())
            .filter(|&place| seen(place) > all / 2)
            .collect();
        for pair in heavy.windows(2) {
            let (caller, call) = (pair[0], pair[1]);
            if seen(call) < all && is_left(&tree.calls[call], &tree.calls[caller]) {
                return Some(Self::Left { call, caller });
            }
        }
        let call = heavy
            .into_iter()
            .rfind(|&place| seen(place) >= all - all / 10)?;
        let callees = tree.callees(Some(call)).into_iter();
        let largest = callees.rev().max_by_key(|&place| seen(place));
        Some(Self::Holds { call, largest })
    }

    pub fn call(self) -> usize {
        match self {
            Self::Left { call, .. } | Self::Holds { call, .. } => call,
        }
    }
}

fn is_left(call: &Call, caller: &Call) -> bool {
    match (&call.called, &caller.called) {
        (Called::Program(own), Called::Program(outer)) => {
            own.function() == outer.function() && call.last < outer.last_branch
        }
        // Our `f` returns only to take a choice back.
        _ => !call.is_open(),
    }
}
