//! Which runs a program is given, until one of them settles the verdict.

use std::ops::RangeInclusive;

use super::answer::other_answer;
use super::case::{Case, standing_duplicate};
use super::chance::with_other_numbers;
use super::completion::lost_board;
use super::findings::{Doubt, Finding, Made, Problem};
use super::help::{helped, is_only_slow};
use super::mistake::endless_loop;
use super::printed::Printed;
use super::record::Suspicion;
use super::run::Run;
use super::without_board::{spoiled_start, unfinished};
use super::{with_board, without_board};
use crate::c::vm::{FaultKind, Limit, Stop};
use crate::search::sudoku::Size;

/// The lecture's 16×16 search with seed 1 takes two thirds of this. Only then are other explanations tried.
pub(super) const FIRST_STEPS: u64 = 12_000_000;
/// A lucky 16×16 search ends within this, and about one in five is lucky.
const STEPS_OF_ANOTHER_RUN: u64 = 2_000_000;
const MOST_OTHER_RUNS: u32 = 60;
/// Other random numbers that are tried on a program that seems to give up too soon.
const RUNS_TO_EXCUSE: u32 = 8;
/// For such a program, when it has filled a third of its board all the same.
const STEPS_TO_PROVE_ITSELF: u64 = 150_000_000;
/// With no dead ends, even a search that weighs every cell at every placement ends within this.
const STEPS_WITH_HELP: u64 = 50_000_000;

/// The verdict, and the program's own run as far as it was taken.
pub(super) async fn trial(case: &Case<'_>) -> (Finding, Run) {
    let own = case.run_from(&case.start, FIRST_STEPS).await;
    if let Some(finding) = settle(case, &case.start, &own).await {
        return (finding, own);
    } else if let Some(finding) = explain_delay(case, &own).await {
        return (finding, own);
    }
    let own = case.run_from(&case.start, case.most_steps).await;
    let idle_since = own.idle_since();
    let line = idle_since
        .and_then(|_| endless_loop(&own))
        .map_or(own.line(), |span| span.line);
    let filled = own
        .layout()
        .and_then(|layout| layout.start())
        .map(|_| own.watch.record.deepest.0);
    let doubt = match own.machine.wanted_input() && case.setting.input.is_empty() {
        true => Doubt::NeedsInput,
        false => Doubt::StillRunning {
            steps: own.steps(),
            filled,
            idle_since,
            line,
        },
    };
    (
        settle(case, &case.start, &own)
            .await
            .unwrap_or(Finding::Undecided(doubt)),
        own,
    )
}

/// Why its `own` run has no board yet: an endless loop, bad luck, a mistake, or a slow search.
async fn explain_delay(case: &Case<'_>, own: &Run) -> Option<Finding> {
    if own.is_endless() {
        return Some(match own.machine.wanted_input() {
            true => Finding::Undecided(Doubt::NeedsInput),
            false => case.wrong_at_its_end(own).await,
        });
    }
    let record = &own.watch.record;
    let must_try_all = !record.has_restarted && !record.checks_later && !case.lacked_input;
    if must_try_all && let Some(suspicion) = lost_board(record, case.pace).await {
        return Some(after_giving_up(case, own, suspicion).await);
    } else if let Some(finding) = with_better_luck(case, own, 1..=RUNS_TO_EXCUSE).await {
        return Some(finding);
    } else if let Some(finding) = with_help(case, own).await {
        return Some(finding);
    }
    with_better_luck(case, own, RUNS_TO_EXCUSE + 1..=MOST_OTHER_RUNS).await
}

/// Its `own` run has given up a value that led to a board. That is wrong, unless a board comes all the same.
async fn after_giving_up(case: &Case<'_>, own: &Run, give_up: Suspicion) -> Finding {
    let wall = unfinished(own);
    if wall.is_none() && 3 * own.watch.record.deepest.0 > case.size.cells() {
        let longer = case.run_from(&case.start, STEPS_TO_PROVE_ITSELF).await;
        if longer.has_board()
            && let Some(finding) = settle(case, &case.start, &longer).await
        {
            return finding;
        }
    }
    let mistake = case
        .accuser()
        .decision(&case.start, &wall.unwrap_or(give_up))
        .await;
    // A search that draws its values at random passes some by, and is then only unlucky.
    let may_be_chance = mistake.blame.cause.is_none()
        && matches!(
            mistake.problem,
            Problem::GivesUp {
                was_tried: None | Some(false),
                ..
            }
        );
    if may_be_chance
        && let Some(Finding::Correct(made)) = with_better_luck(case, own, 1..=RUNS_TO_EXCUSE).await
    {
        return Finding::Correct(Made {
            missed: made.missed.or(Some(mistake.problem)),
            ..made
        });
    }
    Finding::Wrong(Box::new(mistake))
}

