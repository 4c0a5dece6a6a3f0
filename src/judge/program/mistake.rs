//! From a suspicion that has held to a mistake that can be shown: its moment, its lines and its likely slip.

use super::blame::Inquiry;
use super::clearing;
use super::findings::{Blame, Cause, Mistake, Moment, Occasion, Problem};
use super::mending::Mending;
use super::outline::{Outline, head};
use super::record::Suspicion;
use super::repairs::{Repair, candidates};
use super::run::Run;
use super::window::Window;
use crate::c::compiler::syntax::Span;
use crate::c::compiler::{self, Scalar};
use crate::c::vm::{FaultKind, Setting, Stop, Value};
use crate::judge::pace::Pace;
use crate::search::sudoku::Size;

/// A decision takes some hundreds of steps, or some thousands where every cell is weighed.
const LONGEST_WINDOW: u64 = 200_000;
/// From the write of the last cell to the test for the end of the board.
const STEPS_TO_THE_LAST_TEST: u64 = 5_000;

pub(super) struct Accuser<'a> {
    /// The program's own run, before its first step.
    pub start: &'a Run,
    pub setting: &'a Setting,
    pub size: Size,
    pub pace: &'a Pace,
}

impl Accuser<'_> {
    /// `origin` stands at or before the suspicion, in the run where it arose.
    pub async fn decision(&self, origin: &Run, suspicion: &Suspicion) -> Mistake {
        let mut run = origin.clone();
        run.reach(
            suspicion
                .from
                .max(suspicion.until.saturating_sub(LONGEST_WINDOW)),
            self.pace,
        )
        .await;
        let mut inquiry = Inquiry::new(&run, suspicion);
        let step = inquiry
            .as_mut()
            .map_or(suspicion.until, Inquiry::deciding_step);
        let mut now = run.clone();
        now.reach(step.saturating_sub(1), self.pace).await;
        let blame = inquiry.and_then(|inquiry| inquiry.blame(self.start, &now));
        let view = now.machine.view();
        let span = self.last_test(origin, &now, &suspicion.problem).await;
        let blame = blame
            .unwrap_or_else(|| about(&now, span.unwrap_or(view.program.steps[view.step()].span)));
        self.finish(&now, suspicion.problem.clone(), now.moment(step), blame)
            .await
    }

    /// The test for the end of the board, if the search has stopped short of it, or has gone on from a valid board.
    async fn last_test(&self, origin: &Run, now: &Run, problem: &Problem) -> Option<Span> {
        let (filled, step) = now.watch.record.deepest;
        let goes_too_far = *problem == Problem::BadBoard
            && now.has_board()
            && now.watch.printing.of_valid.is_none();
        if !goes_too_far && !matches!(problem, Problem::Unfinished { .. })
            || filled <= self.size.n()
        {
            return None;
        }
        let mut run = origin.clone();
        run.reach(step, self.pace).await;
        let window = Window::ahead(&run, STEPS_TO_THE_LAST_TEST)?;
        let &(test, _) = window
            .close_calls
            .iter()
            .find(|(_, number)| number.abs_diff(filled as i64) <= 1)?;
        // A search that has gone past the end is still deep in its calls when it prints.
        let is_deeper = now.machine.view().depth > run.machine.view().depth;
        let has_overwritten = now
            .watch
            .spoiled_at
            .is_some_and(|spoiled| spoiled < step + STEPS_TO_THE_LAST_TEST);
        (!goes_too_far || is_deeper || has_overwritten).then(|| run.program().steps[test].span)
    }

    /// `run` stands at its fault, or inside the loop that it never leaves.
    pub async fn stop(&self, run: &Run) -> Mistake {
        let view = run.machine.view();
        let (problem, span) = match run.end.as_deref() {
            Some(Stop::Fault(fault)) => (Problem::Fault(fault.kind.clone()), fault.span),
            _ => (
                Problem::Endless,
                run.machine
                    .shut_in()
                    .or_else(|| endless_loop(run))
                    .unwrap_or(view.program.steps[view.step()].span),
            ),
        };
        let moment = Moment {
            line: span.line,
            ..run.moment(run.steps())
        };
        let mut blame = about(run, span);
        if let Problem::Fault(FaultKind::Index { .. } | FaultKind::Unset { .. }) = problem {
            blame
                .around
                .extend(Outline(run.program()).declaration_of(span));
        }
        self.finish(run, problem, moment, blame).await
    }

    async fn finish(
        &self,
        now: &Run,
        problem: Problem,
        moment: Moment,
        mut blame: Blame,
    ) -> Mistake {
        let found = match small_char(now, &problem) {
            Some((span, cause)) => Some((span.line, span, cause)),
            None => self
                .slip(now, &problem, &mut blame)
                .await
                .map(|repair| (repair.line(), repair.used, repair.cause)),
        };
        if let Some((line, used, cause)) = found {
            blame.around.push(used);
            blame = Blame {
                line,
                cause: Some(cause),
                ..blame
            };
        }
        let own_step = now.meddled_at.unwrap_or(moment.step);
        Mistake {
            problem,
            moment,
            blame,
            occasion: now.occasion,
            own_step,
        }
    }

    /// The change that mends it; or else, as there may be several slips, one that is plainly needed.
    async fn slip(&self, now: &Run, problem: &Problem, blame: &mut Blame) -> Option<Repair> {
        let is_near = |repair: &Repair| {
            blame
                .around
                .iter()
                .any(|span| span.line == repair.used.line)
        };
        let mut repairs = candidates(Outline(now.program()), self.size);
        repairs.sort_by_key(|repair| {
            let is_far = !is_near(repair) && !repair.is_never_meant();
            (
                is_far && !repair.is_telling(),
                repair.cause.is_guess(),
                is_far,
                repair.used.line != blame.line,
            )
        });
        if matches!(
            problem,
            Problem::GivesUp { .. } | Problem::Unfinished { .. }
        ) {
            let first = repairs
                .iter()
                .take_while(|repair| repair.is_telling())
                .count();
            repairs.splice(first..first, clearing::candidates(now));
        }
        let is_plain = blame.cause.as_ref().is_some_and(|cause| {
            cause.is_stale_value()
                || matches!(
                    cause,
                    Cause::SetBack { .. } | Cause::Shadowed { .. } | Cause::OddFlag { .. }
                )
        });
        let has_not_begun =
            matches!(problem, Problem::Unfinished { .. }) && now.watch.record.deepest.0 == 0;
        repairs.retain(|repair| !is_plain || !repair.cause.is_guess());
        if now.occasion == Occasion::OwnRun
            && !matches!(
                problem,
                Problem::OtherSize { .. } | Problem::LeavesPuzzle { .. }
            )
        {
            let mending = Mending {
                now,
                problem,
                needs_board: is_plain || has_not_begun,
                setting: self.setting,
                size: self.size,
                pace: self.pace,
            };
            if let Some(repair) = mending.first_that_mends(&repairs).await {
                blame.is_proven = true;
                return Some(repair.clone());
            }
        }
        if has_not_begun {
            return None;
        }
        let stops_at = |repair: &&Repair| match (problem, &repair.cause) {
            (Problem::Unfinished { filled, .. }, Cause::Leftover { found }) => {
                *found > 9 && found.abs_diff(*filled as i64) <= 1
            }
            _ => false,
        };
        let is_explained = is_plain || matches!(blame.cause, Some(Cause::NoCheck(_)));
        // Outside the search, a 3 is more often a width or a count than the side of a block.
        let is_in_search = matches!(
            problem,
            Problem::Duplicate { .. } | Problem::GivesUp { .. } | Problem::Fault(_)
        );
        let is_likely = |repair: &&Repair| {
            let fits = is_in_search || repair.cause != Cause::Leftover { found: 3 };
            repair.is_telling()
                && fits
                && !is_explained
                && blame.around.iter().any(|span| span.contains(repair.used))
        };
        repairs
            .iter()
            .find(stops_at)
            .or_else(|| repairs.iter().find(is_likely))
            .cloned()
    }
}

