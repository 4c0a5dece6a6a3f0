//! What a run shows that has made no valid board.

use super::case::Case;
use super::completion::{STEPS_FOR_A_PUZZLE, completion, lost_board};
use super::findings::{Doubt, Finding, Problem};
use super::outline::Outline;
use super::printed::Printed;
use super::record::{GIVE_UPS_OF_ANY_CELL, Suspicion};
use super::run::Run;
use crate::c::compiler::syntax::ExpressionKind;
use crate::search::sudoku::{Board, Size};

/// `invalid` is a full board with duplicates that it printed.
pub(super) async fn ended(
    case: &Case<'_>,
    origin: &Run,
    run: &Run,
    invalid: Option<Board>,
) -> Finding {
    let Some(follower) = run.follower().filter(|follower| follower.searches > 0) else {
        return match invalid {
            Some(board) if case.setting.input.is_empty() => {
                bad_board(case, origin, run, board).await
            }
            _ if Printed::new(&run.watch.output).has_board_from_zero(case.size) => {
                let step = run.watch.last_printed_at;
                case.wrong(origin, &Suspicion::at(Problem::CountsFromZero, step))
                    .await
            }
            _ if has_no_solution(case, run).await => Finding::Undecided(Doubt::NoSolution),
            _ => never_searched(case, origin, run)
                .await
                .unwrap_or(Finding::Undecided(Doubt::NoBoardSeen)),
        };
    };
    if completion(&follower.givens, STEPS_FOR_A_PUZZLE, case.pace)
        .await
        .is_none()
    {
        return Finding::Undecided(Doubt::NoSolution);
    }
    let mut ended = run.clone();
    ended.watch.end(run.steps());
    // It has ended with no board, so the first give-ups need no proof, and a later one would tell less.
    ended.watch.record.give_ups.truncate(GIVE_UPS_OF_ANY_CELL);
    let record = &ended.watch.record;
    let suspicion = match (unfinished(run), lost_board(record, case.pace).await) {
        (Some(suspicion), _) | (_, Some(suspicion)) => Some(suspicion),
        _ => record
            .changed_given
            .clone()
            .or_else(|| Some(record.give_ups.first()?.0.clone())),
    };
    let unfinished = Problem::Unfinished {
        filled: record.deepest.0,
        has_ended: true,
    };
    match (suspicion, invalid) {
        (Some(suspicion), _) => case.wrong(origin, &suspicion).await,
        (None, Some(board)) => bad_board(case, origin, run, board).await,
        (None, None) => {
            case.wrong(origin, &Suspicion::at(unfinished, run.steps()))
                .await
        }
    }
}

async fn has_no_solution(case: &Case<'_>, run: &Run) -> bool {
    let [puzzle] = &run.watch.posed.puzzles[..] else {
        return false;
    };
    completion(puzzle, STEPS_FOR_A_PUZZLE, case.pace)
        .await
        .is_none()
}

/// It has ended without a try. `None` if it may have made a board all the same, or never meant to.
async fn never_searched(case: &Case<'_>, origin: &Run, run: &Run) -> Option<Finding> {
    let (size, printed) = (case.size, Printed::new(&run.watch.output));
    let board = run
        .follower()
        .map_or(Board::empty(size), |follower| follower.board().clone());
    let filled = board.filled_cells().count();
    let printings = run.watch.printing.unfinished as usize;
    if printed.symbols(size) >= filled * printings + size.cells() {
        return None;
    }
    completion(&board, STEPS_FOR_A_PUZZLE, case.pace).await?;
    let suspicion = Suspicion::at(
        Problem::Unfinished {
            filled,
            has_ended: true,
        },
        run.steps(),
    );
    let mut mistake = case.accuser().decision(origin, &suspicion).await;
    let prints_empty_board =
        printed.numbers().filter(|&number| number == 0).count() >= size.cells();
    let leaves_its_puzzle = filled > 0
        && !run.machine.uses_chance()
        && printed.numbers().count() <= printings * size.cells() + size.n();
    // With one change it makes a board, so that is what it was meant to do.
    let is_mended = mistake.blame.cause.is_some();
    mistake.moment.board = Some(board);
    (prints_empty_board || leaves_its_puzzle || is_mended)
        .then(|| Finding::Wrong(Box::new(mistake)))
}

/// A duplicate among the cells that it drew at random before its search. One in a puzzle is the puzzle's fault.
pub(super) fn spoiled_start(case: &Case, run: &Run) -> Option<Suspicion> {
    let is_its_own = run.machine.uses_chance() && case.setting.input.is_empty() && !run.has_board();
    let givens = &run
        .follower()
        .filter(|follower| is_its_own && follower.searches == 1)?
        .givens;
    let clash = givens.clashes().into_iter().next()?;
    let (cell, twin) = (clash.second, clash.first);
    let problem = Problem::Duplicate {
        cell,
        value: givens[cell],
        twin,
        unit: clash.unit,
    };
    Some(Suspicion::at(problem, run.watch.spoiled_at?))
}

/// It takes a part of the board for the whole: it prints or ends there, and never gets further.
pub(super) fn unfinished(run: &Run) -> Option<Suspicion> {
    let (filled, step) = run.watch.record.deepest;
    let (follower, printing) = (run.follower()?, &run.watch.printing);
    let size = follower.layout.size;
    let shows_it = printing
        .last_unfinished
        .is_some_and(|(printed, cells)| printed > step && cells == filled);
    let ends_there =
        run.has_exited() && follower.path.live.filled() == filled && follower.path.visits.len() > 1;
    let is_of_nine = |kind: &ExpressionKind| {
        matches!(
            kind,
            ExpressionKind::Integer {
                value: 9 | 80 | 81,
                ..
            }
        )
    };
    let is_nine = Size::NINE.cells().abs_diff(filled) <= 1
        && size.n() > 9
        && Outline(run.program()).has(is_of_nine);
    let is_walled =
        is_nine || (ends_there || shows_it && printing.is_always_at(filled)) && filled > size.n();
    let problem = Problem::Unfinished {
        filled,
        has_ended: run.has_exited(),
    };
    (is_walled && filled < size.cells()).then(|| Suspicion::at(problem, step + 1))
}

/// It has printed `board`, which has duplicates. With no search, the write that put the first one there is to blame.
pub(super) async fn bad_board(case: &Case<'_>, origin: &Run, run: &Run, board: Board) -> Finding {
    let has_no_search = run
        .follower()
        .is_some_and(|follower| follower.searches == 0 && *follower.board() == board);
    let spoiled_at = run.watch.spoiled_at.filter(|_| has_no_search);
    let step = spoiled_at
        .or(run.watch.printing.of_invalid)
        .unwrap_or(run.watch.last_printed_at);
    Finding::Wrong(Box::new(
        case.accuser()
            .decision(origin, &Suspicion::at(Problem::BadBoard, step))
            .await
            .drawn_on(board),
    ))
}
