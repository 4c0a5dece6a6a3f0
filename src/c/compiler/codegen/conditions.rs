//! Conditions as jumps, and the expressions that choose.

use super::{Generator, Label, Operand, Symbol, Value};
use crate::c::compiler::instructions::Op;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Unary};
use crate::c::compiler::{Compiled, Scalar, Type};

/// What holds exactly when `operator` does not, for integers.
fn opposite(operator: Binary) -> Binary {
    match operator {
        Binary::Equal => Binary::NotEqual,
        Binary::NotEqual => Binary::Equal,
        Binary::Less => Binary::GreaterOrEqual,
        Binary::LessOrEqual => Binary::Greater,
        Binary::Greater => Binary::LessOrEqual,
        _ => Binary::Less,
    }
}

/// The operands of `a && b && c`, in order.
fn operands(expression: &Expression, operator: Binary) -> Vec<&Expression> {
    let (mut first, mut operands) = (expression, Vec::new());
    while let ExpressionKind::Binary(inner, sides) = &first.kind
        && *inner == operator
    {
        operands.push(&sides[1]);
        first = &sides[0];
    }
    operands.push(first);
    operands.reverse();
    operands
}

impl Generator<'_> {
    /// Like `branch`, for the whole condition of a step, whose outcome an observer can hear. None always holds.
    pub(super) fn decide(
        &mut self,
        condition: Option<&Expression>,
        when: bool,
        label: Label,
    ) -> Compiled<()> {
        let start = self.here();
        match condition {
            Some(condition) => self.branch(condition, when, label)?,
            None => self.branch_on(Value::int(1), when, label)?,
        }
        let end = self.here();
        for (instruction, site) in self.program.code[start..]
            .iter_mut()
            .zip(&mut self.program.sites[start..])
        {
            site.outcomes[1] = match instruction.op.target() {
                Some(target) if *target as usize == label.0 => Some(when),
                Some(target) if self.labels[*target as usize].0 == end => Some(!when),
                _ => None,
            };
        }
        self.program.sites[end - 1].outcomes[0] = Some(!when);
        Ok(())
    }

    /// Jumps to `label` if the condition comes to `when`.
    pub(super) fn branch(
        &mut self,
        condition: &Expression,
        when: bool,
        label: Label,
    ) -> Compiled<()> {
        let mark = self.body.top;
        self.nested(condition.span, |this| match &condition.kind {
            ExpressionKind::Unary(Unary::Not, inner) => this.branch(inner, !when, label),
            ExpressionKind::Binary(operator @ (Binary::And | Binary::Or), _) => {
                let settles = *operator == Binary::Or;
                let (operands, past) = (operands(condition, *operator), this.label());
                for operand in &operands[..operands.len() - 1] {
                    this.branch(operand, settles, if settles == when { label } else { past })?;
                }
                this.branch(operands[operands.len() - 1], when, label)?;
                this.place_label(past);
                Ok(())
            }
            ExpressionKind::Binary(operator, sides) if operator.is_comparison() => {
                let (left, right) = this.operands_of(*operator, sides.each_ref())?;
                this.branch_on_comparison(*operator, left, right, when, label)
            }
            _ => {
                let value = this.value(condition)?;
                this.branch_on(value, when, label)
            }
        })?;
        self.body.top = mark;
        Ok(())
    }

    pub(super) fn branch_on(&mut self, value: Value, when: bool, label: Label) -> Compiled<()> {
        let is_plain =
            value.kind.pointee().is_some() || value.kind.scalar().is_some_and(Scalar::is_integer);
        let (at, target) = (
            if is_plain {
                value.at
            } else {
                self.convert(value, &Type::BOOL)?.at
            },
            label.0 as u32,
        );
        self.emit(match at {
            Operand::Constant(constant) if (constant != 0) == when => Op::Jump { target },
            Operand::Constant(_) => Op::Nothing,
            Operand::Register(left) if when => Op::IfNotEqualConstant {
                left,
                right: 0,
                target,
            },
            Operand::Register(left) => Op::IfEqualConstant {
                left,
                right: 0,
                target,
            },
        });
        Ok(())
    }

    #[inline(never)]
    pub(super) fn branch_on_comparison(
        &mut self,
        operator: Binary,
        left: Value,
        right: Value,
        when: bool,
        label: Label,
    ) -> Compiled<()> {
        if self.is_managed_operation(operator, &left, &right) {
            let holds = self.apply_managed(operator, left, right)?;
            return self.branch_on(holds, when, label);
        }
        let (kind, left, right) = self.balance(left, right)?;
        let are_constant = matches!((left, right), (Operand::Constant(_), Operand::Constant(_)));
        if kind >= Scalar::UnsignedLong || are_constant {
            let at = self.operate(operator, kind, left, right)?;
            return self.branch_on(
                Value {
                    kind: Type::BOOL,
                    at,
                },
                when,
                label,
            );
        }
        let (operator, left, target) = (
            if when { operator } else { opposite(operator) },
            self.register(left)?,
            label.0 as u32,
        );
        let op = match right {
            Operand::Constant(right) if let Ok(right) = i32::try_from(right) => match operator {
                Binary::Equal => Op::IfEqualConstant {
                    left,
                    right,
                    target,
                },
                Binary::NotEqual => Op::IfNotEqualConstant {
                    left,
                    right,
                    target,
                },
                Binary::Less => Op::IfLessConstant {
                    left,
                    right,
                    target,
                },
                Binary::LessOrEqual => Op::IfLessOrEqualConstant {
                    left,
                    right,
                    target,
                },
                Binary::Greater => Op::IfGreaterConstant {
                    left,
                    right,
                    target,
                },
                _ => Op::IfGreaterOrEqualConstant {
                    left,
                    right,
                    target,
                },
            },
            _ => match (operator, self.register(right)?) {
                (Binary::Equal, right) => Op::IfEqual {
                    left,
                    right,
                    target,
                },
                (Binary::NotEqual, right) => Op::IfNotEqual {
                    left,
                    right,
                    target,
                },
                (Binary::Less, right) => Op::IfLess {
                    left,
                    right,
                    target,
                },
                (Binary::LessOrEqual, right) => Op::IfLessOrEqual {
                    left,
                    right,
                    target,
                },
                (Binary::Greater, right) => Op::IfLess {
                    left: right,
                    right: left,
                    target,
                },
                (_, right) => Op::IfLessOrEqual {
                    left: right,
                    right: left,
                    target,
                },
            },
        };
        self.emit(op);
        Ok(())
    }

    /// Whether it has only numbers, constants and operators, so that working it out leaves no code.
    pub(super) fn is_constant(&self, expression: &Expression) -> bool {
        let mut waiting = vec![expression];
        while let Some(part) = waiting.pop() {
            match &part.kind {
                ExpressionKind::Unary(Unary::SizeOf, _) | ExpressionKind::SizeOfType(_) => {}
                ExpressionKind::Name(name) | ExpressionKind::Outer(name) => {
                    if !matches!(
                        self.symbol(&name.text),
                        None | Some(Symbol::Constant(_) | Symbol::Variable { known: Some(_), .. })
                    ) {
                        return false;
                    }
                }
                ExpressionKind::Call(..)
                | ExpressionKind::Text(_)
                | ExpressionKind::New(..)
                | ExpressionKind::WideText(_)
                | ExpressionKind::Shared(_)
                | ExpressionKind::Create(..) => {
                    return false;
                }
                kind => waiting.extend(kind.children()),
            }
        }
        true
    }

    fn truth(&mut self, condition: &Expression) -> Compiled<Option<bool>> {
        if !self.is_constant(condition) {
            return Ok(None);
        }
        let truth = self.on_trial(|this| this.value_as(condition, &Type::BOOL))?;
        Ok(if let Operand::Constant(truth) = truth.at {
            Some(truth != 0)
        } else {
            None
        })
    }

    /// The value of `!`, `&&` or `||`.
    #[inline(never)]
    pub(super) fn logical(&mut self, expression: &Expression) -> Compiled<Value> {
        let known = match &expression.kind {
            ExpressionKind::Binary(operator, _) if self.is_constant(expression) => {
                let truths = operands(expression, *operator)
                    .into_iter()
                    .map(|operand| self.truth(operand));
                let truths: Option<Vec<bool>> = truths.collect::<Compiled<_>>()?;
                truths.map(|truths| {
                    if *operator == Binary::Or {
                        truths.contains(&true)
                    } else {
                        !truths.contains(&false)
                    }
                })
            }
            ExpressionKind::Unary(_, inner) => self.truth(inner)?.map(|truth| !truth),
            _ => None,
        };
        if let Some(truth) = known {
            return Ok(Value::constant(Type::BOOL, truth.into()));
        }
        let (value, end) = (
            self.compute(Type::BOOL, |to| Op::constant(to, 0))?,
            self.label(),
        );
        self.branch(expression, false, end)?;
        let to = self.register(value.at)?;
        self.copy(to, Operand::Constant(1));
        self.place_label(end);
        Ok(value)
    }

    #[inline(never)]
    pub(super) fn conditional(
        &mut self,
        [condition, then, otherwise]: &[Expression; 3],
    ) -> Compiled<Value> {
        if let Some(truth) = self.truth(condition)? {
            let (taken, other) = if truth {
                (then, otherwise)
            } else {
                (otherwise, then)
            };
            let (other, value) = (self.on_trial(|this| this.value(other))?, self.value(taken)?);
            let kind = common_type(&value, &other);
            return self.cast(value, kind);
        }
        let (to, [second, first_done, end]) = (self.temporary()?, [(); 3].map(|()| self.label()));
        self.branch(condition, false, second)?;
        let first = self.value(then)?;
        self.give(to, first.at);
        self.jump(first_done);
        self.place_label(second);
        let value = self.value(otherwise)?;
        let kind = common_type(&first, &value);
        let value = self.cast(value, kind.clone())?;
        self.give(to, value.at);
        // The first value's type was not known to need converting until now.
        let converts = first.kind != kind && (kind.scalar().is_some() || kind.is_managed());
        if converts {
            self.jump(end);
        }
        self.place_label(first_done);
        if converts {
            let value = self.convert(
                Value {
                    kind: first.kind,
                    at: Operand::Register(to),
                },
                &kind,
            )?;
            self.give(to, value.at);
        } else if first.kind != kind {
            self.on_trial(|this| this.cast(first, kind.clone()))?;
        }
        self.place_label(end);
        Ok(Value {
            kind,
            at: Operand::Register(to),
        })
    }
}

fn common_type(first: &Value, second: &Value) -> Type {
    match (&first.kind, &second.kind) {
        (Type::Scalar(left), Type::Scalar(right)) if left != right => {
            Type::Scalar(left.common(*right))
        }
        (_, Type::Void) => Type::Void,
        (first, second) if second.is_managed() && !first.is_managed() => second.clone(),
        (_, Type::Pointer(_)) if first.at == Operand::Constant(0) => second.kind.clone(),
        _ => first.kind.clone(),
    }
}
