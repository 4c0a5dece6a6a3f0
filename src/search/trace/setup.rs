//! Everything that decides which events a search gives.

use serde::{Deserialize, Serialize};

use crate::search::sudoku::{Puzzle, Size};

/// Which cell comes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// By cell number.
    #[default]
    Lecture,
    /// The cell with the fewest candidates, or the only place left for a value.
    Fewest,
}

impl Order {
    /// As the command line, a lesson and a link write them.
    pub(crate) const NAMED: [(&str, Self); 2] =
        [("lecture", Self::Lecture), ("fewest", Self::Fewest)];
}

/// How far the checks look. It selects both the loops and the listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Later cells are known to be empty, as in the lecture.
    Earlier,
    /// Any cell may hold a value.
    Whole,
}

/// The lines of a learner's file that hold the block check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CodeText {
    pub first_line: usize,
    pub lines: Vec<String>,
}

impl CodeText {
    pub fn last_line(&self) -> usize {
        self.first_line + self.lines.len().saturating_sub(1)
    }

    /// The line with this number in the learner's file.
    pub fn line(&self, number: usize) -> Option<&str> {
        Some(self.lines.get(number.checked_sub(self.first_line)?)?)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub puzzle: Puzzle,
    pub seed: Option<u32>,
    pub solutions: u64,
    pub order: Order,
    pub code: Option<CodeText>,
}

impl Setup {
    /// The lecture's own search.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            seed: None,
            solutions: 1,
            order: Order::Lecture,
            code: None,
        }
    }

    pub fn size(&self) -> Size {
        self.puzzle.givens.size()
    }

    pub fn scope(&self) -> Scope {
        if self.order == Order::Lecture && self.puzzle.givens.is_empty() {
            Scope::Earlier
        } else {
            Scope::Whole
        }
    }

    pub fn show(&self, value: u8) -> String {
        self.puzzle.symbols.show(value)
    }
}
