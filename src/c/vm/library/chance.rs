//! `<random>`'s engines, and the clocks that they are seeded from. Each engine's state is the row that it owns.

use super::Call;
use super::clock::STEPS_IN_A_SECOND;
use crate::c::compiler::builtins::Chance;
use crate::c::compiler::{Engine, Family, arithmetic};
use crate::c::vm::Limit;
use crate::c::vm::memory::Role;
use crate::c::vm::stop::{Ran, Trap};

const NANOSECONDS: u64 = 1_000_000_000;
/// Of the minimal engines.
const MODULUS: u64 = (1 << 31) - 1;

/// The figures that the standard gives for a Mersenne twister.
struct Twister {
    bits: u32,
    words: usize,
    middle: usize,
    twist: u64,
    /// Shifts and masks: right, left, left, right.
    tempering: [(u32, u64); 4],
    seeding: u64,
}

const NARROW: Twister = Twister {
    bits: 32,
    words: 624,
    middle: 397,
    twist: 0x9908_B0DF,
    tempering: [
        (11, u64::MAX),
        (7, 0x9D2C_5680),
        (15, 0xEFC6_0000),
        (18, u64::MAX),
    ],
    seeding: 1_812_433_253,
};

const WIDE: Twister = Twister {
    bits: 64,
    words: 312,
    middle: 156,
    twist: 0xB502_6F5A_A966_19E9,
    tempering: [
        (29, 0x5555_5555_5555_5555),
        (17, 0x71D6_7FFF_EDA6_0000),
        (37, 0xFFF7_EEE0_0000_0000),
        (43, u64::MAX),
    ],
    seeding: 6_364_136_223_846_793_005,
};

impl Twister {
    /// Its words, and last the index of the next.
    fn state(&self, seed: u64) -> Vec<i64> {
        let (mut word, mut state) = (seed, Vec::new());
        for index in 1..=self.words as u64 {
            word &= u64::MAX >> (64 - self.bits);
            state.push(word as i64);
            word = self
                .seeding
                .wrapping_mul(word ^ (word >> (self.bits - 2)))
                .wrapping_add(index);
        }
        state.push(0);
        state
    }

    fn draw(&self, state: &mut [i64]) -> u64 {
        const LOWER: u64 = (1 << 31) - 1;
        let index = state[self.words] as usize;
        let word = |ahead: usize| state[(index + ahead) % self.words] as u64;
        let joined = word(0) & !LOWER | word(1) & LOWER;
        let mut number = word(self.middle) ^ (joined >> 1) ^ ((joined & 1) * self.twist);
        (state[index], state[self.words]) = (number as i64, ((index + 1) % self.words) as i64);
        for (turn, (shift, mask)) in self.tempering.into_iter().enumerate() {
            number ^= mask
                & if matches!(turn, 1 | 2) {
                    number << shift
                } else {
                    number >> shift
                };
        }
        number
    }
}

impl Call<'_> {
    pub(super) fn chance(&mut self, function: Chance) -> Ran<i64> {
        let (effort, world) = (self.machine.effort(), &mut self.machine.world);
        Ok(match function {
            Chance::Now => world
                .clock
                .read(effort)
                .saturating_mul(NANOSECONDS / STEPS_IN_A_SECOND)
                .min(1 << 61) as i64,
            Chance::Epoch => {
                world.has_read_the_seed = true;
                // The odd nanosecond keeps seeds apart in the low 32 bits too.
                (u64::from(world.seed) * (NANOSECONDS + 1)) as i64
            }
            Chance::Seed => self
                .seed(self.optional(1).map(|seed| seed as u64))
                .map(|_| 0)?,
            Chance::Draw => (self.draw()? + self.engine()?.range().0) as i64,
            Chance::Uniform => self.uniform(self.argument(1) as u64)? as i64,
            Chance::Canonical => arithmetic::bits(self.canonical()?),
        })
    }

    fn engine(&self) -> Ran<Engine> {
        match self.kinds[0].container().map(|container| container.family) {
            Some(Family::Engine(engine)) => Ok(engine),
            _ => Err(Trap::Limit(Limit::Reinterpreted)),
        }
    }

    /// Gives the slot of the state.
    fn seed(&mut self, seed: Option<u64>) -> Ran<usize> {
        let state = match self.engine()? {
            Engine::Twister => NARROW.state(seed.unwrap_or(5489)),
            Engine::WideTwister => WIDE.state(seed.unwrap_or(5489)),
            Engine::Minimal(_) => vec![(seed.unwrap_or(1) % MODULUS).max(1) as i64],
            Engine::Device => Vec::new(),
        };
        self.elements_at(self.argument(0))?;
        let unit = self.kinds[0]
            .container()
            .map_or(0, |container| container.unit);
        let index = self.held_at(self.argument(0), Role::State, unit, state.len())?;
        self.machine.bulk += state.len() as u64;
        self.machine.memory.slots[index].elements.near = state;
        Ok(index)
    }

    /// The next number, less the least that the engine gives.
    fn draw(&mut self) -> Ran<u64> {
        let (engine, owned) = (
            self.engine()?,
            self.machine.memory.owned_at(self.argument(0)),
        );
        let index = owned.map_or_else(|| self.seed(None), Ok)?;
        let (state, world) = (
            &mut self.machine.memory.slots[index].elements.near,
            &mut self.machine.world,
        );
        world.uses_chance = true;
        let number = match engine {
            Engine::Twister => NARROW.draw(state),
            Engine::WideTwister => WIDE.draw(state),
            Engine::Minimal(multiplier) => {
                state[0] = (state[0] as u64 * u64::from(multiplier) % MODULUS) as i64;
                state[0] as u64
            }
            // Like `time`, it follows the run's seed, so that a run can be made again.
            Engine::Device => {
                (world.has_read_the_seed, world.device_draws) =
                    (true, world.device_draws.wrapping_add(1));
                let mixed = (u64::from(world.seed) << 32 | u64::from(world.device_draws))
                    .wrapping_mul(WIDE.seeding);
                (mixed ^ (mixed >> 32)).wrapping_mul(WIDE.seeding) >> 32
            }
        };
        Ok(number - engine.range().0)
    }

    /// From 0 to `most`.
    fn uniform(&mut self, most: u64) -> Ran<u64> {
        let (least, greatest) = self.engine()?.range();
        let (choices, supply) = (u128::from(most) + 1, u128::from(greatest - least) + 1);
        loop {
            // Each way throws away the draws that would make some numbers likelier than others.
            let (number, is_fair) = if choices >= supply {
                let high = if choices == supply {
                    0
                } else {
                    self.uniform((u128::from(most) / supply) as u64)?
                };
                let number = u128::from(high) * supply + u128::from(self.draw()?);
                (number, number < choices)
            } else if supply.is_power_of_two() {
                let product = u128::from(self.draw()?) * choices;
                (product / supply, product % supply >= supply % choices)
            } else {
                let number = u128::from(self.draw()?) / ((supply - 1) / choices);
                (number, number < choices)
            };
            if is_fair {
                return Ok(number as u64);
            }
        }
    }

    /// From 0 up to 1, made of as many draws as give 53 bits.
    fn canonical(&mut self) -> Ran<f64> {
        let (least, greatest) = self.engine()?.range();
        let (supply, mut sum, mut scale) = ((greatest - least) as f64 + 1.0, 0.0, 1.0);
        for _ in 0..if greatest == u64::MAX { 1 } else { 2 } {
            sum += self.draw()? as f64 * scale;
            scale *= supply;
        }
        Ok((sum / scale).min(1f64.next_down()))
    }
}
