//! The open calls of a program: what each began with, and when.

use std::sync::Arc;

use super::contents::{short, shown};
use crate::c::compiler::{Class, FunctionId, Type, Variable};
use crate::c::vm::{Element, ObjectId, Value, View, Write};
use crate::search::trace::{Call, Called, DEEPEST_IN_TREE, EndedCalls, ProgramCall};

const MOST_ARGUMENTS: usize = 6;
/// A choice is often stored in several arrays: the board, and tables of what is in use.
const ARRAYS_OF_A_CHOICE: usize = 4;
const STORES_NAMED: usize = 2;

#[derive(Clone, Default)]
pub(super) struct Calls {
    /// What the open calls began with, each after its depth. Those of calls that have returned may follow.
    arguments: Vec<(usize, Value)>,
    /// Outermost first, as deep as the tree goes.
    open: Vec<Open>,
    /// The latest store to each of the arrays that were last written, oldest first.
    stores: Vec<Store>,
    pub ended: EndedCalls,
}

/// Words are made of it only for the few calls that are shown.
#[derive(Clone, Copy)]
struct Open {
    function: FunctionId,
    first: u64,
    after: Choice,
    last_branch: u64,
}

/// What a function stored before it called itself.
#[derive(Clone, Copy, Default)]
struct Choice {
    first: [Option<Store>; STORES_NAMED],
    has_more: bool,
}

#[derive(Clone, Copy)]
struct Store {
    array: ObjectId,
    element: Element,
    value: i64,
    step: u64,
}

impl Calls {
    /// A write that may be the choice under which the next call is made. It replaces any earlier one to its `array`.
    #[inline]
    pub fn note_store(&mut self, view: View, write: Write, array: ObjectId) {
        let Write { element, new, .. } = write;
        self.stores.retain(|store| store.array != array);
        if self.stores.len() == ARRAYS_OF_A_CHOICE {
            self.stores.remove(0);
        }
        self.stores.extend(new.map(|value| Store {
            array,
            element,
            value,
            step: view.steps,
        }));
    }

    pub fn enter(&mut self, view: View, function: FunctionId) {
        while self
            .arguments
            .pop_if(|(depth, _)| *depth >= view.depth)
            .is_some()
        {}
        let parameters = &view.program.functions[function].parameters;
        self.arguments
            .extend(parameters.iter().map(|&id| (view.depth, view.value(id))));
        if view.depth > DEEPEST_IN_TREE {
            return;
        }
        let first = view.steps + 1;
        let mut after = Choice::default();
        if let Some(caller) = self.open.last_mut()
            && caller.function == function
        {
            caller.last_branch = first;
            let stands = |store: &&Store| {
                store.step >= caller.first && view.object(store.element.object).is_some()
            };
            let mut stores = self.stores.iter().filter(stands).copied();
            after.first.fill_with(|| stores.next());
            after.has_more = stores.next().is_some();
        }
        self.open.push(Open {
            function,
            first,
            after,
            last_branch: 0,
        });
    }

    /// Whether the call is one of the tree.
    #[inline]
    pub fn leave(&mut self, view: View, value: Option<i64>) -> bool {
        if view.depth != self.open.len() {
            return false;
        }
        let Some(open) = self.open.pop() else {
            return false;
        };
        // What was stored under one branch is no choice of the next.
        if matches!(self.open.last(), Some(caller) if caller.function == open.function) {
            self.stores.clear();
        }
        let length = view.steps + 1 - open.first;
        if length >= self.ended.shortest {
            let call = self.described(open, view, view.steps, result(view, value));
            self.ended.calls.push(call);
        }
        length > 0
    }

    /// `view_of` gives the open call at a depth.
    pub fn open<'a>(&self, view_of: impl Fn(usize) -> View<'a>) -> Vec<Call> {
        let mut calls = Vec::new();
        for (index, &open) in self.open.iter().enumerate() {
            calls.push(self.described(open, view_of(index + 1), Call::OPEN, None));
        }
        calls
    }

    #[cold]
    fn described(&self, open: Open, view: View, last: u64, result: Option<String>) -> Call {
        let call = ProgramCall {
            label: self.label(view),
            after: open.after.text(view),
            result,
            last_branch: open.last_branch,
        };
        Call {
            depth: view.depth,
            first: open.first,
            last,
            called: Called::Program(Arc::new(call)),
        }
    }

    /// The stores after which the call of `view` began.
    pub fn after(&self, view: View) -> Option<String> {
        self.open.get(view.depth.checked_sub(1)?)?.after.text(view)
    }

    /// `f(43)`, whatever has become of the parameter since.
    pub fn label(&self, view: View) -> String {
        let function = &view.program.functions[view.function()];
        let mut arguments = Vec::new();
        for (&id, value) in function.parameters.iter().zip(self.given_at(view.depth)) {
            let Variable { name, kind, .. } = &view.program.variables[id];
            let is_written =
                **name != *"this" && !matches!(kind, Type::Managed(Class::Object | Class::Other));
            if is_written && arguments.len() == MOST_ARGUMENTS {
                arguments.push("…".into());
                break;
            } else if is_written {
                // A container or a struct goes by the parameter's name.
                let whole = || {
                    if name.is_empty() {
                        "…".into()
                    } else {
                        short(name)
                    }
                };
                arguments.push(shown(view, id, value).unwrap_or_else(whole));
            }
        }
        format!("{}({})", short(&function.name), arguments.join(", "))
    }

    /// The values that the open call at `depth` began with.
    fn given_at(&self, depth: usize) -> impl Iterator<Item = Value> {
        let first = self.arguments.partition_point(|(outer, _)| *outer < depth);
        self.arguments[first..]
            .iter()
            .take_while(move |(own, _)| *own == depth)
            .map(|(_, value)| *value)
    }
}

impl Choice {
    fn text(self, view: View) -> Option<String> {
        let stores = self.first.into_iter().flatten();
        let mut texts: Vec<String> = stores.filter_map(|store| store.text(view)).collect();
        if texts.is_empty() {
            return None;
        }
        texts.extend(self.has_more.then(|| "…".into()));
        Some(texts.join(", "))
    }
}

impl Store {
    fn text(self, view: View) -> Option<String> {
        let place = view.name_of(self.element)?;
        let value = view.show_element(self.element, self.value)?;
        Some(format!("{} = {}", short(&place), short(&value)))
    }
}

/// What the call of `view` returns, if that is a number.
pub(super) fn result(view: View, value: Option<i64>) -> Option<String> {
    let kind = &view.program.functions[view.function()].result;
    kind.scalar()?;
    view.show_value(Value::of(Some(value?), kind))
}
