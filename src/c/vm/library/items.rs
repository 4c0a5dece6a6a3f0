//! What the library's headers ask of containers. An argument of a container's type is the address of its handle.

use super::Call;
use super::copies::COST_OF_AN_OBJECT;
use super::numbers::{is_space, leading_integer, leading_real};
use crate::c::compiler::builtins::Items;
use crate::c::compiler::instructions::{UNSET, pointer};
use crate::c::compiler::{Container, Family, Program, Scalar, Type, arithmetic};
use crate::c::vm::directive::Directive;
use crate::c::vm::memory::Origin;
use crate::c::vm::memory::Role;
use crate::c::vm::rows::SHORT_TEXT;
use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{FaultKind, Limit, MOST_ELEMENTS, PointerProblem};

/// An algorithm takes about as long over one item as copying this many elements.
const COST_OF_AN_ITEM: u64 = 8;

/// In one step. It is some seconds of work, and enough to sort a million items.
const MOST_WORK: u64 = 500_000_000;

/// A container, as it is now.
#[derive(Clone, Copy)]
struct Row<'a> {
    kind: &'a Container,
    /// Where its handle is.
    place: i64,
    handle: i64,
    stride: usize,
    size: usize,
}

impl<'a> Call<'a> {
    pub(super) fn items(&mut self, function: Items) -> Ran<i64> {
        let (first, second) = (self.argument(0), self.argument(1));
        let machine = &mut *self.machine;
        if machine.bulk_before.0 != machine.steps {
            machine.bulk_before = (machine.steps, machine.bulk);
        } else if machine.bulk - machine.bulk_before.1 > MOST_WORK {
            return Err(Trap::Limit(Limit::Work));
        }
        match function {
            Items::Move => self.move_elements(first, second, self.count(2))?,
            Items::Swap => self.swap_elements(first, second, self.count(2))?,
            Items::Open => return self.open(self.row(0)?, self.count(1), self.argument(2)),
            Items::Close => _ = self.refit(self.row(0)?, self.count(1), self.count(2), 0)?,
            Items::Reserve => self.reserve(self.row(0)?, second)?,
            Items::Capacity => return self.row(0).map(|row| self.capacity(row) as i64),
            Items::Index => return self.index(first),
            Items::Advance => return self.advance(first, second),
            Items::Count => return self.count_between(first, second),
            Items::Splice => self.splice_text()?,
            Items::Spell => self.spell(second)?,
            Items::Parse => return self.parse(),
            Items::Empty => {
                return Err(FaultKind::Empty {
                    call: self.machine.quote(),
                }
                .into());
            }
            Items::Misread => return Err(Trap::Limit(Limit::Reinterpreted)),
            Items::Missing => {
                return Err(FaultKind::MissingKey {
                    call: self.machine.quote(),
                }
                .into());
            }
            Items::Outside => {
                let row = self.row(0)?;
                return Err(self.machine.item_fault(
                    second,
                    row.size as i64,
                    row.kind.family == Family::Text,
                ));
            }
        }
        Ok(0)
    }

    /// The handle at `place`, and the elements of its row.
    fn handle_at(&self, place: i64) -> Ran<(i64, usize)> {
        match self.elements_from(place)?.next() {
            Some(UNSET) => Err(self.machine.unset_fault(place)),
            Some(handle) => Ok((handle, self.elements_from(handle)?.len())),
            None => Err(self.outside(place)),
        }
    }

