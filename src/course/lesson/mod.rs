//! Lessons: Markdown whose figures, counts and answers the real solver and renderer fill in.

mod budget;
mod builder;
mod compute;
mod contents;
pub(crate) mod course;
mod document;
mod figure;
mod handout;
mod markdown;
mod pair_table;
pub(crate) mod practice;
mod programs;
mod question;
mod rows;
mod source;
mod tables;

pub(crate) use builder::LessonError;
pub(crate) use document::{Clip, Lesson, Part};
pub(crate) use handout::Handout;
pub(crate) use question::code::excerpt;
pub(crate) use question::{Answering, Attempt, Feedback, Phase, Question, Score};
pub(crate) use source::{LARGEST_LESSON, parse};
