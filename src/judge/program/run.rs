//! One watched run of a program.

use std::sync::Arc;
use std::task::Poll;

use super::findings::{Moment, Occasion};
use super::outline::Outline;
use super::watch::Watch;
use crate::c::compiler::syntax::{Binary, ExpressionKind};
use crate::c::compiler::{Program, VariableId};
use crate::c::vm::{Machine, Setting, Stop, View};
use crate::judge::pace::{Pace, SLICE};
use crate::program::board::{Finder, Follower, Layout};
use crate::search::sudoku::Size;

/// In elements. Copying more would take a noticeable part of a slice.
const HEAVIEST_CHECKPOINT: usize = 50_000;
const MOST_CHECKPOINTS: usize = 32;
/// More would bury the ones that matter.
const MOST_VARIABLES: usize = 16;
/// A search has a call for each cell. Only the ends of the stack tell something.
const OUTER_CALLS: usize = 2;
const INNER_CALLS: usize = 3;

/// After this step, the cell is given another value.
#[derive(Clone, Copy)]
pub(super) struct Nudge {
    pub step: u64,
    pub cell: usize,
    pub value: u8,
}

#[derive(Clone)]
pub(super) struct Run {
    pub machine: Machine,
    pub watch: Watch,
    pub occasion: Occasion,
    /// The step from which it differs from any run that the program could be given.
    pub meddled_at: Option<u64>,
    /// In order.
    pub nudges: Arc<[Nudge]>,
    /// Its state before each slice in which it reached a new cell, in order.
    pub checkpoints: Vec<Arc<Run>>,
    /// Its effort at the end of the last slice in which it tried a value.
    pub busy_until: u64,
    /// `None` while it can go on.
    pub end: Option<Arc<Stop>>,
}

/// After `most_steps`, the likeliest array so far is taken.
pub(super) async fn find_board(
    program: &Arc<Program>,
    setting: &Setting,
    size: Size,
    most_steps: u64,
    pace: &Pace,
) -> Option<Arc<Layout>> {
    let mut finder = Finder::new(Machine::new(program.clone(), setting), size).within(most_steps);
    loop {
        let before = finder.effort();
        let found = finder.advance();
        pace.spend(finder.effort() - before).await;
        if let Poll::Ready(layout) = found {
            return layout.map(Arc::new);
        }
    }
}

impl Run {
    pub fn new(program: &Arc<Program>, setting: &Setting, layout: Option<Arc<Layout>>) -> Self {
        let mut searchers = vec![false; program.functions.len()];
        if let Some(site) = layout.as_ref().and_then(|layout| layout.try_site()) {
            let trier = program.steps[site].function;
            let is_searcher = |&function: &usize| {
                let reached = program.reached_from(function);
                reached.contains(&function) && reached.contains(&trier)
            };
            program
                .reached_from(0)
                .into_iter()
                .filter(is_searcher)
                .for_each(|function| searchers[function] = true);
        }
        let watch = Watch::new(layout, searchers.into());
        Self {
            machine: Machine::new(program.clone(), setting),
            watch,
            occasion: Occasion::OwnRun,
            meddled_at: None,
            nudges: [].into(),
            checkpoints: Vec::new(),
            busy_until: 0,
            end: None,
        }
    }

    pub fn with_nudges(&self, nudges: Vec<Nudge>) -> Self {
        let meddled_at = nudges.first().map(|nudge| nudge.step);
        Self {
            occasion: Occasion::Helped,
            meddled_at,
            nudges: nudges.into(),
            ..self.clone()
        }
    }

    pub fn program(&self) -> &Arc<Program> {
        self.machine.program()
    }

    pub fn steps(&self) -> u64 {
        self.machine.steps()
    }

    pub fn follower(&self) -> Option<&Follower> {
        self.watch.follower.as_ref()
    }

    pub fn layout(&self) -> Option<&Arc<Layout>> {
        self.follower().map(|follower| &follower.layout)
    }

