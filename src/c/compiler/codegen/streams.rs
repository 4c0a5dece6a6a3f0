//! `cout` and `cin`.

use super::{Generator, Operand, Place, Value};
use crate::c::compiler::builtins::{self, Builtin, INPUT, Printer, STYLES, Scanner};
use crate::c::compiler::instructions::UNSET;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Name, Unary};
use crate::c::compiler::{Compiled, Scalar, Type};
use crate::c::{Feature, Slip};

fn style_named(word: &str) -> Option<usize> {
    STYLES.iter().position(|style| *style == word)
}

fn is_base(style: &str) -> bool {
    matches!(style, "dec" | "hex" | "oct")
}

impl Generator<'_> {
    /// `stream << operand` or `stream >> operand`.
    #[inline(never)]
    pub(super) fn stream(
        &mut self,
        operator: Binary,
        stream: Value,
        operand: &Expression,
    ) -> Compiled<Value> {
        let reads = operator == Binary::ShiftRight;
        if let Operand::Constant(which) = stream.at
            && reads != (which == INPUT)
        {
            return Err(Slip::Backwards {
                meant: if reads { "<<" } else { ">>" }.into(),
            }
            .on(self.span));
        }
        if reads && self.library_name(operand) == Some("ws") {
            self.call_builtin(
                Builtin::Scan(Scanner::SkipSpaces),
                std::slice::from_ref(&stream),
                Type::Void,
            )?;
            return Ok(stream);
        }
        let (callee, arguments) = match &operand.kind {
            ExpressionKind::Call(callee, arguments) => (&**callee, Some(&arguments[..])),
            _ => (operand, None),
        };
        let (printer, value) = match (self.library_name(callee), arguments) {
            (Some("setw"), Some([width])) => (Printer::Width, self.value_as(width, &Type::INT)?),
            (Some("setfill"), Some([fill])) => (Printer::Fill, self.value_as(fill, &Type::CHAR)?),
            (Some("setprecision"), Some([digits])) => {
                (Printer::Precision, self.value_as(digits, &Type::INT)?)
            }
            (Some("setbase"), Some([base])) => (Printer::Base, self.value_as(base, &Type::INT)?),
            (Some("setiosflags"), Some([style])) => {
                return self.nested(style.span, |this| this.set_style(stream, style, false));
            }
            (Some("endl"), None) if !reads => (Printer::Style, Value::size(STYLES.len())),
            (Some(word), None)
                if let Some(style) = style_named(word).filter(|_| !reads || is_base(word)) =>
            {
                (Printer::Style, Value::size(style))
            }
            _ if reads => {
                return self
                    .extract(&stream, operand, Scanner::Extract)
                    .map(|()| stream);
            }
            _ => (Printer::Insert, self.value(operand)?),
        };
        if !value.kind.is_simple() || value.kind.is_managed() {
            return self.nested(operand.span, |this| Err(this.bad_operand(&value.kind)));
        }
        self.call_builtin(
            Builtin::Print(printer),
            &[stream.clone(), value],
            Type::Void,
        )?;
        Ok(stream)
    }

    /// A base is refused unless it `replaces` the old one: C++ would set both, and go on in decimal.
    fn set_style(&mut self, stream: Value, style: &Expression, replaces: bool) -> Compiled<Value> {
        for flag in style
            .walk()
            .filter(|part| !matches!(part.kind, ExpressionKind::Binary(Binary::BitOr, _)))
        {
            let known = self
                .library_name(flag)
                .filter(|flag| replaces || !is_base(flag))
                .and_then(style_named);
            let flag =
                known.ok_or_else(|| Feature::Library.named(&self.quote(flag.span), flag.span))?;
            self.call_builtin(
                Builtin::Print(Printer::Style),
                &[stream.clone(), Value::size(flag)],
                Type::Void,
            )?;
        }
        Ok(stream)
    }

    fn library_name<'e>(&self, expression: &'e Expression) -> Option<&'e str> {
        match &expression.kind {
            ExpressionKind::Name(name) if self.meaning(name, false).is_none() => Some(&name.text),
            ExpressionKind::Outer(name) if self.meaning(name, true).is_none() => Some(&name.text),
            _ => None,
        }
    }

    /// Reads into `target`, which keeps what it had if there is nothing to read.
    fn extract(&mut self, stream: &Value, target: &Expression, scanner: Scanner) -> Compiled<()> {
        let term = self.place(target)?;
        if let Type::Array(element, _) | Type::Pointer(element) = &term.kind
            && element.scalar().is_some_and(Scalar::is_character)
        {
            let text = self.load(&term)?;
            return self
                .call_builtin(
                    Builtin::Scan(Scanner::ExtractWord),
                    &[stream.clone(), text],
                    Type::Void,
                )
                .map(drop);
        }
        if matches!(target.kind, ExpressionKind::Unary(Unary::Address, _)) {
            return Err(Slip::AddressAfterCin.on(target.span));
        }
        if term.kind.scalar().is_none() || matches!(term.place, Place::Value(_)) {
            return self.nested(target.span, |this| Err(this.bad_operand(&term.kind)));
        }
        let value = self.call_builtin(
            Builtin::Scan(scanner),
            std::slice::from_ref(stream),
            term.kind.clone(),
        )?;
        let (end, long) = (self.label(), Type::Scalar(Scalar::Long));
        let bits = Value {
            kind: long.clone(),
            at: value.at,
        };
        self.branch_on_comparison(Binary::Equal, bits, Value::constant(long, UNSET), true, end)?;
        self.store(&term, value)?;
        self.place_label(end);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn call_member(
        &mut self,
        object: &Expression,
        name: &Name,
        arguments: &[Expression],
        is_dropped: bool,
    ) -> Compiled<Value> {
        let kind = self.type_of(object)?;
        if self.tree.signs.is_managed && (kind.is_managed() || kind.scalar().is_some()) {
            return self.call_method(object, name, arguments);
        }
        if kind != Type::Stream {
            return Err(Feature::Class.named(&format!(".{}()", name.text), name.span));
        }
        match (&*name.text, arguments) {
            ("get", [character]) => {
                let stream = self.value(object)?;
                self.extract(&stream, character, Scanner::GetInto)
                    .map(|()| stream)
            }
            ("get" | "ignore", []) if is_dropped => {
                let stream = self.value(object)?;
                self.call_builtin(Builtin::Scan(Scanner::SkipKey), &[stream], Type::Void)
            }
            ("good", []) => self.value_as(object, &Type::BOOL),
            ("setf", [style] | [style, _]) => {
                let stream = self.value(object)?;
                self.set_style(stream, style, arguments.len() == 2)
            }
            (member, _) => {
                let form = if member == "get" && !arguments.is_empty() {
                    "(text)"
                } else {
                    ""
                };
                let signature =
                    builtins::signature(&format!(".{member}{form}"), self.program.dialect)
                        .ok_or_else(|| Feature::Library.named(member, name.span))?;
                self.call_by_signature(
                    name,
                    signature,
                    &[object].into_iter().chain(arguments).collect::<Vec<_>>(),
                )
            }
        }
    }
}
