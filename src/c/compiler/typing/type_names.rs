//! Types by their names.

use foldhash::HashMap;

use super::{Symbol, Typer};
use crate::c::compiler::dot_net::{self, Class};
use crate::c::compiler::syntax::{Base, Derived, Expression, Name, TypeName};
use crate::c::compiler::typed::Form;
use crate::c::compiler::{Compiled, DEEPEST, Length, Type};
use crate::c::{Feature, Slip};

impl<'t> Typer<'t> {
    pub(super) fn type_named(&mut self, name: &'t TypeName) -> Compiled<Type> {
        let base = self.base_type(&name.base)?;
        self.derive(base, &name.derived, true)
    }

    pub(super) fn base_type(&mut self, base: &'t Base) -> Compiled<Type> {
        match base {
            Base::Void | Base::Auto => Ok(Type::Void),
            Base::Stream => Ok(Type::Stream),
            Base::Managed(name) => {
                Ok(dot_net::type_named(&name.text).unwrap_or(Type::Managed(Class::Other)))
            }
            Base::ManagedArray(element, rank) => {
                let element = self.type_named(element)?;
                if !element.is_simple() {
                    return Err(Feature::DotNet
                        .named(&format!("array<{}>", self.spell(&element)), self.span));
                }
                Ok(Type::ManagedArray(element.into(), *rank))
            }
            Base::Scalar(scalar) => Ok(Type::Scalar(*scalar)),
            Base::Named(name) => match self.symbol(&name.text) {
                Some(Symbol::Type(kind)) => Ok(kind.clone()),
                _ => self
                    .tagged(name)
                    .or_else(|| self.console_type(&name.text))
                    .ok_or_else(|| {
                        Slip::UnknownType {
                            name: name.text.to_string(),
                        }
                        .on(name.span)
                    }),
            },
            Base::Struct { tag, members } => self.class(tag.as_ref(), members.as_deref()),
            Base::Enum {
                is_scoped,
                tag,
                members,
            } => self.enumeration(tag.as_ref(), members, *is_scoped),
            Base::Library(name, arguments) => {
                self.nested(name.span, |this| this.standard_type(name, arguments))
            }
            Base::Of(value) => self.type_of(value),
            Base::Inner(outer, name) => self.nested(name.span, |this| {
                let outer = this.base_type(outer)?;
                this.inner_type(&outer, name)
            }),
        }
    }

    fn enumeration(
        &mut self,
        tag: Option<&Name>,
        members: &'t [(Name, Option<Expression>)],
        is_scoped: bool,
    ) -> Compiled<Type> {
        self.scope()
            .tags
            .extend(tag.map(|tag| (tag.text.clone(), Type::INT)));
        let (mut next, mut constants) = (0, HashMap::default());
        for (name, value) in members {
            let value = i64::from(
                value
                    .as_ref()
                    .map_or(Ok(next), |value| self.constant(value))? as i32,
            );
            if !is_scoped {
                self.define(name, Symbol::Constant(value))?;
            }
            constants.insert(name.text.clone(), value);
            next = value + 1;
        }
        if let Some(tag) = tag.filter(|_| !members.is_empty()) {
            self.enumerations.insert(tag.text.clone(), constants);
        }
        Ok(Type::INT)
    }

    fn inner_type(&mut self, outer: &Type, name: &Name) -> Compiled<Type> {
        let tag = self
            .class_scope(outer)
            .and_then(|scope| scope.tags.get(&name.text))
            .cloned();
        match (self.member_symbol(outer, name), tag) {
            (Some(Symbol::Type(kind)), _) | (_, Some(kind)) => Ok(kind),
            _ => self.standard_inner_type(outer, name),
        }
    }

    pub(super) fn tagged(&self, tag: &Name) -> Option<Type> {
        self.scopes
            .iter()
            .rev()
            .find_map(|scope| scope.tags.get(&tag.text))
            .cloned()
    }

    /// Where `runs`, a length that is no constant is worked out here; elsewhere it is left open.
    pub(super) fn derive(
        &mut self,
        mut kind: Type,
        derived: &'t [Derived],
        runs: bool,
    ) -> Compiled<Type> {
        for step in derived {
            kind = match step {
                Derived::Function(parameters) => self.routine_type(kind, parameters)?,
                _ if matches!(kind, Type::Reference(_)) => return Err(self.bad_operand(&kind)),
                Derived::Pointer => kind.pointer(),
                Derived::Handle if kind.is_managed() => kind,
                Derived::Handle => {
                    return Err(
                        Feature::DotNet.named(&format!("{}^", self.spell(&kind)), self.span)
                    );
                }
                Derived::Reference => Type::Reference(kind.into()),
                Derived::Array(_) if runs && kind.lengths().contains(&Length::Open) => {
                    return Err(Slip::NeedsLength.on(self.span));
                }
                Derived::Array(None) => Type::Array(kind.into(), Length::Open),
                Derived::Array(Some(length)) => {
                    Type::Array(kind.into(), self.length(length, runs)?)
                }
            };
        }
        if self.program.structures.depth(&kind) > DEEPEST {
            return Err(Slip::TooDeep { limit: DEEPEST }.on(self.span));
        }
        Ok(kind)
    }

    fn length(&mut self, length: &'t Expression, runs: bool) -> Compiled<Length> {
        if !runs && !self.is_constant(length) {
            return Ok(Length::Open);
        }
        let value = self.integer(length)?;
        match value.constant() {
            Some(count @ 1..) => Ok(Length::Fixed(usize::try_from(count).unwrap_or(usize::MAX))),
            Some(count) => Err(Slip::BadLength { length: count }.on(length.span)),
            None if !runs || self.body.function == 0 => Err(self.not_constant(length)),
            None => {
                let register = self.lasting_register()?;
                let setting = self.put(self.node(Type::LONG, Form::Register(register)), value);
                self.body.lengths.push(setting);
                Ok(Length::Variable(register))
            }
        }
    }

    /// Works out the lengths of the types that have just been named.
    pub(super) fn set_lengths(&mut self) {
        for setting in std::mem::take(&mut self.body.lengths) {
            self.act(crate::c::compiler::typed::Action::Do(setting));
        }
    }
}
