//! Runs a block check on a board. What C leaves undefined is a named fault here.

use std::sync::Arc;

use super::syntax::{Access, Binary, Expression, G, H, Loop, N, Node, Program, Statement, Type, Unary, Variable};
use crate::sudoku::{Board, Unit};
use crate::trace::{Event, Fault, FaultKind, Origin};

/// One loop may go round 16 times for each cell of the largest board before it counts as endless.
const MOST_ROUNDS_OF_ONE_LOOP: u32 = 10_000;
const MOST_ROUNDS: u32 = 100_000;
const MOST_OPERATIONS: u64 = 5_000_000;

/// Whoever watches a check run.
pub(crate) trait Observer {
    /// Whether `event` wants its counters and an [`Origin`], which take time to make.
    const IS_TRACING: bool;

    fn event(&mut self, event: Event, origin: Option<Origin>);

    fn read(&mut self, _cell: usize) {}
}

impl<F: FnMut(Event, Option<Origin>)> Observer for F {
    const IS_TRACING: bool = true;

    fn event(&mut self, event: Event, origin: Option<Origin>) {
        self(event, origin);
    }
}

/// A number, and the cell that it was read from, which is how a comparison of two cells is known.
#[derive(Clone, Copy)]
struct Value {
    number: i32,
    cell: Option<u16>,
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self { number, cell: None }
    }
}

enum Flow<'a> {
    Next,
    Break,
    Continue,
    Return(Option<bool>),
    Goto(&'a str),
}

type Ran<T> = Result<T, Box<Fault>>;

pub(crate) struct Machine<'a, O> {
    program: &'a Program,
    board: &'a Board,
    g: usize,
    observer: &'a mut O,
    values: Vec<Option<Value>>,
    rounds: u32,
    /// The rounds and the line of the open loop that has gone round most.
    busiest: (u32, usize),
    pub operations: u64,
}

fn fault<T>(line: usize, kind: FaultKind) -> Ran<T> {
    Err(Box::new(Fault { line, kind }))
}

impl<'a, O: Observer> Machine<'a, O> {
    pub fn new(program: &'a Program, board: &'a Board, g: usize, observer: &'a mut O) -> Self {
        let mut values = vec![None; program.variables.len()];
        for (slot, number) in [(G, g), (N, board.size().n()), (H, 1)] {
            values[slot] = Some(Value::from(number as i32));
        }
        Self { program, board, g, observer, values, rounds: 0, busiest: (0, 0), operations: 0 }
    }

    /// Whether the value in cell `g` fits.
    pub fn run(&mut self) -> Ran<bool> {
        let (program, g) = (self.program, self.g);
        self.emit(program.first_line, |_, _| Event::Block { g, xs: None, ys: None });
        match (self.execute(&program.body)?, program.must_return_by) {
            (Flow::Return(Some(fits)), _) => Ok(fits),
            (_, Some(line)) => fault(line, FaultKind::NoReturn),
            (_, None) => Ok(self.values[H].is_some_and(|h| h.number != 0)),
        }
    }

    /// `event` gets the values of `j` and `k`.
    #[inline]
    fn emit(&mut self, line: usize, event: impl FnOnce(Option<i32>, Option<i32>) -> Event) {
        if !O::IS_TRACING {
            return self.observer.event(event(None, None), None);
        }
        let set = self.program.variables.iter().zip(&self.values).skip(H).rev();
        let mut vars: Vec<(Arc<str>, i32)> =
            set.filter_map(|(variable, value)| Some((variable.name.clone(), value.as_ref()?.number))).collect();
        // The sort is stable, so an inner variable hides an outer one of its name.
        vars.sort_by(|left, right| left.0.cmp(&right.0));
        vars.dedup_by(|right, left| left.0 == right.0);
        let counter = |wanted: &str| vars.iter().find(|(name, _)| **name == *wanted).map(|&(_, value)| value);
        self.observer.event(event(counter("j"), counter("k")), Some(Origin { line, vars }));
    }

