//! The one rule for backticks: they are markup in a [`Markup`], and text in anything else.

use std::fmt::Display;

/// Stands for a backtick that is only text. Unicode keeps this code for a program's own use.
const PLAIN_BACKTICK: &str = "\u{FDD0}";

/// A sentence in which backticks hold code or a swatch: see `render::markup`. It cannot be
/// displayed as it is, so its backticks never reach a reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Markup(String);

pub(crate) enum Piece {
    Text(String),
    Backticked(String),
}

/// A [`Markup`], or anything that displays as plain text.
pub(crate) trait Words {
    /// These words as they are written inside a [`Markup`].
    fn source(&self) -> String;

    fn pieces(&self) -> Vec<Piece> {
        let piece = |(index, part): (usize, &str)| {
            let part = part.replace(PLAIN_BACKTICK, "`");
            if index % 2 == 0 {
                Piece::Text(part)
            } else {
                Piece::Backticked(part)
            }
        };
        self.source().split('`').enumerate().map(piece).collect()
    }
}

impl Markup {
    pub(super) fn new(source: String) -> Self {
        Self(source)
    }

    pub fn of(words: impl Words) -> Self {
        Self(words.source())
    }

    /// C, or a swatch such as `@current 43`.
    pub fn backticked(text: impl Display) -> Self {
        Self(format!("`{}`", text.source()))
    }
}

impl Words for Markup {
    fn source(&self) -> String {
        self.0.clone()
    }
}

impl<T: Display + ?Sized> Words for T {
    fn source(&self) -> String {
        self.to_string().replace('`', PLAIN_BACKTICK)
    }
}

pub(crate) const fn has_backtick(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [first, others @ ..] = rest {
        if *first == b'`' {
            return true;
        }
        rest = others;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::text::Lang;

    fn backticked(words: impl Words) -> Vec<String> {
        let code = |piece| {
            if let Piece::Backticked(code) = piece {
                Some(code)
            } else {
                None
            }
        };
        words.pieces().into_iter().filter_map(code).collect()
    }

    #[test]
    fn only_a_sentences_own_backticks_are_markup() {
        assert_eq!(backticked(Lang::En.stuck("4`3")), ["@current 4`3"]);
        assert!(backticked("my `file`.c").is_empty());
    }
}
