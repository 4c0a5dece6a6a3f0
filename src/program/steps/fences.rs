//! Showing that a test is false for all the values that the program has lately had, so that it need not be worked out
//! again until one of them leaves its range. `a[y][x] == 99` is false while `a` holds 0 to 16, whatever the indices are.

use super::store::{Live, place_of};
use super::watch::{Watch, held};
use crate::c::vm::{Element, View};
use crate::search::timeline::expression::{Possible, Ranges, Store, Test};
use crate::search::trace::program::data::{Kind, Value};

/// In one leap. Values that keep leaving their ranges are cheaper to follow one by one.
const MOST_ATTEMPTS: usize = 200;
/// In one attempt.
const MOST_ELEMENTS: usize = 4096;

pub(super) struct Fences {
    /// For each test.
    proofs: Vec<Proof>,
    objects: Vec<Fence>,
    attempts: usize,
}

#[derive(Clone, Default)]
struct Proof {
    state: State,
    registers: Vec<Watch>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Untried,
    Holds,
    /// Ranges only grow, so it is not tried again.
    Failed,
}

/// The values that an object's elements have had.
struct Fence {
    object: u64,
    least: i64,
    most: i64,
    /// Pointers were read from it, so no write to it is harmless.
    has_pointers: bool,
}

/// One attempt at a proof, which widens the ranges to take in what there is now.
struct Attempt<'a> {
    live: Live<'a>,
    registers: &'a mut Vec<Watch>,
    objects: &'a mut Vec<Fence>,
    elements_read: usize,
}

impl Fences {
    pub fn new(tests: usize) -> Self {
        Self {
            proofs: vec![Proof::default(); tests],
            objects: Vec::new(),
            attempts: 0,
        }
    }

    /// The test with this number is false while these watches hold, and no write breaks out.
    #[inline]
    pub fn around(&mut self, number: usize, test: &Test, live: Live) -> Option<&[Watch]> {
        let proof = &mut self.proofs[number];
        let mut watches = proof.registers.iter();
        let is_inside = proof.state == State::Holds && watches.all(|watch| watch.holds(live.view));
        if !is_inside && proof.state != State::Failed {
            self.attempts += 1;
            let mut attempt = Attempt {
                live,
                registers: &mut proof.registers,
                objects: &mut self.objects,
                elements_read: 0,
            };
            let is_proved = self.attempts <= MOST_ATTEMPTS && !test.may_hold(&mut attempt);
            proof.state = if is_proved {
                State::Holds
            } else {
                State::Failed
            };
        }
        (proof.state == State::Holds).then_some(&proof.registers)
    }

    /// Notes a write, and gives whether a proof must be tried again.
    #[inline]
    pub fn is_broken_by(&mut self, object: u64, value: Option<i64>) -> bool {
        let fence = self.objects.iter_mut().find(|fence| fence.object == object);
        let Some((fence, value)) = fence.zip(value) else {
            return false;
        };
        if !fence.has_pointers && (fence.least..=fence.most).contains(&value) {
            return false;
        }
        fence.take_in(value);
        let mut was_relied_on = false;
        for proof in self
            .proofs
            .iter_mut()
            .filter(|proof| proof.state == State::Holds)
        {
            (proof.state, was_relied_on) = (State::Untried, true);
        }
        was_relied_on
    }
}

impl Fence {
    fn take_in(&mut self, value: i64) {
        (self.least, self.most) = (self.least.min(value), self.most.max(value));
    }
}

impl Attempt<'_> {
    /// The register's watch, which now holds. Only that of a number `keeps` the values that it had.
    fn watch(&mut self, register: usize, keeps: bool) -> Watch {
        let value = held(register, self.live.view);
        let mut values = value..=value;
        let known = self
            .registers
            .iter()
            .position(|known| known.register == register);
        if let Some(old) = known.map(|position| self.registers.swap_remove(position))
            && keeps
        {
            values = old.least.min(value)..=old.most().max(value);
        }
        let watch = Watch::new(register, values);
        self.registers.push(watch);
        watch
    }

    /// The values in an object, and its fence, which takes them in.
    fn fence(&mut self, object: u64) -> Option<(Vec<i64>, &mut Fence)> {
        let view = self.live.view;
        let elements = view.object(view.numbered(object))?;
        self.elements_read += elements.len();
        if self.elements_read > MOST_ELEMENTS {
            return None;
        }
        let known = self.objects.iter().position(|fence| fence.object == object);
        let position = known.unwrap_or(self.objects.len());
        if known.is_none() {
            // The library makes zeros without writing them.
            self.objects.push(Fence {
                object,
                least: 0,
                most: 0,
                has_pointers: false,
            });
        }
        let values: Vec<i64> = (0..elements.len())
            .filter_map(|index| elements.get(index))
            .collect();
        let fence = &mut self.objects[position];
        values.iter().for_each(|&value| fence.take_in(value));
        Some((values, fence))
    }
}

fn pointed_into(view: View, pointer: i64) -> Option<u64> {
    Some(place_of(view, Element::at(pointer)?).object)
}

impl Ranges for Attempt<'_> {
    fn of_variable(&mut self, id: usize) -> Possible {
        let (program, kind) = (
            self.live.view.program,
            &self.live.catalogue.variables[id].kind,
        );
        if let Some(register) = program.register_of(id).filter(|_| *kind == Kind::Integer) {
            let watch = self.watch(register, true);
            return Possible::Between(watch.least, watch.most());
        }
        if let Some(register) = program.register_behind(id) {
            self.watch(register, false);
        }
        match Value::place(self.live.held(id)) {
            Some(place) => Possible::Into(vec![place.object]),
            None => Possible::Anything,
        }
    }

    fn of_elements(&mut self, objects: &[u64], kind: &Kind) -> Possible {
        let view = self.live.view;
        let is_pointer = matches!(kind, Kind::Pointer(_) | Kind::Container(..));
        let (mut least, mut most, mut targets) = (0, 0, Vec::new());
        for &object in objects {
            let Some((values, fence)) = self.fence(object) else {
                return Possible::Anything;
            };
            (least, most) = (fence.least.min(least), fence.most.max(most));
            fence.has_pointers |= is_pointer;
            targets.extend(
                values
                    .into_iter()
                    .filter_map(|value| pointed_into(view, value)),
            );
        }
        match kind {
            _ if is_pointer => Possible::Into(targets),
            Kind::Integer => Possible::Between(least, most),
            // Up to here a byte is the same number with and without a sign.
            Kind::Character | Kind::Byte if least >= 0 && most <= i8::MAX.into() => {
                Possible::Between(least, most)
            }
            _ => Possible::Anything,
        }
    }
}
