//! Reading the format of a `printf`.

use super::Call;
use crate::c::compiler::{Dialect, Scalar, Type, arithmetic};
use crate::c::vm::directive::Directive;
use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{FaultKind, Limit, MOST_OUTPUT};

pub(super) fn bad_directive(text: &[u8]) -> Trap {
    let shown = text
        .iter()
        .take_while(|byte| matches!(byte, b' '..=b'~'))
        .take(20);
    FaultKind::Format {
        directive: shown.copied().map(char::from).collect(),
    }
    .into()
}

/// The decimal number at `*at`, which moves past it.
pub(super) fn digits(format: &[u8], at: &mut usize) -> Option<usize> {
    let digits = format[*at..]
        .iter()
        .take_while(|byte| byte.is_ascii_digit());
    *at += digits.clone().count();
    digits
        .map(|digit| usize::from(digit - b'0'))
        .reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
}

/// The signed and the unsigned type that `l`, `h` and the like ask for at `*at`, which moves past them.
pub(super) fn size_modifier(format: &[u8], at: &mut usize, dialect: Dialect) -> (Scalar, Scalar) {
    let (length, kinds) = match &format[*at..] {
        [b'I', b'6', b'4', ..] => (3, (Scalar::Long, Scalar::UnsignedLong)),
        [b'l', b'l', ..] => (2, (Scalar::Long, Scalar::UnsignedLong)),
        [b'h', b'h', ..] => (2, (Scalar::Char, Scalar::UnsignedChar)),
        [b'l', b'd' | b'i' | b'u' | b'x' | b'X' | b'o', ..] => (1, dialect.long()),
        [b'l' | b'L' | b'z' | b'j' | b't', ..] => (1, (Scalar::Long, Scalar::UnsignedLong)),
        [b'h', ..] => (1, (Scalar::Short, Scalar::UnsignedShort)),
        _ => (0, (Scalar::Int, Scalar::Unsigned)),
    };
    *at += length;
    kinds
}

impl Call<'_> {
    /// What the format that is argument `position` makes of the arguments after it.
    pub(super) fn format(&mut self, position: usize) -> Ran<Vec<u8>> {
        let (format, mut next) = (self.text(position)?, position + 1);
        let (mut text, mut at) = (Vec::new(), 0);
        while let Some(&byte) = format.get(at) {
            at += 1;
            if byte == b'%' {
                text.extend(self.directive(&format, &mut at, &mut next)?);
            } else {
                text.push(byte);
            }
            if text.len() as u64 > MOST_OUTPUT {
                return Err(Trap::Limit(Limit::Output));
            }
        }
        Ok(text)
    }

    /// The directive after the `%` before `*at`. It takes its arguments from `*next` on.
    fn directive(&mut self, format: &[u8], at: &mut usize, next: &mut usize) -> Ran<Vec<u8>> {
        let start = *at - 1;
        let mut flags: Vec<u8> = format[*at..]
            .iter()
            .copied()
            .take_while(|flag| b"-+ #0".contains(flag))
            .collect();
        *at += flags.len();
        let mut number = |at: &mut usize| {
            if format.get(*at) != Some(&b'*') {
                return digits(format, at).map_or(0, |number| number.min(i32::MAX as usize) as i32);
            }
            (*at, *next) = (*at + 1, *next + 1);
            self.argument(*next - 1) as i32
        };
        let width = number(at);
        flags.extend((width < 0).then_some(b'-'));
        let has_precision = format.get(*at) == Some(&b'.');
        *at += usize::from(has_precision);
        let precision = has_precision
            .then(|| number(at))
            .and_then(|precision| usize::try_from(precision).ok());
        let (signed, unsigned) = size_modifier(format, at, self.program.dialect);
        let letter = *format
            .get(*at)
            .ok_or_else(|| bad_directive(&format[start..]))?;
        *at += 1;
        let directive = Directive {
            flags,
            width: width.unsigned_abs() as usize,
            precision,
            letter,
        };
        if directive.width.max(if letter == b's' {
            0
        } else {
            precision.unwrap_or(0)
        }) as u64
            > MOST_OUTPUT
        {
            return Err(Trap::Limit(Limit::Output));
        }
        if letter == b'%' {
            return Ok(vec![letter]);
        }
        let (kind, value) = (
            self.kinds.get(*next).unwrap_or(&Type::Void),
            self.argument(*next),
        );
        let is_integer = kind.scalar().map(Scalar::is_integer);
        *next += 1;
        Ok(match (letter, is_integer) {
            (b'd' | b'i', Some(true)) => directive.integer(value, signed),
            (b'u' | b'x' | b'X' | b'o', Some(true)) => directive.integer(value, unsigned),
            (b'c', Some(true)) => directive.pad("", &[value as u8], false),
            (b'f' | b'F' | b'e' | b'E' | b'g' | b'G', Some(false)) => {
                directive.real(arithmetic::real(value))
            }
            (b's', _)
                if kind
                    .pointee()
                    .and_then(|pointee| pointee.leaf().scalar())
                    .is_some_and(Scalar::is_character) =>
            {
                directive.pad(
                    "",
                    &self.text_up_to(value, precision.unwrap_or(usize::MAX))?,
                    false,
                )
            }
            (b'p', _) if kind.pointee().is_some() && value == 0 => {
                directive.pad("", b"(nil)", false)
            }
            (b'p', _) if kind.pointee().is_some() => {
                directive.pad("0x", format!("{value:x}").as_bytes(), false)
            }
            // After a space, it is far likelier to be a word behind a lone `%`.
            (b'a' | b'A' | b'n' | b'm' | b'S' | b'C' | b'$' | b'\'', _)
                if !directive.flags.contains(&b' ') =>
            {
                return Err(Trap::Limit(Limit::Format));
            }
            _ => return Err(bad_directive(&format[start..*at])),
        })
    }
}
