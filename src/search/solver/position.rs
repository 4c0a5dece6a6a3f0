//! Where a search stands between two moves. Stepping and fast-forward both work on this.

use std::sync::Arc;

use super::checks::Rules;
use super::random::Random;
use crate::search::sudoku::Board;
use crate::search::trace::{Call, Called, Counts, EndedCalls, Setup, Task};

/// What never changes during a search.
pub(super) struct Plan {
    pub setup: Arc<Setup>,
    pub rules: Rules,
    /// The cells to fill, lowest first.
    pub open_cells: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Position {
    pub board: Board,
    pub stack: Vec<Level>,
    /// The deepest cell has a placed value, so the next move goes to a new cell.
    pub arriving: bool,
    pub random: Option<Random>,
    pub counts: Counts,
    /// The most cells that have been on the stack at once.
    pub deepest: usize,
    pub ended: EndedCalls,
}

/// A cell on the stack. Try `i` writes `(start + i) % n + 1`, for `i` below `end`.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub g: usize,
    pub start: usize,
    pub next: usize,
    pub end: usize,
    /// The steps before its first.
    pub began: u64,
}

impl Position {
    pub fn start(setup: &Setup) -> Self {
        Self {
            board: setup.puzzle.givens.clone(),
            stack: Vec::new(),
            arriving: true,
            random: setup.seed.map(Random::new),
            counts: Counts::default(),
            deepest: 0,
            ended: EndedCalls::default(),
        }
    }

    /// The call of the cell at this depth of the stack, as if it ended with step `last`.
    pub fn call_at(&self, depth: usize, last: u64) -> Call {
        let level = &self.stack[depth];
        self.call(depth, Task::Fill(level.g as u16), level.began + 1, last)
    }

    /// The next step is a call of its own.
    pub fn pass_through(&mut self, task: Task) {
        let step = self.counts.steps + 1;
        self.ended
            .offer(self.call(self.stack.len(), task, step, step));
    }

    fn call(&self, depth: usize, task: Task, first: u64, last: u64) -> Call {
        let caller = self.stack[..depth].last();
        let after = caller.map(|caller| (caller.g as u16, self.board[caller.g]));
        Call {
            depth: depth + 1,
            first,
            last,
            called: Called::Search { task, after },
        }
    }

    /// Whether the cell at this depth of the stack holds a value that passed the checks.
    pub fn is_placed(&self, depth: usize) -> bool {
        self.arriving || depth + 1 < self.stack.len()
    }
}

impl Level {
    pub fn value(&self, i: usize, n: usize) -> u8 {
        ((self.start + i) % n + 1) as u8
    }
}
