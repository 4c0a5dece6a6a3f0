//! Loops that nothing can leave. They are only noted, since a right program may hold one that it never enters.

use super::{Generator, Label};
use crate::c::compiler::builtins::{Builtin, Printer};
use crate::c::compiler::instructions::Op;
use crate::c::compiler::program::{ClosedLoop, Home, Overshoot};
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Loop, StatementKind, Unary};
use crate::c::compiler::{Scalar, VariableId};

/// Whether it may end the loop or the program, or does what a user may be waiting for.
fn reaches_out(mut op: Op, end: Label) -> bool {
    match op {
        Op::Call { .. } | Op::Return { .. } | Op::ReturnNothing => true,
        Op::Library {
            function: Builtin::Print(printer),
            ..
        } => !matches!(printer, Printer::Sprintf | Printer::Snprintf),
        Op::Library { function, .. } => {
            matches!(
                function,
                Builtin::Scan(_)
                    | Builtin::Net(_)
                    | Builtin::Exit
                    | Builtin::Assert
                    | Builtin::File(_)
            )
        }
        _ => op.target().is_some_and(|target| *target as usize == end.0),
    }
}

fn number(expression: &Expression) -> Option<f64> {
    match expression.kind {
        ExpressionKind::Integer {
            value: value @ 0.., ..
        } => Some(value as f64),
        ExpressionKind::Real { value, .. } => Some(value),
        _ => None,
    }
}

impl Generator {
    /// The loop's code stands from `start` to here, and a `break` goes to `end`.
    #[inline(never)]
    pub(super) fn note_if_closed(&mut self, looping: &Loop, start: usize, end: Label) {
        let jumps = |kind: &StatementKind| {
            matches!(
                kind,
                StatementKind::Goto(_) | StatementKind::Label(_) | StatementKind::Case(_)
            )
        };
        if !looping.tests_first
            || self.program.code[start..]
                .iter()
                .any(|instruction| reaches_out(instruction.op, end))
            || looping.body.walk().any(|statement| jumps(&statement.kind))
        {
            return;
        }
        let (condition, overshoot) = (looping.condition.as_ref(), self.overshoot(looping, start));
        if overshoot.is_some()
            || condition
                .is_none_or(|test| self.is_unchanged(test, start) || self.always_holds(test))
        {
            let condition = condition.map_or(looping.keyword, |condition| condition.span);
            self.program.closed_loops.push(ClosedLoop {
                code: start..self.here(),
                condition,
                overshoot,
            });
        }
    }

    fn number_variable(&self, expression: &Expression) -> Option<(VariableId, Scalar)> {
        let ExpressionKind::Name(name) = &expression.kind else {
            return None;
        };
        let id = self.program.variable_of(name)?;
        Some((id, self.program.variables[id].kind.scalar()?))
    }

    /// How many instructions from `start` on may change the variable.
    fn writes(&self, id: VariableId, start: usize) -> usize {
        let may_write = |mut op: Op| match (self.program.variables[id].home, op) {
            (Home::Register(register), _) => op.destination().is_some_and(|to| *to == register),
            (
                home,
                Op::StoreGlobal { slot, .. }
                | Op::StoreGlobalAt { slot, .. }
                | Op::StoreGlobalCell { slot, .. },
            ) => home == Home::Static(slot),
            _ => matches!(
                op,
                Op::Store { .. } | Op::StoreAt { .. } | Op::StoreCell { .. } | Op::Library { .. }
            ),
        };
        self.program.code[start..]
            .iter()
            .filter(|instruction| may_write(instruction.op))
            .count()
    }

    fn is_unchanged(&self, condition: &Expression, start: usize) -> bool {
        condition.walk().all(|part| match part.kind {
            ExpressionKind::Integer { .. } | ExpressionKind::Real { .. } => true,
            ExpressionKind::Binary(..) | ExpressionKind::Unary(Unary::Not | Unary::Negate, _) => {
                true
            }
            _ => self
                .number_variable(part)
                .is_some_and(|(id, _)| self.writes(id, start) == 0),
        })
    }

    /// `i >= 0` for an `unsigned`, or `g < 256` for a `char`.
    fn always_holds(&self, condition: &Expression) -> bool {
        let ExpressionKind::Binary(operator, sides) = &condition.kind else {
            return false;
        };
        let (Some((_, kind)), Some(bound)) = (self.number_variable(&sides[0]), number(&sides[1]))
        else {
            return false;
        };
        let largest =
            || f64::from((1 << (8 * kind.bytes() - usize::from(!kind.is_unsigned()))) - 1);
        match operator {
            Binary::GreaterOrEqual => kind.is_unsigned() && bound == 0.0,
            Binary::Less => kind < Scalar::Int && largest() < bound,
            Binary::LessOrEqual => kind < Scalar::Int && largest() <= bound,
            _ => false,
        }
    }

    /// `for (…; x != 1.0; x += 0.1)`.
    fn overshoot(&self, looping: &Loop, start: usize) -> Option<Overshoot> {
        let ExpressionKind::Binary(Binary::NotEqual, test) = &looping.condition.as_ref()?.kind
        else {
            return None;
        };
        let ExpressionKind::Assign(Some(operator @ (Binary::Add | Binary::Subtract)), step) =
            &looping.step.as_ref()?.kind
        else {
            return None;
        };
        let (variable, kind) = self.number_variable(&test[0])?;
        let is_only_change =
            self.number_variable(&step[0])?.0 == variable && self.writes(variable, start) == 1;
        let (bound, rises) = (number(&test[1])?, *operator == Binary::Add);
        (is_only_change && !kind.is_integer() && number(&step[1]).is_some()).then_some(Overshoot {
            variable,
            bound,
            rises,
        })
    }
}
