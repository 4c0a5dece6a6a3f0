//! The variables, each in the same place at every step.

use crate::search::sudoku::Unit;
use crate::search::trace::program::data::Spot;
use crate::search::trace::{BreakTest, CodeText, Event, LoopVar, Order, Origin, Setup, State};
use crate::view::render::{Line, Role, Span, markup};
use crate::view::text::Lang;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Variable {
    /// In the lecture's colour, if it has one.
    pub name: Line,
    /// `None` while the running code has no use for it.
    pub value: Option<String>,
    /// This step has set it.
    pub changed: bool,
    /// The width of its longest value.
    pub digits: usize,
    /// A learner's own, and not one of the lecture's.
    pub is_own: bool,
    /// Where a whole program keeps it.
    pub spot: Option<Spot>,
}

impl Variable {
    fn new(name: &str, value: Option<impl ToString>, largest: usize) -> Self {
        let value = value.map(|value| value.to_string());
        Self {
            name: markup::code(name),
            value,
            changed: false,
            digits: largest.to_string().len(),
            is_own: false,
            spot: None,
        }
    }

    fn changed(self, changed: bool) -> Self {
        Self {
            changed: changed && self.value.is_some(),
            ..self
        }
    }

    /// `g = 43`, with a space after it.
    pub fn line(&self) -> Line {
        let text = self.value.clone().unwrap_or_else(|| "-".into());
        let equals = Span::new(
            format!(" = {}", " ".repeat(self.digits.saturating_sub(text.len()))),
            Role::Faint,
        );
        let (value, after) = match self.value {
            Some(_) if self.changed => (
                Span::new(text, Role::Focus),
                Span::plain(" ").marked('*', '*'),
            ),
            Some(_) => (Span::new(text, Role::Code).strong(true), Span::plain(" ")),
            None => (Span::new(text, Role::Faint), Span::plain(" ")),
        };
        let value = value.showing(self.spot);
        self.name.clone().then(equals).then(value).then(after)
    }
}

pub(super) fn of(setup: &Setup, state: &State, lang: Lang) -> Vec<Variable> {
    let Some(step) = state.last() else {
        return Vec::new();
    };
    let mut variables = of_cell(setup, state, &step.event, lang);
    match (&step.origin, &setup.code) {
        (Some(origin), Some(code)) => variables.extend(of_learner(code, origin, &step.event)),
        _ => {
            variables.push(flag(state, &step.event));
            variables.extend(of_loops(setup, &step.event));
        }
    }
    variables
}

/// `g`, its position and its value.
fn of_cell(setup: &Setup, state: &State, event: &Event, lang: Lang) -> Vec<Variable> {
    let (size, g) = (setup.size(), event.g());
    let has_moved = match *event {
        // `fewest` has named a new cell one step earlier.
        Event::Try { g, .. } => match state.tried_at(g) {
            [.., before, _] => before.placed,
            _ => setup.order == Order::Lecture,
        },
        Event::Backtrack { g } => state.tried_at(g).last().is_some_and(|tried| tried.placed),
        Event::Choose { .. } => !event.is_dead_end(),
        _ => false,
    };
    let shown = |g: usize| {
        if state.board[g] == 0 {
            "0".into()
        } else {
            setup.show(state.board[g])
        }
    };
    let value = Variable {
        name: Line::plain(lang.value()),
        ..Variable::new("", g.map(shown), size.n())
    };
    vec![
        Variable::new("g", g.or(Some(size.cells())), size.cells())
            .changed(has_moved || g.is_none()),
        Variable::new("x[g]", g.map(|g| size.x(g)), size.n() - 1).changed(has_moved),
        Variable::new("y[g]", g.map(|g| size.y(g)), size.n() - 1)
            .changed(has_moved && has_changed_row(setup, state)),
        value.changed(matches!(event, Event::Try { .. } | Event::Backtrack { .. })),
    ]
}

