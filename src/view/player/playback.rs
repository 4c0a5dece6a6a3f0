//! Running by the clock.

use std::time::Duration;

use super::action::Now;
use crate::view::text::{Lang, grouped};

/// Steps a second; the last is as fast as it goes.
pub(crate) const SPEEDS: [u64; 11] = [1, 2, 4, 8, 16, 60, 250, 1_000, 10_000, 1_000_000, u64::MAX];

/// The screen is not drawn more often than this.
pub(crate) const FRAME: Duration = Duration::from_millis(33);

pub(crate) struct Playback {
    /// One of [`SPEEDS`], by its index.
    speed: usize,
    /// When the last step was due; `None` while paused.
    since: Option<Now>,
    pub is_forwards: bool,
}

pub(crate) fn describe_speed(speed: usize, lang: Lang) -> String {
    match SPEEDS[speed] {
        1 => lang.speed_one(),
        u64::MAX => lang.flat_out(),
        speed => lang.speed(grouped(speed)),
    }
}

impl Playback {
    pub fn new() -> Self {
        Self {
            speed: 1,
            since: None,
            is_forwards: true,
        }
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub(super) fn start(&mut self, forwards: bool, now: Now) {
        (self.since, self.is_forwards) = (Some(now), forwards);
    }

    pub(super) fn pause(&mut self) {
        self.since = None;
    }

    pub(super) fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
    }

    /// How long until a step is due.
    pub(super) fn wait(&self, now: Now) -> Option<Duration> {
        let interval = Duration::from_secs_f64(1.0 / SPEEDS[self.speed] as f64).max(FRAME);
        Some((self.since? + interval).saturating_sub(now))
    }

    /// The steps that have come due.
    pub(super) fn take_due(&mut self, now: Now) -> u64 {
        let (Some(since), Some(Duration::ZERO)) = (self.since, self.wait(now)) else {
            return 0;
        };
        self.since = Some(now);
        (((now - since).as_secs_f64() * SPEEDS[self.speed] as f64).round() as u64).max(1)
    }
}
