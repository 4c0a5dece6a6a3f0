//! Looking out for a condition while leaping. It misses no step that matches, and stops at few that do not.

use super::plan::{Guard, Looked, NEVER, Plan, StepPlan};
use super::store::{Live, place_of};
use super::tracker::Tracker;
use crate::c::compiler::{FunctionId, StepId};
use crate::c::vm::{Element, Machine, Observer, Stop, View, Write};
use crate::search::timeline::expression::Store;
use crate::search::timeline::statement_match::matches_but_for_variables;
use crate::search::trace::program::Statement;
use crate::search::trace::program::data::{Catalogue, Data, Kind, Place, Spot, Stretch, Value};

/// A step is judged as the next begins, and only if something has happened that could make it match.
pub(super) struct Lookout<'a> {
    tracker: &'a mut Tracker,
    plan: &'a Plan,
    /// Of the running step.
    step: StepId,
    depth: usize,
    /// By depth: the step in which each call waits, or last waited.
    calling: Vec<StepId>,
    /// It must be judged, or what it did must at least be forgotten.
    is_due: bool,
    /// It needs more than its own call to be judged, so the machine is to stop.
    must_pause: bool,
    /// A test that is known to be false until something that it reads is changed.
    failed: u32,
    /// The running step's, which is quicker to ask than its test.
    guard: Option<&'a Guard>,
    events: Events,
    /// Only what the terms about a board need.
    statement: Statement,
    found: Option<u64>,
}

/// What the running step has done.
#[derive(Default)]
struct Events {
    has_called: bool,
    /// The wanted function.
    has_entered: bool,
    has_left: bool,
    /// The wanted variable or element.
    has_written: bool,
    calls_left: usize,
    /// The step in which the call that it returned to had been waiting.
    returned_to: StepId,
    writes: Vec<Stretch>,
    /// What `changed=` stands for.
    watched: Vec<Stretch>,
    /// The test's variables as its call returned, and what the test then came to.
    last_values: Vec<(usize, Value)>,
    held_on_return: bool,
    has_written_since: bool,
}

/// A call that has returned, and the memory as it is now.
struct Returned<'a> {
    variables: &'a [(usize, Value)],
    now: Live<'a>,
}

impl<'a> Lookout<'a> {
    pub fn new(tracker: &'a mut Tracker, plan: &'a Plan) -> Self {
        Self {
            tracker,
            plan,
            step: 0,
            depth: 0,
            calling: Vec::new(),
            is_due: false,
            must_pause: false,
            failed: NEVER,
            guard: None,
            events: Events::default(),
            statement: Statement::default(),
            found: None,
        }
    }

    /// Runs at most `length` steps, and gives the first that may match. The machine may stand a step past it.
    pub fn run(mut self, machine: &mut Machine, length: u64) -> (Stop, Option<u64>) {
        let (end, effort) = (machine.steps() + length, machine.effort());
        self.calling = (0..machine.view().depth)
            .map(|depth| machine.view_of(depth).step())
            .collect();
        loop {
            let stop = machine.run(end - machine.steps(), &mut self);
            if (self.is_due || self.guard.is_some())
                && matches!(stop, Stop::Paused | Stop::OutOfFuel)
            {
                let depth = self.depth - self.events.calls_left;
                self.judge(machine.view_of(depth), Some(machine), machine.steps());
            }
            let has_had_its_time = machine.steps() == end || machine.effort() - effort > 2 * length;
            match stop {
                Stop::Paused if self.found.is_none() && !has_had_its_time => {
                    self.must_pause = false
                }
                Stop::Paused => return (Stop::OutOfFuel, self.found),
                stop => return (stop, self.found),
            }
        }
    }

