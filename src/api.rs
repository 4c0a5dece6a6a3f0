//! The library's few public doors. Whatever is here is supported for ever.

use std::fmt;
use std::io::Read;

use crate::input::Decoded;
use crate::search::solver::{self, Run};
use crate::search::sudoku::read::{self, Hints, Problem};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::{Counts, Order, Outcome, Reader, Setup, Step, Subject, TraceError};
use crate::view::text::{Lang, Say};

/// What to search. By default, one solution of the empty 9×9 board in the lecture's order.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    size: Option<usize>,
    puzzle: Option<String>,
    seed: Option<u32>,
    solutions: u64,
    order: Order,
}

impl Options {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The side of the board: 4, 9, 16 or 25. A puzzle brings its own.
    pub fn size(self, side: usize) -> Self {
        Self {
            size: Some(side),
            ..self
        }
    }

    /// Starts from the first puzzle in `text`, in any layout that the command line reads.
    pub fn puzzle(self, text: &str) -> Self {
        Self {
            puzzle: Some(text.into()),
            ..self
        }
    }

    /// Starts each cell from a random value.
    pub fn seed(self, seed: u32) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }

    /// Stops after this many solutions, and no sooner than the first.
    pub fn solutions(self, solutions: u64) -> Self {
        Self { solutions, ..self }
    }

    /// Which cell comes next.
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Starts the search. It has no step limit: use [`Iterator::take`].
    ///
    /// # Errors
    ///
    /// If the size is not supported or the puzzle cannot be used.
    pub fn search(&self) -> Result<Search, Error> {
        let size = self.size.map(|side| {
            Size::with_side(side).ok_or(Error::new(0, &Problem::UnsupportedSize { side }))
        });
        let size = size.transpose()?;
        let puzzle = match &self.puzzle {
            None => Puzzle::empty(size.unwrap_or(Size::NINE)),
            Some(text) => read::first(
                text,
                Hints {
                    size,
                    symbols: None,
                },
            )
            .map_err(|error| Error::new(error.line, &error.problem))?,
        };
        let setup = Setup {
            seed: self.seed,
            solutions: self.solutions.max(1),
            order: self.order,
            ..Setup::new(puzzle)
        };
        Ok(Search(Run::new(solver::Solver::new(setup), u64::MAX)))
    }
}

/// The steps of a search, computed as they are asked for.
#[derive(Clone)]
pub struct Search(Run);

impl Search {
    /// The work up to the last step given.
    pub fn counts(&self) -> Counts {
        self.0.state().counts
    }

    /// The board after the last step given, row by row; 0 is empty.
    pub fn board(&self) -> &[u8] {
        self.0.state().board.values()
    }

    /// `Some` once the last step has been given.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.ending().map(|ending| ending.outcome)
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.0.advance().then(|| self.0.state().last().cloned())?
    }
}

/// The steps of a recorded trace. It ends after the first error.
pub struct Trace<R> {
    reader: Reader<Decoded<R>>,
    failed: bool,
}

impl<R: Read> Trace<R> {
    /// Reads the header.
    ///
    /// # Errors
    ///
    /// If `source` is not a trace, is of a newer format version, or is the trace of a whole program.
    pub fn new(source: R) -> Result<Self, Error> {
        let reader = Reader::new(Decoded::new(source)).map_err(Error::of_trace)?;
        match reader.subject() {
            Subject::Program { .. } => Err(Error(Lang::En.trace_is_of_program())),
            Subject::Search(_) => Ok(Self {
                reader,
                failed: false,
            }),
        }
    }

    /// The work up to the last step given.
    pub fn counts(&self) -> Counts {
        self.reader.state().counts
    }

    /// The board after the last step given, row by row; 0 is empty.
    pub fn board(&self) -> &[u8] {
        self.reader.state().board.values()
    }

    /// What the footer says, once the steps have run out. A trace that was cut has none.
    pub fn outcome(&self) -> Option<Outcome> {
        self.reader.ending().map(|ending| ending.outcome)
    }
}

impl<R: Read> Iterator for Trace<R> {
    type Item = Result<Step, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let moved = self.reader.advance().map_err(Error::of_trace);
        self.failed = moved.is_err();
        moved
            .map(|moved| self.reader.state().last().cloned().filter(|_| moved))
            .transpose()
    }
}

/// A puzzle or a trace that cannot be used. It displays the line and the fix, in English.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    fn new(line: u64, cause: &impl Say) -> Self {
        let cause = cause.say(Lang::En);
        let cause = crate::input::printable(&cause);
        Self(if line == 0 {
            cause.into()
        } else {
            format!("line {line}: {cause}")
        })
    }

    fn of_trace(error: TraceError) -> Self {
        Self::new(error.line, &error.damage)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
