//! What usually stays behind from 9×9 in the part of a program that is not judged.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::declarations::declarations;
use super::lexer::Token;
use super::syntax::Type;
use crate::sudoku::Size;

/// More than this would bury the verdict.
const MOST_LEFTOVERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leftover {
    pub line: usize,
    pub kind: LeftoverKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LeftoverKind {
    Number { found: i32, meant: usize },
    SmallArray { name: String, needed: usize },
    SmallChar { name: String, last: usize },
}

/// `written` still has the `#define` lines; `tokens` has them expanded.
pub(super) fn find(
    written: &[Token],
    tokens: &[Token],
    judged: RangeInclusive<usize>,
    has_rest: bool,
    size: Size,
) -> Vec<Leftover> {
    let cell_counters = cell_counters(tokens);
    let mut leftovers = Vec::new();
    for (_, declared) in declarations(tokens) {
        let (name, line) = (declared.name.text, declared.name.line);
        let needed = if name == "a" { size.n() } else { size.cells() };
        let is_small = |length: &&[Token]| product(length).is_some_and(|length| length < needed as i64);
        let is_array = !declared.lengths.is_empty();
        if matches!(name, "a" | "x" | "y") && declared.lengths.iter().any(is_small) {
            leftovers.push(Leftover { line, kind: LeftoverKind::SmallArray { name: name.into(), needed } });
        } else if declared.kind == Type::Char
            && !is_array
            && size.cells() > 128
            && cell_counters.contains(name)
            && (name == "g" || !judged.contains(&line))
        {
            leftovers
                .push(Leftover { line, kind: LeftoverKind::SmallChar { name: name.into(), last: size.cells() - 1 } });
        }
    }
    let is_array = |leftover: &&Leftover| matches!(leftover.kind, LeftoverKind::SmallArray { .. });
    let already_named: HashSet<usize> = leftovers.iter().filter(is_array).map(|leftover| leftover.line).collect();
    for token in
        written.iter().filter(|token| has_rest && !judged.contains(&token.line) && !already_named.contains(&token.line))
    {
        let meant = match token.number() {
            Some(9) if size != Size::NINE => size.n(),
            Some(81) if size != Size::NINE => size.cells(),
            _ => continue,
        };
        leftovers.push(Leftover {
            line: token.line,
            kind: LeftoverKind::Number { found: token.number().unwrap_or(0), meant },
        });
    }
    leftovers.sort_by_key(|leftover| leftover.line);
    leftovers.dedup();
    leftovers.truncate(MOST_LEFTOVERS);
    leftovers
}

/// The names that must hold a cell's number: `g`, an index of `x` or `y`, or one tested against a large number.
fn cell_counters<'a>(tokens: &[Token<'a>]) -> HashSet<&'a str> {
    let counter = |window: &[Token<'a>]| match [0, 1, 2, 3].map(|at| window[at].text) {
        ["x" | "y", "[", name, "]"] => Some(name),
        [name, "<" | "<=" | "==" | "!=", ..] if window[2].number().is_some_and(|number| number > 127) => Some(name),
        [name, "<", "n", "*"] => Some(name),
        _ => None,
    };
    tokens.windows(4).filter_map(counter).chain(["g"]).collect()
}

/// `9` or `9*9`.
fn product(tokens: &[Token]) -> Option<i64> {
    match tokens {
        [only] => only.number().map(i64::from),
        [left, times, right] if times.text == "*" => Some(i64::from(left.number()?) * i64::from(right.number()?)),
        _ => None,
    }
}
