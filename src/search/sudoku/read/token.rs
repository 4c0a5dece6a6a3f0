//! One cell as it is written, before the puzzle's symbols are known.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::input::half_width;

/// A terminal's escape codes. Pasting may turn a colour code's escape into a sign for it, or drop
/// it.
static COLOUR_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b(\[[0-9;:?]*[A-Za-z]|\(B)|(\^\[|[␛←])?\[[0-9;]*m").unwrap());

/// An empty spreadsheet field, a space in a frame, `null` or `None`.
pub(super) const NOTHING: char = ' ';

/// Stands for the blank marker `-1`.
const MINUS_ONE: char = '\u{2212}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Number(u8),
    /// Upper case. `X` may turn out to be a blank marker.
    Letter(char),
    Blank(char),
    Stray(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub sign: Sign,
    pub line: u32,
    pub column: u32,
}

/// A character of a line and its column, from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub c: char,
    pub column: u32,
}

/// The line as it is seen, with one spelling for each kind of space, bar, rule and dot.
pub(super) fn glyphs(line: &str) -> Vec<Glyph> {
    let line = if line.contains('[') {
        COLOUR_CODE.replace_all(line, "")
    } else {
        line.into()
    };
    let mut glyphs = Vec::with_capacity(line.len());
    for (c, column) in line.chars().zip(1..) {
        if c == '…' {
            // Word processors turn three dots into one character.
            glyphs.extend([Glyph { c: '.', column }; 3]);
        } else {
            glyphs.push(Glyph {
                c: plain(c),
                column,
            });
        }
    }
    glyphs
}

fn plain(c: char) -> char {
    match half_width(c) {
        '"' | '\'' | '“' | '”' | '‘' | '’' => ' ',
        '\u{200B}' | '\u{2000}'..='\u{200A}' | '\u{202F}' => ' ',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        '‐' | '–' | '—' | '―' | 'ー' => '-',
        '。' => '.',
        c => c,
    }
}

pub(super) fn text(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.c).collect()
}

pub(super) fn trim(glyphs: &[Glyph]) -> &[Glyph] {
    let is_ink = |glyph: &Glyph| glyph.c != ' ';
    let start = glyphs.iter().position(is_ink).unwrap_or(glyphs.len());
    let end = glyphs
        .iter()
        .rposition(is_ink)
        .map_or(start, |last| last + 1);
    &glyphs[start..end]
}

impl Token {
    pub fn of_glyph(glyph: &Glyph, line: u32) -> Self {
        Self {
            sign: Sign::of_char(glyph.c),
            line,
            column: glyph.column,
        }
    }
}

impl Sign {
    pub fn of_char(c: char) -> Self {
        match c {
            '0'..='9' => Self::Number(c as u8 - b'0'),
            'a'..='z' | 'A'..='Z' => Self::Letter(c.to_ascii_uppercase()),
            '.' | '-' | '*' | '_' | '?' | '·' | '・' | '･' | '•' | '□' | '■' | '○' | '〇' | '×' => {
                Self::Blank(c)
            }
            _ => Self::Stray(c),
        }
    }

    /// A word or a field as one cell, if it is no more than that.
    pub fn of_word(word: &[Glyph]) -> Option<Self> {
        match word {
            [] => Some(Self::Blank(NOTHING)),
            [only] => Some(Self::of_char(only.c)),
            _ if word.len() > 4 => None,
            _ => match text(word).to_ascii_lowercase().as_str() {
                "-1" => Some(Self::Blank(MINUS_ONE)),
                "null" | "none" | "nil" | "nan" => Some(Self::Blank(NOTHING)),
                ".." | "--" | "__" | "**" => Some(Self::of_char(word[0].c)),
                number => Self::of_number(number),
            },
        }
    }

    /// Data-frame libraries write whole numbers as `5.0` or `5.`.
    fn of_number(number: &str) -> Option<Self> {
        let whole = number.strip_suffix(".0").or(number.strip_suffix('.'));
        let digits = whole.unwrap_or(number);
        if digits.len() > 2 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().map(Self::Number)
    }

    pub fn marker(self) -> Option<char> {
        match self {
            Self::Blank(marker) => Some(marker),
            _ => None,
        }
    }

    /// The marker of a rule, a frame or a spacer. Dots are always cells.
    pub fn filler(mut signs: impl Iterator<Item = Self>) -> Option<char> {
        let Self::Blank(marker) = signs.next()? else {
            return None;
        };
        (marker != '.' && signs.all(|sign| sign == Self::Blank(marker))).then_some(marker)
    }

    /// Whether a board of side `n` could hold it, give or take a typing slip in a number.
    pub fn is_plausible(self, n: usize) -> bool {
        match self {
            Self::Number(_) | Self::Blank(_) | Self::Letter('X') => true,
            Self::Letter(letter) => n >= 16 && usize::from(letter as u8 - b'A') < n,
            Self::Stray(_) => false,
        }
    }

    pub fn show(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Blank(MINUS_ONE) => "-1".into(),
            Self::Letter(c) | Self::Blank(c) | Self::Stray(c) => c.to_string(),
        }
    }
}
