//! The search as a value: an explicit stack that advances one move at a time.

use std::sync::Arc;

use super::{Random, Rules, Verdict, fast_forward, order};
use crate::c::Program;
use crate::sudoku::Board;
use crate::trace::{Choice, CodeText, Counts, Ending, Event, Order, Origin, Outcome, Setup, State, Step, Tried};

/// More steps than any one move of our own checks makes: 25×25 needs under 170.
const LONGEST_MOVE: u64 = 200;

#[derive(Clone)]
pub(crate) struct Solver {
    pub(super) plan: Arc<Plan>,
    pub(super) board: Board,
    pub(super) stack: Vec<Level>,
    /// The deepest cell has a placed value, so the next move goes to a new cell.
    pub(super) arriving: bool,
    pub(super) random: Option<Random>,
    pub(super) counts: Counts,
    /// The most cells that have been on the stack at once.
    pub(super) deepest: usize,
    solutions: u64,
    ending: Option<Ending>,
}

/// What never changes during a search.
pub(super) struct Plan {
    pub setup: Arc<Setup>,
    pub rules: Rules,
    /// The cells to fill, lowest first.
    pub open_cells: Vec<usize>,
}

/// A cell on the stack. Try `i` writes `(start + i) % n + 1`, for `i` below `end`.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub g: usize,
    pub start: usize,
    pub next: usize,
    pub end: usize,
}

impl Level {
    fn value(&self, i: usize, n: usize) -> u8 {
        ((self.start + i) % n + 1) as u8
    }
}

/// The moves that [`Solver::skip`] must leave to be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Never,
    AtCell(usize),
    AtSolution,
}

impl Solver {
    pub fn new(setup: Setup) -> Self {
        let rules = Rules::Lecture(setup.scope());
        Self::with_rules(setup, rules)
    }

    /// With a learner's block check in place of the lecture's. The board must be empty.
    pub fn with_code(setup: Setup, program: Arc<Program>, text: CodeText) -> Self {
        Self::with_rules(Setup { code: Some(text), ..setup }, Rules::Code(program))
    }

    fn with_rules(setup: Setup, rules: Rules) -> Self {
        let board = setup.puzzle.givens.clone();
        let impossible_cell = board.impossible_cell();
        Self {
            stack: Vec::new(),
            arriving: true,
            random: setup.seed.map(Random::new),
            counts: Counts::default(),
            deepest: 0,
            solutions: 0,
            ending: impossible_cell.map(|_| Ending { impossible_cell, ..Outcome::NoSolution.into() }),
            plan: Arc::new(Plan { setup: Arc::new(setup), rules, open_cells: board.empty_cells().collect() }),
            board,
        }
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.plan.setup
    }

    pub fn rules(&self) -> &Rules {
        &self.plan.rules
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The highest cell that the lecture's order has reached.
    pub fn deepest_cell(&self) -> Option<usize> {
        let cell = self.plan.open_cells.get(self.deepest.checked_sub(1)?)?;
        (self.setup().order == Order::Lecture).then_some(*cell)
    }

    /// The most cells that have held a value at once, givens included, and the number of cells.
    pub fn most_filled(&self) -> (usize, usize) {
        let cells = self.board.size().cells();
        (cells - self.plan.open_cells.len() + self.deepest, cells)
    }

    /// `Some` as soon as the last event has been given.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn can_fast_forward(&self) -> bool {
        self.setup().order == Order::Lecture && matches!(self.plan.rules, Rules::Lecture(_))
    }

    /// About a millisecond of [`Solver::skip`], in steps.
    pub fn stride(&self) -> u64 {
        if self.can_fast_forward() { 1 << 24 } else { 1 << 18 }
    }

    /// Makes one move: a try with its checks, a backtrack, a dead end or a solution.
    #[inline]
    pub fn advance(&mut self, out: &mut impl FnMut(Step)) {
        if self.ending.is_some() {
            return;
        }
        let mut counts = self.counts;
        let emit = &mut |event, origin: Option<Origin>| {
            counts.count(&event);
            out(Step { number: counts.steps, event, origin: origin.map(Arc::new) });
        };
        if self.is_at_solution() {
            emit(Event::Solved, None);
            self.accept_solution();
        } else if !self.arriving || self.arrive(emit) {
            self.try_next_value(emit);
        }
        if self.stack.is_empty() && self.ending.is_none() {
            self.ending = Some(if self.solutions > 0 { Outcome::Solved } else { Outcome::NoSolution }.into());
        }
        self.counts = counts;
    }

