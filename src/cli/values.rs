//! Reading the value of an option, with its error in the user's language.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::language::lang;
use crate::input::half_width;
use crate::search::timeline::Target;
use crate::view::text::{self, Say, grouped};

/// One of `choices`, by its name. The names also go into shell completions.
pub(super) fn choice<T, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let chosen = move |name: String| {
        choices
            .into_iter()
            .find(|choice| choice.0 == name)
            .unwrap_or(choices[0])
            .1
    };
    PossibleValuesParser::new(choices.map(|choice| choice.0)).map(chosen)
}

pub(super) fn number<T: TryFrom<u64>>(text: &str) -> Result<T, String> {
    let most = if T::try_from(u64::MAX).is_ok() {
        u64::MAX
    } else {
        u32::MAX.into()
    };
    Target::number(text)
        .and_then(|number| T::try_from(number).ok())
        .ok_or_else(|| {
            text::UseNumber {
                least: 0,
                most: grouped(most),
            }
            .say(lang())
        })
}

pub(super) fn step_limit(text: &str) -> Result<u64, String> {
    number(text).map(crate::search::timeline::step_limit)
}

pub(super) fn one_or_more(text: &str) -> Result<u64, String> {
    Target::number(text)
        .filter(|&number| number > 0)
        .ok_or_else(|| {
            text::UseNumber {
                least: 1,
                most: grouped(u64::MAX),
            }
            .say(lang())
        })
}

pub(super) fn said<T: FromStr<Err: Say>>(text: &str) -> Result<T, String> {
    text.chars()
        .map(half_width)
        .collect::<String>()
        .parse()
        .map_err(|error: T::Err| error.say(lang()))
}

pub(super) fn line_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    Target::lines(text).ok_or_else(|| lang().use_line_range())
}
