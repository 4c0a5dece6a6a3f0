//! Full-width characters: the commonest slip in code that was typed with a Japanese keyboard.

/// The ASCII twin of a full-width character, as a Japanese keyboard types them.
pub(crate) fn half_width(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '\u{3000}' | '\u{A0}' => ' ',
        '、' => ',',
        '−' => '-',
        _ => c,
    }
}
