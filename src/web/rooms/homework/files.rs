//! Dropped files as the pupils of a class.

use super::class::Pupil;
use crate::input::Entry;
use crate::program::project::FileKind;
use crate::view::text::Lang;
use crate::web::dropped::{Content, content, is_wanted, split};

pub(super) fn pupils(files: Vec<Entry>, lang: Lang) -> Vec<Pupil> {
    let mut pupils = Vec::new();
    let mut folders_with_forms = Vec::new();
    for file in files {
        let path = file.whole_path();
        if file.is_folder() || !is_wanted(&path) {
            continue;
        }
        let (folder, name) = split(&path);
        if FileKind::of(name) == FileKind::Form {
            folders_with_forms.push(folder.to_owned());
        }
        let text = code_in(&file, lang);
        pupils.push((path, text));
    }
    pupils.retain(|(path, text)| {
        let is_beside_form = folders_with_forms
            .iter()
            .any(|folder| folder == split(path).0);
        !(is_beside_form && text.as_deref().is_ok_and(FileKind::only_opens_form))
    });
    pupils
}

fn code_in(file: &Entry, lang: Lang) -> Result<String, String> {
    match content(file, false, lang)? {
        Content::Code(text) => Ok(text),
        Content::Trace(_) | Content::Puzzle(_) => Err(lang.file_has_no_code()),
    }
}
