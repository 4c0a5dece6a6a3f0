//! The built-in course, and opening its lessons.

pub(crate) use super::contents::{BUILT_IN, Entry, entries, position};
use super::{Lesson, parse};
use crate::course::script::Medium;
use crate::view::text::Lang;

impl Entry {
    pub fn load(&self, lang: Lang, medium: Medium) -> Lesson {
        parse(self.text, &BUILT_IN, lang, medium).expect("every built-in lesson has a snapshot")
    }
}
