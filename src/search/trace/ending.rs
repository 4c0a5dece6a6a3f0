//! How a search ends.

use serde::{Deserialize, Serialize};

use super::program::ProgramEnd;

/// The answer of a search that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// At least one solution, and the search was not stopped.
    #[non_exhaustive]
    Solved,
    /// Every possibility was ruled out.
    #[non_exhaustive]
    NoSolution,
    /// The search was stopped before it had its answer.
    #[non_exhaustive]
    Stopped {
        /// What stopped it.
        reason: StopReason,
    },
    /// A learner's code faulted, or filled the board with duplicates.
    #[non_exhaustive]
    Invalid,
    /// A learner's whole program that has no Sudoku board came to its end.
    #[non_exhaustive]
    Ended,
}

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StopReason {
    /// The step limit.
    Limit,
    /// Ctrl-C.
    Interrupted,
    /// The last step that was asked for.
    To,
}

/// An outcome and its cause, as the footer of a trace and `solve --json` write them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    #[serde(flatten)]
    pub outcome: Outcome,
    /// An empty cell that no value fits, found before the search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub impossible_cell: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<ProgramEnd>,
}

impl Ending {
    pub fn stopped(reason: StopReason) -> Self {
        Outcome::Stopped { reason }.into()
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            impossible_cell: None,
            fault: None,
            program: None,
        }
    }
}

/// Something that a block check must never do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub line: usize,
    #[serde(flatten)]
    pub kind: FaultKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum FaultKind {
    OutOfBounds {
        name: String,
        index: i64,
        length: usize,
    },
    Unset {
        name: String,
    },
    DivideByZero,
    Overflow,
    ReadOnly {
        name: String,
    },
    ChangesCounter {
        name: String,
    },
    LeavesSearch,
    Endless,
    NoReturn,
    /// Anything else that C leaves undefined, such as a stray pointer.
    Other,
}
