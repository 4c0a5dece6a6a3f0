//! Looking out for a condition while leaping.

use super::tracker::Tracker;
use crate::c::compiler::{FunctionId, StepId};
use crate::c::vm::{Element, Observer, View, Write};
use crate::search::solver::Pattern;
use crate::search::timeline::statement_match::matches_but_for_variables;
use crate::search::trace::program::Statement;

/// Pauses the machine after a step that may match. It notes only what is quick to note.
pub(super) struct Lookout<'a> {
    tracker: &'a mut Tracker,
    wanted: &'a Pattern,
    statement: Statement,
    step: Option<StepId>,
}

impl<'a> Lookout<'a> {
    pub fn new(tracker: &'a mut Tracker, wanted: &'a Pattern) -> Self {
        Self {
            tracker,
            wanted,
            statement: Statement::default(),
            step: None,
        }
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
        (statement.line, statement.kind, statement.holds, self.step) = (
            view.program.source.own_line(begun.span),
            begun.kind,
            None,
            Some(step),
        );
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
        let cell = self
            .tracker
            .follow(view, write, Some(&mut self.statement.moves));
        self.statement.wrote.extend(cell.map(|cell| (cell, 0)));
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.tracker.call(view, function);
    }

    fn leave(&mut self, view: View, function: FunctionId, value: Option<i64>) {
        self.tracker.leave(view, function, value);
    }

    fn display(&mut self, _text: &str) {}

    fn output(&mut self, bytes: &[u8], is_error: bool) {
        self.tracker.output(bytes, is_error);
    }

    #[inline]
    fn wants_pause(&mut self) -> bool {
        self.has_match()
    }
}
