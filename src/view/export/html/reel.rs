//! The states of a figure's slots, with each distinct fragment stored once.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};

use base64::Engine;
use foldhash::HashMap;
use foldhash::quality::FixedState;
use maud::{Markup as Html, html};
use serde::Serialize;

/// Higher levels take twice the time, and save a tenth of the bytes.
const DEFLATE_LEVEL: u8 = 3;

/// The `Reel` of js/reel.js.
#[derive(Default, Serialize)]
pub(crate) struct Reel {
    fragments: Vec<Box<str>>,
    /// For each state, the slots that changed: a slot, its fragment, a slot, its fragment, …
    changes: Vec<Vec<u32>>,
    /// For a run: the jumps that stop at each step, as bits in the order of their buttons.
    pub kinds: Vec<u8>,
    /// For a program: how many calls are open at each step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub depths: Vec<usize>,
    /// For a question: the state that answers a reply, at each try.
    pub replies: BTreeMap<String, Vec<usize>>,
    /// Each fragment's number, by the hash of its slot and of the part that it shows.
    #[serde(skip)]
    numbers: HashMap<u64, u32>,
    #[serde(skip)]
    shown: Vec<Option<u64>>,
}

impl Reel {
    pub fn states(&self) -> usize {
        self.changes.len()
    }

    pub(super) fn start_state(&mut self) {
        self.changes.push(Vec::new());
    }

    pub(super) fn fill(&mut self, slot: usize, part: impl Hash, draw: impl FnOnce() -> Html) {
        // The standard hasher would take a fifth of an export's time.
        let key = FixedState::default().hash_one((slot, part));
        self.shown.resize(self.shown.len().max(slot + 1), None);
        if self.shown[slot].replace(key) == Some(key) {
            return;
        }
        let number = *self.numbers.entry(key).or_insert_with(|| {
            self.fragments.push(draw().into_string().into());
            self.fragments.len() as u32 - 1
        });
        self.changes
            .last_mut()
            .into_iter()
            .for_each(|changes| changes.extend([slot as u32, number]));
    }

    /// An inert element that holds it, deflated.
    pub fn element(self) -> Html {
        let json = serde_json::to_vec(&self).unwrap_or_default();
        drop(self);
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&json, DEFLATE_LEVEL);
        html! { script type="application/octet-stream" { (base64::engine::general_purpose::STANDARD.encode(packed)) } }
    }
}
