//! The observer of a whole run: it follows the board, and keeps the output.

use std::sync::Arc;

use super::posed::Posed;
use super::record::{Occurrence, Record};
use crate::c::compiler::{FunctionId, Program};
use crate::c::vm::{Element, Machine, Observer, Stop, View, Write};
use crate::judge::program::findings::{Lapse, Problem};
use crate::program::board::{Follower, Layout, Move};
use crate::search::sudoku::Board;

/// Of a longer output, this much of the beginning is kept, and at least as much of the end: 40 boards each.
const KEPT_OUTPUT: usize = 32 << 10;
/// What stands for the rest. It is no row, so no board is read across it.
const CUT: &[u8] = b"\ncut\n";
/// The first half of them, and the latest.
const MOST_HELD: usize = 16;

#[derive(Clone)]
pub(in crate::judge::program) struct Watch {
    pub follower: Option<Follower>,
    pub record: Record,
    pub(super) posed: Posed,
    pub output: Vec<u8>,
    is_output_cut: bool,
    /// Where in `output` the first valid board was made.
    output_before_board: usize,
    /// It has written to a file since then.
    has_saved_since_board: bool,
    /// The step that last read an array or a global before something was printed.
    pub printed_at: u64,
    read_at: u64,
    /// What the board held when something was printed.
    pub held: Vec<Board>,
    has_changed: bool,
    /// The search writes to other arrays, and may remember there what the board holds.
    pub has_tables: bool,
    /// The follower's, to be read while that is at work.
    layout: Option<Arc<Layout>>,
    /// For each function, whether it is recursive and reaches the statement that tries values.
    searchers: Arc<[bool]>,
}

pub(in crate::judge::program) struct Transcript {
    pub all: Vec<u8>,
    /// Once it had a valid board.
    pub since_board: Vec<u8>,
    pub is_cut: bool,
}

/// Whether it was.
fn cut_if_long(output: &mut Vec<u8>) -> bool {
    let is_long = output.len() > 3 * KEPT_OUTPUT;
    if is_long {
        output.splice(KEPT_OUTPUT..output.len() - KEPT_OUTPUT, CUT.iter().copied());
    }
    is_long
}

impl Watch {
    pub(super) fn new(program: &Program, layout: Option<Arc<Layout>>, posed: Posed) -> Self {
        let mut searchers = vec![false; program.functions.len()];
        if let Some(site) = layout.as_ref().and_then(|layout| layout.try_site()) {
            let trier = program.steps[site].function;
            for function in program.reached_from(0) {
                let reached = program.reached_from(function);
                searchers[function] = reached.contains(&function) && reached.contains(&trier);
            }
        }
        Self {
            follower: layout.clone().map(Follower::new),
            record: Record::new(layout.as_ref().map_or(0, |layout| layout.size.cells())),
            posed,
            output: Vec::new(),
            is_output_cut: false,
            output_before_board: 0,
            has_saved_since_board: false,
            printed_at: 0,
            read_at: 0,
            held: Vec::new(),
            has_changed: true,
            has_tables: false,
            layout,
            searchers: searchers.into(),
        }
    }

    pub(super) fn run(&mut self, machine: &mut Machine, fuel: u64) -> Stop {
        match self.layout {
            Some(_) => machine.run(fuel, self),
            None => machine.run(fuel, &mut Boardless(self)),
        }
    }

    /// Whether a call of this function takes the search to another cell.
    pub fn is_searcher(&self, function: FunctionId) -> bool {
        self.searchers[function]
    }

    /// What it printed, and then what it wrote to files.
    pub fn transcript(&self, machine: &Machine) -> Transcript {
        let mut transcript = Transcript {
            all: self.output.clone(),
            since_board: self.output[self.output_before_board..].into(),
            is_cut: self.is_output_cut,
        };
        let mut saved = Vec::new();
        for text in machine.written_files().filter_map(|file| file.text) {
            saved.extend(b"\n\n".iter().chain(text.as_bytes()));
        }
        transcript.is_cut |= cut_if_long(&mut saved);
        transcript.all.extend(&saved);
        if self.has_saved_since_board {
            transcript.since_board.extend(saved);
        }
        transcript
    }

    /// The program has ended, and so has given up every cell that it still stood on.
    pub(super) fn give_up_all(&mut self, step: u64) {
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

    fn note_shown(&mut self) {
        self.printed_at = self.read_at;
        if let Some(follower) = &self.follower
            && std::mem::take(&mut self.has_changed)
        {
            if self.held.len() == MOST_HELD {
                self.held.remove(MOST_HELD / 2);
            }
            self.held.push(follower.board().clone());
        }
    }
}

impl Observer for Watch {
    const MEMORY: bool = true;
    /// A loop that prints is never passed over.
    const EVERY_READ: bool = false;

    #[inline]
    fn write(&mut self, view: View, write: Write) {
        let (Some(follower), Some(layout)) = (&mut self.follower, &self.layout) else {
            return;
        };
        let record = &mut self.record;
        let (mut is_solved, mut is_try) = (false, false);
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
            self.has_tables |= follower.searches > 0 && write.element.index > 0;
            return;
        };
        self.has_changed = true;
        if !follower.is_searching {
            self.posed.note_set_up(follower.board());
            record.start_afresh();
        } else if record.givens.is_none() {
            record.givens = Some(follower.givens.clone());
        }
        // Clearing a cell that is empty already is part of arriving there.
        record.has_descended &= !is_try && write.old == write.new;
        record.was_try = layout.try_site() == Some(view.step());
        let given = follower.givens[cell];
        let changes_given = given != 0 && given != follower.board()[cell];
        if is_try && changes_given && follower.searches == 1 && record.changed_given.is_none() {
            record.changed_given =
                Some(Lapse::at(Problem::ChangesGiven { cell, given }, view.steps));
        }
        if is_solved {
            if record.board_count == 0 {
                record.first_board = Some(follower.board().clone());
                record.solved_at = view.steps;
                self.output_before_board = self.output.len();
            }
            record.board_count += 1;
        }
    }

    #[inline]
    fn call(&mut self, _: View, function: FunctionId) {
        self.record.has_descended |= self.searchers[function];
    }

    #[inline(always)]
    fn read(&mut self, view: View, _: Element, _: i64) {
        self.read_at = view.steps;
    }

    fn output(&mut self, bytes: &[u8], _: bool) {
        self.output.extend_from_slice(bytes);
        if cut_if_long(&mut self.output) {
            self.output_before_board = self.output_before_board.min(KEPT_OUTPUT);
            self.is_output_cut = true;
        }
        self.note_shown();
    }

    fn file_written(&mut self) {
        self.has_saved_since_board = self.record.board_count > 0;
        self.note_shown();
    }
}

/// With no board to follow, writes go unheard, which is quicker.
struct Boardless<'a>(&'a mut Watch);

impl Observer for Boardless<'_> {
    const MEMORY: bool = true;
    const EVERY_READ: bool = false;

    #[inline(always)]
    fn read(&mut self, view: View, element: Element, value: i64) {
        self.0.read(view, element, value);
    }

    fn output(&mut self, bytes: &[u8], is_error: bool) {
        self.0.output(bytes, is_error);
    }

    fn file_written(&mut self) {
        self.0.file_written();
    }
}
