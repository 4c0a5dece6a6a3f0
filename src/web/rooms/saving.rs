//! Writing a trace file, a slice at a time.

use std::io;
use std::task::Poll;

use maud::Markup as Html;

use super::room::{Visit, stop_button};
use crate::program::live_run::LiveRun;
use crate::search::timeline::{Journey, Source};
use crate::search::trace::{Ending, StopReason, Writer};
use crate::view::text::{self, Lang, Say, grouped};
use crate::web::stepper::working;

/// Either makes some tens of megabytes, which a Chromebook can hold while it saves.
const MOST_STEPS_OF_A_SEARCH: u64 = 500_000;
const MOST_STEPS_OF_A_PROGRAM: u64 = 50_000;
/// However much a program's steps hold, the lab must be able to open the file again.
const MOST_BYTES: usize = 64 << 20;

const SLICES: u64 = 100;

pub(super) struct Saving {
    file: String,
    run: LiveRun,
    first: u64,
    most_steps: u64,
    /// `None` on the way to the first step.
    writer: Option<Writer<Vec<u8>>>,
}

impl Saving {
    /// `run` stands before its first step. It is saved from there if that takes in the step on show,
    /// and otherwise from that step.
    pub fn new(file: String, run: LiveRun, shown: u64) -> Self {
        let most_steps = match run {
            LiveRun::Search(_) => MOST_STEPS_OF_A_SEARCH,
            LiveRun::Program(_) => MOST_STEPS_OF_A_PROGRAM,
        };
        Self {
            file,
            run,
            first: if shown <= most_steps { 1 } else { shown },
            most_steps,
            writer: None,
        }
    }

    pub fn html(&self, lang: Lang) -> Html {
        let how_far = lang.step_number(grouped(self.step()));
        working(how_far, stop_button(lang), lang)
    }

    /// One slice. When it is done, it hands the file over and says what came of it.
    pub fn advance(&mut self, visit: &mut Visit) -> Poll<String> {
        visit.effects.bytes = match self.write_on() {
            Ok(Poll::Pending) => return Poll::Pending,
            Ok(Poll::Ready(bytes)) => bytes,
            Err(error) => return Poll::Ready(error.say(visit.lang)),
        };
        visit.effects.download = Some(self.file.clone());
        let saved = text::TraceSaved {
            first: grouped(self.first),
            last: grouped(self.step()),
            most: grouped(self.most_steps),
        };
        Poll::Ready(saved.say(visit.lang))
    }

    fn step(&self) -> u64 {
        self.run.state().step()
    }

    fn write_on(&mut self) -> io::Result<Poll<Vec<u8>>> {
        let Some(mut writer) = self.writer.take() else {
            let journey = Journey::until(self.first - 1, None, self.run.state());
            if !matches!(journey.slice(&mut self.run), Ok(None)) {
                let writer = Writer::new(Vec::new(), &self.run.subject(), self.run.state())?;
                self.writer = Some(writer);
            }
            return Ok(Poll::Pending);
        };
        for _ in 0..self.most_steps / SLICES {
            let written = self.step() + 1 - self.first;
            let has_room = written < self.most_steps && writer.sink().len() < MOST_BYTES;
            if !has_room || !matches!(self.run.advance(), Ok(true)) {
                let ending = self.run.ending().unwrap_or(Ending::stopped(StopReason::To));
                return writer
                    .finish(&ending, self.run.state().counts)
                    .map(Poll::Ready);
            }
            writer.step_to(self.run.state())?;
        }
        self.writer = Some(writer);
        Ok(Poll::Pending)
    }
}
