//! A record of the first writes to every array that could hold a board.

use std::collections::BTreeMap;

use super::home::{Home, Nesting, ROW_PITCH};
use crate::c::compiler::{FunctionId, StepId, Type};
use crate::c::vm::{Element, Object, ObjectId, Observer, View, Write};

/// Enough to set the largest board up several times, and then to search a few rows of it.
const MOST_ENTRIES: usize = 8_000;
/// A first course's program has a dozen arrays.
const MOST_TRAILS: usize = 100;
/// The cells of the smallest board.
const FEWEST_ELEMENTS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub index: usize,
    pub value: i64,
    pub old: Option<i64>,
    pub site: StepId,
    pub step: u64,
    pub depth: usize,
    /// Of all arrays, since the program began.
    pub reads: u64,
    pub in_bulk: bool,
    /// A recursive function was running.
    pub in_recursion: bool,
}

pub(super) struct Trail {
    pub dimensions: Vec<usize>,
    /// The elements in one struct, or 1.
    pub stride: usize,
    /// What it is a row of.
    pub unit: Type,
    pub entries: Vec<Entry>,
}

#[derive(Default)]
pub(super) struct Trails {
    pub of: BTreeMap<Home, Trail>,
    reads: u64,
    is_recursive: BTreeMap<FunctionId, bool>,
    open_recursive_calls: usize,
    /// For the first few small allocations: the table of rows that each is in.
    tables: BTreeMap<ObjectId, Option<Home>>,
}

impl Trails {
    fn recurses(&mut self, view: View, function: FunctionId) -> usize {
        let find_out = || view.program.reached_from(function).contains(&function);
        usize::from(*self.is_recursive.entry(function).or_insert_with(find_out))
    }

    fn home(&mut self, view: View, object: &Object) -> Option<Home> {
        if let Some(variable) = object.variable {
            return (object.len() >= FEWEST_ELEMENTS).then_some(Home::Variable(variable));
        } else if object.owner().is_some() {
            return home_of_items(view, object);
        } else if object.len() > ROW_PITCH || object.scalar().is_none() {
            return Some(Home::Heap(object.id));
        }
        if self.tables.len() < MOST_TRAILS && !self.tables.contains_key(&object.id) {
            self.tables.insert(object.id, None);
            if let Some(rows) = rows_around(view, object.id) {
                self.join(rows, object);
            }
        }
        self.tables
            .get(&object.id)?
            .clone()
            .or(Some(Home::Heap(object.id)))
    }

    /// Rows are often filled as they are allocated, before they are known to be a table.
    fn join(&mut self, rows: Vec<ObjectId>, one: &Object) {
        let mut entries = Vec::new();
        for (at, &row) in rows.iter().enumerate() {
            let own = self
                .of
                .remove(&Home::Heap(row))
                .map_or(Vec::new(), |trail| trail.entries);
            entries.extend(own.into_iter().map(|entry| Entry {
                index: at * ROW_PITCH + entry.index,
                ..entry
            }));
            self.tables.insert(row, Some(Home::Rows(rows.clone())));
        }
        entries.sort_by_key(|entry| entry.step);
        self.of.insert(
            Home::Rows(rows.clone()),
            Trail {
                dimensions: vec![rows.len(), one.len()],
                stride: 1,
                unit: one.unit().clone(),
                entries,
            },
        );
    }
}

/// Of what a container holds, unless that is too small for a board, or is no numbers.
fn home_of_items(view: View, items: &Object) -> Option<Home> {
    let holds_numbers = items.unit().is_integer() || matches!(items.unit(), Type::Struct(_));
    let home = holds_numbers.then(|| Home::of_items(view, items))??;
    let is_flat = matches!(&home, Home::Held(held) if held.nesting == Nesting::Flat);
    (!is_flat || items.len() >= FEWEST_ELEMENTS).then_some(home)
}

/// The lengths of a container, as far as one of its rows shows them.
fn dimensions_of_items(view: View, items: &Object, nesting: Nesting) -> Option<Vec<usize>> {
    let owner = items.owner()?;
    let columns = view.items(owner)?.len();
    Some(match nesting {
        Nesting::Flat => vec![columns],
        Nesting::InArray(rows) => vec![rows, columns.min(ROW_PITCH)],
        Nesting::InContainer => vec![view.object(owner.object)?.len(), columns.min(ROW_PITCH)],
    })
}

/// The rows of an `int **` that has `row` among them.
fn rows_around(view: View, row: ObjectId) -> Option<Vec<ObjectId>> {
    let tables = view.objects().filter(|table| table.scalar().is_none());
    tables
        .filter(|table| (4..=ROW_PITCH).contains(&table.len()))
        .find_map(|table| {
            let rows: Vec<ObjectId> = (0..table.len())
                .map_while(|at| Some(table.pointer_at(at)?.object))
                .collect();
            (rows.len() == table.len() && rows.contains(&row)).then_some(rows)
        })
}

impl Observer for Trails {
    const MEMORY: bool = true;

    fn read(&mut self, view: View, element: Element, value: i64) {
        // A scalar has only element 0.
        self.reads += u64::from(element.index > 0 && !view.is_handle(element, value));
    }

    fn write(&mut self, view: View, write: Write) {
        let (Some(object), Some(value)) = (view.object(write.element.object), write.new) else {
            return;
        };
        let Some(home) = self.home(view, &object) else {
            return;
        };
        let Some((index, _)) = home.locate(view, write.element) else {
            return;
        };
        if self.of.len() == MOST_TRAILS && !self.of.contains_key(&home) {
            return;
        }
        let grown = match &home {
            Home::Held(held) => dimensions_of_items(view, &object, held.nesting),
            _ => None,
        };
        let trail = self.of.entry(home).or_insert_with(|| Trail {
            dimensions: grown.clone().unwrap_or_else(|| object.dimensions()),
            stride: object.stride(),
            unit: object.unit().clone(),
            entries: Vec::new(),
        });
        for (length, now) in trail.dimensions.iter_mut().zip(grown.unwrap_or_default()) {
            *length = now.max(*length);
        }
        // Zeroing a large array afresh says nothing, and must not use up the record.
        let says_nothing = write.in_bulk && value == 0 && write.old.is_none_or(|old| old == 0);
        if trail.entries.len() < MOST_ENTRIES && !says_nothing {
            trail.entries.push(Entry {
                index,
                value,
                old: write.old,
                site: view.step(),
                step: view.steps,
                depth: view.depth,
                reads: self.reads,
                in_bulk: write.in_bulk,
                in_recursion: self.open_recursive_calls > 0,
            });
        }
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.open_recursive_calls += self.recurses(view, function);
    }

    fn leave(&mut self, view: View, function: FunctionId, _: Option<i64>) {
        self.open_recursive_calls -= self.recurses(view, function).min(self.open_recursive_calls);
    }
}
