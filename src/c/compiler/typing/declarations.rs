//! Variables, and the scopes that they live in.

use std::sync::Arc;

use super::functions::decayed;
use super::initialisers::widened_for_text;
use super::nodes::Setup;
use super::{Scope, Symbol, Typer};
use crate::c::compiler::builtins::{Builtin, Memory};
use crate::c::compiler::instructions::{Register, UNSET};
use crate::c::compiler::program::{Home, Static};
use crate::c::compiler::syntax::{
    Base, Declaration, Declarator, Derived, ExpressionKind, Name, Storage,
};
use crate::c::compiler::typed::{Action, Form, Node, Pending};
use crate::c::compiler::{Compiled, Dialect, Length, StepKind, Type, Variable, VariableId};
use crate::c::{Feature, Slip};

/// The one value in `(x)`, for whatever has no constructor to give it to.
fn unwrapped(value: Node) -> Node {
    match value.form {
        Form::Pending(Pending::Arguments(mut arguments)) if arguments.len() == 1 => {
            arguments.remove(0)
        }
        _ => value,
    }
}

impl<'t> Typer<'t> {
    pub(super) fn scoped<T>(&mut self, make: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        self.scopes.push(Scope::default());
        let made = make(self)?;
        self.leave_scopes(self.scopes.len() - 1)?;
        self.scopes.pop();
        Ok(made)
    }

    /// A local gets the next register.
    pub(super) fn add_variable(
        &mut self,
        name: Arc<str>,
        kind: &Type,
        is_static: bool,
    ) -> Compiled<VariableId> {
        self.require_room_for(kind)?;
        let home = if !is_static {
            Home::Register(self.lasting_register()?)
        } else if kind.is_fixed() {
            let object = Static {
                variable: Some(self.program.variables.len()),
                ..Static::default()
            };
            Home::Static(self.program.add_static(object, self.span)?)
        } else {
            return Err(Slip::NotConstant.on(self.span));
        };
        Ok(self.add_at(name, kind, home))
    }

    pub(super) fn add_parameter(
        &mut self,
        name: Arc<str>,
        kind: &Type,
        register: Register,
    ) -> Compiled<VariableId> {
        self.require_room_for(kind)?;
        let id = self.add_at(name, kind, Home::Register(register));
        self.function().parameters.push(id);
        Ok(id)
    }

    pub(super) fn require_room_for(&self, kind: &Type) -> Compiled<()> {
        if matches!(kind, Type::Array(_, Length::Open)) {
            return Err(Slip::NeedsLength.on(self.span));
        } else if self.elements(kind.leaf()) == 0 || kind.lengths().contains(&Length::Open) {
            return Err(Slip::NoSize {
                kind: self.spell(kind),
            }
            .on(self.span));
        }
        Ok(())
    }

    fn add_at(&mut self, name: Arc<str>, kind: &Type, home: Home) -> VariableId {
        let (id, function) = (
            self.program.variables.len(),
            Some(self.body.function).filter(|&function| function > 0),
        );
        if function.is_some() && !name.is_empty() {
            self.function().locals.push(id);
        }
        let (kind, span, is_static) = (kind.clone(), self.span, matches!(home, Home::Static(_)));
        self.program.variables.push(Variable {
            name,
            kind,
            span,
            function,
            is_static,
            is_const: false,
            home,
            scope: 0..usize::MAX,
        });
        id
    }

    /// Makes `name` mean the variable from here on.
    pub(super) fn introduce(
        &mut self,
        name: &Name,
        id: VariableId,
        declaration: &Declaration,
    ) -> Compiled<()> {
        let variable = &mut self.program.variables[id];
        variable.is_const =
            declaration.is_const && variable.kind.referent().leaf().pointee().is_none();
        variable.span = name.span;
        self.program.meanings.insert(name.id, id);
        let is_announced = self.scopes.len() == 1 && self.announced.contains(&name.text);
        let is_member = declaration.storage == Storage::Member || self.scope().class.is_some();
        self.define(
            name,
            Symbol::Variable {
                id,
                from: if is_member || is_announced {
                    0
                } else {
                    name.id
                },
            },
        )
    }

