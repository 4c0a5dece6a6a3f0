//! The ways in which people write the values of a large board.

use serde::{Deserialize, Serialize};

use super::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Symbols {
    #[default]
    #[serde(rename = "1-16")]
    Numbers,
    #[serde(rename = "0-F")]
    Hex,
    #[serde(rename = "1-G")]
    DigitsThenLetters,
    #[serde(rename = "A-P")]
    Letters,
}

impl Symbols {
    pub const ALL: [Self; 4] = [
        Self::Numbers,
        Self::Hex,
        Self::DigitsThenLetters,
        Self::Letters,
    ];

    /// The name that `--symbols` takes: the first and last symbol of a 16×16 board.
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "1-16",
            Self::Hex => "0-F",
            Self::DigitsThenLetters => "1-G",
            Self::Letters => "A-P",
        }
    }

    /// The one character of each value, unless values are written as numbers.
    pub fn alphabet(self) -> Option<&'static str> {
        match self {
            Self::Numbers => None,
            Self::Hex => Some("0123456789ABCDEFGHIJKLMNO"),
            Self::DigitsThenLetters => Some("123456789ABCDEFGHIJKLMNOP"),
            Self::Letters => Some("ABCDEFGHIJKLMNOPQRSTUVWXY"),
        }
    }

    /// A value as the puzzle wrote it; a dot for an empty cell.
    pub fn show(self, value: u8) -> String {
        match (usize::from(value), self.alphabet()) {
            (0, _) => ".".into(),
            (value, None) => value.to_string(),
            (value, Some(alphabet)) => alphabet[value - 1..value].into(),
        }
    }

    /// For example `1..9`.
    pub fn range(self, size: Size) -> String {
        format!("{}..{}", self.show(1), self.show(size.n() as u8))
    }
}
