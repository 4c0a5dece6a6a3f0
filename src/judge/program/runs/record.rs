//! What the moves of a search amount to: its boards, and the decisions that look wrong.

use crate::judge::program::findings::{Lapse, Problem};
use crate::program::board::{Layout, Move, Path};
use crate::search::sudoku::Board;

/// A search that prunes gives up many cells rightly, and each must be looked into by solving.
const MOST_GIVE_UPS: usize = 48;
/// After so many, only another cell's is kept, so that one dead end cannot use them all up.
const GIVE_UPS_OF_ANY_CELL: usize = 24;
/// Enough to tell two runs with different random numbers apart.
const FIRST_TRIES: usize = 200;

/// The search's first placement in a cell that came straight after the placement before it.
#[derive(Clone, Copy, Debug)]
pub(in crate::judge::program) struct Decision {
    pub cell: usize,
    pub value: u8,
    /// The writes of the cell before, of this one, and of the next.
    pub from: u64,
    pub written: u64,
    pub until: u64,
}

/// A value that fitted, and that the search did not go on with.
#[derive(Clone)]
pub(in crate::judge::program) struct GiveUp {
    pub lapse: Lapse,
    /// With that value on it.
    pub declined: Board,
    pub filled: usize,
}

/// The fullest board without a duplicate that the search has had.
#[derive(Clone)]
pub(in crate::judge::program) struct Furthest {
    pub board: Board,
    pub filled: usize,
    pub step: u64,
    pub last_cell: usize,
    /// The cell that it wrote to after that one.
    pub next_cell: Option<usize>,
    pub backtracks: u64,
}

/// What is known about a write, besides its moves.
#[derive(Clone, Copy)]
pub(super) struct Occurrence<'a> {
    pub layout: &'a Layout,
    pub step: u64,
}

#[derive(Clone, Default)]
pub(in crate::judge::program) struct Record {
    /// What stood on the board when the first search began.
    pub givens: Option<Board>,
    pub first_board: Option<Board>,
    /// The step that made it, or 0.
    pub solved_at: u64,
    pub board_count: u64,
    pub duplicate: Option<Lapse>,
    /// It has given up a value that fitted while a duplicate stood, as a search does that checks for those later.
    pub may_check_later: bool,
    /// Before the first board, and with no duplicate standing.
    pub give_ups: Vec<GiveUp>,
    pub fullest_give_up: Option<GiveUp>,
    pub changed_given: Option<Lapse>,
    pub decisions: Vec<Decision>,
    pub furthest: Option<Furthest>,
    pub first_tries: Vec<(usize, u8)>,
    pub tries: u64,
    pub placements: u64,
    pub backtracks: u64,
    /// It went back to its first cell from far into the board, or tried a value twice in one visit to a cell.
    pub has_started_again: bool,
    /// A bit for each value that it has tried, and for each row and column that it has tried one in.
    pub values: u32,
    pub rows: u32,
    pub columns: u32,
    /// A recursive function has been called since the last write.
    pub(super) has_descended: bool,
    /// The last write came from the statement that tries values.
    pub(super) was_try: bool,
    /// Before the first board.
    bad_placements: u64,
    /// The length of the path at the first duplicate that still stands.
    duplicate_depth: Option<usize>,
    cells: Vec<CellRecord>,
    /// The steps of the last two tries.
    last_tries: [u64; 2],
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
    pub(super) fn new(cells: usize) -> Self {
        Self {
            cells: vec![CellRecord::default(); cells],
            ..Self::default()
        }
    }

    /// Most of its placements are sound, as in a search that checks each value before it goes on.
    pub fn checks_as_it_goes(&self) -> bool {
        4 * self.bad_placements <= self.placements
    }

    /// The board is being set up again, which a search does that checks it only when it is full.
    pub(super) fn start_afresh(&mut self) {
        self.may_check_later |= self.duplicate_depth.take().is_some();
    }

