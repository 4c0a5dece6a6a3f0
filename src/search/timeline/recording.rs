//! Steps that are held in memory, as a source.

use std::sync::Arc;

use super::source::{Rewind, Source};
use crate::search::trace::{
    Call, CallFollower, EndedCalls, Ending, State, Subject, Taken, TraceError,
};

/// A clone shares the steps, and goes through them on its own.
#[derive(Clone)]
pub(crate) struct Recording {
    subject: Subject,
    state: State,
    calls: CallFollower,
    steps: Arc<[Taken]>,
    taken: usize,
}

impl Recording {
    /// `steps` are those that follow `start`.
    pub fn new(subject: Subject, start: State, steps: Vec<impl Into<Taken>>) -> Self {
        Self {
            subject,
            calls: CallFollower::new(&start),
            state: start,
            steps: steps.into_iter().map(Into::into).collect(),
            taken: 0,
        }
    }
}

impl Source for Recording {
    fn subject(&self) -> Subject {
        self.subject.clone()
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn advance(&mut self) -> Result<bool, TraceError> {
        let Some(step) = self.steps.get(self.taken) else {
            return Ok(false);
        };
        self.state.take(step.clone());
        self.calls.follow(&self.state);
        self.taken += 1;
        Ok(true)
    }

    fn ending(&self) -> Option<Ending> {
        None
    }

    fn open_calls(&self) -> Vec<Call> {
        self.calls.open.clone()
    }

    #[inline]
    fn ended_calls(&mut self) -> &mut EndedCalls {
        &mut self.calls.ended
    }
}

impl Rewind for Recording {
    type Mark = Self;

    fn mark(&self) -> Self {
        self.clone()
    }

    fn resume(&mut self, mark: &Self) -> Result<(), TraceError> {
        self.clone_from(mark);
        Ok(())
    }
}
