//! What an element is called: `a[3][4]`, `cells[2].row` or `ages["Ann"]`.

use super::memory::Element;
use super::view::{Object, View};
use crate::c::compiler::{Container, Family, Type};

/// Containers inside containers. Only a tree of them goes deeper, and its names would help nobody.
const DEEPEST_NAME: usize = 12;

impl<'a> View<'a> {
    /// `None` unless the element is part of a variable, or of what a variable's containers hold.
    pub fn name_of(&self, mut element: Element) -> Option<String> {
        let mut path = String::new();
        for _ in 0..DEEPEST_NAME {
            let object = self.object(element.object)?;
            if let Some(variable) = object.variable {
                let variable = &self.program.variables[variable];
                let inside = self.path(&variable.kind, object.dimensions(), element.index);
                return (!variable.name.is_empty())
                    .then(|| format!("{}{inside}{path}", variable.name));
            }
            let (handle, step) = self.step_into(object, element.index)?;
            (element, path) = (handle, step + &path);
        }
        None
    }

    /// From a `kind` with these `lengths` down to its element `index`.
    fn path(&self, mut kind: &'a Type, mut lengths: Vec<usize>, mut index: usize) -> String {
        let (structures, mut path) = (&self.program.structures, String::new());
        loop {
            let leaf = structures.elements(kind.leaf());
            for inner in 1..=kind.lengths().len().min(lengths.len()) {
                let stride = lengths[inner..].iter().product::<usize>().max(1) * leaf;
                path += &format!("[{}]", index / stride);
                index %= stride;
            }
            let mut fields = structures.fields(kind.leaf()).iter();
            let Some(field) = fields.rfind(|field| field.offset <= index) else {
                return path;
            };
            if !field.name.is_empty() {
                path += &format!(".{}", field.name);
            }
            (kind, lengths, index) = (&field.kind, field.kind.dimensions(), index - field.offset);
        }
    }

    /// The handle of the container that an object is part of, and the path from there to the element `index`.
    fn step_into(&self, object: Object<'a>, index: usize) -> Option<(Element, String)> {
        let owner = object.owner()?;
        if let Some(container) = self.container_at(owner) {
            let stride = self.program.structures.stride(container);
            let inside = self.path(&container.item, Vec::new(), index % stride);
            return (!container.family.has_nodes() && !container.family.is_opaque())
                .then(|| (owner, format!("[{}]{inside}", index / stride)));
        }
        let handle = self.object(owner.object)?.owner()?;
        let container = self.container_at(handle)?;
        let step = match self.program.structures.fields(&container.item) {
            [_, value]
                if matches!(container.family, Family::Map { repeats: false })
                    && index >= value.offset
                    && let Some(key) = self.key_of(object, container) =>
            {
                format!(
                    "[{key}]{}",
                    self.path(&value.kind, value.kind.dimensions(), index - value.offset)
                )
            }
            // C++ gives these no index, so their place is marked as a count.
            _ => {
                let mark = if container.family == Family::Deque {
                    ""
                } else {
                    "#"
                };
                format!(
                    "[{mark}{}]{}",
                    owner.index,
                    self.path(&container.item, Vec::new(), index)
                )
            }
        };
        Some((handle, step))
    }

    /// As it would be written between `[ ]`, if it is a number, a character, a `string` or a pair of numbers.
    fn key_of(&self, node: Object, map: &Container) -> Option<String> {
        let key = self.program.structures.key(map);
        let at = |index| Element {
            object: node.id,
            index,
        };
        let number = |index| self.show_element(at(index), node.get(index)?);
        match (key, self.program.structures.fields(key)) {
            (&Type::CHAR, _) => Some(format!("{:?}", char::from(node.get(0)? as u8))),
            (Type::Scalar(_), _) => number(0),
            (_, [first, second]) if first.kind.is_integer() && second.kind.is_integer() => {
                Some(format!("{{{}, {}}}", number(0)?, number(1)?))
            }
            _ => self.string_at(at(0)).map(|text| format!("{text:?}")),
        }
    }
}
