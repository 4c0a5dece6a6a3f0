//! Checking one cell without searching up to it. Serves `explain`, the judge and the questions.

use std::sync::Arc;

use super::checks::{Rules, Verdict};
use super::made_up;
use crate::search::sudoku::{Board, Size, Unit};
use crate::search::trace::{Event, Scope, State, Step};

/// One try, on a board that is filled up to `g` and empty after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Probe {
    pub size: Size,
    pub g: usize,
    /// The value in `g`. Of the cells that it must differ from, only `duplicate` holds it.
    pub value: u8,
    pub duplicate: Option<usize>,
}

/// The checks of one try, step by step.
pub(crate) struct OneCell {
    pub probe: Probe,
    /// The state before the try.
    pub start: State,
    pub steps: Vec<Step>,
    pub verdict: Verdict,
}

impl Probe {
    /// A probe with smaller and larger values around it.
    pub fn new(size: Size, g: usize, duplicate: Option<usize>) -> Self {
        Self {
            size,
            g,
            value: size.n().div_ceil(2) as u8,
            duplicate,
        }
    }

    /// The board on which a learner's check is tested. No cell but `duplicate` holds the value, so
    /// that only one comparison can find it.
    pub fn board(&self) -> Board {
        let (size, n, b) = (self.size, self.size.n(), self.size.b());
        // A valid full board, renumbered so that `g` holds `value`.
        let pattern = |g: usize| size.y(g) * b + size.y(g) / b + size.x(g);
        let shift = usize::from(self.value) - 1 + n - pattern(self.g) % n;
        let mut board = Board::empty(size);
        for cell in 0..self.g {
            let value = ((pattern(cell) + shift) % n + 1) as u8;
            board[cell] = if value == self.value {
                value % n as u8 + 1
            } else {
                value
            };
        }
        for cell in self.duplicate.into_iter().chain([self.g]) {
            board[cell] = self.value;
        }
        board
    }

    pub fn check_as_lecture(self) -> OneCell {
        self.check(&Rules::Lecture(Scope::Earlier))
    }

    pub fn check(self, rules: &Rules) -> OneCell {
        let Self { g, value, .. } = self;
        let mut board = match rules {
            Rules::Lecture(_) => made_up::board(self.size, g, value, self.duplicate),
            Rules::Code(_) => self.board(),
        };
        let mut steps = vec![Step {
            number: 1,
            event: Event::Try { g, value },
            origin: None,
        }];
        let mut record = |event, origin: Option<_>| {
            steps.push(Step {
                number: steps.len() as u64 + 1,
                event,
                origin: origin.map(Arc::new),
            });
        };
        let verdict = rules.check(&board, g, &mut record);
        if verdict == Verdict::Fits {
            record(Event::Place { g, value }, None);
        }
        board[g] = 0;
        OneCell {
            probe: self,
            start: State::new(board),
            steps,
            verdict,
        }
    }
}

impl OneCell {
    pub fn block_steps(&self) -> impl Iterator<Item = &Step> {
        self.steps
            .iter()
            .filter(|step| step.event.check() == Some(Unit::Block))
    }

    /// The cells that the block check compared with, in order.
    pub fn compared(&self) -> Vec<usize> {
        let compared =
            |step: &Step| matches!(step.event, Event::Compare { .. }).then(|| step.event.cell())?;
        self.block_steps().filter_map(compared).collect()
    }

    /// The state after each step of the block check.
    pub fn block_states(&self) -> impl Iterator<Item = State> {
        let mut state = self.start.clone();
        state.apply(self.steps[0].clone());
        self.block_steps().map(move |step| {
            state.apply(step.clone());
            state.clone()
        })
    }
}
