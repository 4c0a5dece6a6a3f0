//! Lines, tables, frames and blocks as HTML. maud escapes all text.

mod blocks;
mod code;
mod controls;
mod data;
mod frame;
mod grid;
mod icon;
mod pen;
mod plot;
mod reel;
mod text;
mod tie;
mod tree;

#[cfg(any(feature = "web", test))]
pub(crate) use controls::shared_link;
pub(crate) use controls::{Controls, JUMPS, ProgramControls};
pub(crate) use icon::Icon;
pub(crate) use pen::Pen;
pub(crate) use reel::Reel;
pub(crate) use text::{line, sentence};
#[cfg(any(feature = "web", test))]
pub(crate) use tree::tree_bars;
