//! What our search has tried, as far as a frame needs to know.

use serde::{Deserialize, Serialize};

use super::{Event, Step};
use crate::search::sudoku::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tries {
    /// The tries of every cell on the search's stack, oldest first.
    pub tried: Vec<Tried>,
    /// What the try in progress has done with each cell.
    pub looks: Vec<Look>,
    /// The step that led here.
    pub last: Option<Step>,
}

/// One value written into one cell. Small, as every checkpoint holds thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tried {
    pub g: u16,
    pub value: u8,
    /// The first cell that was found equal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub equal_to: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub placed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    NotYet,
    Compared,
    Skipped,
}

impl Tries {
    pub fn new(board: &Board) -> Self {
        Self {
            tried: Vec::new(),
            looks: vec![Look::NotYet; board.size().cells()],
            last: None,
        }
    }

    #[inline]
    pub(super) fn apply(&mut self, step: Step, board: &mut Board) {
        match step.event {
            Event::Try { g, value } => {
                self.end_try(board);
                board[g] = value;
                self.tried.push(Tried {
                    g: g as u16,
                    value,
                    equal_to: None,
                    placed: false,
                });
            }
            Event::Compare { cell, equal, .. } => {
                self.looks[cell] = Look::Compared;
                if equal && let Some(tried) = self.tried.last_mut() {
                    tried.equal_to.get_or_insert(cell as u16);
                }
            }
            Event::Skip { cell, .. } => self.looks[cell] = Look::Skipped,
            Event::Place { .. } => {
                if let Some(tried) = self.tried.last_mut() {
                    tried.placed = true;
                }
            }
            Event::Backtrack { g } => {
                self.end_try(board);
                board[g] = 0;
            }
            Event::Solved | Event::Choose { .. } => self.end_try(board),
            Event::Block { .. } | Event::Loop { .. } | Event::Break { .. } => {}
        }
        self.last = Some(step);
    }

    /// A cleared cell keeps its tries until now, so that its last frame can show why each failed.
    fn end_try(&mut self, board: &Board) {
        self.looks.fill(Look::NotYet);
        while self
            .tried
            .pop_if(|tried| board[tried.g.into()] == 0)
            .is_some()
        {}
    }
}
