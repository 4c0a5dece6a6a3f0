//! The parts of fused instructions. Each holds the operands of one plain instruction.

use super::Scalar;
use super::syntax::Binary;

pub(crate) type Register = u16;

/// Of a `Constant`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Known {
    pub to: Register,
    pub value: i32,
}

/// Of an `Operate` whose right operand is the value before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Operation {
    pub to: Register,
    pub left: Register,
    pub operator: Binary,
    pub kind: Scalar,
}

/// Of a `LoadGlobal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Global {
    pub to: Register,
    pub slot: u16,
}

/// Of a `LoadGlobalAt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GlobalElement {
    pub to: Register,
    pub slot: u16,
    pub index: Register,
}

/// Of a `Load`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub to: Register,
    pub pointer: Register,
    pub offset: u32,
}

/// Of a `LoadAt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub to: Register,
    pub pointer: Register,
    pub index: Register,
}

/// Of a `LoadGlobalCell` or a `LoadCell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub to: Register,
    /// A global's slot, or the register with a pointer.
    pub array: u16,
    pub row: Register,
    pub column: Register,
    pub columns: u16,
}

/// Of an `AddConstant` to the value before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    pub to: Register,
    pub right: i32,
}

/// Of a jump on whether the value before it equals `other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EqualityTest {
    pub other: Register,
    pub when_equal: bool,
    pub target: u32,
}

/// Of a jump that compares the value before it with a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ConstantTest {
    pub(super) constant: i32,
    /// Whether it jumps for a value that is less, equal and greater.
    pub(super) jumps: [bool; 3],
    pub target: u32,
}

impl ConstantTest {
    #[inline]
    pub fn jumps_for(&self, value: i64) -> bool {
        self.jumps[(value.cmp(&self.constant.into()) as i8 + 1) as usize]
    }
}