    fn row(&self, position: usize) -> Ran<Row<'a>> {
        let (place, kinds) = (self.argument(position), self.kinds);
        let kind = kinds[position]
            .container()
            .ok_or(Trap::Limit(Limit::Reinterpreted))?;
        let ((handle, length), stride) =
            (self.handle_at(place)?, self.program.structures.stride(kind));
        Ok(Row {
            kind,
            place,
            handle,
            stride,
            size: (length / stride).saturating_sub(kind.family.spare().into()),
        })
    }

    fn capacity(&self, row: Row) -> usize {
        let memory = &self.machine.memory;
        let holding = memory
            .owned_at(row.place)
            .and_then(|index| memory.holding(index));
        match holding {
            Some(holding) => {
                holding.capacity as usize / row.stride - usize::from(row.kind.family.spare())
            }
            None if row.kind.family == Family::Text => SHORT_TEXT as usize - 1,
            None => 0,
        }
    }

    /// The slot of its row, which an empty container is given now.
    fn own_row(&mut self, row: Row) -> Ran<usize> {
        if let Some(index) = self.machine.memory.owned_at(row.place) {
            return Ok(index);
        }
        let role = match row.kind.family {
            Family::Vector => Role::Vector,
            Family::Text => Role::Text,
            family if family.has_nodes() => Role::Handles,
            _ => Role::Steady,
        };
        let index = self.held_at(
            row.place,
            role,
            row.kind.unit,
            row.kind.family.spare().into(),
        )?;
        self.machine.memory.slots[index].elements.near.fill(0);
        Ok(index)
    }

    /// In elements.
    fn room_for(&self, row: Row, count: i64) -> Ran<usize> {
        match usize::try_from(count).map(|count| count.saturating_mul(row.stride)) {
            Ok(elements @ ..MOST_ELEMENTS) => Ok(elements),
            Err(_) if count < 0 => Err(FaultKind::BadLength { length: count }.into()),
            _ => Err(Trap::Limit(Limit::Memory)),
        }
    }

    fn reserve(&mut self, row: Row, count: i64) -> Ran<()> {
        let (elements, index) = (self.room_for(row, count)?, self.own_row(row)?);
        self.grow(row, index, elements + usize::from(row.kind.family.spare()))
    }

    fn grow(&mut self, row: Row, index: usize, capacity: usize) -> Ran<()> {
        if self.machine.memory.make_room(index, capacity) {
            self.machine.bulk += (row.size * row.stride) as u64;
            self.tell_of_handle(row, index)?;
            self.machine.announce(index, 0, true, self.listener);
        }
        Ok(())
    }

    /// A container's handle counts as written whenever its size changes.
    fn tell_of_handle(&mut self, row: Row, index: usize) -> Ran<()> {
        self.write_all(
            row.place,
            [self.machine.memory.handle_of(index)].into_iter(),
        )
    }

    /// Puts `added` items with no values in place of `removed` ones, and gives a pointer to where they are.
    fn refit(&mut self, row: Row, at: usize, removed: usize, added: i64) -> Ran<i64> {
        if at.saturating_add(removed) > row.size {
            return Err(self.machine.pointer_fault(row.handle, PointerProblem::End));
        }
        let (at, removed, added) = (
            at * row.stride,
            removed * row.stride,
            self.room_for(row, added)?,
        );
        if removed == 0 && added == 0 {
            return Ok(row.handle + at as i64);
        }
        let (index, old, spare) = (
            self.own_row(row)?,
            row.size * row.stride,
            usize::from(row.kind.family.spare()),
        );
        let (new, capacity) = (old - removed + added, self.capacity(row) * row.stride);
        if new > capacity {
            let doubled = 2 * if row.kind.family == Family::Text {
                capacity
            } else {
                old
            };
            self.grow(row, index, new.max(doubled) + spare)?;
        }
        self.machine.memory.splice(index, at, removed, added)?;
        // What a shifted item owns must be told where it is now.
        let cost_of_shifting = if self.machine.memory.slots[index].owns {
            COST_OF_AN_ITEM
        } else {
            1
        };
        self.machine.bulk += (old - at) as u64 * cost_of_shifting + added as u64 * COST_OF_AN_ITEM;
        self.tell_of_handle(row, index)?;
        // Nodes stay as they are when their handles shift.
        if removed != added && !row.kind.family.has_nodes() {
            self.machine
                .announce(index, at + added, false, self.listener);
        }
        Ok(self.machine.memory.handle_of(index) + at as i64)
    }

    fn open(&mut self, row: Row, at: usize, count: i64) -> Ran<i64> {
        let start = self.refit(row, at, 0, count)?;
        if !row.kind.family.has_nodes() {
            return Ok(start);
        }
        let elements = self.program.structures.elements(&row.kind.item);
        for place in start..start + count {
            self.held_at(place, Role::Node, row.kind.item_unit, elements)?;
            self.machine.bulk += COST_OF_AN_OBJECT;
        }
        self.node_at(row.place, at as i64)
    }

    /// The iterator of the container of nodes whose handle is at `place`.
    fn node_at(&self, place: i64, index: i64) -> Ran<i64> {
        let (handle, size) = self.handle_at(place)?;
        match usize::try_from(index) {
            Ok(index) if index == size => Ok(-place),
            Ok(index) if index < size => Ok(self.elements_at(handle)?.0.near[index]),
            _ => Err(self.machine.pointer_fault(handle, PointerProblem::End)),
        }
    }

    /// Where the handle of a node's container is, and the node's index in it.
    fn whereabouts(&self, iterator: i64) -> Ran<(i64, i64)> {
        if iterator < 0 {
            return Ok((-iterator, self.handle_at(-iterator)?.1 as i64));
        }
        let owner_of = |start: i64| match self.machine.memory.object(start).map(|slot| slot.origin)
        {
            Ok(Origin::Held(holding)) => Ok(holding.owner),
            other => Err(self
                .machine
                .pointer_fault(start, other.err().unwrap_or(PointerProblem::NoRange))),
        };
        let among_handles = owner_of(iterator)?;
        Ok((owner_of(among_handles)?, pointer::offset(among_handles)))
    }

    fn advance(&self, iterator: i64, count: i64) -> Ran<i64> {
        let (place, index) = self.whereabouts(iterator)?;
        self.node_at(place, index.saturating_add(count))
    }

    /// A second argument is the container that it must be of.
    fn index(&self, iterator: i64) -> Ran<i64> {
        let row = self.optional(1).map(|_| self.row(1)).transpose()?;
        let (is_its, index) = match row {
            Some(row) if !row.kind.family.has_nodes() => {
                self.machine
                    .memory
                    .object(iterator)
                    .map_err(|problem| self.machine.pointer_fault(iterator, problem))?;
                (
                    pointer::tag(iterator) == pointer::tag(row.handle),
                    pointer::offset(iterator) / row.stride as i64,
                )
            }
            _ => {
                let (place, index) = self.whereabouts(iterator)?;
                (row.is_none_or(|row| row.place == place), index)
            }
        };
        if is_its {
            Ok(index)
        } else {
            Err(self
                .machine
                .pointer_fault(iterator, PointerProblem::NoRange))
        }
    }

    fn count_between(&mut self, first: i64, last: i64) -> Ran<i64> {
        if first == last {
            return Ok(0);
        }
        let (is_one_row, count) = match self.kinds[0].pointee() {
            Some(item) => {
                for end in [first, last] {
                    self.machine
                        .memory
                        .object(end)
                        .map_err(|problem| self.machine.pointer_fault(end, problem))?;
                }
                let stride = self.program.structures.elements(item).max(1) as i64;
                (
                    pointer::tag(first) == pointer::tag(last),
                    (last - first) / stride,
                )
            }
            None => {
                let (first, last) = (self.whereabouts(first)?, self.whereabouts(last)?);
                (first.0 == last.0, last.1 - first.1)
            }
        };
        if !is_one_row || count < 0 {
            return Err(self.machine.pointer_fault(first, PointerProblem::NoRange));
        }
        self.machine.bulk += count as u64 * COST_OF_AN_ITEM;
        Ok(count)
    }

    /// The characters of the `string` that is this argument.
    pub(super) fn string_at(&mut self, position: usize) -> Ran<Vec<u8>> {
        let row = self.row(position)?;
        self.characters(row.handle, row.size)
    }

    fn characters(&mut self, start: i64, count: usize) -> Ran<Vec<u8>> {
        let values = self.values(start, count)?;
        self.machine.bulk += count as u64;
        match values.iter().position(|&value| value == UNSET) {
            Some(unset) => Err(self.machine.unset_fault(start + unset as i64)),
            None => Ok(values.into_iter().map(|value| value as u8).collect()),
        }
    }

    /// Gives the `string` that is this argument its characters.
    pub(super) fn set_string(&mut self, position: usize, text: &[u8]) -> Ran<()> {
        let row = self.row(position)?;
        self.replace_text(row, 0, row.size, text)
    }

    fn replace_text(&mut self, row: Row, at: usize, removed: usize, text: &[u8]) -> Ran<()> {
        let start = self.refit(row, at, removed, text.len() as i64)?;
        self.write_all(start, text.iter().map(|&byte| (byte as i8).into()))
    }

    fn splice_text(&mut self) -> Ran<()> {
        let text = self.characters(self.argument(3), self.count(4))?;
        self.replace_text(self.row(0)?, self.count(1), self.count(2), &text)
    }

    /// `to_string`.
    fn spell(&mut self, number: i64) -> Ran<()> {
        let directive = |letter| Directive {
            letter,
            ..Directive::default()
        };
        let text = match self.kinds[1].scalar().unwrap_or(Scalar::Long) {
            kind if kind.is_integer() => directive(b'd').integer(number, kind),
            _ => directive(b'f').real(arithmetic::real(number)),
        };
        self.set_string(0, &text)
    }

    /// `stoi` and `stod`.
    fn parse(&mut self) -> Ran<i64> {
        let text = self.string_at(0)?;
        let spaces = text.iter().take_while(|&&byte| is_space(byte)).count();
        let no_number = || FaultKind::NoNumber {
            text: String::from_utf8_lossy(&text).chars().take(40).collect(),
        };
        let (number, length) = if self.result.is_integer() {
            let radix = u32::try_from(self.argument(2))
                .ok()
                .filter(|radix| matches!(radix, 0 | 2..=36));
            let (number, length) = radix
                .and_then(|radix| leading_integer(&text[spaces..], radix))
                .ok_or_else(no_number)?;
            let fits = match self.argument(3) {
                _ if *self.result == Type::SIZE => u64::try_from(number.unsigned_abs()).is_ok(),
                8 => i64::try_from(number).is_ok(),
                _ => i32::try_from(number).is_ok(),
            };
            if !fits {
                return Err(FaultKind::Overflow.into());
            }
            (number as i64, length)
        } else {
            let (number, length) = leading_real(&text[spaces..]).ok_or_else(no_number)?;
            (arithmetic::bits(number), length)
        };
        if self.argument(1) != 0 {
            self.write_number(self.argument(1), (spaces + length) as i64, Scalar::Long)?;
        }
        Ok(number)
    }
}

/// Whether a pointer is into what every empty container shares, and whether that is a `string`'s.
pub(in crate::c::vm) fn is_blank(start: i64) -> Option<bool> {
    match pointer::tag(start) {
        Program::NO_ITEMS => Some(false),
        Program::NO_TEXT => Some(true),
        _ => None,
    }
}
