//! Watches one step closely, and puts down all that its frame shows.

use super::calls::result;
use super::capture::Capture;
use super::contents::short;
use super::store::place_of;
use super::summary::sum_up;
use super::tracker::Tracker;
use super::worked::Worked;
use crate::c::compiler::{FunctionId, StepId, VariableId};
use crate::c::vm::{Element, Machine, ObjectId, Observer, Stop, View, Write};
use crate::search::sudoku::Board;
use crate::search::trace::program::Statement;
use crate::search::trace::program::data::{Call, Changes, Data, Stretch};

/// More than a window shows.
const MOST_CALLS: usize = 12;

pub(super) struct Describer<'a> {
    tracker: &'a mut Tracker,
    capture: Capture<'a>,
    statement: Statement,
    step: Option<StepId>,
    worked: Worked,
    /// Its writes, but for those that copy the arguments of the call that it enters.
    stores: Vec<Stretch>,
    /// What the running instruction assigns, unless it faults.
    assigning: Option<(usize, VariableId)>,
}

impl<'a> Describer<'a> {
    /// `machine` stands before the step.
    pub fn new(tracker: &'a mut Tracker, mut capture: Capture<'a>, machine: &Machine) -> Self {
        let running = machine.view().depth;
        let held = Data::depths_held(running);
        // The calls further out have been waiting since the data was last brought up to date.
        let has_run =
            |&depth: &usize| depth == running || tracker.began(depth + 1) >= capture.since;
        let is_missing = |depth: &usize| !capture.data.calls.contains_key(depth);
        let mut depths = vec![0];
        depths.extend(held.clone().rev().take_while(has_run));
        depths.extend(held.take_while(is_missing));
        for depth in depths {
            let (view, began) = (machine.view_of(depth), tracker.began(depth));
            let label = match capture.known_call(depth, began) {
                Some(known) => known.label.clone(),
                None if depth == 0 => "".into(),
                None => tracker.calls.label(view).into(),
            };
            let call = Call {
                depth,
                function: view.function(),
                label,
                began,
                line: (0 < depth && depth < running).then(|| view.span().line),
                variables: Vec::new(),
            };
            capture.open(view, call);
        }
        Self {
            tracker,
            capture,
            statement: Statement::default(),
            step: None,
            worked: Worked::default(),
            stores: Vec::new(),
            assigning: None,
        }
    }

    /// `board` is the one before the step.
    pub fn finish(mut self, machine: &Machine, stop: &Stop, board: &Board) -> (Statement, Changes) {
        if !matches!(stop, Stop::Fault(_)) {
            self.statement.assigns.extend(self.assigning);
        }
        self.statement.assigns.dedup();
        Stretch::join(&mut self.statement.reads);
        Stretch::join(&mut self.statement.writes);
        self.capture_data(machine);
        self.note_board(board);
        let Self {
            mut statement,
            capture,
            worked,
            stores,
            ..
        } = self;
        let innermost = capture.data.calls.range(1..).rev().take(MOST_CALLS);
        statement.calls = innermost.map(|(_, call)| call.label.to_string()).collect();
        statement.calls.reverse();
        sum_up(&mut statement, &stores, capture.data);
        statement.worked = worked.finish(&machine.program().source, |name| {
            statement.changed.iter().any(|changed| **changed == *name)
        });
        (statement, capture.into_changes())
    }

    fn capture_data(&mut self, machine: &Machine) {
        let (statement, capture) = (&self.statement, &mut self.capture);
        capture.read_variables(machine.view_of(statement.depth - statement.left.len()));
        let touched = statement.writes.iter().chain(&statement.reads);
        let touched = touched.map(|stretch| stretch.start.object).collect();
        capture.finish(
            machine.view(),
            statement.depth,
            touched,
            &self.tracker.stamps,
        );
        if let Some(follower) = &self.tracker.follower {
            let cells = follower.elements(machine.view(), |id| {
                innermost_object(machine.view(), capture.data, id)
            });
            capture.set_board(machine.view(), cells.unwrap_or_default());
        }
    }

