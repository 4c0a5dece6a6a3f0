//! A first course's C and C++: a compiler, and a machine that runs what it makes. Neither knows Sudoku.

pub(crate) mod compiler;
mod error;
mod full_width;
mod places;
mod source;
mod span;
pub(crate) mod vm;

pub(crate) use error::{CodeError, Feature, Slip};
pub(crate) use full_width::half_width;
pub(crate) use places::{Place, Places};
pub(crate) use source::{Absence, Data, File, Harness, ReadAs, Source, WantedFile};

/// Room for a whole Windows Forms program.
pub(crate) const LARGEST_FILE: usize = 1 << 20;
/// Of a file that a program reads: some 200,000 puzzles.
pub(crate) const LARGEST_DATA: usize = 16 << 20;