/// Whether the move to the current cell came from another row. `fewest` may come from anywhere.
fn has_changed_row(setup: &Setup, state: &State) -> bool {
    let Some(g) = state
        .event()
        .and_then(Event::g)
        .filter(|_| setup.order == Order::Lecture)
    else {
        return true;
    };
    let size = setup.size();
    let is_open = |cell: &usize| setup.puzzle.givens[*cell] == 0;
    let has_come_back = state.tried_at(g).iter().any(|tried| tried.placed);
    let from = if has_come_back {
        (g + 1..size.cells()).find(is_open)
    } else {
        (0..g).rfind(is_open)
    };
    from.is_none_or(|from| size.y(from) != size.y(g))
}

/// An equal pair leaves `h` at 1 for one step more, until the line that clears it runs.
fn flag(state: &State, event: &Event) -> Variable {
    let (h, changed) = match *event {
        Event::Try { g, .. } => (
            Some(true),
            !matches!(state.tried_at(g), [.., before, _] if before.placed),
        ),
        Event::Break {
            test: Some(BreakTest::Duplicate),
            ..
        } => (Some(false), true),
        Event::Break {
            test: Some(BreakTest::Rejected),
            taken,
            ..
        } => (Some(!taken), false),
        Event::Backtrack { g } => (state.tried_at(g).last().map(|tried| tried.placed), false),
        Event::Solved | Event::Choose { .. } => (None, false),
        _ => (Some(true), false),
    };
    Variable::new("h", h.map(u8::from), 1).changed(changed)
}

fn of_loops(setup: &Setup, event: &Event) -> Vec<Variable> {
    let (size, (j, k)) = (setup.size(), event.counters());
    let block_of = event.g().filter(|_| event.check() == Some(Unit::Block));
    let starts_block = matches!(event, Event::Block { .. });
    // The row and column checks have no step for their loop test, so `j` moves on with each cell.
    let j_moved = matches!(
        event,
        Event::Loop {
            var: Some(LoopVar::J),
            ..
        }
    ) || (event.cell().is_some() && event.check() != Some(Unit::Block));
    vec![
        Variable::new("xs", block_of.map(|g| size.xs(g)), 1).changed(starts_block),
        Variable::new("ys", block_of.map(|g| size.ys(g)), 1).changed(starts_block),
        Variable::new("j", j, size.n() - 1).changed(j_moved),
        Variable::new("k", k, 1).changed(matches!(
            event,
            Event::Loop {
                var: Some(LoopVar::K),
                ..
            }
        )),
    ]
}

/// The lecture's names in their usual places, then the learner's own. A trace does not say what a
/// step has set, so only the counter of the loop that is being tested is marked.
fn of_learner(code: &CodeText, origin: &Origin, event: &Event) -> Vec<Variable> {
    const USUAL: [&str; 5] = ["h", "xs", "ys", "j", "k"];
    let counter = match event {
        Event::Loop { var: Some(var), .. } => Some(var.name()),
        Event::Loop { .. } => code.line(origin.line).and_then(counter_of),
        _ => None,
    };
    let variable = |name: &str| {
        let widest = if name == "j" { 10 } else { 1 };
        Variable::new(name, value_in(origin, name), widest).changed(counter == Some(name))
    };
    let mut variables = Vec::new();
    for name in USUAL {
        if mentions(code, name) {
            variables.push(variable(name));
        }
    }
    for (name, _) in &origin.vars {
        if !USUAL.contains(&&**name) {
            variables.push(Variable {
                is_own: true,
                ..variable(name)
            });
        }
    }
    variables
}

fn value_in(origin: &Origin, name: &str) -> Option<i32> {
    let (_, value) = origin.vars.iter().find(|(known, _)| **known == *name)?;
    Some(*value)
}

fn mentions(code: &CodeText, name: &str) -> bool {
    let mut names = code.lines.iter().flat_map(|line| names_in(line));
    names.any(|used| used == name)
}

/// The name in the third part of a line's only `for`.
fn counter_of(line: &str) -> Option<&str> {
    let third_part = line
        .split(';')
        .nth(2)
        .filter(|_| line.matches("for").count() == 1)?;
    names_in(third_part).next()
}

fn names_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}
