//! The player on a screen of text: what each key commands, its prompts and its footer.

use std::collections::VecDeque;
use std::time::Duration;

use super::action::{Action, Controller, Exit, Key, Now, Screenful, USUAL_WINDOW};
use super::commands::{Command, Player};
use super::cursor;
use super::editor::LineEditor;
use super::inspection::Inspection;
use super::key_list::all_keys;
use super::playback::describe_speed;
use super::tree_screen::TreeScreen;
use super::zoom::Zoom;
use crate::search::timeline::{Arrival, Condition, Rewind, Source, Target};
use crate::search::trace::program::data::Names;
use crate::view::render::layout::wrap;
use crate::view::render::{Arranged, Line, Window};
use crate::view::text::grouped;

/// A window this wide has room to name more keys.
const WIDE: usize = 100;

#[derive(Clone, Copy)]
enum Prompt {
    /// A number is a step, or else a cell.
    GoTo {
        is_cell: bool,
    },
    Find {
        forwards: bool,
    },
    /// One to ask about. The arrows choose it, unless a name is typed.
    Value,
    Name,
    Breakpoint,
}

enum Mode {
    /// On the way to the step that it opens on.
    Opening,
    Stepping,
    Typing(Prompt, LineEditor),
    Keys,
    Tree(TreeScreen),
}

pub(crate) struct PlayerScreen<S: Rewind> {
    pub player: Player<S>,
    /// Enter and Backspace turn the lesson's pages.
    pub in_lesson: bool,
    mode: Mode,
    window: Window,
    /// The first block on show, once the user has moved a board that does not fit.
    corner: Option<(usize, usize)>,
    /// Keys pressed during a jump, which wait their turn.
    typed_ahead: VecDeque<Key>,
}

impl<S: Rewind> PlayerScreen<S> {
    pub fn new(player: Player<S>) -> Self {
        Self {
            player,
            in_lesson: false,
            mode: Mode::Stepping,
            window: USUAL_WINDOW,
            corner: None,
            typed_ahead: VecDeque::new(),
        }
    }

    /// It ends with [`Exit::Missed`] if there is no such step.
    pub fn open_at(&mut self, target: Target) {
        self.player.command(Command::GoTo(target), Now::ZERO);
        self.mode = Mode::Opening;
    }

    fn stop_jump(&mut self, now: Now) {
        self.typed_ahead.clear();
        self.mode = Mode::Stepping;
        self.player.command(Command::Tree(None), now);
        self.player.command(Command::Stop, now);
    }

    fn tick(&mut self, now: Now) -> Option<Exit> {
        if let Some(key) = self.typed_ahead.pop_front_if(|_| !self.player.is_jumping()) {
            return self.press(key, now);
        }
        let arrival = self.player.tick(now)?;
        if matches!(self.mode, Mode::Opening) {
            self.mode = Mode::Stepping;
            self.show_tree_if_open(TreeScreen::default());
            return (arrival == Arrival::Ended).then_some(Exit::Missed);
        }
        None
    }

