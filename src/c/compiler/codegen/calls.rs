//! Calls of the program's own functions.

use super::conversions::points_alike;
use super::{Generator, Operand, Place, Symbol, Term, Value};
use crate::c::compiler::instructions::{Op, Register};
use crate::c::compiler::syntax::{Expression, ExpressionKind, Name};
use crate::c::compiler::{Compiled, FunctionId, Scalar, Type};
use crate::c::{CodeError, Slip};

/// How far an argument is from a parameter, for choosing among overloads. `None` if it will not do.
fn distance(given: &Type, wanted: &Type) -> Option<usize> {
    match (given, wanted) {
        _ if given.agrees_with(wanted.referent()) => Some(0),
        (Type::Scalar(given), Type::Scalar(wanted)) => {
            let is_promotion = *wanted == given.common(*given) || (*given, *wanted) == (Scalar::Float, Scalar::Double);
            Some(if is_promotion { 1 } else { 2 })
        }
        (Type::Array(given, _) | Type::Pointer(given), Type::Pointer(wanted)) if points_alike(given, wanted) => {
            Some(if given.agrees_with(wanted) { 0 } else { 2 })
        }
        (Type::Pointer(_), &Type::BOOL) => Some(3),
        _ => None,
    }
}

impl Generator<'_> {
    #[inline(never)]
    pub(super) fn call(&mut self, callee: &Expression, arguments: &[Expression], is_used: bool) -> Compiled<Term> {
        let (name, is_outer) = match &callee.kind {
            ExpressionKind::Name(name) => (name, false),
            ExpressionKind::Outer(name) => (name, true),
            ExpressionKind::Member(stream, name) => {
                return self.call_member(stream, name, arguments).map(|value| self.term_of(value));
            }
            _ => return Err(Slip::NotAFunction { name: self.quote(callee.span) }.on(callee.span)),
        };
        let overloads = match self.meaning(name, is_outer) {
            Some(Symbol::Functions(overloads)) => overloads.clone(),
            Some(_) => return Err(Slip::NotAFunction { name: name.text.to_string() }.on(name.span)),
            None => Vec::new(),
        };
        match self.choose(name, &overloads, arguments)? {
            Some(function) => self.call_function(function, arguments, is_used),
            None => self.call_library(name, arguments).map(|value| self.term_of(value)),
        }
    }

    fn term_of(&self, value: Value) -> Term {
        Term::new(value.kind, Place::Value(value.at), self.span)
    }

    pub(super) fn wrong_count(&self, name: &Name, wanted: usize, given: usize) -> Box<CodeError> {
        Slip::Arguments { name: name.text.to_string(), wanted, given }.on(self.span)
    }

    /// The overload that fits best. `None` leaves the call to the library.
    fn choose(
        &mut self,
        name: &Name,
        overloads: &[FunctionId],
        arguments: &[Expression],
    ) -> Compiled<Option<FunctionId>> {
        let is_in_library = Self::is_in_library(&name.text);
        let defined: Vec<FunctionId> = overloads.iter().copied().filter(|&id| self.prototypes[id].is_defined).collect();
        let takes_them = |&id: &FunctionId| {
            self.prototypes[id].defaults.get(arguments.len()..).is_some_and(|rest| rest.iter().all(Option::is_some))
        };
        let fitting: Vec<FunctionId> = defined.iter().copied().filter(takes_them).collect();
        match (&fitting[..], defined.first()) {
            ([], _) if is_in_library || overloads.is_empty() => Ok(None),
            ([], None) => Err(Slip::NotDefined { name: name.text.to_string() }.on(name.span)),
            ([], Some(&only)) if self.takes_anything(only) => {
                arguments.iter().rev().try_for_each(|argument| self.effect(argument)).map(|()| Some(only))
            }
            ([], Some(&first)) => Err(self.wrong_count(name, self.prototypes[first].parameters.len(), arguments.len())),
            (&[only], _) if !is_in_library => Ok(Some(only)),
            (&[first, ..], _) => {
                let kinds = arguments.iter().map(|argument| self.type_of(argument)).collect::<Compiled<Vec<_>>>()?;
                let total = |id: FunctionId| {
                    let distances = kinds
                        .iter()
                        .zip(&self.prototypes[id].parameters)
                        .map(|(given, wanted)| distance(given, wanted));
                    Some((distances.sum::<Option<usize>>()?, id))
                };
                let best = fitting.iter().copied().filter_map(total).min().map(|(_, id)| id);
                Ok(best.or(Some(first).filter(|_| !is_in_library)))
            }
        }
    }

    /// In C, `f()` may be called with arguments, which it ignores.
    fn takes_anything(&self, function: FunctionId) -> bool {
        let span = self.program.functions[function].span;
        self.may_be_c
            && self.source[span.start..span.end].split_once('(').is_some_and(|(_, rest)| rest.starts_with(')'))
    }

    /// Arguments are worked out from the last to the first, as gcc and Visual C++ both do.
    fn call_function(&mut self, function: FunctionId, arguments: &[Expression], is_used: bool) -> Compiled<Term> {
        let (kinds, defaults) =
            (self.prototypes[function].parameters.clone(), self.prototypes[function].defaults.clone());
        let first = self.temporaries(kinds.len().max(1))?;
        let mark = self.body.top;
        for (position, kind) in kinds.iter().enumerate().rev() {
            if let Some(argument) = arguments.get(position).or(defaults[position]) {
                let value = self.value_as(argument, kind)?;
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
        let value = Value { kind, at: Operand::Register(first) };
        match value.kind {
            Type::Struct(_) if is_used => {
                let copy = self.hidden_variable(&value.kind)?;
                self.store(&copy, value).map(|_| copy)
            }
            _ => self.follow(self.term_of(value)),
        }
    }

    pub(super) fn emit_call(&mut self, function: FunctionId, first: Register) {
        self.emit(Op::Call { function: function as u32, first });
        self.body.top = usize::from(first) + 1;
        if !self.function().calls.contains(&function) {
            self.function().calls.push(function);
        }
    }
}
