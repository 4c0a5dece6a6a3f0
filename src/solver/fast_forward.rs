//! The lecture's search without its loops: the one deliberate duplicate of `checks.rs`.
//!
//! Bit masks say which values fit a cell. Where each value stands in the cell's row, column and
//! block says how far each loop would have run. So a cell is charged on arrival, at once, for all
//! its tries and its backtrack; on leaving, the cells still on the stack get back what they have
//! not yet spent. A property test in `timeline` holds this equal to stepping.

use super::search::{Level, Search};
use crate::sudoku::{Size, Unit};
use crate::trace::{Counts, Scope};

/// The position of a value that a unit does not hold.
const ABSENT: u8 = u8::MAX;

/// Runs `search` on, to no later than step `target`. It stops before a solution, before a move at
/// the cell `halt`, and before the search's last move.
pub(super) fn run(search: &mut Search, target: u64, halt: Option<usize>) {
    // Fixed sizes let the compiler work on all the values of a cell at once, one in each byte lane.
    let run = match (search.board.size().b(), search.plan.rules.scope()) {
        (2, Scope::Earlier) => Tables::<2, 16, false>::run,
        (3, Scope::Earlier) => Tables::<3, 16, false>::run,
        (4, Scope::Earlier) => Tables::<4, 16, false>::run,
        (_, Scope::Earlier) => Tables::<5, 32, false>::run,
        (2, Scope::Whole) => Tables::<2, 16, true>::run,
        (3, Scope::Whole) => Tables::<3, 16, true>::run,
        (4, Scope::Whole) => Tables::<4, 16, true>::run,
        (_, Scope::Whole) => Tables::<5, 32, true>::run,
    };
    run(search, target, halt);
}

/// A cell, with what a try costs there whatever the board holds.
#[derive(Clone, Copy)]
struct Site {
    x: u8,
    y: u8,
    block: u8,
    j: u8,
    k: u8,
    /// The cost of a value that passes the row check, the column check too, and all three.
    passed: [Cost; 3],
}

#[derive(Clone, Copy)]
struct Cost {
    comparisons: u8,
    steps: u8,
}

/// A cell on the stack.
#[derive(Clone, Copy, Default)]
struct Visit {
    start: u32,
    /// Bit `i` is set while try `i` is still to come and will be placed.
    fitting: u32,
    /// The value now placed, from 0.
    value: u32,
}

/// One row, column or block: which values it holds, and where.
#[derive(Clone, Copy)]
struct Held<const LANES: usize> {
    mask: u32,
    /// `j` in all three checks.
    j: [u8; LANES],
    /// `k`, in a block.
    k: [u8; LANES],
}

struct Tables<const B: usize, const LANES: usize, const WHOLE: bool> {
    rows: [Held<LANES>; 32],
    columns: [Held<LANES>; 32],
    blocks: [Held<LANES>; 32],
}

impl<const B: usize, const LANES: usize, const WHOLE: bool> Tables<B, LANES, WHOLE> {
    const N: u32 = (B * B) as u32;
    const ALL: u32 = (1 << Self::N) - 1;
    /// Steps of one `(j, k)`: the loop test, the `own_cell` test if there is one, and a compare or skip.
    const PAIR: u8 = if WHOLE { 2 } else { 3 };
    /// Steps of one whole `j`: its loop test, its pairs, the failing `k` test and the `rejected` test.
    const BLOCK_ROW: u8 = Self::PAIR * B as u8 + 3;

    fn site(size: Size, g: usize) -> Site {
        let (n, b) = (Self::N as u8, B as u8);
        let (x, y) = (size.x(g) as u8, size.y(g) as u8);
        let (j, k) = (y % b, x % b);
        let after = |before: Cost, comparisons, steps| Cost {
            comparisons: before.comparisons + comparisons,
            steps: before.steps + steps,
        };
        let written = Cost { comparisons: 0, steps: 1 };
        let row = if WHOLE { after(written, n - 1, n) } else { after(written, x, x) };
        let column = if WHOLE { after(row, n - 1, n) } else { after(row, y, y) };
        let own_cell_fires = !WHOLE && x < b && y < b;
        let own_row = if own_cell_fires { Self::PAIR * k + 4 } else { Self::BLOCK_ROW };
        let other_rows = if WHOLE { b - 1 } else { j };
        // The three are `block`, the failing `j` test and `place`.
        let block = after(column, other_rows * (b - 1), other_rows * Self::BLOCK_ROW + own_row + 3);
        Site { x, y, block: size.index_of(Unit::Block, g) as u8, j, k, passed: [row, column, block] }
    }

