//! The library's types, by their names and arguments.

use std::sync::Arc;

use crate::c::compiler::stream_classes::StreamClass;
use crate::c::compiler::syntax::{Argument, Base, Name};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::types::Cursor;
use crate::c::compiler::typing::functions::decayed;
use crate::c::compiler::typing::{FieldTraits, Typer};
use crate::c::compiler::{
    Compiled, Container, DEEPEST, Engine, Family, Length, Scalar, Shape, Type, is_among, words,
};
use crate::c::{Feature, Slip};

const CONTAINERS: [(&str, Family); 14] = [
    ("vector", Family::Vector),
    ("deque", Family::Deque),
    ("list", Family::List),
    ("stack", Family::Stack),
    ("queue", Family::Queue),
    ("priority_queue", Family::PriorityQueue),
    ("set", Family::Set { repeats: false }),
    ("unordered_set", Family::Set { repeats: false }),
    ("multiset", Family::Set { repeats: true }),
    ("unordered_multiset", Family::Set { repeats: true }),
    ("map", Family::Map { repeats: false }),
    ("unordered_map", Family::Map { repeats: false }),
    ("multimap", Family::Map { repeats: true }),
    ("unordered_multimap", Family::Map { repeats: true }),
];

const ENGINES: [(&str, Engine); 6] = [
    ("mt19937", Engine::Twister),
    ("mt19937_64", Engine::WideTwister),
    ("default_random_engine", Engine::Minimal(16807)),
    ("minstd_rand0", Engine::Minimal(16807)),
    ("minstd_rand", Engine::Minimal(48271)),
    ("random_device", Engine::Device),
];

/// Function objects, and the structs of the headers that have their `operator()`.
const OPERATORS: [(&str, &str); 9] = [
    ("hash", "Hash"),
    ("less", "Less"),
    ("greater", "Greater"),
    ("plus", "Plus"),
    ("minus", "Minus"),
    ("multiplies", "Times"),
    ("equal_to", "Equal"),
    ("bit_or", "BitOr"),
    ("bit_and", "BitAnd"),
];

