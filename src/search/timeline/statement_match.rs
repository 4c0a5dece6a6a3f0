//! What a condition means for the steps of a whole program.

use crate::c::compiler::StepKind;
use crate::search::solver::Pattern;
use crate::search::sudoku::Board;
use crate::search::trace::program::{SearchMove, Statement};

/// A program's checks have no names, and nothing says that it skips or chooses.
pub(super) fn is_about_programs(wanted: &Pattern) -> bool {
    let is_known = wanted
        .event
        .is_none_or(|event| !matches!(event, "skip" | "choose" | "block"));
    is_known && wanted.check.is_none() && wanted.test.is_none() && wanted.why.is_none()
}

pub(super) fn statement_matches(wanted: &Pattern, statement: &Statement, board: &Board) -> bool {
    let holds = |name: &str, wanted: usize| {
        let value = statement
            .vars
            .iter()
            .find(|(known, _)| **known == *name)
            .and_then(|(_, value)| value.as_ref());
        value.is_some_and(|value| value.parse() == Ok(wanted))
    };
    matches_but_for_variables(wanted, statement, statement.g.map(|g| board[g]))
        && wanted.j.is_none_or(|j| holds("j", j))
        && wanted.k.is_none_or(|k| holds("k", k))
}

/// `value` is what the current cell holds after the step.
#[inline]
pub(crate) fn matches_but_for_variables(
    wanted: &Pattern,
    statement: &Statement,
    value: Option<u8>,
) -> bool {
    let is_at = |g: Option<usize>, value: Option<u8>| {
        wanted.g.is_none_or(|wanted| g == Some(wanted))
            && wanted
                .value
                .is_none_or(|wanted| value.map(usize::from) == Some(wanted))
    };
    let is_wanted = |made: &SearchMove| {
        wanted.event.is_none_or(|event| made.name() == event)
            && (!wanted.duplicate || made.equal_to().is_some())
            && is_at(made.g(), made.value())
    };
    let is_of_its_kind = match wanted.event {
        Some("try" | "place" | "backtrack" | "solved") | None
            if wanted.event.is_some() || wanted.duplicate =>
        {
            statement.moves.iter().any(is_wanted)
        }
        _ if wanted.duplicate || !is_at(statement.g, value) => false,
        Some("compare") => !statement.read.is_empty(),
        Some("loop") => statement.kind == StepKind::LoopTest,
        Some("break") => statement.kind == StepKind::Break,
        other => other.is_none(),
    };
    is_of_its_kind
        && wanted.line.is_none_or(|line| statement.line == line)
        && wanted.cell.is_none_or(|cell| {
            statement.read.contains(&cell)
                || statement.wrote.iter().any(|&(written, _)| written == cell)
        })
        && (!wanted.taken || statement.kind == StepKind::Break || statement.holds == Some(true))
        && !wanted.contradictory
}
