//! How deep a search is along its way, from a bounded number of samples.

use std::sync::Arc;

use super::journey::Journey;
use super::source::Source;
use crate::search::solver::Halt;
use crate::search::trace::{Call, EndedCalls, Ending, State, Subject, TraceError};

/// Thinning leaves half of these, which is still a sample for every other pixel of a wide plot.
const MOST_SAMPLES: usize = 1024;

/// No gap is to be wider than this part of the whole. Thinning leaves none that wide.
const WIDEST_GAP: u64 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    pub step: u64,
    /// The cells that hold a value, givens included.
    pub filled: usize,
}

impl Sample {
    pub fn of(state: &State) -> Self {
        Self {
            step: state.step(),
            filled: state
                .board
                .values()
                .iter()
                .filter(|&&value| value != 0)
                .count(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Profile {
    /// In the order of their steps, and never empty. Frames share them.
    samples: Arc<Vec<Sample>>,
    spacing: u64,
    /// The step at which the next sample is due.
    due: u64,
    is_whole: bool,
}

impl Profile {
    pub fn new(first: &State) -> Self {
        Self {
            samples: Arc::new(vec![Sample::of(first)]),
            spacing: 1,
            due: first.step() + 1,
            is_whole: false,
        }
    }

    /// Of the steps from where `source` stands to `last`, leaping between evenly spaced samples.
    pub fn evenly(mut source: impl Source, last: u64) -> Self {
        let mut profile = Self::new(source.state());
        let first = source.state().step();
        let spacing = last
            .saturating_sub(first)
            .div_ceil(MOST_SAMPLES as u64 / 2)
            .max(1);
        while source.state().step() < last {
            let journey = Journey::until(
                last.min(source.state().step() + spacing),
                None,
                source.state(),
            );
            if !journey
                .finish(&mut source, |_| true)
                .is_ok_and(|arrival| arrival.is_there())
            {
                break;
            }
            profile.add(source.state());
        }
        profile.finish(source.state());
        profile
    }

    /// To be called at every step that is seen. Between samples it costs one comparison.
    #[inline]
    pub fn note(&mut self, state: &State) {
        if state.step() >= self.due {
            self.add(state);
        }
    }

    /// `last` is the last step that there is.
    pub fn finish(&mut self, last: &State) {
        self.add(last);
        self.is_whole = true;
    }

    /// Takes a sample whether or not one is due, anywhere along the way.
    pub fn add(&mut self, state: &State) {
        if self.samples.len() >= MOST_SAMPLES {
            self.thin();
        }
        if let Err(place) = self
            .samples
            .binary_search_by_key(&state.step(), |sample| sample.step)
        {
            Arc::make_mut(&mut self.samples).insert(place, Sample::of(state));
        }
        self.due = self.last_step() + self.spacing;
    }

    /// Keeps both ends, and one sample in each stretch of the new spacing.
    fn thin(&mut self) {
        let (first, last) = (self.first_step(), self.last_step());
        let spacing = (last - first).div_ceil(MOST_SAMPLES as u64 / 2);
        let mut stretch = None;
        Arc::make_mut(&mut self.samples).retain(|sample| {
            let own = Some((sample.step - first) / spacing);
            std::mem::replace(&mut stretch, own) != own || sample.step == last
        });
        self.spacing = spacing;
    }

    /// A step in the middle of the first gap that a leap has left too wide.
    pub fn missing_step(&self) -> Option<u64> {
        let widest = ((self.last_step() - self.first_step()) / WIDEST_GAP).max(1);
        let gap = self
            .samples
            .windows(2)
            .find(|pair| pair[1].step - pair[0].step > widest)?;
        Some(gap[0].step.midpoint(gap[1].step))
    }

    pub fn samples(&self) -> Arc<Vec<Sample>> {
        self.samples.clone()
    }

    pub fn first_step(&self) -> u64 {
        self.samples[0].step
    }

    pub fn last_step(&self) -> u64 {
        self.samples[self.samples.len() - 1].step
    }

    /// Whether the samples reach the last step.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }
}

/// A source that is sampled as it goes, up to step `last`.
pub(crate) struct Sampled<S> {
    source: S,
    last: u64,
    pub profile: Profile,
}

impl<S: Source> Sampled<S> {
    pub fn new(source: S, last: u64) -> Self {
        Self {
            profile: Profile::new(source.state()),
            source,
            last,
        }
    }
}

impl<S: Source> Source for Sampled<S> {
    fn subject(&self) -> Subject {
        self.source.subject()
    }

    fn state(&self) -> &State {
        self.source.state()
    }

    fn advance(&mut self) -> Result<bool, TraceError> {
        let moved = self.state().step() < self.last && self.source.advance()?;
        match moved {
            true => self.profile.note(self.source.state()),
            false => self.profile.finish(self.source.state()),
        }
        Ok(moved)
    }

    /// No further than leaves the samples close enough.
    fn leap(&mut self, target: u64, halt: Halt) {
        let step = self.state().step();
        let gap = (step - self.profile.first_step()) / WIDEST_GAP;
        if gap > self.source.steps_between_leaps() {
            self.source
                .leap(target.min(self.last).min(step + gap), halt);
        }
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
