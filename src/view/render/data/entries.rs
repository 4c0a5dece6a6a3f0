//! The arrays, containers and structs that a call could be shown with.

use std::collections::BTreeSet;

use crate::search::trace::program::data::{Home, Kind, Names, Part, Place, Spot};

/// More could not even be named in a window.
const MOST_ENTRIES: usize = 200;
/// Of members inside members, and of nodes down a list.
const DEEPEST_MEMBER: usize = 8;

pub(super) struct Entry<'a> {
    pub name: String,
    /// Its name in the method that is looked at, if it is a member of that one's object.
    pub as_member: Option<String>,
    pub part: Part<'a>,
    /// Of the call that it belongs to; 0 for a global.
    pub depth: usize,
    /// The call that is looked at can reach it: by a pointer, or by its name there or in what it calls.
    pub is_used: bool,
    pub is_within_reach: bool,
    /// The search writes to it.
    pub changes: bool,
    /// The latest step that wrote to it, and where.
    pub written: Option<(u64, Place)>,
}

/// A pointer or a reference of the call that is looked at.
pub(super) struct Arrow<'a> {
    pub name: &'a str,
    pub target: Place,
    pub is_to_one_value: bool,
}

pub(super) struct Entries<'a> {
    /// A struct's members come before it.
    pub all: Vec<Entry<'a>>,
    pub arrows: Vec<Arrow<'a>>,
    names: &'a Names<'a>,
}

impl<'a> Entries<'a> {
    pub fn of(names: &'a Names<'a>, depth: usize) -> Self {
        let mut entries = Self {
            all: Vec::new(),
            arrows: arrows(names, depth),
            names,
        };
        entries.add_variables(depth);
        entries.note_members(depth);
        entries.note_writes();
        entries
    }

    /// The one that has this element, or leads to it.
    pub fn holding(&self, place: Place) -> Option<usize> {
        let path = self.names.path(place)?;
        self.all.iter().position(|entry| match entry.part.spot {
            Spot::Variable { .. } => entry.part.spot == path.root.spot,
            Spot::Element(_) => self.names.leads_to(entry.part, &path.places),
        })
    }

    /// Of the arrays that every call of a recursion has, the nearest stands for all.
    fn add_variables(&mut self, looked_at: usize) {
        let (names, data) = (self.names, self.names.data);
        let paths = self
            .arrows
            .iter()
            .filter_map(|arrow| names.path(arrow.target));
        let pointed_at: Vec<Spot> = paths.map(|path| path.root.spot).collect();
        let function = data.calls.get(&looked_at).map(|call| call.function);
        let named = function.map_or(Vec::new(), |id| data.catalogue.globals_reached_from(id));
        let mut seen = BTreeSet::new();
        for (&depth, _) in data.calls.range(..=looked_at).rev() {
            for (id, declared) in data.variables(depth) {
                let may_hold_more =
                    !declared.kind.is_simple() || matches!(declared.kind, Kind::Pointer(_));
                let Some(part) = may_hold_more.then(|| data.variable(depth, id)).flatten() else {
                    continue;
                };
                if declared.home == Home::Reference && !self.is_named_after(part, &declared.name) {
                    continue;
                }
                let is_used =
                    depth == looked_at || pointed_at.contains(&part.spot) || named.contains(&id);
                if seen.insert(id) || is_used {
                    let first = self.all.len();
                    self.add(declared.name.to_string(), part, 0);
                    for entry in &mut self.all[first..] {
                        (entry.depth, entry.is_used) = (depth, is_used);
                        entry.is_within_reach = is_used || depth == 0;
                    }
                }
            }
        }
    }

    /// A reference to what is no variable is the only name that it has.
    fn is_named_after(&self, part: Part, reference: &str) -> bool {
        let Some(path) = part.place().and_then(|place| self.names.path(place)) else {
            return false;
        };
        let object = self.names.data.object(path.places[0].object);
        let is_nameless = object.is_some_and(|object| object.form.variable.is_none());
        let is_known = self.all.iter().any(|entry| entry.part.spot == part.spot);
        is_nameless && !is_known && path.places.len() == 1 && path.name == reference
    }

