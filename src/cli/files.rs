//! Opening what the command line names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::disk::Disk;
use crate::c::Source;
use crate::c::compiler::Dialect;
use crate::input::{self, Decoded, InputError};
use crate::program::project::{Folder, MOST_CODE_BYTES, Project};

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

/// A learner's program, and the compiler that it is taken to be for unless one is `chosen`.
pub(super) fn read_code(
    path: &Path,
    chosen: Option<Dialect>,
) -> Result<(Source, Dialect), InputError> {
    let Project { source, dialect } = match !is_stdin(path) && path.is_dir() {
        true => only_program_in(path)?,
        false => program_from(path)?,
    };
    Ok((source, chosen.unwrap_or(dialect)))
}

fn only_program_in(folder: &Path) -> Result<Project, InputError> {
    match <[_; 1]>::try_from(Folder::new(Disk::new(folder)).programs()) {
        Ok([(_, project)]) => project,
        Err(_) => Err(io::Error::from(io::ErrorKind::IsADirectory).into()),
    }
}

fn program_from(path: &Path) -> Result<Project, InputError> {
    let mut bytes = Vec::new();
    open_bytes(path)?
        .take(MOST_CODE_BYTES as u64)
        .read_to_end(&mut bytes)?;
    // What comes through a pipe stands in no folder.
    let folder = match !is_stdin(path) && path.is_file() {
        true => Folder::new(Disk::new(folder_of(path))),
        false => Folder::in_memory([]),
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    folder.project_with(&name, &bytes)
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
