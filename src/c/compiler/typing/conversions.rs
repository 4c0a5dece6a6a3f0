//! From one type to another.

use super::Typer;
use crate::c::compiler::builtins::{Builtin, Memory, Scanner};
use crate::c::compiler::syntax::{Binary, Definition, Expression, ExpressionKind, Name};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, Scalar, Shape, Type, arithmetic};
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

impl<'t> Typer<'t> {
    pub(super) fn bad_operand(&self, kind: &Type) -> Box<CodeError> {
        if *kind == Type::Stream || self.stream_class(kind).is_some() {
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

    pub(super) fn integer(&mut self, expression: &'t Expression) -> Compiled<Node> {
        let value = self.value(expression)?;
        let value = self.by_conversion_operator(value, &Type::INT)?;
        match value.kind.is_integer() {
            true => Ok(value),
            false => self.nested(expression.span, |this| {
                Err(this.wrong_type(&value.kind, &Type::INT))
            }),
        }
    }

    pub(super) fn constant(&mut self, expression: &'t Expression) -> Compiled<i64> {
        let value = self.integer(expression)?.constant();
        value.ok_or_else(|| self.not_constant(expression))
    }

    /// C++ can call a function while it compiles, and we cannot.
    pub(super) fn not_constant(&self, expression: &Expression) -> Box<CodeError> {
        let is_constexpr = |definition: &Definition, called: &Name| {
            definition.name.text == called.text
                && self
                    .tree
                    .words_in(definition.span)
                    .take(3)
                    .any(|word| word == "constexpr")
        };
        for part in expression.walk() {
            if let ExpressionKind::Call(callee, _) = &part.kind
                && let ExpressionKind::Name(called) = &callee.kind
                && self
                    .tree
                    .definitions()
                    .any(|definition| is_constexpr(definition, called))
            {
                return Feature::Construct
                    .named(&format!("constexpr {}(…)", called.text), part.span);
            }
        }
        Slip::NotConstant.on(expression.span)
    }

    /// The value of `expression` as it is given to a variable or parameter of type `kind`.
    pub(super) fn value_as(&mut self, expression: &'t Expression, kind: &Type) -> Compiled<Node> {
        let node = self.term(expression)?;
        self.converted(node, kind)
    }

    /// The same for a node, which may be a place or a list.
    pub(super) fn converted(&mut self, node: Node, kind: &Type) -> Compiled<Node> {
        let outer = self.span;
        self.span = self.in_source(node.span);
        let converted = match (&node.form, kind) {
            (_, Type::Reference(_)) => self.bind(node, kind, true),
            (Form::Pending(Pending::List(_) | Pending::Arguments(_)), _) => {
                self.made_of(node, kind)
            }
            (_, Type::Pointer(_)) if self.may_be_held_by(&node, kind) => {
                self.pointer_to_function(node, kind)
            }
            _ if self.may_be_held_by(&node, kind) => self.made_of(node, kind),
            _ => self.read(node).and_then(|value| self.convert(value, kind)),
        };
        self.span = outer;
        converted
    }

    pub(super) fn convert_scalar(&self, value: Node, source: Scalar, target: Scalar) -> Node {
        let kind = Type::Scalar(target);
        match value.constant() {
            _ if needs_no_code(source, target) => value.retyped(kind),
            // A constant that does not fit is converted when it runs, where an observer can notice.
            Some(constant)
                if let Ok(converted) = arithmetic::convert(constant, source, target)
                    && (converted == constant
                        || target.is_unsigned()
                        || target >= Scalar::Int
                        || !source.is_integer()) =>
            {
                self.number(kind, converted)
            }
            _ => self.node(
                kind,
                Form::Convert {
                    from: Box::new(value),
                    source,
                    target,
                },
            ),
        }
    }

    fn note_mixed_characters(&mut self, source: &Type, target: &Type) {
        if let (Type::Pointer(source), Type::Pointer(target)) = (source, target) {
            let is_unsigned = |kind: &Type| kind.leaf().scalar() == Some(Scalar::UnsignedChar);
            self.mixes_characters |= is_unsigned(source) != is_unsigned(target);
        }
    }

    /// A conversion of a value that needs no cast.
    pub(super) fn convert(&mut self, value: Node, kind: &Type) -> Compiled<Node> {
        if value.kind.is_managed() || kind.is_managed() {
            return self.convert_managed(value, kind, false);
        }
        self.note_mixed_characters(&value.kind, kind);
        let is_null = value.constant() == Some(0);
        let converted = match (&value.kind, kind) {
            (&Type::Scalar(source), &Type::Scalar(target)) => {
                self.convert_scalar(value, source, target)
            }
            (Type::Pointer(_), &Type::BOOL) => {
                self.convert_scalar(value, Scalar::Long, Scalar::Bool)
            }
            (_, Type::Stream) if self.class_of_stream(&value).is_some() => {
                self.stream_value(value)?
            }
            (Type::Pointer(_), _) if self.is_stream_for(&value, kind) => value,
            (_, &Type::BOOL) if self.class_of_stream(&value).is_some() => {
                let value = self.stream_value(value)?;
                let has_failed =
                    self.builtin(Builtin::Scan(Scanner::HasFailed), vec![value], Type::BOOL)?;
                self.operate(Binary::Equal, Scalar::Int, has_failed, self.int(0))
            }
            (Type::Scalar(_), Type::Pointer(_)) | (Type::Pointer(_), Type::Scalar(_))
                if is_null =>
            {
                value
            }
            (Type::Pointer(source), Type::Pointer(target)) if points_alike(source, target) => {
                if **source != Type::Void || self.elements(target.leaf()) == 0 || is_null {
                    return Ok(value.retyped(kind.clone()));
                }
                let unit = self.signature(vec![target.leaf().clone()]);
                self.builtin(
                    Builtin::Memory(Memory::Adopt),
                    vec![value, self.size(unit as usize)],
                    kind.clone(),
                )?
            }
            // `f(&a)` where `f(a)` is meant. The address is the same, and C only warns.
            (Type::Pointer(source), Type::Pointer(target))
                if self.may_be_c
                    && matches!(&**source, Type::Array(row, _) if row.agrees_with(target)) =>
            {
                value
            }
            (source, &Type::BOOL)
                if matches!(
                    self.program.structures.shape(source),
                    Shape::Optional | Shape::Wrapper
                ) =>
            {
                let first = self.load(self.nth_field(value, 0))?;
                self.convert(first, kind)?
            }
            (source, target)
                if target.is_simple() && self.conversion_operator(source, target).is_some() =>
            {
                let result = self.by_conversion_operator(value, kind)?;
                self.convert(result, kind)?
            }
            (source, target) if source == target && *source != Type::Void => value,
            _ if self.is_stream_for(&value, kind) => return Err(Slip::StreamCopied.on(self.span)),
            _ if kind.is_object() && self.distance(&value, kind).is_some() => {
                self.made_of(value, kind)?
            }
            _ => return Err(self.wrong_type(&value.kind, kind)),
        };
        Ok(converted.retyped(kind.clone()))
    }

    pub(super) fn cast(&mut self, value: Node, kind: Type) -> Compiled<Node> {
        self.note_mixed_characters(&value.kind, &kind);
        match (&value.kind, &kind) {
            (_, Type::Void) => Ok(self.all(vec![value])),
            (Type::Pointer(_), Type::Pointer(target))
                if matches!(**target, Type::Routine(_))
                    && value.kind != kind
                    && value.constant() != Some(0) =>
            {
                Err(Feature::FunctionPointer.named(&self.quote(self.span), self.span))
            }
            (source, target) if source.is_managed() || target.is_managed() => {
                self.convert_managed(value, &kind, true)
            }
            (Type::Pointer(source), Type::Pointer(target)) if is_held_alike(source, target) => {
                Ok(value.retyped(kind))
            }
            (Type::Pointer(source), Type::Pointer(target)) if !points_alike(source, target) => {
                Err(Feature::Reinterpreting.named(&self.quote(self.span), self.span))
            }
            (Type::Pointer(_), Type::Scalar(number)) | (Type::Scalar(number), Type::Pointer(_))
                if *number != Scalar::Bool && value.constant() != Some(0) =>
            {
                Err(Feature::AddressAsNumber.named(&self.quote(self.span), self.span))
            }
            // A cast says that the wrapping is meant.
            (Type::Scalar(source), Type::Scalar(target))
                if let Some(constant) = value.constant()
                    && let Ok(converted) = arithmetic::convert(constant, *source, *target) =>
            {
                Ok(self.number(kind, converted))
            }
            _ => self.convert(value, &kind),
        }
    }
}
