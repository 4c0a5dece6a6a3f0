//! Working out an expression whose names and types are settled.

use std::cmp::Ordering;

use crate::c::compiler::syntax::Binary;
use crate::search::trace::program::data::{Data, Kind, Place, Storage, Value};

/// The values that one call can reach: in a step's data, or in the machine itself.
pub(crate) trait Store {
    /// What the call, or else the globals, hold for a variable.
    fn held(&self, variable: usize) -> Value;

    fn get(&self, place: Place, kind: &Kind) -> Value;

    /// In elements.
    fn length(&self, object: u64) -> Option<usize>;

    /// `[9, 10]` for an `int[9][10]`.
    fn lengths(&self, object: u64) -> Vec<usize>;
}

pub(crate) struct InCall<'a> {
    pub data: &'a Data,
    pub depth: usize,
}

impl Store for InCall<'_> {
    fn held(&self, variable: usize) -> Value {
        let own = self.data.held(self.depth, variable);
        own.or_else(|| self.data.held(0, variable))
            .unwrap_or_default()
    }

    fn get(&self, place: Place, _: &Kind) -> Value {
        self.data.get(place)
    }

    fn length(&self, object: u64) -> Option<usize> {
        Some(self.data.object(object)?.form.length)
    }

    fn lengths(&self, object: u64) -> Vec<usize> {
        let object = self.data.object(object);
        object.map_or(Vec::new(), |object| object.form.kind.lengths())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    Constant(Value),
    Held(usize),
    /// The value at an address.
    Load(Box<Self>, Kind),
    /// An address, moved on by so many items. They must be fewer than `bound`, if there is one.
    Advance {
        sides: Box<[Self; 2]>,
        size: Size,
        bound: Option<usize>,
    },
    Not(Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    Choice(Box<[Self; 3]>),
    /// How many items a container has, each of so many elements.
    Size(Box<Self>, Storage, usize),
    /// The address of the item of a set or a map that begins with a key of this kind, or else null.
    Find(Box<[Self; 2]>, Kind),
}

/// In elements: `fixed`, times the last `open` lengths of the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub fixed: usize,
    pub open: usize,
}

impl Size {
    pub fn within(self, object: u64, store: &impl Store) -> Option<usize> {
        if self.open == 0 {
            return Some(self.fixed);
        }
        let lengths = store.lengths(object);
        let last = lengths.get(lengths.len().checked_sub(self.open)?..)?;
        last.iter()
            .try_fold(self.fixed, |size, &length| size.checked_mul(length))
    }
}

impl Node {
    /// `None` if something that it needs has no value.
    pub fn value(&self, store: &impl Store) -> Option<Value> {
        let value = match self {
            Self::Constant(value) => *value,
            Self::Held(variable) => store.held(*variable),
            Self::Load(address, kind) => store.get(address.place(store)?, kind),
            Self::Advance { sides, size, bound } => {
                let (start, Value::Integer(by)) = (sides[0].place(store)?, sides[1].value(store)?)
                else {
                    return None;
                };
                if bound.is_some_and(|bound| by as u64 >= bound as u64) {
                    return None;
                }
                let size = isize::try_from(size.within(start.object, store)?).ok()?;
                let by = isize::try_from(by).ok()?.checked_mul(size)?;
                let index = start.index.checked_add_signed(by)?;
                Place { index, ..start }.into()
            }
            Self::Not(inner) => truth(!inner.holds(store)?),
            Self::Binary(Binary::And, sides) => {
                truth(sides[0].holds(store)? && sides[1].holds(store)?)
            }
            Self::Binary(Binary::Or, sides) => {
                truth(sides[0].holds(store)? || sides[1].holds(store)?)
            }
            Self::Binary(operator, sides) => {
                operate(*operator, sides[0].value(store)?, sides[1].value(store)?)?
            }
            Self::Choice(parts) => {
                parts[if parts[0].holds(store)? { 1 } else { 2 }].value(store)?
            }
            Self::Size(container, storage, size) => {
                let length = length_of(container.value(store)?, store)?;
                Value::Integer(storage.count(length, *size) as i64)
            }
            Self::Find(sides, kind) => {
                find(sides[0].value(store)?, sides[1].value(store)?, kind, store)?
            }
        };
        (value != Value::Unset).then_some(value)
    }

