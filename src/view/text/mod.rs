//! Every sentence, in Japanese and English. A missing translation does not compile.
//!
//! An entry with several arguments is a struct, so that each is given by its name. An entry with
//! backticks is a [`Markup`]; in any other a backtick does not compile.

/// Plain words in the language `$lang`. Both forms may use the variables in scope.
macro_rules! say {
    ($lang:expr, $en:literal, $ja:literal) => {{
        const {
            assert!(
                !$crate::view::text::markup::has_backtick(concat!($en, $ja)),
                "backticks need Markup"
            )
        };
        translated!($lang, $en, $ja)
    }};
}

/// The same as a [`Markup`]. The variables must hold our own words or numbers, never a user's text.
macro_rules! marked {
    ($lang:expr, $en:literal, $ja:literal) => {
        $crate::view::text::Markup::new(translated!($lang, $en, $ja))
    };
}

macro_rules! translated {
    ($lang:expr, $en:literal, $ja:literal) => {
        match $lang {
            $crate::view::text::Lang::En => format!($en),
            $crate::view::text::Lang::Ja => format!($ja),
        }
    };
}

/// `name(argument)` becomes a method of [`Lang`], and `Name { first, second }` a struct with `say`.
macro_rules! phrases {
    ($($name:ident $arguments:tt $(-> $kind:ident)? => $en:literal, $ja:literal;)*) => {
        $(phrase!($name $arguments $($kind)?, $en, $ja);)*
    };
}

macro_rules! phrase {
    ($name:ident $arguments:tt, $en:literal, $ja:literal) => {
        phrase!($name $arguments: std::fmt::Display, ToString::to_string, say -> String, $en, $ja);
    };
    ($name:ident $arguments:tt Markup, $en:literal, $ja:literal) => {
        phrase!($name $arguments: $crate::view::text::Words, $crate::view::text::Words::source, marked -> $crate::view::text::Markup, $en, $ja);
    };
    ($name:ident ($($argument:ident)?): $bound:path, $fill:path, $make:ident -> $made:ty, $en:literal, $ja:literal) => {
        impl $crate::view::text::Lang {
            pub fn $name(self, $($argument: impl $bound)?) -> $made {
                $(let $argument = $fill(&$argument);)?
                $make!(self, $en, $ja)
            }
        }
    };
    ($name:ident {$($field:ident),+}: $bound:path, $fill:path, $make:ident -> $made:ty, $en:literal, $ja:literal) => {
        // Each field's type is named after the field.
        #[allow(non_camel_case_types)]
        pub(crate) struct $name<$($field),+> {
            $(pub $field: $field),+
        }

        #[allow(non_camel_case_types)]
        impl<$($field: $bound),+> $name<$($field),+> {
            pub fn say(self, lang: $crate::view::text::Lang) -> $made {
                $(let $field = $fill(&self.$field);)+
                $make!(lang, $en, $ja)
            }
        }
    };
}

mod briefs;
mod causes;
mod class;
mod commands;
mod conditions;
mod data;
mod doubts;
mod endings;
mod errors;
mod examples;
mod face;
mod figures;
mod files;
mod findings;
mod help;
#[cfg(any(feature = "web", test))]
mod lab;
mod lessons;
pub(crate) mod markup;
mod pages;
mod player;
mod running;
mod slips;
mod statements;
mod steps;
mod tree;
mod verdicts;

pub(crate) use briefs::*;
pub(crate) use class::*;
pub(crate) use commands::*;
pub(crate) use data::*;
pub(crate) use endings::*;
pub(crate) use errors::*;
pub(crate) use examples::*;
pub(crate) use face::{Control, Face, SayOn};
pub(crate) use figures::*;
pub(crate) use files::*;
pub(crate) use findings::*;
pub(crate) use help::*;
#[cfg(any(feature = "web", test))]
pub(crate) use lab::*;
pub(crate) use lessons::*;
pub(crate) use markup::{Markup, Piece, Words};
pub(crate) use pages::*;
pub(crate) use running::*;
pub(crate) use tree::*;
pub(crate) use verdicts::*;

use crate::c::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lang {
    En,
    Ja,
}

/// A typed value that becomes a sentence only when it is shown.
pub(crate) trait Say {
    fn say(&self, lang: Lang) -> String;
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ja];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ja => "ja",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code() == code)
    }

    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Ja,
            Self::Ja => Self::En,
        }
    }

    /// What takes the place of a line's number in a sentence.
    pub fn place(self, Place { file, line }: &Place) -> String {
        match file {
            Some(file) => say!(self, "{line} of {file}", "{file} の{line}"),
            None => line.to_string(),
        }
    }

    /// Items in a sentence.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        items
            .into_iter()
            .map(|item| item.to_string())
            .collect::<Vec<_>>()
            .join(&say!(self, ", ", "、"))
    }
}

/// `1,234,567`, as both languages write it.
pub(crate) fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
