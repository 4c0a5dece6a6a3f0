//! The properties and methods of .NET's classes.

use super::Typer;
use super::managed::is_printable;
use super::nodes::after;
use crate::c::compiler::builtins::{self, Builtin, Scanner, Unit};
use crate::c::compiler::dot_net::{self, Class, Controls, FORM, Grids, Member, Net, Widget};
use crate::c::compiler::syntax::{Expression, Name};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, Scalar, Type, arithmetic, is_among};
use crate::c::{CodeError, Feature, Slip};

const THE_FORM: Class = Class::Control(Widget::Plain);

fn constant(owner: &str, name: &str) -> Option<(Type, i64)> {
    let real = |number| Some((Type::Scalar(Scalar::Double), arithmetic::bits(number)));
    match (owner, name) {
        ("Math", "PI") => real(std::f64::consts::PI),
        ("Math", "E") => real(std::f64::consts::E),
        ("Int32", "MaxValue") => Some((Type::INT, i32::MAX.into())),
        ("Int32", "MinValue") => Some((Type::INT, i32::MIN.into())),
        ("TimeSpan", "Zero") => Some((Type::Managed(Class::TimeSpan), 0)),
        _ => (dot_net::type_named(owner)? == Type::LOOKS).then_some((Type::LOOKS, 0)),
    }
}

impl<'t> Typer<'t> {
    pub(super) fn unknown_member(name: &Name) -> Box<CodeError> {
        Feature::DotNet.named(&name.text, name.span)
    }

    #[inline(never)]
    pub(super) fn property(&mut self, base: Node, name: &Name) -> Compiled<Node> {
        let Type::Managed(class) = base.kind else {
            return self.member_of_array(base, name, None);
        };
        let (getter, kind) = match dot_net::member(&base.kind, &name.text) {
            Some(member) if !member.is_property => {
                return Err(Slip::FunctionAsValue {
                    name: name.text.to_string(),
                }
                .on(name.span));
            }
            Some(member)
                if member.function == Net::Form(Controls::Text)
                    && self.extended_text == Some(self.span) =>
            {
                (Net::Form(Controls::OwnText), member.result)
            }
            Some(member) => (member.function, member.result),
            None if class == Class::Control(Widget::Grid)
                && &*name.text == "AllowUserToAddRows" =>
            {
                (Net::Grid(Grids::SetHasNewRow), Type::BOOL)
            }
            None if class.has_looks(&name.text) => {
                let owner = Box::new(self.load(base)?);
                return Ok(self.node(Type::LOOKS, Form::Pending(Pending::Looks(owner))));
            }
            None => return Err(Self::unknown_member(name)),
        };
        let owner = Box::new(self.load(base)?.retyped(Type::Managed(Class::Object)));
        Ok(self.node(kind, Form::Pending(Pending::Property { owner, getter })))
    }

    pub(super) fn read_property(&mut self, owner: Node, getter: Net, kind: Type) -> Compiled<Node> {
        if getter == Net::Grid(Grids::SetHasNewRow) {
            return Err(self.beyond_model());
        }
        self.call_net(getter, vec![owner], kind)
    }

    pub(super) fn write_property(
        &mut self,
        owner: Node,
        getter: Net,
        value: Node,
    ) -> Compiled<Node> {
        let setter = dot_net::setter(getter).ok_or_else(|| Slip::NotAssignable.on(self.span))?;
        self.call_net(setter, vec![owner, value], Type::Void)
    }

    /// `Text` or `Width`, with no owner or after `this->`.
    pub(super) fn is_property_of_form(&self, name: &Name) -> bool {
        self.program.is_form && (&*name.text == "Text" || is_member_of_form(name))
    }

    pub(super) fn property_of_form(&mut self, name: &Name) -> Compiled<Node> {
        self.property(self.number(Type::Managed(THE_FORM), FORM), name)
    }

    /// `Refresh()` or `Close()`.
    pub(super) fn call_of_form(
        &mut self,
        name: &Name,
        arguments: &'t [Expression],
    ) -> Compiled<Option<Node>> {
        if !self.program.is_form || !is_member_of_form(name) {
            return Ok(None);
        }
        self.only_looks(arguments).map(Some)
    }

    #[inline(never)]
    pub(super) fn call_method(
        &mut self,
        base: Node,
        name: &Name,
        arguments: &'t [Expression],
    ) -> Compiled<Node> {
        match (&base.kind, dot_net::member(&base.kind, &name.text)) {
            (Type::ManagedArray(..), _) => self.member_of_array(base, name, Some(arguments)),
            (_, Some(member)) if !member.is_property => {
                let owner = self.load(base)?;
                self.call_with(&member, Some(owner), &arguments.iter().collect::<Vec<_>>())
            }
            (Type::Managed(class), None) if class.has_looks(&name.text) => {
                Ok(after(vec![self.load(base)?], self.only_looks(arguments)?))
            }
            _ => Err(Self::unknown_member(name)),
        }
    }

