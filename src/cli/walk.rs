//! `--from`, `--to`, `--at` and `--only`: the steps that a command is asked for.

use super::args::Range;
use super::progress::Progress;
use super::search::{self, Searches, WRITTEN_STEPS};
use super::{Console, Failure, Status, args, interrupt};
use crate::search::solver::Run;
use crate::search::timeline::{Arrival, Condition, Journey, Source, Target};
use crate::search::trace::program::ProgramEnd;
use crate::search::trace::{Ending, Outcome, State, StopReason, Subject, TraceError};
use crate::view::render::View;
use crate::view::text::{self, Lang, Say, grouped};

/// A walk forwards through a live search or a trace.
pub(super) struct Walk<S> {
    pub source: S,
    /// The trace's name; `None` for a live search.
    pub file: Option<String>,
    pub range: Range,
    /// How many more steps may be written out.
    allowance: u64,
    lang: Lang,
    /// Why the walk ended before its source did.
    stopped: Option<StopReason>,
}

impl Walk<Run> {
    pub fn live(
        searches: &mut Searches,
        args: &args::SearchOptions,
        range: Range,
        at: Option<&Target>,
        console: &mut Console,
    ) -> Result<Self, Failure> {
        let search = searches.one(console)?;
        let at = if let Some(Target::Step(step)) = at {
            *step
        } else {
            0
        };
        let limit = search::limit(args, &search, at.max(range.from.map_or(0, |from| from - 1)));
        let walk = Self::new(Run::new(search, limit), None, range, console.lang)?;
        Ok(if args.max_steps.is_some() {
            walk
        } else {
            walk.writing_at_most(WRITTEN_STEPS)
        })
    }
}

pub(super) fn damaged(file: &str, error: &TraceError, lang: Lang) -> Failure {
    Failure::at(
        &text::AtLine {
            file,
            line: error.line,
        }
        .say(lang),
        &error.damage,
        lang,
    )
}

impl<S: Source> Walk<S> {
    pub fn new(source: S, file: Option<String>, range: Range, lang: Lang) -> Result<Self, Failure> {
        let first = range.from.unwrap_or(0).max(source.state().step() + 1);
        match range.to {
            Some(to) if to < first => Err(Failure::unusable(
                text::BackwardsRange { from: first, to }.say(lang),
            )),
            _ => Ok(Self {
                source,
                file,
                range,
                allowance: u64::MAX,
                lang,
                stopped: None,
            }),
        }
    }

    pub fn writing_at_most(self, allowance: u64) -> Self {
        Self { allowance, ..self }
    }

    /// The same walk, with something around its source.
    pub fn through<T>(self, wrap: impl FnOnce(S) -> T) -> Walk<T> {
        Walk {
            source: wrap(self.source),
            file: self.file,
            range: self.range,
            allowance: self.allowance,
            lang: self.lang,
            stopped: self.stopped,
        }
    }

    pub fn state(&self) -> &State {
        self.source.state()
    }

    pub fn last_wanted(&self) -> u64 {
        self.range.to.unwrap_or(u64::MAX)
    }

    pub fn check(&self, condition: Option<&Condition>) -> Result<(), Failure> {
        let fits = condition.map_or(Ok(()), |condition| condition.fit(&self.source.subject()));
        fits.map_err(|error| Failure::unusable(error.say(self.lang)))
    }

    /// With `--numbers` and `--show`.
    pub fn view(&self, numbers: bool, shown: &[String]) -> Result<View, Failure> {
        let mut view = View::new(self.source.subject(), self.lang);
        view.numbers = numbers;
        match view.show(shown) {
            Ok(()) => Ok(view),
            Err(error) => Err(Failure::unusable(format!(
                "--show: {}",
                error.say(self.lang)
            ))),
        }
    }

    /// Goes to just before `--from`.
    pub fn approach(&mut self) -> Result<(), Failure> {
        self.go(&Journey::until(
            self.range.from.map_or(0, |from| from - 1),
            None,
            self.state(),
        ))
        .map(drop)
    }

    /// Takes the next step that meets `only`; false when there is none.
    pub fn next(&mut self, only: Option<&Condition>) -> Result<bool, Failure> {
        let step = self.state().step();
        self.stopped = match self.stopped {
            None if step >= self.last_wanted() => Some(StopReason::To),
            None if self.allowance == 0 => Some(StopReason::Limit),
            None if interrupt::pressed() => Some(StopReason::Interrupted),
            stopped => stopped,
        };
        if self.stopped.is_some() {
            return Ok(false);
        }
        self.allowance -= 1;
        match only {
            None => self.source.advance().map_err(|error| self.damaged(&error)),
            Some(only) => match self.go(&Journey::until(
                self.last_wanted(),
                Some(only),
                self.state(),
            ))? {
                Arrival::Reached => self.next(None),
                arrival => Ok(arrival == Arrival::Matched),
            },
        }
    }

