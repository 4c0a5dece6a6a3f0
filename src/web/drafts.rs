//! A learner's drafts. Whatever is loaded becomes one more, so nothing ever takes a draft's place.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::Draft;
use super::protocol::{Changes, Effects};

const DRAFT_KEY: &str = "draft/";
const OPEN_KEY: &str = "open-draft";

pub(super) struct Drafts {
    /// By their ids, which sort in the order of their making.
    all: BTreeMap<String, Draft>,
    open: String,
    /// The first starter is not kept until it is changed.
    untouched: Option<String>,
    /// A pupil's program is not kept even then.
    borrowed: Option<String>,
    /// Those whose last change the browser refused to store.
    unsaved: BTreeSet<String>,
    /// Keeps the ids of two windows apart.
    window: u32,
}

/// A stored draft, with its id.
fn read(key: &str, json: &str) -> Option<(String, Draft)> {
    let id = key.strip_prefix(DRAFT_KEY)?;
    Some((id.to_owned(), serde_json::from_str(json).ok()?))
}

impl Drafts {
    pub fn new(kept: &BTreeMap<String, String>, window: u32) -> Self {
        let all: BTreeMap<String, Draft> = kept
            .iter()
            .filter_map(|(key, json)| read(key, json))
            .collect();
        let last_open = kept.get(OPEN_KEY).filter(|id| all.contains_key(*id));
        let open = last_open.or(all.keys().next()).cloned().unwrap_or_default();
        Self {
            all,
            open,
            untouched: None,
            borrowed: None,
            unsaved: BTreeSet::new(),
            window,
        }
    }

    /// Takes in what another window has written. A draft that it has closed stays open here.
    pub fn take_in(&mut self, changes: &Changes, effects: &mut Effects) {
        for (key, json) in changes {
            let Some((id, theirs)) = json.as_deref().and_then(|json| read(key, json)) else {
                continue;
            };
            let ours = self.all.insert(id.clone(), theirs.clone());
            // The other window has never seen what could not be stored, so both versions go on.
            if self.unsaved.remove(&id)
                && let Some(ours) = ours.filter(|ours| *ours != theirs)
            {
                let copy = self.insert(ours);
                self.change(&copy, |_| {}, effects);
                if self.open == id {
                    self.turn_to(&copy, effects);
                }
            }
        }
    }

    pub fn note_unsaved(&mut self, keys: &[String]) {
        let ids = keys.iter().filter_map(|key| key.strip_prefix(DRAFT_KEY));
        self.unsaved.extend(ids.map(String::from));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Draft)> {
        self.all.iter()
    }

    pub fn open_id(&self) -> &str {
        &self.open
    }

    pub fn open(&self) -> Option<&Draft> {
        self.all.get(&self.open)
    }

    /// The open draft's id, if it will be there after a reload.
    pub fn kept_id(&self) -> Option<&str> {
        Some(&*self.open).filter(|id| {
            self.all.contains_key(*id) && !self.is_untouched(id) && !self.is_borrowed()
        })
    }

    pub fn is_untouched(&self, id: &str) -> bool {
        self.untouched.as_deref() == Some(id)
    }

    /// Whether the open one is a pupil's.
    pub fn is_borrowed(&self) -> bool {
        self.borrowed.as_ref() == Some(&self.open)
    }

    /// Opens a pupil's program, in place of the last.
    pub fn borrow(&mut self, draft: Draft) {
        self.give_back();
        self.open = self.insert(draft);
        self.borrowed = Some(self.open.clone());
    }

    pub fn give_back(&mut self) {
        if let Some(id) = self.borrowed.take() {
            self.all.remove(&id);
            if id == self.open {
                self.open = self.all.keys().next_back().cloned().unwrap_or_default();
            }
        }
    }

    pub fn keep_borrowed(&mut self, effects: &mut Effects) {
        if let Some(id) = self.borrowed.take() {
            self.change(&id, |_| {}, effects);
        }
    }

    /// False if there is no such draft.
    pub fn turn_to(&mut self, id: &str, effects: &mut Effects) -> bool {
        let exists = self.all.contains_key(id);
        if exists && id != self.open {
            self.open = id.into();
            if !self.is_borrowed() {
                effects.keep.push((OPEN_KEY.into(), Some(id.into())));
            }
        }
        exists
    }

    /// Opens it, or the draft that holds the same already.
    pub fn add(&mut self, draft: Draft, effects: &mut Effects) {
        if let Some(untouched) = self.untouched.take() {
            self.all.remove(&untouched);
        }
        let twin = self
            .all
            .iter()
            .find(|(id, old)| old.holds_the_same_as(&draft) && self.borrowed.as_ref() != Some(id));
        let id = match twin {
            Some((id, _)) => id.clone(),
            None => self.insert(draft),
        };
        self.turn_to(&id, effects);
        self.change(&id, |_| {}, effects);
    }

    pub fn add_starter(&mut self, draft: Draft, effects: &mut Effects) {
        if self.all.len() > usize::from(self.untouched.is_some()) {
            self.add(draft, effects);
        } else {
            self.glance_at(draft);
        }
    }

    /// Opens it in place of the last one that was only looked at.
    fn glance_at(&mut self, draft: Draft) {
        if let Some(untouched) = self.untouched.take() {
            self.all.remove(&untouched);
        }
        self.open = self.insert(draft);
        self.untouched = Some(self.open.clone());
    }

    pub fn change(&mut self, id: &str, change: impl FnOnce(&mut Draft), effects: &mut Effects) {
        let Some(draft) = self.all.get_mut(id) else {
            return;
        };
        change(draft);
        if self.borrowed.as_deref() == Some(id) {
            return;
        }
        self.unsaved.remove(id);
        self.untouched.take_if(|untouched| untouched == id);
        effects.keep.push((
            format!("{DRAFT_KEY}{id}"),
            serde_json::to_string(draft).ok(),
        ));
    }

    pub fn change_open(&mut self, change: impl FnOnce(&mut Draft), effects: &mut Effects) {
        self.change(&self.open.clone(), change, effects);
    }

    pub fn close(&mut self, id: &str, effects: &mut Effects) {
        self.all.remove(id);
        self.borrowed.take_if(|borrowed| borrowed == id);
        self.untouched.take_if(|untouched| untouched == id);
        effects.keep.push((format!("{DRAFT_KEY}{id}"), None));
        if id == self.open
            && let Some(last) = self.all.keys().next_back().cloned()
        {
            self.turn_to(&last, effects);
        }
    }

    fn insert(&mut self, mut draft: Draft) -> String {
        let number = |id: &String| id.split('-').next()?.parse::<u32>().ok();
        let next = self
            .all
            .keys()
            .filter_map(number)
            .max()
            .map_or(1, |last| last.saturating_add(1));
        // A new id each time, since the editor remembers a closed draft's text by its id.
        self.window = self.window.wrapping_add(1);
        let id = format!("{next:04}-{:x}", self.window);
        let (name, mut copy) = (draft.name.clone(), 1);
        while self.all.values().any(|other| other.name == draft.name) {
            copy += 1;
            let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
            draft.name = format!("{stem}-{copy}{ending}");
        }
        self.all.insert(id.clone(), draft);
        id
    }
}
