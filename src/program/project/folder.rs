//! The only files that a program can reach. A name is looked up among those that are listed, so none leads out.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use crate::c::Absence;
use crate::input;

/// Where the files are kept. A path has `/` between its parts, and that of the top is empty.
pub(crate) trait Store: Send + Sync {
    /// Its plain files and real folders: no link, and no device.
    fn list(&self, folder: &str) -> Arc<[Entry]>;

    /// At most `most` bytes of a file that is listed.
    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>>;
}

#[derive(Clone, PartialEq)]
pub(crate) struct Entry {
    pub name: String,
    pub is_folder: bool,
}

#[derive(Clone)]
pub(crate) struct Folder(Arc<dyn Store>);

#[derive(Default)]
struct InMemory {
    files: BTreeMap<String, input::Entry>,
    folders: BTreeMap<String, Arc<[Entry]>>,
}

impl Store for InMemory {
    fn list(&self, folder: &str) -> Arc<[Entry]> {
        self.folders.get(folder).cloned().unwrap_or_default()
    }

    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        let file = self.files.get(path).ok_or(io::ErrorKind::NotFound)?;
        file.start(most)
            .map_err(|_| io::ErrorKind::InvalidData.into())
    }
}

impl Folder {
    pub fn new(store: impl Store + 'static) -> Self {
        Self(Arc::new(store))
    }

    /// Paths and bytes.
    pub fn in_memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let entry = |(path, bytes): (String, Vec<u8>)| {
            let entry = input::Entry {
                path: vec![path.clone()],
                content: bytes.into(),
            };
            (path, entry)
        };
        Self::of_entries(files.into_iter().map(entry).collect())
    }

    /// By their paths. Each is read when it is wanted.
    pub fn of_entries(files: BTreeMap<String, input::Entry>) -> Self {
        let mut folders = BTreeMap::<String, Vec<Entry>>::new();
        for path in files.keys() {
            for inner in ancestors(path).filter(|inner| !inner.is_empty()) {
                let entry = Entry {
                    name: name_of(inner).into(),
                    is_folder: inner != path,
                };
                // Sorted paths bring a folder's files one after another.
                let entries = folders.entry(parent(inner).into()).or_default();
                if entries.last() != Some(&entry) {
                    entries.push(entry);
                }
            }
        }
        let folders = folders.into_iter();
        Self::new(InMemory {
            files,
            folders: folders.map(|(path, all)| (path, all.into())).collect(),
        })
    }

    /// The paths of the files, or else of the folders, that stand directly in `folder`.
    pub(super) fn paths_in(&self, folder: &str, of_folders: bool) -> Vec<String> {
        let mut paths = Vec::new();
        for entry in self.0.list(folder).iter() {
            if entry.is_folder == of_folders && !entry.name.starts_with('.') {
                paths.push(joined(folder, &entry.name));
            }
        }
        paths.sort();
        paths
    }

    pub(super) fn all_files(&self) -> Vec<String> {
        let (mut files, mut waiting) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = waiting.pop() {
            files.extend(self.paths_in(&folder, false));
            waiting.extend(self.paths_in(&folder, true));
        }
        files.sort();
        files
    }

    /// The path of the file that `name` means in the folder `from`. As on Windows, `\` is `/`, and case may differ.
    pub(super) fn find(&self, from: &str, name: &str) -> Result<String, Absence> {
        if name.starts_with(['/', '\\', '~']) || name.contains(':') {
            return Err(Absence::Outside);
        }
        let mut parts: Vec<&str> = from.split('/').filter(|part| !part.is_empty()).collect();
        for part in name.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop().ok_or(Absence::Outside)?,
                _ if part.starts_with('.') => return Err(Absence::Missing),
                _ => parts.push(part),
            }
        }
        let mut path = String::new();
        for (index, part) in parts.iter().enumerate() {
            let entries = self.0.list(&path);
            let is_folder = index + 1 < parts.len();
            let fitting = || entries.iter().filter(|entry| entry.is_folder == is_folder);
            let entry = fitting()
                .find(|entry| entry.name == *part)
                .or_else(|| fitting().find(|entry| entry.name.eq_ignore_ascii_case(part)));
            path = joined(&path, &entry.ok_or(Absence::Missing)?.name);
        }
        Some(path)
            .filter(|path| !path.is_empty())
            .ok_or(Absence::Missing)
    }

    pub(super) fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, most)
    }
}

fn joined(folder: &str, name: &str) -> String {
    match folder {
        "" => name.into(),
        _ => format!("{folder}/{name}"),
    }
}

pub(super) fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

pub(super) fn name_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// Itself, and each folder around it up to the top.
pub(super) fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| (!path.is_empty()).then(|| parent(path)))
}