    /// Takes the first step of the range. False if a limit or Ctrl-C came first, or there is no
    /// step at all.
    pub fn start(&mut self) -> Result<bool, Failure> {
        self.approach()?;
        let started = self.next(None)?;
        match self.range.from {
            Some(from) if !started => self.missed(&Target::Step(from)),
            _ => Ok(started),
        }
    }

    /// From the first step of the range to `--at`. False if a limit or Ctrl-C came first.
    pub fn reach(&mut self, target: &Target) -> Result<bool, Failure> {
        let here = self.state().step();
        match target {
            Target::Step(step) if *step < here => {
                return Err(Failure::unusable(
                    text::BeforeTheStart { step, first: here }.say(self.lang),
                ));
            }
            Target::Step(_) => {}
            Target::First(condition) => self.check(Some(condition))?,
        }
        self.go(&Journey::to(target, self.state()).no_further_than(self.last_wanted()))?;
        if target.is_met_by(self.state()) {
            Ok(true)
        } else {
            self.missed(target)
        }
    }

    /// Passes over all the steps that are left.
    pub fn go_to_the_end(&mut self) -> Result<(), Failure> {
        self.go(&Journey::until(self.last_wanted(), None, self.state()))?;
        self.next(None).map(drop)
    }

    /// The end came before `target`: an error, unless the search was stopped.
    pub fn missed(&self, target: &Target) -> Result<bool, Failure> {
        if self.status() == Status::Stopped {
            return Ok(false);
        }
        Err(not_there(target, self.state().step(), self.lang))
    }

    fn go(&mut self, journey: &Journey) -> Result<Arrival, Failure> {
        if self.stopped == Some(StopReason::Interrupted) {
            return Ok(Arrival::Cancelled);
        }
        let (mut progress, lang) = (Progress::new(), self.lang);
        let arrival = journey.finish(&mut self.source, |state| progress.step(state, lang));
        let arrival = arrival.map_err(|error| self.damaged(&error))?;
        if arrival == Arrival::Cancelled {
            self.stopped = Some(StopReason::Interrupted);
        }
        Ok(arrival)
    }

    fn damaged(&self, error: &TraceError) -> Failure {
        damaged(self.file.as_deref().unwrap_or_default(), error, self.lang)
    }

    /// How the walk ended; `None` if the trace was cut.
    pub fn ending(&self) -> Option<Ending> {
        let is_final = |ending: &Ending| {
            !matches!(ending.outcome, Outcome::Stopped { .. }) || self.stopped.is_none()
        };
        self.source
            .ending()
            .filter(is_final)
            .or(self.stopped.map(Ending::stopped))
    }

    /// Replaying is done, however the recorded search ended.
    pub fn status(&self) -> Status {
        match (&self.file, self.stopped) {
            (Some(_), Some(StopReason::Interrupted)) => Status::Stopped,
            (Some(_), _) => Status::Done,
            (None, _) => match self.ending() {
                // As with `run`, a program is done when it ends, with a board or without.
                None
                | Some(Ending {
                    program: Some(ProgramEnd::Exit { .. }),
                    ..
                }) => Status::Done,
                Some(ending) => ending.outcome.into(),
            },
        }
    }

    /// Says how it ended, unless the last step has said it all.
    pub fn finish(&self, console: &mut Console) -> Status {
        let ending = self.ending();
        let outcome = ending.as_ref().map(|ending| ending.outcome);
        if outcome != Some(Outcome::Solved)
            && (self.stopped != Some(StopReason::To) || self.status() != Status::Done)
        {
            let sentence = text::Ended::at(self.state(), ending.as_ref()).say(self.lang);
            console.note(
                self.file
                    .as_ref()
                    .map_or_else(|| sentence.clone(), |file| format!("{file}: {sentence}")),
            );
        }
        if self.file.is_none() && ending == Some(Ending::stopped(StopReason::Limit)) {
            console.note(match self.source.subject() {
                Subject::Search(setup) => search::advice(&setup, self.lang),
                Subject::Program { .. } => self.lang.raise_limit(),
            });
        }
        self.status()
    }
}

pub(super) fn not_there(target: &Target, last: u64, lang: Lang) -> Failure {
    // Both ways of writing it: one to read, one to paste into a command.
    let last = if last < 1000 {
        last.to_string()
    } else {
        format!("{last} ({})", grouped(last))
    };
    Failure::unusable(match target {
        Target::Step(step) => text::PastTheEnd { step, last }.say(lang),
        Target::First(_) => lang.no_match(last),
    })
}
