//! Running by the clock.

use std::time::{Duration, Instant};

use crate::text::{Lang, grouped};

/// Steps a second; the last is as fast as it goes.
const SPEEDS: [u64; 11] = [1, 2, 4, 8, 16, 60, 250, 1_000, 10_000, 1_000_000, u64::MAX];

/// The screen is not drawn more often than this.
pub(super) const FRAME: Duration = Duration::from_millis(33);

pub(super) struct Playback {
    speed: usize,
    /// When the last step was due; `None` while paused.
    since: Option<Instant>,
}

impl Playback {
    pub fn new() -> Self {
        Self { speed: 1, since: None }
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn set_running(&mut self, running: bool) {
        self.since = running.then(Instant::now);
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    pub fn describe(&self, lang: Lang) -> String {
        match SPEEDS[self.speed] {
            1 => lang.speed_one(),
            u64::MAX => lang.flat_out(),
            speed => lang.speed(grouped(speed)),
        }
    }

    /// How long until a step is due.
    pub fn wait(&self) -> Option<Duration> {
        let interval = Duration::from_secs_f64(1.0 / SPEEDS[self.speed] as f64).max(FRAME);
        Some(interval.saturating_sub(self.since?.elapsed()))
    }

    /// The steps that have come due.
    pub fn take_due(&mut self) -> u64 {
        let Some(since) = self.since else { return 0 };
        self.since = Some(Instant::now());
        ((since.elapsed().as_secs_f64() * SPEEDS[self.speed] as f64).round() as u64).max(1)
    }
}
