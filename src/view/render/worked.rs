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
    let size = setup.size();
    let g = step.event.g().unwrap_or_default();
    let (n, b, x, y, ys) = (size.n(), size.b(), size.x(g), size.y(g), size.ys(g));
    let (j, k) = step.event.counters();
    let (j, k) = (
        j.unwrap_or_default() as usize,
        k.unwrap_or_default() as usize,
    );
    let line = |text: String| markup::filled_in(&text);
    let test = |text: String, holds: bool| {
        line(format!(
            "{text} -> {}",
            if holds {
                lang.truth()
            } else {
                lang.falsehood()
            }
        ))
    };
    let value = |cell: usize| {
        if state.board[cell] == 0 {
            "0".into()
        } else {
            setup.show(state.board[cell])
        }
    };
    let comparison = |cell: usize, equal| {
        test(
            format!(
                "a[{y}][{x}] == a[{}][{}] -> {} == {}",
                size.y(cell),
                size.x(cell),
                value(g),
                value(cell)
            ),
            equal,
        )
    };
    match step.event {
        Event::Compare { cell, equal, .. } if step.origin.is_some() => {
            vec![comparison(cell, equal)]
        }
        _ if step.origin.is_some() => Vec::new(),
        Event::Try { .. } | Event::Backtrack { .. } => {
            vec![
                position(size, g),
                line(format!("a[{y}][{x}] = {}", value(g))),
            ]
        }
        Event::Block { .. } => vec![block_numbers(size, g)],
        Event::Loop {
            var: Some(LoopVar::K),
            holds,
            ..
        } => vec![test(format!("k < {b} -> k#{k} < {b}"), holds)],
        Event::Loop { holds, .. } if setup.scope() == Scope::Whole => {
            vec![test(format!("j < {b} -> j#{j} < {b}"), holds)]
        }
        Event::Loop { holds, .. } => {
            vec![
                last_j(size, g),
                test(
                    format!("j <= y[g]-{b}*ys -> j#{j} <= {}", y - b * ys),
                    holds,
                ),
            ]
        }
        Event::Compare {
            check: Unit::Block,
            cell,
            equal,
            ..
        } => vec![pointer(size, g, j, k), comparison(cell, equal)],
        Event::Compare { cell, equal, .. } => vec![comparison(cell, equal)],
        Event::Skip {
            check: Unit::Block,
            cell,
            ..
        } if size.y(cell) == y => {
            vec![
                pointer(size, g, j, k),
                test(format!("y[g] != {b}*ys+j -> {y} != {y}"), false),
            ]
        }
        Event::Skip {
            check: Unit::Block, ..
        } => {
            vec![
                pointer(size, g, j, k),
                test(format!("x[g] != {b}*xs+k -> {x} != {x}"), false),
            ]
        }
        Event::Skip {
            check: Unit::Row, ..
        } => vec![test(format!("j != x[g] -> j#{j} != {x}"), false)],
        Event::Skip { .. } => vec![test(format!("j != y[g] -> j#{j} != {y}"), false)],
        Event::Break {
            test: Some(BreakTest::OwnCell),
            ..
        } => {
            let outer = test(format!("j == y[g] -> j#{j} == {y}"), j == y);
            [outer]
                .into_iter()
                .chain((j == y).then(|| test(format!("k == x[g] -> k#{k} == {x}"), k == x)))
                .collect()
        }
        Event::Break {
            test: Some(BreakTest::Rejected),
            taken,
            ..
        } => {
            vec![test(format!("h == 0 -> {} == 0", u8::from(!taken)), taken)]
        }
        Event::Break { .. } => vec![line("h = 0".into())],
        Event::Place { .. } => {
            let call =
                (setup.order == Order::Lecture).then(|| line(format!("f(g+1) -> f({})", g + 1)));
            [test("h == 1 -> 1 == 1".into(), true)]
                .into_iter()
                .chain(call)
                .collect()
        }
        Event::Solved => vec![test(format!("g == n*n -> {} == {n}*{n}", n * n), true)],
        Event::Choose {
            why: crate::search::trace::Choice::NoPlace { .. },
            ..
        } => {
            vec![test("g < 0 -> -1 < 0".into(), true)]
        }
        Event::Choose { .. } => vec![line(format!("g = {g}"))],
    }
}
