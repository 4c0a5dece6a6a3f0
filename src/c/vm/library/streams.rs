//! Streams: the console's three, and any number on files and on texts in memory. Each has its own state and format.
//!
//! A stream is known by a number: 1 to 3 for the console's, and else the address of its object, with which it ends.

use std::collections::BTreeMap;

use super::disk::{Buffer, Key};
use super::style::Style;
use super::{Call, World};
use crate::c::compiler::Dialect;
use crate::c::compiler::builtins::{ERRORS, INPUT, mode};
use crate::c::vm::memory::Memory;
use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{FaultKind, Limit, MOST_OUTPUT};

/// What a stream costs besides its text, in elements.
const OVERHEAD: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Medium {
    #[default]
    Closed,
    Keyboard,
    Screen {
        is_error: bool,
    },
    File(Key),
    /// A text is written at another place than it is read. A file has one position for both.
    Text {
        buffer: Buffer,
        put: usize,
    },
}

/// How far a stream has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Reader {
    pub position: usize,
    pub has_met_end: bool,
    /// A `cin >>` failed, and so do all until `cin.clear()`.
    pub has_failed: bool,
    /// What `ungetc` has put in place of the byte at `position`.
    pub put_back: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stream {
    pub medium: Medium,
    pub mode: i64,
    pub reader: Reader,
    pub style: Style,
    /// It was used against its mode, which `ferror` and `bad` report.
    pub is_bad: bool,
    /// The bytes that the last call took.
    pub last_read: usize,
}

impl Stream {
    pub fn is_good(&self) -> bool {
        !self.reader.has_failed && !self.reader.has_met_end
    }

    pub fn state(&self) -> i64 {
        i64::from(self.is_bad) * mode::BAD
            + i64::from(self.reader.has_met_end) * mode::MET_END
            + i64::from(self.reader.has_failed) * mode::FAILED
    }

    pub fn refuse(&mut self) {
        (self.reader.has_failed, self.is_bad) = (true, true);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Streams {
    console: [Stream; 3],
    others: BTreeMap<i64, Stream>,
    /// The streams of C++ that `rdbuf` has made stand for others.
    pub redirected: BTreeMap<i64, i64>,
}

impl Default for Streams {
    fn default() -> Self {
        let stream = |medium, mode| Stream {
            medium,
            mode,
            ..Stream::default()
        };
        Self {
            console: [
                stream(Medium::Keyboard, mode::READ),
                stream(Medium::Screen { is_error: false }, mode::WRITE),
                stream(Medium::Screen { is_error: true }, mode::WRITE),
            ],
            others: BTreeMap::new(),
            redirected: BTreeMap::new(),
        }
    }
}

impl Streams {
    pub fn input(&mut self) -> &mut Stream {
        &mut self.console[0]
    }

    pub fn target(&self, number: i64) -> i64 {
        self.redirected.get(&number).copied().unwrap_or(number)
    }

    pub fn get(&mut self, number: i64, memory: &Memory) -> Ran<&mut Stream> {
        match number {
            0 => Err(FaultKind::NullFile.into()),
            INPUT..=ERRORS => Ok(&mut self.console[(number - INPUT) as usize]),
            _ => {
                let stream = self.others.get_mut(&number);
                let live = stream.filter(|_| memory.object(number).is_ok());
                live.ok_or_else(|| FaultKind::ClosedFile.into())
            }
        }
    }

    /// Those that have been made, and were still there when the last was.
    pub fn count(&self) -> usize {
        self.others.len()
    }

    /// A closed one, in place of any that this object was before. Those whose objects are gone go now.
    pub fn make(&mut self, address: i64, memory: &mut Memory) -> Ran<&mut Stream> {
        self.others.retain(|&other, stream| {
            let stays = other != address && memory.object(other).is_ok();
            if !stays {
                memory.used -= OVERHEAD;
                self.redirected.remove(&other);
                if let Medium::Text { buffer, .. } = &mut stream.medium {
                    buffer.empty(memory);
                }
            }
            stays
        });
        memory.reserve(OVERHEAD)?;
        Ok(self.others.entry(address).or_default())
    }
}

impl World {
    /// As much of `text` as the limit on output has room for.
    fn within_limit<'a>(&mut self, text: &'a [u8]) -> &'a [u8] {
        let kept = &text[..text.len().min((MOST_OUTPUT - self.output_length) as usize)];
        self.output_length += kept.len() as u64;
        kept
    }
}

impl Call<'_> {
    pub(super) fn stream(&mut self, number: i64) -> Ran<&mut Stream> {
        let machine = &mut *self.machine;
        machine.world.streams.get(number, &machine.memory)
    }

    /// A stream of C++ that has failed takes nothing until it is cleared.
    pub(super) fn insert(&mut self, number: i64, text: &[u8]) -> Ran<()> {
        if self.stream(number)?.is_good() {
            self.send(number, text)?;
        }
        Ok(())
    }

    /// Whether the stream took it.
    pub(super) fn send(&mut self, number: i64, text: &[u8]) -> Ran<bool> {
        let (world, memory) = (&mut self.machine.world, &mut self.machine.memory);
        let stream = world.streams.get(number, memory)?;
        let appends = stream.mode & mode::APPEND != 0;
        let kept = match &mut stream.medium {
            _ if stream.mode & mode::WRITE == 0 => {
                stream.refuse();
                return Ok(false);
            }
            Medium::Closed | Medium::Keyboard => return Ok(false),
            Medium::Text { buffer, put } => {
                let at = if appends { buffer.bytes.len() } else { *put };
                buffer.write(at, text, memory)?;
                *put = at + text.len();
                self.machine.bulk += text.len() as u64;
                return Ok(true);
            }
            &mut Medium::Screen { is_error } => {
                let kept = world.within_limit(text);
                match world.dialect {
                    Dialect::Gcc => self.listener.hear_output(kept, is_error),
                    Dialect::VisualCpp => {
                        let shown = world.screens[usize::from(is_error)].show(kept);
                        self.listener.hear_output(&shown, is_error);
                    }
                }
                kept
            }
            Medium::File(key) => {
                let (key, position) = (key.clone(), (!appends).then_some(stream.reader.position));
                let kept = world.within_limit(text);
                let after = world.disk.write(&key, position, kept, memory)?;
                world.streams.get(number, memory)?.reader.position = after;
                world.display_version += 1;
                self.listener.hear_file_written();
                kept
            }
        };
        match kept.len() < text.len() {
            true => Err(Trap::Limit(Limit::Output)),
            false => Ok(true),
        }
    }
}
