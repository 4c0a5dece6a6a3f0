//! Reads a trace line by line, folding it into a state.

use std::io::{Read, Seek};
use std::sync::Arc;

use serde::Deserialize;

use super::header::Header;
use super::program::data::Changes;
use super::record::{Record, statement};
use super::{CallFollower, Counts, Damage, Ending, Outcome, State, Subject, Taken, TraceError};
use crate::input::{Lines, Position};

/// Room for a header with a learner's code in escapes; an endless line is refused at once.
const LONGEST_LINE: usize = 2 << 20;

/// An editor may add a few blank lines, but a stream of nothing else must end.
const MOST_BLANK_LINES: usize = 10_000;

pub(crate) struct Reader<R> {
    lines: Lines<R>,
    subject: Subject,
    state: State,
    pub calls: CallFollower,
    /// `Some` once the last event has been read; the footer is missing from a trace that was cut.
    footer: Option<Option<Ending>>,
    /// A line that must be the last, and its number, while the end of the stream is awaited.
    closing: Option<(Closing, u64)>,
    /// The next step's changes, from the lines of data before it.
    early: Changes,
}

/// A place in a trace to come back to.
#[derive(Clone)]
pub(crate) struct Bookmark {
    position: Position,
    state: State,
    calls: CallFollower,
    footer: Option<Option<Ending>>,
}

#[derive(Deserialize)]
struct Footer {
    #[serde(flatten)]
    ending: Ending,
    #[serde(flatten)]
    counts: Counts,
}

/// What tells a program's step from its footer, and from data that goes before it.
#[derive(Deserialize)]
struct Heading {
    event: Option<String>,
    outcome: Option<String>,
    data: Option<Changes>,
}

/// Gives the next line that is not blank to `read`.
fn with_next<R: Read, T>(
    lines: &mut Lines<R>,
    read: impl FnOnce(&str) -> T,
) -> Result<Option<T>, Damage> {
    for _ in 0..=MOST_BLANK_LINES {
        match lines.next_line().map_err(Damage::Input)? {
            Some(line) if line.trim_start().is_empty() => {}
            line => return Ok(line.map(read)),
        }
    }
    Err(Damage::NotATrace)
}

/// A line after which nothing may follow.
#[derive(Clone)]
enum Closing {
    Footer(Ending),
    /// JSON that stops in the middle, where the trace was cut.
    Unfinished {
        column: usize,
    },
    EndOfStream,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Result<Self, TraceError> {
        let mut lines = Lines::new(source, LONGEST_LINE);
        let header = with_next(&mut lines, Header::parse)
            .and_then(|header| header.unwrap_or(Err(Damage::NotATrace)));
        let (subject, state) = header.map_err(|damage| TraceError {
            line: lines.number().max(1),
            damage,
        })?;
        Ok(Self {
            lines,
            subject,
            calls: CallFollower::new(&state),
            state,
            footer: None,
            closing: None,
            early: Changes::default(),
        })
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// What the footer said. `None` before the end, and for a trace that was cut.
    pub fn ending(&self) -> Option<&Ending> {
        self.footer.as_ref()?.as_ref()
    }

    /// Applies the next event; false when there is none.
    pub fn advance(&mut self) -> Result<bool, TraceError> {
        if self.footer.is_some() {
            return Ok(false);
        }
        let (closing, line) = match self.closing.clone() {
            Some(closing) => closing,
            None => {
                let Some(closing) = self.read_step().map_err(|damage| self.error(damage))? else {
                    self.calls.follow(&self.state);
                    return Ok(true);
                };
                self.closing.insert((closing, self.lines.number())).clone()
            }
        };
        let ending = match closing {
            Closing::Footer(ending) if self.is_at_end()? => Some(ending),
            Closing::Footer(_) => return Err(self.error(Damage::AfterFooter)),
            Closing::Unfinished { column } if !self.is_at_end()? => {
                return Err(TraceError {
                    line,
                    damage: Damage::BadJson { column },
                });
            }
            Closing::Unfinished { .. } | Closing::EndOfStream => None,
        };
        self.footer = Some(ending);
        Ok(false)
    }

    /// Reads on until a step has been taken, or gives the line that closes the trace.
    fn read_step(&mut self) -> Result<Option<Closing>, Damage> {
        let step = self.state.step();
        while self.state.step() == step {
            let parsed = with_next(&mut self.lines, |line| {
                parse(line, &self.subject, &mut self.state, &mut self.early)
            })?;
            if let Some(closing) = parsed.unwrap_or(Ok(Some(Closing::EndOfStream)))? {
                return Ok(Some(closing));
            }
        }
        Ok(None)
    }

    fn is_at_end(&mut self) -> Result<bool, TraceError> {
        with_next(&mut self.lines, |_| ())
            .map(|line| line.is_none())
            .map_err(|damage| self.error(damage))
    }

    fn error(&self, damage: Damage) -> TraceError {
        TraceError {
            line: self.lines.number(),
            damage,
        }
    }
}

impl<R: Read + Seek> Reader<R> {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            position: self.lines.position(),
            state: self.state.clone(),
            calls: self.calls.clone(),
            footer: self.footer.clone(),
        }
    }

    pub fn resume(&mut self, bookmark: &Bookmark) -> Result<(), TraceError> {
        self.lines
            .seek(bookmark.position)
            .map_err(|error| self.error(Damage::Input(error.into())))?;
        self.state.clone_from(&bookmark.state);
        self.calls.clone_from(&bookmark.calls);
        self.footer.clone_from(&bookmark.footer);
        (self.closing, self.early) = (None, Changes::default());
        Ok(())
    }
}

