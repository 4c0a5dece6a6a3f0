//! What the moves of a search amount to: its boards, and the decisions that look wrong.

use super::findings::Problem;
use crate::program::board::{Follower, Layout, Move, Path};
use crate::search::sudoku::Board;

/// A search that prunes gives up many cells rightly, and each must be looked into by solving.
const MOST_GIVE_UPS: usize = 48;
/// After so many, only another cell's is kept, so that one dead end cannot use them all up.
pub(super) const GIVE_UPS_OF_ANY_CELL: usize = 24;
/// The boards that are looked for in the output.
const MOST_BOARDS: usize = 12;

/// A decision that looks wrong, and the steps between which it was made.
#[derive(Clone, Debug)]
pub(super) struct Suspicion {
    pub problem: Problem,
    pub from: u64,
    /// The write of the value concerned, if there was one.
    pub written: Option<u64>,
    pub until: u64,
}

impl Suspicion {
    pub fn at(problem: Problem, step: u64) -> Self {
        Self {
            problem,
            from: step.saturating_sub(1),
            written: None,
            until: step,
        }
    }
}

/// The search's first placement in a cell that came straight after the placement before it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Decision {
    pub cell: usize,
    pub value: u8,
    /// The writes of the cell before, of this one, and of the next.
    pub from: u64,
    pub written: u64,
    pub until: u64,
}

/// What is known about a write, besides its moves.
#[derive(Clone, Copy)]
pub(super) struct Occurrence<'a> {
    pub layout: &'a Layout,
    pub step: u64,
}

#[derive(Clone, Default)]
pub(super) struct Record {
    pub boards: Vec<Board>,
    pub board_count: u64,
    pub first_board_step: Option<u64>,
    pub last_board_step: u64,
    /// Those of the search that made the first board.
    pub givens: Option<Board>,
    pub duplicate: Option<Suspicion>,
    /// It was seen to find that duplicate from further on.
    pub checks_later: bool,
    /// Each with the board that the search declined to go on from.
    pub give_ups: Vec<(Suspicion, Board)>,
    pub changed_given: Option<Suspicion>,
    pub decisions: Vec<Decision>,
    pub placements: u64,
    /// Before the first board.
    pub bad_placements: u64,
    pub backtracks: u64,
    /// The most cells that were ever filled without a duplicate, and the step.
    pub deepest: (usize, u64),
    /// It went back to its first cell from far into the board.
    pub has_restarted: bool,
    /// It has tried a value twice in one visit to a cell.
    pub has_repeated: bool,
    pub values_written: u32,
    /// A recursive function has been called since the last write.
    pub has_descended: bool,
    /// The last write came from the statement that tries values.
    pub was_try: bool,
    cells: Vec<CellRecord>,
    /// The steps of the last two tries.
    tries: [u64; 2],
    last_placement: Option<(usize, u64)>,
}

#[derive(Clone, Copy, Default)]
struct CellRecord {
    is_decided: bool,
    /// The cell that the search last went on to from here.
    next: Option<usize>,
    /// A value that fitted and was taken back: with the steps of its write, and of the write after it.
    refused: Option<(u8, u64, u64)>,
}

impl Record {
    pub fn new(cells: usize) -> Self {
        Self {
            cells: vec![CellRecord::default(); cells],
            ..Self::default()
        }
    }

    /// Most of its placements are sound, as in a search that checks each value before it goes on.
    pub fn checks_as_it_goes(&self) -> bool {
        !self.checks_later && 4 * self.bad_placements <= self.placements
    }

    /// The step of the last try.
    pub fn tried_at(&self) -> u64 {
        self.tries[1]
    }

    #[inline]
    pub fn note(&mut self, path: &Path, made: Move, write: Occurrence) {
        match made {
            Move::Try { cell, value } => self.tried(path, cell, value, write),
            Move::Place { cell, value } => self.placed(path, cell, value, write),
            Move::Withdraw { cell, value } if path.live.fits(cell, value) => {
                self.withdrawn(path, cell, value, write)
            }
            Move::Backtrack { cell } => self.gave_up(path, cell, write),
            Move::Withdraw { .. } | Move::Solved => {}
        }
    }

    pub fn solved(&mut self, follower: &Follower, step: u64) {
        self.board_count += 1;
        self.first_board_step.get_or_insert(step);
        self.last_board_step = step;
        self.givens.get_or_insert_with(|| follower.givens.clone());
        self.boards.truncate(MOST_BOARDS - 1);
        self.boards.push(follower.board().clone());
    }

