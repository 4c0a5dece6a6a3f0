//! What a learner sees: sentences, frames and reports, the player, and the same as HTML and SVG.

// Each imports only from those above it.
#[macro_use]
pub(crate) mod text;

pub(crate) mod render;

pub(crate) mod player;

pub(crate) mod export;

pub(crate) mod svg;
