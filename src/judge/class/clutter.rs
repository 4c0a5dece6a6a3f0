//! What systems and tools leave among the pupils' files.

use crate::input::{Content, Entry, Obstacle};
use crate::program::project::FileKind;

/// `check -o` keeps the checksum of `results.csv` in a file of this name.
pub(crate) const MARKS_SEAL: &str = ".results-checksum";

const LITTER: [&str; 3] = ["__macosx", "thumbs.db", "desktop.ini"];
const BUILD_FOLDERS: [&str; 9] = [
    "debug",
    "release",
    "x64",
    "x86",
    "win32",
    "arm64",
    "ipch",
    "obj",
    "cmakefiles",
];

/// `~$` begins the lock of an open Word file.
pub(crate) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || LITTER.contains(&&*name.to_lowercase())
}

/// By its path from `depth` on. A name that leads out starts with a dot too, but must be told of.
pub(super) fn is_litter(entry: &Entry, depth: usize) -> bool {
    let leads_out = matches!(entry.content, Content::Refused(Obstacle::LeadsOut));
    let names = &entry.path[..entry.path.len() - usize::from(leads_out)];
    names.iter().skip(depth).any(|name| is_hidden(name))
}

pub(super) fn is_build_folder(name: &str) -> bool {
    BUILD_FOLDERS.contains(&&*name.to_lowercase()) || name.starts_with("cmake-build-")
}

pub(super) fn is_source(entry: &Entry) -> bool {
    let kind = FileKind::of(entry.name());
    !entry.is_folder() && matches!(kind, FileKind::Source | FileKind::Form)
}

pub(super) fn is_code(entry: &Entry) -> bool {
    !entry.is_folder() && FileKind::of(entry.name()) != FileKind::Other
}

pub(super) fn may_hold_a_program(entry: &Entry) -> bool {
    is_source(entry) || entry.is_zip()
}