    #[inline(never)]
    pub(super) fn static_property(&mut self, [owner, name]: &[Name; 2]) -> Compiled<Node> {
        match (dot_net::name_of_keyword(&owner.text), &*name.text) {
            ("String", "Empty") => self.string(""),
            ("Environment", "NewLine") => self.string("\r\n"),
            ("Environment", "TickCount") => self.builtin(Builtin::Ticks, Vec::new(), Type::INT),
            (owner, name) if let Some((kind, value)) = constant(owner, name) => {
                Ok(self.number(kind, value))
            }
            (owner, name) => {
                let member =
                    dot_net::static_member(owner, name).filter(|member| member.is_property);
                self.call_with(&member.ok_or_else(|| self.beyond_model())?, None, &[])
            }
        }
    }

    #[inline(never)]
    pub(super) fn call_static(
        &mut self,
        [owner, name]: &[Name; 2],
        arguments: &'t [Expression],
    ) -> Compiled<Node> {
        let (class, listed): (_, Vec<_>) = (
            dot_net::name_of_keyword(&owner.text),
            arguments.iter().collect(),
        );
        let in_c = match &*name.text {
            "Ceiling" => "ceil".into(),
            "Truncate" => "trunc".into(),
            other => other.to_ascii_lowercase(),
        };
        let of_maths = builtins::signature(&in_c, self.program.dialect)
            .filter(|known| matches!(known.function, Builtin::Maths(_)));
        match (class, &*name.text, arguments) {
            _ if let Some(member) =
                dot_net::static_member(class, &name.text).filter(|member| !member.is_property) =>
            {
                self.call_with(&member, None, &listed)
            }
            ("Math", "Abs" | "Min" | "Max", _) => self.call_library(
                &Name {
                    text: in_c.into(),
                    ..name.clone()
                },
                arguments,
                true,
            ),
            ("Math", ..) if let Some(signature) = of_maths => {
                let arguments = self.arguments(arguments)?;
                self.call_by_signature(name, signature, arguments)
            }
            ("Thread", "Sleep", [time]) => {
                let time = self.value_as(time, &Type::INT)?;
                self.builtin(Builtin::Sleep(Unit::Millisecond), vec![time], Type::Void)
            }
            ("Console", "ReadKey", []) => {
                self.builtin(Builtin::Scan(Scanner::AwaitKey), Vec::new(), Type::Void)
            }
            ("Application", member, []) if is_among(member, "DoEvents Exit") => {
                self.only_looks(&[])
            }
            _ if dot_net::type_named(class) == Some(Type::LOOKS) => self.only_looks(arguments),
            _ => Err(Feature::DotNet.named(
                &format!("{}::{}", owner.text, name.text),
                owner.span.to(name.span),
            )),
        }
    }

    /// Arguments are worked out from the first to the last, as .NET does.
    pub(super) fn call_with(
        &mut self,
        member: &Member,
        owner: Option<Node>,
        arguments: &[&'t Expression],
    ) -> Compiled<Node> {
        // It may be one of the many overloads that are not built in.
        if arguments.len() < member.required
            || (arguments.len() > member.parameters.len() && !member.takes_more)
        {
            return Err(self.beyond_model());
        }
        let takes_looks = matches!(
            member.function,
            Net::Form(Controls::ShowMessage) | Net::Grid(Grids::AddColumns)
        );
        let mut values = Vec::from_iter(owner);
        for (position, argument) in arguments.iter().enumerate() {
            let value = match member.parameters.get(position) {
                Some(Type::Reference(_)) => {
                    let place = self.term(argument)?;
                    let kind = Type::Reference(place.kind.clone().into());
                    self.bind(place, &kind, false)?
                }
                Some(Type::Void) | None => {
                    let value = self.value(argument)?;
                    if !is_printable(&value.kind) && !takes_looks {
                        return self.nested(argument.span, |this| Err(this.beyond_model()));
                    }
                    value
                }
                Some(kind) => self.value_as(argument, kind)?,
            };
            values.push(value);
        }
        self.call_net(member.function, values, member.result.clone())
    }
}

/// A learner's own undeclared `boardSize` is a slip, and no part of the form's looks.
fn is_member_of_form(name: &Name) -> bool {
    name.text.starts_with(char::is_uppercase) && THE_FORM.has_looks(&name.text)
}
