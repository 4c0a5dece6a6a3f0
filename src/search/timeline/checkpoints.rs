//! Going backwards: restore a checkpoint and run forward, never undo.

use super::call_log::CallLog;
use super::call_tree::Extent;
use super::condition::Condition;
use super::journey::{Arrival, Journey};
use super::profile::Profile;
use super::source::{Rewind, Source};
use crate::search::solver::Halt;
use crate::search::trace::program::data::Place;
use crate::search::trace::{Call, EndedCalls, Ending, State, Subject, TraceError};

/// Bounds the memory. Thinning leaves gaps of about a 400th of the run, which is what a step back
/// costs.
const MOST_CHECKPOINTS: usize = 768;

/// Thinning fewer than these would make no room.
const FEWEST_CHECKPOINTS: usize = 4;

pub(super) const CLOSEST_SPACING: u64 = 512;

/// A source that remembers enough of its way to return to any step of it.
/// A damaged trace ends at its last good step, and the steps before stay usable.
pub(crate) struct Timeline<S: Rewind> {
    source: S,
    /// In order of their step numbers. The first is the start.
    checkpoints: Vec<(u64, S::Mark)>,
    spacing: u64,
    next_checkpoint: u64,
    /// The last step that may be shown.
    last: u64,
    /// The last step, once it has been seen.
    end: Option<u64>,
    damage: Option<TraceError>,
    profile: Profile,
    call_log: CallLog,
    /// Once the last step has been seen: the calls that are open there, and how the run ends.
    at_end: Option<(Vec<Call>, Option<Ending>)>,
}

impl<S: Rewind> Timeline<S> {
    /// Starts at the step that `source` stands on, and goes no further than step `last`.
    pub fn new(mut source: S, last: u64) -> Self {
        let first = source.state().step();
        Self {
            call_log: CallLog::new(&mut source),
            at_end: None,
            checkpoints: vec![(first, source.mark())],
            profile: Profile::new(source.state()),
            source,
            spacing: CLOSEST_SPACING,
            next_checkpoint: first + CLOSEST_SPACING,
            last,
            end: None,
            damage: None,
        }
    }

    pub fn first(&self) -> u64 {
        self.checkpoints[0].0
    }

    pub fn end(&self) -> Option<u64> {
        self.end
    }

    /// The depth of the steps that have been passed or explored.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// As far as the end, or else the furthest checkpoint.
    pub fn extent(&self) -> Extent {
        let furthest = self.checkpoints[self.checkpoints.len() - 1].0;
        Extent {
            steps: self.first()..=self.end.unwrap_or(furthest),
            is_whole: self.end.is_some(),
            ending: self.at_end.as_ref().and_then(|(_, ending)| ending.clone()),
        }
    }

    pub fn call_log(&self) -> &CallLog {
        &self.call_log
    }

    /// At the last step of the extent.
    pub(super) fn calls_open_at_the_end(&mut self) -> Vec<Call> {
        if let Some((calls, _)) = &self.at_end {
            return calls.clone();
        }
        let home = self.mark();
        self.approach(*self.extent().steps.end());
        let calls = self.source.open_calls();
        self.return_to(&home);
        calls
    }

    /// To go over known steps, leaving no checkpoint or call behind.
    pub(super) fn source_mut(&mut self) -> &mut S {
        &mut self.source
    }

    pub fn damage(&self) -> Option<&TraceError> {
        self.damage.as_ref()
    }

    pub fn is_at_last_wanted(&self) -> bool {
        self.state().step() == self.last
    }

    /// Sets checkpoints for one slice beyond the furthest, and comes back. Later jumps are then
    /// quick.
    pub fn explore(&mut self) {
        let home = self.mark();
        self.approach(u64::MAX);
        self.slice(&Journey::until(u64::MAX, None, self.state()));
        if self
            .checkpoints
            .last()
            .is_some_and(|&(at, _)| at < self.state().step())
        {
            self.set_checkpoint();
        }
        self.return_to(&home);
    }

