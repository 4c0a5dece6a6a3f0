//! Lambdas. Each is a struct of what it captures, and a function that is given that struct's address.

use std::collections::HashSet;
use std::sync::Arc;

use super::functions::decayed;
use super::nodes::{Setup, after};
use super::{FieldTraits, Prototype, Scope, Symbol, Typer};
use crate::c::Feature;
use crate::c::compiler::syntax::{
    Base, Capture, Definition, Derived, ExpressionKind, Lambda, Name, Tree,
};
use crate::c::compiler::typed::Node;
use crate::c::compiler::types::Routine;
use crate::c::compiler::{Compiled, FunctionId, Shape, Type};

/// The names that a body uses, with those of the lambdas inside it, but for its parameters.
fn names_in<'t>(tree: &'t Tree, definition: &'t Definition) -> Vec<&'t Name> {
    let mut names = Vec::new();
    for expression in definition
        .body
        .walk()
        .flat_map(|statement| statement.expressions())
    {
        for part in expression.walk() {
            match &part.kind {
                ExpressionKind::Name(name) => names.push(name),
                ExpressionKind::Lambda(inner) => {
                    names.extend(names_in(tree, tree.definition(inner.item)))
                }
                _ => {}
            }
        }
    }
    let parameters = definition
        .parameters
        .iter()
        .filter_map(|parameter| parameter.declarators[0].name.as_ref());
    let parameters: HashSet<_> = parameters.map(|name| &name.text).collect();
    names.retain(|name| !parameters.contains(&name.text));
    names
}

impl<'t> Typer<'t> {
    #[inline(never)]
    pub(super) fn lambda(&mut self, lambda: &'t Lambda) -> Compiled<Node> {
        let id = self.add_class("lambda".into(), Shape::Closure);
        self.close_class(id);
        let sources = self.capture(id, lambda)?;
        let closure = self.temporary(&Type::Struct(id))?;
        Ok(after(self.fill_closure(&closure, sources)?, closure))
    }

    /// Gives the closure a field for each variable that it captures, and gives those variables.
    fn capture(&mut self, id: usize, lambda: &'t Lambda) -> Compiled<Vec<Node>> {
        let definition = self.tree.definition(lambda.item);
        let implied = names_in(self.tree, definition)
            .into_iter()
            .filter_map(|name| Some((name, lambda.default?)));
        let (mut own, mut sources) = (Scope::default(), Vec::new());
        for (name, how) in lambda
            .captures
            .iter()
            .map(|(name, how)| (name, *how))
            .chain(implied)
        {
            let Some(text) = self
                .name_to_capture(name)
                .filter(|text| !own.symbols.contains_key(text))
            else {
                continue;
            };
            let name = Name::made_up(&text, name.span);
            let source = self.named(&name, false)?;
            let how = if &*name.text == "this" {
                Capture::Copy
            } else {
                how
            };
            if !source.kind.is_fixed() {
                return Err(Feature::Construct.named(&format!("[{}]", name.text), name.span));
            }
            let kind = if how == Capture::Copy {
                source.kind.clone()
            } else {
                Type::Reference(source.kind.clone().into())
            };
            let position = self.classes[id].fields.len();
            let variable = match self.symbol(&name.text) {
                Some(&Symbol::Variable { id, .. }) => Some(id),
                Some(&Symbol::Captured { variable, .. }) => variable,
                _ => None,
            };
            own.symbols
                .insert(name.text.clone(), Symbol::Captured { position, variable });
            self.add_field(
                id,
                name.text,
                kind,
                FieldTraits {
                    is_const: source.is_const,
                    ..FieldTraits::default()
                },
            );
            sources.push(source);
        }
        self.classes[id].scopes = self.surroundings().into_iter().chain([own]).collect();
        self.classes[id].lambda = Some(definition);
        if !definition
            .parameters
            .iter()
            .any(|parameter| matches!(parameter.base, Base::Auto))
        {
            self.instance(id, &[])?;
        }
        Ok(sources)
    }

    /// What a lambda must capture to use `name`: that variable, or for a member `this`.
    fn name_to_capture(&self, name: &Name) -> Option<Arc<str>> {
        let this = || self.symbol("this").map(|_| "this".into());
        match self.symbol(&name.text)? {
            Symbol::Variable { id, .. }
                if self.program.variables[*id].is_static || self.known.contains_key(id) =>
            {
                None
            }
            Symbol::Variable { .. } | Symbol::Captured { .. } => Some(name.text.clone()),
            Symbol::Field => this(),
            Symbol::Functions(overloads)
                if overloads.iter().any(|&id| self.prototypes[id].takes_this) =>
            {
                this()
            }
            _ => None,
        }
    }

