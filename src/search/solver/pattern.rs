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
        let (j, k) = event.counters();
        let is = |counter: Option<i32>, wanted| {
            counter.is_some_and(|counter| usize::try_from(counter) == Ok(wanted))
        };
        (!self.duplicate || matches!(event, Event::Compare { equal: true, .. }))
            && (!self.taken || matches!(event, Event::Break { taken: true, .. }))
            && self.g.is_none_or(|g| event.g() == Some(g))
            && self.cell.is_none_or(|cell| event.cell() == Some(cell))
            && self
                .value
                .is_none_or(|wanted| event.g().is_some() && usize::from(value) == wanted)
            && self.j.is_none_or(|wanted| is(j, wanted))
            && self.k.is_none_or(|wanted| is(k, wanted))
            && self.line.is_none_or(|line| {
                step.origin
                    .as_ref()
                    .is_some_and(|origin| origin.line == line)
            })
            && self.check.is_none_or(|check| event.check() == Some(check))
            && self.test.is_none_or(
                |wanted| matches!(*event, Event::Break { test, .. } if test == Some(wanted)),
            )
            && self
                .why
                .is_none_or(|wanted| matches!(*event, Event::Skip { why, .. } if why == wanted))
            && self.event.is_none_or(|name| event.name() == name)
            && !self.contradictory
    }
}
