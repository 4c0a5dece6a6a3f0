//! A learner's whole program as a source of steps. A checkpoint is a clone of its machine.

mod calls;
mod contents;
mod describe;
mod lookout;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod tests_of_calls;
mod tracker;
mod worked;

use std::sync::Arc;
use std::task::Poll;

use crate::c::compiler::Program;
use crate::c::compiler::syntax::Span;
use crate::c::vm::{Machine, Runner, Setting, Stop};
use crate::program::board::{Finder, Follower, Layout};
use crate::search::solver::{Halt, Pattern};
use crate::search::sudoku::{Board, Size};
use crate::search::timeline::{Rewind, Source};
use crate::search::trace::program::{ProgramEnd, ProgramText, kept_end};
use crate::search::trace::{
    Call, Counts, EndedCalls, Ending, Outcome, Progress, State, StopReason, Subject, TraceError,
};
use describe::Describer;
use lookout::Lookout;
use tracker::Tracker;

/// A leap goes this part of the way so far. Checkpoints stand between leaps, so a step back costs no more.
const LEAPS_IN_A_RUN: u64 = 512;
/// The longest takes some milliseconds.
const LEAP: std::ops::RangeInclusive<u64> = 2048..=1_000_000;
/// Describing a step takes as long as leaping over some hundreds.
const STEPS_BETWEEN_LEAPS: u64 = 4;
/// What all checkpoints together may hold, in elements of 8 bytes.
const ELEMENTS_IN_CHECKPOINTS: usize = 16 << 20;

/// A program whose board is still being looked for. That takes up to half a second, in slices.
pub(crate) struct OpeningProgram {
    machine: Machine,
    finder: Finder,
    most_steps: u64,
}

impl OpeningProgram {
    /// A board that could have several sizes is taken to have `size`, or else the homework's.
    pub fn new(
        program: Arc<Program>,
        setting: &Setting,
        size: Option<Size>,
        most_steps: u64,
    ) -> Self {
        let machine = Machine::new(program, setting);
        Self {
            finder: Finder::new(machine.clone(), size.unwrap_or(Size::SIXTEEN)),
            machine,
            most_steps,
        }
    }

    /// One slice. The run that it gives stands before its first step.
    pub fn advance(&mut self) -> Poll<ProgramRun> {
        self.finder
            .advance()
            .map(|layout| ProgramRun::new(self.machine.clone(), layout, self.most_steps))
    }

    pub fn finish(mut self) -> ProgramRun {
        loop {
            if let Poll::Ready(run) = self.advance() {
                return run;
            }
        }
    }
}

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
}

impl ProgramRun {
    fn new(machine: Machine, layout: Option<Layout>, most_steps: u64) -> Self {
        let (program, size) = (
            machine.program().clone(),
            layout.as_ref().map_or(Size::NINE, |layout| layout.size),
        );
        let text = ProgramText {
            lines: program.source.lines().map(String::from).collect(),
            files: program.source.places(),
            functions: program
                .tree
                .definitions()
                .map(|function| (function.span.line, program.last_line(function.span)))
                .collect(),
            has_board: layout.is_some(),
        };
        let subject = Subject::Program {
            text: Arc::new(text),
            size,
        };
        let state = State::of_program(Board::empty(size));
        let tracker = Tracker::new(layout.map(|layout| Follower::new(Arc::new(layout))));
        let mut run = Self {
            subject,
            machine,
            tracker,
            state,
            most_steps,
            ending: None,
            shown: (0, String::new()),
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
        let found = if self.tracker.solutions > 0 {
            Outcome::Solved
        } else {
            Outcome::NoSolution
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

    /// Runs on for `length` steps, or until the step before one that `wanted` may match or that ends the program.
    fn run_short_of(&mut self, length: u64, wanted: Option<&Pattern>) {
        let before = (self.machine.clone(), self.tracker.clone());
        let (stop, has_match) = match wanted {
            Some(wanted) => {
                let mut lookout = Lookout::new(&mut self.tracker, wanted);
                (self.machine.run(length, &mut lookout), lookout.has_match())
            }
            None => (self.machine.run(length, &mut self.tracker), false),
        };
        if self.is_out_of_effort() {
            // Shorter and shorter leaps find the very step at which it ran out, however it was approached.
            let taken = self.machine.steps() - before.0.steps();
            (self.machine, self.tracker) = before;
            if taken > 1 {
                self.run_short_of(taken / 2, wanted);
            }
        } else if has_match || stop != Stop::OutOfFuel {
            let last_unseen = self.machine.steps().saturating_sub(1);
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
        let mut describer = Describer::new(&mut self.tracker, &self.machine);
        let stop = self.machine.run(1, &mut describer);
        let mut statement = describer.finish(&self.machine, &self.state.board);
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
        let step = self.machine.steps();
        let usual = (step / LEAPS_IN_A_RUN)
            .clamp(*LEAP.start(), *LEAP.end())
            .max(self.machine.weight() as u64 / 4);
        let length = usual.min(target.min(self.most_steps).saturating_sub(step + 1));
        if length == 0 || self.ending.is_some() {
            return;
        }
        match halt {
            Halt::Never => self.run_short_of(length, None),
            Halt::AtSolution => self.run_short_of(
                length,
                Some(&Pattern {
                    event: Some("solved"),
                    ..Pattern::default()
                }),
            ),
            Halt::At(wanted) => self.run_short_of(length, Some(&wanted)),
        }
        self.catch_up();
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
        self.clone_from(mark);
        Ok(())
    }

    fn room_for_marks(&self) -> usize {
        ELEMENTS_IN_CHECKPOINTS / self.machine.footprint()
    }
}
