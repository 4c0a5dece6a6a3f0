//! The preprocessor's simple part: `#define NAME tokens`, replaced token by token as C does.

use std::collections::HashMap;

use super::lexer::{Kind, Token, text_at};
use super::{CodeError, Slip};

/// A few macros that each double the last would otherwise fill the memory.
const MOST_TOKENS: usize = 1 << 20;
const DEEPEST_MACRO: usize = 32;

#[derive(Default)]
struct Macros<'a, 'b> {
    /// `None` for one with parameters, or defined in two ways.
    bodies: HashMap<&'a str, Option<&'b [Token<'a>]>>,
    out: Vec<Token<'a>>,
    /// Tokens looked at, which macros with empty bodies would not show in `out`.
    work: usize,
}

pub(super) fn expand<'a>(written: &[Token<'a>]) -> Result<Vec<Token<'a>>, CodeError> {
    let mut macros = Macros::default();
    // How many `#if`s deep it is inside an `#if 0`, with which people put an old check aside.
    let mut dead = 0;
    for line in written.chunk_by(|_, next| !next.starts_line) {
        let words = [0, 1, 2, 3].map(|at| text_at(line, at));
        let was_dead = dead > 0;
        dead = match (words, dead) {
            (["#", "if", "0", ""], _) | (["#", "if" | "ifdef" | "ifndef", ..], 1..) => dead + 1,
            (["#", "endif", ..], 1..) | (["#", "else" | "elif", ..], 1) => dead - 1,
            _ => dead,
        };
        if dead > 0 || (was_dead && words[1] == "endif") {
            continue;
        } else if words[0] != "#" {
            line.iter().try_for_each(|token| macros.replace(token, token, &mut Vec::new()))?;
            continue;
        }
        match (words[1], line.get(2)) {
            ("define", Some(name)) => {
                let body = &line[3..];
                if let [value, semicolon] = body
                    && value.kind == Kind::Number
                    && semicolon.text == ";"
                {
                    return Err(Slip::SemicolonInDefine.at(semicolon));
                }
                let has_parameters = body.first().is_some_and(|next| next.text == "(" && next.start == name.end());
                let same = |old: &[Token]| old.iter().map(|token| token.text).eq(body.iter().map(|token| token.text));
                let is_clear = !has_parameters && macros.bodies.get(name.text).is_none_or(|old| old.is_some_and(same));
                macros.bodies.insert(name.text, is_clear.then_some(body));
            }
            ("undef", Some(name)) => _ = macros.bodies.remove(name.text),
            ("include" | "pragma" | "using" | "", _) => {}
            _ => macros.out.push(Token { kind: Kind::Preprocessor, ..line[0] }),
        }
    }
    Ok(macros.out)
}

impl<'a> Macros<'a, '_> {
    /// `active` are the macros being expanded, which C does not expand again.
    fn replace(&mut self, token: &Token<'a>, place: &Token<'a>, active: &mut Vec<&'a str>) -> Result<(), CodeError> {
        self.work += 1;
        if self.work > MOST_TOKENS || active.len() > DEEPEST_MACRO {
            return Err(Slip::TooDeep { limit: DEEPEST_MACRO }.at(place));
        }
        match self.bodies.get(token.text).filter(|_| token.kind == Kind::Name && !active.contains(&token.text)) {
            Some(&Some(body)) => {
                active.push(token.text);
                body.iter().try_for_each(|inner| self.replace(inner, place, active))?;
                active.pop();
            }
            Some(None) => self.out.push(Token { kind: Kind::Preprocessor, text: token.text, ..*place }),
            None => self.out.push(Token { kind: token.kind, text: token.text, ..*place }),
        }
        Ok(())
    }
}
