//! Arithmetic, on numbers and on pointers, and assignment.

use super::{Generator, Operand, Place, Symbol, Term, Value};
use crate::c::compiler::instructions::Op;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Unary};
use crate::c::compiler::{Compiled, Scalar, Type, arithmetic};
use crate::c::{Feature, Slip};

fn can_swap(operator: Binary) -> bool {
    use Binary::*;
    operator.is_comparison() || matches!(operator, Add | Multiply | BitAnd | BitOr | BitXor)
}

impl Generator<'_> {
    /// Both operands have the type `kind` already.
    pub(super) fn operate(
        &mut self,
        operator: Binary,
        kind: Scalar,
        left: Operand,
        right: Operand,
    ) -> Compiled<Operand> {
        use Binary::*;
        let small = match (left, right) {
            (Operand::Constant(left), Operand::Constant(right))
                if let Ok(result) = arithmetic::operate(operator, kind, left, right) =>
            {
                return Ok(Operand::Constant(result));
            }
            (Operand::Constant(_), Operand::Register(_)) if operator == Multiply => {
                return self.operate(operator, kind, right, left);
            }
            (_, Operand::Constant(right)) if kind == Scalar::Int => {
                i32::try_from(right).ok().filter(|&right| right != i32::MIN)
            }
            _ => None,
        };
        let (left, to) = (self.register(left)?, self.temporary()?);
        let op = match (operator, small) {
            (Add, Some(right)) => Op::AddConstant { to, left, right },
            (Subtract, Some(right)) => Op::AddConstant {
                to,
                left,
                right: -right,
            },
            (Multiply, Some(right)) => Op::MultiplyConstant { to, left, right },
            (Divide, Some(right @ 1..)) => Op::DivideConstant { to, left, right },
            (Remainder, Some(right @ 1..)) => Op::RemainderConstant { to, left, right },
            _ => match (operator, kind, self.register(right)?) {
                (Add, Scalar::Int, right) => Op::Add { to, left, right },
                (Subtract, Scalar::Int, right) => Op::Subtract { to, left, right },
                (Multiply, Scalar::Int, right) => Op::Multiply { to, left, right },
                (.., right) => Op::Operate {
                    to,
                    left,
                    right,
                    operator,
                    kind,
                },
            },
        };
        self.emit(op);
        Ok(Operand::Register(to))
    }

    /// The type in which an operator works on the two, and the two in that type.
    pub(super) fn balance(
        &mut self,
        left: Value,
        right: Value,
    ) -> Compiled<(Scalar, Operand, Operand)> {
        let is_null = |value: &Value| value.at == Operand::Constant(0);
        match (&left.kind, &right.kind) {
            (&Type::Scalar(first), &Type::Scalar(second)) => {
                let kind = first.common(second);
                Ok((
                    kind,
                    self.convert_scalar(left.at, first, kind)?,
                    self.convert_scalar(right.at, second, kind)?,
                ))
            }
            (Type::Pointer(_), Type::Pointer(_)) => Ok((Scalar::Long, left.at, right.at)),
            (Type::Pointer(_), Type::Scalar(_)) if is_null(&right) => {
                Ok((Scalar::Long, left.at, right.at))
            }
            (Type::Scalar(_), Type::Pointer(_)) if is_null(&left) => {
                Ok((Scalar::Long, left.at, right.at))
            }
            // `s[i] != NULL`, for the end of a string.
            (Type::Scalar(kind), Type::Pointer(_)) if kind.is_integer() && is_null(&right) => {
                Ok((Scalar::Long, left.at, right.at))
            }
            (Type::Scalar(_), other) | (other, _) => Err(self.bad_operand(other)),
        }
    }

    pub(super) fn apply(&mut self, operator: Binary, left: Value, right: Value) -> Compiled<Value> {
        use Binary::*;
        if self.is_managed_operation(operator, &left, &right) {
            return self.apply_managed(operator, left, right);
        }
        let is_whole = |value: &Value| value.kind.scalar().is_some_and(Scalar::is_integer);
        match (operator, &left.kind, &right.kind) {
            _ if operator.is_comparison() => {
                let (kind, left, right) = self.balance(left, right)?;
                return Ok(Value {
                    kind: Type::BOOL,
                    at: self.operate(operator, kind, left, right)?,
                });
            }
            (Add, Type::Scalar(_), Type::Pointer(_)) => return self.apply(Add, right, left),
            (Add | Subtract, Type::Pointer(element), _) if is_whole(&right) => {
                let mut count = right;
                if operator == Subtract {
                    count.at =
                        self.operate(Subtract, Scalar::Long, Operand::Constant(0), count.at)?;
                }
                return Ok(Value {
                    at: self.advance(left.at, count, element)?,
                    ..left
                });
            }
            (Subtract, Type::Pointer(element), Type::Pointer(_)) => {
                let apart = self.operate(Subtract, Scalar::Long, left.at, right.at)?;
                let stride = self.measure(element, Self::elements)?.at;
                return Ok(Value {
                    kind: Type::Scalar(Scalar::Long),
                    at: self.operate(Divide, Scalar::Long, apart, stride)?,
                });
            }
            _ => {}
        }
        let takes_reals = matches!(operator, Add | Subtract | Multiply | Divide);
        let is_unfit = |value: &&Value| {
            if takes_reals {
                value.kind.scalar().is_none()
            } else {
                !is_whole(value)
            }
        };
        if let Some(unfit) = [&left, &right].into_iter().find(is_unfit) {
            let is_real = operator == Remainder && unfit.kind.scalar().is_some();
            return Err(if is_real {
                Slip::RealRemainder.on(self.span)
            } else {
                self.bad_operand(&unfit.kind)
            });
        }
        let (kind, left, right) = match (operator, left.kind.scalar()) {
            (ShiftLeft | ShiftRight, Some(kind)) => (kind.common(kind), left.at, right.at),
            _ => self.balance(left, right)?,
        };
        Ok(Value {
            kind: Type::Scalar(kind),
            at: self.operate(operator, kind, left, right)?,
        })
    }

    /// Goes along the left side in a loop, since a chain may be far longer than nesting may be deep.
    #[inline(never)]
    pub(super) fn chain(&mut self, expression: &Expression) -> Compiled<Value> {
        let (mut first, mut links) = (expression, Vec::new());
        while let ExpressionKind::Binary(operator, sides) = &first.kind
            && !matches!(operator, Binary::And | Binary::Or)
        {
            links.push((*operator, &sides[1], first.span));
            first = &sides[0];
        }
        let mark = self.body.top;
        let mut value = match links.last() {
            Some((Binary::Comma, ..)) => self.effect(first).map(|()| Value::int(0))?,
            Some(&(operator, right, span)) if can_swap(operator) => {
                links.pop();
                let (left, right) = self.operands_of(operator, [first, right])?;
                self.span = span;
                self.apply(operator, left, right)?
            }
            _ => self.value(first)?,
        };
        while let Some((operator, right, span)) = links.pop() {
            self.span = span;
            value = match operator {
                Binary::Comma => self.value(right)?,
                Binary::ShiftLeft | Binary::ShiftRight if value.kind == Type::Stream => {
                    self.stream(operator, value, right)?
                }
                _ => {
                    let right = self.value(right)?;
                    self.apply(operator, value, right)?
                }
            };
            value = self.settle(mark, value)?;
        }
        Ok(value)
    }

    /// The values of both operands. C leaves their order open, and gcc reads the global in `count + f()` last.
    pub(super) fn operands_of(
        &mut self,
        operator: Binary,
        [left, right]: [&Expression; 2],
    ) -> Compiled<(Value, Value)> {
        if self.is_read_last(left, operator, right)? {
            let right = self.value(right)?;
            return Ok((self.value(left)?, right));
        }
        let left = self.value(left)?;
        let is_range = operator.is_comparison() && left.kind.pointee().is_some();
        Ok((
            left,
            if is_range {
                self.bound(right)?
            } else {
                self.value(right)?
            },
        ))
    }

    /// gcc swaps the sides where the operator allows it and the variable needs no conversion.
    #[inline(never)]
    fn is_read_last(
        &mut self,
        left: &Expression,
        operator: Binary,
        right: &Expression,
    ) -> Compiled<bool> {
        let ExpressionKind::Name(name) = &left.kind else {
            return Ok(false);
        };
        let Some(&Symbol::Variable { id, .. }) = self.meaning(name, false) else {
            return Ok(false);
        };
        let variable = &self.program.variables[id];
        let Some(kind) = variable
            .kind
            .scalar()
            .filter(|_| variable.is_static && !variable.is_const)
        else {
            return Ok(false);
        };
        Ok(can_swap(operator)
            && right
                .walk()
                .any(|part| matches!(part.kind, ExpressionKind::Call(..)))
            && self
                .type_of(right)?
                .scalar()
                .is_some_and(|other| kind.common(other) == kind))
    }

    #[inline(never)]
    pub(super) fn signed_or_inverted(
        &mut self,
        operator: Unary,
        operand: &Expression,
    ) -> Compiled<Value> {
        let value = self.value(operand)?;
        match operator {
            Unary::Complement => self.apply(Binary::BitXor, value, Value::int(-1)),
            Unary::Negate => self.apply(Binary::Multiply, value, Value::int(-1)),
            _ => self.apply(Binary::Multiply, value, Value::int(1)),
        }
    }

    /// The right side is worked out first, as C++ says.
    #[inline(never)]
    pub(super) fn assign(
        &mut self,
        operator: Option<Binary>,
        [target, source]: &[Expression; 2],
    ) -> Compiled<Value> {
        self.note_extended_text(operator, target, source);
        if matches!(source.kind, ExpressionKind::List(_)) && operator.is_none() {
            let target = self.place(target)?;
            let value = self.value_as(source, &target.kind)?;
            return self.store(&target, value);
        }
        let mut value = self.value(source)?;
        let target = match (&target.kind, operator) {
            (
                ExpressionKind::Increment {
                    gives_old_value: false,
                    ..
                },
                Some(_),
            ) => {
                return Err(Feature::Construct.named(&self.quote(self.span), self.span));
            }

            _ => self.place(target)?,
        };
        if let Some(operator) = operator {
            let old = self.load(&target)?;
            value = self.apply(operator, old, value)?;
        }
        self.extended_text = None;
        self.store_converted(&target, value)
    }

    pub(super) fn store_converted(&mut self, target: &Term, value: Value) -> Compiled<Value> {
        // `store` has the better word for what cannot be assigned at all.
        let is_assignable =
            !matches!(target.kind, Type::Array(..)) && !matches!(target.place, Place::Value(_));
        let value = if is_assignable {
            self.convert(value, &target.kind)?
        } else {
            value
        };
        self.store(target, value)
    }

    #[inline(never)]
    pub(super) fn increment(
        &mut self,
        target: &Expression,
        by: i8,
        gives_old_value: bool,
    ) -> Compiled<Value> {
        let target = self.place(target)?;
        let mut old = self.load(&target)?;
        if gives_old_value {
            let to = self.temporary()?;
            self.copy(to, old.at);
            old.at = Operand::Register(to);
        }
        let new = self.apply(Binary::Add, old.clone(), Value::int(by.into()))?;
        let new = self.store_converted(&target, new)?;
        Ok(if gives_old_value { old } else { new })
    }
}
