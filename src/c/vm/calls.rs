//! Entering and leaving functions.

use super::memory::{Origin, if_set};
use super::stop::{Ran, Trap};
use super::{DEEPEST_CALL, FaultKind, Frame, MOST_ELEMENTS, Machine, Observer, Stop};
use crate::c::compiler::FunctionId;
use crate::c::compiler::instructions::{REGISTERS, UNSET, pointer};

impl Machine {
    /// Makes the next `run` call `function`, and stop with [`Stop::Returned`] when it returns. The machine then
    /// stands where it stood.
    pub fn call(&mut self, function: FunctionId, arguments: &[i64]) {
        self.interruptions
            .push((self.frames.len(), self.end.take()));
        let frame = self.frames[self.frames.len() - 1];
        // Between steps, no temporary is in use.
        let base = frame.base + self.program.functions[frame.function].registers;
        self.stack.resize(self.stack.len().max(base + REGISTERS), 0);
        let given = arguments.iter().copied().chain(std::iter::repeat(0));
        self.stack[base..]
            .iter_mut()
            .take(self.program.functions[function].parameters.len())
            .zip(given)
            .for_each(|(to, from)| *to = from);
        self.origins.truncate(base);
        if let Err(trap) = self.enter(function, base) {
            self.stop_for(trap);
        }
    }

    /// The arguments stand from `base` on.
    #[inline]
    pub(super) fn enter(&mut self, function: FunctionId, base: usize) -> Ran<()> {
        if self.frames.len() > DEEPEST_CALL || base > MOST_ELEMENTS {
            return Err(FaultKind::Recursion {
                function: self.program.functions[function].name.to_string(),
            }
            .into());
        }
        if self.stack.len() < base + REGISTERS {
            self.stack.resize(base + REGISTERS, 0);
        }
        let callee = &self.program.functions[function];
        let (start, first_owned) = (callee.start, self.owned.len());
        self.stack[base + callee.parameters.len()..base + callee.registers].fill(UNSET);
        if !callee.objects.is_empty() {
            self.make_objects(function, base)?;
        }
        self.frames.push(Frame {
            function,
            base,
            called_at: self.at,
            first_owned,
        });
        self.at = start;
        Ok(())
    }

    pub(super) fn make_objects(&mut self, function: FunctionId, base: usize) -> Ran<()> {
        for position in 0..self.program.functions[function].objects.len() {
            let callee = &self.program.functions[function];
            let local = callee.objects[position];
            let register = base + usize::from(local.register);
            let is_parameter = usize::from(local.register) < callee.parameters.len();
            let given = if is_parameter {
                self.stack[register]
            } else {
                UNSET
            };
            // An object is passed as the address of the one to copy.
            let is_copied = is_parameter && self.program.variables[local.variable].kind.is_object();
            let fill = if is_copied { UNSET } else { given };
            let start = self.memory.allocate(
                local.elements,
                fill,
                local.unit,
                Origin::Variable(local.variable),
            )?;
            let slot = pointer::slot(pointer::tag(start));
            self.stack[register] = start;
            self.owned.push(slot);
            if is_copied {
                self.copy_argument(start, given, local.elements)?;
            } else {
                self.bulk += self.memory.slots[slot].elements.made() as u64;
            }
        }
        Ok(())
    }

    /// Tells of the objects that the call which has just begun was given by value.
    pub(super) fn announce_copied_structs(&self, observer: &mut impl Observer) {
        let view = self.view();
        let parameters = self.program.functions[view.function()].parameters.iter();
        let copied = parameters.filter(|&&id| self.program.variables[id].kind.is_object());
        for object in copied.filter_map(|&id| view.object_of(id)) {
            self.announce(pointer::slot(object.0), 0, false, observer);
        }
    }

    /// Gives the stop, if this ends a call that `call` began.
    #[inline]
    pub(super) fn leave(&mut self, value: i64, observer: &mut impl Observer) -> Ran<Option<Stop>> {
        let depth = self.frames.len() - 1;
        let frame = self.frames[depth];
        if depth > 0 {
            observer.leave(self.view(), frame.function, if_set(value));
        }
        let was_interruption = self
            .interruptions
            .last()
            .is_some_and(|(frames, _)| *frames == depth);
        // The entry's variables stay, for whoever looks at how the program ended.
        if depth == 0
            || (depth == 1
                && !was_interruption
                && self.program.entry == Some(frame.function)
                && !self.program.has_harness)
        {
            return Err(Trap::Exit(if_set(value).unwrap_or(0) as i32));
        }
        self.frames.pop();
        while self.owned.len() > frame.first_owned
            && let Some(slot) = self.owned.pop()
        {
            self.memory.release(slot);
        }
        if was_interruption {
            (self.at, self.end) = (
                frame.called_at,
                self.interruptions.pop().and_then(|(_, end)| end),
            );
            return Ok(Some(Stop::Returned(if_set(value))));
        }
        (self.at, self.stack[frame.base]) = (frame.called_at + 1, value);
        Ok(None)
    }
}
