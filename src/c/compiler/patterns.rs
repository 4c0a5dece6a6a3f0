//! The operands of a plain instruction, if it is one that can be part of a fused one.

use super::instructions::{Comparand, Op, Register};
use super::operands::{Cell, ConstantTest, EqualityTest, Field, Global, GlobalElement, Item};
use super::syntax::Binary;

/// Any load.
#[derive(Clone, Copy)]
pub(super) enum Load {
    Global(Global),
    GlobalElement(GlobalElement),
    GlobalCell(Cell),
    Field(Field),
    Item(Item),
    Cell(Cell),
}

impl Load {
    pub fn of(op: Op) -> Option<Self> {
        Some(match op {
            Op::LoadGlobal { to, slot } => Self::Global(Global { to, slot }),
            Op::LoadGlobalAt { to, slot, index } => {
                Self::GlobalElement(GlobalElement { to, slot, index })
            }
            Op::Load {
                to,
                pointer,
                offset,
            } => Self::Field(Field {
                to,
                pointer,
                offset,
            }),
            Op::LoadAt { to, pointer, index } => Self::Item(Item { to, pointer, index }),
            Op::LoadGlobalCell {
                to,
                slot: array,
                row,
                column,
                columns,
            }
            | Op::LoadCell {
                to,
                pointer: array,
                row,
                column,
                columns,
            } => {
                let cell = Cell {
                    to,
                    array,
                    row,
                    column,
                    columns,
                };
                match op {
                    Op::LoadCell { .. } => Self::Cell(cell),
                    _ => Self::GlobalCell(cell),
                }
            }
            _ => return None,
        })
    }
}

impl EqualityTest {
    pub(super) fn of(mut op: Op, tested: Register) -> Option<Self> {
        let (operator @ (Binary::Equal | Binary::NotEqual), left, Comparand::Register(right)) =
            op.comparison()?
        else {
            return None;
        };
        (left == tested || right == tested).then_some(Self {
            other: if left == tested { right } else { left },
            when_equal: operator == Binary::Equal,
            target: *op.target()?,
        })
    }
}

impl ConstantTest {
    pub(super) fn of(mut op: Op, tested: Register) -> Option<Self> {
        let (operator, left, Comparand::Constant(constant)) = op.comparison()? else {
            return None;
        };
        let jumps = match operator {
            Binary::Equal => [false, true, false],
            Binary::NotEqual => [true, false, true],
            Binary::Less => [true, false, false],
            Binary::LessOrEqual => [true, true, false],
            Binary::Greater => [false, false, true],
            _ => [false, true, true],
        };
        (left == tested).then_some(Self {
            constant,
            jumps,
            target: *op.target()?,
        })
    }
}
