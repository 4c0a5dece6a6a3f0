//! Whether a run that has made a valid board also prints it.

use super::case::{Case, withholds_its_board};
use super::completion::{STEPS_FOR_A_PUZZLE, has_more_solutions};
use super::findings::{Doubt, Finding, Problem};
use super::outline::Outline;
use super::posed::{lost_given, turned};
use super::printed::{Printed, Rows};
use super::record::Suspicion;
use super::run::Run;
use super::without_board::bad_board;
use crate::c::compiler::syntax::ExpressionKind;
use crate::sudoku::Board;

/// The valid board that it prints, if it prints one; or else what is amiss with its output.
pub(super) async fn shown(case: &Case<'_>, origin: &Run, run: &Run, givens: &Board) -> Result<Option<Board>, Finding> {
    let (record, printing, size) = (&run.watch.record, &run.watch.printing, case.size);
    let printed = Printed::new(&run.watch.output);
    let grids = printed.grids(size);
    let shown_from = |first: u8| record.boards.iter().find(|board| printed.shows(board, first)).cloned();
    let shown = shown_from(1).or_else(|| grids.valid.into_iter().next());
    let shown =
        shown.or_else(|| shown_from(0).filter(|_| run.layout().is_some_and(|layout| layout.empties_are_negative)));
    let made_at = record.first_board_step.unwrap_or(0);
    let printed_at = printing.of_valid.unwrap_or(run.watch.last_printed_at);
    let shows_progress = printing.unfinished > size.n() as u64;
    let prints_a_copy = (shown.is_none() || record.duplicate.is_some()) && printing.of_valid.is_none();
    if let Some(board) = grids.invalid.filter(|_| !shows_progress && (printing.of_invalid.is_some() || prints_a_copy)) {
        return Err(bad_board(case, origin, run, board).await);
    } else if shown.is_some() {
        if let Some(finding) = other_answer(case, origin, run, givens).await {
            return Err(finding);
        }
        let rows: Vec<Rows> = record.boards.iter().filter_map(|board| printed.rows(board)).collect();
        if rows.contains(&Rows::Ragged) && !rows.contains(&Rows::Plain) {
            return Err(case.wrong(origin, &Suspicion::at(Problem::RaggedRows, printed_at)).await);
        }
        return Ok(shown);
    } else if shown_from(0).is_some() {
        return Err(case.wrong(origin, &Suspicion::at(Problem::CountsFromZero, made_at)).await);
    }

    let after_board = Printed::new(&run.watch.output[run.watch.output_before_board.unwrap_or(0)..]);
    let numbers = after_board.numbers().count();
    let prints_its_own_puzzle = !givens.is_empty() && after_board.shows_givens(givens);
    if record.boards.iter().any(|board| after_board.shows_with_holes(board)) && !prints_its_own_puzzle {
        return Ok(None);
    } else if run.has_exited() && record.boards.iter().any(|board| after_board.shows_some_rows(board)) {
        return Err(case.wrong(origin, &Suspicion::at(Problem::Misprints, printed_at)).await);
    } else if printing.of_valid.is_some() || numbers >= size.cells() / 2 && printing.last_unfinished.is_none() {
        return Err(match numbers < size.n() / 2 {
            true => Finding::Undecided(Doubt::UnreadableOutput),
            false => case.wrong(origin, &Suspicion::at(Problem::Misprints, printed_at)).await,
        });
    }
    if let Some((step, filled)) = printing.last_unfinished {
        // A program that makes a puzzle prints a part of its board, and one that has lost its board none of it.
        let given = size.cells() - givens.empty_cells().count();
        let is_too_early = step < made_at && filled > given && !shows_progress;
        if is_too_early || step > made_at && filled <= given + size.n() {
            return Err(case.wrong(origin, &Suspicion::at(Problem::Misprints, step)).await);
        } else if step > made_at {
            return Ok(None);
        }
    }
    let is_form = !run.program().passed_over.is_empty();
    let is_kept = run.follower().is_some_and(|follower| follower.memory.is_solved());
    let counts = after_board.numbers().any(|number| number == record.board_count);
    if is_form && hides_its_zeros(run) {
        Err(Finding::Undecided(Doubt::ZerosUnseen))
    } else if run.end.is_none() && !is_form && run.is_endless() {
        Err(case.wrong_at_its_end(run).await)
    } else if withholds_its_board(run) {
        Err(Finding::Undecided(Doubt::BoardWithheld { steps: run.steps() }))
    } else if counts && run.has_exited() && counts_too_few(case, run, givens).await {
        Err(Finding::Undecided(Doubt::CountsTooFew { found: record.board_count }))
    } else if is_kept && !counts && !is_form && run.has_exited() && Outline(run.program()).prints_an_array() {
        Err(Finding::Undecided(Doubt::NeverShown))
    } else if is_kept || counts || is_form || run.end.is_none() {
        Ok(None)
    } else {
        Err(Finding::Undecided(Doubt::BoardNotKept))
    }
}

/// The values of a form start at 0, and nothing says that the display, which was not run, adds 1.
fn hides_its_zeros(run: &Run) -> bool {
    let program = run.program();
    let adds_one = program.passed_over.iter().any(|passed| program.text(passed.span).replace(' ', "").contains("]+1"));
    !adds_one && run.layout().is_some_and(|layout| layout.counts_from_zero() && !layout.empties_are_negative)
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

/// It prints an answer, but not to the puzzle that it was set.
pub(super) async fn other_answer(case: &Case<'_>, origin: &Run, run: &Run, givens: &Board) -> Option<Finding> {
    let printed = Printed::new(&run.watch.output);
    let puzzle = run.watch.posed.meant_by(givens).filter(|_| !run.machine.uses_chance())?;
    let answers = printed.boards_among(&run.watch.record.boards, puzzle.size());
    // It may take the first index for the column throughout.
    let is_turned = printed.shows_givens(&turned(puzzle));
    let is_answer = |answer| lost_given(puzzle, answer).is_none();
    if is_turned || answers.iter().any(is_answer) {
        return None;
    }
    let answer = answers.into_iter().next()?;
    let cell = lost_given(puzzle, &answer)?;
    if let Some(overwriting) = &run.watch.record.changed_given {
        return Some(case.wrong(origin, overwriting).await);
    }
    let step = run.watch.printing.of_valid.filter(|_| puzzle == givens).unwrap_or(run.watch.set_up_at);
    Some(
        case.wrong_on(origin, &Suspicion::at(Problem::LosesGiven { cell, puzzle: puzzle.clone() }, step), answer).await,
    )
}
