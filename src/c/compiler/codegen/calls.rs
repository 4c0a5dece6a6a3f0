//! Calls of the program's own functions.

use super::{Generator, Operand, Place, Symbol, Term, Value};
use crate::c::compiler::instructions::{Op, Register};
use crate::c::compiler::syntax::{Expression, ExpressionKind, Name};
use crate::c::compiler::{Compiled, FunctionId, Type};
use crate::c::{CodeError, Slip};

impl Generator<'_> {
    #[inline(never)]
    pub(super) fn call(
        &mut self,
        callee: &Expression,
        arguments: &[Expression],
        is_used: bool,
    ) -> Compiled<Term> {
        let (name, is_outer) = match &callee.kind {
            ExpressionKind::Name(name) => (name, false),
            ExpressionKind::Outer(name) => (name, true),
            ExpressionKind::Shared(names) => {
                return self
                    .call_static(names, arguments)
                    .map(|value| self.term_of(value));
            }
            ExpressionKind::Member(stream, name) => {
                return self
                    .call_member(stream, name, arguments, !is_used)
                    .map(|value| self.term_of(value));
            }
            _ => {
                return Err(Slip::NotAFunction {
                    name: self.quote(callee.span),
                }
                .on(callee.span));
            }
        };
        let overloads = match self.meaning(name, is_outer) {
            Some(Symbol::Functions(overloads)) => overloads.clone(),
            Some(_) => {
                return Err(Slip::NotAFunction {
                    name: name.text.to_string(),
                }
                .on(name.span));
            }
            None => Vec::new(),
        };
        match self.choose(name, &overloads, arguments)? {
            Some(function) => self.call_function(function, arguments, is_used),
            None => self
                .call_library(name, arguments)
                .map(|value| self.term_of(value)),
        }
    }

    pub(super) fn term_of(&self, value: Value) -> Term {
        Term::new(value.kind, Place::Value(value.at), self.span)
    }

    pub(super) fn wrong_count(&self, name: &Name, wanted: usize, given: usize) -> Box<CodeError> {
        Slip::Arguments {
            name: name.text.to_string(),
            wanted,
            given,
        }
        .on(self.span)
    }

    /// Arguments are worked out from the last to the first, as gcc and Visual C++ both do.
    fn call_function(
        &mut self,
        function: FunctionId,
        arguments: &[Expression],
        is_used: bool,
    ) -> Compiled<Term> {
        let (kinds, defaults) = (
            self.prototypes[function].parameters.clone(),
            self.prototypes[function].defaults.clone(),
        );
        let first = self.temporaries(kinds.len().max(1))?;
        let mark = self.body.top;
        for (position, kind) in kinds.iter().enumerate().rev() {
            if let Some(argument) = arguments.get(position).or(defaults[position]) {
                let value = self.value_for(
                    argument,
                    kind,
                    self.prototypes[function].are_const[position],
                )?;
                self.give(first + position as Register, value.at);
                self.body.top = mark;
            }
        }
        self.emit_call(function, first);
        let called = &self.program.functions[function];
        let (name, kind) = (called.name.clone(), called.result.clone());
        if is_used && kind != Type::Void {
            self.emit(Op::RequireResult { register: first }).name = Some(name);
        }
        let value = Value {
            kind,
            at: Operand::Register(first),
        };
        match value.kind {
            Type::Struct(_) if is_used => {
                let copy = self.hidden_variable(&value.kind)?;
                self.store(&copy, value).map(|_| copy)
            }
            _ => self.follow(self.term_of(value)),
        }
    }

    pub(super) fn emit_call(&mut self, function: FunctionId, first: Register) {
        self.emit(Op::Call {
            function: function as u32,
            first,
        });
        self.body.top = usize::from(first) + 1;
        if !self.function().calls.contains(&function) {
            self.function().calls.push(function);
        }
    }
}
