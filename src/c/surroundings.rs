//! The variables that the rest of a program declares for its block check.

use std::collections::HashSet;
use std::ops::Range;

use super::lexer::{Kind, Token};
use super::syntax::Type;

#[derive(Debug)]
pub(super) struct Declared<'a> {
    pub name: &'a Token<'a>,
    pub kind: Type,
    /// The tokens after `=`, if nothing outside the check changes the variable.
    pub fixed_value: Option<&'a [Token<'a>]>,
    /// It gets a value in code that is not run.
    pub is_set_outside: bool,
    /// The tokens between each pair of square brackets.
    pub lengths: Vec<&'a [Token<'a>]>,
}

/// Every declaration of a simple type, with how many braces are open around it.
pub(super) fn declarations<'a>(tokens: &'a [Token<'a>]) -> Vec<(usize, Declared<'a>)> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    // The index of the first of `stops` outside brackets. A declarator is never long.
    let until = |from: usize, stops: &[&str]| {
        let mut depth = 0;
        let ends = |&at: &usize| {
            let stops_here = depth == 0 && stops.contains(&text(at));
            depth += i32::from(matches!(text(at), "(" | "[" | "{")) - i32::from(matches!(text(at), ")" | "]" | "}"));
            stops_here || depth < 0
        };
        (from..tokens.len().min(from + 64)).find(ends).unwrap_or(from)
    };
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let Some(kind) = Type::named(token.text) else { continue };
        let mut at = index + 1;
        while tokens.get(at).is_some_and(|name| name.kind == Kind::Name && Type::named(name.text).is_none())
            && text(at + 1) != "("
        {
            let (name, mut lengths) = (at, Vec::new());
            at += 1;
            while text(at) == "[" {
                let close = until(at + 1, &["]"]);
                lengths.push(&tokens[at + 1..close]);
                at = close + 1;
            }
            let value = (text(at) == "=").then(|| &tokens[at + 1..until(at + 1, &[",", ";"])]);
            at += value.map_or(0, |value| value.len() + 1);
            found.push((
                name,
                Declared { name: &tokens[name], kind, fixed_value: value, is_set_outside: value.is_some(), lengths },
            ));
            if text(at) != "," {
                break;
            }
            at += 1;
        }
    }
    found
}

/// The plain variables in scope where `region` starts, outermost first.
pub(super) fn declared<'a>(tokens: &'a [Token<'a>], region: &Range<usize>) -> Vec<Declared<'a>> {
    // The blocks that closed before the region, with the parameter lists that led into them.
    let (mut open, mut in_scope) = (Vec::new(), vec![true; region.start]);
    for (at, token) in tokens[..region.start].iter().enumerate() {
        match token.text {
            "{" => open.push(
                (0..at)
                    .rev()
                    .take(64)
                    .find(|&before| matches!(tokens[before].text, ";" | "{" | "}"))
                    .map_or(0, |end| end + 1),
            ),
            "}" => in_scope[open.pop().unwrap_or(at)..at].fill(false),
            _ => {}
        }
    }
    let all = declarations(tokens);
    let declarators: HashSet<usize> = all.iter().map(|&(at, _)| at).collect();
    let is_changed = |at: usize| {
        let next = tokens.get(at + 1).map_or("", |token| token.text);
        let is_assignment = next.ends_with('=') && !matches!(next, "==" | "!=" | "<=" | ">=");
        is_assignment
            || matches!(next, "++" | "--")
            || (at > 0 && matches!(tokens[at - 1].text, "++" | "--" | "&" | ">>"))
    };
    let outside = (0..tokens.len()).filter(|at| !region.contains(at) && !declarators.contains(at));
    let changed: HashSet<&str> = outside.filter(|&at| is_changed(at)).map(|at| tokens[at].text).collect();
    let is_visible =
        |(at, declared): &(usize, Declared)| in_scope.get(*at) == Some(&true) && declared.lengths.is_empty();
    let settle = |(at, declared): (usize, Declared<'a>)| {
        let is_parameter = matches!(tokens[at + 1].text, ")" | ",")
            && at >= 2
            && matches!(tokens[at - 2].text, "(" | ",")
            && Type::named(tokens[at - 1].text).is_some();
        match changed.contains(declared.name.text) || is_parameter {
            true => Declared { fixed_value: None, is_set_outside: true, ..declared },
            false => declared,
        }
    };
    all.into_iter().filter(is_visible).map(settle).collect()
}
