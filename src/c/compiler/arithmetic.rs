//! C's operators and conversions, for the compiler's constants and the machine alike.
//!
//! Every value is an `i64`: an integer as its type holds it, and a real number as the bits of an `f64`.

use super::Scalar;
use super::syntax::Binary;

/// What C leaves undefined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undefined {
    DivideByZero,
    Overflow,
}

pub(crate) fn real(bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}

pub(crate) fn bits(real: f64) -> i64 {
    real.to_bits() as i64
}

/// Keeps the bits that the integer type `kind` has.
#[inline]
pub(crate) fn wrap(value: i64, kind: Scalar) -> i64 {
    match kind {
        Scalar::Bool => (value != 0).into(),
        Scalar::Char | Scalar::SignedChar => (value as i8).into(),
        Scalar::UnsignedChar => (value as u8).into(),
        Scalar::Short => (value as i16).into(),
        Scalar::UnsignedShort | Scalar::WideChar => (value as u16).into(),
        Scalar::Int => (value as i32).into(),
        Scalar::Unsigned => (value as u32).into(),
        _ => value,
    }
}

#[inline]
pub(crate) fn convert(value: i64, source: Scalar, target: Scalar) -> Result<i64, Undefined> {
    let number = match source {
        _ if source.is_integer() && target.is_integer() => return Ok(wrap(value, target)),
        Scalar::Float | Scalar::Double => real(value),
        Scalar::UnsignedLong => value as u64 as f64,
        _ => value as f64,
    };
    match target {
        Scalar::Double => Ok(bits(number)),
        Scalar::Float => Ok(bits((number as f32).into())),
        Scalar::Bool => Ok((number != 0.0).into()),
        _ => {
            let whole = number as i128;
            let kept = wrap(whole as i64, target);
            let meant = if target == Scalar::UnsignedLong {
                i128::from(kept as u64)
            } else {
                kept.into()
            };
            if meant == whole && !number.is_nan() {
                Ok(kept)
            } else {
                Err(Undefined::Overflow)
            }
        }
    }
}

/// `operate`, for the loop that runs. The commonest operations take no call, and no table of jumps.
#[inline(always)]
pub(crate) fn result(operator: Binary, kind: Scalar, left: i64, right: i64) -> Option<i64> {
    #[inline(never)]
    fn any(operator: Binary, kind: Scalar, left: i64, right: i64) -> Option<i64> {
        operate(operator, kind, left, right).ok()
    }
    match (operator, kind) {
        (Binary::Add, Scalar::UnsignedLong) => Some(left.wrapping_add(right)),
        (Binary::Remainder, Scalar::UnsignedLong) => {
            Some((left as u64).checked_rem(right as u64)? as i64)
        }
        (Binary::BitAnd, _) => Some(left & right),
        _ => any(operator, kind, left, right),
    }
}

/// Both operands have the type `kind`, which is `int` or above; only a shift's count may have another.
#[inline(always)]
pub(crate) fn operate(
    operator: Binary,
    kind: Scalar,
    left: i64,
    right: i64,
) -> Result<i64, Undefined> {
    use Binary::*;
    if !kind.is_integer() {
        return Ok(operate_on_reals(operator, kind, real(left), real(right)));
    }
    let order = || {
        if kind.is_unsigned() {
            (left as u64).cmp(&(right as u64))
        } else {
            left.cmp(&right)
        }
    };
    let exact = |result: Option<i64>| {
        result
            .filter(|&result| wrap(result, kind) == result)
            .ok_or(Undefined::Overflow)
    };
    Ok(match operator {
        Comma => right,
        Or => (left != 0 || right != 0).into(),
        And => (left != 0 && right != 0).into(),
        BitOr => left | right,
        BitXor => left ^ right,
        BitAnd => left & right,
        Equal => (left == right).into(),
        NotEqual => (left != right).into(),
        Less => order().is_lt().into(),
        LessOrEqual => order().is_le().into(),
        Greater => order().is_gt().into(),
        GreaterOrEqual => order().is_ge().into(),
        ShiftLeft | ShiftRight if right as u64 >= 8 * kind.bytes() as u64 => {
            return Err(Undefined::Overflow);
        }
        ShiftLeft => wrap(left << right, kind),
        ShiftRight if kind.is_unsigned() => (left as u64 >> right) as i64,
        ShiftRight => left >> right,
        Divide | Remainder if right == 0 => return Err(Undefined::DivideByZero),
        Add if kind.is_unsigned() => wrap(left.wrapping_add(right), kind),
        Subtract if kind.is_unsigned() => wrap(left.wrapping_sub(right), kind),
        Multiply if kind.is_unsigned() => wrap(left.wrapping_mul(right), kind),
        Divide if kind.is_unsigned() => (left as u64 / right as u64) as i64,
        Remainder if kind.is_unsigned() => (left as u64 % right as u64) as i64,
        Add => exact(left.checked_add(right))?,
        Subtract => exact(left.checked_sub(right))?,
        Multiply => exact(left.checked_mul(right))?,
        Divide => exact(left.checked_div(right))?,
        Remainder => left - right * exact(left.checked_div(right))?,
    })
}

fn operate_on_reals(operator: Binary, kind: Scalar, left: f64, right: f64) -> i64 {
    let result = match operator {
        Binary::Add => left + right,
        Binary::Subtract => left - right,
        Binary::Multiply => left * right,
        Binary::Divide => left / right,
        Binary::Equal => return (left == right).into(),
        Binary::Less => return (left < right).into(),
        Binary::LessOrEqual => return (left <= right).into(),
        Binary::Greater => return (left > right).into(),
        Binary::GreaterOrEqual => return (left >= right).into(),
        _ => return (left != right).into(),
    };
    bits(if kind == Scalar::Float {
        (result as f32).into()
    } else {
        result
    })
}
