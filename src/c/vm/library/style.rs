//! The format of a stream of C++.

use crate::c::compiler::{Scalar, arithmetic};
use crate::c::vm::directive::Directive;

/// How a stream writes or reads its next value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    pub width: usize,
    pub fill: u8,
    pub precision: usize,
    /// The letters of the `printf` directives that write as it does.
    integers: u8,
    reals: u8,
    pub is_left: bool,
    is_uppercase: bool,
    spells_truth: bool,
    shows_point: bool,
    shows_plus: bool,
    pub skips_spaces: bool,
}

impl Default for Style {
    fn default() -> Self {
        let (integers, reals) = (b'd', b'g');
        Self {
            width: 0,
            fill: b' ',
            precision: 6,
            integers,
            reals,
            is_left: false,
            is_uppercase: false,
            spells_truth: false,
            shows_point: false,
            shows_plus: false,
            skips_spaces: true,
        }
    }
}

impl Style {
    pub fn radix(&self) -> u32 {
        match self.integers {
            b'x' => 16,
            b'o' => 8,
            _ => 10,
        }
    }

    pub fn set(&mut self, name: &str) {
        match name {
            "left" | "right" => self.is_left = name == "left",
            "fixed" => self.reals = b'f',
            "scientific" => self.reals = b'e',
            "defaultfloat" => self.reals = b'g',
            "showpoint" | "noshowpoint" => self.shows_point = name == "showpoint",
            "showpos" | "noshowpos" => self.shows_plus = name == "showpos",
            "skipws" | "noskipws" => self.skips_spaces = name == "skipws",
            "dec" => self.integers = b'd',
            "hex" => self.integers = b'x',
            "oct" => self.integers = b'o',
            "uppercase" | "nouppercase" => self.is_uppercase = name == "uppercase",
            "boolalpha" | "noboolalpha" => self.spells_truth = name == "boolalpha",
            _ => {}
        }
    }

    pub fn number(&self, value: i64, kind: Scalar) -> Vec<u8> {
        let flags = [
            (b'#', self.shows_point && !kind.is_integer()),
            (b'+', self.shows_plus),
        ];
        let directive = |letter: u8, precision| Directive {
            flags: flags
                .iter()
                .filter(|(_, is_set)| *is_set)
                .map(|(flag, _)| *flag)
                .collect(),
            letter: if self.is_uppercase && letter != b'o' {
                letter.to_ascii_uppercase()
            } else {
                letter
            },
            precision,
            ..Directive::default()
        };
        match kind {
            Scalar::Bool if self.spells_truth => (value != 0).to_string().into(),
            _ if kind.is_character() => vec![value as u8],
            Scalar::Float | Scalar::Double => {
                directive(self.reals, Some(self.precision)).real(arithmetic::real(value))
            }
            _ if self.integers == b'd' => directive(b'd', None).integer(value, kind),
            Scalar::Short => directive(self.integers, None).integer(value, Scalar::UnsignedShort),
            Scalar::Int => directive(self.integers, None).integer(value, Scalar::Unsigned),
            _ => directive(self.integers, None).integer(value, Scalar::UnsignedLong),
        }
    }
}
