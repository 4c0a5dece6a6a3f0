//! An array, a container or a struct seen as rows and columns. Only those that are asked for are looked at.

use super::entries::{is_cell, is_drawn};
use super::values::cut;
use crate::search::trace::program::data::{Items, Kind, Names, Part, Place, Storage};

/// What one row holds, or what the rows are.
#[derive(Clone)]
pub(super) enum Series<'a> {
    Items(Items<'a>),
    Members(Vec<(&'a str, Part<'a>)>),
}

pub(super) struct Grid<'a> {
    names: &'a Names<'a>,
    outer: Series<'a>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    OneRow,
    Rows,
    /// Each item is a grid of this many rows, and they stand one under another.
    Layers(usize),
}

impl<'a> Series<'a> {
    fn of(part: Part<'a>, names: &Names<'a>) -> Self {
        match names.data.items(part).filter(|_| is_drawn(part, names)) {
            Some(items) => Self::Items(items),
            None if !names.data.has(part) => Self::Members(vec![("", part)]),
            None => Self::Members(names.data.members(part).collect()),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Items(items) => items.count,
            Self::Members(members) => members.len(),
        }
    }

    /// Of a map: the value.
    pub fn get(&self, position: usize, names: &Names<'a>) -> Option<Part<'a>> {
        match self {
            _ if position >= self.len() => None,
            Self::Items(items) if let Some([_, value]) = names.data.entry(items, position) => {
                Some(value)
            }
            Self::Items(items) => names.data.item(items, position),
            Self::Members(members) => Some(members[position].1),
        }
    }

    /// An index, a key or a member's name. A set has none.
    pub fn label(&self, position: usize, names: &Names<'a>) -> String {
        match self {
            Self::Items(items) if items.storage == Storage::Nodes => String::new(),
            Self::Items(items) if let Some([key, _]) = names.data.entry(items, position) => {
                cut(names.spelt(key))
            }
            Self::Members(members) if let Some((name, _)) = members.get(position) => (*name).into(),
            _ => position.to_string(),
        }
    }

    fn position(&self, places: &[Place], names: &Names) -> Option<usize> {
        match self {
            Self::Items(items) => items.position(places),
            Self::Members(members) => members
                .iter()
                .position(|(_, part)| names.leads_to(*part, places)),
        }
    }

    /// Whether its items are rows themselves. Those of a map's rows would each need labels of their own.
    fn has_rows(&self, names: &Names<'a>) -> bool {
        let first = self
            .get(0, names)
            .filter(|_| matches!(self, Self::Items(_)));
        first.is_some_and(|first| {
            is_drawn(first, names) && !matches!(first.kind, Kind::Container(Storage::Map, _))
        })
    }
}

impl<'a> Grid<'a> {
    pub fn of(part: Part<'a>, names: &'a Names<'a>) -> Self {
        let mut outer = Series::of(part, names);
        if let Series::Members(members) = &mut outer {
            members.retain(|(_, member)| is_cell(*member));
        }
        let mut grid = Self {
            names,
            outer,
            form: Form::OneRow,
        };
        if grid.outer.has_rows(names) {
            grid.form = grid.layers().map_or(Form::Rows, Form::Layers);
        }
        grid
    }

    /// How many rows each item has, if they are grids and all alike.
    fn layers(&self) -> Option<usize> {
        let first = self
            .inner(&self.outer, 0)
            .filter(|first| first.has_rows(self.names))?;
        let Series::Items(items) = &self.outer else {
            return None;
        };
        let is_alike = |position| {
            self.inner(&self.outer, position)
                .is_some_and(|layer| layer.len() == first.len())
        };
        let are_alike = matches!(items.kind, Kind::Array(..)) || (1..items.count).all(is_alike);
        are_alike.then_some(first.len())
    }

    fn inner(&self, series: &Series<'a>, position: usize) -> Option<Series<'a>> {
        Some(Series::of(series.get(position, self.names)?, self.names))
    }

    pub fn is_one_row(&self) -> bool {
        self.form == Form::OneRow
    }

    pub fn rows(&self) -> usize {
        match self.form {
            Form::OneRow => 1,
            Form::Rows => self.outer.len(),
            Form::Layers(rows) => self.outer.len().saturating_mul(rows),
        }
    }

    /// With its label.
    pub fn row(&self, number: usize) -> Option<(String, Series<'a>)> {
        let (names, outer) = (self.names, &self.outer);
        Some(match self.form {
            Form::OneRow => (String::new(), outer.clone()),
            Form::Rows => (outer.label(number, names), self.inner(outer, number)?),
            Form::Layers(rows) => {
                let layer = self.inner(outer, number / rows)?;
                let label = format!(
                    "[{}][{}]",
                    outer.label(number / rows, names),
                    layer.label(number % rows, names)
                );
                (label, self.inner(&layer, number % rows)?)
            }
        })
    }

    /// `[9][10]`. Rows of different lengths, and structs, add nothing to it.
    pub fn shape(&self) -> String {
        let Series::Items(items) = &self.outer else {
            return String::new();
        };
        let lengths = std::iter::once(items.count).chain(items.kind.lengths());
        lengths.map(|length| format!("[{length}]")).collect()
    }

    /// The row and the column of the element.
    pub fn position(&self, place: Place) -> Option<(usize, usize)> {
        let (names, places) = (self.names, self.names.path(place)?.places);
        let first = self.outer.position(&places, names)?;
        let row = match self.form {
            Form::OneRow => return Some((0, first)),
            Form::Rows => first,
            Form::Layers(rows) => {
                let layer = self.inner(&self.outer, first)?;
                first
                    .saturating_mul(rows)
                    .saturating_add(layer.position(&places, names).unwrap_or(0))
            }
        };
        Some((row, self.row(row)?.1.position(&places, names).unwrap_or(0)))
    }
}
