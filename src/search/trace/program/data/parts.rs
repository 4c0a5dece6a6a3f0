//! Looking into a value by its type: the items of an array or a container, and the members of a struct.

use std::sync::Arc;

use super::catalogue::{Home, Kind, Storage};
use super::memory::Data;
use super::value::{Place, Spot, Stretch, Value};

/// A container of nodes is searched for one of them no further than this.
const MOST_NODES: usize = 4096;

/// A variable, or anything inside or behind one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part<'a> {
    pub spot: Spot,
    pub kind: &'a Kind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Items<'a> {
    pub start: Place,
    pub count: usize,
    pub kind: &'a Kind,
    pub storage: Storage,
    /// From one to the next.
    stride: usize,
}

impl Part<'_> {
    pub fn place(self) -> Option<Place> {
        match self.spot {
            Spot::Element(place) => Some(place),
            Spot::Variable { .. } => None,
        }
    }
}

impl Items<'_> {
    /// The row that has them, or their nodes' pointers.
    pub fn stretch(&self) -> Stretch {
        self.start.stretch(self.count.saturating_mul(self.stride))
    }

    /// Which of them is, or leads to, one of these places.
    pub fn position(&self, places: &[Place]) -> Option<usize> {
        let inside = places
            .iter()
            .find(|&&place| self.stretch().contains(place))?;
        Some((inside.index - self.start.index) / self.stride)
    }
}

