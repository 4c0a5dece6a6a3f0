//! Opening, closing and moving about in streams: `fopen` and its kin, and the same for `fstream` and `stringstream`.

use super::Call;
use super::disk::{Buffer, error_text};
use super::streams::{Medium, Reader, Stream};
use crate::c::compiler::Program;
use crate::c::compiler::builtins::{ERRORS, Files, NO_SUCH_FILE, mode};
use crate::c::compiler::instructions::pointer;
use crate::c::vm::FaultKind;
use crate::c::vm::memory::Origin;
use crate::c::vm::stop::Ran;

const FAILED: i64 = -1;

/// `fopen`'s second argument. Visual C++ lets an encoding follow a comma.
fn mode_of(letters: &[u8]) -> Option<i64> {
    let letters = letters.split(|&letter| letter == b',').next()?;
    let mut how = match letters.first()? {
        b'r' => mode::READ,
        b'w' => mode::WRITE | mode::EMPTY,
        b'a' => mode::WRITE | mode::APPEND,
        _ => return None,
    };
    if letters.contains(&b'+') {
        how |= mode::READ | mode::WRITE;
    }
    if letters.contains(&b'b') {
        how |= mode::BINARY;
    }
    Some(how)
}

impl Call<'_> {
    pub(super) fn file_function(&mut self, function: Files) -> Ran<i64> {
        let (first, second, third) = (self.argument(0), self.argument(1), self.argument(2));
        Ok(match function {
            Files::Open => self.fopen(0, None)?,
            Files::Reopen => self.fopen(0, Some(third))?,
            Files::OpenChecked => {
                let stream = self.fopen(1, self.optional(3))?;
                self.write_all(first, [stream].into_iter())?;
                if stream == 0 { NO_SUCH_FILE } else { 0 }
            }
            Files::Close => self.close(first).map(|()| 0)?,
            Files::Read => self.read_items()?,
            Files::Write => self.write_items()?,
            Files::Seek => match self.seek(first, second, third, false)? {
                true => 0,
                false => FAILED,
            },
            Files::Rewind => {
                self.seek(first, 0, 0, false)?;
                self.discard_typed(first)?;
                0
            }
            Files::Tell => self.stream(first)?.reader.position as i64,
            Files::IsBad => self.stream(first)?.is_bad.into(),
            Files::Remove => self.remove(0)?,
            Files::Rename => self.rename()?,
            Files::Exists => match self.open_on_disk(0, mode::READ)? {
                Medium::Closed => FAILED,
                _ => 0,
            },
            Files::LastError => self.machine.world.last_error,
            Files::ErrorText => {
                let text = error_text(first).as_bytes();
                self.machine.add_text(text, Origin::Literal)?
            }
            Files::Make => self.make_stream(first).map(|_| first)?,
            Files::OpenStream => self.open_stream(first, third).map(|()| first)?,
            Files::CloseStream => {
                let stream = self.stream(first)?;
                stream.reader.has_failed |= stream.medium == Medium::Closed;
                (stream.medium, stream.mode) = (Medium::Closed, 0);
                first
            }
            Files::IsOpen => (self.stream(first)?.medium != Medium::Closed).into(),
            Files::IsGood => self.stream(first)?.is_good().into(),
            Files::State => self.stream(first)?.state(),
            Files::SetText => self.give_text(first).map(|()| first)?,
            Files::GetText => {
                let text = match &self.stream(first)?.medium {
                    Medium::Text { buffer, .. } => buffer.bytes.clone(),
                    _ => Default::default(),
                };
                self.set_string(1, &text).map(|()| first)?
            }
            Files::Move => {
                let moved = std::mem::take(self.stream(second)?);
                *self.make_stream(first)? = moved;
                first
            }
            Files::ReadBytes => {
                let wanted = self.count(2);
                let is_whole = self.stream(first)?.is_good()
                    && self.read_raw(first, second, wanted)? == wanted;
                self.stream(first)?.reader.has_failed |= !is_whole;
                first
            }
            Files::WriteBytes => {
                let bytes = self.raw_bytes(second, self.count(2))?;
                self.insert(first, &bytes).map(|()| first)?
            }
            Files::OpenDescriptor => self.open_descriptor(second)?,
            Files::ReadFrom | Files::WriteTo | Files::CloseDescriptor => {
                self.use_descriptor(function)?
            }
            Files::CountRead => self.stream(first)?.last_read as i64,
            Files::Target => first,
            Files::Redirect => {
                let redirected = &mut self.machine.world.streams.redirected;
                redirected.insert(first, second).unwrap_or(first)
            }
            Files::Pour => {
                let before = self.stream(second)?.reader;
                let bytes = self.take_bytes(second, usize::MAX)?;
                self.stream(second)?.reader.has_met_end = before.has_met_end;
                self.insert(first, &bytes)?;
                self.stream(first)?.reader.has_failed |= bytes.is_empty();
                first
            }
            Files::SeekToRead | Files::SeekToWrite => {
                let is_to_write = function == Files::SeekToWrite;
                let reader = &mut self.stream(first)?.reader;
                reader.has_met_end &= is_to_write;
                if !reader.has_failed && !self.seek(first, second, third, is_to_write)? {
                    self.stream(first)?.reader.has_failed = true;
                }
                first
            }
            Files::TellToRead | Files::TellToWrite => {
                let stream = self.stream(first)?;
                stream.reader.has_failed |= function == Files::TellToRead && !stream.is_good();
                match stream.medium {
                    _ if stream.reader.has_failed => FAILED,
                    Medium::Text { put, .. } if function == Files::TellToWrite => put as i64,
                    Medium::Text { .. } | Medium::File(_) => stream.reader.position as i64,
                    _ => FAILED,
                }
            }
        })
    }

    fn make_stream(&mut self, address: i64) -> Ran<&mut Stream> {
        let machine = &mut *self.machine;
        machine.bulk += 4 * machine.world.streams.count() as u64;
        machine.world.streams.make(address, &mut machine.memory)
    }

    pub(super) fn close(&mut self, number: i64) -> Ran<()> {
        *self.stream(number)? = Stream::default();
        if number > ERRORS {
            self.machine
                .memory
                .release(pointer::slot(pointer::tag(number)));
        }
        Ok(())
    }

    fn file_name(&mut self, position: usize) -> Ran<String> {
        Ok(self.program.dialect.decode(&self.text(position)?))
    }

    /// The file that the argument at `position` names.
    pub(super) fn open_on_disk(&mut self, position: usize, how: i64) -> Ran<Medium> {
        let name = self.file_name(position)?;
        let (world, memory) = (&mut self.machine.world, &mut self.machine.memory);
        world.display_version += 1;
        let found = world.disk.open(&name, how, self.program, memory)?;
        if found.is_none() {
            world.last_error = NO_SUCH_FILE;
        }
        Ok(found.map_or(Medium::Closed, Medium::File))
    }

    /// The name is the argument at `position`, and the mode the next. `freopen` has a stream to `reuse`.
    fn fopen(&mut self, position: usize, reuse: Option<i64>) -> Ran<i64> {
        let letters = self.text(position + 1)?;
        let how = mode_of(&letters).ok_or_else(|| FaultKind::FileMode {
            mode: self
                .program
                .dialect
                .decode(&letters)
                .chars()
                .take(20)
                .collect(),
        })?;
        // Windows' names for the console.
        let name = self.file_name(position)?.to_ascii_uppercase();
        let medium = match &*name {
            "CON" | "CONOUT$" if how & mode::WRITE != 0 => Medium::Screen { is_error: false },
            _ => self.open_on_disk(position, how)?,
        };
        self.attach(medium, how, reuse)
    }

    /// The stream, or 0 if the medium is closed.
    pub(super) fn attach(&mut self, medium: Medium, how: i64, reuse: Option<i64>) -> Ran<i64> {
        let is_open = medium != Medium::Closed;
        let number = match reuse {
            Some(number) => number,
            None if !is_open => return Ok(0),
            None => {
                let memory = &mut self.machine.memory;
                let address = memory.allocate(0, 0, Program::CHARACTERS, Origin::Argument)?;
                self.make_stream(address).map(|_| address)?
            }
        };
        let stream = self.stream(number)?;
        (stream.medium, stream.reader) = (medium, Reader::default());
        stream.mode = if is_open { how } else { 0 };
        if how & (mode::APPEND | mode::READ) == mode::APPEND {
            self.seek(number, 0, mode::FROM_END, false)?;
        }
        Ok(if is_open { number } else { 0 })
    }

    /// `stream.open(name, how)`. One that is open already fails, and keeps its file.
    fn open_stream(&mut self, number: i64, mut how: i64) -> Ran<()> {
        if how & mode::APPEND != 0 {
            how |= mode::WRITE;
        } else if how & (mode::READ | mode::WRITE) == mode::WRITE {
            how |= mode::EMPTY;
        }
        let is_mode = match how & mode::EMPTY {
            0 => how & (mode::READ | mode::WRITE) != 0,
            _ => how & (mode::WRITE | mode::APPEND) == mode::WRITE,
        };
        let medium = match self.stream(number)?.medium {
            Medium::Closed if is_mode => self.open_on_disk(1, how)?,
            _ => Medium::Closed,
        };
        let stream = self.stream(number)?;
        if medium == Medium::Closed {
            stream.reader.has_failed = true;
            return Ok(());
        }
        (stream.medium, stream.mode) = (medium, how);
        (stream.reader, stream.is_bad) = (Reader::default(), false);
        if how & (mode::AT_END | mode::APPEND) != 0 {
            self.seek(number, 0, mode::FROM_END, false)?;
        }
        Ok(())
    }

    /// `stream.str(text)`, which clears no failure. A constructor also gives the mode.
    fn give_text(&mut self, number: i64) -> Ran<()> {
        let (text, how) = (self.text(1)?, self.optional(2));
        let (world, memory) = (&mut self.machine.world, &mut self.machine.memory);
        let stream = world.streams.get(number, memory)?;
        let mut buffer = Buffer::default();
        buffer.write(0, &text, memory)?;
        if let Medium::Text { buffer: old, .. } = &mut stream.medium {
            old.empty(memory);
        }
        stream.mode = how.unwrap_or(stream.mode);
        let starts_at_end = stream.mode & (mode::AT_END | mode::APPEND) != 0;
        let put = if starts_at_end { text.len() } else { 0 };
        (stream.medium, stream.reader.position) = (Medium::Text { buffer, put }, 0);
        Ok(())
    }

    /// Whether there is such a place. A file may be written past its end.
    fn seek(&mut self, number: i64, offset: i64, from: i64, is_to_write: bool) -> Ran<bool> {
        let world = &mut self.machine.world;
        let stream = world.streams.get(number, &self.machine.memory)?;
        let read = &mut stream.reader.position;
        let (position, length, furthest) = match &mut stream.medium {
            Medium::File(key) => (read, world.disk.file(key).bytes().len(), i32::MAX as usize),
            Medium::Text { buffer, put } => {
                let length = buffer.bytes.len();
                (if is_to_write { put } else { read }, length, length)
            }
            _ => return Ok(false),
        };
        let start = match from {
            mode::FROM_START => 0,
            mode::FROM_HERE => *position,
            mode::FROM_END => length,
            _ => return Ok(false),
        };
        let target = usize::try_from(offset.saturating_add(start as i64)).ok();
        let Some(target) = target.filter(|&target| target <= furthest) else {
            return Ok(false);
        };
        *position = target;
        stream.reader.has_met_end &= is_to_write;
        stream.reader.put_back = None;
        Ok(true)
    }

    fn remove(&mut self, position: usize) -> Ran<i64> {
        let name = self.file_name(position)?;
        let (world, memory) = (&mut self.machine.world, &mut self.machine.memory);
        world.display_version += 1;
        if world.disk.remove(&name, self.program, memory)? {
            return Ok(0);
        }
        world.last_error = NO_SUCH_FILE;
        Ok(FAILED)
    }

    fn rename(&mut self) -> Ran<i64> {
        let Medium::File(old) = self.open_on_disk(0, mode::READ)? else {
            return Ok(FAILED);
        };
        let bytes = self.machine.world.disk.file(&old).bytes().clone();
        self.machine.bulk += bytes.len() as u64;
        self.remove(0)?;
        let Medium::File(new) = self.open_on_disk(1, mode::WRITE | mode::EMPTY)? else {
            return Ok(FAILED);
        };
        let (world, memory) = (&mut self.machine.world, &mut self.machine.memory);
        world.disk.write(&new, None, &bytes, memory).map(|_| 0)
    }
}
