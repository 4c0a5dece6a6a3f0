//! `Random`: Knuth's subtractive generator, with the constants that .NET gives it.

use super::Call;
use crate::c::compiler::dot_net::Chance;
use crate::c::compiler::instructions::pointer;
use crate::c::compiler::{Program, arithmetic};
use crate::c::vm::memory::Origin;
use crate::c::vm::stop::Ran;

const LAG: usize = 55;
/// An object holds the table, and then where it stands in that.
const PLACE: usize = LAG;

fn difference(left: i64, right: i64) -> i64 {
    let difference = (left as i32).wrapping_sub(right as i32);
    if difference < 0 {
        difference.wrapping_add(i32::MAX)
    } else {
        difference
    }
    .into()
}

fn start(object: &mut [i64], seed: i32) {
    let mut last = 161_803_398 - i64::from(seed.saturating_abs());
    let mut next = 1;
    object[LAG - 1] = last;
    for round in 1..LAG {
        object[21 * round % LAG - 1] = next;
        (last, next) = (next, difference(last, next));
    }
    for at in (0..4).flat_map(|_| 0..LAG) {
        object[at] = difference(object[at], object[(at + 31) % LAG]);
    }
    object[PLACE] = 0;
}

fn draw(object: &mut [i64]) -> i64 {
    let at = object[PLACE] as usize;
    object[at] = difference(object[at], object[(at + 21) % LAG]).min(i64::from(i32::MAX) - 1);
    object[PLACE] = ((at + 1) % LAG) as i64;
    object[at]
}

impl Call<'_> {
    fn generator(&mut self, handle: i64) -> &mut [i64] {
        &mut self.machine.memory.slots[pointer::slot(pointer::tag(handle))]
            .elements
            .near
    }

    pub(super) fn random(&mut self, function: Chance) -> Ran<i64> {
        if function == Chance::New {
            let seed = self
                .optional(0)
                .map_or_else(|| self.tick_count(), |seed| seed as i32);
            let handle =
                self.machine
                    .memory
                    .allocate(PLACE + 1, 0, Program::CHARACTERS, Origin::Managed)?;
            self.machine.bulk += 5 * LAG as u64;
            let object = self.generator(handle);
            start(object, seed);
            return Ok(handle);
        }
        let handle = self.handle(0)?;
        self.machine.world.uses_chance = true;
        let object = self.generator(handle);
        let drawn = draw(object);
        let fraction = drawn as f64 * (1.0 / f64::from(i32::MAX));
        let (least, end) = match (function, self.optional(1), self.optional(2)) {
            (Chance::NextDouble, ..) => return Ok(arithmetic::bits(fraction)),
            (_, None, _) => return Ok(drawn),
            (_, Some(end), None) => (0, end),
            (_, Some(least), Some(end)) => (least, end),
        };
        if end < least {
            return Err(self.bad_argument());
        }
        Ok(least + (fraction * (end - least) as f64) as i64)
    }
}