    pub fn most_filled(&self) -> usize {
        self.furthest.as_ref().map_or(0, |furthest| furthest.filled)
    }

    #[inline]
    pub(super) fn note(&mut self, path: &Path, made: Move, write: Occurrence) {
        match made {
            Move::Try { cell, value } => self.tried(path, cell, value, write),
            Move::Place { cell, value } => self.placed(path, cell, value, write),
            Move::Withdraw { cell, value } if path.live.fits(cell, value) => {
                self.withdrawn(path, cell, value, write)
            }
            Move::Backtrack { cell } => self.gave_up(path, cell, write),
            Move::Solved => {
                self.placements += u64::from(path.last_placement(made, write.step).is_some())
            }
            Move::Withdraw { .. } => {}
        }
    }

    fn tried(&mut self, path: &Path, cell: usize, value: u8, write: Occurrence) {
        let size = path.size();
        self.tries += 1;
        self.last_tries = [self.last_tries[1], write.step];
        if self.first_tries.len() < FIRST_TRIES {
            self.first_tries.push((cell, value));
        }
        self.leave_duplicate(path);
        self.values |= 1 << value;
        let is_arrival = self.last_placement.filter(|&(_, step)| step == write.step);
        if let Some((before, _)) = is_arrival {
            self.cells[before].next = Some(cell);
            self.cells[cell].refused = None;
        }
        if is_arrival.is_some() || self.tries == 1 {
            self.rows |= 1 << size.y(cell);
            self.columns |= 1 << size.x(cell);
        }
        self.note_depth(path, cell, write.step);
        self.has_started_again |= path.visits.last().is_some_and(|visit| visit.is_repeat);
        // Among givens, a search comes back to its first cell as a matter of course, but not to its first value.
        if let [first] = path.visits[..] {
            let is_first_value = first.tried.count_ones() == 1 && self.placements > 0;
            let was_far = 4 * self.most_filled() > size.cells();
            self.has_started_again |= was_far && (path.live.filled() == 1 || is_first_value);
        }
    }

    fn note_depth(&mut self, path: &Path, cell: usize, step: u64) {
        let filled = path.live.filled();
        if filled > self.most_filled() && !path.live.has_duplicate() {
            let board = path.live.board().clone();
            self.furthest = Some(Furthest {
                board,
                filled,
                step,
                last_cell: cell,
                next_cell: None,
                backtracks: self.backtracks,
            });
        } else if let Some(furthest) = &mut self.furthest
            && filled > furthest.filled
            && furthest.backtracks == self.backtracks
        {
            furthest.next_cell.get_or_insert(cell);
        }
    }

    /// The last cell of the path is written to or given up, so a duplicate that it held no longer stands.
    fn leave_duplicate(&mut self, path: &Path) {
        self.duplicate_depth = self
            .duplicate_depth
            .filter(|&depth| depth < path.visits.len());
    }

