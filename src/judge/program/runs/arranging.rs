//! Turning one valid board into another with the same cells filled, on which a chosen duplicate can be met.

use crate::program::board::Counted;
use crate::search::solver::Random;
use crate::search::sudoku::{Size, Unit};

/// The changes that one board may take to build.
const MOST_SWAPS: usize = 200;

pub(super) fn exchange_everywhere(board: &mut Counted, values: [u8; 2], kept: usize) {
    if !values.contains(&board.board()[kept]) {
        let cells =
            (0..board.board().size().cells()).filter(|&cell| values.contains(&board.board()[cell]));
        exchange(board, &cells.collect::<Vec<_>>(), values);
    }
}

fn exchange(board: &mut Counted, cells: &[usize], [first, second]: [u8; 2]) {
    for &cell in cells {
        board.set(cell, first + second - board.board()[cell]);
    }
}

/// Changes a valid board into another on which `twin` is the only peer of `cell` that holds `value`.
pub(super) fn arrange(
    board: &mut Counted,
    cell: usize,
    (twin, value): (usize, u8),
    kept: usize,
    random: &mut Random,
) -> bool {
    let size: Size = board.board().size();
    for round in 0..MOST_SWAPS {
        let held = board.board()[twin];
        let rival = board
            .peers(cell)
            .map(|(_, peer)| peer)
            .find(|&peer| peer != twin && board.board()[peer] == value);
        let any_value = random.below(size.n()) as u8 + 1;
        let (from, other) = match rival {
            None if held == value => return true,
            // A change anywhere gets it out of a corner.
            _ if round % 3 == 2 => (random.below(size.cells()), any_value),
            _ if held != value => (twin, value),
            _ => (rival.unwrap_or(twin), any_value),
        };
        let values = [board.board()[from], other];
        if values[0] != 0 && values[0] != values[1] {
            let chain = chain(board, from, values);
            let moves_twin = held == value && chain.contains(&twin);
            if !moves_twin && (kept == twin || !chain.contains(&kept)) {
                exchange(board, &chain, values);
            }
        }
    }
    false
}

/// The cells that must all exchange these two values, if `from` does, for the board to stay valid.
fn chain(board: &Counted, from: usize, values: [u8; 2]) -> Vec<usize> {
    let size = board.board().size();
    let mut others: Vec<usize> = (0..size.cells())
        .filter(|&at| at != from && values.contains(&board.board()[at]))
        .collect();
    let (mut chain, mut done) = (vec![from], 0);
    while let Some(&cell) = chain.get(done) {
        chain.extend(others.extract_if(.., |&mut other| {
            Unit::ALL
                .into_iter()
                .any(|unit| size.share(unit, cell, other))
        }));
        done += 1;
    }
    chain
}
