//! The player on a screen of text: what each key commands, its prompts and its footer.

use std::collections::VecDeque;
use std::time::Duration;

use super::action::{Action, Controller, Exit, Key, Now, Screenful, USUAL_WINDOW};
use super::editor::LineEditor;
use super::playback::describe_speed;
use super::player::{Command, Player};
use crate::render::layout::{hang, wrap};
use crate::render::{Line, Window};
use crate::text::{Lang, grouped};
use crate::timeline::{Arrival, Condition, Rewind, Source, Target};

#[derive(Clone, Copy)]
enum Prompt {
    GoTo,
    Find { forwards: bool },
}

enum Mode {
    /// On the way to the step that it opens on.
    Opening,
    Stepping,
    Typing(Prompt, LineEditor),
    Keys,
}

pub(crate) struct PlayerScreen<S: Rewind> {
    pub player: Player<S>,
    /// Enter and Backspace turn the lesson's pages.
    pub in_lesson: bool,
    mode: Mode,
    window: Window,
    /// Keys pressed during a jump, which wait their turn.
    typed_ahead: VecDeque<Key>,
}

impl<S: Rewind> PlayerScreen<S> {
    pub fn new(player: Player<S>) -> Self {
        Self { player, in_lesson: false, mode: Mode::Stepping, window: USUAL_WINDOW, typed_ahead: VecDeque::new() }
    }

    /// It ends with [`Exit::Missed`] if there is no such step.
    pub fn open_at(&mut self, target: Target) {
        self.player.command(Command::GoTo(target), Now::ZERO);
        self.mode = Mode::Opening;
    }

    fn stop_jump(&mut self, now: Now) {
        self.typed_ahead.clear();
        self.mode = Mode::Stepping;
        self.player.command(Command::Stop, now);
    }

    fn tick(&mut self, now: Now) -> Option<Exit> {
        if let Some(key) = self.typed_ahead.pop_front_if(|_| !self.player.is_jumping()) {
            return self.press(key, now);
        }
        let arrival = self.player.tick(now)?;
        if matches!(self.mode, Mode::Opening) {
            self.mode = Mode::Stepping;
            return (arrival == Arrival::Ended).then_some(Exit::Missed);
        }
        None
    }

    fn press(&mut self, key: Key, now: Now) -> Option<Exit> {
        match (std::mem::replace(&mut self.mode, Mode::Stepping), key) {
            (Mode::Stepping | Mode::Opening | Mode::Keys, Key::Char('q' | 'Q')) => return Some(Exit::Quit),
            (Mode::Stepping, Key::Enter | Key::PageDown) if self.in_lesson => return Some(Exit::Next),
            (Mode::Stepping, Key::Backspace | Key::PageUp) if self.in_lesson => return Some(Exit::Previous),
            (Mode::Stepping | Mode::Opening, _) => {
                let command = self.command_of(key).unwrap_or(Command::Stop);
                self.player.command(command, now);
            }
            (Mode::Keys, _) | (Mode::Typing(..), Key::Esc) => {}
            (Mode::Typing(prompt, LineEditor { text }), Key::Enter) => {
                let forwards = if let Prompt::Find { forwards } = prompt { Some(forwards) } else { None };
                self.player.command(Command::Typed { text, forwards }, now);
            }
            (Mode::Typing(prompt, mut editor), _) => {
                editor.edit(key);
                self.mode = Mode::Typing(prompt, editor);
            }
        }
        // Most moves are over in one slice, and then show no progress.
        if self.player.is_jumping() {
            self.player.tick(now);
        }
        None
    }

