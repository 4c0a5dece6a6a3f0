//! Values of .NET: making them, converting them, and their operators.

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::compiler::builtins::Builtin;
use crate::c::compiler::dot_net::{self, Class, Controls, Net, Strings, Widget};
use crate::c::compiler::syntax::{
    Base, Binary, Declaration, Declarator, Derived, Expression, ExpressionKind, Storage,
};
use crate::c::compiler::typed::Node;
use crate::c::compiler::{Compiled, Scalar, Type};
use crate::c::{CodeError, Feature};

const OBJECT: Type = Type::Managed(Class::Object);
const DATE: Type = Type::Managed(Class::DateTime);
const SPAN: Type = Type::Managed(Class::TimeSpan);

fn is_null(value: &Node) -> bool {
    value.kind == Type::Void.pointer() && value.constant() == Some(0)
}

fn is_c_string(kind: &Type) -> bool {
    kind.pointee() == Some(&Type::CHAR)
}

fn is_handle(kind: &Type) -> bool {
    matches!(kind, Type::ManagedArray(..))
        || matches!(kind, Type::Managed(class) if class.is_handle())
}

/// Whether the machine can make an `Object^` or a text of it.
pub(super) fn is_printable(kind: &Type) -> bool {
    let is_object = matches!(
        kind,
        &Type::STRING
            | &OBJECT
            | &DATE
            | &SPAN
            | Type::Managed(Class::StringBuilder)
            | Type::ManagedArray(..)
    );
    is_object || kind.scalar().is_some() || is_c_string(kind)
}

impl<'t> Typer<'t> {
    pub(super) fn call_net(
        &mut self,
        function: Net,
        arguments: Vec<Node>,
        result: Type,
    ) -> Compiled<Node> {
        self.builtin(Builtin::Net(function), arguments, result)
    }

    /// The refusal of whatever is being made.
    pub(super) fn beyond_model(&self) -> Box<CodeError> {
        Feature::DotNet.named(&self.quote(self.span), self.span)
    }

    pub(super) fn string(&mut self, text: &str) -> Compiled<Node> {
        // Unlike those of a `char *`, these bytes are UTF-8 in any dialect.
        let bytes = self
            .load(self.text(text.as_bytes()))?
            .retyped(Type::Void.pointer());
        self.call_net(Net::Text(Strings::Concat), vec![bytes], Type::STRING)
    }

    /// `gcnew`.
    #[inline(never)]
    pub(super) fn create(&mut self, kind: Type, arguments: &'t [Expression]) -> Compiled<Node> {
        match kind {
            Type::ManagedArray(element, rank) => self.create_array(&element, rank, arguments),
            Type::LOOKS => self.only_looks(arguments),
            Type::Managed(Class::Control(widget)) if arguments.is_empty() => {
                // Buttons that the program makes for itself are there to show something.
                let widget = if widget == Widget::Plain {
                    Widget::Label
                } else {
                    widget
                };
                self.call_net(Net::Form(Controls::New(widget)), Vec::new(), kind)
            }
            Type::Managed(class)
                if let Some(constructor) =
                    dot_net::static_member(class.name().trim_end_matches('^'), "new") =>
            {
                self.call_with(&constructor, None, &Vec::from_iter(arguments))
            }
            _ => Err(self.beyond_model()),
        }
    }

    pub(super) fn only_looks(&mut self, arguments: &'t [Expression]) -> Compiled<Node> {
        let effects = arguments
            .iter()
            .map(|argument| self.effect(argument))
            .collect::<Compiled<Setup>>()?;
        Ok(after(effects, self.number(Type::LOOKS, 0)))
    }

    /// What a variable starts with, unless that is simply the value written after it.
    pub(super) fn implied_value(
        &mut self,
        declaration: &Declaration,
        declarator: &'t Declarator,
        kind: &Type,
    ) -> Compiled<Option<Node>> {
        let is_object = !declarator
            .derived
            .iter()
            .any(|step| matches!(step, Derived::Handle));
        let is_static = declaration.storage == Storage::Static;
        Ok(Some(match (kind, &declarator.value) {
            // `Random dice(7);`
            (Type::Managed(Class::Random | Class::Stopwatch | Class::StringBuilder), value)
                if is_object && !matches!(declaration.base, Base::Auto) =>
            {
                let arguments = match value.as_ref().map(|value| &value.kind) {
                    Some(ExpressionKind::Arguments(arguments)) => arguments,
                    _ => value.as_slice(),
                };
                self.create(kind.clone(), arguments)?
            }
            // The designer makes the controls that are the form's fields.
            (&Type::Managed(Class::Control(widget)), None)
                if declaration.storage == Storage::Member =>
            {
                self.call_net(Net::Form(Controls::New(widget)), Vec::new(), kind.clone())?
            }
            (Type::ManagedArray(..), Some(list))
                if matches!(list.kind, ExpressionKind::List(_)) =>
            {
                self.create(kind.clone(), std::slice::from_ref(list))?
            }
            (_, None) if !is_static => self.number(kind.clone(), 0),
            _ => return Ok(None),
        }))
    }