    fn press(&mut self, key: Key, now: Now) -> Option<Exit> {
        match (std::mem::replace(&mut self.mode, Mode::Stepping), key) {
            (Mode::Stepping | Mode::Opening | Mode::Keys | Mode::Tree(_), Key::Char('q' | 'Q')) => {
                return Some(Exit::Quit);
            }
            (Mode::Stepping, Key::Backspace) if !self.player.ways_back.is_empty() => {
                self.player
                    .command(Command::Inspect(Inspection::Return), now);
            }
            (Mode::Stepping, Key::Enter | Key::PageDown) if self.in_lesson => {
                return Some(Exit::Next);
            }
            (Mode::Stepping, Key::Backspace | Key::PageUp) if self.in_lesson => {
                return Some(Exit::Previous);
            }
            (Mode::Stepping, Key::Char('z' | 'Z')) => {
                self.player.command(Command::Stop, now);
                self.open_tree();
            }
            (Mode::Tree(mut tree), _) => {
                for command in tree.press(key, &self.player, self.window) {
                    self.player.command(command, now);
                }
                self.show_tree_if_open(tree);
            }
            (Mode::Stepping, Key::Char(letter @ ('w' | 'a' | 's' | 'd'))) => self.pan(letter),
            (Mode::Stepping | Mode::Opening, _) => {
                let command = self.command_of(key).unwrap_or(Command::Stop);
                // A move to another step brings the current cell back into view.
                if !matches!(
                    command,
                    Command::PlayOrPause | Command::Speed(_) | Command::Language(_)
                ) {
                    self.corner = None;
                }
                let changes_layout = matches!(command, Command::SwapNumbers | Command::Language(_));
                self.player.command(command, now);
                if changes_layout {
                    self.resize(self.window);
                }
            }
            (Mode::Typing(Prompt::Value, _), Key::Left | Key::Right | Key::Up | Key::Down) => {
                self.move_cursor(Some(key));
                self.mode = Mode::Typing(Prompt::Value, LineEditor::default());
            }
            (Mode::Keys, _) | (Mode::Typing(..), Key::Esc) => self.player.view.lens.focus = None,
            (Mode::Typing(Prompt::GoTo { is_cell }, editor), Key::Up | Key::Down)
                if self.has_board() =>
            {
                self.mode = Mode::Typing(Prompt::GoTo { is_cell: !is_cell }, editor);
            }
            (Mode::Typing(prompt, LineEditor { text }), Key::Enter) => {
                let command = match prompt {
                    Prompt::GoTo { is_cell: true } if let Ok(cell) = text.trim().parse() => {
                        Command::GoToCell(cell)
                    }
                    Prompt::GoTo { .. } => Command::Typed {
                        text,
                        forwards: None,
                    },
                    Prompt::Find { forwards } => Command::Typed {
                        text,
                        forwards: Some(forwards),
                    },
                    Prompt::Value => Command::Inspect(match self.player.view.lens.focus.take() {
                        Some(spot) if text.is_empty() => Inspection::WhoWrote(spot),
                        _ => Inspection::WhoWroteTyped(text),
                    }),
                    Prompt::Name => Command::Inspect(Inspection::ShowOrHide(text)),
                    Prompt::Breakpoint => Command::Inspect(Inspection::Breakpoint(text)),
                };
                self.player.command(command, now);
            }
            (Mode::Typing(prompt, mut editor), _) => {
                editor.edit(key);
                self.mode = Mode::Typing(prompt, editor);
            }
        }
        // Most moves are over in one slice, and then show no progress.
        if self.player.is_jumping() || self.player.zoomed.is_some() {
            self.player.tick(now);
        }
        None
    }

    /// The tree takes the whole screen.
    fn show_tree_if_open(&mut self, tree: TreeScreen) {
        if self.player.zoomed.is_some() {
            self.mode = Mode::Tree(tree);
        }
    }

    /// It shows once the step that the player opens on has been reached.
    pub fn open_tree(&mut self) {
        self.player
            .command(Command::Tree(Some(Zoom::All)), Now::ZERO);
        if !matches!(self.mode, Mode::Opening) {
            self.show_tree_if_open(TreeScreen::default());
        }
    }

    fn has_board(&self) -> bool {
        self.player.view.program().is_none_or(|text| text.has_board)
    }

    /// With no key, to where the choice of a value begins.
    fn move_cursor(&mut self, key: Option<Key>) {
        let lines = self
            .arranged(1)
            .map_or(Vec::new(), |arranged| arranged.lines);
        let focus = &mut self.player.view.lens.focus;
        *focus = match (*focus, key) {
            (Some(from), Some(key)) => cursor::moved(from, key, &lines).or(*focus),
            _ => cursor::first(&lines),
        };
    }

