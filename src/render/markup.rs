//! Code and swatches inside a sentence.
//!
//! Between backticks stands C, in which the lecture's variables get their colours, or a swatch:
//! `@current` is that shade used as a word, and `@current 43` has a number in it.

use super::{Line, Role, Shade, Span, Var, palette};
use crate::text::{Piece, Words};

pub(crate) const SHADE_NAMES: [(&str, Shade); 10] = [
    ("current", Shade::Current),
    ("comparing", Shade::Comparing),
    ("compared", Shade::Compared),
    ("skipped", Shade::Skipped),
    ("duplicate", Shade::Duplicate),
    ("given", Shade::Given),
    ("empty", Shade::Empty),
    ("earlier", Shade::Earlier),
    ("later", Shade::Later),
    ("missed", Shade::Missed),
];

pub(crate) fn sentence(words: &(impl Words + ?Sized)) -> Line {
    let mut line = Line::default();
    for piece in words.pieces() {
        match piece {
            Piece::Text(text) => line.push(Span::plain(text)),
            Piece::Backticked(text) => line = line.then(backticked(&text)),
        }
    }
    line
}

/// What stands between two backticks.
pub(crate) fn backticked(text: &str) -> Line {
    named_swatch(text).map_or_else(|| code(text), Line::from)
}

/// The swatch that `@name` or `@name text` stands for.
fn named_swatch(markup: &str) -> Option<Span> {
    let markup = markup.strip_prefix('@')?;
    let (name, text) = markup.split_once(' ').unwrap_or((markup, " "));
    SHADE_NAMES.iter().find(|(known, _)| *known == name).map(|&(_, shade)| swatch(shade, text))
}

pub(crate) fn swatch(shade: Shade, text: &str) -> Span {
    Span::new(palette::marked(Some(shade), text), Role::Shade(shade))
}

pub(crate) fn code(text: &str) -> Line {
    highlight(text, false)
}

/// Code with values filled in: `ys#1` is a 1 in the colour of `ys`.
pub(crate) fn filled_in(text: &str) -> Line {
    highlight(text, true)
}

fn highlight(text: &str, with_values: bool) -> Line {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || (with_values && c == '#');
    let mut line = Line::default();
    let (mut plain_from, mut at) = (0, 0);
    for piece in text.split_inclusive(|c| !is_word(c)) {
        let word = piece.trim_end_matches(|c| !is_word(c));
        let (name, shown) = word.split_once('#').unwrap_or((word, word));
        if let Some(var) = Var::named(name) {
            line.push(Span::new(text[plain_from..at].to_owned(), Role::Code));
            line.push(Span::new(shown.to_owned(), Role::Var(var)));
            plain_from = at + word.len();
        }
        at += piece.len();
    }
    line.push(Span::new(text[plain_from..].to_owned(), Role::Code));
    line
}
