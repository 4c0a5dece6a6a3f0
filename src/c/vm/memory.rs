//! Objects: each a row of elements with its own bounds, in a slot that pointers name.

use super::datum::Managed;
use super::elements::Elements;
use super::fault_kind::{Limit, PointerProblem};
use super::stop::{MOST_ELEMENTS, Ran, Trap};
use crate::c::compiler::VariableId;
use crate::c::compiler::instructions::{UNSET, pointer};

/// What an object costs besides its elements, in elements.
const OVERHEAD: usize = 16;
/// A slot keeps this much room for its next object, so that most calls allocate nothing.
const KEPT_ROOM: usize = 64;

/// No later object has the same, until its slot has been used 32,768 times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct ObjectId(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Element {
    pub object: ObjectId,
    pub index: usize,
}

impl ObjectId {
    /// Small, and shared only by objects that never exist together.
    #[inline]
    pub fn slot(self) -> usize {
        pointer::slot(self.0)
    }
}

impl Element {
    pub fn pointer(self) -> i64 {
        pointer::to(self.object.0, self.index)
    }

    /// `None` for the null pointer, and for one that stands before its object.
    pub fn at(pointer: i64) -> Option<Self> {
        let (tag, index) = (
            pointer::tag(pointer),
            usize::try_from(pointer::offset(pointer)).ok()?,
        );
        (tag != 0 && pointer != UNSET).then_some(Self {
            object: ObjectId(tag),
            index,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Variable(VariableId),
    Literal,
    /// `argv` and its strings.
    Argument,
    Heap,
    /// Made by .NET, and released when nothing leads to it.
    Managed,
    /// It gets its elements, each with the value `fill`, when it is first given a type.
    UntypedHeap {
        bytes: usize,
        fill: i64,
    },
    /// A container's.
    Held(Holding),
    Gone,
}

/// What there is to an object that a container owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Holding {
    /// A pointer to the element that holds its handle.
    pub owner: i64,
    pub role: Role,
    /// How many elements it can have before it must move, and how often it has moved.
    pub capacity: u32,
    pub moves: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Vector,
    Text,
    /// A row whose items stay where they are as it grows.
    Steady,
    /// The handles of nodes, and one node.
    Handles,
    Node,
    /// An engine's, which is no data of the program's.
    State,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub tag: u64,
    pub elements: Elements,
    pub origin: Origin,
    /// The signature whose one type it is a row of.
    pub unit: u32,
    /// Of an array whose lengths are variables.
    pub lengths: Vec<usize>,
    /// One of its elements may own an object.
    pub owns: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Memory {
    pub slots: Vec<Slot>,
    free: Vec<usize>,
    pub used: usize,
    /// The slots of the large objects.
    large: Vec<usize>,
    pub managed: Managed,
}

impl Memory {
    pub fn reserve(&mut self, elements: usize) -> Ran<()> {
        if elements > MOST_ELEMENTS - self.used {
            return Err(Trap::Limit(Limit::Memory));
        }
        self.used += elements;
        Ok(())
    }

    /// Makes an object, and gives a pointer to it.
    pub fn allocate(&mut self, elements: usize, fill: i64, unit: u32, origin: Origin) -> Ran<i64> {
        self.reserve(elements.saturating_add(OVERHEAD))?;
        let index = self.free.pop().unwrap_or_else(|| {
            let tag = self.slots.len() as u64;
            self.slots.push(Slot {
                tag,
                elements: Elements::default(),
                origin,
                unit,
                lengths: Vec::new(),
                owns: false,
            });
            self.slots.len() - 1
        });
        self.make(index, elements, fill);
        let slot = &mut self.slots[index];
        (slot.unit, slot.origin) = (unit, origin);
        Ok(pointer::to(slot.tag, 0))
    }

    /// Gives an object a new length, and all its elements the value `fill`.
    pub fn renew(&mut self, index: usize, elements: usize, fill: i64) -> Ran<()> {
        self.clear(index);
        self.reserve(elements)?;
        self.make(index, elements, fill);
        Ok(())
    }

    #[inline]
    fn make(&mut self, index: usize, length: usize, fill: i64) {
        let elements = &mut self.slots[index].elements;
        elements.make(length, fill);
        if elements.is_large() {
            self.large.push(index);
        }
    }

    #[inline]
    fn clear(&mut self, index: usize) {
        if self.slots[index].owns {
            self.release_owned(index);
        }
        let elements = &mut self.slots[index].elements;
        self.used -= elements.len();
        if elements.is_large()
            && let Some(position) = self.large.iter().rposition(|&large| large == index)
        {
            self.large.remove(position);
        }
        elements.clear(KEPT_ROOM);
    }

    /// Lets clones share the large objects, and gives how many elements that were the machine's own are now shared.
    pub fn share(&mut self) -> usize {
        let mut shared = 0;
        for &index in &self.large {
            let elements = &mut self.slots[index].elements;
            if elements.share() {
                shared += elements.made();
            }
        }
        shared
    }

    /// `used`, with each large object counted by `measure`.
    pub fn used_by(&self, measure: impl Fn(&Elements) -> usize) -> usize {
        let mut used = self.used;
        for &index in &self.large {
            let elements = &self.slots[index].elements;
            used -= elements.len() - measure(elements);
        }
        used
    }

    pub fn release(&mut self, index: usize) {
        self.clear(index);
        self.used -= OVERHEAD;
        let slot = &mut self.slots[index];
        slot.lengths.clear();
        (slot.tag, slot.origin) = (
            (slot.tag + pointer::GENERATION) % pointer::TAGS,
            Origin::Gone,
        );
        self.free.push(index);
    }

    #[inline]
    pub fn slot(&self, tag: u64) -> Option<&Slot> {
        self.slots
            .get(pointer::slot(tag))
            .filter(|slot| slot.tag == tag)
    }

    /// The object that `pointer` is in or near.
    pub fn object(&self, pointer: i64) -> Result<&Slot, PointerProblem> {
        match pointer::tag(pointer) {
            0 => Err(PointerProblem::Null),
            _ if pointer < 0 => Err(PointerProblem::End),
            tag => match self.slot(tag).filter(|slot| slot.origin != Origin::Gone) {
                Some(slot) => Ok(slot),
                None if self.has_moved(tag) => Err(PointerProblem::Moved),
                None => Err(PointerProblem::Dangling),
            },
        }
    }

    /// One length of a .NET array, or all its elements.
    #[inline]
    pub fn length(&self, handle: i64, dimension: Option<u8>) -> Option<usize> {
        let slot = self
            .slot(pointer::tag(handle))
            .filter(|slot| !slot.lengths.is_empty())?;
        match dimension {
            Some(dimension) => slot.lengths.get(usize::from(dimension)).copied(),
            None => Some(slot.elements.len()),
        }
    }

    #[inline]
    pub fn get(&self, tag: u64, index: usize) -> Option<i64> {
        self.slot(tag)?.elements.get(index)
    }

    /// The elements of an object that may be written to.
    #[inline]
    pub fn writable(&mut self, tag: u64) -> Option<&mut Elements> {
        let slot = self.slots.get_mut(pointer::slot(tag))?;
        (slot.tag == tag && !matches!(slot.origin, Origin::Literal)).then_some(&mut slot.elements)
    }

    #[inline]
    pub fn near(&self, tag: u64, index: usize) -> Option<i64> {
        self.slot(tag)?.elements.near.get(index).copied()
    }

    #[inline]
    pub fn near_mut(&mut self, tag: u64, index: usize) -> Option<&mut i64> {
        self.writable(tag)?.near.get_mut(index)
    }
}

const _: () = assert!(
    MOST_ELEMENTS / OVERHEAD < pointer::SLOTS,
    "every object must get a slot"
);

#[inline]
pub(super) fn if_set(value: i64) -> Option<i64> {
    (value != UNSET).then_some(value)
}

/// An index past every object, for one that is out of range on the way.
const NOWHERE: usize = usize::MAX;

#[inline(always)]
pub(super) fn position(start: i64, index: i64) -> usize {
    // A sum that is negative, or that wraps, is far past every object.
    (start.wrapping_add(index) as u64)
        .try_into()
        .unwrap_or(NOWHERE)
}

#[inline(always)]
pub(super) fn cell(start: i64, row: i64, column: i64, columns: u16) -> Option<usize> {
    let before = row
        .checked_mul(columns.into())
        .filter(|_| (column as u64) < columns.into())?;
    Some(position(start, before.wrapping_add(column)))
}
