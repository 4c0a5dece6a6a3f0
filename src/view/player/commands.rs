//! The player: where it stands on a timeline, and the commands that move it. Keys and clicks both
//! end here.

use std::time::Duration;

use super::action::Now;
use super::inspection::{Inspection, Next, Question};
use super::playback::{Playback, describe_speed};
use super::zoom::{Zoom, Zoomed};
use crate::search::timeline::{
    Arrival, BadCondition, Condition, Jump, Move, Rewind, Source, Target, Timeline,
};
use crate::search::trace::State;
use crate::view::render::tree::Tree;
use crate::view::render::{Frame, View};
use crate::view::text::{self, Lang, Say, grouped};

/// How far a live search is run ahead for its plot: some seconds, as it may never end.
const SLICES_AHEAD: u64 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Step {
        forwards: bool,
    },
    Find {
        wanted: Condition,
        forwards: bool,
    },
    /// The condition that was last typed.
    FindAgain {
        forwards: bool,
    },
    GoTo(Target),
    /// A step or a condition as the user typed it. A condition is looked for from here, or else
    /// from the start.
    Typed {
        text: String,
        forwards: Option<bool>,
    },
    /// The first try at a cell.
    GoToCell(usize),
    First,
    Last,
    PlayOrPause,
    PlayBackwards,
    Inspect(Inspection),
    /// Pauses, and gives up a jump.
    Stop,
    Speed(usize),
    SwapNumbers,
    Language(Lang),
    /// Opens or zooms the tree of calls, or else closes it.
    Tree(Option<Zoom>),
}

pub(crate) struct Player<S: Rewind> {
    pub timeline: Timeline<S>,
    pub view: View,
    /// Stepping and running stop only at steps that meet this.
    pub only: Option<Condition>,
    /// Whether to read ahead while idle, which makes later jumps in a file quick.
    pub explores: bool,
    /// Whether the plot is on show. If so, the search is sampled while idle, from end to end.
    pub plots: bool,
    /// What is left of [`SLICES_AHEAD`].
    pub slices_ahead: u64,
    /// The tree of calls, while it is open. The run is then explored to its end.
    pub zoomed: Option<Zoomed<S>>,
    pub playback: Playback,
    jump: Option<(Jump<S>, Purpose)>,
    /// Steps of the run that are due and not yet taken.
    owed: u64,
    /// It stays until the next command.
    pub message: Option<String>,
    last_found: Option<Condition>,
    /// The steps from which "who wrote this?" has led away, the latest last.
    pub ways_back: Vec<u64>,
}

/// Why a jump is made, which decides what is said if it fails.
enum Purpose {
    Asked(Move),
    /// As far as there are steps.
    Onwards,
    Running,
    /// To a step that may not come, and then as far as there are steps. With what is said in that case.
    OrElse(u64, Option<String>),
    Writer(Question),
}

impl<S: Rewind> Player<S> {
    pub fn new(timeline: Timeline<S>, lang: Lang) -> Self {
        Self {
            view: View::new(timeline.subject(), lang),
            timeline,
            only: None,
            explores: false,
            plots: false,
            slices_ahead: SLICES_AHEAD,
            zoomed: None,
            playback: Playback::new(),
            jump: None,
            owed: 0,
            message: None,
            last_found: None,
            ways_back: Vec::new(),
        }
    }

