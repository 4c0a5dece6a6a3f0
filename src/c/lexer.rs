//! Text to tokens. Anything odd becomes a token too: it is an error only inside the judged lines.

use super::{CodeError, Slip};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Number,
    Punctuation,
    /// A string or a character in quotes.
    Quoted,
    /// A macro or a `#` line that cannot be expanded here.
    Preprocessor,
    Stray,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// Where it stands in the source. A macro's tokens all stand where the macro was used.
    pub start: usize,
    pub length: usize,
    /// No token comes before it on its line, counting lines joined by `\` as one.
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.length
    }

    /// The value of a decimal, octal or hexadecimal `int`.
    pub fn number(&self) -> Option<i32> {
        let text = Some(self.text).filter(|_| self.kind == Kind::Number)?;
        match text.strip_prefix('0') {
            Some(hex) if hex.starts_with(['x', 'X']) => i32::from_str_radix(&hex[1..], 16).ok(),
            Some(_) => i32::from_str_radix(text, 8).ok(),
            None => text.parse().ok(),
        }
    }
}

const LONG_PUNCTUATION: [&str; 22] = [
    "<<=", ">>=", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<",
    ">>", "->", "::",
];

pub(super) fn tokens(source: &str) -> Result<Vec<Token<'_>>, CodeError> {
    let (mut tokens, mut start, mut line, mut starts_line) = (Vec::new(), 0, 1, true);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let run = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let (kind, length) = match first {
            ' ' | '\t' | '\n' | '\u{B}' | '\u{C}' | '\u{A0}' => (None, first.len_utf8()),
            _ if rest.starts_with("\\\n") => (None, 2),
            _ if rest.starts_with("//") => (None, line_end(rest)),
            _ if rest.starts_with("/*") => match rest[2..].find("*/") {
                Some(inside) => (None, inside + 4),
                None => return Err(CodeError { line, span: start..start + 2, slip: Slip::UnclosedComment }),
            },
            '"' | '\'' => (Some(Kind::Quoted), quoted(rest, first)),
            '0'..='9' => (Some(Kind::Number), run(|c| c.is_ascii_alphanumeric() || c == '.' || c == '_')),
            'a'..='z' | 'A'..='Z' | '_' => (Some(Kind::Name), run(|c| c.is_ascii_alphanumeric() || c == '_')),
            _ if first.is_ascii_punctuation() && !"$@`\\".contains(first) => (
                Some(Kind::Punctuation),
                LONG_PUNCTUATION.iter().find(|long| rest.starts_with(*long)).map_or(1, |long| long.len()),
            ),
            _ => (Some(Kind::Stray), first.len_utf8()),
        };
        let text = &rest[..length];
        tokens.extend(kind.map(|kind| Token { kind, text, line, start, length, starts_line }));
        starts_line = text == "\n" || (starts_line && kind.is_none());
        line += text.matches('\n').count();
        start += length;
    }
    Ok(tokens)
}

/// A `\` at the end of a line carries even a comment on to the next.
fn line_end(text: &str) -> usize {
    text.match_indices('\n').map(|(at, _)| at).find(|&at| !text[..at].ends_with('\\')).unwrap_or(text.len())
}

fn quoted(text: &str, quote: char) -> usize {
    let mut escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        match c {
            '\n' => return at,
            _ if c == quote && !escaped => return at + 1,
            _ => escaped = c == '\\' && !escaped,
        }
    }
    text.len()
}

/// The text of a token, or nothing past the end.
pub(super) fn text_at<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}
