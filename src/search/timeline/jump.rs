//! A move on a timeline in either direction, made a slice at a time.

use super::checkpoints::{CLOSEST_SPACING, Timeline};
use super::condition::{Condition, Target};
use super::journey::{Arrival, Journey};
use super::source::{Rewind, Source};
use crate::search::trace::State;
use crate::search::trace::program::data::Spot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// A step, or the first of the whole timeline that meets a condition.
    To(Target),
    /// The nearest later step that meets it.
    Later(Condition),
    Earlier(Condition),
}

impl Move {
    pub fn towards(wanted: Condition, forwards: bool) -> Self {
        if forwards {
            Self::Later(wanted)
        } else {
            Self::Earlier(wanted)
        }
    }
}

pub(crate) struct Jump<S: Rewind> {
    journey: Journey,
    looking_back: Option<LookBack>,
    /// Where a search for a condition started. It stays there unless it finds one.
    home: Option<(S::Mark, State)>,
}

/// Steps only run forwards, so it looks through ever longer stretches, each before the last.
struct LookBack {
    wanted: Condition,
    stretch: std::ops::Range<u64>,
    /// Where the stretch before this one is to end.
    next_end: u64,
    latest_match: Option<u64>,
}

impl<S: Rewind> Jump<S> {
    pub fn new(way: &Move, timeline: &mut Timeline<S>) -> Self {
        let is_search = !matches!(way, Move::To(Target::Step(_)));
        let home = is_search.then(|| (timeline.mark(), timeline.state().clone()));
        let mut looking_back = None;
        let journey = match way {
            Move::To(target) => set_out(target, timeline),
            Move::Later(wanted) => Journey::until(u64::MAX, Some(wanted), timeline.state()),
            Move::Earlier(wanted) => {
                let next_end = end_of_matches(wanted, timeline);
                let stretch = stretch_before(next_end, CLOSEST_SPACING, timeline);
                let start = Target::Step(stretch.start);
                looking_back = Some(LookBack {
                    wanted: wanted.clone(),
                    stretch,
                    next_end,
                    latest_match: None,
                });
                set_out(&start, timeline)
            }
        };
        Self {
            journey,
            looking_back,
            home,
        }
    }

    /// What to show meanwhile, if not the timeline's own state.
    pub fn home(&self) -> Option<&State> {
        self.home.as_ref().map(|(_, state)| state)
    }

    /// `None` if there is further to go.
    pub fn slice(&mut self, timeline: &mut Timeline<S>) -> Option<Arrival> {
        let mut arrival = timeline.slice(&self.journey)?;
        if arrival.is_there() && self.looking_back.is_some() {
            arrival = self.look_further(timeline)?;
        }
        if !arrival.is_there() {
            self.cancel(timeline);
        }
        Some(arrival)
    }

    pub fn cancel(&mut self, timeline: &mut Timeline<S>) {
        if let Some((home, _)) = self.home.take() {
            timeline.return_to(&home);
        }
    }

    /// Notes a match in the stretch, and chooses the next leg.
    fn look_further(&mut self, timeline: &mut Timeline<S>) -> Option<Arrival> {
        let look = self.looking_back.as_mut()?;
        let step = timeline.state().step();
        if look.stretch.is_empty() {
            return Some(Arrival::Ended);
        }
        if step == look.stretch.start {
            look.next_end = end_of_matches(&look.wanted, timeline);
        }
        let (is_match, end) = (look.wanted.holds(timeline.state()), look.stretch.end);
        if is_match {
            look.latest_match = Some(step);
        }
        look.stretch = match look.latest_match {
            // There may be millions of matches, so the later half of the rest is looked through first.
            _ if is_match && end - step > CLOSEST_SPACING => later_half(step, end),
            _ if step + 1 < end => {
                self.journey = Journey::until(end - 1, Some(&look.wanted), timeline.state());
                return None;
            }
            Some(found) if found + 1 < look.stretch.start => later_half(found, look.stretch.start),
            Some(found) => {
                self.journey = set_out(&Target::Step(found), timeline);
                self.looking_back = None;
                return None;
            }
            None => stretch_before(look.next_end, 2 * (end - look.stretch.start), timeline),
        };
        self.journey = set_out(&Target::Step(look.stretch.start), timeline);
        None
    }
}

/// Of the steps between these two. A few are taken whole.
fn later_half(found: u64, end: u64) -> std::ops::Range<u64> {
    match end - found {
        ..=CLOSEST_SPACING => found + 1..end,
        _ => found.midpoint(end)..end,
    }
}

/// Every match before the step that the timeline stands on is before this one too.
fn end_of_matches(wanted: &Condition, timeline: &Timeline<impl Rewind>) -> u64 {
    let known = match wanted.terms.wrote {
        Some(Spot::Element(place)) => timeline.last_write(place).map(|step| step + 1),
        _ => wanted.too_deep_since(timeline.state()),
    };
    timeline.state().step().min(known.unwrap_or(u64::MAX))
}

fn stretch_before(end: u64, length: u64, timeline: &Timeline<impl Rewind>) -> std::ops::Range<u64> {
    end.saturating_sub(length).max(timeline.first())..end
}

fn set_out(target: &Target, timeline: &mut Timeline<impl Rewind>) -> Journey {
    timeline.approach(match target {
        Target::Step(step) => *step,
        Target::First(_) => timeline.first(),
    });
    Journey::to(target, timeline.state())
}
