//! Cells between separators, as in a spreadsheet or an array.

use super::token::{Glyph, NOTHING, Sign, Token, trim};
use super::width::{WIDEST_ROW, is_exact};
use crate::search::sudoku::Size;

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

    fn is_written_cell(&self) -> bool {
        !self.is_text() && !self.is_empty()
    }

    fn as_stray(&self) -> Option<Sign> {
        let not_a_digit = self.word.iter().find(|glyph| !glyph.c.is_ascii_digit());
        let culprit = not_a_digit.or(self.word.last())?;
        Some(Sign::Stray(culprit.c))
    }
}

pub(super) fn by_separator(glyphs: &[Glyph], separator: char, line: u32) -> Option<Vec<Token>> {
    let mut fields = split(glyphs, separator)?;
    if fields.len() < 4 {
        return None;
    }
    if separator == '|' {
        fields = without_frame(fields)?;
    }
    let has_cells = fields.iter().any(Field::is_written_cell);
    if has_cells {
        drop_label_or_remark(&mut fields);
    }
    // A comma after the last number of a program's array.
    if fields.len() > WIDEST_ROW && !is_exact(fields.len()) {
        fields.pop_if(|field| field.is_empty());
    }
    // Among cells, a word such as `n/a` is a slip to point at, and does not make the line a title.
    let words = fields.iter().filter(|field| field.is_text()).count();
    let is_slip = has_cells && is_exact(fields.len()) && words == 1;
    let mut tokens = Vec::new();
    for field in fields {
        let sign = match field.sign {
            Some(sign) => sign,
            None if is_slip => field.as_stray()?,
            None => return None,
        };
        let column = field.column;
        tokens.push(Token { sign, line, column });
    }
    Some(tokens)
}

fn split(glyphs: &[Glyph], separator: char) -> Option<Vec<Field<'_>>> {
    let mut fields = Vec::new();
    let mut column = glyphs.first()?.column;
    for field in glyphs.split(|glyph| glyph.c == separator) {
        let word = trim(field);
        fields.push(Field {
            word,
            sign: Sign::of_word(word),
            column: word.first().map_or(column, |glyph| glyph.column),
            width: field.len(),
        });
        column += field.len() as u32 + 1;
    }
    Some(fields)
}

fn drop_label_or_remark(fields: &mut Vec<Field>) {
    let has_one_too_many = Size::with_side(fields.len() - 1).is_some();
    if has_one_too_many && fields[0].is_text() {
        fields.remove(0);
    } else if has_one_too_many {
        fields.pop_if(|field| field.is_text());
    }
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
