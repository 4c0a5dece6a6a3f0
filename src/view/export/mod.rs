//! Web pages, from the same frames and sentences as the terminal. The lab draws with `html` too.

mod assets;
pub(crate) mod html;
pub(crate) mod marks;
pub(crate) mod page;
mod stepper;
pub(super) mod style;

pub(crate) use stepper::RecordedRun;
