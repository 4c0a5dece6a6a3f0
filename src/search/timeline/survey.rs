//! Finding the calls in view, a slice at a time. Only a narrow view has its steps run again.

use std::ops::RangeInclusive;

use super::call_tree::{CallTree, Extent, shortest_seen_in};
use super::checkpoints::Timeline;
use super::journey::Journey;
use super::source::Rewind;
use crate::search::trace::Call;

pub(crate) struct Survey<S: Rewind> {
    extent: Extent,
    window: RangeInclusive<u64>,
    calls: Vec<Call>,
    /// The way through the view, if the timeline has not kept calls as short as it shows.
    rerun: Option<Rerun<S>>,
}

struct Rerun<S: Rewind> {
    /// `None` before the first slice.
    place: Option<S::Mark>,
    /// By this step, every short call that begins in view has ended.
    last: u64,
}

impl<S: Rewind> Survey<S> {
    /// `window` must lie within the timeline's extent.
    pub fn new(window: RangeInclusive<u64>, timeline: &mut Timeline<S>) -> Self {
        let (extent, shortest) = (timeline.extent(), shortest_seen_in(&window));
        let mut calls = timeline.calls_open_at_the_end();
        let log = timeline.call_log();
        calls.extend(log.within(&window, shortest));
        let rerun = (shortest < log.shortest()).then(|| Rerun {
            place: None,
            last: (window.end() + log.shortest()).min(*extent.steps.end()),
        });
        Self {
            extent,
            window,
            calls,
            rerun,
        }
    }

    /// `None` if there is further to go. The timeline stays on its step.
    pub fn slice(&mut self, timeline: &mut Timeline<S>) -> Option<CallTree> {
        if self.rerun.is_some() {
            let home = timeline.mark();
            self.run_on(timeline);
            timeline.return_to(&home);
        }
        if self.rerun.is_some() {
            return None;
        }
        Some(CallTree::new(
            self.extent.clone(),
            self.window.clone(),
            shortest_seen_in(&self.window),
            std::mem::take(&mut self.calls),
        ))
    }

    fn run_on(&mut self, timeline: &mut Timeline<S>) {
        /// Going there and back costs as much as a few slices of a program.
        const SLICES: usize = 4;
        let Some(Rerun { place, last }) = self.rerun.take() else {
            return;
        };
        let before = self.window.start().saturating_sub(1);
        match &place {
            Some(place) => timeline.return_to(place),
            None => timeline.approach(before),
        }
        let shortest = shortest_seen_in(&self.window);
        let source = timeline.source_mut();
        for _ in 0..SLICES {
            let is_in_view = source.state().step() >= before;
            let (goal, wanted) = match is_in_view {
                true => (last, shortest),
                false => (before, u64::MAX),
            };
            source.ended_calls().shortest = wanted;
            let arrival = Journey::until(goal, None, source.state()).slice(source);
            let ended = std::mem::take(&mut source.ended_calls().calls);
            let is_seen = |call: &Call| call.steps_in(&self.window) >= shortest;
            self.calls.extend(ended.into_iter().filter(is_seen));
            match arrival {
                Ok(None) => {}
                Ok(Some(arrival)) if arrival.is_there() && !is_in_view => {}
                // These steps have been read before, so only a file that has since changed fails.
                Ok(Some(_)) | Err(_) => return,
            }
        }
        let place = Some(source.mark());
        self.rerun = Some(Rerun { place, last });
    }
}
