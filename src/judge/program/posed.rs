//! The puzzles that a program was set. Its board cannot vouch for them: it may have been filled wrongly.

use std::sync::Arc;

use super::outline::Outline;
use crate::c::compiler::Program;
use crate::c::compiler::syntax::ExpressionKind;
use crate::search::sudoku::read::{Found, Hints, Puzzles};
use crate::search::sudoku::{Board, Size};

/// Each is compared with the board whenever that is set up.
const MOST_PUZZLES: usize = 8;
/// So many of the largest size, with their frames.
const MOST_BYTES: usize = 32 << 10;

#[derive(Clone, Default)]
pub(super) struct Posed {
    pub puzzles: Arc<[Board]>,
    /// So many come from its input. The others stand in its source.
    pub in_input: usize,
    /// The one that the board has just been set up with.
    loaded: Option<usize>,
    /// For each, the step that began a search of it.
    begun: [Option<u64>; MOST_PUZZLES],
    solved: [bool; MOST_PUZZLES],
}

impl Posed {
    pub fn new(program: &Program, input: &[u8]) -> Self {
        let tables = Outline(program)
            .expressions()
            .filter(|whole| {
                matches!(
                    whole.kind,
                    ExpressionKind::List(_) | ExpressionKind::Text(_)
                )
            })
            .map(|whole| program.text(whole.span).as_bytes());
        let mut puzzles: Vec<Board> = puzzles_in(input).take(MOST_PUZZLES).collect();
        let in_input = puzzles.len();
        // Sixteen small numbers can be any table.
        puzzles.extend(
            tables
                .flat_map(puzzles_in)
                .filter(|board| board.size().b() > 2)
                .take(MOST_PUZZLES - in_input),
        );
        Self {
            puzzles: puzzles.into(),
            in_input,
            ..Self::default()
        }
    }

    pub fn size(&self) -> Option<Size> {
        self.puzzles.first().map(Board::size)
    }

    pub fn first_input(&self, size: Size) -> Option<&Board> {
        self.puzzles
            .first()
            .filter(|puzzle| self.in_input > 0 && puzzle.size() == size)
    }

    pub fn note_set_up(&mut self, board: &Board) {
        self.loaded = self.puzzles.iter().position(|puzzle| puzzle == board);
    }

    #[inline]
    pub fn note_search(&mut self, step: u64) {
        if let Some(at) = self.loaded.take() {
            self.begun[at].get_or_insert(step);
        }
    }

    pub fn note_solved(&mut self, board: &Board) {
        for (puzzle, solved) in self.puzzles.iter().zip(&mut self.solved) {
            *solved |= is_answer(puzzle, board);
        }
    }

    /// Those of its input that it searched and never solved, each with its number from 1 and that step.
    pub fn unsolved(&self) -> impl Iterator<Item = (usize, &Board, u64)> {
        let left = self
            .puzzles
            .iter()
            .enumerate()
            .filter(|&(at, _)| at < self.in_input && !self.solved[at]);
        left.filter_map(|(at, puzzle)| Some((at + 1, puzzle, self.begun[at]?)))
    }

    /// The one that a search with these `givens` was meant to solve, even if they were turned or cut short.
    pub fn meant_by(&self, givens: &Board) -> Option<&Board> {
        let is_like = |puzzle: &Board, other: &Board| {
            let kept = puzzle
                .filled_cells()
                .filter(|&cell| puzzle[cell] == other[cell])
                .count();
            4 * kept >= 3 * puzzle.filled_cells().count()
                && other.filled_cells().count() <= puzzle.filled_cells().count()
        };
        let same_size = self
            .puzzles
            .iter()
            .filter(|puzzle| puzzle.size() == givens.size());
        let mut alike =
            same_size.filter(|puzzle| is_like(puzzle, givens) || is_like(puzzle, &turned(givens)));
        alike
            .clone()
            .find(|puzzle| *puzzle == givens)
            .or_else(|| alike.next())
    }
}

fn puzzles_in(text: &[u8]) -> impl Iterator<Item = Board> {
    let found = Puzzles::new(&text[..text.len().min(MOST_BYTES)], Hints::default())
        .filter_map(Found::into_puzzle);
    let boards = found.flatten().map(|puzzle| puzzle.givens);
    boards.filter(|board| !board.is_full() && board.filled_cells().count() >= board.size().n())
}

/// The first given of `puzzle` that `answer` does not have.
pub(super) fn lost_given(puzzle: &Board, answer: &Board) -> Option<usize> {
    puzzle
        .filled_cells()
        .find(|&cell| answer[cell] != puzzle[cell])
}

pub(super) fn is_answer(puzzle: &Board, answer: &Board) -> bool {
    puzzle.size() == answer.size() && lost_given(puzzle, answer).is_none()
}

/// With its rows for its columns.
pub(super) fn turned(board: &Board) -> Board {
    let (size, mut turned) = (board.size(), board.clone());
    (0..size.cells()).for_each(|cell| turned[cell] = board[size.cell(size.x(cell), size.y(cell))]);
    turned
}
