//! The boards in a program's output.

use std::collections::HashSet;

use super::posed::turned;
use crate::input::half_width;
use crate::search::sudoku::{Board, Size};

/// The output with nothing but its letters and digits, its spaces and its lines.
pub(super) struct Printed(String);

pub(super) struct Grids {
    pub valid: Vec<Board>,
    /// The first that is full and has duplicates.
    pub invalid: Option<Board>,
}

/// How the rows of a board lie on the lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rows {
    Plain,
    /// They share a line, or take several, or their numbers run together.
    Cramped,
    /// A line holds the end of one row and the start of the next.
    Ragged,
}

/// The ways to cut a line into values.
#[derive(Clone, Copy)]
enum Cut {
    Words,
    Characters,
    /// `%2d`, where values from 10 up run together.
    Pairs,
}

impl Printed {
    pub fn new(output: &[u8]) -> Self {
        let (mut text, mut in_colour_code) = (String::new(), false);
        for c in String::from_utf8_lossy(output).chars().map(half_width) {
            if c == '\x1b' || in_colour_code {
                in_colour_code = !c.is_ascii_alphabetic();
            } else if let '①'..='⑳' = c {
                text += &format!(" {} ", c as u32 - '①' as u32 + 1);
            } else {
                text.push(if c.is_alphanumeric() || c == '\n' {
                    c.to_ascii_uppercase()
                } else {
                    ' '
                });
            }
        }
        Self(text)
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.0
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
    }

    pub fn digits(&self) -> usize {
        self.0
            .chars()
            .filter(|digit| matches!(digit, '1'..='9'))
            .count()
    }

    /// How many values of cells it could hold at most.
    pub fn symbols(&self, size: Size) -> usize {
        let count = |word: &str| match word.parse::<usize>() {
            Ok(number) if (1..=size.n()).contains(&number) => 1,
            _ => word.chars().filter(|&symbol| symbol != '0').count(),
        };
        self.0.split_whitespace().map(count).sum()
    }

    /// Whether the rows of `board`, or its columns, stand here in order, with the values from `first` up.
    pub fn shows(&self, board: &Board, first: u8) -> bool {
        let text = self.unspaced();
        let mut ways = spellings(board, first).chain(spellings(&turned(board), first));
        ways.any(|rows| starts(&text, &rows).len() == rows.len())
    }

    /// The valid boards that it holds, as they are printed. One of `made` is found even beside other text.
    pub fn boards_among(&self, made: &[Board], size: Size) -> Vec<Board> {
        let both_ways = made.iter().flat_map(|board| [board.clone(), turned(board)]);
        // A grid of other symbols does not say which value each stands for.
        both_ways
            .chain(self.grids(size).valid)
            .filter(|board| self.rows(board).is_some())
            .collect()
    }

    /// Whether one row of values stands here as often as a board has rows, and no other.
    pub fn repeats_a_row(&self, size: Size) -> bool {
        let rows: Vec<&str> = self
            .0
            .lines()
            .filter(|line| line.split_whitespace().count() == size.n())
            .collect();
        rows.len() == size.n()
            && rows.iter().all(|row| *row == rows[0])
            && self.numbers().count() < 2 * size.cells()
    }

    /// Whether each value stands here as often as on a board, in whatever order.
    pub fn has_values_of_a_board(&self, size: Size) -> bool {
        let mut counts = vec![0; size.n()];
        for word in self.0.split_whitespace() {
            // More digits than any value has are values that stand together.
            let digits = word
                .chars()
                .filter(|_| word.len() > 2)
                .filter_map(|digit| digit.to_digit(10));
            for value in word
                .parse::<usize>()
                .into_iter()
                .chain(digits.map(|digit| digit as usize))
            {
                counts
                    .get_mut(value.wrapping_sub(1))
                    .into_iter()
                    .for_each(|count| *count += 1);
            }
        }
        counts.into_iter().all(|count| count >= size.n())
    }

    /// Whether some of its rows stand here, and not all.
    pub fn shows_some_rows(&self, board: &Board) -> bool {
        let text = self.unspaced();
        let found = |rows: &[Vec<String>]| {
            rows.iter()
                .filter(|row| text.contains(&row.concat()))
                .count()
        };
        spellings(board, 1).any(|rows| (2..rows.len()).contains(&found(&rows)))
    }

    /// Whether the givens of `puzzle` stand here in order, with nothing between them but blanks.
    pub fn shows_givens(&self, puzzle: &Board) -> bool {
        let givens: String = puzzle.values().iter().map(u8::to_string).collect();
        self.unspaced()
            .replace('0', "")
            .contains(&givens.replace('0', ""))
    }

