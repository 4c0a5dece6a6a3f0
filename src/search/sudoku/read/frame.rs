//! Cells by their place in a frame, where an empty cell is only spaces: `| 5 3   |   7   |`.

use super::token::{Glyph, Sign, Token, trim};
use crate::search::sudoku::Size;

pub(super) fn by_position(glyphs: &[Glyph], line: u32) -> Option<Vec<Token>> {
    let [bar @ Glyph { c: '|' | '*', .. }, inner @ .., last] = trim(glyphs) else {
        return None;
    };
    if last.c != bar.c {
        return None;
    }
    let mut blocks: Vec<&[Glyph]> = inner.split(|glyph| glyph.c == bar.c).collect();
    blocks.retain(|block| !block.is_empty());
    let b = Size::with_side(blocks.len().pow(2))?.b();
    let pitch = pitch(blocks[0].len(), b)?;
    // A star may also be an empty cell, so it stays until the whole grid is seen.
    let star = (bar.c == '*').then_some(Token::of_glyph(bar, line));
    let narrowest = if star.is_some() { 2 } else { 1 };
    if pitch < narrowest || blocks.iter().any(|block| block.len() != blocks[0].len()) {
        return None;
    }
    let mut tokens = Vec::from_iter(star);
    for block in blocks {
        for index in 0..b {
            let rest = &block[index * pitch..];
            let slot = if index + 1 == b { rest } else { &rest[..pitch] };
            tokens.push(cell_in(slot, line)?);
        }
        tokens.extend(star);
    }
    Some(tokens)
}

/// A block's cells share its width, with perhaps one space more or less at its edge.
fn pitch(block_width: usize, b: usize) -> Option<usize> {
    let widths = [block_width, block_width - 1, block_width + 1];
    let shared = widths.into_iter().find(|width| width % b == 0)?;
    Some(shared / b)
}

fn cell_in(slot: &[Glyph], line: u32) -> Option<Token> {
    let word = trim(slot);
    Some(Token {
        sign: Sign::of_word(word)?,
        line,
        column: word.first().or(slot.first())?.column,
    })
}
