//! Grouping rows into boards, with a bounded look ahead.

use super::entry::{Entry, LOOK_AHEAD, joined};
use super::grid::{Finder, Grid};
use super::stretch::Item;
use super::token::{Sign, Token};
use super::values::{self, Readings};
use super::{Hints, Problem, PuzzleError, broken};
use crate::search::sudoku::Size;

/// More wordy rows together than this are a grid with something wrong, not remarks.
const MOST_REMARKS: usize = 2;

pub(super) enum Taken {
    Board(Result<Readings, PuzzleError>),
    Skipped { line: u64 },
}

#[derive(Default)]
pub(super) struct Rows {
    hints: Hints,
    /// The rows that are not yet part of a board.
    entries: Vec<Entry>,
    after_gap: bool,
    /// The row before was a whole 4×4 puzzle.
    in_list: bool,
    /// The width of the last grid's rows.
    last_width: Option<usize>,
    /// Whether anything, usable or not, has been taken for a puzzle.
    pub any: bool,
    pub taken: Vec<Taken>,
}

impl Rows {
    pub fn new(hints: Hints) -> Self {
        Self {
            hints,
            ..Self::default()
        }
    }

    pub fn held(&self) -> u64 {
        self.entries.len() as u64
    }

    pub fn add(&mut self, item: Item) {
        match item {
            Item::Gap => self.after_gap = true,
            Item::Row(tokens) => self.push(tokens, false),
            Item::RowAmidText(tokens) => self.push(tokens, true),
            Item::Title => {
                self.take_down_to(0);
                self.in_list = false;
                self.last_width = None;
            }
            Item::Board(tokens) => {
                self.add(Item::Title);
                self.give(values::read(&tokens, self.hints));
            }
        }
        self.take_down_to(LOOK_AHEAD - 1);
    }

    fn push(&mut self, tokens: Vec<Token>, amid_text: bool) {
        self.entries
            .push(Entry::new(tokens, self.after_gap, amid_text));
        self.after_gap = false;
    }

    fn give(&mut self, board: Result<Readings, PuzzleError>) {
        self.any = true;
        self.taken.push(Taken::Board(board));
    }

    fn take_down_to(&mut self, rows: usize) {
        while self.entries.len() > rows {
            let small = self.take_four_by_four();
            self.in_list = small.is_some();
            if let Some(board) = small.or_else(|| self.take_grid()) {
                self.give(board);
            }
        }
    }

    /// Takes at least one row off the front.
    fn take_grid(&mut self) -> Option<Result<Readings, PuzzleError>> {
        if let Some(grid) = self.front_grid() {
            self.last_width = Some(self.entries[0].width());
            self.entries.drain(..grid.entries_used);
            // Puzzle editors write an empty grid for the answer under each puzzle.
            let is_answer_layer = self.any && grid.board.as_ref().is_ok_and(Readings::is_empty);
            return (!is_answer_layer).then_some(grid.board);
        }
        let is_remark = self.front_is_remark();
        if !is_remark && !self.front_can_be_spared() {
            return broken::take(&mut self.entries, self.hints);
        }
        let front = self.entries.remove(0);
        if !front.is_filler() && !is_remark {
            self.taken.push(Taken::Skipped { line: front.line() });
        }
        None
    }

    fn grid_from(&self, start: usize) -> Option<Grid> {
        Finder {
            entries: &self.entries,
            hints: self.hints,
        }
        .grid_from(start)
    }

    /// Only a file's first grid may be all fillers.
    fn front_grid(&self) -> Option<Grid> {
        let grid = self.grid_from(0)?;
        if self.any
            && self.entries[..grid.entries_used]
                .iter()
                .all(Entry::is_filler)
        {
            return None;
        }
        self.unless_headed(grid)
    }

    fn front_is_remark(&self) -> bool {
        let wordy = self.entries.iter().take_while(|entry| entry.is_wordy);
        (1..=MOST_REMARKS).contains(&wordy.count())
    }

    fn front_can_be_spared(&self) -> bool {
        self.entries.iter().all(Entry::is_filler)
            || self.front_is_scrap()
            || (1..self.entries.len()).any(|start| self.has_only_headings_over_grid(start))
    }

    /// A short row on its own, which belongs to no grid before it.
    fn front_is_scrap(&self) -> bool {
        let width = self.entries[0].width();
        let stands_alone = match self.entries.get(1) {
            Some(next) => next.after_gap && next.width() != width,
            None => true,
        };
        let is_short = width < 15 && width != Size::NINE.n();
        stands_alone && is_short && self.last_width != Some(width)
    }

    fn has_only_headings_over_grid(&self, start: usize) -> bool {
        let width = self.entries[start].width();
        let is_heading =
            |entry: &Entry| entry.is_filler() || entry.width() != width || entry.is_numbering();
        self.entries[..start].iter().all(is_heading) && self.grid_from(start).is_some()
    }

    /// A first row of words, or of `1 2 3 …`, is a heading if the rows below make a puzzle alone.
    fn unless_headed(&self, grid: Grid) -> Option<Grid> {
        let front = &self.entries[0];
        let is_remark = front.is_wordy && !self.entries[1].is_wordy;
        if !is_remark && !front.is_numbering() {
            return Some(grid);
        }
        let Some(Grid {
            board: Ok(_),
            entries_used: rival_end,
        }) = self.grid_from(1)
        else {
            return Some(grid);
        };
        if is_remark {
            return None;
        }
        if rival_end == grid.entries_used {
            // An empty row is a spacer in one reading, and a row in the other.
            let both_are_valid = grid.board.is_ok();
            let board = Err(Problem::HeadingOrRow.on_line(front.line()));
            return both_are_valid.then_some(Grid { board, ..grid });
        }
        (rival_end != self.entries.len()).then_some(grid)
    }

    /// A line of 16 cells is a 4×4 puzzle or a row of a 16×16 one.
    fn take_four_by_four(&mut self) -> Option<Result<Readings, PuzzleError>> {
        if self.entries[0].is_filler() || self.hints.size == Some(Size::SIXTEEN) {
            return None;
        }
        let near = self.entries.iter().take(17);
        let lines = near.take_while(|entry| entry.width() == 16).count();
        let tokens = joined(&self.entries[..lines]);
        let (low, high) = count_low_and_high(&tokens);
        let is_lone_slip = lines == 1 && high <= 2;
        if lines == 0 || (high * 4 > low && !is_lone_slip) {
            return None;
        }
        let may_be_one_grid = lines == 16 && !self.in_list && self.hints.size.is_none();
        if may_be_one_grid {
            if low == 0 || high > 0 {
                return None;
            }
            if values::read(&tokens, self.hints).is_ok() {
                let error = Problem::TwoSizes.on_line(self.entries[0].line());
                self.entries.drain(..16);
                return Some(Err(error));
            }
        }
        Some(values::read(&self.entries.remove(0).tokens, self.hints))
    }
}

/// The values that a 4×4 board can hold, and those that it cannot.
fn count_low_and_high(tokens: &[Token]) -> (usize, usize) {
    let mut low = 0;
    let mut high = 0;
    for token in tokens {
        match token.sign {
            Sign::Number(1..=4) => low += 1,
            Sign::Number(5..) | Sign::Letter('A'..='W') => high += 1,
            _ => {}
        }
    }
    (low, high)
}
