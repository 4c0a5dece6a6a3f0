//! Types by their names, and variables.

use std::sync::Arc;

use super::initialisers::widened_for_text;
use super::{Generator, Operand, Scope, Symbol, Term, Value};
use crate::c::compiler::builtins::{Builtin, Memory};
use crate::c::compiler::dot_net::{self, Class};
use crate::c::compiler::instructions::{Op, Register, UNSET};
use crate::c::compiler::program::{Home, Local, Static};
use crate::c::compiler::syntax::{
    Base, Declaration, Declarator, Derived, Expression, ExpressionKind, Name, Storage, TypeName,
};
use crate::c::compiler::{
    Compiled, DEEPEST, Dialect, Length, StepKind, Type, Variable, VariableId,
};
use crate::c::{Feature, Slip};

impl<'t> Generator<'t> {
    pub(super) fn scoped<T>(&mut self, make: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        self.scopes.push(Scope::default());
        let made = make(self)?;
        for id in self.scopes.pop().unwrap_or_default().variables {
            self.program.variables[id].scope.end = self.here();
        }
        Ok(made)
    }

    fn scope(&mut self) -> &mut Scope {
        let innermost = self.scopes.len() - 1;
        &mut self.scopes[innermost]
    }

    pub(super) fn define(&mut self, name: &Name, symbol: Symbol) -> Compiled<()> {
        match self.scope().symbols.insert(name.text.clone(), symbol) {
            None | Some(Symbol::Type(_)) => Ok(()),
            Some(_) => Err(Slip::DeclaredTwice {
                name: name.text.to_string(),
            }
            .on(name.span)),
        }
    }

    pub(super) fn type_named(&mut self, name: &TypeName) -> Compiled<Type> {
        let base = self.base_type(&name.base)?;
        self.derive(base, &name.derived, true)
    }

