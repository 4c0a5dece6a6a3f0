//! Allocation, and work on whole stretches of memory. C counts those in bytes, and we in elements.

use super::Call;
use crate::c::compiler::builtins::Memory;
use crate::c::compiler::instructions::{UNSET, pointer};
use crate::c::compiler::{Program, Scalar, Type, arithmetic};
use crate::c::vm::memory::Origin;
use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{FaultKind, Limit, MOST_ELEMENTS, PointerProblem};

const REINTERPRETED: Trap = Trap::Limit(Limit::Reinterpreted);

fn slot_of(start: i64) -> usize {
    pointer::slot(pointer::tag(start))
}

/// Whether an element of one type can be used as the other.
fn are_alike(left: &Type, right: &Type) -> bool {
    match (left.scalar(), right.scalar()) {
        (Some(left), Some(right)) => left == right || (left.is_character() && right.is_character()),
        (left, right) => left == right,
    }
}

/// What an element holds when each of its bytes is `byte`.
fn repeated(byte: u8, kind: &Type) -> Option<i64> {
    let bits = i64::from_ne_bytes([byte; 8]);
    match kind.scalar() {
        Some(Scalar::Float) => Some(arithmetic::bits(f32::from_bits(bits as u32).into())),
        Some(kind) => Some(arithmetic::wrap(bits, kind)),
        None => (byte == 0).then_some(0),
    }
}

