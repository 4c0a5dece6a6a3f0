//! What a run of steps is a run of.

use std::sync::Arc;

use super::Setup;
use super::program::ProgramText;
use crate::search::sudoku::{Board, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Our search, perhaps with a learner's block check in it.
    Search(Arc<Setup>),
    /// A learner's whole program, and the size of its board.
    Program { text: Arc<ProgramText>, size: Size },
}

impl Subject {
    pub fn size(&self) -> Size {
        match self {
            Self::Search(setup) => setup.size(),
            Self::Program { size, .. } => *size,
        }
    }

    /// The board before the first step. A program writes its givens itself.
    pub fn givens(&self) -> Board {
        match self {
            Self::Search(setup) => setup.puzzle.givens.clone(),
            Self::Program { size, .. } => Board::empty(*size),
        }
    }
}
