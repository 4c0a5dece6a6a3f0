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
    let mut pupils = Vec::new();
    let mut folders_with_forms = Vec::new();
    for file in files.into_iter().filter(|file| is_wanted(&file.name)) {
        let (folder, name) = split(&file.name);
        if FileKind::of(name) == FileKind::Form {
            folders_with_forms.push(folder.to_owned());
        }
        let text = text_of(&file, lang);
        pupils.push((file.name, text));
    }
    pupils.retain(|(path, text)| {
        let is_beside_form = folders_with_forms
            .iter()
            .any(|folder| folder == split(path).0);
        !(is_beside_form && text.as_deref().is_ok_and(FileKind::only_opens_form))
    });
    pupils
}

fn text_of(file: &Dropped, lang: Lang) -> Result<String, String> {
    let bytes = file
        .bytes
        .as_deref()
        .ok_or_else(|| lang.file_unreadable())?;
    let limit = LARGEST_FILE;
    if file.is_cut {
        return Err(InputError::TooLarge { limit }.say(lang));
    }
    read_text(bytes, limit).map_err(|error| error.say(lang))
}
