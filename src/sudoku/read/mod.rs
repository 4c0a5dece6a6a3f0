//! One tolerant reader for every layout of puzzle.
//!
//! `line` finds what each line holds, with `cells` to cut it up; `grid` groups rows into boards;
//! `values` works out the symbols. Nothing that looks like a row is dropped without a word.

mod cells;
mod grid;
mod line;
mod token;
mod values;

use std::collections::VecDeque;
use std::io::Read;

use super::{Clash, Puzzle, Size, Symbols};
use crate::input::{InputError, Lines};
use grid::{Rows, Taken};
use line::{Item, Scanner};
use token::Token;

/// A JSON array of 30,000 puzzles fits on one line.
const LONGEST_LINE: usize = 8 << 20;

/// Well above the largest published collections, which have tens of millions of lines.
const MOST_LINES: u64 = 200_000_000;

/// After this many lines with no usable puzzle, the input is something else and may be endless.
const MOST_FRUITLESS_LINES: u64 = 10_000;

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
    NothingUsable { lines: u64 },
    TooManyLines { limit: u64 },
    CellCount { found: usize, expected: usize },
    RowWidth { found: usize, expected: usize },
    RowCount { found: usize, expected: usize },
    UnsupportedSize { side: usize },
    WrongSize { found: Size, wanted: Size },
    Stray { text: String },
    MixedBlanks { text: String, usual: String },
    OutOfRange { text: String, range: String },
    TwoReadings { first: Symbols, second: Symbols },
    TwoSizes,
    UnclearEdges,
    Clash { puzzle: Box<Puzzle>, clash: Clash, first_line: u64, first_column: u32 },
}

impl Problem {
    fn on_line(self, line: u64) -> PuzzleError {
        PuzzleError { line, column: None, problem: self }
    }

    fn at(self, token: &Token) -> PuzzleError {
        PuzzleError { line: token.line.into(), column: Some(token.column), problem: self }
    }
}

/// The puzzles of a file, in memory that does not grow with its length.
pub(crate) struct Puzzles<R> {
    lines: Lines<R>,
    hints: Hints,
    scanner: Scanner,
    items: VecDeque<Item>,
    rows: Rows,
    found: VecDeque<Found>,
    /// Whether anything, usable or not, has been taken for a puzzle.
    any: bool,
    last_usable_line: u64,
    ended: bool,
}

impl<R: Read> Puzzles<R> {
    pub fn new(source: R, hints: Hints) -> Self {
        Self {
            lines: Lines::new(source, LONGEST_LINE),
            hints,
            scanner: Scanner::default(),
            items: VecDeque::new(),
            rows: Rows::default(),
            found: VecDeque::new(),
            any: false,
            last_usable_line: 0,
            ended: false,
        }
    }

    fn read_line(&mut self) -> Result<(), PuzzleError> {
        let number = self.lines.number() + 1;
        if number > MOST_LINES {
            return Err(Problem::TooManyLines { limit: MOST_LINES }.on_line(number));
        }
        if number - self.last_usable_line > MOST_FRUITLESS_LINES {
            return Err(Problem::NothingUsable { lines: MOST_FRUITLESS_LINES }.on_line(number));
        }
        let line = self.lines.next_line().map_err(|error| Problem::Input(error).on_line(number))?;
        self.ended = line.is_none();
        self.scanner.scan(number as u32, line.unwrap_or_default(), &mut self.items);
        if self.ended {
            self.items.push_back(Item::Title);
        }
        Ok(())
    }

    fn take_item(&mut self, item: Item) {
        match item {
            Item::Gap => self.rows.gap(),
            Item::Row(row) => self.rows.push(row),
            Item::Title | Item::Board(_) => {
                while !self.rows.is_empty() {
                    self.take_rows();
                }
                self.rows = Rows::default();
                if let Item::Board(tokens) = item {
                    self.report(values::read(&tokens, self.hints));
                }
            }
        }
        if self.rows.is_full() {
            self.take_rows();
        }
    }

    fn take_rows(&mut self) {
        match self.rows.take(self.hints, !self.any) {
            Taken::Board(tokens) => self.report(values::read(&tokens, self.hints)),
            Taken::Unusable(error) => self.report(Err(error)),
            Taken::Skipped { line } => self.found.push_back(Found::Skipped { line }),
            Taken::Rule => {}
        }
    }

    fn report(&mut self, puzzle: Result<Puzzle, PuzzleError>) {
        self.any = true;
        if puzzle.is_ok() {
            self.last_usable_line = self.lines.number();
        }
        self.found.push_back(Found::Puzzle(puzzle));
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while self.found.is_empty() {
            if let Some(item) = self.items.pop_front() {
                self.take_item(item);
            } else if self.ended {
                let nothing = !std::mem::replace(&mut self.any, true);
                return nothing.then(|| Found::Fatal(Problem::NoPuzzle.on_line(0)));
            } else if let Err(error) = self.read_line() {
                self.take_item(Item::Title);
                self.found.push_back(Found::Fatal(error));
                (self.ended, self.any) = (true, true);
            }
        }
        self.found.pop_front()
    }
}
