//! Conditions as jumps, and the expressions that choose.

use super::{Generator, Label, Operand};
use crate::c::compiler::instructions::Op;
use crate::c::compiler::syntax::Binary;
use crate::c::compiler::typed::{Form, Node};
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

impl Generator {
    /// Like `branch`, for the whole condition of a step, whose outcome an observer can hear.
    pub(super) fn decide(&mut self, condition: &Node, when: bool, label: Label) -> Compiled<()> {
        let start = self.here();
        self.branch(condition, when, label)?;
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
    pub(super) fn branch(&mut self, condition: &Node, when: bool, label: Label) -> Compiled<()> {
        let (mark, outer) = (
            self.body.top,
            std::mem::replace(&mut self.span, condition.span),
        );
        match &condition.form {
            Form::Not(inner) => self.branch(inner, !when, label)?,
            Form::All(operands) => self.branch_on_each(operands, false, when, label)?,
            Form::Any(operands) => self.branch_on_each(operands, true, when, label)?,
            Form::Sequence(parts) => {
                let last = self.lead_up(parts)?;
                self.branch(last, when, label)?;
            }
            Form::Operate {
                operator,
                kind,
                sides,
            } if operator.is_comparison() => {
                let sides = [self.value(&sides[0])?, self.value(&sides[1])?];
                self.branch_on_comparison(*operator, *kind, sides, when, label)?;
            }
            _ => {
                let value = self.value(condition)?;
                self.branch_on(value, when, label);
            }
        }
        (self.body.top, self.span) = (mark, outer);
        Ok(())
    }

    /// The first operand that comes to `settles` decides.
    fn branch_on_each(
        &mut self,
        operands: &[Node],
        settles: bool,
        when: bool,
        label: Label,
    ) -> Compiled<()> {
        let past = self.label();
        for operand in &operands[..operands.len() - 1] {
            self.branch(operand, settles, if settles == when { label } else { past })?;
        }
        self.branch(&operands[operands.len() - 1], when, label)?;
        self.place_label(past);
        Ok(())
    }

    fn branch_on(&mut self, value: Operand, when: bool, label: Label) {
        let target = label.0 as u32;
        self.emit(match value {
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
    }

    #[inline(never)]
    pub(super) fn branch_on_comparison(
        &mut self,
        operator: Binary,
        kind: Scalar,
        [left, right]: [Operand; 2],
        when: bool,
        label: Label,
    ) -> Compiled<()> {
        // The jumps compare signed integers.
        let is_equality = matches!(operator, Binary::Equal | Binary::NotEqual);
        if !kind.is_integer() || kind == Scalar::UnsignedLong && !is_equality {
            let holds = self.operate(operator, kind, left, right)?;
            self.branch_on(holds, when, label);
            return Ok(());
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

    /// The value of `!`, `&&` or `||`.
    #[inline(never)]
    pub(super) fn truth(&mut self, condition: &Node) -> Compiled<Operand> {
        let (to, end) = (self.temporary()?, self.label());
        self.copy(to, Operand::Constant(0));
        self.branch(condition, false, end)?;
        self.copy(to, Operand::Constant(1));
        self.place_label(end);
        Ok(Operand::Register(to))
    }

    #[inline(never)]
    pub(super) fn choice(&mut self, [condition, then, otherwise]: &[Node; 3]) -> Compiled<Operand> {
        let (to, second, end) = (self.temporary()?, self.label(), self.label());
        self.branch(condition, false, second)?;
        for (arm, next) in [(then, second), (otherwise, end)] {
            let value = self.value(arm)?;
            if arm.kind != Type::Void {
                self.give(to, value);
            }
            self.body.top = usize::from(to) + 1;
            if next != end {
                self.jump(end);
            }
            self.place_label(next);
        }
        Ok(Operand::Register(to))
    }

    #[inline(never)]
    pub(super) fn repeat(&mut self, [condition, body]: &[Node; 2]) -> Compiled<()> {
        let (top, test) = self.enter_loop(true);
        self.effect(body)?;
        self.place_label(test);
        self.branch(condition, true, top)
    }
}
