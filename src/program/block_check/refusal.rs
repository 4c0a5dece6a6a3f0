//! Why a block check cannot be run.

use crate::c::CodeError;
use crate::c::vm::Limit;

#[derive(Debug)]
pub(crate) enum Refusal {
    Code(CodeError),
    Other(Reason),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    NoCode,
    NotFound,
    /// It is more than a block check, and has nothing to start from.
    NoEntry,
    /// Its function takes more than the cell's number.
    Parameters,
    TooLong {
        limit: usize,
    },
    TooManyVariables {
        limit: usize,
    },
    /// It uses something that gets its meaning or its value in code that is not run.
    SetOutside {
        name: String,
        line: usize,
    },
    TooSlow,
    /// Its run reached something that cannot be run here.
    Stopped {
        limit: Limit,
        line: usize,
    },
}

impl Refusal {
    /// The line concerned, or the first.
    pub fn line(&self) -> usize {
        match self {
            Self::Code(CodeError { line, .. }) | Self::Other(Reason::SetOutside { line, .. }) => {
                (*line).max(1)
            }
            Self::Other(_) => 1,
        }
    }
}

impl From<CodeError> for Refusal {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self::Other(reason)
    }
}
