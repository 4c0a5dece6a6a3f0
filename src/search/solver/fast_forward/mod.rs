//! The lecture's search without its loops: the one deliberate duplicate of `checks.rs`.
//!
//! Bit masks say which values fit a cell. Where each value stands in the cell's row, column and
//! block says how far each loop would have run. So a cell is charged on arrival, at once, for all
//! its tries and its backtrack; on leaving, the cells still on the stack get back what they have
//! not yet spent. A property test in `timeline` holds this equal to stepping.

mod long_calls;
mod tables;
mod watch;

use std::array;

use super::position::{Level, Plan, Position};
use crate::search::trace::{Counts, Scope};
use long_calls::LongCall;
use tables::{Site, Tables, lanes, total};
use watch::CellWatch;
pub(super) use watch::Watch;

/// Moves `position` on, to no later than step `target`. It stops before a solution and before any
/// move that `watch` names.
pub(super) fn run(plan: &Plan, position: &mut Position, target: u64, watch: &Watch) {
    // With the size known at compile time, no division is left in the loop.
    let run = match (position.board.size().b(), plan.rules.scope()) {
        (2, Scope::Earlier) => Tables::<2, 1, false>::run,
        (3, Scope::Earlier) => Tables::<3, 1, false>::run,
        (4, Scope::Earlier) => Tables::<4, 1, false>::run,
        (_, Scope::Earlier) => Tables::<5, 2, false>::run,
        (2, Scope::Whole) => Tables::<2, 1, true>::run,
        (3, Scope::Whole) => Tables::<3, 1, true>::run,
        (4, Scope::Whole) => Tables::<4, 1, true>::run,
        (_, Scope::Whole) => Tables::<5, 2, true>::run,
    };
    run(plan, position, target, &watch.0);
}

/// A cell on the stack. Bit `i` of a mask is try `i`, and bit `n` the backtrack.
#[derive(Clone, Copy, Default)]
struct Visit {
    start: u32,
    /// The moves still to come that place a value or are watched.
    ahead: u32,
    watched: u32,
    /// The value now placed, from 0.
    value: u32,
    /// The steps that were charged before it was.
    arrived: u64,
}

impl Visit {
    /// The try after the one that placed its value, of `n`.
    fn after_placed(&self, n: u32) -> u32 {
        (self.value + n - self.start) % n + 1
    }
}

/// Where the search was left.
struct Stop {
    /// How many cells are on the stack.
    depth: usize,
    /// The deepest cell's next move, if that is watched. Otherwise its value has just been placed.
    before_move: Option<u32>,
    long_calls: Vec<LongCall>,
}

impl<const B: usize, const PARTS: usize, const WHOLE: bool> Tables<B, PARTS, WHOLE> {
    /// What a cell has still to spend from its next try on, its backtrack included.
    fn unspent(&self, site: &Site, start: usize, next: usize) -> Counts {
        let costs: [_; PARTS] = array::from_fn(|part| self.costs(site, part));
        let mut unspent = Counts {
            backtracks: 1,
            steps: 1,
            ..Counts::default()
        };
        for value in (next..B * B).map(|i| (start + i) % (B * B)) {
            unspent.tries += 1;
            unspent.comparisons += u64::from(lanes(costs[value / 16].comparisons)[value % 16]);
            unspent.steps += u64::from(lanes(costs[value / 16].steps)[value % 16]);
        }
        unspent
    }

    fn run(plan: &Plan, position: &mut Position, target: u64, watch: &[CellWatch]) {
        let size = position.board.size();
        let sites: Vec<Site> = plan
            .open_cells
            .iter()
            .map(|&g| Self::site(size, g))
            .collect();
        let mut tables = Self::empty();
        let givens = &plan.setup.puzzle.givens;
        for g in (0..size.cells()).filter(|&g| givens[g] != 0) {
            tables.toggle(&Self::site(size, g), u32::from(givens[g]) - 1);
        }

        let mut visits = vec![Visit::default(); sites.len()];
        let mut charged = position.counts;
        for (depth, level) in position.stack.iter().enumerate() {
            let (site, start) = (&sites[depth], level.start as u32);
            let arrived = level.began + (charged.steps - position.counts.steps);
            let unspent = tables.unspent(site, level.start, level.next);
            combine(&mut charged, unspent, u64::wrapping_add);
            let costs: [_; PARTS] = array::from_fn(|part| tables.costs(site, part));
            let watched = watch[depth].moves(&costs, start, Self::N);
            let ahead = (tables.fitting(site, start) | watched) >> level.next << level.next;
            visits[depth] = Visit {
                start,
                ahead,
                watched,
                value: 0,
                arrived,
            };
            if position.is_placed(depth) {
                visits[depth].value = u32::from(position.board[level.g]) - 1;
                tables.toggle(site, visits[depth].value);
            }
        }
        // An arrival is charged for all its tries, and the length of each fits in a byte.
        let last_arrival = target.saturating_sub(u64::from(Self::N) * u64::from(u8::MAX));
        if charged.steps > last_arrival {
            return;
        }

        let stop = tables.search(
            position,
            &sites,
            watch,
            &mut visits,
            &mut charged,
            last_arrival,
        );

        position.arriving = stop.before_move.is_none();
        position.board.clone_from(givens);
        position.stack.clear();
        for (depth, (visit, &g)) in visits[..stop.depth]
            .iter()
            .zip(&plan.open_cells)
            .enumerate()
        {
            let next = stop
                .before_move
                .filter(|_| depth + 1 == stop.depth)
                .unwrap_or(visit.after_placed(Self::N));
            let level = Level {
                g,
                start: visit.start as usize,
                next: next as usize,
                end: B * B,
                began: visit.arrived,
            };
            position.board[g] = level
                .next
                .checked_sub(1)
                .map_or(0, |last| level.value(last, B * B));
            position.stack.push(level);
        }
        let mut unspent_steps = vec![0; stop.depth];
        for (depth, level) in position.stack.iter().enumerate().rev() {
            if position.is_placed(depth) {
                tables.toggle(&sites[depth], visits[depth].value);
            }
            let unspent = tables.unspent(&sites[depth], level.start, level.next);
            combine(&mut charged, unspent, u64::wrapping_sub);
            unspent_steps[depth] = unspent.steps;
        }
        position.counts = charged;
        let mut charged_ahead = 0;
        for (level, unspent) in position.stack.iter_mut().zip(unspent_steps) {
            level.began -= charged_ahead;
            charged_ahead += unspent;
        }
        long_calls::report(&stop.long_calls, &plan.open_cells, position);
    }

