//! Lines of a UTF-8 stream, with any line ends. A read that fails can be tried again, and loses nothing.

use std::io::{self, Read, Seek, SeekFrom};

use super::InputError;

const CHUNK: usize = 32 * 1024;

/// A place between two lines.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Position {
    pub offset: u64,
    /// How many lines lie before it.
    pub line: u64,
    /// A line feed here is the second half of a CRLF.
    after_carriage_return: bool,
}

pub(crate) struct Lines<R> {
    source: R,
    longest: usize,
    buffer: Vec<u8>,
    /// Where the unread part of `buffer` starts.
    start: usize,
    position: Position,
    /// The last line, if it had bytes that are not UTF-8.
    mended: String,
}

impl<R: Read> Lines<R> {
    /// `longest` bounds a line in bytes, and with it the memory used.
    pub fn new(source: R, longest: usize) -> Self {
        Self {
            source,
            longest,
            buffer: Vec::new(),
            start: 0,
            position: Position::default(),
            mended: String::new(),
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// The number of the line last read, or of the one that was not text; from 1.
    pub fn number(&self) -> u64 {
        self.position.line
    }

    pub fn next_line(&mut self) -> Result<Option<&str>, InputError> {
        let mut searched = 0;
        let (length, ending) = loop {
            let unread = &self.buffer[self.start..];
            match memchr::memchr2(b'\n', b'\r', &unread[searched..])
                .map(|at| (searched + at, unread[searched + at]))
            {
                Some((0, b'\n')) if self.position.after_carriage_return => {
                    self.consume(1);
                    self.position.after_carriage_return = false;
                }
                Some((length, ending)) => break (length, Some(ending)),
                None => {
                    searched = unread.len();
                    if searched > self.longest || !self.fill()? {
                        break (searched, None);
                    }
                }
            }
        };
        if length == 0 && ending.is_none() {
            return Ok(None);
        }
        self.position.line += 1;
        let line = self.start..self.start + length;
        if self.buffer[line.clone()].contains(&0) {
            return Err(InputError::Binary);
        }
        if length > self.longest {
            return Err(InputError::LineTooLong {
                limit: self.longest,
            });
        }
        self.consume(length + usize::from(ending.is_some()));
        self.position.after_carriage_return = ending == Some(b'\r');
        let text = str::from_utf8(&self.buffer[line.clone()]).unwrap_or_else(|_| {
            self.mended = String::from_utf8_lossy(&self.buffer[line]).into();
            &self.mended
        });
        // Joined files have a BOM in the middle; old DOS tools end a file with Ctrl-Z.
        Ok(Some(
            text.trim_start_matches('\u{FEFF}')
                .trim_end_matches('\u{1A}'),
        ))
    }

    fn consume(&mut self, bytes: usize) {
        self.start += bytes;
        self.position.offset += bytes as u64;
    }

    /// Reads more bytes; false at the end of the stream.
    fn fill(&mut self) -> io::Result<bool> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let mut chunk = [0; CHUNK];
        loop {
            match self.source.read(&mut chunk) {
                Ok(count) => {
                    self.buffer.extend_from_slice(&chunk[..count]);
                    return Ok(count > 0);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

impl<R: Seek> Lines<R> {
    pub fn seek(&mut self, position: Position) -> io::Result<()> {
        self.source.seek(SeekFrom::Start(position.offset))?;
        self.buffer.clear();
        self.start = 0;
        self.position = position;
        Ok(())
    }
}