/// What runs with other random numbers show.
async fn with_better_luck(
    case: &Case<'_>,
    own: &Run,
    numbers: RangeInclusive<u32>,
) -> Option<Finding> {
    // Bad luck keeps a search busy.
    if own.idle_since().is_some() {
        return None;
    }
    for number in
        numbers.take_while(|&number| u64::from(number) * STEPS_OF_ANOTHER_RUN <= case.most_steps)
    {
        let origin = with_other_numbers(&case.start, own, case.setting, number, case.pace).await?;
        let other = case.run_from(&origin, STEPS_OF_ANOTHER_RUN).await;
        match settle(case, &origin, &other).await {
            Some(Finding::Correct(made)) => {
                return Some(Finding::Correct(Made {
                    unlucky_steps: Some(own.steps()),
                    ..made
                }));
            }
            Some(Finding::Wrong(mistake)) => return Some(Finding::Wrong(mistake)),
            _ => {}
        }
    }
    None
}

/// What a search that is only slow shows when it is led past its dead ends.
async fn with_help(case: &Case<'_>, own: &Run) -> Option<Finding> {
    if !is_only_slow(own) {
        return None;
    }
    let origin = helped(&case.start, case.most_steps.min(STEPS_WITH_HELP), case.pace).await?;
    let run = case.run_from(&origin, STEPS_WITH_HELP).await;
    match settle(case, &origin, &run).await? {
        Finding::Correct(made) => Some(Finding::Correct(Made {
            helped: Some((own.steps(), origin.nudges.len())),
            ..made
        })),
        // Its tables would not know of the values that were replaced.
        wrong @ Finding::Wrong(_) if !run.may_remember() => Some(wrong),
        _ => None,
    }
}

/// A search with no recursion that gives up every cell backs off the board. The give-up is then the mistake.
async fn gave_up_before_fault(case: &Case<'_>, run: &Run) -> Option<Suspicion> {
    let Some(Stop::Fault(fault)) = run.end.as_deref() else {
        return None;
    };
    let record = &run.watch.record;
    let has_backed_off =
        matches!(fault.kind, FaultKind::Index { index: -1, .. }) && record.backtracks > 0;
    if !has_backed_off || run.has_board() || record.has_repeated {
        return None;
    }
    lost_board(record, case.pace).await
}

/// What a run shows. `None`: it has shown nothing yet, and can go on.
async fn settle(case: &Case<'_>, origin: &Run, run: &Run) -> Option<Finding> {
    if let Some(suspicion) = standing_duplicate(run)
        .cloned()
        .or_else(|| spoiled_start(case, run))
        && !case.is_misread(run)
    {
        return Some(case.wrong(origin, &suspicion).await);
    }
    let is_starved =
        run.machine.wanted_input() && (case.setting.input.is_empty() || run.has_board());
    if matches!(run.end.as_deref(), Some(Stop::Fault(_))) && !is_starved {
        return Some(match gave_up_before_fault(case, run).await {
            Some(suspicion) => case.wrong(origin, &suspicion).await,
            None => case.wrong_at_its_end(run).await,
        });
    } else if run.has_board() {
        return Some(with_board::finding(case, origin, run).await);
    }
    let printed = Printed::new(&run.watch.output);
    let other_sizes = Size::ALL
        .into_iter()
        .rev()
        .filter(|_| run.layout().is_none());
    for grids in [case.size]
        .into_iter()
        .chain(other_sizes)
        .map(|size| printed.grids(size))
    {
        if let (Some(board), None) = (grids.valid.first(), &grids.invalid) {
            if let Some(follower) = run.follower()
                && let Some(finding) = other_answer(case, origin, run, &follower.givens).await
            {
                return Some(finding);
            }
            return Some(with_board::only_printed(
                case,
                run,
                board.clone(),
                grids.valid.len() as u64,
            ));
        }
    }
    Some(match run.end.as_deref()? {
        _ if case.lacked_input || is_starved && run.layout().is_none() => {
            Finding::Undecided(Doubt::NeedsInput)
        }
        Stop::Fault(_) => Finding::Undecided(Doubt::NeedsInput),
        Stop::Limit(Limit::Output, _) if let Some(suspicion) = unfinished(run) => {
            case.wrong(origin, &suspicion).await
        }
        Stop::Limit(limit, span) => Finding::Undecided(Doubt::Limit {
            limit: *limit,
            line: span.line,
        }),
        _ => without_board::ended(case, origin, run, printed.grids(case.size).invalid).await,
    })
}
