//! Cutting a stretch of a line into cells: by separators, by position in a frame, or by spaces.

use super::token::{Glyph, NOTHING, Sign, Token, trim};
use crate::search::sudoku::Size;

/// More cells than this are a whole board, not a row: 25, and the six stars of a frame.
pub(super) const WIDEST_ROW: usize = 31;

/// The supported side that is nearest to a row's width, or to the side of a whole board.
pub(super) fn nearest_side(cells: usize) -> usize {
    match cells {
        ..=5 => 4,
        6..=12 | 32..=160 => 9,
        13..=20 | 161..=440 => 16,
        _ => 25,
    }
}

pub(super) fn is_exact(cells: usize) -> bool {
    Size::with_side(cells).or(Size::with_cells(cells)).is_some()
}

pub(super) fn words(glyphs: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    glyphs
        .split(|glyph| matches!(glyph.c, ' ' | '\t' | ',' | ';' | ':' | '|' | '/' | '='))
        .filter(|word| !word.is_empty())
}

/// One cell for each character.
pub(super) fn by_character<'a>(
    glyphs: impl IntoIterator<Item = &'a Glyph>,
    line: u32,
) -> Vec<Token> {
    glyphs
        .into_iter()
        .map(|glyph| Token {
            sign: Sign::of_char(glyph.c),
            line,
            column: glyph.column,
        })
        .collect()
}

/// The cells of a stretch, unless it reads as text.
pub(super) fn cut(glyphs: &[Glyph], line: u32) -> Option<Vec<Token>> {
    let separated = ['\t', ',', ';', '|']
        .into_iter()
        .find_map(|separator| by_separator(glyphs, separator, line));
    let tokens = separated
        .or_else(|| by_position(glyphs, line))
        .or_else(|| by_spaces(glyphs, line))?;
    looks_like_cells(&tokens).then_some(tokens)
}

/// A row may have a slip in it, but two letters together that no board holds are a word.
pub(super) fn looks_like_cells(tokens: &[Token]) -> bool {
    let n = nearest_side(tokens.len());
    let is_odd = |token: &Token| !token.sign.is_plausible(n);
    let has_word =
        tokens.windows(2).any(|pair| pair.iter().all(is_odd)) && tokens.len() <= WIDEST_ROW;
    tokens.len() >= 3
        && !has_word
        && tokens.iter().filter(|token| is_odd(token)).count() * 4 <= tokens.len()
}

/// What stands between two separators.
#[derive(Clone, Copy)]
struct Field<'a> {
    word: &'a [Glyph],
    /// `None` if it is more than a cell.
    sign: Option<Sign>,
    column: u32,
    /// With its spaces.
    width: usize,
}

impl Field<'_> {
    fn is_empty(&self) -> bool {
        self.sign == Some(Sign::Blank(NOTHING))
    }

    fn is_text(&self) -> bool {
        self.sign.is_none()
    }

    fn as_stray(&self) -> Option<Sign> {
        Some(Sign::Stray(
            self.word
                .iter()
                .find(|glyph| !glyph.c.is_ascii_digit())
                .or(self.word.last())?
                .c,
        ))
    }
}

fn by_separator(glyphs: &[Glyph], separator: char, line: u32) -> Option<Vec<Token>> {
    let (mut fields, mut column) = (Vec::new(), glyphs.first()?.column);
    for field in glyphs.split(|glyph| glyph.c == separator) {
        let (word, width) = (trim(field), field.len());
        fields.push(Field {
            word,
            sign: Sign::of_word(word),
            column: word.first().map_or(column, |glyph| glyph.column),
            width,
        });
        column += width as u32 + 1;
    }
    if fields.len() < 4 {
        return None;
    } else if separator == '|' {
        fields = without_frame(fields)?;
    }
    let has_cells = fields
        .iter()
        .any(|field| !field.is_text() && !field.is_empty());
    // A label before a row, or a remark after it.
    if has_cells && Size::with_side(fields.len() - 1).is_some() {
        if fields[0].is_text() {
            fields.remove(0);
        } else {
            fields.pop_if(|field| field.is_text());
        }
    }
    // A comma after the last number of a program's array.
    if fields.len() > WIDEST_ROW && !is_exact(fields.len()) {
        fields.pop_if(|field| field.is_empty());
    }
    // Among cells, a word such as `n/a` is a slip to point at, and does not make the line a title.
    let is_slip = has_cells
        && is_exact(fields.len())
        && fields.iter().filter(|field| field.is_text()).count() == 1;
    let sign = |field: &Field| field.sign.or(field.as_stray().filter(|_| is_slip));
    fields
        .iter()
        .map(|field| {
            Some(Token {
                sign: sign(field)?,
                line,
                column: field.column,
            })
        })
        .collect()
}

