//! A file of a folder, of a zip or of a browser.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::MAIN_SEPARATOR_STR;
use std::sync::Arc;

use super::stored::{Obstacle, Stored};
use super::zipped::{self, Member};
use super::{InputError, half_width};

/// Of folders inside one another.
pub(crate) const DEEPEST: usize = 64;
/// A zip inside another is held in memory. A Visual Studio project with all its caches is a third of this.
const LARGEST_INNER_ZIP: usize = 256 << 20;
/// A zip hardly shrinks inside another. One that shrank a hundredfold is a bomb, and may only be this large.
const LARGEST_SWOLLEN_ZIP: usize = 16 << 20;

#[derive(Clone)]
pub(crate) struct Entry {
    /// Its folders, and last its own name. Never empty.
    pub path: Vec<String>,
    pub content: Content,
}

#[derive(Clone)]
pub(crate) enum Content {
    Folder,
    File { size: u64, stored: Arc<dyn Stored> },
    Packed(Arc<Member>),
    Refused(Obstacle),
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        Self::File {
            size: bytes.len() as u64,
            stored: Arc::new(bytes),
        }
    }
}

/// A key that sorts `2` before `10`, and takes no notice of case.
pub(crate) fn in_counting_order(name: &str) -> (String, String) {
    let letters: Vec<char> = name.to_lowercase().chars().map(half_width).collect();
    let mut key = String::new();
    for run in letters.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
        let width = if run[0].is_ascii_digit() { 20 } else { 0 };
        key += &format!("{:0>width$}", String::from_iter(run));
    }
    (key, name.into())
}

/// The two parts of a file's name. The ending is in lower case, without its dot.
pub(crate) fn stem_and_ending(name: &str) -> (&str, String) {
    match name.rsplit_once('.') {
        Some((stem, ending)) if !stem.is_empty() => (stem, ending.to_lowercase()),
        _ => (name, String::new()),
    }
}

impl Entry {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn whole_path(&self) -> String {
        self.path.join(MAIN_SEPARATOR_STR)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && stem_and_ending(self.name()).1 == "zip"
    }

    pub fn size(&self) -> u64 {
        match &self.content {
            Content::File { size, .. } => *size,
            Content::Packed(member) => member.size(),
            Content::Folder | Content::Refused(_) => 0,
        }
    }

    /// All of it, unless that is more than `limit` bytes.
    pub fn read(&self, limit: usize) -> Result<Vec<u8>, Obstacle> {
        if self.size() > limit as u64 {
            return Err(InputError::TooLarge { limit }.into());
        }
        self.start(limit + 1)
    }

    /// Its first bytes, up to `most`.
    pub fn start(&self, most: usize) -> Result<Vec<u8>, Obstacle> {
        let most = most as u64;
        match &self.content {
            Content::Folder => Err(io::Error::from(io::ErrorKind::IsADirectory).into()),
            Content::Refused(obstacle) => Err(obstacle.clone()),
            Content::Packed(member) => member.unpack(most),
            Content::File { size, stored } => {
                let mut bytes = Vec::new();
                stored
                    .open()?
                    .take(most.min(*size))
                    .read_to_end(&mut bytes)?;
                Ok(bytes)
            }
        }
    }

    /// What this zip holds, as if it were a folder of the same name. Only its list is read.
    pub fn unzip(&self, most_files: usize) -> Result<Vec<Self>, Obstacle> {
        let archive: Arc<dyn Stored> = match &self.content {
            Content::File { stored, .. } => stored.clone(),
            Content::Packed(member) if member.size() / 100 > member.packed_size() => {
                Arc::new(self.read(LARGEST_SWOLLEN_ZIP)?)
            }
            _ => Arc::new(self.read(LARGEST_INNER_ZIP)?),
        };
        let mut entries = Vec::new();
        let mut times_seen: HashMap<Vec<String>, usize> = HashMap::new();
        for member in zipped::members(&archive, most_files)? {
            let Some(mut entry) = self.holding(member) else {
                continue;
            };
            let earlier = times_seen.entry(entry.path.clone()).or_default();
            if *earlier > 0 && !entry.is_folder() {
                entry.number(*earlier);
            }
            *earlier += 1;
            entries.push(entry);
        }
        Ok(entries)
    }

    /// `None` for a member that names the zip itself.
    fn holding(&self, member: Member) -> Option<Self> {
        // Only now, since the second byte of a Shift_JIS character may be a backslash.
        let name = member.name().replace('\\', "/");
        let mut parts: Vec<&str> = name.split('/').collect();
        parts.retain(|part| !matches!(*part, "" | "."));
        if parts.is_empty() {
            return None;
        }
        let is_too_deep = parts.len() > DEEPEST;
        parts.drain(DEEPEST.min(parts.len() - 1)..parts.len() - 1);
        let way_out = parts.iter().position(|part| *part == "..");
        let rest = way_out.map(|at| parts.split_off(at).join("/"));
        let mut path = self.path.clone();
        path.extend(parts.into_iter().map(String::from).chain(rest));
        let content = match member.obstacle() {
            _ if way_out.is_some() => Content::Refused(Obstacle::LeadsOut),
            _ if is_too_deep => Content::Refused(Obstacle::TooDeep { limit: DEEPEST }),
            _ if name.ends_with('/') => Content::Folder,
            Some(obstacle) => Content::Refused(obstacle),
            None => Content::Packed(Arc::new(member)),
        };
        Some(Self { path, content })
    }

    /// As Google Drive tells files of one name apart.
    fn number(&mut self, copy: usize) {
        if let Some(name) = self.path.last_mut() {
            name.insert_str(stem_and_ending(name).0.len(), &format!("({copy})"));
        }
    }
}