    /// A key that opens a prompt or the list of keys has no command of its own.
    fn command_of(&mut self, key: Key) -> Option<Command> {
        let find = |event, forwards| Command::Find { wanted: Condition::event(event), forwards };
        let speed = self.player.playback.speed();
        let letter = match key {
            Key::Right | Key::Enter => return Some(Command::Step { forwards: true }),
            Key::Left | Key::Backspace => return Some(Command::Step { forwards: false }),
            Key::Down | Key::Up => return Some(find("try", key == Key::Down)),
            Key::PageDown | Key::PageUp => return Some(find("place", key == Key::PageDown)),
            Key::Home => return Some(Command::First),
            Key::End => return Some(Command::Last),
            Key::Esc => return None,
            Key::Char(letter) => letter,
        };
        let forwards = !letter.is_ascii_uppercase();
        self.mode = match letter.to_ascii_lowercase() {
            ' ' => return Some(Command::PlayOrPause),
            '+' | '=' => return Some(Command::Speed(speed + 1)),
            '-' => return Some(Command::Speed(speed.saturating_sub(1))),
            'c' => return Some(find("compare", forwards)),
            't' => return Some(find("try", forwards)),
            'p' => return Some(find("place", forwards)),
            'b' => return Some(find("backtrack", forwards)),
            'n' => return Some(Command::FindAgain { forwards }),
            'v' => return Some(Command::SwapNumbers),
            'l' => return Some(Command::Language(self.player.view.lang.other())),
            'g' => Mode::Typing(Prompt::GoTo, LineEditor::default()),
            'f' | '/' => Mode::Typing(Prompt::Find { forwards }, LineEditor::default()),
            '?' => Mode::Keys,
            _ => Mode::Stepping,
        };
        None
    }

    fn bottom_line(&self) -> Line {
        let (player, lang) = (&self.player, self.player.view.lang);
        let keys = Line::faint(match &self.mode {
            _ if player.is_jumping() => return Line::plain(lang.jumping(grouped(player.timeline.state().step()))),
            Mode::Typing(Prompt::GoTo, editor) => return editor.line(lang.ask_go_to()),
            Mode::Typing(Prompt::Find { forwards }, editor) => {
                return editor.line(lang.ask_find(if *forwards { lang.forwards() } else { lang.backwards() }));
            }
            _ if player.playback.is_running() => lang.running(describe_speed(player.playback.speed(), lang)),
            _ if self.in_lesson => lang.figure_keys(),
            _ => lang.player_keys(),
        });
        if keys.width() <= self.window.width { keys } else { Line::faint(lang.player_keys_short()) }
    }
}

impl<S: Rewind> Controller for PlayerScreen<S> {
    fn update(&mut self, action: Action, now: Now) -> Option<Exit> {
        let is_jumping = self.player.is_jumping();
        match action {
            Action::Tick => return self.tick(now),
            Action::Resize(window) => self.window = window,
            Action::Interrupt | Action::Press(Key::Esc) if is_jumping => self.stop_jump(now),
            Action::Interrupt => return Some(Exit::Interrupted),
            Action::Press(Key::Char('q')) if is_jumping => return Some(Exit::Quit),
            Action::Press(key) if is_jumping || !self.typed_ahead.is_empty() => self.typed_ahead.push_back(key),
            Action::Press(key) => return self.press(key, now),
        }
        None
    }

    fn view(&self) -> Screenful {
        let (lang, window) = (self.player.view.lang, self.window);
        if matches!(self.mode, Mode::Keys) {
            return Screenful { body: all_keys(lang, window.width), footer: vec![Line::faint(lang.keys_close())] };
        }
        let message = self.player.message().map(|text| Line::plain(text).strong());
        let footer: Vec<Line> =
            message.iter().chain([&self.bottom_line()]).flat_map(|line| wrap(line, window.width)).collect();
        let room = Window { height: window.height.saturating_sub(footer.len()), ..window };
        match self.player.frame().lay_out(room) {
            Some(body) => Screenful { body, footer },
            None => Screenful { body: wrap(&Line::plain(lang.window_too_small()), window.width), footer: Vec::new() },
        }
    }

    fn wait(&self, now: Now) -> Option<Duration> {
        if self.typed_ahead.is_empty() { self.player.wait(now) } else { Some(Duration::ZERO) }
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
