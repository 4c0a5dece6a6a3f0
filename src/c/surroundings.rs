//! What the rest of a program means for its block check: its variables, and the loop around it.

use std::collections::HashMap;
use std::ops::Range;

use super::declarations::{Declared, declarations};
use super::lexer::{Kind, Token, text_at};
use super::syntax::{Access, Type};

/// No statement that matters here is longer, in tokens.
const LONGEST_STATEMENT: usize = 64;

const CURRENT_VALUE: [&str; 13] = ["a", "[", "y", "[", "g", "]", "]", "[", "x", "[", "g", "]", "]"];

pub(super) struct Surroundings<'a> {
    /// The plain variables in scope where the check starts.
    pub variables: Vec<Outer<'a>>,
    /// The check stands after a statement that tries a value, in the same function.
    pub is_in_search: bool,
}

pub(super) struct Outer<'a> {
    pub name: &'a Token<'a>,
    pub kind: Type,
    pub access: Access,
    /// An expression for its value when the check starts; empty if that is not certain.
    pub value: Vec<Token<'a>>,
    /// It gets a value in code that is not run.
    pub is_set_outside: bool,
}

struct Program<'a> {
    tokens: &'a [Token<'a>],
    /// For each token before the check: whether its block is still open there.
    in_scope: Vec<bool>,
    /// Where each name is changed outside the check.
    changes: HashMap<&'a str, Vec<usize>>,
    /// Where `a[y[g]][x[g]] =` last stands before the check.
    try_at: Option<usize>,
}

impl<'a> Surroundings<'a> {
    pub fn new(tokens: &'a [Token<'a>], check: &Range<usize>) -> Self {
        let mut program =
            Program { tokens, in_scope: in_scope(&tokens[..check.start]), changes: HashMap::new(), try_at: None };
        program.try_at = (0..check.start).rfind(|&at| program.in_scope[at] && program.is_try(at));
        let declared = declarations(tokens);
        let is_declarator = |at: &usize| declared.binary_search_by_key(at, |&(at, _)| at).is_ok();
        for at in (0..tokens.len()).filter(|at| !check.contains(at) && !is_declarator(at)) {
            if program.is_changed(at) {
                program.changes.entry(tokens[at].text).or_default().push(at);
            }
        }
        let is_visible = |(at, declared): &&(usize, Declared)| {
            program.in_scope.get(*at) == Some(&true) && declared.lengths.is_empty()
        };
        let mut variables: Vec<_> =
            declared.iter().filter(is_visible).map(|(at, declared)| program.settle(*at, declared)).collect();
        // In the order in which they get their values, as one may be worked out from another.
        variables.sort_by_key(|&(at, _)| at);
        Self {
            variables: variables.into_iter().map(|(_, outer)| outer).collect(),
            is_in_search: program.try_at.is_some(),
        }
    }
}

/// A block that has closed takes with it the parameters and the `for` that led into it.
fn in_scope(before: &[Token]) -> Vec<bool> {
    let (mut open, mut in_scope) = (Vec::new(), vec![true; before.len()]);
    let (mut head, mut parentheses) = (0, 0usize);
    for (at, token) in before.iter().enumerate() {
        match token.text {
            "(" => parentheses += 1,
            ")" => parentheses = parentheses.saturating_sub(1),
            ";" if parentheses == 0 => head = at + 1,
            "{" => open.push(std::mem::replace(&mut head, at + 1)),
            "}" => {
                in_scope[open.pop().unwrap_or(at)..at].fill(false);
                head = at + 1;
            }
            _ => {}
        }
    }
    in_scope
}

impl<'a> Program<'a> {
    fn text(&self, at: usize) -> &'a str {
        text_at(self.tokens, at)
    }

    fn before(&self, at: usize, back: usize) -> &'a str {
        at.checked_sub(back).map_or("", |at| self.text(at))
    }

    fn is_try(&self, at: usize) -> bool {
        CURRENT_VALUE.iter().chain(&["="]).zip(at..).all(|(text, at)| self.text(at) == *text)
    }

    fn is_changed(&self, at: usize) -> bool {
        let next = self.text(at + 1);
        let is_assigned = next.ends_with('=') && !matches!(next, "==" | "!=" | "<=" | ">=");
        is_assigned || matches!(next, "++" | "--") || matches!(self.before(at, 1), "++" | "--" | "&" | ">>")
    }

    /// The tokens from `from` up to the next `;`.
    fn rest_of_statement(&self, from: usize) -> &'a [Token<'a>] {
        let rest = &self.tokens[from..];
        &rest[..rest.iter().take(LONGEST_STATEMENT).position(|token| token.text == ";").unwrap_or(0)]
    }

    /// What a variable holds when the check starts, and where it gets that.
    fn settle(&self, at: usize, declared: &Declared<'a>) -> (usize, Outer<'a>) {
        let name = declared.name.text;
        let changes = self.changes.get(name).map_or(&[][..], Vec::as_slice);
        let is_parameter = matches!(self.before(at, 2), "(" | ",")
            && Type::named(self.before(at, 1)).is_some()
            && declared.value.is_none();
        let is_plain_assignment = |change: usize| {
            self.in_scope.get(change) == Some(&true)
                && self.text(change + 1) == "="
                && matches!(self.before(change, 1), ";" | "{" | "}")
        };
        let (at, mut value) = match (changes, declared.value) {
            ([], Some(value)) => (at, value.to_vec()),
            (&[change], _) if is_plain_assignment(change) => (change, self.rest_of_statement(change + 2).to_vec()),
            _ => (at, Vec::new()),
        };
        // What was read from the board before the try is out of date, and a comparison belongs in the check.
        let reads = value.iter().filter(|token| token.text == "a").count();
        if reads > usize::from(self.try_at.is_none_or(|try_at| try_at < at)) {
            value.clear();
        }
        let tried = self.try_at.map_or(&[][..], |try_at| self.rest_of_statement(try_at + CURRENT_VALUE.len() + 1));
        let current = self.try_at.map_or(&[][..], |try_at| &self.tokens[try_at..try_at + CURRENT_VALUE.len()]);
        match tried {
            [counter] if counter.text == name => value = current.to_vec(),
            [counter, plus, offset] if counter.text == name && plus.text == "+" && offset.kind == Kind::Number => {
                value = [current, &[Token { text: "-", ..*plus }, *offset]].concat();
            }
            _ => {}
        }
        let is_stepped = |&change: &usize| {
            self.try_at.is_some_and(|try_at| change < try_at && self.in_scope[change] && self.text(change + 1) != "=")
        };
        let is_counter = tried.iter().any(|token| token.text == name) && changes.iter().any(is_stepped);
        let outer = Outer {
            name: declared.name,
            kind: declared.kind,
            access: if is_counter { Access::Counter } else { Access::Free },
            value,
            is_set_outside: is_parameter || declared.value.is_some() || !changes.is_empty(),
        };
        (at, outer)
    }
}
