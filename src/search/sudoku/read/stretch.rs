//! The rows or boards in a stretch of a line, between its brackets.

use super::cells::{by_character, cut, looks_like_cells, words};
use super::token::{Glyph, NOTHING, Sign, Token, text, trim};
use super::width::{WIDEST_ROW, is_exact};
use crate::search::sudoku::Size;

pub(super) enum Item {
    Row(Vec<Token>),
    /// Cells after a label, or before a remark.
    RowAmidText(Vec<Token>),
    Board(Vec<Token>),
    /// Text. It ends a grid.
    Title,
    /// A blank line, a rule or a comment. A grid may go on after it.
    Gap,
}

impl Item {
    pub fn of_cells(tokens: Vec<Token>) -> Self {
        if is_our_x_axis(&tokens) {
            return Self::Title;
        }
        let fills_a_board = Size::with_cells(tokens.len()).is_some_and(|size| size.n() > 4);
        // A spreadsheet may pad a row with any number of empty fields.
        let written = tokens.len() - count(&tokens, Sign::Blank(NOTHING));
        if fills_a_board || written > WIDEST_ROW {
            Self::Board(tokens)
        } else {
            Self::Row(tokens)
        }
    }
}

fn count(tokens: &[Token], sign: Sign) -> usize {
    tokens.iter().filter(|token| token.sign == sign).count()
}

/// The `x 0 1 2 …` above a board that we printed.
fn is_our_x_axis(tokens: &[Token]) -> bool {
    let mut numbers = tokens[1..].iter().zip(0..=u8::MAX);
    tokens[0].sign == Sign::Letter('X') && numbers.all(|(token, x)| token.sign == Sign::Number(x))
}

pub(super) fn scan(stretch: &[Glyph], line: u32, items: &mut Vec<Item>) {
    let mut boards = boards_in_words(stretch, line);
    let has_exact_board = boards.iter().any(|board| is_exact(board.len()));
    let whole = if has_exact_board {
        None
    } else {
        cut(stretch, line)
    };
    match whole {
        Some(tokens) if is_exact(tokens.len()) => items.push(Item::of_cells(tokens)),
        _ if !boards.is_empty() => {
            // A full board beside a puzzle is its answer.
            if !boards.iter().all(|board| is_full(board)) {
                boards.retain(|board| !is_full(board));
            }
            items.extend(boards.into_iter().map(Item::Board));
        }
        _ if is_date(stretch) => {}
        Some(tokens) => items.push(Item::of_cells(tokens)),
        None => items.extend(row_amid_text(stretch, line)),
    }
}

fn is_full(board: &[Token]) -> bool {
    let has_marker = board.iter().any(|token| token.sign.marker().is_some());
    let has_x_as_marker = board.len() < 625 && count(board, Sign::Letter('X')) > 0;
    let zeros = count(board, Sign::Number(0));
    let zero_is_a_value = board.len() > 81 && zeros * zeros == board.len();
    let has_zero_as_marker = zeros > 0 && !zero_is_a_value;
    !(has_marker || has_x_as_marker || has_zero_as_marker)
}

/// Boards written without spaces, each one word among the titles, ratings and answers of a line.
fn boards_in_words(stretch: &[Glyph], line: u32) -> Vec<Vec<Token>> {
    // Alone, 16 cells may be a row; 16 such words are a 16×16 board.
    let may_hold_four_by_four = !matches!(words(stretch).count(), 1 | 16);
    let mut boards = Vec::new();
    for word in words(stretch) {
        let is_long = word.len() > WIDEST_ROW && !is_underline(word);
        if is_long || (may_hold_four_by_four && is_four_by_four(word)) {
            boards.push(by_character(word, line));
        }
    }
    boards.retain(|tokens| looks_like_cells(tokens));
    boards
}

fn is_four_by_four(word: &[Glyph]) -> bool {
    let is_small =
        |glyph: &Glyph| matches!(Sign::of_char(glyph.c), Sign::Number(..=4) | Sign::Blank(_));
    word.len() == 16 && word.iter().all(is_small)
}

fn is_underline(word: &[Glyph]) -> bool {
    !is_exact(word.len()) && word.iter().all(|glyph| glyph.c == word[0].c)
}

/// A row after a label (`row 1: …`, `board = …`) or before a remark.
fn row_amid_text(stretch: &[Glyph], line: u32) -> Option<Item> {
    let parts = [after_label(stretch), before_remark(stretch)];
    for part in parts.into_iter().flatten() {
        let Some(tokens) = cut(part, line) else {
            continue;
        };
        if is_exact(tokens.len()) && !is_date(part) {
            return Some(match Item::of_cells(tokens) {
                Item::Row(tokens) => Item::RowAmidText(tokens),
                other => other,
            });
        }
    }
    None
}

fn after_label(stretch: &[Glyph]) -> Option<&[Glyph]> {
    let sign = stretch
        .iter()
        .position(|glyph| matches!(glyph.c, ':' | '='))?;
    Some(&stretch[sign + 1..])
}

fn before_remark(stretch: &[Glyph]) -> Option<&[Glyph]> {
    let remark = words(stretch).skip(1).find(|word| starts_as_text(word))?;
    let end = stretch.partition_point(|glyph| glyph.column + 1 < remark[0].column);
    Some(&stretch[..end])
}

fn starts_as_text(word: &[Glyph]) -> bool {
    let is_letter =
        |glyph: &Glyph| glyph.c.is_alphabetic() && !Sign::of_char(glyph.c).is_plausible(9);
    word.len() > 1 && word[..2].iter().all(is_letter)
}

fn is_date(stretch: &[Glyph]) -> bool {
    let line = text(trim(stretch));
    let date = line.split([' ', 'T']).next().unwrap_or_default();
    let digits = |part: &str| part.parse::<u16>().map_or(0, |_| part.len());
    let lengths: Vec<usize> = date.split(['-', '/', '.']).map(digits).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
}
