//! Numbers, characters and strings.

use crate::c::compiler::lexer::Token;
use crate::c::compiler::syntax::ExpressionKind;
use crate::c::compiler::{Compiled, Dialect, Scalar};
use crate::c::{Feature, Slip};

pub(super) fn number(token: &Token, dialect: Dialect) -> Compiled<ExpressionKind> {
    let text = token.text.to_ascii_lowercase().replace('\'', "");
    let is_real = !text.starts_with("0x") && text.contains(['.', 'e']);
    let read = if is_real {
        real(&text)
    } else {
        integer(&text, token, dialect)
    };
    read.ok_or_else(|| Slip::BadNumber.on(token.span))
}

fn real(text: &str) -> Option<ExpressionKind> {
    Some(match text.strip_suffix('f') {
        Some(digits) => ExpressionKind::Real {
            value: digits.parse::<f32>().ok()?.into(),
            kind: Scalar::Float,
        },
        None => ExpressionKind::Real {
            value: text.trim_end_matches('l').parse().ok()?,
            kind: Scalar::Double,
        },
    })
}

fn integer(text: &str, token: &Token, dialect: Dialect) -> Option<ExpressionKind> {
    let (digits, suffix) = text.split_at(text.trim_end_matches(['u', 'l']).len());
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'x', ..] => (16, &digits[2..]),
        [b'0', b'b', ..] => (2, &digits[2..]),
        [b'0', _, ..] => (8, digits),
        _ => (10, digits),
    };
    let value = u64::from_str_radix(digits, radix).ok()?;
    let is_unsigned = suffix.contains('u');
    let is_long = suffix.contains("ll") || (suffix.contains('l') && dialect == Dialect::Gcc);
    let kind = if !is_long && !is_unsigned && i32::try_from(value).is_ok() {
        Scalar::Int
    } else if !is_long && (is_unsigned || radix != 10) && u32::try_from(value).is_ok() {
        Scalar::Unsigned
    } else if !is_unsigned && i64::try_from(value).is_ok() {
        Scalar::Long
    } else {
        Scalar::UnsignedLong
    };
    Some(ExpressionKind::Integer {
        value: value as i64,
        kind,
        written: token.written,
    })
}

pub(super) fn character(token: &Token, dialect: Dialect) -> Compiled<ExpressionKind> {
    match bytes(token, dialect)[..] {
        [byte] => Ok(ExpressionKind::Integer {
            value: (byte as i8).into(),
            kind: Scalar::Char,
            written: token.written,
        }),
        [lead @ 0x80..=0xFF, trail] if dialect == Dialect::VisualCpp => {
            Ok(ExpressionKind::Integer {
                value: u16::from_be_bytes([lead, trail]).into(),
                kind: Scalar::Int,
                written: token.written,
            })
        }
        _ => Err(Feature::LongCharacter.named(&token.text, token.span)),
    }
}

/// What stands between the quotes.
pub(super) fn bytes(token: &Token, dialect: Dialect) -> Vec<u8> {
    if let Some(raw) = token
        .text
        .strip_prefix("R\"(")
        .and_then(|rest| rest.strip_suffix(")\""))
    {
        return dialect.encode(raw);
    }
    let quoted = token.text.trim_start_matches("u8");
    let (mut rest, mut bytes) = (&quoted[1..quoted.len() - 1], Vec::new());
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(dialect.encode(plain));
        let (radix, skipped, longest) = match escape.bytes().next() {
            Some(b'0'..=b'7') => (8, 0, 3),
            Some(b'x') => (16, 1, 2),
            Some(b'u') => (16, 1, 4),
            letter => {
                let letter = letter.filter(u8::is_ascii);
                let known = b"abefnrtv".iter().position(|known| Some(*known) == letter);
                bytes.extend(
                    known
                        .map(|at| b"\x07\x08\x1b\x0c\n\r\t\x0b"[at])
                        .or(letter.filter(|&c| c != b'\n')),
                );
                rest = &escape[usize::from(letter.is_some())..];
                continue;
            }
        };
        let end = skipped
            + escape[skipped..]
                .chars()
                .take(longest)
                .take_while(|c| c.is_digit(radix))
                .count();
        let code = u32::from_str_radix(&escape[skipped..end], radix).unwrap_or(0);
        match char::from_u32(code).filter(|_| escape.starts_with('u')) {
            Some(c) => bytes.extend(dialect.encode(&c.to_string())),
            None => bytes.push(code as u8),
        }
        rest = &escape[end..];
    }
    bytes.extend(dialect.encode(rest));
    bytes
}

/// The same after an `L`.
pub(super) fn wide_text(token: &Token) -> String {
    String::from_utf8_lossy(&bytes(token, Dialect::Gcc)).into()
}