    fn tried(&mut self, path: &Path, cell: usize, value: u8, write: Occurrence) {
        self.tries = [self.tries[1], write.step];
        self.has_repeated |= path.visits.last().is_some_and(|visit| visit.is_repeat);
        self.values_written |= 1 << value;
        if let Some((before, _)) = self.last_placement.filter(|&(_, step)| step == write.step) {
            self.cells[before].next = Some(cell);
            self.cells[cell].refused = None;
        }
        if path.live.filled() > self.deepest.0 && !path.live.has_duplicate() {
            self.deepest = (path.live.filled(), write.step);
        }
        // Among givens, a search comes back to its first cell as a matter of course, but not to its first value.
        if let [first] = path.visits[..]
            && (path.live.filled() == 1 || first.tried.count_ones() == 1 && self.placements > 0)
        {
            self.has_restarted |= 4 * self.deepest.0 > path.size().cells();
        }
    }

    fn placed(&mut self, path: &Path, cell: usize, value: u8, write: Occurrence) {
        let [.., visit] = path.visits[..] else { return };
        let before = path.visits.len().checked_sub(2).map(|at| path.visits[at]);
        let previous = self.last_placement.replace((cell, write.step));
        self.placements += 1;
        let problem = match (visit.too_large, path.live.twin(cell)) {
            (Some(number), _) => Problem::TooLarge { cell, number },
            (None, Some((unit, twin))) => Problem::Duplicate {
                cell,
                value,
                twin,
                unit,
            },
            (None, None) => {
                if let (Some(before), Some((placed, _))) = (before, previous)
                    && placed == before.cell
                    && !self.cells[cell].is_decided
                    && !path.live.has_duplicate()
                {
                    let from = before.step;
                    self.decisions.push(Decision {
                        cell,
                        value,
                        from,
                        written: visit.step,
                        until: write.step,
                    });
                    self.cells[cell].is_decided = true;
                }
                return;
            }
        };
        let has_board = self.board_count > 0;
        self.bad_placements += u64::from(!has_board);
        // A finished board may be shuffled by other statements, with duplicates on the way.
        if self.duplicate.is_none() && (!has_board || self.was_try) {
            let from = if write.layout.writes_first {
                visit.step - 1
            } else {
                self.tries[0]
            };
            self.duplicate = Some(Suspicion {
                problem,
                from,
                written: Some(visit.step),
                until: write.step,
            });
        }
    }

    fn withdrawn(&mut self, path: &Path, cell: usize, value: u8, write: Occurrence) {
        if !self.wants_give_ups(write) || path.live.has_duplicate() {
            return;
        }
        let written = path.visits.last().map_or(0, |visit| visit.step);
        let went_on = if write.layout.is_recursive() {
            self.has_descended
        } else {
            !write.layout.writes_first
        };
        if !went_on {
            self.cells[cell]
                .refused
                .get_or_insert((value, written, write.step));
            return;
        }
        // It arrived at the next cell and wrote nothing there.
        let board = path.live.board();
        let next = self.cells[cell].next.filter(|&next| board[next] == 0);
        let Some(next) = next.or_else(|| board.empty_cells().find(|&next| next > cell)) else {
            return;
        };
        if let Some(value) = path.live.fitting(next).next() {
            let problem = Problem::GivesUp {
                cell: next,
                value,
                was_tried: None,
            };
            self.suspect(
                Suspicion {
                    problem,
                    from: written,
                    written: None,
                    until: write.step,
                },
                board,
                next,
                value,
            );
        }
    }

    fn gave_up(&mut self, path: &Path, cell: usize, write: Occurrence) {
        self.backtracks += 1;
        let refused = self.cells[cell].refused.take();
        let [.., visit] = path.visits[..] else { return };
        if !self.wants_give_ups(write) {
            return;
        }
        let untried = || {
            path.live
                .fitting(cell)
                .find(|value| visit.tried >> value & 1 == 0)
        };
        let (value, suspicion) = if let Some((value, written, until)) = refused {
            let problem = Problem::GivesUp {
                cell,
                value,
                was_tried: Some(true),
            };
            (
                value,
                Suspicion {
                    problem,
                    from: written - 1,
                    written: Some(written),
                    until,
                },
            )
        } else if let Some(value) = untried() {
            let problem = Problem::GivesUp {
                cell,
                value,
                was_tried: write.layout.writes_first.then_some(false),
            };
            (
                value,
                Suspicion {
                    problem,
                    from: visit.step,
                    written: None,
                    until: write.step,
                },
            )
        } else {
            return;
        };
        self.suspect(suspicion, path.live.board(), cell, value);
    }

    fn wants_give_ups(&self, write: Occurrence) -> bool {
        self.board_count == 0 && !write.layout.goes_by_value && self.give_ups.len() < MOST_GIVE_UPS
    }

    fn suspect(&mut self, suspicion: Suspicion, board: &Board, cell: usize, value: u8) {
        let is_known = || {
            self.give_ups
                .iter()
                .any(|(earlier, _)| earlier.problem.cell() == Some(cell))
        };
        if self.give_ups.len() >= GIVE_UPS_OF_ANY_CELL && is_known() {
            return;
        }
        let mut declined = board.clone();
        declined[cell] = value;
        self.give_ups.push((suspicion, declined));
    }
}
