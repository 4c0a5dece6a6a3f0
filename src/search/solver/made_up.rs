//! A board that a search could have reached, for showing one try without searching up to it.

use super::random::Random;
use crate::search::sudoku::{Board, Size, Unit};

/// Enough for all but the rarest arrangements of the largest board.
const MOST_SHUFFLES: usize = 1_000;

/// The cells before `g` obey the rules, and `value` is being tried in `g`. It clashes only with `duplicate`.
///
/// Some duplicates cannot be the only one: near the end, the value stands in the row already. Such
/// a duplicate is written over what its cell held.
pub(super) fn board(size: Size, g: usize, value: u8, duplicate: Option<usize>) -> Board {
    let earlier_twin = duplicate.filter(|&cell| cell < g);
    let found = earlier_twin.and_then(|twin| with_twin(size, g, value, twin));
    let mut board = found.unwrap_or_else(|| Solution::plain(size).before(g, g, value));
    for cell in duplicate.into_iter().chain([g]) {
        board[cell] = value;
    }
    board
}

/// The cells before `g`, of which `twin` holds the value and no other that `g` is compared with does.
fn with_twin(size: Size, g: usize, value: u8, twin: usize) -> Option<Board> {
    let is_rival = |&cell: &usize| cell != twin && must_differ(size, cell, g);
    let rivals: Vec<usize> = (0..g).filter(is_rival).collect();
    let mut random = Random::new(1);
    let mut solution = Solution::plain(size);
    for _ in 0..MOST_SHUFFLES {
        let mut board = solution.before(g, twin, value);
        if rivals.iter().all(|&cell| avoid(&mut board, cell, value)) {
            return Some(board);
        }
        shuffle_lines(&mut solution.rows, size.b(), &mut random);
        shuffle_lines(&mut solution.columns, size.b(), &mut random);
    }
    None
}

/// If `cell` holds `value`, gives it another that fits. That may be a dead end, as a search's often is.
fn avoid(board: &mut Board, cell: usize, value: u8) -> bool {
    if board[cell] != value {
        return true;
    }
    let size = board.size();
    let peers = (0..size.cells()).filter(|&other| must_differ(size, cell, other));
    let taken: Vec<u8> = peers.map(|peer| board[peer]).collect();
    let Some(free) = (1..=size.n() as u8).find(|other| !taken.contains(other)) else {
        return false;
    };
    board[cell] = free;
    true
}

fn must_differ(size: Size, first: usize, second: usize) -> bool {
    Unit::ALL
        .into_iter()
        .any(|unit| size.share(unit, first, second))
}

/// A full board: one pattern, with its rows and its columns in some order.
struct Solution {
    size: Size,
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl Solution {
    fn plain(size: Size) -> Self {
        let in_order = || (0..size.n()).collect();
        Self {
            size,
            rows: in_order(),
            columns: in_order(),
        }
    }

    /// Its cells before `g`, renumbered so that `holder` has `value`.
    fn before(&self, g: usize, holder: usize, value: u8) -> Board {
        let n = self.size.n();
        let shift = usize::from(value) - 1 + n - self.at(holder);
        let mut board = Board::empty(self.size);
        for cell in 0..g {
            board[cell] = ((self.at(cell) + shift) % n + 1) as u8;
        }
        board
    }

    /// From 0.
    fn at(&self, cell: usize) -> usize {
        let size = self.size;
        let (y, x) = (self.rows[size.y(cell)], self.columns[size.x(cell)]);
        (y * size.b() + y / size.b() + x) % size.n()
    }
}

/// Whole bands of `b` lines change places, and so do the lines in each. A solution stays one.
fn shuffle_lines(lines: &mut Vec<usize>, b: usize, random: &mut Random) {
    let mut bands: Vec<&mut [usize]> = lines.chunks_mut(b).collect();
    shuffle(&mut bands, random);
    for band in &mut bands {
        shuffle(band, random);
    }
    *lines = bands.iter().flat_map(|band| band.to_vec()).collect();
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in 1..items.len() {
        items.swap(last, random.below(last + 1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pairs of cells up to `g` that break a rule.
    fn clashes(size: Size, g: usize, duplicate: Option<usize>) -> Vec<(usize, usize)> {
        let board = board(size, g, 2, duplicate);
        assert!((0..size.cells()).all(|cell| (board[cell] != 0) == (cell <= g)));
        let mut clashes = Vec::new();
        for later in 0..=g {
            for earlier in 0..later {
                if board[earlier] == board[later] && must_differ(size, earlier, later) {
                    clashes.push((earlier, later));
                }
            }
        }
        clashes
    }

    #[test]
    fn without_a_duplicate_no_rule_is_broken() {
        for size in Size::ALL {
            for g in (0..size.cells()).step_by(size.b() - 1) {
                assert_eq!(clashes(size, g, None), [], "{g}");
            }
        }
    }

    #[test]
    fn a_duplicate_is_the_only_clash_of_the_current_cell() {
        for g in [8, 43, 70, 80] {
            for twin in 0..g {
                let mut found = clashes(Size::NINE, g, Some(twin));
                found.retain(|&(earlier, later)| later == g && earlier != twin);
                assert_eq!(found, [], "{g} {twin}");
            }
        }
    }

    #[test]
    fn the_lectures_duplicates_break_no_other_rule() {
        for twin in [33, 35, 37, 7] {
            assert_eq!(clashes(Size::NINE, 43, Some(twin)), [(twin, 43)]);
        }
        assert_eq!(clashes(Size::SIXTEEN, 110, Some(77)), [(77, 110)]);
        assert_eq!(clashes(Size::NINE, 43, Some(20)), []);
    }
}
