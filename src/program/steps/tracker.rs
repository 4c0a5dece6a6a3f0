//! What is kept up at every step of a program, seen or not: its board, counts, calls and last output.

use std::sync::Arc;

use super::calls::Calls;
use super::declared::Declarations;
use super::stamps::Stamps;
use crate::c::compiler::FunctionId;
use crate::c::vm::{Element, ObjectId, Observer, View, Write};
use crate::program::board::{Follower, Move, Path};
use crate::search::trace::Counts;
use crate::search::trace::program::{KEPT_OUTPUT, SearchMove, kept_end};

/// Enough bytes for the characters that are kept, and for a broken one at each end.
const KEPT_BYTES: usize = 4 * (KEPT_OUTPUT + 2);

#[derive(Clone)]
pub(super) struct Tracker {
    pub follower: Option<Follower>,
    /// But for the steps, which the machine counts.
    pub counts: Counts,
    pub solutions: u64,
    pub declared: Arc<Declarations>,
    pub stamps: Stamps,
    /// By depth. Those of calls that have returned may follow.
    entries: Vec<Entry>,
    /// From this step on, every write is the search's. Before it, only those under a recursive call are.
    search_begins: u64,
    printed: Vec<u8>,
    pub calls: Calls,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    step: u64,
    function: FunctionId,
    is_in_recursion: bool,
}

impl Tracker {
    pub fn new(follower: Option<Follower>, declared: Arc<Declarations>) -> Self {
        let search_begins = match follower.as_ref().map(|follower| &follower.layout) {
            Some(layout) if !layout.is_recursive() => layout.start().unwrap_or(0),
            _ if declared.has_recursion => u64::MAX,
            _ => 0,
        };
        Self {
            declared,
            stamps: Stamps::default(),
            entries: vec![Entry::default()],
            search_begins,
            follower,
            counts: Counts::default(),
            solutions: 0,
            printed: Vec::new(),
            calls: Calls::default(),
        }
    }

    /// The step that entered the open call at `depth`.
    pub fn began(&self, depth: usize) -> u64 {
        self.entries[depth].step
    }

    pub fn function_at(&self, depth: usize) -> FunctionId {
        self.entries[depth].function
    }

    /// The cell that the search stands on.
    pub fn current(&self) -> Option<usize> {
        Some(self.follower.as_ref()?.path.visits.last()?.cell)
    }

    pub fn twin_of(&self, cell: usize) -> Option<usize> {
        twin_of(&self.follower.as_ref()?.path, cell)
    }

    pub fn value_at(&self, cell: usize) -> u8 {
        self.follower
            .as_ref()
            .map_or(0, |follower| follower.board()[cell])
    }

    #[inline]
    pub fn cell(&self, view: View, element: Element) -> Option<usize> {
        self.follower
            .as_ref()
            .filter(|follower| follower.is_in_array(element))?
            .layout
            .cell(view, element)
    }

    /// Gives the cell, if the write is to the board, and adds what the search did to `moves`.
    #[inline]
    pub fn follow(
        &mut self,
        view: View,
        write: Write,
        mut moves: Option<&mut Vec<SearchMove>>,
    ) -> Option<usize> {
        let is_search =
            self.entries[view.depth].is_in_recursion || view.steps >= self.search_begins;
        if !write.is_move {
            self.stamps
                .note(view, write.element, is_search && write.new.is_some());
        }
        let Some(follower) = &mut self.follower else {
            if let Some(array) = array_written(view, write) {
                self.calls.note_store(view, write, array);
            }
            return None;
        };
        let cell = follower.write(view, write, &mut |path, made| {
            let last = path.last_placement(made, view.steps);
            self.counts.placements += u64::from(last.is_some());
            match made {
                Move::Try { .. } => self.counts.tries += 1,
                Move::Place { .. } => self.counts.placements += 1,
                Move::Backtrack { .. } => self.counts.backtracks += 1,
                Move::Solved => self.solutions += 1,
                Move::Withdraw { .. } => {}
            }
            if let Some(moves) = &mut moves {
                moves.extend(last.and_then(|last| described(path, last)));
                moves.extend(described(path, made));
            }
        })?;
        if !write.in_bulk {
            self.calls.note_store(view, write, write.element.object);
        }
        Some(cell)
    }

    /// What has been printed since it was last asked. Half a character waits for its rest.
    pub fn take_printed(&mut self) -> String {
        let unfinished = self
            .printed
            .utf8_chunks()
            .last()
            .map_or(&[][..], |chunk| chunk.invalid());
        let may_go_on = str::from_utf8(unfinished).is_err_and(|error| error.error_len().is_none());
        let whole = self.printed.len() - if may_go_on { unfinished.len() } else { 0 };
        let text = kept_end(&String::from_utf8_lossy(&self.printed[..whole])).to_owned();
        self.printed.drain(..whole);
        text
    }
}

/// The rows of a `vector`, and the entries of a `map`, are all one array.
#[inline]
fn array_written(view: View, write: Write) -> Option<ObjectId> {
    let object = view
        .object(write.element.object)
        .filter(|_| !write.in_bulk)?;
    let Some(owner) = object.owner() else {
        return (object.len() > 1).then_some(object.id);
    };
    let around = view
        .object(owner.object)
        .filter(|around| around.owner().is_some());
    Some(around.unwrap_or(object).id)
}

fn twin_of(path: &Path, cell: usize) -> Option<usize> {
    path.live.twin(cell).map(|(_, twin)| twin)
}

fn described(path: &Path, made: Move) -> Option<SearchMove> {
    let equal_to = |cell| twin_of(path, cell);
    Some(match made {
        Move::Try { cell, value } => SearchMove::Try {
            g: cell,
            value,
            equal_to: equal_to(cell),
        },
        Move::Place { cell, value } => SearchMove::Place {
            g: cell,
            value,
            equal_to: equal_to(cell),
        },
        Move::Backtrack { cell } => SearchMove::Backtrack { g: cell },
        Move::Solved => SearchMove::Solved,
        Move::Withdraw { .. } => return None,
    })
}

impl Observer for Tracker {
    const MEMORY: bool = true;
    const READS: bool = false;

    #[inline]
    fn write(&mut self, view: View, write: Write) {
        self.follow(view, write, None);
    }

    fn call(&mut self, view: View, function: FunctionId) {
        self.entries.truncate(view.depth);
        self.entries.push(Entry {
            step: view.steps,
            function,
            is_in_recursion: self.entries[view.depth - 1].is_in_recursion
                || self.declared.is_recursive[function],
        });
        self.calls.enter(view, function);
    }

    #[inline]
    fn leave(&mut self, view: View, _function: FunctionId, value: Option<i64>) {
        self.calls.leave(view, value);
    }

    /// The state has it already, from the machine.
    fn display(&mut self, _text: &str) {}

    fn output(&mut self, bytes: &[u8], _is_error: bool) {
        self.printed.extend(bytes);
        if self.printed.len() > 2 * KEPT_BYTES {
            self.printed.drain(..self.printed.len() - KEPT_BYTES);
        }
    }
}
