//! The built-in course, and opening its lessons.

use std::io::ErrorKind;
use std::path::Path;

use super::contents::BUILT_IN;
pub(crate) use super::contents::{Entry, entries, position};
use super::{Lesson, parse};
use crate::course::script::{Folder, Medium};
use crate::input::InputError;
use crate::view::render::starter;
use crate::view::text::Lang;

/// lessons/, inside the binary, with the comments of its programs in one language.
pub(crate) struct BuiltIn(pub Lang);

impl Folder for BuiltIn {
    fn text_of(&self, relative: &Path) -> Result<Option<String>, InputError> {
        let file = BUILT_IN.get_file(relative);
        match file.and_then(|file| file.contents_utf8()) {
            Some(text) => Ok(Some(starter::in_language(text, self.0))),
            None => Err(InputError::Io(ErrorKind::NotFound.into())),
        }
    }
}

impl Entry {
    pub fn load(&self, lang: Lang, medium: Medium) -> Lesson {
        parse(self.text, &BuiltIn(lang), lang, medium)
            .expect("every built-in lesson has a snapshot")
    }
}