    pub(super) fn base_type(&mut self, base: &Base) -> Compiled<Type> {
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
            Base::Struct { tag, fields } => self.structure(tag.as_ref(), fields.as_deref()),
            Base::Enum { tag, members } => {
                self.scope()
                    .tags
                    .extend(tag.iter().map(|tag| (tag.text.clone(), Type::INT)));
                let mut next = 0;
                for (name, value) in members {
                    let value = value
                        .as_ref()
                        .map_or(Ok(next), |value| self.constant(value))?
                        as i32;
                    self.define(name, Symbol::Constant(value.into()))?;
                    next = i64::from(value) + 1;
                }
                Ok(Type::INT)
            }
        }
    }

    fn tagged(&self, tag: &Name) -> Option<Type> {
        self.scopes
            .iter()
            .rev()
            .find_map(|scope| scope.tags.get(&tag.text))
            .cloned()
    }

    #[inline(never)]
    fn structure(&mut self, tag: Option<&Name>, fields: Option<&[Declaration]>) -> Compiled<Type> {
        let id = match tag.and_then(|tag| self.tagged(tag)) {
            Some(Type::Struct(id))
                if fields.is_none() || self.program.structures.0[id].fields.is_empty() =>
            {
                id
            }
            _ => self
                .program
                .structures
                .declare(tag.map_or("struct".into(), |tag| tag.text.clone())),
        };
        self.scope()
            .tags
            .extend(tag.map(|tag| (tag.text.clone(), Type::Struct(id))));
        let mut members = Vec::<(Arc<str>, Type)>::new();
        for field in fields.unwrap_or_default() {
            let base = self.nested(field.span, |this| this.base_type(&field.base))?;
            for (declarator, name) in field
                .declarators
                .iter()
                .filter_map(|one| Some((one, one.name.as_ref()?)))
            {
                if let Some(Derived::Array(length)) = declarator.derived.last()
                    && !members.is_empty()
                    && length.as_ref().is_none_or(|length| {
                        matches!(length.kind, ExpressionKind::Integer { value: 0, .. })
                    })
                {
                    return Err(Feature::OpenMember.named(&format!("{}[]", name.text), name.span));
                }
                let kind = self.derive(base.clone(), &declarator.derived, false)?;
                if self.elements(&kind) == 0 || matches!(kind, Type::Reference(_)) {
                    return Err(Slip::NoSize {
                        kind: self.spell(&kind),
                    }
                    .on(name.span));
                }
                members.push((name.text.clone(), kind));
            }
        }
        self.program.structures.define(id, members);
        Ok(Type::Struct(id))
    }

    /// Where `runs`, a length that is no constant is worked out here; elsewhere it is left open.
    pub(super) fn derive(
        &mut self,
        mut kind: Type,
        derived: &[Derived],
        runs: bool,
    ) -> Compiled<Type> {
        for step in derived {
            kind = match step {
                Derived::Function(_) => {
                    return Err(Feature::FunctionPointer.named(&self.quote(self.span), self.span));
                }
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

    fn length(&mut self, length: &Expression, runs: bool) -> Compiled<Length> {
        if !runs && !self.is_constant(length) {
            return Ok(Length::Open);
        }
        match if runs {
            self.integer(length)?.at
        } else {
            Operand::Constant(self.constant(length)?)
        } {
            Operand::Constant(count @ 1..) => {
                Ok(Length::Fixed(usize::try_from(count).unwrap_or(usize::MAX)))
            }
            Operand::Constant(count) => Err(Slip::BadLength { length: count }.on(length.span)),
            count => {
                let register = self.lasting_register()?;
                self.give(register, count);
                Ok(Length::Variable(register))
            }
        }
    }

    pub(super) fn add_static(&mut self, object: Static) -> Compiled<u16> {
        let slot = u16::try_from(self.program.statics.len());
        self.program.statics.push(object);
        slot.map_err(|_| {
            Slip::TooManyVariables {
                limit: u16::MAX.into(),
            }
            .on(self.span)
        })
    }

    /// `register` is given for a parameter, and a variable with none and no `is_static` gets the next.
    pub(super) fn add_variable(
        &mut self,
        name: Arc<str>,
        kind: &Type,
        is_static: bool,
        register: Option<Register>,
    ) -> Compiled<VariableId> {
        let (id, elements) = (self.program.variables.len(), self.elements(kind));
        if self.elements(kind.leaf()) == 0 || kind.lengths().contains(&Length::Open) {
            let is_array = matches!(kind, Type::Array(_, Length::Open));
            return Err(if is_array {
                Slip::NeedsLength
            } else {
                Slip::NoSize {
                    kind: self.spell(kind),
                }
            }
            .on(self.span));
        }
        let unit = self.signature(vec![kind.leaf().clone()]);
        let home = if is_static {
            if !kind.is_fixed() {
                return Err(Slip::NotConstant.on(self.span));
            }
            Home::Static(self.add_static(Static {
                elements,
                unit,
                variable: Some(id),
                text: None,
            })?)
        } else {
            let register = register.map_or_else(|| self.lasting_register(), Ok)?;
            let is_in_memory = !kind.is_simple() || self.survey.addressed.contains(&id);
            if is_in_memory {
                self.function().objects.push(Local {
                    register,
                    elements,
                    unit,
                    variable: id,
                });
            }
            if is_in_memory {
                Home::Behind(register)
            } else {
                Home::Register(register)
            }
        };
        let function = Some(self.body.function).filter(|_| self.scopes.len() > 1);
        if function.is_some() && !name.is_empty() {
            self.function().locals.push(id);
            self.scope().variables.push(id);
        }
        let (kind, span, scope) = (kind.clone(), self.span, self.here()..usize::MAX);
        self.program.variables.push(Variable {
            name,
            kind,
            span,
            function,
            is_static,
            is_const: false,
            home,
            scope,
        });
        Ok(id)
    }

    pub(super) fn hidden_variable(&mut self, kind: &Type) -> Compiled<Term> {
        let id = self.add_variable("".into(), kind, false, None)?;
        Ok(self.variable_itself(id, self.span))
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
        let from = if declaration.storage == Storage::Member || is_announced {
            0
        } else {
            name.id
        };
        self.define(
            name,
            Symbol::Variable {
                id,
                known: None,
                from,
            },
        )
    }

    #[inline(never)]
    pub(super) fn declaration(&mut self, declaration: &'t Declaration) -> Compiled<()> {
        self.span = declaration.span;
        let (is_global, mut has_step) = (self.scopes.len() == 1, false);
        let base = self.base_type(&declaration.base)?;
        let is_static = is_global || declaration.storage == Storage::Static;
        let is_done = self.label();
        for (declarator, name) in declaration
            .declarators
            .iter()
            .filter_map(|one| Some((one, one.name.as_ref()?)))
        {
            if let Some((Derived::Function(parameters), result)) = declarator.derived.split_last() {
                if is_global {
                    let result = self.derive(base.clone(), result, false)?;
                    self.declare_prototype(name, result, parameters)?;
                }
                continue;
            }
            let has_length = |step: &Derived| matches!(step, Derived::Array(Some(length)) if !self.is_constant(length));
            let runs = declarator.value.is_some() || declarator.derived.iter().any(has_length);
            if runs && !std::mem::replace(&mut has_step, true) {
                self.begin_step(StepKind::Declaration, declaration.span);
                if is_static && !is_global {
                    self.only_once(is_done)?;
                }
            }
            let mark = self.body.top;
            self.nested(name.span, |this| match declaration.storage {
                Storage::Typedef => {
                    let kind = this.derive(base.clone(), &declarator.derived, true)?;
                    if is_global
                        && kind
                            .lengths()
                            .iter()
                            .any(|length| matches!(length, Length::Variable(_)))
                    {
                        return Err(Slip::NotConstant.on(name.span));
                    }
                    this.define(name, Symbol::Type(kind))
                }
                // The global may stand further down, and is seen from here on.
                Storage::Extern if !is_global => match this.scopes[0].symbols.get(&name.text) {
                    Some(&Symbol::Variable { id, known, .. }) => {
                        this.define(name, Symbol::Variable { id, known, from: 0 })
                    }
                    _ => Ok(()),
                },
                Storage::Extern if this.symbol(&name.text).is_some() => Ok(()),
                Storage::Extern
                    if !runs && matches!(declarator.derived.last(), Some(Derived::Array(None))) =>
                {
                    this.announced.insert(name.text.clone());
                    Ok(())
                }
                _ => this.variable(declaration, declarator, name, base.clone(), is_static),
            })?;
            self.body.top = mark;
        }
        self.place_label(is_done);
        Ok(())
    }

    /// Jumps to `is_done` every time but the first.
    fn only_once(&mut self, is_done: super::Label) -> Compiled<()> {
        let flag = self.add_variable("".into(), &Type::BOOL, true, None)?;
        let (flag, mark) = (self.variable_itself(flag, self.span), self.body.top);
        let has_run = self.load(&flag)?;
        self.branch_on(has_run, true, is_done)?;
        self.store(&flag, Value::int(1))?;
        self.body.top = mark;
        Ok(())
    }

    fn variable(
        &mut self,
        declaration: &Declaration,
        declarator: &Declarator,
        name: &Name,
        mut base: Type,
        is_static: bool,
    ) -> Compiled<()> {
        if let (Base::Auto, Some(value)) = (&declaration.base, &declarator.value) {
            base = match &declarator.derived[..] {
                [Derived::Reference] => self.type_of(value)?,
                [Derived::Pointer] => self
                    .on_trial(|this| this.value(value))?
                    .kind
                    .pointee()
                    .cloned()
                    .unwrap_or(base),
                _ => self.on_trial(|this| this.value(value))?.kind,
            };
        }
        let mut kind = self.derive(base, &declarator.derived, true)?;
        let is_list = |value: &&Expression| {
            matches!(kind, Type::Array(..))
                || (!kind.is_simple() && matches!(value.kind, ExpressionKind::List(_)))
        };
        let list = declarator.value.as_ref().filter(is_list);
        if let Some(list) = list {
            if self.program.dialect == Dialect::Gcc {
                kind = widened_for_text(&kind, list);
            }
            if let Type::Array(element, Length::Open) = &kind {
                kind = Type::Array(
                    element.clone(),
                    Length::Fixed(self.parts_of(list, &kind)?.0.max(1)),
                );
            }
        }
        let id = self.declare_variable(declaration, name, &kind, is_static)?;
        let term = self.variable_itself(id, name.span);
        if !kind.is_fixed() {
            let mut arguments = vec![Value {
                kind: Type::Void.pointer(),
                at: self.address(&term)?,
            }];
            arguments.extend(kind.lengths().into_iter().map(|length| Value {
                kind: Type::INT,
                at: Self::length_operand(length),
            }));
            self.call_builtin(Builtin::Memory(Memory::Resize), &arguments, Type::Void)?;
        }
        if kind.is_managed()
            && let Some(value) = self.implied_value(declaration, declarator, &kind)?
        {
            return self.store(&term, value).map(drop);
        }
        match (&declarator.value, list) {
            (_, Some(list)) => {
                let (_, parts) = self.parts_of(list, &kind)?;
                if !is_static {
                    self.fill(&term, 0)?;
                }
                self.store_parts(&term, parts)
            }
            (Some(value), _) => self.initialise(name, id, &term, value),
            (None, _) if matches!(kind, Type::Reference(_)) => {
                Err(Slip::Expected { what: "=" }.behind(name.span))
            }
            (None, _) if is_static => Ok(()),
            (None, _) => self.forget(id, &term),
        }
    }

    fn declare_variable(
        &mut self,
        declaration: &Declaration,
        name: &Name,
        kind: &Type,
        is_static: bool,
    ) -> Compiled<VariableId> {
        if let Some(&Symbol::Variable { id, .. }) = self.scope().symbols.get(&name.text)
            && self.program.variables[id].kind == *kind
            && (self.externs.remove(&id) || (self.may_be_c && self.scopes.len() == 1))
        {
            return Ok(id);
        }
        let id = self.add_variable(name.text.clone(), kind, is_static, None)?;
        if declaration.storage == Storage::Extern {
            self.externs.insert(id);
        }
        if let Home::Register(register) = self.program.variables[id].home {
            self.body.assigned.set(register, false);
        }
        self.introduce(name, id, declaration).map(|()| id)
    }

    fn initialise(
        &mut self,
        name: &Name,
        id: VariableId,
        term: &Term,
        value: &Expression,
    ) -> Compiled<()> {
        let value = self.value_for(value, &term.kind, self.program.variables[id].is_const)?;
        if let (Operand::Constant(constant), Type::Scalar(_)) = (value.at, &term.kind)
            && self.program.variables[id].is_const
            && let Some(Symbol::Variable { known, .. }) = self.scope().symbols.get_mut(&name.text)
        {
            *known = Some(constant);
        }
        self.store(term, value).map(drop)
    }

    /// A call starts with no values, but a declaration that is passed again must lose the last round's.
    fn forget(&mut self, id: VariableId, term: &Term) -> Compiled<()> {
        if self.body.continues.is_empty() && self.body.labels.is_empty() {
            return Ok(());
        }
        match self.program.variables[id].home {
            Home::Register(register) => _ = self.emit(Op::Unset { register }),
            _ => self.fill(term, UNSET)?,
        }
        Ok(())
    }
}
