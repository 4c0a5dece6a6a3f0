//! The bytecode: operations on the registers of one call, and on objects in memory.

use std::sync::Arc;

use super::Scalar;
use super::builtins::Builtin;
use super::operands::{
    Cell, ConstantTest, EqualityTest, Field, Global, GlobalElement, Item, Known, Operation, Sum,
};
use super::syntax::{Binary, Span};

pub(crate) use super::operands::Register;

/// The registers of one call: its variables, then its temporaries. A power of two, so that a mask stands in for a
/// bounds check.
pub(crate) const REGISTERS: usize = 1024;
/// The other half is for temporaries.
pub(crate) const MOST_VARIABLES: usize = REGISTERS / 2;

/// What a variable holds before it is given a value. As a number it is absurd, and as a real it is a NaN that no
/// operation makes.
pub(crate) const UNSET: i64 = 0xFFF5_A5C3_9E1B_D46F_u64 as i64;

/// A pointer is an object's generation, its slot, and an offset in elements, from the high bits down.
pub(crate) mod pointer {
    const OFFSET_BITS: u32 = 28;
    const SLOT_BITS: u32 = 20;
    /// Lets a pointer stand before its object, as at the end of a loop that goes backwards.
    const BIAS: i64 = 1 << (OFFSET_BITS - 1);
    pub const SLOTS: usize = 1 << SLOT_BITS;
    /// The step from one generation of a slot to the next, in a tag.
    pub const GENERATION: u64 = 1 << SLOT_BITS;
    pub const TAGS: u64 = 1 << (63 - OFFSET_BITS);

    /// A tag is a generation and a slot.
    pub fn to(tag: u64, offset: usize) -> i64 {
        (tag << OFFSET_BITS) as i64 + BIAS + offset as i64
    }

    #[inline]
    pub fn tag(pointer: i64) -> u64 {
        pointer as u64 >> OFFSET_BITS
    }

    #[inline]
    pub fn slot(tag: u64) -> usize {
        tag as usize % SLOTS
    }

    #[inline]
    pub fn offset(pointer: i64) -> i64 {
        (pointer & ((1 << OFFSET_BITS) - 1)) - BIAS
    }

    /// `None` if it strays so far that it would name another object.
    #[inline]
    pub fn advance(pointer: i64, by: i64) -> Option<i64> {
        pointer
            .checked_add(by)
            .filter(|&moved| tag(moved) == tag(pointer))
    }
}

