//! Brings a state's data up to the machine, and notes what that changes.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use foldhash::HashSet;

use super::declared::{Declarations, kind_of};
use super::stamps::{STAMPED_SINGLY, Stamps};
use super::store::{Live, place_of, value_of};
use crate::c::vm::{self, Element, View};
use crate::search::timeline::expression::Store;
use crate::search::trace::program::data::{
    Call, Changes, Data, Form, Kind, MOST_OBJECTS, Object, ObjectChange, Place, Value,
};

/// Of the pointers in one object, only the first few and so many of the last are followed.
const MOST_LINKS: usize = 4 * MOST_OBJECTS;
/// Those after these wait until all else has been reached, so that a list of all solutions leaves room for the board.
const FIRST_LINKS: usize = 128;

pub(super) struct Capture<'a> {
    pub data: &'a mut Data,
    declared: &'a Declarations,
    /// The step that the data was of.
    pub since: u64,
    changes: Changes,
    /// The calls that the step may change, as they are to be.
    calls: BTreeMap<usize, Call>,
    /// What the calls that have returned could reach. The step shows it, though the machine may have it no more.
    left_behind: HashSet<u64>,
}

impl<'a> Capture<'a> {
    pub fn new(data: &'a mut Data, declared: &'a Declarations, since: u64) -> Self {
        Self {
            data,
            declared,
            since,
            changes: Changes::default(),
            calls: BTreeMap::new(),
            left_behind: HashSet::default(),
        }
    }

    /// The call at `depth`, if the data has it and it is the one that began in that step.
    pub fn known_call(&self, depth: usize, began: u64) -> Option<&Call> {
        let call = self.data.calls.get(&depth)?;
        (call.began == began).then_some(call)
    }

    /// Before the step. `view` is that of the call, which is running if it has no `line`.
    pub fn open(&mut self, view: View, call: Call) {
        let in_scope = match view.depth {
            0 => &self.declared.globals,
            _ => &self.declared.steps[view.step()].locals,
        };
        let variables = in_scope.iter().map(|&id| (id, Value::Unset)).collect();
        self.calls.insert(view.depth, Call { variables, ..call });
        self.read_variables(view);
    }

    /// Its scope stays the one that it had before the step.
    pub fn read_variables(&mut self, view: View) {
        let known = self.data.calls.get(&view.depth);
        if let Some(known) = known.filter(|_| !self.calls.contains_key(&view.depth)) {
            self.calls.insert(view.depth, Call::clone(known));
        }
        let Some(call) = self.calls.get_mut(&view.depth) else {
            return;
        };
        let catalogue = &self.declared.catalogue;
        for (id, value) in &mut call.variables {
            *value = Live { view, catalogue }.held(*id);
        }
    }

    /// As the call of `view` returns.
    pub fn leave(&mut self, view: View, stamps: &Stamps) {
        self.read_variables(view);
        let roots = self
            .calls
            .get(&view.depth)
            .into_iter()
            .flat_map(targets)
            .collect();
        let reached = self.reach(roots, view, stamps);
        self.left_behind.extend(reached);
    }

    /// After the step, which had `depth` calls open. `touched` is what it read and wrote.
    pub fn finish(&mut self, view: View, depth: usize, touched: Vec<u64>, stamps: &Stamps) {
        self.data.keep_calls_of(depth);
        for (depth, call) in std::mem::take(&mut self.calls) {
            if self
                .data
                .calls
                .get(&depth)
                .is_none_or(|known| **known != call)
            {
                let call = Arc::new(call);
                self.data.calls.insert(depth, call.clone());
                self.changes.calls.push(call);
            }
        }
        let calls = self.data.calls.values();
        let (globals, others) = (calls.clone().take(1), calls.skip(1).rev());
        let mut roots = touched;
        roots.extend(globals.chain(others).flat_map(|call| targets(call)));
        let reached = self.reach(roots, view, stamps);
        let ids = self.data.objects.keys().copied();
        self.changes.gone = ids.filter(|id| !reached.contains(id)).collect();
        for id in &self.changes.gone {
            self.data.objects.remove(id);
        }
    }

