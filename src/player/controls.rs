//! What each key does, and what is on the screen.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::playback::{FRAME, Playback};
use super::{Key, LineEditor, Screen};
use crate::render::layout::{hang, wrap};
use crate::render::{Line, View, Window};
use crate::text::{self, Lang, Say, grouped};
use crate::timeline::{Arrival, BadCondition, Condition, Rewind, Source, Target, Timeline};
use crate::trace::State;

/// A jump shorter than this shows no progress and does not look at the keys.
const PROGRESS_EVERY: Duration = Duration::from_millis(50);

/// How long indexing may keep a key waiting.
const INDEX_SLICE: Duration = Duration::from_millis(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Quit,
    Interrupted,
    /// In a lesson: on to the next page, or back.
    Next,
    Previous,
}

#[derive(Clone, Copy)]
enum Question {
    GoTo,
    Find { forwards: bool },
}

enum Mode {
    Stepping,
    Typing(Question, LineEditor),
    Keys,
}

pub(crate) struct Player<S: Rewind> {
    pub timeline: Timeline<S>,
    pub view: View,
    /// The arrows stop only at steps that meet this.
    pub only: Option<Condition>,
    /// Whether to read ahead while idle, which makes later jumps in a file quick.
    pub indexes: bool,
    pub in_lesson: bool,
    playback: Playback,
    mode: Mode,
    message: Option<String>,
    last_found: Option<Condition>,
}

impl<S: Rewind> Player<S> {
    pub fn new(timeline: Timeline<S>, lang: Lang) -> Self {
        Self {
            view: View::new(timeline.setup(), lang),
            timeline,
            only: None,
            indexes: false,
            in_lesson: false,
            playback: Playback::new(),
            mode: Mode::Stepping,
            message: None,
            last_found: None,
        }
    }

    pub fn run(&mut self, screen: &mut Screen) -> io::Result<Exit> {
        loop {
            self.draw(screen)?;
            match self.wait_for_key(screen)? {
                None => self.play_on(),
                Some(Key::Resize) => {}
                Some(Key::Interrupt) => return Ok(Exit::Interrupted),
                Some(Key::Press(code)) => {
                    self.message = None;
                    if let Some(exit) = self.press(code, screen) {
                        return Ok(exit);
                    }
                }
            }
        }
    }

    /// `None` when it is time for the next step of a run.
    fn wait_for_key(&mut self, screen: &mut Screen) -> io::Result<Option<Key>> {
        while self.indexes && self.timeline.end().is_none() && !self.playback.is_running() {
            if let Some(key) = screen.key(Some(Duration::ZERO))? {
                return Ok(Some(key));
            }
            let started = Instant::now();
            self.timeline.explore(&mut |_| started.elapsed() < INDEX_SLICE);
        }
        screen.key(self.playback.wait())
    }

    fn press(&mut self, code: KeyCode, screen: &mut Screen) -> Option<Exit> {
        match (std::mem::replace(&mut self.mode, Mode::Stepping), code) {
            (Mode::Stepping, _) => return self.command(code, screen),
            (Mode::Keys, KeyCode::Char('q')) => return Some(Exit::Quit),
            (Mode::Keys, _) | (Mode::Typing(..), KeyCode::Esc) => {}
            (Mode::Typing(question, editor), KeyCode::Enter) => {
                if let Err(error) = self.answer(question, editor.text.trim(), screen) {
                    self.message = Some(error.say(self.view.lang));
                }
            }
            (Mode::Typing(question, mut editor), _) => {
                editor.edit(code);
                self.mode = Mode::Typing(question, editor);
            }
        }
        None
    }

