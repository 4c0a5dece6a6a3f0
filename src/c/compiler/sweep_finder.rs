//! Finds the sweeps in finished code, by following one quiet round of each loop with symbols for its values.
//!
//! What is the same in every round is worked out once, by a *prelude*: copies of those instructions, which stand
//! behind the program's own and end in an [`Op::Sweep`]. The jump into the loop goes there. A prelude writes only
//! temporaries, and none is in use between steps. So if it fails, the loop can still run as it was written.

use super::instructions::{Comparand, Instruction, Op, REGISTERS, Register};
use super::sweep::{Array, End, Exit, Fixed, Index, Motion, Subject, Sweep, Test};
use super::syntax::Binary;
use super::{Program, Scalar};

/// These bound the search for a quiet round, which tries both ways at each test.
const MOST_TESTS: usize = 6;
const LONGEST_ROUND: usize = 100;
/// No counter up to this overflows an `int` when a [`Motion`] multiplies it.
const LATEST_END: i64 = 1 << 20;

/// The program's code with its preludes, and the sweeps that they end in.
pub(super) fn find(program: &Program) -> (Vec<Instruction>, Vec<Sweep>) {
    let (mut code, mut sweeps) = (program.code.clone(), Vec::new());
    for (at, instruction) in program.code.iter().enumerate() {
        if let Op::Jump { target } = instruction.op
            && target as usize > at
            && let Some((prelude, sweep)) = sweep_at(program, target as usize)
        {
            let (target, index) = (code.len() as u32, sweeps.len() as u32);
            code[at].op = Op::Jump { target };
            for op in prelude.into_iter().chain([Op::Sweep { index }]) {
                code.push(Instruction { op, steps: 0 });
            }
            sweeps.push(sweep);
        }
    }
    (code, sweeps)
}

/// A loop's test stands at `start`, just after the instruction that counts.
fn sweep_at(program: &Program, start: usize) -> Option<(Vec<Op>, Sweep)> {
    if program.code.get(start)?.steps == 0 {
        return None;
    }
    let function = program.steps[program.sites[start].step].function;
    let first_temporary = program.functions[function].registers as Register;
    let mut count = program.code[start - 1].op;
    let round = Round {
        code: &program.code,
        start,
        counter: *count.destination().filter(|to| **to < first_temporary)?,
        first_temporary,
        temporaries: Vec::new(),
        prelude: Vec::new(),
        end: None,
        latest_end: LATEST_END,
        tests: Vec::new(),
        steps: 0,
        length: 0,
    };
    let round = round.follow(start)?;
    let mut prelude = round.prelude;
    for (spare, op) in (first_temporary..).zip(&mut prelude) {
        if let Some(to) = op.destination() {
            *to = spare;
        }
    }
    let sweep = Sweep {
        counter: round.counter,
        end: round.end?,
        latest_end: round.latest_end,
        tests: round.tests,
        steps_in_a_round: round.steps,
        start,
    };
    Some((prelude, sweep))
}

#[derive(Clone, Copy)]
enum Value {
    Fixed(Fixed),
    Moving(Subject),
    /// Whether the counter is less than the bound, or with `true` at most that.
    IsWithin(Fixed, bool),
}

/// The part of a quiet round that has been followed. A method gives `None` if the round is not one of a sweep.
#[derive(Clone)]
struct Round<'a> {
    code: &'a [Instruction],
    start: usize,
    counter: Register,
    first_temporary: Register,
    /// A value that is not fixed leaves when it is used. Each must end in a test, which will notice its faults.
    temporaries: Vec<(Register, Value)>,
    /// The nth is to write the nth temporary.
    prelude: Vec<Op>,
    end: Option<End>,
    latest_end: i64,
    tests: Vec<Test>,
    steps: i64,
    length: usize,
}

