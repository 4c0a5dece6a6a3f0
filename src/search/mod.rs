//! Sudoku, the lecture's search of it, and steps: how they are stored, and how any one is reached.

// Each imports only from those above it.
pub(crate) mod sudoku;

pub(crate) mod trace;

pub(crate) mod solver;

pub(crate) mod timeline;
