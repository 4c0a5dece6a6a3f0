//! The members of a zip. Nothing that it says of itself is trusted.

use std::io::{self, Read};
use std::sync::Arc;

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
use zip::read::{Config, OwnedZipFileEntry};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipReadOptions};

use super::stored::{Obstacle, Stored};

pub(crate) struct Member {
    archive: Arc<dyn Stored>,
    header: OwnedZipFileEntry,
}

/// Japanese Windows writes names in Shift_JIS, and does not say so.
pub(crate) fn file_name(bytes: &[u8]) -> String {
    if let Ok(name) = str::from_utf8(bytes) {
        return name.into();
    }
    let japanese = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes);
    japanese
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
        .into()
}

/// In the zip's order. Two may have one name.
pub(super) fn members(archive: &Arc<dyn Stored>, most: usize) -> Result<Vec<Member>, Obstacle> {
    let mut list = ZipIterable::try_new(archive.open()?, Config::default()).map_err(of_zip)?;
    if list.len() > most {
        return Err(Obstacle::TooManyFiles { limit: most });
    }
    let mut members = Vec::new();
    for header in list.files().map_err(of_zip)? {
        members.push(Member {
            archive: archive.clone(),
            header: header.map_err(of_zip)?.into(),
        });
    }
    Ok(members)
}

impl Member {
    pub fn name(&self) -> String {
        file_name(self.header.as_ref().name_raw())
    }

    pub fn size(&self) -> u64 {
        self.header.as_ref().size()
    }

    pub fn packed_size(&self) -> u64 {
        self.header.as_ref().compressed_size()
    }

    /// What shows without reading it.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let header = self.header.as_ref();
        if header.is_symlink() {
            Some(Obstacle::Link)
        } else if header.encrypted() {
            Some(Obstacle::Encrypted)
        } else if !SUPPORTED_COMPRESSION_METHODS.contains(&header.compression()) {
            Some(Obstacle::Method)
        } else if self.packed_size() / 2 > self.size().saturating_add(1024) {
            // No packer makes a file this much larger, and reading it could take any time.
            Some(Obstacle::Damaged)
        } else {
            None
        }
    }

    /// Never more than `most` bytes, nor than it says that it has.
    pub fn unpack(&self, most: u64) -> Result<Vec<u8>, Obstacle> {
        let mut archive = self.archive.open()?;
        let header = self.header.as_ref();
        let file = header
            .with_reader(&mut archive, ZipReadOptions::new())
            .map_err(of_zip)?;
        let mut bytes = Vec::new();
        // The checksum is compared when the end is reached, so the reader must be let reach it.
        let mut file = file.take(self.size().saturating_add(1).min(most));
        file.read_to_end(&mut bytes).map_err(of_reading)?;
        match bytes.len() as u64 == self.size().min(most) {
            true => Ok(bytes),
            false => Err(Obstacle::Damaged),
        }
    }
}

fn of_zip(error: ZipError) -> Obstacle {
    match error {
        ZipError::Io(error) => of_reading(error),
        _ => Obstacle::Damaged,
    }
}

fn of_reading(error: io::Error) -> Obstacle {
    use io::ErrorKind::*;
    match error.kind() {
        InvalidData | InvalidInput | UnexpectedEof | Other => Obstacle::Damaged,
        _ => error.into(),
    }
}
