//! The steps that someone is waiting for, which a leap must not pass over.

use crate::search::sudoku::Unit;
use crate::search::trace::{BreakTest, Event, SkipReason, Step};

/// What a leap stops short of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Never,
    AtSolution,
    At(Pattern),
}

/// A step matches if it has everything that is set here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub g: Option<usize>,
    pub cell: Option<usize>,
    pub value: Option<usize>,
    pub j: Option<usize>,
    pub k: Option<usize>,
    pub line: Option<usize>,
    pub event: Option<&'static str>,
    pub check: Option<Unit>,
    pub test: Option<BreakTest>,
    pub why: Option<SkipReason>,
    pub duplicate: bool,
    pub taken: bool,
    /// Two different things were asked of one field.
    pub contradictory: bool,
}

impl Halt {
    /// `value` is what the current cell holds after the step.
    #[inline]
    pub fn is_for(&self, step: &Step, value: u8) -> bool {
        match self {
            Self::Never => false,
            Self::AtSolution => step.event == Event::Solved,
            Self::At(pattern) => pattern.matches(step, value),
        }
    }
}

impl Pattern {
    /// `value` is what the current cell holds after the step.
    #[inline(always)]
    pub fn matches(&self, step: &Step, value: u8) -> bool {
        let event = &step.event;
        self.has_outcome_of(event)
            && self.has_cells_of(event, value)
            && self.has_place_in_code_of(step)
            && self.has_kind_of(event)
            && !self.contradictory
    }

    #[inline(always)]
    fn has_outcome_of(&self, event: &Event) -> bool {
        let is_duplicate = matches!(event, Event::Compare { equal: true, .. });
        let is_taken = matches!(event, Event::Break { taken: true, .. });
        (is_duplicate || !self.duplicate) && (is_taken || !self.taken)
    }

    #[inline(always)]
    fn has_cells_of(&self, event: &Event, value: u8) -> bool {
        let value = event.g().and(Some(usize::from(value)));
        allows(self.g, event.g()) && allows(self.cell, event.cell()) && allows(self.value, value)
    }

    #[inline(always)]
    fn has_place_in_code_of(&self, step: &Step) -> bool {
        let (j, k) = step.event.counters();
        let index = |counter: Option<i32>| usize::try_from(counter?).ok();
        let line = step.origin.as_ref().map(|origin| origin.line);
        allows(self.j, index(j)) && allows(self.k, index(k)) && allows(self.line, line)
    }

    #[inline(always)]
    fn has_kind_of(&self, event: &Event) -> bool {
        let (test, why) = match *event {
            Event::Break { test, .. } => (test, None),
            Event::Skip { why, .. } => (None, Some(why)),
            _ => (None, None),
        };
        allows(self.check, event.check())
            && allows(self.test, test)
            && allows(self.why, why)
            && allows(self.event, Some(event.name()))
    }
}

/// Whether a field of a [`Pattern`] is not set, or is what the step has.
#[inline(always)]
pub(crate) fn allows<T: PartialEq>(wanted: Option<T>, found: Option<T>) -> bool {
    wanted.is_none() || wanted == found
}
