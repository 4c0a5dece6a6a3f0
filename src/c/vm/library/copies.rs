//! Copying, moving and swapping objects, with all that their containers hold.

use std::collections::VecDeque;

use super::Call;
use crate::c::compiler::instructions::pointer;
use crate::c::compiler::{Program, Type};
use crate::c::vm::memory::Role;
use crate::c::vm::memory::if_set;
use crate::c::vm::observer::Listener;
use crate::c::vm::stop::Ran;
use crate::c::vm::{Element, Machine, ObjectId, Write};

/// Making or finding an object takes about as long as copying this many elements.
pub(super) const COST_OF_AN_OBJECT: u64 = 24;

/// Some elements as they were before a copy began, since the copy may write over them.
struct Part {
    values: Vec<i64>,
    /// What they own: where its handle is, its role, its unit and its length.
    owned: Vec<(usize, Role, u32, usize)>,
}

/// Values, and the slots that they own, each after where its handle is.
type Lifted = (Vec<i64>, Vec<(usize, usize)>);

impl Machine {
    /// For an object that is passed by value.
    pub(in crate::c::vm) fn copy_argument(&mut self, to: i64, from: i64, count: usize) -> Ran<()> {
        let program = self.program.clone();
        Call {
            machine: self,
            program: &program,
            listener: &mut (),
            first: 0,
            kinds: &[],
            result: &Type::Void,
        }
        .copy(to, from, count)
    }

    /// Tells of an object's elements from `first` on, and of all that they own. They are new where they stand, unless
    /// only the object `has_moved`.
    pub(in crate::c::vm) fn announce(
        &self,
        index: usize,
        first: usize,
        has_moved: bool,
        listener: &mut dyn Listener,
    ) {
        if !listener.hears_memory() {
            return;
        }
        let mut waiting = VecDeque::from([(index, first)]);
        while let Some((index, first)) = waiting.pop_front() {
            let slot = &self.memory.slots[index];
            if self
                .memory
                .holding(index)
                .is_some_and(|holding| holding.role == Role::State)
            {
                continue;
            }
            for position in first..slot.elements.len() {
                let (element, new) = (
                    Element {
                        object: ObjectId(slot.tag),
                        index: position,
                    },
                    slot.elements.get(position).and_then(if_set),
                );
                listener.hear_write(
                    self.view(),
                    Write {
                        element,
                        old: new.filter(|_| has_moved),
                        new,
                        in_bulk: true,
                        is_move: has_moved,
                    },
                );
            }
            let owned = self
                .memory
                .owned_by(index)
                .into_iter()
                .filter(|&(apart, _)| apart >= first && !has_moved);
            waiting.extend(owned.map(|(_, inner)| (inner, 0)));
        }
    }
}

