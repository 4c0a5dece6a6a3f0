//! What the runs of a program have shown. Nothing here is an opinion of it.

use super::findings::{Lapse, Stall};
use crate::c::WantedFile;
use crate::c::vm::{FaultKind, Limit};
use crate::search::sudoku::{Board, Size};

pub(super) struct Facts {
    pub wanted: Size,
    /// With the seed that was asked for.
    pub own: Seen,
    /// With other seeds, if the seed makes a difference.
    pub others: Vec<Seen>,
}

/// One run of the whole, unaltered program.
#[derive(Clone)]
pub(super) struct Seen {
    pub seed: u32,
    pub steps: u64,
    pub end: End,
    pub printed: Printed,
    /// The step at which it last printed.
    pub printed_at: u64,
    /// It read past the end of its input, which may account for whatever it then did.
    pub lacks_input: bool,
    /// What it lacks is this file, or more of it.
    pub wanted_file: Option<WantedFile>,
    /// It uses `argv`, was given nothing there, and stopped in a way that this may account for.
    pub lacks_arguments: bool,
    /// Its input holds more than puzzles, which may have told it to do something else.
    pub has_other_input: bool,
    /// It is a form with other buttons than the one that was pressed, and displays little.
    pub has_other_buttons: bool,
    /// It was set a puzzle, printed a board, or searched one.
    pub is_sudoku: bool,
    pub puzzle: Solvable,
    /// Empty unless an array is shown to be the board.
    pub search: Search,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum End {
    Exited,
    /// It was stopped while it kept on printing new boards.
    StillPrinting,
    /// It was stopped on this line.
    Running {
        line: usize,
    },
    Fault(FaultKind),
    /// It is proved that it can never end.
    Endless,
    Limit {
        limit: Limit,
        line: usize,
    },
}

/// What its output amounts to.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Printed {
    /// Valid boards that keep its puzzles' givens, and no other full board.
    Answer(Answer),
    /// A board with duplicates, or with this number that is too large in this cell.
    Invalid {
        board: Board,
        too_large: Option<(usize, i64)>,
    },
    /// A board that would be valid with 1 added to each number.
    FromZero,
    LosesGiven {
        board: Board,
        cell: usize,
        given: u8,
    },
    /// The same, where it may have changed its puzzle on purpose.
    OtherAnswer { cell: usize, given: u8 },
    /// It has answered some puzzles of its input, and not this one, counted from 1.
    LeavesPuzzle { number: usize },
    /// A valid board that stands in its source or its input, and no search.
    Copied,
    /// A valid board, and other rows that make none.
    Mixed,
    /// The values of a valid board in order, on lines that are not its rows.
    Ragged,
    /// It made a board, and prints one with holes, as a maker of puzzles does.
    Puzzle,
    /// How many boards it made, and none of them.
    Count,
    /// Enough to hold a board in a layout that we do not know.
    Unreadable,
    /// None of these. It may have printed an unfinished board.
    NoAnswer { unfinished: Option<Board> },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Answer {
    /// The first of them.
    pub board: Board,
    pub is_on_one_line: bool,
}

/// What our own solver knows of its puzzle. An empty board has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solvable {
    Yes,
    No,
    Unknown,
}

/// What it did on the array that is its board.
#[derive(Clone, Default)]
pub(super) struct Search {
    pub givens: Option<Board>,
    /// The valid boards that the array has held.
    pub boards: u64,
    /// With no duplicate among them.
    pub most_filled: usize,
    pub placements: u64,
    pub backtracks: u64,
    /// The first time that it went on with a duplicate, unless it may check for those later.
    pub duplicate: Option<Lapse>,
    /// Its run shows that it never checks for that duplicate.
    pub never_checks: bool,
    pub changed_given: Option<Lapse>,
    /// The first time that it gave up a board which our solver completes.
    pub lost_board: Option<Lapse>,
    /// It has run long since that, or since it wrote over a given, and has never started again.
    pub is_hopeless: bool,
    /// How many duplicates it refused that probes planted, and the one that it took.
    pub refused: u64,
    pub counterexample: Option<Lapse>,
    /// For a search that is still running and has made no board.
    pub stall: Option<Stall>,
}
