//! From a suspicion that has held to a mistake that can be shown: its moment, its lines and its likely slip.

use super::blame::Inquiry;
use super::findings::{Blame, Cause, Mistake, Moment, Occasion, Problem};
use super::outline::{Outline, head};
use super::printed::Printed;
use super::record::Suspicion;
use super::repairs::{Repair, candidates};
use super::run::{Run, find_board};
use crate::c::compiler::syntax::Span;
use crate::c::compiler::{self, Scalar};
use crate::c::vm::{FaultKind, Setting, Stop, Value};
use crate::judge::pace::Pace;
use crate::sudoku::Size;

/// A decision takes some hundreds of steps, or some thousands where every cell is weighed.
const LONGEST_WINDOW: u64 = 200_000;
/// The lecture's 16×16 search ends within this.
const SHORTEST_TRIAL: u64 = 750_000;
/// For all the repairs that are tried: a few tenths of a second.
const MOST_REPAIR_STEPS: u64 = 30_000_000;
/// For printing the board, once it is made.
const PRINTING_STEPS: u64 = 30_000;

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
        run.reach(suspicion.from.max(suspicion.until.saturating_sub(LONGEST_WINDOW)), self.pace).await;
        let mut inquiry = Inquiry::new(&run, suspicion);
        let step = inquiry.as_mut().map_or(suspicion.until, Inquiry::deciding_step);
        let mut now = run.clone();
        now.reach(step.saturating_sub(1), self.pace).await;
        let blame = inquiry.and_then(|inquiry| inquiry.blame(self.start, &now));
        let view = now.machine.view();
        let blame = blame.unwrap_or_else(|| about(&now, view.program.steps[view.step()].span));
        self.finish(&now, suspicion.problem.clone(), now.moment(step), blame).await
    }

    /// `run` stands at its fault, or inside the loop that it never leaves.
    pub async fn stop(&self, run: &Run) -> Mistake {
        let view = run.machine.view();
        let (problem, span) = match run.end.as_deref() {
            Some(Stop::Fault(fault)) => (Problem::Fault(fault.kind.clone()), fault.span),
            _ => (Problem::Endless, endless_loop(run).unwrap_or(view.program.steps[view.step()].span)),
        };
        let moment = Moment { line: span.line, ..run.moment(run.steps()) };
        self.finish(run, problem, moment, about(run, span)).await
    }

    async fn finish(&self, now: &Run, problem: Problem, moment: Moment, mut blame: Blame) -> Mistake {
        let repairs = candidates(Outline(now.program()), self.size);
        let is_near = |repair: &&Repair| blame.around.iter().any(|span| span.contains(repair.used));
        let is_plain = matches!(
            blame.cause,
            Some(Cause::SetBack { .. } | Cause::Shadowed { .. } | Cause::OddFlag { .. } | Cause::NoCheck(_))
        );
        let found = if let Some((span, cause)) = small_char(now, &problem) {
            Some((span, span, cause))
        } else {
            let (near, far): (Vec<&Repair>, Vec<&Repair>) = repairs.iter().partition(is_near);
            let (telling, rest): (Vec<&Repair>, Vec<&Repair>) = far.into_iter().partition(|repair| repair.is_telling());
            let in_order = near.iter().chain(&telling).chain(&rest).copied();
            let is_own = now.occasion == Occasion::OwnRun && !matches!(problem, Problem::OtherSize { .. });
            let proven = if is_own { self.first_that_mends(in_order, moment.step).await } else { None };
            let stops_at = |repair: &&Repair| match (&problem, &repair.cause) {
                (Problem::Unfinished { filled, .. }, Cause::Leftover { found }) => {
                    *found > 9 && found.abs_diff(*filled as i64) <= 1
                }
                _ => false,
            };
            let likely = || near.iter().copied().find(|repair| repair.is_telling() && !is_plain);
            let repair = proven.or_else(|| repairs.iter().find(stops_at)).or_else(likely);
            repair.map(|repair| (repair.span, repair.used, repair.cause.clone()))
        };
        if let Some((span, used, cause)) = found {
            blame.around.push(used);
            blame = Blame { line: span.line, cause: Some(cause), ..blame };
        }
        let own_step = now.meddled_at.unwrap_or(moment.step);
        Mistake { problem, moment, blame, occasion: now.occasion, own_step }
    }

    async fn first_that_mends<'r>(&self, repairs: impl Iterator<Item = &'r Repair>, step: u64) -> Option<&'r Repair> {
        let last = self.pace.spent() + MOST_REPAIR_STEPS;
        let steps = SHORTEST_TRIAL.max(2 * step);
        for repair in repairs {
            if self.pace.spent() + steps > last {
                break;
            } else if self.mends(repair, steps).await == Some(true) {
                return Some(repair);
            }
        }
        None
    }

    async fn mends(&self, repair: &Repair, steps: u64) -> Option<bool> {
        let source = repair.apply(&self.start.program().source)?;
        // Compiling a byte takes about as long as running twenty steps.
        self.pace.spend(20 * source.len() as u64).await;
        let program = compiler::compile(&source).ok()?;
        let layout = find_board(&program, self.setting, self.size, steps, self.pace).await?;
        let mut run = Run::new(&program, self.setting, Some(layout.clone()));
        run.go_on(steps, self.pace, |run| run.watch.record.duplicate.is_some()).await;
        if run.has_board() {
            run.go_on(run.machine.effort() + PRINTING_STEPS, self.pace, |_| false).await;
        }
        let (record, printing) = (&run.watch.record, &run.watch.printing);
        let has_failed =
            run.end.is_some() && !run.has_exited() || record.duplicate.is_some() || layout.size != self.size;
        let first = u8::from(!layout.counts_from_zero() || !layout.empties_are_negative);
        let printed = Printed::new(&run.watch.output);
        let prints_well = printing.of_valid.is_none() && printing.unfinished == 0
            || record.boards.iter().any(|board| printed.shows(board, first));
        // With unlucky random numbers, getting far without a wrong decision is all that can be seen.
        let goes_well = run.end.is_none() && record.give_ups.is_empty() && 2 * record.deepest.0 > layout.size.cells();
        Some(!has_failed && if run.has_board() { prints_well } else { goes_well && printing.unfinished == 0 })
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
    around.extend(outline.loops_around(span).into_iter().rev().take(2).map(head));
    Blame { line: span.line, around, cause: None, compared: Vec::new() }
}

