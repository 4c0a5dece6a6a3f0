//! Which element each register's value came from, which is how a comparison of two cells is known.

use super::{Element, Operand};
use crate::c::compiler::Scalar;
use crate::c::compiler::instructions::{Comparand, Op, Register};
use crate::c::compiler::syntax::Binary;

/// Brings `origins` up to date for `op`, which is about to run, and gives what it compares. A load sets its own.
pub(super) fn follow(
    mut op: Op,
    registers: &[i64],
    origins: &mut [i64],
) -> Option<(Binary, Operand, Operand)> {
    use Binary::*;
    let origin = |register: Register| origins[usize::from(register)];
    let held = |register: Register| Operand {
        value: registers[usize::from(register)],
        origin: Element::at(origin(register)),
    };
    let compared = match op {
        _ if let Some((operator, left, right)) = op.comparison() => {
            let right = match right {
                Comparand::Register(right) => held(right),
                Comparand::Constant(value) => Operand {
                    value: value.into(),
                    origin: None,
                },
            };
            Some((operator, held(left), right))
        }
        Op::Subtract { left, right, .. } => Some((Subtract, held(left), held(right))),
        Op::Operate {
            left,
            right,
            operator,
            kind,
            ..
        } if kind.is_integer() => (operator.is_comparison()
            || matches!(operator, Subtract | BitXor))
        .then(|| (operator, held(left), held(right))),
        _ => None,
    };
    let inherited = match op {
        Op::Move { from, .. } | Op::Return { from } | Op::AddConstant { left: from, .. } => {
            origin(from)
        }
        Op::Convert { from, target, .. } if target != Scalar::Bool && target.is_integer() => {
            origin(from)
        }
        Op::Add { left, right, .. } | Op::Subtract { left, right, .. } if origin(right) == 0 => {
            origin(left)
        }
        _ => 0,
    };
    let changed = match op {
        Op::Return { .. } | Op::ReturnNothing => Some(0),
        Op::Library { first, .. } => Some(first),
        _ => op.destination().copied(),
    };
    if let Some(register) = changed {
        origins[usize::from(register)] = inherited;
    }
    compared
}
