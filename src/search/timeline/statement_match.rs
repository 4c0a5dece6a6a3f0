//! What a condition means for the steps of a whole program.

use crate::c::compiler::StepKind;
use crate::search::solver::{Pattern, allows};
use crate::search::sudoku::Board;
use crate::search::trace::program::{SearchMove, Statement};

/// A program's checks have no names, and nothing says that it skips or chooses.
pub(super) fn is_about_programs(wanted: &Pattern) -> bool {
    let is_known = wanted
        .event
        .is_none_or(|event| !matches!(event, "skip" | "choose" | "block"));
    is_known && wanted.check.is_none() && wanted.test.is_none() && wanted.why.is_none()
}

pub(crate) fn is_about_the_board(wanted: &Pattern) -> bool {
    let names_a_cell = wanted.g.or(wanted.cell).or(wanted.value).is_some();
    names_a_cell || wanted.duplicate || wanted.event == Some("compare") || asks_for_a_move(wanted)
}

pub(super) fn statement_matches(wanted: &Pattern, statement: &Statement, board: &Board) -> bool {
    let value = statement.g.map(|g| board[g]);
    matches_but_for_variables(wanted, statement, value)
        && variable_is(statement, "j", wanted.j)
        && variable_is(statement, "k", wanted.k)
}

fn variable_is(statement: &Statement, name: &str, wanted: Option<usize>) -> bool {
    let Some(wanted) = wanted else { return true };
    match statement.vars.iter().find(|(known, _)| **known == *name) {
        Some((_, Some(value))) => value.parse() == Ok(wanted),
        _ => false,
    }
}

/// `value` is what the current cell holds after the step.
#[inline]
pub(crate) fn matches_but_for_variables(
    wanted: &Pattern,
    statement: &Statement,
    value: Option<u8>,
) -> bool {
    if wanted.contradictory || !allows(wanted.line, Some(statement.line)) {
        return false;
    }
    if wanted.taken && !is_taken(statement) {
        return false;
    }
    if wanted.cell.is_some_and(|cell| !touches(statement, cell)) {
        return false;
    }
    if asks_for_a_move(wanted) {
        return statement
            .moves
            .iter()
            .any(|made| move_matches(wanted, made));
    }
    !wanted.duplicate && is_at(wanted, statement.g, value) && is_of_kind(statement, wanted.event)
}

fn is_taken(statement: &Statement) -> bool {
    statement.kind == StepKind::Break || statement.holds == Some(true)
}

fn touches(statement: &Statement, cell: usize) -> bool {
    let is_written = statement.wrote.iter().any(|&(written, _)| written == cell);
    is_written || statement.read.contains(&cell)
}

pub(crate) fn asks_for_a_move(wanted: &Pattern) -> bool {
    match wanted.event {
        Some(event) => matches!(event, "try" | "place" | "backtrack" | "solved"),
        None => wanted.duplicate,
    }
}

fn move_matches(wanted: &Pattern, made: &SearchMove) -> bool {
    if wanted.duplicate && made.equal_to().is_none() {
        return false;
    }
    allows(wanted.event, Some(made.name())) && is_at(wanted, made.g(), made.value())
}

fn is_at(wanted: &Pattern, g: Option<usize>, value: Option<u8>) -> bool {
    allows(wanted.g, g) && allows(wanted.value, value.map(usize::from))
}

fn is_of_kind(statement: &Statement, event: Option<&str>) -> bool {
    match event {
        None => true,
        Some("compare") => !statement.read.is_empty(),
        Some("loop") => statement.kind == StepKind::LoopTest,
        Some("break") => statement.kind == StepKind::Break,
        Some(_) => false,
    }
}
