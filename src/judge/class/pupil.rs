//! One pupil, with the files that are theirs.

use super::clutter::may_hold_a_program;
use crate::input::Entry;

#[derive(Clone)]
pub(crate) struct Pupil {
    pub name: String,
    /// Where their feedback goes: one name that any file system takes.
    pub folder: String,
    /// Where their work is, for one who has no program to name.
    pub place: Vec<String>,
    pub files: Vec<Handed>,
    /// Their program may be of another assignment, or not the last that they turned in, so its path must be told.
    pub tells_paths: bool,
}

#[derive(Clone)]
pub(crate) struct Handed {
    /// As the pupil knows it, with `/`. Empty for the pupil's folder itself.
    pub path: String,
    pub entry: Entry,
}

impl Handed {
    /// `depth` is the place in its path of the pupil's own folder, or of the file itself.
    pub(super) fn under(entry: Entry, depth: usize) -> Self {
        let is_loose = entry.path.len() == depth + 1 && !entry.is_folder();
        let from = if is_loose { depth } else { depth + 1 };
        Self {
            path: entry.path[from..].join("/"),
            entry,
        }
    }
}

impl Pupil {
    pub fn named(name: &str, place: &[String]) -> Self {
        Self {
            name: name.into(),
            folder: name.into(),
            place: place.into(),
            files: Vec::new(),
            tells_paths: false,
        }
    }

    pub(super) fn possible_programs(&self) -> impl Iterator<Item = &Handed> {
        let files = self.files.iter();
        files.filter(|file| may_hold_a_program(&file.entry))
    }
}
