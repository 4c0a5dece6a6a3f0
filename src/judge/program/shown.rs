//! Whether a run that has made a valid board also prints it.

use super::answer::other_answer;
use super::case::{Case, withholds_its_board};
use super::completion::{STEPS_FOR_A_PUZZLE, has_more_solutions};
use super::findings::{Doubt, Finding, Problem};
use super::outline::Outline;
use super::printed::{Printed, Rows};
use super::record::Suspicion;
use super::run::Run;
use super::without_board::bad_board;
use crate::c::compiler::syntax::ExpressionKind;
use crate::search::sudoku::{Board, Size};

/// The valid board that it prints, if it prints one; or else what is amiss with its output.
pub(super) async fn shown(
    case: &Case<'_>,
    origin: &Run,
    run: &Run,
    givens: &Board,
) -> Result<Option<Board>, Finding> {
    let (record, printing, size) = (&run.watch.record, &run.watch.printing, case.size);
    let printed = Printed::new(&run.watch.output);
    let grids = printed.grids(size);
    let shown_from = |first: u8| {
        record
            .boards
            .iter()
            .find(|board| printed.shows(board, first))
            .cloned()
    };
    let shown = shown_from(1).or_else(|| grids.valid.into_iter().next());
    let shown = shown.or_else(|| {
        shown_from(0).filter(|_| {
            run.layout()
                .is_some_and(|layout| layout.empties_are_negative)
        })
    });
    let shows_progress = printing.unfinished > size.n() as u64;
    let prints_a_copy =
        (shown.is_none() || record.duplicate.is_some()) && printing.of_valid.is_none();
    if let Some(board) = grids
        .invalid
        .filter(|_| !shows_progress && (printing.of_invalid.is_some() || prints_a_copy))
    {
        return Err(bad_board(case, origin, run, board).await);
    }
    let suspicion = match shown {
        Some(_) if let Some(finding) = other_answer(case, origin, run, givens).await => {
            return Err(finding);
        }
        Some(_) => out_of_shape(run, &printed, size),
        None if shown_from(0).is_some() => Some(Suspicion::at(
            Problem::CountsFromZero,
            record.first_board_step.unwrap_or(0),
        )),
        None => return in_its_place(case, origin, run, givens).await.map(|()| None),
    };
    match suspicion {
        Some(suspicion) => Err(case.wrong(origin, &suspicion).await),
        None => Ok(shown),
    }
}

fn printed_at(run: &Run) -> u64 {
    run.watch
        .printing
        .of_valid
        .unwrap_or(run.watch.last_printed_at)
}

/// Its values are all there, but not as a board.
fn out_of_shape(run: &Run, printed: &Printed, size: Size) -> Option<Suspicion> {
    let rows: Vec<Rows> = run
        .watch
        .record
        .boards
        .iter()
        .filter_map(|board| printed.rows(board))
        .collect();
    if rows.contains(&Rows::Ragged) && !rows.contains(&Rows::Plain) {
        return Some(Suspicion::at(Problem::RaggedRows, printed_at(run)));
    }
    let (zeros, step) = run.watch.printing.beside;
    (zeros >= size.n()).then(|| Suspicion::at(Problem::PrintsBeside, step))
}

