//! Opening what the command line names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::c::LARGEST_FILE;
use crate::c::compiler::Dialect;
use crate::input::{self, Decoded, InputError};

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The folder that holds a file; `.` for a bare name.
pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Opens a file. Unix would open a folder too, and fail only at the first read.
pub(super) fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    File::open(path)
}

fn open_bytes(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) {
        Box::new(io::stdin())
    } else {
        Box::new(open_file(path)?)
    })
}

/// A file, or standard input for `-`, as UTF-8.
pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(Box::new(Decoded::new(open_bytes(path)?)))
}

pub(super) fn read_text(path: &Path, limit: usize) -> Result<String, InputError> {
    input::read_text(open_bytes(path)?, limit)
}

/// A learner's code, and the compiler that it is taken to be for unless one is `chosen`.
/// Visual Studio is what saves code as Shift_JIS.
pub(super) fn read_code(
    path: &Path,
    chosen: Option<Dialect>,
) -> Result<(String, Dialect), InputError> {
    // In any encoding, this many bytes are past the limit.
    let mut bytes = Vec::new();
    open_bytes(path)?
        .take(4 * LARGEST_FILE as u64)
        .read_to_end(&mut bytes)?;
    let source = input::read_text(&bytes[..], LARGEST_FILE)?;
    let usual = match input::encoding_of(&bytes) == encoding_rs::SHIFT_JIS {
        true => Dialect::VisualCpp,
        false => Dialect::Gcc,
    };
    Ok((source, chosen.unwrap_or(usual)))
}

/// The file itself, if it can seek and needs no decoding.
pub(super) fn seekable(path: &Path) -> Option<File> {
    if is_stdin(path) || !path.is_file() {
        return None;
    }
    let mut sample = Vec::new();
    File::open(path)
        .ok()?
        .take(input::SAMPLE as u64)
        .read_to_end(&mut sample)
        .ok()?;
    File::open(path)
        .ok()
        .filter(|_| input::encoding_of(&sample) == encoding_rs::UTF_8)
}