/// Bars may separate cells, frame each cell, or frame whole blocks. The last gives `None`.
fn without_frame(fields: Vec<Field>) -> Option<Vec<Field>> {
    let [first, between @ .., last] = &fields[..] else {
        return None;
    };
    if !first.is_empty() || !last.is_empty() {
        return Some(fields);
    }
    // In a frame every cell has some width; bars may be doubled between blocks.
    let inner: Vec<Field> = between
        .iter()
        .copied()
        .filter(|field| field.width > 0)
        .collect();
    // Four wide fields are the four blocks of a sparse 16×16 row.
    let are_blocks = inner.len() == 4 && inner.iter().all(|field| field.width >= 7);
    if Size::with_side(inner.len()).is_some() && !are_blocks {
        return Some(inner);
    }
    between
        .iter()
        .any(|field| field.width <= 1)
        .then_some(fields)
}

/// A frame in which an empty cell is only spaces: `| 5 3   |   7   |`.
fn by_position(glyphs: &[Glyph], line: u32) -> Option<Vec<Token>> {
    let [bar @ Glyph { c: '|' | '*', .. }, inner @ .., last] = trim(glyphs) else {
        return None;
    };
    let blocks: Vec<&[Glyph]> = inner
        .split(|glyph| glyph.c == bar.c)
        .filter(|block| !block.is_empty())
        .collect();
    let b = Size::with_side(blocks.len().pow(2))
        .filter(|_| last.c == bar.c)?
        .b();
    // A star may also be an empty cell, so it stays until the whole grid is seen.
    let star = by_character([bar].into_iter().filter(|bar| bar.c == '*'), line);
    let mut tokens = star.clone();
    for block in &blocks {
        // A block's cells share its width, with perhaps one space more or less at its edge.
        let pitch = [block.len(), block.len() - 1, block.len() + 1]
            .into_iter()
            .find(|width| width % b == 0)?
            / b;
        if pitch <= star.len() || block.len() != blocks[0].len() {
            return None;
        }
        for index in 0..b {
            let end = if index + 1 == b {
                block.len()
            } else {
                (index + 1) * pitch
            };
            let slot = &block[index * pitch..end];
            tokens.push(Token {
                sign: Sign::of_word(trim(slot))?,
                line,
                column: trim(slot).first().or(slot.first())?.column,
            });
        }
        tokens.extend(&star);
    }
    by_spaces(glyphs, line)
        .is_none_or(|written| written.len() < tokens.len())
        .then_some(tokens)
}

fn by_spaces(glyphs: &[Glyph], line: u32) -> Option<Vec<Token>> {
    let words: Vec<&[Glyph]> = words(glyphs).collect();
    let as_cell = |word: &&[Glyph]| {
        Some(Token {
            sign: Sign::of_word(word)?,
            line,
            column: word[0].column,
        })
    };
    // Two words are the two blocks of a 4×4 row: `12 34`.
    if let Some(tokens) = words
        .iter()
        .map(as_cell)
        .collect::<Option<Vec<_>>>()
        .filter(|_| words.len() > 2)
    {
        return Some(tokens);
    }
    let tokens = by_character(words.iter().copied().flatten(), line);
    let has = |test: fn(&char) -> bool| {
        glyphs
            .iter()
            .any(|glyph| test(&glyph.c) && !matches!(glyph.c, 'x' | 'X'))
    };
    let (upper, lower) = (has(char::is_ascii_uppercase), has(char::is_ascii_lowercase));
    let uneven = words.iter().any(|word| word.len() != words[0].len());
    // A row with letters may have one of these oddities. Prose has more.
    let oddities = [upper && lower, uneven, !is_exact(tokens.len())]
        .into_iter()
        .filter(|&odd| odd)
        .count();
    (!(upper || lower) || oddities <= 1).then_some(tokens)
}
