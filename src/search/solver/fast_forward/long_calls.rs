//! Where the long calls that end during a fast-forward lie.
//!
//! The steps that are charged run ahead of the true ones by what the cells on the stack have not
//! yet spent. That stays the same for as long as a call lasts, so its length is known when it ends,
//! and so is its place within its caller. The caller's own place is worked out afterwards.

use crate::search::solver::position::Position;
use crate::search::trace::{Call, Called, Task};

pub(super) struct LongCall {
    /// Its place on the stack, which is never the first.
    pub level: usize,
    /// The steps from its caller's beginning to its own.
    pub offset: u64,
    pub length: u64,
    /// What its caller had placed.
    pub value: u8,
}

/// `calls` are in the order in which they ended, and `position` is where the search then stopped.
pub(super) fn report(calls: &[LongCall], open_cells: &[usize], position: &mut Position) {
    let mut began: Vec<u64> = position.stack.iter().map(|level| level.began).collect();
    began.resize(open_cells.len(), 0);
    let ended = &mut position.ended.calls;
    let known = ended.len();
    // Backwards, each comes after its caller, which is longer and so is here or still on the stack.
    for call in calls.iter().rev() {
        began[call.level] = began[call.level - 1] + call.offset;
        ended.push(Call {
            depth: call.level + 1,
            first: began[call.level] + 1,
            last: began[call.level] + call.length,
            called: Called::Search {
                task: Task::Fill(open_cells[call.level] as u16),
                after: Some((open_cells[call.level - 1] as u16, call.value)),
            },
        });
    }
    ended[known..].reverse();
}