    fn command(&mut self, code: KeyCode, screen: &mut Screen) -> Option<Exit> {
        use KeyCode::*;
        let lang = self.view.lang;
        let was_running = self.playback.is_running();
        if !matches!(code, Char('+' | '=' | '-' | 'v' | 'l')) {
            self.playback.set_running(false);
        }
        match code {
            Char('q' | 'Q') => return Some(Exit::Quit),
            Enter | PageDown if self.in_lesson => return Some(Exit::Next),
            Backspace | PageUp if self.in_lesson => return Some(Exit::Previous),
            Right | Enter | Left | Backspace => self.step(matches!(code, Right | Enter), screen),
            Down | Up => self.find(&Condition::event("try"), code == Down, screen),
            PageDown | PageUp => self.find(&Condition::event("place"), code == PageDown, screen),
            Home => self.seek(self.timeline.first(), screen),
            End => self.seek(u64::MAX, screen),
            Char(' ') => self.playback.set_running(!was_running),
            Char(sign @ ('+' | '=' | '-')) => {
                self.playback.change_speed(if sign == '-' { -1 } else { 1 });
                self.message = (!was_running).then(|| lang.speed_is(self.playback.describe(lang)));
            }
            Char('?') => self.mode = Mode::Keys,
            Char(letter) => {
                let forwards = !letter.is_ascii_uppercase();
                match letter.to_ascii_lowercase() {
                    'c' => self.find(&Condition::event("compare"), forwards, screen),
                    't' => self.find(&Condition::event("try"), forwards, screen),
                    'p' => self.find(&Condition::event("place"), forwards, screen),
                    'b' => self.find(&Condition::event("backtrack"), forwards, screen),
                    'g' => self.mode = Mode::Typing(Question::GoTo, LineEditor::default()),
                    'f' | '/' => self.mode = Mode::Typing(Question::Find { forwards }, LineEditor::default()),
                    'n' => match self.last_found.clone() {
                        Some(condition) => self.find(&condition, forwards, screen),
                        None => self.message = Some(lang.nothing_to_repeat()),
                    },
                    'v' => self.view.numbers = !self.view.numbers,
                    'l' => self.view.lang = lang.other(),
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }

    fn answer(&mut self, question: Question, text: &str, screen: &mut Screen) -> Result<(), BadCondition> {
        if text.is_empty() {
            return Ok(());
        }
        let target: Target = text.parse()?;
        if let Target::First(condition) = &target {
            condition.fit(self.timeline.setup().size())?;
            self.last_found = Some(condition.clone());
        }
        match (question, &target) {
            (Question::Find { forwards }, Target::First(condition)) => self.find(condition, forwards, screen),
            _ => _ = self.go_to(&target, screen),
        }
        Ok(())
    }

    /// Goes to a step, or to the first that meets a condition.
    pub fn go_to(&mut self, target: &Target, screen: &mut Screen) -> Arrival {
        let lang = self.view.lang;
        let arrival = self.jump(screen, |timeline, keep_going| timeline.go_to(target, keep_going));
        if arrival == Arrival::Ended {
            let (first, last) = (self.timeline.first(), grouped(self.timeline.end().unwrap_or_default()));
            self.message = Some(match *target {
                Target::Step(step) if step < first => {
                    text::BeforeTheStart { step: grouped(step), first: grouped(first) }.say(lang)
                }
                Target::Step(step) => text::PastTheEnd { step: grouped(step), last }.say(lang),
                Target::First(_) => lang.no_match(last),
            });
        }
        arrival
    }

    fn step(&mut self, forwards: bool, screen: &mut Screen) {
        let here = self.timeline.state().step();
        match self.only.clone() {
            Some(only) => self.find(&only, forwards, screen),
            None if !forwards && here == self.timeline.first() => self.message = Some(self.view.lang.at_first_step()),
            None => self.seek(if forwards { here + 1 } else { here - 1 }, screen),
        }
    }

    fn seek(&mut self, step: u64, screen: &mut Screen) {
        self.jump(screen, |timeline, keep_going| timeline.seek(step, keep_going));
    }

    fn find(&mut self, condition: &Condition, forwards: bool, screen: &mut Screen) {
        let lang = self.view.lang;
        if self.jump(screen, |timeline, keep_going| timeline.find(condition, forwards, keep_going)) == Arrival::Ended {
            self.message = Some(if forwards { lang.no_later_match() } else { lang.no_earlier_match() });
        }
    }

    /// Makes a move that may be long, showing its progress and letting the user stop it.
    fn jump(
        &mut self,
        screen: &mut Screen,
        go: impl FnOnce(&mut Timeline<S>, &mut dyn FnMut(&State) -> bool) -> Arrival,
    ) -> Arrival {
        let lang = self.view.lang;
        let mut due = Instant::now() + PROGRESS_EVERY;
        let arrival = go(&mut self.timeline, &mut |state| {
            if Instant::now() < due {
                return true;
            }
            due = Instant::now() + PROGRESS_EVERY;
            screen.draw_status(&Line::plain(lang.jumping(grouped(state.step())))).is_ok() && !screen.wants_to_stop()
        });
        if arrival == Arrival::Cancelled {
            self.message = Some(lang.jump_stopped());
        }
        arrival
    }

    /// Takes the steps that are due, or as many as there is time for.
    fn play_on(&mut self) {
        let (due, started) = (self.playback.take_due(), Instant::now());
        let in_time = &mut |_: &State| started.elapsed() < FRAME;
        let arrival = match &self.only {
            None => self.timeline.seek(self.timeline.state().step().saturating_add(due), in_time),
            Some(only) => self.timeline.pass_matches(only, due, in_time),
        };
        if arrival == Arrival::Ended {
            self.playback.set_running(false);
        }
    }

    fn draw(&self, screen: &mut Screen) -> io::Result<()> {
        let (lang, window) = (self.view.lang, screen.window());
        let bottom = match &self.mode {
            Mode::Keys => return screen.draw(&all_keys(lang, window.width), &[Line::faint(lang.keys_close())]),
            Mode::Typing(Question::GoTo, editor) => editor.line(lang.ask_go_to()),
            Mode::Typing(Question::Find { forwards }, editor) => {
                editor.line(lang.ask_find(if *forwards { lang.forwards() } else { lang.backwards() }))
            }
            Mode::Stepping => {
                let keys = match (self.playback.is_running(), self.in_lesson) {
                    (true, _) => Line::faint(lang.running(self.playback.describe(lang))),
                    (false, true) => Line::faint(lang.figure_keys()),
                    (false, false) => Line::faint(lang.player_keys()),
                };
                if keys.width() <= window.width { keys } else { Line::faint(lang.player_keys_short()) }
            }
        };
        let message = self.message.clone().or_else(|| self.ending()).map(|text| Line::plain(text).strong());
        let footer: Vec<Line> = message.iter().chain([&bottom]).flat_map(|line| wrap(line, window.width)).collect();
        let room = Window { height: window.height.saturating_sub(footer.len()), ..window };
        match self.view.frame(self.timeline.state()).lay_out(room) {
            Some(body) => screen.draw(&body, &footer),
            None => screen.draw(&wrap(&Line::plain(lang.window_too_small()), window.width), &[]),
        }
    }

    /// What to say on the last step.
    fn ending(&self) -> Option<String> {
        let (lang, state, ending) = (self.view.lang, self.timeline.state(), self.timeline.ending());
        let is_last =
            ending.is_some() || self.timeline.is_at_last_wanted() || self.timeline.end() == Some(state.step());
        is_last.then(|| match (self.timeline.damage(), &ending) {
            (Some(error), _) => format!("{}: {}", lang.line_number(error.line), error.damage.say(lang)),
            (None, None) if self.timeline.is_at_last_wanted() => lang.end_of_range(),
            (None, _) => text::Ended::at(state, ending.as_ref()).say(lang),
        })
    }
}

fn all_keys(lang: Lang, width: usize) -> Vec<Line> {
    let mut lines = vec![Line::plain(lang.keys_title()).strong(), Line::default()];
    for (keys, action) in lang.all_keys() {
        lines.extend(hang(Line::plain(format!("  {keys}")).padded(12).strong(), &Line::plain(action), width));
    }
    lines.push(Line::default());
    lines.extend(wrap(&Line::plain(lang.keys_conditions()), width));
    lines
}
