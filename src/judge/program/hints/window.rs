//! A close look at a few steps of a run: what it called, and which cells it read and compared.

use crate::c::compiler::syntax::{Binary, Span};
use crate::c::compiler::{FunctionId, StepId};
use crate::c::vm::{Element, Observer, Operand, View, Write};
use crate::judge::program::runs::Run;
use crate::program::board::Layout;

#[derive(Clone, Copy)]
pub(super) struct Begun {
    pub number: u64,
    pub step: StepId,
    pub depth: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Comparison {
    pub number: u64,
    pub span: Span,
    /// The cells that its two sides were read from.
    cells: [Option<usize>; 2],
    /// The values that they stand for, or 0.
    values: [u8; 2],
}

impl Comparison {
    /// The cell that it compares with `value`, which is being tried in `current`.
    pub fn other(&self, current: usize, value: u8) -> Option<usize> {
        let is_tried = |side: usize| {
            self.values[side] == value && self.cells[side].is_none_or(|cell| cell == current)
        };
        (0..2).find_map(|side| self.cells[1 - side].filter(|_| is_tried(side)))
    }

    pub fn is_equal(&self) -> bool {
        self.values[0] == self.values[1]
    }
}

pub(super) struct Window<'a> {
    layout: &'a Layout,
    pub steps: Vec<Begun>,
    pub comparisons: Vec<Comparison>,
    pub reads: Vec<usize>,
    /// The steps that wrote to the board.
    pub writes: Vec<u64>,
    /// Each with its step.
    pub calls: Vec<(u64, FunctionId)>,
}

impl<'a> Window<'a> {
    /// The next `steps` steps of a run, which stays where it is.
    pub fn ahead(run: &'a Run, steps: u64) -> Option<Self> {
        let layout = run.layout()?;
        let mut window = Self {
            layout,
            steps: Vec::new(),
            comparisons: Vec::new(),
            reads: Vec::new(),
            writes: Vec::new(),
            calls: Vec::new(),
        };
        run.machine.clone().run(steps, &mut window);
        Some(window)
    }
}

impl Observer for Window<'_> {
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
        self.reads.extend(self.layout.cell(view, element));
    }

    fn write(&mut self, view: View, write: Write) {
        if self.layout.cell(view, write.element).is_some() {
            self.writes.push(view.steps);
        }
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.calls.push((view.steps, function));
    }

    fn compare(&mut self, view: View, _: Binary, left: Operand, right: Operand) {
        let cells = [left, right].map(|side| self.layout.cell(view, side.origin?));
        if cells != [None, None] {
            let values = [left, right].map(|side| self.layout.value(side.value));
            self.comparisons.push(Comparison {
                number: view.steps,
                span: view.span(),
                cells,
                values,
            });
        }
    }
}
