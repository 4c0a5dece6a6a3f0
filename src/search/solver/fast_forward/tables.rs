//! What trying every value at a cell costs, worked out for all the values at once: one in each
//! byte lane of `PARTS` vectors. No try takes more than 170 steps, so a byte holds its cost.

use std::array;

use wide::{i8x16, u8x16};

use crate::search::sudoku::{Size, Unit};

/// A cell, with all that does not depend on the board. Each vector has the same number in every
/// lane.
#[derive(Clone, Copy)]
pub(super) struct Site {
    row: u8,
    column: u8,
    block: u8,
    /// What a value in this cell adds to its row, its column and its block.
    x: i8x16,
    y: i8x16,
    in_block: InBlock,
    /// The cost of a value that passes the row check, the column check too, and all three.
    passed: [Cost; 3],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub comparisons: i8x16,
    pub steps: i8x16,
}

/// Where a value stands in a block, and what the block check spends to find it there, were it to
/// skip no row and only a column to the right. All are 0 for a value that is not in the block.
#[derive(Clone, Copy, Default)]
struct InBlock {
    j: i8x16,
    k: i8x16,
    cost: Cost,
}

/// The values of one row, column or block: as bits, and where each stands.
#[derive(Clone, Copy)]
struct Held<Place, const PARTS: usize> {
    mask: u32,
    places: [Place; PARTS],
}

/// `WHOLE` is [`Scope::Whole`](crate::search::trace::Scope). In rows and columns a place counts
/// from 1, so that 0 is a value that is not there.
pub(super) struct Tables<const B: usize, const PARTS: usize, const WHOLE: bool> {
    rows: [Held<i8x16, PARTS>; 32],
    columns: [Held<i8x16, PARTS>; 32],
    blocks: [Held<InBlock, PARTS>; 32],
    /// For each value, all ones in its lane.
    lane_of: [[i8x16; PARTS]; 32],
    /// All ones in each lane that stands for a value.
    live: [i8x16; PARTS],
}

#[inline(always)]
fn splat(number: usize) -> i8x16 {
    u8x16::splat(number as u8).cast_signed()
}

/// There are 32 units of each kind so that the remainder can spare a bounds check.
#[inline(always)]
fn at(index: u8) -> usize {
    usize::from(index) % 32
}

impl<const B: usize, const PARTS: usize, const WHOLE: bool> Tables<B, PARTS, WHOLE> {
    pub const N: u32 = (B * B) as u32;
    const ALL: u32 = (1 << Self::N) - 1;
    /// Steps of one `(j, k)`: the loop test, the `own_cell` test if there is one, and a compare or
    /// skip.
    const PAIR: usize = if WHOLE { 2 } else { 3 };
    /// Steps of one whole `j`: its loop test, its pairs, the failing `k` test and the `rejected`
    /// test.
    const BLOCK_ROW: usize = Self::PAIR * B + 3;

    pub fn empty() -> Self {
        let lanes = |is_set: &dyn Fn(usize) -> bool| {
            array::from_fn(|part| {
                i8x16::from_array(array::from_fn(|lane| -i8::from(is_set(16 * part + lane))))
            })
        };
        let line = [Held {
            mask: 0,
            places: [i8x16::default(); PARTS],
        }; 32];
        Self {
            rows: line,
            columns: line,
            blocks: [Held {
                mask: 0,
                places: [InBlock::default(); PARTS],
            }; 32],
            lane_of: array::from_fn(|value| lanes(&|lane| lane == value)),
            live: lanes(&|lane| lane < B * B),
        }
    }

