//! What a program's output amounts to, beside the puzzles that it was set and the boards that it made.

use super::grids::{Grid, Grids, has_valid_sequence, is_value, numbers, turned};
use super::lines::{Cut, Line, lines};
use crate::judge::program::facts::{Answer, Printed};
use crate::search::sudoku::{Board, Size};

pub(in crate::judge::program) struct Output {
    size: Size,
    lines: Vec<Line>,
    grids: Grids,
}

/// A puzzle that the program was set.
#[derive(Clone)]
pub(in crate::judge::program) struct Puzzle {
    pub givens: Board,
    /// It comes from the input, and so must be answered. Of those in the source, any one will do.
    pub is_input: bool,
    /// If not, the program may have changed it on purpose, or may not use it.
    pub is_binding: bool,
}

/// What else is known of the run.
pub(in crate::judge::program) struct Context<'a> {
    pub puzzles: &'a [Puzzle],
    /// Some of the output is missing, or more was to come.
    pub is_cut: bool,
    /// The first valid board that its array held, how many it has held, and the output since the first.
    pub made: Option<(&'a Board, u64, &'a [u8])>,
    /// It has searched its board, and that was never valid.
    pub has_failed: bool,
    /// What its board held at times when it printed.
    pub held: &'a [Board],
}

impl Output {
    pub fn new(bytes: &[u8], size: Size) -> Self {
        let lines = lines(bytes);
        let grids = Grids::read(&lines, size);
        Self { size, lines, grids }
    }

    pub fn valid_boards(&self) -> impl Iterator<Item = &Board> {
        self.grids.valid().map(|grid| &grid.board)
    }

    /// Whether it holds a grid that could be meant for a Sudoku. One of queens or flags is not.
    pub fn has_grid(&self) -> bool {
        self.grids.all.iter().any(|grid| !is_flags(&grid.board))
    }

    /// Whether it holds this board, which is then the one that the program prints.
    pub fn shows(&self, board: &Board) -> bool {
        let turned = turned(board);
        let is_printed = self
            .grids
            .all
            .iter()
            .any(|grid| grid.board == *board || grid.board == turned);
        is_printed && !is_flags(board)
    }

    pub fn amounts_to(&self, context: &Context) -> Printed {
        match self.grids.all.iter().rposition(Grid::is_valid) {
            Some(last_valid) => self.with_valid_board(&self.grids.all[last_valid + 1..], context),
            None => self.without_valid_board(context),
        }
    }

    /// `later` are the grids after the last valid one.
    fn with_valid_board(&self, later: &[Grid], context: &Context) -> Printed {
        let is_its_board = |grid: &&Grid| context.held.contains(&grid.board);
        if let Some(grid) = later
            .iter()
            .filter(is_its_board)
            .find(|grid| grid.is_invalid())
        {
            return invalid(grid);
        } else if let Some(unanswered) = self.unanswered(context.puzzles) {
            return unanswered;
        }
        let is_no_puzzle = |grid: &Grid| grid.board.is_empty() || !grid.board.clashes().is_empty();
        let ends_badly = later.iter().any(is_no_puzzle);
        let has_stray_row = self.grids.has_stray_row && !context.is_cut;
        match self.grids.valid().next() {
            Some(first)
                if !ends_badly
                    && !has_stray_row
                    && !self.grids.all.iter().any(Grid::is_invalid) =>
            {
                Printed::Answer(Answer {
                    board: first.board.clone(),
                    is_on_one_line: first.is_on_one_line,
                })
            }
            _ => Printed::Mixed,
        }
    }

    /// `None` if every board answers a puzzle, and every puzzle of the input has its answer.
    fn unanswered(&self, puzzles: &[Puzzle]) -> Option<Printed> {
        let answers = |puzzle: &Puzzle, board: &Board| lost_given(&puzzle.givens, board).is_none();
        let answers_none = |board: &&Board| !puzzles.iter().any(|puzzle| answers(puzzle, board));
        let is_open = |puzzle: &Puzzle| !self.valid_boards().any(|board| answers(puzzle, board));
        let open_input = puzzles
            .iter()
            .position(|puzzle| puzzle.is_input && is_open(puzzle));
        let Some(board) = self.valid_boards().find(answers_none) else {
            return open_input.map(|at| Printed::LeavesPuzzle { number: at + 1 });
        };
        let kept = |puzzle: &&Puzzle| {
            puzzle
                .givens
                .filled_cells()
                .filter(|&cell| puzzle.givens[cell] == board[cell])
                .count()
        };
        let meant = open_input.map(|at| &puzzles[at]).or(puzzles
            .iter()
            .max_by_key(|puzzle| (puzzle.is_binding, kept(puzzle))))?;
        let cell = lost_given(&meant.givens, board)?;
        let given = meant.givens[cell];
        // A table in the source may be meant as `[x][y]`, and a second board may be meant as no answer.
        let may_be_meant = !is_open(meant) || !meant.is_input && answers(meant, &turned(board));
        Some(if meant.is_binding && !may_be_meant {
            Printed::LosesGiven {
                board: board.clone(),
                cell,
                given,
            }
        } else {
            Printed::OtherAnswer { cell, given }
        })
    }