    fn is_at_solution(&self) -> bool {
        self.arriving && self.stack.len() == self.plan.open_cells.len()
    }

    fn accept_solution(&mut self) {
        self.arriving = false;
        self.solutions += 1;
        if self.setup().code.is_some() && !self.board.clashes().is_empty() {
            self.ending = Some(Outcome::Invalid.into());
        } else if self.solutions >= self.setup().solutions {
            self.ending = Some(Outcome::Solved.into());
        }
    }

    /// Puts the next cell on the stack; false at a dead end.
    fn arrive(&mut self, emit: &mut impl FnMut(Event, Option<Origin>)) -> bool {
        self.arriving = false;
        let (g, choice) = match self.setup().order {
            Order::Lecture => (self.plan.open_cells[self.stack.len()], None),
            Order::Fewest => {
                let (g, choice) = order::choose(&self.board);
                (g, Some(choice))
            }
        };
        if let Some(why @ Choice::NoPlace { .. }) = choice {
            emit(Event::Choose { g: self.stack.last().map_or(g, |level| level.g), why }, None);
            return false;
        }
        if let Some(why) = choice {
            emit(Event::Choose { g, why }, None);
        }
        let n = self.board.size().n();
        let drawn = self.random.as_mut().map_or(0, |random| random.below(n));
        let (start, end) = match choice {
            Some(Choice::OnlyPlace { value, .. }) => (usize::from(value) - 1, 1),
            _ => (drawn, n),
        };
        self.stack.push(Level { g, start, next: 0, end });
        self.deepest = self.deepest.max(self.stack.len());
        true
    }

    #[inline]
    fn try_next_value(&mut self, emit: &mut impl FnMut(Event, Option<Origin>)) {
        let Some(level) = self.stack.last_mut() else { return };
        let g = level.g;
        if level.next == level.end {
            self.board[g] = 0;
            self.stack.pop();
            return emit(Event::Backtrack { g }, None);
        }
        let value = level.value(level.next, self.board.size().n());
        level.next += 1;
        self.board[g] = value;
        emit(Event::Try { g, value }, None);
        match self.plan.rules.check(&self.board, g, emit) {
            Verdict::Fits => {
                self.arriving = true;
                emit(Event::Place { g, value }, None);
            }
            Verdict::Rejected => {}
            Verdict::Fault(fault) => self.ending = Some(Ending { fault: Some(*fault), ..Outcome::Invalid.into() }),
        }
    }

    /// Moves on without events. It stays short of step `target`, of the search's last move, and of
    /// any move that `halt` names, so there is always a step left to watch.
    pub fn skip(&mut self, target: u64, halt: Halt) {
        let cell = if let Halt::AtCell(cell) = halt { Some(cell) } else { None };
        // A learner's move has no known length, and `fewest` does not know its next cell in advance.
        if self.setup().code.is_some() || (cell.is_some() && !self.can_fast_forward()) {
            return;
        }
        let mut fast = self.can_fast_forward();
        while self.counts.steps + LONGEST_MOVE < target && self.may_skip_move(halt) {
            if fast && !self.is_at_solution() {
                fast_forward::run(self, target - 1, cell);
                fast = self.is_at_solution();
            } else {
                self.advance(&mut |_| {});
            }
        }
    }

    fn may_skip_move(&self, halt: Halt) -> bool {
        let Some(top) = self.stack.last().filter(|_| self.ending.is_none()) else { return false };
        if self.is_at_solution() {
            return halt != Halt::AtSolution && self.solutions + 1 < self.setup().solutions;
        }
        let g = if self.arriving { self.plan.open_cells[self.stack.len()] } else { top.g };
        (self.arriving || self.stack.len() > 1) && halt != Halt::AtCell(g)
    }

    /// The state that the events so far fold into, between two moves. The stack does not remember
    /// why each value failed, so its tries are checked again.
    pub fn state(&self) -> State {
        let mut state = State::new(self.setup().puzzle.givens.clone());
        for level in &self.stack {
            for i in 0..level.next {
                let value = level.value(i, self.board.size().n());
                state.board[level.g] = value;
                let mut equal_to = None;
                let verdict = self.plan.rules.check(&state.board, level.g, &mut |event, _| {
                    if let Event::Compare { cell, equal: true, .. } = event {
                        equal_to.get_or_insert(cell as u16);
                    }
                });
                state.tried.push(Tried { g: level.g as u16, value, equal_to, placed: verdict == Verdict::Fits });
            }
        }
        State { counts: self.counts, solutions: self.solutions, ..state }
    }
}
