//! Going backwards: restore a checkpoint and run forward, never undo.

use std::io;
use std::sync::Arc;

use super::{Arrival, Condition, Rewind, Source, Target, travel};
use crate::input::InputError;
use crate::solver::Halt;
use crate::trace::{Damage, Ending, Setup, State, TraceError};

/// Bounds the memory. Thinning leaves gaps of about a 400th of the run, which is what a step back costs.
const MOST_CHECKPOINTS: usize = 768;

const CLOSEST_SPACING: u64 = 512;

type KeepGoing<'a> = &'a mut dyn FnMut(&State) -> bool;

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
}

impl<S: Rewind> Timeline<S> {
    /// Starts at the step that `source` stands on, and goes no further than step `last`.
    pub fn new(source: S, last: u64) -> Self {
        let first = source.state().step();
        Self {
            checkpoints: vec![(first, source.mark())],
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

    pub fn damage(&self) -> Option<&TraceError> {
        self.damage.as_ref()
    }

    pub fn is_at_last_wanted(&self) -> bool {
        self.state().step() == self.last
    }

    pub fn seek(&mut self, step: u64, keep_going: KeepGoing) -> Arrival {
        let here = self.state().step();
        let nearest = self.checkpoints.partition_point(|&(at, _)| at <= step).saturating_sub(1);
        let (at, mark) = &self.checkpoints[nearest];
        if step < here || *at > here {
            let resumed = self.source.resume(mark);
            self.note(resumed);
        }
        if step < self.first() { Arrival::Ended } else { self.travel(step, None, keep_going) }
    }

    /// Goes to a step, or to the first that meets a condition; stays put if none does.
    pub fn go_to(&mut self, target: &Target, keep_going: KeepGoing) -> Arrival {
        match target {
            Target::Step(step) => self.seek(*step, keep_going),
            Target::First(wanted) => self.or_stay(|timeline| {
                timeline.seek(timeline.first(), keep_going);
                if wanted.holds(timeline.state()) {
                    Arrival::Matched
                } else {
                    timeline.travel(u64::MAX, Some(wanted), keep_going)
                }
            }),
        }
    }

    /// Goes to the nearest later or earlier step that meets `wanted`; stays put if there is none.
    pub fn find(&mut self, wanted: &Condition, forwards: bool, keep_going: KeepGoing) -> Arrival {
        self.or_stay(|timeline| match forwards {
            true => timeline.travel(u64::MAX, Some(wanted), keep_going),
            false => timeline.find_earlier(wanted, keep_going),
        })
    }

    /// Goes on by `count` steps that meet `wanted`, or as far as `keep_going` allows.
    pub fn pass_matches(&mut self, wanted: &Condition, count: u64, keep_going: KeepGoing) -> Arrival {
        let mut arrivals =
            (0..count).map_while(|_| keep_going(self.state()).then(|| self.travel(u64::MAX, Some(wanted), keep_going)));
        arrivals.find(|&arrival| arrival != Arrival::Matched).unwrap_or(Arrival::Matched)
    }

    /// Sets checkpoints further on for as long as `keep_going` allows, and comes back.
    pub fn explore(&mut self, keep_going: KeepGoing) {
        self.or_stay(|timeline| {
            let arrival = timeline.seek(u64::MAX, keep_going);
            if timeline.checkpoints.last().is_some_and(|&(at, _)| at < timeline.state().step()) {
                timeline.set_checkpoint();
            }
            arrival
        });
    }

    fn or_stay(&mut self, search: impl FnOnce(&mut Self) -> Arrival) -> Arrival {
        let home = self.source.mark();
        let arrival = search(self);
        if arrival != Arrival::Matched {
            let resumed = self.source.resume(&home);
            self.note(resumed);
        }
        arrival
    }

    /// Steps only run forwards, so it looks through ever longer stretches, each before the last.
    fn find_earlier(&mut self, wanted: &Condition, keep_going: KeepGoing) -> Arrival {
        let (mut after, mut length) = (self.state().step(), CLOSEST_SPACING);
        while after > self.first() {
            let from = after.saturating_sub(length).max(self.first());
            let (mut arrival, mut found) = (self.seek(from, keep_going), None);
            loop {
                if !matches!(arrival, Arrival::Matched | Arrival::Reached) {
                    return arrival;
                }
                let step = self.state().step();
                found = wanted.holds(self.state()).then_some(step).or(found);
                if step + 1 == after {
                    break;
                }
                arrival = self.travel(after - 1, Some(wanted), keep_going);
            }
            if let Some(step) = found {
                self.seek(step, &mut |_| true);
                return Arrival::Matched;
            }
            (after, length) = (from, length * 2);
        }
        Arrival::Ended
    }

    fn travel(&mut self, until: u64, wanted: Option<&Condition>, keep_going: KeepGoing) -> Arrival {
        let arrival = travel(self, until, wanted, keep_going);
        self.note(arrival).unwrap_or(if self.damage.is_some() { Arrival::Ended } else { Arrival::Cancelled })
    }

    fn note<T>(&mut self, result: Result<T, TraceError>) -> Option<T> {
        let error = match result {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        // A pipe that was given up on may yet go on.
        if !matches!(&error.damage, Damage::Input(InputError::Io(io)) if io.kind() == io::ErrorKind::WouldBlock) {
            self.last = self.state().step();
            (self.end, self.damage) = (Some(self.last), Some(error));
        }
        None
    }

    fn set_checkpoint(&mut self) {
        let step = self.state().step();
        if self.checkpoints.len() == MOST_CHECKPOINTS {
            self.spacing = self.spacing.max(2 * (step - self.first()) / MOST_CHECKPOINTS as u64);
            let mut stretch = None;
            // One is kept in each stretch of `spacing` steps.
            self.checkpoints.retain(|&(at, _)| stretch.replace(at / self.spacing) != Some(at / self.spacing));
        }
        self.checkpoints.push((step, self.source.mark()));
        self.next_checkpoint = step + self.spacing;
    }

    #[cfg(test)]
    pub(super) fn has_thinned_within_bounds(&self) -> bool {
        self.checkpoints.len() <= MOST_CHECKPOINTS && self.spacing > CLOSEST_SPACING
    }
}

impl<S: Rewind> Source for Timeline<S> {
    fn setup(&self) -> &Arc<Setup> {
        self.source.setup()
    }

    fn state(&self) -> &State {
        self.source.state()
    }

    #[inline]
    fn advance(&mut self) -> Result<bool, TraceError> {
        let moved = self.state().step() < self.last && self.source.advance()?;
        if !moved {
            self.end = Some(self.state().step());
        } else if self.state().step() >= self.next_checkpoint {
            self.set_checkpoint();
        }
        Ok(moved)
    }

    fn leap(&mut self, target: u64, halt: Halt) {
        self.source.leap(target.min(self.last), halt);
    }

    fn ending(&self) -> Option<Ending> {
        self.source.ending()
    }
}
