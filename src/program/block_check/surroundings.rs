//! What the rest of a program means for its block check: its variables, and the loop around it.

use std::collections::HashMap;
use std::ops::Range;

use super::finder::Parsed;
use super::names::{assignment, integer, is_current_cell, is_named, name_of};
use crate::c::compiler::Scalar;
use crate::c::compiler::syntax::{
    Base, Binary, Declaration, Declarator, Expression, ExpressionKind, Item, Name, Statement,
    StatementKind, Storage, Unary,
};

pub(super) struct Surroundings<'a> {
    /// The plain variables in scope where the check starts, in the order in which they get their values.
    pub variables: Vec<Outer<'a>>,
    /// The `enum`s in scope.
    pub enumerations: Vec<Range<usize>>,
    /// Its other names: functions, arrays and the like.
    pub other_names: Vec<&'a str>,
    /// The check stands after a statement that tries a value, in the same function.
    pub is_in_search: bool,
}

pub(super) struct Outer<'a> {
    pub name: &'a str,
    pub kind: Scalar,
    /// The loop around the check tries values with it.
    pub is_counter: bool,
    pub value: Start<'a>,
    /// It gets a value in code that is not run.
    pub is_set_outside: bool,
}

/// What a variable holds when the check starts.
pub(super) enum Start<'a> {
    Unknown,
    Value(&'a Expression, Range<usize>),
    /// The value being tried, less this.
    Tried(i64),
}

/// The code that has run, or may have, when the check starts.
#[derive(Default)]
struct Before<'a> {
    /// Each with whether it is a parameter.
    declarations: Vec<(&'a Declaration, bool)>,
    /// The statements that are passed on the way, in the blocks that are still open.
    passed: Vec<&'a Statement>,
    /// The statements that the check stands in.
    enclosing: Vec<&'a Statement>,
}

impl<'a> Surroundings<'a> {
    pub fn new(source: &str, file: &'a Parsed, check: &Range<usize>) -> Self {
        let before = Before::new(file, check);
        let tried = before
            .passed
            .iter()
            .rev()
            .flat_map(|&statement| unbraced(statement))
            .filter_map(assignment);
        let tried = tried
            .into_iter()
            .find(|[target, _]| is_current_cell(target))
            .map(|[_, value]| value);
        let changes = changes(source, file, check);
        let (mut variables, mut enumerations) = (Vec::new(), Vec::new());
        let mut other_names: Vec<&str> = file
            .tree
            .definitions()
            .map(|function| &*function.name.text)
            .collect();
        for &(declaration, is_parameter) in &before.declarations {
            if matches!(declaration.base, Base::Enum { .. })
                && declaration.declarators.iter().all(|one| one.name.is_none())
            {
                enumerations.push(file.range(declaration.span));
            }
            for (name, declarator) in declaration
                .declarators
                .iter()
                .filter_map(|one| Some((one.name.as_ref()?, one)))
            {
                match declaration.base {
                    Base::Scalar(kind)
                        if declarator.derived.is_empty()
                            && declaration.storage != Storage::Typedef =>
                    {
                        let changes = changes
                            .get(&*name.text)
                            .filter(|_| !declaration.is_const)
                            .map_or(&[][..], Vec::as_slice);
                        let (at, value) = before.start(file, (name, declarator), changes, tried);
                        let is_set_outside =
                            is_parameter || declarator.value.is_some() || !changes.is_empty();
                        let is_counter =
                            tried.is_some_and(|tried| before.counts(&name.text, tried));
                        variables.push((
                            at,
                            Outer {
                                name: &name.text,
                                kind,
                                is_counter,
                                value,
                                is_set_outside,
                            },
                        ));
                    }
                    _ => other_names.push(&name.text),
                }
            }
        }
        variables.sort_by_key(|&(at, _)| at);
        let variables = variables.into_iter().map(|(_, outer)| outer).collect();
        Self {
            variables,
            enumerations,
            other_names,
            is_in_search: tried.is_some(),
        }
    }
}

impl<'a> Before<'a> {
    fn new(file: &'a Parsed, check: &Range<usize>) -> Self {
        let mut before = Self::default();
        let mut open = None;
        for item in &file.tree.items {
            match item {
                Item::Declaration(declaration)
                    if declaration.storage == Storage::Member
                        || file.range(declaration.span).end <= check.start =>
                {
                    before.declarations.push((declaration, false));
                }
                Item::Function(function)
                    if file.range(function.body.span).start < check.start
                        && check.start < file.range(function.span).end =>
                {
                    open = Some(function);
                }
                _ => {}
            }
        }
        let Some(function) = open else { return before };
        before.declarations.extend(
            function
                .parameters
                .iter()
                .map(|parameter| (parameter, true)),
        );
        let mut inside = Some(&function.body);
        while let Some(statement) = inside {
            before.enclosing.push(statement);
            let children = statement.children();
            if !matches!(statement.kind, StatementKind::If { .. }) {
                before.passed.extend(
                    children
                        .iter()
                        .filter(|child| file.range(child.span).end <= check.start),
                );
            }
            inside = children.into_iter().find(|child| {
                file.range(child.span).start < check.start
                    && check.start < file.range(child.span).end
            });
        }
        for statement in &before.passed {
            if let StatementKind::Declaration(declaration) = &statement.kind {
                before.declarations.push((declaration, false));
            }
        }
        before
    }

