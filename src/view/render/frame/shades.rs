//! What each cell is to the check that is running. The marks of earlier checks are gone.

use crate::search::sudoku::Unit;
use crate::search::trace::{Event, Look, Setup, State};
use crate::view::render::Shade;

pub(super) fn of(setup: &Setup, state: &State) -> Vec<Option<Shade>> {
    let at_rest = |cell: usize| match state.board[cell] {
        0 => Some(Shade::Empty),
        _ => (setup.puzzle.givens[cell] != 0).then_some(Shade::Given),
    };
    let mut shades: Vec<_> = (0..setup.size().cells()).map(at_rest).collect();
    let Some(event) = state.event() else {
        return shades;
    };
    let Some(g) = event.g() else {
        for cell in state
            .board
            .clashes()
            .into_iter()
            .flat_map(|clash| [clash.first, clash.second])
        {
            shades[cell] = Some(Shade::Duplicate);
        }
        return shades;
    };
    if let Some(check) = event.check() {
        for (cell, shade) in shades.iter_mut().enumerate() {
            *shade = left_by(check, setup, state.look(cell), cell, g).or(*shade);
        }
        if let Some(cell) = state.tried().last().and_then(|tried| tried.equal_to) {
            shades[usize::from(cell)] = Some(Shade::Duplicate);
        }
    }
    if let Event::Compare { cell, equal, .. } = *event {
        shades[cell] = Some(if equal {
            Shade::Duplicate
        } else {
            Shade::Comparing
        });
    }
    shades[g] = Some(Shade::Current);
    shades
}

/// The mark that `check` has left on a cell. A state, like the trace that may start from it, holds
/// the looks of the whole try, so the cell's position must tell whose look it was.
fn left_by(check: Unit, setup: &Setup, look: Look, cell: usize, g: usize) -> Option<Shade> {
    let shares = |unit| setup.size().share(unit, cell, g);
    let is_in_line = || shares(Unit::Row) || shares(Unit::Column);
    match look {
        Look::NotYet => None,
        Look::Skipped => Some(Shade::Skipped),
        Look::Compared if check != Unit::Block => shares(check).then_some(Shade::Compared),
        Look::Compared if !is_in_line() => Some(Shade::Compared),
        // The lecture's block check never compares in the row or the column.
        Look::Compared if setup.code.is_none() => None,
        // A learner's may, and theirs is the only check that looks at later cells.
        Look::Compared if cell > g => Some(Shade::Compared),
        Look::Compared => shares(Unit::Block).then_some(Shade::Covered),
    }
}

/// Those that a search can show.
pub(super) fn in_use(setup: &Setup) -> Vec<Shade> {
    let passed_over = if setup.code.is_some() {
        Shade::Covered
    } else {
        Shade::Skipped
    };
    let at_rest = if setup.puzzle.givens.is_empty() {
        Shade::Empty
    } else {
        Shade::Given
    };
    vec![
        Shade::Current,
        Shade::Comparing,
        Shade::Compared,
        passed_over,
        Shade::Duplicate,
        at_rest,
    ]
}
