//! Watches one step closely, and puts down all that its frame shows.

use std::sync::Arc;

use super::calls::result;
use super::contents::{LONGEST_WORD, contents, short, shown, small_object};
use super::tracker::Tracker;
use super::worked::Worked;
use crate::c::compiler::{FunctionId, StepId, Type, VariableId};
use crate::c::vm::{Element, Machine, Observer, View, Write};
use crate::search::sudoku::Board;
use crate::search::trace::program::Statement;

/// More than a window shows of either.
const MOST_CALLS: usize = 12;
const MOST_VARIABLES: usize = 40;
const MOST_STORES: usize = 4;
/// The values 1 to 25 in braces.
const LONGEST_CONTENTS: usize = 91;

pub(super) struct Describer<'a> {
    tracker: &'a mut Tracker,
    statement: Statement,
    step: Option<StepId>,
    worked: Worked,
    calls: Vec<String>,
    /// The variables on show, with the values that they began with.
    before: Vec<(VariableId, Option<String>)>,
    /// Its call has returned, so what happens now is the rest of the caller's statement.
    has_left: bool,
}

impl<'a> Describer<'a> {
    /// `machine` stands before the step.
    pub fn new(tracker: &'a mut Tracker, machine: &Machine) -> Self {
        let depth = machine.view().depth;
        let calls = ((depth + 1).saturating_sub(MOST_CALLS).max(1)..=depth)
            .map(|depth| tracker.calls.label(machine.view_of(depth)))
            .collect();
        Self {
            tracker,
            calls,
            statement: Statement::default(),
            step: None,
            worked: Worked::default(),
            before: Vec::new(),
            has_left: false,
        }
    }

    /// `board` is the one before the step.
    pub fn finish(mut self, machine: &Machine, board: &Board) -> Statement {
        let depth = self.statement.depth;
        if !self.has_left {
            self.note_variables(machine.view_of(depth));
        }
        let Self {
            mut statement,
            tracker,
            worked,
            calls,
            ..
        } = self;
        statement.calls = calls;
        statement
            .stored
            .retain(|(place, _)| !statement.changed.iter().any(|name| **name == **place));
        statement.worked = worked.finish(&machine.program().source, |name| {
            statement.changed.iter().any(|changed| **changed == *name)
        });
        statement.g = tracker.current();
        statement.equal_to = statement.g.and_then(|g| tracker.twin_of(g));
        statement.read.sort_unstable();
        statement.read.dedup();
        if let Some(after) = tracker
            .follower
            .as_ref()
            .map(|follower| follower.board())
            .filter(|_| !statement.wrote.is_empty())
        {
            // A call that is given the board by value writes all of a copy, which changes nothing.
            let is_rewritten =
                |cell| statement.enters.is_none() && statement.wrote.contains(&(cell, 0));
            let is_written = |&cell: &usize| after[cell] != board[cell] || is_rewritten(cell);
            statement.wrote = (0..board.size().cells())
                .filter(is_written)
                .map(|cell| (cell, after[cell]))
                .collect();
        }
        statement
    }

    fn note_variables(&mut self, view: View) {
        for (id, before) in std::mem::take(&mut self.before) {
            let (name, value) = (short_name(view, id), held(view, id));
            // `board = board`, of an array that was passed, would say nothing.
            if value.as_deref() == Some(&*name) {
                continue;
            }
            if value != before && value.is_some() {
                self.statement.changed.push(name.clone());
            }
            self.statement.vars.push((name, value));
        }
    }
}