    fn execute(&mut self, statement: &'a Statement) -> Ran<Flow<'a>> {
        self.operations += 1;
        match statement {
            Statement::Expression(expression) => _ = self.evaluate(expression)?,
            Statement::Declare { slot, value } => {
                if let Some(expression) = value {
                    let value = self.evaluate(expression)?;
                    self.store(*slot, value, expression.line)?;
                }
            }
            Statement::Block { statements, locals } => {
                let flow = self.block(statements)?;
                self.values[locals.clone()].fill(None);
                return Ok(flow);
            }
            Statement::If { condition, then, otherwise } => {
                let branch = if self.holds(condition)? { Some(then) } else { otherwise.as_ref() };
                return branch.map_or(Ok(Flow::Next), |branch| self.execute(branch));
            }
            Statement::Loop(looping) => {
                let outer = self.busiest;
                let flow = self.repeat(looping, outer);
                self.busiest = outer;
                return flow;
            }
            Statement::Break { line } => {
                let g = self.g;
                self.emit(*line, |j, k| Event::Break { check: Unit::Block, g, j, k, test: None, taken: true });
                return Ok(Flow::Break);
            }
            Statement::Continue => return Ok(Flow::Continue),
            Statement::Return(value) => {
                return Ok(Flow::Return(value.as_ref().map(|value| self.holds(value)).transpose()?));
            }
            Statement::LeaveSearch { line } => return fault(*line, FaultKind::LeavesSearch),
            Statement::Goto(label) => return Ok(Flow::Goto(label)),
            Statement::Label(_) => {}
        }
        Ok(Flow::Next)
    }

    fn block(&mut self, statements: &'a [Statement]) -> Ran<Flow<'a>> {
        let mut rest = statements.iter();
        while let Some(statement) = rest.next() {
            match self.execute(statement)? {
                Flow::Next => {}
                Flow::Goto(wanted)
                    if rest.any(|later| matches!(later, Statement::Label(label) if **label == *wanted)) => {}
                flow => return Ok(flow),
            }
        }
        Ok(Flow::Next)
    }

    fn repeat(&mut self, looping: &'a Loop, outer: (u32, usize)) -> Ran<Flow<'a>> {
        let Loop { line, var, .. } = *looping;
        for round in 0.. {
            self.rounds += 1;
            self.busiest = outer.max((round, line));
            if round > MOST_ROUNDS_OF_ONE_LOOP || self.rounds > MOST_ROUNDS || self.operations > MOST_OPERATIONS {
                break;
            }
            if looping.tests_first || round > 0 {
                let (g, holds) =
                    (self.g, looping.condition.as_ref().map_or(Ok(true), |condition| self.holds(condition))?);
                self.emit(line, |j, k| Event::Loop { g, var, j, k, holds });
                if !holds {
                    return Ok(Flow::Next);
                }
            }
            match self.execute(&looping.body)? {
                Flow::Next | Flow::Continue => {}
                Flow::Break => return Ok(Flow::Next),
                flow => return Ok(flow),
            }
            if let Some(step) = &looping.step {
                self.evaluate(step)?;
            }
        }
        fault(self.busiest.1, FaultKind::Endless)
    }

    fn holds(&mut self, expression: &Expression) -> Ran<bool> {
        Ok(self.evaluate(expression)?.number != 0)
    }

    /// Leaves are most of the work, and are quicker without a call.
    #[inline(always)]
    fn evaluate(&mut self, expression: &Expression) -> Ran<Value> {
        match expression.node {
            Node::Number(number) => Ok(number.into()),
            Node::Variable(slot) if let Some(value) = self.values[slot] => Ok(value),
            _ => self.evaluate_branch(expression),
        }
    }

    fn evaluate_branch(&mut self, expression: &Expression) -> Ran<Value> {
        self.operations += 1;
        let (line, size) = (expression.line, self.board.size());
        let number = match &expression.node {
            Node::Number(number) => *number,
            Node::Variable(slot) => {
                return fault(line, FaultKind::Unset { name: self.program.variables[*slot].name.to_string() });
            }
            Node::Position { name, index } => {
                let cell = self.index(index, name, size.cells())?;
                (if *name == "x" { size.x(cell) } else { size.y(cell) }) as i32
            }
            Node::Board(indices) => {
                let cell = size.cell(self.index(&indices[0], "a", size.n())?, self.index(&indices[1], "a", size.n())?);
                self.observer.read(cell);
                return Ok(Value { number: self.board[cell].into(), cell: Some(cell as u16) });
            }
            Node::Unary(operator, operand) => {
                let value = self.evaluate(operand)?;
                match operator {
                    Unary::Negate => value.number.checked_neg().map_or_else(|| fault(line, FaultKind::Overflow), Ok)?,
                    Unary::Not => (value.number == 0).into(),
                    Unary::Complement => !value.number,
                    Unary::Cast(kind) => return convert(value, *kind, line),
                }
            }
            Node::Binary(Binary::And, sides) => (self.holds(&sides[0])? && self.holds(&sides[1])?).into(),
            Node::Binary(Binary::Or, sides) => (self.holds(&sides[0])? || self.holds(&sides[1])?).into(),
            Node::Binary(operator, sides) => {
                let (left, right) = (self.evaluate(&sides[0])?, self.evaluate(&sides[1])?);
                return self.operate(*operator, left, right, line);
            }
            Node::Conditional(parts) => {
                let chosen = if self.holds(&parts[0])? { 1 } else { 2 };
                return self.evaluate(&parts[chosen]);
            }
            Node::Assign { operator, sides, gives_old_value } => {
                let slot = self.writable(&sides[0])?;
                let value = self.evaluate(&sides[1])?;
                let Some(operator) = operator else { return self.store(slot, value, line) };
                let old = self.evaluate(&sides[0])?;
                let new = self.operate(*operator, old, value, line)?;
                let new = self.store(slot, new, line)?;
                return Ok(if *gives_old_value { old } else { new });
            }
        };
        Ok(number.into())
    }

    fn index(&mut self, expression: &Expression, name: &str, length: usize) -> Ran<usize> {
        let index = self.evaluate(expression)?.number;
        match usize::try_from(index) {
            Ok(index) if index < length => Ok(index),
            _ => fault(expression.line, FaultKind::OutOfBounds { name: name.into(), index: index.into(), length }),
        }
    }

    fn writable(&self, target: &Expression) -> Ran<usize> {
        let name = match target.node {
            Node::Variable(slot) => {
                let Variable { name, access, .. } = &self.program.variables[slot];
                match access {
                    Access::Free | Access::Constant => return Ok(slot),
                    Access::Counter => return fault(target.line, FaultKind::ChangesCounter { name: name.to_string() }),
                    Access::Input => name,
                }
            }
            Node::Position { name, .. } => name,
            _ => "a",
        };
        fault(target.line, FaultKind::ReadOnly { name: name.into() })
    }

    fn store(&mut self, slot: usize, value: Value, line: usize) -> Ran<Value> {
        let value = convert(value, self.program.variables[slot].kind, line)?;
        self.values[slot] = Some(value);
        Ok(value)
    }

    #[inline]
    fn operate(&mut self, operator: Binary, left: Value, right: Value, line: usize) -> Ran<Value> {
        use Binary::*;
        let (l, r) = (left.number, right.number);
        if let (Some(first), Some(second)) = (left.cell, right.cell)
            && matches!(operator, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | Subtract | BitXor)
            && (l, r) == (self.board[first.into()].into(), self.board[second.into()].into())
            && (usize::from(first) == self.g || usize::from(second) == self.g)
        {
            let (g, cell) = (self.g, usize::from(first) + usize::from(second) - self.g);
            self.emit(line, |j, k| Event::Compare { check: Unit::Block, g, j, k, cell, equal: l == r });
        }
        let shift = u32::try_from(r).ok().filter(|&shift| shift < i32::BITS);
        let result = match operator {
            Comma => return Ok(right),
            Divide | Remainder if r == 0 => return fault(line, FaultKind::DivideByZero),
            Or => Some((l != 0 || r != 0).into()),
            And => Some((l != 0 && r != 0).into()),
            BitOr => Some(l | r),
            BitXor => Some(l ^ r),
            BitAnd => Some(l & r),
            Equal => Some((l == r).into()),
            NotEqual => Some((l != r).into()),
            Less => Some((l < r).into()),
            LessOrEqual => Some((l <= r).into()),
            Greater => Some((l > r).into()),
            GreaterOrEqual => Some((l >= r).into()),
            ShiftLeft => shift.filter(|_| l >= 0).and_then(|shift| i32::try_from(i64::from(l) << shift).ok()),
            ShiftRight => shift.map(|shift| l >> shift),
            Add => l.checked_add(r),
            Subtract => l.checked_sub(r),
            Multiply => l.checked_mul(r),
            Divide => l.checked_div(r),
            Remainder => l.checked_rem(r),
        };
        // `i + 1` is the tried value again, where `i` came from it.
        let cell = left.cell.filter(|_| matches!(operator, Add | Subtract) && right.cell.is_none());
        result.map_or_else(|| fault(line, FaultKind::Overflow), |number| Ok(Value { number, cell }))
    }
}

/// A `char` is signed, as in Visual C++.
fn convert(value: Value, kind: Type, line: usize) -> Ran<Value> {
    match kind {
        Type::Bool => Ok(i32::from(value.number != 0).into()),
        Type::Char if i8::try_from(value.number).is_err() => fault(line, FaultKind::Overflow),
        Type::Char | Type::Int => Ok(value),
    }
}
