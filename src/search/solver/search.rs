//! The search as a value: an explicit stack that advances one move at a time.

use std::sync::{Arc, Mutex, PoisonError};

use super::checks::{OwnCheck, Rules, Verdict};
use super::fast_forward::{self, Watch};
use super::order;
use super::pattern::{Halt, Pattern};
use super::position::{Level, Plan, Position};
use crate::search::sudoku::Board;
use crate::search::trace::{
    Call, Choice, CodeText, Counts, EndedCalls, Ending, Event, Order, Origin, Outcome, Progress,
    Setup, State, Step, Task, Tried, Tries,
};

/// More steps than any one move of our own checks makes: 25×25 needs under 170.
const LONGEST_MOVE: u64 = 200;

#[derive(Clone)]
pub(crate) struct Solver {
    plan: Arc<Plan>,
    at: Position,
    solutions: u64,
    ending: Option<Ending>,
    /// Working one out takes longer than a leap, so the latest is kept, for checkpoints too.
    last_watch: Arc<Mutex<Option<PatternWatch>>>,
}

type PatternWatch = (Pattern, Arc<Watch>);

impl Solver {
    pub fn new(setup: Setup) -> Self {
        let rules = Rules::Lecture(setup.scope());
        Self::with_rules(setup, rules)
    }

    /// With a learner's block check in place of the lecture's. The board must be empty.
    pub fn with_code(setup: Setup, check: Arc<dyn OwnCheck>, text: CodeText) -> Self {
        Self::with_rules(
            Setup {
                code: Some(text),
                ..setup
            },
            Rules::Code(check),
        )
    }

    fn with_rules(setup: Setup, rules: Rules) -> Self {
        let at = Position::start(&setup);
        let impossible_cell = at.board.impossible_cell();
        Self {
            plan: Arc::new(Plan {
                setup: Arc::new(setup),
                rules,
                open_cells: at.board.empty_cells().collect(),
            }),
            at,
            solutions: 0,
            ending: impossible_cell.map(|_| Ending {
                impossible_cell,
                ..Outcome::NoSolution.into()
            }),
            last_watch: Arc::default(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.at.board
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.plan.setup
    }

    pub fn rules(&self) -> &Rules {
        &self.plan.rules
    }

    pub fn counts(&self) -> Counts {
        self.at.counts
    }

    /// The highest cell that the lecture's order has reached.
    pub fn deepest_cell(&self) -> Option<usize> {
        let cell = self.plan.open_cells.get(self.at.deepest.checked_sub(1)?)?;
        (self.setup().order == Order::Lecture).then_some(*cell)
    }

    /// The most cells that have held a value at once, givens included, and the number of cells.
    pub fn most_filled(&self) -> (usize, usize) {
        let cells = self.at.board.size().cells();
        (cells - self.plan.open_cells.len() + self.at.deepest, cells)
    }

    /// `Some` as soon as the last event has been given.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn open_calls(&self) -> Vec<Call> {
        (0..self.at.stack.len())
            .map(|depth| self.at.call_at(depth, Call::OPEN))
            .collect()
    }

    pub fn ended_calls(&mut self) -> &mut EndedCalls {
        &mut self.at.ended
    }

    pub fn can_fast_forward(&self) -> bool {
        self.setup().order == Order::Lecture && matches!(self.plan.rules, Rules::Lecture(_))
    }

    /// About a millisecond of [`Solver::skip`], in steps.
    pub fn stride(&self) -> u64 {
        if self.can_fast_forward() {
            1 << 24
        } else {
            1 << 18
        }
    }

    /// Makes one move: a try with its checks, a backtrack, a dead end or a solution.
    #[inline]
    pub fn advance(&mut self, out: &mut impl FnMut(Step)) {
        if self.ending.is_some() {
            return;
        }
        let mut counts = self.at.counts;
        let emit = &mut |event, origin: Option<Origin>| {
            counts.count(&event);
            out(Step {
                number: counts.steps,
                event,
                origin: origin.map(Arc::new),
            });
        };
        if self.is_at_solution() {
            emit(Event::Solved, None);
            self.at.pass_through(Task::Solved);
            self.accept_solution();
        } else if !self.at.arriving || self.arrive(emit) {
            self.try_next_value(emit);
        }
        if self.at.stack.is_empty() && self.ending.is_none() {
            self.ending = Some(
                if self.solutions > 0 {
                    Outcome::Solved
                } else {
                    Outcome::NoSolution
                }
                .into(),
            );
        }
        self.at.counts = counts;
    }

    fn is_at_solution(&self) -> bool {
        self.at.arriving && self.at.stack.len() == self.plan.open_cells.len()
    }

    fn accept_solution(&mut self) {
        self.at.arriving = false;
        self.solutions += 1;
        if self.setup().code.is_some() && !self.at.board.clashes().is_empty() {
            self.ending = Some(Outcome::Invalid.into());
        } else if self.solutions >= self.setup().solutions {
            self.ending = Some(Outcome::Solved.into());
        }
    }

    /// Puts the next cell on the stack; false at a dead end.
    fn arrive(&mut self, emit: &mut impl FnMut(Event, Option<Origin>)) -> bool {
        self.at.arriving = false;
        let (g, choice) = match self.setup().order {
            Order::Lecture => (self.plan.open_cells[self.at.stack.len()], None),
            Order::Fewest => {
                let (g, choice) = order::choose(&self.at.board);
                (g, Some(choice))
            }
        };
        if let Some(why @ Choice::NoPlace { .. }) = choice {
            emit(
                Event::Choose {
                    g: self.at.stack.last().map_or(g, |level| level.g),
                    why,
                },
                None,
            );
            self.at.pass_through(Task::DeadEnd);
            return false;
        }
        if let Some(why) = choice {
            emit(Event::Choose { g, why }, None);
        }
        let n = self.at.board.size().n();
        let drawn = self.at.random.as_mut().map_or(0, |random| random.below(n));
        let (start, end) = match choice {
            Some(Choice::OnlyPlace { value, .. }) => (usize::from(value) - 1, 1),
            _ => (drawn, n),
        };
        self.at.stack.push(Level {
            g,
            start,
            next: 0,
            end,
            began: self.at.counts.steps,
        });
        self.at.deepest = self.at.deepest.max(self.at.stack.len());
        true
    }

    #[inline]
    fn try_next_value(&mut self, emit: &mut impl FnMut(Event, Option<Origin>)) {
        let Some(level) = self.at.stack.last_mut() else {
            return;
        };
        let g = level.g;
        if level.next == level.end {
            let (depth, step) = (self.at.stack.len() - 1, self.at.counts.steps + 1);
            self.at.ended.offer(self.at.call_at(depth, step));
            self.at.board[g] = 0;
            self.at.stack.pop();
            return emit(Event::Backtrack { g }, None);
        }
        let value = level.value(level.next, self.at.board.size().n());
        level.next += 1;
        self.at.board[g] = value;
        emit(Event::Try { g, value }, None);
        match self.plan.rules.check(&self.at.board, g, emit) {
            Verdict::Fits => {
                self.at.arriving = true;
                emit(Event::Place { g, value }, None);
            }
            Verdict::Rejected => {}
            Verdict::Fault(fault) => {
                self.ending = Some(Ending {
                    fault: Some(*fault),
                    ..Outcome::Invalid.into()
                })
            }
        }
    }

    /// Moves on without events. It stays short of step `target`, of the search's last move, and of
    /// any move with a step that `halt` names, so there is always a step left to watch.
    pub fn skip(&mut self, target: u64, halt: Halt) {
        // A learner's move has no known length.
        if self.setup().code.is_some() {
            return;
        }
        if self.can_fast_forward() {
            self.fast_forward(target, halt);
        }
        if let Halt::At(pattern) = halt {
            return self.walk_up_to(&pattern, target);
        }
        while self.may_skip_move(target, halt) {
            self.advance(&mut |_| {});
        }
    }

    fn fast_forward(&mut self, target: u64, halt: Halt) {
        let watch = self.watch(halt);
        while self.may_skip_move(target, halt) {
            if self.is_at_solution() {
                self.advance(&mut |_| {});
                continue;
            }
            fast_forward::run(&self.plan, &mut self.at, target - 1, &watch);
            if !self.is_at_solution() {
                break;
            }
        }
    }

    fn watch(&self, halt: Halt) -> Arc<Watch> {
        let Halt::At(pattern) = halt else {
            return Arc::new(Watch::for_the_end(&self.plan));
        };
        let mut last = self
            .last_watch
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(watched, _)| *watched != pattern);
        last.get_or_insert_with(|| (pattern, Arc::new(Watch::for_pattern(&self.plan, &pattern))))
            .1
            .clone()
    }

