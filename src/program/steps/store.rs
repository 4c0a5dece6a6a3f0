//! The machine's values, in the terms of a step's data.

use crate::c::vm::{Element, View};
use crate::search::timeline::expression::Store;
use crate::search::trace::program::data::{Catalogue, Kind, Place, Value};

/// One call of the machine.
#[derive(Clone, Copy)]
pub(super) struct Live<'a> {
    pub view: View<'a>,
    pub catalogue: &'a Catalogue,
}

#[inline]
pub(super) fn place_of(view: View, element: Element) -> Place {
    Place {
        object: view.number_of(element.object),
        index: element.index,
    }
}

#[inline]
pub(super) fn element_at(view: View, place: Place) -> Element {
    Element {
        object: view.numbered(place.object),
        index: place.index,
    }
}

#[inline]
pub(super) fn value_of(view: View, held: Option<i64>, kind: &Kind) -> Value {
    let Some(held) = held else {
        return Value::Unset;
    };
    match kind {
        Kind::Integer => Value::Integer(held),
        // It may have been written through a pointer to the other kind of character.
        Kind::Character => Value::Integer((held as i8).into()),
        Kind::Byte => Value::Integer((held as u8).into()),
        // Every NaN is written alike in a trace.
        Kind::Real if f64::from_bits(held as u64).is_nan() => Value::real(f64::NAN),
        Kind::Real => Value::Real(held as u64),
        Kind::Pointer(_) | Kind::Container(..) | Kind::Text => match Element::at(held) {
            Some(element) => place_of(view, element).into(),
            None if held == 0 => Value::Null,
            // It stands before its object, and so points into none.
            None => Place::start_of(0).into(),
        },
        Kind::Opaque | Kind::Array(..) | Kind::Struct(_) => Value::Unset,
    }
}

impl Store for Live<'_> {
    #[inline]
    fn held(&self, id: usize) -> Value {
        match self.view.program.register_of(id) {
            Some(register) => value_of(
                self.view,
                self.view.register(register),
                &self.catalogue.variables[id].kind,
            ),
            None => self
                .view
                .address(id)
                .map_or(Value::Unset, |element| place_of(self.view, element).into()),
        }
    }

    #[inline]
    fn get(&self, place: Place, kind: &Kind) -> Value {
        value_of(
            self.view,
            self.view.element(element_at(self.view, place)),
            kind,
        )
    }

    fn length(&self, object: u64) -> Option<usize> {
        Some(self.view.object(self.view.numbered(object))?.len())
    }

    fn lengths(&self, object: u64) -> Vec<usize> {
        let object = self.view.object(self.view.numbered(object));
        object.map_or(Vec::new(), |object| object.dimensions())
    }
}
