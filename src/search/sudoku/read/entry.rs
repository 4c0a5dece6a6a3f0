//! A row that is not yet part of a board.

use super::token::{NOTHING, Sign, Token};

/// Enough rows to see where a 25×25 grid ends, and whether whole grids follow it.
pub(super) const LOOK_AHEAD: usize = 80;

pub(super) struct Entry {
    pub tokens: Vec<Token>,
    pub after_gap: bool,
    /// The marker of a row that holds nothing else. Such a row may be a rule or a spacer.
    pub filler: Option<char>,
    /// It may be prose or code of the right length, so it is a row only if a grid needs it.
    pub is_wordy: bool,
}

impl Entry {
    pub fn new(tokens: Vec<Token>, after_gap: bool, amid_text: bool) -> Self {
        Self {
            after_gap,
            filler: Sign::filler(tokens.iter().map(|token| token.sign)),
            is_wordy: amid_text || repeats_a_letter(&tokens),
            tokens,
        }
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    pub fn line(&self) -> u64 {
        self.tokens[0].line.into()
    }

    pub fn is_filler(&self) -> bool {
        self.filler.is_some()
    }

    pub fn is_numbering(&self) -> bool {
        is_numbering(&self.tokens)
    }
}

/// The cells of these rows, in order.
pub(super) fn joined(rows: &[Entry]) -> Vec<Token> {
    rows.iter().flat_map(|row| &row.tokens).copied().collect()
}

/// Words repeat their letters, and rows do not.
fn repeats_a_letter(tokens: &[Token]) -> bool {
    let mut letters = Vec::new();
    for token in tokens {
        match token.sign {
            Sign::Letter('X') => {}
            Sign::Letter(letter) if letters.contains(&letter) => return true,
            Sign::Letter(letter) => letters.push(letter),
            _ => {}
        }
    }
    false
}

/// `1 2 3 …`, `0 1 2 …` or `A B C …`, as rows and columns are labelled.
pub(super) fn is_numbering(tokens: &[Token]) -> bool {
    let mut ranks = Vec::new();
    for token in tokens {
        match token.sign {
            Sign::Blank(NOTHING) if ranks.is_empty() => {}
            Sign::Number(number) => ranks.push(u32::from(number)),
            Sign::Letter(letter) => ranks.push(letter as u32 - 'A' as u32 + 10),
            Sign::Blank(_) | Sign::Stray(_) => return false,
        }
    }
    let counts_up = ranks.windows(2).all(|pair| pair[1] == pair[0] + 1);
    matches!(ranks[..], [0 | 1 | 10, _, ..]) && counts_up
}
