//! Prototypes and function bodies.

use std::sync::Arc;

use super::nodes::{Setup, after};
use super::{Body, Prototype, Symbol, Typer};
use crate::c::compiler::program::Function;
use crate::c::compiler::syntax::{
    Base, Declaration, Definition, Derived, Expression, ExpressionKind, Name, Span, StatementKind,
    Traits,
};
use crate::c::compiler::typed::{Action, Form, Node};
use crate::c::compiler::{Compiled, FunctionId, Shape, StepKind, Type};
use crate::c::{Feature, Slip};

impl<'t> Typer<'t> {
    pub(super) fn add_function(
        &mut self,
        name: Arc<str>,
        span: Span,
        result: Type,
        prototype: Prototype<'t>,
    ) -> FunctionId {
        self.prototypes.push(prototype);
        self.program.functions.push(Function {
            name,
            span,
            result,
            parameters: Vec::new(),
            calls: Vec::new(),
            globals: Vec::new(),
            start: 0,
            registers: 0,
            locals: Vec::new(),
            objects: Vec::new(),
        });
        self.prototypes.len() - 1
    }

    /// An array as a parameter is a pointer, and its first length means nothing.
    pub(super) fn parameter_type(
        &mut self,
        parameter: &'t Declaration,
        runs: bool,
    ) -> Compiled<Type> {
        self.span = parameter.span;
        let base = self.base_type(&parameter.base)?;
        match parameter.declarators[0].derived.split_last() {
            Some((Derived::Array(_), inner))
                if inner
                    .iter()
                    .any(|step| matches!(step, Derived::Array(None))) =>
            {
                Err(Slip::NeedsLength.on(parameter.span))
            }
            Some((Derived::Array(_), inner)) => Ok(self.derive(base, inner, runs)?.pointer()),
            _ => match self.derive(base, &parameter.declarators[0].derived, runs)? {
                Type::Array(element, _) => Ok(Type::Pointer(element)),
                kind @ Type::Routine(_) => Ok(kind.pointer()),
                kind => Ok(kind),
            },
        }
    }

