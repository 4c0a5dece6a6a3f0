//! The cells that a search stands on, worked out from nothing but the order of its writes.
//!
//! A write to a new cell means that the search went on from the last one. A write to an earlier
//! cell means that it gave up all those after it, whether or not it cleared them.

use crate::search::sudoku::{Board, Size, Unit};

/// One more than the largest value of the largest board.
const VALUES: usize = 26;

/// A board that always knows how full it is, and whether it has a duplicate.
#[derive(Clone, Debug)]
pub(crate) struct Counted {
    board: Board,
    /// How often each value stands in each row, then each column, then each block.
    counts: Vec<[u8; VALUES]>,
    /// The three rows of `counts` for each cell.
    units: std::sync::Arc<[[u8; 3]]>,
    filled: usize,
    repeats: usize,
}

impl Counted {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let units_of = |cell| {
            [0, 1, 2].map(|kind| (kind * size.n() + size.index_of(Unit::ALL[kind], cell)) as u8)
        };
        let mut counted = Self {
            board: Board::empty(size),
            counts: vec![[0; VALUES]; 3 * size.n()],
            units: (0..size.cells()).map(units_of).collect(),
            filled: 0,
            repeats: 0,
        };
        for (cell, &value) in board.values().iter().enumerate() {
            counted.set(cell, value);
        }
        counted
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn filled(&self) -> usize {
        self.filled
    }

    pub fn is_full(&self) -> bool {
        self.filled == self.units.len()
    }

    pub fn has_duplicate(&self) -> bool {
        self.repeats > 0
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && !self.has_duplicate()
    }

    pub fn set(&mut self, cell: usize, value: u8) {
        let old = std::mem::replace(&mut self.board[cell], value);
        self.filled = self.filled + usize::from(value != 0) - usize::from(old != 0);
        for unit in self.units[cell] {
            let counts = &mut self.counts[usize::from(unit)];
            if old != 0 {
                counts[usize::from(old)] -= 1;
                self.repeats -= usize::from(counts[usize::from(old)] > 0);
            }
            if value != 0 {
                self.repeats += usize::from(counts[usize::from(value)] > 0);
                counts[usize::from(value)] += 1;
            }
        }
    }

    /// Whether no other cell of its row, column or block holds `value`.
    pub fn fits(&self, cell: usize, value: u8) -> bool {
        let own = u8::from(self.board[cell] == value);
        self.units[cell]
            .iter()
            .all(|&unit| self.counts[usize::from(unit)][usize::from(value)] == own)
    }

    pub fn fitting(&self, cell: usize) -> impl Iterator<Item = u8> {
        (1..=self.board.size().n() as u8).filter(move |&value| self.fits(cell, value))
    }

    /// The other cells of its row, column and block, each once, with the first unit that they share.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = (Unit, usize)> + use<> {
        let size = self.board.size();
        let first_shared = move |other| {
            Unit::ALL
                .into_iter()
                .find(|&unit| size.share(unit, cell, other))
        };
        Unit::ALL.into_iter().flat_map(move |unit| {
            let members = size.members(unit, size.index_of(unit, cell));
            members
                .filter(move |&other| other != cell && first_shared(other) == Some(unit))
                .map(move |at| (unit, at))
        })
    }

    /// A cell that holds the same value as this one, and must not.
    pub fn twin(&self, cell: usize) -> Option<(Unit, usize)> {
        let value = self.board[cell];
        if value == 0 || self.fits(cell, value) {
            return None;
        }
        self.peers(cell)
            .find(|&(_, other)| self.board[other] == value)
    }
}

/// Each is announced while the path still shows what it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// The last cell of the path has been given this value.
    Try { cell: usize, value: u8 },
    /// The search goes on from the last cell of the path, which holds 0 if its value is not one of the board's.
    Place { cell: usize, value: u8 },
    /// The last cell's value is about to be replaced or cleared, and the search never went on from it.
    Withdraw { cell: usize, value: u8 },
    /// The last cell of the path is given up.
    Backtrack { cell: usize },
    /// The board is full and valid.
    Solved,
}

