//! What passes between the page and the engine. page/protocol.ts is the other side.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::press::{Go, Press};

#[derive(Default, Deserialize)]
pub(super) struct Startup {
    pub address: String,
    /// The browser's, the favourite first.
    pub languages: Vec<String>,
    /// What the browser has kept; `None` if it refuses.
    pub kept: Option<BTreeMap<String, String>>,
    pub random: u32,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(super) enum Request {
    Open {
        address: String,
    },
    /// One of a stepper's controls.
    Step(Go),
    /// Any other button.
    Press(Press),
    /// A setting's field has a new value. It is named by its word of the address.
    Set {
        word: String,
        value: String,
    },
    Edit {
        draft: String,
        text: String,
    },
    Lint,
    /// Another window has stored these, or has forgotten those with no value.
    Kept {
        changes: Changes,
    },
    /// The browser has refused to store these.
    NotKept {
        keys: Vec<String>,
    },
}

pub(super) type Changes = BTreeMap<String, Option<String>>;

#[derive(Serialize)]
pub(super) struct Update {
    pub html: String,
    pub title: String,
    pub lang: &'static str,
    pub address: String,
    /// Back should return to the address before this one.
    pub is_new_entry: bool,
    /// Something that the user asked for is not yet done.
    pub is_busy: bool,
    #[serde(flatten)]
    pub effects: Effects,
}

/// What the page is to do once, besides drawing.
#[derive(Default, Serialize)]
pub(super) struct Effects {
    pub draft: Option<OpenDraft>,
    pub marks: Option<Marks>,
    /// Where to put the editor's cursor.
    pub line: Option<usize>,
    /// Keys to store, or with no value to forget.
    pub keep: Vec<(String, Option<String>)>,
    pub share: Option<Shared>,
    /// The name under which to save `bytes`.
    pub download: Option<String>,
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// A selector.
    pub focus: Option<&'static str>,
    /// The next change of the address is one that Back should undo.
    #[serde(skip)]
    pub starts_entry: bool,
}

/// An address to copy as a link.
#[derive(Serialize)]
pub(super) struct Shared {
    pub address: String,
    /// What else its receiver needs.
    pub caveat: String,
}

#[derive(Serialize)]
pub(super) struct OpenDraft {
    pub id: String,
    pub text: String,
    pub label: String,
}

/// Places count UTF-16 units, as the editor does.
#[derive(Serialize)]
pub(super) struct Marks {
    pub length: usize,
    pub slips: Vec<Mark>,
}

#[derive(Serialize)]
pub(super) struct Mark {
    pub from: usize,
    pub to: usize,
    pub message: String,
}
