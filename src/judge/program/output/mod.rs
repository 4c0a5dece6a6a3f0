//! Reading a program's output: the boards in it, and what they amount to beside its puzzles.

mod grids;
mod lines;
mod reading;
#[cfg(test)]
mod tests;

pub(super) use grids::turned;
pub(super) use reading::{Context, Output, Puzzle};
