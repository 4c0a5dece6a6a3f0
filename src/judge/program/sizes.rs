//! A program is judged at the size that it works on, which is then held against the size that was wanted.

use std::sync::Arc;

use super::case::Case;
use super::findings::{Doubt, Finding, Problem};
use super::posed::Posed;
use super::record::Suspicion;
use super::run::{Run, find_board};
use super::trial::{FIRST_STEPS, trial};
use crate::c::compiler::Program;
use crate::c::vm::{Setting, Stop};
use crate::judge::pace::Pace;
use crate::search::sudoku::Size;

/// The verdict, and the size that it is about. With no `size`, a generator must make 16×16, and a solver any size.
pub(in crate::judge) async fn judge(
    program: &Arc<Program>,
    setting: &Setting,
    size: Option<Size>,
    most_steps: u64,
    pace: &Pace,
) -> (Size, Finding) {
    let wanted = size.unwrap_or(Size::SIXTEEN);
    let layout = find_board(program, setting, wanted, most_steps, pace).await;
    let posed = Posed::new(program, &setting.input);
    let own_size = layout
        .as_ref()
        .map(|layout| layout.size)
        .or(size)
        .or(posed.size())
        .unwrap_or(wanted);
    let is_posed = posed.size() == Some(own_size);
    let mut start = Run::new(program, setting, layout.clone());
    start.watch.posed = posed;
    let mut set_up = start.clone();
    set_up
        .reach(
            layout
                .as_ref()
                .and_then(|layout| layout.start())
                .unwrap_or(0)
                .min(most_steps),
            pace,
        )
        .await;
    let lacked_input = set_up.machine.wanted_input() && setting.input.is_empty();
    let givens = set_up
        .follower()
        .map_or(0, |follower| follower.givens.filled_cells().count());
    let has_puzzle = is_posed && givens > own_size.n()
        || (is_posed || givens > own_size.b()) && !set_up.machine.uses_chance();
    let is_solver =
        lacked_input || has_puzzle || !setting.input.is_empty() && (layout.is_none() || givens > 0);

    let case = Case {
        start,
        setting,
        size: own_size,
        most_steps,
        pace,
        lacked_input,
    };
    let (finding, own) = trial(&case).await;
    let leaves_its_puzzle = layout.is_some_and(|layout| layout.start().is_none())
        && matches!(&finding, Finding::Wrong(mistake) if matches!(mistake.problem, Problem::Unfinished { .. }));
    let made = if let Finding::Correct(made) = &finding {
        made.board.size()
    } else {
        own_size
    };
    match finding {
        Finding::Correct(_) if lacked_input && made != Size::SIXTEEN => {
            (size.unwrap_or(made), Finding::Undecided(Doubt::NeedsInput))
        }
        _ if made == wanted || (is_solver || leaves_its_puzzle) && size.is_none() => {
            (made, finding)
        }
        Finding::Undecided(doubt) if !matches!(doubt, Doubt::StillRunning { .. }) => {
            (wanted, Finding::Undecided(doubt))
        }
        _ => {
            let is_right = matches!(finding, Finding::Correct(_));
            (
                wanted,
                of_other_size(
                    &Case {
                        size: wanted,
                        ..case
                    },
                    own,
                    made,
                    is_right,
                )
                .await,
            )
        }
    }
}

async fn of_other_size(case: &Case<'_>, mut own: Run, made: Size, is_right: bool) -> Finding {
    let record = &own.watch.record;
    let step = record.first_board_step.unwrap_or(record.deepest.1).max(1) + 1;
    if !is_right {
        // An array that is too small looks like a smaller board, until an index leaves it.
        own.go_on(FIRST_STEPS.min(case.most_steps), case.pace, |_| false)
            .await;
        if matches!(own.end.as_deref(), Some(Stop::Fault(_))) {
            return case.wrong_at_its_end(&own).await;
        }
    }
    case.wrong(
        &case.start,
        &Suspicion::at(Problem::OtherSize { made, is_right }, step),
    )
    .await
}
