//! Why a puzzle cannot be used, and where.

use super::token::Token;
use crate::input::InputError;
use crate::search::sudoku::{Clash, Puzzle, Size, Symbols};

#[derive(Debug)]
pub(crate) struct PuzzleError {
    /// 0 when it concerns the whole file.
    pub line: u64,
    pub column: Option<u32>,
    pub problem: Problem,
}

#[derive(Debug)]
pub(crate) enum Problem {
    Input(InputError),
    NoPuzzle,
    NothingUsable {
        lines: u64,
    },
    TooManyLines {
        limit: u64,
    },
    CellCount {
        found: usize,
        expected: usize,
    },
    RowWidth {
        found: usize,
        expected: usize,
    },
    RowCount {
        found: usize,
        expected: usize,
    },
    UnsupportedSize {
        side: usize,
    },
    WrongSize {
        found: Size,
        wanted: Size,
    },
    Stray {
        text: String,
    },
    MixedBlanks {
        text: String,
        usual: String,
    },
    EmptyAmongMarkers {
        usual: String,
    },
    MarkerAmongEmpties {
        text: String,
    },
    OutOfRange {
        text: String,
        range: String,
    },
    TwoReadings {
        first: Symbols,
        second: Symbols,
    },
    TwoSizes,
    UnclearEdges,
    HeadingOrRow,
    Clash {
        puzzle: Box<Puzzle>,
        clash: Clash,
        first_line: u64,
        first_column: u32,
    },
}

impl Problem {
    pub(super) fn on_line(self, line: u64) -> PuzzleError {
        PuzzleError {
            line,
            column: None,
            problem: self,
        }
    }

    pub(super) fn at(self, token: &Token) -> PuzzleError {
        PuzzleError {
            line: token.line.into(),
            column: Some(token.column),
            problem: self,
        }
    }
}