fn among<T: Copy>(table: &[(&'static str, T)], name: &str) -> Option<(&'static str, T)> {
    table.iter().copied().find(|(known, _)| *known == name)
}

/// The name in `vector rows(9, row)`, whose arguments are left to be worked out.
pub(in crate::c::compiler::typing) fn bare_template(base: &Base) -> Option<&Name> {
    match base {
        Base::Library(name, arguments)
            if arguments.is_empty() && is_among(&name.text, "vector array pair") =>
        {
            Some(name)
        }
        _ => None,
    }
}

impl<'t> Typer<'t> {
    pub(in crate::c::compiler::typing) fn deduced_template(
        &mut self,
        name: &Name,
        value: &Node,
    ) -> Compiled<Type> {
        let values = match &value.form {
            Form::Pending(Pending::List(values) | Pending::Arguments(values)) => &values[..],
            _ => std::slice::from_ref(value),
        };
        let (kinds, is_list): (Vec<Type>, _) = (
            values.iter().map(|value| decayed(&value.kind)).collect(),
            value.items().is_some(),
        );
        let refusal = Feature::Library.named(
            &format!("{} … {}", name.text, self.quote(value.span)),
            name.span,
        );
        match (&*name.text, &kinds[..]) {
            _ if kinds.contains(&Type::Void) => Err(refusal),
            (text, [only]) if self.spell(only).starts_with(text) => Ok(only.clone()),
            ("pair", [_, _]) => self.tuple_type(Shape::Pair, kinds),
            ("array", [item, ..]) if is_list => self.array_type(item, kinds.len()),
            ("vector", [item, ..]) if is_list => {
                self.container_of("vector", Family::Vector, std::slice::from_ref(item))
            }
            ("vector", [count, item]) if count.is_integer() => {
                self.container_of("vector", Family::Vector, std::slice::from_ref(item))
            }
            _ => Err(refusal),
        }
    }

    pub(in crate::c::compiler::typing) fn standard_type(
        &mut self,
        name: &Name,
        arguments: &'t [Argument],
    ) -> Compiled<Type> {
        let (mut types, mut numbers) = (Vec::new(), Vec::new());
        for argument in arguments {
            match argument {
                Argument::Type(name) => types.push(self.type_named(name)?),
                Argument::Value(value) => numbers.push(self.constant(value)?),
            }
        }
        let is_unfit = |kind: &&Type| {
            matches!(kind, Type::Void | Type::Stream | Type::Reference(_))
                || kind.is_managed()
                || !kind.is_fixed()
        };
        if let Some(unfit) = types.iter().find(is_unfit) {
            return Err(
                Feature::Library.named(&format!("{}<{}>", name.text, self.spell(unfit)), name.span)
            );
        }
        let double = Type::Scalar(Scalar::Double);
        let kind = match (&*name.text, &types[..], &numbers[..]) {
            (text, [], []) if let Some(class) = StreamClass::named(text) => self.stream_type(class),
            ("string", [], []) => self.text_type(),
            (text, [_, ..], []) if let Some((name, family)) = among(&CONTAINERS, text) => {
                self.container_of(name, family, &types)?
            }
            (text, [], []) if let Some((name, engine)) = among(&ENGINES, text) => {
                self.container_type(name, Family::Engine(engine), Type::SIZE, None)
            }
            (text, _, []) if let Some((name, group)) = among(&OPERATORS, text) => {
                self.library_structure(name, Shape::Helper(group), Vec::new())
            }
            ("pair", [_, _], []) => self.tuple_type(Shape::Pair, types)?,
            ("tuple", [_, ..], []) => self.tuple_type(Shape::Tuple, types)?,
            ("optional", [held], [])
                if !self.needs(held).destruction && !self.needs(held).own_copy =>
            {
                self.require_room_for(held)?;
                let fields = vec![
                    ("is_there".into(), Type::BOOL),
                    ("held".into(), held.clone()),
                ];
                self.library_structure(
                    &format!("optional<{}>", self.spell(held)),
                    Shape::Optional,
                    fields,
                )
            }
            ("array" | "bitset", _, &[length @ ..=0]) => {
                return Err(Slip::BadLength { length }.on(name.span));
            }
            ("array", [item], &[length]) => self.array_type(item, length as usize)?,
            ("bitset", [], &[length]) => {
                let bits = Type::Array(Type::BOOL.into(), Length::Fixed(length as usize));
                self.library_structure(
                    &format!("bitset<{length}>"),
                    Shape::Bitset(length as usize),
                    vec![("".into(), bits)],
                )
            }
            ("uniform_int_distribution", [] | [Type::Scalar(_)], []) => {
                self.distribution(name, "WholeNumbers", types.first().unwrap_or(&Type::INT))
            }
            ("uniform_real_distribution", [] | [Type::Scalar(Scalar::Double)], []) => {
                self.distribution(name, "RealNumbers", &double)
            }
            ("bernoulli_distribution", [], []) => self.distribution(name, "Coin", &double),
            ("function", [routine @ Type::Routine(_)], []) => self.wrapper_type(routine),
            (text, ..) => self
                .time_type(text, &types, &numbers)
                .ok_or_else(|| Feature::Library.named(&format!("{text}<…>"), name.span))?,
        };
        if self.program.structures.depth(&kind) > DEEPEST {
            return Err(Slip::TooDeep { limit: DEEPEST }.on(name.span));
        }
        Ok(kind)
    }

    pub(in crate::c::compiler::typing) fn text_type(&mut self) -> Type {
        self.container_type("string", Family::Text, Type::CHAR, None)
    }

    pub(in crate::c::compiler::typing) fn container_type(
        &mut self,
        name: &'static str,
        family: Family,
        item: Type,
        order: Option<Type>,
    ) -> Type {
        let item_unit = self.signature(vec![item.leaf().clone()]);
        let unit = if family.has_nodes() {
            self.signature(vec![item.clone().pointer()])
        } else {
            item_unit
        };
        Type::Container(Arc::new(Container {
            name,
            family,
            item,
            order,
            unit,
            item_unit,
        }))
    }

    pub(in crate::c::compiler::typing) fn container_of(
        &mut self,
        name: &'static str,
        family: Family,
        types: &[Type],
    ) -> Compiled<Type> {
        let is_unordered = name.starts_with("unordered");
        let (item, order) = match (family, types) {
            (Family::Map { .. }, [key, value, rest @ ..]) => (
                self.tuple_type(Shape::Pair, vec![key.clone(), value.clone()])?,
                rest.first(),
            ),
            (Family::Map { .. }, _) => {
                return Err(Feature::Library.named(&format!("{name}<…>"), self.span));
            }
            (Family::Set { .. }, _) => (types[0].clone(), types.get(1)),
            (Family::PriorityQueue, _) => (types[0].clone(), types.get(2)),
            _ => (types[0].clone(), None),
        };
        // What follows an unordered one's key is how to hash it. Here its keys are in order, so they need a `<`.
        let order = order.filter(|_| !is_unordered);
        let lacks_order = is_unordered
            && matches!(types[0], Type::Struct(_))
            && *self.program.structures.shape(&types[0]) == Shape::Own;
        let remembers = |order: &Type| !matches!(self.program.structures.fields(order), [only] if only.name.is_empty());
        if lacks_order || order.is_some_and(remembers) || matches!(item, Type::Array(..)) {
            return Err(
                Feature::Library.named(&format!("{name}<{}…>", self.spell(&types[0])), self.span)
            );
        }
        let needs = self.needs(&item);
        if needs.destruction || needs.own_copy {
            return Err(
                Feature::Destructor.named(&format!("{name}<{}>", self.spell(&item)), self.span)
            );
        }
        Ok(self.container_type(name, family, item, order.cloned()))
    }

    /// Its one field has the lengths of the arrays inside it too, so that a board is seen to be one.
    fn array_type(&mut self, item: &Type, length: usize) -> Compiled<Type> {
        self.require_room_for(item)?;
        let element = match (
            self.program.structures.shape(item),
            self.program.structures.fields(item),
        ) {
            (Shape::Array(..), [inner]) => inner.kind.clone(),
            _ => item.clone(),
        };
        let field = (
            "".into(),
            Type::Array(element.into(), Length::Fixed(length)),
        );
        let name = format!("array<{}, {length}>", self.spell(item));
        Ok(self.library_structure(&name, Shape::Array(item.clone(), length), vec![field]))
    }

    fn distribution(&mut self, name: &Name, group: &'static str, number: &Type) -> Type {
        let fields = vec![
            ("least".into(), number.clone()),
            ("most".into(), number.clone()),
        ];
        self.library_structure(&name.text, Shape::Helper(group), fields)
    }

    /// The same name and fields give the same type.
    pub(in crate::c::compiler::typing) fn library_structure(
        &mut self,
        name: &str,
        shape: Shape,
        fields: Vec<(Arc<str>, Type)>,
    ) -> Type {
        let key = (
            name.into(),
            fields.iter().map(|(_, kind)| kind.clone()).collect(),
        );
        if let Some(&id) = self.library_structures.get(&key) {
            return Type::Struct(id);
        }
        let starts_with_values = !matches!(shape, Shape::Console | Shape::Array(..));
        let id = self.add_class(name.into(), shape);
        for (name, kind) in fields {
            self.add_field(id, name, kind, FieldTraits::default());
        }
        self.close_class(id);
        self.classes[id].needs.construction |= starts_with_values;
        self.library_structures.insert(key, id);
        Type::Struct(id)
    }

    pub(in crate::c::compiler::typing) fn item_type(&self, kind: &Type) -> Option<Type> {
        match (kind, self.program.structures.shape(kind)) {
            (Type::Container(container), _) => Some(container.item.clone()),
            (_, Shape::Array(item, _)) => Some(item.clone()),
            (_, Shape::Optional) => Some(self.program.structures.fields(kind)[1].kind.clone()),
            (_, Shape::Bitset(_)) => Some(Type::BOOL),
            _ => None,
        }
    }

    /// One that goes along a row is a pointer.
    pub(super) fn iterator_type(&self, kind: &Type, is_reverse: bool) -> Option<Type> {
        let is_of_nodes = kind
            .container()
            .is_some_and(|container| container.family.has_nodes());
        Some(iterator_over(
            self.item_type(kind)?,
            is_of_nodes,
            is_reverse,
        ))
    }

    /// `vector<int>::iterator`.
    pub(in crate::c::compiler::typing) fn standard_inner_type(
        &mut self,
        outer: &Type,
        name: &Name,
    ) -> Compiled<Type> {
        let is_clock = *self.program.structures.shape(outer) == Shape::Clock;
        let kind = match (
            &*name.text,
            outer.container().map(|container| container.family),
        ) {
            ("iterator" | "const_iterator", _) => self.iterator_type(outer, false),
            ("reverse_iterator" | "const_reverse_iterator", _) => self.iterator_type(outer, true),
            ("result_type", Some(Family::Engine(Engine::Device))) => {
                Some(Type::Scalar(Scalar::Unsigned))
            }
            ("size_type", _) | ("result_type", Some(Family::Engine(_))) => Some(Type::SIZE),
            ("value_type", _) => self.item_type(outer),
            ("time_point", _) if is_clock => Some(self.time_point_type()),
            ("duration", _) if is_clock => {
                words::period("nanoseconds").map(|period| self.duration_type(Scalar::Long, period))
            }
            _ => None,
        };
        kind.ok_or_else(|| self.unknown_member_of(outer, name))
    }
}

pub(super) fn iterator_over(item: Type, is_of_nodes: bool, is_reverse: bool) -> Type {
    if is_of_nodes || is_reverse {
        Type::Iterator(Arc::new(Cursor {
            item,
            is_of_nodes,
            is_reverse,
        }))
    } else {
        item.pointer()
    }
}