    /// A move shows its steps only by being made, so a scout goes ahead, and we follow it all but
    /// the move in which it finds a match.
    fn walk_up_to(&mut self, pattern: &Pattern, target: u64) {
        let mut scout = self.clone();
        let mut moves = 0;
        while scout.may_skip_move(target, Halt::Never) {
            if scout.advance_and_match(pattern) {
                return (0..moves).for_each(|_| self.advance(&mut |_| {}));
            }
            moves += 1;
        }
        *self = scout;
    }

    fn advance_and_match(&mut self, pattern: &Pattern) -> bool {
        // At a dead end the current cell is still the one that was placed last.
        let mut value = self
            .at
            .stack
            .last()
            .map_or(0, |level| self.at.board[level.g]);
        let mut matched = false;
        self.advance(&mut |step| {
            match step.event {
                Event::Try { value: tried, .. } => value = tried,
                Event::Choose {
                    why: Choice::NoPlace { .. },
                    ..
                } => {}
                Event::Choose { .. } | Event::Backtrack { .. } => value = 0,
                _ => {}
            }
            matched |= pattern.matches(&step, value);
        });
        matched
    }

    fn may_skip_move(&self, target: u64, halt: Halt) -> bool {
        if self.ending.is_some()
            || self.at.stack.is_empty()
            || self.at.counts.steps + LONGEST_MOVE >= target
        {
            return false;
        }
        if self.is_at_solution() {
            let solved = Step {
                number: self.at.counts.steps + 1,
                event: Event::Solved,
                origin: None,
            };
            return !halt.is_for(&solved, 0) && self.solutions + 1 < self.setup().solutions;
        }
        self.at.arriving || self.at.stack.len() > 1
    }

    /// The state that the events so far fold into, between two moves. The stack does not remember
    /// why each value failed, so its tries are checked again.
    pub fn state(&self) -> State {
        let mut board = self.setup().puzzle.givens.clone();
        let mut tries = Tries::new(&board);
        for level in &self.at.stack {
            for i in 0..level.next {
                let value = level.value(i, self.at.board.size().n());
                board[level.g] = value;
                let mut equal_to = None;
                let verdict = self.plan.rules.check(&board, level.g, &mut |event, _| {
                    if let Event::Compare {
                        cell, equal: true, ..
                    } = event
                    {
                        equal_to.get_or_insert(cell as u16);
                    }
                });
                tries.tried.push(Tried {
                    g: level.g as u16,
                    value,
                    equal_to,
                    placed: verdict == Verdict::Fits,
                });
            }
        }
        State {
            board,
            counts: self.at.counts,
            solutions: self.solutions,
            progress: Progress::Search(tries),
        }
    }
}
