//! What can be wrong with a lesson file.

use std::ops::RangeInclusive;

use crate::input::InputError;
use crate::program::block_check::Refusal;
use crate::search::sudoku::read::PuzzleError;
use crate::search::timeline::BadCondition;

#[derive(Debug)]
pub(crate) enum Mistake {
    Empty,
    TooManyDirectives {
        limit: usize,
    },
    TooManyColumns {
        limit: usize,
    },
    TooManyTableCells {
        limit: usize,
    },
    Unknown {
        name: String,
        known: Vec<&'static str>,
    },
    UnknownArgument {
        name: String,
    },
    NotAnArgument {
        word: String,
    },
    Missing {
        name: &'static str,
    },
    BadValue {
        name: &'static str,
        value: String,
        allowed: Allowed,
    },
    BadCondition(BadCondition),
    BadPuzzle {
        name: String,
        error: Box<PuzzleError>,
    },
    BadCode {
        name: String,
        error: Box<Refusal>,
    },
    /// Why it cannot be run, in the lesson's language.
    BadProgram(String),
    CodeNeedsEmptyBoard,
    Unreadable {
        name: String,
        cause: InputError,
    },
    OutsideFolder {
        name: String,
    },
    NotBeside,
    NeverEnded,
    NothingToEnd,
    CannotBeHidden,
    NoSuchStep,
    TooManySteps {
        limit: u64,
    },
    TooMuchSearching,
    NothingToAsk,
    NoSuchWrite,
}

#[derive(Debug)]
pub(crate) enum Allowed {
    Between(RangeInclusive<u64>),
    OneOf(Vec<&'static str>),
    AnyBut(usize),
}
