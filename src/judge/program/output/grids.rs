//! The boards of one size that stand in a program's output.

use super::lines::{Cut, Line};
use crate::search::sudoku::{Board, Size};

/// As many rows of as many values as a board has.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// A 0 is an empty cell, and so is a number that is too large.
    pub board: Board,
    pub too_large: Option<(usize, i64)>,
    pub is_on_one_line: bool,
}

#[derive(Default)]
pub(super) struct Grids {
    /// In the order in which they were printed.
    pub all: Vec<Grid>,
    /// A row stands next to a valid board, and is neither a heading nor a row of any such board.
    pub has_stray_row: bool,
}

/// How the rows are written.
#[derive(Clone, Copy)]
struct Style {
    cut: Cut,
    /// How many words stand before and after each row, such as its number or its sum.
    before: usize,
    after: usize,
}

struct Row<'a> {
    values: Vec<&'a str>,
    labels: Vec<&'a str>,
    shares_its_line: bool,
    /// It may be only a remark, such as a count with as many digits.
    follows_words: bool,
}

impl Grid {
    pub fn is_valid(&self) -> bool {
        self.board.is_full() && self.board.clashes().is_empty()
    }

    /// It has no empty cell, and yet is not valid.
    pub fn is_invalid(&self) -> bool {
        self.too_large.is_some() || self.board.is_full() && !self.is_valid()
    }

    pub fn counts_from_zero(&self) -> bool {
        let raised = self.board.values().iter().map(|value| value + 1).collect();
        let raised = Board::from_values(self.board.size(), raised);
        self.too_large.is_none() && raised.is_some_and(|board| board.clashes().is_empty())
    }
}

impl Grids {
    /// In the first style that gives a valid board, or else in the first that gives any.
    pub fn read(lines: &[Line], size: Size) -> Self {
        let mut best = Self::default();
        for (before, after) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            for cut in Cut::ALL {
                if cut == Cut::Pairs && size.n() < 10 {
                    continue;
                }
                let grids = Self::in_style(lines, size, Style { cut, before, after });
                if grids.valid().next().is_some() {
                    return grids;
                } else if best.all.is_empty() {
                    best = grids;
                }
            }
        }
        best
    }

    pub fn valid(&self) -> impl Iterator<Item = &Grid> {
        self.all.iter().filter(|grid| grid.is_valid())
    }

    fn in_style(lines: &[Line], size: Size, style: Style) -> Self {
        let mut grids = Self::default();
        let mut strays = Vec::new();
        let mut run = Vec::new();
        for line in lines {
            let mut rows = style.rows_of(line, size);
            if rows.is_empty() && style.before + style.after == 0 {
                // It can only be the first row.
                if let Some(values) = line
                    .ending(style.cut, size.n())
                    .filter(|values| values.iter().all(|word| is_value(word, size)))
                {
                    strays.extend(grids.add_run(&std::mem::take(&mut run), size));
                    rows.push(Row {
                        values,
                        labels: Vec::new(),
                        shares_its_line: false,
                        follows_words: true,
                    });
                }
            }
            if rows.is_empty() {
                strays.extend(grids.add_run(&std::mem::take(&mut run), size));
            }
            run.extend(rows);
        }
        strays.extend(grids.add_run(&run, size));
        let is_known = |row: &Vec<u8>| {
            let mut rows = grids
                .valid()
                .flat_map(|grid| grid.board.values().chunks(size.n()));
            rows.any(|known| known == row)
        };
        grids.has_stray_row = !strays.iter().all(is_known);
        grids
    }

    /// Takes rows that follow one another, and gives those that are left over beside a valid board.
    fn add_run(&mut self, mut rows: &[Row], size: Size) -> Vec<Vec<u8>> {
        let n = size.n();
        let mut left_over = Vec::new();
        let mut has_valid = false;
        while let Some((at, valid)) = first_valid(rows, size) {
            left_over.extend(self.add_others(&rows[..at], size));
            self.all.push(valid);
            rows = &rows[at + n..];
            has_valid = true;
        }
        left_over.extend(self.add_others(rows, size));
        left_over.retain(|row| has_valid && !row.follows_words && !counts_up(&row.values));
        left_over
            .iter()
            .map(|row| {
                numbers(&row.values, size)
                    .iter()
                    .map(|&number| number as u8)
                    .collect()
            })
            .collect()
    }

    /// A heading comes first, so boards are counted from the last row. Gives the rows that are left.
    fn add_others<'a, 'b>(&mut self, rows: &'a [Row<'b>], size: Size) -> &'a [Row<'b>] {
        let (left, whole) = rows.split_at(rows.len() % size.n());
        self.all.extend(
            whole
                .chunks(size.n())
                .filter_map(|rows| grid_of(rows, size)),
        );
        left
    }
}

