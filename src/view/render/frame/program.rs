//! From a step of a learner's whole program to its frame.

use std::sync::Arc;

use super::calls::{Call, Calls, Doing};
use super::model::{Count, Frame, Panels, ProgramPanels};
use super::program_board::{board, writes_elsewhere};
use super::program_variables;
use crate::search::trace::State;
use crate::search::trace::program::data::Names;
use crate::search::trace::program::{ProgramText, Statement};
use crate::view::render::data::{DataPanel, Lens, Scene};
use crate::view::render::legend::Key;
use crate::view::render::{CodeLine, Line, Shade, markup};
use crate::view::text::{self, Lang, grouped};

/// A longer function is shown in overlapping parts of this many lines.
const MOST_CODE_LINES: usize = 60;
/// The same for a whole file, where it can be scrolled.
const MOST_SCROLLED_LINES: usize = 600;
/// More than a window of text shows.
const MOST_CALLS: usize = 12;
/// The last lines of the output: a board of 25×25 with its rules.
const MOST_OUTPUT_LINES: usize = 32;
/// No window is wider.
const LONGEST_LINE: usize = 400;

/// How a program is being looked at.
pub(super) struct Looking<'a> {
    pub lens: &'a Lens,
    pub numbers: bool,
    pub has_scrolling: bool,
    pub lang: Lang,
}

pub(super) fn frame(text: &ProgramText, state: &State, looking: &Looking) -> Frame {
    let (nothing, lens, lang) = (Statement::default(), looking.lens, looking.lang);
    let statement = state.statement().map_or(&nothing, |statement| statement);
    let chosen = lens.call.and_then(|depth| state.data()?.calls.get(&depth));
    let waiting = chosen.and_then(|call| Some((call, call.line?)));
    let depth = waiting.map_or(statement.depth, |(call, _)| call.depth);
    let names = state.data().map(|data| Names::seen_from(data, depth));
    let (variables, data) = match &names {
        Some(names) => {
            let scene = Scene {
                names,
                statement,
                lens,
                depth,
            };
            let variables = program_variables::of(&scene);
            let shown: Vec<String> = variables
                .iter()
                .map(|variable| variable.name.text())
                .collect();
            (variables, scene.panel(&shown, lang))
        }
        None => (
            program_variables::as_recorded(statement),
            DataPanel::default(),
        ),
    };
    let (line, worked) = match waiting {
        Some((call, line)) => {
            let waits = text::CallWaitsAt {
                call: &call.label,
                line: text.files.of(line).line,
            };
            (line, vec![Line::plain(waits.say(lang))])
        }
        None => (text.line_of(statement), worked(statement)),
    };
    let mut counts = Count::all(&state.counts, lang);
    counts.retain(|count| text.has_board && count.name != lang.comparisons());
    Frame {
        title: title(state, text.files.of(line).file, lang),
        counts,
        variables,
        board: board(state, statement, names.as_ref(), &data, looking.numbers),
        code: code(text, line, looking),
        worked,
        sentence: Line::plain(lang.statement(statement, text)),
        calls: calls(state, statement, depth, looking),
        plot: None,
        legend: legend(text, statement, &data, lang),
        panels: Panels::Program(ProgramPanels {
            has_board: text.has_board,
            data,
            output_title: lang.output_so_far(),
            output: output(state),
            lang,
        }),
    }
}

fn legend(text: &ProgramText, statement: &Statement, data: &DataPanel, lang: Lang) -> Vec<Key> {
    let mark = match (text.has_board, data.sheets.is_empty()) {
        (false, true) => return Vec::new(),
        (true, _) if !writes_elsewhere(statement, data) => lang.cell_current(),
        _ => lang.cell_written(),
    };
    let key = |shade, name| Key { shade, name };
    let mut keys = vec![
        key(Shade::Current, mark),
        key(Shade::Comparing, lang.cell_read()),
    ];
    if text.has_board {
        keys.push(key(Shade::Duplicate, lang.shade_duplicate()));
    }
    keys
}

fn output(state: &State) -> Vec<Line> {
    let lines: Vec<&str> = state.output().lines().collect();
    let last = &lines[lines.len().saturating_sub(MOST_OUTPUT_LINES)..];
    let shown = |line: &&str| Line::plain(line.replace('\t', "    ").replace('\r', ""));
    last.iter().map(shown).collect()
}

fn title(state: &State, file: Option<Arc<str>>, lang: Lang) -> Line {
    let number = Line::plain(lang.step_number(grouped(state.step()))).strong();
    let file = file.iter().map(|file| Line::plain(file.to_string()));
    Line::join([number].into_iter().chain(file), "  ")
}

