//! The C program that a block check runs in: the lecture's variables, and a function around the check.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::finder::Region;
use super::names::{name_of, parts, statements_of};
use super::refusal::{Reason, Refusal};
use super::surroundings::{Outer, Start, Surroundings};
use crate::c::CodeError;
use crate::c::compiler::syntax::{
    Base, Definition, Derived, Expression, ExpressionKind, Statement, StatementKind,
};
use crate::c::compiler::{self, Program};
use crate::search::sudoku::Size;

/// Every event lists the variables. These are the check's own, and those that it takes from outside.
const MOST_VARIABLES: usize = 64;

/// Our own names end in this.
pub(super) const OURS: &str = "__";
pub(super) const FUNCTION: &str = "check__";
/// What the function returns besides 0 and 1: this if the check's own function ran off its end, and
/// this plus a line for a `return` that would leave the search.
pub(super) const ABNORMAL: i64 = 2;

const PROVIDED: [&str; 11] = ["a", "x", "y", "g", "n", "h", "i", "j", "k", "xs", "ys"];

pub(super) struct Harness {
    pub program: Arc<Program>,
    /// Where the check lies in the program's source.
    pub body: Range<usize>,
    /// The check's own name for `g`.
    pub parameter: Option<String>,
    pub counters: Vec<String>,
    pub set_outside: Vec<String>,
    pub first_line: usize,
    pub last_line: usize,
    text: Spliced,
}

/// Text made of our own and of pieces of the learner's file.
struct Spliced {
    text: String,
    /// Where each piece starts here, and where it lies in the file.
    pieces: Vec<(usize, Range<usize>)>,
    line_starts: Vec<usize>,
}

impl Spliced {
    fn copy(&mut self, source: &str, range: Range<usize>) {
        self.pieces.push((self.text.len(), range.clone()));
        self.text += &source[range];
    }

    /// An offset in our own text stands for the end of the piece before it.
    fn in_file(&self, offset: usize) -> usize {
        let piece = self
            .pieces
            .iter()
            .rfind(|(start, _)| *start <= offset)
            .or(self.pieces.first());
        piece.map_or(0, |(start, range)| {
            range.end.min(range.start + offset.saturating_sub(*start))
        })
    }

    fn line_in_file(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }
}

impl Harness {
    pub fn new(
        source: &str,
        region: &Region,
        around: &Surroundings,
        size: Size,
    ) -> Result<Self, Refusal> {
        let function = region
            .parsed
            .tree
            .definitions()
            .next()
            .ok_or(Reason::NoCode)?;
        let line_starts = [0]
            .into_iter()
            .chain(source.match_indices('\n').map(|(at, _)| at + 1))
            .collect();
        let (n, cells) = (size.n(), size.cells());
        let text = format!("int a[{n}][{n}], x[{cells}], y[{cells}], g, n;\n");
        let mut text = Spliced {
            text,
            pieces: Vec::new(),
            line_starts,
        };
        let is_function = !region.parsed.is_wrapped();
        let braces = region.parsed.range(function.body.span);
        let inside = if is_function {
            braces.start + 1..braces.end - 1
        } else {
            region.range.clone()
        };
        for directive in region
            .directives
            .iter()
            .filter(|directive| directive.end <= inside.start)
        {
            text.copy(source, directive.clone());
            text.text.push('\n');
        }
        text.text += &format!("int {FUNCTION}() {{ int h = 1, i, j, k, xs, ys; {{ ");
        for enumeration in &around.enumerations {
            text.copy(source, enumeration.clone());
        }
        let adopted = adopted(function, around);
        let mut known: Vec<&str> = PROVIDED.into();
        for outer in &adopted {
            declare(outer, &known, source, &mut text);
            known.push(outer.name);
        }
        let parameter = parameter(function)?.filter(|name| name != "g");
        text.text.extend(
            parameter
                .iter()
                .map(|name| format!("int {name} = g; &{name}; ")),
        );
        text.text += "{\n";

        let start = text.text.len();
        let mut copied = inside.start;
        for (range, replacement) in edits(function, region, around, &text) {
            text.copy(source, copied..range.start.max(copied));
            text.text += &replacement;
            copied = range.end.max(copied);
        }
        text.copy(source, copied..inside.end);
        let body = start..text.text.len();
        let answers = function
            .body
            .walk()
            .any(|statement| matches!(statement.kind, StatementKind::Return(Some(_))));
        let end = if is_function && answers {
            ABNORMAL.to_string()
        } else {
            "h != 0".into()
        };
        text.text += &format!("\n; }} }} return {end}; }}\n");
        for directive in region
            .directives
            .iter()
            .filter(|directive| directive.start >= inside.end)
        {
            text.copy(source, directive.clone());
            text.text.push('\n');
        }

        let program =
            compiler::compile(&text.text).map_err(|error| refusal(error, &text, around))?;
        let is_own = |variable: &&compiler::Variable| {
            body.contains(&variable.span.start)
                && !variable.name.is_empty()
                && !variable.name.ends_with(OURS)
        };
        if program.variables.iter().filter(is_own).count() + adopted.len() > MOST_VARIABLES {
            return Err(Reason::TooManyVariables {
                limit: MOST_VARIABLES,
            }
            .into());
        }
        let names = |wanted: fn(&Outer) -> bool| {
            adopted
                .iter()
                .filter(|outer| wanted(outer))
                .map(|outer| outer.name.into())
                .collect()
        };
        Ok(Self {
            program,
            body,
            parameter,
            counters: names(|outer| outer.is_counter),
            set_outside: names(|outer| outer.is_set_outside),
            first_line: text.line_in_file(region.range.start),
            last_line: text.line_in_file(region.range.end - 1),
            text,
        })
    }

