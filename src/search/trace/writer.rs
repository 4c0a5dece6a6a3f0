//! Writes a trace. Event lines are put together by hand, as there are millions of them.

use std::io::{self, Write};

use serde::Serialize;

use super::header::Header;
use super::program::data::Changes;
use super::program::{Running, Statement};
use super::{Choice, Counts, Ending, Event, Progress, State, Step, Subject};

/// Large enough that system calls do not show in a profile.
const FLUSH_AT: usize = 64 * 1024;

pub(crate) struct Writer<W> {
    sink: W,
    buffer: Vec<u8>,
    /// A program's first step carries all its data, and each later one what it changed.
    has_data: bool,
}

#[derive(Serialize)]
struct WithData<'a> {
    #[serde(flatten)]
    statement: Option<&'a Statement>,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<&'a Changes>,
}

#[derive(Serialize)]
struct Footer<'a> {
    #[serde(flatten)]
    ending: &'a Ending,
    #[serde(flatten)]
    counts: Counts,
}

impl<W: Write> Writer<W> {
    /// Starts a trace whose first event follows `state`.
    pub fn new(sink: W, subject: &Subject, state: &State) -> io::Result<Self> {
        let mut writer = Self {
            sink,
            buffer: Vec::with_capacity(2 * FLUSH_AT),
            has_data: false,
        };
        writer.json_line(&Header::new(subject, state))?;
        Ok(writer)
    }

    /// What has been written, but for the last few steps.
    #[cfg(any(feature = "web", test))]
    pub fn sink(&self) -> &W {
        &self.sink
    }

    /// Writes the step that led to `state`.
    pub fn step_to(&mut self, state: &State) -> io::Result<()> {
        match (&state.progress, state.last()) {
            (Progress::Program(running), _) => self.statement(running),
            (_, Some(step)) => self.step(step),
            (_, None) => Ok(()),
        }
    }

    fn statement(&mut self, running: &Running) -> io::Result<()> {
        let Some(statement) = running.last.as_deref() else {
            return Ok(());
        };
        let whole;
        let changes = match &running.data {
            Some(data) if !std::mem::replace(&mut self.has_data, true) => {
                whole = data.whole();
                &whole
            }
            _ => &running.changes,
        };
        let pieces = changes.split();
        for piece in pieces.iter().flatten() {
            self.json_line(&WithData {
                statement: None,
                data: Some(piece),
            })?;
            self.flush_if_full()?;
        }
        self.json_line(&WithData {
            statement: Some(statement),
            data: Some(changes).filter(|_| pieces.is_none() && !changes.is_empty()),
        })?;
        self.flush_if_full()
    }

    pub fn step(&mut self, step: &Step) -> io::Result<()> {
        let event = &step.event;
        self.number("{\"step\":", Some(step.number));
        self.word(",\"event\":\"", Some(event.name()));
        if let Event::Compare { check, .. }
        | Event::Skip { check, .. }
        | Event::Break { check, .. } = event
        {
            self.word(",\"check\":\"", Some(check.name()));
        }
        self.number(",\"g\":", event.g());
        if let Event::Loop { var, .. } = event {
            self.word(",\"var\":\"", var.map(|var| var.name()));
        }
        let (j, k) = event.counters();
        self.number(",\"j\":", j);
        self.number(",\"k\":", k);
        self.number(",\"cell\":", event.cell());
        match *event {
            Event::Try { value, .. } | Event::Place { value, .. } => {
                self.number(",\"value\":", Some(value))
            }
            Event::Block { xs, ys, .. } => {
                self.number(",\"xs\":", xs);
                self.number(",\"ys\":", ys);
            }
            Event::Loop { holds, .. } => self.flag(",\"holds\":", holds),
            Event::Compare { equal, .. } => self.flag(",\"equal\":", equal),
            Event::Skip { why, .. } => self.word(",\"why\":\"", Some(why.name())),
            Event::Break { test, taken, .. } => {
                self.word(",\"test\":\"", test.map(|test| test.name()));
                self.flag(",\"taken\":", taken);
            }
            Event::Choose { why, .. } => self.choice(why),
            Event::Backtrack { .. } | Event::Solved => {}
        }
        if let Some(origin) = &step.origin {
            self.number(",\"line\":", Some(origin.line));
            self.text(",\"vars\":{");
            for (index, (name, value)) in origin.vars.iter().enumerate() {
                // C names need no escaping.
                self.word(if index == 0 { "\"" } else { ",\"" }, Some(name));
                self.number(":", Some(*value));
            }
            self.text("}");
        }
        self.text("}\n");
        self.flush_if_full()
    }

    #[inline]
    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() >= FLUSH_AT {
            self.sink.write_all(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    pub fn finish(mut self, ending: &Ending, counts: Counts) -> io::Result<W> {
        self.json_line(&Footer { ending, counts })?;
        self.sink.write_all(&self.buffer)?;
        self.sink.flush().map(|()| self.sink)
    }

    fn choice(&mut self, choice: Choice) {
        match choice {
            Choice::Fewest { candidates } => {
                self.number(",\"why\":\"fewest\",\"candidates\":", Some(candidates))
            }
            Choice::OnlyPlace { value, unit, index } | Choice::NoPlace { value, unit, index } => {
                let why = if matches!(choice, Choice::NoPlace { .. }) {
                    "no_place"
                } else {
                    "only_place"
                };
                self.word(",\"why\":\"", Some(why));
                self.number(",\"value\":", Some(value));
                self.word(",\"unit\":\"", Some(unit.name()));
                self.number(",\"index\":", Some(index));
            }
        }
    }

    fn json_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.text(&ascii_json(value)?);
        self.text("\n");
        Ok(())
    }

    #[inline(always)]
    fn text(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
    }

    #[inline(always)]
    fn number(&mut self, key: &str, value: Option<impl itoa::Integer + TryInto<u16>>) {
        let Some(value) = value else { return };
        self.text(key);
        // Nearly every number is a cell or a counter, and a copy of known length is much quicker.
        let digit = |number: u16| b'0' + (number % 10) as u8;
        match value.try_into() {
            Ok(number @ ..10) => self.buffer.push(digit(number)),
            Ok(number @ ..100) => self
                .buffer
                .extend_from_slice(&[digit(number / 10), digit(number)]),
            Ok(number @ ..1000) => self.buffer.extend_from_slice(&[
                digit(number / 100),
                digit(number / 10),
                digit(number),
            ]),
            _ => self.text(itoa::Buffer::new().format(value)),
        }
    }

    #[inline(always)]
    fn word(&mut self, key: &str, word: Option<&str>) {
        if let Some(word) = word {
            self.text(key);
            self.text(word);
            self.text("\"");
        }
    }

    #[inline(always)]
    fn flag(&mut self, key: &str, flag: bool) {
        self.text(key);
        if flag {
            self.text("true")
        } else {
            self.text("false")
        }
    }
}

/// JSON in printable ASCII alone, which survives the code page that PowerShell reads our output in,
/// and cannot command a terminal.
pub(crate) fn ascii_json(value: &impl Serialize) -> serde_json::Result<String> {
    let mut text = String::new();
    for unit in serde_json::to_string(value)?.encode_utf16() {
        match unit {
            ..0x7F => text.push(char::from(unit as u8)),
            _ => text += &format!("\\u{unit:04x}"),
        }
    }
    Ok(text)
}
