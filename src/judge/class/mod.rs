//! A class: from what a course system gives to each pupil's verdicts.
//!
//! ```text
//! entries ──► Roster ──► a Pupil's Work ──► Marking ──► Marks
//! ```

mod assignment;
mod clutter;
mod folder_names;
mod layouts;
mod marking;
mod pupil;
mod roster;
mod work;

#[cfg(any(feature = "web", test))]
pub(crate) use assignment::Starter;
pub(crate) use assignment::{Assignment, BadAssignment, LARGEST_ASSIGNMENT};
pub(crate) use clutter::{MARKS_SEAL, is_hidden};
pub(crate) use marking::{Marked, Marking, Marks, Terms};
pub(crate) use pupil::Pupil;
pub(crate) use roster::{MOST_FILES, Roster};
pub(crate) use work::{Piece, Work};
