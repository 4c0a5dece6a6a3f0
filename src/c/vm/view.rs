//! Looking at one call and at memory, from an observer or while the machine stands still.

use super::datum::Datum;
use super::memory::{Element, Memory, ObjectId, Origin, Slot, if_set};
use crate::c::compiler::instructions::pointer;
use crate::c::compiler::program::Home;
use crate::c::compiler::syntax::Span;
use crate::c::compiler::{
    Container, Family, FunctionId, Program, Scalar, StepId, Type, VariableId, arithmetic,
};

/// The value of a pointer to memory that has no name.
pub(crate) const NAMELESS: &str = "&…";
/// A string is shown up to this many characters.
const LONGEST_STRING: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub program: &'a Program,
    /// How many steps have begun.
    pub steps: u64,
    /// 1 in `main`.
    pub depth: usize,
    pub(super) function: FunctionId,
    pub(super) at: usize,
    pub(super) registers: &'a [i64],
    pub(super) memory: &'a Memory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Unset,
    Integer(i64),
    Real(f64),
    Pointer(Option<Element>),
    /// An array or a struct.
    Object(ObjectId),
}

#[derive(Clone, Copy)]
pub(crate) struct Object<'a> {
    pub id: ObjectId,
    /// `None` for an allocation or a string in quotes.
    pub variable: Option<VariableId>,
    slot: &'a Slot,
    program: &'a Program,
}

impl<'a> View<'a> {
    /// Of the running operation.
    pub fn span(&self) -> Span {
        self.program.sites[self.at].span
    }

    /// Whether the running operation is the library's own work, which its span does not stand for.
    pub fn is_inner(&self) -> bool {
        self.program.sites[self.at].is_inner
    }

    pub fn step(&self) -> StepId {
        self.program.sites[self.at].step
    }

    pub fn function(&self) -> FunctionId {
        self.function
    }

    /// Those in scope here: the parameters first, and inner ones last.
    pub fn locals(&self) -> Vec<VariableId> {
        let all = self.program.functions[self.function].locals.iter().copied();
        all.filter(|&id| self.program.variables[id].scope.contains(&self.at))
            .collect()
    }

    /// The pointer to a variable in memory, or else the value in its register.
    fn home(&self, id: VariableId) -> Option<Result<i64, i64>> {
        let variable = &self.program.variables[id];
        let held = match variable.home {
            Home::Static(slot) => Ok(pointer::to(slot.into(), 0)),
            _ if variable.function != Some(self.function) => return None,
            Home::Behind(register) => Ok(*self.registers.get(usize::from(register))?),
            Home::Register(register) => Err(*self.registers.get(usize::from(register))?),
        };
        match held {
            _ if !matches!(variable.kind, Type::Reference(_)) => Some(held),
            Ok(pointer) => self.at_pointer(pointer).map(Ok),
            Err(pointer) => Some(Ok(pointer)),
        }
    }

    fn at_pointer(&self, pointer: i64) -> Option<i64> {
        let element = Element::at(pointer)?;
        self.memory
            .get(element.object.0, element.index)
            .and_then(if_set)
    }

    /// Of a global, or of a local of this call. A reference gives what it refers to.
    pub fn value(&self, id: VariableId) -> Value {
        let kind = self.program.variables[id].kind.referent();
        match self.home(id) {
            Some(_) if !kind.is_simple() => self.object_of(id).map_or(Value::Unset, Value::Object),
            Some(Ok(pointer)) => Value::of(self.at_pointer(pointer), kind),
            Some(Err(held)) => Value::of(if_set(held), kind),
            None => Value::Unset,
        }
    }

    /// Where a variable in memory begins, or what a reference refers to.
    pub fn address(&self, id: VariableId) -> Option<Element> {
        Element::at(self.home(id)?.ok()?)
    }

    /// What a register of this call holds. Its number comes from [`Program::register_of`].
    #[inline]
    pub fn register(&self, number: usize) -> Option<i64> {
        if_set(self.bits_in(number)?)
    }

