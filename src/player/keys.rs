//! Key presses, and a line being typed.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

use crate::input::half_width;
use crate::render::{Line, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Press(KeyCode),
    /// Ctrl-C.
    Interrupt,
    Resize,
}

impl Key {
    pub(super) fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Resize(..) => Some(Self::Resize),
            // Windows also sends releases.
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(match key.code {
                KeyCode::Char(c) if key.modifiers == KeyModifiers::CONTROL => match c {
                    'c' => Self::Interrupt,
                    'h' => Self::Press(KeyCode::Backspace),
                    'j' => Self::Press(KeyCode::Enter),
                    _ => return None,
                },
                // With a Japanese input method on, keys arrive full-width.
                KeyCode::Char(c) => Self::Press(KeyCode::Char(half_width(c))),
                code => Self::Press(code),
            }),
            _ => None,
        }
    }

    pub(super) fn stops_a_jump(self) -> bool {
        matches!(self, Self::Interrupt | Self::Press(KeyCode::Esc | KeyCode::Char('q')))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct LineEditor {
    pub text: String,
}

impl LineEditor {
    /// Longer than any condition or answer.
    const LONGEST: usize = 120;

    pub fn edit(&mut self, code: KeyCode) {
        match code {
            KeyCode::Char(c) if self.text.len() < Self::LONGEST => self.text.push(c),
            KeyCode::Backspace => _ = self.text.pop(),
            _ => {}
        }
    }

    pub fn line(&self, prompt: String) -> Line {
        Line(vec![Span::plain(prompt).strong(true), Span::plain(format!("{}_", self.text))])
    }
}
