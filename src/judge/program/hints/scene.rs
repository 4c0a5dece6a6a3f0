//! The moment of a mistake: its step, board, calls and variables, and what was compared on the way to it.

use super::window::{Begun, Window};
use crate::c::compiler::StepKind;
use crate::c::compiler::syntax::Span;
use crate::c::vm::{Setting, Stop, View};
use crate::judge::pace::Pace;
use crate::judge::program::findings::{Lapse, Problem};
use crate::judge::program::runs::Run;
use crate::program::outline::{Outline, head};
use crate::search::sudoku::{Board, Unit};

/// A decision takes some hundreds of steps, or some thousands where every cell is weighed.
const LONGEST_WINDOW: u64 = 200_000;
/// The longest circle that the machine proves endless.
const LONGEST_CIRCLE: usize = 20_000;
/// More would bury the ones that matter.
const MOST_VARIABLES: usize = 16;
/// A search has a call for each cell. Only the ends of the stack tell something.
const OUTER_CALLS: usize = 2;
const INNER_CALLS: usize = 3;

/// A program, stopped at one step.
pub(crate) struct Scene {
    pub step: u64,
    /// Where to open the player, which cannot show a probe's board.
    pub own_step: u64,
    /// `None` once the program has ended.
    pub line: Option<usize>,
    /// As its array holds it, if the mistake is one of its search.
    pub board: Option<Board>,
    /// Cells whose values were given up, and never cleared.
    pub stale: Vec<usize>,
    /// Outermost first, each with its arguments.
    pub calls: Vec<String>,
    pub variables: Vec<(String, String)>,
    /// The cells that the value concerned was compared with.
    pub compared: Vec<usize>,
    /// The other code that led to the step.
    pub around: Vec<Span>,
    pub noticed: Option<Noticed>,
}

/// What was seen of a wrong decision. It says nothing about which line is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Noticed {
    NeverCompared { twin: usize },
    Ignored { twin: usize },
    ReadsStale { cell: usize },
    ComparesItself,
    NotAPeer { cell: usize },
}

impl Scene {
    /// `ran` is the run that showed the lapse, as it was left.
    pub(super) async fn of(ran: &Run, setting: &Setting, lapse: &Lapse, pace: &Pace) -> Self {
        if matches!(lapse.problem, Problem::Fault(_) | Problem::Endless) {
            return Self::at_its_end(ran);
        }
        let mut run = ran.again(setting);
        if let Some((step, board)) = &lapse.planted {
            run.leap(*step, ran, pace).await;
            run.plant(board);
        }
        let first = lapse.from.max(lapse.until.saturating_sub(LONGEST_WINDOW));
        run.reach(first, pace).await;
        let is_decision = lapse.problem.printed().is_none() && lapse.problem.cell().is_some();
        let window =
            Window::ahead(&run, lapse.until.saturating_sub(run.steps())).filter(|_| is_decision);
        let inquiry = window.map(|window| Inquiry {
            run: &run,
            lapse,
            window,
        });
        let step = inquiry
            .as_ref()
            .and_then(Inquiry::deciding_step)
            .unwrap_or(lapse.until);
        let mut now = run.clone();
        now.reach(step.saturating_sub(1), pace).await;
        let mut scene = Self::before_a_step(&now, step, step_span(&now));
        match inquiry {
            Some(inquiry) => inquiry.add_comparisons(&mut scene),
            None => scene.board = None,
        }
        if let Some((planted_at, _)) = lapse.planted {
            scene.own_step = planted_at;
        }
        // A form shows its display as it ends, whichever line made that.
        let is_displayed = ran.program().is_form && !is_decision;
        if is_displayed
            || matches!(
                lapse.problem,
                Problem::Unfinished { .. } | Problem::NotPrinted { .. } | Problem::OtherSize { .. }
            )
        {
            scene.line = None;
        }
        scene
    }

    /// The run stands at its fault, or inside the loop that it never leaves.
    fn at_its_end(run: &Run) -> Self {
        let span = match run.end.as_deref() {
            Some(Stop::Fault(fault)) => fault.span,
            _ => run
                .machine
                .shut_in()
                .or_else(|| outermost_loop(run))
                .unwrap_or(step_span(run)),
        };
        let mut scene = Self::before_a_step(run, run.steps(), span);
        scene
            .around
            .extend(Outline(run.program()).declaration_of(span));
        // Only a search shows that an array with duplicates in it is a board at all.
        scene.board = scene
            .board
            .filter(|board| run.watch.record.tries > 0 && !board.is_empty());
        scene
    }

