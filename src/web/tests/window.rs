//! What the page does, for a lab that has none.

use std::collections::BTreeMap;
use std::time::Duration;

use regex_lite::Regex;
use serde_json::json;

use crate::input::{Content, Entry};
use crate::web::lab::Lab;
use crate::web::protocol::{Changes, Request, Startup, Update};

pub const NOW: Duration = Duration::ZERO;

/// A window of a browser, with what that has stored.
pub struct Window {
    pub lab: Lab,
    pub kept: BTreeMap<String, String>,
    pub shown: Update,
    /// The id and the text of what is in the editor.
    pub editor: (String, String),
}

#[track_caller]
pub fn pressed(button: &str, value: &str) -> Request {
    let request = json!({ "do": "press", "button": button, "value": value });
    serde_json::from_value(request).unwrap_or_else(|_| panic!("no press {button}={value}"))
}

/// Every view that a test comes by is held to this.
fn assert_buttons_are_known(html: &str) {
    let button = Regex::new(r#"data-(?:press|field)="([^"]*)"(?: value="([^"]*)")?"#).unwrap();
    for found in button.captures_iter(html) {
        pressed(&found[1], found.get(2).map_or("", |value| value.as_str()));
    }
}

impl Window {
    pub fn open(address: &str) -> Self {
        Self::with(BTreeMap::new(), address)
    }

    pub fn with(kept: BTreeMap<String, String>, address: &str) -> Self {
        let random = kept.len() as u32 * 100;
        let mut lab = Lab::new(
            Startup {
                address: address.into(),
                kept: Some(kept.clone()),
                random,
                ..Startup::default()
            },
            NOW,
        );
        let mut window = Self {
            shown: lab.update(),
            lab,
            kept,
            editor: Default::default(),
        };
        window.settle();
        window
    }

    pub fn reload(&self) -> Self {
        Self::with(self.kept.clone(), &self.shown.address)
    }

    pub fn settle(&mut self) -> &mut Self {
        loop {
            for (key, value) in self.shown.effects.keep.drain(..) {
                _ = if let Some(value) = value {
                    self.kept.insert(key, value)
                } else {
                    self.kept.remove(&key)
                };
            }
            if let Some(draft) = self.shown.effects.draft.take() {
                self.editor = (draft.id, draft.text);
            }
            if !self.shown.is_busy {
                assert_buttons_are_known(&self.shown.html);
                return self;
            }
            self.lab.tick(NOW);
            self.shown = self.lab.update();
        }
    }

    /// Lets it finish what it does in the background too.
    pub fn idle(&mut self) -> &mut Self {
        while self.lab.wait(NOW) == Some(Duration::ZERO) {
            self.lab.tick(NOW);
        }
        self.shown = self.lab.update();
        self.settle()
    }

    pub fn send(&mut self, request: Request) -> &mut Self {
        self.lab.request(request, NOW);
        self.shown = self.lab.update();
        self
    }

    pub fn go(&mut self, address: &str) -> &mut Self {
        self.send(Request::Open {
            address: address.into(),
        })
        .settle()
    }

    pub fn press(&mut self, button: &str, value: &str) -> &mut Self {
        self.send(pressed(button, value)).settle()
    }

    pub fn step(&mut self, go: &str, value: &str) -> &mut Self {
        let request = json!({ "do": "step", "go": go, "value": value });
        self.send(serde_json::from_value(request).unwrap()).settle()
    }

    pub fn set(&mut self, word: &str, value: &str) -> &mut Self {
        let (word, value) = (word.into(), value.into());
        self.send(Request::Set { word, value }).settle()
    }

    /// It hears what `other` has stored.
    pub fn hears(&mut self, other: &Self) -> &mut Self {
        let mut changes = Changes::new();
        for (key, value) in &other.kept {
            if self.kept.insert(key.clone(), value.clone()).as_ref() != Some(value) {
                changes.insert(key.clone(), Some(value.clone()));
            }
        }
        self.send(Request::Kept { changes }).settle()
    }

    pub fn address(&self) -> &str {
        self.shown.address.trim_end_matches("&lang=en")
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.editor.1 = text.into();
        self.send(Request::Edit {
            draft: self.editor.0.clone(),
            text: text.into(),
        })
        .settle()
    }

    pub fn drop_files(&mut self, files: &[(&str, &[u8])]) -> &mut Self {
        let read = |&(name, bytes): &(&str, &[u8])| Entry {
            path: name.split_terminator('/').map(String::from).collect(),
            content: match name.ends_with('/') {
                true => Content::Folder,
                false => bytes.to_vec().into(),
            },
        };
        self.lab.open_files(files.iter().map(read).collect(), NOW);
        self.shown = self.lab.update();
        self.settle()
    }

    pub fn link(&mut self) -> String {
        self.press("share", "")
            .shown
            .effects
            .share
            .take()
            .unwrap()
            .address
    }

    pub fn text(&self) -> String {
        self.shown
            .html
            .split('<')
            .filter_map(|part| Some(part.split_once('>')?.1))
            .collect()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.text().contains(text),
            "no {text:?} in: {}",
            self.text()
        );
        self
    }
}
