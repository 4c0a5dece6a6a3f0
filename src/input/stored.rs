//! Bytes that stay where they are until they are wanted, and what can keep them from being read.

use std::io::{self, Cursor, Read, Seek};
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

#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    Input(Arc<InputError>),
    /// A browser does not say why.
    Withheld,
    /// It could lead to anything, such as another pupil's work. Also a pipe or a device.
    Link,
    /// Its name in a zip has `..` in it.
    LeadsOut,
    Encrypted,
    Damaged,
    /// It is packed in another way than Windows, macOS and the course systems use.
    Method,
    TooDeep {
        limit: usize,
    },
    TooManyFiles {
        limit: usize,
    },
    TooManyPrograms {
        limit: usize,
    },
    /// In bytes, for many files together.
    TooMuch {
        limit: usize,
    },
}

impl Obstacle {
    /// How a reader reports [`Self::Withheld`].
    pub const WITHHELD: io::ErrorKind = io::ErrorKind::ConnectionRefused;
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