    /// Starts the command. A move is then made by [`Player::tick`].
    pub fn command(&mut self, command: Command, now: Now) {
        let (lang, was_running) = (self.view.lang, self.playback.is_running());
        self.message = None;
        if !matches!(
            command,
            Command::Speed(_) | Command::SwapNumbers | Command::Language(_) | Command::Tree(_)
        ) {
            self.playback.pause();
            self.give_up_jump();
        }
        match command {
            Command::Step { forwards } => self.step(forwards),
            Command::Find { wanted, forwards } => match wanted.fit(&self.timeline.subject()) {
                Ok(()) => self.find(wanted, forwards),
                Err(error) => self.message = Some(error.say(lang)),
            },
            Command::FindAgain { forwards } => match self.last_found.clone() {
                Some(wanted) => self.find(wanted, forwards),
                None => self.message = Some(lang.nothing_to_repeat()),
            },
            Command::GoTo(target) => self.ask(Move::To(target)),
            Command::Typed { text, forwards } => {
                self.message = self
                    .follow(text.trim(), forwards)
                    .err()
                    .map(|error| error.say(lang));
            }
            Command::GoToCell(cell) => self.go_to_cell(cell),
            Command::First => self.seek(self.timeline.first(), Purpose::Onwards),
            Command::Last => self.seek(u64::MAX, Purpose::Onwards),
            Command::PlayOrPause if !was_running => self.play(true, now),
            Command::PlayBackwards if !was_running => self.play(false, now),
            Command::PlayOrPause | Command::PlayBackwards | Command::Stop => {}
            Command::Inspect(inspection) => self.inspect(inspection),
            Command::Speed(speed) => {
                self.playback.set_speed(speed);
                if was_running {
                    self.give_up_jump();
                } else {
                    self.message = Some(lang.speed_is(describe_speed(self.playback.speed(), lang)));
                }
            }
            Command::SwapNumbers => self.view.numbers = !self.view.numbers,
            Command::Language(lang) => self.view.lang = lang,
            Command::Tree(Some(zoom)) => {
                let zoomed = self.zoomed.get_or_insert_with(Zoomed::new);
                zoomed.zoom(zoom, &self.timeline);
            }
            Command::Tree(None) => self.zoomed = None,
        }
    }

    /// One slice of work. It gives the arrival of a jump that the user asked for.
    pub fn tick(&mut self, now: Now) -> Option<Arrival> {
        if self.jump.is_none() && self.playback.is_running() {
            self.run_on(now);
        }
        if self.jump.is_none() && self.has_idle_work() {
            if let Some(zoomed) = &mut self.zoomed
                && zoomed.is_behind(&self.timeline)
            {
                zoomed.catch_up(&mut self.timeline);
            } else if self.has_more_to_explore() {
                self.slices_ahead = self.slices_ahead.saturating_sub(1);
                self.timeline.explore();
            } else {
                self.timeline.fill_in_profile();
            }
        }
        let arrival = self.jump.as_mut()?.0.slice(&mut self.timeline)?;
        if let Some(zoomed) = &mut self.zoomed {
            zoomed.follow(self.timeline.state().step());
        }
        match self.jump.take()?.1 {
            Purpose::Running => {
                if !arrival.is_there() {
                    self.playback.pause();
                }
                return None;
            }
            Purpose::Asked(way) if !arrival.is_there() => self.message = Some(self.not_there(&way)),
            Purpose::OrElse(step, remark) if !arrival.is_there() => {
                self.seek(step, Purpose::Onwards);
                self.message = remark;
                return None;
            }
            Purpose::Writer(question) => self.answer(&question, arrival.is_there()),
            Purpose::Asked(_) | Purpose::Onwards | Purpose::OrElse(..) => {}
        }
        Some(arrival)
    }

    /// How long until it wants a tick.
    pub fn wait(&self, now: Now) -> Option<Duration> {
        let has_work = self.jump.is_some()
            || self.playback.is_running() && self.owed > 0
            || self.has_idle_work();
        if has_work {
            Some(Duration::ZERO)
        } else {
            self.playback.wait(now)
        }
    }

    /// Whether a move that the user asked for is under way.
    pub fn is_jumping(&self) -> bool {
        self.jump
            .as_ref()
            .is_some_and(|(_, purpose)| !matches!(purpose, Purpose::Running))
    }

    /// The step on show, which a search for a condition leaves only when it has found one.
    pub fn state(&self) -> &State {
        self.jump
            .as_ref()
            .and_then(|(jump, _)| jump.home())
            .unwrap_or(self.timeline.state())
    }

    pub fn frame(&self) -> Frame {
        self.view.plotted(self.state(), self.timeline.profile())
    }

    /// `None` until it has been opened and its calls have been found.
    pub fn tree(&self) -> Option<Tree> {
        let calls = self.zoomed.as_ref()?.shown.clone()?;
        let mut tree = Tree::new(calls, self.timeline.subject(), self.view.lang);
        (tree.present, tree.uncounted) = (Some(self.state().step()), self.uncounted());
        Some(tree)
    }

