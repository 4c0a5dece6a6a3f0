//! The limits on a lesson's tables. They are checked on the bare lines, because the Markdown
//! parser fills out every short row, in memory, before it reports the first.

use crate::course::script::Mistake;

/// As many as Excel has, so any table that is pasted from a spreadsheet is taken.
const MOST_COLUMNS: usize = 16_384;

/// More than the largest lesson has bytes, so only short rows that are filled out can reach it.
const MOST_CELLS: usize = 2_000_000;

/// The cells of the tables so far.
#[derive(Default)]
pub(super) struct TableCount {
    /// Of the table that the last line was in; 0 outside any.
    columns: usize,
    cells: usize,
}

impl TableCount {
    /// The rule under a table's head counts in place of the head.
    pub fn add(&mut self, line: &str) -> Result<(), Mistake> {
        let line = line.trim_start_matches(['>', ' ', '\t']).trim_end();
        let is_rule =
            line.contains('|') && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '));
        if line.is_empty() {
            self.columns = 0;
        } else if is_rule {
            self.columns = self
                .columns
                .max(line.split('|').filter(|cell| cell.contains('-')).count());
        }
        self.cells += self.columns;
        if self.columns > MOST_COLUMNS {
            return Err(Mistake::TooManyColumns {
                limit: MOST_COLUMNS,
            });
        }
        if self.cells > MOST_CELLS {
            Err(Mistake::TooManyTableCells { limit: MOST_CELLS })
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_refused(tables: &[(usize, usize)]) -> Option<usize> {
        let table = |&(columns, rows): &(usize, usize)| {
            format!(
                "> {}\n> {}\n{}\n",
                "|a".repeat(columns),
                "|:-".repeat(columns),
                "> b\n".repeat(rows - 1)
            )
        };
        let mut count = TableCount::default();
        tables
            .iter()
            .map(table)
            .collect::<String>()
            .lines()
            .position(|line| count.add(line).is_err())
    }

    #[test]
    fn both_limits_are_exact() {
        assert_eq!(
            [first_refused(&[(16_384, 3)]), first_refused(&[(16_385, 3)])],
            [None, Some(1)]
        );
        assert_eq!(first_refused(&[(1_000, 1_000), (500, 2_000)]), None);
        assert_eq!(
            first_refused(&[(1_000, 1_000), (500, 2_000), (1, 1)]),
            Some(3_005)
        );
    }
}
