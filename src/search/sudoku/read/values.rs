//! Working out a board's blank marker and symbols from its cells.

use std::collections::BTreeMap;

use super::token::{NOTHING, Sign, Token};
use super::width::{WIDEST_ROW, nearest_side};
use super::{Hints, Problem, PuzzleError};
use crate::search::sudoku::{Board, Clash, Puzzle, Size, Symbols};

const ZERO: Sign = Sign::Number(0);

/// A board as a puzzle, in each set of symbols that makes it a valid one.
pub(super) struct Readings {
    pub puzzles: Vec<Puzzle>,
    line: u64,
}

impl Readings {
    pub fn is_empty(&self) -> bool {
        let givens = self.puzzles[0].givens.values();
        givens.iter().all(|&value| value == 0)
    }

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
    for token in tokens {
        if let Sign::Stray(c) = token.sign {
            return Err(Problem::Stray { text: c.into() }.at(token));
        }
    }
    let size = size_of(tokens.len(), hints).map_err(|problem| problem.on_line(line))?;
    let candidates = match hints.symbols {
        Some(symbols) => vec![symbols],
        None if size.n() <= 9 => vec![Symbols::Numbers],
        None => Symbols::ALL.to_vec(),
    };
    let mut readings = Vec::new();
    for symbols in candidates {
        readings.push(Reading::new(tokens, size, symbols));
    }
    readings.sort_by_key(Reading::faults);
    if !readings[0].is_valid() {
        return Err(readings.remove(0).into_error(tokens));
    }
    readings.retain(Reading::is_valid);
    let puzzles = readings.into_iter().map(|reading| reading.puzzle).collect();
    Ok(Readings { puzzles, line })
}

fn size_of(cells: usize, hints: Hints) -> Result<Size, Problem> {
    let side = cells.isqrt();
    match (Size::with_cells(cells), hints.size) {
        (Some(found), Some(wanted)) if found != wanted => Err(Problem::WrongSize { found, wanted }),
        (Some(size), _) => Ok(size),
        (None, _) if side * side == cells => Err(Problem::UnsupportedSize { side }),
        (None, _) => Err(Problem::CellCount {
            found: cells,
            expected: nearest_side(cells.max(WIDEST_ROW + 1)).pow(2),
        }),
    }
}

fn value_of(sign: Sign, size: Size, symbols: Symbols) -> Option<u8> {
    let value = match (sign, symbols) {
        (Sign::Number(number), Symbols::Numbers) => number.into(),
        (Sign::Number(digit), _) => {
            symbols
                .alphabet()?
                .find(char::from_digit(digit.into(), 10)?)?
                + 1
        }
        (Sign::Letter(letter), _) => symbols.alphabet()?.find(letter)? + 1,
        (Sign::Blank(_) | Sign::Stray(_), _) => return None,
    };
    (1..=size.n()).contains(&value).then_some(value as u8)
}

/// A puzzle uses one blank marker: the commonest sign that could be one.
fn blank_marker(tokens: &[Token], size: Size, symbols: Symbols) -> Option<Sign> {
    let mut markers = BTreeMap::<Sign, usize>::new();
    for token in tokens {
        let could_be = matches!(token.sign, Sign::Blank(_) | Sign::Letter('X') | ZERO);
        if could_be && value_of(token.sign, size, symbols).is_none() {
            *markers.entry(token.sign).or_default() += 1;
        }
    }
    let (commonest, _) = markers.into_iter().max_by_key(|&(_, count)| count)?;
    Some(commonest)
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
        let blank = blank_marker(tokens, size, symbols);
        let mut givens = Board::empty(size);
        let mut misfits = Vec::new();
        for (g, token) in tokens.iter().enumerate() {
            match value_of(token.sign, size, symbols) {
                Some(value) => givens[g] = value,
                None if Some(token.sign) == blank => {}
                None => misfits.push(*token),
            }
        }
        // More zeros than one value can have are blanks with a slip among them, not `0-F`.
        if symbols == Symbols::Hex {
            let zeros = tokens.iter().filter(|token| token.sign == ZERO);
            misfits.extend(zeros.skip(size.n()));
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

    fn is_valid(&self) -> bool {
        self.faults() == (0, 0)
    }

    /// Its first fault.
    fn into_error(self, tokens: &[Token]) -> PuzzleError {
        if let Some(token) = self.misfits.first() {
            return self.why_misfit(token.sign).at(token);
        }
        let clash = self.clashes[0];
        let first = tokens[clash.first];
        let problem = Problem::Clash {
            puzzle: Box::new(self.puzzle),
            clash,
            first_line: first.line.into(),
            first_column: first.column,
        };
        problem.at(&tokens[clash.second])
    }

    fn why_misfit(&self, sign: Sign) -> Problem {
        let text = sign.show();
        let symbols = self.puzzle.symbols;
        match (sign, self.blank) {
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
            (Sign::Letter(_), _) if symbols == Symbols::Numbers => Problem::Stray { text },
            _ => Problem::OutOfRange {
                text,
                range: symbols.range(self.puzzle.givens.size()),
            },
        }
    }
}