    #[inline(never)]
    pub(super) fn declaration(&mut self, declaration: &'t Declaration) -> Compiled<()> {
        self.span = declaration.span;
        let base = match super::standard::bare_template(&declaration.base) {
            Some(_) => Type::Void,
            None => self.base_type(&declaration.base)?,
        };
        self.declarators(declaration, &base)
    }

    /// All of them are one step, if any does something.
    pub(super) fn declarators(
        &mut self,
        declaration: &'t Declaration,
        base: &Type,
    ) -> Compiled<()> {
        let mut first_of_step = None;
        for declarator in &declaration.declarators {
            let Some(name) = declarator.name.as_ref().or(declarator.bindings.first()) else {
                continue;
            };
            if let Some((Derived::Function(parameters), result)) = declarator.derived.split_last()
                && declaration.storage != Storage::Typedef
            {
                if self.scopes.len() == 1 {
                    let result = self.derive(base.clone(), result, false)?;
                    self.declare_prototype(name, result, parameters, None)?;
                }
                continue;
            }
            let runs = self.runs(declaration, declarator, base);
            if runs && first_of_step.is_none() {
                self.begin_step(StepKind::Declaration, declaration.span);
                first_of_step = Some(self.body.actions.len());
            }
            self.nested(name.span, |this| {
                this.declarator(declaration, declarator, name, base, runs)
            })?;
        }
        match first_of_step {
            Some(first) if declaration.storage == Storage::Static && self.body.function > 0 => {
                self.only_once(first)
            }
            _ => Ok(()),
        }
    }

    fn runs(&self, declaration: &Declaration, declarator: &Declarator, base: &Type) -> bool {
        let has_length = |step: &Derived| matches!(step, Derived::Array(Some(length)) if !self.is_constant(length));
        let is_made = self.needs(base).construction
            && !matches!(declaration.storage, Storage::Typedef | Storage::Extern)
            && declarator
                .derived
                .iter()
                .all(|step| matches!(step, Derived::Array(_)));
        declarator.value.is_some() || is_made || declarator.derived.iter().any(has_length)
    }

    fn declarator(
        &mut self,
        declaration: &'t Declaration,
        declarator: &'t Declarator,
        name: &Name,
        base: &Type,
        runs: bool,
    ) -> Compiled<()> {
        let is_global = self.scopes.len() == 1;
        match declaration.storage {
            Storage::Typedef => {
                let kind = self.derive(base.clone(), &declarator.derived, true)?;
                self.set_lengths();
                self.define(name, Symbol::Type(kind))
            }
            // The global may stand further down, and is seen from here on.
            Storage::Extern if !is_global => match self.scopes[0].symbols.get(&name.text) {
                Some(&Symbol::Variable { id, .. }) => {
                    self.define(name, Symbol::Variable { id, from: 0 })
                }
                _ => Ok(()),
            },
            Storage::Extern if self.symbol(&name.text).is_some() => Ok(()),
            Storage::Extern
                if !runs && matches!(declarator.derived.last(), Some(Derived::Array(None))) =>
            {
                self.announced.insert(name.text.clone());
                Ok(())
            }
            _ if !declarator.bindings.is_empty() => {
                let written = declarator
                    .value
                    .as_ref()
                    .ok_or_else(|| Slip::Expected { what: "=" }.behind(name.span))?;
                let value = self.term(written)?;
                self.bind_parts(declaration, declarator, unwrapped(value))
            }
            _ if let Some(owner) = &declarator.traits.owner => {
                self.static_member(owner, name, declarator.value.as_ref())
            }
            _ => self.variable(declaration, declarator, name, base.clone()),
        }
    }

    /// Makes the actions from `first` on run only the first time.
    fn only_once(&mut self, first: usize) -> Compiled<()> {
        let flag = self.add_variable("".into(), &Type::BOOL, true)?;
        let flag = self.variable_itself(flag);
        let mut actions = self.body.actions.split_off(first);
        actions.insert(0, Action::Do(self.put(flag.clone(), self.int(1))));
        let has_run = self.load(flag)?;
        self.act(Action::Unless(has_run, actions));
        Ok(())
    }