    fn running(&self) -> &'a StepPlan {
        &self.plan.steps[self.step]
    }

    fn catalogue(&self) -> &'a Catalogue {
        &self.plan.catalogue
    }

    /// The next step begins in another call. A step that may match is then judged while the machine stands still.
    fn cross(&mut self) {
        let (running, events) = (self.running(), &self.events);
        let is_wanted = events.has_entered || events.has_left || events.has_written;
        let may_match =
            is_wanted || running.check != NEVER && (self.is_due || self.guard.is_some());
        self.must_pause |= running.is_candidate && (may_match || self.has_traces());
        (self.failed, self.guard, self.is_due) = (NEVER, None, true);
    }

    /// Whether it has read or written what the condition may be about.
    fn has_traces(&self) -> bool {
        let Statement { read, wrote, .. } = &self.statement;
        !(self.events.writes.is_empty() && read.is_empty() && wrote.is_empty())
    }

    /// `view` is of the call that the step ended in, or that it waits in.
    #[inline(never)]
    fn judge(&mut self, view: View, machine: Option<&Machine>, step: u64) {
        // If it has called or returned and the machine has not been stopped for it, it cannot match.
        let is_in_view =
            machine.is_some() || !self.events.has_called && self.events.calls_left == 0;
        if is_in_view && self.found.is_none() && self.may_match(view, machine) {
            (self.found, self.must_pause) = (Some(step), true);
        }
        let events = &mut self.events;
        (events.has_entered, events.has_left, events.has_written) = (false, false, false);
        (events.has_called, events.calls_left, self.is_due) = (false, 0, false);
        self.guard = None;
        events.writes.clear();
        events.watched.clear();
        self.statement.holds = None;
        self.statement.read.clear();
        self.statement.wrote.clear();
        self.statement.moves.clear();
    }

    fn may_match(&mut self, view: View, machine: Option<&Machine>) -> bool {
        let (terms, running) = (&self.plan.wanted.terms, self.running());
        let calls_fit = terms.allows_depth(self.depth)
            && (terms.enters.is_empty() || self.events.has_entered)
            && (terms.leaves.is_empty() || self.events.has_left);
        let has_written = self.events.has_written || running.assigns;
        let waits_for_a_write = terms.wrote.is_some() || !terms.changed.is_empty();
        running.is_candidate
            && calls_fit
            && (!waits_for_a_write || has_written || self.has_changed_an_element(view, machine))
            && running.test.is_none_or(|test| self.passes(test, view))
            && self.fits_the_pattern(view)
    }

    fn passes(&mut self, number: usize, view: View) -> bool {
        let (test, catalogue) = (&self.plan.tests[number], self.catalogue());
        let now = Live { view, catalogue };
        if self.events.calls_left > 0 {
            let variables = &self.events.last_values;
            let may_have_changed = self.events.has_written_since && test.reads_memory;
            return self.events.held_on_return
                || may_have_changed
                    && (has_lost_one(variables, now) || test.holds(&Returned { variables, now }));
        }
        let holds = test.holds(&now);
        // After a call, the same test is of other variables.
        if !holds && !self.events.has_called {
            self.failed = number as u32;
        }
        holds
    }

    fn fits_the_pattern(&mut self, view: View) -> bool {
        let (statement, begun) = (&mut self.statement, view.program.steps[self.step]);
        (statement.line, statement.kind, statement.g) = (
            view.program.source.own_line(begun.span),
            begun.kind,
            self.tracker.current(),
        );
        let value = statement.g.map(|g| self.tracker.value_at(g));
        matches_but_for_variables(&self.plan.wanted.pattern, statement, value)
    }

    fn has_changed_an_element(&mut self, view: View, machine: Option<&Machine>) -> bool {
        if self.events.writes.is_empty() {
            return false;
        }
        let step = match self.events.calls_left {
            0 => self.step,
            _ => self.events.returned_to,
        };
        let mut is_found = self.gather(view, step);
        for depth in Data::depths_held(self.depth)
            .rev()
            .filter(|&depth| depth < view.depth)
        {
            let Some(caller) = machine
                .filter(|_| !is_found)
                .map(|machine| machine.view_of(depth))
            else {
                break;
            };
            is_found = self.gather(caller, caller.step());
        }
        let Events {
            writes, watched, ..
        } = &self.events;
        writes
            .iter()
            .any(|write| watched.iter().any(|stretch| stretch.overlaps(*write)))
    }

    /// Notes what `changed=` stands for in the call of `view`. False if only a caller can have its name.
    fn gather(&mut self, view: View, step: StepId) -> bool {
        let catalogue = self.catalogue();
        match self
            .plan
            .steps
            .get(step)
            .map_or(&Looked::Nowhere, |step| &step.place)
        {
            Looked::Here(watched) => watched.gather(
                &Live { view, catalogue },
                catalogue,
                &mut self.events.watched,
            ),
            Looked::InACaller => return false,
            Looked::Nowhere => {}
        }
        true
    }
}

/// Whether one of them is an object that went with its call, so that the test can no longer be made.
fn has_lost_one(variables: &[(usize, Value)], now: Live) -> bool {
    let mut places = variables.iter().filter_map(|(_, value)| value.place());
    places.any(|place| now.length(place.object).is_none())
}

