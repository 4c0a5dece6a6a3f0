//! Whether an event of a trace is one that our search could have taken.

use super::damage::{need, require};
use super::{BreakTest, Choice, Damage, Event, LoopVar, State};
use crate::search::sudoku::{Size, Unit};

/// In our own listing the counters are always there, in range, and point at `cell`.
pub(super) fn check_counters(event: &Event, size: Size) -> Result<(), Damage> {
    let (Some(g), Some(check)) = (event.g(), event.check()) else {
        return Ok(());
    };
    if let Event::Block { xs, ys, .. } = *event {
        require("xs", xs == Some(size.xs(g)))?;
        return require("ys", ys == Some(size.ys(g)));
    }
    let in_k_loop = is_in_k_loop(event, check)?;
    let rounds = if check == Unit::Block {
        size.b()
    } else {
        size.n()
    };
    // A loop's last test sees its counter one past the end.
    let end = rounds + usize::from(matches!(event, Event::Loop { holds: false, .. }));
    let (j, k) = event.counters();
    let j = need("j", below(end, j))?;
    let k = match k {
        _ if in_k_loop => need("k", below(end, k))?,
        Some(_) => return Err(Damage::BadField { name: "k" }),
        None => 0,
    };
    let pointed_at = match check {
        Unit::Row => size.cell(size.y(g), j),
        Unit::Column => size.cell(j, size.x(g)),
        Unit::Block => size.block_cell(g, j, k),
    };
    require("cell", event.cell().is_none_or(|cell| cell == pointed_at))
}

fn is_in_k_loop(event: &Event, check: Unit) -> Result<bool, Damage> {
    Ok(match *event {
        Event::Loop { var, .. } => need("var", var)? == LoopVar::K,
        Event::Break { test, .. } => {
            need("test", test)? != BreakTest::Rejected && check == Unit::Block
        }
        _ => check == Unit::Block,
    })
}

fn below(end: usize, counter: Option<i32>) -> Option<usize> {
    let counter = usize::try_from(counter?).ok()?;
    (counter < end).then_some(counter)
}

/// Whether a search in `state` could do this next. It also keeps `state` from growing without end.
pub(super) fn follows(event: &Event, state: &State) -> bool {
    let board = &state.board;
    let open = state.open_try();
    let is_at = |g: usize| open.is_some_and(|tried| usize::from(tried.g) == g);
    let may_go_on = open.is_none_or(|tried| tried.placed);
    let is_checking = |g: usize| is_at(g) && !may_go_on;
    match *event {
        Event::Try { g, value } if is_at(g) => {
            state.tried_at(g).iter().all(|tried| tried.value != value)
        }
        Event::Choose {
            g,
            why: Choice::NoPlace { .. },
        } => is_at(g) || open.is_none(),
        Event::Try { g, .. } | Event::Choose { g, .. } => board[g] == 0 && may_go_on,
        Event::Compare { g, cell, equal, .. } => {
            is_checking(g) && equal == (board[g] == board[cell])
        }
        Event::Block { g, .. }
        | Event::Loop { g, .. }
        | Event::Skip { g, .. }
        | Event::Break { g, .. } => is_checking(g),
        Event::Place { g, value } => is_checking(g) && board[g] == value,
        Event::Backtrack { g } => is_at(g),
        Event::Solved => board.is_full() && may_go_on,
    }
}
