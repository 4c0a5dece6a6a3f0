//! The states of a figure's slots, with each distinct fragment stored once.

use std::collections::{BTreeMap, HashMap};

use base64::Engine;
use serde::Serialize;

#[derive(Default)]
pub(super) struct Reel {
    numbers: HashMap<String, usize>,
    current: Vec<usize>,
    /// For each state, the slots that changed: a slot, its fragment, a slot, its fragment, …
    changes: Vec<Vec<usize>>,
    /// For a question: the state that answers each reply.
    pub replies: BTreeMap<String, usize>,
}

/// The `Reel` of page.js.
#[derive(Serialize)]
struct Packed<'a> {
    fragments: Vec<&'a str>,
    changes: &'a [Vec<usize>],
    replies: &'a BTreeMap<String, usize>,
}

impl Reel {
    pub fn len(&self) -> usize {
        self.changes.len()
    }

    pub fn push(&mut self, slots: Vec<String>) {
        self.current.resize(slots.len(), usize::MAX);
        let mut changes = Vec::new();
        for (slot, fragment) in slots.into_iter().enumerate() {
            let next = self.numbers.len();
            let number = *self.numbers.entry(fragment).or_insert(next);
            if std::mem::replace(&mut self.current[slot], number) != number {
                changes.extend([slot, number]);
            }
        }
        self.changes.push(changes);
    }

    /// An inert element that holds it, deflated. Base64 has no `<`, so no text can end the element.
    pub fn element(&self) -> String {
        let mut fragments = vec![""; self.numbers.len()];
        for (fragment, &number) in &self.numbers {
            fragments[number] = fragment;
        }
        let json = serde_json::to_vec(&Packed { fragments, changes: &self.changes, replies: &self.replies })
            .unwrap_or_default();
        let packed =
            base64::engine::general_purpose::STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&json, 5));
        format!("<script type=\"application/octet-stream\">{packed}</script>\n")
    }
}
