//! A close look at a few steps of a run: what it tested, and which cells it compared.

use std::collections::HashMap;

use super::run::Run;
use crate::c::compiler::syntax::{Binary, Span};
use crate::c::compiler::{FunctionId, StepId, StepKind};
use crate::c::vm::{Element, Observer, Operand, View, Write};
use crate::program::board::{Follower, Move};
use crate::search::sudoku::Unit;

#[derive(Clone, Copy)]
pub(super) struct Begun {
    pub number: u64,
    pub step: StepId,
    pub depth: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Comparison {
    pub number: u64,
    pub step: StepId,
    pub span: Span,
    /// The cells that its two sides were read from.
    pub cells: [Option<usize>; 2],
    /// The values that they stand for, or 0.
    pub values: [u8; 2],
    /// The cell that had been written last.
    pub last_tried: Option<usize>,
}

impl Comparison {
    /// The cell that it compares with the value of `current`.
    pub fn other(&self, current: usize) -> Option<usize> {
        match self.cells {
            [Some(left), Some(right)] => Some(if left == current { right } else { left }),
            [Some(only), None] => (self.values[1] != 0).then_some(only),
            [None, Some(only)] => (self.values[0] != 0).then_some(only),
            [None, None] => None,
        }
    }

    pub fn finds(&self, value: u8) -> bool {
        self.values == [value; 2]
    }
}

/// Where the cells lie that one comparison in the source looks at.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    pub all: u64,
    /// By unit.
    pub inside: [u64; 3],
}

impl Reach {
    pub fn share(&self, unit: Unit) -> f64 {
        self.inside[unit as usize] as f64 / self.all as f64
    }
}

pub(super) struct Window {
    follower: Follower,
    pub steps: Vec<Begun>,
    pub comparisons: Vec<Comparison>,
    /// Each with its step.
    pub reads: Vec<(u64, usize)>,
    pub calls: Vec<(u64, FunctionId)>,
    /// The `if`s that compared two other numbers that were at most one apart, with one of them.
    pub close_calls: Vec<(StepId, i64)>,
    pub reaches: HashMap<(StepId, Span), Reach>,
    decided: usize,
    /// The comparisons from here on have not been counted in `reaches`.
    uncounted: usize,
    last_tried: Option<usize>,
}

impl Window {
    /// The next `steps` steps of a run, which stays where it is.
    pub fn ahead(run: &Run, steps: u64) -> Option<Self> {
        let mut window = Self {
            follower: run.follower()?.clone(),
            steps: Vec::new(),
            comparisons: Vec::new(),
            reads: Vec::new(),
            calls: Vec::new(),
            close_calls: Vec::new(),
            reaches: HashMap::new(),
            decided: 0,
            uncounted: 0,
            last_tried: None,
        };
        run.machine.clone().run(steps, &mut window);
        Some(window)
    }

    /// Drops the steps after `last`, and what was read after `last_read`, which is later if that step makes calls.
    pub fn cut(&mut self, last: u64, last_read: u64) {
        self.steps.retain(|begun| begun.number <= last_read);
        self.decided = self.steps.partition_point(|begun| begun.number <= last);
        self.comparisons
            .retain(|comparison| comparison.number <= last_read);
        self.reads.retain(|&(number, _)| number <= last_read);
    }

    /// Up to the cut.
    pub fn steps_to_decision(&self) -> &[Begun] {
        &self.steps[..self.decided]
    }

    fn count_for(&mut self, cell: Option<usize>) {
        let size = self.follower.layout.size;
        let first = std::mem::replace(&mut self.uncounted, self.comparisons.len());
        let Some(cell) = cell else { return };
        for comparison in &self.comparisons[first..] {
            let Some(other) = comparison.other(cell).filter(|&other| other != cell) else {
                continue;
            };
            let reach = self
                .reaches
                .entry((comparison.step, comparison.span))
                .or_default();
            reach.all += 1;
            for unit in Unit::ALL {
                reach.inside[unit as usize] += u64::from(size.share(unit, cell, other));
            }
        }
    }
}

impl Observer for Window {
    const MEMORY: bool = true;
    const STEPS: bool = true;
    const COMPARISONS: bool = true;

    fn step(&mut self, view: View, step: StepId) {
        self.steps.push(Begun {
            number: view.steps,
            step,
            depth: view.depth,
        });
    }

    fn read(&mut self, view: View, element: Element, _: i64) {
        self.reads.extend(
            self.follower
                .layout
                .cell(view, element)
                .map(|cell| (view.steps, cell)),
        );
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.calls.push((view.steps, function));
    }

    fn write(&mut self, view: View, write: Write) {
        let (mut went_on, mut tried) = (false, None);
        let cell = self.follower.write(view, write, &mut |_, made| match made {
            Move::Place { .. } => went_on = true,
            Move::Try { cell, .. } => tried = Some(cell),
            _ => {}
        });
        if cell.is_some() {
            // A check that comes before its write is known to be this cell's only if no dead end came between.
            let checked = if self.follower.layout.writes_first {
                self.last_tried
            } else {
                tried.filter(|_| went_on)
            };
            self.count_for(checked);
            self.last_tried = tried;
        }
    }

    fn compare(&mut self, view: View, _: Binary, left: Operand, right: Operand) {
        let layout = &self.follower.layout;
        let cells = [left, right].map(|side| layout.cell(view, side.origin?));
        if cells != [None, None] {
            let values = [left, right].map(|side| layout.value(side.value));
            self.comparisons.push(Comparison {
                number: view.steps,
                step: view.step(),
                span: view.span(),
                cells,
                values,
                last_tried: self.follower.path.visits.last().map(|visit| visit.cell),
            });
        } else if left.value.abs_diff(right.value) <= 1
            && view.program.steps[view.step()].kind == StepKind::If
        {
            self.close_calls.push((view.step(), right.value));
        }
    }
}
