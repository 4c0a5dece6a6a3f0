//! A pipe made seekable, by keeping what has been read of it in a temporary file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use super::screen::Screen;

/// How long a silent pipe is waited for before the keys get a look.
const PATIENCE: Duration = Duration::from_millis(10);

pub(crate) struct Spool {
    file: File,
    length: u64,
    position: u64,
    chunks: Receiver<io::Result<Vec<u8>>>,
}

impl Spool {
    /// Only what the player asks for is read, so an endless writer does not fill the disk.
    pub fn new(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, chunks) = sync_channel(4);
        std::thread::spawn(move || {
            loop {
                let mut chunk = vec![0; 1 << 16];
                let read = pipe.read(&mut chunk).map(|count| chunk[..count].to_vec());
                if read.as_ref().is_ok_and(Vec::is_empty) || sender.send(read).is_err() {
                    break;
                }
            }
        });
        Ok(Self {
            file: tempfile::tempfile()?,
            length: 0,
            position: 0,
            chunks,
        })
    }

    /// While the player is open, a silent pipe gives `WouldBlock`, and is read again in a later
    /// slice.
    fn fetch(&mut self) -> io::Result<()> {
        loop {
            match self.chunks.recv_timeout(PATIENCE) {
                Ok(chunk) => {
                    let chunk = chunk?;
                    self.file.seek(SeekFrom::End(0))?;
                    self.file.write_all(&chunk)?;
                    self.length += chunk.len() as u64;
                    return Ok(());
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Err(RecvTimeoutError::Timeout) if Screen::is_open() => {
                    return Err(io::ErrorKind::WouldBlock.into());
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

impl Read for Spool {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.position == self.length {
            self.fetch()?;
        }
        self.file.seek(SeekFrom::Start(self.position))?;
        let count = self.file.read(into)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Spool {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.file.seek(to)?;
        Ok(self.position)
    }
}
