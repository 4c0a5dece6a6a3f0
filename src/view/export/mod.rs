//! Web pages and pictures, from the same frames and sentences as the terminal. The lab draws with `html` too.

mod assets;
mod home;
pub(crate) mod html;
mod lab_link;
mod lesson;
pub(crate) mod page;
mod question;
mod stepper;
mod style;
pub(crate) mod svg;

pub(crate) use home::home;
pub(crate) use lesson::{InCourse, course_path, lesson};
pub(crate) use stepper::RecordedRun;
