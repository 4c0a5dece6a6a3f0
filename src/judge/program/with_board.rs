//! What a run shows that has made a valid board. That is not enough: it may print another, or have been lucky.

use super::answer::puzzle_left;
use super::case::{Case, standing_duplicate};
use super::chance::with_other_numbers;
use super::completion::lost_board;
use super::findings::{Doubt, Evidence, Finding, Made, Occasion};
use super::posed::lost_given;
use super::printed::{Printed, Rows};
use super::probes::probe;
use super::record::Suspicion;
use super::run::Run;
use super::shown::shown;
use super::without_board::{bad_board, spoiled_start};
use crate::c::vm::Stop;
use crate::search::sudoku::Board;

/// Other random numbers that are tried on a program that seems right, and on one that has passed a board by.
const RUNS_TO_CONFIRM: u32 = 2;
const RUNS_AFTER_A_MISS: u32 = 8;
/// A whole 9×9 search, or the first rows of a 16×16 one. The probes have been through the rest.
const STEPS_TO_CONFIRM: u64 = 300_000;

pub(super) async fn finding(case: &Case<'_>, origin: &Run, run: &Run) -> Finding {
    let record = &run.watch.record;
    let (Some(layout), Some(first), Some(givens)) =
        (run.layout(), record.boards.first(), &record.givens)
    else {
        return Finding::Undecided(Doubt::NoBoardSeen);
    };
    let is_puzzle = givens.filled_cells().count() > case.size.n() && !run.machine.uses_chance();
    let has_changed = is_puzzle && lost_given(givens, first).is_some();
    if let Some(suspicion) = record.changed_given.as_ref().filter(|_| has_changed) {
        return case.wrong(origin, suspicion).await;
    }
    let shown = match shown(case, origin, run, givens).await {
        Ok(shown) => shown,
        Err(finding) => return finding,
    };
    if let Some(suspicion) = puzzle_left(case, run).await {
        return case.wrong(origin, &suspicion).await;
    }
    let is_cramped = shown.as_ref().is_some_and(|board| {
        board.size().n() > 9 && Printed::new(&run.watch.output).rows(board) == Some(Rows::Cramped)
    });
    let is_printed = shown.is_some();
    let board = shown.unwrap_or_else(|| first.clone());
    let mut evidence = Evidence::BoardOnly;
    let mut missed = None;
    if layout
        .start()
        .is_none_or(|start| record.first_board_step < Some(start))
    {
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
                evidence = Evidence::Search {
                    placements,
                    backtracks,
                    planted: probed.refused,
                };
                missed = passed_by(case, run).await;
            }
        }
    }
    if origin.occasion == Occasion::OwnRun && record.duplicate.is_none() {
        let runs = if missed.is_some() {
            RUNS_AFTER_A_MISS
        } else {
            RUNS_TO_CONFIRM
        };
        if let Some(finding) = mistake_with_other_numbers(case, run, runs).await {
            return finding;
        }
    }
    let missed = missed.map(|suspicion| suspicion.problem);
    Finding::Correct(Made {
        is_printed,
        is_cramped,
        missed,
        ..made(case, run, board, record.board_count, evidence)
    })
}

/// It has printed a valid board, and no array was seen to hold it.
pub(super) fn only_printed(case: &Case, run: &Run, board: Board, boards: u64) -> Finding {
    if was_written_down(case, run, &board) {
        return Finding::Undecided(Doubt::BoardWasGiven);
    }
    Finding::Correct(made(case, run, board, boards, Evidence::BoardOnly))
}

fn was_written_down(case: &Case, run: &Run, board: &Board) -> bool {
    [run.program().source.as_bytes(), &case.setting.input]
        .into_iter()
        .any(|text| Printed::new(text).shows(board, 1))
}

fn made(case: &Case, run: &Run, board: Board, boards: u64, evidence: Evidence) -> Made {
    let is_running = matches!(run.end.as_deref(), None | Some(Stop::Limit(..)));
    let givens = run
        .watch
        .record
        .givens
        .clone()
        .filter(|givens| givens.size() == board.size());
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
        is_cramped: false,
        lacked_input: case.lacked_input,
    }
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
        other
            .go_on(
                STEPS_TO_CONFIRM.min(case.most_steps),
                case.pace,
                Run::has_board,
            )
            .await;
        if let Some(suspicion) = standing_duplicate(&other)
            .cloned()
            .or_else(|| spoiled_start(case, &other))
        {
            return Some(case.wrong(&origin, &suspicion).await);
        } else if matches!(other.end.as_deref(), Some(Stop::Fault(_)))
            && !other.machine.wanted_input()
        {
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