    /// `None` for a key that means the same as in our search. A key that opens a prompt stops a run.
    fn command_in_program(&mut self, key: Key) -> Option<Command> {
        let running = self.player.state().statement()?.depth;
        let depth = self.player.view.lens.call.unwrap_or(running);
        let inspect = |inspection| Some(Command::Inspect(inspection));
        let prompt = match key {
            Key::Down | Key::Up if !self.has_board() => {
                return inspect(Inspection::Over {
                    forwards: key == Key::Down,
                });
            }
            Key::Char(letter @ ('o' | 'O')) => {
                return inspect(Inspection::Over {
                    forwards: letter == 'o',
                });
            }
            Key::Char(letter @ ('u' | 'U')) => {
                return inspect(Inspection::Out {
                    forwards: letter == 'u',
                });
            }
            Key::Char('[') => return inspect(Inspection::Call(depth.saturating_sub(1))),
            Key::Char(']') => return inspect(Inspection::Call(depth.saturating_add(1))),
            Key::Char('G') if !self.has_board() => Prompt::GoTo { is_cell: false },
            Key::Char('i' | 'I') => {
                self.move_cursor(None);
                Prompt::Value
            }
            Key::Char('m' | 'M') => Prompt::Name,
            Key::Char('k' | 'K') => Prompt::Breakpoint,
            _ => return None,
        };
        self.mode = Mode::Typing(prompt, LineEditor::default());
        Some(Command::Stop)
    }

    /// Until a name is typed, it shows that of the value under the cursor.
    fn value_prompt(&self, editor: &LineEditor) -> Line {
        let (view, data) = (&self.player.view, self.player.state().data());
        let chosen = view.lens.focus.and_then(|spot| Names::of(data?).name(spot));
        match chosen.filter(|_| editor.text.is_empty()) {
            Some(name) => Line::plain(view.lang.ask_value())
                .strong()
                .then(Line::plain(name)),
            None => editor.line(view.lang.ask_value()),
        }
    }

    fn pan(&mut self, letter: char) {
        let Some(crop) = self.arranged(1).and_then(|arranged| arranged.crop) else {
            return;
        };
        let (ys, xs) = crop.corner;
        self.corner = Some(match letter {
            'w' => (ys.saturating_sub(1), xs),
            's' => (ys + 1, xs),
            'a' => (ys, xs.saturating_sub(1)),
            _ => (ys, xs + 1),
        });
    }

    fn arranged(&self, footer_height: usize) -> Option<Arranged> {
        let room = Window {
            height: self.window.height.saturating_sub(footer_height),
            ..self.window
        };
        self.player.frame().arrange(room, self.corner)
    }

    fn resize(&mut self, window: Window) {
        self.window = window;
        self.player.plots = self.arranged(1).is_some_and(|arranged| arranged.has_plot);
    }

    /// A key that opens a prompt or the list of keys has no command of its own.
    fn command_of(&mut self, key: Key) -> Option<Command> {
        if let Some(command) = self.command_in_program(key) {
            return Some(command);
        }
        let find = |event, forwards| Command::Find {
            wanted: Condition::event(event),
            forwards,
        };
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
            'r' => return Some(Command::PlayBackwards),
            '+' | '=' => return Some(Command::Speed(speed + 1)),
            '-' => return Some(Command::Speed(speed.saturating_sub(1))),
            'c' => return Some(find("compare", forwards)),
            't' => return Some(find("try", forwards)),
            'p' => return Some(find("place", forwards)),
            'b' => return Some(find("backtrack", forwards)),
            'n' => return Some(Command::FindAgain { forwards }),
            'v' => return Some(Command::SwapNumbers),
            'l' => return Some(Command::Language(self.player.view.lang.other())),
            'g' => Mode::Typing(Prompt::GoTo { is_cell: !forwards }, LineEditor::default()),
            'f' | '/' => Mode::Typing(Prompt::Find { forwards }, LineEditor::default()),
            '?' => Mode::Keys,
            _ => Mode::Stepping,
        };
        None
    }

    fn bottom_line(&self, is_cropped: bool) -> Line {
        let (player, lang) = (&self.player, self.player.view.lang);
        let is_program = player.view.program().is_some();
        let keys = Line::faint(match &self.mode {
            _ if player.is_jumping() => {
                return Line::plain(lang.jumping(grouped(player.timeline.state().step())));
            }
            Mode::Typing(Prompt::GoTo { is_cell: true }, editor) => {
                return editor.line(lang.ask_cell());
            }
            Mode::Typing(Prompt::GoTo { .. }, editor) if !self.has_board() => {
                return editor.line(lang.ask_step_of_program());
            }
            Mode::Typing(Prompt::GoTo { .. }, editor) => return editor.line(lang.ask_step()),
            Mode::Typing(Prompt::Find { forwards }, editor) => {
                let way = if *forwards {
                    lang.forwards()
                } else {
                    lang.backwards()
                };
                return editor.line(if is_program {
                    lang.ask_find_in_program(way)
                } else {
                    lang.ask_find(way)
                });
            }
            Mode::Typing(Prompt::Value, editor) => return self.value_prompt(editor),
            Mode::Typing(Prompt::Name, editor) => return editor.line(lang.ask_name()),
            Mode::Typing(Prompt::Breakpoint, editor) => return editor.line(lang.ask_line()),
            _ if player.playback.is_running() => {
                lang.running(describe_speed(player.playback.speed(), lang))
            }
            _ if let Some(&step) = player.ways_back.last() => {
                format!(
                    "{}  {}",
                    lang.way_back(grouped(step - player.uncounted())),
                    lang.player_keys_least()
                )
            }
            _ if self.in_lesson && is_program => lang.program_keys_in_lesson(),
            _ if self.in_lesson => lang.figure_keys(),
            _ if is_cropped => lang.player_keys_with_pan(),
            _ if is_program && self.window.width >= WIDE => lang.program_keys_wide(),
            _ if is_program => lang.program_keys(),
            _ => lang.player_keys(),
        });
        if keys.width() <= self.window.width {
            keys
        } else {
            Line::faint(lang.player_keys_short())
        }
    }
}

