//! What events fold into, what a trace starts from, and what fast-forward arrives at.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::program::{Running, SearchMove, Statement};
use super::{Counts, Event, Step};
use crate::search::sudoku::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub board: Board,
    pub counts: Counts,
    /// How often the board has been full.
    pub solutions: u64,
    /// The tries of every cell on the search's stack, oldest first.
    pub tried: Vec<Tried>,
    /// What the try in progress has done with each cell.
    pub looks: Vec<Look>,
    /// The step that led here.
    pub last: Option<Step>,
    /// Takes the place of `tried`, `looks` and `last` in the run of a whole program.
    pub program: Option<Running>,
}

/// A step of either kind of trace.
#[derive(Clone, Debug)]
pub(crate) enum Taken {
    Search(Step),
    Program(Arc<Statement>),
}

impl From<Step> for Taken {
    fn from(step: Step) -> Self {
        Self::Search(step)
    }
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

impl State {
    pub fn new(board: Board) -> Self {
        let looks = vec![Look::NotYet; board.size().cells()];
        Self { board, counts: Counts::default(), solutions: 0, tried: Vec::new(), looks, last: None, program: None }
    }

    /// The step of a whole program that led here.
    pub fn statement(&self) -> Option<&Arc<Statement>> {
        self.program.as_ref()?.last.as_ref()
    }

    pub fn taken(&self) -> Option<Taken> {
        self.statement().cloned().map(Taken::Program).or_else(|| self.last.clone().map(Taken::Search))
    }

    pub fn take(&mut self, taken: Taken) {
        match taken {
            Taken::Search(step) => self.apply(step),
            Taken::Program(statement) => self.apply_statement(statement),
        }
    }

    pub fn step(&self) -> u64 {
        self.counts.steps
    }

    pub fn event(&self) -> Option<&Event> {
        self.last.as_ref().map(|step| &step.event)
    }

    /// The latest try at the deepest cell that still holds a value.
    pub fn open_try(&self) -> Option<&Tried> {
        self.tried.iter().rfind(|tried| self.board[tried.g.into()] != 0)
    }

    /// The tries at `g` since the search last arrived there, if it is the deepest cell.
    pub fn tried_at(&self, g: usize) -> &[Tried] {
        let deeper = self.tried.iter().rposition(|tried| usize::from(tried.g) != g && self.board[tried.g.into()] != 0);
        let tail = &self.tried[deeper.map_or(0, |at| at + 1)..];
        &tail[..tail.iter().take_while(|tried| usize::from(tried.g) == g).count()]
    }

    #[inline]
    pub fn apply(&mut self, step: Step) {
        self.counts.count(&step.event);
        match step.event {
            Event::Try { g, value } => {
                self.end_try();
                self.board[g] = value;
                self.tried.push(Tried { g: g as u16, value, equal_to: None, placed: false });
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
                self.end_try();
                self.board[g] = 0;
            }
            Event::Solved => {
                self.end_try();
                self.solutions += 1;
            }
            Event::Choose { .. } => self.end_try(),
            Event::Block { .. } | Event::Loop { .. } | Event::Break { .. } => {}
        }
        self.last = Some(step);
    }

    fn apply_statement(&mut self, statement: Arc<Statement>) {
        self.counts.steps += 1;
        for &(cell, value) in &statement.wrote {
            self.board[cell] = value;
        }
        for made in &statement.moves {
            *match made {
                SearchMove::Try { .. } => &mut self.counts.tries,
                SearchMove::Place { .. } => &mut self.counts.placements,
                SearchMove::Backtrack { .. } => &mut self.counts.backtracks,
                SearchMove::Solved => &mut self.solutions,
            } += 1;
        }
        let running = self.program.get_or_insert_default();
        running.print(&statement.output);
        running.last = Some(statement);
    }

    /// A cleared cell keeps its tries until now, so that its last frame can show why each failed.
    fn end_try(&mut self) {
        self.looks.fill(Look::NotYet);
        while self.tried.pop_if(|tried| self.board[tried.g.into()] == 0).is_some() {}
    }
}
