//! Verdicts on a learner's file, by what it does and not by how it looks.

mod block;
mod cases;
pub(crate) mod class;
mod expected;
mod file;
mod opening;
mod pace;
mod program;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::c::Source;

pub(crate) use block::{Counterexample, Flaw, Proof, Tally, telling_check};
pub(crate) use cases::{BadCases, Case, MOST_CASES};
pub(crate) use expected::{Difference, OutputVerdict, RunEnd};
pub(crate) use file::{BlockVerdict, Checked, Judged, ProgramVerdict, Request, Score, Standing};
pub(crate) use opening::OpeningProgram;
use pace::Pace;
pub(crate) use program::{
    Cause, Doubt, Finding, Hints, Lapse, Made, Mend, Noticed, Problem, Scene, Seeds, Stall,
};

/// The judging of one file, in slices of a few milliseconds. To stop it, drop it.
pub(crate) struct Judging {
    work: Pin<Box<dyn Future<Output = Checked>>>,
    pace: Pace,
}

impl Judging {
    pub fn new(source: impl Into<Source>, request: Request) -> Self {
        let pace = Pace::default();
        Self {
            work: Box::pin(file::judge(source.into(), request, pace.clone())),
            pace,
        }
    }

    /// Runs one slice. It must not be called again once it is ready.
    pub fn advance(&mut self) -> Poll<Checked> {
        self.work
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
    }

    /// Of all the runs so far.
    pub fn steps(&self) -> u64 {
        self.pace.spent()
    }
}
