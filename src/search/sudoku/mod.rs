//! The board: its geometry, its symbols, and the puzzles that people write on it.

mod board;
pub(crate) mod read;
mod size;
mod symbols;

pub(crate) use board::{Board, Clash, Puzzle};
pub(crate) use size::Size;
pub use size::Unit;
pub(crate) use symbols::Symbols;
