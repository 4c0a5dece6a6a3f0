//! From one type to another.

use super::{Generator, Operand, Value};
use crate::c::compiler::builtins::{Builtin, Memory, Scanner};
use crate::c::compiler::instructions::Op;
use crate::c::compiler::syntax::{Binary, Expression};
use crate::c::compiler::{Compiled, Scalar, Type, arithmetic};
use crate::c::{CodeError, Feature, Slip};

/// Whether every value of `source` is the same number, held the same way, in `target`.
fn needs_no_code(source: Scalar, target: Scalar) -> bool {
    let is_wider =
        target.bytes() > source.bytes() && (source.is_unsigned() || !target.is_unsigned());
    let keeps_bits = source == Scalar::Bool || target.bytes() == 8 || is_wider;
    source == target
        || (source.is_integer() && target.is_integer() && keeps_bits)
        || (source, target) == (Scalar::Float, Scalar::Double)
}

/// Whether memory that holds one can be used as the other.
fn is_held_alike(left: &Type, right: &Type) -> bool {
    match (left.leaf(), right.leaf()) {
        (Type::Scalar(left), Type::Scalar(right)) => {
            left == right || (left.is_character() && right.is_character())
        }
        (left, right) => left.agrees_with(right),
    }
}

/// Whether C lets a pointer to `source` stand for one to `target`. Rows of another length would be misread.
pub(super) fn points_alike(source: &Type, target: &Type) -> bool {
    let is_flattened = !matches!(source, Type::Array(..)) || !matches!(target, Type::Array(..));
    *source == Type::Void
        || *target == Type::Void
        || source.agrees_with(target)
        || (is_flattened && is_held_alike(source, target))
}

