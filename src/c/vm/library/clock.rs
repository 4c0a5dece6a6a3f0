//! Time as a program sees it. It is counted in the machine's effort, so a run is the same every time.

use crate::c::compiler::builtins::Unit;

/// On a computer that takes this many steps.
pub(super) const STEPS_IN_A_SECOND: u64 = 100_000_000;
/// A program that reads the clock again this soon is only waiting…
const IDLE_ROUND: u64 = 16;
/// …so each of its rounds counts as this many steps more.
const IDLE_LEAP: u64 = 1000;

#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    /// In steps: the time that has passed with no effort.
    waited: u64,
    /// The effort so far when it was last read.
    pub last_read: Option<u64>,
    /// When `time` was first called.
    epoch: Option<u64>,
}

impl Clock {
    pub fn read(&mut self, effort: u64) -> u64 {
        if self
            .last_read
            .replace(effort)
            .is_some_and(|last| effort - last <= IDLE_ROUND)
        {
            self.waited = self.waited.saturating_add(IDLE_LEAP);
        }
        effort.saturating_add(self.waited)
    }

    /// What `clock()` counts in Visual C++.
    pub fn milliseconds(&mut self, effort: u64) -> i64 {
        (self.read(effort) / (STEPS_IN_A_SECOND / 1000)) as i64
    }

    /// Since they were first asked for.
    pub fn seconds(&mut self, effort: u64) -> i64 {
        let now = self.read(effort);
        ((now - *self.epoch.get_or_insert(now)) / STEPS_IN_A_SECOND) as i64
    }

    pub fn sleep(&mut self, count: i64, unit: Unit) {
        let steps = match unit {
            Unit::Second => STEPS_IN_A_SECOND,
            Unit::Millisecond => STEPS_IN_A_SECOND / 1000,
            Unit::Microsecond => STEPS_IN_A_SECOND / 1_000_000,
        };
        self.waited = self
            .waited
            .saturating_add(steps.saturating_mul(count.try_into().unwrap_or(0)));
    }
}
