//! Pairs the brackets before anything is parsed, so that a missing one is named as the cause.

use crate::c::Slip;
use crate::c::compiler::lexer::{Kind, Token};
use crate::c::compiler::{Compiled, DEEPEST};

/// For each bracket the index of its partner, and for any other token its own.
pub(super) fn partners(tokens: &[Token], source: &str) -> Compiled<Vec<usize>> {
    // A full-width bracket, or a quote that swallows its line, is the likelier cause of any that do not match.
    let hides_bracket = |token: &&Token| {
        token.kind == Kind::Stray
            && token.text.starts_with([
                '（', '）', '｛', '｝', '［', '］', '"', '\'', '“', '”', '＂',
            ])
    };
    pair_up(tokens, source).map_err(|error| {
        tokens
            .iter()
            .find(hides_bracket)
            .map_or(error, Token::stray)
    })
}

fn pair_up(tokens: &[Token], source: &str) -> Compiled<Vec<usize>> {
    let width = |line: &str| {
        line.chars()
            .map_while(|c| " \t".find(c))
            .map(|is_tab| 1 + 3 * is_tab)
            .sum()
    };
    let indents: Vec<usize> = source.lines().map(width).collect();
    let indent = |token: &Token| {
        indents
            .get(token.span.line.saturating_sub(1))
            .copied()
            .unwrap_or(0)
    };
    let bracket = |token: &Token| token.text.chars().next().unwrap_or(' ');
    let unclosed = |token: &Token| {
        Slip::Unclosed {
            bracket: bracket(token),
        }
        .on(token.span)
    };
    let unopened = |token: &Token| {
        Slip::Unopened {
            bracket: bracket(token),
        }
        .on(token.span)
    };
    let (mut partners, mut open) = ((0..tokens.len()).collect::<Vec<_>>(), Vec::<usize>::new());
    // By their indentation: the first `{` that got an outer one's partner, and the first `}` that took one's place.
    let (mut left_open, mut closed_early) = (None, None);
    for (index, token) in tokens.iter().enumerate() {
        let opener = match &*token.text {
            "(" | "[" | "{" if open.len() == DEEPEST => {
                return Err(Slip::TooDeep { limit: DEEPEST }.on(token.span));
            }
            "(" | "[" | "{" => {
                open.push(index);
                continue;
            }
            ")" => "(",
            "]" => "[",
            "}" => "{",
            _ => continue,
        };
        match open.pop() {
            Some(at) if tokens[at].is(opener) => {
                (partners[at], partners[index]) = (index, at);
                if opener == "{" && token.starts_line && indent(token) < indent(&tokens[at]) {
                    left_open.get_or_insert(at);
                } else if opener == "{" && token.starts_line && indent(token) > indent(&tokens[at])
                {
                    closed_early.get_or_insert(index);
                }
            }
            Some(at) if !tokens[at].is("{") => return Err(unclosed(&tokens[at])),
            None if opener == "{" => {
                let close = closed_early.unwrap_or(index);
                let missing = |head: &Token| {
                    Slip::MissingBrace {
                        line: tokens[close].span.line,
                    }
                    .behind(head.span)
                };
                return Err(head_without_brace(&tokens[..=close], indent)
                    .map_or_else(|| unopened(&tokens[close]), missing));
            }
            _ => return Err(unopened(token)),
        }
    }
    match open.pop() {
        Some(at) if tokens[at].is("{") => Err(unclosed(&tokens[left_open.unwrap_or(at)])),
        Some(at) => Err(unclosed(&tokens[at])),
        None => Ok(partners),
    }
}

/// The end of the `if`, loop or function head that the last of `tokens`, a `}`, lines up with, if it has no `{`.
fn head_without_brace(tokens: &[Token], indent: impl Fn(&Token) -> usize) -> Option<&Token> {
    let mut lines = tokens.chunk_by(|_, next| !next.starts_line).rev();
    let close = &lines.next().filter(|line| line.len() == 1)?[0];
    let is_label =
        |line: &[Token]| line[0].is("case") || line.get(1).is_some_and(|second| second.is(":"));
    let head = lines.find(|line| indent(&line[0]) <= indent(close) && !is_label(line))?;
    head.last().filter(|last| {
        indent(&head[0]) == indent(close) && matches!(&*last.text, ")" | "else" | "do")
    })
}