/// One step on one line.
pub(super) fn brief(statement: &Statement, text: &ProgramText, lang: Lang) -> Line {
    let place = match &statement.file {
        Some(file) => format!("{file}:{}", statement.line),
        None => statement.line.to_string(),
    };
    Line::faint(format!("{:>7}  {place:>4}: ", statement.step))
        .then(what_it_does(statement, text, "   ", lang))
}

pub(super) fn told(statement: &Statement, text: &ProgramText, lang: Lang) -> Line {
    let line = Line::faint(format!("{}: ", lang.line_number(statement.line)));
    line.then(what_it_does(statement, text, " › ", lang))
}

fn what_it_does(
    statement: &Statement,
    text: &ProgramText,
    between: &'static str,
    lang: Lang,
) -> Line {
    let code = statement
        .worked
        .get(1)
        .or(statement.worked.first())
        .map(|code| markup::code(code));
    let sentence = Line::plain(lang.statement(statement, text));
    Line::join(code.into_iter().chain([sentence]), between)
}

/// The function that has this line. A page has room for the rest of the file too, in which to set breakpoints.
fn code(text: &ProgramText, line: usize, looking: &Looking) -> Vec<CodeLine> {
    let (before, end) = text.file_around(line);
    let whole_file = (before + 1, end);
    let mut functions = text.functions.iter().copied();
    let function = functions.rfind(|(first, last)| (*first..=*last).contains(&line));
    let function = function.unwrap_or(whole_file);
    let (first, last) = match looking.has_scrolling {
        true => part_around(line, whole_file, MOST_SCROLLED_LINES),
        false => part_around(line, function, MOST_CODE_LINES),
    };
    let (first, last) = (first.max(1), last.min(end));
    let mut lines = Vec::new();
    for line in text.lines.get(first - 1..last).unwrap_or_default() {
        lines.push(&line[..line.floor_char_boundary(LONGEST_LINE)]);
    }
    let mut code = Vec::new();
    for (number, cut) in (first..).zip(CodeLine::cut(
        &lines,
        Some(first.saturating_sub(before)),
        |index| first + index == line,
    )) {
        let mut cut = cut.quiet();
        if !(function.0..=function.1).contains(&number) {
            cut.text = Line::faint(cut.text.text());
        }
        let is_set = looking.lens.breakpoints.contains(&number);
        cut.breakpoint = text.has_step_on(number).then_some(is_set);
        code.push(cut);
    }
    code
}

fn part_around(line: usize, (mut first, mut last): (usize, usize), most: usize) -> (usize, usize) {
    if last.saturating_sub(first) >= most {
        let page = line.saturating_sub(first) / (most / 2) * (most / 2);
        first += page.saturating_sub(most / 4);
        last = last.min(first + most - 1);
    }
    (first, last)
}

/// The source comes first, since a line may hold several steps.
fn worked(statement: &Statement) -> Vec<Line> {
    let form = |(index, form): (usize, &String)| {
        Line::faint(if index == 0 { "" } else { "› " }.into()).then(markup::code(form))
    };
    statement.worked.iter().enumerate().map(form).collect()
}

/// The innermost calls, or those up to the one after `chosen`.
fn calls(state: &State, statement: &Statement, chosen: usize, looking: &Looking) -> Calls {
    let lang = looking.lang;
    let mut labels: Vec<(Option<usize>, String)> = Vec::new();
    match state.data() {
        Some(data) => {
            let (innermost, most) = match looking.has_scrolling {
                true => (statement.depth, usize::MAX),
                false => (chosen.saturating_add(1), MOST_CALLS),
            };
            for (&depth, call) in data.calls.range(1..=innermost.max(1)).rev().take(most) {
                labels.push((Some(depth), call.label.to_string()));
            }
        }
        None => labels.extend(
            statement
                .calls
                .iter()
                .rev()
                .map(|label| (None, label.clone())),
        ),
    }
    let outermost = labels.last().and_then(|(depth, _)| *depth);
    let has_more = outermost.map_or(statement.depth > labels.len(), |depth| depth > 1);
    let mut last = Vec::new();
    for (index, (depth, name)) in labels.into_iter().enumerate().rev() {
        let (doing, note) = match depth.unwrap_or(statement.depth.saturating_sub(index)) {
            depth if depth == statement.depth => (Doing::Running, lang.call_runs()),
            depth if depth == chosen => (Doing::Chosen, lang.call_waits()),
            _ => (Doing::Waiting, lang.call_waits()),
        };
        last.push(Call {
            name,
            value: None,
            doing,
            note,
            depth,
        });
    }
    Calls {
        title: lang.calls_open(grouped(statement.depth as u64)),
        last,
        has_more,
    }
}
