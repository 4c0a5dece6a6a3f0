//! The `key=value` arguments of a directive.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::folder::Folder;
use super::mistake::{Allowed, Mistake};
use crate::input::half_width;
use crate::search::sudoku::Size;
use crate::search::timeline::{BadCondition, Target};

/// The arguments that have not been taken yet.
pub(super) struct Arguments<'a> {
    pairs: Vec<(String, String)>,
    /// Where the files that they name are.
    pub folder: &'a dyn Folder,
}

/// A name, and how to read the arguments that follow it.
pub(super) type Form<T> = (&'static str, fn(&mut Arguments) -> Result<T, Mistake>);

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

/// Reads `words` as the form that the first of them names. A misspelt argument is refused, not ignored.
pub(super) fn read<T>(
    forms: &[Form<T>],
    words: &[String],
    folder: &dyn Folder,
) -> Result<T, Mistake> {
    let name = words.first().map_or("", String::as_str);
    let Some((_, read)) = forms.iter().find(|(known, _)| *known == name) else {
        return Err(Mistake::Unknown {
            name: name.into(),
            known: forms.iter().map(|form| form.0).collect(),
        });
    };
    let pair = |word: &String| match word.split_once('=') {
        Some((key, value)) => Ok((key.to_owned(), value.to_owned())),
        None => Err(Mistake::NotAnArgument { word: word.clone() }),
    };
    let mut args = Arguments {
        pairs: words[1..].iter().map(pair).collect::<Result<_, _>>()?,
        folder,
    };
    let result = read(&mut args)?;
    args.pairs
        .into_iter()
        .next()
        .map_or(Ok(result), |(name, _)| {
            Err(Mistake::UnknownArgument { name })
        })
}

impl Arguments<'_> {
    pub fn text(&mut self, name: &str) -> Option<String> {
        let at = self.pairs.iter().position(|(key, _)| key == name)?;
        Some(self.pairs.remove(at).1)
    }

    pub fn number(
        &mut self,
        name: &'static str,
        allowed: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Mistake> {
        let read = |value: String| {
            let number = Target::number(&value).filter(|number| allowed.contains(number));
            number.ok_or(Mistake::BadValue {
                name,
                value,
                allowed: Allowed::Between(allowed),
            })
        };
        self.text(name).map(read).transpose()
    }

    /// A number below `end`.
    pub fn index(&mut self, name: &'static str, end: usize) -> Result<Option<usize>, Mistake> {
        Ok(self
            .number(name, 0..=end as u64 - 1)?
            .map(|index| index as usize))
    }

    pub fn required_index(&mut self, name: &'static str, end: usize) -> Result<usize, Mistake> {
        self.index(name, end)?.ok_or(Mistake::Missing { name })
    }

    /// `j` and `k`.
    pub fn pair(&mut self, size: Size) -> Result<(usize, usize), Mistake> {
        Ok((
            self.required_index("j", size.b())?,
            self.required_index("k", size.b())?,
        ))
    }

    pub fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        choices: &[(&'static str, T)],
    ) -> Result<Option<T>, Mistake> {
        let allowed = Allowed::OneOf(choices.iter().map(|choice| choice.0).collect());
        let read = |value: String| match choices.iter().find(|(known, _)| *known == value) {
            Some(&(_, choice)) => Ok(choice),
            None => Err(Mistake::BadValue {
                name,
                value,
                allowed,
            }),
        };
        self.text(name).map(read).transpose()
    }

    pub fn seed(&mut self) -> Result<Option<u32>, Mistake> {
        let seed = self.number("seed", 0..=u32::MAX.into())?;
        Ok(seed.map(|seed| seed as u32))
    }

    pub fn given_size(&mut self) -> Result<Option<Size>, Mistake> {
        self.choice("size", &Size::NAMED)
    }

    pub fn size(&mut self) -> Result<Size, Mistake> {
        Ok(self.given_size()?.unwrap_or(Size::NINE))
    }

    /// A step or a condition.
    pub fn parsed<T: FromStr<Err = BadCondition>>(
        &mut self,
        name: &str,
    ) -> Result<Option<T>, Mistake> {
        self.text(name)
            .map(|value| value.parse().map_err(Mistake::BadCondition))
            .transpose()
    }

    pub fn required<T: FromStr<Err = BadCondition>>(
        &mut self,
        name: &'static str,
    ) -> Result<T, Mistake> {
        self.parsed(name)?.ok_or(Mistake::Missing { name })
    }
}