    pub fn set_board(&mut self, view: View, cells: Vec<Element>) {
        let board: Vec<Place> = cells.into_iter().map(|cell| place_of(view, cell)).collect();
        if *self.data.board != board {
            self.data.board = board.into();
            self.changes.board = Some(self.data.board.clone());
        }
    }

    pub fn into_changes(self) -> Changes {
        self.changes
    }

    /// Brings up to date all that each root leads to, as far as there is room.
    fn reach(&mut self, roots: Vec<u64>, view: View, stamps: &Stamps) -> HashSet<u64> {
        let mut reached = HashSet::default();
        let (mut waiting, mut later) = (VecDeque::from(roots), Vec::new());
        while reached.len() < MOST_OBJECTS
            && let Some(id) = waiting.pop_front().or_else(|| later.pop())
        {
            if reached.contains(&id) {
                continue;
            }
            match view.object(view.numbered(id)) {
                Some(object) => self.refresh(&object, view, stamps),
                None if self.left_behind.contains(&id) => {}
                None => continue,
            }
            reached.insert(id);
            let object = &self.data.objects[&id];
            if self.data.catalogue.has_links(&object.form.kind) {
                let length = object.form.length;
                let target = |index| Some(object.get(index).place()?.object);
                waiting.extend((0..length.min(FIRST_LINKS)).filter_map(target));
                later.extend(
                    (FIRST_LINKS.max(length.saturating_sub(MOST_LINKS))..length).filter_map(target),
                );
            }
        }
        reached
    }

    fn refresh(&mut self, object: &vm::Object, view: View, stamps: &Stamps) {
        let catalogue = &self.declared.catalogue;
        let (id, form) = (view.number_of(object.id), self.form(object, view));
        let mut change = ObjectChange {
            id,
            ..ObjectChange::default()
        };
        // A large array that is declared again starts afresh, with no write.
        let is_kept = |known: &&Object| {
            let is_afresh = known.form.length == form.length && known.held() > object.made();
            (known.form.variable, known.form.fill) == (form.variable, form.fill) && !is_afresh
        };
        let known = self.data.object(id).filter(is_kept);
        match known {
            None => change.new = Some(form.clone()),
            Some(known) if known.form != form => change.resized = Some(form.clone()),
            Some(_) => {}
        }
        let kept = known.map_or(0, |known| known.form.length.min(form.length));
        let mut compare = |index: usize| {
            let value = match object.get(index) {
                held if held == object.fill() => form.fill,
                held => value_of(view, held, catalogue.element(&form.kind, index)),
            };
            let before = known
                .filter(|_| index < kept)
                .map_or(form.fill, |known| known.get(index));
            if value != before {
                change.put(index, value);
            }
        };
        // The links to a container's nodes shift without a write.
        if kept <= STAMPED_SINGLY || catalogue.has_links(&form.kind) {
            (0..kept).for_each(&mut compare);
        } else {
            let written = stamps.written_since(object.id.slot(), id, self.since);
            written
                .take_while(|&index| index < kept)
                .for_each(&mut compare);
        }
        (kept..object.made()).for_each(compare);
        let history = stamps.history(object, id);
        change.written =
            (history != known.map(|known| known.history).unwrap_or_default()).then_some(history);
        if !change.is_empty() {
            self.data.change_object(&change);
            self.changes.objects.push(change);
        }
    }

    fn form(&self, object: &vm::Object, view: View) -> Form {
        let variables = &self.declared.catalogue.variables;
        let unit = kind_of(object.unit());
        let start = Element {
            object: object.id,
            index: 0,
        };
        let text = (object.len() == 0).then(|| view.show_value(vm::Value::Pointer(Some(start))));
        let rows = object.dimensions().into_iter().rev();
        Form {
            variable: object.variable.filter(|&id| !variables[id].name.is_empty()),
            length: object.len(),
            fill: value_of(
                view,
                object.fill(),
                self.declared.catalogue.element(&unit, 0),
            ),
            text: text.flatten().filter(|text| text.starts_with('"')),
            kind: rows.fold(unit, |item, length| Kind::Array(Arc::new(item), length)),
        }
    }
}

/// The objects that a call's variables are, or point into.
fn targets(call: &Call) -> impl Iterator<Item = u64> {
    let places = call.variables.iter().filter_map(|(_, value)| value.place());
    places.map(|place| place.object)
}
