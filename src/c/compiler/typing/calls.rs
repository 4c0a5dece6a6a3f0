//! Calls of the program's own functions, methods and operators.

use super::nodes::{Setup, after};
use super::{Symbol, Typer};
use crate::c::compiler::syntax::{Expression, ExpressionKind, Name};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, FunctionId, Shape, Type};
use crate::c::{CodeError, Slip};

impl<'t> Typer<'t> {
    #[inline(never)]
    pub(super) fn call(
        &mut self,
        callee: &'t Expression,
        arguments: &'t [Expression],
        is_used: bool,
    ) -> Compiled<Node> {
        let target = match &callee.kind {
            ExpressionKind::Name(name) | ExpressionKind::Outer(name)
                if self.library_name(callee).is_some() =>
            {
                return self.call_library(name, arguments, is_used);
            }
            ExpressionKind::Shared(names) => return self.call_static(names, arguments),
            ExpressionKind::Member(object, name) => {
                return self.call_member(object, name, arguments, is_used);
            }
            ExpressionKind::Instance(name, given) => {
                return self.call_instance(name, given, arguments);
            }
            ExpressionKind::Of(base, name)
                if let Some(value) = self.call_of_type(base, name, arguments)? =>
            {
                return Ok(value);
            }
            _ => self.term(callee)?,
        };
        let is_named = matches!(target.form, Form::Pending(Pending::Functions(..)));
        if !is_named && !target.kind.is_object() && self.routine_of(&target.kind).is_none() {
            return Err(Slip::NotAFunction {
                name: self.quote(callee.span),
            }
            .on(callee.span));
        }
        let arguments = self.arguments(arguments)?;
        self.call_node(target, arguments, is_used)
    }

