//! A run to step through, with every frame recorded in the page.

use maud::{Markup as Html, html};

use super::html::{Controls, JUMPS, Pen, ProgramControls, Reel};
use crate::search::timeline::{Condition, Profile};
use crate::search::trace::State;
use crate::view::player::Playback;
use crate::view::render::{Frame, View};
use crate::view::text::{self, grouped};

/// Consecutive steps, collected for a page.
pub(crate) struct RecordedRun {
    view: View,
    reel: Reel,
    jumps: [Condition; JUMPS.len()],
    first: u64,
    /// The step that the page opens on, and its frame.
    opening: (u64, Frame),
}

impl RecordedRun {
    pub fn new(view: View, profile: &Profile, opening: &State) -> Self {
        let frame = view.plotted(opening, profile);
        let jumps = JUMPS.map(|jump| Condition::event(jump.0));
        Self {
            view,
            reel: Reel::default(),
            jumps,
            first: profile.first_step(),
            opening: (opening.step(), frame),
        }
    }

    pub fn add(&mut self, state: &State) {
        Pen::recording(self.view.lang, &mut self.reel).frame(&self.view.frame(state), false);
        self.reel
            .depths
            .extend(state.statement().map(|statement| statement.depth));
        self.reel.kinds.push(
            self.jumps
                .iter()
                .rev()
                .fold(0, |bits, jump| 2 * bits + u8::from(jump.holds(state))),
        );
    }

    /// A link to one of its steps ends in `#name=N`.
    pub(crate) fn html(self, name: &str) -> Html {
        let (lang, (step, frame)) = (self.view.lang, &self.opening);
        let steps = self.first..=self.first + self.reel.states() as u64 - 1;
        let uncounted = if self.view.clip.is_some() {
            self.first - 1
        } else {
            0
        };
        let range = text::StepsHere {
            first: grouped(steps.start() - uncounted),
            last: grouped(steps.end() - uncounted),
        };
        let controls = Controls {
            address: format!("{name}={step}"),
            steps,
            step: *step,
            plot: frame.plot.as_ref(),
            speed: Playback::new().speed(),
            is_running: false,
            is_live: false,
            is_one_try: false,
            numbers: None,
            tree: None,
            program: self.view.program().map(|text| ProgramControls {
                has_board: text.has_board,
                way_back: None,
            }),
            message: None,
            progress: Html::default(),
        };
        html! {
            section.stepper id=(name) tabindex="0" aria-label={ (lang.stepper_label()) " (" (name) ")" }
                data-no-such-step=(range.say(lang)) data-no-later=(lang.no_later_match()) data-no-earlier=(lang.no_earlier_match())
            {
                (Pen::numbering(lang).frame(frame, false))
                (controls.html(lang))
                noscript { p.faint { (lang.needs_script()) } }
                (self.reel.element())
            }
        }
    }
}
