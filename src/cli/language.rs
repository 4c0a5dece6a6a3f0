//! The language of this run.

use std::ffi::OsString;
use std::sync::OnceLock;

use crate::view::text::Lang;

/// clap builds its help before it parses, so `--lang` is looked for first and kept here.
static LANG: OnceLock<Lang> = OnceLock::new();

pub(super) fn lang() -> Lang {
    *LANG.get_or_init(system_language)
}

fn system_language() -> Lang {
    // macOS and Windows ignore these variables, but people who set them mean them.
    let from_environment = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    let locale = from_environment
        .or_else(sys_locale::get_locale)
        .unwrap_or_default();
    if locale.to_ascii_lowercase().starts_with("ja") {
        Lang::Ja
    } else {
        Lang::En
    }
}

pub(super) fn choose(words: &[OsString]) -> Lang {
    *LANG.get_or_init(|| asked_language(words).unwrap_or_else(system_language))
}

fn asked_language(words: &[OsString]) -> Option<Lang> {
    let code = |at: usize| match words[at].to_str()? {
        "--lang" => words.get(at + 1)?.to_str(),
        word => word.strip_prefix("--lang="),
    };
    (0..words.len())
        .rev()
        .find_map(|at| Lang::from_code(code(at)?))
}
