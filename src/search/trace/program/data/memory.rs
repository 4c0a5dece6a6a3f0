//! A program's open calls and its objects after one step. A live run and a trace both keep them up by [`Changes`].

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalogue::{Catalogue, Declared};
use super::object::{Object, ObjectChange};
use super::value::{Place, Spot, Value};
use crate::c::vm::MOST_ELEMENTS;

/// The innermost calls that are held: enough for a search of the largest board.
pub(crate) const MOST_CALLS: usize = 700;
/// The objects that are held, those of the innermost calls first.
pub(crate) const MOST_OBJECTS: usize = 2000;
/// A line of a trace holds about this many values, which keeps it far below the longest that is read.
const VALUES_IN_A_LINE: usize = 20_000;
/// A line may be half empty, and an object is captured twice by a step that returns.
const MOST_LINES: usize = 4 * MOST_ELEMENTS / VALUES_IN_A_LINE;
/// What an object's form or a call's label takes of a line, in values.
const WEIGHT_OF_A_HEAD: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Data {
    pub catalogue: Arc<Catalogue>,
    /// By depth. The variables of depth 0 are the globals.
    pub calls: BTreeMap<usize, Arc<Call>>,
    pub objects: BTreeMap<u64, Arc<Object>>,
    /// The element of each cell of the board, while its array exists.
    pub board: Arc<[Place]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Call {
    pub depth: usize,
    pub function: usize,
    /// `f(43)`.
    pub label: Arc<str>,
    /// The step that entered it.
    pub began: u64,
    /// Where it waits for the next call. `None` for the running one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Those in scope, each with what its [`super::Home`] says.
    pub variables: Vec<(usize, Value)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Changes {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Arc<Call>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<ObjectChange>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gone: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Arc<[Place]>>,
    /// Of a trace, that they have been gathered from.
    #[serde(skip)]
    lines: usize,
}

impl Data {
    pub fn new(catalogue: Arc<Catalogue>) -> Self {
        Self {
            catalogue,
            calls: BTreeMap::new(),
            objects: BTreeMap::new(),
            board: Arc::default(),
        }
    }

    pub fn object(&self, id: u64) -> Option<&Object> {
        self.objects.get(&id).map(Arc::as_ref)
    }

    pub fn get(&self, place: Place) -> Value {
        self.object(place.object)
            .map_or(Value::Unset, |object| object.get(place.index))
    }

    pub fn at(&self, spot: Spot) -> Value {
        match spot {
            Spot::Element(place) => self.get(place),
            Spot::Variable { depth, id } => self.held(depth, id).unwrap_or_default(),
        }
    }

    /// What the call at `depth` holds for a variable, if that is in its scope.
    pub fn held(&self, depth: usize, id: usize) -> Option<Value> {
        let variables = &self.calls.get(&depth)?.variables;
        let (_, value) = variables.iter().find(|(known, _)| *known == id)?;
        Some(*value)
    }

    /// The variables of the call at `depth`, with their numbers.
    pub fn variables(&self, depth: usize) -> impl Iterator<Item = (usize, &Declared)> {
        let call = self.calls.get(&depth).into_iter();
        let held = call.flat_map(|call| &call.variables);
        held.map(|&(id, _)| (id, &self.catalogue.variables[id]))
    }

    pub fn change_object(&mut self, change: &ObjectChange) {
        Arc::make_mut(self.objects.entry(change.id).or_default()).apply(change);
    }

    pub fn apply(&mut self, changes: &Changes) {
        for call in &changes.calls {
            self.calls.insert(call.depth, call.clone());
        }
        for change in &changes.objects {
            self.change_object(change);
        }
        for id in &changes.gone {
            self.objects.remove(id);
        }
        if let Some(board) = &changes.board {
            self.board = board.clone();
        }
    }

    /// The depths of the calls that are held while `depth` are open.
    pub fn depths_held(depth: usize) -> std::ops::RangeInclusive<usize> {
        depth.saturating_sub(MOST_CALLS - 1).max(1)..=depth
    }

    /// Forgets the calls that have returned, and those too far out.
    pub fn keep_calls_of(&mut self, depth: usize) {
        while self
            .calls
            .last_key_value()
            .is_some_and(|last| *last.0 > depth)
        {
            self.calls.pop_last();
        }
        let too_far = 1..*Self::depths_held(depth).start();
        while let Some((&outer, _)) = self.calls.range(too_far.clone()).next() {
            self.calls.remove(&outer);
        }
    }

    /// The changes that make it from nothing.
    pub fn whole(&self) -> Changes {
        let objects = self.objects.iter();
        Changes {
            calls: self.calls.values().cloned().collect(),
            objects: objects.map(|(&id, object)| object.whole(id)).collect(),
            board: Some(self.board.clone()).filter(|board| !board.is_empty()),
            ..Changes::default()
        }
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// False once they are more than any step makes: a stream of nothing else must end.
    pub fn append(&mut self, more: Self) -> bool {
        self.calls.extend(more.calls);
        self.objects.extend(more.objects);
        self.gone.extend(more.gone);
        self.board = more.board.or(self.board.take());
        self.lines += 1;
        self.lines <= MOST_LINES
    }

    /// Whether they name only what the catalogue has, and a board of `cells` cells.
    pub fn fit(&self, catalogue: &Catalogue, cells: usize) -> bool {
        let is_variable = |id: usize| id < catalogue.variables.len();
        for call in &self.calls {
            let are_known = call.variables.iter().all(|&(id, _)| is_variable(id));
            if !are_known || call.function >= catalogue.functions.len() {
                return false;
            }
        }
        for change in &self.objects {
            for form in change.new.iter().chain(&change.resized) {
                if form.length > MOST_ELEMENTS || !form.variable.is_none_or(is_variable) {
                    return false;
                }
            }
        }
        let board = self.board.as_deref().unwrap_or_default();
        board.is_empty() || board.len() == cells
    }

    /// The same as several, each short enough for a line. `None` if one line will do.
    pub fn split(&self) -> Option<Vec<Self>> {
        if self.weight() <= VALUES_IN_A_LINE {
            return None;
        }
        let mut pieces = Pieces::default();
        for call in &self.calls {
            let piece = pieces.with_room_for(weight_of_call(call));
            piece.calls.push(call.clone());
        }
        for change in &self.objects {
            let head = ObjectChange {
                set: Vec::new(),
                ..change.clone()
            };
            pieces.with_room_for(WEIGHT_OF_A_HEAD).objects.push(head);
            for (first, values) in &change.set {
                let starts = (*first..).step_by(VALUES_IN_A_LINE);
                for (start, values) in starts.zip(values.chunks(VALUES_IN_A_LINE)) {
                    pieces.set(change.id, start, values);
                }
            }
        }
        let last = pieces.with_room_for(self.gone.len());
        (last.gone, last.board) = (self.gone.clone(), self.board.clone());
        Some(pieces.all)
    }

    fn weight(&self) -> usize {
        let mut weight = self.calls.iter().map(|call| weight_of_call(call)).sum();
        for change in &self.objects {
            weight += WEIGHT_OF_A_HEAD;
            for (_, values) in &change.set {
                weight += 1 + values.len();
            }
        }
        weight
    }
}

fn weight_of_call(call: &Call) -> usize {
    WEIGHT_OF_A_HEAD + call.variables.len()
}

#[derive(Default)]
struct Pieces {
    all: Vec<Changes>,
    /// Of the last.
    weight: usize,
}

impl Pieces {
    fn with_room_for(&mut self, weight: usize) -> &mut Changes {
        if self.all.is_empty() || self.weight + weight > VALUES_IN_A_LINE {
            self.all.push(Changes::default());
            self.weight = 0;
        }
        self.weight += weight;
        let last = self.all.len() - 1;
        &mut self.all[last]
    }

    fn set(&mut self, id: u64, start: usize, values: &[Value]) {
        let objects = &mut self.with_room_for(1 + values.len()).objects;
        match objects.last_mut() {
            Some(last) if last.id == id => last.set.push((start, values.to_vec())),
            _ => objects.push(ObjectChange {
                id,
                set: vec![(start, values.to_vec())],
                ..ObjectChange::default()
            }),
        }
    }
}