impl Call<'_> {
    pub(super) fn memory_function(&mut self, function: Memory) -> Ran<i64> {
        let (first, second) = (self.argument(0), self.argument(1));
        match function {
            Memory::Allocate => return self.allocate(self.count(0), UNSET),
            Memory::AllocateZeroed => {
                return self.allocate(self.count(0).saturating_mul(self.count(1)), 0);
            }
            Memory::Reallocate => return self.reallocate(first, self.count(1)),
            Memory::Compare => return self.compare(first, second, self.count(2)),
            Memory::Free => self.free(first)?,
            Memory::Adopt => self.adopt(first, second as u32)?,
            Memory::Set => self.set(first, second as u8, self.count(2))?,
            Memory::Copy => self.copy_bytes(first, second, self.count(2))?,
            Memory::CopyElements => self.copy(first, second, self.count(2))?,
            Memory::Fill => {
                self.write_all(first, std::iter::repeat_n(self.argument(2), self.count(1)))?
            }
            Memory::Resize => self.resize(first)?,
        }
        Ok(first)
    }

    fn allocate(&mut self, bytes: usize, fill: i64) -> Ran<i64> {
        if bytes > 8 * MOST_ELEMENTS {
            return Err(Trap::Limit(Limit::Memory));
        }
        self.machine.memory.allocate(
            0,
            0,
            Program::CHARACTERS,
            Origin::UntypedHeap { bytes, fill },
        )
    }

    /// Gives a fresh allocation its type. Any other memory must have it already.
    pub(super) fn adopt(&mut self, start: i64, unit: u32) -> Ran<()> {
        let (structures, kind) = (&self.program.structures, self.program.unit(unit));
        match self.machine.memory.object(start).map(|slot| slot.origin) {
            Ok(Origin::UntypedHeap { bytes, fill }) => {
                let elements =
                    (bytes / structures.bytes(kind)).saturating_mul(structures.elements(kind));
                self.machine.memory.renew(slot_of(start), elements, fill)?;
                self.machine.bulk += elements as u64;
                let slot = &mut self.machine.memory.slots[slot_of(start)];
                (slot.origin, slot.unit) = (Origin::Heap, unit);
                Ok(())
            }
            _ => match self.kind_at(start) {
                Ok((held, _)) if !are_alike(held, structures.element(kind, 0).0) => {
                    Err(REINTERPRETED)
                }
                _ => Ok(()),
            },
        }
    }

    pub(super) fn is_untyped(&self, start: i64) -> bool {
        self.machine
            .memory
            .object(start)
            .is_ok_and(|slot| matches!(slot.origin, Origin::UntypedHeap { .. }))
    }

    fn check_allocated(&self, start: i64) -> Ran<()> {
        let slot = self
            .machine
            .memory
            .object(start)
            .map_err(|problem| self.machine.pointer_fault(start, problem))?;
        if pointer::offset(start) != 0
            || !matches!(slot.origin, Origin::Heap | Origin::UntypedHeap { .. })
        {
            return Err(self
                .machine
                .pointer_fault(start, PointerProblem::NotAllocated));
        }
        Ok(())
    }

    pub(super) fn free(&mut self, start: i64) -> Ran<()> {
        if start != 0 {
            self.check_allocated(start)?;
            self.machine.memory.release(slot_of(start));
        }
        Ok(())
    }

    fn reallocate(&mut self, old: i64, bytes: usize) -> Ran<i64> {
        let new = self.allocate(bytes, UNSET)?;
        if old != 0 && !self.is_untyped(old) {
            self.check_allocated(old)?;
            self.adopt(new, self.machine.memory.slots[slot_of(old)].unit)?;
            let kept = self.elements_from(old)?.len();
            let room = self.elements_from(new)?.len();
            self.copy(new, old, kept.min(room))?;
        }
        self.free(old).map(|()| new)
    }

    /// How many elements begin in the `bytes` from `start`.
    pub(super) fn elements_in(&self, start: i64, bytes: usize) -> Ran<usize> {
        let (available, (_, before)) = (self.elements_from(start)?.len(), self.kind_at(start)?);
        let (mut low, mut high) = (0, available);
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if self.kind_at(start + middle as i64)?.1 - before < bytes {
                (middle + 1, high)
            } else {
                (low, middle)
            };
        }
        if self.kind_at(start + available as i64)?.1 - before < bytes {
            Err(self.outside(start))
        } else {
            Ok(low)
        }
    }

    fn set(&mut self, start: i64, byte: u8, bytes: usize) -> Ran<()> {
        if self.is_untyped(start) {
            match &mut self.machine.memory.slots[slot_of(start)].origin {
                Origin::UntypedHeap { bytes: all, fill } if byte == 0 && *all == bytes => {
                    *fill = 0;
                    return Ok(());
                }
                _ => self.adopt(start, Program::CHARACTERS)?,
            }
        }
        let count = self.elements_in(start, bytes)?;
        let unit = self
            .program
            .unit(self.machine.memory.slots[slot_of(start)].unit);
        if byte == 0 || unit.is_simple() {
            return self.write_all(
                start,
                std::iter::repeat_n(repeated(byte, unit).ok_or(REINTERPRETED)?, count),
            );
        }
        for element in (start..).take(count) {
            self.write_all(
                element,
                [repeated(byte, self.kind_at(element)?.0).ok_or(REINTERPRETED)?].into_iter(),
            )?;
        }
        Ok(())
    }

    /// How many elements the `bytes` hold, which must be the same at both places.
    fn elements_in_both(&self, first: i64, second: i64, bytes: usize) -> Ran<usize> {
        let count = self.elements_in(first, bytes)?;
        let is_same = count == self.elements_in(second, bytes)?
            && are_alike(self.kind_at(first)?.0, self.kind_at(second)?.0);
        if is_same {
            Ok(count)
        } else {
            Err(REINTERPRETED)
        }
    }

    fn copy_bytes(&mut self, to: i64, from: i64, bytes: usize) -> Ran<()> {
        self.elements_at(from)?;
        if self.is_untyped(to) {
            self.adopt(to, self.machine.memory.slots[slot_of(from)].unit)?;
        }
        self.copy(to, from, self.elements_in_both(to, from, bytes)?)
    }

    fn compare(&mut self, first: i64, second: i64, bytes: usize) -> Ran<i64> {
        let count = self.elements_in_both(first, second, bytes)?;
        self.machine.bulk += count as u64;
        let holds_bytes = self
            .kind_at(first)?
            .0
            .scalar()
            .is_some_and(Scalar::is_character)
            && self
                .program
                .unit(self.machine.memory.slots[slot_of(first)].unit)
                .is_simple();
        let pairs = self
            .elements_from(first)?
            .zip(self.elements_from(second)?)
            .take(count);
        for (index, pair) in (0..).zip(pairs) {
            match pair {
                (UNSET, _) => return Err(self.machine.unset_fault(first + index)),
                (_, UNSET) => return Err(self.machine.unset_fault(second + index)),
                (left, right) if holds_bytes && left as u8 == right as u8 => {}
                (left, right) if left != right => {
                    return Ok(left.to_le_bytes().cmp(&right.to_le_bytes()) as i64);
                }
                _ => {}
            }
        }
        Ok(0)
    }

    fn resize(&mut self, start: i64) -> Ran<()> {
        let positions = 1..self.kinds.len();
        if let Some(length) = positions
            .clone()
            .map(|position| self.argument(position))
            .find(|&length| length < 0)
        {
            return Err(FaultKind::BadLength { length }.into());
        }
        let lengths: Vec<usize> = positions.map(|position| self.count(position)).collect();
        let unit = self.program.structures.elements(
            self.program
                .unit(self.machine.memory.slots[slot_of(start)].unit),
        );
        let elements = lengths
            .iter()
            .fold(unit, |elements, &length| elements.saturating_mul(length));
        self.machine.memory.renew(slot_of(start), elements, UNSET)?;
        self.machine.memory.slots[slot_of(start)].lengths = lengths;
        self.machine.bulk += elements as u64;
        Ok(())
    }
}