/// A cell of the path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub cell: usize,
    /// The step of its latest write.
    pub step: u64,
    /// A bit for each value that has been written since the search arrived.
    pub tried: u32,
    /// Its latest value had been tried before.
    pub is_repeat: bool,
    /// A number that was written as a try, and is too large for the board.
    pub too_large: Option<i64>,
    has_gone_on: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Path {
    /// The givens and the cells of the path. A value that was given up and never cleared is not on it.
    pub live: Counted,
    pub visits: Vec<Visit>,
    is_visited: Vec<bool>,
}

impl Path {
    pub fn new(givens: &Board) -> Self {
        Self {
            live: Counted::new(givens),
            visits: Vec::new(),
            is_visited: vec![false; givens.size().cells()],
        }
    }

    pub fn size(&self) -> Size {
        self.live.board().size()
    }

    /// `value` is 0 to clear the cell.
    pub(super) fn write(
        &mut self,
        cell: usize,
        (value, too_large): (u8, Option<i64>),
        step: u64,
        announce: &mut impl FnMut(&Self, Move),
    ) {
        if self.is_visited[cell] {
            while self.visits.last().is_some_and(|last| last.cell != cell) {
                self.give_up(announce);
            }
            self.withdraw(announce);
        } else if value == 0 && too_large.is_none() {
            return self.live.set(cell, 0);
        } else {
            self.go_on(announce);
            self.is_visited[cell] = true;
            self.visits.push(Visit {
                cell,
                step,
                tried: 0,
                is_repeat: false,
                too_large,
                has_gone_on: false,
            });
        }
        self.live.set(cell, value);
        if let Some(last) = self.visits.last_mut() {
            let is_repeat = last.tried >> value & 1 == 1;
            *last = Visit {
                step,
                tried: last.tried | 1 << value,
                is_repeat,
                too_large,
                has_gone_on: false,
                ..*last
            };
        }
        if value != 0 {
            announce(self, Move::Try { cell, value });
        }
    }

    /// No write follows that of a board's last cell, to show that its value has stayed. Its being solved does.
    pub fn last_placement(&self, made: Move, step: u64) -> Option<Move> {
        let Visit { cell, .. } = *self
            .visits
            .last()
            .filter(|last| made == Move::Solved && last.step == step)?;
        let value = self.live.board()[cell];
        Some(Move::Place { cell, value })
    }

    /// Gives up every cell, as a program does that ends without a board.
    pub fn unwind(&mut self, announce: &mut impl FnMut(&Self, Move)) {
        while !self.visits.is_empty() {
            self.give_up(announce);
        }
    }

    fn go_on(&mut self, announce: &mut impl FnMut(&Self, Move)) {
        while let Some(&Visit {
            cell, too_large, ..
        }) = self.visits.last()
        {
            let value = self.live.board()[cell];
            if value != 0 || too_large.is_some() {
                announce(self, Move::Place { cell, value });
                let last = self.visits.len() - 1;
                self.visits[last].has_gone_on = true;
                return;
            }
            // A cell that was left empty was only tried out, as in counting the values that fit.
            self.pop();
        }
    }

    fn withdraw(&self, announce: &mut impl FnMut(&Self, Move)) {
        if let Some(&Visit {
            cell,
            has_gone_on: false,
            ..
        }) = self.visits.last()
            && self.live.board()[cell] != 0
        {
            announce(
                self,
                Move::Withdraw {
                    cell,
                    value: self.live.board()[cell],
                },
            );
        }
    }

    fn give_up(&mut self, announce: &mut impl FnMut(&Self, Move)) {
        self.withdraw(announce);
        if let Some(last) = self.visits.last() {
            announce(self, Move::Backtrack { cell: last.cell });
        }
        self.pop();
    }

    fn pop(&mut self) {
        if let Some(last) = self.visits.pop() {
            self.is_visited[last.cell] = false;
            self.live.set(last.cell, 0);
        }
    }
}
