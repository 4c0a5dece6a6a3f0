//! Working out a board's blank marker and symbols from its cells.

use super::cells::nearest_side;
use super::token::{Sign, Token};
use super::{Hints, Problem, PuzzleError};
use crate::sudoku::{Board, Puzzle, Size, Symbols};

const ZERO: Sign = Sign::Number(0);

pub(super) fn read(tokens: &[Token], hints: Hints) -> Result<Puzzle, PuzzleError> {
    let line = tokens[0].line.into();
    if let Some(stray) = tokens.iter().find(|token| matches!(token.sign, Sign::Stray(_))) {
        return Err(Problem::Stray { text: stray.sign.show() }.at(stray));
    }
    let Some(size) = Size::with_cells(tokens.len()) else {
        let side = tokens.len().isqrt();
        return Err(if side * side == tokens.len() {
            Problem::UnsupportedSize { side }.on_line(line)
        } else {
            Problem::CellCount { found: tokens.len(), expected: nearest_side(tokens.len().max(31)).pow(2) }
                .on_line(line)
        });
    };
    if let Some(wanted) = hints.size.filter(|&wanted| wanted != size) {
        return Err(Problem::WrongSize { found: size, wanted }.on_line(line));
    }

    let candidates = hints.symbols.map_or_else(|| likely_symbols(tokens, size), |symbols| vec![symbols]);
    let mut readings: Vec<Reading> =
        candidates.into_iter().map(|symbols| Reading::new(tokens, size, symbols)).collect();
    readings.sort_by_key(|reading| (reading.misfits.len(), reading.puzzle.givens.clashes().len()));
    let mut readings = readings.into_iter();
    let Some(Reading { puzzle, blank, misfits }) = readings.next() else { return Err(Problem::NoPuzzle.on_line(line)) };
    if let Some(token) = misfits.first() {
        let text = token.sign.show();
        let problem = match (token.sign, blank) {
            (Sign::Blank(_) | ZERO, Some(usual)) => Problem::MixedBlanks { text, usual: usual.show() },
            (Sign::Letter(_), _) if puzzle.symbols == Symbols::Numbers => Problem::Stray { text },
            _ => Problem::OutOfRange { text, range: puzzle.symbols.range(size) },
        };
        return Err(problem.at(token));
    }
    if let Some(&clash) = puzzle.givens.clashes().first() {
        let Token { line, column, .. } = tokens[clash.first];
        let problem = Problem::Clash { puzzle: Box::new(puzzle), clash, first_line: line.into(), first_column: column };
        return Err(problem.at(&tokens[clash.second]));
    }
    let is_rival = |other: &Reading| {
        other.misfits.is_empty() && other.puzzle.givens != puzzle.givens && other.puzzle.givens.clashes().is_empty()
    };
    match readings.find(is_rival) {
        Some(rival) => Err(Problem::TwoReadings { first: puzzle.symbols, second: rival.puzzle.symbols }.on_line(line)),
        None => Ok(puzzle),
    }
}

/// Only digits are numbers and only letters are `A-P`, however few of them there are.
fn likely_symbols(tokens: &[Token], size: Size) -> Vec<Symbols> {
    let any = |test: fn(Sign) -> bool| tokens.iter().any(|token| test(token.sign));
    let letters = any(|sign| matches!(sign, Sign::Letter(letter) if letter != 'X'));
    let digits = any(|sign| matches!(sign, Sign::Number(1..)));
    let zero_may_be_a_value =
        any(|sign| sign == ZERO) && any(|sign| matches!(sign, Sign::Blank(_) | Sign::Letter('X')));
    match (letters, digits) {
        _ if size.n() <= 9 => vec![Symbols::Numbers],
        (true, true) => Symbols::ALL.to_vec(),
        (true, false) if zero_may_be_a_value => vec![Symbols::Letters, Symbols::Hex],
        (true, false) => vec![Symbols::Letters],
        (false, _) if zero_may_be_a_value => vec![Symbols::Numbers, Symbols::Hex],
        (false, _) => vec![Symbols::Numbers],
    }
}

/// The cells read in one set of symbols.
struct Reading {
    puzzle: Puzzle,
    blank: Option<Sign>,
    /// The cells that are neither a value nor the blank marker.
    misfits: Vec<Token>,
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
            value.filter(|value| (1..=size.n()).contains(value)).map(|value| value as u8)
        };
        // A puzzle uses one blank marker: the commonest sign that could be one.
        let mut markers: Vec<(Sign, usize)> = Vec::new();
        for sign in tokens.iter().map(|token| token.sign) {
            if matches!(sign, Sign::Blank(_) | Sign::Letter('X') | ZERO) && value(sign).is_none() {
                match markers.iter_mut().find(|(marker, _)| *marker == sign) {
                    Some((_, count)) => *count += 1,
                    None => markers.push((sign, 1)),
                }
            }
        }
        let blank = markers.into_iter().max_by_key(|&(_, count)| count).map(|(sign, _)| sign);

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
            misfits.extend(tokens.iter().filter(|token| token.sign == ZERO).skip(size.n()));
        }
        Self { puzzle: Puzzle { givens, symbols }, blank, misfits }
    }
}
