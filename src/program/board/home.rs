//! Where an array or a container lives, whichever objects it is made of at the moment.

use crate::c::compiler::{Family, Length, Type, VariableId};
use crate::c::vm::{Element, Object, ObjectId, View};

/// Rows that are allocated one by one are numbered as if they lay this many items apart.
pub(super) const ROW_PITCH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Home {
    /// Whichever object this variable has at the time.
    Variable(VariableId),
    Heap(ObjectId),
    /// An allocation for each row.
    Rows(Vec<ObjectId>),
    /// Whatever a container holds at the time.
    Held(Box<Held>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Held {
    /// A variable or an allocation, and the element of it that is the container, or the first of them.
    outer: Home,
    handle: usize,
    pub nesting: Nesting,
    /// The elements in one item.
    stride: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nesting {
    /// `vector<int>`.
    Flat,
    /// `string rows[9]`, with that length.
    InArray(usize),
    /// `vector<vector<int>>`.
    InContainer,
}

/// Whether the element is a `vector` or a `string`.
fn is_row(view: View, handle: Element) -> bool {
    view.container_at(handle)
        .is_some_and(|container| matches!(container.family, Family::Vector | Family::Text))
}

impl Home {
    /// That of the items of a `vector` or a `string`.
    pub fn of_items(view: View, items: &Object) -> Option<Self> {
        let owner = items.owner().filter(|&owner| is_row(view, owner))?;
        let around = view.object(owner.object)?;
        let kind = match around.variable {
            Some(variable) => view.program.variables[variable].kind.clone(),
            None => Type::Array(
                around.unit().clone().into(),
                Length::Fixed(around.len() / around.stride()),
            ),
        };
        let (handle, nesting) = match (
            around.owner(),
            view.program.structures.row_around(&kind, owner.index),
        ) {
            (Some(table), _) if around.unit().container().is_some() => (
                Some(table).filter(|&table| is_row(view, table))?,
                Nesting::InContainer,
            ),
            (_, Some((index, length @ 2..))) => {
                (Element { index, ..owner }, Nesting::InArray(length))
            }
            _ => (owner, Nesting::Flat),
        };
        let outer = view
            .object(handle.object)?
            .variable
            .map_or(Self::Heap(handle.object), Self::Variable);
        Some(Self::Held(Box::new(Held {
            outer,
            handle: handle.index,
            nesting,
            stride: items.stride(),
        })))
    }

    /// The variable that it is, or is inside.
    pub fn variable(&self) -> Option<VariableId> {
        match self {
            Self::Variable(variable) => Some(*variable),
            Self::Held(held) => held.outer.variable(),
            _ => None,
        }
    }

    /// Which of its elements this is, and the object of the variable or allocation that it is reached from.
    #[inline]
    pub fn locate(&self, view: View, element: Element) -> Option<(usize, ObjectId)> {
        let index = match self {
            Self::Variable(variable) => {
                (view.object(element.object)?.variable? == *variable).then_some(element.index)?
            }
            Self::Heap(object) => (*object == element.object).then_some(element.index)?,
            Self::Rows(rows) => {
                rows.iter().position(|&row| row == element.object)? * ROW_PITCH + element.index
            }
            Self::Held(held) => return held.locate(view, element),
        };
        Some((index, element.object))
    }

    /// The opposite of `locate`.
    pub fn element(&self, view: View, index: usize, object: ObjectId) -> Option<Element> {
        match self {
            Self::Rows(rows) => Some(Element {
                object: rows[index / ROW_PITCH],
                index: index % ROW_PITCH,
            }),
            Self::Held(held) => held.element(view, index, object),
            _ => Some(Element { object, index }),
        }
    }
}

impl Held {
    fn pitch(&self) -> usize {
        ROW_PITCH * self.stride
    }

    #[inline(never)]
    fn locate(&self, view: View, element: Element) -> Option<(usize, ObjectId)> {
        let owner = view.object(element.object)?.owner()?;
        let (handle, row) = match self.nesting {
            Nesting::Flat => (owner, 0),
            Nesting::InArray(length) => {
                let row = owner
                    .index
                    .checked_sub(self.handle)
                    .filter(|&row| row < length)?;
                (
                    Element {
                        index: self.handle,
                        ..owner
                    },
                    row,
                )
            }
            Nesting::InContainer => (view.object(owner.object)?.owner()?, owner.index),
        };
        let (index, object) = self.outer.locate(view, handle)?;
        let fits = self.nesting == Nesting::Flat || element.index < self.pitch();
        (index == self.handle && fits).then_some((row * self.pitch() + element.index, object))
    }

    fn element(&self, view: View, index: usize, object: ObjectId) -> Option<Element> {
        let (first, row) = (
            Element {
                object,
                index: self.handle,
            },
            index / self.pitch(),
        );
        let (handle, index) = match self.nesting {
            Nesting::Flat => (first, index),
            Nesting::InArray(_) => (
                Element {
                    object,
                    index: self.handle + row,
                },
                index % self.pitch(),
            ),
            Nesting::InContainer => (view.items(first)?.nth(row)?, index % self.pitch()),
        };
        Some(Element {
            index,
            ..view.items(handle)?.next()?
        })
    }
}
