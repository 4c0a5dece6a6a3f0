//! Reading the writes to one array as a search, in every way that it could hold a board.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::follower::Follower;
use super::home::Home;
use super::layout::Layout;
use super::path::Move;
use super::shapes::Numbers;
use super::sites::{FEWEST_VALUES, Sites};
use super::trail::Entry;
use crate::search::sudoku::Size;

const SYMBOLS: [&str; 7] = [
    "123456789ABCDEFGHIJKLMNOP",
    "123456789abcdefghijklmnop",
    "123456789:;<=>?@ABCDEFGHI",
    "0123456789ABCDEFGHIJKLMNO",
    "0123456789abcdefghijklmno",
    "ABCDEFGHIJKLMNOPQRSTUVWXY",
    "abcdefghijklmnopqrstuvwxy",
];

/// One way to read an array, and how much sense it makes.
pub(super) struct Reading {
    pub layout: Layout,
    is_solved: bool,
    /// Values that it writes beside the board.
    outside: usize,
    /// Anything that its search writes there.
    strays: usize,
    /// The most cells that were filled before the search went on with a duplicate.
    clean_cells: usize,
    /// Different values among its tries.
    values: usize,
    tries: usize,
    rows: usize,
    /// The most cells that ever held a value.
    filled: usize,
    /// In the end.
    has_duplicate: bool,
    /// What looks like its search begins on a full board.
    starts_full: bool,
}

impl Reading {
    /// Higher is likelier, between arrays.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_varied = self.values >= FEWEST_VALUES;
        // A table of candidates or of neighbours can look like a board for a row or two, and is much larger.
        let is_inside = self.strays <= self.filled;
        (
            is_varied && is_inside,
            self.is_solved,
            is_varied,
            self.clean_cells,
            self.outside == 0,
            self.tries,
        )
    }

    /// More of the run would not change the choice.
    pub fn is_settled(&self) -> bool {
        self.is_solved && self.tries > 0 || self.rows > 2 && self.tries > 3 * self.layout.size.n()
    }
}

pub(super) struct Array<'a> {
    home: &'a Home,
    numbers: Numbers,
    entries: Vec<Entry>,
    sites: Sites,
    is_copied: bool,
    /// What the statements that try values have written.
    tried: BTreeSet<i64>,
}

impl<'a> Array<'a> {
    pub fn new(home: &'a Home, numbers: Numbers, entries: &[Entry], is_copied: bool) -> Self {
        let entries: Vec<Entry> = entries
            .iter()
            .filter(|entry| numbers.holds(entry.index))
            .copied()
            .collect();
        let sites = Sites::new(&entries);
        let is_try = |entry: &&Entry| {
            sites.is_search(entry.site, entry.step, entry.in_bulk)
                && !sites.constant.contains(&entry.site)
        };
        let tried = entries
            .iter()
            .filter(is_try)
            .map(|entry| entry.value)
            .collect();
        Self {
            home,
            numbers,
            entries,
            sites,
            is_copied,
            tried,
        }
    }

    /// The array as a board of the size that was asked for, unless it plainly has another.
    pub fn reading(&self, wanted: Size) -> Option<Reading> {
        let mut readings: Vec<Reading> = Size::ALL
            .into_iter()
            .filter_map(|size| self.best_of_size(size))
            .collect();
        let is_plain = |reading: &Reading| {
            let n = reading.layout.size.n();
            let fills_its_size =
                reading.outside == 0 && reading.rows > 1 && self.tried.len().abs_diff(n) <= 1;
            reading.is_solved && reading.outside == 0 || fills_its_size && reading.tries > 2 * n
        };
        let nearest = || {
            readings
                .iter()
                .rposition(|reading| reading.layout.size.n() <= wanted.n())
        };
        let chosen = readings
            .iter()
            .position(is_plain)
            .or_else(nearest)
            .unwrap_or(0);
        let reading = (chosen < readings.len()).then(|| readings.swap_remove(chosen))?;
        if reading.starts_full && !self.sites.is_recursive {
            // It rearranges a board, which has duplicates on the way.
            let (numbers, entries) = (self.numbers.clone(), self.entries.clone());
            return Self {
                numbers,
                entries,
                sites: Sites::default(),
                tried: BTreeSet::new(),
                ..*self
            }
            .reading(wanted);
        }
        self.is_believable(&reading).then_some(reading)
    }

    fn is_believable(&self, reading: &Reading) -> bool {
        let size = reading.layout.size;
        let is_board_shaped = match self.numbers.dimensions[..] {
            [rows, columns] => rows == columns && !self.is_copied,
            [length] => length == size.cells() && size.b() > 2,
            _ => false,
        };
        let is_varied =
            reading.values >= FEWEST_VALUES && (size.b() > 2 || self.tried.len() <= size.n() + 2);
        // A table of each cell's row or column has a board's length too, and is all duplicates.
        let is_flat_board =
            self.numbers.dimensions == [size.cells()] && size.b() > 2 && !reading.has_duplicate;
        let is_board = self.numbers.dimensions == [size.n(); 2] || is_flat_board;
        let is_set_up = is_board && reading.filled > size.n() && !self.is_copied;
        reading.is_solved
            || is_set_up
            || reading.tries > 0
                && (is_board_shaped
                    || is_varied && reading.rows > 1
                    || is_varied && !self.is_copied)
    }

