//! Whether what a solver prints is the answer to the puzzles that it was set.

use super::case::Case;
use super::completion::{STEPS_FOR_A_PUZZLE, completion};
use super::findings::{Doubt, Finding, Problem};
use super::posed::{is_answer, lost_given, turned};
use super::printed::Printed;
use super::record::Suspicion;
use super::run::Run;
use crate::search::sudoku::Board;

/// It prints an answer, but to none of its puzzles. A program may change its puzzle on purpose, or take the
/// first index for the column, so that is wrong only where a slip explains it.
pub(super) async fn other_answer(
    case: &Case<'_>,
    origin: &Run,
    run: &Run,
    givens: &Board,
) -> Option<Finding> {
    let posed = &run.watch.posed;
    let puzzle = posed
        .meant_by(givens)
        .or(posed.first_input(case.size))
        .filter(|_| !run.machine.uses_chance())?;
    let printed = Printed::new(&run.watch.output);
    let answers = printed.boards_among(&run.watch.record.boards, case.size);
    let answers_one = |answer| posed.puzzles.iter().any(|puzzle| is_answer(puzzle, answer));
    let says_what_it_solves = printed.shows_givens(&turned(puzzle))
        || puzzle != givens
            && !givens.is_empty()
            && posed.in_input == 0
            && printed.shows_givens(givens);
    if says_what_it_solves || answers.iter().any(answers_one) {
        return None;
    }
    let answer = answers.into_iter().next()?;
    let cell = lost_given(puzzle, &answer)?;
    if let Some(overwriting) = &run.watch.record.changed_given {
        return Some(case.wrong(origin, overwriting).await);
    } else if is_answer(puzzle, &turned(&answer)) {
        return Some(Finding::Undecided(Doubt::AnswerTurned));
    }
    let doubt = Doubt::OtherAnswer {
        cell,
        given: puzzle[cell],
    };
    if givens.is_empty() {
        return Some(Finding::Undecided(doubt));
    }
    let step = run
        .watch
        .printing
        .of_valid
        .filter(|_| puzzle == givens)
        .unwrap_or(run.watch.set_up_at);
    let suspicion = Suspicion::at(
        Problem::LosesGiven {
            cell,
            puzzle: puzzle.clone(),
        },
        step,
    );
    let mistake = case
        .accuser()
        .decision(origin, &suspicion)
        .await
        .drawn_on(answer);
    // Some change or other can undo what a program does to its puzzle on purpose.
    let is_explained = mistake.blame.is_proven
        && mistake
            .blame
            .cause
            .as_ref()
            .is_some_and(|cause| !cause.is_guess());
    Some(if is_explained {
        Finding::Wrong(Box::new(mistake))
    } else {
        Finding::Undecided(doubt)
    })
}

/// It has made a board, and ended although its search had failed on a puzzle of its input.
pub(super) async fn puzzle_left(case: &Case<'_>, run: &Run) -> Option<Suspicion> {
    for (number, puzzle, step) in run.watch.posed.unsolved().filter(|_| run.has_exited()) {
        if completion(puzzle, STEPS_FOR_A_PUZZLE, case.pace)
            .await
            .is_some()
        {
            return Some(Suspicion::at(Problem::LeavesPuzzle { number }, step));
        }
    }
    None
}
