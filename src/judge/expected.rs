//! Judging any program by its output, against the text that is expected.

use std::sync::Arc;

use super::pace::Pace;
use crate::c::WantedFile;
use crate::c::compiler::{Dialect, Program};
use crate::c::vm::{FaultKind, Halt, Limit, Machine, Observer, Runner, Setting, Stop};

/// A run that has printed a wrong line goes on for this many steps, since a fault would say more.
const PATIENCE: u64 = 2_000_000;

pub(crate) struct OutputVerdict {
    pub end: RunEnd,
    pub seed: u32,
    pub steps: u64,
    pub difference: Option<Difference>,
    /// It read past the end of the case's input.
    pub lacks_input: bool,
    /// It could not open this, which may account for any difference.
    pub missing_file: Option<WantedFile>,
    /// It is not right as it was built, but is as this compiler builds it.
    pub right_with: Option<Dialect>,
}

pub(crate) enum RunEnd {
    Exited,
    Fault { line: usize, kind: FaultKind },
    Endless { line: usize },
    Limit { line: usize, limit: Limit },
    Running { line: usize },
}

/// The first line that is not as expected. A side that has no such line has `None`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    /// Counted from 1.
    pub number: usize,
    pub expected: Option<String>,
    pub printed: Option<String>,
    /// The step that finished the line, or the last.
    pub step: u64,
}

impl OutputVerdict {
    pub fn is_correct(&self) -> bool {
        matches!(self.end, RunEnd::Exited) && self.difference.is_none()
    }

    /// Where to look in the player.
    pub fn telling_step(&self) -> u64 {
        let step = match (&self.end, &self.difference) {
            (RunEnd::Fault { .. } | RunEnd::Endless { .. }, _) | (_, None) => self.steps,
            (_, Some(difference)) => difference.step,
        };
        step.max(1)
    }

    pub fn is_wrong(&self) -> bool {
        let went_wrong = matches!(self.end, RunEnd::Fault { .. } | RunEnd::Endless { .. });
        self.right_with.is_none()
            && self.missing_file.is_none()
            && (went_wrong || self.difference.is_some())
    }
}

/// Compares each line as it is printed, so that no output is kept.
struct Comparer<'a> {
    expected: Vec<&'a str>,
    equal_lines: usize,
    unfinished: Vec<u8>,
    difference: Option<Difference>,
    /// The run is to pause, so that the difference gets its step.
    is_news: bool,
}

impl<'a> Comparer<'a> {
    fn new(expected: &'a str) -> Self {
        Self {
            expected: expected.trim_end().lines().map(str::trim_end).collect(),
            equal_lines: 0,
            unfinished: Vec::new(),
            difference: None,
            is_news: false,
        }
    }

    fn wanted(&self) -> Option<&'a str> {
        self.expected.get(self.equal_lines).copied()
    }

    fn printed(&self) -> String {
        String::from_utf8_lossy(&self.unfinished).trim_end().into()
    }

    fn differ(&mut self, printed: Option<String>) {
        self.is_news = true;
        self.difference = Some(Difference {
            number: self.equal_lines + 1,
            expected: self.wanted().map(String::from),
            printed,
            step: 0,
        });
    }

    fn end_line(&mut self) {
        let printed = self.printed();
        self.unfinished.clear();
        if printed == self.wanted().unwrap_or("") {
            self.equal_lines += 1;
        } else {
            self.differ(Some(printed));
        }
    }

    fn end_text(&mut self) {
        if self.difference.is_none() && !self.printed().is_empty() {
            self.end_line();
        }
        if self.difference.is_none() && self.wanted().is_some() {
            self.differ(None);
        }
    }

    /// What is expected may stand in a file instead. If nothing was printed, a file is what differs.
    fn prefer_a_file(&mut self, machine: &Machine, expected: &'a str) {
        for text in machine.written_files().filter_map(|file| file.text) {
            let Some(difference) = &self.difference else {
                return;
            };
            let is_silent = difference.number == 1 && difference.printed.is_none();
            let mut of_file = Self::new(expected);
            of_file.output(text.as_bytes(), false);
            of_file.end_text();
            if is_silent || of_file.difference.is_none() {
                *self = of_file;
            }
        }
    }

    /// The rest might yet have come, so only a line that cannot become right counts.
    fn cut_short(&mut self) {
        let printed = self.printed();
        let whole_characters = printed.trim_end_matches(char::REPLACEMENT_CHARACTER);
        if self.difference.is_none() && !self.wanted().unwrap_or("").starts_with(whole_characters) {
            self.differ(Some(printed));
        }
    }

    fn note_step(&mut self, step: u64) {
        if std::mem::take(&mut self.is_news)
            && let Some(difference) = &mut self.difference
        {
            difference.step = step;
        }
    }
}

