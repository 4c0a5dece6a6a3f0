//! The start-up code, which function it calls, and what a form leaves out.

use std::collections::{HashMap, HashSet};

use super::{Generator, Operand, Skipped};
use crate::c::compiler::instructions::{Op, Register};
use crate::c::compiler::syntax::{Definition, ExpressionKind, Role, Span, StatementKind};
use crate::c::compiler::{Compiled, FunctionId, PassedOver, Step, StepKind, Type};

type Definitions<'t> = [(FunctionId, &'t Definition)];

/// More handlers than any form has. Each costs a walk over the calls.
const MOST_HANDLERS: usize = 50;

impl<'t> Generator<'t> {
    /// The machine puts `argc` and `argv` in its first two registers.
    pub(super) fn begin_start_up(&mut self) {
        let function = self.add_function("".into(), Span::default(), Type::INT, Vec::new());
        self.begin_body(function);
        self.function().registers = 2;
        self.span = Span {
            line: 1,
            start: 0,
            end: 0,
        };
        self.program.steps.push(Step {
            kind: StepKind::Declaration,
            span: self.span,
            function,
        });
    }

    pub(super) fn call_entry(&mut self, definitions: &Definitions<'t>) -> Compiled<()> {
        let is_main = |(_, definition): &&(_, &Definition)| {
            matches!(&*definition.name.text, "main" | "_tmain" | "wmain")
        };
        let handler = searching_handler(definitions);
        let opening = definitions
            .iter()
            .filter(|(_, definition)| handler.is_some() && definition.role == Role::OpensForm);
        let entry = handler.or(definitions.iter().find(is_main).copied());
        self.program.entry = entry.map(|(function, _)| function);
        let mut last = Op::ReturnNothing;
        for (function, definition) in opening.copied().chain(entry) {
            self.span = definition.name.span;
            let count = self.prototypes[function].parameters.len();
            let first = self.temporaries(count.max(1))?;
            for position in 0..count as Register {
                let is_given = position < 2 && definition.role == Role::Plain;
                self.copy(
                    first + position,
                    if is_given {
                        Operand::Register(position)
                    } else {
                        Operand::Constant(0)
                    },
                );
            }
            self.emit_call(function, first);
            last = Op::Return { from: first };
        }
        self.emit(last);
        Ok(())
    }

    pub(super) fn list_passed_over(&mut self) {
        let is_run: HashSet<FunctionId> = self.program.reached_from(0).into_iter().collect();
        let run = self
            .skipped
            .iter()
            .filter(|skipped| is_run.contains(&skipped.function));
        let listed = run.map(|skipped| PassedOver {
            span: skipped.span,
            is_designer_code: skipped.effects.is_designer_code,
            feeds: self.feeds(skipped),
        });
        self.program.passed_over = listed.collect();
    }

    fn feeds(&self, skipped: &Skipped) -> Option<std::sync::Arc<str>> {
        let written = skipped
            .writes
            .iter()
            .find(|variable| self.read.contains(variable));
        let has_effects = |&&function: &&FunctionId| {
            let mut reached = self
                .program
                .reached_from(function)
                .into_iter()
                .chain([function]);
            reached.any(|function| self.prototypes[function].has_effects)
        };
        let written = written.map(|&variable| self.program.variables[variable].name.clone());
        let called = || {
            skipped
                .calls
                .iter()
                .find(has_effects)
                .map(|&function| self.program.functions[function].name.clone())
        };
        let seeds = || {
            skipped
                .effects
                .calls
                .iter()
                .find(|name| &*name.text == "rand")
                .map(|name| name.text.clone())
        };
        written.or_else(called).or_else(seeds).or_else(|| {
            skipped
                .effects
                .jumps
                .then(|| self.quote(skipped.span).into())
        })
    }
}

/// The handler that reaches a function which calls itself; among equals, the one that reaches the most code.
fn searching_handler<'t>(definitions: &Definitions<'t>) -> Option<(FunctionId, &'t Definition)> {
    let handlers = definitions
        .iter()
        .filter(|(_, definition)| definition.role == Role::Handler)
        .take(MOST_HANDLERS);
    handlers.clone().next()?;
    let by_name: HashMap<&str, (usize, Vec<&str>)> = definitions
        .iter()
        .map(|(_, definition)| {
            (
                &*definition.name.text,
                (definition.body.walk().count(), names_called(definition)),
            )
        })
        .collect();
    let merit = |(_, handler): &(FunctionId, &Definition)| {
        let (mut waiting, mut seen) = (vec![&*handler.name.text], HashSet::new());
        let (mut recurses, mut statements) = (false, 0);
        while let Some(name) = waiting.pop() {
            if let Some((size, calls)) = by_name.get(name).filter(|_| seen.insert(name)) {
                (recurses, statements) = (recurses || calls.contains(&name), statements + size);
                waiting.extend(calls);
            }
        }
        (recurses, statements, std::cmp::Reverse(handler.span.start))
    };
    handlers.copied().max_by_key(merit)
}

fn names_called(definition: &Definition) -> Vec<&str> {
    let mut names = Vec::new();
    for statement in definition.body.walk() {
        if let StatementKind::PassedOver(effects) = &statement.kind {
            names.extend(effects.calls.iter().map(|name| &*name.text));
        }
        for part in statement
            .expressions()
            .into_iter()
            .flat_map(|expression| expression.walk())
        {
            if let ExpressionKind::Call(callee, _) = &part.kind
                && let ExpressionKind::Name(name) | ExpressionKind::Outer(name) = &callee.kind
            {
                names.push(&name.text);
            }
        }
    }
    names
}
