//! From the options that all searches share to the searches themselves.

use std::io::{Cursor, Read};
use std::path::Path;

use super::files;
use super::{Console, Failure, args};
use crate::input::half_width;
use crate::search::solver::Solver;
use crate::search::sudoku::Puzzle;
use crate::search::sudoku::read::{Found, Hints, Problem, PuzzleError, Puzzles};
use crate::search::trace::{Order, Setup};
use crate::view::render::layout::{self, PAGE_WIDTH};
use crate::view::render::{Block, figures};
use crate::view::text::{self, Lang};

/// The default limit of steps that are written out.
pub(super) const WRITTEN_STEPS: u64 = 5_000_000;

/// The searches that a command line asks for, one for each puzzle.
pub(super) struct Searches<'a> {
    args: &'a args::SearchOptions,
    /// `None` for an empty board.
    puzzles: Option<Puzzles<Box<dyn Read>>>,
    /// For messages.
    name: String,
    /// How many puzzles have been met.
    pub count: u64,
}

/// The last step that a search may take. By default, getting to step `start` is free.
pub(super) fn limit(args: &args::SearchOptions, search: &Solver, start: u64) -> u64 {
    args.max_steps
        .unwrap_or(start.saturating_add(search.default_limit()))
}

/// What to do about a search that reached its limit.
pub(super) fn advice(setup: &Setup, lang: Lang) -> String {
    let other_way = if setup.order == Order::Lecture && setup.code.is_none() {
        lang.try_fewest()
    } else {
        lang.try_seed()
    };
    format!("{other_way} {}", lang.raise_limit())
}

/// Whether an argument that names no file is meant as a puzzle.
fn is_written_out(argument: &str) -> bool {
    let length = argument.chars().count();
    let is_cell = |c: &char| !c.is_ascii_alphabetic() || c.eq_ignore_ascii_case(&'x');
    let cells = argument.chars().map(half_width).filter(is_cell).count();
    let has_extension = Path::new(argument).extension().is_some_and(|end| {
        end.len() <= 5
            && end
                .to_string_lossy()
                .chars()
                .filter(|c| !is_cell(c))
                .count()
                >= 2
    });
    length >= 200 || (length >= 12 && cells * 4 >= length * 3 && !has_extension)
}

impl<'a> Searches<'a> {
    pub fn open(args: &'a args::SearchOptions, console: &Console) -> Result<Self, Failure> {
        let mut searches = Self {
            args,
            puzzles: None,
            name: String::new(),
            count: 0,
        };
        if let Some(argument) = &args.puzzle {
            let path = Path::new(argument);
            let source: Box<dyn Read> = match argument
                .to_str()
                .filter(|text| !path.exists() && is_written_out(text))
            {
                Some(text) => {
                    searches.name = console.lang.command_line();
                    Box::new(Cursor::new(text.to_owned()))
                }
                None => {
                    searches.name = console.name(path);
                    files::open(path)
                        .map_err(|error| Failure::at(&searches.name, &error, console.lang))?
                }
            };
            searches.puzzles = Some(Puzzles::new(
                source,
                Hints {
                    size: args.size,
                    symbols: args.symbols,
                },
            ));
        }
        Ok(searches)
    }

    /// The files that are read, which `-o` must not overwrite.
    pub fn inputs(&self) -> Vec<&'a Path> {
        self.args
            .puzzle
            .iter()
            .map(Path::new)
            .chain(self.args.code.code.as_deref())
            .collect()
    }

    /// The next search, or why its puzzle cannot be used. With `--pick` there is only one.
    pub fn next(&mut self, console: &mut Console) -> Option<Result<Solver, Failure>> {
        let lang = console.lang;
        let Some(puzzles) = &mut self.puzzles else {
            self.count += 1;
            return (self.count == 1).then(|| {
                self.search(
                    Puzzle::empty(self.args.size.unwrap_or(self.args.code.default_size())),
                    console,
                )
            });
        };
        while self.args.pick.is_none_or(|pick| self.count < pick) {
            match puzzles.next() {
                Some(Found::Skipped { line }) => console.warn(
                    &text::AtLine {
                        file: &self.name,
                        line,
                    }
                    .say(lang),
                    &lang.skipped_line(),
                ),
                Some(Found::Puzzle(_))
                    if self.args.pick.is_some_and(|pick| self.count + 1 < pick) =>
                {
                    self.count += 1
                }
                Some(Found::Puzzle(puzzle)) => {
                    self.count += 1;
                    let puzzle = puzzle.map_err(|error| self.failure(&error, lang));
                    return Some(puzzle.and_then(|puzzle| self.search(puzzle, console)));
                }
                Some(Found::Fatal(error)) => {
                    self.count = self.args.pick.unwrap_or(self.count + 1);
                    return Some(Err(self.failure(&error, lang)));
                }
                None => {
                    let pick = self.args.pick?;
                    let last = std::mem::replace(&mut self.count, pick);
                    return Some(Err(Failure::unusable(
                        text::NoSuchPuzzle {
                            file: &self.name,
                            number: pick,
                            count: last,
                        }
                        .say(lang),
                    )));
                }
            }
        }
        None
    }

    /// The one search of `record` and `play`.
    pub fn one(&mut self, console: &mut Console) -> Result<Solver, Failure> {
        let search = self
            .next(console)
            .unwrap_or_else(|| Err(Failure::at(&self.name, &Problem::NoPuzzle, console.lang)))?;
        if self.next(console).is_some() {
            console.note(console.lang.more_puzzles(&self.name));
        }
        Ok(search)
    }

    fn search(&self, puzzle: Puzzle, console: &Console) -> Result<Solver, Failure> {
        let args::SearchOptions {
            seed,
            solutions,
            order,
            ..
        } = *self.args;
        let setup = Setup {
            seed,
            solutions: solutions.unwrap_or(1),
            order: order.unwrap_or_default(),
            ..Setup::new(puzzle)
        };
        self.args.code.search(setup, console)
    }

    fn failure(&self, error: &PuzzleError, lang: Lang) -> Failure {
        let place = error.place(&self.name, lang);
        let place = if self.count > 1 && error.line > 0 {
            text::InPuzzle {
                place,
                number: self.count,
            }
            .say(lang)
        } else {
            place
        };
        let failure = Failure::at(&place, &error.problem, lang);
        let Problem::Clash { puzzle, .. } = &error.problem else {
            return failure;
        };
        let board = Block::Table(figures::values(&puzzle.givens, None, puzzle.symbols));
        failure.with_details(layout::blocks(&[board], PAGE_WIDTH, false))
    }
}
