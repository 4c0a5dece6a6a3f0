//! Lessons: Markdown whose figures, counts and answers the real solver and renderer fill in.

mod budget;
mod compute;
pub(crate) mod course;
mod document;
mod figure;
mod markdown;
pub(crate) mod practice;
mod question;
mod source;

pub(crate) use document::{Lesson, Part};
pub(crate) use question::Question;
pub(crate) use source::{LARGEST_LESSON, LessonError, parse};
