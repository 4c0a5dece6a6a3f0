//! A learner's whole program as a source of steps. A checkpoint is a clone of its machine.

mod calls;
mod capture;
mod contents;
mod declared;
mod describe;
mod fences;
mod lookout;
mod plan;
mod scout;
mod sensor;
mod stamps;
mod store;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod tests_of_calls;
mod tracker;
mod watch;
mod worked;

use std::sync::Arc;

use crate::c::compiler::Program;
use crate::c::compiler::syntax::Span;
use crate::c::vm::{Machine, Runner, Stop};
use crate::program::board::{Follower, Layout};
use crate::search::solver::Halt;
use crate::search::sudoku::{Board, Size};
use crate::search::timeline::{Condition, Rewind, Source};
use crate::search::trace::program::data::Place;
use crate::search::trace::program::{ProgramEnd, ProgramText, Running, kept_end};
use crate::search::trace::{
    Call, Counts, EndedCalls, Ending, Outcome, Progress, State, StopReason, Subject, TraceError,
};
use capture::Capture;
use declared::Declarations;
use describe::Describer;
use lookout::Lookout;
use plan::Plan;
use scout::Scout;
use tracker::Tracker;

/// A leap goes this part of the way so far. Checkpoints stand between leaps, so a step back costs no more.
const LEAPS_IN_A_RUN: u64 = 512;
/// The longest takes some milliseconds.
const LEAP: std::ops::RangeInclusive<u64> = 2048..=1_000_000;
/// Describing a step takes as long as leaping over some hundreds.
const STEPS_BETWEEN_LEAPS: u64 = 2;
/// What all checkpoints together may hold, in elements. Each takes 8 bytes in a machine, and up to 16 in its data.
const ELEMENTS_IN_CHECKPOINTS: usize = 12 << 20;
/// The run is looked ahead this far, for the arrays that its search changes. It takes a few milliseconds.
const FORESIGHT: u64 = 500_000;

#[derive(Clone)]
pub(crate) struct ProgramRun {
    subject: Subject,
    machine: Machine,
    tracker: Tracker,
    state: State,
    most_steps: u64,
    ending: Option<Ending>,
    /// Of a form: the version of its display that the state has, and the end of what it has printed besides.
    shown: (u64, String),
    /// For the condition that was last looked for.
    plan: Option<Arc<Plan>>,
}

impl ProgramRun {
    /// `machine` has not run yet. The run stands before its first step.
    pub fn new(machine: Machine, layout: Option<Arc<Layout>>, most_steps: u64) -> Self {
        let (program, size) = (
            machine.program().clone(),
            layout.as_ref().map_or(Size::NINE, |layout| layout.size),
        );
        let declared = Arc::new(Declarations::of(&program));
        let text = ProgramText {
            lines: program.source.lines().map(String::from).collect(),
            files: program.source.places(),
            functions: program
                .tree
                .definitions()
                .map(|function| (function.span.line, program.last_line(function.span)))
                .collect(),
            has_board: layout.is_some(),
            values: layout
                .as_ref()
                .map_or(Vec::new(), |layout| layout.symbols()),
            data: Some(declared.catalogue.clone()),
        };
        let state = State::of_program(Board::empty(size), &text);
        let subject = Subject::Program {
            text: Arc::new(text),
            size,
        };
        let mut tracker = Tracker::new(layout.map(Follower::new), declared);
        let mut ahead = tracker.clone();
        machine.clone().run(FORESIGHT, &mut ahead);
        tracker.stamps = ahead.stamps.with_foresight();
        let mut run = Self {
            subject,
            machine,
            tracker,
            state,
            most_steps,
            ending: None,
            shown: (0, String::new()),
            plan: None,
        };
        // Globals get their values before the first step.
        let stop = run.machine.run(0, &mut run.tracker);
        run.catch_up();
        run.note_end(stop);
        run
    }

