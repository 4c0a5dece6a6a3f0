//! One watched run of a program.

use std::sync::Arc;

use super::posed::Posed;
use super::watch::{Transcript, Watch};
use crate::c::compiler::Program;
use crate::c::vm::{Machine, Setting, Stop};
use crate::judge::pace::{Pace, SLICE};
use crate::program::board::{Follower, Layout};
use crate::search::sudoku::Board;

/// In elements. Copying more would take a noticeable part of a slice.
const HEAVIEST_CHECKPOINT: usize = 50_000;
const MOST_CHECKPOINTS: usize = 32;
/// A loop with no way out is let run for this long, since a fault in it would say more.
const PATIENCE: u64 = 4 * SLICE;

#[derive(Clone)]
pub(in crate::judge::program) struct Run {
    pub machine: Machine,
    pub watch: Watch,
    /// `None` while it can go on.
    pub end: Option<Arc<Stop>>,
    pub is_endless: bool,
    /// `None` until its search has begun.
    pub before_search: Option<BeforeSearch>,
    /// Its state before each slice in which it reached a new cell, in order.
    checkpoints: Vec<Arc<Run>>,
}

/// What a program did while it set its board up.
#[derive(Clone, Copy)]
pub(in crate::judge::program) struct BeforeSearch {
    pub used_chance: bool,
    pub wanted_input: bool,
}

impl Run {
    pub(super) fn new(
        program: &Arc<Program>,
        setting: &Setting,
        layout: Option<Arc<Layout>>,
        posed: Posed,
    ) -> Self {
        Self {
            machine: Machine::new(program.clone(), setting),
            watch: Watch::new(program, layout, posed),
            end: None,
            is_endless: false,
            before_search: None,
            checkpoints: Vec::new(),
        }
    }

    /// The same run, before its first step.
    pub fn again(&self, setting: &Setting) -> Self {
        self.of_changed(self.program(), setting)
    }

    /// A run of a slightly changed program. Its board is followed if its statements and variables are the same.
    pub fn of_changed(&self, program: &Arc<Program>, setting: &Setting) -> Self {
        let shape = |program: &Program| (program.steps.len(), program.variables.len());
        let layout = self
            .layout()
            .filter(|_| shape(program) == shape(self.program()));
        Self::new(program, setting, layout.cloned(), self.watch.posed.anew())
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

    pub fn transcript(&self) -> Transcript {
        self.watch.transcript(&self.machine)
    }

    pub fn has_board(&self) -> bool {
        self.watch.record.board_count > 0
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.end.as_deref(), Some(Stop::Exited(_)))
    }

    pub fn is_at(&self, effort: u64) -> bool {
        self.machine.effort() >= effort
    }

    /// Whether both made the same first tries, and printed the same as far as both got.
    pub fn is_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.watch, &other.watch);
        let mut pairs = std::iter::zip(self.transcript().all, other.transcript().all);
        let is_same_output = pairs.all(|(left, right)| left == right);
        is_same_output && ours.record.first_tries == theirs.record.first_tries
    }

    /// The line of the next step, or of the fault.
    pub fn line(&self) -> usize {
        let view = self.machine.view();
        view.program.steps[view.step()].span.line
    }

    /// Runs at most a slice, and not past step `last`.
    async fn advance(&mut self, last: u64, pace: &Pace) {
        let before = self.machine.effort();
        let search = self
            .layout()
            .and_then(|layout| layout.start())
            .filter(|&start| start > self.steps());
        let last = search.map_or(last, |start| start.min(last));
        let fuel = SLICE.min(last.saturating_sub(self.steps()));
        match self.watch.run(&mut self.machine, fuel) {
            Stop::OutOfFuel | Stop::Paused => {}
            stop => self.end = Some(Arc::new(stop)),
        }
        if search == Some(self.steps()) {
            self.before_search = Some(BeforeSearch {
                used_chance: self.machine.uses_chance(),
                wanted_input: self.machine.wanted_input(),
            });
        }
        if self.has_exited() && !self.has_board() {
            self.watch.give_up_all(self.machine.steps());
        }
        pace.spend(self.machine.effort() - before).await;
    }

    /// Runs until `step` is done.
    pub async fn reach(&mut self, step: u64, pace: &Pace) {
        while self.end.is_none() && self.steps() < step {
            self.advance(step, pace).await;
        }
    }

    /// Runs until it has made this much effort in all.
    pub async fn go_on(&mut self, effort: u64, pace: &Pace) {
        while self.end.is_none() && !self.is_at(effort) {
            let decided = self.watch.record.decisions.len();
            let before = self.checkpoint();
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

    /// The same, looking for a proof that it cannot end each time that the run has doubled.
    pub async fn go_on_unless_endless(&mut self, effort: u64, pace: &Pace) {
        while self.end.is_none() && !self.is_endless && !self.is_at(effort) {
            let next_look = self.machine.effort().saturating_mul(2).max(SLICE);
            self.go_on(next_look.min(effort), pace).await;
            if self.end.is_none() {
                let is_shut_in = self.is_at(PATIENCE) && self.machine.shut_in().is_some();
                self.is_endless = is_shut_in || self.machine.goes_round();
            }
        }
    }

    /// Puts these values on its board, behind the program's back.
    pub fn plant(&mut self, board: &Board) {
        let Some(follower) = &mut self.watch.follower else {
            return;
        };
        for cell in board.filled_cells() {
            follower.plant(&mut self.machine, cell, board[cell]);
        }
    }

    fn checkpoint(&self) -> Option<Self> {
        let has_room = self.checkpoints.len() < MOST_CHECKPOINTS
            && self.machine.weight() < HEAVIEST_CHECKPOINT;
        let is_worth_keeping = has_room && self.steps() > 0 && !self.has_board();
        is_worth_keeping.then(|| Self {
            checkpoints: Vec::new(),
            ..self.clone()
        })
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
}
