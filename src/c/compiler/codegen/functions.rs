//! Prototypes and function bodies.

use std::sync::Arc;

use super::{Body, Generator, MOST_VARIABLES, Prototype, Symbol};
use crate::c::compiler::instructions::Op;
use crate::c::compiler::program::Function;
use crate::c::compiler::syntax::{
    Declaration, Definition, Derived, Expression, ExpressionKind, Name, Span, StatementKind,
};
use crate::c::compiler::{Compiled, FunctionId, StepKind, Type};
use crate::c::{Feature, Slip};

impl<'t> Generator<'t> {
    pub(super) fn add_function(
        &mut self,
        name: Arc<str>,
        span: Span,
        result: Type,
        parameters: Vec<Type>,
    ) -> FunctionId {
        let (defaults, are_const) = (vec![None; parameters.len()], vec![false; parameters.len()]);
        self.prototypes.push(Prototype {
            parameters,
            defaults,
            are_const,
            defined_with: None,
        });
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
    fn parameter_type(&mut self, parameter: &Declaration, runs: bool) -> Compiled<Type> {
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
                kind => Ok(kind),
            },
        }
    }

    pub(super) fn declare_prototype(
        &mut self,
        name: &Name,
        result: Type,
        parameters: &'t [Declaration],
    ) -> Compiled<FunctionId> {
        let kinds = self.scoped(|this| {
            let mut kinds = Vec::new();
            for parameter in parameters {
                kinds.push(this.parameter_type(parameter, false)?);
                // A later parameter's length may name this one, which must then not pass for a constant.
                if let Some(name) = &parameter.declarators[0].name {
                    this.define(name, Symbol::Functions(Vec::new()))?;
                }
            }
            Ok(kinds)
        })?;
        let mut overloads = match self.scopes[0].symbols.get(&name.text) {
            Some(Symbol::Functions(overloads)) => overloads.clone(),
            None => Vec::new(),
            Some(_) => {
                return Err(Slip::DeclaredTwice {
                    name: name.text.to_string(),
                }
                .on(name.span));
            }
        };
        let is_same = |known: &[Type]| {
            known.len() == kinds.len()
                && known
                    .iter()
                    .zip(&kinds)
                    .all(|(left, right)| left.agrees_with(right))
        };
        let id = match overloads
            .iter()
            .copied()
            .find(|&id| is_same(&self.prototypes[id].parameters))
        {
            Some(id) if self.program.functions[id].result != result => {
                let line = self.program.functions[id].span.line;
                return Err(Slip::OtherResult {
                    name: name.text.to_string(),
                    line,
                }
                .on(name.span));
            }
            Some(id) => id,
            None => {
                *overloads.push_mut(self.add_function(name.text.clone(), name.span, result, kinds))
            }
        };
        for (default, parameter) in self.prototypes[id].defaults.iter_mut().zip(parameters) {
            *default = default.or(parameter.declarators[0].value.as_ref());
        }
        self.prototypes[id].are_const = parameters
            .iter()
            .map(|parameter| parameter.is_const)
            .collect();
        self.scopes[0]
            .symbols
            .insert(name.text.clone(), Symbol::Functions(overloads));
        Ok(id)
    }

    pub(super) fn declare_definition(
        &mut self,
        definition: &'t Definition,
    ) -> Compiled<FunctionId> {
        let name = &definition.name;
        self.span = name.span;
        let result = self.type_named(&definition.result)?;
        if result != Type::Void
            && (self.elements(&result) == 0 || matches!(result, Type::Array(..)))
        {
            return Err(Slip::NoSize {
                kind: self.spell(&result),
            }
            .on(name.span));
        }
        let id = self.declare_prototype(name, result, &definition.parameters)?;
        let written: String = definition
            .parameters
            .iter()
            .flat_map(|parameter| self.type_words(parameter))
            .collect();
        match self.prototypes[id].defined_with.replace(written.clone()) {
            Some(earlier) if earlier != written => {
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
        Ok(id)
    }

    /// The words before a parameter's name, which tell apart types that are one here.
    fn type_words(&self, parameter: &Declaration) -> impl Iterator<Item = &'t str> + use<'t> {
        let end = parameter.declarators[0]
            .name
            .as_ref()
            .map_or(parameter.span.end, |name| name.span.start);
        self.tree
            .words_in(Span {
                end,
                ..parameter.span
            })
            .filter(|word| word.starts_with(char::is_alphanumeric))
    }

    pub(super) fn begin_body(&mut self, function: FunctionId) {
        let first_temporary = self
            .survey
            .registers
            .get(function)
            .copied()
            .unwrap_or(MOST_VARIABLES);
        self.body = Body {
            function,
            top: first_temporary,
            first_temporary,
            ..Body::default()
        };
        self.barrier = self.here();
        self.function().start = self.here();
    }

    pub(super) fn function_body(
        &mut self,
        function: FunctionId,
        definition: &'t Definition,
    ) -> Compiled<()> {
        self.begin_body(function);
        let end = definition.body.span.end;
        let text = &self.source[definition.span.start..end.max(definition.span.start)];
        let line = definition.span.line + text.matches('\n').count();
        let brace = Span {
            line,
            start: if text.ends_with('}') { end - 1 } else { end },
            end,
        };
        self.scoped(|this| {
            // What comes before the first statement belongs to no step of its own.
            this.step = this.program.steps.len();
            this.parameters(&definition.parameters)?;
            if let StatementKind::Block(statements) = &definition.body.kind {
                statements
                    .iter()
                    .try_for_each(|statement| this.statement(statement))?;
            }
            this.begin_step(StepKind::Return, brace);
            this.emit(Op::ReturnNothing);
            Ok(())
        })?;
        let missing = self
            .body
            .labels
            .values()
            .filter_map(|(_, goto)| goto.as_ref())
            .min_by_key(|goto| goto.id);
        missing.map_or(Ok(()), |goto| {
            Err(Slip::NoSuchLabel {
                name: goto.text.to_string(),
            }
            .on(goto.span))
        })
    }

    fn parameters(&mut self, parameters: &[Declaration]) -> Compiled<()> {
        let registers = parameters
            .iter()
            .map(|_| self.lasting_register())
            .collect::<Compiled<Vec<_>>>()?;
        for (parameter, register) in parameters.iter().zip(registers) {
            self.body.assigned.set(register, true);
            let (kind, name) = (
                self.parameter_type(parameter, true)?,
                parameter.declarators[0].name.as_ref(),
            );
            let id = self.add_variable(
                name.map_or("".into(), |name| name.text.clone()),
                &kind,
                false,
                Some(register),
            )?;
            self.program.variables[id].scope.start = self.function().start;
            self.function().parameters.push(id);
            name.map_or(Ok(()), |name| self.introduce(name, id, parameter))?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn return_statement(&mut self, value: Option<&Expression>) -> Compiled<()> {
        let (result, name) = (self.function().result.clone(), self.function().name.clone());
        let op = match (value, &result) {
            (None, _) => Op::ReturnNothing,
            (Some(value), Type::Void)
                if &*name != "main" && !self.may_be_c && self.type_of(value)? != Type::Void =>
            {
                return Err(Slip::ReturnsValue {
                    name: name.to_string(),
                }
                .on(value.span));
            }
            (Some(value), Type::Void) => self.effect(value).map(|()| Op::ReturnNothing)?,
            // In `f`, `return f(g + 1);` only hands on a result that is missing. It is a fault where it is used.
            (
                Some(
                    value @ Expression {
                        kind: ExpressionKind::Call(callee, arguments),
                        ..
                    },
                ),
                Type::Scalar(_),
            ) if matches!(&callee.kind, ExpressionKind::Name(called) if called.text == name)
                && self.type_of(value)? == result =>
            {
                let called = self.nested(value.span, |this| this.call(callee, arguments, false))?;
                let called = self.load(&called)?;
                Op::Return {
                    from: self.register(called.at)?,
                }
            }
            (Some(value), _) => {
                let mut value = self.value_as(value, &result)?;
                // The call's own objects are gone when it returns, so a struct waits in a global for the caller.
                if matches!(result, Type::Struct(_)) {
                    let waiting = self.add_variable("".into(), &result, true, None)?;
                    let waiting = self.variable_itself(waiting, self.span);
                    self.store(&waiting, value)?;
                    value = self.load(&waiting)?;
                }
                Op::Return {
                    from: self.register(value.at)?,
                }
            }
        };
        self.emit(op);
        Ok(())
    }
}
