//! The terminal: its colours, its screen and its keys, and a pipe that the player can seek in.

mod abilities;
mod keys;
mod paint;
mod screen;
mod session;
mod spool;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use abilities::{can_draw_a_screen, takes_escape_codes, widens_lines};
pub(crate) use paint::{Depth, Painter};
pub(crate) use screen::Screen;
pub(crate) use session::drive;
pub(crate) use spool::Spool;
