//! Showing at nearly full speed that no step of a leap can meet a condition.
//!
//! The lookout hears every step, which costs several times a plain run. The scout hears only writes, calls and the
//! few registers that a test depends on. It is sure of a leap if some one term cannot hold anywhere in it.

use std::cell::RefCell;

use super::fences::Fences;
use super::plan::{Looked, Plan};
use super::sensor::{Footprint, Sensor};
use super::store::{Live, place_of};
use super::tracker::Tracker;
use super::watch::{Watch, held, outside};
use crate::c::compiler::FunctionId;
use crate::c::vm::{Machine, Observer, Stop, View, Write};
use crate::search::trace::program::data::Stretch;

pub(super) struct Scout<'a> {
    tracker: &'a mut Tracker,
    plan: &'a Plan,
    may_hold: Terms,
    /// All the terms may have held.
    has_doubt: bool,
    /// The tests stay false while these hold. Most need only the first.
    first: Watch,
    others: Vec<Watch>,
    fences: Fences,
    /// What the tests have read, and the same for the call that has just returned, with that step.
    read: RefCell<Footprint>,
    read_on_return: (u64, Footprint),
    /// What `changed=` stands for, and what was read to find that.
    watched: Vec<Stretch>,
    way_there: RefCell<Footprint>,
}

/// For each kind of term: whether it may have held so far. One that the condition lacks always has.
#[derive(Clone, Copy)]
struct Terms {
    /// The lines and the depth.
    place: bool,
    test: bool,
    write: bool,
    entry: bool,
    exit: bool,
}

impl<'a> Scout<'a> {
    /// Runs at most `length` steps. `None` if one of them may match; the machine then stands anywhere among them.
    pub fn run(
        tracker: &'a mut Tracker,
        plan: &'a Plan,
        machine: &mut Machine,
        length: u64,
    ) -> Option<Stop> {
        let terms = &plan.wanted.terms;
        let mut scout = Self {
            tracker,
            plan,
            may_hold: Terms {
                place: false,
                test: !plan.has_test,
                write: terms.changed.is_empty(),
                entry: terms.enters.is_empty(),
                exit: terms.leaves.is_empty(),
            },
            has_doubt: false,
            first: Watch::NEVER,
            others: Vec::new(),
            fences: Fences::new(plan.tests.len()),
            read: RefCell::default(),
            read_on_return: Default::default(),
            watched: Vec::new(),
            way_there: RefCell::default(),
        };
        scout.may_hold.write |= !scout.find_watched(machine.view());
        scout.arrive(machine.view().function(), machine.view().depth);
        if scout.has_doubt {
            return None;
        }
        let stop = machine.run(length, &mut scout);
        if stop == Stop::OutOfFuel {
            scout.operate(machine.view());
        }
        (!scout.has_doubt).then_some(stop)
    }

    /// False unless the place of `changed=` is the same in every call.
    fn find_watched(&mut self, view: View) -> bool {
        let Looked::Here(watched) = &self.plan.sole_place else {
            return false;
        };
        let catalogue = &*self.plan.catalogue;
        let sensor = Sensor {
            live: Live { view, catalogue },
            footprint: &self.way_there,
        };
        watched.gather(&sensor, catalogue, &mut self.watched);
        !self.way_there.get_mut().is_local
    }

    /// The machine goes on in this function.
    fn arrive(&mut self, function: FunctionId, depth: usize) {
        let has_candidates = self.plan.functions[function].has_candidates;
        self.may_hold.place |= has_candidates && self.plan.wanted.terms.allows_depth(depth);
        self.first = Watch::NEVER;
        self.take_stock();
    }

    fn take_stock(&mut self) {
        let Terms {
            place,
            test,
            write,
            entry,
            exit,
        } = self.may_hold;
        self.has_doubt = place && test && write && entry && exit;
    }

    /// Works the running function's tests out again, and notes what could make them true.
    #[inline(never)]
    fn test(&mut self, view: View) {
        self.others.clear();
        self.read.get_mut().clear();
        let plan = self.plan;
        let tests = match self.may_hold.test || !plan.wanted.terms.allows_depth(view.depth) {
            true => &[][..],
            false => &plan.functions[view.function()].tests[..],
        };
        for scouted in tests {
            let mut guards = scouted.guards.iter();
            if let Some(watch) =
                guards.find_map(|(register, values)| outside(*register, values, view))
            {
                self.others.push(watch);
                continue;
            }
            let (test, catalogue) = (&plan.tests[scouted.test], &*plan.catalogue);
            let live = Live { view, catalogue };
            if let Some(watches) = self.fences.around(scouted.test, test, live) {
                self.others.extend(watches);
                continue;
            }
            let footprint = &self.read;
            self.may_hold.test |= test.holds(&Sensor { live, footprint });
            for &register in &scouted.registers {
                let value = held(register, view);
                self.others.push(Watch::new(register, value..=value));
            }
        }
        // Scopes of one function mostly watch the same.
        self.others.dedup();
        self.first = self.others.pop().unwrap_or(Watch::ALWAYS);
        self.take_stock();
    }
}

impl Observer for Scout<'_> {
    const MEMORY: bool = true;
    const READS: bool = false;
    const OPERATIONS: bool = true;

    #[inline(always)]
    fn operate(&mut self, view: View) {
        if !self.first.holds(view) || !self.others.iter().all(|watch| watch.holds(view)) {
            self.test(view);
        }
    }

    #[inline(always)]
    fn quiet_rounds(&self, view: View, counter: usize) -> i64 {
        // The last round only tests the counter, and leaves it as it is.
        let rounds_in = |watch: &Watch| match watch.register == counter {
            true => watch
                .most()
                .saturating_sub(held(counter, view))
                .saturating_add(1),
            false => i64::MAX,
        };
        let others = self.others.iter().map(rounds_in);
        others.fold(rounds_in(&self.first), i64::min)
    }

    fn write(&mut self, view: View, write: Write) {
        self.tracker.write(view, write);
        if write.is_move {
            return;
        }
        let place = place_of(view, write.element);
        let breaks_out = self.fences.is_broken_by(place.object, write.new);
        if breaks_out || self.read.get_mut().has(place) {
            self.first = Watch::NEVER;
        }
        // A step that returns goes on in its caller, and is judged by the variables of the call that it left.
        if self.read_on_return.0 == view.steps && (breaks_out || self.read_on_return.1.has(place)) {
            self.may_hold.test = true;
            self.take_stock();
        }
        if !self.may_hold.write
            && (self.watched.iter().any(|stretch| stretch.contains(place))
                || self.way_there.get_mut().has_read(place))
        {
            self.may_hold.write = true;
            self.take_stock();
        }
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.tracker.call(view, function);
        self.may_hold.entry |= self.plan.is_entered[function];
        self.arrive(function, view.depth);
    }

    fn leave(&mut self, view: View, function: FunctionId, value: Option<i64>) {
        self.tracker.leave(view, function, value);
        self.may_hold.exit |= self.plan.is_left[function];
        if self.read_on_return.0 != view.steps {
            self.read_on_return.0 = view.steps;
            std::mem::swap(&mut self.read_on_return.1, self.read.get_mut());
        }
        let depth = view.depth.saturating_sub(1);
        self.arrive(self.tracker.function_at(depth), depth);
    }

    fn library(&mut self) {
        self.first = Watch::NEVER;
    }

    fn display(&mut self, _text: &str) {}

    fn output(&mut self, bytes: &[u8], is_error: bool) {
        self.tracker.output(bytes, is_error);
    }

    #[inline]
    fn wants_pause(&mut self) -> bool {
        self.has_doubt
    }
}
