//! The observer of a whole run: it follows the board, and keeps the output.

use std::sync::Arc;

use super::findings::Problem;
use super::outline::Outline;
use super::posed::Posed;
use super::record::{Occurrence, Record, Suspicion};
use crate::c::compiler::syntax::{Expression, ExpressionKind};
use crate::c::compiler::{FunctionId, Scalar};
use crate::c::vm::{Element, Observer, View, Write};
use crate::program::board::{Follower, Layout, Move};

/// Some hundreds of boards.
const MOST_OUTPUT: usize = 256 << 10;
/// The state of a home-made random number generator is larger than any counter of a short run.
const SMALLEST_RANDOM_STATE: u64 = 1 << 28;

#[derive(Clone, Default)]
pub(super) struct Watch {
    pub follower: Option<Follower>,
    pub record: Record,
    pub posed: Posed,
    /// The last write to the board before its first search.
    pub set_up_at: u64,
    pub output: Vec<u8>,
    /// Where in `output` the first board was made.
    pub output_before_board: Option<usize>,
    /// Where in `output` the search went on, after it had printed a valid board.
    output_after_board: Option<usize>,
    pub printing: Printing,
    /// The step that last read an array or a global before something was printed.
    pub last_printed_at: u64,
    /// The last write that put a duplicate on a board that had none.
    pub spoiled_at: Option<u64>,
    /// The search writes to other arrays, and may remember there what the board holds.
    pub has_tables: bool,
    /// The first number that did not fit its `char`, and what it became.
    pub narrowed: Option<(i64, i64)>,
    pub pauses_at_fitting_tries: bool,
    /// The cell of the try for which it has paused.
    pub paused_at: Option<usize>,
    pub random_state: Option<Element>,
    /// The last read of the board's array, with its step, if nothing has been printed or written since.
    last_read: Option<(u64, Element)>,
    last_read_of_any: u64,
    /// The follower's, to be read while that is at work.
    layout: Option<Arc<Layout>>,
    /// For each function, whether it reaches the statement that tries values.
    searchers: Arc<[bool]>,
}

/// Output that came straight after a read of the board.
#[derive(Clone, Default)]
pub(super) struct Printing {
    /// Since the last write to the board.
    cells: usize,
    /// The first step that printed from a valid board.
    pub of_valid: Option<u64>,
    /// The first step that printed from a full board with duplicates, before or after.
    pub of_invalid: Option<u64>,
    /// How often an unfinished board was printed, and the step and the filled cells of the last.
    pub unfinished: u64,
    pub last_unfinished: Option<(u64, usize)>,
    /// How many of those in a row had as many cells filled.
    alike: u64,
    /// How many zeros it printed from around its first board, and the step of the first.
    pub beside: (usize, u64),
}

impl Printing {
    /// Whether every unfinished board that it printed had this many cells, but for the puzzle at the start.
    pub fn is_always_at(&self, filled: usize) -> bool {
        self.last_unfinished.is_some_and(|(_, last)| last == filled)
            && self.alike + 1 >= self.unfinished
    }
}

impl Watch {
    pub fn new(layout: Option<Arc<Layout>>, searchers: Arc<[bool]>) -> Self {
        let record = Record::new(layout.as_ref().map_or(0, |layout| layout.size.cells()));
        Self {
            follower: layout.clone().map(Follower::new),
            layout,
            record,
            searchers,
            ..Self::default()
        }
    }

    /// Whether a call of this function takes the search to another cell.
    pub fn is_searcher(&self, function: FunctionId) -> bool {
        self.searchers[function]
    }

    /// Whether `part` is such a call.
    pub fn goes_on(&self, outline: Outline, part: &Expression) -> bool {
        let ExpressionKind::Call(called, _) = &part.kind else {
            return false;
        };
        outline
            .0
            .function_named(outline.0.text(called.span))
            .is_some_and(|function| self.is_searcher(function))
    }

    /// All that it printed once it had a board.
    pub fn output_since_board(&self) -> &[u8] {
        &self.output[self.output_before_board.unwrap_or(0)..]
    }

    /// What it printed of its first board.
    pub fn first_printing(&self) -> &[u8] {
        &self.output[self.output_before_board.unwrap_or(0)
            ..self.output_after_board.unwrap_or(self.output.len())]
    }

    /// The program has ended, and so has given up every cell that it still stood on.
    pub fn end(&mut self, step: u64) {
        let Some(follower) = &self.follower else {
            return;
        };
        let write = Occurrence {
            layout: &follower.layout,
            step,
        };
        follower
            .path
            .clone()
            .unwind(&mut |path, made| self.record.note(path, made, write));
    }

