//! Code and swatches inside a sentence.
//!
//! Between backticks stands C, in which the lecture's variables get their colours, or a swatch:
//! `@current 43` and `@later the later cells` are a number and words on that shade, and read as
//! well without it. `@mark missed` is a sample cell, for a sentence about the mark itself.

use super::{Line, Role, Shade, Span, Var, legend, palette};
use crate::view::text::{Lang, Piece, Words};

pub(crate) const SHADE_NAMES: [(&str, Shade); 11] = [
    ("current", Shade::Current),
    ("comparing", Shade::Comparing),
    ("compared", Shade::Compared),
    ("covered", Shade::Covered),
    ("skipped", Shade::Skipped),
    ("duplicate", Shade::Duplicate),
    ("given", Shade::Given),
    ("empty", Shade::Empty),
    ("earlier", Shade::Earlier),
    ("later", Shade::Later),
    ("missed", Shade::Missed),
];

/// In a sentence, a sample cell that held a digit would read as an answer.
const NO_VALUE: &str = "*";

pub(crate) fn sentence(words: &(impl Words + ?Sized)) -> Line {
    let mut line = Line::default();
    for piece in words.pieces() {
        match piece {
            Piece::Text(text) => line.push(Span::plain(text)),
            Piece::Backticked(text) => {
                line = line.then(named_swatch(&text).map_or_else(|| code(&text), Line::from))
            }
        }
    }
    line
}

/// What stands between two backticks of a lesson. A swatch with no words gets its shade's name.
pub(crate) fn backticked(text: &str, lang: Lang) -> Line {
    let bare = text
        .strip_prefix('@')
        .and_then(shade_named)
        .map(|shade| swatch(shade, &legend::shade_name(shade, lang)));
    bare.or_else(|| named_swatch(text))
        .map_or_else(|| code(text), Line::from)
}

fn shade_named(name: &str) -> Option<Shade> {
    SHADE_NAMES
        .iter()
        .find(|(known, _)| *known == name)
        .map(|&(_, shade)| shade)
}

fn named_swatch(markup: &str) -> Option<Span> {
    match markup.strip_prefix('@')?.split_once(' ')? {
        ("mark", name) => shade_named(name).map(|shade| palette::cell(Some(shade), NO_VALUE)),
        (name, text) => shade_named(name).map(|shade| swatch(shade, text)),
    }
}

fn swatch(shade: Shade, text: &str) -> Span {
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
    match shade {
        // Their marks are light enough for a sentence, and lead the eye to the table.
        Shade::Current | Shade::Comparing | Shade::Given if is_number => {
            palette::cell(Some(shade), text)
        }
        _ => Span::new(text.to_owned(), Role::Shade(shade)),
    }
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
