//! The player, the pager and the course as state machines, with no terminal and no clock.

mod action;
mod book;
mod course;
mod editor;
mod pager;
mod paginate;
mod playback;
mod player;
mod player_screen;
#[cfg(test)]
mod tests;

pub(crate) use action::{Action, Controller, Exit, Key, Screenful};
pub(crate) use book::{Bilingual, Book};
pub(crate) use course::Course;
pub(crate) use pager::Pager;
pub(crate) use playback::FRAME;
pub(crate) use player::Player;
pub(crate) use player_screen::PlayerScreen;
