//! What is wrong with a learner's code, and where.

use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::Line;
use crate::c::{CodeError, Place, Source};
use crate::program::block_check::{Reason, Refusal};
use crate::view::text::{self, Face, Lang, Say, SayOn};

pub(crate) struct Trouble {
    /// `None` if it is about the whole program.
    pub place: Option<Place>,
    /// The name of the program's main file among its files.
    main: Arc<str>,
    pub message: String,
    /// They go under the message.
    pub details: Vec<Line>,
}

impl Trouble {
    /// With a caret under those `bytes` of the source.
    pub(super) fn at(line: usize, bytes: Range<usize>, message: String, source: &Source) -> Self {
        let file = source.file_at(bytes.start);
        let inside = |byte: usize| byte.min(file.bytes.end) - file.bytes.start;
        let caret = AnnotationKind::Primary.span(inside(bytes.start)..inside(bytes.end));
        let snippet = Snippet::source(source.text_of(file)).annotation(caret);
        let drawn = Renderer::plain()
            .term_width(100)
            .render(&[Group::with_level(Level::ERROR).element(snippet)]);
        Self {
            place: Some(source.places().of(line)),
            main: source.files()[0].name.clone(),
            message,
            details: drawn
                .lines()
                .map(|line| Line::plain(line.to_owned()))
                .collect(),
        }
    }

    pub fn nowhere(message: String) -> Self {
        Self {
            place: None,
            main: Arc::default(),
            message,
            details: Vec::new(),
        }
    }

    pub(super) fn of_slip(error: &CodeError, source: &Source, lang: Lang) -> Self {
        let message = error.slip.say_in(&source.places(), lang);
        Self::at(error.line, error.span.clone(), message, source)
    }

    pub fn of_refusal(refusal: &Refusal, source: &Source, face: Face, lang: Lang) -> Self {
        match refusal {
            Refusal::Code(error) if error.line > 0 => Self::of_slip(error, source, lang),
            Refusal::Other(Reason::Stopped { limit, line }) => {
                let line = lang.line_number(lang.place(&source.places().of(*line)));
                Self::nowhere(format!("{line}: {}", limit.say(lang)))
            }
            _ => Self::nowhere(refusal.say_on(face, lang)),
        }
    }

    /// The message, after its place. `file` is the main file as the user knows it.
    pub fn placed(&self, file: &str, lang: Lang) -> String {
        let Some(Place { file: own, line }) = &self.place else {
            return format!("{file}: {}", self.message);
        };
        let file = match own {
            Some(own) => {
                let folder = file.strip_suffix(&*self.main).unwrap_or("");
                format!("{folder}{own}")
            }
            None => file.into(),
        };
        let place = text::AtLine { file, line }.say(lang);
        format!("{place}: {}", self.message)
    }
}
