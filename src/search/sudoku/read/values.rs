//! Working out a board's blank marker and symbols from its cells.

use std::collections::BTreeMap;

use super::cells::{WIDEST_ROW, nearest_side};
use super::token::{NOTHING, Sign, Token};
use super::{Hints, Problem, PuzzleError};
use crate::search::sudoku::{Board, Clash, Puzzle, Size, Symbols};

const ZERO: Sign = Sign::Number(0);

/// A board as a puzzle, in each set of symbols that makes it a valid one.
pub(super) struct Readings {
    pub puzzles: Vec<Puzzle>,
    line: u64,
}

impl Readings {
    /// The symbols of a large board that can be read in no others.
    pub fn proof(&self) -> Option<Symbols> {
        let first = &self.puzzles[0];
        (self.puzzles.len() == 1 && first.givens.size().n() > 9).then_some(first.symbols)
    }

    /// Takes the symbols that the file has `proven`. Failing that, only digits are numbers and only
    /// letters are `A-P`, however few of them there are.
    pub fn choose(self, proven: &[Symbols]) -> Result<Puzzle, PuzzleError> {
        let mut puzzles = self.puzzles;
        for preferred in [proven, &[Symbols::Numbers], &[Symbols::Letters]] {
            if puzzles
                .iter()
                .any(|puzzle| preferred.contains(&puzzle.symbols))
            {
                puzzles.retain(|puzzle| preferred.contains(&puzzle.symbols));
            }
        }
        match &puzzles[..] {
            [one, other, ..] => Err(Problem::TwoReadings {
                first: one.symbols,
                second: other.symbols,
            }
            .on_line(self.line)),
            _ => Ok(puzzles.remove(0)),
        }
    }
}

pub(super) fn read(tokens: &[Token], hints: Hints) -> Result<Readings, PuzzleError> {
    let line = tokens[0].line.into();
    if let Some(stray) = tokens
        .iter()
        .find(|token| matches!(token.sign, Sign::Stray(_)))
    {
        return Err(Problem::Stray {
            text: stray.sign.show(),
        }
        .at(stray));
    }
    let Some(size) = Size::with_cells(tokens.len()) else {
        let side = tokens.len().isqrt();
        return Err(if side * side == tokens.len() {
            Problem::UnsupportedSize { side }.on_line(line)
        } else {
            Problem::CellCount {
                found: tokens.len(),
                expected: nearest_side(tokens.len().max(WIDEST_ROW + 1)).pow(2),
            }
            .on_line(line)
        });
    };
    if let Some(wanted) = hints.size.filter(|&wanted| wanted != size) {
        return Err(Problem::WrongSize {
            found: size,
            wanted,
        }
        .on_line(line));
    }

    let only = hints
        .symbols
        .or((size.n() <= 9).then_some(Symbols::Numbers));
    let candidates = Symbols::ALL
        .into_iter()
        .filter(|&symbols| only.is_none_or(|only| only == symbols));
    let mut readings: Vec<Reading> = candidates
        .map(|symbols| Reading::new(tokens, size, symbols))
        .collect();
    readings.sort_by_key(Reading::faults);
    if readings[0].faults() == (0, 0) {
        readings.retain(|reading| reading.faults() == (0, 0));
        return Ok(Readings {
            puzzles: readings.into_iter().map(|reading| reading.puzzle).collect(),
            line,
        });
    }
    let Reading {
        puzzle,
        blank,
        misfits,
        clashes,
    } = readings.remove(0);
    if let Some(token) = misfits.first() {
        let text = token.sign.show();
        let problem = match (token.sign, blank) {
            (Sign::Blank(NOTHING), Some(usual)) => Problem::EmptyAmongMarkers {
                usual: usual.show(),
            },
            (Sign::Blank(_) | ZERO, Some(Sign::Blank(NOTHING))) => {
                Problem::MarkerAmongEmpties { text }
            }
            (Sign::Blank(_) | ZERO, Some(usual)) => Problem::MixedBlanks {
                text,
                usual: usual.show(),
            },
            (Sign::Letter(_), _) if puzzle.symbols == Symbols::Numbers => Problem::Stray { text },
            _ => Problem::OutOfRange {
                text,
                range: puzzle.symbols.range(size),
            },
        };
        return Err(problem.at(token));
    }
    let (clash, puzzle) = (clashes[0], Box::new(puzzle));
    let Token { line, column, .. } = tokens[clash.first];
    Err(Problem::Clash {
        puzzle,
        clash,
        first_line: line.into(),
        first_column: column,
    }
    .at(&tokens[clash.second]))
}

/// The cells read in one set of symbols.
struct Reading {
    puzzle: Puzzle,
    blank: Option<Sign>,
    /// The cells that are neither a value nor the blank marker.
    misfits: Vec<Token>,
    clashes: Vec<Clash>,
}

impl Reading {
    fn new(tokens: &[Token], size: Size, symbols: Symbols) -> Self {
        let value = |sign: Sign| {
            let position = |c: char| symbols.alphabet()?.find(c).map(|at| at + 1);
            let value = match (sign, symbols) {
                (Sign::Number(number), Symbols::Numbers) => Some(number.into()),
                (Sign::Number(digit), _) => position(char::from_digit(digit.into(), 10)?),
                (Sign::Letter(letter), _) => position(letter),
                (Sign::Blank(_) | Sign::Stray(_), _) => None,
            };
            value
                .filter(|value| (1..=size.n()).contains(value))
                .map(|value| value as u8)
        };
        // A puzzle uses one blank marker: the commonest sign that could be one.
        let mut markers = BTreeMap::<Sign, usize>::new();
        for token in tokens {
            if matches!(token.sign, Sign::Blank(_) | Sign::Letter('X') | ZERO)
                && value(token.sign).is_none()
            {
                *markers.entry(token.sign).or_default() += 1;
            }
        }
        let blank = markers
            .into_iter()
            .max_by_key(|&(_, count)| count)
            .map(|(sign, _)| sign);

        let mut givens = Board::empty(size);
        let mut misfits = Vec::new();
        for (g, token) in tokens.iter().enumerate() {
            match value(token.sign) {
                Some(value) => givens[g] = value,
                None if Some(token.sign) == blank => {}
                None => misfits.push(*token),
            }
        }
        // More zeros than one value can have are blanks with a slip among them, not `0-F`.
        if symbols == Symbols::Hex {
            misfits.extend(
                tokens
                    .iter()
                    .filter(|token| token.sign == ZERO)
                    .skip(size.n()),
            );
        }
        Self {
            clashes: givens.clashes(),
            puzzle: Puzzle { givens, symbols },
            blank,
            misfits,
        }
    }

    fn faults(&self) -> (usize, usize) {
        (self.misfits.len(), self.clashes.len())
    }
}