impl Style {
    /// A line holds one row, or whole boards.
    fn rows_of(self, line: &Line, size: Size) -> Vec<Row<'_>> {
        let n = size.n();
        let has_labels = self.before + self.after > 0;
        for (attempt, words) in line.values(self.cut).enumerate() {
            if words.len() == self.before + n + self.after {
                let (before, rest) = words.split_at(self.before);
                let (values, after) = rest.split_at(n);
                if values.iter().all(|word| is_value(word, size)) {
                    return vec![Row {
                        values: values.into(),
                        labels: [before, after].concat(),
                        shares_its_line: false,
                        follows_words: attempt > 0,
                    }];
                }
            }
            let holds_boards =
                !has_labels && !words.is_empty() && words.len().is_multiple_of(size.cells());
            if holds_boards && words.iter().all(|word| is_value(word, size)) {
                let row = |values: &[_]| Row {
                    values: values.to_vec(),
                    labels: Vec::new(),
                    shares_its_line: true,
                    follows_words: false,
                };
                return words.chunks(n).map(row).collect();
            }
        }
        Vec::new()
    }
}

fn first_valid(rows: &[Row], size: Size) -> Option<(usize, Grid)> {
    for (at, window) in rows.windows(size.n()).enumerate() {
        if let Some(grid) = grid_of(window, size).filter(Grid::is_valid) {
            return Some((at, grid));
        }
    }
    None
}

fn grid_of(rows: &[Row], size: Size) -> Option<Grid> {
    for position in 0..rows[0].labels.len() {
        let labels: Vec<&str> = rows.iter().map(|row| row.labels[position]).collect();
        let is_constant = labels
            .iter()
            .all(|label| *label == labels[0] && *label != "0");
        if !is_constant && !counts_up(&labels) {
            return None;
        }
    }
    let words: Vec<&str> = rows.iter().flat_map(|row| row.values.clone()).collect();
    let numbers = numbers(&words, size);
    let n = size.n() as i64;
    // A table of products or of cell numbers is mostly far too large.
    if 4 * numbers.iter().filter(|&&number| number > n + 1).count() > size.cells() {
        return None;
    }
    let values = numbers
        .iter()
        .map(|&number| if number > n { 0 } else { number as u8 });
    Some(Grid {
        board: Board::from_values(size, values.collect())?,
        too_large: numbers
            .iter()
            .copied()
            .enumerate()
            .find(|&(_, number)| number > n),
        is_on_one_line: rows[0].shares_its_line,
    })
}

/// A number, or one of the letters that a board of this size is written in.
pub(super) fn is_value(word: &str, size: Size) -> bool {
    match word.as_bytes() {
        [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => true,
        [letter @ b'A'..=b'Z'] => usize::from(letter - b'A') < size.n(),
        _ => false,
    }
}

/// What the words stand for: as numbers, or in 1-G, 0-F, A-P or hexadecimal.
pub(super) fn numbers(words: &[&str], size: Size) -> Vec<i64> {
    let has_letter = words
        .iter()
        .any(|word| word.starts_with(char::is_alphabetic));
    let has_digit = words
        .iter()
        .any(|word| word.starts_with(|c| matches!(c, '1'..='9')));
    let radix = if has_letter { 36 } else { 10 };
    let read = |word: &&str| match *word {
        "10" if has_letter => 16,
        _ => i64::from_str_radix(word, radix).unwrap_or(0),
    };
    let mut numbers: Vec<i64> = words.iter().map(read).collect();
    let n = size.n() as i64;
    let zero_is_a_value =
        numbers.contains(&0) && numbers.contains(&(n - 1)) && !numbers.contains(&n);
    for number in &mut numbers {
        if has_letter && !has_digit {
            *number = (*number - 9).max(0);
        } else if has_letter && zero_is_a_value {
            *number += 1;
        }
    }
    numbers
}

/// `0 1 2 …`, `1 2 3 …` or `A B C …`, as headings and the labels of rows do.
fn counts_up(words: &[&str]) -> bool {
    [10, 16, 36].into_iter().any(|radix| {
        let numbers: Option<Vec<i64>> = words
            .iter()
            .map(|word| i64::from_str_radix(word, radix).ok())
            .collect();
        numbers.is_some_and(|numbers| {
            numbers
                .windows(2)
                .all(|pair| pair[0].checked_add(1) == Some(pair[1]))
        })
    })
}

/// Whether the values of a valid board stand here in order, whatever the lines.
pub(super) fn has_valid_sequence(lines: &[Line], size: Size) -> bool {
    [Cut::Words, Cut::Characters].into_iter().any(|cut| {
        let mut words: Vec<&str> = lines
            .iter()
            .flat_map(|line| line.bare_values(cut))
            .collect();
        words.retain(|word| is_value(word, size));
        // The first board is enough, and it may follow a puzzle.
        words.truncate(4 * size.cells());
        words.windows(size.cells()).any(|window| {
            let row = |values| Row {
                values: Vec::from(values),
                labels: Vec::new(),
                shares_its_line: false,
                follows_words: false,
            };
            let rows: Vec<Row> = window.chunks(size.n()).map(row).collect();
            grid_of(&rows, size).is_some_and(|grid| grid.is_valid())
        })
    })
}

/// With its rows for its columns.
pub(in crate::judge::program) fn turned(board: &Board) -> Board {
    let size = board.size();
    let mut turned = board.clone();
    for cell in 0..size.cells() {
        turned[cell] = board[size.cell(size.x(cell), size.y(cell))];
    }
    turned
}