    fn before_a_step(run: &Run, step: u64, span: Span) -> Self {
        let outline = Outline(run.program());
        let mut around = outline.feeding(span);
        around.extend(
            outline
                .loops_around(span)
                .into_iter()
                .rev()
                .take(2)
                .map(head),
        );
        let mut stale = Vec::new();
        if let Some(follower) = run.follower().filter(|follower| follower.searches > 0) {
            let live = follower.path.live.board();
            stale.extend(
                follower
                    .board()
                    .filled_cells()
                    .filter(|&cell| live[cell] == 0),
            );
        }
        Self {
            step,
            own_step: step,
            line: Some(span.line),
            board: run.follower().map(|follower| follower.board().clone()),
            stale,
            calls: calls(run),
            variables: variables(run.machine.view()),
            compared: Vec::new(),
            around,
            noticed: None,
        }
    }
}

/// The steps in which a search made one wrong decision.
struct Inquiry<'a> {
    run: &'a Run,
    lapse: &'a Lapse,
    window: Window<'a>,
}

impl Inquiry<'_> {
    /// The step at which it goes on, turns a value down, or runs out of values.
    fn deciding_step(&self) -> Option<u64> {
        let program = self.run.program();
        let before_the_next_write = || self.window.steps.iter().rev().skip(1);
        let is_if = |begun: &&Begun| program.steps[begun.step].kind == StepKind::If;
        match (&self.lapse.problem, self.lapse.written) {
            (Problem::Duplicate { .. } | Problem::TooLarge { .. }, Some(written)) => {
                let last_test = before_the_next_write()
                    .find(is_if)
                    .map(|begun| begun.number);
                self.descents()
                    .find(|&step| step >= written)
                    .or(last_test.filter(|&step| step > written))
            }
            (Problem::GivesUp { .. }, Some(_)) => before_the_next_write()
                .find(is_if)
                .map(|begun| begun.number),
            (Problem::GivesUp { .. }, None) => {
                let try_site = program.steps[self.run.layout()?.try_site()?].span;
                let test = head(Outline(program).loops_around(try_site).pop()?);
                let tests =
                    before_the_next_write().filter(|begun| program.steps[begun.step].span == test);
                tests
                    .max_by_key(|begun| (begun.depth, begun.number))
                    .map(|begun| begun.number)
            }
            _ => None,
        }
    }

    /// The steps that call the search again.
    fn descents(&self) -> impl Iterator<Item = u64> {
        let calls = self.window.calls.iter();
        calls
            .filter(|&&(_, function)| self.run.watch.is_searcher(function))
            .map(|&(step, _)| step)
    }

    /// The last step before `decided` at which the search was busy with another cell, or with another value.
    fn arrival(&self, decided: u64) -> u64 {
        let program = self.run.program();
        let is_searching = |begun: &&Begun| {
            begun.number <= decided
                && self
                    .run
                    .watch
                    .is_searcher(program.steps[begun.step].function)
        };
        let mut backwards = self.window.steps.iter().rev().filter(is_searching);
        let depth = backwards.next().map(|begun| begun.depth);
        let other_call = backwards
            .find(|begun| Some(begun.depth) != depth)
            .map(|begun| begun.number);
        let other_write = self
            .window
            .writes
            .iter()
            .copied()
            .rfind(|&step| step < decided);
        other_call.max(other_write).unwrap_or(0)
    }

    fn add_comparisons(&self, scene: &mut Scene) {
        let (Problem::Duplicate { cell, value, .. } | Problem::GivesUp { cell, value, .. }) =
            self.lapse.problem
        else {
            return;
        };
        let arrived = self.arrival(self.lapse.written.unwrap_or(scene.step));
        let outline = Outline(self.run.program());
        let mut equal = None;
        for comparison in &self.window.comparisons {
            let is_in_time = (arrived..=scene.step).contains(&comparison.number);
            let Some(other) = comparison.other(cell, value).filter(|_| is_in_time) else {
                continue;
            };
            scene.compared.push(other);
            if comparison.is_equal() {
                equal = Some(other);
            }
            if !scene.around.contains(&comparison.span) {
                scene.around.push(comparison.span);
                scene.around.extend(
                    outline
                        .loops_around(comparison.span)
                        .into_iter()
                        .rev()
                        .take(2)
                        .map(head),
                );
            }
        }
        scene.noticed = self.noticed(scene, equal);
    }

    /// `equal` is the last cell that was found to hold the value.
    fn noticed(&self, scene: &Scene, equal: Option<usize>) -> Option<Noticed> {
        let size = self.run.layout()?.size;
        let cell = self.lapse.problem.cell()?;
        let stale = self
            .window
            .reads
            .iter()
            .find(|&read| *read != cell && scene.stale.contains(read));
        let is_peer = |other| {
            Unit::ALL
                .into_iter()
                .any(|unit| size.share(unit, cell, other))
        };
        match (&self.lapse.problem, equal) {
            (&Problem::Duplicate { twin, .. }, _) if scene.compared.contains(&twin) => {
                Some(Noticed::Ignored { twin })
            }
            (&Problem::Duplicate { twin, .. }, _) if !scene.compared.is_empty() => {
                Some(Noticed::NeverCompared { twin })
            }
            (Problem::Duplicate { .. }, _) => None,
            (_, Some(other)) if other == cell => Some(Noticed::ComparesItself),
            (_, Some(other)) if !is_peer(other) => Some(Noticed::NotAPeer { cell: other }),
            _ => stale.map(|&cell| Noticed::ReadsStale { cell }),
        }
    }
}

