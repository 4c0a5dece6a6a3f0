//! A value, and where one is kept.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// An element of an object. In a trace: `[object, index]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u64, usize)", into = "(u64, usize)")]
pub(crate) struct Place {
    pub object: u64,
    pub index: usize,
}

/// Elements side by side. In a trace: `[object, index, count]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u64, usize, usize)", into = "(u64, usize, usize)")]
pub(crate) struct Stretch {
    pub start: Place,
    pub count: usize,
}

/// Whatever can be asked "who wrote this?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spot {
    Element(Place),
    /// One that no pointer can reach, of the call at this depth.
    Variable {
        depth: usize,
        id: usize,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(crate) enum Value {
    #[default]
    Unset,
    Integer(i64),
    /// Its bits, so that a NaN equals itself.
    Real(u64),
    Null,
    Pointer {
        object: u64,
        index: u32,
    },
}

/// A value in a trace: `null`, `7`, `"0.5"`, `[]` or `[object, index]`.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Unset,
    Integer(i64),
    Real(String),
    Pointer(u64, u32),
    Null([u8; 0]),
}

impl Place {
    pub fn start_of(object: u64) -> Self {
        Self { object, index: 0 }
    }

    pub fn plus(self, elements: usize) -> Self {
        Self {
            index: self.index.saturating_add(elements),
            ..self
        }
    }

    pub fn stretch(self, count: usize) -> Stretch {
        Stretch { start: self, count }
    }
}

impl Stretch {
    pub fn end(self) -> usize {
        self.start.index.saturating_add(self.count)
    }

    pub fn contains(self, place: Place) -> bool {
        self.overlaps(place.stretch(1))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start.object == other.start.object
            && self.start.index < other.end()
            && other.start.index < self.end()
    }

    /// Adds `place` to a list, lengthening its last stretch where it can.
    pub fn add(all: &mut Vec<Self>, place: Place) {
        match all.last_mut() {
            Some(last) if last.contains(place) => {}
            Some(last) if last.start.plus(last.count) == place => last.count += 1,
            _ => all.push(place.stretch(1)),
        }
    }

    /// Puts a list in order, and joins the stretches that touch.
    pub fn join(all: &mut Vec<Self>) {
        all.sort_unstable();
        all.dedup_by(|next, last| {
            let touches = last.start.object == next.start.object && next.start.index <= last.end();
            if touches {
                last.count = last.end().max(next.end()) - last.start.index;
            }
            touches
        });
    }
}

impl Value {
    pub fn real(number: f64) -> Self {
        Self::Real(number.to_bits())
    }

    pub fn place(self) -> Option<Place> {
        match self {
            Self::Pointer { object, index } => Some(Place {
                object,
                index: index as usize,
            }),
            _ => None,
        }
    }
}

impl From<Place> for Value {
    fn from(Place { object, index }: Place) -> Self {
        let index = index.try_into().unwrap_or(u32::MAX);
        Self::Pointer { object, index }
    }
}

impl From<Value> for Written {
    fn from(value: Value) -> Self {
        match value {
            Value::Unset => Self::Unset,
            Value::Integer(number) => Self::Integer(number),
            Value::Real(bits) => Self::Real(format!("{:?}", f64::from_bits(bits))),
            Value::Null => Self::Null([]),
            Value::Pointer { object, index } => Self::Pointer(object, index),
        }
    }
}

impl TryFrom<Written> for Value {
    type Error = std::num::ParseFloatError;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        Ok(match written {
            Written::Unset => Self::Unset,
            Written::Integer(number) => Self::Integer(number),
            Written::Real(text) => Self::real(text.parse()?),
            Written::Null(_) => Self::Null,
            Written::Pointer(object, index) => Self::Pointer { object, index },
        })
    }
}

impl From<(u64, usize)> for Place {
    fn from((object, index): (u64, usize)) -> Self {
        Self { object, index }
    }
}

impl From<Place> for (u64, usize) {
    fn from(place: Place) -> Self {
        (place.object, place.index)
    }
}

impl From<(u64, usize, usize)> for Stretch {
    fn from((object, index, count): (u64, usize, usize)) -> Self {
        Place { object, index }.stretch(count)
    }
}

impl From<Stretch> for (u64, usize, usize) {
    fn from(Stretch { start, count }: Stretch) -> Self {
        (start.object, start.index, count)
    }
}

/// As a page names it: `e3.17` or `v2.5`.
impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Element(Place { object, index }) => write!(formatter, "e{object}.{index}"),
            Self::Variable { depth, id } => write!(formatter, "v{depth}.{id}"),
        }
    }
}

impl FromStr for Spot {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (space, number) = text.split_once('.').ok_or(())?;
        let number = number.parse().map_err(drop)?;
        match space.split_at_checked(1) {
            Some(("e", object)) => Ok(Self::Element(Place {
                object: object.parse().map_err(drop)?,
                index: number,
            })),
            Some(("v", depth)) => Ok(Self::Variable {
                depth: depth.parse().map_err(drop)?,
                id: number,
            }),
            _ => Err(()),
        }
    }
}
