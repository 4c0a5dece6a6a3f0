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
    let size = board.size();
    let (n, b) = (size.n(), size.b());
    let all = (1u32 << n) - 1;
    let units_of = |y: usize, x: usize| [y, n + x, 2 * n + y / b * b + x / b];
    let places = || (0..n).flat_map(|y| (0..n).map(move |x| (y * n + x, units_of(y, x))));

    let mut used = [0u32; 75];
    for (g, units) in places() {
        for unit in units {
            used[unit] |= 1 << board[g] >> 1;
        }
    }
    let candidates =
        |units: [usize; 3]| all & !units.iter().fold(0, |mask, &unit| mask | used[unit]);
    let open = || {
        places()
            .filter(|&(g, _)| board[g] == 0)
            .map(|(g, units)| (g, units, candidates(units)))
    };

    let (mut somewhere, mut twice) = ([0u32; 75], [0u32; 75]);
    let mut fewest = (usize::MAX, 0);
    for (g, units, fitting) in open() {
        fewest = fewest.min((fitting.count_ones() as usize, g));
        for unit in units {
            twice[unit] |= somewhere[unit] & fitting;
            somewhere[unit] |= fitting;
        }
    }
    let (count, cell) = fewest;
    let describe = |unit: usize, values: u32| {
        (
            values.trailing_zeros() as u8 + 1,
            Unit::ALL[unit / n],
            unit % n,
        )
    };
    let homeless = (0..3 * n)
        .map(|unit| (unit, all & !used[unit] & !somewhere[unit]))
        .find(|&(_, values)| values != 0);
    if let Some((unit, values)) = homeless.filter(|_| count > 0) {
        let (value, unit, index) = describe(unit, values);
        return (cell, Choice::NoPlace { value, unit, index });
    }
    let only_place = open()
        .take_while(|&(g, ..)| count > 1 || (count == 1 && g < cell))
        .find_map(|(g, units, fitting)| {
            let unit = units
                .into_iter()
                .find(|&unit| fitting & !twice[unit] != 0)?;
            let (value, unit, index) = describe(unit, fitting & !twice[unit]);
            Some((g, Choice::OnlyPlace { value, unit, index }))
        });
    only_place.unwrap_or((cell, Choice::Fewest { candidates: count }))
}
