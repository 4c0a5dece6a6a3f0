//! Why the machine stopped.

use super::fault_kind::{FaultKind, Limit};
use crate::c::compiler::arithmetic::Undefined;
use crate::c::compiler::syntax::Span;

/// Elements in all objects and calls together. Each takes 8 bytes, and a search for 10,000 boards of 16×16 fits.
pub(crate) const MOST_ELEMENTS: usize = 10_000_000;
/// About as deep as a small function gets on the 8 MB stack of gcc's build, and deeper than on Visual C++'s.
pub(crate) const DEEPEST_CALL: usize = 100_000;
/// Some 20,000 boards of 16×16.
pub(crate) const MOST_OUTPUT: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    OutOfFuel,
    Paused,
    NeedsInput,
    Exited(i32),
    /// The function that `Machine::call` began has returned.
    Returned(Option<i64>),
    Fault(Box<Fault>),
    Limit(Limit, Span),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub span: Span,
    pub kind: FaultKind,
}

/// A [`Stop`] that has not been given its place yet.
#[derive(Debug)]
pub(super) enum Trap {
    Fault(Box<FaultKind>),
    Limit(Limit),
    NeedsInput,
    Exit(i32),
}

pub(super) type Ran<T> = Result<T, Trap>;

impl From<FaultKind> for Trap {
    fn from(kind: FaultKind) -> Self {
        Self::Fault(Box::new(kind))
    }
}

impl From<Undefined> for Trap {
    fn from(undefined: Undefined) -> Self {
        match undefined {
            Undefined::DivideByZero => FaultKind::DivideByZero.into(),
            Undefined::Overflow => FaultKind::Overflow.into(),
        }
    }
}
