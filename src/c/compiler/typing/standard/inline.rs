//! A function of the headers, written out where it is called. `headers/concepts.h` says what they may contain.

use crate::c::Slip;
use crate::c::compiler::syntax::{
    Base, Declaration, Definition, Derived, Expression, Loop, Name, Statement, StatementKind,
    TypeName,
};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::typing::functions::decayed;
use crate::c::compiler::typing::nodes::{Setup, after};
use crate::c::compiler::typing::{Scope, Symbol, Typer};
use crate::c::compiler::{Compiled, Shape, Type};

/// The name of a parameter's type, where that may be one of the concepts.
fn concept(parameter: &Declaration) -> &str {
    match &parameter.base {
        Base::Named(name) => &name.text,
        Base::Auto => "auto",
        _ => "",
    }
}

fn is_iterator(kind: &Type) -> bool {
    matches!(kind, Type::Pointer(_) | Type::Array(..) | Type::Iterator(_))
}

fn is_reference(derived: &[Derived]) -> bool {
    matches!(derived, [.., Derived::Reference])
}

impl<'t> Typer<'t> {
    /// The call of the one of `overloads` that is nearest to the arguments. `None` if none takes them.
    #[inline(never)]
    pub(super) fn inline(
        &mut self,
        overloads: &[&'static Definition],
        object: Option<&Node>,
        arguments: &[Node],
        is_used: bool,
    ) -> Compiled<Option<Node>> {
        let (outer, span) = (self.scopes.len(), self.span);
        self.scopes.push(Scope {
            is_closed: true,
            ..Scope::default()
        });
        let made = self.nested(span, |this| {
            if let Some(object) = object {
                this.name_inner_types(&object.kind);
            }
            this.alias("is_used", this.number(Type::BOOL, is_used.into()));
            match this.nearest_in_headers(overloads, arguments)? {
                Some(function) => this.write_out(function, object, arguments).map(Some),
                None => Ok(None),
            }
        });
        self.scopes.truncate(outer);
        made.map_err(|error| {
            if error.line == 0 {
                error.slip.on(span)
            } else {
                error
            }
        })
    }

    fn alias(&mut self, name: &str, node: Node) {
        let symbol = Symbol::Alias(Node {
            is_temporary: false,
            ..node
        });
        self.scope().symbols.insert(name.into(), symbol);
    }

    fn name_inner_types(&mut self, kind: &Type) {
        let mut types = vec![("Self", kind.clone())];
        types.extend(self.item_type(kind).map(|item| ("Item", item)));
        types.extend(
            kind.container()
                .map(|container| ("Key", self.program.structures.key(container).clone())),
        );
        for (name, kind) in types {
            self.scope().symbols.insert(name.into(), Symbol::Type(kind));
        }
    }

    fn nearest_in_headers(
        &mut self,
        overloads: &[&'static Definition],
        arguments: &[Node],
    ) -> Compiled<Option<&'static Definition>> {
        let mut best = None;
        for &function in overloads {
            let parameters = &function.parameters;
            let takes_rest = parameters
                .last()
                .is_some_and(|last| concept(last) == "Rest");
            let required = parameters
                .iter()
                .filter(|parameter| parameter.declarators[0].value.is_none())
                .count();
            if arguments.len() + usize::from(takes_rest) < required
                || arguments.len() > parameters.len() && !takes_rest
            {
                continue;
            }
            let mut total = Some(0);
            for (parameter, argument) in parameters.iter().zip(arguments) {
                total = total
                    .zip(self.distance_to(parameter, argument)?)
                    .map(|(before, more)| before + more);
            }
            if let Some(total) = total.filter(|&total| best.is_none_or(|(least, _)| total < least))
            {
                best = Some((total, function));
            }
        }
        Ok(best.map(|(_, function)| function))
    }

    fn distance_to(
        &mut self,
        parameter: &'t Declaration,
        argument: &Node,
    ) -> Compiled<Option<usize>> {
        let (kind, is_function) = (
            &argument.kind,
            matches!(argument.form, Form::Pending(Pending::Functions(..))),
        );
        let fits = match concept(parameter) {
            "Rest" => true,
            "auto" => *kind != Type::Void,
            "Iterator" => is_iterator(kind),
            "Output" => is_iterator(kind) || kind.container().is_some(),
            "Number" => kind.scalar().is_some(),
            "List" => match (argument.items(), self.symbol("Item")) {
                (Some(values), Some(Symbol::Type(item))) => values
                    .iter()
                    .all(|value| self.distance(value, item).is_some()),
                _ => false,
            },
            "Callable" => {
                is_function || matches!(kind, Type::Struct(_)) || self.routine_of(kind).is_some()
            }
            "Nothing" => *self.program.structures.shape(kind) == Shape::NoValue,
            "Time" => matches!(self.program.structures.shape(kind), Shape::Duration(_)),
            _ if matches!(argument.form, Form::Pending(Pending::Arguments(_))) => true,
            _ => {
                return self
                    .declared_type(parameter)
                    .map(|wanted| self.distance(argument, &wanted));
            }
        };
        Ok(fits.then_some(1))
    }

    /// Without its `&`.
    fn declared_type(&mut self, declaration: &'t Declaration) -> Compiled<Type> {
        let base = self.base_type(&declaration.base)?;
        Ok(self
            .derive(base, &declaration.declarators[0].derived, false)?
            .referent()
            .clone())
    }

    fn write_out(
        &mut self,
        function: &'t Definition,
        object: Option<&Node>,
        arguments: &[Node],
    ) -> Compiled<Node> {
        let mut setup = Setup::new();
        if let Some(object) = object {
            if object.is_const && !function.traits.is_const {
                return Err(Slip::Constant {
                    name: self.quote(object.span),
                }
                .on(self.span));
            }
            let object = self.settled(object.clone(), &mut setup)?;
            self.alias("self", object);
        }
        for (position, parameter) in function.parameters.iter().enumerate().rev() {
            let argument = match (
                concept(parameter),
                arguments.get(position),
                &parameter.declarators[0].value,
            ) {
                ("Rest", ..) => self.node(
                    Type::Void,
                    Form::Pending(Pending::Arguments(arguments[position..].to_vec())),
                ),
                (_, None, Some(default)) => self.term(default)?,
                _ => arguments[position].clone(),
            };
            self.bind_local(parameter, argument, &mut setup)?;
        }
        let result =
            self.write_statements(&function.body.children(), &function.result, &mut setup)?;
        let mut result = result.unwrap_or_else(|| self.nothing());
        result.span = self.span;
        Ok(after(setup, result))
    }

    /// A node that can be used several times, and stays what it is now.
    pub(super) fn settled(&mut self, node: Node, setup: &mut Setup) -> Compiled<Node> {
        if node.kind.is_simple() {
            let value = self.read(node)?;
            return self.fix(value, setup);
        }
        if node.is_place() {
            self.pin(node, setup)
        } else {
            Ok(node)
        }
    }

    /// Makes a parameter or a variable stand for its value.
    fn bind_local(
        &mut self,
        declaration: &'t Declaration,
        given: Node,
        setup: &mut Setup,
    ) -> Compiled<()> {
        let declarator = &declaration.declarators[0];
        let is_reference = is_reference(&declarator.derived);
        let node = match concept(declaration) {
            "Rest" | "List" => given,
            "Callable" | "Time" | "Nothing" => self.settled(given, setup)?,
            "Output" if given.kind.is_object() => self.pin(given, setup)?,
            _ if is_reference && !declaration.is_const => self
                .as_place(given)
                .and_then(|place| self.pin(place, setup))?,
            "auto" if is_reference => self.settled(given, setup)?,
            concept => {
                let value = match concept {
                    "Iterator" | "Output" => self.bound(given)?,
                    "auto" | "Number" => self.read(given)?,
                    _ => self
                        .declared_type(declaration)
                        .and_then(|kind| self.converted(given, &kind))?,
                };
                if value.kind.is_object() && !is_reference && !value.is_temporary {
                    let kind = value.kind.clone();
                    self.made_of(value, &kind)
                        .and_then(|copy| self.pin(copy, setup))?
                } else if value.kind.is_object() || declaration.is_const {
                    self.settled(value, setup)?
                } else {
                    self.hold(value, setup)
                }
            }
        };
        if let Some(Name { text, .. }) = &declarator.name {
            self.alias(text, node);
        }
        Ok(())
    }

    /// Gives the result, if they return.
    fn write_statements(
        &mut self,
        statements: &[&'t Statement],
        result: &'t TypeName,
        setup: &mut Setup,
    ) -> Compiled<Option<Node>> {
        for (position, statement) in statements.iter().enumerate() {
            let mut returned = None;
            match &statement.kind {
                StatementKind::Expression(expression) => setup.push(self.effect(expression)?),
                StatementKind::Declaration(declaration) => {
                    let value = match &declaration.declarators[0].value {
                        Some(value) => self.term(value)?,
                        None => {
                            self.node(Type::Void, Form::Pending(Pending::Arguments(Vec::new())))
                        }
                    };
                    self.bind_local(declaration, value, setup)?;
                }
                StatementKind::Block(_) => {
                    returned = self.scoped(|this| {
                        this.write_statements(&statement.children(), result, setup)
                    })?
                }
                StatementKind::If { arms, otherwise } => {
                    let branches = [Some(&arms[0].1), otherwise.as_deref()];
                    returned = self.write_if(
                        &arms[0].0,
                        branches,
                        &statements[position + 1..],
                        result,
                        setup,
                    )?;
                }
                StatementKind::Loop(looping) => {
                    setup.push(self.scoped(|this| this.write_loop(looping, result))?)
                }
                StatementKind::Each {
                    variable,
                    array,
                    body,
                } => {
                    let name = variable.declarators[0]
                        .name
                        .as_ref()
                        .map_or("", |name| &name.text);
                    for item in self.term(array)?.items().unwrap_or_default() {
                        self.scope()
                            .symbols
                            .insert(name.into(), Symbol::Alias(item.clone()));
                        setup.push(self.write_apart(&[body], result)?.0);
                    }
                }
                StatementKind::Return(Some(value)) => {
                    returned = Some(self.write_result(value, result)?)
                }
                StatementKind::Return(None) => returned = Some(self.nothing()),
                _ => unreachable!("the headers have no other statement"),
            }
            if returned.is_some() {
                return Ok(returned);
            }
        }
        Ok(None)
    }

    /// Statements as one node, and whether they return it.
    fn write_apart(
        &mut self,
        statements: &[&'t Statement],
        result: &'t TypeName,
    ) -> Compiled<(Node, bool)> {
        let mut setup = Setup::new();
        let returned = self.write_statements(statements, result, &mut setup)?;
        let returns = returned.is_some();
        Ok((
            after(setup, returned.unwrap_or_else(|| self.nothing())),
            returns,
        ))
    }

    fn write_if(
        &mut self,
        condition: &'t Expression,
        [then, otherwise]: [Option<&'t Statement>; 2],
        rest: &[&'t Statement],
        result: &'t TypeName,
        setup: &mut Setup,
    ) -> Compiled<Option<Node>> {
        let condition = self.condition(condition)?;
        // What is never run need not suit the types.
        if let Some(constant) = condition.constant() {
            let taken = if constant != 0 { then } else { otherwise };
            return self.write_statements(taken.as_slice(), result, setup);
        }
        let (then, returns) = self.write_apart(then.as_slice(), result)?;
        let (otherwise, _) =
            self.write_apart(if returns { rest } else { otherwise.as_slice() }, result)?;
        let choice = self.choice(condition, then, otherwise)?;
        if returns {
            return Ok(Some(choice));
        }
        setup.push(choice);
        Ok(None)
    }

    fn write_loop(&mut self, looping: &'t Loop, result: &'t TypeName) -> Compiled<Node> {
        let mut setup = Setup::new();
        self.write_statements(looping.start.as_ref().as_slice(), result, &mut setup)?;
        let condition = looping
            .condition
            .as_ref()
            .map(|condition| self.condition(condition))
            .transpose()?;
        let mut round = vec![self.write_apart(&[&looping.body], result)?.0];
        if let Some(step) = &looping.step {
            round.push(self.effect(step)?);
        }
        let parts = Box::new([condition.unwrap_or_else(|| self.int(0)), self.all(round)]);
        Ok(after(setup, self.node(Type::Void, Form::Repeat(parts))))
    }

    fn write_result(&mut self, value: &'t Expression, result: &'t TypeName) -> Compiled<Node> {
        let value = self.term(value)?;
        if is_reference(&result.derived) {
            return Ok(value);
        }
        let kind = match result.base {
            Base::Auto => decayed(&value.kind),
            _ => self.type_named(result)?,
        };
        if kind == Type::Void {
            return Ok(value);
        }
        let mut value = self.converted(value, &kind)?;
        // An object that the function made for itself.
        value.is_temporary |= kind.is_object()
            && matches!(value.form, Form::Variable(id) if self.program.variables[id].name.is_empty());
        Ok(value)
    }
}