    /// What the last command had to say, or else how the steps end, if this is the last.
    pub fn message(&self) -> Option<String> {
        self.message
            .clone()
            .or_else(|| self.ending().filter(|_| self.jump.is_none()))
    }

    fn has_more_to_explore(&self) -> bool {
        let runs_ahead = self.plots && self.slices_ahead > 0 && self.timeline.is_live();
        (self.explores || runs_ahead || self.zoomed.is_some()) && self.timeline.end().is_none()
    }

    fn has_idle_work(&self) -> bool {
        // Reading ahead in a stream may wait, and must not hold up a run.
        let has_time = !self.playback.is_running() || self.timeline.is_live();
        has_time
            && (self.has_more_to_explore()
                || self
                    .zoomed
                    .as_ref()
                    .is_some_and(|it| it.is_behind(&self.timeline))
                || self.plots && self.timeline.profile().missing_step().is_some())
    }

    fn go_to_cell(&mut self, cell: usize) {
        let (givens, lang) = (self.timeline.subject().givens(), self.view.lang);
        let cells = givens.size().cells();
        if self.view.program().is_some_and(|text| !text.has_board) {
            self.message = Some(BadCondition::NoBoard.say(lang));
        } else if cell >= cells {
            self.message = Some(lang.no_such_cell(cells - 1));
        } else if givens[cell] != 0 {
            self.message = Some(lang.cell_is_given(cell));
        } else if let Ok(wanted) = format!("g={cell},try").parse::<Condition>() {
            self.last_found = Some(wanted.clone());
            self.ask(Move::To(Target::First(wanted)));
        }
    }

    /// The steps before the one that the user sees as the first: a lesson's run counts from 1.
    pub fn uncounted(&self) -> u64 {
        self.view.clip.as_ref().map_or(0, |clip| clip.start() - 1)
    }

    fn give_up_jump(&mut self) {
        if self.is_jumping() {
            self.message = Some(self.view.lang.jump_stopped());
        }
        if let Some((mut jump, _)) = self.jump.take() {
            jump.cancel(&mut self.timeline);
        }
        self.owed = 0;
    }

    fn follow(&mut self, text: &str, forwards: Option<bool>) -> Result<(), BadCondition> {
        if text.is_empty() {
            return Ok(());
        }
        let target: Target = text.parse()?;
        if let Target::First(wanted) = &target {
            wanted.fit(&self.timeline.subject())?;
            self.last_found = Some(wanted.clone());
        }
        match (target, forwards) {
            (Target::First(wanted), Some(forwards)) => self.find(wanted, forwards),
            (Target::Step(step), _) => self.ask(Move::To(Target::Step(
                step.saturating_add(self.uncounted()),
            ))),
            (target, _) => self.ask(Move::To(target)),
        }
        Ok(())
    }

    fn step(&mut self, forwards: bool) {
        let here = self.timeline.state().step();
        match self.only.clone() {
            Some(only) => self.find(only, forwards),
            None if !forwards && here == self.timeline.first() => {
                self.message = Some(self.view.lang.at_first_step())
            }
            None => self.seek(if forwards { here + 1 } else { here - 1 }, Purpose::Onwards),
        }
    }

    fn find(&mut self, wanted: Condition, forwards: bool) {
        self.ask(Move::towards(wanted, forwards));
    }

    /// With breakpoints it runs to the next of them at once, and not by the clock.
    fn play(&mut self, forwards: bool, now: Now) {
        let mut lines = Vec::new();
        if let Some(program) = self.view.program() {
            lines.extend(
                self.view
                    .lens
                    .breakpoints
                    .iter()
                    .map(|&line| program.files.of(line)),
            );
        }
        if lines.is_empty() {
            self.playback.start(forwards, now);
        } else {
            let remark = self.view.lang.no_breakpoint_on_the_way();
            // The last step says for itself how the program ends.
            self.run_to(
                Condition::on_one_of(lines),
                forwards,
                (!forwards).then_some(remark),
            );
        }
    }

