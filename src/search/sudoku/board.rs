//! Values on a board, and what the rules say about them.

use std::ops::{Index, IndexMut};

use super::{Size, Symbols, Unit};

/// Values 1..=n row by row; 0 is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    values: Vec<u8>,
}

/// Two cells of one unit that hold the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clash {
    pub unit: Unit,
    pub first: usize,
    pub second: usize,
}

/// The givens, and the symbols in which their owner wrote them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub givens: Board,
    pub symbols: Symbols,
}

impl Puzzle {
    pub fn empty(size: Size) -> Self {
        Self {
            givens: Board::empty(size),
            symbols: Symbols::Numbers,
        }
    }
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            values: vec![0; size.cells()],
        }
    }

    /// `None` unless there is one value in 0..=n for each cell.
    pub fn from_values(size: Size, values: Vec<u8>) -> Option<Self> {
        let fits =
            values.len() == size.cells() && values.iter().all(|&v| usize::from(v) <= size.n());
        fits.then_some(Self { size, values })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn values(&self) -> &[u8] {
        &self.values
    }

    pub fn is_empty(&self) -> bool {
        self.values.iter().all(|&value| value == 0)
    }

    pub fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.size().cells()).filter(|&cell| self[cell] != 0)
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(|&g| self[g] == 0)
    }

    /// Every cell that repeats an earlier one: rows first, then columns, then blocks.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for unit in Unit::ALL {
            for index in 0..self.size.n() {
                let mut holder = [None; 26];
                for second in self.size.members(unit, index).filter(|&g| self[g] != 0) {
                    let first = *holder[usize::from(self[second])].get_or_insert(second);
                    if first != second {
                        clashes.push(Clash {
                            unit,
                            first,
                            second,
                        });
                    }
                }
            }
        }
        clashes
    }

    /// The first empty cell that no value fits.
    pub fn impossible_cell(&self) -> Option<usize> {
        let size = self.size;
        self.empty_cells().find(|&g| {
            let peers = Unit::ALL
                .into_iter()
                .flat_map(|unit| size.members(unit, size.index_of(unit, g)));
            let used = peers.fold(0u32, |used, peer| used | 1 << self[peer]) >> 1;
            used.count_ones() as usize == size.n()
        })
    }
}

impl Index<usize> for Board {
    type Output = u8;

    fn index(&self, g: usize) -> &u8 {
        &self.values[g]
    }
}

impl IndexMut<usize> for Board {
    fn index_mut(&mut self, g: usize) -> &mut u8 {
        &mut self.values[g]
    }
}
