//! `pair` and `tuple`, and the functions that are given a type or a number in `< >`.

use crate::c::compiler::syntax::{Argument, Binary, Expression, Name};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::typing::Typer;
use crate::c::compiler::typing::functions::decayed;
use crate::c::compiler::typing::nodes::{Setup, after};
use crate::c::compiler::{Compiled, Shape, Type};
use crate::c::{Feature, Slip};

impl<'t> Typer<'t> {
    pub(super) fn tuple_type(&mut self, shape: Shape, types: Vec<Type>) -> Compiled<Type> {
        let (mut fields, mut spelt) = (Vec::new(), Vec::new());
        for (position, kind) in types.into_iter().enumerate() {
            self.require_room_for(&kind)?;
            let name = if shape == Shape::Pair {
                ["first", "second"][position].into()
            } else {
                position.to_string().into()
            };
            spelt.push(self.spell(&kind));
            fields.push((name, kind));
        }
        let name = format!(
            "{}<{}>",
            if shape == Shape::Pair {
                "pair"
            } else {
                "tuple"
            },
            spelt.join(", ")
        );
        // Each level of nesting could double its length.
        let name: String = name.chars().take(200).collect();
        Ok(self.library_structure(&name, shape, fields))
    }

    pub(in crate::c::compiler::typing) fn make_tuple(
        &mut self,
        shape: Shape,
        values: Vec<Node>,
    ) -> Compiled<Node> {
        let kind = self.tuple_type(
            shape,
            values.iter().map(|value| decayed(&value.kind)).collect(),
        )?;
        self.made_of(
            self.node(Type::Void, Form::Pending(Pending::Arguments(values))),
            &kind,
        )
    }

    /// From nothing, from a value for each field, or from another tuple.
    pub(super) fn construct_tuple(&mut self, place: Node, mut values: Vec<Node>) -> Compiled<Node> {
        let (count, mut setup) = (
            self.program.structures.fields(&place.kind).len(),
            Setup::new(),
        );
        match &values[..] {
            [] => {
                values =
                    vec![self.node(Type::Void, Form::Pending(Pending::List(Vec::new()))); count]
            }
            [other] if self.distance(other, &place.kind).is_some() && other.kind.is_object() => {
                let other = self.pin(other.clone(), &mut setup)?;
                values = self.parts_to_bind(&other, count)?;
            }
            [list] if let Some(items) = list.items() => values = items.to_vec(),
            [other] if count > 1 => return Err(self.wrong_type(&other.kind, &place.kind)),
            _ => {}
        }
        if values.len() != count {
            return Err(self.unsuited(&self.spell(&place.kind), &values));
        }
        for (position, value) in values.into_iter().enumerate() {
            setup.push(self.initialise(self.nth_field(place.clone(), position), value, false)?);
        }
        Ok(self.all(setup))
    }

    /// `==` or `<`, field by field.
    pub(super) fn compare_tuples(
        &mut self,
        operator: Binary,
        left: Node,
        right: Node,
    ) -> Compiled<Node> {
        let (right, mut setup) = (self.convert(right, &left.kind)?, Setup::new());
        let (left, right) = (self.pin(left, &mut setup)?, self.pin(right, &mut setup)?);
        let mut of_the_rest: Option<Node> = None;
        for position in (0..self.program.structures.fields(&left.kind).len()).rev() {
            let first = self.load(self.nth_field(left.clone(), position))?;
            let second = self.load(self.nth_field(right.clone(), position))?;
            let holds = self.nested(self.span, |this| {
                this.apply(operator, first.clone(), second.clone())
            })?;
            of_the_rest = Some(match of_the_rest {
                None => holds,
                Some(rest) if operator == Binary::Equal => {
                    self.node(Type::BOOL, Form::All(vec![holds, rest]))
                }
                Some(rest) => {
                    let is_greater =
                        self.nested(self.span, |this| this.apply(operator, second, first))?;
                    let later_decides =
                        self.node(Type::BOOL, Form::All(vec![self.not(is_greater), rest]));
                    self.node(Type::BOOL, Form::Any(vec![holds, later_decides]))
                }
            });
        }
        Ok(after(setup, of_the_rest.unwrap_or_else(|| self.int(0))))
    }

    /// `get<0>(cell)`, `duration_cast<seconds>(time)` or `max<int>(a, b)`.
    #[inline(never)]
    pub(in crate::c::compiler::typing) fn call_instance(
        &mut self,
        name: &Name,
        given: &'t [Argument],
        arguments: &'t [Expression],
    ) -> Compiled<Node> {
        let mut arguments = self.arguments(arguments)?;
        match (&*name.text, given, &arguments[..]) {
            ("get", [Argument::Value(position)], [whole]) if whole.kind.is_object() => {
                let (position, whole) =
                    (self.constant(position)?, self.as_plain_array(whole.clone()));
                let count = self.program.structures.fields(&whole.kind).len();
                match usize::try_from(position) {
                    _ if matches!(whole.kind, Type::Array(..)) => {
                        self.element_at(whole, self.int(position))
                    }
                    Ok(position) if position < count => Ok(self.nth_field(whole, position)),
                    _ => Err(Slip::UnknownMember {
                        name: format!("get<{position}>"),
                        kind: self.spell(&whole.kind),
                    }
                    .on(self.span)),
                }
            }
            ("duration_cast", [Argument::Type(wanted)], [time]) => {
                let wanted = self.type_named(wanted)?;
                self.made_of(time.clone(), &wanted)
            }
            ("min" | "max" | "make_pair", _, [_, _]) => {
                for (argument, wanted) in arguments.iter_mut().zip(given.iter().cycle()) {
                    let Argument::Type(wanted) = wanted else {
                        continue;
                    };
                    let wanted = self.type_named(wanted)?;
                    *argument = self.converted(argument.clone(), &wanted)?;
                }
                self.call_library_with(name, arguments, true)
            }
            (text, ..) => Err(Feature::Library.named(&format!("{text}<…>"), name.span)),
        }
    }
}