/// The head of the outermost loop that a run keeps going round.
fn endless_loop(run: &Run) -> Option<Span> {
    let mut machine = run.machine.clone();
    let mut heads = Vec::new();
    while heads.len() < LONGEST_WINDOW as usize / 10 && matches!(machine.run(1, &mut ()), Stop::OutOfFuel) {
        let view = machine.view();
        let step = view.program.steps[view.step()];
        heads.push((step.kind == compiler::StepKind::LoopTest).then_some((
            view.depth,
            step.span.start,
            step.span.end,
            step.span.line,
        )));
    }
    heads.into_iter().flatten().min().map(|(_, start, end, line)| Span { line, start, end })
}

/// A `char` that holds what a number too large for it became.
fn small_char(now: &Run, problem: &Problem) -> Option<(Span, Cause)> {
    let (wanted, held) = now.watch.narrowed?;
    let is_its_fault = matches!(problem, Problem::Endless | Problem::Fault(FaultKind::Index { index: ..0, .. }));
    let program = now.program();
    let chars = |id: &usize| program.variables[*id].kind.leaf().scalar() == Some(Scalar::Char);
    let globals = (0..program.variables.len()).filter(|&id| program.variables[id].function.is_none());
    let view = now.machine.view();
    let mut visible = view.locals().into_iter().rev().chain(globals).filter(chars);
    let holds_it = |&id: &usize| matches!(view.value(id), Value::Integer(value) if value == held || matches!(problem, Problem::Endless));
    let variable = &program.variables[visible.find(holds_it).filter(|_| is_its_fault)?];
    Some((variable.span, Cause::SmallChar { name: variable.name.to_string(), wanted, held }))
}