    /// The type that `auto`, with what is `derived` from it, takes from a value.
    pub(super) fn deduced(&self, derived: &[Derived], value: &Node) -> Compiled<Type> {
        if let (Some(pointer), []) = (self.sole_function_type(value), derived) {
            return Ok(pointer);
        } else if let Form::Pending(
            Pending::Functions(..) | Pending::List(_) | Pending::Arguments(_),
        ) = value.form
        {
            return Err(Feature::Construct
                .named(&format!("auto … = {}", self.quote(value.span)), value.span));
        }
        Ok(match derived {
            [Derived::Reference] => value.kind.clone(),
            [Derived::Pointer] => decayed(&value.kind)
                .pointee()
                .cloned()
                .unwrap_or(Type::Void),
            _ => decayed(&value.kind),
        })
    }

    fn variable(
        &mut self,
        declaration: &'t Declaration,
        declarator: &'t Declarator,
        name: &Name,
        mut base: Type,
    ) -> Compiled<()> {
        // A value is typed before its variable is in scope only where the variable's type depends on it.
        let (written, mut early) = (declarator.value.as_ref(), None);
        if let (Base::Auto, Some(written)) = (&declaration.base, written) {
            let value = match &written.kind {
                ExpressionKind::List(items) if let [only] = &items[..] => self.term(only)?,
                _ => unwrapped(self.term(written)?),
            };
            base = self.deduced(&declarator.derived, &value)?;
            early = Some(value);
        }
        if let (Some(template), Some(written)) =
            (super::standard::bare_template(&declaration.base), written)
        {
            let value = self.term(written)?;
            base = self.deduced_template(template, &value)?;
            early = Some(value);
        }
        let mut kind = self.derive(base, &declarator.derived, true)?;
        if let Some(written) = written {
            if self.program.dialect == Dialect::Gcc {
                kind = widened_for_text(&kind, written);
            }
            if let Type::Array(element, Length::Open) = &kind {
                let value = self.term(written)?;
                kind = Type::Array(
                    element.clone(),
                    Length::Fixed(self.length_of_list(&value, &kind)?),
                );
                early = Some(value);
            }
        }
        self.set_lengths();
        let id = self.declare_variable(declaration, name, &kind)?;
        let place = self.variable_itself(id);
        if !kind.is_fixed() {
            let mut arguments = vec![self.address(place.clone())?];
            arguments.extend(
                kind.lengths()
                    .into_iter()
                    .map(|length| self.length_value(length)),
            );
            let resizing = self.builtin(Builtin::Memory(Memory::Resize), arguments, Type::Void)?;
            self.act(Action::Do(resizing));
        }
        if kind.is_managed()
            && let Some(value) = self.implied_value(declaration, declarator, &kind)?
        {
            return self.perform(self.put(place, value));
        }
        let value = match (early, written) {
            (None, Some(written)) => Some(self.term(written)?),
            (early, _) => early,
        };
        match value {
            Some(value) => self.give_value(id, value, declaration),
            None if matches!(kind, Type::Reference(_)) => {
                Err(Slip::Expected { what: "=" }.behind(name.span))
            }
            None if declaration.storage == Storage::Extern => Ok(()),
            None => self.give_no_value(id),
        }
    }

    pub(super) fn declare_variable(
        &mut self,
        declaration: &Declaration,
        name: &Name,
        kind: &Type,
    ) -> Compiled<VariableId> {
        if let Some(&Symbol::Variable { id, .. }) = self.scope().symbols.get(&name.text)
            && self.program.variables[id].kind == *kind
            && (self.externs.remove(&id) || (self.may_be_c && self.scopes.len() == 1))
        {
            return Ok(id);
        }
        let is_static = self.scopes.len() == 1 || declaration.storage == Storage::Static;
        if is_static && self.body.function > 0 && self.needs(kind).destruction {
            return Err(Feature::Destructor.named(&format!("static … {}", name.text), name.span));
        }
        let id = self.add_variable(name.text.clone(), kind, is_static)?;
        if declaration.storage == Storage::Extern {
            self.externs.insert(id);
        }
        if self.body.function > 0 {
            self.act(Action::Declare(id));
        }
        self.introduce(name, id, declaration).map(|()| id)
    }