    /// What a register holds, set or not.
    #[inline]
    pub fn bits_in(&self, number: usize) -> Option<i64> {
        self.registers.get(number).copied()
    }

    /// `None` if it is unset or gone.
    #[inline]
    pub fn element(&self, element: Element) -> Option<i64> {
        if_set(self.memory.get(element.object.0, element.index)?)
    }

    pub fn object_of(&self, id: VariableId) -> Option<ObjectId> {
        Some(self.address(id)?.object)
    }

    /// A number for an object that stays the same when a vector grows and moves. 0 for where it was before.
    #[inline]
    pub fn number_of(&self, object: ObjectId) -> u64 {
        match self.memory.slot(object.0) {
            Some(_) => self.memory.first_tag(object.slot()),
            None if self.memory.has_moved(object.0) => 0,
            None => object.0,
        }
    }

    #[inline]
    pub fn numbered(&self, number: u64) -> ObjectId {
        let index = pointer::slot(number);
        match self.memory.slots.get(index) {
            Some(slot) if self.memory.first_tag(index) == number => ObjectId(slot.tag),
            _ => ObjectId(number),
        }
    }

    /// `None` once it is gone.
    pub fn object(&self, id: ObjectId) -> Option<Object<'a>> {
        let slot = self.memory.object(pointer::to(id.0, 0)).ok()?;
        let variable = if let Origin::Variable(variable) = slot.origin {
            Some(variable)
        } else {
            None
        };
        Some(Object {
            id,
            variable,
            slot,
            program: self.program,
        })
    }

    pub fn objects(&self) -> impl Iterator<Item = Object<'a>> + use<'a> {
        let view = *self;
        self.memory
            .slots
            .iter()
            .filter_map(move |slot| view.object(ObjectId(slot.tag)))
    }

    /// A number or a pointer as text. `None` if it is unset, or an array or a struct.
    pub fn show(&self, id: VariableId) -> Option<String> {
        self.show_value(self.value(id))
    }

    pub fn show_value(&self, value: Value) -> Option<String> {
        match value {
            Value::Integer(number) => Some(number.to_string()),
            Value::Real(number) => Some(super::directive::real_as_text(number)),
            Value::Pointer(None) => Some("NULL".into()),
            Value::Pointer(Some(element))
                if let Some(Datum::Text(text)) = self.memory.datum(element.pointer()) =>
            {
                let start: String = text.chars().take(LONGEST_STRING).collect();
                Some(format!(
                    "{start:?}{}",
                    if start.len() < text.len() { "…" } else { "" }
                ))
            }
            Value::Pointer(Some(element)) => Some(
                self.name_of(element)
                    .map_or(NAMELESS.into(), |name| format!("&{name}")),
            ),
            Value::Unset | Value::Object(_) => None,
        }
    }

    /// A number that was read from `element` or written to it, as text.
    pub fn show_element(&self, element: Element, held: i64) -> Option<String> {
        let (kind, _) = self
            .program
            .structures
            .element(self.object(element.object)?.unit(), element.index);
        self.show_value(Value::of(Some(held), kind))
    }

    /// The type of the container whose handle this element is.
    pub fn container_at(&self, element: Element) -> Option<&'a Container> {
        let unit = self.object(element.object)?.unit();
        self.program
            .structures
            .element(unit, element.index)
            .0
            .container()
    }

    /// The first element of each item of the container whose handle this is. An engine's state is no items.
    pub fn items(
        &self,
        handle: Element,
    ) -> Option<impl ExactSizeIterator<Item = Element> + use<'a>> {
        let container = self
            .container_at(handle)
            .filter(|container| !container.family.is_opaque())?;
        let row =
            self.object(Element::at(self.object(handle.object)?.get(handle.index)?)?.object)?;
        let stride = self.program.structures.stride(container);
        let count = (row.len() / stride).saturating_sub(container.family.spare().into());
        Some((0..count).map(move |position| {
            let own = Element {
                object: row.id,
                index: position * stride,
            };
            let node = row.get(position).filter(|_| container.family.has_nodes());
            node.and_then(Element::at).unwrap_or(own)
        }))
    }

    /// The beginning of the `string` whose handle this is.
    pub fn string_at(&self, handle: Element) -> Option<String> {
        self.container_at(handle)
            .filter(|container| container.family == Family::Text)?;
        let items = self.items(handle)?;
        let rest = if items.len() > LONGEST_STRING {
            "…"
        } else {
            ""
        };
        let byte = |item: Element| {
            Some(
                self.memory
                    .get(item.object.0, item.index)
                    .and_then(if_set)? as u8,
            )
        };
        let bytes: Vec<u8> = items.take(LONGEST_STRING).map_while(byte).collect();
        Some(format!("{}{rest}", String::from_utf8_lossy(&bytes)))
    }

    /// Whether a value that was read from this element is the handle of what a container holds.
    #[inline]
    pub fn is_handle(&self, element: Element, value: i64) -> bool {
        pointer::tag(value) > 0 && self.memory.owned_at(element.pointer()).is_some()
    }
}

