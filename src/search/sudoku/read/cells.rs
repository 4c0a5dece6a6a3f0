//! Cutting a stretch of a line into cells: by separators, by position in a frame, or by spaces.

use super::fields::by_separator;
use super::frame::by_position;
use super::token::{Glyph, Sign, Token};
use super::width::{WIDEST_ROW, is_exact, nearest_side};

pub(super) fn words(glyphs: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    glyphs
        .split(|glyph| matches!(glyph.c, ' ' | '\t' | ',' | ';' | ':' | '|' | '/' | '='))
        .filter(|word| !word.is_empty())
}

/// One cell for each character.
pub(super) fn by_character(glyphs: &[Glyph], line: u32) -> Vec<Token> {
    glyphs
        .iter()
        .map(|glyph| Token::of_glyph(glyph, line))
        .collect()
}

/// The cells of a stretch, unless it reads as text.
pub(super) fn cut(glyphs: &[Glyph], line: u32) -> Option<Vec<Token>> {
    let tokens = in_the_likeliest_way(glyphs, line)?;
    looks_like_cells(&tokens).then_some(tokens)
}

fn in_the_likeliest_way(glyphs: &[Glyph], line: u32) -> Option<Vec<Token>> {
    for separator in ['\t', ',', ';', '|'] {
        if let Some(tokens) = by_separator(glyphs, separator, line) {
            return Some(tokens);
        }
    }
    match (by_position(glyphs, line), by_spaces(glyphs, line)) {
        // Places count only where they show cells that are not written.
        (Some(placed), Some(written)) if written.len() >= placed.len() => Some(written),
        (placed, written) => placed.or(written),
    }
}

/// A row may have a slip in it, but two letters together that no board holds are a word.
pub(super) fn looks_like_cells(tokens: &[Token]) -> bool {
    let n = nearest_side(tokens.len());
    let is_odd = |token: &Token| !token.sign.is_plausible(n);
    let has_word = tokens.windows(2).any(|pair| pair.iter().all(is_odd));
    if has_word && tokens.len() <= WIDEST_ROW {
        return false;
    }
    let odd = tokens.iter().filter(|token| is_odd(token)).count();
    tokens.len() >= 3 && odd * 4 <= tokens.len()
}

fn by_spaces(glyphs: &[Glyph], line: u32) -> Option<Vec<Token>> {
    let words: Vec<&[Glyph]> = words(glyphs).collect();
    // Two words are the two blocks of a 4×4 row: `12 34`.
    if words.len() > 2
        && let Some(tokens) = by_word(&words, line)
    {
        return Some(tokens);
    }
    let packed = words.concat();
    (!is_prose(&words, &packed)).then(|| by_character(&packed, line))
}

/// One cell for each word, if none is more than that.
fn by_word(words: &[&[Glyph]], line: u32) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    for word in words {
        let sign = Sign::of_word(word)?;
        let column = word[0].column;
        tokens.push(Token { sign, line, column });
    }
    Some(tokens)
}

/// A row with letters may have one oddity. Prose has more.
fn is_prose(words: &[&[Glyph]], packed: &[Glyph]) -> bool {
    let has_upper = packed
        .iter()
        .any(|glyph| matches!(glyph.c, 'A'..='W' | 'Y' | 'Z'));
    let has_lower = packed
        .iter()
        .any(|glyph| matches!(glyph.c, 'a'..='w' | 'y' | 'z'));
    let is_uneven = words.iter().any(|word| word.len() != words[0].len());
    let oddities = [has_upper && has_lower, is_uneven, !is_exact(packed.len())];
    (has_upper || has_lower) && oddities.map(u8::from).iter().sum::<u8>() > 1
}