    fn note_board(&mut self, before: &Board) {
        let (statement, tracker) = (&mut self.statement, &self.tracker);
        statement.g = tracker.current();
        statement.equal_to = statement.g.and_then(|g| tracker.twin_of(g));
        statement.read.sort_unstable();
        statement.read.dedup();
        let Some(follower) = tracker
            .follower
            .as_ref()
            .filter(|_| !statement.wrote.is_empty())
        else {
            return;
        };
        let after = follower.board();
        // A call that is given the board by value writes all of a copy, which changes nothing.
        let is_rewritten =
            |cell| statement.enters.is_none() && statement.wrote.contains(&(cell, 0));
        let is_written = |&cell: &usize| after[cell] != before[cell] || is_rewritten(cell);
        statement.wrote = (0..before.size().cells())
            .filter(is_written)
            .map(|cell| (cell, after[cell]))
            .collect();
    }

    /// Its call has returned, so what happens now is the rest of the caller's statement.
    fn has_left(&self) -> bool {
        !self.statement.left.is_empty()
    }
}

/// Of a global, or of a variable of which each call may have its own.
fn innermost_object(view: View, data: &Data, id: VariableId) -> Option<ObjectId> {
    let mut depths = [0].into_iter().chain(data.calls.keys().rev().copied());
    let held = depths.find_map(|depth| data.held(depth, id))?;
    Some(view.numbered(held.place()?.object))
}

impl Observer for Describer<'_> {
    const MEMORY: bool = true;
    const STEPS: bool = true;
    const OPERATIONS: bool = true;

    fn step(&mut self, view: View, step: StepId) {
        let begun = view.program.steps[step];
        self.statement = Statement {
            step: view.steps,
            line: begun.span.line,
            kind: begun.kind,
            depth: view.depth,
            ..Statement::default()
        };
        (self.step, self.worked) = (Some(step), Worked::begin(view, begun.span));
    }

    fn operate(&mut self, view: View) {
        self.statement.assigns.extend(self.assigning);
        self.assigning = view.assigned().map(|id| (view.depth, id));
    }

    fn branch(&mut self, _view: View, step: StepId, holds: bool) {
        if self.step == Some(step) {
            self.statement.holds = Some(holds);
        }
    }

    fn read(&mut self, view: View, element: Element, value: i64) {
        self.statement.read.extend(self.tracker.cell(view, element));
        Stretch::add(&mut self.statement.reads, place_of(view, element));
        if !self.has_left() {
            self.worked.note(view, element, Some(value));
        }
    }

    fn write(&mut self, view: View, write: Write) {
        let cell = self
            .tracker
            .follow(view, write, Some(&mut self.statement.moves));
        if write.is_move {
            return;
        }
        self.statement.wrote.extend(cell.map(|cell| (cell, 0)));
        // A declaration with no initial value gives none.
        if write.new.is_none() {
            return;
        }
        Stretch::add(&mut self.statement.writes, place_of(view, write.element));
        if self.statement.enters.is_none() {
            Stretch::add(&mut self.stores, place_of(view, write.element));
        }
        if !self.has_left() && !write.in_bulk {
            self.worked.note(view, write.element, None);
        }
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.tracker.call(view, function);
        self.statement.enters = Some(self.tracker.calls.label(view));
        self.statement.after = self.tracker.calls.after(view);
        if !self.has_left() {
            self.worked.forget_unread();
        }
    }

    fn leave(&mut self, view: View, function: FunctionId, value: Option<i64>) {
        let function = &view.program.functions[function];
        if self.tracker.calls.leave(view, value) {
            self.statement.leaves.push(result(view, value));
        }
        if !self.has_left() {
            self.statement.returns = result(view, value);
        }
        self.statement.left.push(short(&function.name).into());
        self.capture.leave(view, &self.tracker.stamps);
    }

    fn display(&mut self, _text: &str) {}

    fn output(&mut self, bytes: &[u8], is_error: bool) {
        self.tracker.output(bytes, is_error);
    }
}
