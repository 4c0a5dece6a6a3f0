//! The full-screen player, for a live search and for a trace alike.

mod controls;
mod keys;
mod playback;
mod screen;
mod spool;

pub(crate) use controls::{Exit, Player};
pub(crate) use keys::{Key, LineEditor};
pub(crate) use screen::Screen;
pub(crate) use spool::Spool;
