//! The running line with its values filled in: `3*ys+j = 3*1+0 = 3`.

use super::{Line, markup};
use crate::search::sudoku::{Size, Unit};
use crate::search::trace::{BreakTest, Event, LoopVar, Order, Origin, Scope, Setup, State};
use crate::view::text::Lang;

/// How `x[g]` and `y[g]` come from `g`.
pub(crate) fn position(size: Size, g: usize) -> Line {
    let (n, x, y) = (size.n(), size.x(g), size.y(g));
    markup::code(&format!("x[g] = {g}%{n} = {x},  y[g] = {g}/{n} = {y}"))
}

pub(crate) fn block_numbers(size: Size, g: usize) -> Line {
    let (b, x, y, xs, ys) = (size.b(), size.x(g), size.y(g), size.xs(g), size.ys(g));
    markup::filled_in(&format!(
        "xs = x[g]/{b} = {x}/{b} = xs#{xs},  ys = y[g]/{b} = {y}/{b} = ys#{ys}"
    ))
}

pub(crate) fn last_j(size: Size, g: usize) -> Line {
    let (b, y, ys) = (size.b(), size.y(g), size.ys(g));
    markup::filled_in(&format!("y[g]-{b}*ys = {y}-{b}*ys#{ys} = {}", y - b * ys))
}

/// The row and the column that `(j, k)` points at.
pub(crate) fn pointer(size: Size, g: usize, j: usize, k: usize) -> Line {
    let (b, xs, ys) = (size.b(), size.xs(g), size.ys(g));
    let (row, column) = (b * ys + j, b * xs + k);
    markup::filled_in(&format!(
        "{b}*ys+j = {b}*ys#{ys}+j#{j} = {row},  {b}*xs+k = {b}*xs#{xs}+k#{k} = {column}"
    ))
}

pub(super) fn variables(origin: &Origin) -> Line {
    Line::join(
        origin
            .vars
            .iter()
            .map(|(name, value)| markup::code(&format!("{name}={value}"))),
        " ",
    )
}

/// At most two lines.
pub(super) fn step(setup: &Setup, state: &State, lang: Lang) -> Vec<Line> {
    let Some(step) = state.last() else {
        return Vec::new();
    };
    let (j, k) = step.event.counters();
    let working = Working {
        setup,
        state,
        lang,
        size: setup.size(),
        g: step.event.g().unwrap_or_default(),
        j: j.unwrap_or_default() as usize,
        k: k.unwrap_or_default() as usize,
    };
    match step.event {
        event if step.origin.is_none() => working.lines(event),
        // Of a learner's code, only a comparison is known well enough.
        Event::Compare { cell, equal, .. } => vec![working.comparison(cell, equal)],
        _ => Vec::new(),
    }
}

/// The values that a step's lines are filled in with.
struct Working<'a> {
    setup: &'a Setup,
    state: &'a State,
    lang: Lang,
    size: Size,
    g: usize,
    j: usize,
    k: usize,
}

impl Working<'_> {
    fn lines(&self, event: Event) -> Vec<Line> {
        let Self { size, g, j, k, .. } = *self;
        match event {
            Event::Try { .. } | Event::Backtrack { .. } => {
                vec![position(size, g), self.assignment()]
            }
            Event::Block { .. } => vec![block_numbers(size, g)],
            Event::Loop { var, holds, .. } => self.loop_test(var, holds),
            Event::Compare {
                check, cell, equal, ..
            } => {
                let mut lines = vec![self.comparison(cell, equal)];
                if check == Unit::Block {
                    lines.insert(0, pointer(size, g, j, k));
                }
                lines
            }
            Event::Skip { check, cell, .. } => self.skip(check, cell),
            Event::Break { test, taken, .. } => self.break_test(test, taken),
            Event::Place { .. } => self.placing(),
            Event::Solved => {
                let n = size.n();
                vec![self.test(&format!("g == n*n -> {} == {n}*{n}", n * n), true)]
            }
            Event::Choose { .. } if event.is_dead_end() => vec![self.test("g < 0 -> -1 < 0", true)],
            Event::Choose { .. } => vec![markup::filled_in(&format!("g = {g}"))],
        }
    }

    fn test(&self, text: &str, holds: bool) -> Line {
        let result = if holds {
            self.lang.truth()
        } else {
            self.lang.falsehood()
        };
        markup::filled_in(&format!("{text} -> {result}"))
    }

    fn element(&self, cell: usize) -> String {
        format!("a[{}][{}]", self.size.y(cell), self.size.x(cell))
    }

    fn value(&self, cell: usize) -> String {
        match self.state.board[cell] {
            0 => "0".into(),
            value => self.setup.show(value),
        }
    }

    fn assignment(&self) -> Line {
        markup::filled_in(&format!(
            "{} = {}",
            self.element(self.g),
            self.value(self.g)
        ))
    }

    fn comparison(&self, cell: usize, equal: bool) -> Line {
        let elements = format!("{} == {}", self.element(self.g), self.element(cell));
        let values = format!("{} == {}", self.value(self.g), self.value(cell));
        self.test(&format!("{elements} -> {values}"), equal)
    }

    fn loop_test(&self, var: Option<LoopVar>, holds: bool) -> Vec<Line> {
        let Self { size, g, j, k, .. } = *self;
        let b = size.b();
        if var == Some(LoopVar::K) {
            return vec![self.test(&format!("k < {b} -> k#{k} < {b}"), holds)];
        }
        if self.setup.scope() == Scope::Whole {
            return vec![self.test(&format!("j < {b} -> j#{j} < {b}"), holds)];
        }
        let last = size.y(g) - b * size.ys(g);
        let test = format!("j <= y[g]-{b}*ys -> j#{j} <= {last}");
        vec![last_j(size, g), self.test(&test, holds)]
    }

    fn skip(&self, check: Unit, cell: usize) -> Vec<Line> {
        let Self { size, g, j, k, .. } = *self;
        let (b, x, y) = (size.b(), size.x(g), size.y(g));
        let test = match check {
            Unit::Row => format!("j != x[g] -> j#{j} != {x}"),
            Unit::Column => format!("j != y[g] -> j#{j} != {y}"),
            Unit::Block if size.y(cell) == y => format!("y[g] != {b}*ys+j -> {y} != {y}"),
            Unit::Block => format!("x[g] != {b}*xs+k -> {x} != {x}"),
        };
        let mut lines = vec![self.test(&test, false)];
        if check == Unit::Block {
            lines.insert(0, pointer(size, g, j, k));
        }
        lines
    }

    fn break_test(&self, test: Option<BreakTest>, taken: bool) -> Vec<Line> {
        match test {
            Some(BreakTest::OwnCell) => self.own_cell_tests(),
            Some(BreakTest::Rejected) => {
                let h = u8::from(!taken);
                vec![self.test(&format!("h == 0 -> {h} == 0"), taken)]
            }
            _ => vec![markup::filled_in("h = 0")],
        }
    }

    fn own_cell_tests(&self) -> Vec<Line> {
        let Self { size, g, j, k, .. } = *self;
        let (x, y) = (size.x(g), size.y(g));
        let mut lines = vec![self.test(&format!("j == y[g] -> j#{j} == {y}"), j == y)];
        if j == y {
            lines.push(self.test(&format!("k == x[g] -> k#{k} == {x}"), k == x));
        }
        lines
    }

    fn placing(&self) -> Vec<Line> {
        let mut lines = vec![self.test("h == 1 -> 1 == 1", true)];
        if self.setup.order == Order::Lecture {
            lines.push(markup::filled_in(&format!("f(g+1) -> f({})", self.g + 1)));
        }
        lines
    }
}