/// `Add` and its neighbours work on `int`s. The jumps compare any signed values, and pointers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Op {
    Nothing,
    Move {
        to: Register,
        from: Register,
    },
    Constant {
        to: Register,
        halves: [u32; 2],
    },
    Unset {
        register: Register,
    },
    /// Faults if the register has no value.
    Require {
        register: Register,
    },
    RequireResult {
        register: Register,
    },

    Add {
        to: Register,
        left: Register,
        right: Register,
    },
    Subtract {
        to: Register,
        left: Register,
        right: Register,
    },
    Multiply {
        to: Register,
        left: Register,
        right: Register,
    },
    AddConstant {
        to: Register,
        left: Register,
        right: i32,
    },
    MultiplyConstant {
        to: Register,
        left: Register,
        right: i32,
    },
    /// The divisor is positive.
    DivideConstant {
        to: Register,
        left: Register,
        right: i32,
    },
    RemainderConstant {
        to: Register,
        left: Register,
        right: i32,
    },
    Operate {
        to: Register,
        left: Register,
        right: Register,
        operator: Binary,
        kind: Scalar,
    },
    Convert {
        to: Register,
        from: Register,
        source: Scalar,
        target: Scalar,
    },

    Jump {
        target: u32,
    },
    IfEqual {
        left: Register,
        right: Register,
        target: u32,
    },
    IfNotEqual {
        left: Register,
        right: Register,
        target: u32,
    },
    IfLess {
        left: Register,
        right: Register,
        target: u32,
    },
    IfLessOrEqual {
        left: Register,
        right: Register,
        target: u32,
    },
    IfEqualConstant {
        left: Register,
        right: i32,
        target: u32,
    },
    IfNotEqualConstant {
        left: Register,
        right: i32,
        target: u32,
    },
    IfLessConstant {
        left: Register,
        right: i32,
        target: u32,
    },
    IfLessOrEqualConstant {
        left: Register,
        right: i32,
        target: u32,
    },
    IfGreaterConstant {
        left: Register,
        right: i32,
        target: u32,
    },
    IfGreaterOrEqualConstant {
        left: Register,
        right: i32,
        target: u32,
    },

    LoadGlobal {
        to: Register,
        slot: u16,
    },
    LoadGlobalAt {
        to: Register,
        slot: u16,
        index: Register,
    },
    LoadGlobalCell {
        to: Register,
        slot: u16,
        row: Register,
        column: Register,
        columns: u16,
    },
    Load {
        to: Register,
        pointer: Register,
        offset: u32,
    },
    LoadAt {
        to: Register,
        pointer: Register,
        index: Register,
    },
    LoadCell {
        to: Register,
        pointer: Register,
        row: Register,
        column: Register,
        columns: u16,
    },
    StoreGlobal {
        from: Register,
        slot: u16,
    },
    StoreGlobalAt {
        from: Register,
        slot: u16,
        index: Register,
    },
    StoreGlobalCell {
        from: Register,
        slot: u16,
        row: Register,
        column: Register,
        columns: u16,
    },
    Store {
        from: Register,
        pointer: Register,
        offset: u32,
    },
    StoreAt {
        from: Register,
        pointer: Register,
        index: Register,
    },
    StoreCell {
        from: Register,
        pointer: Register,
        row: Register,
        column: Register,
        columns: u16,
    },

    CheckIndex {
        index: Register,
        length: u32,
    },
    CheckIndexAgainst {
        index: Register,
        length: Register,
    },
    /// One length of a .NET array, or with no `dimension` the number of its elements. Faults on a null handle.
    Length {
        to: Register,
        handle: Register,
        dimension: Option<u8>,
    },
    /// The items of a container, whose row has `spare` elements besides them.
    Size {
        to: Register,
        handle: Register,
        stride: u32,
        spare: u8,
    },
    /// The address of `pointer[index]`, which must exist.
    Address {
        to: Register,
        pointer: Register,
        index: Register,
        stride: u32,
    },
    /// `pointer + index`, wherever that is.
    Advance {
        to: Register,
        pointer: Register,
        index: Register,
        stride: u32,
    },

    /// The arguments start at `first`, where the result is left.
    Call {
        function: u32,
        first: Register,
    },
    Library {
        function: Builtin,
        first: Register,
        signature: u32,
    },
    Return {
        from: Register,
    },
    ReturnNothing,

    /// The rest are made by `fusion`. These add 1 to a counter, and jump if it is less than `end`.
    CountToConstant {
        counter: Register,
        end: i32,
        target: u32,
    },
    CountTo {
        counter: Register,
        end: Register,
        target: u32,
    },
    CountToElement {
        counter: Register,
        end: GlobalElement,
        target: u32,
    },
    MultiplyAdd {
        product: Register,
        left: Register,
        factor: i32,
        to: Register,
        right: Register,
    },
    /// A `Constant`, and the jumps after it whose ways are then known. They begin `steps` steps.
    SetAndJump {
        to: Register,
        value: i32,
        steps: u32,
        target: u32,
    },
    /// These begin with a `Constant`, which is the right operand, the value that is stored, or the count.
    OperateOnConstant(Known, Operation),
    StoreConstant(Known, GlobalElement),
    AdvanceByConstant(Known, Item, u32),
    MoveTwo {
        to: [Register; 2],
        from: [Register; 2],
    },
    LoadTwo(GlobalElement, GlobalElement),
    /// These load a pointer, and an item through it.
    LoadThroughGlobal(Global, Item),
    LoadThroughField(Field, Item),
    LoadThroughItem(Item, Item),
    /// These store the sum where they loaded from.
    AddToGlobal(Global, Sum),
    AddToField(Field, Sum),
    IfItem(Item, EqualityTest),
    IfCell(Cell, EqualityTest),
    IfGlobalCell(Cell, EqualityTest),
    LoadIfGlobalCell(GlobalElement, Cell, EqualityTest),
    TestGlobal(Global, ConstantTest),
    TestGlobalElement(GlobalElement, ConstantTest),
    TestGlobalCell(Cell, ConstantTest),
    TestField(Field, ConstantTest),
    TestItem(Item, ConstantTest),
    TestCell(Cell, ConstantTest),
    /// Begins with a `RequireResult`.
    TestResult(Register, ConstantTest),
    /// Ends a prelude of `sweep_finder`.
    Sweep {
        index: u32,
    },
}

