//! A file that the browser holds, read in blocks as it is needed.

use std::io::{self, Read, Seek, SeekFrom};

use wasm_bindgen::prelude::*;

use crate::input::{Obstacle, Seekable, Stored};

/// Each request to the browser takes about as long as copying this many bytes.
const BLOCK: u64 = 256 << 10;

#[wasm_bindgen]
extern "C" {
    /// page/worker.ts defines it. Nothing comes if the file has changed or is locked.
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(number: u32, from: f64, to: f64) -> Option<Vec<u8>>;
}

#[derive(Clone, Copy)]
pub(super) struct BrowserFile {
    /// Its place in the Worker's list.
    pub number: u32,
    pub size: u64,
}

struct Reader {
    file: BrowserFile,
    at: u64,
    /// Unlike a `BufReader`'s, it outlasts a seek, of which a zip makes one for each name.
    block: Vec<u8>,
    block_at: u64,
}

impl Stored for BrowserFile {
    fn open(&self) -> io::Result<Box<dyn Seekable + '_>> {
        Ok(Box::new(Reader {
            file: *self,
            at: 0,
            block: Vec::new(),
            block_at: 0,
        }))
    }
}

impl Read for Reader {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.at >= self.file.size {
            return Ok(0);
        }
        let held = self.block_at..self.block_at + self.block.len() as u64;
        if !held.contains(&self.at) {
            let block = read_file(self.file.number, self.at as f64, (self.at + BLOCK) as f64);
            self.block = block.ok_or(Obstacle::WITHHELD)?;
            self.block_at = self.at;
        }
        let mut rest = &self.block[(self.at - self.block_at) as usize..];
        let count = rest.read(into)?;
        self.at += count as u64;
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::End(by) => self.file.size.checked_add_signed(by),
            SeekFrom::Current(by) => self.at.checked_add_signed(by),
        };
        self.at = at.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}
