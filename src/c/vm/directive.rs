//! A number as text, as a directive of the GNU C library's `printf` writes it.

use crate::c::compiler::{Scalar, arithmetic};

/// No `double` has a digit that is not 0 after this many, and Rust formats no more than 65,535.
const MOST_DECIMALS: usize = 1100;

#[derive(Default)]
pub(super) struct Directive {
    pub flags: Vec<u8>,
    pub width: usize,
    pub precision: Option<usize>,
    pub letter: u8,
}

/// A whole number keeps its `.0`, so that `2.0 / 4` is not taken for a division of integers.
pub(crate) fn real_as_text(number: f64) -> String {
    let text: String = String::from_utf8_lossy(
        &Directive {
            letter: b'g',
            ..Directive::default()
        }
        .real(number),
    )
    .into();
    if text.contains(['.', 'e', 'n']) {
        text
    } else {
        text + ".0"
    }
}

impl Directive {
    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        match () {
            () if is_negative => "-",
            () if self.has(b'+') => "+",
            () if self.has(b' ') => " ",
            () => "",
        }
    }

    pub fn pad(&self, prefix: &str, body: &[u8], may_use_zeros: bool) -> Vec<u8> {
        let (prefix, room) = (
            prefix.as_bytes(),
            self.width.saturating_sub(prefix.len() + body.len()),
        );
        match () {
            () if self.has(b'-') => [prefix, body, &vec![b' '; room]].concat(),
            () if self.has(b'0') && may_use_zeros => [prefix, &vec![b'0'; room], body].concat(),
            () => [&vec![b' '; room], prefix, body].concat(),
        }
    }

    pub fn integer(&self, value: i64, kind: Scalar) -> Vec<u8> {
        let value = arithmetic::wrap(value, kind);
        let size = if kind.is_unsigned() {
            value as u64
        } else {
            value.unsigned_abs()
        };
        let is_marked = self.has(b'#') && size != 0;
        let (prefix, mut digits) = match self.letter {
            b'x' => (if is_marked { "0x" } else { "" }, format!("{size:x}")),
            b'X' => (if is_marked { "0X" } else { "" }, format!("{size:X}")),
            b'o' => ("", format!("{size:o}")),
            _ => (
                if kind.is_unsigned() {
                    ""
                } else {
                    self.sign(value < 0)
                },
                size.to_string(),
            ),
        };
        match self.precision {
            Some(0) if size == 0 => digits.clear(),
            Some(precision) => {
                digits.insert_str(0, &"0".repeat(precision.saturating_sub(digits.len())))
            }
            None => {}
        }
        if self.letter == b'o' && self.has(b'#') && !digits.starts_with('0') {
            digits.insert(0, '0');
        }
        self.pad(prefix, digits.as_bytes(), self.precision.is_none())
    }

    pub fn real(&self, value: f64) -> Vec<u8> {
        let (size, precision) = (value.abs(), self.precision.unwrap_or(6).min(MOST_DECIMALS));
        let mut text = match self.letter.to_ascii_lowercase() {
            _ if !value.is_finite() => size.to_string().to_ascii_lowercase(),
            b'f' => format!("{size:.precision$}"),
            b'e' => with_exponent(scientific(size, precision)),
            _ => shortest(size, precision.max(1), self.has(b'#')),
        };
        if self.has(b'#') && value.is_finite() && !text.contains('.') {
            text.insert(text.find('e').unwrap_or(text.len()), '.');
        }
        if self.letter.is_ascii_uppercase() {
            text.make_ascii_uppercase();
        }
        self.pad(
            self.sign(value.is_sign_negative()),
            text.as_bytes(),
            value.is_finite(),
        )
    }
}

fn scientific(size: f64, decimals: usize) -> (String, i32) {
    let text = format!("{size:.decimals$e}");
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.into(), exponent.parse().unwrap_or(0))
}

fn with_exponent((digits, exponent): (String, i32)) -> String {
    format!("{digits}e{exponent:+03}")
}

/// `%g`.
fn shortest(size: f64, significant: usize, keeps_zeros: bool) -> String {
    let trimmed = |text: String| {
        if keeps_zeros || !text.contains('.') {
            text
        } else {
            text.trim_end_matches('0').trim_end_matches('.').into()
        }
    };
    match scientific(size, significant - 1) {
        (_, exponent) if (-4..significant as i32).contains(&exponent) => trimmed(format!(
            "{size:.*}",
            (significant as i32 - 1 - exponent) as usize
        )),
        (digits, exponent) => with_exponent((trimmed(digits), exponent)),
    }
}
