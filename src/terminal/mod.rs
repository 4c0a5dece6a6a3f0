//! The terminal: its colours, its screen and its keys.

mod paint;

pub(crate) use paint::{Depth, Painter};