    /// What a variable holds when the check starts, and where it gets that.
    fn start(
        &self,
        file: &Parsed,
        (name, declarator): (&Name, &'a Declarator),
        changes: &[usize],
        tried: Option<&Expression>,
    ) -> (usize, Start<'a>) {
        let declared = name.span.start;
        match tried.map(|tried| (tried, &tried.kind)) {
            Some((counter, _)) if is_named(counter, &[&name.text]) => {
                return (declared, Start::Tried(0));
            }
            Some((_, ExpressionKind::Binary(Binary::Add, sides)))
                if is_named(&sides[0], &[&name.text])
                    && let Some(offset) = integer(&sides[1]) =>
            {
                return (declared, Start::Tried(offset));
            }
            _ => {}
        }
        let is_loop_start = |statement: &Statement| {
            self.enclosing.iter().any(|open| matches!(&open.kind, StatementKind::Loop(looping) if looping.start.as_ref().is_some_and(|start| start.span == statement.span)))
        };
        let mut assigned = self
            .passed
            .iter()
            .filter(|statement| !is_loop_start(statement))
            .filter_map(|statement| assignment(statement));
        let value = match changes {
            [] => declarator.value.as_ref(),
            &[change] => assigned
                .find(|[target, _]| target.span.start == change)
                .map(|[_, value]| value),
            _ => None,
        };
        let Some(value) = value else {
            return (declared, Start::Unknown);
        };
        // What was read from the board before the try is out of date, and a comparison belongs in the check.
        let reads = value.walk().filter(|part| is_named(part, &["a"])).count();
        let is_fresh =
            reads <= usize::from(tried.is_none_or(|tried| tried.span.start < value.span.start));
        (
            value.span.start,
            if is_fresh {
                Start::Value(value, file.range(value.span))
            } else {
                Start::Unknown
            },
        )
    }

    /// Whether the tried value comes from this variable, and a loop around the try steps it.
    fn counts(&self, name: &str, tried: &Expression) -> bool {
        let passed = self
            .passed
            .iter()
            .flat_map(|&statement| unbraced(statement));
        let mut earlier = self
            .enclosing
            .iter()
            .copied()
            .chain(passed)
            .flat_map(Statement::expressions)
            .flat_map(Expression::walk);
        let steps = |part: &Expression| match &part.kind {
            ExpressionKind::Increment { target, .. } => is_named(target, &[name]),
            ExpressionKind::Assign(Some(_), sides) => is_named(&sides[0], &[name]),
            _ => false,
        };
        tried.walk().any(|part| is_named(part, &[name]))
            && earlier.any(|part| part.span.start < tried.span.start && steps(part))
    }
}

/// A statement and those inside it, short of any braces.
fn unbraced(statement: &Statement) -> Vec<&Statement> {
    let mut found = vec![statement];
    if !matches!(statement.kind, StatementKind::Block(_)) {
        found.extend(statement.children().into_iter().flat_map(unbraced));
    }
    found
}

/// Where each name may be changed, outside the check.
fn changes(source: &str, file: &Parsed, check: &Range<usize>) -> HashMap<String, Vec<usize>> {
    let mut changes: HashMap<String, Vec<usize>> = HashMap::new();
    let statements = file
        .tree
        .definitions()
        .flat_map(|function| function.body.walk());
    for statement in
        statements.filter(|statement| !check.contains(&file.range(statement.span).start))
    {
        let mut note = |name: &str, at: usize| changes.entry(name.into()).or_default().push(at);
        if matches!(statement.kind, StatementKind::Unreadable) {
            let text = source.get(file.range(statement.span)).unwrap_or("");
            let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            // It could do anything to a variable that it names.
            words.for_each(|word| note(word, statement.span.start));
        }
        for part in statement
            .expressions()
            .into_iter()
            .flat_map(Expression::walk)
        {
            let target = match &part.kind {
                ExpressionKind::Assign(_, sides) => &sides[0],
                ExpressionKind::Binary(Binary::ShiftRight, sides) => &sides[1],
                ExpressionKind::Increment { target, .. }
                | ExpressionKind::Unary(Unary::Address, target) => &**target,
                _ => continue,
            };
            name_of(target)
                .into_iter()
                .for_each(|name| note(&name.text, target.span.start));
        }
    }
    changes
}
