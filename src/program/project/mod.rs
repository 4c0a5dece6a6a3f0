//! From the files of a folder to its programs, each with its headers, its other sources and its data.

mod data;
mod folder;
mod harness;
mod kind;
mod linking;
mod texts;

use std::collections::HashSet;
use std::sync::Arc;

pub(crate) use folder::{Entry, Folder, Store};
pub(crate) use harness::SOLUTION;
pub(crate) use kind::FileKind;
pub(crate) use texts::MOST_CODE_BYTES;

use crate::c::compiler::Dialect;
use crate::c::{LARGEST_FILE, Source};
use crate::input::InputError;
use data::DataFiles;
use folder::{name_of, parent};
use texts::Texts;

#[derive(Clone)]
pub(crate) struct Project {
    pub source: Source,
    /// The compiler that it is taken to be for. Visual Studio is what saves code as Shift_JIS.
    pub dialect: Dialect,
}

impl Folder {
    /// The program whose main file is at `path`.
    #[cfg(any(feature = "web", test))]
    pub fn project(&self, path: &str) -> Result<Project, InputError> {
        project(&mut Texts::new(self), path)
    }

    /// The same, with these bytes for the main file, which need not be one that is listed.
    pub fn project_with(&self, path: &str, bytes: &[u8]) -> Result<Project, InputError> {
        let mut texts = Texts::new(self);
        texts.add(path, bytes)?;
        project(&mut texts, path)
    }

    /// Every source with a `main`, every form, and every other source that is no part of one of those. By path.
    pub fn programs(&self) -> Vec<(String, Result<Project, InputError>)> {
        let mut texts = Texts::new(self);
        let (mut mains, others) = mains_and_others(&mut texts);
        let mut used = HashSet::new();
        for main in &mains {
            let units = linking::units(&mut texts, main);
            used.extend(texts.with_headers(&units));
        }
        let mut strays = others;
        strays.retain(|path| {
            let own = texts.with_headers(std::slice::from_ref(path));
            !own.iter().any(|file| used.contains(file))
        });
        for path in strays.clone() {
            if strays.contains(&path) {
                let units = linking::units(&mut texts, &path);
                let parts = texts.with_headers(&units);
                strays.retain(|other| !parts[1..].contains(other));
            }
        }
        mains.extend(strays);
        mains.sort();
        let open = |path: String| {
            let project = project(&mut texts, &path);
            (path, project)
        };
        mains.into_iter().map(open).collect()
    }
}

/// The files that a program starts from, and the other sources.
fn mains_and_others(texts: &mut Texts) -> (Vec<String>, Vec<String>) {
    let (mut mains, mut others, mut openers) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_form = false;
    for path in texts.folder.all_files() {
        match FileKind::of(name_of(&path)) {
            FileKind::Form => has_form = true,
            FileKind::Header if texts.defines_form(&path) => has_form = true,
            FileKind::Source if texts.symbols(&path).has_main => {
                if texts.symbols(&path).only_opens_form && !texts.defines_form(&path) {
                    openers.push(path);
                    continue;
                }
            }
            FileKind::Source => {
                others.push(path);
                continue;
            }
            _ => continue,
        }
        mains.push(path);
    }
    if !has_form {
        mains.extend(openers);
    }
    (mains, others)
}

fn project(texts: &mut Texts, path: &str) -> Result<Project, InputError> {
    texts.load(path)?;
    let units = linking::units(texts, path);
    let mut source = texts.source(&units);
    if source.files().len() > 1 && source.len() > LARGEST_FILE {
        return Err(InputError::TooLarge {
            limit: LARGEST_FILE,
        });
    }
    source.data = Some(Arc::new(DataFiles::new(texts.folder.clone(), parent(path))));
    source.harness = Some(&SOLUTION);
    let mut files = source.files().iter();
    let is_shift_jis = files.any(|file| texts.get(&file.name).is_some_and(|one| one.is_shift_jis));
    let dialect = match is_shift_jis {
        true => Dialect::VisualCpp,
        false => Dialect::Gcc,
    };
    Ok(Project { source, dialect })
}
