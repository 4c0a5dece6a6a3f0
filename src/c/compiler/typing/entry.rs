//! The start-up code, and which functions it calls: `main`, or those of a form that opens and has a button pressed.

use std::collections::{HashMap, HashSet};

use super::Typer;
use crate::c::compiler::dot_net::{Class, Controls, Grids, Net, Widget};
use crate::c::compiler::instructions::Register;
use crate::c::compiler::syntax::{Definition, Design, ExpressionKind, Form, Role};
use crate::c::compiler::typed::{self, Action, Node};
use crate::c::compiler::{Compiled, FunctionId, Type, is_among};
use crate::c::{Feature, Harness, Slip};

type Defined<'t> = (FunctionId, &'t Definition);

/// More buttons than any form has. Each costs a walk over the calls.
const MOST_HANDLERS: usize = 50;

impl<'t> Typer<'t> {
    pub(super) fn call_entry(
        &mut self,
        definitions: &[Defined<'t>],
        harness: Option<&Harness>,
    ) -> Compiled<()> {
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
        if let (Some(harness), []) = (harness, &called[..])
            && self.call_in_harness(harness)?
        {
            return Ok(());
        }
        self.program.entry = called.last().map(|&(function, _)| function);
        let mut last = None;
        for (function, definition) in called {
            self.span = definition.name.span;
            let mut arguments = Vec::new();
            for (position, kind) in (0..).zip(self.prototypes[function].parameters.clone()) {
                arguments.push(self.argument_of_entry(position, kind)?);
            }
            let call = self.result_of(function, arguments, false)?;
            self.body.actions.extend(last.replace(call).map(Action::Do));
        }
        self.act(Action::Return(last));
        Ok(())
    }

    fn argument_of_entry(&mut self, position: Register, kind: Type) -> Compiled<Node> {
        match &kind {
            Type::ManagedArray(element, 1) => {
                let unit = self.unit_of(element);
                self.call_net(Net::NewArray, vec![unit, self.int(0)], kind)
            }
            _ if position < 2 && !self.program.is_form => {
                self.load(self.node(Type::LONG, typed::Form::Register(position)))
            }
            _ => Ok(self.int(0)),
        }
    }

    fn apply_design(&mut self, form: &Form) -> Compiled<()> {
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
                (&Design::Columns(count), _) => (Net::Grid(Grids::SetColumnCount), self.int(count)),
                (&Design::Rows(count), _) => (Net::Grid(Grids::SetRowCount), self.int(count)),
                _ => (Net::Grid(Grids::SetHasNewRow), self.int(0)),
            };
            let setting = self.call_net(setter, vec![control, value], Type::Void)?;
            self.perform(setting)?;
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
