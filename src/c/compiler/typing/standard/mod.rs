//! C++'s library. Its types are built in. Its methods and algorithms are written in `headers`, over a few `intrinsics`,
//! and are typed anew wherever they are called, so that a call is part of one step and has no line of its own.

mod headers;
mod inline;
mod intrinsics;
mod items;
mod time;
mod tuples;
mod types;

pub(super) use types::bare_template;

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::compiler::builtins::{Builtin, Memory};
use crate::c::compiler::instructions::pointer;
use crate::c::compiler::syntax::{Binary, Definition, Name};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, Family, Program, Shape, Type, is_among};
use crate::c::{CodeError, Feature, Slip};

impl Typer<'_> {
    /// A method that C++ has and the headers lack, and so is no slip of the learner's.
    pub(super) fn is_method_left_out(&self, kind: &Type, name: &str) -> bool {
        const LEFT_OUT: &str = "splice merge extract emplace_hint try_emplace key_comp value_comp bucket_count \
            load_factor max_load_factor rehash hash_function get_allocator max_size min max zero swap param reset target";
        let is_of_library =
            kind.container().is_some() || *self.program.structures.shape(kind) != Shape::Own;
        is_of_library && is_among(name, LEFT_OUT)
    }

    /// The structs of the headers that have a type's methods. Of two that suit a call equally, the first is taken.
    fn groups(&self, kind: &Type) -> &'static str {
        match (
            kind.container().map(|container| container.family),
            self.program.structures.shape(kind),
        ) {
            (Some(Family::Vector), _) => "Vector Row Sequence Erasable Range Sized",
            (Some(Family::Text), _) => "Text Row Sequence Erasable Range Sized",
            (Some(Family::Deque), _) => "Deque TwoEnds Sequence Erasable Range Sized",
            (Some(Family::List), _) => "Linked TwoEnds Sequence Erasable Range Sized",
            (Some(Family::Stack), _) => "Stack Adapter Sized",
            (Some(Family::Queue), _) => "Queue Adapter Sized",
            (Some(Family::PriorityQueue), _) => "Heap Adapter Sized",
            (Some(Family::Set { .. }), _) => "Sorted Erasable Range Sized",
            (Some(Family::Map { .. }), _) => "Map Sorted Erasable Range Sized",
            (Some(Family::Engine(_)), _) => "Engine",
            (_, Shape::Array(..)) => "Array Range",
            (_, Shape::Bitset(_)) => "Bits",
            (_, Shape::Optional) => "Optional",
            (_, Shape::Pair) => "Pair",
            (_, Shape::Wrapper) => "Wrapper",
            (_, Shape::Duration(_)) => "Duration",
            (_, Shape::TimePoint) => "TimePoint",
            (_, Shape::Clock) => "Clock",
            (_, Shape::Helper(group)) => group,
            _ if matches!(kind, Type::Iterator(cursor) if cursor.is_reverse) => "Backwards",
            _ => "",
        }
    }

    fn methods_of(&self, kind: &Type) -> impl Iterator<Item = &'static Definition> + use<> {
        self.groups(kind)
            .split_whitespace()
            .flat_map(headers::group)
    }

    fn overloads_of(&self, kind: &Type, name: &str) -> Vec<&'static Definition> {
        self.methods_of(kind)
            .filter(|method| *method.name.text == *name)
            .collect()
    }

    /// Those that a program may call.
    pub(super) fn standard_methods<'a>(
        &self,
        kind: &Type,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        self.methods_of(kind)
            .map(|method| &*method.name.text)
            .filter(|name| !is_hidden(name))
    }

    pub(super) fn has_standard_method(&self, kind: &Type, name: &str) -> bool {
        self.standard_methods(kind).any(|known| known == name)
    }

    /// The functions that a program may call. One that sees nothing of C++ has only those that C is let off.
    pub(super) fn standard_names<'a>(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let functions = (!self.may_be_c)
            .then(headers::functions)
            .into_iter()
            .flatten();
        functions
            .map(|function| &*function.name.text)
            .filter(|name| !is_hidden(name))
    }

    pub(super) fn has_standard_function(&self, name: &str) -> bool {
        is_among(name, "fill qsort bsearch") || self.standard_names().any(|known| known == name)
    }

    pub(super) fn call_standard_function(
        &mut self,
        name: &Name,
        arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        let overloads: Vec<_> = headers::functions()
            .filter(|function| function.name.text == name.text)
            .collect();
        match self.inline(&overloads, None, &arguments, is_used)? {
            Some(value) => Ok(value),
            None => Err(self.unsuited(&name.text, &arguments)),
        }
    }

    pub(super) fn call_standard_method(
        &mut self,
        object: Node,
        name: &Name,
        arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        let overloads = self.overloads_of(&object.kind, &name.text);
        if overloads.is_empty() || is_hidden(&name.text) && name.span.line > 0 {
            return Err(self.unknown_member_of(&object.kind, name));
        }
        match self.inline(&overloads, Some(&object), &arguments, is_used)? {
            Some(value) => Ok(value),
            None => Err(self.unsuited(&name.text, &arguments)),
        }
    }

    pub(super) fn call_method_named(
        &mut self,
        object: Node,
        name: &str,
        arguments: Vec<Node>,
    ) -> Compiled<Node> {
        let name = Name::made_up(name, Default::default());
        self.call_standard_method(object, &name, arguments, true)
    }

    /// We have only the usual forms of each function, so it is not known whose the slip is.
    fn unsuited(&self, name: &str, arguments: &[Node]) -> Box<CodeError> {
        let spell = |argument: &Node| match argument.form {
            Form::Pending(_) => self.quote(argument.span),
            _ => self.spell(&super::functions::decayed(&argument.kind)),
        };
        let given = arguments.iter().map(spell).collect::<Vec<_>>().join(", ");
        Slip::NoSuchForm {
            name: name.into(),
            given,
        }
        .on(self.span)
    }

    /// The call of the method `name` of the first operand, if it has one for the others.
    pub(super) fn standard_operator(
        &mut self,
        name: &str,
        operands: &[Node],
        is_used: bool,
    ) -> Compiled<Option<Node>> {
        let overloads = self.overloads_of(&operands[0].kind, name);
        if overloads.is_empty() {
            return Ok(None);
        }
        self.inline(&overloads, Some(&operands[0]), &operands[1..], is_used)
    }

    /// An operator on an object, for which neither the program nor the headers have a function.
    pub(super) fn apply_standard(
        &mut self,
        operator: Binary,
        [left, right]: [Node; 2],
    ) -> Compiled<Node> {
        let is_object = left.kind.is_object();
        let object = if is_object { &left.kind } else { &right.kind }.clone();
        let is_of_characters = left.kind.pointee() == Some(&Type::CHAR)
            || left.kind == Type::CHAR && operator == Binary::Add;
        match self.program.structures.shape(&object) {
            Shape::Duration(_) | Shape::TimePoint => {
                return self.apply_to_times(operator, left, right);
            }
            _ if right.kind.is_text() && is_of_characters => {
                let list = self.node(Type::Void, Form::Pending(Pending::List(vec![left])));
                let left = self.made_of(list, &object)?;
                return self.apply(operator, left, right);
            }
            Shape::Pair | Shape::Tuple
                if is_object && matches!(operator, Binary::Equal | Binary::Less) =>
            {
                return self.compare_tuples(operator, left, right);
            }
            Shape::Own if object.container().is_none() && left.kind == right.kind => {
                return Err(Slip::NoOperator {
                    sign: operator.sign(),
                    kind: self.spell(&object),
                }
                .on(self.span));
            }
            Shape::Own if object.container().is_none() => return Err(self.bad_operand(&object)),
            _ => {}
        }
        let (simpler, is_swapped, is_denied) = match operator {
            Binary::NotEqual => (Binary::Equal, false, true),
            Binary::Greater => (Binary::Less, true, false),
            Binary::LessOrEqual => (Binary::Less, true, true),
            Binary::GreaterOrEqual => (Binary::Less, false, true),
            _ if is_object && operator.is_comparison() && left.kind != right.kind => {
                return Err(self.wrong_type(&right.kind, &left.kind));
            }
            _ => return Err(self.bad_operand(&object)),
        };
        let holds = if is_swapped {
            self.apply(simpler, right, left)?
        } else {
            self.apply(simpler, left, right)?
        };
        Ok(if is_denied { self.not(holds) } else { holds })
    }

    /// Gives a place its first value. `is_list`: the arguments stand in braces.
    pub(super) fn construct_standard(
        &mut self,
        place: Node,
        mut arguments: Vec<Node>,
        is_list: bool,
    ) -> Compiled<Node> {
        let (kind, mut setup) = (place.kind.clone(), Setup::new());
        let place = self.pin(
            Node {
                is_const: false,
                ..place
            },
            &mut setup,
        )?;
        match self.program.structures.shape(&kind) {
            Shape::Pair | Shape::Tuple => {
                return Ok(after(setup, self.construct_tuple(place, arguments)?));
            }
            &Shape::Stream(class) => {
                return Ok(after(
                    setup,
                    self.construct_stream(place, class, arguments)?,
                ));
            }
            Shape::Closure => {
                return Err(Feature::Construct.named(&self.quote(self.span), self.span));
            }
            _ => {}
        }
        let is_wrapper = *self.program.structures.shape(&kind) == Shape::Wrapper;
        let blank = match kind.container() {
            Some(container) if container.family == Family::Text => pointer::to(Program::NO_TEXT, 0),
            _ if kind.container().is_some() || is_wrapper => pointer::to(Program::NO_ITEMS, 0),
            _ => 0,
        };
        let filling = vec![
            self.address(place.clone())?,
            self.size(self.elements(&kind)),
            self.number(Type::LONG, blank),
        ];
        setup.push(self.builtin(Builtin::Memory(Memory::Fill), filling, Type::Void)?);
        if is_wrapper {
            setup.push(self.put(self.nth_field(place.clone(), 0), self.int(0)));
            if let [value] = &arguments[..] {
                setup.push(self.wrap(place, value.clone())?);
            }
            return Ok(self.all(setup));
        }
        let takes_items = self.has_standard_method(&kind, "insert");
        if let Some(container) = kind
            .container()
            .filter(|_| is_list && takes_items && !arguments.is_empty())
            && arguments
                .iter()
                .all(|item| self.distance(item, &container.item).is_some())
        {
            arguments = vec![self.node(Type::Void, Form::Pending(Pending::List(arguments)))];
        }
        let overloads = self.overloads_of(&kind, "_construct");
        match (
            self.inline(&overloads, Some(&place), &arguments, false)?,
            &arguments[..],
        ) {
            (Some(made), _) => setup.push(made),
            (None, []) => {}
            (None, [only]) if only.kind != Type::Void => {
                return Err(self.wrong_type(&only.kind, &kind));
            }
            (None, _) => return Err(self.unsuited(&self.spell(&kind), &arguments)),
        }
        Ok(self.all(setup))
    }
}

/// Only the headers themselves call these.
fn is_hidden(name: &str) -> bool {
    name.strip_prefix('_')
        .is_some_and(|rest| rest.starts_with(char::is_lowercase))
}