impl Call<'_> {
    pub(super) fn values(&self, start: i64, count: usize) -> Ran<Vec<i64>> {
        let values: Vec<i64> = self.elements_from(start)?.take(count).collect();
        if values.len() < count {
            return Err(self.outside(start));
        }
        Ok(values)
    }

    /// A row that is there already is written over, so that references to its items last, as they do in C++.
    pub(super) fn copy(&mut self, to: i64, from: i64, count: usize) -> Ran<()> {
        let mut targets = VecDeque::from([to]);
        self.elements_at(to)?;
        for Part { mut values, owned } in self.parts(from, count)? {
            let Some(start) = targets.pop_front() else {
                break;
            };
            for (apart, role, unit, length) in owned {
                let inner = self.held_at(start + apart as i64, role, unit, length)?;
                values[apart] = self.machine.memory.handle_of(inner);
                targets.push_back(values[apart]);
            }
            self.write_part(start, values)?;
        }
        Ok(())
    }

    fn write_part(&mut self, start: i64, values: Vec<i64>) -> Ran<()> {
        let (memory, index) = (&mut self.machine.memory, pointer::slot(pointer::tag(start)));
        if memory
            .holding(index)
            .is_some_and(|holding| holding.role == Role::State)
        {
            self.machine.bulk += values.len() as u64;
            memory.slots[index].elements.near = values;
            return Ok(());
        }
        self.write_all(start, values.into_iter())
    }

    /// Owners come before what they own, which is in the order of its handles.
    fn parts(&mut self, start: i64, count: usize) -> Ran<Vec<Part>> {
        let (mut waiting, mut parts) = (VecDeque::from([(start, count)]), Vec::new());
        while let Some((start, count)) = waiting.pop_front() {
            let (values, memory, mut owned) =
                (self.values(start, count)?, &self.machine.memory, Vec::new());
            for (apart, inner) in memory.owned_in(start, count) {
                let slot = &memory.slots[inner];
                waiting.push_back((memory.handle_of(inner), slot.elements.len()));
                owned.extend(
                    memory
                        .holding(inner)
                        .map(|holding| (apart, holding.role, slot.unit, slot.elements.len())),
                );
            }
            self.machine.bulk += COST_OF_AN_OBJECT * owned.len() as u64;
            parts.push(Part { values, owned });
        }
        Ok(parts)
    }

    /// The slot of an object of this length that `place` owns.
    pub(super) fn held_at(
        &mut self,
        place: i64,
        role: Role,
        unit: u32,
        length: usize,
    ) -> Ran<usize> {
        let memory = &mut self.machine.memory;
        let index = match memory.owned_at(place) {
            Some(index) => index,
            None => {
                let index = memory.add_held(
                    place,
                    role,
                    unit,
                    if role == Role::Node { length } else { 0 },
                )?;
                let handle = memory.handle_of(index);
                self.write_all(place, [handle].into_iter())?;
                index
            }
        };
        let memory = &mut self.machine.memory;
        // A `function` may have held a lambda of another type.
        memory.slots[index].unit = unit;
        let old = memory.slots[index].elements.len();
        if old != length {
            memory.make_room(index, length);
            memory.splice(
                index,
                old.min(length),
                old.saturating_sub(length),
                length.saturating_sub(old),
            )?;
        }
        Ok(index)
    }

    /// The values, and what they own, which is left with no owner.
    fn lift(&mut self, start: i64, count: usize) -> Ran<Lifted> {
        let (values, owned) = (
            self.values(start, count)?,
            self.machine.memory.owned_in(start, count),
        );
        for &(_, inner) in &owned {
            self.machine.memory.set_owner(inner, 0);
        }
        Ok((values, owned))
    }

    fn put_down(&mut self, start: i64, (values, owned): Lifted) -> Ran<()> {
        self.elements_at(start)?;
        let replaced = self.machine.memory.owned_in(start, values.len());
        replaced
            .into_iter()
            .for_each(|(_, old)| self.machine.memory.release(old));
        for &(apart, inner) in &owned {
            self.machine.memory.set_owner(inner, start + apart as i64);
        }
        self.write_all(start, values.into_iter())?;
        for (_, inner) in owned {
            self.machine.bulk += self.machine.memory.slots[inner].elements.len() as u64;
            self.machine.announce(inner, 0, false, self.listener);
        }
        Ok(())
    }

    /// The containers that are moved from are left empty.
    pub(super) fn move_elements(&mut self, to: i64, from: i64, count: usize) -> Ran<()> {
        let lifted = self.lift(from, count)?;
        for &(apart, inner) in &lifted.1 {
            let is_text = self
                .machine
                .memory
                .holding(inner)
                .is_some_and(|holding| holding.role == Role::Text);
            let blank = pointer::to(
                if is_text {
                    Program::NO_TEXT
                } else {
                    Program::NO_ITEMS
                },
                0,
            );
            self.write_all(from + apart as i64, [blank].into_iter())?;
        }
        self.put_down(to, lifted)
    }

    pub(super) fn swap_elements(&mut self, first: i64, second: i64, count: usize) -> Ran<()> {
        if first == second {
            return Ok(());
        }
        let (of_first, of_second) = (self.lift(first, count)?, self.lift(second, count)?);
        self.put_down(first, of_second)?;
        self.put_down(second, of_first)
    }
}
