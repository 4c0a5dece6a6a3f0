//! Bytes to text. One decoder opens traces, puzzles, C and lessons, from a folder or a zip alike.

mod decode;
mod entry;
mod lines;
mod stored;
#[cfg(test)]
mod tests;
mod zipped;

use std::borrow::Cow;
use std::io::{self, Read};

// `c` stands alone, so it holds the rule that all typed text shares with code.
pub(crate) use crate::c::half_width;
pub(crate) use decode::{Decoded, SAMPLE, encoding_of};
pub(crate) use entry::{Content, DEEPEST, Entry, in_counting_order, stem_and_ending};
pub(crate) use lines::{Lines, Position};
pub(crate) use stored::{Obstacle, Seekable, Stored};
pub(crate) use zipped::file_name;

/// Why bytes could not be read as text.
#[derive(Debug)]
pub(crate) enum InputError {
    Io(io::Error),
    Binary,
    LineTooLong { limit: usize },
    TooLarge { limit: usize },
}

impl From<io::Error> for InputError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Reads a whole file of at most `limit` bytes, with `\n` after every line.
pub(crate) fn read_text(bytes: impl Read, limit: usize) -> Result<String, InputError> {
    let mut lines = Lines::new(Decoded::new(bytes), limit);
    let mut text = String::new();
    while let Some(line) = lines.next_line()? {
        text.push_str(line);
        text.push('\n');
        // The last line may not have had the line end that it is given here.
        if text.len() > limit && lines.position().offset > limit as u64 {
            return Err(InputError::TooLarge { limit });
        }
    }
    Ok(text)
}

/// Text that a terminal shows and never obeys: control and direction codes are spelt out.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let commands = |c: char| {
        let is_direction_mark = matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}');
        c.is_control()
            || is_direction_mark
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    if !text.contains(commands) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\t' => shown.push_str("    "),
            _ if commands(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    Cow::Owned(shown)
}