impl<S: Rewind> Controller for PlayerScreen<S> {
    fn update(&mut self, action: Action, now: Now) -> Option<Exit> {
        let is_jumping = self.player.is_jumping();
        match action {
            Action::Tick => return self.tick(now),
            Action::Resize(window) => self.resize(window),
            Action::Interrupt | Action::Press(Key::Esc) if is_jumping => self.stop_jump(now),
            Action::Interrupt => return Some(Exit::Interrupted),
            Action::Press(Key::Char('q')) if is_jumping => return Some(Exit::Quit),
            Action::Press(key) if is_jumping || !self.typed_ahead.is_empty() => {
                self.typed_ahead.push_back(key)
            }
            Action::Press(key) => return self.press(key, now),
        }
        None
    }

    fn view(&self) -> Screenful {
        let (lang, window) = (self.player.view.lang, self.window);
        if let Mode::Tree(tree) = &self.mode {
            return tree.view(&self.player, window);
        }
        if matches!(self.mode, Mode::Keys) {
            return Screenful {
                body: all_keys(&self.player.view, window.width),
                footer: vec![Line::faint(lang.keys_close())],
            };
        }
        let Some(Arranged { lines, crop, .. }) = self.arranged(1) else {
            return Screenful {
                body: wrap(&Line::plain(lang.window_too_small()), window.width),
                footer: Vec::new(),
            };
        };
        let bottom = wrap(&self.bottom_line(crop.is_some()), window.width);
        let message = self
            .player
            .message()
            .filter(|_| matches!(self.mode, Mode::Stepping))
            .map(|text| wrap(&Line::plain(text).strong(), window.width));
        let mut footer = [message.clone().unwrap_or_default(), bottom].concat();
        // Rather than shift the whole frame, a message takes the place of the keys.
        if let Some(message) = message.filter(|_| lines.len() + footer.len() > window.height) {
            let least = if self.player.ways_back.is_empty() {
                lang.player_keys_least()
            } else {
                lang.way_back_short()
            };
            let with_keys = Line::join([message.clone(), vec![Line::faint(least)]].concat(), "  ");
            footer = if with_keys.width() <= window.width {
                vec![with_keys]
            } else {
                message
            };
        }
        let has_room = lines.len() + footer.len() <= window.height;
        let smaller = if has_room {
            None
        } else {
            self.arranged(footer.len())
        };
        let mut body = smaller.map_or(lines, |arranged| arranged.lines);
        if let (Mode::Typing(Prompt::Value, _), Some(chosen)) =
            (&self.mode, self.player.view.lens.focus)
        {
            cursor::mark(chosen, &mut body);
        }
        Screenful { body, footer }
    }

    fn wait(&self, now: Now) -> Option<Duration> {
        if self.typed_ahead.is_empty() {
            self.player.wait(now)
        } else {
            Some(Duration::ZERO)
        }
    }
}
