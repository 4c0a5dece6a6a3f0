//! The declarations of a program that is not parsed in full.

use super::lexer::{Kind, Token, text_at};
use super::syntax::Type;

pub(super) struct Declared<'a> {
    pub name: &'a Token<'a>,
    pub kind: Type,
    /// The tokens after `=`.
    pub value: Option<&'a [Token<'a>]>,
    /// The tokens between each pair of square brackets.
    pub lengths: Vec<&'a [Token<'a>]>,
}

/// Every declaration of a simple type, with the index of its name.
pub(super) fn declarations<'a>(tokens: &'a [Token<'a>]) -> Vec<(usize, Declared<'a>)> {
    let text = |at: usize| text_at(tokens, at);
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
            found.push((name, Declared { name: &tokens[name], kind, value, lengths }));
            if text(at) != "," {
                break;
            }
            at += 1;
        }
    }
    found
}
