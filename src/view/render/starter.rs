//! Starting files: the homework's, for 9×9, and searches that are no Sudoku.

use super::listing::Listing;
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::Setup;
use crate::view::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Example {
    Permutations,
    MagicSquare,
    Queens,
    FourQueens,
}

impl Example {
    pub const NAMED: [(&str, Self); 4] = [
        ("permutations", Self::Permutations),
        ("magic-square", Self::MagicSquare),
        ("queens", Self::Queens),
        ("four-queens", Self::FourQueens),
    ];

    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::NAMED.into_iter();
        Some(all.find(|(known, _)| *known == name)?.1)
    }

    /// By the name that the lab and the lesson give its file.
    pub fn of_file(name: &str) -> Option<Self> {
        Self::named(name.strip_suffix(".c")?)
    }

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Permutations => lang.example_permutations(),
            Self::MagicSquare => lang.example_magic_square(),
            Self::Queens => lang.example_queens(),
            Self::FourQueens => lang.example_four_queens(),
        }
    }

    pub fn text(self, lang: Lang) -> String {
        let template = match self {
            Self::Permutations => include_str!("../../../lessons/starters/permutations.c"),
            Self::MagicSquare => include_str!("../../../lessons/starters/magic-square.c"),
            Self::Queens => include_str!("../../../lessons/starters/queens.c"),
            Self::FourQueens => include_str!("../../../lessons/starters/four-queens.c"),
        };
        in_language(template, lang)
    }
}

pub(crate) fn whole(lang: Lang) -> String {
    in_language(include_str!("../../../lessons/starters/whole.c"), lang)
}

pub(crate) fn block_check(lang: Lang) -> String {
    let check = Listing::new(&Setup::new(Puzzle::empty(Size::NINE))).section("block", &[]);
    let check: String = check.iter().map(|line| line.text.text() + "\n").collect();
    match lang {
        Lang::En => include_str!("../../../lessons/starters/heading.en.c").to_owned() + &check,
        Lang::Ja => include_str!("../../../lessons/starters/heading.ja.c").to_owned() + &check,
    }
}

/// As a file. Visual Studio takes UTF-8 for Shift_JIS unless a byte order mark says otherwise.
pub(crate) fn saved(text: &str) -> String {
    if text.is_ascii() {
        text.into()
    } else {
        format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
    }
}

/// In the template, a comment is `/* English | Japanese */`.
pub(crate) fn in_language(template: &str, lang: Lang) -> String {
    let translate = |line: &str| {
        let (code, comment) = line.split_once("/* ")?;
        let (english, japanese) = comment.strip_suffix(" */")?.split_once(" | ")?;
        Some(format!(
            "{code}/* {} */",
            if lang == Lang::Ja { japanese } else { english }
        ))
    };
    template
        .lines()
        .map(|line| translate(line).unwrap_or_else(|| line.into()) + "\n")
        .collect()
}
