//! Which of the statements that write to an array belong to the search, and which only set it up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::trail::Entry;
use crate::c::compiler::StepId;

/// Flags and counters take fewer different values than this.
pub(super) const FEWEST_VALUES: usize = 3;
/// A copy reads one element for each that it writes, or two through a table. A check reads more.
const MOST_READS_OF_A_COPY: u64 = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Sites {
    /// The step of the search's first write, if there is a search.
    pub start: Option<u64>,
    /// The statement that writes the most tries.
    pub main: Option<StepId>,
    pub is_recursive: bool,
    pub setup: Vec<StepId>,
    /// Those of the search that always write the same number.
    pub constant: Vec<StepId>,
    /// Those that write 0 over a try. They mean to empty the cell, even if 0 is one of the values.
    pub zeroing: Vec<StepId>,
}

#[derive(Default)]
struct Site {
    writes: u64,
    /// Writes that come straight after its own write to the element before, in the same call.
    in_a_row: u64,
    /// Of arrays, before those writes.
    reads: u64,
    blanks: u64,
    /// Writes that are one half of a swap.
    swaps: u64,
    first_step: u64,
    last_step: u64,
    is_recursive: bool,
    values: BTreeSet<i64>,
}

impl Site {
    /// It clears, reads in, copies, shuffles or calculates a board, and decides nothing.
    fn only_fills(&self) -> bool {
        let sweeps = self.writes >= 8 && 5 * self.in_a_row >= 4 * self.writes;
        let is_plain =
            self.reads <= MOST_READS_OF_A_COPY * self.in_a_row || 5 * self.blanks >= self.writes;
        sweeps && is_plain || 5 * self.swaps >= 4 * self.writes
    }
}

fn is_swap(first: &Entry, second: &Entry) -> bool {
    let are_exchanged = first.old == Some(second.value) && second.old == Some(first.value);
    // Writing a value and taking it back is no swap.
    are_exchanged
        && (first.index != second.index || first.value == second.value && first.site != second.site)
}

/// The statements that have written 0 over what `main` wrote.
fn zeroing(entries: &[Entry], main: StepId) -> BTreeSet<StepId> {
    let mut writers = BTreeMap::new();
    let zeroes =
        |entry: &&Entry| writers.insert(entry.index, entry.site) == Some(main) && entry.value == 0;
    entries
        .iter()
        .filter(zeroes)
        .map(|entry| entry.site)
        .collect()
}

impl Sites {
    pub fn new(entries: &[Entry]) -> Self {
        let mut sites: BTreeMap<StepId, Site> = BTreeMap::new();
        let mut previous: Option<&Entry> = None;
        for entry in entries.iter().filter(|entry| !entry.in_bulk) {
            let site = sites.entry(entry.site).or_insert(Site {
                first_step: entry.step,
                ..Site::default()
            });
            site.writes += 1;
            site.blanks += u64::from(entry.value <= 0);
            site.last_step = entry.step;
            site.is_recursive |= entry.in_recursion;
            site.values.insert(entry.value);
            let follows = |before: &&Entry| {
                (before.site, before.depth) == (entry.site, entry.depth)
                    && before.index < entry.index
            };
            if let Some(before) = previous.filter(follows) {
                site.in_a_row += 1;
                site.reads += entry.reads - before.reads;
            }
            if let Some(before) = previous.filter(|before| is_swap(before, entry)) {
                for half in [before, entry] {
                    sites.entry(half.site).or_default().swaps += 1;
                }
            }
            previous = Some(entry);
        }
        let tries = |site: &Site| {
            !site.only_fills()
                && site.blanks < site.writes
                && (site.is_recursive || site.writes > 1)
        };
        // Of two recursive searches the first makes the board, and the second counts the solutions of a puzzle.
        let weight = |site: &Site| {
            let is_search = site.is_recursive && site.values.len() >= FEWEST_VALUES;
            (
                site.is_recursive,
                site.values.len() > 1,
                is_search.then_some(Reverse(site.first_step)),
                site.writes,
            )
        };
        let Some((&main, main_site)) = sites
            .iter()
            .filter(|(_, site)| tries(site))
            .max_by_key(|(_, site)| weight(site))
        else {
            return Self::default();
        };
        let is_recursive = main_site.is_recursive;
        let searches = |entry: &&Entry| !entry.in_bulk && (entry.in_recursion || !is_recursive);
        let first = entries
            .iter()
            .filter(searches)
            .find(|entry| entry.site == main)
            .map_or(0, |entry| entry.step);
        let is_setup =
            |site: &Site| site.only_fills() || site.last_step < first && !site.is_recursive;
        let named = |wanted: &dyn Fn(&Site) -> bool| {
            sites
                .iter()
                .filter(|(_, site)| wanted(site))
                .map(|(&id, _)| id)
                .collect()
        };
        let constant: Vec<StepId> = named(&|site| {
            !is_setup(site) && site.values.len() == 1 && !std::ptr::eq(site, main_site)
        });
        let zeroing = zeroing(entries, main)
            .into_iter()
            .filter(|site| constant.contains(site))
            .collect();
        Self {
            start: entries
                .iter()
                .filter(searches)
                .find(|entry| !is_setup(&sites[&entry.site]))
                .map(|entry| entry.step),
            main: Some(main),
            is_recursive,
            setup: named(&is_setup),
            constant,
            zeroing,
        }
    }

    pub fn is_search(&self, site: StepId, step: u64, in_bulk: bool) -> bool {
        !in_bulk && self.start.is_some_and(|start| step >= start) && !self.setup.contains(&site)
    }
}