/// What the step can name: its call's scalars and pointers, those among its function's globals, then small arrays.
fn variables(view: View) -> Vec<VariableId> {
    let program = view.program;
    let statement = program.steps[view.step()].span;
    let declared = program.declared_in(view.function(), statement);
    let mut ids: Vec<VariableId> = Vec::new();
    for id in view.locals().into_iter().chain(declared) {
        ids.retain(|&outer| program.variables[outer].name != program.variables[id].name);
        ids.push(id);
    }
    let is_hidden = |id: &VariableId| {
        ids.iter()
            .any(|&local| program.variables[local].name == program.variables[*id].name)
    };
    let globals: Vec<VariableId> = program.functions[view.function()]
        .globals
        .iter()
        .copied()
        .filter(|id| !is_hidden(id))
        .collect();
    // Controls and the like have no value to show.
    let has_value = |id: &VariableId| {
        let kind = program.variables[*id].kind.referent();
        !kind.is_managed() || *kind == Type::STRING
    };
    let (simple, others): (Vec<_>, Vec<_>) = ids
        .into_iter()
        .chain(globals)
        .filter(has_value)
        .partition(|&id| program.variables[id].kind.referent().is_simple());
    let is_small =
        |&id: &VariableId| !program.variables[id].is_const && small_object(view, id).is_some();
    simple
        .into_iter()
        .chain(others.into_iter().filter(is_small))
        .take(MOST_VARIABLES)
        .collect()
}

fn short_name(view: View, id: VariableId) -> Arc<str> {
    let name = &view.program.variables[id].name;
    if name.len() > LONGEST_WORD {
        short(name).into()
    } else {
        name.clone()
    }
}

fn held(view: View, id: VariableId) -> Option<String> {
    let cut = |text: String| match text.char_indices().nth(LONGEST_CONTENTS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    };
    shown(view, id, view.value(id)).or_else(|| contents(view, id).map(cut))
}

fn stored(view: View, write: Write) -> Option<(String, String)> {
    let name = view
        .name_of(write.element)
        .unwrap_or_else(|| view.program.text(view.span()).into());
    Some((
        short(&name),
        short(&view.show_element(write.element, write.new?)?),
    ))
}

impl Observer for Describer<'_> {
    const MEMORY: bool = true;
    const STEPS: bool = true;

    fn step(&mut self, view: View, step: StepId) {
        let begun = view.program.steps[step];
        self.statement = Statement {
            step: view.steps,
            line: begun.span.line,
            kind: begun.kind,
            depth: view.depth,
            ..Statement::default()
        };
        self.before = variables(view)
            .into_iter()
            .map(|id| (id, held(view, id)))
            .collect();
        (self.step, self.worked) = (Some(step), Worked::begin(view, begun.span));
    }

    fn branch(&mut self, _view: View, step: StepId, holds: bool) {
        if self.step == Some(step) {
            self.statement.holds = Some(holds);
        }
    }

    fn read(&mut self, view: View, element: Element, value: i64) {
        self.statement.read.extend(self.tracker.cell(view, element));
        if !self.has_left {
            self.worked.note(view, element, Some(value));
        }
    }

    fn write(&mut self, view: View, write: Write) {
        let cell = self
            .tracker
            .follow(view, write, Some(&mut self.statement.moves));
        self.statement.wrote.extend(cell.map(|cell| (cell, 0)));
        if !self.has_left && !write.in_bulk {
            self.worked.note(view, write.element, None);
            if cell.is_none() && self.statement.stored.len() < MOST_STORES {
                self.statement.stored.extend(stored(view, write));
            }
        }
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.tracker.call(view, function);
        self.statement.enters = Some(self.tracker.calls.label(view));
        self.statement.after = self.tracker.calls.after(view);
        if !self.has_left {
            self.worked.forget_unread();
        }
    }

    fn leave(&mut self, view: View, _function: FunctionId, value: Option<i64>) {
        if self.tracker.calls.leave(view, value) {
            self.statement.leaves.push(result(view, value));
        }
        if !std::mem::replace(&mut self.has_left, true) {
            self.note_variables(view);
            self.statement.returns = result(view, value);
        }
    }

    fn display(&mut self, _text: &str) {}

    fn output(&mut self, bytes: &[u8], is_error: bool) {
        self.tracker.output(bytes, is_error);
    }
}
