//! A folder or a zip on disk, as the entries that a class is made of.

use std::fs::{File, Metadata};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::input::{Content, DEEPEST, Entry, Obstacle, Seekable, Stored, file_name};
use crate::judge::class::{MARKS_SEAL, MOST_FILES, is_hidden};

impl Stored for PathBuf {
    fn open(&self) -> io::Result<Box<dyn Seekable + '_>> {
        Ok(Box::new(BufReader::new(File::open(self)?)))
    }
}

/// `unzip` on Linux leaves names in Shift_JIS.
pub(super) fn name_of(path: &Path) -> String {
    file_name(
        path.file_name()
            .unwrap_or(path.as_os_str())
            .as_encoded_bytes(),
    )
}

pub(super) fn content(path: &Path, metadata: io::Result<Metadata>) -> Content {
    match metadata {
        Ok(metadata) if metadata.is_dir() => Content::Folder,
        Ok(metadata) if metadata.is_file() => Content::File {
            size: metadata.len(),
            stored: Arc::new(path.to_owned()),
        },
        Ok(_) => Content::Refused(Obstacle::Link),
        Err(error) => Content::Refused(error.into()),
    }
}

pub(super) struct Walk<'a> {
    /// The teacher's own files, which may lie among the pupils'. Each is canonical.
    left_out: &'a [PathBuf],
    pub found: Vec<(PathBuf, Entry)>,
}

impl<'a> Walk<'a> {
    /// `top` may be a link. None under it is followed.
    pub fn of(top: &Path, left_out: &'a [PathBuf]) -> Result<Self, Obstacle> {
        let real = top.canonicalize()?;
        let name = name_of(if top.file_name().is_some() {
            top
        } else {
            &real
        });
        let mut walk = Self {
            left_out,
            found: Vec::new(),
        };
        walk.add(&real, vec![name], real.metadata());
        match &walk.found[0].1.content {
            Content::Refused(obstacle) => Err(obstacle.clone()),
            _ if walk.found.len() > MOST_FILES => Err(Obstacle::TooManyFiles { limit: MOST_FILES }),
            _ => Ok(walk),
        }
    }

    fn add(&mut self, place: &Path, path: Vec<String>, metadata: io::Result<Metadata>) {
        let mut content = content(place, metadata);
        let mut inside = Vec::new();
        if matches!(content, Content::Folder) {
            match place.read_dir().and_then(Iterator::collect) {
                _ if path.len() > DEEPEST => {
                    content = Content::Refused(Obstacle::TooDeep { limit: DEEPEST });
                }
                Ok(listed) => inside = listed,
                Err(error) => content = Content::Refused(error.into()),
            }
        }
        let entry = Entry {
            path: path.clone(),
            content,
        };
        self.found.push((place.into(), entry));
        inside.sort_by_key(std::fs::DirEntry::file_name);
        for found in inside {
            let place = found.path();
            let name = name_of(&place);
            let is_unwanted =
                is_hidden(&name) && name != MARKS_SEAL || self.left_out.contains(&place);
            if !is_unwanted && self.found.len() <= MOST_FILES {
                self.add(&place, [&path[..], &[name]].concat(), found.metadata());
            }
        }
    }
}