    pub fn site(size: Size, g: usize) -> Site {
        let (n, x, y) = (B * B, g % (B * B), g / (B * B));
        let (j, k) = (y % B, x % B);
        let cost = |comparisons, steps| Cost {
            comparisons: splat(comparisons),
            steps: splat(steps),
        };
        let after = |before: Cost, more: Cost| Cost {
            comparisons: before.comparisons + more.comparisons,
            steps: before.steps + more.steps,
        };
        let line = |own| {
            if WHOLE {
                cost(n - 1, n)
            } else {
                cost(own, own)
            }
        };
        let past_row = after(cost(0, 1), line(x));
        let past_column = after(past_row, line(y));
        let own_cell_fires = !WHOLE && x < B && y < B;
        let own_row = if own_cell_fires {
            Self::PAIR * k + 4
        } else {
            Self::BLOCK_ROW
        };
        let other_rows = if WHOLE { B - 1 } else { j };
        // The three are `block`, the failing `j` test and `place`.
        let past_block = after(
            past_column,
            cost(
                other_rows * (B - 1),
                other_rows * Self::BLOCK_ROW + own_row + 3,
            ),
        );
        // The four are `block`, the last `j` test, and the `duplicate` and `rejected` breaks.
        let to_find = cost(
            j * (B - 1) + k + 1,
            j * Self::BLOCK_ROW + (k + 1) * Self::PAIR + 4,
        );
        Site {
            row: y as u8,
            column: x as u8,
            block: size.index_of(Unit::Block, g) as u8,
            x: splat(x + 1),
            y: splat(y + 1),
            in_block: InBlock {
                j: splat(j),
                k: splat(k),
                cost: to_find,
            },
            passed: [past_row, past_column, past_block],
        }
    }

    /// Puts a value (from 0) on the board, or takes it off again.
    #[inline(always)]
    pub fn toggle(&mut self, site: &Site, value: u32) {
        let (row, column) = (
            &mut self.rows[at(site.row)],
            &mut self.columns[at(site.column)],
        );
        let block = &mut self.blocks[at(site.block)];
        row.mask ^= 1 << value;
        column.mask ^= 1 << value;
        block.mask ^= 1 << value;
        for (part, &lane) in self.lane_of[at(value as u8)].iter().enumerate() {
            row.places[part] ^= site.x & lane;
            column.places[part] ^= site.y & lane;
            let place = &mut block.places[part];
            place.k ^= site.in_block.k & lane;
            place.cost.comparisons ^= site.in_block.cost.comparisons & lane;
            place.cost.steps ^= site.in_block.cost.steps & lane;
            if WHOLE {
                place.j ^= site.in_block.j & lane;
            }
        }
    }

    /// Bit `i` is set if try `i` would be placed, when the tries start from value `start` (from 0).
    #[inline(always)]
    pub fn fitting(&self, site: &Site, start: u32) -> u32 {
        let used = self.rows[at(site.row)].mask
            | self.columns[at(site.column)].mask
            | self.blocks[at(site.block)].mask;
        let free = u64::from(Self::ALL & !used);
        ((free | free << Self::N) >> start) as u32 & Self::ALL
    }

    /// The cost of trying each of the 16 values of this `part`.
    #[inline(always)]
    pub fn costs(&self, site: &Site, part: usize) -> Cost {
        let in_row = self.rows[at(site.row)].places[part];
        let in_column = self.columns[at(site.column)].places[part];
        let in_block = &self.blocks[at(site.block)].places[part];
        let [past_row, past_column, past_block] = site.passed;
        let zero = i8x16::default();
        // A true lane is -1, so adding one takes off the comparison that a skip replaces.
        let passes_own = |found: i8x16, own: i8x16| if WHOLE { found.simd_gt(own) } else { zero };
        let skipped = in_block.k.simd_gt(site.in_block.k)
            - (passes_own(in_block.j, site.in_block.j) & splat(B - 1));
        let first_to_find = |by_row: i8x16, by_column: i8x16, by_block: i8x16, by_none: i8x16| {
            let cost = in_block
                .cost
                .steps
                .simd_eq(zero)
                .select(by_none & self.live[part], by_block);
            in_row
                .simd_eq(zero)
                .select(in_column.simd_eq(zero).select(cost, by_column), by_row)
        };
        Cost {
            comparisons: first_to_find(
                in_row + passes_own(in_row, site.x),
                past_row.comparisons + in_column + passes_own(in_column, site.y),
                past_column.comparisons + in_block.cost.comparisons + skipped,
                past_block.comparisons,
            ),
            // Besides its loop, a try in a row or column has its `try` and its `duplicate` break.
            steps: first_to_find(
                in_row + splat(2),
                past_row.steps + in_column + splat(1),
                past_column.steps + in_block.cost.steps,
                past_block.steps,
            ),
        }
    }
}

pub(super) fn lanes(costs: i8x16) -> [u8; 16] {
    costs.cast_unsigned().to_array()
}

#[inline(always)]
pub(super) fn total(costs: i8x16) -> u64 {
    lanes(costs).into_iter().map(u16::from).sum::<u16>().into()
}