    #[inline(never)]
    pub(super) fn convert_managed(
        &mut self,
        value: Node,
        kind: &Type,
        is_cast: bool,
    ) -> Compiled<Node> {
        let converted = match (&value.kind, kind) {
            (source, target) if source == target => value,
            (_, &Type::LOOKS) => after(vec![value], self.int(0)),
            (_, target) if is_null(&value) && is_handle(target) => value,
            (source, &Type::BOOL) if is_handle(source) && !(is_cast && *source == OBJECT) => {
                self.convert_scalar(value, Scalar::Long, Scalar::Bool)
            }
            (source, &Type::STRING) if is_c_string(source) => {
                return self.call_net(Net::Text(Strings::Concat), vec![value], Type::STRING);
            }
            (&Type::STRING | Type::ManagedArray(..), &OBJECT) => value,
            (Type::ManagedArray(source, 1), Type::ManagedArray(target, 1))
                if (&**source, &**target) == (&Type::STRING, &OBJECT) =>
            {
                value
            }
            (source, &OBJECT) if is_printable(source) => {
                return self.call_net(Net::Box, vec![value], OBJECT);
            }
            (&OBJECT, Type::Scalar(_) | &Type::STRING) if is_cast => {
                return self.call_net(Net::Unbox, vec![value], kind.clone());
            }
            (source, target) if is_cast || !is_printable(source) || !is_printable(target) => {
                return Err(self.beyond_model());
            }
            _ => return Err(self.wrong_type(&value.kind, kind)),
        };
        Ok(converted.retyped(kind.clone()))
    }

    /// In C++/CLI, `"row " + 3` is a string too.
    pub(super) fn is_managed_operation(&self, operator: Binary, left: &Node, right: &Node) -> bool {
        let is_literal = |value: &Node| value.text().is_some();
        let joins = operator == Binary::Add
            && self.tree.signs.is_managed
            && (is_literal(left) || is_literal(right));
        joins || left.kind.is_managed() || right.kind.is_managed()
    }

    #[inline(never)]
    pub(super) fn apply_managed(
        &mut self,
        operator: Binary,
        left: Node,
        right: Node,
    ) -> Compiled<Node> {
        let is_text = |value: &Node| value.kind == Type::STRING || is_c_string(&value.kind);
        let is_equality = matches!(operator, Binary::Equal | Binary::NotEqual);
        let result = match (operator, &left.kind, &right.kind) {
            (_, &Type::LOOKS, _) | (_, _, &Type::LOOKS) => {
                return Ok(after(vec![left, right], self.number(Type::LOOKS, 0)));
            }
            (Binary::Add, first, second)
                if (is_text(&left) || is_text(&right))
                    && is_printable(first)
                    && is_printable(second) =>
            {
                return self.call_net(Net::Text(Strings::Concat), vec![left, right], Type::STRING);
            }
            _ if is_equality && is_text(&left) && is_text(&right) => {
                let equal =
                    self.call_net(Net::Text(Strings::Equal), vec![left, right], Type::BOOL)?;
                return self.apply(operator, equal, self.int(1));
            }
            _ if is_equality && (is_null(&left) || is_null(&right)) => Type::BOOL,
            (_, Type::Managed(Class::Control(_)), Type::Managed(Class::Control(_)))
                if is_equality =>
            {
                Type::BOOL
            }
            (_, &DATE, &DATE) | (_, &SPAN, &SPAN) if operator.is_comparison() => Type::BOOL,
            (Binary::Subtract, &DATE, &DATE) | (Binary::Add | Binary::Subtract, &SPAN, &SPAN) => {
                SPAN
            }
            (Binary::Add | Binary::Subtract, &DATE, &SPAN) => DATE,
            _ => return Err(self.beyond_model()),
        };
        Ok(self
            .operate(operator, Scalar::Long, left, right)
            .retyped(result))
    }

    /// Adding to what a text box shows is no reading of what was typed into it.
    pub(super) fn note_extended_text(
        &mut self,
        operator: Option<Binary>,
        target: &Expression,
        source: &Expression,
    ) {
        if !self.program.is_form {
            return;
        }
        let mut first = source;
        while let ExpressionKind::Binary(Binary::Add, sides) = &first.kind {
            first = &sides[0];
        }
        let words = |span| {
            self.tree
                .words_in(span)
                .filter(|word| !matches!(*word, "this" | "->"))
        };
        if operator.is_some() {
            self.extended_text = Some(target.span);
        } else if words(first.span).eq(words(target.span)) {
            self.extended_text = Some(first.span);
        }
    }
}
