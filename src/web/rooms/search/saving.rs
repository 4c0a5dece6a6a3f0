//! Writing a trace file, a slice at a time.

use std::io;
use std::task::Poll;

use crate::search::solver::{Run, Solver};
use crate::search::timeline::{Journey, Target};
use crate::search::trace::{Ending, StopReason, Writer};

/// About 45 MB, which a Chromebook can hold while it saves.
pub(super) const MOST_STEPS_SAVED: u64 = 500_000;

const STEPS_IN_A_SLICE: usize = 10_000;

pub(super) struct Saving {
    run: Run,
    first: u64,
    /// `None` on the way to the first step.
    writer: Option<Writer<Vec<u8>>>,
}

impl Saving {
    /// From the start if that takes in the step on show, and otherwise from that step.
    pub fn new(solver: Solver, shown: u64) -> Self {
        Self {
            run: Run::new(solver, u64::MAX),
            first: if shown <= MOST_STEPS_SAVED { 1 } else { shown },
            writer: None,
        }
    }

    pub fn first(&self) -> u64 {
        self.first
    }

    pub fn step(&self) -> u64 {
        self.run.state().step()
    }

    pub fn advance(&mut self) -> io::Result<Poll<Vec<u8>>> {
        let Some(mut writer) = self.writer.take() else {
            let journey = Journey::to(&Target::Step(self.first - 1), self.run.state());
            if !matches!(journey.slice(&mut self.run), Ok(None)) {
                self.writer = Some(Writer::new(
                    Vec::new(),
                    &self.run.subject(),
                    self.run.state(),
                )?);
            }
            return Ok(Poll::Pending);
        };
        for _ in 0..STEPS_IN_A_SLICE {
            let has_room = self.step() + 1 - self.first < MOST_STEPS_SAVED;
            if !has_room || !self.run.advance() {
                let ending = self.run.ending().unwrap_or(Ending::stopped(StopReason::To));
                return writer
                    .finish(&ending, self.run.state().counts)
                    .map(Poll::Ready);
            }
            writer.step_to(self.run.state())?;
        }
        self.writer = Some(writer);
        Ok(Poll::Pending)
    }
}
