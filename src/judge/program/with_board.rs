//! What a run shows that has made a valid board. That is not enough: it may print another, or have been lucky.

use super::case::{Case, standing_duplicate, withholds_its_board};
use super::chance::with_other_numbers;
use super::completion::{STEPS_FOR_A_PUZZLE, has_more_solutions, lost_board};
use super::findings::{Doubt, Evidence, Finding, Made, Occasion, Problem};
use super::outline::Outline;
use super::printed::Printed;
use super::probes::probe;
use super::record::Suspicion;
use super::run::Run;
use super::without_board::{bad_board, spoiled_start};
use crate::c::compiler::syntax::ExpressionKind;
use crate::c::vm::Stop;
use crate::sudoku::Board;

/// Other random numbers that are tried on a program that seems right, and on one that has passed a board by.
const RUNS_TO_CONFIRM: u32 = 2;
const RUNS_AFTER_A_MISS: u32 = 8;
/// A whole 9×9 search, or the first rows of a 16×16 one. The probes have been through the rest.
const STEPS_TO_CONFIRM: u64 = 300_000;

pub(super) async fn finding(case: &Case<'_>, origin: &Run, run: &Run) -> Finding {
    let record = &run.watch.record;
    let (Some(layout), Some(first), Some(givens)) = (run.layout(), record.boards.first(), &record.givens) else {
        return Finding::Undecided(Doubt::NoBoardSeen);
    };
    let given_cells = || (0..case.size.cells()).filter(|&cell| givens[cell] != 0);
    let is_puzzle = given_cells().count() > case.size.n() && !run.machine.uses_chance();
    let has_changed = is_puzzle && given_cells().any(|cell| first[cell] != givens[cell]);
    if let Some(suspicion) = record.changed_given.as_ref().filter(|_| has_changed) {
        return case.wrong(origin, suspicion).await;
    }
    let shown = match shown(case, origin, run, givens).await {
        Ok(shown) => shown,
        Err(finding) => return finding,
    };
    let is_printed = shown.is_some() || !run.program().passed_over.is_empty();
    let board = shown.unwrap_or_else(|| first.clone());
    let mut evidence = Evidence::BoardOnly;
    let mut missed = None;
    if layout.start().is_none_or(|start| record.first_board_step < Some(start)) {
        if was_written_down(case, run, &board) {
            return Finding::Undecided(Doubt::BoardWasGiven);
        }
    } else if !record.checks_later {
        // A solver that reasons may rely on its puzzle having a solution.
        let reasons = is_puzzle && !layout.is_recursive() && record.backtracks == 0;
        let probed = probe(origin, run, reasons, case.pace).await;
        match (probed.mistake, &record.duplicate) {
            (Some(_), Some(suspicion)) => return case.wrong(origin, suspicion).await,
            (Some((planted, suspicion)), None) => return case.wrong(&planted, &suspicion).await,
            (None, Some(_)) => {}
            (None, None) => {
                let (placements, backtracks) = (record.placements, record.backtracks);
                evidence = Evidence::Search { placements, backtracks, planted: probed.refused };
                missed = passed_by(case, run).await;
            }
        }
    }
    if origin.occasion == Occasion::OwnRun && record.duplicate.is_none() {
        let runs = if missed.is_some() { RUNS_AFTER_A_MISS } else { RUNS_TO_CONFIRM };
        if let Some(finding) = mistake_with_other_numbers(case, run, runs).await {
            return finding;
        }
    }
    let missed = missed.map(|suspicion| suspicion.problem);
    Finding::Correct(Made { is_printed, missed, ..made(case, run, board, record.board_count, evidence) })
}

/// It has printed a valid board, and no array was seen to hold it.
pub(super) fn only_printed(case: &Case, run: &Run, board: Board, boards: u64) -> Finding {
    if was_written_down(case, run, &board) {
        return Finding::Undecided(Doubt::BoardWasGiven);
    }
    Finding::Correct(made(case, run, board, boards, Evidence::BoardOnly))
}

fn was_written_down(case: &Case, run: &Run, board: &Board) -> bool {
    [run.program().source.as_bytes(), &case.setting.input].into_iter().any(|text| Printed::new(text).shows(board, 1))
}

