//! `Parse` and `Convert`.

use super::Call;
use crate::c::compiler::{Scalar, arithmetic};
use crate::c::vm::FaultKind;
use crate::c::vm::datum::Datum;
use crate::c::vm::stop::Ran;

fn fitted(number: i128, kind: Scalar) -> Ran<i64> {
    let kept = arithmetic::wrap(number as i64, kind);
    let meant = if kind == Scalar::UnsignedLong {
        i128::from(kept as u64)
    } else {
        kept.into()
    };
    if meant == number || kind == Scalar::Bool {
        Ok(kept)
    } else {
        Err(FaultKind::Overflow.into())
    }
}

pub(super) fn parse(text: &str, kind: Scalar, radix: u32) -> Ran<i64> {
    let not_a_number = || {
        FaultKind::NotANumber {
            text: text.chars().take(30).collect(),
        }
        .into()
    };
    let word = text.trim_ascii();
    match kind {
        Scalar::WideChar => match text.encode_utf16().collect::<Vec<_>>()[..] {
            [unit] => Ok(unit.into()),
            _ => Err(not_a_number()),
        },
        Scalar::Bool => word
            .to_ascii_lowercase()
            .parse::<bool>()
            .map(i64::from)
            .map_err(|_| not_a_number()),
        Scalar::Float | Scalar::Double => {
            let number = word
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
                .ok_or_else(not_a_number)?;
            Ok(arithmetic::convert(
                arithmetic::bits(number),
                Scalar::Double,
                kind,
            )?)
        }
        _ => fitted(
            i128::from_str_radix(word, radix).map_err(|_| not_a_number())?,
            kind,
        ),
    }
}

impl Call<'_> {
    /// The argument at `position`, or 10 if there is none.
    pub(super) fn radix(&self, position: usize) -> Ran<u32> {
        match self.optional(position).unwrap_or(10) {
            radix @ (2 | 8 | 10 | 16) => Ok(radix as u32),
            _ => Err(self.bad_argument()),
        }
    }

    pub(super) fn try_parse(&mut self) -> Ran<i64> {
        let kind = self.kinds[1]
            .referent()
            .scalar()
            .ok_or_else(|| self.bad_argument())?;
        let number = parse(&self.datum(0)?.as_text(), kind, 10).ok();
        self.write_number(self.argument(1), number.unwrap_or(0), kind)?;
        Ok(number.is_some().into())
    }

    pub(super) fn convert_datum(&mut self) -> Ran<i64> {
        let kind = self.result.scalar().unwrap_or(Scalar::Int);
        match self.datum(0)? {
            Datum::Null => Ok(0),
            Datum::Text(text) => parse(&text, kind, self.radix(1)?),
            Datum::Number(value, held) if !kind.is_integer() || kind == Scalar::Bool => {
                Ok(arithmetic::convert(value, held, kind)?)
            }
            Datum::Number(value, Scalar::UnsignedLong) => fitted((value as u64).into(), kind),
            Datum::Number(value, held) if held.is_integer() => fitted(value.into(), kind),
            Datum::Number(bits, _) => {
                fitted(arithmetic::real(bits).round_ties_even() as i128, kind)
            }
            Datum::Date(_) | Datum::Span(_) => Err(self.bad_cast()),
        }
    }
}
