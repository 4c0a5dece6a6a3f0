//! Comments of C, Python and puzzle files, which are read as spaces.

use super::token::Glyph;

#[derive(Default)]
pub(super) struct Comments {
    /// Between `/*` and `*/`.
    pub is_open: bool,
}

impl Comments {
    pub fn blank_out(&mut self, glyphs: &mut Vec<Glyph>) {
        let mut at = 0;
        while at < glyphs.len() {
            let pair = (glyphs[at].c, glyphs.get(at + 1).map(|glyph| glyph.c));
            // `/` also stands between the rows of a puzzle whose blanks are `*`.
            let stands_apart = at == 0 || " \t,;{}[]".contains(glyphs[at - 1].c);
            let starts_word = at == 0 || glyphs[at - 1].c == ' ';
            let marker_length = match pair {
                ('*', Some('/')) if self.is_open => 2,
                _ if self.is_open => 1,
                ('/', Some('*')) if stands_apart => 2,
                ('/', Some('/')) if stands_apart => return glyphs.truncate(at),
                // A spreadsheet's `#REF!` is a cell, not a comment.
                ('#' | '%', _) if starts_word => return glyphs.truncate(at),
                ('#' | '%', Some(' ')) if stands_apart => return glyphs.truncate(at),
                _ => 0,
            };
            self.is_open ^= marker_length == 2;
            for glyph in &mut glyphs[at..at + marker_length] {
                glyph.c = ' ';
            }
            at += marker_length.max(1);
        }
    }
}
