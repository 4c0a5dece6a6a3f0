//! The boards in a program's output.

use crate::input::half_width;
use crate::sudoku::{Board, Size};

/// The output with nothing but its letters and digits, its spaces and its lines.
pub(super) struct Printed(String);

pub(super) struct Grids {
    pub valid: Vec<Board>,
    /// The first that is full and has duplicates.
    pub invalid: Option<Board>,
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
            } else {
                text.push(if c.is_alphanumeric() || c == '\n' { c.to_ascii_uppercase() } else { ' ' });
            }
        }
        Self(text)
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.0.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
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
        let (size, text): (Size, String) = (board.size(), self.0.split_whitespace().collect());
        let symbol = |value: u8| char::from_digit(value.into(), 36).unwrap_or('?').to_ascii_uppercase().to_string();
        let spellings: [&dyn Fn(u8) -> String; 6] = [
            &|value| (value - 1 + first).to_string(),
            &|value| format!("{:02}", value - 1 + first),
            &|value| format!("{value:X}"),
            &symbol,
            &|value| if size.n() > 9 { symbol(value - 1) } else { symbol(value) },
            &|value| symbol(value + 9),
        ];
        let stands = |spell: &dyn Fn(u8) -> String, is_turned: bool| {
            let cell = |line, at| if is_turned { size.cell(at, line) } else { size.cell(line, at) };
            let mut lines =
                (0..size.n()).map(|line| (0..size.n()).map(|at| spell(board[cell(line, at)])).collect::<String>());
            lines.try_fold(&text[..], |rest, line| Some(rest.split_once(&line)?.1)).is_some()
        };
        spellings.into_iter().any(|spell| stands(spell, false) || stands(spell, true))
    }

    /// Whether it holds a board that would be valid with 1 added to each of its numbers.
    pub fn has_board_from_zero(&self, size: Size) -> bool {
        let raise = |word: &str| word.parse::<u8>().map_or(word.into(), |number| (u16::from(number) + 1).to_string());
        let raise_line = |line: &str| line.split_whitespace().map(raise).collect::<Vec<_>>().join(" ") + "\n";
        !Self(self.0.lines().map(raise_line).collect()).grids_by(Cut::Words, size).valid.is_empty()
    }

    pub fn grids(&self, size: Size) -> Grids {
        let [words, characters, pairs] = [Cut::Words, Cut::Characters, Cut::Pairs].map(|cut| self.grids_by(cut, size));
        let invalid = [&words, &characters, &pairs].into_iter().find_map(|grids| grids.invalid.clone());
        let read = [words, characters, pairs].into_iter().find(|grids| !grids.valid.is_empty());
        read.unwrap_or(Grids { valid: Vec::new(), invalid })
    }

    fn grids_by(&self, cut: Cut, size: Size) -> Grids {
        let n = size.n();
        let mut values: Vec<&str> = Vec::new();
        for line in self.0.lines() {
            let words: Vec<&str> = line.split_whitespace().flat_map(|word| cut.apply(word)).collect();
            // A row may have a label.
            if words.len().is_multiple_of(n) || words.len() == n + 1 {
                values.extend(&words[words.len() % n..]);
            }
        }
        if values.is_empty() && matches!(cut, Cut::Words) && self.0.split_whitespace().count() == size.cells() {
            // One board, whose lines are not its rows.
            values.extend(self.0.split_whitespace());
        }
        let mut grids = Grids { valid: Vec::new(), invalid: None };
        let (mut at, mut after_valid) = (0, 0);
        while let Some(window) = values.get(at..at + size.cells()) {
            match board_of(window, size).filter(|board| board.clashes().is_empty()) {
                Some(board) => {
                    grids.valid.push(board);
                    grids.invalid = grids.invalid.take().or_else(|| first_full(&values[after_valid..at], size));
                    at += size.cells();
                    after_valid = at;
                }
                None => at += n,
            }
        }
        grids.invalid = grids.invalid.take().or_else(|| first_full(&values[after_valid..], size));
        grids
    }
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
    let is_grid = |window: &&[&str]| window.chunks(size.n()).any(|row| row != &window[..size.n()] || row[0] == row[1]);
    values.chunks_exact(size.cells()).filter(is_grid).find_map(|window| numbered(window, size))
}

fn numbered(values: &[&str], size: Size) -> Option<Board> {
    let numbers = values.iter().map(|value| value.parse().ok().filter(|&number: &u8| number > 0));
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
        Board::from_values(size, values.iter().map(value).collect::<Option<_>>().filter(|_| has_letters && are_single)?)
    })
}