    /// The name, if the expression is one that the program has given no meaning.
    pub(super) fn library_name<'e>(&self, expression: &'e Expression) -> Option<&'e str> {
        match &expression.kind {
            ExpressionKind::Name(name) if self.meaning(name, false).is_none() => Some(&name.text),
            ExpressionKind::Outer(name) if self.meaning(name, true).is_none() => Some(&name.text),
            _ => None,
        }
    }

    /// Each as it is written, since it is not known yet whether it is passed by reference.
    pub(super) fn arguments(&mut self, arguments: &'t [Expression]) -> Compiled<Vec<Node>> {
        let mut nodes = Vec::new();
        for argument in arguments.iter().rev() {
            nodes.push(match &argument.kind {
                ExpressionKind::Name(name) | ExpressionKind::Outer(name)
                    if self
                        .library_name(argument)
                        .is_some_and(|name| self.is_in_library(name)) =>
                {
                    self.stands_for(Symbol::Functions(Vec::new()), name)?
                }
                _ => self.term(argument)?,
            });
        }
        nodes.reverse();
        Ok(nodes)
    }

    /// Calls a function by its name, a lambda, or an object that has `operator()`.
    #[inline(never)]
    pub(super) fn call_node(
        &mut self,
        target: Node,
        mut arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        let Form::Pending(Pending::Functions(name, overloads)) = &target.form else {
            if *self.program.structures.shape(&target.kind) == Shape::Closure {
                return self.call_lambda(target, arguments, is_used);
            } else if let Some(routine) = self.routine_of(&target.kind) {
                return self.call_through(target, routine, arguments, is_used);
            }
            let span = target.span;
            arguments.insert(0, target);
            let result = self.overloaded("()", &arguments, is_used)?;
            return result.ok_or_else(|| {
                Slip::NotAFunction {
                    name: self.quote(span),
                }
                .on(span)
            });
        };
        if overloads
            .first()
            .is_some_and(|&first| self.prototypes[first].owner.is_some())
        {
            let takes_this = overloads.iter().any(|&id| self.prototypes[id].takes_this);
            let object = if takes_this {
                Some(self.this_object(name)?)
            } else {
                None
            };
            return self.call_method_of(object, name, overloads, arguments, is_used);
        }
        match self.choose(name, overloads, &arguments)? {
            Some(function) => self.call_function(function, None, arguments, is_used),
            None => self.call_library_with(name, arguments, is_used),
        }
    }

    #[inline(never)]
    fn call_member(
        &mut self,
        written: &'t Expression,
        name: &Name,
        arguments: &'t [Expression],
        is_used: bool,
    ) -> Compiled<Node> {
        let object = self.term(written)?;
        // An item of a `vector<bool>` or a `bitset`.
        if object.kind == Type::BOOL && &*name.text == "flip" && arguments.is_empty() {
            return self.call_standard_function(
                &Name::made_up("_flip", self.span),
                vec![object],
                false,
            );
        } else if self.tree.signs.is_managed
            && (object.kind.is_managed() || object.kind.scalar().is_some())
        {
            return self.call_method(object, name, arguments);
        } else if let Some(class) = self.class_of_stream(&object) {
            return self.call_of_stream(object, class, name, arguments, !is_used);
        }
        if !(matches!(object.kind, Type::Iterator(_)) && &*name.text == "base") {
            self.require_object(&object, written, name)?;
        }
        let arguments = self.arguments(arguments)?;
        self.call_named_member(object, name, arguments, is_used)
    }

    #[inline(never)]
    pub(super) fn call_named_member(
        &mut self,
        object: Node,
        name: &Name,
        arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        match self.member_symbol(&object.kind, name) {
            Some(Symbol::Functions(overloads)) => {
                self.call_method_of(Some(object), name, &overloads, arguments, is_used)
            }
            Some(_) => {
                let field = self.field_of(object, name)?;
                self.call_node(field, arguments, is_used)
            }
            None => self.call_standard_method(object, name, arguments, is_used),
        }
    }

    pub(super) fn call_method_of(
        &mut self,
        object: Option<Node>,
        name: &Name,
        overloads: &[FunctionId],
        arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        let is_const = object.as_ref().is_some_and(|object| object.is_const);
        let function = self.choose_method(name, overloads, &arguments, is_const)?;
        let prototype = &self.prototypes[function];
        if let Some(class) = prototype.owner.filter(|_| prototype.is_private) {
            self.require_access(class, name)?;
        }
        if let Some(object) = object
            .as_ref()
            .filter(|_| is_const && prototype.takes_this && !prototype.is_const)
        {
            let name = object
                .name
                .as_deref()
                .map_or_else(|| self.quote(object.span), String::from);
            return Err(Slip::Constant { name }.on(self.span));
        }
        self.call_function(function, object, arguments, is_used)
    }

    /// The call of the operator written `sign`, if the program or the library has one for these operands.
    pub(super) fn overloaded(
        &mut self,
        sign: &str,
        operands: &[Node],
        is_used: bool,
    ) -> Compiled<Option<Node>> {
        let name = Name::made_up(&format!("operator{sign}"), self.span);
        let (first, rest) = (&operands[0], &operands[1..]);
        if let Some(Symbol::Functions(methods)) = self.member_symbol(&first.kind, &name)
            && self.nearest(&methods, rest, first.is_const).is_some()
        {
            return self
                .call_method_of(Some(first.clone()), &name, &methods, rest.to_vec(), is_used)
                .map(Some);
        }
        if let Some(Symbol::Functions(functions)) = self.scopes[0].symbols.get(&name.text)
            && let Some((_, function)) = self.nearest(functions, operands, false)
        {
            return self
                .call_function(function, None, operands.to_vec(), is_used)
                .map(Some);
        }
        self.standard_operator(&name.text, operands, is_used)
    }

    pub(super) fn wrong_count(&self, name: &Name, wanted: usize, given: usize) -> Box<CodeError> {
        Slip::Arguments {
            name: name.text.to_string(),
            wanted,
            given,
        }
        .on(self.span)
    }

    #[inline(never)]
    pub(super) fn call_function(
        &mut self,
        function: FunctionId,
        object: Option<Node>,
        mut arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        let (prototype, mut setup) = (self.prototypes[function].clone(), Setup::new());
        // In C, `f()` may be called with arguments, which it ignores.
        while arguments.len() > prototype.parameters.len()
            && let Some(extra) = arguments.pop()
        {
            setup.push(self.discard(extra)?);
        }
        for default in prototype.defaults[arguments.len()..].iter().flatten() {
            arguments.push(self.default_argument(default, prototype.owner)?);
        }
        let mut passed = self.passed(arguments, &prototype.parameters, &prototype.are_const)?;
        match object {
            Some(object) if prototype.takes_this => {
                let is_plain = !matches!(object.form, Form::Sequence(_) | Form::Pointee(_))
                    || object.name.is_some();
                let address = self.address(object)?;
                passed.insert(
                    0,
                    if is_plain {
                        address
                    } else {
                        self.fix(address, &mut setup)?
                    },
                );
            }
            Some(object) => setup.push(object),
            None => {}
        }
        let result = self.result_of(function, passed, is_used)?;
        Ok(after(setup, result))
    }

    /// What the parameters' registers start with.
    pub(super) fn passed(
        &mut self,
        arguments: Vec<Node>,
        parameters: &[Type],
        are_const: &[bool],
    ) -> Compiled<Vec<Node>> {
        let mut passed = Vec::new();
        for (position, argument) in arguments.into_iter().enumerate().rev() {
            let mut value = self.pass(argument, &parameters[position], are_const[position])?;
            // The callee copies an object bit by bit, and destroys that copy.
            if self.needs(&value.kind).own_copy && !value.is_temporary {
                value = self.made_of(value, &parameters[position])?;
            }
            self.take_over(&value);
            passed.push(self.operand(value)?);
        }
        passed.reverse();
        Ok(passed)
    }

    fn default_argument(&mut self, value: &'t Expression, owner: Option<usize>) -> Compiled<Node> {
        self.inside(owner, |this| this.term(value))
    }

    /// `arguments` are what the function's registers start with.
    pub(super) fn result_of(
        &mut self,
        function: FunctionId,
        arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        self.require_body(function)?;
        if !self.function().calls.contains(&function) {
            self.function().calls.push(function);
        }
        let kind = self.program.functions[function].result.clone();
        self.result_from(kind, is_used, |needs_result| Form::Call {
            function,
            arguments,
            needs_result,
        })
    }

    /// Its body must be written somewhere, and is typed now if its result's type depends on it.
    pub(super) fn require_body(&mut self, function: FunctionId) -> Compiled<()> {
        if self.prototypes[function].lacks_result {
            // Two levels, for the room that a whole body takes on the stack.
            let body =
                |this: &mut Self| this.nested(this.span, |this| this.function_body(function));
            self.nested(self.span, body)?;
        }
        if self.prototypes[function].definition.is_none() {
            self.early_calls.push((function, self.span));
        }
        Ok(())
    }

    /// `call` is told whether a missing result is a fault.
    pub(super) fn result_from(
        &mut self,
        kind: Type,
        is_used: bool,
        call: impl FnOnce(bool) -> Form,
    ) -> Compiled<Node> {
        let is_used = is_used || self.needs(&kind).destruction;
        let call = self.node(kind.clone(), call(is_used && kind != Type::Void));
        if !is_used {
            return Ok(call.retyped(Type::Void));
        } else if !kind.is_object() {
            return self.follow(call);
        }
        let (copy, waiting) = (self.temporary(&kind)?, self.pointee(call, kind));
        let moved = self.move_elements(copy.clone(), waiting)?;
        Ok(after(vec![moved], copy))
    }
}