/// What a jump compares a register with.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Comparand {
    Register(Register),
    Constant(i32),
}

impl Op {
    pub fn constant(to: Register, value: i64) -> Self {
        Self::Constant {
            to,
            halves: [value as u32, (value >> 32) as u32],
        }
    }

    /// The value of a `Constant`.
    #[inline]
    pub fn joined([low, high]: [u32; 2]) -> i64 {
        i64::from(high) << 32 | i64::from(low)
    }

    /// On what it jumps.
    #[inline]
    pub fn comparison(self) -> Option<(Binary, Register, Comparand)> {
        use Binary::*;
        use Comparand::{Constant, Register};
        Some(match self {
            Self::IfEqual { left, right, .. } => (Equal, left, Register(right)),
            Self::IfNotEqual { left, right, .. } => (NotEqual, left, Register(right)),
            Self::IfLess { left, right, .. } => (Less, left, Register(right)),
            Self::IfLessOrEqual { left, right, .. } => (LessOrEqual, left, Register(right)),
            Self::IfEqualConstant { left, right, .. } => (Equal, left, Constant(right)),
            Self::IfNotEqualConstant { left, right, .. } => (NotEqual, left, Constant(right)),
            Self::IfLessConstant { left, right, .. } => (Less, left, Constant(right)),
            Self::IfLessOrEqualConstant { left, right, .. } => (LessOrEqual, left, Constant(right)),
            Self::IfGreaterConstant { left, right, .. } => (Greater, left, Constant(right)),
            Self::IfGreaterOrEqualConstant { left, right, .. } => {
                (GreaterOrEqual, left, Constant(right))
            }
            _ => return None,
        })
    }

    /// The register that it writes, where any other would do as well.
    pub fn destination(&mut self) -> Option<&mut Register> {
        use Op::*;
        match self {
            Move { to, .. }
            | Constant { to, .. }
            | Add { to, .. }
            | Subtract { to, .. }
            | Multiply { to, .. }
            | AddConstant { to, .. }
            | MultiplyConstant { to, .. }
            | DivideConstant { to, .. }
            | RemainderConstant { to, .. }
            | Operate { to, .. }
            | Convert { to, .. }
            | LoadGlobal { to, .. }
            | LoadGlobalAt { to, .. }
            | LoadGlobalCell { to, .. }
            | Load { to, .. }
            | LoadAt { to, .. }
            | LoadCell { to, .. }
            | Length { to, .. }
            | Size { to, .. }
            | Address { to, .. }
            | Advance { to, .. } => Some(to),
            _ => None,
        }
    }

    pub fn target(&mut self) -> Option<&mut u32> {
        use Op::*;
        match self {
            Jump { target }
            | IfEqual { target, .. }
            | IfNotEqual { target, .. }
            | IfLess { target, .. }
            | IfLessOrEqual { target, .. }
            | IfEqualConstant { target, .. }
            | IfNotEqualConstant { target, .. }
            | IfLessConstant { target, .. }
            | IfLessOrEqualConstant { target, .. }
            | IfGreaterConstant { target, .. }
            | IfGreaterOrEqualConstant { target, .. } => Some(target),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Instruction {
    pub op: Op,
    /// 1 if a step begins here, else 0.
    pub steps: u32,
}

/// What the machine needs to know of an instruction only for an observer or a fault.
#[derive(Clone, Debug, Default)]
pub(crate) struct Site {
    pub span: Span,
    pub step: usize,
    /// The variable, array or function that it is about.
    pub name: Option<Arc<str>>,
    /// Which `[ ]` of that array, from 0. An operation on a cell has this and the next.
    pub dimension: usize,
    /// What it reads or writes is the library's, and not what its span stands for.
    pub is_inner: bool,
    /// It checks an index into a `string`.
    pub is_of_text: bool,
    /// What the step's whole condition has come to if the jump is not taken, and if it is.
    pub outcomes: [Option<bool>; 2],
}
