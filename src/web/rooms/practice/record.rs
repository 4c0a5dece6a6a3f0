//! What the learner has answered, kept until they start again. It is given again to rebuild an exercise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::course::practice::Practice;
use crate::web::protocol::{Changes, Effects};

const PREFIX: &str = "practice/";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Move {
    /// The question or the blank, from 1.
    pub question: usize,
    /// `None` asks for the answer.
    pub reply: Option<String>,
}

impl Move {
    /// Whether it was taken.
    pub fn make(&self, practice: &mut Practice) -> bool {
        practice.turn_to(self.question.saturating_sub(1));
        let Some(reply) = &self.reply else {
            practice.show_answer();
            return true;
        };
        practice.reply(reply)
    }
}

/// The moves of every exercise, by its name. They last the visit even if the browser stores nothing.
#[derive(Default)]
pub(super) struct Record(BTreeMap<String, Vec<Move>>);

impl Record {
    pub fn new(kept: &BTreeMap<String, String>) -> Self {
        let mut record = Self::default();
        for (key, json) in kept {
            record.read(key, Some(json));
        }
        record
    }

    /// Whether any of them concerns practice.
    pub fn take_in(&mut self, changes: &Changes) -> bool {
        for (key, json) in changes {
            self.read(key, json.as_deref());
        }
        changes.keys().any(|key| key.starts_with(PREFIX))
    }

    pub fn moves(&self, exercise: &str) -> &[Move] {
        self.0.get(exercise).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, exercise: String, made: Move, effects: &mut Effects) {
        let key = format!("{PREFIX}{exercise}");
        let moves = self.0.entry(exercise).or_default();
        moves.push(made);
        effects.keep.push((key, serde_json::to_string(moves).ok()));
    }

    pub fn forget(&mut self, exercise: &str, effects: &mut Effects) {
        self.0.remove(exercise);
        effects.keep.push((format!("{PREFIX}{exercise}"), None));
    }

    fn read(&mut self, key: &str, json: Option<&str>) {
        if let Some(exercise) = key.strip_prefix(PREFIX) {
            let moves = json.and_then(|json| serde_json::from_str(json).ok());
            self.0.insert(exercise.into(), moves.unwrap_or_default());
        }
    }
}
