//! The files that a program opens while it runs. Each is read once, so that every run of it sees the same.

use std::collections::HashMap;
use std::fmt;
use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};

use super::folder::{Folder, ancestors};
use crate::c::compiler::Dialect;
use crate::c::{Absence, Data, LARGEST_DATA, ReadAs};
use crate::input::Decoded;

/// Of all the files that one program reads.
const MOST_BYTES: usize = 4 * LARGEST_DATA;

type Contents = Result<Arc<Vec<u8>>, Absence>;

pub(super) struct DataFiles {
    folder: Folder,
    /// Where the main file stands.
    home: String,
    /// By path.
    read: Mutex<HashMap<(String, ReadAs), Contents>>,
}

impl DataFiles {
    pub fn new(folder: Folder, home: &str) -> Self {
        Self {
            folder,
            home: home.into(),
            read: Mutex::default(),
        }
    }

    /// A project is run from beside its main file, or from a folder around that.
    fn find(&self, name: &str) -> Result<String, Absence> {
        let mut found = ancestors(&self.home).map(|from| self.folder.find(from, name));
        let nearest = found.next().unwrap_or(Err(Absence::Missing));
        nearest.or_else(|why| found.find_map(Result::ok).ok_or(why))
    }

    fn load(&self, path: &str, read_as: ReadAs, room: usize) -> Contents {
        let bytes = self.folder.read(path, room + 1);
        let bytes = bytes.map_err(|_| Absence::Missing)?;
        if bytes.len() > room {
            return Err(Absence::TooLarge);
        }
        let mut text = String::new();
        let is_text = Decoded::new(&bytes[..]).read_to_string(&mut text).is_ok();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Arc::new(match read_as {
            _ if !is_text || text.contains('\0') => bytes,
            ReadAs::Bytes => bytes,
            ReadAs::Utf8 => text.into(),
            ReadAs::ShiftJis => Dialect::VisualCpp.encode(&text),
        }))
    }
}

impl Data for DataFiles {
    fn read(&self, name: &str, read_as: ReadAs) -> Contents {
        let key = (self.find(name)?, read_as);
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(contents) = read.get(&key) {
            return contents.clone();
        }
        let held: usize = read.values().flatten().map(|bytes| bytes.len()).sum();
        let room = MOST_BYTES.saturating_sub(held).min(LARGEST_DATA);
        let contents = self.load(&key.0, read_as, room);
        read.insert(key, contents.clone());
        contents
    }
}

impl fmt::Debug for DataFiles {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the files around {:?}", self.home)
    }
}
