//! Text to tokens. Anything odd becomes a token too: it is an error only where it is read.

use std::sync::Arc;

use super::Compiled;
use crate::c::span::Span;
use crate::c::{CodeError, Slip, half_width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Number,
    Punctuation,
    /// A string or a character in quotes.
    Quoted,
    Stray,
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub text: Arc<str>,
    pub span: Span,
    /// Differs from `span` for a token out of a macro's body.
    pub written: Span,
    /// No token comes before it on its line, counting lines joined by `\` as one.
    pub starts_line: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    /// The same place with another text.
    pub fn with(&self, kind: Kind, text: &str) -> Self {
        Self {
            kind,
            text: text.into(),
            ..*self
        }
    }

    /// What is wrong with a character that is not C, with the fix if it is the full-width twin of one that is.
    pub fn stray(&self) -> Box<CodeError> {
        // In a name such as `Rië` it is not the first, nor in a string that a `”` was meant to close.
        let inside = match self.kind {
            Kind::Name => {
                let mut foreign = self.text.chars().filter(|c| !c.is_ascii());
                foreign
                    .clone()
                    .find(|&c| half_width(c) != c)
                    .or(foreign.next())
            }
            _ if self.text.starts_with('"') => self.text.chars().find(|&c| is_curly_quote(c)),
            _ => None,
        };
        let past_prefix = if self.kind == Kind::Stray {
            self.text.trim_start_matches(['R', 'u', '8'])
        } else {
            &self.text
        };
        let found = inside.or(past_prefix.chars().next()).unwrap_or(' ');
        let slip = match (found, half_width(found)) {
            ('"' | '\'', _) => Slip::UnclosedQuote { quote: found },
            ('“' | '”', _) => Slip::FullWidth { found, meant: '"' },
            ('‘' | '’', _) => Slip::FullWidth { found, meant: '\'' },
            (_, meant) if meant != found => Slip::FullWidth { found, meant },
            _ => Slip::stray(found),
        };
        slip.on(self.span)
    }
}

const LONG_PUNCTUATION: [&str; 24] = [
    "<<=", ">>=", "...", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=",
    "%=", "&=", "|=", "^=", "<<", ">>", "->", "::", "##",
];

pub(super) fn tokens(source: &str) -> Compiled<Vec<Token>> {
    tokens_from(source, 0, 1)
}

/// Those before any comment that has no end.
pub(super) fn readable_tokens(source: &str) -> Vec<Token> {
    tokens(source)
        .or_else(|error| tokens(&source[..error.span.start]))
        .unwrap_or_default()
}

/// Those from the byte `start` on, which is the first of `line`.
pub(super) fn tokens_from(source: &str, mut start: usize, mut line: usize) -> Compiled<Vec<Token>> {
    let (mut tokens, mut starts_line) = (Vec::with_capacity((source.len() - start) / 2), true);
    while start < source.len() {
        let rest = &source[start..];
        let Some((kind, length)) = next_piece(rest) else {
            return Err(Slip::UnclosedComment.on(Span {
                line,
                start,
                end: start + 2,
            }));
        };
        let (text, span) = (
            &rest[..length],
            Span {
                line,
                start,
                end: start + length,
            },
        );
        tokens.extend(kind.map(|kind| Token {
            kind,
            text: text.into(),
            span,
            written: span,
            starts_line,
        }));
        starts_line = text == "\n" || (starts_line && kind.is_none());
        line += text.bytes().filter(|&byte| byte == b'\n').count();
        start += length;
    }
    Ok(tokens)
}

/// The kind and length of the token or blank that `text` starts with. `None` for a comment with no end.
fn next_piece(text: &str) -> Option<(Option<Kind>, usize)> {
    let first = text.chars().next()?;
    Some(match first {
        ' ' | '\t' | '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{A0}' | '\u{1A}' | '\u{FEFF}' => {
            (None, first.len_utf8())
        }
        _ if text.starts_with("\\\n") => (None, 2),
        _ if text.starts_with("//") => (None, line_end(text)),
        _ if text.starts_with("/*") => (None, text[2..].find("*/")? + 4),
        '"' | '\'' => quoted(text, first),
        // What follows it was meant as a string, and must not be read as code.
        _ if is_curly_quote(first) => (Some(Kind::Stray), text.find('\n').unwrap_or(text.len())),
        'R' if text.starts_with("R\"(") => text
            .find(")\"")
            .map_or((Some(Kind::Stray), text.len()), |end| {
                (Some(Kind::Quoted), end + 2)
            }),
        'u' if text.starts_with("u8\"") => {
            let (kind, length) = quoted(&text[2..], '"');
            (kind, length + 2)
        }
        '0'..='9' => (Some(Kind::Number), number(text)),
        '.' if text[1..].starts_with(|c: char| c.is_ascii_digit()) => {
            (Some(Kind::Number), number(text))
        }
        _ if is_in_name(first) => (
            Some(Kind::Name),
            text.find(|c| !is_in_name(c)).unwrap_or(text.len()),
        ),
        _ if first.is_ascii_punctuation() && !"$@`\\".contains(first) => {
            let long = LONG_PUNCTUATION.iter().find(|long| text.starts_with(*long));
            (Some(Kind::Punctuation), long.map_or(1, |long| long.len()))
        }
        _ => (Some(Kind::Stray), first.len_utf8()),
    })
}

/// Visual C++ and gcc both take Japanese names, with full-width letters and digits too.
fn is_in_name(c: char) -> bool {
    c == '_' || c.is_alphanumeric()
}

fn is_curly_quote(c: char) -> bool {
    matches!(c, '“' | '”' | '＂')
}

fn number(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_hexadecimal = matches!(bytes.get(1), Some(b'x' | b'X'));
    let is_part = |&at: &usize| match bytes[at] {
        b'+' | b'-' => !is_hexadecimal && matches!(bytes[at - 1], b'e' | b'E'),
        b'\'' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_'),
    };
    1 + (1..bytes.len()).take_while(is_part).count()
}

/// A `\` at the end of a line carries even a comment on to the next, unless it may be half of a Shift_JIS character.
fn line_end(text: &str) -> usize {
    let goes_on = |line: &str| {
        line.strip_suffix('\\')
            .is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii()))
    };
    text.match_indices('\n')
        .map(|(at, _)| at)
        .find(|&at| !goes_on(&text[..at]))
        .unwrap_or(text.len())
}

fn quoted(text: &str, quote: char) -> (Option<Kind>, usize) {
    let mut escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        match c {
            '\n' if !escaped => return (Some(Kind::Stray), at),
            _ if c == quote && !escaped => return (Some(Kind::Quoted), at + 1),
            _ => escaped = c == '\\' && !escaped,
        }
    }
    (Some(Kind::Stray), text.len())
}
