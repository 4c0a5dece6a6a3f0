//! What the scout looks at before each instruction.

use std::ops::RangeInclusive;

use crate::c::vm::View;

/// What a register with no value counts as.
const NO_VALUE: i64 = i64::MIN;

/// A register, and the values in which it can do no harm.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub register: usize,
    pub least: i64,
    pub most: i64,
}

impl Watch {
    pub const ALWAYS: Self = Self::new(0, i64::MIN..=i64::MAX);
    pub const NEVER: Self = Self {
        least: 1,
        most: 0,
        ..Self::ALWAYS
    };

    pub const fn new(register: usize, values: RangeInclusive<i64>) -> Self {
        Self {
            register,
            least: *values.start(),
            most: *values.end(),
        }
    }

    #[inline(always)]
    pub fn holds(self, view: View) -> bool {
        (self.least..=self.most).contains(&held(self.register, view))
    }
}

#[inline(always)]
pub(super) fn held(register: usize, view: View) -> i64 {
    view.register(register).unwrap_or(NO_VALUE)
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
