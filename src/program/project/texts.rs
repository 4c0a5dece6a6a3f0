//! The sources and headers of a folder, each read once, and which includes which.

use std::collections::HashMap;
use std::rc::Rc;

use super::folder::{Folder, ancestors, name_of, parent};
use crate::c::compiler::{self, Symbols};
use crate::c::{File, LARGEST_FILE, Source};
use crate::input::{self, InputError};

/// In any encoding, this many bytes are past the limit.
pub(crate) const MOST_CODE_BYTES: usize = 4 * LARGEST_FILE;
/// More than any learner's program has.
pub(super) const MOST_FILES: usize = 200;
/// Where a project keeps its headers and sources, if not beside the main file.
const USUAL_FOLDERS: [&str; 11] = [
    "include", "includes", "inc", "header", "headers", "src", "source", "sources", "lib", "h",
    "cpp",
];

pub(super) struct Text {
    pub text: String,
    pub is_shift_jis: bool,
    /// What its `#include`s say, and the paths that they mean.
    includes: Vec<(String, String)>,
}

pub(super) struct Texts<'a> {
    pub folder: &'a Folder,
    texts: HashMap<String, Option<Rc<Text>>>,
    symbols: HashMap<String, Rc<Symbols>>,
}

impl<'a> Texts<'a> {
    pub fn new(folder: &'a Folder) -> Self {
        Self {
            folder,
            texts: HashMap::new(),
            symbols: HashMap::new(),
        }
    }

    /// Takes these bytes as the file at `path`.
    pub fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), InputError> {
        let text = input::read_text(bytes, LARGEST_FILE)?;
        let mut includes = Vec::new();
        for written in compiler::includes(&text) {
            let name = written.trim_matches(['"', '<', '>']);
            let beside = self.folder.find(parent(path), name).ok();
            let found = beside.or_else(|| self.find_elsewhere(path, name));
            includes.extend(found.map(|found| (written, found)));
        }
        let text = Text {
            text,
            is_shift_jis: input::encoding_of(bytes) == encoding_rs::SHIFT_JIS,
            includes,
        };
        self.texts.insert(path.into(), Some(Rc::new(text)));
        Ok(())
    }

    pub fn load(&mut self, path: &str) -> Result<(), InputError> {
        if matches!(self.texts.get(path), Some(Some(_))) {
            return Ok(());
        }
        self.add(path, &self.folder.read(path, MOST_CODE_BYTES)?)
    }

    /// `None` if it cannot be read as text.
    pub fn get(&mut self, path: &str) -> Option<Rc<Text>> {
        if !self.texts.contains_key(path) && self.load(path).is_err() {
            self.texts.insert(path.into(), None);
        }
        self.texts[path].clone()
    }

    /// The folders around a file, nearest first, each followed by those in it that have a usual name.
    pub fn folders_near(&self, path: &str) -> Vec<String> {
        let is_usual = |inner: &String| USUAL_FOLDERS.contains(&&*name_of(inner).to_lowercase());
        let mut folders = Vec::new();
        for outer in ancestors(parent(path)) {
            folders.push(outer.to_owned());
            folders.extend(
                self.folder
                    .paths_in(outer, true)
                    .into_iter()
                    .filter(is_usual),
            );
        }
        folders
    }

    fn find_elsewhere(&self, includer: &str, name: &str) -> Option<String> {
        let folders = self.folders_near(includer);
        let mut found = folders.iter().map(|from| self.folder.find(from, name));
        found.find_map(Result::ok)
    }

    /// These sources, and then all that they include.
    pub fn with_headers(&mut self, units: &[String]) -> Vec<String> {
        let (mut paths, mut done) = (units.to_vec(), 0);
        while let Some(path) = paths.get(done).cloned() {
            let text = self.get(&path);
            for (_, included) in text.iter().flat_map(|text| &text.includes) {
                let has_room = paths.len() <= MOST_FILES;
                if has_room && !paths.contains(included) && self.get(included).is_some() {
                    paths.push(included.clone());
                }
            }
            done += 1;
        }
        paths
    }

    pub fn source(&mut self, units: &[String]) -> Source {
        let paths = self.with_headers(units);
        let texts: Vec<_> = paths.iter().map(|path| self.get(path)).collect();
        let mut files = Vec::new();
        for (path, text) in paths.iter().zip(&texts) {
            let mut file = File {
                name: path.as_str().into(),
                is_unit: units.contains(path),
                ..File::default()
            };
            for (written, included) in text.iter().flat_map(|text| &text.includes) {
                let number = paths.iter().position(|path| path == included);
                file.includes.extend(number.map(|at| (written.clone(), at)));
            }
            files.push((file, text.as_ref().map_or("", |text| &text.text)));
        }
        Source::of_files(files)
    }

    pub fn defines_form(&mut self, path: &str) -> bool {
        let text = self.get(path);
        text.is_some_and(|text| compiler::defines_form(&text.text))
    }

    pub fn symbols(&mut self, path: &str) -> Rc<Symbols> {
        if !self.symbols.contains_key(path) {
            let symbols = compiler::symbols(&self.source(&[path.into()]));
            self.symbols.insert(path.into(), Rc::new(symbols));
        }
        self.symbols[path].clone()
    }
}
