//! Every sentence, in Japanese and English. A missing translation does not compile.
//!
//! In sentences for frames and lessons, backticks hold code or a swatch: see `render::markup`.

/// One sentence in the language `$lang`. Both forms may use the variables in scope.
macro_rules! say {
    ($lang:expr, $en:literal, $ja:literal) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Ja => format!($ja),
        }
    };
}

/// Makes each entry a method of [`Lang`].
macro_rules! phrases {
    ($($name:ident($($argument:ident),*) => $en:literal, $ja:literal;)*) => {
        impl $crate::text::Lang {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                say!(self, $en, $ja)
            })*
        }
    };
}

mod commands;
mod endings;
mod errors;
mod figures;
mod help;
mod lessons;
mod pages;
mod player;
mod slips;
mod steps;
mod verdicts;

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

    pub fn of_system() -> Self {
        // macOS and Windows ignore these variables, but people who set them mean them.
        let from_environment = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        let locale = from_environment.or_else(sys_locale::get_locale).unwrap_or_default();
        if locale.to_ascii_lowercase().starts_with("ja") { Self::Ja } else { Self::En }
    }

    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Ja,
            Self::Ja => Self::En,
        }
    }

    /// Items in a sentence.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(&say!(self, ", ", "、"))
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
