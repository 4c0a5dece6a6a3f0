//! Windows' console: its keyboard, its Shift_JIS, and what it tells of itself.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Call, clock};
use crate::c::compiler::Dialect;
use crate::c::compiler::builtins::{Console, OUTPUT};
use crate::c::vm::stop::Ran;

/// A loop that works until a key is pressed is given this much effort.
const PATIENCE: u64 = 5_000_000;
/// A round of such a loop that takes no more effort than this only passes the time.
const IDLE_ROUND: u64 = 200;

/// What `_kbhit` has seen since the last key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keyboard {
    polls: u64,
    /// The effort at the first poll.
    since: u64,
    /// Of the machine, at the last poll whose number was a power of two.
    fingerprint: u64,
}

/// Shift_JIS that a program prints, as UTF-8.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Screen {
    /// The first byte of a character whose second is still to come.
    lead: Option<u8>,
}

impl Screen {
    pub fn show<'a>(&mut self, printed: &'a [u8]) -> Cow<'a, [u8]> {
        if self.lead.is_none() && printed.is_ascii() {
            return printed.into();
        }
        let mut bytes = Vec::new();
        for &byte in printed {
            match self.lead.take() {
                Some(lead) => bytes.extend([lead, byte]),
                None if matches!(byte, 0x81..=0x9F | 0xE0..=0xFC) => self.lead = Some(byte),
                None => bytes.push(byte),
            }
        }
        Dialect::VisualCpp.decode(&bytes).into_bytes().into()
    }
}

impl Call<'_> {
    pub(super) fn console(&mut self, function: Console) -> Ran<i64> {
        let (position, values) = match function {
            Console::Handle => return Ok(OUTPUT),
            Console::Dress => return Ok(1),
            // Grey on black, in a window of 120 by 30.
            Console::Screen => (1, vec![120, 30, 0, 0, 7, 0, 0, 119, 29, 120, 30]),
            Console::Cursor => (1, vec![25, 1]),
            Console::Mode => (1, vec![3]),
            Console::Frequency => (0, vec![clock::STEPS_IN_A_SECOND as i64]),
            Console::Microseconds => return self.time_of_day(0, 1_000_000),
            Console::Nanoseconds => return self.time_of_day(1, 1_000_000_000),
            Console::Counter => {
                let effort = self.machine.effort();
                (0, vec![self.machine.world.clock.read(effort) as i64])
            }
        };
        self.write_all(self.argument(position), values.into_iter())?;
        Ok(1)
    }

    /// Writes the seconds, and the rest in so many `parts` of one, through the argument at `position`.
    fn time_of_day(&mut self, position: usize, parts: u64) -> Ran<i64> {
        let (effort, world) = (self.machine.effort(), &mut self.machine.world);
        let (now, second) = (world.clock.read(effort), clock::STEPS_IN_A_SECOND);
        world.has_read_the_seed = true;
        let values = [
            u64::from(world.seed) + now / second,
            now % second * parts / second,
        ];
        self.write_all(
            self.argument(position),
            values.map(|value| value as i64).into_iter(),
        )?;
        Ok(0)
    }

    /// `_kbhit`. Nobody interrupts a program at work, so a key comes only when nothing else can change, or at length
    /// where the poll `is_way_out` of its loop.
    pub(super) fn poll(&mut self, is_way_out: bool) -> bool {
        let (mut keyboard, effort) = (self.machine.world.keyboard, self.machine.effort());
        if keyboard.polls == 0 {
            keyboard.since = effort;
        }
        let mut is_pressed =
            keyboard.polls.is_power_of_two() && keyboard.fingerprint == self.fingerprint();
        keyboard.polls += 1;
        if keyboard.polls.is_power_of_two() {
            keyboard.fingerprint = self.fingerprint();
        }
        let waited = effort - keyboard.since;
        if is_way_out && !is_pressed && waited > PATIENCE {
            is_pressed = true;
            // When to cut real work short was a choice of ours, and not in the input.
            self.machine.world.wanted_input |= waited / keyboard.polls > IDLE_ROUND;
        }
        self.machine.world.keyboard = if is_pressed {
            Keyboard::default()
        } else {
            keyboard
        };
        is_pressed
    }

    fn fingerprint(&mut self) -> u64 {
        let (machine, mut hasher) = (&mut *self.machine, DefaultHasher::new());
        (
            machine.at,
            machine.world.random,
            &machine.stack[..self.first],
        )
            .hash(&mut hasher);
        machine.bulk += self.first as u64;
        for slot in &machine.memory.slots {
            let made = slot.elements.made();
            (0..made).for_each(|index| slot.elements.get(index).hash(&mut hasher));
            machine.bulk += made as u64;
        }
        hasher.finish()
    }
}
