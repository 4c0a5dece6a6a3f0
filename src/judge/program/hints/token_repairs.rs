//! Changes of one token: an operator, a number or a name.

use super::repair::{Cause, Repair};
use crate::c::compiler::syntax::{Derived, ExpressionKind, Span, StatementKind};
use crate::c::compiler::{self, Program, StepKind, Type, Variable};
use crate::program::outline::Outline;
use crate::search::sudoku::Size;

/// A longer list is a puzzle or a table, which a repair must leave as it is.
const LONGEST_CHANGED_LIST: usize = 4;

/// What each token may have been typed for.
const NEIGHBOURS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", ">=", "=="]),
    ("<=", &["<", ">=", ">", "=="]),
    (">", &[">=", "<", "<=", "=="]),
    (">=", &[">", "<=", "<", "=="]),
    ("==", &["!=", "=", "<", ">", "<=", ">="]),
    ("!=", &["==", "<", ">"]),
    ("=", &["==", "+=", "|="]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+", "/"]),
    ("/", &["%", "*"]),
    ("%", &["/"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("&", &["|", "&&"]),
    ("|", &["&", "^"]),
    ("^", &["|", "&"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("|=", &["&=", "^=", "="]),
    ("&=", &["|=", "^="]),
    ("^=", &["|=", "&="]),
    ("!", &[" ", "~"]),
    ("~", &[" "]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("break", &["continue", "return"]),
    ("continue", &["break"]),
    ("return", &["break", "continue"]),
    ("if", &["while"]),
    ("while", &["if"]),
];

struct Tokens<'a> {
    program: &'a Program,
    size: Size,
    spans: Vec<Span>,
    /// The names that `#define` gives to numbers.
    constants: Vec<&'a str>,
    /// What stands between the brackets of arrays' declarations.
    lengths: Vec<Span>,
}

pub(super) fn candidates(program: &Program, size: Size) -> Vec<Repair> {
    let tokens = Tokens::new(program, size);
    let mut repairs = Vec::new();
    for &span in &tokens.spans {
        let found = program.text(span);
        let is_length = tokens.lengths.iter().any(|length| length.contains(span));
        for text in tokens.replacements(span) {
            let cause = match cause(found, &text, size) {
                Cause::Token { .. } | Cause::OffByOne if is_length => Cause::Length {
                    found: found.into(),
                },
                cause => cause,
            };
            repairs.push(Repair::new(span, text, cause));
        }
    }
    repairs
}

/// Every number that a program for 9×9 has because of that size, changed to what `to` needs.
pub(super) fn resizing(program: &Program, to: Size) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for span in Tokens::new(program, to).spans {
        let Ok(found) = program.text(span).parse() else {
            continue;
        };
        if let Some(meant) = resized(found, to) {
            repairs.push(Repair::new(
                span,
                meant.to_string(),
                Cause::Leftover { found },
            ));
        }
    }
    repairs
}

fn resized(number: i64, to: Size) -> Option<i64> {
    let numbers = |size: Size| {
        let (b, n, cells) = (size.b() as i64, size.n() as i64, size.cells() as i64);
        [b, n, cells, cells - 1, n - 1, n + 1]
    };
    let position = numbers(Size::NINE).iter().position(|&own| own == number)?;
    (to != Size::NINE).then(|| numbers(to)[position])
}

fn cause(found: &str, text: &str, size: Size) -> Cause {
    let numbers = found.parse::<i64>().ok().zip(text.parse::<i64>().ok());
    match (found, text, numbers) {
        (_, _, Some((found, meant))) if resized(found, size) == Some(meant) => {
            Cause::Leftover { found }
        }
        ("=", "==", _) => Cause::AssignsInCondition,
        ("==", "=", _) => Cause::ComparesInStatement,
        ("<", "<=", _) | ("<=", "<", _) | (">", ">=", _) | (">=", ">", _) => Cause::OffByOne,
        _ => Cause::Token {
            found: found.into(),
        },
    }
}

impl<'a> Tokens<'a> {
    fn new(program: &'a Program, size: Size) -> Self {
        let outline = Outline(program);
        let mut tables = Vec::new();
        for part in outline.expressions().flat_map(|whole| whole.walk()) {
            if matches!(&part.kind, ExpressionKind::List(items) if items.len() >= LONGEST_CHANGED_LIST)
            {
                tables.push(part.span);
            }
        }
        let mut spans = compiler::token_spans(&program.source);
        let mut constants = Vec::new();
        for words in spans.windows(3) {
            let [directive, name, value] = [0, 1, 2].map(|at| program.text(words[at]));
            if directive == "define" && value.parse::<i64>().is_ok() {
                constants.push(name);
            }
        }
        spans.retain(|&span| !tables.iter().any(|table| table.contains(span)));
        // A form's designer code is in no statement.
        let is_in_no_statement = |span| {
            let innermost = outline.around(span).pop();
            innermost.is_some_and(|statement| {
                statement.span.contains(span) && matches!(statement.kind, StatementKind::Block(_))
            })
        };
        spans.retain(|&span| !is_in_no_statement(span));
        let mut lengths = Vec::new();
        for derived in outline
            .declarators()
            .flat_map(|declarator| &declarator.derived)
        {
            if let Derived::Array(Some(length)) = derived {
                lengths.push(length.span);
            }
        }
        Self {
            program,
            size,
            spans,
            constants,
            lengths,
        }
    }

    fn replacements(&self, span: Span) -> Vec<String> {
        let found = self.program.text(span);
        let mut texts: Vec<String> =
            if let Some((_, others)) = NEIGHBOURS.iter().find(|(token, _)| *token == found) {
                others.iter().map(|other| other.to_string()).collect()
            } else if let Ok(number) = found.parse() {
                self.numbers_for(number)
                    .iter()
                    .map(i64::to_string)
                    .collect()
            } else if let &[b'\'', character, b'\''] = found.as_bytes() {
                let others = [character.wrapping_sub(1), character + 1, b'0', b'.'];
                others
                    .into_iter()
                    .filter(|&other| other == b'.' || other.is_ascii_alphanumeric())
                    .map(|other| format!("'{}'", char::from(other)))
                    .collect()
            } else {
                self.names_for(span)
            };
        // Only a statement stores, and only a test compares.
        let is_statement = self.is_in_a_statement(span);
        texts.retain(|text| match (found, &**text) {
            ("=", "==") => !is_statement,
            ("==", "=") => is_statement,
            _ => text != found,
        });
        texts.sort();
        texts.dedup();
        texts
    }

    /// Whether it is the first operator of a statement or a loop's start, and so in no test.
    fn is_in_a_statement(&self, span: Span) -> bool {
        let Some(step) = self
            .program
            .steps
            .iter()
            .rfind(|step| step.span.contains(span))
        else {
            return true;
        };
        let before = self.program.text(Span {
            end: span.start,
            ..step.span
        });
        match step.kind {
            StepKind::Expression | StepKind::LoopStep => {
                !before.contains('=') && before.matches('(').count() == before.matches(')').count()
            }
            kind => kind == StepKind::Declaration,
        }
    }

    fn numbers_for(&self, number: i64) -> Vec<i64> {
        let size = self.size;
        let mut others = vec![number.saturating_add(1), size.n() as i64 - 1];
        if number > 0 {
            others.push(number - 1);
        }
        if number > 1 {
            others.extend([size.b(), size.n(), size.cells()].map(|side| side as i64));
            others.extend(resized(number, size));
            if number == 2 {
                others.push(size.b() as i64 - 1);
            }
        }
        others
    }

    /// The others of its kind that are in scope, whatever they are called.
    fn names_for(&self, span: Span) -> Vec<String> {
        let program = self.program;
        let found = program.text(span);
        let mut names: Vec<&str> = Vec::new();
        let in_scope = Outline(program).variables_in_scope(span);
        let own = in_scope.iter().rfind(|variable| *variable.name == *found);
        if own.is_some_and(|own| own.span == span) {
            return Vec::new();
        }
        let is_constant = self.constants.contains(&found);
        if is_constant || own.is_some_and(|own| is_number(&own.kind)) {
            names.extend(&self.constants);
            names.extend(
                in_scope
                    .iter()
                    .filter(|other| is_number(&other.kind))
                    .map(|other| &*other.name),
            );
        } else if let Some(own) = own {
            names.extend(
                in_scope
                    .iter()
                    .filter(|other| are_alike(own, other))
                    .map(|other| &*other.name),
            );
        } else if let Some(called) = program
            .function_named(found)
            .map(|id| &program.functions[id])
        {
            let alike = program.functions.iter().filter(|other| {
                other.parameters.len() == called.parameters.len() && other.result == called.result
            });
            names.extend(
                alike
                    .filter(|_| called.span != span)
                    .map(|other| &*other.name),
            );
        } else {
            let fields = program
                .structures
                .0
                .iter()
                .map(|structure| &structure.fields);
            for fields in fields.filter(|fields| fields.iter().any(|field| *field.name == *found)) {
                names.extend(fields.iter().map(|field| &*field.name));
            }
        }
        names
            .into_iter()
            .filter(|name| !name.is_empty())
            .map(String::from)
            .collect()
    }
}

fn is_number(kind: &Type) -> bool {
    kind.referent().scalar().is_some()
}

/// An array that is a parameter is a pointer, so only the indices that it takes are compared.
fn are_alike(first: &Variable, second: &Variable) -> bool {
    let indices = |variable: &Variable| {
        let kind = variable.kind.referent();
        kind.pointee()
            .map_or(kind.lengths().len(), |inner| 1 + inner.lengths().len())
    };
    first.kind == second.kind || !is_number(&second.kind) && indices(first) == indices(second)
}
