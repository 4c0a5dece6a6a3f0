//! The files that `check` is asked about: by name, by wildcard or by folder.

use std::path::{Path, PathBuf};

use super::files;
use crate::c::LARGEST_FILE;
use crate::program::project::FileKind;
use crate::view::text::Lang;

#[derive(Default)]
pub(super) struct Sources {
    /// Each with why it stands for no file, if it does not.
    pub files: Vec<(PathBuf, Option<String>)>,
    pub has_folder: bool,
    pub generated: usize,
}

impl Sources {
    pub fn new(arguments: &[PathBuf], lang: Lang) -> Self {
        let mut sources = Self::default();
        for argument in arguments {
            let before = sources.files.len();
            let pattern = argument
                .to_str()
                .filter(|pattern| pattern.contains(['*', '?']) && !argument.exists());
            for path in pattern.map_or_else(|| vec![argument.clone()], matches) {
                if path.is_dir() && !files::is_stdin(&path) {
                    sources.add_folder(&path);
                } else {
                    sources.files.push((path, None));
                }
            }
            if sources.files.len() == before {
                let why = pattern.map_or_else(
                    || lang.no_sources(argument.display()),
                    |pattern| lang.no_file_matches(pattern),
                );
                sources.files.push((argument.clone(), Some(why)));
            }
        }
        sources
    }

    fn add_folder(&mut self, folder: &Path) {
        let mut entries: Vec<_> = match folder.read_dir() {
            Ok(entries) => entries.flatten().collect(),
            // Opening it will say what is wrong.
            Err(_) => return self.files.push((folder.into(), None)),
        };
        entries.sort_by_key(std::fs::DirEntry::file_name);
        let name_of = |entry: &std::fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
        let has_form = entries
            .iter()
            .any(|entry| FileKind::of(&name_of(entry)) == FileKind::Form);
        for entry in &entries {
            let (name, path) = (name_of(entry), entry.path());
            let kind = FileKind::of(&name);
            let is_source = matches!(kind, FileKind::Source | FileKind::Form);
            // A link to a folder could lead round in a circle, and is not followed.
            if name.starts_with('.') {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.add_folder(&path);
            } else if kind == FileKind::Generated || has_form && is_source && only_opens_form(&path)
            {
                self.generated += 1;
            } else if is_source && (path.is_file() || !path.exists()) {
                self.files.push((path, None));
                self.has_folder = true;
            }
        }
    }
}

fn only_opens_form(path: &Path) -> bool {
    path.is_file()
        && files::read_text(path, LARGEST_FILE).is_ok_and(|text| FileKind::only_opens_form(&text))
}

/// Windows shells leave `*.c` to the program. As there, case does not matter, and brackets are
/// plain.
fn matches(pattern: &str) -> Vec<PathBuf> {
    let escape = |c: char| {
        if "[]".contains(c) {
            format!("[{c}]")
        } else {
            c.into()
        }
    };
    let options = glob::MatchOptions {
        case_sensitive: false,
        ..glob::MatchOptions::new()
    };
    glob::glob_with(&pattern.chars().map(escape).collect::<String>(), options)
        .into_iter()
        .flatten()
        .flatten()
        .collect()
}
