//! Lessons: Markdown whose figures, counts and answers the real solver and renderer fill in.

mod arguments;
pub(crate) mod course;
mod directive;
mod document;
mod folder;
mod markdown;
pub(crate) mod practice;
mod question;
mod searches;
mod source;

pub(crate) use document::{Clip, Lesson, Part};
pub(crate) use folder::Folder;
pub(crate) use question::Question;
pub(crate) use source::{LARGEST_LESSON, LessonError, Mistake, parse};
