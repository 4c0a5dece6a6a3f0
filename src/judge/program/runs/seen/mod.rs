//! From a run to the facts about it.

mod board;
mod puzzles;
mod search;
mod wants;

use super::posed::digits_in_source;
use super::run::{BeforeSearch, Run};
use super::watch::Transcript;
use crate::c::vm::{Limit, Setting, Stop};
use crate::judge::pace::Pace;
use crate::judge::program::facts::{End, Printed, Search, Seen, Solvable};
use crate::judge::program::output::{Context, Output, Puzzle};
use crate::search::sudoku::{Board, Size};
use board::own_size;

/// Before this, a run with no board shows nothing by that. The lecture's 16×16 search with seed 1 takes two thirds.
pub(super) const LONG_ENOUGH: u64 = 12_000_000;

pub(super) struct Inspection<'a> {
    run: &'a Run,
    setting: &'a Setting,
    asked: Option<Size>,
    pace: &'a Pace,
    /// The size that it works on, which may not be the one that is wanted.
    size: Size,
    transcript: Transcript,
    output: Output,
    puzzles: Vec<Puzzle>,
}

impl<'a> Inspection<'a> {
    pub fn new(run: &'a Run, setting: &'a Setting, asked: Option<Size>, pace: &'a Pace) -> Self {
        let transcript = run.transcript();
        let size = own_size(run, &transcript.all, asked.unwrap_or(Size::SIXTEEN));
        let output = Output::new(&transcript.all, size);
        let mut inspection = Self {
            run,
            setting,
            asked,
            pace,
            size,
            transcript,
            output,
            puzzles: Vec::new(),
        };
        inspection.puzzles = inspection.find_puzzles();
        inspection
    }

    /// Unless a size is asked for, a solver is judged at its puzzle's, and the homework is 16×16.
    pub fn wanted(&self) -> Size {
        let is_solver =
            !self.puzzles.is_empty() || self.lacks_input() || self.wanted_file(false).is_some();
        self.asked
            .unwrap_or(if is_solver { self.size } else { Size::SIXTEEN })
    }

    pub async fn seen(&self) -> Seen {
        let printed = self.printed();
        let end = self.end();
        let has_answer = matches!(printed, Printed::Answer(_));
        let is_board = self.is_board();
        let wanted_file = self.wanted_file(has_answer);
        Seen {
            seed: self.setting.seed,
            steps: self.run.steps(),
            printed_at: self.run.watch.printed_at,
            lacks_input: wanted_file.is_some()
                || self.lacks_input() && !(has_answer && self.had_its_input()),
            wanted_file,
            lacks_arguments: self.lacks_arguments(),
            has_other_input: self.has_other_input(),
            has_other_buttons: !self.run.program().idle_handlers.is_empty()
                && 4 * self.output.symbols() < 3 * self.size.cells(),
            is_sudoku: is_board
                || !self.puzzles.is_empty()
                || self.output.has_grid()
                || self.has_barely_begun(),
            puzzle: if has_answer {
                Solvable::Yes
            } else {
                self.solvable().await
            },
            search: if is_board {
                self.search(&printed).await
            } else {
                Search::default()
            },
            // What it does once it has its answer and finds no more input, such as asking for ever, is no fact about it.
            end: if has_answer && self.run.machine.wanted_input() {
                End::Exited
            } else {
                end
            },
            printed,
        }
    }

    fn end(&self) -> End {
        let run = self.run;
        let mut boards = self.output.valid_boards();
        let first = boards.next();
        let is_printing =
            boards.any(|board| Some(board) != first) && run.watch.printed_at > run.steps() / 2;
        match run.end.as_deref() {
            Some(Stop::Exited(_)) => End::Exited,
            Some(Stop::Fault(fault)) => End::Fault(fault.kind.clone()),
            None if run.is_endless => End::Endless,
            Some(Stop::Limit(Limit::Output, _)) | None if is_printing => End::StillPrinting,
            Some(&Stop::Limit(limit, span)) => End::Limit {
                limit,
                line: span.line,
            },
            _ => End::Running { line: run.line() },
        }
    }

    /// What it had done when it began to search its board.
    fn before_search(&self) -> Option<BeforeSearch> {
        self.run.before_search.filter(|_| self.is_board())
    }

    fn output_since_board(&self) -> Output {
        Output::new(&self.transcript.since_board, self.size)
    }

    /// What stood on its board when its search began.
    fn givens(&self) -> Option<&Board> {
        self.run
            .watch
            .record
            .givens
            .as_ref()
            .filter(|givens| givens.size() == self.size)
    }

    fn printed(&self) -> Printed {
        let (watch, record) = (&self.run.watch, &self.run.watch.record);
        let made = record
            .first_board
            .as_ref()
            .filter(|board| board.size() == self.size);
        let printed = self.output.amounts_to(&Context {
            puzzles: &self.puzzles,
            is_cut: self.transcript.is_cut || self.run.end.is_none(),
            made: made.map(|board| (board, record.board_count, &*self.transcript.since_board)),
            has_failed: record.tries > 0 && self.is_board_by_its_values(),
            held: &watch.held,
        });
        match &printed {
            Printed::Answer(answer) if record.tries == 0 && self.was_given(&answer.board) => {
                Printed::Copied
            }
            _ => printed,
        }
    }

    fn was_given(&self, board: &Board) -> bool {
        let digits: String = board.values().iter().map(u8::to_string).collect();
        let mut input = String::from_utf8_lossy(&self.setting.input).into_owned();
        input.extend(self.texts_read().map(String::from_utf8_lossy));
        input.retain(|c| c.is_ascii_digit());
        input.contains(&digits) || digits_in_source(self.run.program()).contains(&digits)
    }
}