    fn fill_closure(&mut self, closure: &Node, sources: Vec<Node>) -> Compiled<Setup> {
        let mut setup = Setup::new();
        for (position, source) in (1..).zip(sources) {
            let field = self.nth_field(closure.clone(), position);
            setup.push(match field.kind {
                Type::Reference(_) => self
                    .address(source)
                    .map(|address| self.put(field, address))?,
                // A name in the body may mean another variable, so one with no value is no fault here.
                _ => self.copy_construct(field, source)?,
            });
        }
        Ok(setup)
    }

    pub(super) fn captured(&mut self, position: usize) -> Compiled<Node> {
        let closure = self.function().parameters[0];
        let pointer = self.load(self.variable_itself(closure))?;
        let closure = self.pointed_at(pointer)?;
        let is_const =
            matches!(closure.kind, Type::Struct(id) if self.classes[id].fields[position].is_const);
        let field = self.nth_field(closure, position);
        Ok(Node {
            is_const,
            ..self.follow(field)?
        })
    }

    pub(super) fn call_lambda(
        &mut self,
        closure: Node,
        arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        let Type::Struct(id) = closure.kind else {
            return Err(self.bad_operand(&closure.kind));
        };
        let function = self.instance(id, &arguments)?;
        self.name_lambda(function, &closure);
        let name = Name::made_up(&self.program.functions[function].name, self.span);
        self.choose_method(&name, &[function], &arguments, false)?;
        self.call_function(function, Some(closure), arguments, is_used)
    }

    /// It is shown by the name of the first variable that holds it, or that it is called through.
    pub(super) fn name_lambda(&mut self, function: FunctionId, holder: &Node) {
        let own = &mut self.program.functions[function].name;
        if let Some(name) = holder.name.clone().filter(|name| !name.is_empty())
            && &**own == "lambda"
        {
            *own = name;
        }
    }

    /// The function that a lambda is when it is called as a `routine`.
    pub(super) fn lambda_for(&mut self, closure: &Node, routine: &Routine) -> Compiled<FunctionId> {
        let Type::Struct(id) = closure.kind else {
            return Err(self.bad_operand(&closure.kind));
        };
        let blank = |kind: &Type| self.number(kind.referent().clone(), 0);
        let arguments: Vec<Node> = routine.parameters.iter().map(blank).collect();
        let function = self.instance(id, &arguments)?;
        // Nothing else can call it, so its `return`s may convert their values.
        if closure.is_temporary
            && routine.result != Type::Void
            && std::mem::take(&mut self.prototypes[function].lacks_result)
        {
            self.program.functions[function].result = routine.result.clone();
        }
        Ok(function)
    }

    /// The function that the lambda is for these arguments. Only one with `auto` parameters has several.
    fn instance(&mut self, id: usize, arguments: &[Node]) -> Compiled<FunctionId> {
        let definition = self.classes[id]
            .lambda
            .ok_or_else(|| self.bad_operand(&Type::Struct(id)))?;
        let (mut prototype, span) = (
            Prototype {
                definition: Some(definition),
                owner: Some(id),
                takes_this: true,
                ..Prototype::default()
            },
            self.span,
        );
        for (position, parameter) in definition.parameters.iter().enumerate() {
            let (declarator, is_deduced) = (
                &parameter.declarators[0],
                matches!(parameter.base, Base::Auto),
            );
            let given = arguments
                .get(position)
                .map_or(&Type::INT, |argument| &argument.kind);
            prototype.parameters.push(match &declarator.derived[..] {
                [Derived::Reference] if is_deduced => Type::Reference(given.clone().into()),
                _ if is_deduced => decayed(given),
                _ => self.inside(Some(id), |this| this.parameter_type(parameter, false))?,
            });
            prototype.defaults.push(declarator.value.as_ref());
            prototype.are_const.push(parameter.is_const || is_deduced);
        }
        self.span = span;
        let mut instances = self.classes[id].instances.iter().copied();
        if let Some(known) =
            instances.find(|&known| self.prototypes[known].parameters == prototype.parameters)
        {
            return Ok(known);
        }
        prototype.lacks_result = matches!(definition.result.base, Base::Auto);
        let result = self.inside(Some(id), |this| this.type_named(&definition.result))?;
        let function = self.add_function("lambda".into(), definition.span, result, prototype);
        self.classes[id].instances.push(function);
        Ok(function)
    }
}
