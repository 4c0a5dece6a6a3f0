//! Where a program keeps its board, and how it writes the values.

use std::collections::HashMap;

use super::home::Home;
use super::sites::Sites;

use crate::c::compiler::StepId;
use crate::c::vm::{Element, ObjectId, View};
use crate::search::sudoku::Size;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub size: Size,
    /// What the program writes for 1, for 2, and so on.
    pub(super) alphabet: Vec<i64>,
    /// Its empty cells hold a negative number, so 0 can be a value from the start.
    pub empties_are_negative: bool,
    /// It writes a value before it checks it.
    pub writes_first: bool,
    /// It looks for a cell for each value, and not for a value for each cell.
    pub goes_by_value: bool,
    /// Each call of the search has a board of its own.
    pub is_copied: bool,
    /// Its array has no more rows than columns, or is one row no longer than the board.
    pub is_square: bool,
    pub(super) home: Home,
    pub(super) sites: Sites,
    pub(super) indices: Vec<usize>,
    /// The cell of each element from the first cell's on.
    pub(super) cells: Vec<Option<u16>>,
}

impl Layout {
    pub(super) fn new(
        size: Size,
        home: Home,
        sites: Sites,
        indices: Vec<usize>,
        alphabet: Vec<i64>,
    ) -> Self {
        let by_index: HashMap<usize, u16> = indices.iter().copied().zip(0..).collect();
        let cells = (indices[0]..=indices[indices.len() - 1])
            .map(|index| by_index.get(&index).copied())
            .collect();
        let (empties_are_negative, writes_first, goes_by_value, is_copied) =
            (false, false, false, false);
        Self {
            size,
            alphabet,
            empties_are_negative,
            writes_first,
            goes_by_value,
            is_copied,
            is_square: false,
            home,
            sites,
            indices,
            cells,
        }
    }

    /// The step of the search's first write. `None`: the board is filled without a search.
    pub fn start(&self) -> Option<u64> {
        self.sites.start
    }

    /// The statement that writes the tries.
    pub fn try_site(&self) -> Option<StepId> {
        self.sites.main
    }

    pub fn is_recursive(&self) -> bool {
        self.sites.is_recursive
    }

    pub fn counts_from_zero(&self) -> bool {
        self.alphabet[0] == 0
    }

    #[inline]
    pub fn cell(&self, view: View, element: Element) -> Option<usize> {
        self.cell_at(self.home.locate(view, element)?.0)
    }

    pub(super) fn cell_at(&self, index: usize) -> Option<usize> {
        self.cells
            .get(index.checked_sub(self.indices[0])?)?
            .map(usize::from)
    }

    /// `object` is the one that the board was last written in, or was reached from.
    pub(super) fn element(&self, view: View, object: ObjectId, cell: usize) -> Option<Element> {
        self.home.element(view, self.indices[cell], object)
    }

    /// The number that the program writes for a value.
    pub fn number(&self, value: u8) -> i64 {
        self.alphabet[usize::from(value) - 1]
    }

    /// What the program writes for each value: a number, or a character.
    pub fn symbols(&self) -> Vec<String> {
        let symbol = |&number: &i64| match u8::try_from(number) {
            Ok(byte) if byte.is_ascii_graphic() => char::from(byte).to_string(),
            _ => number.to_string(),
        };
        self.alphabet.iter().map(symbol).collect()
    }

    /// The value that a number stands for, or 0.
    pub fn value(&self, number: i64) -> u8 {
        self.alphabet
            .binary_search(&number)
            .map_or(0, |at| at as u8 + 1)
    }
}