/// Applies an event to `state`, or gives the line that closes the trace.
fn parse(
    line: &str,
    subject: &Subject,
    state: &mut State,
    early: &mut Changes,
) -> Result<Option<Closing>, Damage> {
    // Half a UTF-16 character, where a file was cut, decodes as U+FFFD.
    let line = line.trim_end_matches('\u{FFFD}');
    let unreadable = |error: serde_json::Error| match error.column() {
        column if error.is_eof() => Ok(Some(Closing::Unfinished { column })),
        column => Err(Damage::BadJson { column }),
    };
    match subject {
        Subject::Search(setup) => match serde_json::from_str::<Record>(line) {
            Ok(record) if record.is_footer() => footer(line, state),
            Ok(record) => record
                .into_step(setup, state)
                .map(|step| state.apply(step))
                .map(|()| None),
            Err(error) => unreadable(error),
        },
        Subject::Program { text, .. } => match serde_json::from_str::<Heading>(line) {
            Ok(Heading {
                event: None,
                outcome: Some(_),
                ..
            }) => footer(line, state),
            Ok(Heading {
                event: None,
                data: Some(changes),
                ..
            }) if text.data.is_some() => gather(early, changes, state).map(|()| None),
            Ok(Heading { event, data, .. }) => {
                let statement = statement(line, event.as_deref(), text, state)?;
                gather(early, data.unwrap_or_default(), state)?;
                state.take(Taken::Program(
                    Arc::new(statement),
                    Arc::new(std::mem::take(early)),
                ));
                Ok(None)
            }
            Err(error) => unreadable(error),
        },
    }
}

fn gather(early: &mut Changes, more: Changes, state: &State) -> Result<(), Damage> {
    let Some(data) = state.data() else {
        return Ok(());
    };
    let fits = more.fit(&data.catalogue, state.board.size().cells());
    if fits && early.append(more) {
        Ok(())
    } else {
        Err(Damage::BadField { name: "data" })
    }
}

fn footer(line: &str, state: &State) -> Result<Option<Closing>, Damage> {
    let Footer { ending, counts } = serde_json::from_str(line).map_err(|_| Damage::WrongFooter)?;
    let outcome_fits = match ending.outcome {
        Outcome::Solved => state.solutions > 0,
        Outcome::NoSolution | Outcome::Ended => state.solutions == 0,
        Outcome::Stopped { .. } | Outcome::Invalid => true,
    };
    let cell_fits = ending
        .impossible_cell
        .is_none_or(|cell| cell < state.board.size().cells());
    if counts == state.counts && outcome_fits && cell_fits {
        Ok(Some(Closing::Footer(ending)))
    } else {
        Err(Damage::WrongFooter)
    }
}
