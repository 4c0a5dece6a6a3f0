//! What a dropped file is, whichever room it was dropped on.

use std::io::Read;

use crate::c::LARGEST_FILE;
use crate::input::{Decoded, Entry, read_text};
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
    Code(String),
}

/// Where it is in a dropped folder, and its own name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

fn is_named_as_code(path: &str) -> bool {
    FileKind::of(split(path).1) != FileKind::Other
}

/// Of a folder only the sources count, as for `check FOLDER`. A file that was chosen itself always does.
pub(super) fn is_wanted(path: &str) -> bool {
    let (folder, name) = split(path);
    let is_hidden = path.split('/').any(|part| part.starts_with('.'));
    let is_source = matches!(FileKind::of(name), FileKind::Source | FileKind::Form);
    folder.is_empty() || (is_source && !is_hidden)
}

/// The error says why the file is of no use.
pub(super) fn content(file: &Entry, is_alone: bool, lang: Lang) -> Result<Content, String> {
    let name = file.name();
    let limit = match is_alone && !is_named_as_code(name) {
        true => LARGEST_TRACE,
        // Code may be UTF-16, at twice the size.
        false => 2 * LARGEST_FILE + 2,
    };
    let bytes = &file.read(limit).map_err(|obstacle| obstacle.say(lang))?[..];
    let mut decoded = Vec::new();
    let read = Decoded::new(bytes).read_to_end(&mut decoded);
    read.map_err(|error| error.say(lang))?;
    if name.ends_with(".jsonl") || is_json(&decoded) {
        return Ok(Content::Trace(decoded));
    }
    let text = read_text(bytes, LARGEST_FILE).map_err(|error| error.say(lang))?;
    if has_c(&text) || (is_named_as_code(name) && !is_puzzle(&text)) {
        Ok(Content::Code(text))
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

impl Say for crate::input::Obstacle {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Input(error) => error.say(lang),
            Self::Withheld => lang.file_unreadable(),
        }
    }
}
