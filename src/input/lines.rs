//! Lines of a stream in any encoding that Windows or a Japanese editor writes.
//!
//! Lines are cut before they are decoded, so a position is a byte offset that a file can seek to.

use std::io::{self, Read, Seek, SeekFrom};

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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
    /// Unknown until the first bytes are in.
    encoding: Option<&'static Encoding>,
    buffer: Vec<u8>,
    /// Where the unread part of `buffer` starts.
    start: usize,
    position: Position,
    text: String,
}

impl<R: Read> Lines<R> {
    /// `longest` bounds a line in bytes, and with it the memory used.
    pub fn new(source: R, longest: usize) -> Self {
        Self {
            source,
            longest,
            encoding: None,
            buffer: Vec::new(),
            start: 0,
            position: Position::default(),
            text: String::new(),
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
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.sniff()?,
        };
        let unit = if encoding == UTF_16LE || encoding == UTF_16BE { 2 } else { 1 };
        let mut searched = 0;
        let (length, ending) = loop {
            let unread = &self.buffer[self.start..];
            match find_line_end(&unread[searched..], encoding) {
                Some((0, b'\n')) if searched == 0 && self.position.after_carriage_return => {
                    self.consume(unit);
                    self.position.after_carriage_return = false;
                }
                Some((at, ending)) => break (searched + at, Some(ending)),
                None => {
                    searched = unread.len() - unread.len() % unit;
                    if searched > self.longest || !self.fill()? {
                        break (self.buffer.len() - self.start, None);
                    }
                }
            }
        };
        if length == 0 && ending.is_none() {
            return Ok(None);
        }
        self.position.line += 1;
        self.decode(length, encoding);
        if self.text.contains('\0') {
            return Err(InputError::Binary);
        }
        if length > self.longest {
            return Err(InputError::LineTooLong { limit: self.longest });
        }
        self.consume(length + ending.map_or(0, |_| unit));
        self.position.after_carriage_return = ending == Some(b'\r');
        // Joined files have a BOM in the middle; old DOS tools end a file with Ctrl-Z.
        Ok(Some(self.text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}')))
    }

    fn sniff(&mut self) -> io::Result<&'static Encoding> {
        while self.buffer.len() < 2 && self.fill()? {}
        let encoding = match self.buffer[..] {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => UTF_16LE,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => UTF_16BE,
            _ => UTF_8,
        };
        self.encoding = Some(encoding);
        Ok(encoding)
    }

    fn decode(&mut self, length: usize, encoding: &'static Encoding) {
        let bytes = &self.buffer[self.start..self.start + length];
        self.text.clear();
        if encoding != UTF_8 {
            return self.text.push_str(&encoding.decode_without_bom_handling(bytes).0);
        }
        match str::from_utf8(bytes) {
            Ok(text) => self.text.push_str(text),
            Err(_) => self.text.push_str(
                &SHIFT_JIS
                    .decode_without_bom_handling_and_without_replacement(bytes)
                    .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0),
            ),
        }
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

/// The offset of the first CR or LF, and which of them it is.
fn find_line_end(bytes: &[u8], encoding: &'static Encoding) -> Option<(usize, u8)> {
    let mut found = memchr::memchr2_iter(b'\n', b'\r', bytes);
    if encoding == UTF_16LE {
        found.find(|&at| at % 2 == 0 && bytes.get(at + 1) == Some(&0)).map(|at| (at, bytes[at]))
    } else if encoding == UTF_16BE {
        found.find(|&at| at % 2 == 1 && bytes[at - 1] == 0).map(|at| (at - 1, bytes[at]))
    } else {
        found.next().map(|at| (at, bytes[at]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A pipe at its worst: one byte a read.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut into[..1])
        }
    }

    fn lines_of(bytes: &[u8]) -> Vec<String> {
        let mut lines = Lines::new(Trickle(bytes), 100);
        std::iter::from_fn(|| lines.next_line().unwrap().map(String::from)).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        // In UTF-16 one byte of 上 is a line feed; in Shift_JIS 表 ends in a backslash.
        let expected = ["a上表", "", "b"];
        for end in ["\n", "\r\n", "\r"] {
            let text = expected.join(end);
            let marked = format!("\u{FEFF}{text}{end}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let shift_jis = SHIFT_JIS.encode(&text).0;
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &little[2..], &big, &shift_jis] {
                assert_eq!(lines_of(bytes), expected);
            }
        }
    }

    #[test]
    fn endless_input_is_refused() {
        let mut letters = Lines::new(io::repeat(b'a'), 100);
        assert!(matches!(letters.next_line(), Err(InputError::LineTooLong { .. })));
        let mut zeros = Lines::new(io::repeat(0), 100);
        assert!(matches!(zeros.next_line(), Err(InputError::Binary)));
    }
}
