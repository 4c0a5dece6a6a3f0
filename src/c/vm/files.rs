//! The files that a run has read, written, or wanted and not found.

use std::sync::Arc;

use super::Machine;
use crate::c::WantedFile;

/// As much of a file as a board with its rules takes. The screen's output stands above it.
const LINES_SHOWN: usize = 22;
const BYTES_SHOWN: usize = 1500;

/// A file that the program has written, from the first byte that it wrote.
pub(crate) struct Written {
    pub name: Arc<str>,
    pub length: usize,
    /// `None` if it is no text.
    pub text: Option<String>,
}

impl Machine {
    /// Whether it has a call that opens a file.
    pub fn may_use_files(&self) -> bool {
        self.world.may_use_files
    }

    pub fn last_written_file(&self) -> Option<Arc<str>> {
        Some(self.world.disk.last_written()?.name.clone())
    }

    /// Each file of its folder that it has read, and that much of it.
    pub fn files_read(&self) -> impl Iterator<Item = (&Arc<str>, &[u8])> {
        let files = self.world.disk.files();
        files.filter_map(|file| Some((&file.name, file.read()?)))
    }

    pub fn written_files(&self) -> impl Iterator<Item = Written> {
        self.world.disk.files().filter_map(|file| {
            let bytes = file.written()?;
            Some(Written {
                name: file.name.clone(),
                length: bytes.len(),
                text: self.as_text(bytes),
            })
        })
    }

    /// Those that it could not open, and has not made since.
    pub fn missing_files(&self) -> &[WantedFile] {
        &self.world.disk.missing
    }

    /// A file of its folder that it has tried to read past the end of.
    pub fn exhausted_file(&self) -> Option<WantedFile> {
        let file = self.world.disk.files().find(|file| file.ran_out)?;
        Some(WantedFile {
            name: file.name.to_string(),
            absence: None,
        })
    }

    /// The end of the file that it wrote to last, under its name. Empty if there is none.
    pub(super) fn last_file_shown(&self) -> String {
        let Some(file) = self.world.disk.last_written() else {
            return String::new();
        };
        let Some(bytes) = file.written() else {
            return String::new();
        };
        let end = &bytes[bytes.len().saturating_sub(BYTES_SHOWN)..];
        let text = self.as_text(end).unwrap_or_else(|| "…".into());
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let last = lines[lines.len().saturating_sub(LINES_SHOWN)..].concat();
        format!("\n[{}]\n{last}", file.name)
    }

    fn as_text(&self, bytes: &[u8]) -> Option<String> {
        (!bytes.contains(&0)).then(|| self.program.dialect.decode(bytes))
    }
}