    pub fn has_board(&self) -> bool {
        self.watch.record.board_count > 0
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.end.as_deref(), Some(Stop::Exited(_)))
    }

    /// The step of its last try, if it has a search and spent most of its run after that.
    pub fn idle_since(&self) -> Option<u64> {
        Some(self.watch.record.tried_at())
            .filter(|&step| step > 0 && self.busy_until < self.machine.effort() / 2)
    }

    /// Whether its search could know what the board holds without reading it.
    pub fn may_remember(&self) -> bool {
        let uses_bits = |kind: &ExpressionKind| match kind {
            ExpressionKind::Binary(operator, _) | ExpressionKind::Assign(Some(operator), _) => {
                matches!(operator, Binary::BitAnd | Binary::BitOr | Binary::BitXor)
            }
            _ => false,
        };
        self.watch.has_tables || Outline(self.program()).has(uses_bits)
    }

    /// Runs at most a slice, and not past step `last`.
    pub async fn advance(&mut self, last: u64, pace: &Pace) {
        let (before, first_step) = (self.machine.effort(), self.steps());
        let nudge = self
            .nudges
            .iter()
            .find(|nudge| nudge.step > self.steps())
            .copied();
        let last = nudge.map_or(last, |nudge| nudge.step.min(last));
        match self.machine.run(
            SLICE.min(last.saturating_sub(self.steps())),
            &mut self.watch,
        ) {
            Stop::OutOfFuel | Stop::Paused => {}
            stop => self.end = Some(Arc::new(stop)),
        }
        if let (Some(nudge), Some(follower)) = (nudge, &mut self.watch.follower)
            && nudge.step == self.machine.steps()
        {
            follower.plant(&mut self.machine, nudge.cell, nudge.value);
        }
        if self.watch.record.tried_at() > first_step {
            self.busy_until = self.machine.effort();
        }
        pace.spend(self.machine.effort() - before).await;
    }

    /// Runs until `step` is done.
    pub async fn reach(&mut self, step: u64, pace: &Pace) {
        while self.end.is_none() && self.steps() < step {
            self.advance(step, pace).await;
        }
    }

    /// Runs until `is_enough` says so, or until it has made this much effort in all.
    pub async fn go_on(&mut self, effort: u64, pace: &Pace, is_enough: impl Fn(&Self) -> bool) {
        while self.end.is_none() && self.machine.effort() < effort && !is_enough(self) {
            let decided = self.watch.record.decisions.len();
            let is_worth_keeping = self.steps() > 0
                && self.checkpoints.len() < MOST_CHECKPOINTS
                && !self.has_board()
                && self.machine.weight() < HEAVIEST_CHECKPOINT;
            let before = is_worth_keeping.then(|| Self {
                checkpoints: Vec::new(),
                ..self.clone()
            });
            self.advance(
                self.steps().saturating_add(effort - self.machine.effort()),
                pace,
            )
            .await;
            if self.watch.record.decisions.len() > decided {
                self.checkpoints.extend(before.map(Arc::new));
            }
        }
    }

    /// As `reach`, for a run that `ahead` is the continuation of.
    pub async fn leap(&mut self, step: u64, ahead: &Self, pace: &Pace) {
        let nearest = ahead
            .checkpoints
            .iter()
            .rfind(|checkpoint| checkpoint.steps() <= step);
        if let Some(checkpoint) = nearest.filter(|checkpoint| checkpoint.steps() > self.steps()) {
            self.clone_from(checkpoint);
        }
        self.reach(step, pace).await;
    }

    pub fn is_endless(&self) -> bool {
        self.machine.shut_in().is_some() || self.machine.goes_round()
    }

    /// The line of the next step, or of the fault.
    pub fn line(&self) -> usize {
        let view = self.machine.view();
        view.program.steps[view.step()].span.line
    }

    /// The calls and variables as they are now, which is before `step` or at its fault.
    pub fn moment(&self, step: u64) -> Moment {
        let view = self.machine.view();
        let (board, stale) = self.follower().map_or((None, Vec::new()), |follower| {
            let (board, live) = (follower.board(), follower.path.live.board());
            let is_stale =
                |&cell: &usize| follower.searches > 0 && board[cell] != 0 && live[cell] == 0;
            (
                Some(board.clone()),
                (0..board.size().cells()).filter(is_stale).collect(),
            )
        });
        let program = view.program;
        let is_global = |&id: &VariableId| {
            program.variables[id].function.is_none() && !program.variables[id].is_const
        };
        let mut variables: Vec<(String, String)> = Vec::new();
        for id in view
            .locals()
            .into_iter()
            .chain((0..program.variables.len()).filter(is_global))
        {
            let name = &program.variables[id].name;
            let is_number = program.variables[id].kind.referent().scalar().is_some();
            variables.extend(
                view.show(id)
                    .filter(|_| is_number && !name.is_empty())
                    .map(|value| (name.to_string(), value)),
            );
        }
        variables.truncate(MOST_VARIABLES);
        let stack = self.machine.calls();
        let left_out = OUTER_CALLS..stack.len().saturating_sub(INNER_CALLS).max(OUTER_CALLS);
        let shown = |(at, view)| match at {
            _ if left_out.len() < 2 || !left_out.contains(&at) => Some(call_text(view)),
            _ => (at == left_out.start).then(|| "...".into()),
        };
        let calls = stack.into_iter().enumerate().filter_map(shown).collect();
        Moment {
            step,
            line: self.line(),
            board,
            stale,
            calls,
            variables,
        }
    }
}

/// `f(22)`. An array or a pointer is given by its parameter's name.
fn call_text(view: View) -> String {
    let function = &view.program.functions[view.function()];
    let argument = |&id: &VariableId| {
        let variable = &view.program.variables[id];
        let number = variable
            .kind
            .referent()
            .scalar()
            .and_then(|_| view.show(id));
        number.unwrap_or_else(|| variable.name.to_string())
    };
    format!(
        "{}({})",
        function.name,
        function
            .parameters
            .iter()
            .map(argument)
            .collect::<Vec<_>>()
            .join(", ")
    )
}
