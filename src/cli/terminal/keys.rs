//! The terminal's events as actions.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

use crate::input::half_width;
use crate::view::player::{Action, Key};

/// Ctrl-Z, where the shell has jobs.
pub(super) fn is_suspend(event: &Event) -> bool {
    cfg!(unix)
        && event.as_key_event().is_some_and(|key| {
            (key.code, key.modifiers) == (KeyCode::Char('z'), KeyModifiers::CONTROL)
        })
}

/// `None` for anything that no controller has a use for.
pub(super) fn action_of(event: &Event) -> Option<Action> {
    // Windows also sends releases.
    let key = event
        .as_key_event()
        .filter(|key| key.kind != KeyEventKind::Release)?;
    Some(Action::Press(match key.code {
        KeyCode::Char(c) if key.modifiers == KeyModifiers::CONTROL => match c {
            'c' => return Some(Action::Interrupt),
            'h' => Key::Backspace,
            'j' => Key::Enter,
            _ => return None,
        },
        // With a Japanese input method on, keys arrive full-width.
        KeyCode::Char(c) => Key::Char(half_width(c)),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    }))
}
