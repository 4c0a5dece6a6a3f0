//! What events fold into, what a trace starts from, and what fast-forward arrives at.

use std::sync::Arc;

use super::program::data::{Changes, Data};
use super::program::{ProgramText, Running, SearchMove, Statement};
use super::{Counts, Event, Look, Step, Tried, Tries};
use crate::search::sudoku::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub board: Board,
    pub counts: Counts,
    /// How often the board has been full.
    pub solutions: u64,
    pub progress: Progress,
}

/// What only one kind of run has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Search(Tries),
    Program(Running),
}

/// A step of either kind of trace.
#[derive(Clone, Debug)]
pub(crate) enum Taken {
    Search(Step),
    Program(Arc<Statement>, Arc<Changes>),
}

impl From<Step> for Taken {
    fn from(step: Step) -> Self {
        Self::Search(step)
    }
}

impl State {
    /// Our search, before its first step.
    pub fn new(board: Board) -> Self {
        let progress = Progress::Search(Tries::new(&board));
        Self {
            board,
            counts: Counts::default(),
            solutions: 0,
            progress,
        }
    }

    /// A whole program, before its first step.
    pub fn of_program(board: Board, text: &ProgramText) -> Self {
        let progress = Progress::Program(Running::new(text));
        Self {
            board,
            counts: Counts::default(),
            solutions: 0,
            progress,
        }
    }

    pub fn step(&self) -> u64 {
        self.counts.steps
    }

    /// The step of our search that led here.
    #[inline]
    pub fn last(&self) -> Option<&Step> {
        self.tries()?.last.as_ref()
    }

    pub fn event(&self) -> Option<&Event> {
        self.last().map(|step| &step.event)
    }

    /// The step of a whole program that led here.
    pub fn statement(&self) -> Option<&Arc<Statement>> {
        match &self.progress {
            Progress::Search(_) => None,
            Progress::Program(running) => running.last.as_ref(),
        }
    }

    /// A whole program's variables and arrays, unless they were not recorded.
    pub fn data(&self) -> Option<&Data> {
        match &self.progress {
            Progress::Search(_) => None,
            Progress::Program(running) => running.data.as_deref(),
        }
    }

    /// The end of what a whole program has printed.
    pub fn output(&self) -> &str {
        match &self.progress {
            Progress::Search(_) => "",
            Progress::Program(running) => &running.output,
        }
    }

    pub fn taken(&self) -> Option<Taken> {
        match &self.progress {
            Progress::Search(tries) => tries.last.clone().map(Taken::Search),
            Progress::Program(running) => Some(Taken::Program(
                running.last.clone()?,
                running.changes.clone(),
            )),
        }
    }

    #[inline]
    fn tries(&self) -> Option<&Tries> {
        match &self.progress {
            Progress::Search(tries) => Some(tries),
            Progress::Program(_) => None,
        }
    }

    /// The tries of every cell on our search's stack, oldest first.
    pub fn tried(&self) -> &[Tried] {
        self.tries().map_or(&[], |tries| &tries.tried)
    }

    /// What the try in progress has done with this cell.
    pub fn look(&self, cell: usize) -> Look {
        self.tries().map_or(Look::NotYet, |tries| tries.looks[cell])
    }

    /// The latest try at the deepest cell that still holds a value.
    pub fn open_try(&self) -> Option<&Tried> {
        self.tried()
            .iter()
            .rfind(|tried| self.board[tried.g.into()] != 0)
    }

    /// The tries at `g` since the search last arrived there, if it is the deepest cell.
    pub fn tried_at(&self, g: usize) -> &[Tried] {
        let is_here = |tried: &Tried| usize::from(tried.g) == g;
        let all = self.tried();
        let before = all
            .iter()
            .rposition(|tried| !is_here(tried) && self.board[tried.g.into()] != 0);
        let since = &all[before.map_or(0, |at| at + 1)..];
        let count = since.iter().take_while(|tried| is_here(tried)).count();
        &since[..count]
    }

    pub fn take(&mut self, taken: Taken) {
        match taken {
            Taken::Search(step) => self.apply(step),
            Taken::Program(statement, changes) => self.apply_statement(statement, changes),
        }
    }

    #[inline]
    pub fn apply(&mut self, step: Step) {
        self.counts.count(&step.event);
        if matches!(step.event, Event::Solved) {
            self.solutions += 1;
        }
        if let Progress::Search(tries) = &mut self.progress {
            tries.apply(step, &mut self.board);
        }
    }

    fn apply_statement(&mut self, statement: Arc<Statement>, changes: Arc<Changes>) {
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
        if let Progress::Program(running) = &mut self.progress {
            running.print(&statement.output);
            if let Some(display) = &statement.display {
                running.show(display);
            }
            running.change(&changes);
            if let Some(data) = &mut running.data {
                Arc::make_mut(data).keep_calls_of(statement.depth);
            }
            (running.last, running.changes) = (Some(statement), changes);
        }
    }
}
