//! What running a whole program can show.

use crate::c::compiler::syntax::Span;
use crate::c::vm::{FaultKind, Limit};
use crate::search::sudoku::{Board, Size, Unit};

pub(crate) enum Finding {
    Correct(Made),
    Wrong(Box<Mistake>),
    Undecided(Doubt),
}

/// The board of a correct program, and what the verdict rests on.
pub(crate) struct Made {
    pub board: Board,
    pub givens: Board,
    pub boards: u64,
    pub evidence: Evidence,
    /// A value that it gave up on the way, although it led to a board.
    pub missed: Option<Problem>,
    /// The steps after which its own random numbers had made no board, where others did.
    pub unlucky_steps: Option<u64>,
    /// The same for a run that was led past its dead ends, and how many of its values were replaced.
    pub helped: Option<(u64, usize)>,
    /// The steps after which it was still running.
    pub running_after: Option<u64>,
    pub is_printed: bool,
    /// What it prints is the board, but no grid.
    pub is_cramped: bool,
    pub lacked_input: bool,
}

pub(crate) enum Evidence {
    /// Every placement was watched, and so many planted duplicates were refused.
    Search {
        placements: u64,
        backtracks: u64,
        planted: u64,
    },
    /// No search was seen, only the finished board.
    BoardOnly,
}

pub(crate) struct Mistake {
    pub problem: Problem,
    pub moment: Moment,
    pub blame: Blame,
    pub occasion: Occasion,
    /// Where to open the player, which can show only runs that were not meddled with.
    pub own_step: u64,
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
    Unfinished {
        filled: usize,
        has_ended: bool,
    },
    ChangesGiven {
        cell: usize,
        given: u8,
    },
    /// The answer that it prints lacks this given.
    LosesGiven {
        cell: usize,
        puzzle: Board,
    },
    /// Its search fails on this puzzle of its input, counted from 1.
    LeavesPuzzle {
        number: usize,
    },
    /// The board that it ends with, or prints, has duplicates.
    BadBoard,
    /// It makes a valid board, and prints something else.
    Misprints,
    /// The lines that it prints are not the board's rows.
    RaggedRows,
    /// It prints the zeros of a larger array around its board.
    PrintsBeside,
    CountsFromZero,
    OtherSize {
        made: Size,
        is_right: bool,
    },
}

/// The run in which a mistake showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    OwnRun,
    /// `time()` returned this.
    Seed(u32),
    OtherRandomNumbers,
    /// The earlier cells were filled in another valid way.
    OtherBoard,
    /// It was led past its dead ends.
    Helped,
}

/// A program, stopped at one step.
pub(crate) struct Moment {
    pub step: u64,
    pub line: usize,
    /// As the program's array holds it.
    pub board: Option<Board>,
    /// Cells whose values were given up, and never cleared.
    pub stale: Vec<usize>,
    /// Outermost first, each with its arguments.
    pub calls: Vec<String>,
    pub variables: Vec<(String, String)>,
}

#[derive(Default)]
pub(crate) struct Blame {
    /// The line to look at first.
    pub line: usize,
    /// The other code that made the decision.
    pub around: Vec<Span>,
    pub cause: Option<Cause>,
    /// The cause was put right in a trial, and the mistake went.
    pub is_proven: bool,
    /// The cells that the faulty check compared with.
    pub compared: Vec<usize>,
}

/// The likely slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Leftover {
        found: i64,
    },
    WrongNumber {
        found: i64,
    },
    /// With this name, number or operator changed, the mistake is gone.
    Mended {
        found: String,
    },
    AssignsInCondition,
    OffByOne,
    SmallChar {
        name: String,
        wanted: i64,
        held: i64,
    },
    NeverReset {
        name: String,
    },
    OddFlag {
        name: String,
        value: i64,
    },
    SetBack {
        name: String,
    },
    Shadowed {
        name: String,
    },
    EmptyBody,
    NeverCleared {
        cell: usize,
    },
    /// The same, known because it is mended by clearing the cell.
    NeedsClearing,
    /// A cell is cleared to what is no empty cell.
    WrongBlank,
    /// A statement is only `x == 0;`.
    ComparesInStatement,
    SwappedIndices,
    NoCheck(Unit),
    LooksElsewhere,
    StopsShort {
        twin: usize,
    },
    Ignored {
        twin: usize,
    },
    ComparesItself,
    NotAPeer {
        cell: usize,
    },
}

pub(crate) enum Doubt {
    NeedsInput,

    /// The givens have a duplicate, or cannot be completed.
    NoSolution,
    /// It ended, and no array was used as a board.
    NoBoardSeen,
    /// The only board was in the program or its input from the start.
    BoardWasGiven,
    /// It made a board, took it back, and printed none.
    BoardNotKept,
    /// It made a board and kept it, but its code for printing one never printed that.
    NeverShown,
    /// It made a board, and after these steps has neither printed it nor ended.
    BoardWithheld {
        steps: u64,
    },
    /// It prints no board, only their number, and there are more.
    CountsTooFew {
        found: u64,
    },

    UnreadableOutput,
    /// It prints the answer with its rows for its columns.
    AnswerTurned,
    /// Its answer lacks this given, and no slip was found.
    OtherAnswer {
        cell: usize,
        given: u8,
    },
    StillRunning {
        steps: u64,
        filled: Option<usize>,
        /// Its last write to the board, if that was long ago.
        idle_since: Option<u64>,
        line: usize,
    },
    Limit {
        limit: Limit,
        line: usize,
    },
}

impl Mistake {
    /// With the board that was printed in place of the one in the array.
    pub(super) fn drawn_on(mut self, printed: Board) -> Self {
        (self.moment.board, self.moment.stale) = (Some(printed), Vec::new());
        self
    }
}

impl Cause {
    /// Nothing speaks for it, unless it works.
    pub(super) fn is_guess(&self) -> bool {
        matches!(self, Self::Mended { .. } | Self::SwappedIndices)
    }

    /// The search was misled by a value that it had given up.
    pub fn is_stale_value(&self) -> bool {
        matches!(
            self,
            Self::NeverCleared { .. } | Self::NeedsClearing | Self::WrongBlank
        )
    }
}

impl Problem {
    /// The `problem` field of `check --json`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Fault(_) | Self::Endless => "fault",
            Self::Duplicate { .. } => "missed_duplicate",
            Self::GivesUp { .. } => "refuses_new_value",
            Self::TooLarge { .. } | Self::CountsFromZero => "value_out_of_range",
            Self::Unfinished { .. } | Self::LeavesPuzzle { .. } => "unfinished_board",
            Self::ChangesGiven { .. } | Self::LosesGiven { .. } => "changes_given",
            Self::BadBoard => "invalid_board",
            Self::Misprints | Self::RaggedRows | Self::PrintsBeside => "misprints_board",
            Self::OtherSize { .. } => "other_size",
        }
    }

    pub fn cell(&self) -> Option<usize> {
        match *self {
            Self::Duplicate { cell, .. }
            | Self::TooLarge { cell, .. }
            | Self::GivesUp { cell, .. }
            | Self::LosesGiven { cell, .. }
            | Self::ChangesGiven { cell, .. } => Some(cell),
            _ => None,
        }
    }
}
