//! The `key=value` arguments of a directive.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::source::Mistake;
use crate::input::half_width;
use crate::sudoku::Size;
use crate::text::{Lang, Say};
use crate::timeline::Target;

/// The arguments that have not been taken yet.
pub(super) struct Arguments {
    pairs: Vec<(String, String)>,
    lang: Lang,
}

/// The words of a line. Double quotes hold spaces, and text outside them is made half-width.
pub(super) fn words(line: &str) -> Vec<String> {
    let (mut words, mut quoted) = (vec![String::new()], false);
    for c in line.chars() {
        match (half_width(c), words.last_mut()) {
            ('"' | '“' | '”', _) => quoted = !quoted,
            (' ' | '\t', _) if !quoted => words.push(String::new()),
            (plain, Some(word)) => word.push(if quoted { c } else { plain }),
            (_, None) => {}
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

impl Arguments {
    pub fn new(words: &[String], lang: Lang) -> Result<Self, Mistake> {
        let pair = |word: &String| match word.split_once('=') {
            Some((key, value)) => Ok((key.to_owned(), value.to_owned())),
            None => Err(Mistake::NotAnArgument { word: word.clone() }),
        };
        Ok(Self { pairs: words.iter().map(pair).collect::<Result<_, _>>()?, lang })
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        let at = self.pairs.iter().position(|(key, _)| key == name)?;
        Some(self.pairs.remove(at).1)
    }

    pub fn number(&mut self, name: &'static str, allowed: RangeInclusive<u64>) -> Result<Option<u64>, Mistake> {
        let read = |value: String| {
            let number = Target::number(&value).filter(|number| allowed.contains(number));
            number.ok_or_else(|| Mistake::BadValue {
                name,
                value,
                allowed: format!("{}..{}", allowed.start(), allowed.end()),
            })
        };
        self.text(name).map(read).transpose()
    }

    /// A number below `end`.
    pub fn index(&mut self, name: &'static str, end: usize) -> Result<Option<usize>, Mistake> {
        Ok(self.number(name, 0..=end as u64 - 1)?.map(|index| index as usize))
    }

    pub fn required_index(&mut self, name: &'static str, end: usize) -> Result<usize, Mistake> {
        self.index(name, end)?.ok_or(Mistake::Missing { name })
    }

    pub fn choice<T: Copy>(&mut self, name: &'static str, choices: &[(&str, T)]) -> Result<Option<T>, Mistake> {
        let lang = self.lang;
        let read = |value: String| match choices.iter().find(|(known, _)| *known == value) {
            Some(&(_, choice)) => Ok(choice),
            None => Err(Mistake::BadValue { name, value, allowed: lang.list(choices.iter().map(|choice| choice.0)) }),
        };
        self.text(name).map(read).transpose()
    }

    pub fn size(&mut self) -> Result<Option<Size>, Mistake> {
        let [four, nine, sixteen, twenty_five] = Size::ALL;
        self.choice("size", &[("4", four), ("9", nine), ("16", sixteen), ("25", twenty_five)])
    }

    /// A step or a condition.
    pub fn parsed<T: FromStr<Err: Say>>(&mut self, name: &str) -> Result<Option<T>, Mistake> {
        self.text(name)
            .map(|value| value.parse().map_err(|error: T::Err| Mistake::Said(error.say(self.lang))))
            .transpose()
    }

    /// Refuses what is left: a misspelt argument must not be ignored.
    pub fn finish(self) -> Result<(), Mistake> {
        self.pairs.into_iter().next().map_or(Ok(()), |(name, _)| Err(Mistake::UnknownArgument { name }))
    }
}