    fn without_valid_board(&self, context: &Context) -> Printed {
        let last = self.grids.all.last();
        if last.is_some_and(Grid::counts_from_zero) {
            return Printed::FromZero;
        } else if has_valid_sequence(&self.lines, self.size) {
            return Printed::Ragged;
        }
        let unfinished = last.map(|grid| grid.board.clone());
        let Some((made, count, since)) = context.made else {
            return match last {
                Some(grid) if grid.is_invalid() && self.has_grid() => invalid(grid),
                _ if context.has_failed || self.symbols_beside_grids() < self.size.cells() => {
                    Printed::NoAnswer { unfinished }
                }
                _ => Printed::Unreadable,
            };
        };
        let since = Self::new(since, self.size);
        let is_generator = context.puzzles.is_empty();
        match since.grids.all.last() {
            Some(grid) if grid.is_invalid() => invalid(grid),
            _ if context
                .held
                .iter()
                .chain([made])
                .any(|board| since.is_cut_from(board)) =>
            {
                Printed::NoAnswer { unfinished: None }
            }
            _ if since.symbols() >= self.size.cells() => Printed::Unreadable,
            None if since.says_only(count) => Printed::Count,
            _ if is_generator && since.may_be_a_puzzle() => Printed::Puzzle,
            grid => Printed::NoAnswer {
                unfinished: grid.map(|grid| grid.board.clone()),
            },
        }
    }

    /// The most values that it could hold in any layout. A word of prose counts as one.
    pub fn symbols(&self) -> usize {
        let in_word = |word: &String| match word.parse::<usize>() {
            Ok(0) => 0,
            Ok(number) if number <= self.size.n() => 1,
            _ if word.len() < self.size.n() && word.contains(|c| matches!(c, 'Q'..='Z')) => 1,
            _ => word.chars().filter(|&symbol| symbol != '0').count(),
        };
        self.lines
            .iter()
            .flat_map(|line| &line.words)
            .map(in_word)
            .sum()
    }

    /// The same, without the grids that were read and are known to be no answer.
    fn symbols_beside_grids(&self) -> usize {
        let in_grids: usize = self
            .grids
            .all
            .iter()
            .map(|grid| grid.board.filled_cells().count())
            .sum();
        self.symbols().saturating_sub(in_grids)
    }

    fn says_only(&self, count: u64) -> bool {
        let mut words = self.lines.iter().flat_map(|line| &line.words);
        words.any(|word| *word == count.to_string()) && self.rows_with_holes().len() < self.size.b()
    }

    /// The lines that hold nothing but values, without their zeros.
    fn rows_with_holes(&self) -> Vec<Vec<u8>> {
        let (size, mut rows) = (self.size, Vec::new());
        for line in &self.lines {
            let has_letters = line
                .words
                .iter()
                .any(|word| word.contains(char::is_alphabetic));
            let words = line.bare_values(if size.n() < 10 || has_letters {
                Cut::Characters
            } else {
                Cut::Words
            });
            if words.is_empty() || !words.iter().all(|word| is_value(word, size)) {
                continue;
            }
            let mut values: Vec<u8> = numbers(&words, size)
                .iter()
                .map(|&number| number as u8)
                .collect();
            values.retain(|&value| value != 0);
            rows.push(values);
        }
        rows
    }

    fn may_be_a_puzzle(&self) -> bool {
        let has_clashes = self
            .grids
            .all
            .last()
            .is_some_and(|grid| !grid.board.clashes().is_empty());
        self.symbols() >= self.size.cells() / 5 && !has_clashes
    }

    /// A loop that prints too little leaves out whole rows of `board`, or the same columns of each. Holes are dug all over.
    fn is_cut_from(&self, board: &Board) -> bool {
        let n = self.size.n();
        if board.size() != self.size || !board.is_full() || !self.grids.all.is_empty() {
            return false;
        }
        let mut rows = self.rows_with_holes();
        let is_one_board = rows.len() <= n;
        rows.truncate(n);
        let cuts = |printed: &[Vec<u8>], whole: &[&[u8]]| {
            let columns = |at: usize| -> Option<Vec<usize>> {
                printed[at]
                    .iter()
                    .map(|value| whole[at].iter().position(|held| held == value))
                    .collect()
            };
            let is_short = |kept: &Vec<usize>| kept.len() < n || is_one_board && printed.len() < n;
            let first = columns(0).filter(|kept| kept.len() > n / 2 && is_short(kept));
            first.is_some() && (1..printed.len()).all(|at| columns(at) == first)
        };
        let is_cut = |board: &Board| {
            let whole: Vec<&[u8]> = board.values().chunks(n).collect();
            rows.len() > 1 && whole.windows(rows.len()).any(|window| cuts(&rows, window))
        };
        is_cut(board) || is_cut(&turned(board))
    }
}

fn is_flags(board: &Board) -> bool {
    let has_only_ones = board.values().iter().all(|&value| value <= 1);
    has_only_ones && !board.is_empty() && !board.is_full()
}

fn invalid(grid: &Grid) -> Printed {
    Printed::Invalid {
        board: grid.board.clone(),
        too_large: grid.too_large,
    }
}

/// The first given of `puzzle` that `answer` does not have.
fn lost_given(puzzle: &Board, answer: &Board) -> Option<usize> {
    puzzle
        .filled_cells()
        .find(|&cell| answer[cell] != puzzle[cell])
}