    pub fn place(&self, store: &impl Store) -> Option<Place> {
        self.value(store)?.place()
    }

    pub fn holds(&self, store: &impl Store) -> Option<bool> {
        Some(match self.value(store)? {
            Value::Integer(number) => number != 0,
            Value::Real(bits) => f64::from_bits(bits) != 0.0,
            value => value != Value::Null,
        })
    }
}

/// An empty container may have no object.
fn length_of(container: Value, store: &impl Store) -> Option<usize> {
    container
        .place()
        .map_or(Some(0), |items| store.length(items.object))
}

fn find(container: Value, key: Value, kind: &Kind, store: &impl Store) -> Option<Value> {
    let handle = Kind::Pointer(kind.clone().into());
    for position in 0..length_of(container, store)? {
        let item = store.get(container.place()?.plus(position), &handle);
        if store.get(item.place()?, kind) == key {
            return Some(item);
        }
    }
    Some(Value::Null)
}

fn truth(holds: bool) -> Value {
    Value::Integer(holds.into())
}

#[inline]
pub(super) fn operate(operator: Binary, left: Value, right: Value) -> Option<Value> {
    let real = |value| match value {
        Value::Integer(number) => Some(number as f64),
        Value::Real(bits) => Some(f64::from_bits(bits)),
        _ => None,
    };
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => on_integers(operator, left, right),
        (Value::Real(_), _) | (_, Value::Real(_)) => on_reals(operator, real(left)?, real(right)?),
        _ => on_pointers(operator, left.place(), right.place()),
    }
}

#[inline]
fn on_integers(operator: Binary, left: i64, right: i64) -> Option<Value> {
    Some(Value::Integer(match operator {
        Binary::Add => left.checked_add(right)?,
        Binary::Subtract => left.checked_sub(right)?,
        Binary::Multiply => left.checked_mul(right)?,
        Binary::Divide => left.checked_div(right)?,
        Binary::Remainder => left.checked_rem(right)?,
        Binary::BitAnd => left & right,
        Binary::BitOr => left | right,
        Binary::BitXor => left ^ right,
        Binary::ShiftLeft => left.checked_shl(right.try_into().ok()?)?,
        Binary::ShiftRight => left.checked_shr(right.try_into().ok()?)?,
        _ => return compare(operator, Some(left.cmp(&right))),
    }))
}

fn on_reals(operator: Binary, left: f64, right: f64) -> Option<Value> {
    Some(Value::real(match operator {
        Binary::Add => left + right,
        Binary::Subtract => left - right,
        Binary::Multiply => left * right,
        Binary::Divide => left / right,
        _ => return compare(operator, left.partial_cmp(&right)),
    }))
}

/// `None` is the null pointer. A difference is in elements.
fn on_pointers(operator: Binary, left: Option<Place>, right: Option<Place>) -> Option<Value> {
    match (left, right) {
        (Some(left), Some(right)) if left.object == right.object => {
            on_integers(operator, left.index as i64, right.index as i64)
        }
        _ => compare(operator, (left == right).then_some(Ordering::Equal)),
    }
}

#[inline]
fn compare(operator: Binary, order: Option<Ordering>) -> Option<Value> {
    Some(truth(match operator {
        Binary::Equal => order == Some(Ordering::Equal),
        Binary::NotEqual => order != Some(Ordering::Equal),
        Binary::Less => order.is_some_and(Ordering::is_lt),
        Binary::LessOrEqual => order.is_some_and(Ordering::is_le),
        Binary::Greater => order.is_some_and(Ordering::is_gt),
        Binary::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        _ => return None,
    }))
}
