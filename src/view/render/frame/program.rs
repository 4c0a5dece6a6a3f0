//! From a step of a learner's whole program to its frame.

use super::calls::{Call, Calls, Doing};
use super::model::{Count, Frame, Panels, ProgramPanels};
use super::variables::Variable;
use crate::search::sudoku::Symbols;
use crate::search::trace::State;
use crate::search::trace::program::{ProgramText, Statement};
use crate::view::render::legend::Key;
use crate::view::render::{Cell, CodeLine, Line, Shade, Table, markup};
use crate::view::text::{Lang, grouped};

/// A longer function is shown in overlapping parts of this many lines.
const MOST_CODE_LINES: usize = 60;
/// The last lines of the output: a board of 25×25 with its rules.
const MOST_OUTPUT_LINES: usize = 32;
/// No window is wider.
const LONGEST_LINE: usize = 400;

pub(super) fn frame(text: &ProgramText, state: &State, numbers: bool, lang: Lang) -> Frame {
    let nothing = Statement::default();
    let statement = state.statement().map_or(&nothing, |statement| statement);
    let board = board(state, statement, numbers);
    let counts = Count::all(&state.counts, lang)
        .into_iter()
        .filter(|count| text.has_board && count.name != lang.comparisons());
    let mark_name = if writes_elsewhere(statement) {
        lang.cell_written()
    } else {
        lang.cell_current()
    };
    let keys = [
        (Shade::Current, mark_name),
        (Shade::Comparing, lang.cell_read()),
        (Shade::Duplicate, lang.shade_duplicate()),
    ];
    let output: Vec<&str> = state.output().lines().collect();
    let shown = |line: &&str| Line::plain(line.replace('\t', "    ").replace('\r', ""));
    Frame {
        title: title(state, statement, lang),
        counts: counts.collect(),
        variables: variables(statement),
        board,
        code: code(text, statement),
        worked: worked(statement),
        sentence: Line::plain(lang.statement(statement)),
        calls: calls(statement, lang),
        plot: None,
        legend: keys
            .into_iter()
            .filter(|_| text.has_board)
            .map(|(shade, name)| Key { shade, name })
            .collect(),
        panels: Panels::Program(ProgramPanels {
            has_board: text.has_board,
            output_title: lang.output_so_far(),
            output: output[output.len().saturating_sub(MOST_OUTPUT_LINES)..]
                .iter()
                .map(shown)
                .collect(),
        }),
    }
}

fn title(state: &State, statement: &Statement, lang: Lang) -> Line {
    let number = Line::plain(lang.step_number(grouped(state.step()))).strong();
    let file = statement
        .file
        .iter()
        .map(|file| Line::plain(file.to_string()));
    Line::join([number].into_iter().chain(file), "  ")
}

/// One step on one line.
pub(super) fn brief(statement: &Statement, lang: Lang) -> Line {
    let place = match &statement.file {
        Some(file) => format!("{file}:{}", statement.line),
        None => statement.line.to_string(),
    };
    Line::faint(format!("{:>7}  {place:>4}: ", statement.step)).then(what_it_does(statement, lang))
}

pub(super) fn told(statement: &Statement, lang: Lang) -> Line {
    let line = Line::faint(format!("{}: ", lang.line_number(statement.line)));
    line.then(what_it_does(statement, lang))
}

fn what_it_does(statement: &Statement, lang: Lang) -> Line {
    let code = statement
        .worked
        .get(1)
        .or(statement.worked.first())
        .map(|code| markup::code(code));
    let sentence = Line::plain(lang.statement(statement));
    Line::join(code.into_iter().chain([sentence]), "   ")
}

/// The mark of the current cell then goes to the cells that it wrote.
fn writes_elsewhere(statement: &Statement) -> bool {
    statement
        .wrote
        .iter()
        .any(|&(cell, _)| Some(cell) != statement.g)
}

