//! The arguments that choose a search, or cells to check.

use std::sync::Arc;

use super::arguments::Arguments;
use super::folder;
use super::mistake::{Allowed, Mistake};
use crate::program::block_check;
use crate::search::solver::{Probe, Solver};
use crate::search::sudoku::read::{self, Hints};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::timeline::Condition;
use crate::search::trace::{Order, Scope, Setup};

/// The cells whose block check has a step that meets the condition, or has none.
pub(crate) struct CellsWhere {
    pub solver: Solver,
    pub condition: Condition,
    pub is_met: bool,
}

impl Arguments<'_> {
    pub(super) fn search(&mut self) -> Result<Solver, Mistake> {
        let size = self.given_size()?;
        let puzzle = match self.text("puzzle") {
            None => Puzzle::empty(size.unwrap_or(Size::NINE)),
            Some(name) => {
                let is_written_out =
                    name.len() >= 16 && name.chars().all(|c| c.is_ascii_digit() || c == '.');
                let text = if is_written_out {
                    name.clone()
                } else {
                    folder::read(self.folder, &name)?
                };
                read::first(
                    &text,
                    Hints {
                        size,
                        symbols: None,
                    },
                )
                .map_err(|error| Mistake::BadPuzzle {
                    name,
                    error: error.into(),
                })?
            }
        };
        let setup = Setup {
            seed: self.seed()?,
            solutions: self.number("solutions", 1..=10_000)?.unwrap_or(1),
            order: self.choice("order", &Order::NAMED)?.unwrap_or_default(),
            ..Setup::new(puzzle)
        };
        self.with_code(setup)
    }

    pub(super) fn empty_board(&mut self) -> Result<Solver, Mistake> {
        let setup = Setup::new(Puzzle::empty(self.size()?));
        self.with_code(setup)
    }

    pub(super) fn probe(&mut self, size: Size) -> Result<Probe, Mistake> {
        let g = self.required_index("cell", size.cells())?;
        match self.index("duplicate", size.cells())? {
            Some(cell) if cell == g => Err(Mistake::BadValue {
                name: "duplicate",
                value: g.to_string(),
                allowed: Allowed::AnyBut(g),
            }),
            duplicate => Ok(Probe::new(size, g, duplicate)),
        }
    }

    pub(super) fn cells_where(&mut self) -> Result<CellsWhere, Mistake> {
        let (condition, is_met) = match self.parsed("without")? {
            Some(condition) => (condition, false),
            None => (self.required("where")?, true),
        };
        Ok(CellsWhere {
            solver: self.empty_board()?,
            condition,
            is_met,
        })
    }

    fn with_code(&mut self, setup: Setup) -> Result<Solver, Mistake> {
        let Some(name) = self.text("code") else {
            return Ok(Solver::new(setup));
        };
        if setup.scope() != Scope::Earlier {
            return Err(Mistake::CodeNeedsEmptyBoard);
        }
        let compiled = block_check::compile(&folder::read(self.folder, &name)?, None, setup.size())
            .map_err(|error| Mistake::BadCode {
                name,
                error: error.into(),
            })?;
        Ok(Solver::with_code(
            setup,
            Arc::new(compiled.check),
            compiled.text,
        ))
    }
}
