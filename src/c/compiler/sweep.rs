//! A sweep: a counting loop that looks along an array, as `for (j = 0; j < n; j++) if (a[r][j] == v) …` does.
//!
//! A round is *quiet* if it finds nothing. It then changes only the counter, so the machine can pass over such rounds
//! without running their instructions. `sweep_finder` finds the sweeps of a program.

use super::instructions::{Instruction, Op, Register};

/// A program's code, for an observer that need not hear each step or comparison.
#[derive(Debug, Default)]
pub(crate) struct Fused {
    pub code: Vec<Instruction>,
    /// For one that hears no reads either.
    pub with_sweeps: Vec<Instruction>,
    pub sweeps: Vec<Sweep>,
}

impl Fused {
    /// Where to go on when the prelude's instruction `at` has failed.
    pub fn loop_of_prelude(&self, mut at: usize) -> usize {
        loop {
            if let Op::Sweep { index } = self.with_sweeps[at].op {
                return self.sweeps[index as usize].start;
            }
            at += 1;
        }
    }
}

#[derive(Debug)]
pub(crate) struct Sweep {
    pub counter: Register,
    pub end: End,
    /// With a later end, an index might overflow or leave a struct's field.
    pub latest_end: i64,
    /// What a quiet round asks, in order.
    pub tests: Vec<Test>,
    pub steps_in_a_round: i64,
    /// The loop's own test. Its instructions can take over there, in any round.
    pub start: usize,
}

/// The loop runs while its counter is less than `bound`, or with `is_included` up to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct End {
    pub bound: Fixed,
    pub is_included: bool,
    pub exit: Exit,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Test {
    pub subject: Subject,
    pub other: Fixed,
    pub exits_if_equal: bool,
    pub exit: Exit,
}

/// Where the instructions take over, and how many steps of the last round lie before that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exit {
    pub at: usize,
    pub steps: i64,
}

/// What a test looks at in each round.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Subject {
    Number(Index),
    Element(Array, Index),
    Cell {
        array: Array,
        row: Index,
        column: Index,
        columns: u16,
    },
    /// A cell of an array whose elements point at its rows.
    Nested {
        array: Array,
        row: Index,
        column: Index,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Array {
    Global(u16),
    Pointer(Register),
}

/// The same in every round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fixed {
    Constant(i64),
    Register(Register),
}

/// `base`, plus what `motion` makes of the counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Index {
    pub base: Fixed,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Times(u8),
    Quotient(u32),
    Remainder(u32),
}

impl Index {
    pub const COUNTER: Self = Self::moving(Motion::Times(1));

    pub const fn moving(motion: Motion) -> Self {
        let base = Fixed::Constant(0);
        Self { base, motion }
    }

    pub const fn still(base: Fixed) -> Self {
        let motion = Motion::Times(0);
        Self { base, motion }
    }
}
