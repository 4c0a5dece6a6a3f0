//! `--order fewest`: which cell to fill next.

use crate::search::sudoku::{Board, Unit};
use crate::search::trace::Choice;

/// The one value that this order tries at `g`, the deepest cell so far, if it tries only one.
pub(crate) fn only_value(board: &Board, g: usize) -> Option<u8> {
    let mut on_arrival = board.clone();
    on_arrival[g] = 0;
    match choose(&on_arrival) {
        (cell, Choice::OnlyPlace { value, .. }) if cell == g => Some(value),
        _ => None,
    }
}

/// The next cell and why, on a board that has an empty cell. With [`Choice::NoPlace`] the cell
/// is the one that would have been chosen.
///
/// A cell with no candidate comes first, then a value with no place. After those, a cell with one
/// candidate and a value with one place count as a tie, and ties go to the lowest cell.
pub(super) fn choose(board: &Board) -> (usize, Choice) {
    let survey = Survey::new(board);
    let (candidates, cell) = survey.fewest;
    if candidates == 0 {
        return (cell, Choice::Fewest { candidates });
    }
    if let Some(no_place) = survey.value_with_no_place() {
        return (cell, no_place);
    }
    let end = if candidates == 1 { cell } else { usize::MAX };
    let only_place = survey.only_place_before(end);
    only_place.unwrap_or((cell, Choice::Fewest { candidates }))
}

/// The rows, then the columns, then the blocks of the largest board.
const MOST_UNITS: usize = 75;

/// Where the values can still go. Each mask has a bit for each value.
struct Survey {
    n: usize,
    /// The empty cells in order, each with its units.
    open: Vec<(usize, [usize; 3])>,
    /// For each unit, the values that it lacks,
    missing: [u32; MOST_UNITS],
    /// those that fit some cell of it,
    somewhere: [u32; MOST_UNITS],
    /// and those that fit two or more.
    twice: [u32; MOST_UNITS],
    /// The least number of candidates, and the lowest cell that has it.
    fewest: (usize, usize),
}

/// The row, the column and the block of a cell.
#[inline(always)]
fn units_of(y: usize, x: usize, n: usize, b: usize) -> [usize; 3] {
    [y, n + x, 2 * n + y / b * b + x / b]
}

impl Survey {
    fn new(board: &Board) -> Self {
        let (n, b) = (board.size().n(), board.size().b());
        let mut survey = Self {
            n,
            open: Vec::new(),
            missing: [(1 << n) - 1; MOST_UNITS],
            somewhere: [0; MOST_UNITS],
            twice: [0; MOST_UNITS],
            fewest: (usize::MAX, 0),
        };
        let mut open = Vec::with_capacity(n * n);
        for y in 0..n {
            for x in 0..n {
                let g = y * n + x;
                let units = units_of(y, x, n, b);
                match board[g] {
                    0 => open.push((g, units)),
                    value => {
                        for unit in units {
                            survey.missing[unit] &= !(1 << (value - 1));
                        }
                    }
                }
            }
        }
        for &(g, units) in &open {
            survey.count_candidates(g, units);
        }
        survey.open = open;
        survey
    }

    fn candidates(&self, [row, column, block]: [usize; 3]) -> u32 {
        self.missing[row] & self.missing[column] & self.missing[block]
    }

    fn count_candidates(&mut self, g: usize, units: [usize; 3]) {
        let fitting = self.candidates(units);
        self.fewest = self.fewest.min((fitting.count_ones() as usize, g));
        for unit in units {
            self.twice[unit] |= self.somewhere[unit] & fitting;
            self.somewhere[unit] |= fitting;
        }
    }

    fn value_with_no_place(&self) -> Option<Choice> {
        for unit in 0..3 * self.n {
            let homeless = self.missing[unit] & !self.somewhere[unit];
            if homeless != 0 {
                let (value, unit, index) = self.describe(unit, homeless);
                return Some(Choice::NoPlace { value, unit, index });
            }
        }
        None
    }

    /// The lowest cell before `end` that is a value's only place in one of its units.
    fn only_place_before(&self, end: usize) -> Option<(usize, Choice)> {
        for &(g, units) in &self.open {
            if g >= end {
                break;
            }
            let fitting = self.candidates(units);
            for unit in units {
                let only_here = fitting & !self.twice[unit];
                if only_here != 0 {
                    let (value, unit, index) = self.describe(unit, only_here);
                    return Some((g, Choice::OnlyPlace { value, unit, index }));
                }
            }
        }
        None
    }

    /// The lowest of `values`, and the unit's kind and number.
    fn describe(&self, unit: usize, values: u32) -> (u8, Unit, usize) {
        let value = values.trailing_zeros() as u8 + 1;
        (value, Unit::ALL[unit / self.n], unit % self.n)
    }
}
