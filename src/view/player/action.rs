//! What every controller is told, and what it answers.

use std::time::Duration;

use crate::view::render::{Line, Window};

/// The time since any fixed moment. The core has no clock of its own.
pub(crate) type Now = Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Enter,
    Esc,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Press(Key),
    /// Ctrl-C.
    Interrupt,
    Resize(Window),
    /// Do one slice of whatever work is due.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Quit,
    Interrupted,
    /// On to the next page, or back.
    Next,
    Previous,
    /// The step to open on does not exist.
    Missed,
}

/// `body` goes at the top of the window, and `footer` at the bottom.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Screenful {
    pub body: Vec<Line>,
    pub footer: Vec<Line>,
}

/// A state machine that a terminal or a page drives. No call takes longer than a slice of work.
pub(crate) trait Controller {
    fn update(&mut self, action: Action, now: Now) -> Option<Exit>;

    fn view(&self) -> Screenful;

    /// How long until it wants an [`Action::Tick`]; `None` if it only waits for the user.
    fn wait(&self, now: Now) -> Option<Duration>;
}

/// Until the first [`Action::Resize`].
pub(crate) const USUAL_WINDOW: Window = Window {
    width: 80,
    height: 24,
};
