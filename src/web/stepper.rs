//! A player on a page: the page's controls as commands, and its frame as HTML.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use maud::{Markup as Html, html};

use super::address::Address;
use super::press::{Go, Way};
use super::protocol::Effects;
use super::tree;
use crate::search::solver::{OneCell, Probe, Run, Solver};
use crate::search::timeline::{Recording, Rewind, Source, Target, Timeline};
use crate::search::trace::{Setup, Subject};
use crate::view::export::html::{Controls, Pen, ProgramControls};
use crate::view::player::{Command, Inspection, Now, Player, Zoom};
use crate::view::render::Lens;
use crate::view::render::frame::model::Panels;
use crate::view::text::{self, Lang, Say, grouped};

/// Whatever the player's source of steps is.
pub(super) trait Stepper {
    fn command(&mut self, command: Command, now: Now);

    /// Goes to what an address names; without it, to the first step.
    fn open_at(&mut self, at: Option<String>, now: Now);

    /// Takes what an address pins, hides and stops at. It is to be called after `open_at`.
    fn look_through(&mut self, lens: Lens);

    /// Says this until the next command.
    fn remark(&mut self, remark: String);

    fn tick(&mut self, now: Now);

    fn wait(&self, now: Now) -> Option<Duration>;

    fn is_jumping(&self) -> bool;

    fn step(&self) -> u64;

    fn shows_numbers(&self) -> bool;

    /// What the tree of calls has in view, if it is open.
    fn zoom(&self) -> Option<Zoom>;

    /// A click on the bar of the tree that has these steps.
    fn choose_call(&mut self, steps: RangeInclusive<u64>) -> Command;

    /// `address` with the step on show.
    fn place(&self, address: Address) -> Address;

    fn html(&self, address: &Address) -> Html;

    /// Carries out what js/controls.js sends.
    fn obey(&mut self, go: Go, now: Now, effects: &mut Effects) {
        effects.starts_entry |= matches!(
            go,
            Go::Typed { .. } | Go::Call { .. } | Go::Who { .. } | Go::Return
        );
        let command = match go {
            Go::First => Command::First,
            Go::Last => Command::Last,
            Go::Back => Command::Step { forwards: false },
            Go::Next => Command::Step { forwards: true },
            Go::Earlier { value } => Command::Find {
                wanted: value.0,
                forwards: false,
            },
            Go::Later { value } => Command::Find {
                wanted: value.0,
                forwards: true,
            },
            Go::Play => Command::PlayOrPause,
            Go::Slide { value } => Command::GoTo(Target::Step(value.0)),
            Go::Speed { value } => Command::Speed(value.0),
            Go::Typed { value } => Command::Typed {
                text: value,
                forwards: None,
            },
            Go::Numbers => Command::SwapNumbers,
            Go::Tree if self.zoom().is_some() => Command::Tree(None),
            Go::Tree => {
                effects.focus = Some("#tree");
                Command::Tree(Some(Zoom::All))
            }
            Go::Zoom { value } => Command::Tree(Some(value.0)),
            Go::Call { value } => self.choose_call(value.0),
            Go::Reverse => Command::PlayBackwards,
            Go::Over { value } => Command::Inspect(Inspection::Over {
                forwards: value == Way::Later,
            }),
            Go::Out { value } => Command::Inspect(Inspection::Out {
                forwards: value == Way::Later,
            }),
            Go::Who { value } => Command::Inspect(Inspection::WhoWrote(value.0)),
            Go::Return => Command::Inspect(Inspection::Return),
            Go::Variables { value } => Command::Inspect(Inspection::Call(value.0)),
            Go::Breakpoint { value } => Command::Inspect(Inspection::Breakpoint(value)),
            Go::Pin { value } => Command::Inspect(Inspection::Pin(value)),
            Go::Hide { value } => Command::Inspect(Inspection::Hide(value)),
            Go::Link | Go::Stop => Command::Stop,
        };
        self.command(command, now);
    }
}

pub(super) struct OnPage<S: Rewind> {
    player: Player<S>,
    /// The step for the address, which a jump changes only when it is over.
    at: String,
    /// Whether a cell can be clicked.
    has_buttons: bool,
    /// The steps are those of this one check, on a made-up board.
    probe: Option<Probe>,
    /// The steps of the bar of the tree that was last clicked.
    chosen_call: Option<RangeInclusive<u64>>,
}

impl<S: Rewind + 'static> OnPage<S> {
    pub fn boxed(
        mut player: Player<S>,
        has_buttons: bool,
        probe: Option<Probe>,
    ) -> Box<dyn Stepper> {
        (player.plots, player.slices_ahead) = (true, u64::MAX);
        player.view.has_scrolling = true;
        Box::new(Self {
            at: player.state().step().to_string(),
            player,
            has_buttons,
            probe,
            chosen_call: None,
        })
    }

    fn note_place(&mut self) {
        if !self.player.is_jumping() {
            self.at = self.player.state().step().to_string();
        }
    }
}

