//! One tolerant reader for every layout of puzzle.
//!
//! `line` finds what each line holds, with `stretch` and `cells` to cut it up; `rows` groups rows
//! into boards, with `grid` and `broken`; `values` works out the symbols. Nothing that looks like a
//! row is dropped without a word.

mod broken;
mod cells;
mod columns;
mod comments;
mod entry;
mod fields;
mod frame;
mod grid;
mod line;
mod problem;
mod rows;
mod spaced;
mod stretch;
mod token;
mod values;
mod width;

use std::collections::VecDeque;
use std::io::Read;

use super::{Puzzle, Size, Symbols};
use crate::input::Lines;
use line::Scanner;
pub(crate) use problem::{Problem, PuzzleError};
use rows::{Rows, Taken};
use stretch::Item;

/// A JSON array of 30,000 puzzles fits on one line.
const LONGEST_LINE: usize = 8 << 20;

/// Well above the largest published collections, which have tens of millions of lines.
const MOST_LINES: u64 = 200_000_000;

/// After this many lines with no usable puzzle, the input is something else and may be endless.
const MOST_FRUITLESS_LINES: u64 = 10_000;

/// How many puzzles are read ahead for one that shows the file's symbols. Bounds the memory.
const MOST_WAITING: usize = 1000;

/// What the user has said about the file.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    pub size: Option<Size>,
    pub symbols: Option<Symbols>,
}

#[derive(Debug)]
pub(crate) enum Found {
    Puzzle(Result<Puzzle, PuzzleError>),
    /// A line with something of a row about it, taken for a title or a label.
    Skipped {
        line: u64,
    },
    /// The file cannot be read any further.
    Fatal(PuzzleError),
}

impl Found {
    pub fn into_puzzle(self) -> Option<Result<Puzzle, PuzzleError>> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle),
            Self::Skipped { .. } => None,
            Self::Fatal(error) => Some(Err(error)),
        }
    }
}

/// The puzzles of a file, in memory that does not grow with its length.
pub(crate) struct Puzzles<R> {
    lines: Lines<R>,
    scanner: Scanner,
    rows: Rows,
    waiting: VecDeque<Taken>,
    /// The symbols of the puzzles so far that could be read in no others.
    proven: Vec<Symbols>,
    last_usable_line: u64,
    ended: bool,
    fatal: Option<PuzzleError>,
}

impl<R: Read> Puzzles<R> {
    pub fn new(source: R, hints: Hints) -> Self {
        Self {
            lines: Lines::new(source, LONGEST_LINE),
            scanner: Scanner::default(),
            rows: Rows::new(hints),
            waiting: VecDeque::new(),
            proven: Vec::new(),
            last_usable_line: 0,
            ended: false,
            fatal: None,
        }
    }

    /// False at the end of the file.
    fn read_line(&mut self) -> Result<bool, PuzzleError> {
        let number = self.lines.number() + 1;
        let line = match self.lines.next_line() {
            Ok(line) => line,
            Err(error) => return Err(Problem::Input(error).on_line(number)),
        };
        if line.is_some() {
            if number > MOST_LINES {
                return Err(Problem::TooManyLines { limit: MOST_LINES }.on_line(number));
            }
            let held = self.scanner.held() + self.rows.held();
            if number - self.last_usable_line > MOST_FRUITLESS_LINES + held {
                let lines = MOST_FRUITLESS_LINES;
                return Err(Problem::NothingUsable { lines }.on_line(number));
            }
        }
        for item in self.scanner.scan(number as u32, line.unwrap_or_default()) {
            self.rows.add(item);
        }
        Ok(line.is_some())
    }

    /// Takes what is left of the rows. `error` is what stopped the reading, if it was not the end.
    fn end(&mut self, error: Option<PuzzleError>) {
        for item in self.scanner.decide() {
            self.rows.add(item);
        }
        self.rows.add(Item::Title);
        self.ended = true;
        self.fatal = match error {
            None if !self.rows.any => Some(Problem::NoPuzzle.on_line(0)),
            error => error,
        };
    }

    fn collect_taken(&mut self) {
        for taken in self.rows.taken.drain(..) {
            if let Taken::Board(Ok(readings)) = &taken {
                self.last_usable_line = self.lines.number();
                self.proven.extend(
                    readings
                        .proof()
                        .filter(|symbols| !self.proven.contains(symbols)),
                );
            }
            self.waiting.push_back(taken);
        }
    }

    /// False if nothing is waiting, or if a later puzzle may yet show the symbols of the first.
    fn is_ready(&self) -> bool {
        let Some(Taken::Board(Ok(readings))) = self.waiting.front() else {
            return !self.waiting.is_empty();
        };
        let is_proven = readings
            .puzzles
            .iter()
            .any(|puzzle| self.proven.contains(&puzzle.symbols));
        readings.puzzles.len() == 1 || is_proven || self.waiting.len() > MOST_WAITING
    }
}

/// The first puzzle in `text`.
pub(crate) fn first(text: &str, hints: Hints) -> Result<Puzzle, PuzzleError> {
    Puzzles::new(text.as_bytes(), hints)
        .find_map(Found::into_puzzle)
        .unwrap_or(Err(Problem::NoPuzzle.on_line(0)))
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while !self.ended && !self.is_ready() {
            match self.read_line() {
                Ok(true) => {}
                Ok(false) => self.end(None),
                Err(error) => self.end(Some(error)),
            }
            self.collect_taken();
        }
        match self.waiting.pop_front() {
            Some(Taken::Board(board)) => Some(Found::Puzzle(
                board.and_then(|readings| readings.choose(&self.proven)),
            )),
            Some(Taken::Skipped { line }) => Some(Found::Skipped { line }),
            None => self.fatal.take().map(Found::Fatal),
        }
    }
}
