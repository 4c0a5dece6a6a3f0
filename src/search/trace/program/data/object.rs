//! One array, struct, allocation or variable in memory, and what a step changes of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalogue::Kind;
use super::value::Value;

/// Copies of an object share the pages that neither has written to.
const PAGE: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Object {
    pub form: Form,
    pub history: History,
    /// Elements that no page has are the form's `fill`.
    pages: BTreeMap<usize, Arc<Vec<Value>>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Form {
    /// `None` for an allocation, a container's items or a string in quotes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variable: Option<usize>,
    /// With the lengths that it has now.
    pub kind: Kind,
    pub length: usize,
    pub fill: Value,
    /// What a `String^` holds, in quotes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct History {
    /// The last step that wrote to it, and the element that it wrote last.
    pub step: u64,
    pub index: usize,
    /// The search writes to it, so it is no fixed table.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub changes: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ObjectChange {
    pub id: u64,
    /// The object begins anew, with every element the form's `fill`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new: Option<Form>,
    /// It has another length, and keeps the elements that it had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resized: Option<Form>,
    /// Pairs of an index and the values from there on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub set: Vec<(usize, Vec<Value>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<History>,
}

impl Object {
    pub fn get(&self, index: usize) -> Value {
        if index >= self.form.length {
            return Value::Unset;
        }
        let page = self.pages.get(&(index / PAGE));
        let held = page.and_then(|page| page.get(index % PAGE));
        held.copied().unwrap_or(self.form.fill)
    }

    /// Every element from here on is the form's `fill`.
    pub fn held(&self) -> usize {
        let last = self.pages.last_key_value();
        last.map_or(0, |(number, page)| number * PAGE + page.len())
    }

    pub(super) fn apply(&mut self, change: &ObjectChange) {
        if let Some(form) = &change.new {
            *self = Self {
                form: form.clone(),
                ..Self::default()
            };
        }
        if let Some(form) = &change.resized {
            self.form = form.clone();
            self.pages.split_off(&form.length.div_ceil(PAGE));
            if let Some(page) = self.pages.get_mut(&(form.length / PAGE)) {
                Arc::make_mut(page).truncate(form.length % PAGE);
            }
        }
        for (first, values) in &change.set {
            for (index, &value) in (*first..self.form.length).zip(values) {
                let page = Arc::make_mut(self.pages.entry(index / PAGE).or_default());
                page.resize(page.len().max(index % PAGE + 1), self.form.fill);
                page[index % PAGE] = value;
            }
        }
        self.history = change.written.unwrap_or(self.history);
    }

    /// The change that makes it from nothing.
    pub(super) fn whole(&self, id: u64) -> ObjectChange {
        let mut change = ObjectChange {
            id,
            new: Some(self.form.clone()),
            written: Some(self.history).filter(|history| *history != History::default()),
            ..ObjectChange::default()
        };
        for (number, page) in &self.pages {
            for (index, &value) in (number * PAGE..).zip(page.iter()) {
                if value != self.form.fill {
                    change.put(index, value);
                }
            }
        }
        change
    }
}

/// By its values, however they came to be stored.
impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        let without_fill = |object: &Self| Form {
            fill: Value::Unset,
            ..object.form.clone()
        };
        let may_differ = self.form.length.min(self.held().max(other.held()) + 1);
        without_fill(self) == without_fill(other)
            && self.history == other.history
            && (0..may_differ).all(|index| self.get(index) == other.get(index))
    }
}

impl Eq for Object {}

impl ObjectChange {
    /// Indices must come in order.
    pub fn put(&mut self, index: usize, value: Value) {
        match self.set.last_mut() {
            Some((first, values)) if *first + values.len() == index => values.push(value),
            _ => self.set.push((index, vec![value])),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.new.is_none()
            && self.resized.is_none()
            && self.set.is_empty()
            && self.written.is_none()
    }
}