    pub fn program(&self) -> &Arc<Program> {
        self.machine.program()
    }

    fn note_end(&mut self, stop: Stop) {
        let found = match self.tracker.solutions {
            _ if self.tracker.follower.is_none() => Outcome::Ended,
            0 => Outcome::NoSolution,
            _ => Outcome::Solved,
        };
        let at_limit = Outcome::Stopped {
            reason: StopReason::Limit,
        };
        let place = |span: Span| self.program().source.places().of(span.line);
        let (outcome, end) = match stop {
            Stop::Exited(status) => (found, Some(ProgramEnd::Exit { status })),
            Stop::Fault(fault) => (
                Outcome::Invalid,
                Some(ProgramEnd::Fault {
                    file: place(fault.span).file,
                    line: place(fault.span).line,
                    fault: fault.kind,
                }),
            ),
            Stop::Limit(limit, span) => (
                at_limit,
                Some(ProgramEnd::Limit {
                    file: place(span).file,
                    line: place(span).line,
                    limit,
                }),
            ),
            _ if self.machine.steps() >= self.most_steps || self.is_out_of_effort() => {
                (at_limit, None)
            }
            _ => return,
        };
        self.ending = Some(Ending {
            program: end,
            ..outcome.into()
        });
    }

    /// A loop that fills huge arrays would take days to reach the limit on steps.
    fn is_out_of_effort(&self) -> bool {
        Runner::is_out_of_effort(&self.machine, self.most_steps)
    }

    /// Brings the state up to the machine, but for the last step.
    fn catch_up(&mut self) -> String {
        let printed = self.tracker.take_printed();
        self.state.counts = Counts {
            steps: self.machine.steps(),
            ..self.tracker.counts
        };
        self.state.solutions = self.tracker.solutions;
        if let Some(follower) = &self.tracker.follower {
            self.state.board.clone_from(follower.board());
        }
        if let Progress::Program(running) = &mut self.state.progress {
            running.print(&printed);
            let version = self.machine.display_version();
            if (version != self.shown.0 || !printed.is_empty())
                && let Some(display) = self.machine.under_output()
            {
                self.shown = (
                    version,
                    kept_end(&format!("{}{printed}", self.shown.1)).into(),
                );
                running.show(&format!("{}{display}", self.shown.1));
            }
        }
        printed
    }

    /// Passes over steps unseen, leaving one before `target`.
    fn leap_with(&mut self, target: u64, wanted: Option<&Plan>) {
        let step = self.machine.steps();
        let usual = (step / LEAPS_IN_A_RUN)
            .clamp(*LEAP.start(), *LEAP.end())
            .max(self.machine.weight() as u64 / 4);
        let length = usual.min(target.min(self.most_steps).saturating_sub(step + 1));
        if length > 0 && self.ending.is_none() {
            self.run_short_of(length, wanted);
            self.catch_up();
        }
    }

    /// Runs on for `length` steps, or until the step before one that `wanted` may match or that ends the program.
    fn run_short_of(&mut self, length: u64, wanted: Option<&Plan>) {
        let before = (self.machine.clone(), self.tracker.clone());
        let (stop, found) = match wanted {
            Some(wanted) => {
                match Scout::run(&mut self.tracker, wanted, &mut self.machine, length) {
                    Some(stop) => (stop, None),
                    None => {
                        if self.machine.steps() > before.0.steps() {
                            (self.machine, self.tracker) = before.clone();
                        }
                        Lookout::new(&mut self.tracker, wanted).run(&mut self.machine, length)
                    }
                }
            }
            None => (self.machine.run(length, &mut self.tracker), None),
        };
        if self.is_out_of_effort() {
            // Shorter and shorter leaps find the very step at which it ran out, however it was approached.
            let taken = self.machine.steps() - before.0.steps();
            (self.machine, self.tracker) = before;
            if taken > 1 {
                self.run_short_of(taken / 2, wanted);
            }
        } else if found.is_some() || stop != Stop::OutOfFuel {
            let last_unseen = found.unwrap_or(self.machine.steps()).saturating_sub(1);
            (self.machine, self.tracker) = before;
            while self.machine.steps() < last_unseen {
                self.machine
                    .run(last_unseen - self.machine.steps(), &mut self.tracker);
            }
        }
    }
}

