//! What a condition means for the steps of a program, and looking out for it while leaping.

use super::tracker::Tracker;
use crate::c::compiler::{FunctionId, StepId};
use crate::c::vm::{Element, Observer, View, Write};
use crate::solver::Pattern;
use crate::sudoku::Board;
use crate::trace::program::{SearchMove, Statement, StepKind};

/// A program's checks have no names, and nothing says that it skips or chooses.
pub(in crate::timeline) fn is_about_programs(wanted: &Pattern) -> bool {
    let is_known = wanted.event.is_none_or(|event| !matches!(event, "skip" | "choose" | "block"));
    is_known && wanted.check.is_none() && wanted.test.is_none() && wanted.why.is_none()
}

pub(in crate::timeline) fn statement_matches(wanted: &Pattern, statement: &Statement, board: &Board) -> bool {
    let holds = |name: &str, wanted: usize| {
        let value = statement.vars.iter().find(|(known, _)| **known == *name).and_then(|(_, value)| value.as_ref());
        value.is_some_and(|value| value.parse() == Ok(wanted))
    };
    matches_but_for_variables(wanted, statement, statement.g.map(|g| board[g]))
        && wanted.j.is_none_or(|j| holds("j", j))
        && wanted.k.is_none_or(|k| holds("k", k))
}

/// `value` is what the current cell holds after the step.
#[inline]
fn matches_but_for_variables(wanted: &Pattern, statement: &Statement, value: Option<u8>) -> bool {
    let is_at = |g: Option<usize>, value: Option<u8>| {
        wanted.g.is_none_or(|wanted| g == Some(wanted))
            && wanted.value.is_none_or(|wanted| value.map(usize::from) == Some(wanted))
    };
    let is_wanted = |made: &SearchMove| {
        wanted.event.is_none_or(|event| made.name() == event)
            && (!wanted.duplicate || made.equal_to().is_some())
            && is_at(made.g(), made.value())
    };
    let is_of_its_kind = match wanted.event {
        Some("try" | "place" | "backtrack" | "solved") | None if wanted.event.is_some() || wanted.duplicate => {
            statement.moves.iter().any(is_wanted)
        }
        _ if wanted.duplicate || !is_at(statement.g, value) => false,
        Some("compare") => !statement.read.is_empty(),
        Some("loop") => statement.kind == StepKind::LoopTest,
        Some("break") => statement.kind == StepKind::Break,
        other => other.is_none(),
    };
    is_of_its_kind
        && wanted.line.is_none_or(|line| statement.line == line)
        && wanted.cell.is_none_or(|cell| {
            statement.read.contains(&cell) || statement.wrote.iter().any(|&(written, _)| written == cell)
        })
        && (!wanted.taken || statement.kind == StepKind::Break || statement.holds == Some(true))
        && !wanted.contradictory
}

/// Pauses the machine after a step that may match. It notes only what is quick to note.
pub(super) struct Lookout<'a> {
    tracker: &'a mut Tracker,
    wanted: &'a Pattern,
    statement: Statement,
    step: Option<StepId>,
}

impl<'a> Lookout<'a> {
    pub fn new(tracker: &'a mut Tracker, wanted: &'a Pattern) -> Self {
        Self { tracker, wanted, statement: Statement::default(), step: None }
    }

    #[inline]
    pub fn has_match(&mut self) -> bool {
        self.statement.g = self.tracker.current();
        let value = self.statement.g.map(|g| self.tracker.value_at(g));
        self.step.is_some() && matches_but_for_variables(self.wanted, &self.statement, value)
    }
}

impl Observer for Lookout<'_> {
    const MEMORY: bool = true;
    const STEPS: bool = true;

    #[inline]
    fn step(&mut self, view: View, step: StepId) {
        let (statement, begun) = (&mut self.statement, view.program.steps[step]);
        (statement.line, statement.kind, statement.holds, self.step) = (begun.span.line, begun.kind, None, Some(step));
        statement.read.clear();
        statement.wrote.clear();
        statement.moves.clear();
    }

    fn branch(&mut self, _view: View, step: StepId, holds: bool) {
        if self.step == Some(step) {
            self.statement.holds = Some(holds);
        }
    }

    #[inline]
    fn read(&mut self, view: View, element: Element, _value: i64) {
        self.statement.read.extend(self.tracker.cell(view, element));
    }

    fn write(&mut self, view: View, write: Write) {
        let cell = self.tracker.follow(view, write, Some(&mut self.statement.moves));
        self.statement.wrote.extend(cell.map(|cell| (cell, 0)));
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.tracker.call(view, function);
    }

    fn output(&mut self, bytes: &[u8], is_error: bool) {
        self.tracker.output(bytes, is_error);
    }

    #[inline]
    fn wants_pause(&mut self) -> bool {
        self.has_match()
    }
}