impl Round<'_> {
    fn follow(mut self, mut at: usize) -> Option<Self> {
        while self.length < LONGEST_ROUND {
            let Instruction { mut op, steps } = *self.code.get(at)?;
            self.length += 1;
            self.steps += i64::from(steps);
            if at + 1 == self.start {
                return self.count(op);
            }
            at = match op.target().map(|target| *target as usize) {
                None => self.work_out(op).map(|()| at + 1)?,
                Some(target) if matches!(op, Op::Jump { .. }) => target,
                Some(target) if self.end.is_none() => self.test_end(op, [at + 1, target])?,
                Some(target) => return self.test(op, [at + 1, target]),
            };
        }
        None
    }

    /// The round's last instruction must add 1 to the counter.
    fn count(self, op: Op) -> Option<Self> {
        let (left, right) = match op {
            Op::AddConstant { left, right, .. } => (left, Fixed::Constant(right.into())),
            Op::Operate {
                left,
                right,
                operator: Binary::Add,
                kind,
                ..
            } if kind.is_integer() => (left, self.fixed(right)?),
            _ => return None,
        };
        let counts = left == self.counter && right == Fixed::Constant(1);
        (counts && self.is_settled() && !self.tests.is_empty()).then_some(self)
    }

    /// The first jump of a round must test the counter against its end. Gives the way into the loop.
    fn test_end(&mut self, op: Op, [next, target]: [usize; 2]) -> Option<usize> {
        use Binary::*;
        let (operator, left, right) = self.comparison(op)?;
        let (bound, is_included, jumps_in) = match (left, operator, right) {
            (
                Value::IsWithin(bound, is_included),
                Equal | NotEqual,
                Value::Fixed(Fixed::Constant(0)),
            ) => (bound, is_included, operator == NotEqual),
            (_, _, Value::Fixed(bound)) if left.is_counter() => match operator {
                Less | LessOrEqual => (bound, operator == LessOrEqual, true),
                Greater | GreaterOrEqual => (bound, operator == Greater, false),
                _ => return None,
            },
            (Value::Fixed(bound), Less | LessOrEqual, _) if right.is_counter() => {
                (bound, operator == Less, false)
            }
            _ => return None,
        };
        let [inside, outside] = if jumps_in {
            [target, next]
        } else {
            [next, target]
        };
        self.end = Some(End {
            bound,
            is_included,
            exit: self.exit_to(outside)?,
        });
        Some(inside)
    }

    /// Follows the rest of the round, on whichever way is quiet. Unequal values are the more common.
    fn test(mut self, op: Op, [next, target]: [usize; 2]) -> Option<Self> {
        let (operator, left, right) = self.comparison(op)?;
        let (subject, other) = match (left, right) {
            (Value::Fixed(left), Value::Fixed(other)) => {
                (Subject::Number(Index::still(left)), other)
            }
            // A sum might overflow, and no array's bounds would tell.
            (Value::Moving(Subject::Number(_)), _) | (_, Value::Moving(Subject::Number(_)))
                if !left.is_counter() && !right.is_counter() =>
            {
                return None;
            }
            (Value::Moving(subject), Value::Fixed(other))
            | (Value::Fixed(other), Value::Moving(subject)) => (subject, other),
            _ => return None,
        };
        let [equal, unequal] = match operator {
            _ if self.tests.len() == MOST_TESTS => return None,
            Binary::Equal => [target, next],
            Binary::NotEqual => [next, target],
            _ => return None,
        };
        for (exits_if_equal, exit, quiet) in [(true, equal, unequal), (false, unequal, equal)] {
            let mut rest = self.clone();
            rest.tests.push(Test {
                subject,
                other,
                exits_if_equal,
                exit: self.exit_to(exit)?,
            });
            if let Some(whole) = rest.follow(quiet) {
                return Some(whole);
            }
        }
        None
    }

    /// In the middle of a step, temporaries might be needed. The instructions then run the whole round.
    fn exit_to(&self, at: usize) -> Option<Exit> {
        let (at, steps) = match self.code.get(at)?.steps {
            0 => (self.start, 0),
            _ => (at, self.steps),
        };
        self.is_settled().then_some(Exit { at, steps })
    }

    /// Whether everything that might fault has been seen by a test.
    fn is_settled(&self) -> bool {
        self.temporaries.iter().all(|(_, value)| value.is_fixed())
    }

    fn comparison(&mut self, op: Op) -> Option<(Binary, Value, Value)> {
        let (operator, left, right) = op.comparison()?;
        let right = match right {
            Comparand::Register(right) => self.take(right)?,
            Comparand::Constant(right) => Value::Fixed(Fixed::Constant(right.into())),
        };
        Some((operator, self.take(left)?, right))
    }

    /// Follows an instruction that does not jump.
    fn work_out(&mut self, mut op: Op) -> Option<()> {
        let value = match op {
            Op::Nothing => return Some(()),
            // The machine sweeps only with a counter from 0 on, which no unset one is.
            Op::Require { register } if register == self.counter => return Some(()),
            Op::CheckIndex { index, length } if index == self.counter => {
                self.latest_end = self.latest_end.min(length.into());
                return Some(());
            }
            Op::Constant { halves, .. } => Value::Fixed(Fixed::Constant(Op::joined(halves))),
            Op::Move { from, .. } => self.take(from)?,
            Op::Convert {
                from,
                source,
                target: Scalar::Long | Scalar::UnsignedLong,
                ..
            } if source.is_integer() => self.take(from)?,
            _ if self.is_fixed(op)? => Value::Fixed(Fixed::Register(self.hoist(op)?)),
            _ => self.moving(op)?,
        };
        let Some(&mut to) = op.destination() else {
            return Some(());
        };
        let is_lost = self.peek(to).is_some_and(|old| !old.is_fixed());
        if to < self.first_temporary || is_lost {
            return None;
        }
        self.temporaries.retain(|&(register, _)| register != to);
        self.temporaries.push((to, value));
        Some(())
    }

    fn is_fixed(&self, mut op: Op) -> Option<bool> {
        let is_fixed = |source: &&mut Register| self.peek(**source).is_some_and(Value::is_fixed);
        Some(sources(&mut op)?.iter().all(is_fixed))
    }

    /// Puts an instruction into the prelude, and gives the register that will hold its result.
    fn hoist(&mut self, mut op: Op) -> Option<Register> {
        for source in sources(&mut op)? {
            *source = self.fixed_register(*source)?;
        }
        self.add_to_prelude(op)
    }

    fn add_to_prelude(&mut self, mut op: Op) -> Option<Register> {
        if let Some(to) = op.destination() {
            *to = 0;
        }
        if !self.prelude.contains(&op) {
            self.prelude.push(op);
        }
        let position = self.prelude.iter().position(|&earlier| earlier == op)?;
        let spare = usize::from(self.first_temporary) + position;
        (spare < REGISTERS).then_some(spare as Register)
    }

    /// The result of an instruction that depends on the counter.
    fn moving(&mut self, op: Op) -> Option<Value> {
        let subject = match op {
            Op::Operate {
                left,
                right,
                operator: operator @ (Binary::Less | Binary::LessOrEqual),
                kind: Scalar::UnsignedLong,
                ..
            } if self.take(left)?.is_counter() => {
                let is_included = operator == Binary::LessOrEqual;
                return Some(Value::IsWithin(self.fixed(right)?, is_included));
            }
            Op::LoadGlobalAt { slot, index, .. } => {
                Subject::Element(Array::Global(slot), self.index(index)?)
            }
            Op::LoadGlobalCell {
                slot,
                row,
                column,
                columns,
                ..
            } => self.cell(Array::Global(slot), [row, column], columns)?,
            Op::LoadCell {
                pointer,
                row,
                column,
                columns,
                ..
            } => {
                let array = Array::Pointer(self.fixed_register(pointer)?);
                self.cell(array, [row, column], columns)?
            }
            Op::LoadAt { pointer, index, .. } => {
                let index = self.index(index)?;
                self.element(pointer, index)?
            }
            Op::Load {
                pointer, offset, ..
            } => self.element(pointer, Index::still(Fixed::Constant(offset.into())))?,
            _ => Subject::Number(self.moving_index(op)?),
        };
        Some(Value::Moving(subject))
    }

    fn cell(
        &mut self,
        array: Array,
        [row, column]: [Register; 2],
        columns: u16,
    ) -> Option<Subject> {
        Some(Subject::Cell {
            array,
            row: self.index(row)?,
            column: self.index(column)?,
            columns,
        })
    }

    fn element(&mut self, pointer: Register, index: Index) -> Option<Subject> {
        Some(match self.take(pointer)? {
            Value::Moving(Subject::Element(array, row)) => Subject::Nested {
                array,
                row,
                column: index,
            },
            _ => Subject::Element(Array::Pointer(self.fixed_register(pointer)?), index),
        })
    }

    fn moving_index(&mut self, op: Op) -> Option<Index> {
        let (left, motion) = match op {
            Op::Add { left, right, .. } => return sum(self.index(left)?, self.index(right)?),
            Op::AddConstant { left, right, .. } => {
                return sum(
                    self.index(left)?,
                    Index::still(Fixed::Constant(right.into())),
                );
            }
            Op::MultiplyConstant { left, right, .. } => {
                (left, Motion::Times(right.try_into().ok()?))
            }
            Op::DivideConstant { left, right, .. } => (left, Motion::Quotient(right as u32)),
            Op::RemainderConstant { left, right, .. } => (left, Motion::Remainder(right as u32)),
            _ => return None,
        };
        self.take(left)?
            .is_counter()
            .then_some(Index::moving(motion))
    }

    fn peek(&self, register: Register) -> Option<Value> {
        if register == self.counter {
            return Some(Value::Moving(Subject::Number(Index::COUNTER)));
        }
        if register < self.first_temporary {
            return Some(Value::Fixed(Fixed::Register(register)));
        }
        let held = self.temporaries.iter().find(|held| held.0 == register)?;
        Some(held.1)
    }

    fn take(&mut self, register: Register) -> Option<Value> {
        let value = self.peek(register)?;
        if !value.is_fixed() {
            self.temporaries.retain(|held| held.0 != register);
        }
        Some(value)
    }

    fn index(&mut self, register: Register) -> Option<Index> {
        match self.take(register)? {
            Value::Fixed(fixed) => Some(Index::still(fixed)),
            Value::Moving(Subject::Number(index)) => Some(index),
            _ => None,
        }
    }

    fn fixed(&self, register: Register) -> Option<Fixed> {
        match self.peek(register)? {
            Value::Fixed(fixed) => Some(fixed),
            _ => None,
        }
    }

    /// Where the prelude finds or leaves the value that the round has in `register`.
    fn fixed_register(&mut self, register: Register) -> Option<Register> {
        match self.fixed(register)? {
            Fixed::Register(register) => Some(register),
            Fixed::Constant(value) => self.add_to_prelude(Op::constant(0, value)),
        }
    }
}