impl<S: Rewind + 'static> Stepper for OnPage<S> {
    fn command(&mut self, command: Command, now: Now) {
        // Play at the end starts again, as it does on a recorded page.
        let is_at_end = self.player.timeline.end() == Some(self.step());
        if command == Command::PlayOrPause && is_at_end && !self.player.playback.is_running() {
            self.player.command(Command::First, now);
            self.player.tick(now);
        }
        self.player.command(command, now);
        self.note_place();
    }

    fn open_at(&mut self, at: Option<String>, now: Now) {
        let target = at.as_ref().and_then(|at| at.parse().ok());
        // The browser's Back has done what the button would.
        self.player
            .ways_back
            .pop_if(|step| target == Some(Target::Step(*step)));
        let command = match (target, at.clone()) {
            // As if typed, so that a name which the program does not have is refused.
            (Some(Target::First(_)), Some(text)) => Command::Typed {
                text,
                forwards: None,
            },
            (target, _) => target.map_or(Command::First, Command::GoTo),
        };
        self.command(command, now);
        self.at = at.unwrap_or_else(|| self.player.timeline.first().to_string());
    }

    fn look_through(&mut self, lens: Lens) {
        let view = &mut self.player.view;
        view.lens = Lens {
            pinned: Vec::new(),
            ..lens
        };
        if let Err(error) = view.show(&lens.pinned) {
            self.player.message = Some(error.say(view.lang));
        }
    }

    fn remark(&mut self, remark: String) {
        self.player.message = Some(remark);
    }

    fn tick(&mut self, now: Now) {
        self.player.tick(now);
        self.note_place();
    }

    fn wait(&self, now: Now) -> Option<Duration> {
        self.player.wait(now)
    }

    fn is_jumping(&self) -> bool {
        self.player.is_jumping()
    }

    fn step(&self) -> u64 {
        self.player.state().step()
    }

    fn shows_numbers(&self) -> bool {
        self.player.view.numbers
    }

    fn zoom(&self) -> Option<Zoom> {
        let window = self.player.zoomed.as_ref()?.window.clone();
        Some(window.map_or(Zoom::All, Zoom::To))
    }

    fn choose_call(&mut self, steps: RangeInclusive<u64>) -> Command {
        let before = self.chosen_call.replace(steps.clone());
        let is_there = self.player.is_jumping() || self.step() == *steps.start();
        if is_there && before == self.chosen_call {
            Command::Tree(Some(Zoom::To(steps)))
        } else {
            Command::GoTo(Target::Step(*steps.start()))
        }
    }

    fn place(&self, address: Address) -> Address {
        let address = address.with_tree(self.zoom().as_ref());
        let address = address.with_lens(&self.player.view.lens);
        address.with("at", Some(&self.at))
    }

    fn html(&self, address: &Address) -> Html {
        let (player, lang) = (&self.player, self.player.view.lang);
        let (mut frame, is_running) = (player.frame(), player.playback.is_running());
        if self.probe.is_some() {
            // No other value was tried, and no call led here.
            if let Panels::Search(search) = &mut frame.panels {
                search.strip.values.clear();
            }
            frame.calls.last.clear();
            frame.plot = None;
        }
        let mut pen = Pen::new(lang);
        (pen.has_buttons, pen.planted) = (
            self.has_buttons,
            self.probe.and_then(|probe| probe.duplicate),
        );
        let timeline = &player.timeline;
        let progress = player.is_jumping().then(|| {
            let stop = html! { button data-go="stop" { (lang.button_stop()) } };
            working(
                lang.step_number(grouped(timeline.state().step())),
                stop,
                lang,
            )
        });
        let controls = Controls {
            address: address.to_string(),
            steps: timeline.first()
                ..=player
                    .view
                    .clip
                    .as_ref()
                    .map_or(timeline.profile().last_step(), |clip| *clip.end()),
            step: self.step(),
            plot: frame.plot.as_ref(),
            speed: player.playback.speed(),
            is_running,
            is_live: true,
            is_one_try: self.probe.is_some(),
            numbers: Some(self.shows_numbers()),
            tree: self.probe.is_none().then_some(player.zoomed.is_some()),
            program: player.view.program().map(|text| ProgramControls {
                has_board: text.has_board,
                way_back: player.ways_back.last().copied(),
            }),
            message: player.message(),
            progress: progress.unwrap_or_default(),
        };
        html! {
            section #step .stepper.playing[is_running] tabindex="0" aria-label=(lang.stepper_label()) {
                (pen.frame(&frame, is_running || player.is_jumping()))
                (controls.html(lang))
                @if player.zoomed.is_some() { (tree::panel(player.tree().as_ref(), self.chosen_call.as_ref(), lang)) }
            }
        }
    }
}

pub(super) fn of_search(solver: Solver, lang: Lang) -> Result<Box<dyn Stepper>, String> {
    let limit = solver.default_limit();
    of_live(Run::new(solver, limit), lang)
}

/// If the run has no first step, the error says how it ends.
pub(super) fn of_live(
    mut run: impl Rewind + 'static,
    lang: Lang,
) -> Result<Box<dyn Stepper>, String> {
    if !matches!(run.advance(), Ok(true)) {
        return Err(text::Ended::at(run.state(), run.ending().as_ref()).say(lang));
    }
    Ok(OnPage::boxed(
        Player::new(Timeline::new(run, u64::MAX), lang),
        true,
        None,
    ))
}

pub(super) fn of_one_cell(
    setup: Arc<Setup>,
    check: OneCell,
    has_buttons: bool,
    lang: Lang,
) -> Box<dyn Stepper> {
    let last = check.steps.len() as u64;
    let mut steps = Recording::new(Subject::Search(setup), check.start, check.steps);
    _ = steps.advance();
    let mut player = Player::new(Timeline::new(steps, last), lang);
    (player.view.clip, player.view.numbers) = (Some(1..=last), true);
    OnPage::boxed(player, has_buttons, Some(check.probe))
}

/// How far some long work has got, and the button that stops it.
pub(super) fn working(how_far: String, stop: Html, lang: Lang) -> Html {
    html! { .working { progress aria-label=(lang.working()) {} span { (how_far) } (stop) } }
}