    fn add(&mut self, name: String, mut part: Part<'a>, level: usize) {
        let data = self.names.data;
        if level == DEEPEST_MEMBER || self.all.len() >= MOST_ENTRIES || !is_drawn(part, self.names)
        {
            return;
        }
        let (mut name, mut prefix) = (name.clone(), format!("{name}."));
        if let Some(node) = data.node_behind(part) {
            (prefix, name, part) = (format!("{name}->"), format!("*{name}"), node);
        }
        let mut has_values = !matches!(part.kind, Kind::Struct(_));
        for (field, member) in data.members(part) {
            has_values |= is_cell(member);
            self.add(format!("{prefix}{field}"), member, level + 1);
        }
        if has_values {
            self.all.push(Entry {
                name,
                as_member: None,
                part,
                depth: 0,
                is_used: false,
                is_within_reach: false,
                changes: false,
                written: None,
            });
        }
    }

    /// The object's single values stand among the method's variables, so it needs no row of its own.
    fn note_members(&mut self, depth: usize) {
        let Some(object) = self.names.data.own_object(depth) else {
            return;
        };
        let Some((own, _)) = object
            .place()
            .and_then(|place| self.names.locate(place, Some(object.kind)))
        else {
            return;
        };
        let prefix = own
            .strip_prefix('*')
            .map_or(format!("{own}."), |pointer| format!("{pointer}->"));
        self.all.retain(|entry| entry.name != own);
        for entry in &mut self.all {
            entry.as_member = entry.name.strip_prefix(&prefix).map(String::from);
        }
    }

    fn note_writes(&mut self) {
        for (&id, object) in &self.names.data.objects {
            let (history, start) = (object.history, Place::start_of(id));
            let last = start.plus(history.index);
            if let Some(holder) = self.holding(last) {
                let entry = &mut self.all[holder];
                entry.changes |= history.changes;
                entry.written = entry.written.max(Some((history.step, last)));
            }
            // The arrays of one struct are one object, with one history.
            for entry in &mut self.all {
                let is_inline = matches!(entry.part.kind, Kind::Array(..) | Kind::Struct(_));
                let is_in_it = entry.part.place().is_some_and(|place| place.object == id);
                entry.changes |= history.changes && is_inline && is_in_it;
            }
        }
    }
}

/// Whether it has a table of its own. A pointer has one if nothing else names what it points into.
pub(super) fn is_drawn(part: Part, names: &Names) -> bool {
    match part.kind {
        Kind::Pointer(_) => names.owns(part),
        kind => !kind.is_simple(),
    }
}

/// Whether a member stands in its struct's own row.
pub(super) fn is_cell(member: Part) -> bool {
    member.kind.is_simple() && *member.kind != Kind::Opaque
}

fn arrows<'a>(names: &Names<'a>, depth: usize) -> Vec<Arrow<'a>> {
    let data = names.data;
    let mut arrows = Vec::new();
    for (name, part) in data.simple_variables(depth) {
        if let (Kind::Pointer(pointee), Some(target)) = (part.kind, data.at(part.spot).place())
            && (target.index > 0 || !names.owns(part))
        {
            arrows.push(Arrow {
                name,
                target,
                is_to_one_value: pointee.is_simple(),
            });
        }
    }
    for (name, part) in data.captured(depth) {
        let is_to_one_value = part.kind.is_simple();
        arrows.extend(part.place().map(|target| Arrow {
            name,
            target,
            is_to_one_value,
        }));
    }
    for (id, declared) in data.variables(depth) {
        if declared.home == Home::Reference
            && let Some(target) = data.variable(depth, id).and_then(Part::place)
        {
            arrows.push(Arrow {
                name: &declared.name,
                target,
                is_to_one_value: declared.kind.is_simple(),
            });
        }
    }
    arrows
}
