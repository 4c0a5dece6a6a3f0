//! Where a cell stands, in the lecture's terms.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A row, a column or a block; also the check that looks along one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unit {
    /// The cells with the same `y`.
    Row,
    /// The cells with the same `x`.
    Column,
    /// The cells with the same `xs` and `ys`.
    Block,
}

impl Unit {
    /// In the order in which the checks run.
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Block];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Block => "block",
        }
    }
}

/// A supported board: `n` cells a side, in blocks of `b` cells a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    b: usize,
}

impl Size {
    pub const NINE: Self = Self { b: 3 };
    pub const SIXTEEN: Self = Self { b: 4 };
    pub const ALL: [Self; 4] = [Self { b: 2 }, Self::NINE, Self::SIXTEEN, Self { b: 5 }];

    /// As the command line, a lesson and a link write them.
    pub const NAMED: [(&str, Self); 4] = [
        ("4", Self::ALL[0]),
        ("9", Self::NINE),
        ("16", Self::SIXTEEN),
        ("25", Self::ALL[3]),
    ];

    pub fn with_side(n: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.n() == n)
    }

    pub fn with_cells(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cells() == cells)
    }

    pub fn b(self) -> usize {
        self.b
    }

    pub fn n(self) -> usize {
        self.b * self.b
    }

    pub fn cells(self) -> usize {
        self.n() * self.n()
    }

    pub fn x(self, g: usize) -> usize {
        g % self.n()
    }

    pub fn y(self, g: usize) -> usize {
        g / self.n()
    }

    pub fn xs(self, g: usize) -> usize {
        self.x(g) / self.b
    }

    pub fn ys(self, g: usize) -> usize {
        self.y(g) / self.b
    }

    pub fn cell(self, y: usize, x: usize) -> usize {
        y * self.n() + x
    }

    /// The cell that `(j, k)` points at in the block of `g`.
    pub fn block_cell(self, g: usize, j: usize, k: usize) -> usize {
        self.cell(self.b * self.ys(g) + j, self.b * self.xs(g) + k)
    }

    /// The `(j, k)` that points at `g` in its own block.
    pub fn place_in_block(self, g: usize) -> (usize, usize) {
        (self.y(g) % self.b, self.x(g) % self.b)
    }

    /// Which row, column or block holds `g`. Blocks are numbered row by row.
    pub fn index_of(self, unit: Unit, g: usize) -> usize {
        match unit {
            Unit::Row => self.y(g),
            Unit::Column => self.x(g),
            Unit::Block => self.ys(g) * self.b + self.xs(g),
        }
    }

    pub fn share(self, unit: Unit, first: usize, second: usize) -> bool {
        self.index_of(unit, first) == self.index_of(unit, second)
    }

    /// The cells of one row, column or block, lowest first.
    pub fn members(self, unit: Unit, index: usize) -> impl Iterator<Item = usize> {
        let b = self.b;
        (0..self.n()).map(move |i| match unit {
            Unit::Row => self.cell(index, i),
            Unit::Column => self.cell(i, index),
            Unit::Block => self.cell(index / b * b + i / b, index % b * b + i % b),
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{0}×{0}", self.n())
    }
}
