//! Our search or a learner's program, for whatever holds either.

use super::steps::ProgramRun;
use crate::search::solver::{Halt, Run};
use crate::search::timeline::{Condition, Rewind, Source};
use crate::search::trace::program::data::Place;
use crate::search::trace::{Call, EndedCalls, Ending, State, Subject, TraceError};

#[derive(Clone)]
pub(crate) enum LiveRun {
    Search(Box<Run>),
    Program(Box<ProgramRun>),
}

impl LiveRun {
    fn inner(&self) -> &dyn Source {
        match self {
            Self::Search(run) => &**run,
            Self::Program(run) => &**run,
        }
    }

    fn inner_mut(&mut self) -> &mut dyn Source {
        match self {
            Self::Search(run) => &mut **run,
            Self::Program(run) => &mut **run,
        }
    }
}

impl From<Run> for LiveRun {
    fn from(run: Run) -> Self {
        Self::Search(Box::new(run))
    }
}

impl From<ProgramRun> for LiveRun {
    fn from(run: ProgramRun) -> Self {
        Self::Program(Box::new(run))
    }
}

impl Source for LiveRun {
    fn subject(&self) -> Subject {
        self.inner().subject()
    }

    fn state(&self) -> &State {
        self.inner().state()
    }

    fn advance(&mut self) -> Result<bool, TraceError> {
        self.inner_mut().advance()
    }

    fn leap(&mut self, target: u64, halt: Halt) {
        self.inner_mut().leap(target, halt);
    }

    fn leap_short_of(&mut self, target: u64, wanted: &Condition) {
        self.inner_mut().leap_short_of(target, wanted);
    }

    fn last_write(&self, place: Place) -> Option<u64> {
        self.inner().last_write(place)
    }

    fn steps_between_leaps(&self) -> u64 {
        self.inner().steps_between_leaps()
    }

    fn is_live(&self) -> bool {
        true
    }

    fn ending(&self) -> Option<Ending> {
        self.inner().ending()
    }

    fn open_calls(&self) -> Vec<Call> {
        self.inner().open_calls()
    }

    fn ended_calls(&mut self) -> &mut EndedCalls {
        self.inner_mut().ended_calls()
    }
}

impl Rewind for LiveRun {
    type Mark = Self;

    fn mark(&self) -> Self {
        self.clone()
    }

    fn resume(&mut self, mark: &Self) -> Result<(), TraceError> {
        self.clone_from(mark);
        Ok(())
    }

    fn room_for_marks(&self) -> usize {
        match self {
            Self::Search(run) => run.room_for_marks(),
            Self::Program(run) => run.room_for_marks(),
        }
    }
}
