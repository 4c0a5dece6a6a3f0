//! The `main` that we give to an answer for LeetCode and its like: it sets a puzzle, and prints the board afterwards.

use crate::c::Harness;
use crate::search::sudoku::read::{Found, Hints, Puzzles};

pub(crate) const SOLUTION: Harness = Harness {
    class: "Solution",
    function: "solveSudoku",
    example: "\
        .......75\n..73.14.2\n.2.457.19\n.4.1..2..\n..684...1\n....39...\n17.2.6.4.\n..47.....\n2...8...7\n",
    read: first_puzzle,
};

fn first_puzzle(text: &[u8]) -> Option<Vec<u8>> {
    let mut found = Puzzles::new(text, Hints::default()).filter_map(Found::into_puzzle);
    Some(found.next()?.ok()?.givens.values().into())
}
