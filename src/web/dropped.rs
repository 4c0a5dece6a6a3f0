//! What a dropped file is, whichever room it was dropped on.

use std::io::Read;

use super::draft::Draft;
use crate::c::LARGEST_FILE;
use crate::input::{Decoded, Entry, encoding_of, read_text};
use crate::judge::class::Assignment;
use crate::program::project::FileKind;
use crate::search::sudoku::read::{self, Hints};
use crate::view::text::{Lang, Say};

/// A trace is held whole, and twice while it is decoded. This is about a million steps.
pub(super) const LARGEST_TRACE: usize = 100 << 20;

pub(super) enum Content {
    /// As UTF-8.
    Trace(Vec<u8>),
    /// Or other text with no C in it, of which the puzzle's reader says what is wrong.
    Puzzle(String),
    Code(Draft),
    Assignment(Assignment),
}

fn is_named_as_code(name: &str) -> bool {
    FileKind::of(name) != FileKind::Other
}

/// The error says why the file is of no use.
pub(super) fn content(file: &Entry, lang: Lang) -> Result<Content, String> {
    let name = file.name();
    let limit = match is_named_as_code(name) {
        false => LARGEST_TRACE,
        // Code may be UTF-16, at twice the size.
        true => 2 * LARGEST_FILE + 2,
    };
    let bytes = &file.read(limit).map_err(|obstacle| obstacle.say(lang))?[..];
    let mut decoded = Vec::new();
    let read = Decoded::new(bytes).read_to_end(&mut decoded);
    read.map_err(|error| error.say(lang))?;
    if Assignment::is_meant(&decoded) && is_json(&decoded) {
        let assignment = Assignment::read(&String::from_utf8_lossy(&decoded));
        return assignment
            .map(Content::Assignment)
            .map_err(|error| error.say(lang));
    } else if name.ends_with(".jsonl") || is_json(&decoded) {
        return Ok(Content::Trace(decoded));
    }
    let text = read_text(bytes, LARGEST_FILE).map_err(|error| error.say(lang))?;
    if has_c(&text) || (is_named_as_code(name) && !is_puzzle(&text)) {
        Ok(Content::Code(Draft {
            is_shift_jis: encoding_of(bytes) == encoding_rs::SHIFT_JIS,
            ..Draft::new(name.into(), text)
        }))
    } else {
        Ok(Content::Puzzle(text))
    }
}

fn is_json(text: &[u8]) -> bool {
    let inside = text.trim_ascii_start().strip_prefix(b"{");
    inside.is_some_and(|inside| inside.trim_ascii_start().starts_with(b"\""))
}

/// A puzzle may have semicolons between its cells, but no bracket or `=` beside them.
fn has_c(text: &str) -> bool {
    let is_c = |line: &str| line.contains(';') && line.contains(['(', '{', '}', '=']);
    text.contains("#include") || text.contains("main(") || text.lines().any(is_c)
}

fn is_puzzle(text: &str) -> bool {
    let hints = Hints {
        size: None,
        symbols: None,
    };
    read::first(text, hints).is_ok()
}
