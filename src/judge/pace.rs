//! Judging is written as one piece of work, and runs in slices: it pauses wherever it awaits its pace.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

/// A few milliseconds of a program's steps.
pub(super) const SLICE: u64 = 250_000;

#[derive(Clone, Default)]
pub(super) struct Pace(Rc<Cell<u64>>);

impl Pace {
    pub fn spent(&self) -> u64 {
        self.0.get()
    }

    /// Counts steps that have been run, and pauses when they complete a slice.
    pub async fn spend(&self, steps: u64) {
        let before = self.0.replace(self.spent() + steps);
        let mut must_pause = before / SLICE != self.spent() / SLICE;
        poll_fn(|_| {
            if std::mem::take(&mut must_pause) {
                Poll::Pending
            } else {
                Poll::Ready(())
            }
        })
        .await;
    }
}
