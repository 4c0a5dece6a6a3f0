//! What is wrong with a learner's code, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::Line;
use crate::program::block_check::Refusal;
use crate::view::text::{self, Face, Lang, SayOn};

pub(crate) struct Trouble {
    /// `None` if it is about the whole file.
    pub line: Option<usize>,
    pub message: String,
    /// They go under the message.
    pub details: Vec<Line>,
}

impl Trouble {
    /// With a caret under those `bytes` of the source.
    pub(super) fn at(line: usize, bytes: Range<usize>, message: String, source: &str) -> Self {
        let snippet = Snippet::source(source).annotation(AnnotationKind::Primary.span(bytes));
        let drawn = Renderer::plain()
            .term_width(100)
            .render(&[Group::with_level(Level::ERROR).element(snippet)]);
        Self {
            line: Some(line),
            message,
            details: drawn
                .lines()
                .map(|line| Line::plain(line.to_owned()))
                .collect(),
        }
    }

    pub fn nowhere(message: String) -> Self {
        Self {
            line: None,
            message,
            details: Vec::new(),
        }
    }

    pub fn of_refusal(refusal: &Refusal, source: &str, face: Face, lang: Lang) -> Self {
        match refusal {
            Refusal::Code(error) if error.line > 0 => Self::at(
                error.line,
                error.span.clone(),
                refusal.say_on(face, lang),
                source,
            ),
            _ => Self::nowhere(refusal.say_on(face, lang)),
        }
    }

    /// The message, after its place in `file`.
    pub fn placed(&self, file: &str, lang: Lang) -> String {
        let place = self
            .line
            .map_or_else(|| file.into(), |line| text::AtLine { file, line }.say(lang));
        format!("{place}: {}", self.message)
    }
}
