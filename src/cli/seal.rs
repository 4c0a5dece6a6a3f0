//! A checksum on the last line of each page and picture, which shows whether it has been edited.

use std::fs::File;
use std::io::Read;
use std::path::Path;

const SEAL: &str = "<!-- sudoku-trace ";

/// Well above a page with the most steps.
const LARGEST_FILE: u64 = 256 << 20;

/// What only our pages and pictures have, in their first line. It tells those that have no seal.
const SIGNATURES: [&str; 2] = [
    "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none';",
    "rx=\"6\" fill=\"#fff\"></rect><g shape-rendering=\"crispEdges\">",
];

pub(super) fn sealed(text: &str) -> String {
    format!("{text}{}", of(text))
}

/// Git on Windows changes line ends, which is no edit.
pub(super) fn of(text: &str) -> String {
    let checksum = miniz_oxide::mz_adler32_oxide(1, text.replace('\r', "").as_bytes());
    format!("{SEAL}{checksum:08x} -->\n")
}

pub(super) fn is_unedited(path: &Path) -> bool {
    let mut text = String::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_string(&mut text));
    if read.is_err() {
        return false;
    }
    match text.rfind(SEAL) {
        Some(at) => text[at..].trim_end() == of(&text[..at]).trim_end(),
        None => {
            let first_line = text.lines().next().unwrap_or_default();
            SIGNATURES.iter().any(|ours| first_line.contains(ours))
        }
    }
}

/// Whether this is a seal and nothing else.
pub(super) fn is_one(text: &str) -> bool {
    text.starts_with(SEAL) && text.lines().count() == 1
}
