//! The real folder of a program, as far as that program may see it.

use std::collections::HashMap;
use std::fs::{DirEntry, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::program::project::{Entry, Store};

pub(super) struct Disk {
    top: PathBuf,
    /// A program may try to open a file in every round of a loop.
    listed: Mutex<HashMap<String, Arc<[Entry]>>>,
}

impl Disk {
    pub fn new(top: &Path) -> Self {
        Self {
            top: top.into(),
            listed: Mutex::default(),
        }
    }
}

impl Store for Disk {
    fn list(&self, folder: &str) -> Arc<[Entry]> {
        let list = || {
            let entries = self.top.join(folder).read_dir().into_iter().flatten();
            entries
                .flatten()
                .filter_map(|found| entry(&found))
                .collect()
        };
        let mut listed = self.listed.lock().unwrap_or_else(PoisonError::into_inner);
        listed.entry(folder.into()).or_insert_with(list).clone()
    }

    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.top.join(path))?
            .take(most as u64)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// `file_type` does not follow a link, so a link is neither a file nor a folder.
fn entry(found: &DirEntry) -> Option<Entry> {
    let kind = found.file_type().ok()?;
    let entry = Entry {
        name: found.file_name().into_string().ok()?,
        is_folder: kind.is_dir(),
    };
    ((kind.is_file() || kind.is_dir()) && !is_marked_hidden(found)).then_some(entry)
}

#[cfg(windows)]
fn is_marked_hidden(found: &DirEntry) -> bool {
    use std::os::windows::fs::MetadataExt;
    const HIDDEN: u32 = 2;
    let metadata = found.metadata();
    metadata.is_ok_and(|metadata| metadata.file_attributes() & HIDDEN != 0)
}

#[cfg(not(windows))]
fn is_marked_hidden(_: &DirEntry) -> bool {
    false
}
