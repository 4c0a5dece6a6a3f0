//! Opening a program to be stepped through. It has a Sudoku board only if the judge would say so.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use super::program::shown_board;
use crate::c::compiler::Program;
use crate::c::vm::{Machine, Setting};
use crate::program::board::Layout;
use crate::program::steps::ProgramRun;
use crate::search::sudoku::Size;

/// A program whose board is still being looked for. That takes up to half a second, in slices.
pub(crate) struct OpeningProgram {
    machine: Machine,
    finding: Pin<Box<dyn Future<Output = Option<Arc<Layout>>>>>,
    most_steps: u64,
}

impl OpeningProgram {
    /// A board that could have several sizes is taken to have `size`, or else the homework's.
    pub fn new(
        program: Arc<Program>,
        setting: &Setting,
        size: Option<Size>,
        most_steps: u64,
    ) -> Self {
        Self {
            machine: Machine::new(program.clone(), setting),
            finding: Box::pin(shown_board(program, setting.clone(), size)),
            most_steps,
        }
    }

    /// One slice. The run that it gives stands before its first step.
    pub fn advance(&mut self) -> Poll<ProgramRun> {
        let found = self
            .finding
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()));
        found.map(|layout| ProgramRun::new(self.machine.clone(), layout, self.most_steps))
    }

    pub fn finish(mut self) -> ProgramRun {
        loop {
            if let Poll::Ready(run) = self.advance() {
                return run;
            }
        }
    }
}
