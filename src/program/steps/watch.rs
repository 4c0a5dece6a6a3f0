//! What the scout looks at before each instruction.

use std::ops::RangeInclusive;

use crate::c::vm::View;

/// A register, and the values in which it can do no harm.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Watch {
    pub register: usize,
    pub least: i64,
    /// From the least to the most, so that one comparison tells.
    span: u64,
}

impl Watch {
    pub const ALWAYS: Self = Self::new(0, i64::MIN..=i64::MAX);
    /// No call has this register.
    pub const NEVER: Self = Self::new(usize::MAX, 0..=0);

    pub const fn new(register: usize, values: RangeInclusive<i64>) -> Self {
        Self {
            register,
            least: *values.start(),
            span: values.end().abs_diff(*values.start()),
        }
    }

    pub fn most(self) -> i64 {
        self.least.wrapping_add_unsigned(self.span)
    }

    #[inline(always)]
    pub fn holds(self, view: View) -> bool {
        let value = view.bits_in(self.register);
        value.is_some_and(|value| value.wrapping_sub(self.least) as u64 <= self.span)
    }
}

/// A register with no value counts as a number far below zero.
#[inline(always)]
pub(super) fn held(register: usize, view: View) -> i64 {
    view.bits_in(register).unwrap_or(i64::MIN)
}

/// The side of `values` that the register is on, unless it is among them.
pub(super) fn outside(register: usize, values: &RangeInclusive<i64>, view: View) -> Option<Watch> {
    match held(register, view) {
        value if value < *values.start() => {
            Some(Watch::new(register, i64::MIN..=values.start() - 1))
        }
        value if value > *values.end() => Some(Watch::new(register, values.end() + 1..=i64::MAX)),
        _ => None,
    }
}
