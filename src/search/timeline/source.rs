//! What a source of steps is, and two of them: our search and a trace.

use std::io::{Read, Seek};

use super::condition::Condition;
use crate::search::solver::{Halt, Run};
use crate::search::trace::program::data::Place;
use crate::search::trace::{
    Bookmark, Call, EndedCalls, Ending, Reader, State, Subject, TraceError,
};

pub(crate) trait Source {
    fn subject(&self) -> Subject;

    fn state(&self) -> &State;

    /// Takes one step; false when there is none.
    fn advance(&mut self) -> Result<bool, TraceError>;

    /// Passes over steps unseen where it can, always leaving one to `advance` to.
    fn leap(&mut self, _target: u64, _halt: Halt) {}

    /// The same, passing over no step that meets `wanted`.
    fn leap_short_of(&mut self, target: u64, wanted: &Condition) {
        if let Some(halt) = wanted.halt() {
            self.leap(target, halt);
        }
    }

    /// No step after this one has written to `place` so far. `None` if only a search can tell.
    fn last_write(&self, _place: Place) -> Option<u64> {
        None
    }

    /// A leap costs about this many plain steps, so it walks this far between two.
    fn steps_between_leaps(&self) -> u64 {
        4096
    }

    /// Whether its steps are computed, so that looking ahead never waits for anyone.
    fn is_live(&self) -> bool {
        false
    }

    /// How it ended, once `advance` has said so. `None` then means that the trace was cut.
    fn ending(&self) -> Option<Ending>;

    /// Outermost first.
    fn open_calls(&self) -> Vec<Call>;

    /// Where it puts the calls that end, in a step or in a leap.
    fn ended_calls(&mut self) -> &mut EndedCalls;
}

/// A source that can return to where it has been.
pub(crate) trait Rewind: Source {
    type Mark;

    fn mark(&self) -> Self::Mark;

    fn resume(&mut self, mark: &Self::Mark) -> Result<(), TraceError>;

    /// How many marks like the present one may be held at once.
    fn room_for_marks(&self) -> usize {
        usize::MAX
    }
}

/// A limit on steps as users give it: 0 is none.
pub(crate) fn step_limit(asked: u64) -> u64 {
    if asked == 0 { u64::MAX } else { asked }
}

impl Source for Run {
    fn subject(&self) -> Subject {
        self.subject()
    }

    fn state(&self) -> &State {
        self.state()
    }

    #[inline]
    fn advance(&mut self) -> Result<bool, TraceError> {
        Ok(self.advance())
    }

    fn leap(&mut self, target: u64, halt: Halt) {
        self.leap(target, halt);
    }

    fn is_live(&self) -> bool {
        true
    }

    fn ending(&self) -> Option<Ending> {
        self.ending()
    }

    fn open_calls(&self) -> Vec<Call> {
        self.open_calls()
    }

    #[inline]
    fn ended_calls(&mut self) -> &mut EndedCalls {
        self.ended_calls()
    }
}

impl Rewind for Run {
    type Mark = Self;

    fn mark(&self) -> Self {
        self.clone()
    }

    fn resume(&mut self, mark: &Self) -> Result<(), TraceError> {
        self.clone_from(mark);
        Ok(())
    }
}

impl<R: Read> Source for Reader<R> {
    fn subject(&self) -> Subject {
        self.subject().clone()
    }

    fn state(&self) -> &State {
        self.state()
    }

    fn advance(&mut self) -> Result<bool, TraceError> {
        self.advance()
    }

    fn ending(&self) -> Option<Ending> {
        self.ending().cloned()
    }

    fn open_calls(&self) -> Vec<Call> {
        self.calls.open.clone()
    }

    #[inline]
    fn ended_calls(&mut self) -> &mut EndedCalls {
        &mut self.calls.ended
    }
}

impl<R: Read + Seek> Rewind for Reader<R> {
    type Mark = Bookmark;

    fn mark(&self) -> Bookmark {
        self.bookmark()
    }

    fn resume(&mut self, mark: &Bookmark) -> Result<(), TraceError> {
        self.resume(mark)
    }
}
