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
        return match printing.beside {
            (count, step) if count >= size.n() => {
                Err(case.wrong(origin, &Suspicion::at(Problem::PrintsBeside, step)).await)
            }
            _ => Ok(shown),
        };
    } else if shown_from(0).is_some() {
        return Err(case.wrong(origin, &Suspicion::at(Problem::CountsFromZero, made_at)).await);
    }

    let after_board = Printed::new(&run.watch.output[run.watch.output_before_board.unwrap_or(0)..]);
    let numbers = after_board.numbers().count();
    let prints_its_own_puzzle = !givens.is_empty() && after_board.shows_givens(givens);
    if record.boards.iter().any(|board| after_board.shows_with_holes(board)) && !prints_its_own_puzzle {
        return Ok(None);
    }
    let prints_values = printing.of_valid.is_some()
        || numbers >= size.cells() / 2 && printing.last_unfinished.is_none()
        || record.boards.iter().any(|board| after_board.shows_some_rows(board));
    if prints_values {
        return Err(misprint(case, origin, run, printed_at).await);
    }
    if let Some((step, filled)) = printing.last_unfinished {
        // A program that makes a puzzle prints a part of its board, and one that has lost its board none of it.
        let given = size.cells() - givens.empty_cells().count();
        let is_too_early = step < made_at && filled > given && !shows_progress;
        // A game shows its puzzle, and keeps the answer to itself.
        let is_played = !case.setting.input.is_empty() && run.watch.posed.in_input == 0 && given > size.n();
        if is_played {
            return Err(Finding::Undecided(Doubt::NeverShown));
        } else if is_too_early || step > made_at && filled <= given + size.n() {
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

/// What it prints after its board was not recognised. Another layout is no mistake, and nor is a hint.
async fn misprint(case: &Case<'_>, origin: &Run, run: &Run, step: u64) -> Finding {
    let printed = Printed::new(run.watch.first_printing());
    let (size, symbols) = (case.size, printed.symbols(case.size));
    let is_solver =
        run.watch.record.givens.as_ref().is_some_and(|givens| givens.empty_cells().count() + size.n() < size.cells());
    let is_a_hint = if is_solver { printed.digits() < size.cells() / 2 } else { symbols < size.n() / 2 };
    let may_go_on = run.end.is_none() && run.watch.record.board_count == 1;
    let repeats_a_row = printed.repeats_a_row(size);
    if may_go_on || is_a_hint || printed.has_values_of_a_board(size) && !repeats_a_row {
        return Finding::Undecided(Doubt::UnreadableOutput);
    }
    let mistake = case.accuser().decision(origin, &Suspicion::at(Problem::Misprints, step)).await;
    match mistake.blame.is_proven || repeats_a_row || !is_solver && symbols < size.cells() {
        true => Finding::Wrong(Box::new(mistake)),
        false => Finding::Undecided(Doubt::UnreadableOutput),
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