    fn placed(&mut self, path: &Path, cell: usize, value: u8, write: Occurrence) {
        let [.., visit] = path.visits[..] else { return };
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
            (None, None) => return self.decided(path, previous, write.step),
        };
        let has_board = self.board_count > 0;
        self.bad_placements += u64::from(!has_board);
        self.duplicate_depth.get_or_insert(path.visits.len());
        // A finished board may be shuffled by other statements, with duplicates on the way.
        if self.duplicate.is_none() && (!has_board || self.was_try) {
            let from = if write.layout.writes_first {
                visit.step - 1
            } else {
                self.last_tries[0]
            };
            self.duplicate = Some(Lapse::between(problem, from, Some(visit.step), write.step));
        }
    }

    /// `previous` is the placement before this one.
    fn decided(&mut self, path: &Path, previous: Option<(usize, u64)>, until: u64) {
        let [.., before, visit] = path.visits[..] else {
            return;
        };
        let cell = visit.cell;
        let comes_straight = previous.is_some_and(|(placed, _)| placed == before.cell);
        if comes_straight && !self.cells[cell].is_decided && !path.live.has_duplicate() {
            let value = path.live.board()[cell];
            self.decisions.push(Decision {
                cell,
                value,
                from: before.step,
                written: visit.step,
                until,
            });
            self.cells[cell].is_decided = true;
        }
    }

    fn withdrawn(&mut self, path: &Path, cell: usize, value: u8, write: Occurrence) {
        self.leave_duplicate(path);
        if !self.wants_give_ups(write) {
            return;
        }
        let written = path.visits.last().map_or(0, |visit| visit.step);
        let went_on = if write.layout.is_recursive() {
            self.has_descended
        } else {
            !write.layout.writes_first
        };
        if !went_on {
            self.may_check_later |= self.duplicate_depth.is_some();
            self.cells[cell]
                .refused
                .get_or_insert((value, written, write.step));
            return;
        }
        // It arrived at the next cell and wrote nothing there.
        let board = path.live.board();
        let next = self.cells[cell].next.filter(|&next| board[next] == 0);
        let Some(next) = next.or_else(|| board.empty_cells().find(|&next| next > cell)) else {
            // The board was full.
            self.may_check_later |= self.duplicate_depth.is_some();
            return;
        };
        if let Some(value) = path.live.fitting(next).next() {
            let problem = Problem::GivesUp {
                cell: next,
                value,
                was_tried: None,
            };
            self.suspect(
                Lapse::between(problem, written, None, write.step),
                path,
                next,
                value,
            );
        }
    }

    fn gave_up(&mut self, path: &Path, cell: usize, write: Occurrence) {
        self.backtracks += 1;
        self.leave_duplicate(path);
        let refused = self.cells[cell].refused.take();
        let [.., visit] = path.visits[..] else { return };
        if !self.wants_give_ups(write) {
            return;
        }
        let is_untried = |value: &u8| visit.tried >> value & 1 == 0;
        if let Some((value, written, until)) = refused {
            let problem = Problem::GivesUp {
                cell,
                value,
                was_tried: Some(true),
            };
            self.suspect(
                Lapse::between(problem, written - 1, Some(written), until),
                path,
                cell,
                value,
            );
        } else if let Some(value) = path.live.fitting(cell).find(is_untried) {
            let was_tried = write.layout.writes_first.then_some(false);
            let problem = Problem::GivesUp {
                cell,
                value,
                was_tried,
            };
            self.suspect(
                Lapse::between(problem, visit.step, None, write.step),
                path,
                cell,
                value,
            );
        }
    }

    fn wants_give_ups(&self, write: Occurrence) -> bool {
        match self.duplicate_depth {
            Some(_) => !self.may_check_later,
            None => self.board_count == 0 && !write.layout.goes_by_value,
        }
    }

    fn suspect(&mut self, lapse: Lapse, path: &Path, cell: usize, value: u8) {
        if self.duplicate_depth.is_some() {
            self.may_check_later = true;
            return;
        }
        let board = path.live.board();
        let filled = path.live.filled() + usize::from(board[cell] == 0);
        let is_known = || {
            self.give_ups
                .iter()
                .any(|earlier| earlier.lapse.problem.cell() == Some(cell))
        };
        let has_room = self.give_ups.len() < GIVE_UPS_OF_ANY_CELL
            || self.give_ups.len() < MOST_GIVE_UPS && !is_known();
        let is_fullest = self
            .fullest_give_up
            .as_ref()
            .is_none_or(|fullest| filled > fullest.filled);
        if !has_room && !is_fullest {
            return;
        }
        let mut declined = board.clone();
        declined[cell] = value;
        let give_up = GiveUp {
            lapse,
            declined,
            filled,
        };
        if is_fullest {
            self.fullest_give_up = Some(give_up.clone());
        }
        if has_room {
            self.give_ups.push(give_up);
        }
    }
}
