//! The files as one run sees them: those of the program's folder, under all that it has written, which stays here.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::c::compiler::builtins::{NO_SUCH_FILE, mode};
use crate::c::compiler::{Dialect, Program};
use crate::c::vm::memory::Memory;
use crate::c::vm::stop::Ran;
use crate::c::{Absence, ReadAs, WantedFile};

/// Against the memory limit.
const BYTES_IN_AN_ELEMENT: usize = 8;
/// What a file costs besides its bytes and its name, in elements.
const OVERHEAD: usize = 64;
/// A loop may try any number of names.
const MOST_MISSING: usize = 4;

/// The bytes of a file or of a `stringstream`. They count as the program's memory once it has changed them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Buffer {
    pub bytes: Arc<Vec<u8>>,
    charged: usize,
}

impl Buffer {
    pub fn write(&mut self, at: usize, text: &[u8], memory: &mut Memory) -> Ran<()> {
        let end = at.saturating_add(text.len());
        let length = end.max(self.bytes.len());
        memory.reserve(length / BYTES_IN_AN_ELEMENT - self.charged)?;
        self.charged = length / BYTES_IN_AN_ELEMENT;
        let bytes = Arc::make_mut(&mut self.bytes);
        bytes.resize(length, 0);
        bytes[at..end].copy_from_slice(text);
        Ok(())
    }

    pub fn empty(&mut self, memory: &mut Memory) {
        memory.used -= std::mem::take(self).charged;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::c::vm) struct File {
    /// As the program first spelt it.
    pub name: Arc<str>,
    buffer: Buffer,
    exists: bool,
    /// What the folder has, and how much of that the program has read.
    given: Arc<Vec<u8>>,
    read_to: usize,
    /// It has tried to read past the end of that.
    pub ran_out: bool,
    /// The first byte that it has written. `Some` as soon as it has made the file.
    written_from: Option<usize>,
}

impl File {
    pub fn bytes(&self) -> &Arc<Vec<u8>> {
        &self.buffer.bytes
    }

    /// The part of the folder's file that the program has read.
    pub fn read(&self) -> Option<&[u8]> {
        let read = self.given.get(..self.read_to)?;
        (self.ran_out || !read.is_empty()).then_some(read)
    }

    /// From the first byte that the program wrote.
    pub fn written(&self) -> Option<&[u8]> {
        self.bytes()
            .get(self.written_from.filter(|_| self.exists)?..)
    }

    pub(super) fn note_read(&mut self, position: usize, has_met_end: bool) {
        if self.written_from.is_none() {
            self.read_to = self.read_to.max(position.min(self.given.len()));
            self.ran_out |= has_met_end;
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::c::vm) struct Disk {
    files: BTreeMap<Key, File>,
    /// Those that it could not open, and has not made since.
    pub missing: Vec<WantedFile>,
    last_written: Option<Key>,
}

/// The same for every spelling of a name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(Arc<str>);

impl Key {
    fn of(name: &str) -> Self {
        let mut parts: Vec<&str> = name.split(['/', '\\']).collect();
        parts.retain(|&part| part != ".");
        Self(parts.join("/").to_ascii_lowercase().into())
    }
}

impl Disk {
    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.files.values()
    }

    pub fn last_written(&self) -> Option<&File> {
        self.files.get(self.last_written.as_ref()?)
    }

    pub(super) fn file(&mut self, key: &Key) -> &mut File {
        self.files.entry(key.clone()).or_default()
    }

    /// `None` if there is no such file, and `how` does not make one.
    pub(super) fn open(
        &mut self,
        name: &str,
        how: i64,
        program: &Program,
        memory: &mut Memory,
    ) -> Ran<Option<Key>> {
        if name.is_empty() {
            return Ok(None);
        }
        let (key, makes) = (Key::of(name), how & (mode::EMPTY | mode::APPEND) != 0);
        let known = self.files.get(&key);
        let mut given = None;
        match known.filter(|file| file.written_from.is_some()) {
            Some(file) if !file.exists && !makes => return Ok(None),
            Some(_) => {}
            None if how & mode::EMPTY != 0 => {}
            None => match from_folder(name, how & mode::BINARY != 0, program) {
                Ok(bytes) => given = Some(bytes),
                Err(_) if makes => {}
                Err(absence) => {
                    self.note_missing(name, absence);
                    return Ok(None);
                }
            },
        }
        if known.is_none() {
            memory.reserve(OVERHEAD + name.len())?;
            self.file(&key).name = name.into();
        }
        self.missing.retain(|wanted| Key::of(&wanted.name) != key);
        let file = self.file(&key);
        if let Some(bytes) = given {
            (file.buffer.bytes, file.given) = (bytes.clone(), bytes);
        } else if how & mode::EMPTY != 0 || !file.exists {
            file.buffer.empty(memory);
            file.written_from = Some(0);
        }
        file.exists = true;
        Ok(Some(key))
    }

    fn note_missing(&mut self, name: &str, absence: Absence) {
        let wanted = WantedFile {
            name: name.chars().take(200).collect(),
            absence: Some(absence),
        };
        if self.missing.len() < MOST_MISSING && !self.missing.contains(&wanted) {
            self.missing.push(wanted);
        }
    }

    /// With no `position`, at the end. It gives the position after the text.
    pub(super) fn write(
        &mut self,
        key: &Key,
        position: Option<usize>,
        text: &[u8],
        memory: &mut Memory,
    ) -> Ran<usize> {
        self.last_written = Some(key.clone());
        let file = self.file(key);
        let at = position.unwrap_or(file.bytes().len());
        file.buffer.write(at, text, memory)?;
        file.written_from = Some(file.written_from.map_or(at, |from| from.min(at)));
        Ok(at + text.len())
    }

    /// Whether there was such a file. One that need not be there is not asked for afterwards.
    pub(super) fn remove(
        &mut self,
        name: &str,
        program: &Program,
        memory: &mut Memory,
    ) -> Ran<bool> {
        let missing = self.missing.clone();
        let found = self.open(name, mode::READ, program, memory)?;
        self.missing = missing;
        let Some(key) = found else { return Ok(false) };
        let file = self.file(&key);
        file.buffer.empty(memory);
        (file.exists, file.written_from) = (false, Some(0));
        Ok(true)
    }
}

pub(super) fn error_text(number: i64) -> &'static str {
    match number {
        0 => "Success",
        NO_SUCH_FILE => "No such file or directory",
        _ => "Unknown error",
    }
}

fn from_folder(name: &str, is_binary: bool, program: &Program) -> Result<Arc<Vec<u8>>, Absence> {
    let data = program.source.data.as_ref().ok_or(Absence::Missing)?;
    let read_as = match program.dialect {
        _ if is_binary => ReadAs::Bytes,
        Dialect::Gcc => ReadAs::Utf8,
        Dialect::VisualCpp => ReadAs::ShiftJis,
    };
    data.read(name, read_as)
}
