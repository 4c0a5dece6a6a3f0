//! The course, a lesson and practice on a screen of text, as state machines with no terminal.

mod card_layout;
mod card_screen;
mod course;
mod pager;
mod paginate;
mod practice_screen;
#[cfg(test)]
mod tests;

pub(crate) use course::Course;
pub(crate) use pager::Pager;
pub(crate) use practice_screen::PracticeScreen;
