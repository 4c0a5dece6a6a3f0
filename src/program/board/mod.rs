//! The board inside a learner's program. It is found by what the program does, never by its name,
//! and the writes to it are read as the moves of a search.

mod finder;
mod follower;
mod home;
mod layout;
mod path;
mod reading;
mod shapes;
mod sites;
mod trail;

pub(crate) use finder::Finder;
pub(crate) use follower::Follower;
pub(crate) use layout::Layout;
pub(crate) use path::{Counted, Move, Path};
