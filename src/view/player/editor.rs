//! A line being typed.

use super::action::Key;
use crate::view::render::{Line, Span};

#[derive(Clone, Debug, Default)]
pub(crate) struct LineEditor {
    pub text: String,
}

impl LineEditor {
    /// Longer than any condition or answer.
    const LONGEST: usize = 120;

    pub fn edit(&mut self, key: Key) {
        match key {
            Key::Char(c) if self.text.len() < Self::LONGEST => self.text.push(c),
            Key::Backspace => _ = self.text.pop(),
            _ => {}
        }
    }

    pub fn line(&self, prompt: String) -> Line {
        Line(vec![
            Span::plain(prompt).strong(true),
            Span::plain(format!("{}_", self.text)),
        ])
    }
}
