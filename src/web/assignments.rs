//! The assignments that this browser has set or been given. A new one never takes an old one's place.

use std::collections::BTreeMap;

use super::protocol::{Changes, Effects};
use crate::judge::class::Assignment;

const ASSIGNMENT_KEY: &str = "assignment/";
const OPEN_KEY: &str = "open-assignment";

pub(super) struct Assignments {
    all: BTreeMap<String, Assignment>,
    open: Option<String>,
    /// Keeps the ids of two windows apart.
    window: u32,
}

/// A stored assignment, with its id.
fn read(key: &str, json: &str) -> Option<(String, Assignment)> {
    let id = key.strip_prefix(ASSIGNMENT_KEY)?;
    Some((id.to_owned(), Assignment::read(json).ok()?))
}

impl Assignments {
    pub fn new(kept: &BTreeMap<String, String>, window: u32) -> Self {
        let all: BTreeMap<_, _> = kept
            .iter()
            .filter_map(|(key, json)| read(key, json))
            .collect();
        let open = kept
            .get(OPEN_KEY)
            .filter(|id| all.contains_key(*id))
            .cloned();
        Self { all, open, window }
    }

    /// Takes in what another window has written. One that it has deleted stays here.
    pub fn take_in(&mut self, changes: &Changes) {
        for (key, json) in changes {
            self.all
                .extend(json.as_deref().and_then(|json| read(key, json)));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Assignment)> {
        self.all.iter()
    }

    pub fn open_id(&self) -> Option<&str> {
        self.open.as_deref()
    }

    pub fn open(&self) -> Option<&Assignment> {
        self.all.get(self.open.as_ref()?)
    }

    /// False if there is no such assignment.
    pub fn turn_to(&mut self, id: Option<String>, effects: &mut Effects) -> bool {
        let exists = id.as_ref().is_none_or(|id| self.all.contains_key(id));
        if exists && id != self.open {
            effects.keep.push((OPEN_KEY.into(), id.clone()));
            self.open = id;
        }
        exists
    }

    /// Opens it, or its twin. Gives whether it is new.
    pub fn add(&mut self, assignment: Assignment, effects: &mut Effects) -> bool {
        if let Some((id, _)) = self.all.iter().find(|(_, old)| **old == assignment) {
            self.turn_to(Some(id.clone()), effects);
            return false;
        }
        self.window = self.window.wrapping_add(1);
        let id = format!("{:03}-{:x}", self.all.len() + 1, self.window);
        self.all.insert(id.clone(), assignment);
        self.turn_to(Some(id), effects);
        self.change_open(|_| {}, effects);
        true
    }

    pub fn change_open(&mut self, change: impl FnOnce(&mut Assignment), effects: &mut Effects) {
        if let Some(id) = &self.open
            && let Some(assignment) = self.all.get_mut(id)
        {
            change(assignment);
            let key = format!("{ASSIGNMENT_KEY}{id}");
            effects.keep.push((key, Some(assignment.to_json())));
        }
    }

    pub fn delete_open(&mut self, effects: &mut Effects) {
        if let Some(id) = self.open.clone() {
            self.turn_to(None, effects);
            self.all.remove(&id);
            effects.keep.push((format!("{ASSIGNMENT_KEY}{id}"), None));
        }
    }
}
