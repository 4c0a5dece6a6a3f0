//! Which tries at each cell have a step that matches a pattern, known without running them.
//!
//! A try's steps depend only on where its checks meet the first equal value, and the later they do,
//! the more steps it has. So a try's length, which fast-forward works out anyway, tells all its
//! steps. The real checks are run once for each length, on a board with the equal value planted.

use std::array;

use wide::u8x16;

use super::tables::{Cost, lanes};
use crate::search::solver::checks::Verdict;
use crate::search::solver::pattern::Pattern;
use crate::search::solver::position::Plan;
use crate::search::sudoku::{Board, Unit};
use crate::search::trace::{Event, Step};

/// One for each cell that the search fills, in the search's order.
pub(in crate::search::solver) struct Watch(pub(super) Vec<CellWatch>);

#[derive(Clone, Copy, Default)]
pub(super) struct CellWatch {
    /// A bit for each value (from 0) that a matching try may have; 0 if no try here can match.
    values: u32,
    /// A bit for each length, in steps, of a try that matches.
    lengths: [u64; 4],
    /// The least and the greatest of those, which rule out most tries all at once.
    shortest: u8,
    longest: u8,
    backtrack: bool,
}

impl Watch {
    /// Only the search's last move, the backtrack from its first cell.
    pub fn for_the_end(plan: &Plan) -> Self {
        let watch = |depth| CellWatch {
            backtrack: depth == 0,
            ..CellWatch::default()
        };
        Self((0..plan.open_cells.len()).map(watch).collect())
    }

    pub fn for_pattern(plan: &Plan, pattern: &Pattern) -> Self {
        let size = plan.setup.size();
        let all_values = (1 << size.n()) - 1;
        let values = match pattern.value {
            None => all_values,
            Some(value) if (1..=size.n()).contains(&value) => 1 << (value - 1),
            Some(_) => 0,
        };
        let any_value = Pattern {
            value: None,
            ..*pattern
        };
        let mut watch = Self::for_the_end(plan);
        for (cell, &g) in watch.0.iter_mut().zip(&plan.open_cells) {
            cell.backtrack |= pattern.matches(&unnumbered(Event::Backtrack { g }), 0);
            if values == 0 || pattern.g.is_some_and(|wanted| wanted != g) {
                continue;
            }
            let lengths = matching_lengths(plan, g, &any_value);
            if let (Some(&shortest), Some(&longest)) = (lengths.iter().min(), lengths.iter().max())
            {
                (cell.values, cell.shortest, cell.longest) = (values, shortest, longest);
            }
            for length in lengths {
                cell.lengths[usize::from(length / 64)] |= 1 << (length % 64);
            }
        }
        watch
    }
}

fn unnumbered(event: Event) -> Step {
    Step {
        number: 0,
        event,
        origin: None,
    }
}

/// The length of each try at `g` that has a matching step.
fn matching_lengths(plan: &Plan, g: usize, pattern: &Pattern) -> Vec<u8> {
    const VALUE: u8 = 1;
    let size = plan.setup.size();
    let mut board = Board::empty(size);
    let mut lengths = Vec::new();
    // Planting the value in `g` itself gives the try that meets no equal value.
    for planted in Unit::ALL
        .into_iter()
        .flat_map(|unit| size.members(unit, size.index_of(unit, g)))
    {
        (board[g], board[planted]) = (VALUE, VALUE);
        let (mut length, mut matched) = (0, false);
        let mut see = |event| {
            length += 1;
            matched |= pattern.matches(&unnumbered(event), VALUE);
        };
        see(Event::Try { g, value: VALUE });
        if plan.rules.check(&board, g, &mut |event, _| see(event)) == Verdict::Fits {
            see(Event::Place { g, value: VALUE });
        }
        board[planted] = 0;
        if matched {
            lengths.push(length);
        }
    }
    lengths
}

impl CellWatch {
    /// Bit `i` is set if try `i` must be watched, when the tries start from value `start` (from 0).
    /// Bit `n` stands for the backtrack.
    #[inline(always)]
    pub fn moves<const PARTS: usize>(&self, costs: &[Cost; PARTS], start: u32, n: u32) -> u32 {
        let backtrack = u32::from(self.backtrack) << n;
        if self.values == 0 {
            return backtrack;
        }
        let mut doubtful = 0;
        for (part, cost) in costs.iter().enumerate() {
            let lengths = cost.steps.cast_unsigned();
            let clamped = lengths
                .max(u8x16::splat(self.shortest))
                .min(u8x16::splat(self.longest));
            doubtful |= clamped.simd_eq(lengths).to_bitmask() << (16 * part);
        }
        doubtful &= self.values;
        let lengths: [[u8; 16]; PARTS] = array::from_fn(|part| lanes(costs[part].steps));
        let mut matching = 0u64;
        while doubtful != 0 {
            let value = doubtful.trailing_zeros() as usize;
            let length = lengths.as_flattened()[value];
            matching |= (self.lengths[usize::from(length / 64)] >> (length % 64) & 1) << value;
            doubtful &= doubtful - 1;
        }
        let tries = ((matching | matching << n) >> start) as u32 & ((1 << n) - 1);
        tries | backtrack
    }
}
