//! The player as a state machine, with no terminal and no clock, and what all such controllers
//! share.

mod action;
mod commands;
mod cursor;
mod editor;
mod inspection;
mod key_list;
mod playback;
mod screen;
#[cfg(test)]
pub(crate) mod tests;
mod tree_screen;
mod zoom;

pub(crate) use action::{Action, Controller, Exit, Key, Now, Screenful, USUAL_WINDOW};
#[cfg(any(feature = "web", test))]
pub(crate) use commands::Command;
pub(crate) use commands::Player;
pub(crate) use editor::LineEditor;
#[cfg(any(feature = "web", test))]
pub(crate) use inspection::Inspection;
pub(crate) use playback::{FRAME, Playback, SPEEDS, describe_speed};
pub(crate) use screen::PlayerScreen;
#[cfg(any(feature = "web", test))]
pub(crate) use zoom::Zoom;
