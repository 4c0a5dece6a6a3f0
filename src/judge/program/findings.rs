//! A verdict on a whole program, with what it rests on.

use crate::c::WantedFile;
use crate::c::compiler::Dialect;
use crate::c::vm::{FaultKind, Limit};
use crate::search::sudoku::{Board, Size, Unit};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    Correct(Made),
    Wrong { seed: u32, lapse: Lapse },
    Undecided(Doubt),
}

/// The board that a correct program printed, and how far it was tested.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Made {
    pub seed: u32,
    pub board: Board,
    pub givens: Option<Board>,
    /// Both are 0 if no search was followed.
    pub placements: u64,
    pub backtracks: u64,
    /// Duplicates that probes planted.
    pub refused: u64,
    pub seeds: Seeds,
    /// The seed that was asked for, and the steps after which it had printed no board.
    pub slow_seed: Option<(u32, u64)>,
    /// A value that it gave up on the way, although it led to a board.
    pub lost_board: Option<Problem>,
    /// The steps after which it was still printing boards.
    pub running_after: Option<u64>,
    pub is_on_one_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seeds {
    pub tried: usize,
    /// Those with which it printed an answer.
    pub finished: usize,
}

/// Something that went wrong in a run, and the steps between which it did.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lapse {
    pub problem: Problem,
    pub from: u64,
    /// The write of the value concerned, if there was one.
    pub written: Option<u64>,
    pub until: u64,
    /// For a probe's counterexample: the step after which this valid board took the place of its own.
    pub planted: Option<(u64, Board)>,
}

impl Lapse {
    pub(super) fn at(problem: Problem, step: u64) -> Self {
        Self::between(problem, step.saturating_sub(1), None, step)
    }

    pub(super) fn between(problem: Problem, from: u64, written: Option<u64>, until: u64) -> Self {
        Self {
            problem,
            from,
            written,
            until,
            planted: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Problem {
    Fault(FaultKind),
    Endless,
    Duplicate {
        cell: usize,
        value: u8,
        twin: usize,
        unit: Unit,
    },
    TooLarge {
        cell: usize,
        number: i64,
    },
    GivesUp {
        cell: usize,
        value: u8,
        was_tried: Option<bool>,
    },
    ChangesGiven {
        cell: usize,
        given: u8,
    },
    /// It ends without having made a board. With the unfinished one that it printed, if any.
    Unfinished {
        printed: Option<Board>,
    },
    /// It makes a valid board, and ends without having printed it.
    NotPrinted {
        printed: Option<Board>,
    },
    /// The rest are about the board that it printed.
    Invalid {
        board: Board,
        too_large: Option<(usize, i64)>,
        had_a_valid_one: bool,
    },
    LosesGiven {
        board: Board,
        cell: usize,
        given: u8,
    },
    CountsFromZero,
    OtherSize {
        made: Size,
    },
}

impl Problem {
    /// The `problem` field of `check --json`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Fault(_) | Self::Endless => "fault",
            Self::Duplicate { .. } => "missed_duplicate",
            Self::GivesUp { .. } => "refuses_new_value",
            Self::TooLarge { .. }
            | Self::CountsFromZero
            | Self::Invalid {
                too_large: Some(_), ..
            } => "value_out_of_range",
            Self::Unfinished { .. } => "unfinished_board",
            Self::ChangesGiven { .. } | Self::LosesGiven { .. } => "changes_given",
            Self::NotPrinted { .. }
            | Self::Invalid {
                had_a_valid_one: true,
                ..
            } => "misprints_board",
            Self::Invalid { .. } => "invalid_board",
            Self::OtherSize { .. } => "other_size",
        }
    }

    pub fn cell(&self) -> Option<usize> {
        match *self {
            Self::Duplicate { cell, .. }
            | Self::TooLarge { cell, .. }
            | Self::GivesUp { cell, .. }
            | Self::LosesGiven { cell, .. }
            | Self::ChangesGiven { cell, .. }
            | Self::Invalid {
                too_large: Some((cell, _)),
                ..
            } => Some(cell),
            _ => None,
        }
    }

    /// The board in its output that this is about.
    pub fn printed(&self) -> Option<&Board> {
        match self {
            Self::Unfinished { printed } | Self::NotPrinted { printed } => printed.as_ref(),
            Self::Invalid { board, .. } | Self::LosesGiven { board, .. } => Some(board),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    NeedsInput,
    NeedsArguments,
    NeedsFile(WantedFile),
    /// Our solver has proved it.
    NoSolution,
    /// It ends with no answer, and our solver has found none either.
    NoKnownSolution,
    NoSudoku,
    /// It ends with no answer, after input that is no puzzle.
    OtherInput,
    /// A form displays no answer after the one button that was pressed.
    OtherButtons,
    /// It prints its answer, and then does not end.
    NeverEnds {
        steps: u64,
    },
    Slow {
        seed: u32,
        steps: u64,
        line: usize,
        boards: u64,
        seeds: Seeds,
        stall: Option<Box<Stall>>,
    },
    Limit {
        limit: Limit,
        line: usize,
    },
    OtherAnswer {
        cell: usize,
        given: u8,
    },
    LeavesPuzzle {
        number: usize,
    },
    Copied,
    Mixed,
    Ragged,
    OnlyAPuzzle,
    OnlyACount {
        boards: u64,
    },
    Unreadable,
    /// It is not correct as the compiler that it was judged for builds it, and not wrong as the other does.
    CompilersDiffer {
        other: Dialect,
        is_right_in_the_other: bool,
    },
}

/// The furthest that a search has got.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stall {
    /// The board at that time.
    pub board: Board,
    pub since: u64,
    /// The cell that it did not fill then, and the values that fit there.
    pub cell: usize,
    pub fitting: Vec<u8>,
    pub has_gone_back: bool,
    /// The values that it has written in all.
    pub tries: u64,
    /// Those of the lecture's search from the same givens, and whether that ended.
    pub lecture_tries: (u64, bool),
}