    /// As a debugger does, it goes to the end if there is no such step.
    fn run_to(&mut self, wanted: Condition, forwards: bool, remark: Option<String>) {
        let end = if forwards {
            u64::MAX
        } else {
            self.timeline.first()
        };
        self.begin(
            &Move::towards(wanted, forwards),
            Purpose::OrElse(end, remark),
        );
    }

    fn inspect(&mut self, inspection: Inspection) {
        let state = self.timeline.state();
        match inspection.carry_out(&mut self.view, state) {
            Ok(Next::Stay) => {}
            Ok(Next::Say(message)) | Err(message) => self.message = Some(message),
            Ok(Next::RunTo { wanted, forwards }) => self.run_to(wanted, forwards, None),
            Ok(Next::Ask(question)) => {
                self.begin(
                    &Move::Earlier(Condition::writes(question.spot)),
                    Purpose::Writer(question),
                );
            }
            Ok(Next::Return) => {
                if let Some(step) = self.ways_back.pop() {
                    self.seek(step, Purpose::Onwards);
                }
            }
        }
    }

    fn answer(&mut self, question: &Question, is_found: bool) {
        let lang = self.view.lang;
        let message = if is_found && question.is_answered_by(self.timeline.state()) {
            self.ways_back.push(question.step);
            question.found(self.uncounted(), lang)
        } else {
            if is_found {
                self.seek(question.step, Purpose::Onwards);
            }
            question.not_found(self.timeline.first(), lang)
        };
        (self.message, self.view.lens.focus) = (Some(message), Some(question.spot));
    }

    fn ask(&mut self, way: Move) {
        self.begin(&way.clone(), Purpose::Asked(way));
    }

    fn seek(&mut self, step: u64, purpose: Purpose) {
        self.begin(&Move::To(Target::Step(step)), purpose);
    }

    fn begin(&mut self, way: &Move, purpose: Purpose) {
        (self.message, self.view.lens.call, self.view.lens.focus) = (None, None, None);
        self.jump = Some((Jump::new(way, &mut self.timeline), purpose));
    }

    /// Sets out for the steps that are due: all at once, or one match at a time.
    fn run_on(&mut self, now: Now) {
        if self.owed == 0 {
            self.owed = self.playback.take_due(now);
        }
        let (here, forwards) = (self.timeline.state().step(), self.playback.is_forwards);
        match self.only.clone() {
            _ if self.owed == 0 => {}
            Some(only) => {
                self.owed -= 1;
                self.begin(&Move::towards(only, forwards), Purpose::Running);
            }
            None if !forwards && here == self.timeline.first() => self.playback.pause(),
            None => {
                let owed = std::mem::take(&mut self.owed);
                let step = if forwards {
                    here.saturating_add(owed)
                } else {
                    here.saturating_sub(owed).max(self.timeline.first())
                };
                self.seek(step, Purpose::Running);
            }
        }
    }

    fn not_there(&self, way: &Move) -> String {
        let lang = self.view.lang;
        let shown = |step: u64| grouped(step.saturating_sub(self.uncounted()));
        let (first, last) = (
            self.timeline.first(),
            shown(self.timeline.end().unwrap_or_default()),
        );
        match *way {
            Move::To(Target::Step(step)) if step < first => text::BeforeTheStart {
                step: shown(step),
                first: shown(first),
            }
            .say(lang),
            Move::To(Target::Step(step)) => text::PastTheEnd {
                step: shown(step),
                last,
            }
            .say(lang),
            Move::To(Target::First(_)) => lang.no_match(last),
            Move::Later(_) => lang.no_later_match(),
            Move::Earlier(_) => lang.no_earlier_match(),
        }
    }

    fn ending(&self) -> Option<String> {
        let (lang, state, ending) = (
            self.view.lang,
            self.timeline.state(),
            self.timeline.ending(),
        );
        let is_last = ending.is_some()
            || self.timeline.is_at_last_wanted()
            || self.timeline.end() == Some(state.step());
        is_last.then(|| match (self.timeline.damage(), &ending) {
            (Some(error), _) => format!(
                "{}: {}",
                lang.line_number(error.line),
                error.damage.say(lang)
            ),
            (None, None) if self.timeline.is_at_last_wanted() => lang.end_of_range(),
            (None, _) => text::Ended::at(state, ending.as_ref()).say(lang),
        })
    }
}