impl Value {
    /// What an element or a register of type `kind` holds.
    pub fn of(held: Option<i64>, kind: &Type) -> Self {
        match (held, kind.scalar()) {
            (None, _) => Self::Unset,
            // Nothing but a string or an array has a value that would tell a learner anything.
            _ if matches!(kind, Type::Managed(_)) && *kind != Type::STRING => Self::Unset,
            // It may have been written through a pointer to the other kind of character.
            (Some(byte), Some(scalar)) if scalar.is_character() => {
                Self::Integer(arithmetic::wrap(byte, scalar))
            }
            (Some(number), Some(scalar)) if scalar.is_integer() => Self::Integer(number),
            (Some(bits), Some(_)) => Self::Real(arithmetic::real(bits)),
            (Some(pointer), None) => Self::Pointer(Element::at(pointer)),
        }
    }
}

impl<'a> Object<'a> {
    pub fn len(&self) -> usize {
        self.slot.elements.len()
    }

    /// `None` if it is unset.
    pub fn get(&self, index: usize) -> Option<i64> {
        self.slot.elements.get(index).and_then(if_set)
    }

    /// The elements from here on have never been touched, and are all alike.
    pub fn made(&self) -> usize {
        self.slot.elements.made()
    }

    /// What the untouched elements of a large object hold.
    pub fn fill(&self) -> Option<i64> {
        self.slot.elements.fill().and_then(if_set)
    }

    /// What it is a row of: no array.
    pub fn unit(&self) -> &'a Type {
        self.program.unit(self.slot.unit)
    }

    /// The element that holds its handle, if it is part of a container.
    pub fn owner(&self) -> Option<Element> {
        match self.slot.origin {
            Origin::Held(holding) => Element::at(holding.owner),
            _ => None,
        }
    }

    /// `None` for structs and pointers.
    pub fn scalar(&self) -> Option<Scalar> {
        self.unit().scalar()
    }

    /// The elements in one struct, or else 1.
    pub fn stride(&self) -> usize {
        self.program.structures.elements(self.unit()).max(1)
    }

    /// The lengths that it has now. An allocation has one.
    pub fn dimensions(&self) -> Vec<usize> {
        match self.variable {
            _ if !self.slot.lengths.is_empty() => self.slot.lengths.clone(),
            Some(variable) => self.program.variables[variable].kind.dimensions(),
            None => vec![self.len() / self.stride()],
        }
    }

    pub fn pointer_at(&self, index: usize) -> Option<Element> {
        let (kind, _) = self.program.structures.element(self.unit(), index);
        if !matches!(kind, Type::Pointer(_) | Type::ManagedArray(..)) {
            return None;
        }
        Element::at(self.get(index)?)
    }
}