    /// The line in the learner's file of an offset in the program's source.
    pub fn line(&self, offset: usize) -> usize {
        self.text.line_in_file(self.text.in_file(offset))
    }
}

fn refusal(error: CodeError, text: &Spliced, around: &Surroundings) -> Refusal {
    let start = text.in_file(error.span.start);
    let (line, name) = (
        text.line_in_file(start),
        text.text.get(error.span.clone()).unwrap_or(""),
    );
    if around.other_names.contains(&name) && !PROVIDED.contains(&name) {
        return Reason::SetOutside {
            name: name.into(),
            line,
        }
        .into();
    }
    CodeError {
        line,
        span: start..text.in_file(error.span.end).max(start),
        slip: error.slip,
    }
    .into()
}

fn parameter(function: &Definition) -> Result<Option<String>, Reason> {
    match &function.parameters[..] {
        [] => Ok(None),
        [only]
            if matches!(only.base, Base::Scalar(_) | Base::Void)
                && only.declarators[0].derived.is_empty() =>
        {
            Ok(only.declarators[0]
                .name
                .as_ref()
                .map(|name| name.text.to_string()))
        }
        _ => Err(Reason::Parameters),
    }
}

fn names_in(expression: &Expression) -> impl Iterator<Item = &str> {
    expression
        .walk()
        .filter_map(name_of)
        .map(|name| &*name.text)
}

/// The outer variables that the check names, and those that their values name.
fn adopted<'a>(function: &Definition, around: &'a Surroundings) -> Vec<&'a Outer<'a>> {
    let mut wanted: HashSet<&str> = parts(&function.body)
        .filter_map(name_of)
        .map(|name| &*name.text)
        .collect();
    let (mut adopted, mut taken) = (Vec::new(), HashSet::new());
    for outer in around.variables.iter().rev() {
        let is_provided = matches!(
            (outer.name, &outer.value),
            ("g" | "h", _) | ("n", Start::Unknown)
        );
        if wanted.contains(outer.name) && !is_provided && taken.insert(outer.name) {
            adopted.push(outer);
            if let Start::Value(value, _) = &outer.value {
                wanted.extend(names_in(value));
            }
        }
    }
    adopted.reverse();
    adopted
}

fn declare(outer: &Outer, known: &[&str], source: &str, text: &mut Spliced) {
    text.text += &format!("{} {}", outer.kind.name(), outer.name);
    let can_be_worked_out = |value: &Expression| {
        let is_plain = value.walk().all(|part| {
            !matches!(
                part.kind,
                ExpressionKind::Call(..) | ExpressionKind::Assign(..)
            )
        });
        is_plain && names_in(value).all(|name| known.contains(&name))
    };
    match &outer.value {
        Start::Tried(offset) => text.text += &format!(" = a[y[g]][x[g]] - {offset}"),
        Start::Value(value, range) if can_be_worked_out(value) => {
            text.text += " = ";
            text.copy(source, range.clone());
        }
        _ => {}
    }
    // Writes are heard only for a variable whose address is taken.
    text.text += &if outer.is_counter {
        format!("; &{}; ", outer.name)
    } else {
        "; ".into()
    };
}

/// What is replaced in the check, in order.
fn edits(
    function: &Definition,
    region: &Region,
    around: &Surroundings,
    text: &Spliced,
) -> Vec<(Range<usize>, String)> {
    let range = |span| region.parsed.range(span);
    let mut edits = Vec::new();
    // At the top, `int a[16][16], g, h;` only repeats what the search provides.
    for statement in statements_of(&function.body) {
        let StatementKind::Declaration(declaration) = &statement.kind else {
            continue;
        };
        for (name, declarator) in declaration
            .declarators
            .iter()
            .filter_map(|one| Some((one.name.as_ref()?, one)))
        {
            let is_array = matches!(declarator.derived[..], [Derived::Array(_), ..]);
            let replacement = match (&*name.text, is_array, declarator.value.is_some()) {
                ("a" | "x" | "y", true, _) | ("g" | "n" | "h", false, false) => {
                    format!("{}{OURS}", name.text)
                }
                ("h", false, true) => format!("h{OURS} = h"),
                _ => continue,
            };
            edits.push((range(name.span), replacement));
        }
    }
    for Statement { span, kind } in function.body.walk() {
        let whole = range(*span);
        match kind {
            StatementKind::Return(_) if around.is_in_search => {
                let line = text.line_in_file(whole.start) as i64;
                edits.push((whole, format!("return {};", ABNORMAL + line)));
            }
            StatementKind::Return(None) => edits.push((whole, "return h != 0;".into())),
            StatementKind::Return(Some(value)) => {
                let value = range(value.span);
                edits.extend([
                    (value.start..value.start, " 0 != (".into()),
                    (value.end..value.end, ")".into()),
                ]);
            }
            _ => {}
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    edits
}
