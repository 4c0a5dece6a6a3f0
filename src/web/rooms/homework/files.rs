//! Dropped files as a learner's code.

use super::class::Pupil;
use crate::c::LARGEST_FILE;
use crate::input::{InputError, read_text};
use crate::judge::FileKind;
use crate::view::text::{Lang, Say};
use crate::web::protocol::Dropped;

/// Where it is in a dropped folder, and its own name.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

pub(in crate::web) fn is_code(path: &str) -> bool {
    FileKind::of(split(path).1) != FileKind::Other
}

/// Of a folder only the sources count, as for `check FOLDER`. A file that was chosen itself always does.
pub(in crate::web) fn is_wanted(path: &str) -> bool {
    let (folder, name) = split(path);
    let is_hidden = path.split('/').any(|part| part.starts_with('.'));
    folder.is_empty()
        || (!is_hidden && matches!(FileKind::of(name), FileKind::Source | FileKind::Form))
}

pub(super) fn pupils(files: Vec<Dropped>, lang: Lang) -> Vec<Pupil> {
    let read = |file: Dropped| {
        let text = match file.bytes {
            None => Err(lang.file_unreadable()),
            Some(_) if file.is_cut => Err(InputError::TooLarge {
                limit: LARGEST_FILE,
            }
            .say(lang)),
            Some(bytes) => read_text(&bytes[..], LARGEST_FILE).map_err(|error| error.say(lang)),
        };
        (file.name, text)
    };
    let mut pupils: Vec<Pupil> = files
        .into_iter()
        .filter(|file| is_wanted(&file.name))
        .map(read)
        .collect();
    let forms = pupils
        .iter()
        .map(|(path, _)| split(path))
        .filter(|(_, name)| FileKind::of(name) == FileKind::Form);
    let with_forms: Vec<String> = forms.map(|(folder, _)| folder.into()).collect();
    pupils.retain(|(path, text)| {
        !(with_forms.iter().any(|folder| folder == split(path).0)
            && text.as_deref().is_ok_and(FileKind::only_opens_form))
    });
    pupils
}