    fn best_of_size(&self, size: Size) -> Option<Reading> {
        let first_try = self
            .entries
            .iter()
            .find(|entry| Some(entry.step) == self.sites.start);
        let written = first_try.or(self.entries.first())?.index;
        let mut best: Option<Reading> = None;
        for indices in self.numbers.placements(size, written) {
            for alphabet in self.alphabets(size) {
                let layout = Layout::new(
                    size,
                    self.home.clone(),
                    self.sites.clone(),
                    indices.clone(),
                    alphabet,
                );
                let reading = self.replay(layout);
                // A wrong program can last a few cells longer when it is misread.
                let is_better = |best: &Reading| {
                    let rank = |reading: &Reading| (reading.is_solved, reading.outside == 0);
                    let is_shifted =
                        reading.layout.counts_from_zero() && !best.layout.counts_from_zero();
                    let margin = if is_shifted { 0 } else { 2 * size.n() };
                    let lasts_longer = reading.clean_cells > best.clean_cells + margin;
                    rank(&reading) > rank(best) || rank(&reading) == rank(best) && lasts_longer
                };
                if best.as_ref().is_none_or(is_better) {
                    best = Some(reading);
                }
            }
            if best
                .as_ref()
                .is_some_and(|best| best.is_solved && best.outside == 0)
            {
                break;
            }
        }
        best
    }

    fn alphabets(&self, size: Size) -> Vec<Vec<i64>> {
        let n = size.n() as i64;
        let all: BTreeSet<i64> = self.entries.iter().map(|entry| entry.value).collect();
        let seen = if self.tried.is_empty() {
            &all
        } else {
            &self.tried
        };
        let of_symbols = SYMBOLS
            .iter()
            .map(|symbols| symbols.bytes().take(size.n()).map(i64::from).collect());
        let covered = |alphabet: &Vec<i64>| {
            alphabet
                .iter()
                .filter(|number| seen.contains(number))
                .count()
        };
        // Of equals, `max_by_key` takes the last.
        let likeliest = of_symbols
            .rev()
            .chain([(1..=n).collect()])
            .max_by_key(covered);
        let from_zero = (seen.contains(&0) && !all.contains(&n)).then(|| (0..n).collect());
        likeliest.into_iter().chain(from_zero).collect()
    }

    fn replay(&self, mut layout: Layout) -> Reading {
        layout.is_copied = self.is_copied;
        layout.is_square = match self.numbers.dimensions[..] {
            [length] => length <= layout.size.cells() + 1,
            [rows, columns] => rows <= columns + 1,
            _ => true,
        };
        layout.empties_are_negative = self.entries.iter().any(|entry| entry.value < 0);
        let size = layout.size;
        let mut follower = Follower::new(Arc::new(layout));
        let (mut is_solved, mut is_clean) = (false, true);
        let (mut outside, mut clean_cells, mut tries, mut refusals) = (0, 0, 0, 0);
        let (mut rows, mut values, mut strays) = (0u32, 0u32, 0);
        let (mut filled, mut starts_full, mut same_values, mut last_try) = (0, false, 0, (0, 0));
        for entry in &self.entries {
            let Some(cell) = follower.layout.cell_at(entry.index) else {
                outside += usize::from(entry.value != 0 && follower.layout.value(entry.value) != 0);
                strays += usize::from(
                    entry.value != 0 && self.sites.is_search(entry.site, entry.step, entry.in_bulk),
                );
                continue;
            };
            starts_full |= Some(entry.step) == self.sites.start && follower.memory.is_full();
            follower.note(
                cell,
                entry.value,
                (entry.site, entry.step),
                entry.in_bulk,
                &mut |path, made| match made {
                    Move::Try { cell, value } => {
                        tries += 1;
                        rows |= 1 << size.y(cell);
                        values |= 1 << value;
                        same_values += usize::from(last_try.0 != cell && last_try.1 == value);
                        last_try = (cell, value);
                    }
                    Move::Place { .. } => {
                        is_clean &= !path.live.has_duplicate();
                        clean_cells = if is_clean {
                            clean_cells.max(path.live.filled())
                        } else {
                            clean_cells
                        };
                    }
                    Move::Withdraw { cell, value } => {
                        refusals += usize::from(!path.live.fits(cell, value))
                    }
                    Move::Solved => is_solved = true,
                    Move::Backtrack { .. } => {}
                },
            );
            filled = filled.max(follower.memory.filled());
        }
        // Most values do not fit, so a search that writes first takes most of its writes back.
        let has_duplicate = follower.memory.has_duplicate();
        let (writes_first, goes_by_value) = (4 * refusals > tries, 2 * same_values > tries);
        let layout = Layout {
            writes_first,
            goes_by_value,
            ..Arc::unwrap_or_clone(follower.layout)
        };
        let (values, rows) = (values.count_ones() as usize, rows.count_ones() as usize);
        Reading {
            layout,
            is_solved,
            outside,
            strays,
            has_duplicate,
            clean_cells,
            values,
            tries,
            rows,
            filled,
            starts_full,
        }
    }
}