impl Value {
    fn is_fixed(self) -> bool {
        matches!(self, Self::Fixed(_))
    }

    fn is_counter(self) -> bool {
        matches!(self, Self::Moving(Subject::Number(Index::COUNTER)))
    }
}

/// One must be fixed, and the other have no base yet.
fn sum(left: Index, right: Index) -> Option<Index> {
    for (fixed, moving) in [(left, right), (right, left)] {
        if fixed == Index::still(fixed.base) && moving == Index::moving(moving.motion) {
            let (base, motion) = (fixed.base, moving.motion);
            return Some(Index { base, motion });
        }
    }
    None
}

/// The registers that an instruction reads, if it changes nothing but its destination.
fn sources(op: &mut Op) -> Option<Vec<&mut Register>> {
    use Op::*;
    Some(match op {
        LoadGlobal { .. } => vec![],
        Require { register: source }
        | AddConstant { left: source, .. }
        | MultiplyConstant { left: source, .. }
        | DivideConstant { left: source, .. }
        | RemainderConstant { left: source, .. }
        | Convert { from: source, .. }
        | LoadGlobalAt { index: source, .. }
        | Load {
            pointer: source, ..
        }
        | CheckIndex { index: source, .. }
        | Length { handle: source, .. } => vec![source],
        Add { left, right, .. }
        | Subtract { left, right, .. }
        | Multiply { left, right, .. }
        | Operate { left, right, .. } => vec![left, right],
        LoadAt { pointer, index, .. }
        | Address { pointer, index, .. }
        | Advance { pointer, index, .. } => vec![pointer, index],
        CheckIndexAgainst { index, length } => vec![index, length],
        LoadGlobalCell { row, column, .. } => vec![row, column],
        LoadCell {
            pointer,
            row,
            column,
            ..
        } => vec![pointer, row, column],
        _ => return None,
    })
}
