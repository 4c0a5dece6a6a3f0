//! The start-up code, and which functions it calls: `main`, or those of a form that opens and has a button pressed.

use std::collections::{HashMap, HashSet};

use super::{Generator, Operand, Value};
use crate::c::compiler::dot_net::{Class, Controls, Grids, Net, Widget};
use crate::c::compiler::instructions::{Op, Register};
use crate::c::compiler::syntax::{Definition, Design, ExpressionKind, Form, Role, Span};
use crate::c::compiler::{Compiled, FunctionId, Step, StepKind, Type, is_among};
use crate::c::{Feature, Slip};

type Defined<'t> = (FunctionId, &'t Definition);

/// More buttons than any form has. Each costs a walk over the calls.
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

    pub(super) fn call_entry(&mut self, definitions: &[Defined<'t>]) -> Compiled<()> {
        let is_main = |(_, definition): &Defined| {
            matches!(&*definition.name.text, "main" | "_tmain" | "wmain")
        };
        let called = match &self.tree.form {
            Some(form) => {
                self.apply_design(form)?;
                self.calls_of_form(form, definitions)?
            }
            None => Vec::from_iter(definitions.iter().copied().find(is_main)),
        };
        self.program.entry = called.last().map(|&(function, _)| function);
        let mut last = Op::ReturnNothing;
        for (function, definition) in called {
            self.span = definition.name.span;
            let parameters = self.prototypes[function].parameters.clone();
            let first = self.temporaries(parameters.len().max(1))?;
            for (position, kind) in (0 as Register..).zip(&parameters) {
                let argument = match kind {
                    Type::ManagedArray(element, 1) => {
                        let unit = Value::size(self.signature(vec![(**element).clone()]) as usize);
                        self.call_net(Net::NewArray, &[unit, Value::int(0)], kind.clone())?
                            .at
                    }
                    _ if position < 2 && !self.program.is_form => Operand::Register(position),
                    _ => Operand::Constant(0),
                };
                self.copy(first + position, argument);
            }
            self.emit_call(function, first);
            last = Op::Return { from: first };
        }
        self.emit(last);
        Ok(())
    }

    fn apply_design(&mut self, form: &Form) -> Compiled<()> {
        let mark = self.body.top;
        for (name, design) in &form.design {
            self.span = name.span;
            if self.meaning(name, true).is_none() {
                continue;
            }
            let control = self.named(name, true)?;
            let (setter, value) = match (design, &control.kind) {
                (Design::Text(text), Type::Managed(Class::Control(_))) => {
                    (Net::Form(Controls::Design), self.string(text)?)
                }
                (_, kind) if *kind != Type::Managed(Class::Control(Widget::Grid)) => continue,
                (&Design::Columns(count), _) => {
                    (Net::Grid(Grids::SetColumnCount), Value::int(count))
                }
                (&Design::Rows(count), _) => (Net::Grid(Grids::SetRowCount), Value::int(count)),
                _ => (Net::Grid(Grids::SetHasNewRow), Value::int(0)),
            };
            let control = self.load(&control)?;
            self.call_net(setter, &[control, value], Type::Void)?;
            self.body.top = mark;
        }
        Ok(())
    }

    /// The constructor, the handlers of the form's opening, and that of the button which starts the search.
    fn calls_of_form(
        &mut self,
        form: &Form,
        definitions: &[Defined<'t>],
    ) -> Compiled<Vec<Defined<'t>>> {
        let with_role = |role| {
            definitions
                .iter()
                .copied()
                .filter(move |(_, definition)| definition.role == role)
        };
        let is_empty = |definition: &Definition| definition.body.children().is_empty();
        if form.wirings.is_empty()
            && let Some((_, handler)) =
                with_role(Role::Handler).find(|(_, handler)| !is_empty(handler))
        {
            return Err(Slip::NotWired {
                name: handler.name.text.to_string(),
            }
            .on(handler.name.span));
        }
        let (mut loading, mut shown, mut buttons, mut wired) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for wiring in &form.wirings {
            let handler = definitions
                .iter()
                .copied()
                .find(|(_, definition)| definition.name.text == wiring.handler.text);
            let handler = handler.ok_or_else(|| self.unknown_name(&wiring.handler, true))?;
            match &*wiring.event.text {
                _ if is_empty(handler.1) => continue,
                "Load" => loading.push(handler),
                "Shown" | "Activated" => shown.push(handler),
                "Click" => buttons.push(handler),
                event if is_among(event, "Tick Paint DoWork") => {
                    return Err(Feature::DotNet.named(event, wiring.event.span));
                }
                _ => {}
            }
            wired.push(handler.0);
        }
        let mut called: Vec<Defined> = with_role(Role::Constructor)
            .chain(loading)
            .chain(shown)
            .collect();
        buttons.truncate(MOST_HANDLERS);
        called.extend(searching_button(&called, &buttons, definitions));
        // The run ends when the last of them returns.
        if let Some(last) = called.pop() {
            called.retain(|&(function, _)| function != last.0);
            called.push(last);
        }
        wired.retain(|&handler| called.iter().all(|&(function, _)| function != handler));
        wired.sort_unstable();
        wired.dedup();
        self.program.idle_handlers = wired;
        Ok(called)
    }
}

/// The button that reaches a function which calls itself; among equals, the one that reaches the most code. None is
/// pressed if only the form's `opening` searches, and several buttons leave it open which was meant.
fn searching_button<'t>(
    opening: &[Defined],
    buttons: &[Defined<'t>],
    definitions: &[Defined<'t>],
) -> Option<Defined<'t>> {
    let mut by_name = HashMap::new();
    for (_, definition) in definitions {
        by_name.insert(
            &*definition.name.text,
            (definition.body.walk().count(), names_called(definition)),
        );
    }
    let merit = |(_, handler): &Defined| {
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
    let best = buttons.iter().copied().max_by_key(merit)?;
    let is_done_on_opening = !merit(&best).0 && opening.iter().any(|function| merit(function).0);
    (!is_done_on_opening || buttons.len() == 1).then_some(best)
}

fn names_called(definition: &Definition) -> Vec<&str> {
    let mut names = Vec::new();
    for statement in definition.body.walk() {
        for part in statement
            .expressions()
            .into_iter()
            .flat_map(|expression| expression.walk())
        {
            if let ExpressionKind::Call(callee, _) = &part.kind
                && let ExpressionKind::Name(name) | ExpressionKind::Outer(name) = &callee.kind
            {
                names.push(&*name.text);
            }
        }
    }
    names
}
