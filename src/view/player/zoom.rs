//! The tree of calls in the player: which steps are in view, and finding their calls while idle.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::search::timeline::{CallTree, Rewind, Source, Survey, Timeline, count};

/// One zoom makes the view this many times narrower or wider.
const FACTOR: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    All,
    To(RangeInclusive<u64>),
    /// Around a place in the view, in thousandths of it, or else around the step on show.
    In(Option<u16>),
    Out(Option<u16>),
    Earlier,
    Later,
}

pub(crate) struct Zoomed<S: Rewind> {
    /// `None` for all the steps, however many come. It may lie beyond those that are known yet.
    pub window: Option<RangeInclusive<u64>>,
    /// What was last found, which stays on show while the next is looked for.
    pub shown: Option<Arc<CallTree>>,
    survey: Option<Survey<S>>,
    /// The step that the player last stood on. `None` while a link is still on its way to its own.
    present: Option<u64>,
}

impl<S: Rewind> Zoomed<S> {
    pub fn new() -> Self {
        Self {
            window: None,
            shown: None,
            survey: None,
            present: None,
        }
    }

    pub fn zoom(&mut self, zoom: Zoom, timeline: &Timeline<S>) {
        let (all, view) = (timeline.extent().steps, self.wanted(timeline));
        let (length, present) = (count(&view), timeline.state().step());
        let scaled = |place: Option<u16>, new_length: u64| {
            let part = match place {
                Some(thousandths) => f64::from(thousandths.min(1000)) / 1000.0,
                None if view.contains(&present) => {
                    ((present - view.start()) as f64 + 0.5) / length as f64
                }
                None => 0.5,
            };
            let pivot = (view.start() + (part * length as f64) as u64).min(*view.end());
            let before = ((part * new_length as f64) as u64).min(new_length - 1);
            stretch(pivot.saturating_sub(before), new_length, &all)
        };
        let window = match zoom {
            Zoom::All => all.clone(),
            Zoom::To(steps) => steps,
            Zoom::In(place) => scaled(place, length.div_ceil(FACTOR)),
            Zoom::Out(place) => scaled(place, length.saturating_mul(FACTOR)),
            Zoom::Earlier => stretch(
                view.start().saturating_sub(length.div_ceil(2)),
                length,
                &all,
            ),
            Zoom::Later => stretch(view.start() + length.div_ceil(2), length, &all),
        };
        self.window = (window != all).then_some(window);
        self.survey = None;
        self.present = self.shown.is_some().then_some(present);
    }

    /// The steps to be in view, of those that are known.
    fn wanted(&self, timeline: &Timeline<S>) -> RangeInclusive<u64> {
        let all = timeline.extent().steps;
        match &self.window {
            Some(window) => stretch(*window.start(), count(window), &all),
            None => all,
        }
    }

    /// Whether what is on show is not what was asked for.
    pub fn is_behind(&self, timeline: &Timeline<S>) -> bool {
        let Some(shown) = &self.shown else {
            return true;
        };
        let extent = timeline.extent();
        if extent.is_whole {
            return shown.extent != extent || shown.window != self.wanted(timeline);
        }
        // While more steps come, it is drawn again only when they have grown by a good part.
        let known = &shown.extent.steps;
        let asked = match &self.window {
            Some(window) => stretch(*window.start(), count(window), known),
            None => known.clone(),
        };
        asked != shown.window || count(&extent.steps) > count(known) + count(known) / 8
    }

    /// Moves the view along if the player has stepped out of it.
    pub fn follow(&mut self, step: u64) {
        let before = self.present.replace(step);
        if let Some(window) = &mut self.window
            && before.is_some_and(|before| window.contains(&before))
            && !window.contains(&step)
        {
            let first = step.saturating_sub(count(window) / 2);
            *window = first..=first + (count(window) - 1);
        }
    }

    /// One slice.
    pub fn catch_up(&mut self, timeline: &mut Timeline<S>) {
        let wanted = self.wanted(timeline);
        let survey = self
            .survey
            .get_or_insert_with(|| Survey::new(wanted, timeline));
        if let Some(tree) = survey.slice(timeline) {
            (self.shown, self.survey) = (Some(Arc::new(tree)), None);
        }
    }
}

/// So many steps from `first`, moved or cut to lie within `all`.
fn stretch(first: u64, length: u64, all: &RangeInclusive<u64>) -> RangeInclusive<u64> {
    let length = length.min(count(all));
    let first = first.clamp(*all.start(), all.end() + 1 - length);
    first..=first + (length - 1)
}
