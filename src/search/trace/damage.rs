//! What can be wrong with a trace.

use std::io::ErrorKind;

use crate::input::InputError;
use crate::search::sudoku::Size;

#[derive(Debug)]
pub(crate) struct TraceError {
    pub line: u64,
    pub damage: Damage,
}

#[derive(Debug)]
pub(crate) enum Damage {
    Input(InputError),
    NotATrace,
    CutInHeader,
    NewerVersion { version: u64 },
    BadHeader { detail: String },
    BadJson { column: usize },
    BadField { name: &'static str },
    UnknownEvent { name: String },
    OffBoard { cell: i64, size: Size },
    OutOfOrder { found: u64, expected: u64 },
    Contradiction,
    WrongFooter,
    AfterFooter,
}

impl TraceError {
    /// A pipe has nothing to give yet. Nothing is lost, and the read can be tried again.
    pub fn is_only_waiting(&self) -> bool {
        match &self.damage {
            Damage::Input(InputError::Io(error)) => error.kind() == ErrorKind::WouldBlock,
            _ => false,
        }
    }
}

/// A field that must be there, with a value that fits.
pub(super) fn need<T>(name: &'static str, field: Option<T>) -> Result<T, Damage> {
    field.ok_or(Damage::BadField { name })
}

pub(super) fn require(name: &'static str, fits: bool) -> Result<(), Damage> {
    need(name, fits.then_some(()))
}
