//! Values as text, as `ToString` and `String::Format` write them on Japanese Windows.

use super::time::{date_as_text, span_as_text};
use crate::c::compiler::{Scalar, arithmetic};
use crate::c::vm::datum::Datum;
use crate::c::vm::directive::Directive;
use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{FaultKind, Limit, MOST_ELEMENTS};

const NOT_BUILT_IN: Trap = Trap::Limit(Limit::Format);
/// .NET takes no larger width or number of digits.
const WIDEST: usize = 999_999;

impl Datum {
    pub(super) fn as_text(&self) -> String {
        match *self {
            Self::Null => String::new(),
            Self::Text(ref text) => text.to_string(),
            Self::Date(ticks) => date_as_text(ticks),
            Self::Span(ticks) => span_as_text(ticks),
            Self::Number(0, Scalar::Bool) => "False".into(),
            Self::Number(_, Scalar::Bool) => "True".into(),
            Self::Number(unit, Scalar::WideChar) => String::from_utf16_lossy(&[unit as u16]),
            Self::Number(value, Scalar::UnsignedLong) => (value as u64).to_string(),
            Self::Number(bits, Scalar::Float) => general(arithmetic::real(bits), 7),
            Self::Number(bits, Scalar::Double) => general(arithmetic::real(bits), 15),
            Self::Number(value, _) => value.to_string(),
        }
    }

    pub(super) fn formatted(&self, format: &str) -> Ran<String> {
        match *self {
            _ if format.is_empty() => Ok(self.as_text()),
            Self::Date(_) | Self::Span(_) => Err(NOT_BUILT_IN),
            Self::Number(value, kind) if !matches!(kind, Scalar::Bool | Scalar::WideChar) => {
                number(value, kind, format).ok_or(NOT_BUILT_IN)
            }
            _ => Ok(self.as_text()),
        }
    }
}

fn general(number: f64, digits: usize) -> String {
    match number {
        f64::INFINITY => "+∞".into(),
        f64::NEG_INFINITY => "-∞".into(),
        _ if number.is_nan() => "NaN".into(),
        _ => {
            let directive = Directive {
                letter: b'G',
                precision: Some(digits),
                ..Directive::default()
            };
            // Adding 0 drops the sign of -0.
            String::from_utf8_lossy(&directive.real(number + 0.0)).into()
        }
    }
}

/// `D2`, `X`, `F3`, `N0`, or a picture such as `00` or `0.00`.
fn number(value: i64, kind: Scalar, format: &str) -> Option<String> {
    let (letter, count) = format.split_at_checked(1)?;
    let count = if count.is_empty() {
        None
    } else {
        Some(count.parse::<u8>().ok().map(usize::from))
    };
    let digits = |usual| count.unwrap_or(Some(usual));
    match letter {
        "D" | "d" if kind.is_integer() => Some(fixed(value, kind, digits(1)?, 0)),
        "X" | "x" if kind.is_integer() => {
            let (bits, width) = (
                value as u64 & (u64::MAX >> (64 - 8 * kind.bytes())),
                digits(1)?,
            );
            Some(if letter == "X" {
                format!("{bits:0width$X}")
            } else {
                format!("{bits:0width$x}")
            })
        }
        "F" | "f" => Some(fixed(value, kind, 1, digits(2)?)),
        "N" | "n" => Some(in_thousands(fixed(value, kind, 1, digits(2)?))),
        _ => {
            let (whole, fraction) = format.split_once('.').unwrap_or((format, ""));
            let is_picture = whole
                .trim_start_matches(['#', ','])
                .bytes()
                .chain(fraction.bytes())
                .all(|byte| byte == b'0');
            let text = is_picture
                .then(|| fixed(value, kind, whole.matches('0').count(), fraction.len()))?;
            Some(if whole.contains(',') {
                in_thousands(text)
            } else {
                text
            })
        }
    }
}

/// With at least `least` digits before the point. Halves are rounded away from 0.
fn fixed(value: i64, kind: Scalar, least: usize, decimals: usize) -> String {
    let text = if kind.is_integer() {
        format!(
            "{}.{}",
            Datum::Number(value, kind).as_text(),
            "0".repeat(decimals)
        )
    } else {
        let scale = 10f64.powi(decimals.min(15) as i32);
        format!(
            "{:.*}",
            decimals.min(99),
            (arithmetic::real(value) * scale).round() / scale + 0.0
        )
    };
    let (sign, size) = text.split_at(usize::from(text.starts_with('-')));
    let (whole, fraction) = size.split_once('.').unwrap_or((size, ""));
    let whole = whole.trim_start_matches('0');
    let (zeros, point) = (
        "0".repeat(least.saturating_sub(whole.len())),
        if decimals > 0 { "." } else { "" },
    );
    format!("{sign}{zeros}{whole}{point}{fraction}")
}

fn in_thousands(mut text: String) -> String {
    let (first, mut at) = (
        usize::from(text.starts_with('-')),
        text.find('.').unwrap_or(text.len()),
    );
    while at > first + 3 {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// To `width` characters: on the left, or on the right if it is negative.
pub(super) fn padded(text: &str, width: i64, fill: &str) -> Ran<String> {
    if width.unsigned_abs() > WIDEST as u64 {
        return Err(Trap::Limit(Limit::Memory));
    }
    let padding =
        fill.repeat((width.unsigned_abs() as usize).saturating_sub(text.encode_utf16().count()));
    Ok(if width < 0 {
        format!("{text}{padding}")
    } else {
        padding + text
    })
}

/// `"{0,3:D2}"` and the like.
pub(super) fn composite(format: &str, values: &[Datum]) -> Ran<String> {
    let broken = || {
        Trap::from(FaultKind::BadPlaceholder {
            format: format.chars().take(60).collect(),
        })
    };
    let (mut text, mut rest) = (String::new(), format);
    while let Some(at) = rest.find(['{', '}']) {
        text += &rest[..at];
        let (brace, after) = rest[at..].split_at(1);
        if let Some(after) = after.strip_prefix(brace) {
            (text, rest) = (text + brace, after);
            continue;
        }
        let (item, after) = after
            .split_once('}')
            .filter(|_| brace == "{")
            .ok_or_else(broken)?;
        let (place, format) = item.split_once(':').unwrap_or((item, ""));
        let (index, width) = place.split_once(',').unwrap_or((place, "0"));
        let value = index
            .trim()
            .parse()
            .ok()
            .and_then(|index: usize| values.get(index))
            .ok_or_else(broken)?;
        text += &padded(
            &value.formatted(format)?,
            width.trim().parse().map_err(|_| broken())?,
            " ",
        )?;
        if text.len() > 8 * MOST_ELEMENTS {
            return Err(Trap::Limit(Limit::Memory));
        }
        rest = after;
    }
    Ok(text + rest)
}
