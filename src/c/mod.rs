//! A first course's C and C++: a compiler, and a machine that runs what it makes. Neither knows Sudoku.

pub(crate) mod compiler;
mod error;
mod full_width;
mod span;
pub(crate) mod vm;

pub(crate) use error::{CodeError, Feature, Slip};
pub(crate) use full_width::half_width;

/// Room for a whole Windows Forms program.
pub(crate) const LARGEST_FILE: usize = 1 << 20;