impl Store for Returned<'_> {
    fn held(&self, variable: usize) -> Value {
        let held = self.variables.iter().find(|(id, _)| *id == variable);
        held.map_or(Value::Unset, |(_, value)| *value)
    }

    fn get(&self, place: Place, kind: &Kind) -> Value {
        self.now.get(place, kind)
    }

    fn length(&self, object: u64) -> Option<usize> {
        self.now.length(object)
    }

    fn lengths(&self, object: u64) -> Vec<usize> {
        self.now.lengths(object)
    }
}

impl Observer for Lookout<'_> {
    const MEMORY: bool = true;
    const STEPS: bool = true;

    #[inline(always)]
    fn step(&mut self, view: View, step: StepId) {
        let is_inside = |(register, values): &Guard| {
            view.register(*register)
                .is_some_and(|value| values.contains(&value))
        };
        if self.is_due || self.guard.is_some_and(is_inside) {
            self.judge(view, None, view.steps - 1);
        }
        let plan = &self.plan.steps[step];
        (self.step, self.depth) = (step, view.depth);
        if plan.spoils {
            self.failed = NEVER;
        }
        self.guard = plan.guard.as_ref();
        self.is_due = plan.check != NEVER
            && plan.check != self.failed
            && self.guard.is_none()
            && self.plan.wanted.terms.allows_depth(view.depth);
    }

    #[inline]
    fn branch(&mut self, _view: View, step: StepId, holds: bool) {
        if self.plan.wanted.pattern.taken && self.step == step {
            (self.statement.holds, self.is_due) = (Some(holds), true);
        }
    }

    #[inline]
    fn read(&mut self, view: View, element: Element, _value: i64) {
        if self.plan.is_about_the_board
            && let Some(cell) = self.tracker.cell(view, element)
        {
            self.statement.read.push(cell);
            self.is_due = true;
        }
    }

    fn write(&mut self, view: View, write: Write) {
        let (plan, place) = (self.plan, place_of(view, write.element));
        let moves = plan.is_about_the_board.then_some(&mut self.statement.moves);
        let cell = self.tracker.follow(view, write, moves);
        if write.is_move {
            return;
        }
        if let Some(cell) = cell.filter(|_| plan.is_about_the_board) {
            self.statement.wrote.push((cell, 0));
            self.is_due = true;
        }
        if plan.reads_memory {
            (self.failed, self.events.has_written_since) = (NEVER, true);
            self.is_due |= self.running().check != NEVER;
        }
        if plan.wanted.terms.wrote == Some(Spot::Element(place)) {
            (self.events.has_written, self.is_due) = (true, true);
        }
        if !plan.wanted.terms.changed.is_empty() && self.running().is_candidate {
            Stretch::add(&mut self.events.writes, place);
            self.is_due = true;
            self.must_pause |= matches!(self.running().place, Looked::InACaller);
        }
        if self.events.has_called || self.events.calls_left > 0 {
            self.cross();
        }
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.tracker.call(view, function);
        self.calling.truncate(view.depth - 1);
        self.calling.push(if self.events.calls_left > 0 {
            self.events.returned_to
        } else {
            self.step
        });
        let events = &mut self.events;
        events.has_entered = self.plan.is_entered[function];
        events.has_written |= matches!(self.plan.wanted.terms.wrote, Some(Spot::Variable { depth, .. }) if depth == view.depth);
        events.has_called = true;
        self.cross();
    }

    fn leave(&mut self, view: View, function: FunctionId, value: Option<i64>) {
        self.tracker.leave(view, function, value);
        let (plan, catalogue) = (self.plan, self.catalogue());
        if self.events.calls_left == 0
            && let Some(test) = self.running().test.map(|test| &plan.tests[test])
        {
            let (events, live) = (&mut self.events, Live { view, catalogue });
            (events.held_on_return, events.has_written_since) = (test.holds(&live), false);
            events.last_values.clear();
            events
                .last_values
                .extend(test.variables.iter().map(|&id| (id, live.held(id))));
        }
        self.gather(view, view.step());
        let events = &mut self.events;
        events.calls_left += 1;
        events.returned_to = self.calling[view.depth - 1];
        events.has_left |= plan.is_left[function];
        events.has_written |= plan.assigns_on_return[function];
        self.cross();
    }

    fn display(&mut self, _text: &str) {}

    fn output(&mut self, bytes: &[u8], is_error: bool) {
        self.tracker.output(bytes, is_error);
    }

    #[inline]
    fn wants_pause(&mut self) -> bool {
        self.must_pause
    }
}
