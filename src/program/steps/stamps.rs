//! When each element was last written. "Who wrote this?" then needs no search, however long the run.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use crate::c::compiler::VariableId;
use crate::c::vm::{Element, Object, ObjectId, View};
use crate::search::trace::program::data::{History, MOST_OBJECTS, Place};

/// The elements after these share a stamp with their neighbours, so that a checkpoint stays small.
pub(super) const STAMPED_SINGLY: usize = 1024;
const SHARING_A_STAMP: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Stamps {
    /// By slot.
    objects: Vec<Stamped>,
    changing: Arc<Changing>,
}

#[derive(Clone, Default)]
struct Stamped {
    object: Option<ObjectId>,
    /// It outlasts the id, which changes as a vector grows.
    number: u64,
    history: History,
    steps: Vec<u64>,
}

/// What the search has been seen to write to.
#[derive(Clone, Default)]
struct Changing {
    variables: BTreeSet<VariableId>,
    allocations: BTreeSet<u64>,
}

#[inline]
fn stamp_of(index: usize) -> usize {
    match index.checked_sub(STAMPED_SINGLY) {
        None => index,
        Some(beyond) => STAMPED_SINGLY + beyond / SHARING_A_STAMP,
    }
}

fn elements_of(stamp: usize) -> Range<usize> {
    match stamp.checked_sub(STAMPED_SINGLY) {
        None => stamp..stamp + 1,
        Some(beyond) => {
            let first = STAMPED_SINGLY + beyond * SHARING_A_STAMP;
            first..first + SHARING_A_STAMP
        }
    }
}

impl Stamps {
    /// For the same run from its start. An array then counts as changing before the search first writes to it.
    pub fn with_foresight(&self) -> Self {
        Self {
            objects: Vec::new(),
            changing: self.changing.clone(),
        }
    }

    #[inline]
    pub fn note(&mut self, view: View, element: Element, is_search: bool) {
        let (slot, stamp) = (element.object.slot(), stamp_of(element.index));
        let is_ready = self.objects.get(slot).is_some_and(|known| {
            known.object == Some(element.object)
                && stamp < known.steps.len()
                && known.history.changes >= is_search
        });
        if !is_ready {
            self.make_ready(view, element, is_search);
        }
        let known = &mut self.objects[slot];
        known.steps[stamp] = view.steps;
        (known.history.step, known.history.index) = (view.steps, element.index);
    }

    #[inline(never)]
    fn make_ready(&mut self, view: View, Element { object, index }: Element, is_search: bool) {
        let slots = self.objects.len().max(object.slot() + 1);
        self.objects.resize_with(slots, Stamped::default);
        let known = &mut self.objects[object.slot()];
        let number = view.number_of(object);
        known.object = Some(object);
        if std::mem::replace(&mut known.number, number) != number {
            known.history = History::default();
            known.steps.clear();
        }
        known
            .steps
            .resize(known.steps.len().max(stamp_of(index) + 1), 0);
        if !is_search || std::mem::replace(&mut known.history.changes, true) {
            return;
        }
        match view.object(object).and_then(|object| object.variable) {
            Some(id) if self.changing.variables.contains(&id) => {}
            Some(id) => _ = Arc::make_mut(&mut self.changing).variables.insert(id),
            None if self.changing.allocations.len() >= MOST_OBJECTS => {}
            None => _ = Arc::make_mut(&mut self.changing).allocations.insert(number),
        }
    }

    fn of(&self, slot: usize, number: u64) -> Option<&Stamped> {
        self.objects
            .get(slot)
            .filter(|known| known.number == number)
    }

    pub fn history(&self, object: &Object, number: u64) -> History {
        let known = self.of(object.id.slot(), number);
        let mut history = known.map_or(History::default(), |known| known.history);
        history.changes |= match object.variable {
            Some(id) => self.changing.variables.contains(&id),
            None => self.changing.allocations.contains(&number),
        };
        history
    }

    /// No later step has written to it. `None` if its slot has gone to another object.
    pub fn last_write(&self, slot: usize, place: Place) -> Option<u64> {
        let steps = &self.of(slot, place.object)?.steps;
        Some(steps.get(stamp_of(place.index)).copied().unwrap_or(0))
    }

    /// The elements that may have been written in step `first` or later.
    pub fn written_since(
        &self,
        slot: usize,
        number: u64,
        first: u64,
    ) -> impl Iterator<Item = usize> {
        let known = self
            .of(slot, number)
            .filter(|known| known.history.step >= first);
        let steps = known
            .map_or(&[][..], |known| &known.steps)
            .iter()
            .enumerate();
        let recent = steps.filter(move |(_, step)| **step >= first);
        recent.flat_map(|(stamp, _)| elements_of(stamp))
    }
}