    /// The call at `level` has ended, and its caller's value has been taken off the tables.
    #[cold]
    #[inline(never)]
    fn long_call(&self, sites: &[Site], visits: &[Visit], level: usize, length: u64) -> LongCall {
        let caller = visits[level - 1];
        let next = caller.after_placed(Self::N);
        let unspent = self.unspent(&sites[level - 1], caller.start as usize, next as usize);
        LongCall {
            level,
            offset: visits[level].arrived - caller.arrived - unspent.steps,
            length,
            value: caller.value as u8 + 1,
        }
    }

    /// The search itself. It arrives at no new cell once more than `last_arrival` steps are
    /// charged.
    #[inline(never)]
    fn search(
        &mut self,
        position: &mut Position,
        sites: &[Site],
        watch: &[CellWatch],
        visits: &mut [Visit],
        charged: &mut Counts,
        last_arrival: u64,
    ) -> Stop {
        let (watch, visits) = (&watch[..sites.len()], &mut visits[..sites.len()]);
        let (mut depth, mut deepest, mut random) =
            (position.stack.len(), position.deepest, position.random);
        let (mut comparisons, mut steps) = (charged.comparisons, charged.steps);
        let (mut arrivals, mut placements) = (0, 0);
        let mut arriving = position.arriving;
        let (shortest, mut long_calls) = (position.ended.shortest, Vec::new());
        let before_move = loop {
            let mut visit;
            if arriving {
                if depth >= sites.len() || steps > last_arrival {
                    break None;
                }
                let site = &sites[depth];
                let start = random.as_mut().map_or(0, |random| random.below(B * B)) as u32;
                let costs: [_; PARTS] = array::from_fn(|part| self.costs(site, part));
                // Before the sums: with this branch between them and their use, they are not
                // vectorised.
                let watched = watch[depth].moves(&costs, start, Self::N);
                let arrived = steps;
                for cost in costs {
                    comparisons += total(cost.comparisons);
                    steps += total(cost.steps);
                }
                steps += 1;
                arrivals += 1;
                visit = Visit {
                    start,
                    ahead: self.fitting(site, start) | watched,
                    watched,
                    value: 0,
                    arrived,
                };
                depth += 1;
                deepest = deepest.max(depth);
            } else {
                visit = visits[depth - 1];
            }
            arriving = true;
            // The first cell's backtrack is always watched, so the stack never empties.
            while visit.ahead == 0 {
                let ended = visit;
                depth -= 1;
                visit = visits[depth - 1];
                self.toggle(&sites[depth - 1], visit.value);
                if steps - ended.arrived >= shortest {
                    visits[depth] = ended;
                    long_calls.push(self.long_call(sites, visits, depth, steps - ended.arrived));
                }
            }
            let next = visit.ahead.trailing_zeros();
            if visit.watched >> next & 1 != 0 {
                visits[depth - 1] = visit;
                break Some(next);
            }
            let value = visit.start + next;
            let value = if value >= Self::N {
                value - Self::N
            } else {
                value
            };
            visits[depth - 1] = Visit {
                ahead: visit.ahead & (visit.ahead - 1),
                value,
                ..visit
            };
            self.toggle(&sites[depth - 1], value);
            placements += 1;
        };
        let tries = arrivals * u64::from(Self::N);
        combine(
            charged,
            Counts {
                tries,
                placements,
                backtracks: arrivals,
                ..Counts::default()
            },
            u64::wrapping_add,
        );
        (charged.comparisons, charged.steps) = (comparisons, steps);
        (position.deepest, position.random) = (deepest, random);
        Stop {
            depth,
            before_move,
            long_calls,
        }
    }
}

fn combine(counts: &mut Counts, other: Counts, operation: fn(u64, u64) -> u64) {
    counts.tries = operation(counts.tries, other.tries);
    counts.comparisons = operation(counts.comparisons, other.comparisons);
    counts.placements = operation(counts.placements, other.placements);
    counts.backtracks = operation(counts.backtracks, other.backtracks);
    counts.steps = operation(counts.steps, other.steps);
}