impl Generator<'_> {
    pub(super) fn bad_operand(&self, kind: &Type) -> Box<CodeError> {
        if *kind == Type::Stream {
            Slip::StreamOperator
        } else {
            Slip::BadOperand {
                kind: self.spell(kind),
            }
        }
        .on(self.span)
    }

    pub(super) fn wrong_type(&self, given: &Type, wanted: &Type) -> Box<CodeError> {
        Slip::WrongType {
            given: self.spell(given),
            wanted: self.spell(wanted),
        }
        .on(self.span)
    }

    pub(super) fn integer(&mut self, expression: &Expression) -> Compiled<Value> {
        let value = self.value(expression)?;
        match value.kind.scalar() {
            Some(scalar) if scalar.is_integer() => Ok(value),
            _ => self.nested(expression.span, |this| {
                Err(this.wrong_type(&value.kind, &Type::INT))
            }),
        }
    }

    pub(super) fn constant(&mut self, expression: &Expression) -> Compiled<i64> {
        match self.on_trial(|this| this.integer(expression))?.at {
            Operand::Constant(value) => Ok(value),
            Operand::Register(_) => Err(Slip::NotConstant.on(expression.span)),
        }
    }

    /// The value of `expression` as it is given to a variable or parameter of type `kind`.
    pub(super) fn value_as(&mut self, expression: &Expression, kind: &Type) -> Compiled<Value> {
        if let Some(value) = self.listed_or_referred(expression, kind)? {
            return Ok(value);
        }
        let value = self.value(expression)?;
        let outer = std::mem::replace(&mut self.span, expression.span);
        let converted = self.convert(value, kind);
        self.span = outer;
        converted
    }

    pub(super) fn convert_scalar(
        &mut self,
        operand: Operand,
        source: Scalar,
        target: Scalar,
    ) -> Compiled<Operand> {
        match operand {
            _ if needs_no_code(source, target) => Ok(operand),
            // A constant that does not fit is converted when it runs, where an observer can notice.
            Operand::Constant(value)
                if let Ok(converted) = arithmetic::convert(value, source, target)
                    && (converted == value
                        || target.is_unsigned()
                        || target >= Scalar::Int
                        || !source.is_integer()) =>
            {
                Ok(Operand::Constant(converted))
            }
            _ => {
                let from = self.register(operand)?;
                Ok(self
                    .compute(Type::INT, |to| Op::Convert {
                        to,
                        from,
                        source,
                        target,
                    })?
                    .at)
            }
        }
    }

    fn note_mixed_characters(&mut self, source: &Type, target: &Type) {
        if let (Type::Pointer(source), Type::Pointer(target)) = (source, target) {
            let is_unsigned = |kind: &Type| kind.leaf().scalar() == Some(Scalar::UnsignedChar);
            self.survey.mixes_characters |= is_unsigned(source) != is_unsigned(target);
        }
    }

    /// A conversion that needs no cast.
    pub(super) fn convert(&mut self, value: Value, kind: &Type) -> Compiled<Value> {
        if value.kind.is_managed() || kind.is_managed() {
            return self.convert_managed(value, kind, false);
        }
        self.note_mixed_characters(&value.kind, kind);
        let at = match (&value.kind, kind) {
            (Type::Scalar(source), Type::Scalar(target)) => {
                self.convert_scalar(value.at, *source, *target)?
            }
            (Type::Pointer(_), &Type::BOOL) => {
                self.convert_scalar(value.at, Scalar::Long, Scalar::Bool)?
            }
            (Type::Stream, &Type::BOOL) => {
                let has_failed =
                    self.call_builtin(Builtin::Scan(Scanner::HasFailed), &[value], Type::BOOL)?;
                self.operate(
                    Binary::Equal,
                    Scalar::Int,
                    has_failed.at,
                    Operand::Constant(0),
                )?
            }
            (Type::Scalar(_), Type::Pointer(_)) if value.at == Operand::Constant(0) => value.at,
            (Type::Pointer(_), Type::Scalar(_)) if value.at == Operand::Constant(0) => value.at,
            (Type::Pointer(source), Type::Pointer(target)) if points_alike(source, target) => {
                let needs_type = **source == Type::Void
                    && self.elements(target.leaf()) > 0
                    && value.at != Operand::Constant(0);
                if needs_type {
                    let unit = Value::size(self.signature(vec![target.leaf().clone()]) as usize);
                    return self.call_builtin(
                        Builtin::Memory(Memory::Adopt),
                        &[value, unit],
                        kind.clone(),
                    );
                }
                value.at
            }
            // `f(&a)` where `f(a)` is meant. The address is the same, and C only warns.
            (Type::Pointer(source), Type::Pointer(target))
                if self.may_be_c
                    && matches!(&**source, Type::Array(row, _) if row.agrees_with(target)) =>
            {
                value.at
            }
            (source, target) if source == target && *source != Type::Void => value.at,
            _ => return Err(self.wrong_type(&value.kind, kind)),
        };
        Ok(Value {
            kind: kind.clone(),
            at,
        })
    }

    pub(super) fn cast(&mut self, value: Value, kind: Type) -> Compiled<Value> {
        self.note_mixed_characters(&value.kind, &kind);
        match (&value.kind, &kind) {
            (_, Type::Void) => Ok(Value::constant(kind, 0)),
            (source, target) if source.is_managed() || target.is_managed() => {
                self.convert_managed(value, &kind, true)
            }
            (Type::Pointer(source), Type::Pointer(target)) if is_held_alike(source, target) => {
                Ok(Value { kind, ..value })
            }
            (Type::Pointer(source), Type::Pointer(target)) if !points_alike(source, target) => {
                Err(Feature::Reinterpreting.named(&self.quote(self.span), self.span))
            }
            (Type::Pointer(_), Type::Scalar(number)) | (Type::Scalar(number), Type::Pointer(_))
                if *number != Scalar::Bool && value.at != Operand::Constant(0) =>
            {
                Err(Feature::AddressAsNumber.named(&self.quote(self.span), self.span))
            }
            // A cast says that the wrapping is meant.
            (Type::Scalar(source), Type::Scalar(target))
                if let Operand::Constant(constant) = value.at
                    && let Ok(converted) = arithmetic::convert(constant, *source, *target) =>
            {
                Ok(Value::constant(kind, converted))
            }
            _ => self.convert(value, &kind),
        }
    }
}
