//! Runs the beginning of a program to find out which of its arrays is the board.

use std::task::Poll;

use super::layout::Layout;
use super::reading::{Array, Reading};
use super::shapes::Numbers;
use super::trail::Trails;
use crate::c::vm::{Machine, Stop};
use crate::search::sudoku::Size;

/// A millisecond or two. The lecture's search fills half of a 16×16 board in it.
const SLICE: u64 = 100_000;
/// A search that chooses its cells with care needs some millions of steps for its first rows.
const MOST_STEPS: u64 = 25_600_000;

pub(crate) struct Finder {
    machine: Machine,
    wanted: Size,
    trails: Trails,
    /// The record is read again whenever the run has become four times as long.
    next_look: u64,
    most_steps: u64,
}

impl Finder {
    /// `machine` has not run yet. A board that could have several sizes is taken to have the `wanted` one.
    pub fn new(machine: Machine, wanted: Size) -> Self {
        Self {
            machine,
            wanted,
            trails: Trails::default(),
            next_look: SLICE,
            most_steps: MOST_STEPS,
        }
    }

    /// The same, deciding after this many steps at the latest.
    pub fn within(self, most_steps: u64) -> Self {
        Self {
            most_steps: most_steps.min(MOST_STEPS),
            ..self
        }
    }

    pub fn effort(&self) -> u64 {
        self.machine.effort()
    }

    /// Runs one slice. `None`: no array is used as a board.
    pub fn advance(&mut self) -> Poll<Option<Layout>> {
        let has_ended = !matches!(self.machine.run(SLICE, &mut self.trails), Stop::OutOfFuel);
        let must_decide = has_ended || self.effort() >= self.most_steps;
        if !must_decide && self.effort() < self.next_look {
            return Poll::Pending;
        }
        self.next_look *= 4;
        let best = self.best();
        let is_settled = best.as_ref().is_some_and(Reading::is_settled);
        // A program that goes round in a circle will show nothing new.
        if must_decide || is_settled || self.effort() > 2 * SLICE && self.machine.goes_round() {
            Poll::Ready(best.map(|reading| reading.layout))
        } else {
            Poll::Pending
        }
    }

    fn best(&self) -> Option<Reading> {
        let program = self.machine.program();
        let mut readings = Vec::new();
        for (home, trail) in &self.trails.of {
            let variable = home.variable().map(|variable| &program.variables[variable]);
            let owner = variable
                .filter(|variable| !variable.is_static)
                .and_then(|variable| variable.function);
            let is_copied =
                owner.is_some_and(|function| program.reached_from(function).contains(&function));
            for numbers in Numbers::inside(home, trail, program) {
                readings.extend(
                    Array::new(home, numbers, &trail.entries, is_copied).reading(self.wanted),
                );
            }
        }
        // Of equals, the one that was declared first.
        readings.into_iter().rev().max_by_key(Reading::rank)
    }
}
