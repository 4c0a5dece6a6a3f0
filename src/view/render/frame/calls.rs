//! The calls of `f` that have not yet returned.

use std::ops::Range;

use crate::search::trace::{Event, Order, Setup, State};
use crate::view::render::{Line, Role, Shade, Span, palette};
use crate::view::text::Lang;

/// More than any window shows; a search may be hundreds deep.
const MOST_CALLS: usize = 16;

/// More would read as a row of numbers.
const MOST_ON_A_LINE: usize = 4;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Calls {
    pub title: String,
    /// The innermost last.
    pub last: Vec<Call>,
    /// There are more before them.
    pub has_more: bool,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Call {
    /// `f(43)`. Given cells in a row, which only pass the call on, share one: `f(4..6)`.
    pub name: String,
    /// What it has written in its cell.
    pub value: Option<String>,
    pub doing: Doing,
    /// `doing` in a word.
    pub note: String,
    /// Of a program's call whose variables can be shown.
    pub depth: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Doing {
    Waiting,
    PassingOn,
    Running,
    /// On a backtrack: this call ends,
    Returning,
    /// and this one goes on to its next value.
    Resuming,
    /// It waits, and its variables are the ones on show.
    Chosen,
}

pub(super) fn of(setup: &Setup, state: &State, lang: Lang) -> Calls {
    let mut calls = Calls {
        title: lang.calls(),
        last: Vec::new(),
        has_more: false,
    };
    let Some(event) = state.event() else {
        return calls;
    };
    let stack = Stack { setup, state, lang };
    let turns_back = event.is_dead_end() || matches!(event, Event::Backtrack { .. });
    let (innermost, mut doing) = if turns_back {
        (Doing::Returning, Doing::Resuming)
    } else {
        (Doing::Running, Doing::Waiting)
    };
    // The call that meets a dead end or a full board has no cell.
    let own_cell = if event.is_dead_end() { None } else { event.g() };
    let mut inner = own_cell.unwrap_or(setup.size().cells());
    calls.last.push(stack.call(own_cell, innermost));
    for tried in state
        .tried()
        .chunk_by(|left, right| left.g == right.g)
        .rev()
    {
        let g = usize::from(tried[0].g);
        if Some(g) == own_cell || state.board[g] == 0 {
            continue;
        }
        if calls.last.len() >= MOST_CALLS {
            calls.has_more = true;
            break;
        }
        calls.last.extend(stack.passing_on(g + 1..inner));
        calls.last.push(stack.call(Some(g), doing));
        inner = g;
        doing = Doing::Waiting;
    }
    if !calls.has_more {
        calls.last.extend(stack.passing_on(0..inner));
    }
    calls.last.reverse();
    calls
}

struct Stack<'a> {
    setup: &'a Setup,
    state: &'a State,
    lang: Lang,
}

impl Stack<'_> {
    fn call(&self, g: Option<usize>, doing: Doing) -> Call {
        let name = match (self.setup.order, g) {
            (Order::Lecture, _) => format!("f({})", g.unwrap_or(self.setup.size().cells())),
            (Order::Fewest, Some(g)) => format!("f() g={g}"),
            (Order::Fewest, None) => "f()".into(),
        };
        let value = match g {
            Some(g) if self.state.board[g] != 0 => Some(self.setup.show(self.state.board[g])),
            _ => None,
        };
        let note = doing.note(self.lang);
        Call {
            name,
            value,
            doing,
            note,
            depth: None,
        }
    }

    /// The calls of these given cells, as one.
    fn passing_on(&self, cells: Range<usize>) -> Option<Call> {
        if self.setup.order != Order::Lecture {
            return None;
        }
        let name = match cells.len() {
            0 => return None,
            1 => format!("f({})", cells.start),
            _ => format!("f({}..{})", cells.start, cells.end - 1),
        };
        Some(Call {
            name,
            value: None,
            doing: Doing::PassingOn,
            note: Doing::PassingOn.note(self.lang),
            depth: None,
        })
    }
}

impl Doing {
    fn note(self, lang: Lang) -> String {
        match self {
            Self::Waiting | Self::Chosen => lang.call_waits(),
            Self::PassingOn => lang.shade_given(),
            Self::Running => lang.call_runs(),
            Self::Returning => lang.call_returns(),
            Self::Resuming => lang.call_resumes(),
        }
    }
}

impl Call {
    pub fn name_span(&self) -> Span {
        let role = match self.doing {
            Doing::PassingOn => Role::Faint,
            Doing::Chosen => Role::Focus,
            _ => Role::Code,
        };
        Span::new(self.name.clone(), role)
            .strong(matches!(self.doing, Doing::Running | Doing::Resuming))
    }

    /// With a space or a bracket on each side.
    pub fn value_span(&self) -> Span {
        match &self.value {
            Some(value) => palette::cell(
                (self.doing == Doing::Running).then_some(Shade::Current),
                value,
            ),
            None => Span::plain(" "),
        }
    }

    pub fn note_span(&self) -> Span {
        match self.doing {
            Doing::Waiting | Doing::Chosen | Doing::PassingOn => {
                Span::new(self.note.clone(), Role::Faint)
            }
            _ => Span::plain(self.note.clone()).strong(self.doing == Doing::Resuming),
        }
    }
}

impl Calls {
    /// As many as fit, such as `f(41) 4 › f(42) 2 › f(43)[7]`. On a backtrack the arrows turn
    /// round.
    pub fn line(&self, width: usize) -> Line {
        let resuming = self
            .last
            .iter()
            .position(|call| call.doing == Doing::Resuming);
        let mut line = Line::default();
        for (index, call) in self.last.iter().enumerate().rev().take(MOST_ON_A_LINE) {
            let mut entry = Line::from(call.name_span()).then(call.value_span());
            if call.doing == Doing::Resuming {
                entry = entry.then(call.note_span()).then(Span::plain(" "));
            }
            if index + 1 < self.last.len() {
                let turns_back = resuming.is_some_and(|resuming| index >= resuming);
                entry.push(Span::new(if turns_back { "‹ " } else { "› " }, Role::Faint));
            }
            if entry.width() + line.width() > width {
                break;
            }
            line = entry.then(line);
        }
        line
    }

    /// One call a line under a title, the innermost at the bottom.
    pub(super) fn column(&self, height: usize) -> Vec<Line> {
        let shown = &self.last[self.last.len().saturating_sub(height.saturating_sub(1))..];
        let name_width = shown.iter().map(|call| call.name.len()).max().unwrap_or(0);
        let value_width = shown
            .iter()
            .map(|call| call.value_span().width())
            .max()
            .unwrap_or(0);
        let row = |call: &Call| {
            let name = Line::from(call.name_span()).padded(name_width + 1);
            name.then(Line::from(call.value_span()).padded(value_width + 1))
                .then(call.note_span())
        };
        let is_cut = self.has_more || shown.len() < self.last.len();
        let title = Line::faint(format!(
            "{}{}",
            self.title,
            if is_cut { " ..." } else { "" }
        ));
        std::iter::once(title)
            .chain(shown.iter().map(row))
            .collect()
    }
}
