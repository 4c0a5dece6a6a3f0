//! The player, the pager and the course as state machines, with no terminal and no clock.

mod action;
mod card_layout;
mod card_screen;
mod course;
mod editor;
mod pager;
mod paginate;
mod playback;
mod player;
mod player_screen;
mod practice;
mod practice_screen;
#[cfg(test)]
mod tests;

pub(crate) use action::{Action, Controller, Exit, Key, Screenful};
pub(crate) use course::Course;
pub(crate) use pager::Pager;
pub(crate) use playback::{FRAME, Playback, SPEEDS, describe_speed};
pub(crate) use player::Player;
pub(crate) use player_screen::PlayerScreen;
pub(crate) use practice::{Exercise, Practice};
pub(crate) use practice_screen::PracticeScreen;
#[cfg(any(feature = "web", test))]
pub(crate) use {action::Now, player::Command, practice::Card};