    /// Whether it holds a puzzle made of `board`: its rows, each with holes in other places.
    pub fn shows_with_holes(&self, board: &Board) -> bool {
        let n = board.size().n();
        [Cut::Words, Cut::Characters].into_iter().any(|cut| {
            let values = |line: &str| -> Vec<u8> {
                let words = line.split_whitespace().flat_map(|word| cut.apply(word));
                words
                    .filter_map(|word| word.parse::<u8>().ok())
                    .filter(|&value| value != 0)
                    .collect()
            };
            let lines: Vec<Vec<u8>> = self
                .0
                .lines()
                .map(values)
                .filter(|line| !line.is_empty())
                .collect();
            lines.windows(n).any(|lines| {
                let columns = |(line, row): (&Vec<u8>, &[u8])| -> Option<Vec<usize>> {
                    let columns = line
                        .iter()
                        .map(|value| row.iter().position(|held| held == value));
                    columns
                        .collect::<Option<Vec<_>>>()
                        .filter(|columns| columns.is_sorted_by(|a, b| a < b))
                };
                let kept: Option<HashSet<_>> = lines
                    .iter()
                    .zip(board.values().chunks(n))
                    .map(columns)
                    .collect();
                // A value that is printed as some other sign leaves such holes too.
                let has_each_value = lines.iter().flatten().collect::<HashSet<_>>().len() == n;
                has_each_value && kept.is_some_and(|kept| kept.len() > n / 2)
            })
        })
    }

    /// `None` unless its rows stand here in order.
    pub fn rows(&self, board: &Board) -> Option<Rows> {
        let (text, n) = (self.unspaced(), board.size().n());
        let (rows, starts) = spellings(board, 1)
            .map(|rows| (starts(&text, &rows), rows))
            .find_map(|(starts, rows)| (starts.len() == n).then_some((rows, starts)))?;
        let mut length = 0;
        let add_line = |line: &str| {
            length += line.split_whitespace().map(str::len).sum::<usize>();
            length
        };
        let line_ends: HashSet<usize> = self.0.lines().map(add_line).collect();
        // For each row, the columns after which a line ends.
        let breaks = rows.iter().zip(&starts).map(|(row, &start)| {
            let ends = row.iter().scan(start, |end, value| {
                *end += value.len();
                Some(*end)
            });
            ends.take(n - 1)
                .map(|end| line_ends.contains(&end))
                .collect::<Vec<_>>()
        });
        let breaks: HashSet<Vec<bool>> = breaks.collect();
        let shares_a_line = !(starts[0] + 1..=starts[1]).any(|end| line_ends.contains(&end));
        let runs_together = rows[0].iter().any(|value| value.len() != rows[0][0].len())
            && self.0.contains(&rows[0].concat());
        let is_broken = breaks.iter().flatten().any(|&is_break| is_break);
        Some(match is_broken {
            true if breaks.len() > 1
                || !line_ends.contains(&(starts[0] + rows[0].concat().len())) =>
            {
                Rows::Ragged
            }
            _ if is_broken || shares_a_line || runs_together => Rows::Cramped,
            _ => Rows::Plain,
        })
    }

    fn unspaced(&self) -> String {
        self.0.split_whitespace().collect()
    }

    /// Whether it holds a board that would be valid with 1 added to each of its numbers.
    pub fn has_board_from_zero(&self, size: Size) -> bool {
        let raise = |word: &str| {
            word.parse::<u8>()
                .map_or(word.into(), |number| (u16::from(number) + 1).to_string())
        };
        let raise_line = |line: &str| {
            line.split_whitespace()
                .map(raise)
                .collect::<Vec<_>>()
                .join(" ")
                + "\n"
        };
        !Self(self.0.lines().map(raise_line).collect())
            .grids_by(Cut::Words, size)
            .valid
            .is_empty()
    }

    pub fn grids(&self, size: Size) -> Grids {
        let [words, characters, pairs] =
            [Cut::Words, Cut::Characters, Cut::Pairs].map(|cut| self.grids_by(cut, size));
        let invalid = [&words, &characters, &pairs]
            .into_iter()
            .find_map(|grids| grids.invalid.clone());
        let read = [words, characters, pairs]
            .into_iter()
            .find(|grids| !grids.valid.is_empty());
        read.unwrap_or(Grids {
            valid: Vec::new(),
            invalid,
        })
    }