fn made(case: &Case, run: &Run, board: Board, boards: u64, evidence: Evidence) -> Made {
    let is_running = matches!(run.end.as_deref(), None | Some(Stop::Limit(..)));
    let givens = run.watch.record.givens.clone().filter(|givens| givens.size() == board.size());
    Made {
        givens: givens.unwrap_or(Board::empty(board.size())),
        board,
        boards,
        evidence,
        missed: None,
        unlucky_steps: None,
        helped: None,
        running_after: is_running.then(|| run.steps()),
        is_printed: true,
        lacked_input: case.lacked_input,
    }
}

/// The valid board that it prints, if it prints one; or else what is amiss with its output.
async fn shown(case: &Case<'_>, origin: &Run, run: &Run, givens: &Board) -> Result<Option<Board>, Finding> {
    let (record, printing, size) = (&run.watch.record, &run.watch.printing, case.size);
    let printed = Printed::new(&run.watch.output);
    let grids = printed.grids(size);
    let shown_from = |first: u8| record.boards.iter().find(|board| printed.shows(board, first)).cloned();
    let shown = shown_from(1).or_else(|| grids.valid.into_iter().next());
    let shown =
        shown.or_else(|| shown_from(0).filter(|_| run.layout().is_some_and(|layout| layout.empties_are_negative)));
    let made_at = record.first_board_step.unwrap_or(0);
    let shows_progress = printing.unfinished > size.n() as u64;
    let prints_a_copy = shown.is_none() && printing.of_valid.is_none();
    if let Some(board) = grids.invalid.filter(|_| !shows_progress && (printing.of_invalid.is_some() || prints_a_copy)) {
        return Err(bad_board(case, origin, run, board).await);
    } else if shown.is_some() {
        return Ok(shown);
    } else if shown_from(0).is_some() {
        return Err(case.wrong(origin, &Suspicion::at(Problem::CountsFromZero, made_at)).await);
    }

    let after_board = Printed::new(&run.watch.output[run.watch.output_before_board.unwrap_or(0)..]);
    let numbers = after_board.numbers().count();
    if printing.of_valid.is_some() || numbers >= size.cells() / 2 && printing.last_unfinished.is_none() {
        let step = printing.of_valid.unwrap_or(run.watch.last_printed_at);
        return Err(match numbers < size.n() / 2 {
            true => Finding::Undecided(Doubt::UnreadableOutput),
            false => case.wrong(origin, &Suspicion::at(Problem::Misprints, step)).await,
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
    } else if run.end.is_none() && !is_form && run.machine.goes_round() {
        Err(case.wrong_at_its_end(run).await)
    } else if withholds_its_board(run) {
        Err(Finding::Undecided(Doubt::BoardWithheld { steps: run.steps() }))
    } else if counts && run.has_exited() && counts_too_few(case, run, givens).await {
        Err(Finding::Undecided(Doubt::CountsTooFew { found: record.board_count }))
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

/// A value that led to a board, and was given up by a search that otherwise goes through its values once each.
async fn passed_by(case: &Case<'_>, run: &Run) -> Option<Suspicion> {
    let record = &run.watch.record;
    if record.has_restarted || record.has_repeated || !run.nudges.is_empty() {
        return None;
    }
    lost_board(record, case.pace).await
}

async fn mistake_with_other_numbers(case: &Case<'_>, own: &Run, runs: u32) -> Option<Finding> {
    for number in 1..=runs {
        let origin = with_other_numbers(&case.start, own, case.setting, number, case.pace).await?;
        let mut other = origin.clone();
        other.go_on(STEPS_TO_CONFIRM.min(case.most_steps), case.pace, Run::has_board).await;
        if let Some(suspicion) = standing_duplicate(&other).cloned().or_else(|| spoiled_start(case, &other)) {
            return Some(case.wrong(&origin, &suspicion).await);
        } else if matches!(other.end.as_deref(), Some(Stop::Fault(_))) && !other.machine.wanted_input() {
            return Some(case.wrong_at_its_end(&other).await);
        } else if other.has_exited() && !other.has_board() && !other.watch.record.has_restarted {
            other.watch.end(other.steps());
            if let Some(suspicion) = lost_board(&other.watch.record, case.pace).await {
                return Some(case.wrong(&origin, &suspicion).await);
            }
        }
        if let Some(board) = prints_duplicates(case, &other) {
            return Some(bad_board(case, &origin, &other, board).await);
        }
    }
    None
}

fn prints_duplicates(case: &Case, run: &Run) -> Option<Board> {
    let has_ended_on_one = run.has_exited() && run.watch.printing.of_invalid.is_some();
    has_ended_on_one.then(|| Printed::new(&run.watch.output).grids(case.size).invalid)?
}
