//! The questions on a whole program. Every answer is read from its run.

use std::sync::Arc;

use crate::course::lesson::question::Question;
use crate::search::trace::program::Statement;
use crate::search::trace::program::data::Value;
use crate::view::render::Block;
use crate::view::text::{self, Lang, grouped};

/// A step that writes to the place that is asked about.
pub(crate) struct Write {
    pub statement: Arc<Statement>,
    pub value: Value,
}

impl Write {
    fn call(&self) -> &str {
        self.statement.calls.last().map_or("", String::as_str)
    }

    /// With its values filled in.
    fn code(&self) -> &str {
        self.statement.worked.last().map_or("", String::as_str)
    }
}

/// A reply has only digits.
fn as_reply(value: Value) -> Option<usize> {
    match value {
        Value::Integer(number) => u32::try_from(number).ok().map(|number| number as usize),
        _ => None,
    }
}

impl Question {
    pub fn next_write(
        place: &str,
        write: &Write,
        present: Option<Value>,
        figure: Vec<Block>,
        lang: Lang,
    ) -> Option<Self> {
        let value = as_reply(write.value)?;
        let reason = text::WhyNextWrite {
            value,
            line: write.statement.line,
            call: write.call(),
            code: write.code(),
        };
        let prompt = lang.ask_next_write(place);
        let present = present.and_then(as_reply).filter(|&held| held != value);
        let slip = |held| (vec![held], lang.slip_holds_it_now());
        Some(Self {
            figure,
            hint: lang.nudge_next_write(),
            slips: present.map(slip).into_iter().collect(),
            ..Self::in_words(lang, &prompt, vec![value], &reason.say(lang))
        })
    }

    pub fn writer(place: &str, write: &Write, figure: Vec<Block>, lang: Lang) -> Self {
        let line = write.statement.line;
        let reason = text::WhyWriter {
            line,
            step: grouped(write.statement.step),
            call: write.call(),
            code: write.code(),
        };
        Self {
            figure,
            hint: lang.nudge_writer(),
            ..Self::in_words(lang, &lang.ask_writer(place), vec![line], &reason.say(lang))
        }
    }

    pub fn calls(function: &str, calls: usize, lang: Lang) -> Self {
        let reason = text::WhyCalls { function, calls }.say(lang);
        Self {
            hint: lang.nudge_calls(),
            ..Self::in_words(lang, &lang.ask_calls(function), vec![calls], &reason)
        }
    }
}