    fn grids_by(&self, cut: Cut, size: Size) -> Grids {
        let n = size.n();
        let mut values: Vec<&str> = Vec::new();
        for line in self.0.lines() {
            let words: Vec<&str> = line
                .split_whitespace()
                .flat_map(|word| cut.apply(word))
                .collect();
            // A row may have a label.
            if words.len().is_multiple_of(n) || words.len() == n + 1 {
                values.extend(&words[words.len() % n..]);
            }
        }
        if values.is_empty()
            && matches!(cut, Cut::Words)
            && self.0.split_whitespace().count() == size.cells()
        {
            // One board, whose lines are not its rows.
            values.extend(self.0.split_whitespace());
        }
        let mut grids = Grids {
            valid: Vec::new(),
            invalid: None,
        };
        let (mut at, mut after_valid) = (0, 0);
        while let Some(window) = values.get(at..at + size.cells()) {
            match board_of(window, size).filter(|board| board.clashes().is_empty()) {
                Some(board) => {
                    grids.valid.push(board);
                    grids.invalid = grids
                        .invalid
                        .take()
                        .or_else(|| first_full(&values[after_valid..at], size));
                    at += size.cells();
                    after_valid = at;
                }
                None => at += n,
            }
        }
        grids.invalid = grids
            .invalid
            .take()
            .or_else(|| first_full(&values[after_valid..], size));
        grids
    }
}

/// Each way to write the values of `board`, from `first` up, row by row.
fn spellings(board: &Board, first: u8) -> impl Iterator<Item = Vec<Vec<String>>> + use<> {
    let n = board.size().n();
    let symbol = |value: u8| {
        char::from_digit(value.into(), 36)
            .unwrap_or('?')
            .to_ascii_uppercase()
            .to_string()
    };
    let ways: [&dyn Fn(u8) -> String; 6] = [
        &|value| (value - 1 + first).to_string(),
        &|value| format!("{:02}", value - 1 + first),
        &|value| format!("{value:X}"),
        &symbol,
        &|value| {
            if n > 9 {
                symbol(value - 1)
            } else {
                symbol(value)
            }
        },
        &|value| symbol(value + 9),
    ];
    let rows = |spell: &dyn Fn(u8) -> String| {
        board
            .values()
            .chunks(n)
            .map(|row| row.iter().map(|&value| spell(value)).collect())
            .collect()
    };
    ways.map(rows).into_iter()
}

/// Where each of `rows` begins in `text`, for as long as they follow one another.
fn starts(text: &str, rows: &[Vec<String>]) -> Vec<usize> {
    let find_next = |end: &mut usize, row: &Vec<String>| {
        let row = row.concat();
        let start = *end + text[*end..].find(&row)?;
        *end = start + row.len();
        Some(start)
    };
    rows.iter().scan(0, find_next).collect()
}

impl Cut {
    fn apply(self, word: &str) -> Vec<&str> {
        match self {
            Self::Characters => word.split_inclusive(|_| true).collect(),
            Self::Pairs if word.is_ascii() => {
                let ends = (1..=word.len()).filter(|end| (word.len() - end).is_multiple_of(2));
                ends.map(|end| &word[end.saturating_sub(2)..end]).collect()
            }
            Self::Words | Self::Pairs => vec![word],
        }
    }
}

/// Rows that only happen to follow one another, such as headings, are all the same.
fn first_full(values: &[&str], size: Size) -> Option<Board> {
    let is_grid = |window: &&[&str]| {
        window
            .chunks(size.n())
            .any(|row| row != &window[..size.n()] || row[0] == row[1])
    };
    values
        .chunks_exact(size.cells())
        .filter(is_grid)
        .find_map(|window| numbered(window, size))
}

fn numbered(values: &[&str], size: Size) -> Option<Board> {
    let numbers = values
        .iter()
        .map(|value| value.parse().ok().filter(|&number: &u8| number > 0));
    Board::from_values(size, numbers.collect::<Option<_>>()?)
}

/// A full board of numbers from 1, or of as many symbols as it has values.
fn board_of(values: &[&str], size: Size) -> Option<Board> {
    numbered(values, size).or_else(|| {
        let mut symbols = values[..size.n()].to_vec();
        symbols.sort_unstable();
        let has_letters = symbols.iter().any(|symbol| symbol.parse::<u8>().is_err());
        let are_single = symbols.iter().all(|symbol| symbol.chars().count() == 1);
        let value = |symbol| symbols.binary_search(symbol).ok().map(|at| at as u8 + 1);
        Board::from_values(
            size,
            values
                .iter()
                .map(value)
                .collect::<Option<_>>()
                .filter(|_| has_letters && are_single)?,
        )
    })
}
