//! What a program is made of: the text of its files, and the folder that it may read while it runs.

use std::fmt::Debug;
use std::ops::{Deref, Range};
use std::sync::Arc;

use super::places::Places;
use super::span::Span;

/// The files end to end, the main one first. Spans and lines count through that whole text.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    text: String,
    files: Vec<File>,
    /// `None` if it stands in no folder.
    pub data: Option<Arc<dyn Data>>,
    pub harness: Option<&'static Harness>,
}

/// How to run a program that has no `main`, but a function which an online judge would call with a square board.
#[derive(Debug)]
pub(crate) struct Harness {
    pub class: &'static str,
    pub function: &'static str,
    /// It stands in for an empty input.
    pub example: &'static str,
    /// The values of the board that an input holds, with 0 for an empty cell.
    pub read: fn(&[u8]) -> Option<Vec<u8>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct File {
    pub name: Arc<str>,
    /// It is compiled, and not only included.
    pub is_unit: bool,
    /// What its `#include`s say, with the quotes, and the number of the file that each means.
    pub includes: Vec<(String, usize)>,
    /// Its bytes and its first line in the whole text.
    pub bytes: Range<usize>,
    pub first_line: usize,
}

/// The files that a running program may read. The same name must always give the same answer.
pub(crate) trait Data: Debug + Send + Sync {
    fn read(&self, name: &str, read_as: ReadAs) -> Result<Arc<Vec<u8>>, Absence>;
}

/// Text comes with no `\r`, as standard input does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ReadAs {
    Bytes,
    Utf8,
    ShiftJis,
}

/// Why a file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    Missing,
    /// Its name leads out of the program's folder.
    Outside,
    TooLarge,
}

/// A file that did not give a program what it asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WantedFile {
    pub name: String,
    /// `None` if it is there, and was read to its end.
    pub absence: Option<Absence>,
}

impl Source {
    /// Each file with its text. Their `bytes` and `first_line` are worked out here.
    pub fn of_files<'a>(files: impl IntoIterator<Item = (File, &'a str)>) -> Self {
        let (mut text, mut placed, mut first_line) = (String::new(), Vec::new(), 1);
        for (file, own) in files {
            if !placed.is_empty() && !text.ends_with('\n') {
                text.push('\n');
                first_line += 1;
            }
            placed.push(File {
                bytes: text.len()..text.len() + own.len(),
                first_line,
                ..file
            });
            text += own;
            first_line += own.matches('\n').count();
        }
        Self {
            text,
            files: placed,
            data: None,
            harness: None,
        }
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }

    pub fn text_of(&self, file: &File) -> &str {
        &self.text[file.bytes.clone()]
    }

    pub fn main_text(&self) -> &str {
        self.text_of(&self.files[0])
    }

    /// The file that this byte is in, or stands at the end of.
    pub fn file_at(&self, byte: usize) -> &File {
        let found = self.files.iter().rfind(|file| file.bytes.start <= byte);
        found.unwrap_or(&self.files[0])
    }

    /// The line on which `span` begins, counted in its own file.
    #[inline]
    pub fn own_line(&self, span: Span) -> usize {
        (span.line + 1).saturating_sub(self.file_at(span.start).first_line)
    }

    pub fn places(&self) -> Places {
        let mut places = Places::default();
        if self.files.len() > 1 {
            for file in &self.files {
                places.push(file.name.clone(), file.first_line);
            }
        }
        places
    }

    /// The same program with these bytes replaced. They must be in order, and apart.
    pub fn edited(&self, edits: &[(Range<usize>, &str)]) -> Self {
        let mut texts = Vec::new();
        for file in &self.files {
            let (mut text, mut copied) = (String::new(), file.bytes.start);
            for (bytes, new) in edits {
                if self.file_at(bytes.start).bytes == file.bytes && bytes.start <= file.bytes.end {
                    text += &self.text[copied..bytes.start];
                    text += new;
                    copied = bytes.end.min(file.bytes.end);
                }
            }
            texts.push(text + &self.text[copied..file.bytes.end]);
        }
        let files = self.files.iter().cloned();
        Self {
            data: self.data.clone(),
            harness: self.harness,
            ..Self::of_files(files.zip(texts.iter().map(String::as_str)))
        }
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        let file = File {
            is_unit: true,
            ..File::default()
        };
        Self::of_files([(file, text)])
    }
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Default for Source {
    fn default() -> Self {
        "".into()
    }
}

impl Deref for Source {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}
