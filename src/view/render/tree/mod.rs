//! The calls of a stretch of steps: as bars for a page or a picture, and as an outline in text.

mod bars;
mod finding;
mod model;
mod outline;
mod outline_layout;
#[cfg(test)]
mod tests;

pub(crate) use bars::{Bar, Bars, Tint};
pub(crate) use model::Tree;
pub(crate) use outline::Outline;
