//! `math.h` and `ctype.h`, and reading a number from text.

use crate::c::compiler::arithmetic::{bits, real};
use crate::c::compiler::builtins::{Character, Maths};

pub(super) fn maths(function: Maths, first: i64, second: i64) -> i64 {
    let (x, y) = (real(first), real(second));
    bits(match function {
        Maths::Sqrt => x.sqrt(),
        Maths::Pow => x.powf(y),
        Maths::Fabs => x.abs(),
        Maths::Floor => x.floor(),
        Maths::Ceil => x.ceil(),
        Maths::Round => x.round(),
        Maths::Trunc => x.trunc(),
        Maths::Fmod => x % y,
        Maths::Exp => x.exp(),
        Maths::Log => x.ln(),
        Maths::Log2 => x.log2(),
        Maths::Log10 => x.log10(),
        Maths::Sin => x.sin(),
        Maths::Cos => x.cos(),
        Maths::Tan => x.tan(),
        Maths::Atan => x.atan(),
        Maths::Asin => x.asin(),
        Maths::Acos => x.acos(),
        Maths::Atan2 => x.atan2(y),
        Maths::Hypot => x.hypot(y),
        Maths::Larger => x.max(y),
        Maths::Smaller => x.min(y),
        Maths::LeadingZeros => return (first as u32).leading_zeros().into(),
        Maths::FirstOne if first == 0 => return 0,
        Maths::FirstOne => return i64::from(first.trailing_zeros()) + 1,
        Maths::Difference => x - y,
        Maths::CountOnes => return first.count_ones().into(),
        Maths::TrailingZeros => return (first as u32).trailing_zeros().into(),
    })
}

pub(super) fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0B
}

pub(super) fn character(function: Character, code: i64) -> i64 {
    let byte = u8::try_from(code).unwrap_or(u8::MAX);
    match function {
        Character::IsDigit => byte.is_ascii_digit(),
        Character::IsHexDigit => byte.is_ascii_hexdigit(),
        Character::IsAlpha => byte.is_ascii_alphabetic(),
        Character::IsAlnum => byte.is_ascii_alphanumeric(),
        Character::IsSpace => is_space(byte),
        Character::IsUpper => byte.is_ascii_uppercase(),
        Character::IsLower => byte.is_ascii_lowercase(),
        Character::IsPunct => byte.is_ascii_punctuation(),
        Character::IsPrint => byte.is_ascii_graphic() || byte == b' ',
        Character::IsGraph => byte.is_ascii_graphic(),
        Character::IsControl => byte.is_ascii_control(),
        Character::IsBlank => matches!(byte, b' ' | b'\t'),
        Character::ToUpper => {
            return if byte.is_ascii() {
                byte.to_ascii_uppercase().into()
            } else {
                code
            };
        }
        Character::ToLower => {
            return if byte.is_ascii() {
                byte.to_ascii_lowercase().into()
            } else {
                code
            };
        }
    }
    .into()
}

/// The integer that `text` starts with, and its length. A radix of 0 is taken from the prefix.
pub(super) fn leading_integer(text: &[u8], radix: u32) -> Option<(i128, usize)> {
    let signed = usize::from(matches!(text.first(), Some(b'+' | b'-')));
    let (radix, start) = match (&text[signed..], radix) {
        ([b'0', b'x' | b'X', digit, ..], 0 | 16) if digit.is_ascii_hexdigit() => (16, signed + 2),
        ([b'0', ..], 0) => (8, signed),
        (_, 0) => (10, signed),
        (_, 2..=36) => (radix, signed),
        _ => return None,
    };
    let digits = text[start..]
        .iter()
        .map_while(|&byte| char::from(byte).to_digit(radix));
    let add = |(size, count): (i128, usize), digit| {
        (
            size.saturating_mul(radix.into())
                .saturating_add(i128::from(digit)),
            count + 1,
        )
    };
    let (size, count) = digits.fold((0, 0), add);
    (count > 0).then(|| (if text[0] == b'-' { -size } else { size }, start + count))
}

/// The real number that `text` starts with, and its length.
pub(super) fn leading_real(text: &[u8]) -> Option<(f64, usize)> {
    const LONGEST: usize = 64;
    let longest = text
        .iter()
        .take(LONGEST)
        .take_while(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte))
        .count();
    (1..=longest)
        .rev()
        .find_map(|length| Some((str::from_utf8(&text[..length]).ok()?.parse().ok()?, length)))
}