    /// The comparisons and the steps of trying each value at `site`. The sums wrap only in the
    /// branches that are not chosen.
    #[inline(always)]
    fn costs(&self, site: &Site) -> ([u8; LANES], [u8; LANES]) {
        let (row, column, block) = self.units(site);
        let [past_row, past_column, past_block] = site.passed;
        let passes_own = |found: u8, own: u8| u8::from(WHOLE && found > own);
        let sum = |terms: [u8; 4]| terms.into_iter().fold(0, u8::wrapping_add);
        let (mut comparisons, mut steps) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            let (in_row, in_column, j, k) = (row.j[lane], column.j[lane], block.j[lane], block.k[lane]);
            let choose = |by_row: u8, by_column: u8, by_block: u8, placed: u8| {
                let cost = if j != ABSENT { by_block } else { placed };
                let cost = if in_column != ABSENT { by_column } else { cost };
                let cost = if in_row != ABSENT { by_row } else { cost };
                if lane < B * B { cost } else { 0 }
            };
            comparisons[lane] = choose(
                in_row.wrapping_add(1 - passes_own(in_row, site.x)),
                sum([past_row.comparisons, in_column, 1 - passes_own(in_column, site.y), 0]),
                sum([
                    past_column.comparisons,
                    j.wrapping_sub(passes_own(j, site.j)).wrapping_mul(B as u8 - 1),
                    k,
                    u8::from(k <= site.k),
                ]),
                past_block.comparisons,
            );
            steps[lane] = choose(
                in_row.wrapping_add(3),
                sum([past_row.steps, in_column, 2, 0]),
                sum([past_column.steps, j.wrapping_mul(Self::BLOCK_ROW), k.wrapping_mul(Self::PAIR), Self::PAIR + 4]),
                past_block.steps,
            );
        }
        (comparisons, steps)
    }

    /// The remainders spare a bounds check.
    #[inline(always)]
    fn units(&self, site: &Site) -> (&Held<LANES>, &Held<LANES>, &Held<LANES>) {
        let at = |index: u8| usize::from(index) % 32;
        (&self.rows[at(site.y)], &self.columns[at(site.x)], &self.blocks[at(site.block)])
    }

    /// Puts a value (from 0) on the board, or takes it off.
    #[inline(always)]
    fn set(&mut self, site: &Site, value: u32, present: bool) {
        let lane = value as usize % LANES;
        let update = |units: &mut [Held<LANES>; 32], index: u8, position: u8| {
            let unit = &mut units[usize::from(index) % 32];
            unit.mask ^= 1 << value;
            unit.j[lane] = if present { position } else { ABSENT };
        };
        update(&mut self.rows, site.y, site.x);
        update(&mut self.columns, site.x, site.y);
        update(&mut self.blocks, site.block, site.j);
        if present {
            self.blocks[usize::from(site.block) % 32].k[lane] = site.k;
        }
    }

    /// Bit `i` is set if try `i` would be placed.
    #[inline(always)]
    fn fitting(&self, site: &Site, start: u32) -> u32 {
        let (row, column, block) = self.units(site);
        let free = u64::from(Self::ALL & !(row.mask | column.mask | block.mask));
        ((free | free << Self::N) >> start) as u32 & Self::ALL
    }

    /// What a cell has still to spend from try `next` on, its backtrack included.
    fn unspent(&self, site: &Site, start: usize, next: usize) -> Counts {
        let (comparisons, steps) = self.costs(site);
        let total = |costs: [u8; LANES]| (next..B * B).map(|i| u64::from(costs[(start + i) % (B * B)])).sum::<u64>();
        let tries = (B * B - next) as u64;
        Counts { tries, comparisons: total(comparisons), placements: 0, backtracks: 1, steps: total(steps) + 1 }
    }

    fn run(search: &mut Search, target: u64, halt: Option<usize>) {
        let plan = search.plan.clone();
        let size = search.board.size();
        let sites: Vec<Site> = plan.open_cells.iter().map(|&g| Self::site(size, g)).collect();
        let nothing = [Held { mask: 0, j: [ABSENT; LANES], k: [0; LANES] }; 32];
        let mut tables = Self { rows: nothing, columns: nothing, blocks: nothing };
        let givens = &plan.setup.puzzle.givens;
        for g in (0..size.cells()).filter(|&g| givens[g] != 0) {
            tables.set(&Self::site(size, g), u32::from(givens[g]) - 1, true);
        }

        let mut visits = vec![Visit::default(); sites.len()];
        let mut charged = search.counts;
        for (depth, level) in search.stack.iter().enumerate() {
            let (site, start) = (&sites[depth], level.start as u32);
            combine(&mut charged, tables.unspent(site, level.start, level.next), u64::wrapping_add);
            let value = u32::from(search.board[level.g]) - 1;
            visits[depth] = Visit { start, fitting: tables.fitting(site, start) >> level.next << level.next, value };
            if search.arriving || depth + 1 < search.stack.len() {
                tables.set(site, value, true);
            }
        }
        if charged.steps > target {
            return;
        }

        let halt = halt.and_then(|g| plan.open_cells.binary_search(&g).ok());
        let Some(depth) = tables.search(search, &sites, &mut visits, &mut charged, target, halt) else { return };

        search.board.clone_from(givens);
        search.stack.clear();
        for (visit, &g) in visits[..depth].iter().zip(&plan.open_cells) {
            let next = (visit.value + Self::N - visit.start) % Self::N + 1;
            search.board[g] = visit.value as u8 + 1;
            search.stack.push(Level { g, start: visit.start as usize, next: next as usize, end: B * B });
        }
        for (depth, level) in search.stack.iter().enumerate().rev() {
            if search.arriving || depth + 1 < search.stack.len() {
                tables.set(&sites[depth], visits[depth].value, false);
            }
            combine(&mut charged, tables.unspent(&sites[depth], level.start, level.next), u64::wrapping_sub);
        }
        search.counts = charged;
    }

    /// The search itself. Returns how many cells are left on the stack, if any move was made; the
    /// deepest has just been placed, or, unless `search.arriving`, just been returned to.
    #[inline(never)]
    fn search(
        &mut self,
        search: &mut Search,
        sites: &[Site],
        visits: &mut [Visit],
        charged: &mut Counts,
        target: u64,
        halt: Option<usize>,
    ) -> Option<usize> {
        let last_arrival = target.checked_sub(u64::from(Self::N) * u64::from(u8::MAX))?;
        let (mut depth, mut deepest, mut random) = (search.stack.len(), search.deepest, search.random);
        let (mut comparisons, mut steps) = (charged.comparisons, charged.steps);
        let (mut arrivals, mut placements) = (0, 0);
        let floor = halt.filter(|&halt| halt < depth).map_or(1, |halt| halt + 1);
        let ceiling = halt.filter(|&halt| halt >= depth).unwrap_or(sites.len());
        let mut arriving = search.arriving;
        'moves: loop {
            let mut visit;
            if arriving {
                if depth == ceiling || steps > last_arrival {
                    break;
                }
                let site = &sites[depth];
                let start = random.as_mut().map_or(0, |random| random.below(B * B)) as u32;
                let costs = self.costs(site);
                comparisons += total(costs.0);
                steps += total(costs.1) + 1;
                arrivals += 1;
                visit = Visit { start, fitting: self.fitting(site, start), value: 0 };
                depth += 1;
                deepest = deepest.max(depth);
            } else {
                visit = visits[depth - 1];
            }
            arriving = true;
            while visit.fitting == 0 {
                depth -= 1;
                visit = visits[depth - 1];
                self.set(&sites[depth - 1], visit.value, false);
                if depth == floor {
                    arriving = false;
                    break 'moves;
                }
            }
            let value = visit.start + visit.fitting.trailing_zeros();
            let value = if value >= Self::N { value - Self::N } else { value };
            visits[depth - 1] = Visit { start: visit.start, fitting: visit.fitting & (visit.fitting - 1), value };
            self.set(&sites[depth - 1], value, true);
            placements += 1;
        }
        let tries = arrivals * u64::from(Self::N);
        combine(charged, Counts { tries, placements, backtracks: arrivals, ..Counts::default() }, u64::wrapping_add);
        (charged.comparisons, charged.steps) = (comparisons, steps);
        (search.arriving, search.deepest, search.random) = (arriving, deepest, random);
        Some(depth)
    }
}

#[inline(always)]
fn total<const LANES: usize>(lanes: [u8; LANES]) -> u64 {
    lanes.into_iter().map(u32::from).sum::<u32>().into()
}

fn combine(counts: &mut Counts, other: Counts, operation: fn(u64, u64) -> u64) {
    counts.tries = operation(counts.tries, other.tries);
    counts.comparisons = operation(counts.comparisons, other.comparisons);
    counts.placements = operation(counts.placements, other.placements);
    counts.backtracks = operation(counts.backtracks, other.backtracks);
    counts.steps = operation(counts.steps, other.steps);
}