/// Whether what it prints in place of its board is acceptable: a puzzle that it has made, a count, or nothing.
async fn in_its_place(
    case: &Case<'_>,
    origin: &Run,
    run: &Run,
    givens: &Board,
) -> Result<(), Finding> {
    let (record, printing, size) = (&run.watch.record, &run.watch.printing, case.size);
    let after_board = Printed::new(run.watch.output_since_board());
    let prints_its_own_puzzle = !givens.is_empty() && after_board.shows_givens(givens);
    if record
        .boards
        .iter()
        .any(|board| after_board.shows_with_holes(board))
        && !prints_its_own_puzzle
    {
        return Ok(());
    }
    let prints_values = printing.of_valid.is_some()
        || after_board.numbers().count() >= size.cells() / 2 && printing.last_unfinished.is_none()
        || record
            .boards
            .iter()
            .any(|board| after_board.shows_some_rows(board));
    if prints_values {
        return Err(misprint(case, origin, run).await);
    }
    if let Some((step, filled)) = printing.last_unfinished {
        // A program that makes a puzzle prints a part of its board, and one that has lost its board none of it.
        let (given, made_at) = (
            givens.filled_cells().count(),
            record.first_board_step.unwrap_or(0),
        );
        let is_too_early =
            step < made_at && filled > given && printing.unfinished <= size.n() as u64;
        // A game shows its puzzle, and keeps the answer to itself.
        let is_played =
            !case.setting.input.is_empty() && run.watch.posed.in_input == 0 && given > size.n();
        if is_played {
            return Err(Finding::Undecided(Doubt::NeverShown));
        } else if is_too_early || step > made_at && filled <= given + size.n() {
            return Err(case
                .wrong(origin, &Suspicion::at(Problem::Misprints, step))
                .await);
        } else if step > made_at {
            return Ok(());
        }
    }
    let counts = after_board
        .numbers()
        .any(|number| number == record.board_count);
    without_printing(case, run, givens, counts).await
}

/// `counts`: it prints how many boards it found.
async fn without_printing(
    case: &Case<'_>,
    run: &Run,
    givens: &Board,
    counts: bool,
) -> Result<(), Finding> {
    let is_kept = run
        .follower()
        .is_some_and(|follower| follower.memory.is_solved());
    if run.end.is_none() && run.is_endless() {
        Err(case.wrong_at_its_end(run).await)
    } else if withholds_its_board(run) {
        Err(Finding::Undecided(Doubt::BoardWithheld {
            steps: run.steps(),
        }))
    } else if counts && run.has_exited() && counts_too_few(case, run, givens).await {
        Err(Finding::Undecided(Doubt::CountsTooFew {
            found: run.watch.record.board_count,
        }))
    } else if is_kept && !counts && run.has_exited() && Outline(run.program()).prints_an_array() {
        Err(Finding::Undecided(Doubt::NeverShown))
    } else if is_kept || counts || run.end.is_none() {
        Ok(())
    } else {
        Err(Finding::Undecided(Doubt::BoardNotKept))
    }
}

/// What it prints after its board was not recognised. Another layout is no mistake, and nor is a hint.
async fn misprint(case: &Case<'_>, origin: &Run, run: &Run) -> Finding {
    let printed = Printed::new(run.watch.first_printing());
    let (size, symbols) = (case.size, printed.symbols(case.size));
    let is_solver = run
        .watch
        .record
        .givens
        .as_ref()
        .is_some_and(|givens| givens.filled_cells().count() > size.n());
    let is_a_hint = if is_solver {
        printed.digits() < size.cells() / 2
    } else {
        symbols < size.n() / 2
    };
    let may_go_on = run.end.is_none() && run.watch.record.board_count == 1;
    let repeats_a_row = printed.repeats_a_row(size);
    if may_go_on || is_a_hint || printed.has_values_of_a_board(size) && !repeats_a_row {
        return Finding::Undecided(Doubt::UnreadableOutput);
    }
    let mistake = case
        .accuser()
        .decision(origin, &Suspicion::at(Problem::Misprints, printed_at(run)))
        .await;
    match mistake.blame.is_proven || repeats_a_row || !is_solver && symbols < size.cells() {
        true => Finding::Wrong(Box::new(mistake)),
        false => Finding::Undecided(Doubt::UnreadableOutput),
    }
}

/// There are more boards than it found, and no number in it says that it meant to stop there.
async fn counts_too_few(case: &Case<'_>, run: &Run, givens: &Board) -> bool {
    let found = run.watch.record.board_count;
    let is_its_goal = |kind: &ExpressionKind| match *kind {
        ExpressionKind::Integer { value, .. } => [found - 1, found].contains(&value.unsigned_abs()),
        _ => false,
    };
    let meant_to_stop = found > 1 && Outline(run.program()).has(is_its_goal);
    !meant_to_stop && has_more_solutions(givens, found, STEPS_FOR_A_PUZZLE, case.pace).await
}
