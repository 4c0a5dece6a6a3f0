//! The shape of a program that we cannot parse in full: its brackets, functions and statements.

use std::ops::Range;

use super::lexer::{Kind, Token, text_at};
use super::{CodeError, Slip};
use crate::input::half_width;

/// Bounds every recursion over the code, well inside Windows' 1 MB stack.
pub(super) const DEEPEST: usize = 120;

pub(super) struct Outline<'a> {
    pub tokens: &'a [Token<'a>],
    /// For an opening bracket, the index of its partner.
    partner: Vec<usize>,
}

pub(super) struct Function {
    /// From its return type to its last brace.
    pub whole: Range<usize>,
    pub parameters: Range<usize>,
    /// Between the braces.
    pub body: Range<usize>,
}

/// A character that is not C, with the fix if it is the full-width twin of one that is.
pub(super) fn stray(token: &Token) -> CodeError {
    let found = token.text.chars().next().unwrap_or(' ');
    let meant = half_width(found);
    if meant == found { Slip::StrayCharacter { found } } else { Slip::FullWidth { found, meant } }.at(token)
}

impl<'a> Outline<'a> {
    pub fn new(tokens: &'a [Token<'a>], source: &str) -> Result<Self, CodeError> {
        // A full-width bracket is the likelier cause of any that do not match.
        let is_wide_bracket =
            |token: &&Token| token.kind == Kind::Stray && token.text.contains(['（', '）', '｛', '｝', '［', '］']);
        Self::pair_up(tokens, source).map_err(|error| tokens.iter().find(is_wide_bracket).map_or(error, stray))
    }

    fn pair_up(tokens: &'a [Token<'a>], source: &str) -> Result<Self, CodeError> {
        let indents: Vec<usize> = source
            .lines()
            .map(|line| line.replace('\t', "    "))
            .map(|line| line.len() - line.trim_start().len())
            .collect();
        let indent = |token: &Token| indents.get(token.line - 1).copied().unwrap_or(0);
        let bracket = |token: &Token| token.text.chars().next().unwrap_or(' ');
        let unclosed = |token: &Token| Slip::Unclosed { bracket: bracket(token) }.at(token);
        let (mut partner, mut open) = (vec![0; tokens.len()], Vec::<usize>::new());
        // The brace whose partner, by its indentation, was meant for an outer one.
        let mut suspect = None;
        for (index, token) in tokens.iter().enumerate() {
            let opener = match token.text {
                "(" | "[" | "{" if open.len() == DEEPEST => return Err(Slip::TooDeep { limit: DEEPEST }.at(token)),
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
                Some(at) if tokens[at].text == opener => {
                    partner[at] = index;
                    if opener == "{" && token.starts_line && indent(token) < indent(&tokens[at]) {
                        suspect.get_or_insert(at);
                    }
                }
                Some(at) if tokens[at].text != "{" => return Err(unclosed(&tokens[at])),
                _ => return Err(Slip::Unopened { bracket: bracket(token) }.at(token)),
            }
        }
        match open.pop() {
            Some(at) if tokens[at].text == "{" => Err(unclosed(&tokens[suspect.unwrap_or(at)])),
            Some(at) => Err(unclosed(&tokens[at])),
            None => Ok(Self { tokens, partner }),
        }
    }

    pub fn text(&self, index: usize) -> &'a str {
        text_at(self.tokens, index)
    }

    /// The index after this token, or after its partner if it opens a bracket.
    pub fn past(&self, index: usize) -> usize {
        self.partner.get(index).map_or(index, |&partner| partner.max(index)) + 1
    }

    /// The index after `name[…][…]`, if that is what starts here.
    pub fn past_element(&self, index: usize, names: &[&str]) -> Option<usize> {
        let mut next = Some(index + 1).filter(|&next| names.contains(&self.text(index)) && self.text(next) == "[")?;
        while self.text(next) == "[" {
            next = self.past(next);
        }
        Some(next)
    }

    pub fn is_call(&self, index: usize) -> bool {
        let is_keyword =
            matches!(self.text(index), "if" | "for" | "while" | "switch" | "return" | "else" | "do" | "catch");
        self.tokens[index].kind == Kind::Name && self.text(index + 1) == "(" && !is_keyword
    }

    pub fn functions(&self) -> Vec<Function> {
        let (mut functions, mut index) = (Vec::new(), 1);
        while index < self.tokens.len() {
            let brace = self.past(index + 1);
            let has_type =
                self.tokens[index - 1].kind == Kind::Name || matches!(self.text(index - 1), "*" | "^" | "::");
            if self.is_call(index) && has_type && self.text(index - 1) != "else" && self.text(brace) == "{" {
                let start =
                    (0..index).rev().take_while(|&at| self.tokens[at].kind == Kind::Name).last().unwrap_or(index);
                let end = self.past(brace);
                functions.push(Function {
                    whole: start..end,
                    parameters: index + 2..brace - 1,
                    body: brace + 1..end - 1,
                });
                index = end;
            }
            index += 1;
        }
        functions
    }

    /// The statements in a range, each with its labels.
    pub fn statements(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let (mut statements, mut start) = (Vec::new(), range.start);
        while start < range.end {
            let end = self.statement_end(start, range.end, 0).clamp(start + 1, range.end);
            statements.push(start..end);
            start = end;
        }
        statements
    }

    fn statement_end(&self, start: usize, limit: usize, depth: usize) -> usize {
        let inner = |from| self.statement_end(from, limit, depth + 1);
        match self.text(start) {
            _ if depth > DEEPEST || start >= limit => limit,
            "{" => self.past(start),
            "for" | "while" | "switch" => inner(self.past(start + 1)),
            "do" => self.past(inner(start + 1) + 1) + 1,
            "if" => {
                let end = inner(self.past(start + 1));
                if self.text(end) == "else" { inner(end + 1) } else { end }
            }
            _ if self.text(start + 1) == ":" => inner(start + 2),
            _ => {
                let mut at = start;
                while at < limit && self.text(at) != ";" {
                    at = self.past(at);
                }
                at + 1
            }
        }
    }

    /// The inside of the outermost braces of `statement` that hold the token `index`.
    pub fn braces_around(&self, statement: &Range<usize>, index: usize) -> Option<Range<usize>> {
        let brace = (statement.start..index).find(|&at| self.text(at) == "{" && self.past(at) > index)?;
        Some(brace + 1..self.past(brace) - 1)
    }
}
