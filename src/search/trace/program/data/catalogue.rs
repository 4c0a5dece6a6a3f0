//! What a program declares: its variables, their types, its functions and its constants.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Types are looked into no deeper than this. In a damaged trace a struct may hold itself.
pub(crate) const DEEPEST_KIND: usize = 12;

/// A type, as far as showing a value needs it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Integer,
    Character,
    /// An `unsigned char`.
    Byte,
    Real,
    /// A `String^`.
    Text,
    /// A stream or a control, whose value would tell a learner nothing.
    #[default]
    Opaque,
    Pointer(Arc<Kind>),
    /// A length of 0 is known only from the object.
    Array(Arc<Kind>, usize),
    Struct(usize),
    /// One element, which points at the object that has its items.
    Container(Storage, Arc<Kind>),
}

/// How a container keeps its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Storage {
    /// Side by side.
    Row,
    /// The same, with a 0 after them.
    String,
    /// As a row of pointers, each to one item.
    Nodes,
    /// The same, and they have indices.
    Deque,
    /// The same, and each item is a struct of a key and a value.
    Map,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Catalogue {
    pub variables: Vec<Declared>,
    pub functions: Vec<Routine>,
    pub structs: Vec<Structure>,
    /// The text of each `#define` without parameters, and of each member of an `enum`.
    pub constants: BTreeMap<String, String>,
    /// The lines on which a step begins, in order.
    pub step_lines: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Declared {
    pub name: Arc<str>,
    /// Of a reference: the kind of what it refers to.
    pub kind: Kind,
    #[serde(skip_serializing_if = "Home::is_call")]
    pub home: Home,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub parameter: bool,
}

/// What a call holds for a variable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Home {
    /// Its value.
    #[default]
    Call,
    /// A pointer to its own object.
    Object,
    /// A pointer to what it refers to.
    Reference,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Routine {
    pub name: Arc<str>,
    /// The globals that it names, and the functions that it calls.
    pub globals: Vec<usize>,
    pub calls: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Structure {
    /// In elements.
    pub size: usize,
    pub fields: Vec<Field>,
    /// It is a lambda, and its fields are what that captures.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub closure: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Field {
    /// Empty for the array inside a `std::array`.
    pub name: Arc<str>,
    pub kind: Kind,
    pub offset: usize,
    /// Its kind is then a pointer, which the program never sees.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub reference: bool,
}

impl Home {
    pub fn is_call(&self) -> bool {
        *self == Self::Call
    }
}

impl Storage {
    pub fn has_nodes(self) -> bool {
        matches!(self, Self::Nodes | Self::Deque | Self::Map)
    }

    /// How many items of `size` elements an object of `length` elements holds.
    pub fn count(self, length: usize, size: usize) -> usize {
        match self {
            Self::Row => length / size.max(1),
            Self::String => length.saturating_sub(1),
            Self::Nodes | Self::Deque | Self::Map => length,
        }
    }
}

impl Kind {
    /// Whether it is shown as one value.
    pub fn is_simple(&self) -> bool {
        !matches!(
            self,
            Self::Array(..) | Self::Struct(_) | Self::Container(..)
        )
    }

    /// What is under all its arrays.
    pub fn leaf(&self) -> &Self {
        match self {
            Self::Array(item, _) => item.leaf(),
            _ => self,
        }
    }

    /// `[9, 10]` for `int[9][10]`.
    pub fn lengths(&self) -> Vec<usize> {
        let (mut lengths, mut kind) = (Vec::new(), self);
        while let Self::Array(item, length) = kind {
            lengths.push(*length);
            kind = item;
        }
        lengths
    }
}

impl Catalogue {
    /// In elements. 0 if a length is not known.
    pub fn size(&self, kind: &Kind) -> usize {
        match kind {
            Kind::Array(item, length) => self.size(item).saturating_mul(*length),
            Kind::Struct(id) => self.structs.get(*id).map_or(0, |structure| structure.size),
            _ => 1,
        }
    }

    /// None unless it is a struct.
    pub fn fields(&self, kind: &Kind) -> &[Field] {
        match kind {
            Kind::Struct(id) if let Some(structure) = self.structs.get(*id) => &structure.fields,
            _ => &[],
        }
    }

    /// Whether it is the `this` of a lambda.
    pub fn points_at_closure(&self, kind: &Kind) -> bool {
        match kind {
            Kind::Pointer(pointee) if let Kind::Struct(id) = **pointee => self
                .structs
                .get(id)
                .is_some_and(|structure| structure.closure),
            _ => false,
        }
    }

    /// The kind of element `index` in a row of `kind`s.
    pub fn element<'a>(&'a self, mut kind: &'a Kind, mut index: usize) -> &'a Kind {
        for _ in 0..DEEPEST_KIND {
            kind = kind.leaf();
            index %= self.size(kind).max(1);
            let Some(field) = self
                .fields(kind)
                .iter()
                .rfind(|field| field.offset <= index)
            else {
                break;
            };
            (kind, index) = (&field.kind, index - field.offset);
        }
        kind
    }

    /// Whether any of its elements may lead to another object.
    pub fn has_links(&self, kind: &Kind) -> bool {
        let is_plain = |kind: &Kind| {
            matches!(
                kind.leaf(),
                Kind::Integer | Kind::Character | Kind::Byte | Kind::Real | Kind::Opaque
            )
        };
        match kind.leaf() {
            leaf @ Kind::Struct(_) => !self.fields(leaf).iter().all(|field| is_plain(&field.kind)),
            leaf => !is_plain(leaf),
        }
    }

    /// The globals that a function names, or that any function names which it leads to.
    pub fn globals_reached_from(&self, function: usize) -> Vec<usize> {
        let mut is_reached = vec![false; self.functions.len()];
        let (mut waiting, mut globals) = (vec![function], Vec::new());
        while let Some(function) = waiting.pop() {
            if is_reached.get(function) == Some(&false) {
                is_reached[function] = true;
                globals.extend(&self.functions[function].globals);
                waiting.extend(&self.functions[function].calls);
            }
        }
        globals.sort_unstable();
        globals.dedup();
        globals
    }

    /// The names of its variables and of its structs' members, each once.
    pub fn names(&self) -> std::collections::BTreeSet<&str> {
        let variables = self.variables.iter().map(|variable| &*variable.name);
        let fields = self.structs.iter().flat_map(|structure| &structure.fields);
        let names = variables.chain(fields.map(|field| &*field.name));
        names.filter(|name| !name.is_empty()).collect()
    }
}
