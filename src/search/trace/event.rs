//! The one vocabulary that the solver speaks and every renderer hears.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::search::sudoku::Unit;

/// One thing that the search did.
///
/// `g` is the current cell and `cell` the one looked at, both numbered row by row from 0.
/// Every check event follows a [`Try`](Event::Try) at the same `g`. `j` and `k` are the loop
/// counters: `k` is `None` outside the block check's `k` loop, and a learner's code may have
/// neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described once, above")]
pub enum Event {
    /// A value is written into the cell.
    #[non_exhaustive]
    Try { g: usize, value: u8 },
    /// The block check starts. A learner's code has not yet worked out `xs` and `ys`.
    #[non_exhaustive]
    Block {
        g: usize,
        xs: Option<usize>,
        ys: Option<usize>,
    },
    /// A loop condition of the block check is tested.
    #[non_exhaustive]
    Loop {
        g: usize,
        var: Option<LoopVar>,
        j: Option<i32>,
        k: Option<i32>,
        holds: bool,
    },
    /// The current cell is compared with another.
    #[non_exhaustive]
    Compare {
        check: Unit,
        g: usize,
        j: Option<i32>,
        k: Option<i32>,
        cell: usize,
        equal: bool,
    },
    /// A cell is passed over without a comparison.
    #[non_exhaustive]
    Skip {
        check: Unit,
        g: usize,
        j: Option<i32>,
        k: Option<i32>,
        cell: usize,
        why: SkipReason,
    },
    /// The condition of a `break` is tested. In a learner's code the tests have no names.
    #[non_exhaustive]
    Break {
        check: Unit,
        g: usize,
        j: Option<i32>,
        k: Option<i32>,
        test: Option<BreakTest>,
        taken: bool,
    },
    /// The value has passed the checks.
    #[non_exhaustive]
    Place { g: usize, value: u8 },
    /// The cell has run out of values and is cleared.
    #[non_exhaustive]
    Backtrack { g: usize },
    /// The board is full.
    #[non_exhaustive]
    Solved,
    /// [`Order::Fewest`](crate::Order::Fewest) picks the next cell, or finds a dead end after `g`.
    #[non_exhaustive]
    Choose { g: usize, why: Choice },
}

/// The counter of a loop of the block check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoopVar {
    /// Down the block.
    J,
    /// Across the block.
    K,
}

/// Why a cell is not compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SkipReason {
    /// The row check covers it.
    SameRow,
    /// The column check covers it.
    SameColumn,
    /// It is the current cell.
    OwnCell,
}

/// The three `break`s of the lecture's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BreakTest {
    /// `j == y[g]` and `k == x[g]`: leaves the `k` loop.
    OwnCell,
    /// An equal pair: leaves the loop that found it.
    Duplicate,
    /// `h == 0`: leaves the `j` loop.
    Rejected,
}

/// What [`Order::Fewest`](crate::Order::Fewest) saw. Blocks are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Choice {
    /// No cell has fewer than this cell's `candidates`.
    #[non_exhaustive]
    Fewest { candidates: usize },
    /// In the `unit` numbered `index`, `value` fits only this cell.
    #[non_exhaustive]
    OnlyPlace { value: u8, unit: Unit, index: usize },
    /// In the `unit` numbered `index`, `value` fits nowhere, so the search turns back.
    #[non_exhaustive]
    NoPlace { value: u8, unit: Unit, index: usize },
}

/// An event and its place in the run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Counts events from 1.
    pub number: u64,
    /// What happened.
    pub event: Event,
    pub(crate) origin: Option<Arc<Origin>>,
}

/// Where in a learner's code an event happened, and the variables that had values there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub line: usize,
    /// Sorted by name.
    pub vars: Vec<(Arc<str>, i32)>,
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Values written into a cell.
    pub tries: u64,
    /// Pairs of cells compared.
    pub comparisons: u64,
    /// Values that passed the checks.
    pub placements: u64,
    /// Cells that ran out of values.
    pub backtracks: u64,
    /// Events of every kind.
    pub steps: u64,
}

impl Counts {
    #[inline]
    pub(crate) fn count(&mut self, event: &Event) {
        self.steps += 1;
        match event {
            Event::Try { .. } => self.tries += 1,
            Event::Compare { .. } => self.comparisons += 1,
            Event::Place { .. } => self.placements += 1,
            Event::Backtrack { .. } => self.backtracks += 1,
            _ => {}
        }
    }
}

impl Event {
    pub(crate) const NAMES: [&str; 10] = [
        "try",
        "block",
        "loop",
        "compare",
        "skip",
        "break",
        "place",
        "backtrack",
        "solved",
        "choose",
    ];

    /// The `event` field of a trace.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Try { .. } => "try",
            Self::Block { .. } => "block",
            Self::Loop { .. } => "loop",
            Self::Compare { .. } => "compare",
            Self::Skip { .. } => "skip",
            Self::Break { .. } => "break",
            Self::Place { .. } => "place",
            Self::Backtrack { .. } => "backtrack",
            Self::Solved => "solved",
            Self::Choose { .. } => "choose",
        }
    }

    /// The current cell.
    pub(crate) fn g(&self) -> Option<usize> {
        match *self {
            Self::Try { g, .. }
            | Self::Block { g, .. }
            | Self::Loop { g, .. }
            | Self::Compare { g, .. }
            | Self::Skip { g, .. }
            | Self::Break { g, .. }
            | Self::Place { g, .. }
            | Self::Backtrack { g }
            | Self::Choose { g, .. } => Some(g),
            Self::Solved => None,
        }
    }

    /// The check that is running.
    pub(crate) fn check(&self) -> Option<Unit> {
        match *self {
            Self::Block { .. } | Self::Loop { .. } => Some(Unit::Block),
            Self::Compare { check, .. } | Self::Skip { check, .. } | Self::Break { check, .. } => {
                Some(check)
            }
            _ => None,
        }
    }

    pub(crate) fn is_dead_end(&self) -> bool {
        matches!(
            self,
            Self::Choose {
                why: Choice::NoPlace { .. },
                ..
            }
        )
    }

    /// `j` and `k`.
    pub(crate) fn counters(&self) -> (Option<i32>, Option<i32>) {
        match *self {
            Self::Loop { j, k, .. }
            | Self::Compare { j, k, .. }
            | Self::Skip { j, k, .. }
            | Self::Break { j, k, .. } => (j, k),
            _ => (None, None),
        }
    }

    /// The cell that is compared or skipped.
    pub(crate) fn cell(&self) -> Option<usize> {
        match *self {
            Self::Compare { cell, .. } | Self::Skip { cell, .. } => Some(cell),
            _ => None,
        }
    }
}

impl LoopVar {
    pub(crate) const ALL: [Self; 2] = [Self::J, Self::K];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::J => "j",
            Self::K => "k",
        }
    }
}

impl SkipReason {
    pub(crate) const ALL: [Self; 3] = [Self::SameRow, Self::SameColumn, Self::OwnCell];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::SameRow => "same_row",
            Self::SameColumn => "same_column",
            Self::OwnCell => "own_cell",
        }
    }
}

impl BreakTest {
    pub(crate) const ALL: [Self; 3] = [Self::OwnCell, Self::Duplicate, Self::Rejected];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OwnCell => "own_cell",
            Self::Duplicate => "duplicate",
            Self::Rejected => "rejected",
        }
    }
}
