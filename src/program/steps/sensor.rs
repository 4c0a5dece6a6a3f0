//! Working out an expression while noting all that it depends on. Until one of those things changes, it stays so.

use std::cell::RefCell;

use super::store::Live;
use crate::search::timeline::expression::Store;
use crate::search::trace::program::data::{Kind, Place, Value};

/// The memory that an expression has read.
#[derive(Default)]
pub(super) struct Footprint {
    places: Vec<Place>,
    /// It went by a length, or by something that does not exist yet, which any write may change.
    is_everywhere: bool,
    /// It named a variable of a call.
    pub is_local: bool,
}

pub(super) struct Sensor<'a> {
    pub live: Live<'a>,
    pub footprint: &'a RefCell<Footprint>,
}

impl Footprint {
    pub fn clear(&mut self) {
        self.places.clear();
        (self.is_everywhere, self.is_local) = (false, false);
    }

    #[inline]
    pub fn has(&self, place: Place) -> bool {
        self.is_everywhere || self.places.contains(&place)
    }

    /// For where only what is written into a known object matters, and not how long that is.
    pub fn has_read(&self, place: Place) -> bool {
        self.places.contains(&place)
    }
}

impl Store for Sensor<'_> {
    fn held(&self, variable: usize) -> Value {
        let (value, program) = (self.live.held(variable), self.live.view.program);
        let mut footprint = self.footprint.borrow_mut();
        footprint.is_local |= program.variables[variable].function.is_some();
        footprint.is_everywhere |= value == Value::Unset && program.register_of(variable).is_none();
        value
    }

    fn get(&self, place: Place, kind: &Kind) -> Value {
        self.footprint.borrow_mut().places.push(place);
        self.live.get(place, kind)
    }

    fn length(&self, object: u64) -> Option<usize> {
        self.footprint.borrow_mut().is_everywhere = true;
        self.live.length(object)
    }

    fn lengths(&self, object: u64) -> Vec<usize> {
        self.live.lengths(object)
    }
}