    /// All but whose it is.
    pub(super) fn prototype(&mut self, parameters: &'t [Declaration]) -> Compiled<Prototype<'t>> {
        let mut prototype = Prototype::default();
        self.scoped(|this| {
            for parameter in parameters {
                if matches!(parameter.base, Base::Auto) {
                    return Err(Feature::Class.named("auto", parameter.span));
                }
                prototype
                    .parameters
                    .push(this.parameter_type(parameter, false)?);
                prototype
                    .defaults
                    .push(parameter.declarators[0].value.as_ref());
                prototype.are_const.push(parameter.is_const);
                // A later parameter's length may name this one, which must then not pass for a constant.
                if let Some(name) = &parameter.declarators[0].name {
                    this.define(name, Symbol::Functions(Vec::new()))?;
                }
            }
            Ok(())
        })?;
        Ok(prototype)
    }

    /// A method, if it has an `owner`, whose scope is then the innermost.
    pub(super) fn declare_prototype(
        &mut self,
        name: &Name,
        result: Type,
        parameters: &'t [Declaration],
        owner: Option<(usize, &Traits)>,
    ) -> Compiled<FunctionId> {
        let mut prototype = self.prototype(parameters)?;
        if let Some((class, traits)) = owner {
            (prototype.owner, prototype.takes_this, prototype.is_const) =
                (Some(class), !traits.is_static, traits.is_const);
        }
        let scope = if owner.is_some() {
            self.scopes.len() - 1
        } else {
            0
        };
        let key = self.key_of_function(name, prototype.owner);
        let mut overloads = match self.scopes[scope].symbols.get(&key) {
            Some(Symbol::Functions(overloads)) => overloads.clone(),
            None => Vec::new(),
            Some(_) => {
                return Err(Slip::DeclaredTwice {
                    name: name.text.to_string(),
                }
                .on(name.span));
            }
        };
        let is_same = |known: &Prototype| {
            known.parameters.len() == prototype.parameters.len()
                && known.is_const == prototype.is_const
                && known
                    .parameters
                    .iter()
                    .zip(&prototype.parameters)
                    .all(|(left, right)| left.agrees_with(right))
        };
        let Some(id) = overloads
            .iter()
            .copied()
            .find(|&id| is_same(&self.prototypes[id]))
        else {
            if owner.is_some_and(|(_, traits)| traits.owner.is_some())
                && self.is_complete(prototype.owner)
            {
                return Err(self.not_in_class(name, prototype.owner, &overloads));
            }
            let id = self.add_function(name.text.clone(), name.span, result, prototype);
            overloads.push(id);
            self.scopes[scope]
                .symbols
                .insert(key, Symbol::Functions(overloads));
            return Ok(id);
        };
        if self.program.functions[id].result != result {
            let line = self.program.functions[id].span.line;
            return Err(Slip::OtherResult {
                name: name.text.to_string(),
                line,
            }
            .on(name.span));
        }
        let known = &mut self.prototypes[id];
        for (default, given) in known.defaults.iter_mut().zip(prototype.defaults) {
            *default = default.or(given);
        }
        known.are_const = prototype.are_const;
        Ok(id)
    }

    /// One that stands outside any class.
    pub(super) fn declare_definition(
        &mut self,
        definition: &'t Definition,
    ) -> Compiled<FunctionId> {
        let class = definition
            .traits
            .owner
            .as_ref()
            .map(|owner| self.class_named(owner))
            .transpose()?;
        self.inside(class, |this| this.declare_body(definition, class))
    }

    pub(super) fn declare_body(
        &mut self,
        definition: &'t Definition,
        class: Option<usize>,
    ) -> Compiled<FunctionId> {
        let name = &definition.name;
        self.span = name.span;
        let result = self.type_named(&definition.result)?;
        if result != Type::Void
            && (self.elements(&result) == 0
                && class.is_none()
                && definition.role != super::Role::Inner
                || matches!(result, Type::Array(..)))
        {
            return Err(Slip::NoSize {
                kind: self.spell(&result),
            }
            .on(name.span));
        }
        let id = self.declare_prototype(
            name,
            result,
            &definition.parameters,
            class.map(|class| (class, &definition.traits)),
        )?;
        match self.prototypes[id].definition.replace(definition) {
            Some(earlier) if self.type_words(earlier) != self.type_words(definition) => {
                return Err(Feature::Overload.named(&name.text, name.span));
            }
            Some(_) => {
                return Err(Slip::DeclaredTwice {
                    name: name.text.to_string(),
                }
                .on(name.span));
            }
            None => self.program.functions[id].span = definition.span,
        }
        self.prototypes[id].lacks_result = matches!(definition.result.base, Base::Auto);
        Ok(id)
    }

    /// The words before the parameters' names, which tell apart types that are one here.
    fn type_words(&self, definition: &Definition) -> String {
        let mut words = String::new();
        for parameter in &definition.parameters {
            let end = parameter.declarators[0]
                .name
                .as_ref()
                .map_or(parameter.span.end, |name| name.span.start);
            words.extend(
                self.tree
                    .words_in(Span {
                        end,
                        ..parameter.span
                    })
                    .filter(|word| word.starts_with(char::is_alphanumeric)),
            );
        }
        words
    }

    /// Types its body, unless that has been begun. Another may be under way.
    #[inline(never)]
    pub(super) fn function_body(&mut self, function: FunctionId) -> Compiled<()> {
        let prototype = &mut self.prototypes[function];
        let (Some(definition), false) = (prototype.definition, prototype.is_begun) else {
            return Ok(());
        };
        prototype.is_begun = true;
        let (owner, span) = (prototype.owner.or(prototype.befriended), self.span);
        let outer = std::mem::replace(
            &mut self.body,
            Body {
                function,
                ..Body::default()
            },
        );
        self.inside(owner, |this| {
            this.scoped(|this| this.parameters_and_statements(definition))
        })?;
        let body = std::mem::replace(&mut self.body, outer);
        (self.prototypes[function].lacks_result, self.span) = (false, span);
        self.bodies.push((function, body.actions));
        match body
            .labels
            .into_values()
            .flatten()
            .min_by_key(|goto| goto.id)
        {
            Some(goto) => Err(Slip::NoSuchLabel {
                name: goto.text.to_string(),
            }
            .on(goto.span)),
            None => Ok(()),
        }
    }

    fn parameters_and_statements(&mut self, definition: &'t Definition) -> Compiled<()> {
        self.parameters(definition)?;
        let statements = definition.body.children();
        let initialisers = statements
            .iter()
            .take_while(|statement| matches!(statement.kind, StatementKind::Initialiser(..)))
            .count();
        self.span = definition.name.span;
        self.initialise_fields(&statements[..initialisers])?;
        for statement in &statements[initialisers..] {
            self.statement(statement)?;
        }
        let end = definition.body.span.end;
        let text = &self.source[definition.span.start..end.max(definition.span.start)];
        let line = definition.span.line + text.matches('\n').count();
        self.begin_step(
            StepKind::Return,
            Span {
                line,
                start: if text.ends_with('}') { end - 1 } else { end },
                end,
            },
        );
        self.leave_function(None)?;
        self.scope().to_destroy.clear();
        Ok(())
    }

    fn parameters(&mut self, definition: &'t Definition) -> Compiled<()> {
        let prototype = self.prototypes[self.body.function].clone();
        self.span = definition.name.span;
        if let Some(class) = prototype.owner.filter(|_| prototype.takes_this) {
            let register = self.lasting_register()?;
            let id = self.add_parameter("this".into(), &Type::Struct(class).pointer(), register)?;
            self.program.variables[id].is_const = prototype.is_const;
            // In a lambda, `this` is what it has captured.
            if self.program.structures.0[class].shape != Shape::Closure {
                self.scope()
                    .symbols
                    .insert("this".into(), Symbol::Variable { id, from: 0 });
            }
        }
        let registers = definition
            .parameters
            .iter()
            .map(|_| self.lasting_register())
            .collect::<Compiled<Vec<_>>>()?;
        for (position, parameter) in definition.parameters.iter().enumerate() {
            let kind = match parameter.base {
                Base::Auto => prototype.parameters[position].clone(),
                _ => self.parameter_type(parameter, true)?,
            };
            self.set_lengths();
            let name = parameter.declarators[0].name.as_ref();
            let id = self.add_parameter(
                name.map_or("".into(), |name| name.text.clone()),
                &kind,
                registers[position],
            )?;
            name.map_or(Ok(()), |name| self.introduce(name, id, parameter))?;
            self.destroy_with_scope(id);
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn return_statement(&mut self, written: Option<&'t Expression>) -> Compiled<()> {
        let Some(written) = written else {
            return self.leave_function(None);
        };
        let (function, name) = (self.body.function, self.function().name.clone());
        let mut value = self.term(written)?;
        if std::mem::take(&mut self.prototypes[function].lacks_result) {
            let is_reference = matches!(self.function().result, Type::Reference(_));
            self.function().result = if is_reference {
                Type::Reference(value.kind.clone().into())
            } else {
                decayed(&value.kind)
            };
        }
        let result = self.function().result.clone();
        if result == Type::Void {
            if &*name != "main" && !self.may_be_c && value.kind != Type::Void {
                return Err(Slip::ReturnsValue {
                    name: name.to_string(),
                }
                .on(written.span));
            }
            let effect = self.discard(value)?;
            self.perform(effect)?;
            return self.leave_function(None);
        }
        // In `f`, `return f(g + 1);` only hands on a result that is missing. It is a fault where it is used.
        if let (
            ExpressionKind::Call(..),
            Form::Call {
                function: called,
                needs_result,
                ..
            },
        ) = (&written.kind, &mut value.form)
            && self.program.functions[*called].name == name
            && value.kind == result
        {
            *needs_result = false;
        }
        let value = if result.is_object() {
            self.handed_back(value, &result)?
        } else {
            self.converted(value, &result)?
        };
        self.leave_function(Some(value))
    }

    /// The call's own objects are gone when it returns, so a struct waits in a global for the caller.
    fn handed_back(&mut self, value: Node, kind: &Type) -> Compiled<Node> {
        let mut value = self.converted(value, kind)?;
        let local = match value.form {
            Form::Variable(id) if !self.program.variables[id].is_static => Some(id),
            _ => None,
        };
        if local.is_none() && !value.is_temporary && self.needs(kind).own_copy {
            value = self.made_of(value, kind)?;
        }
        value.is_temporary |= local.is_some();
        self.take_over(&value);
        let waiting = self.add_variable("".into(), kind, true)?;
        let waiting = self.variable_itself(waiting);
        let mut setup = Setup::new();
        let value = self.pin(value, &mut setup)?;
        setup.push(self.transfer(waiting.clone(), value)?);
        // A local that is handed back lives on, and is not destroyed.
        self.body.handed_back = local;
        Ok(after(setup, self.operand(waiting)?))
    }

    /// Destroys what the call has made, and returns.
    fn leave_function(&mut self, value: Option<Node>) -> Compiled<()> {
        let is_last = self.program.entry == Some(self.body.function);
        let value = match value {
            Some(value) => {
                let value = self.finished(value)?;
                let destruction = self.destruction_since(usize::from(!is_last))?;
                Some(self.followed_by(value, destruction)?)
            }
            None => {
                self.leave_scopes(usize::from(!is_last))?;
                None
            }
        };
        self.body.handed_back = None;
        self.act(Action::Return(value));
        Ok(())
    }
}

/// The type of a copy.
pub(super) fn decayed(kind: &Type) -> Type {
    match kind {
        Type::Array(element, _) => Type::Pointer(element.clone()),
        kind => kind.clone(),
    }
}
