//! What an element is called in the program's own words, and its value as text.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::catalogue::{DEEPEST_KIND, Home, Kind, Storage};
use super::memory::Data;
use super::parts::{Items, Part};
use super::value::{Place, Spot, Value};
use crate::c::vm::{NAMELESS, real_as_text};

/// A node further down a list than this has no name.
const LONGEST_PATH: usize = 12;
/// Of a key or a string.
const MOST_ITEMS_SPELT: usize = 24;
/// How many parts are looked into for the objects behind them.
const MOST_VISITS: usize = 50_000;

/// An object that is no variable is named after what leads to it: its container, or else the outermost pointer.
pub(crate) struct Names<'a> {
    pub data: &'a Data,
    owners: HashMap<u64, Owner<'a>>,
    visits: usize,
}

#[derive(Clone, Copy)]
enum Owner<'a> {
    /// A pointer or a reference that is a call's own.
    Variable(&'a str, Part<'a>),
    Element(Place),
}

/// The way from a variable to an element.
pub(crate) struct Path<'a> {
    pub name: &'a str,
    pub root: Part<'a>,
    /// The element, then each that leads to the one before.
    pub places: Vec<Place>,
}

impl<'a> Names<'a> {
    pub fn of(data: &'a Data) -> Self {
        let running = data.calls.last_key_value();
        Self::seen_from(data, running.map_or(0, |(&depth, _)| depth))
    }

    /// With the call at `depth` on show.
    pub fn seen_from(data: &'a Data, depth: usize) -> Self {
        let mut names = Self {
            data,
            owners: HashMap::default(),
            visits: 0,
        };
        let mut objects = data.objects.values();
        if objects.any(|object| object.form.variable.is_none()) {
            names.find_owners(depth);
        }
        names
    }

    fn find_owners(&mut self, shown: usize) {
        let data = self.data;
        let mut pointers = VecDeque::new();
        for (&id, object) in &data.objects {
            if object.form.variable.is_some()
                && let Some(part) = data.whole_object(id)
            {
                self.look_into(part, 0, &mut pointers);
            }
        }
        let globals: Vec<Place> = data
            .variables(0)
            .filter_map(|(id, _)| data.held(0, id)?.place())
            .collect();
        let is_global =
            |(_, place): &(Part, Place)| globals.contains(&Place::start_of(place.object));
        let (mut of_globals, mut pointers): (VecDeque<_>, VecDeque<_>) =
            pointers.into_iter().partition(is_global);
        self.follow(&mut of_globals);
        self.claim_nodes(shown);
        self.follow(&mut pointers);
        for &depth in data.calls.keys() {
            for (id, declared) in data.variables(depth) {
                let may_lead =
                    declared.home == Home::Reference || data.catalogue.has_links(&declared.kind);
                let Some(part) = may_lead.then(|| data.variable(depth, id)).flatten() else {
                    continue;
                };
                let owner = Owner::Variable(&declared.name, part);
                match part.spot {
                    Spot::Variable { .. } => self.claim_items(part, owner, 0, &mut pointers),
                    Spot::Element(place) if self.claim(place.object, owner) => {
                        self.look_into(part, 0, &mut pointers)
                    }
                    Spot::Element(_) => {}
                }
                self.follow(&mut pointers);
            }
        }
    }

    /// A node goes by the call's own pointer to it. Each call of a recursion has a `list`, and means another.
    fn claim_nodes(&mut self, depth: usize) {
        let (data, mut pointers) = (self.data, VecDeque::new());
        for (id, declared) in data.variables(depth) {
            if let Some(part) = data.variable(depth, id)
                && data.node_behind(part).is_some()
                && *declared.name != *"this"
            {
                let owner = part
                    .place()
                    .map_or(Owner::Variable(&declared.name, part), Owner::Element);
                self.claim_items(part, owner, 0, &mut pointers);
                self.follow(&mut pointers);
            }
        }
    }

