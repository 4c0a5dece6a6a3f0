//! The full-screen player, for a live search and for a trace alike.

mod keys;
mod playback;
mod screen;
mod session;
mod spool;

pub(crate) use keys::{Key, LineEditor};
pub(crate) use screen::Screen;
pub(crate) use session::{Exit, Player};
pub(crate) use spool::Spool;