    fn write_elsewhere(&mut self, view: View, write: Write) {
        let is_searching = self
            .follower
            .as_ref()
            .is_some_and(|follower| follower.searches > 0);
        self.has_tables |= is_searching && write.element.index > 0;
        let is_large = |number: Option<i64>| {
            number.is_some_and(|number| number.unsigned_abs() > SMALLEST_RANDOM_STATE)
        };
        if self.random_state.is_none() && is_large(write.new) && is_large(write.old) {
            let is_integer = view
                .object(write.element.object)
                .and_then(|object| object.scalar())
                .is_some_and(Scalar::is_integer);
            self.random_state = is_integer.then_some(write.element);
        }
    }

    fn printed(&mut self, bytes: &[u8]) {
        let (Some(follower), Some((step, element))) = (&self.follower, self.last_read.take())
        else {
            return;
        };
        let printing = &mut self.printing;
        if bytes.trim_ascii() == b"0"
            && self.record.board_count == 1
            && !follower.layout.is_cell(element)
        {
            printing.beside = (
                printing.beside.0 + 1,
                if printing.beside.0 == 0 {
                    step
                } else {
                    printing.beside.1
                },
            );
        }
        printing.cells += 1;
        // Fewer cells than this are a remark, not a board.
        if printing.cells != follower.layout.size.n() / 2 {
            return;
        }
        match (follower.memory.is_full(), follower.memory.has_duplicate()) {
            (true, false) => _ = printing.of_valid.get_or_insert(step),
            (true, true) => _ = printing.of_invalid.get_or_insert(step),
            (false, _) => {
                printing.unfinished += 1;
                let is_alike = printing
                    .last_unfinished
                    .is_some_and(|(_, last)| last == follower.memory.filled());
                printing.alike = if is_alike { printing.alike + 1 } else { 1 };
                printing.last_unfinished = Some((step, follower.memory.filled()));
            }
        }
    }
}

impl Observer for Watch {
    const MEMORY: bool = true;

    #[inline(always)]
    fn read(&mut self, view: View, element: Element, _: i64) {
        self.last_read_of_any = view.steps;
        if self
            .follower
            .as_ref()
            .is_some_and(|follower| follower.is_in_array(element))
        {
            self.last_read = Some((view.steps, element));
        }
    }

    fn write(&mut self, view: View, write: Write) {
        let (Some(follower), Some(layout), record) =
            (&mut self.follower, &self.layout, &mut self.record)
        else {
            return;
        };
        let (mut is_solved, mut is_try, was_clean) =
            (false, false, !follower.memory.has_duplicate());
        let cell = follower.write(view, write, &mut |path, made| {
            is_solved |= made == Move::Solved;
            is_try |= matches!(made, Move::Try { .. });
            record.note(
                path,
                made,
                Occurrence {
                    layout,
                    step: view.steps,
                },
            );
        });
        let Some(cell) = cell else {
            return self.write_elsewhere(view, write);
        };
        if self.printing.of_valid.is_some() && self.output_before_board.is_some() {
            self.output_after_board.get_or_insert(self.output.len());
        }
        if !follower.is_searching {
            self.posed.note_set_up(follower.board());
            self.set_up_at = if follower.searches == 0 {
                view.steps
            } else {
                self.set_up_at
            };
        }
        if was_clean && follower.memory.has_duplicate() {
            self.spoiled_at = Some(view.steps);
        }
        // Clearing a cell that is empty already is part of arriving there.
        record.has_descended &= !is_try && write.old == write.new;
        record.was_try = layout.try_site() == Some(view.step());
        (self.printing.cells, self.last_read) = (0, None);
        if self.pauses_at_fitting_tries
            && is_try
            && follower.path.live.fits(cell, follower.board()[cell])
        {
            self.paused_at = Some(cell);
        }
        let given = follower.givens[cell];
        if is_try && given != 0 && given != follower.board()[cell] && record.board_count == 0 {
            record.changed_given.get_or_insert(Suspicion::at(
                Problem::ChangesGiven { cell, given },
                view.steps,
            ));
        }
        if is_solved {
            record.solved(follower, view.steps);
            self.posed.note_solved(follower.board());
            if self.output_before_board.is_none() {
                // A search that shows its progress must leave room for its result.
                self.output.truncate(MOST_OUTPUT / 2);
                self.output_before_board = Some(self.output.len());
            }
        }
    }

    #[inline]
    fn call(&mut self, view: View, function: FunctionId) {
        if self.searchers[function] {
            self.record.has_descended = true;
            self.posed.note_search(view.steps);
        }
    }

    #[inline]
    fn wants_pause(&mut self) -> bool {
        self.paused_at.is_some()
    }

    fn narrowed(&mut self, _: View, from: i64, to: i64, kind: Scalar) {
        if kind == Scalar::Char {
            self.narrowed.get_or_insert((from, to));
        }
    }

    fn output(&mut self, bytes: &[u8], _: bool) {
        if self.output.len() < MOST_OUTPUT {
            self.output.extend_from_slice(bytes);
        }
        self.last_printed_at = self.last_read_of_any;
        self.printed(bytes);
    }
}