impl Source for ProgramRun {
    fn subject(&self) -> Subject {
        self.subject.clone()
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn advance(&mut self) -> Result<bool, TraceError> {
        if self.ending.is_some() {
            return Ok(false);
        }
        let Progress::Program(Running {
            data: Some(data),
            last,
            changes,
            ..
        }) = &mut self.state.progress
        else {
            return Ok(false);
        };
        let since = last.as_ref().map_or(0, |last| last.step);
        let declared = self.tracker.declared.clone();
        let capture = Capture::new(Arc::make_mut(data), &declared, since);
        let mut describer = Describer::new(&mut self.tracker, capture, &self.machine);
        let stop = self.machine.run(1, &mut describer);
        let (mut statement, changed) = describer.finish(&self.machine, &stop, &self.state.board);
        *changes = Arc::new(changed);
        let place = self.program().source.places().of(statement.line);
        (statement.file, statement.line) = (place.file, place.line);
        let file = self.machine.last_written_file();
        let has_display = self.program().is_form || file.is_some();
        let before = has_display.then(|| self.state.output().to_owned());
        statement.output = self.catch_up();
        if before.is_some_and(|before| before != self.state.output()) {
            statement.display = Some(self.state.output().into());
            statement.output_file = file.filter(|_| statement.output.is_empty());
        }
        if let Progress::Program(running) = &mut self.state.progress {
            running.last = Some(Arc::new(statement));
        }
        self.note_end(stop);
        Ok(true)
    }

    fn leap(&mut self, target: u64, halt: Halt) {
        match halt {
            Halt::Never => self.leap_with(target, None),
            Halt::AtSolution => self.leap_short_of(target, &Condition::event("solved")),
            Halt::At(pattern) => self.leap_short_of(target, &pattern.into()),
        }
    }

    fn leap_short_of(&mut self, target: u64, wanted: &Condition) {
        let known = self.plan.take().filter(|plan| plan.wanted == *wanted);
        let plan = known
            .unwrap_or_else(|| Arc::new(Plan::new(wanted, self.program(), &self.tracker.declared)));
        self.leap_with(target, Some(&plan));
        self.plan = Some(plan);
    }

    fn last_write(&self, place: Place) -> Option<u64> {
        let view = self.machine.view();
        let object = view.numbered(place.object);
        // An object that has no stamps has never been written to.
        let untouched = view.object(object).map(|_| 0);
        self.tracker
            .stamps
            .last_write(object.slot(), place)
            .or(untouched)
    }

    fn steps_between_leaps(&self) -> u64 {
        STEPS_BETWEEN_LEAPS
    }

    fn is_live(&self) -> bool {
        true
    }

    fn ending(&self) -> Option<Ending> {
        self.ending.clone()
    }

    fn open_calls(&self) -> Vec<Call> {
        self.tracker.calls.open(|depth| self.machine.view_of(depth))
    }

    #[inline]
    fn ended_calls(&mut self) -> &mut EndedCalls {
        &mut self.tracker.calls.ended
    }
}

impl Rewind for ProgramRun {
    type Mark = Self;

    fn mark(&self) -> Self {
        self.clone()
    }

    fn resume(&mut self, mark: &Self) -> Result<(), TraceError> {
        *self = Self {
            plan: self.plan.take(),
            ..mark.clone()
        };
        Ok(())
    }

    fn room_for_marks(&self) -> usize {
        ELEMENTS_IN_CHECKPOINTS / self.machine.footprint()
    }
}
