//! The strip of values 1 to n, and what has become of each at the current cell.

use crate::search::solver;
use crate::search::trace::{Event, Order, Setup, State, Tried};
use crate::view::render::{Line, Role, Shade, Span, palette};
use crate::view::text::Lang;

/// The longest note and a space.
const COLUMN: usize = 7;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Strip {
    /// What the row of values and the row of notes are called.
    pub heads: [String; 2],
    /// Empty when the board is full.
    pub values: Vec<Value>,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Value {
    pub text: String,
    pub fate: Fate,
    /// Its fate in a word, or the number of the cell that ruled it out.
    pub note: String,
    /// The cell holds it now.
    pub is_current: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fate {
    /// A learner's code may refuse a value without finding an equal cell.
    RuledOut {
        by: Option<usize>,
    },
    /// Placed, and undone when the cells after it could not be filled.
    TakenBack,
    Trying,
    Placed,
    ToCome,
    /// `fewest` has found the one value that must go here, and tries no other.
    Needless,
}

pub(super) fn of(setup: &Setup, state: &State, lang: Lang) -> Strip {
    let heads = [lang.strip_values(), lang.strip_equal_cells()];
    let Some(g) = state.event().and_then(Event::g) else {
        return Strip {
            heads,
            values: Vec::new(),
        };
    };
    let tries = state.tried_at(g);
    let only = if setup.order == Order::Fewest {
        solver::only_value(&state.board, g)
    } else {
        None
    };
    let value = |value: u8| {
        let is_current = state.board[g] == value;
        let fate = match tries.iter().rfind(|tried| tried.value == value) {
            Some(tried) => fate(tried, is_current, setup),
            None if only.is_some_and(|only| only != value) => Fate::Needless,
            None => Fate::ToCome,
        };
        let note = match fate {
            Fate::RuledOut { by: Some(cell) } => cell.to_string(),
            Fate::RuledOut { by: None } => "h = 0".into(),
            Fate::TakenBack => lang.value_taken_back(),
            Fate::Trying => lang.value_trying(),
            Fate::Placed => lang.value_placed(),
            Fate::Needless => "-".into(),
            Fate::ToCome => String::new(),
        };
        Value {
            text: setup.show(value),
            fate,
            note,
            is_current,
        }
    };
    Strip {
        heads,
        values: (1..=setup.size().n() as u8).map(value).collect(),
    }
}

fn fate(tried: &Tried, is_current: bool, setup: &Setup) -> Fate {
    match (tried.placed, is_current) {
        (true, true) => Fate::Placed,
        (true, false) => Fate::TakenBack,
        // A learner's code may yet let an equal value through.
        (false, true) if tried.equal_to.is_none() || setup.code.is_some() => Fate::Trying,
        (false, _) => Fate::RuledOut {
            by: tried.equal_to.map(usize::from),
        },
    }
}

impl Value {
    pub fn span(&self) -> Span {
        let padded = format!(" {} ", self.text);
        match self.fate {
            _ if self.is_current => palette::cell(Some(Shade::Current), &self.text),
            Fate::RuledOut { .. } | Fate::TakenBack => Span::new(padded, Role::Spent),
            Fate::Needless => Span::new(padded, Role::Faint),
            _ => Span::plain(padded),
        }
    }

    pub fn note_span(&self) -> Span {
        match self.fate {
            Fate::RuledOut { by: Some(_) } if self.is_current => {
                Span::new(self.note.clone(), Role::Shade(Shade::Duplicate))
            }
            Fate::Needless => Span::new(self.note.clone(), Role::Faint),
            _ => Span::plain(self.note.clone()).strong(self.is_current),
        }
    }

    fn width(&self) -> usize {
        self.span().width().max(self.note_span().width() + 1)
    }
}

impl Strip {
    pub(super) const HEIGHT: usize = 2;

    fn head_width(&self) -> usize {
        self.heads
            .iter()
            .map(|head| Line::plain(head.clone()).width())
            .max()
            .unwrap_or(0)
    }

    /// The width in which `n` values keep their places from step to step.
    pub(super) fn steady_width(&self, n: usize) -> usize {
        self.head_width() + n * COLUMN
    }

    /// Narrower than [`Strip::steady_width`], each value takes only what it needs; narrower still,
    /// those furthest from the current one are left out.
    pub(super) fn lay_out(&self, width: usize) -> Vec<Line> {
        if self.values.is_empty() {
            return vec![Line::default(); Self::HEIGHT];
        }
        let room = width.saturating_sub(self.head_width());
        let total = |values: &[Value], least: usize| {
            values
                .iter()
                .map(|value| value.width().max(least))
                .sum::<usize>()
        };
        let least = (1..=COLUMN)
            .rfind(|&least| total(&self.values, least) <= room)
            .unwrap_or(0);
        let mut shown = &self.values[..];
        while total(shown, least) > room && shown.len() > 1 {
            let current = shown
                .iter()
                .position(|value| value.is_current)
                .unwrap_or(shown.len());
            shown = if current >= shown.len() / 2 {
                &shown[1..]
            } else {
                &shown[..shown.len() - 1]
            };
        }
        let row = |head: &String, span: fn(&Value) -> Span| {
            let mut line = Line::faint(head.clone()).padded(self.head_width());
            for value in shown {
                let (span, column) = (span(value), value.width().max(least));
                let before = (column - span.width()).div_ceil(2);
                line = line.then(Line::from(Span::spaces(before)).then(span).padded(column));
            }
            line
        };
        vec![
            row(&self.heads[0], Value::span),
            row(&self.heads[1], Value::note_span),
        ]
    }
}