    /// Takes one of the samples that leaps have passed over, and comes back.
    pub fn fill_in_profile(&mut self) {
        let Some(step) = self.profile.missing_step() else {
            return;
        };
        let home = self.mark();
        // A gap is at most one leap wide, and a checkpoint is near, so this is a slice or two.
        self.approach(step);
        let journey = Journey::until(step, None, self.state());
        while self.slice(&journey).is_none() {}
        self.profile.add(self.source.state());
        self.return_to(&home);
    }

    pub(super) fn mark(&self) -> S::Mark {
        self.source.mark()
    }

    pub(super) fn return_to(&mut self, mark: &S::Mark) {
        let resumed = self.source.resume(mark);
        self.note(resumed);
        self.call_log.listen(&mut self.source);
    }

    /// Goes to the nearest known place from which `step` lies ahead.
    pub(super) fn approach(&mut self, step: u64) {
        let here = self.state().step();
        let nearest = self
            .checkpoints
            .partition_point(|&(at, _)| at <= step)
            .saturating_sub(1);
        let (at, mark) = &self.checkpoints[nearest];
        if step < here || *at > here {
            let resumed = self.source.resume(mark);
            self.note(resumed);
            self.call_log.listen(&mut self.source);
        }
    }

    /// One slice of a journey, which damage ends.
    pub(super) fn slice(&mut self, journey: &Journey) -> Option<Arrival> {
        match journey.slice(self) {
            Err(error) if error.is_only_waiting() => None,
            result => self.note(result).unwrap_or(Some(Arrival::Ended)),
        }
    }

    fn note<T>(&mut self, result: Result<T, TraceError>) -> Option<T> {
        let error = match result {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        self.last = self.state().step();
        self.note_end();
        self.damage = Some(error);
        None
    }

    fn note_end(&mut self) {
        self.end = Some(self.state().step());
        self.profile.finish(self.source.state());
        self.at_end = Some((self.source.open_calls(), self.source.ending()));
    }

    fn set_checkpoint(&mut self) {
        let step = self.state().step();
        let room = self
            .source
            .room_for_marks()
            .clamp(FEWEST_CHECKPOINTS, MOST_CHECKPOINTS);
        if self.checkpoints.len() >= room {
            self.spacing = self.spacing.max(2 * (step - self.first()) / room as u64);
            let mut stretch = None;
            // One is kept in each stretch of `spacing` steps.
            self.checkpoints
                .retain(|&(at, _)| stretch.replace(at / self.spacing) != Some(at / self.spacing));
        }
        self.checkpoints.push((step, self.source.mark()));
        self.next_checkpoint = step + self.spacing;
    }

    #[cfg(test)]
    pub fn checkpoints_held(&self) -> usize {
        self.checkpoints.len()
    }

    #[cfg(test)]
    pub(super) fn has_thinned_within_bounds(&self) -> bool {
        self.checkpoints.len() <= MOST_CHECKPOINTS && self.spacing > CLOSEST_SPACING
    }
}

impl<S: Rewind> Source for Timeline<S> {
    fn subject(&self) -> Subject {
        self.source.subject()
    }

    fn state(&self) -> &State {
        self.source.state()
    }

    #[inline]
    fn advance(&mut self) -> Result<bool, TraceError> {
        let moved = self.state().step() < self.last && self.source.advance()?;
        self.call_log.collect(&mut self.source);
        if !moved {
            self.note_end();
            return Ok(false);
        }
        if self.state().step() >= self.next_checkpoint {
            self.set_checkpoint();
        }
        self.profile.note(self.source.state());
        Ok(true)
    }

    fn leap(&mut self, target: u64, halt: Halt) {
        self.source.leap(target.min(self.last), halt);
    }

    fn leap_short_of(&mut self, target: u64, wanted: &Condition) {
        self.source.leap_short_of(target.min(self.last), wanted);
    }

    fn last_write(&self, place: Place) -> Option<u64> {
        self.source.last_write(place)
    }

    fn steps_between_leaps(&self) -> u64 {
        self.source.steps_between_leaps()
    }

    fn is_live(&self) -> bool {
        self.source.is_live()
    }

    fn ending(&self) -> Option<Ending> {
        self.source.ending()
    }

    fn open_calls(&self) -> Vec<Call> {
        self.source.open_calls()
    }

    #[inline]
    fn ended_calls(&mut self) -> &mut EndedCalls {
        self.source.ended_calls()
    }
}
