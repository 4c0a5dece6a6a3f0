//! The lecture's search without its loops: the one deliberate duplicate of `checks.rs`.
//!
//! Bit masks say which values fit a cell. Where each value stands in the cell's row, column and
//! block says how far each loop would have run. So a cell is charged on arrival, at once, for all
//! its tries and its backtrack; on leaving, the cells still on the stack get back what they have
//! not yet spent. A property test in `timeline` holds this equal to stepping.

mod tables;

use super::search::{Level, Solver};
use crate::trace::{Counts, Scope};
use tables::{Site, Tables, lanes, total};

/// Runs `search` on, to no later than step `target`. It stops before a solution, before a move at
/// the cell `halt`, and before the search's last move.
pub(super) fn run(search: &mut Solver, target: u64, halt: Option<usize>) {
    // With the size known at compile time, no division is left in the loop.
    let run = match (search.board.size().b(), search.plan.rules.scope()) {
        (2, Scope::Earlier) => Tables::<2, 1, false>::run,
        (3, Scope::Earlier) => Tables::<3, 1, false>::run,
        (4, Scope::Earlier) => Tables::<4, 1, false>::run,
        (_, Scope::Earlier) => Tables::<5, 2, false>::run,
        (2, Scope::Whole) => Tables::<2, 1, true>::run,
        (3, Scope::Whole) => Tables::<3, 1, true>::run,
        (4, Scope::Whole) => Tables::<4, 1, true>::run,
        (_, Scope::Whole) => Tables::<5, 2, true>::run,
    };
    run(search, target, halt);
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

impl<const B: usize, const PARTS: usize, const WHOLE: bool> Tables<B, PARTS, WHOLE> {
    /// What a cell has still to spend from try `next` on, its backtrack included.
    fn unspent(&self, site: &Site, start: usize, next: usize) -> Counts {
        let costs: [_; PARTS] = std::array::from_fn(|part| self.costs(site, part));
        let mut unspent = Counts { backtracks: 1, steps: 1, ..Counts::default() };
        for value in (next..B * B).map(|i| (start + i) % (B * B)) {
            unspent.tries += 1;
            unspent.comparisons += u64::from(lanes(costs[value / 16].comparisons)[value % 16]);
            unspent.steps += u64::from(lanes(costs[value / 16].steps)[value % 16]);
        }
        unspent
    }

    fn run(search: &mut Solver, target: u64, halt: Option<usize>) {
        let plan = search.plan.clone();
        let size = search.board.size();
        let sites: Vec<Site> = plan.open_cells.iter().map(|&g| Self::site(size, g)).collect();
        let mut tables = Self::empty();
        let givens = &plan.setup.puzzle.givens;
        for g in (0..size.cells()).filter(|&g| givens[g] != 0) {
            tables.toggle(&Self::site(size, g), u32::from(givens[g]) - 1);
        }

        let mut visits = vec![Visit::default(); sites.len()];
        let mut charged = search.counts;
        for (depth, level) in search.stack.iter().enumerate() {
            let (site, start) = (&sites[depth], level.start as u32);
            combine(&mut charged, tables.unspent(site, level.start, level.next), u64::wrapping_add);
            let value = u32::from(search.board[level.g]) - 1;
            visits[depth] = Visit { start, fitting: tables.fitting(site, start) >> level.next << level.next, value };
            if search.arriving || depth + 1 < search.stack.len() {
                tables.toggle(site, value);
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
                tables.toggle(&sites[depth], visits[depth].value);
            }
            combine(&mut charged, tables.unspent(&sites[depth], level.start, level.next), u64::wrapping_sub);
        }
        search.counts = charged;
    }

    /// The search itself. Returns how many cells are left on the stack, unless `target` is too near; the
    /// deepest has just been placed, or, unless `search.arriving`, just been returned to.
    #[inline(never)]
    fn search(
        &mut self,
        search: &mut Solver,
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
                for part in 0..PARTS {
                    let costs = self.costs(site, part);
                    comparisons += total(costs.comparisons);
                    steps += total(costs.steps);
                }
                steps += 1;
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
                self.toggle(&sites[depth - 1], visit.value);
                if depth == floor {
                    arriving = false;
                    break 'moves;
                }
            }
            let value = visit.start + visit.fitting.trailing_zeros();
            let value = if value >= Self::N { value - Self::N } else { value };
            visits[depth - 1] = Visit { start: visit.start, fitting: visit.fitting & (visit.fitting - 1), value };
            self.toggle(&sites[depth - 1], value);
            placements += 1;
        }
        let tries = arrivals * u64::from(Self::N);
        combine(charged, Counts { tries, placements, backtracks: arrivals, ..Counts::default() }, u64::wrapping_add);
        (charged.comparisons, charged.steps) = (comparisons, steps);
        (search.arriving, search.deepest, search.random) = (arriving, deepest, random);
        Some(depth)
    }
}

fn combine(counts: &mut Counts, other: Counts, operation: fn(u64, u64) -> u64) {
    counts.tries = operation(counts.tries, other.tries);
    counts.comparisons = operation(counts.comparisons, other.comparisons);
    counts.placements = operation(counts.placements, other.placements);
    counts.backtracks = operation(counts.backtracks, other.backtracks);
    counts.steps = operation(counts.steps, other.steps);
}