fn board(state: &State, statement: &Statement, numbers: bool) -> Table {
    let size = state.board.size();
    let shades = shades(state, statement);
    let cell = |g: usize| {
        let text = if numbers {
            g.to_string()
        } else {
            Symbols::default().show(state.board[g])
        };
        Cell::new(text, shades[g])
    };
    let largest = if numbers { size.cells() - 1 } else { size.n() };
    let table = Table::board(size, statement.g, largest, cell);
    table.without(["xs", "ys"]).quiet()
}

/// A later shade covers an earlier one.
fn shades(state: &State, statement: &Statement) -> Vec<Option<Shade>> {
    let mut shades = Vec::new();
    for &value in state.board.values() {
        shades.push((value == 0).then_some(Shade::Empty));
    }
    // Only the last move is of the board as it stands, but a duplicate that was placed stands too.
    for made in &statement.moves {
        if let (Some(g), Some(twin)) = (made.g(), made.equal_to())
            && state.board[g] == state.board[twin]
        {
            shades[g] = Some(Shade::Duplicate);
            shades[twin] = Some(Shade::Duplicate);
        }
    }
    if let Some(twin) = statement.equal_to {
        shades[twin] = Some(Shade::Duplicate);
    }
    if let Some(g) = statement.g
        && !writes_elsewhere(statement)
    {
        shades[g] = Some(Shade::Current);
    }
    for &cell in &statement.read {
        shades[cell] = Some(Shade::Comparing);
    }
    for &(cell, _) in &statement.wrote {
        shades[cell] = Some(Shade::Current);
    }
    shades
}

fn variables(statement: &Statement) -> Vec<Variable> {
    let variable = |(name, value): &(std::sync::Arc<str>, Option<String>)| Variable {
        name: markup::code(name),
        value: value.clone(),
        changed: statement.changed.contains(name),
        digits: 2,
        is_own: false,
    };
    statement.vars.iter().map(variable).collect()
}

/// The running function, or the part of the file around the line.
fn code(text: &ProgramText, statement: &Statement) -> Vec<CodeLine> {
    let extent = text
        .files
        .extent(statement.file.as_deref(), text.lines.len());
    let (before, end) = extent.unwrap_or((0, text.lines.len()));
    let line = before + statement.line;
    let function = text
        .functions
        .iter()
        .find(|(first, last)| (*first..=*last).contains(&line));
    let (mut first, mut last) = function.copied().unwrap_or((before + 1, end));
    if last.saturating_sub(first) >= MOST_CODE_LINES {
        let page = line.saturating_sub(first) / (MOST_CODE_LINES / 2) * (MOST_CODE_LINES / 2);
        first += page.saturating_sub(MOST_CODE_LINES / 4);
        last = last.min(first + MOST_CODE_LINES - 1);
    }
    let (first, last) = (first.max(1), last.min(end));
    let lines: Vec<&str> = text
        .lines
        .get(first - 1..last)
        .unwrap_or_default()
        .iter()
        .map(|line| &line[..line.floor_char_boundary(LONGEST_LINE)])
        .collect();
    CodeLine::cut(&lines, Some(first - before.min(first)), |index| {
        first + index == line
    })
    .into_iter()
    .map(CodeLine::quiet)
    .collect()
}

/// The source comes first, since a line may hold several steps.
fn worked(statement: &Statement) -> Vec<Line> {
    let form = |(index, form): (usize, &String)| {
        Line::faint(if index == 0 { "" } else { "› " }.into()).then(markup::code(form))
    };
    statement.worked.iter().enumerate().map(form).collect()
}

fn calls(statement: &Statement, lang: Lang) -> Calls {
    let call = |(index, name): (usize, &String)| {
        let (doing, note) = match index + 1 == statement.calls.len() {
            true => (Doing::Running, lang.call_runs()),
            false => (Doing::Waiting, lang.call_waits()),
        };
        Call {
            name: name.clone(),
            value: None,
            doing,
            note,
        }
    };
    let last = statement.calls.iter().enumerate().map(call).collect();
    Calls {
        title: lang.calls_open(grouped(statement.depth as u64)),
        last,
        has_more: statement.depth > statement.calls.len(),
    }
}
