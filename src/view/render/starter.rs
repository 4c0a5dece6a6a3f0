//! The homework's starting files, for 9×9.

use super::listing::Listing;
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::Setup;
use crate::view::text::Lang;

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
fn in_language(template: &str, lang: Lang) -> String {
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
