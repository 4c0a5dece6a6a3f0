//! `DateTime`, `TimeSpan` and `Stopwatch`, in ticks of the machine's own clock.

use super::super::clock::STEPS_IN_A_SECOND;
use super::Call;
use crate::c::compiler::dot_net::{Time, Unit};
use crate::c::compiler::instructions::pointer;
use crate::c::compiler::{Program, arithmetic};
use crate::c::vm::memory::Origin;
use crate::c::vm::stop::Ran;

const MILLISECOND: i64 = 10_000;
const SECOND: i64 = 1000 * MILLISECOND;
const DAY: i64 = 86_400 * SECOND;
/// From the year 1 to 1970.
const EPOCH: i64 = 719_162 * DAY;
/// When a stopwatch that is not running was started.
const STOPPED: i64 = -1;

/// Its ticks, and how many of it make the next.
fn measure(unit: Unit) -> (i64, i64) {
    match unit {
        Unit::Hour => (3600 * SECOND, 24),
        Unit::Minute => (60 * SECOND, 60),
        Unit::Second => (SECOND, 60),
        Unit::Millisecond => (MILLISECOND, 1000),
    }
}

fn part(ticks: i64, unit: Unit) -> i64 {
    let (length, count) = measure(unit);
    ticks / length % count
}

fn hours_to_seconds(ticks: i64) -> [i64; 3] {
    [Unit::Hour, Unit::Minute, Unit::Second].map(|unit| part(ticks, unit).abs())
}

pub(super) fn span_as_text(ticks: i64) -> String {
    let [hours, minutes, seconds] = hours_to_seconds(ticks);
    let (days, fraction) = ((ticks / DAY).abs(), (ticks % SECOND).abs());
    let sign = if ticks < 0 { "-" } else { "" };
    let days = if days > 0 {
        format!("{days}.")
    } else {
        String::new()
    };
    let fraction = if fraction > 0 {
        format!(".{fraction:07}")
    } else {
        String::new()
    };
    format!("{sign}{days}{hours:02}:{minutes:02}:{seconds:02}{fraction}")
}

pub(super) fn date_as_text(ticks: i64) -> String {
    let (mut year, mut month, mut day) = (1, 0, ticks.max(0) / DAY);
    loop {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = [
            31,
            28 + i64::from(is_leap),
            31,
            30,
            31,
            30,
            31,
            31,
            30,
            31,
            30,
            31,
        ][month];
        match day {
            146_097.. => (year, day) = (year + 400, day - 146_097),
            _ if day < length => break,
            _ => (year, month, day) = (year + (month + 1) / 12, (month + 1) % 12, day - length),
        }
    }
    let [hours, minutes, seconds] = hours_to_seconds(ticks);
    format!(
        "{year:04}/{:02}/{:02} {hours}:{minutes:02}:{seconds:02}",
        month + 1,
        day + 1
    )
}

impl Call<'_> {
    /// Since 1970. Its seconds and its milliseconds both depend on the seed, since either may seed a `Random`.
    fn now(&mut self) -> i64 {
        let (effort, world) = (self.machine.effort(), &mut self.machine.world);
        let passed = world.clock.read(effort) / (STEPS_IN_A_SECOND / SECOND as u64);
        world.has_read_the_seed = true;
        i64::from(world.seed) * (SECOND + MILLISECOND) + passed as i64
    }

    /// `Environment::TickCount`.
    pub(in crate::c::vm::library) fn tick_count(&mut self) -> i32 {
        (self.now() / MILLISECOND) as i32 & i32::MAX
    }

    pub(super) fn time(&mut self, function: Time) -> Ran<i64> {
        let ticks = self.argument(0);
        Ok(match function {
            Time::Now => EPOCH + self.now(),
            Time::Subtract => ticks.saturating_sub(self.argument(1)),
            Time::Ticks => ticks,
            Time::Total(unit) => arithmetic::bits(ticks as f64 / measure(unit).0 as f64),
            Time::Part(unit) => part(ticks, unit),
            Time::NewStopwatch | Time::StartNew => {
                let handle =
                    self.machine
                        .memory
                        .allocate(2, 0, Program::CHARACTERS, Origin::Managed)?;
                self.stopwatch(
                    handle,
                    if function == Time::StartNew {
                        Time::Restart
                    } else {
                        Time::Reset
                    },
                );
                handle
            }
            Time::ElapsedMilliseconds => self.stopwatch(self.handle(0)?, function) / MILLISECOND,
            _ => self.stopwatch(self.handle(0)?, function),
        })
    }

    /// Its object holds the ticks of its finished laps, and when the running one began. Gives what has elapsed.
    fn stopwatch(&mut self, handle: i64, function: Time) -> i64 {
        let now = self.now();
        let watch = &mut self.machine.memory.slots[pointer::slot(pointer::tag(handle))]
            .elements
            .near;
        let elapsed = watch[0]
            + if watch[1] == STOPPED {
                0
            } else {
                now - watch[1]
            };
        (watch[0], watch[1]) = match function {
            Time::Start => (elapsed, now),
            Time::Stop => (elapsed, STOPPED),
            Time::Reset => (0, STOPPED),
            Time::Restart => (0, now),
            _ => (watch[0], watch[1]),
        };
        elapsed
    }
}
