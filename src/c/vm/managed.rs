//! .NET's objects in memory, and the collection of those that nothing leads to any more.

use super::Machine;
use super::datum::Datum;
use super::memory::{Memory, Origin};
use super::stop::Ran;
use crate::c::compiler::Program;
use crate::c::compiler::instructions::pointer;

/// Memory may grow by this many elements before the first collection.
const FIRST_GROWTH: usize = 4096;

impl Memory {
    pub fn add_datum(&mut self, datum: Datum) -> Ran<i64> {
        if datum == Datum::Null {
            return Ok(0);
        }
        let handle = self.allocate(0, 0, Program::CHARACTERS, Origin::Managed)?;
        self.set_datum(handle, datum).map(|()| handle)
    }

    pub fn set_datum(&mut self, handle: i64, datum: Datum) -> Ran<()> {
        self.reserve(datum.size())?;
        let old = self
            .managed
            .data
            .insert(pointer::slot(pointer::tag(handle)), datum);
        self.used -= old.map_or(0, |old| old.size());
        Ok(())
    }

    /// `None` for the null handle, and for an array.
    pub fn datum(&self, handle: i64) -> Option<&Datum> {
        let slot = self.slot(pointer::tag(handle))?;
        self.managed.data.get(&pointer::slot(slot.tag))
    }
}

impl Machine {
    /// Once memory has doubled. Any value that could be a handle is taken for one. Registers from `top` on are spent.
    pub(super) fn collect_garbage(&mut self, top: usize) {
        let memory = &mut self.memory;
        let in_use = |memory: &Memory| memory.used_by(super::elements::Elements::made);
        let is_due = in_use(memory) > 2 * memory.managed.survived + top + FIRST_GROWTH;
        if !is_due && memory.used < super::MOST_ELEMENTS / 10 * 9 {
            return;
        }
        let mut is_live: Vec<bool> = memory
            .slots
            .iter()
            .map(|slot| slot.origin != Origin::Managed)
            .collect();
        let mut waiting: Vec<usize> = (0..is_live.len()).filter(|&index| is_live[index]).collect();
        let mut reach = |value: i64, waiting: &mut Vec<usize>| {
            if let Some(slot) = memory.slot(pointer::tag(value))
                && !std::mem::replace(&mut is_live[pointer::slot(slot.tag)], true)
            {
                waiting.push(pointer::slot(slot.tag));
            }
        };
        self.stack[..top]
            .iter()
            .for_each(|&value| reach(value, &mut waiting));
        while let Some(index) = waiting.pop() {
            let slot = &memory.slots[index];
            if self.program.unit(slot.unit).scalar().is_none() {
                let values = (0..slot.elements.made()).filter_map(|index| slot.elements.get(index));
                values.for_each(|value| reach(value, &mut waiting));
                self.bulk += slot.elements.made() as u64;
            }
        }
        self.bulk += is_live.len() as u64;
        for index in (0..is_live.len()).filter(|&index| !is_live[index]) {
            memory.used -= memory
                .managed
                .data
                .remove(&index)
                .map_or(0, |datum| datum.size());
            memory.release(index);
        }
        memory.managed.survived = in_use(memory);
    }
}