impl Observer for Comparer<'_> {
    fn output(&mut self, bytes: &[u8], is_error: bool) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if is_error || self.difference.is_some() {
                return;
            }
            self.unfinished.extend(piece);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    fn wants_pause(&mut self) -> bool {
        self.is_news
    }
}

pub(super) async fn compare(
    program: Arc<Program>,
    setting: &Setting,
    expected: &str,
    most_steps: u64,
    pace: &Pace,
) -> OutputVerdict {
    let mut runner = Runner::new(Machine::new(program, setting), most_steps);
    let mut comparer = Comparer::new(expected);
    let halt = loop {
        let before = runner.machine.effort();
        let halt = runner.advance(&mut comparer);
        let steps = runner.machine.steps();
        comparer.note_step(steps);
        pace.spend(runner.machine.effort() - before).await;
        match (halt, &comparer.difference) {
            (None, Some(difference))
                if steps > difference.step + PATIENCE && !runner.machine.may_use_files() =>
            {
                break Halt::AtStepLimit;
            }
            (None | Some(Halt::Stopped(Stop::Paused)), _) => {}
            (Some(halt), _) => break halt,
        }
    };
    let machine = &runner.machine;
    let end = end_of(halt, machine);
    match end {
        RunEnd::Exited => comparer.end_text(),
        _ => comparer.cut_short(),
    }
    if matches!(end, RunEnd::Exited) {
        comparer.prefer_a_file(machine, expected);
    }
    comparer.note_step(machine.steps());
    OutputVerdict {
        end,
        seed: setting.seed,
        steps: machine.steps(),
        difference: comparer.difference,
        lacks_input: machine.wanted_input(),
        missing_file: machine.missing_files().first().cloned(),
        right_with: None,
    }
}

fn end_of(halt: Halt, machine: &Machine) -> RunEnd {
    let view = machine.view();
    let next_step = view.program.steps.get(view.step());
    let line = next_step.map_or(view.span(), |step| step.span).line;
    match halt {
        Halt::Stopped(Stop::Fault(fault)) => RunEnd::Fault {
            line: fault.span.line,
            kind: fault.kind,
        },
        Halt::Stopped(Stop::Limit(limit, span)) => RunEnd::Limit {
            line: span.line,
            limit,
        },
        Halt::Stopped(Stop::Exited(_)) => RunEnd::Exited,
        Halt::Endless => RunEnd::Endless { line },
        Halt::NoWayOut(condition) => RunEnd::Endless {
            line: condition.line,
        },
        Halt::Stopped(_) | Halt::AtStepLimit => RunEnd::Running { line },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_difference(expected: &str, printed: &str) -> Option<usize> {
        let mut comparer = Comparer::new(expected);
        for byte in printed.bytes() {
            comparer.output(&[byte], false);
            comparer.output(b"a warning\n", true);
        }
        comparer.end_text();
        comparer.difference.map(|difference| difference.number)
    }

    #[test]
    fn only_white_space_at_the_ends_of_lines_and_of_the_text_is_free() {
        for (expected, printed, line) in [
            ("a\n合計\n", "a \t\r\n合計", None),
            ("a  \n\n\n", "a\n \n", None),
            ("", "\n\n", None),
            ("a\nb\n", "a\n", Some(2)),
            ("a\n", "a\n\nb", Some(3)),
            ("a\n\nb\n", "a\nb\n", Some(2)),
            ("a b\n", "a  b\n", Some(1)),
            (" *\n", "*\n", Some(1)),
            ("", "a", Some(1)),
        ] {
            assert_eq!(first_difference(expected, printed), line, "{printed:?}");
        }
    }
}