impl Data {
    /// A variable of the call at `depth`. `None` if it is not in scope, or has no object yet.
    pub fn variable(&self, depth: usize, id: usize) -> Option<Part<'_>> {
        let (held, declared) = (self.held(depth, id)?, &self.catalogue.variables[id]);
        match declared.home {
            Home::Call => Some(self.part(Spot::Variable { depth, id }, &declared.kind)),
            Home::Object => self.whole_object(held.place()?.object),
            Home::Reference => Some(self.part(Spot::Element(held.place()?), &declared.kind)),
        }
    }

    /// The numbers and pointers of the call at `depth`, then those among the globals that its function names.
    pub fn simple_variables(&self, depth: usize) -> Vec<(&Arc<str>, Part<'_>)> {
        let mut found: Vec<(&Arc<str>, Part)> = Vec::new();
        let function = self
            .calls
            .get(&depth)
            .map(|call| &self.catalogue.functions[call.function]);
        let is_hidden = |name: &Arc<str>| self.variables(depth).any(|(_, own)| own.name == *name);
        let globals = function.iter().flat_map(|function| &function.globals);
        let own = self.variables(depth).map(|(id, _)| (depth, id));
        for (home, id) in own.chain(globals.map(|&id| (0, id))) {
            let Some(part) = self.variable(home, id).filter(|part| part.kind.is_simple()) else {
                continue;
            };
            let name = &self.catalogue.variables[id].name;
            if self.catalogue.points_at_closure(part.kind) {
                found.extend(
                    self.captured(depth)
                        .into_iter()
                        .filter(|(_, part)| part.kind.is_simple()),
                );
            } else if home == depth || !is_hidden(name) {
                found.push((name, part));
            }
        }
        if let Some(object) = self.own_object(depth) {
            for (field, (_, member)) in self
                .catalogue
                .fields(object.kind)
                .iter()
                .zip(self.members(object))
            {
                if member.kind.is_simple()
                    && *member.kind != Kind::Opaque
                    && !is_hidden(&field.name)
                {
                    found.push((&field.name, member));
                }
            }
        }
        found
    }

    /// `*this`, if the call at `depth` is of a method.
    pub fn own_object(&self, depth: usize) -> Option<Part<'_>> {
        let (id, this) = self
            .variables(depth)
            .find(|(_, declared)| *declared.name == *"this")?;
        match &this.kind {
            Kind::Pointer(kind) if !self.catalogue.points_at_closure(&this.kind) => {
                Some(self.part(Spot::Element(self.held(depth, id)?.place()?), kind))
            }
            _ => None,
        }
    }

    /// What the call at `depth` has captured, if it is of a lambda.
    pub fn captured(&self, depth: usize) -> Vec<(&Arc<str>, Part<'_>)> {
        let mut found = Vec::new();
        for (id, declared) in self.variables(depth) {
            let (Kind::Pointer(closure), Some(start)) =
                (&declared.kind, self.held(depth, id).and_then(Value::place))
            else {
                continue;
            };
            if !self.catalogue.points_at_closure(&declared.kind) {
                continue;
            }
            for field in self.catalogue.fields(closure) {
                let (place, kind) = match &field.kind {
                    Kind::Pointer(kind) if field.reference => {
                        (self.get(start.plus(field.offset)).place(), &**kind)
                    }
                    kind => (Some(start.plus(field.offset)), kind),
                };
                let place = place.filter(|_| !field.name.is_empty() && *kind != Kind::Opaque);
                found.extend(
                    place.map(|place| (&field.name, self.part(Spot::Element(place), kind))),
                );
            }
        }
        found
    }

    /// False if it lies in an object beyond those that are held.
    pub fn has(&self, part: Part) -> bool {
        let own = part.place().map(|place| place.object);
        let items = matches!(part.kind, Kind::Container(..))
            .then(|| self.at(part.spot).place())
            .flatten();
        own.into_iter()
            .chain(items.map(|place| place.object))
            .all(|id| self.object(id).is_some())
    }

    pub fn whole_object(&self, id: u64) -> Option<Part<'_>> {
        let kind = &self.object(id)?.form.kind;
        Some(self.part(Spot::Element(Place::start_of(id)), kind))
    }

    /// A `std::array` is the array that it holds.
    fn part<'a>(&'a self, spot: Spot, kind: &'a Kind) -> Part<'a> {
        match self.catalogue.fields(kind) {
            [only] if only.name.is_empty() => Part {
                spot,
                kind: &only.kind,
            },
            _ => Part { spot, kind },
        }
    }

    /// Of a pointer: all the items of the object that it points into.
    pub fn items<'a>(&'a self, part: Part<'a>) -> Option<Items<'a>> {
        let (kind, storage) = match part.kind {
            Kind::Array(kind, count) => {
                return Some(Items {
                    start: part.place()?,
                    count: *count,
                    kind,
                    storage: Storage::Row,
                    stride: self.catalogue.size(kind).max(1),
                });
            }
            Kind::Container(storage, kind) => (&**kind, *storage),
            Kind::Pointer(kind) => (&**kind, Storage::Row),
            _ => return None,
        };
        let id = self.at(part.spot).place()?.object;
        let form = &self.object(id)?.form;
        let is_known = self.catalogue.size(kind) > 0 && *kind != Kind::Opaque;
        let kind = match &form.kind {
            Kind::Array(own, _) if !is_known => own,
            _ => kind,
        };
        let size = self.catalogue.size(kind).max(1);
        Some(Items {
            start: Place::start_of(id),
            count: storage.count(form.length, size),
            kind,
            storage,
            stride: if storage.has_nodes() { 1 } else { size },
        })
    }

    pub fn item<'a>(&'a self, items: &Items<'a>, position: usize) -> Option<Part<'a>> {
        let mut place = items.start.plus(position.saturating_mul(items.stride));
        if items.storage.has_nodes() {
            place = self.get(place).place()?;
        }
        Some(self.part(Spot::Element(place), items.kind))
    }

    /// The struct that a pointer points at, unless that is one of several.
    pub fn node_behind<'a>(&'a self, pointer: Part<'a>) -> Option<Part<'a>> {
        let items = self.items(pointer).filter(|items| items.count == 1)?;
        let item = self.item(&items, 0)?;
        matches!(
            (pointer.kind, item.kind),
            (Kind::Pointer(_), Kind::Struct(_))
        )
        .then_some(item)
    }

    /// The first of them, as far as they can be found.
    pub fn first_items<'a>(&'a self, items: Items<'a>) -> impl Iterator<Item = Part<'a>> {
        (0..items.count.min(MOST_NODES)).filter_map(move |position| self.item(&items, position))
    }

    /// With their names. None unless it is a struct.
    pub fn members<'a>(&'a self, part: Part<'a>) -> impl Iterator<Item = (&'a str, Part<'a>)> {
        let fields = self.catalogue.fields(part.kind).iter();
        fields.filter_map(move |field| {
            let spot = Spot::Element(part.place()?.plus(field.offset));
            Some((&*field.name, self.part(spot, &field.kind)))
        })
    }

    /// The key and the value of a map's item.
    pub fn entry<'a>(&'a self, items: &Items<'a>, position: usize) -> Option<[Part<'a>; 2]> {
        let item = self.item(items, position)?;
        let mut members = self.members(item).filter(|_| items.storage == Storage::Map);
        Some([members.next()?.1, members.next()?.1])
    }

    /// The elements that it takes up itself.
    pub fn stretch_of(&self, part: Part) -> Option<Stretch> {
        Some(part.place()?.stretch(self.catalogue.size(part.kind)))
    }
}
