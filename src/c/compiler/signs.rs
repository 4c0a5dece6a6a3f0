//! What a file's tokens show of the file as a whole. Comments, strings, layout and the choice of names show nothing.

use super::is_among;
use super::lexer::{Kind, Token};

#[derive(Clone, Debug, Default)]
pub(super) struct Signs {
    /// The headers that it includes, in lower case: `math.h`, `cmath`.
    pub headers: Vec<String>,
    /// Otherwise it may be C, and what only C allows is let through.
    pub is_cpp: bool,
    /// It has `using namespace std`.
    pub sees_std: bool,
    /// It has `using namespace std::chrono`, or names a part of that with `using`.
    pub sees_chrono: bool,
    /// It is C++/CLI.
    pub is_managed: bool,
    pub depends_on_dialect: bool,
}

impl Signs {
    /// `tokens` have been through the preprocessor.
    pub fn of(tokens: &[Token], headers: Vec<String>) -> Self {
        let text = |at: usize| tokens.get(at).map_or("", |token| &token.text);
        let is_of_cpp = |header: &String| {
            !header.contains('.') || matches!(&**header, "iostream.h" | "bits/stdc++.h")
        };
        let mut signs = Self {
            is_cpp: headers.iter().any(is_of_cpp),
            headers,
            ..Self::default()
        };
        for (at, token) in tokens.iter().enumerate() {
            let is_before_name = tokens
                .get(at + 1)
                .is_some_and(|next| next.kind == Kind::Name);
            signs.sees_chrono |=
                text(at) == "using" && (at + 2..at + 5).any(|at| text(at) == "chrono");
            match (text(at), text(at + 1), text(at + 2)) {
                ("using", "namespace", "std") => signs.sees_std = true,
                ("ref", "class" | "struct", _) | ("using", "namespace", "System") => {
                    signs.is_managed = true
                }
                ("System", "::", "Void" | "Object" | "String" | "Windows" | "Console") => {
                    signs.is_managed = true
                }
                ("gcnew", ..) if is_before_name => signs.is_managed = true,
                ("::", ..) | ("using", "namespace", _) | ("namespace" | "class", _, "{") => {
                    signs.is_cpp = true
                }
                ("rewind" | "fflush", "(", "stdin")
                | ("getch" | "_getch" | "getche" | "_getche", "(", _) => {
                    signs.depends_on_dialect = true;
                }
                ("long", next, _) => {
                    let is_longer = |word| matches!(word, "long" | "double");
                    signs.depends_on_dialect |=
                        !is_longer(next) && !is_longer(text(at.wrapping_sub(1)));
                }
                _ => signs.depends_on_dialect |= depends_on_dialect(token),
            }
        }
        signs.is_cpp |= signs.sees_std || signs.is_managed;
        signs
    }

    /// Those of another source of the same program.
    pub fn add(&mut self, other: Self) {
        self.headers.extend(other.headers);
        self.is_cpp |= other.is_cpp;
        self.sees_std |= other.sees_std;
        self.sees_chrono |= other.sees_chrono;
        self.is_managed |= other.is_managed;
        self.depends_on_dialect |= other.depends_on_dialect;
    }

    pub fn includes(&self, header: &str) -> bool {
        self.headers.iter().any(|included| included == header)
    }
}

fn depends_on_dialect(token: &Token) -> bool {
    match token.kind {
        Kind::Name => is_among(
            &token.text,
            "LONG_MAX LONG_MIN ULONG_MAX atol strtol strtoul labs",
        ),
        Kind::Number => token.text.matches(['l', 'L']).count() == 1,
        Kind::Quoted => !token.text.is_ascii() || token.text.split('%').skip(1).any(is_for_long),
        _ => false,
    }
}

/// Whether what follows a `%` asks for a `long`.
fn is_for_long(directive: &str) -> bool {
    let letters = directive.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    letters
        .strip_prefix('l')
        .is_some_and(|rest| rest.starts_with(['d', 'i', 'u', 'x', 'X', 'o']))
}
