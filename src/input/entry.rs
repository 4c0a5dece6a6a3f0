//! A file of a folder, of a zip or of a browser. Its bytes stay where they are until they are wanted.

use std::io::{self, Cursor, Read, Seek};
use std::path::MAIN_SEPARATOR_STR;
use std::sync::Arc;

use super::InputError;

pub(crate) trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// Bytes that can be read from any place, as a zip must be.
pub(crate) trait Stored: Send + Sync {
    fn open(&self) -> io::Result<Box<dyn Seekable + '_>>;
}

impl Stored for Vec<u8> {
    fn open(&self) -> io::Result<Box<dyn Seekable + '_>> {
        Ok(Box::new(Cursor::new(self)))
    }
}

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
    Refused(Obstacle),
}

/// Why an entry cannot be read.
#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    Input(Arc<InputError>),
    /// A browser does not say why.
    Withheld,
}

impl From<InputError> for Obstacle {
    fn from(error: InputError) -> Self {
        Self::Input(Arc::new(error))
    }
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            Self::WITHHELD => Self::Withheld,
            _ => InputError::Io(error).into(),
        }
    }
}

impl Obstacle {
    /// How a reader reports [`Self::Withheld`].
    pub const WITHHELD: io::ErrorKind = io::ErrorKind::ConnectionRefused;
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

    /// All of it, unless that is more than `limit` bytes.
    pub fn read(&self, limit: usize) -> Result<Vec<u8>, Obstacle> {
        let mut bytes = Vec::new();
        match &self.content {
            Content::Folder => return Err(io::Error::from(io::ErrorKind::IsADirectory).into()),
            Content::Refused(obstacle) => return Err(obstacle.clone()),
            Content::File { size, .. } if *size > limit as u64 => {
                return Err(InputError::TooLarge { limit }.into());
            }
            Content::File { size, stored } => stored.open()?.take(*size).read_to_end(&mut bytes)?,
        };
        Ok(bytes)
    }
}
