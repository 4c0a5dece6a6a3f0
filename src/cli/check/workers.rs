//! Judging pupils on all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use super::gather::Gathered;
use crate::cli::{Failure, interrupt};
use crate::judge::class::{Marking, Marks, Terms};

/// The compiler recurses, and must have as much room as on Linux's main thread.
const STACK: usize = 8 << 20;
/// How often the caller hears that the work goes on.
const HEARTBEAT: Duration = Duration::from_millis(100);

struct Pool<'a> {
    gathered: &'a Gathered,
    terms: &'a Terms,
    next: AtomicUsize,
    is_given_up: AtomicBool,
}

/// Calls `hear` with each row's marks as they come, in any order, and now and then with none.
/// It ends early on Ctrl-C, or when `hear` fails.
pub(super) fn mark_all(
    gathered: &Gathered,
    terms: &Terms,
    mut hear: impl FnMut(Option<(usize, Marks)>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let pool = Pool {
        gathered,
        terms,
        next: AtomicUsize::new(0),
        is_given_up: AtomicBool::new(false),
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        // A reader that is slow holds the workers up, so that marks do not pile up in memory.
        let (sender, receiver) = sync_channel(cores);
        for _ in 0..cores.min(gathered.roster.pupils.len()) {
            let (pool, sender) = (&pool, sender.clone());
            let worker = thread::Builder::new().stack_size(STACK);
            let started = worker.spawn_scoped(scope, move || pool.work(&sender));
            started.map_err(|error| Failure::unusable(error.to_string()))?;
        }
        drop(sender);
        loop {
            let heard = match receiver.recv_timeout(HEARTBEAT) {
                Ok(marks) => hear(Some(marks)),
                Err(RecvTimeoutError::Timeout) => hear(None),
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            };
            heard.inspect_err(|_| pool.is_given_up.store(true, Relaxed))?;
        }
    })
}

impl Pool<'_> {
    fn goes_on(&self) -> bool {
        !self.is_given_up.load(Relaxed) && !interrupt::pressed()
    }

    fn work(&self, sender: &SyncSender<(usize, Marks)>) -> Option<()> {
        loop {
            let row = self.next.fetch_add(1, Relaxed);
            if row >= self.gathered.roster.pupils.len() || !self.goes_on() {
                return None;
            }
            sender.send((row, self.mark(row)?)).ok()?;
        }
    }

    fn mark(&self, row: usize) -> Option<Marks> {
        let work = self.gathered.work(row, self.terms.only.as_deref());
        let mut marking = Marking::new(work, self.terms);
        while self.goes_on() {
            if let Poll::Ready(marks) = marking.advance() {
                return Some(marks);
            }
        }
        None
    }
}