    pub(super) fn give_value(
        &mut self,
        id: VariableId,
        value: Node,
        declaration: &Declaration,
    ) -> Compiled<()> {
        let (place, variable) = (self.variable_itself(id), &mut self.program.variables[id]);
        let (is_static, is_deduced) = (variable.is_static, matches!(declaration.base, Base::Auto));
        if !place.kind.is_simple() {
            self.forget_if_constructed(&place)?;
            let made = self.initialise(place, value, is_static)?;
            self.destroy_with_scope(id);
            return self.perform(made);
        }
        let is_reference = matches!(place.kind, Type::Reference(_));
        variable.is_const |= is_reference && is_deduced && value.is_const;
        let (is_const, may_copy) = (
            variable.is_const,
            variable.is_const || is_deduced && !value.is_place(),
        );
        let value = self.pass(unwrapped(value), &place.kind, may_copy)?;
        if let (Some(constant), Type::Scalar(_), true) = (value.constant(), &place.kind, is_const) {
            self.known.insert(id, constant);
        }
        if is_reference {
            self.extend_temporaries();
        }
        self.perform(self.put(place, value))
    }

    pub(super) fn give_no_value(&mut self, id: VariableId) -> Compiled<()> {
        let place = self.variable_itself(id);
        self.forget(id)?;
        self.destroy_with_scope(id);
        if !self.needs(&place.kind).construction {
            return Ok(());
        }
        let made = self.construct_by_default(place)?;
        self.perform(made)
    }

    /// A constructor may leave a field without a value.
    fn forget_if_constructed(&mut self, place: &Node) -> Compiled<()> {
        match place.form {
            Form::Variable(id) if self.has_constructor(place.kind.leaf()) => self.forget(id),
            _ => Ok(()),
        }
    }

    /// A call starts with no values, but a declaration that is passed again must lose the last round's.
    fn forget(&mut self, id: VariableId) -> Compiled<()> {
        let place = self.variable_itself(id);
        if self.program.variables[id].is_static
            || self.body.continues.is_empty() && self.body.labels.is_empty()
        {
            return Ok(());
        }
        let action = if place.kind.is_simple() {
            Action::Forget(id)
        } else {
            Action::Do(self.fill(place, UNSET)?)
        };
        self.act(action);
        Ok(())
    }

    /// `auto [row, column] = cell`. Each name is a variable: a copy of its part, or with `&` a reference to it.
    pub(super) fn bind_parts(
        &mut self,
        declaration: &Declaration,
        declarator: &Declarator,
        value: Node,
    ) -> Compiled<()> {
        let (mut setup, is_reference) = (Setup::new(), !declarator.derived.is_empty());
        let whole = self.pin(value, &mut setup)?;
        for (name, part) in declarator
            .bindings
            .iter()
            .zip(self.parts_to_bind(&whole, declarator.bindings.len())?)
        {
            let kind = if is_reference {
                Type::Reference(part.kind.clone().into())
            } else {
                part.kind.clone()
            };
            let id = self.declare_variable(declaration, name, &kind)?;
            let place = self.variable_itself(id);
            setup.push(match kind.is_simple() {
                true => self
                    .converted(part, &kind)
                    .map(|value| self.put(place, value))?,
                false => self.copy_construct(place, part)?,
            });
        }
        self.extend_temporaries();
        self.perform(self.all(setup))
    }

    /// The fields of a struct, or the elements of an array, which must be `count`.
    pub(super) fn parts_to_bind(&mut self, whole: &Node, count: usize) -> Compiled<Vec<Node>> {
        let (whole, mut parts) = (self.as_plain_array(whole.clone()), Vec::new());
        let length = whole.kind.dimensions().first().copied();
        let all = length.unwrap_or(self.program.structures.fields(&whole.kind).len());
        if all != count {
            return Err(Slip::Bindings {
                kind: self.spell(&whole.kind),
                wanted: all,
                given: count,
            }
            .on(self.span));
        }
        for position in 0..count {
            let part = match length {
                Some(_) => self.element_at(whole.clone(), self.size(position))?,
                None => self.nth_field(whole.clone(), position),
            };
            parts.push(self.follow(part)?);
        }
        Ok(parts)
    }
}