/// A place, with the loops and the assignments that lead to it.
fn about(run: &Run, span: Span) -> Blame {
    let outline = Outline(run.program());
    let mut around = vec![
        outline
            .around(span)
            .pop()
            .filter(|statement| statement.children().is_empty())
            .map_or(span, |statement| statement.span),
    ];
    around.extend(outline.feeding(span));
    around.extend(
        outline
            .loops_around(span)
            .into_iter()
            .rev()
            .take(2)
            .map(head),
    );
    Blame {
        line: span.line,
        around,
        ..Blame::default()
    }
}

/// The head of the outermost loop that a run keeps going round.
pub(super) fn endless_loop(run: &Run) -> Option<Span> {
    let mut machine = run.machine.clone();
    let mut heads = Vec::new();
    while heads.len() < LONGEST_WINDOW as usize / 10
        && matches!(machine.run(1, &mut ()), Stop::OutOfFuel)
    {
        let view = machine.view();
        let step = view.program.steps[view.step()];
        heads.push((step.kind == compiler::StepKind::LoopTest).then_some((
            view.depth,
            step.span.start,
            step.span.end,
            step.span.line,
        )));
    }
    heads
        .into_iter()
        .flatten()
        .min()
        .map(|(_, start, end, line)| Span { line, start, end })
}

/// A `char` that holds what a number too large for it became.
fn small_char(now: &Run, problem: &Problem) -> Option<(Span, Cause)> {
    let (wanted, held) = now.watch.narrowed?;
    let is_its_fault = matches!(
        problem,
        Problem::Endless | Problem::Fault(FaultKind::Index { index: ..0, .. })
    );
    let program = now.program();
    let chars = |id: &usize| program.variables[*id].kind.leaf().scalar() == Some(Scalar::Char);
    let globals =
        (0..program.variables.len()).filter(|&id| program.variables[id].function.is_none());
    let view = now.machine.view();
    let mut visible = view.locals().into_iter().rev().chain(globals).filter(chars);
    let holds_it = |&id: &usize| matches!(view.value(id), Value::Integer(value) if value == held || matches!(problem, Problem::Endless));
    let variable = &program.variables[visible.find(holds_it).filter(|_| is_its_fault)?];
    Some((
        variable.span,
        Cause::SmallChar {
            name: variable.name.to_string(),
            wanted,
            held,
        },
    ))
}
