//! File names in the commands that we print for copying.

use std::path::Path;

#[derive(Clone, Copy)]
#[allow(clippy::enum_variant_names, reason = "PowerShell is its name")]
enum Shell {
    Posix,
    PowerShell,
    Cmd,
}

impl Shell {
    /// Each shell leaves a variable of its own in the environment. Windows itself sets
    /// PowerShell's.
    fn of_user() -> Self {
        let is_set = |name| std::env::var_os(name).is_some();
        match cfg!(windows) {
            true if is_set("MSYSTEM") => Self::Posix,
            true if is_set("PROMPT") => Self::Cmd,
            true => Self::PowerShell,
            false if is_set("PSModulePath") => Self::PowerShell,
            false => Self::Posix,
        }
    }

    fn quote(self, text: &str) -> String {
        let is_plain = |c: char| {
            c.is_alphanumeric() || "._-/:".contains(c) || c == '\\' && !matches!(self, Self::Posix)
        };
        // Without these, double quotes mean the same in both of Windows' shells, so a wrong guess
        // does no harm.
        let is_special_in_quotes = |c: char| "$`\"“”„".contains(c);
        match self {
            _ if text.chars().all(is_plain) => text.into(),
            Self::Posix => format!("'{}'", text.replace('\'', "'\\''")),
            Self::PowerShell if text.contains(is_special_in_quotes) => {
                let doubled =
                    |c: char| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)));
                format!("'{}'", text.chars().flat_map(doubled).collect::<String>())
            }
            Self::PowerShell => format!("\"{text}\""),
            Self::Cmd => format!("\"{}\"", text.replace('%', "\"^%\"")),
        }
    }
}

/// Any other word of a command.
pub(super) fn quoted(word: &str) -> String {
    match word {
        "" => "\"\"".into(),
        _ => Shell::of_user().quote(word),
    }
}

/// A path as it must be typed in a command.
pub(super) fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    let looks_like_an_option = text.starts_with('-') && text != "-";
    Shell::of_user().quote(&if looks_like_an_option {
        format!("./{text}")
    } else {
        text
    })
}

#[cfg(test)]
mod tests {
    use super::Shell;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        let quoted =
            |text| [Shell::Posix, Shell::PowerShell, Shell::Cmd].map(|shell| shell.quote(text));
        assert_eq!(quoted("宿題/a.c"), ["宿題/a.c"; 3]);
        assert_eq!(quoted(r"1組\a.c"), [r"'1組\a.c'", r"1組\a.c", r"1組\a.c"]);
        assert_eq!(
            quoted("it's.c"),
            [r"'it'\''s.c'", "\"it's.c\"", "\"it's.c\""]
        );
        assert_eq!(
            quoted("a$b's c.c"),
            [r"'a$b'\''s c.c'", "'a$b''s c.c'", "\"a$b's c.c\""]
        );
        assert_eq!(quoted("%a%.c")[2], r#"""^%"a"^%".c""#);
    }
}