    fn follow(&mut self, pointers: &mut VecDeque<(Part<'a>, Place)>) {
        while let Some((pointer, place)) = pointers.pop_front() {
            self.claim_items(pointer, Owner::Element(place), 0, pointers);
        }
    }

    /// False if it has a name already.
    fn claim(&mut self, id: u64, owner: Owner<'a>) -> bool {
        let is_nameless = self
            .data
            .object(id)
            .is_some_and(|object| object.form.variable.is_none());
        let is_free = is_nameless && !self.owners.contains_key(&id);
        if is_free {
            self.owners.insert(id, owner);
        }
        is_free
    }

    fn claim_items(
        &mut self,
        part: Part<'a>,
        owner: Owner<'a>,
        level: usize,
        pointers: &mut VecDeque<(Part<'a>, Place)>,
    ) {
        let data = self.data;
        let Some(items) = data.items(part) else {
            return;
        };
        if !self.claim(items.start.object, owner) {
            return;
        }
        if items.storage.has_nodes() {
            for (position, item) in data.first_items(items).enumerate() {
                if let Some(node) = item.place() {
                    self.claim(node.object, Owner::Element(items.start.plus(position)));
                }
            }
        }
        self.look_into_items(items, level, pointers);
    }

    /// Containers claim their items at once. Pointers wait their turn.
    fn look_into(
        &mut self,
        part: Part<'a>,
        level: usize,
        pointers: &mut VecDeque<(Part<'a>, Place)>,
    ) {
        let data = self.data;
        self.visits += 1;
        let is_worth_it = level < DEEPEST_KIND && self.visits < MOST_VISITS;
        let Some(place) = part.place().filter(|_| is_worth_it) else {
            return;
        };
        match part.kind {
            Kind::Pointer(_) => pointers.push_back((part, place)),
            Kind::Container(..) => self.claim_items(part, Owner::Element(place), level, pointers),
            Kind::Array(..) if let Some(items) = data.items(part) => {
                self.look_into_items(items, level, pointers)
            }
            _ => {
                for (_, member) in data.members(part) {
                    self.look_into(member, level + 1, pointers);
                }
            }
        }
    }

    fn look_into_items(
        &mut self,
        items: Items<'a>,
        level: usize,
        pointers: &mut VecDeque<(Part<'a>, Place)>,
    ) {
        if self.data.catalogue.has_links(items.kind) {
            for item in self.data.first_items(items) {
                self.look_into(item, level + 1, pointers);
            }
        }
    }

    /// Whether the object that `pointer` points into is named after it.
    pub fn owns(&self, pointer: Part) -> bool {
        let target = self.data.at(pointer.spot).place();
        match target.and_then(|target| self.owners.get(&target.object)) {
            Some(Owner::Variable(_, part)) => part.spot == pointer.spot,
            Some(Owner::Element(place)) => Some(*place) == pointer.place(),
            None => false,
        }
    }

    pub fn path(&self, mut place: Place) -> Option<Path<'a>> {
        let mut places = Vec::new();
        while places.len() < LONGEST_PATH {
            places.push(place);
            if let Some(id) = self.data.object(place.object)?.form.variable {
                let name = &self.data.catalogue.variables[id].name;
                let root = self.data.whole_object(place.object)?;
                return Some(Path { name, root, places });
            }
            match *self.owners.get(&place.object)? {
                Owner::Variable(name, root) => return Some(Path { name, root, places }),
                Owner::Element(holder) => place = holder,
            }
        }
        None
    }

    /// `rowUsed[0][9]`, `cells[2].row` or `head->next`.
    pub fn name(&self, spot: Spot) -> Option<String> {
        match spot {
            Spot::Element(place) => Some(self.locate(place, None)?.0),
            Spot::Variable { id, .. } => {
                Some(self.data.catalogue.variables.get(id)?.name.to_string())
            }
        }
    }

    /// The variable, container or pointer that the object of `place` is named after.
    pub fn whole(&self, place: Place) -> Option<(String, Part<'a>)> {
        let path = self.path(place)?;
        match path.places.get(1) {
            Some(&holder) => self.locate(holder, None).or_else(|| self.whole(holder)),
            None => Some((path.name.into(), path.root)),
        }
    }

    /// The part of this kind that begins at `place`, or else the element, with its name.
    pub fn locate(&self, place: Place, kind: Option<&Kind>) -> Option<(String, Part<'a>)> {
        let data = self.data;
        let path = self.path(place)?;
        let (mut name, mut part, mut dot) = (path.name.to_owned(), path.root, ".");
        for _ in 0..LONGEST_PATH * DEEPEST_KIND {
            let is_element = !matches!(part.kind, Kind::Array(..) | Kind::Struct(_));
            if part.place() == Some(place) && (is_element || Some(part.kind) == kind) {
                return Some((
                    if dot == "->" {
                        format!("*{name}")
                    } else {
                        name
                    },
                    part,
                ));
            }
            let Some(items) = data.items(part) else {
                let (field, member) = self.member_towards(part, &path.places)?;
                name = format!("{name}{}{field}", std::mem::replace(&mut dot, "."));
                part = member;
                continue;
            };
            let position = items.position(&path.places)?;
            let is_lone = matches!(part.kind, Kind::Pointer(_)) && items.count == 1;
            part = data.item(&items, position)?;
            match data.entry(&items, position) {
                _ if is_lone && matches!(part.kind, Kind::Struct(_)) => dot = "->",
                Some([key, _]) if self.leads_to(key, &path.places) => return None,
                Some([key, value]) => {
                    name += &format!("[{}]", self.spelt(key));
                    part = value;
                }
                // C++ gives these no index, so their place is marked as a count.
                None if items.storage == Storage::Nodes => name += &format!("[#{position}]"),
                None => name += &format!("[{position}]"),
            }
        }
        None
    }

    fn member_towards(&self, part: Part<'a>, places: &[Place]) -> Option<(&'a str, Part<'a>)> {
        let mut members = self.data.members(part);
        members.find(|(_, member)| self.leads_to(*member, places))
    }

    /// Whether one of a path's places lies in `part`.
    pub fn leads_to(&self, part: Part, places: &[Place]) -> bool {
        let stretch = self.data.stretch_of(part);
        stretch.is_some_and(|stretch| places.iter().any(|&place| stretch.contains(place)))
    }

    /// A number or a pointer as text. `None` if it has no value.
    pub fn text(&self, part: Part) -> Option<String> {
        let value = self.data.at(part.spot);
        match value {
            _ if *part.kind == Kind::Opaque => None,
            Value::Unset => None,
            // A large array of structs is filled with one value, whatever its members are.
            Value::Integer(0) if matches!(part.kind, Kind::Pointer(_)) => Some("NULL".into()),
            Value::Integer(number) => Some(number.to_string()),
            Value::Real(bits) => Some(real_as_text(f64::from_bits(bits))),
            Value::Null => Some("NULL".into()),
            Value::Pointer { .. } => Some(self.pointer_text(part, value.place()?)),
        }
    }

    /// The same, and a `char` with its letter too: `56 '8'`.
    pub fn text_with_letter(&self, part: Part) -> Option<String> {
        let text = self.text(part)?;
        Some(match character(self.data.at(part.spot)) {
            Some(letter) if *part.kind == Kind::Character => format!("{text} '{letter}'"),
            _ => text,
        })
    }

    fn pointer_text(&self, pointer: Part, target: Place) -> String {
        let Kind::Pointer(pointee) = pointer.kind else {
            let object = self.data.object(target.object);
            return object
                .and_then(|object| object.form.text.clone())
                .unwrap_or(NAMELESS.into());
        };
        if self.owns(pointer) && target.index == 0 {
            let text = self
                .data
                .items(pointer)
                .and_then(|items| self.string(items));
            return text.unwrap_or(NAMELESS.into());
        }
        let size = self.data.catalogue.size(pointee).max(1);
        let before = target
            .index
            .checked_sub(size)
            .map(|index| Place { index, ..target });
        match self.locate(target, Some(pointee)) {
            Some((name, _)) if name.starts_with('*') => name[1..].into(),
            Some((name, _)) => format!("&{name}"),
            // A pointer may stand just past the end.
            None => match before.and_then(|last| self.locate(last, Some(pointee))) {
                Some((name, _)) => format!("&{name} + 1"),
                None => NAMELESS.into(),
            },
        }
    }

    /// In quotes, if they are printable characters up to a 0 or the end.
    fn string(&self, items: Items) -> Option<String> {
        let mut text = String::new();
        for item in self.data.first_items(items) {
            match self.data.at(item.spot) {
                _ if *item.kind != Kind::Character => return None,
                Value::Integer(0) => break,
                _ if text.len() == MOST_ITEMS_SPELT => return Some(format!("\"{text}\"…")),
                value => text.push(character(value)?),
            }
        }
        (!text.is_empty()).then(|| format!("\"{text}\""))
    }

    /// Any part on one line: `7`, `'a'`, `"abc"` or `{1, 2}`.
    pub fn spelt(&self, part: Part) -> String {
        self.spelt_within(part, &mut MOST_ITEMS_SPELT.clone())
    }

    fn spelt_within(&self, part: Part, room: &mut usize) -> String {
        let data = self.data;
        if *part.kind == Kind::Character
            && let Some(character) = character(data.at(part.spot))
        {
            return format!("'{character}'");
        } else if part.kind.is_simple() {
            let nothing = if *part.kind == Kind::Opaque {
                "…"
            } else {
                "-"
            };
            return self.text(part).unwrap_or(nothing.into());
        }
        let inside: Vec<Part> = match data.items(part) {
            Some(items) if let Some(text) = self.string(items) => return text,
            Some(items) if items.storage == Storage::String && items.count == 0 => {
                return "\"\"".into();
            }
            Some(items) => data.first_items(items).take(*room + 1).collect(),
            None => data.members(part).map(|(_, member)| member).collect(),
        };
        let mut texts = Vec::new();
        for part in inside {
            if *room == 0 {
                texts.push("…".into());
                break;
            }
            *room -= 1;
            texts.push(self.spelt_within(part, room));
        }
        format!("{{{}}}", texts.join(", "))
    }
}

/// The printable character that a `char` holds.
pub(crate) fn character(value: Value) -> Option<char> {
    match value {
        Value::Integer(byte @ 0x20..0x7F) => Some(char::from(byte as u8)),
        _ => None,
    }
}
