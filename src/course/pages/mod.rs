//! The course and its lessons as web pages.

mod home;
mod lab_link;
mod lesson;
mod question;

pub(crate) use home::home;
pub(crate) use lesson::{InCourse, course_path, lesson};