fn step_span(run: &Run) -> Span {
    let view = run.machine.view();
    view.program.steps[view.step()].span
}

/// The test of the outermost loop that a run keeps going round.
fn outermost_loop(run: &Run) -> Option<Span> {
    let mut machine = run.machine.clone();
    let mut tests = Vec::new();
    for _ in 0..LONGEST_CIRCLE {
        if machine.run(1, &mut ()) != Stop::OutOfFuel {
            break;
        }
        let view = machine.view();
        let step = view.program.steps[view.step()];
        if step.kind == StepKind::LoopTest {
            tests.push((view.depth, step.span));
        }
    }
    let (_, outermost) = tests
        .into_iter()
        .min_by_key(|(depth, span)| (*depth, span.start))?;
    Some(outermost)
}

/// The numbers among the locals, and then among the globals that the running function names.
fn variables(view: View) -> Vec<(String, String)> {
    let program = view.program;
    let mut shown = Vec::new();
    for id in view
        .locals()
        .into_iter()
        .chain(program.functions[view.function()].globals.iter().copied())
    {
        let variable = &program.variables[id];
        let is_number = variable.kind.referent().scalar().is_some();
        let is_constant = variable.is_const && variable.function.is_none();
        if is_number && !is_constant && !variable.name.is_empty() {
            shown.extend(
                view.show(id)
                    .map(|value| (variable.name.to_string(), value)),
            );
        }
    }
    shown.truncate(MOST_VARIABLES);
    shown
}

fn calls(run: &Run) -> Vec<String> {
    let stack = run.machine.calls();
    if stack.len() <= OUTER_CALLS + 1 + INNER_CALLS {
        return stack.into_iter().map(call_text).collect();
    }
    let mut calls: Vec<String> = stack[..OUTER_CALLS]
        .iter()
        .copied()
        .map(call_text)
        .collect();
    calls.push("...".into());
    calls.extend(
        stack[stack.len() - INNER_CALLS..]
            .iter()
            .copied()
            .map(call_text),
    );
    calls
}

/// `f(22)`. An array or a pointer is given by its parameter's name.
fn call_text(view: View) -> String {
    let function = &view.program.functions[view.function()];
    let mut arguments = Vec::new();
    for &id in &function.parameters {
        let variable = &view.program.variables[id];
        if &*variable.name == "this" {
            continue;
        }
        let number = variable
            .kind
            .referent()
            .scalar()
            .and_then(|_| view.show(id));
        arguments.push(number.unwrap_or_else(|| variable.name.to_string()));
    }
    format!("{}({})", function.name, arguments.join(", "))
}
