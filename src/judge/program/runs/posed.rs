//! The puzzles in a program's input and its source. Its board cannot vouch for them: it may have been filled wrongly.

use std::collections::HashSet;
use std::sync::Arc;

use crate::c::compiler::Program;
use crate::c::compiler::syntax::{Expression, ExpressionKind, Unary};
use crate::program::outline::Outline;
use crate::search::sudoku::read::{Found, Hints, Problem, Puzzles};
use crate::search::sudoku::{Board, Size};

/// Each is compared with the board whenever that is set up.
const MOST_TABLES: usize = 32;

#[derive(Clone)]
pub(super) struct Posed {
    /// The first of the input.
    pub input: Option<Arc<Board>>,
    /// Those in tables and strings that the program names. Some may be full, or have duplicates.
    pub tables: Arc<[Board]>,
    /// Whether the board has held exactly the input's, and exactly each table.
    pub took_input: bool,
    pub took_tables: Vec<bool>,
}

impl Posed {
    /// `inputs` are the files that it reads, and its standard input.
    pub fn new<'a>(program: &Program, inputs: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut tables = Vec::new();
        for literal in named_literals(program) {
            let Some(text) = as_text(program, literal) else {
                continue;
            };
            tables.extend(boards_in(text.as_bytes()).take(MOST_TABLES - tables.len()));
        }
        Self {
            input: inputs.flat_map(puzzles_in).next().map(Arc::new),
            took_input: false,
            took_tables: vec![false; tables.len()],
            tables: tables.into(),
        }
    }

    /// The same puzzles, before the run.
    pub fn anew(&self) -> Self {
        Self {
            took_input: false,
            took_tables: vec![false; self.tables.len()],
            ..self.clone()
        }
    }

    pub fn size_of_input(&self) -> Option<Size> {
        self.input.as_deref().map(Board::size)
    }

    pub fn note_set_up(&mut self, board: &Board) {
        self.took_input |= self.input.as_deref() == Some(board);
        for (table, took) in self.tables.iter().zip(&mut self.took_tables) {
            *took |= table == board;
        }
    }
}

pub(super) fn puzzles_in(text: &[u8]) -> impl Iterator<Item = Board> {
    boards_in(text).filter(|board| !board.is_full())
}

/// A puzzle whose givens clash is a puzzle all the same, with no solution.
fn boards_in(text: &[u8]) -> impl Iterator<Item = Board> {
    let found = Puzzles::new(text, Hints::default()).filter_map(Found::into_puzzle);
    let boards = found.filter_map(|found| match found {
        Ok(puzzle) => Some(puzzle.givens),
        Err(error) => match error.problem {
            Problem::Clash { puzzle, .. } => Some(puzzle.givens),
            _ => None,
        },
    });
    boards.filter(|board| !board.is_empty())
}

/// The lists and strings of the code that can run, but for the values of variables that it never names.
fn named_literals(program: &Program) -> Vec<&Expression> {
    let outline = Outline(program);
    let parts: Vec<&Expression> = outline.expressions().flat_map(Expression::walk).collect();
    let named: HashSet<_> = parts
        .iter()
        .filter_map(|part| outline.variable(part))
        .collect();
    let mut unused = Vec::new();
    for declarator in outline.declarators() {
        let variable = declarator
            .name
            .as_ref()
            .and_then(|name| program.variable_of(name));
        if variable.is_some_and(|variable| !named.contains(&variable)) {
            unused.extend(declarator.value.as_ref().map(|value| value.span));
        }
    }
    let mut literals = parts;
    literals.retain(|part| matches!(part.kind, ExpressionKind::List(_) | ExpressionKind::Text(_)));
    literals.retain(|literal| !unused.iter().any(|span| span.contains(literal.span)));
    literals
}

/// As a puzzle's file would have it. It is made from the tree, so that comments and layout decide nothing.
fn as_text(program: &Program, literal: &Expression) -> Option<String> {
    let text = match &literal.kind {
        ExpressionKind::List(rows)
            if Size::with_side(rows.len()).is_some() && cell(program, &rows[0]).is_none() =>
        {
            let lines: Option<Vec<String>> = rows
                .iter()
                .map(|row| line(program, row, rows.len()))
                .collect();
            lines?.join("\n")
        }
        _ => line(program, literal, 0)?,
    };
    (text.len() >= Size::ALL[0].cells()).then_some(text)
}

/// C fills a list that is shorter than `length` with zeros.
fn line(program: &Program, row: &Expression, length: usize) -> Option<String> {
    match &row.kind {
        ExpressionKind::Text(bytes) => Some(String::from_utf8_lossy(bytes).into()),
        ExpressionKind::List(items) => {
            let cells: Option<Vec<String>> = items.iter().map(|item| cell(program, item)).collect();
            let mut cells = cells?;
            cells.resize(cells.len().max(length), "0".into());
            Some(cells.join(" "))
        }
        _ => None,
    }
}

fn cell(program: &Program, item: &Expression) -> Option<String> {
    match item.kind {
        ExpressionKind::Integer { value, written, .. }
            if program.text(written).starts_with('\'') =>
        {
            let symbol = char::from(value as u8);
            Some(
                if symbol.is_ascii_alphanumeric() {
                    symbol
                } else {
                    '.'
                }
                .into(),
            )
        }
        ExpressionKind::Integer { value, .. } => Some(value.to_string()),
        ExpressionKind::Unary(Unary::Negate, _) => Some(".".into()),
        _ => None,
    }
}

/// The digits of all its literals, in order.
pub(super) fn digits_in_source(program: &Program) -> String {
    let mut text = String::new();
    for literal in named_literals(program) {
        text.extend(line(program, literal, 0));
    }
    text.retain(|c| c.is_ascii_digit());
    text
}
