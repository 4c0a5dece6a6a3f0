//! What a pupil has handed in, read within limits that hold for that pupil alone.

use std::collections::{BTreeMap, BTreeSet};

use super::clutter::{is_build_folder, is_code, is_litter, is_source, may_hold_a_program};
use super::pupil::{Handed, Pupil};
use crate::c::LARGEST_FILE;
use crate::input::{Content, Obstacle, in_counting_order, stem_and_ending};
use crate::program::project::{Folder, MOST_CODE_BYTES, Project};

pub(super) const DEEPEST_ZIP: usize = 4;
const MOST_FILES: usize = 20_000;
const MOST_PROGRAMS: usize = 100;
/// In bytes.
const MOST_OF_ZIPS: usize = 512 << 20;
const MOST_CODE: usize = 16 << 20;

#[derive(Default)]
pub(crate) struct Work {
    pub pieces: Vec<Piece>,
    /// With those of their zips, and the zips that are empty.
    pub files: Vec<Handed>,
    /// The paths of the programs that were not asked for.
    pub left_out: Vec<String>,
    pub tells_paths: bool,
}

/// A program, or a file that may hold one and cannot be read.
pub(crate) struct Piece {
    /// As the pupil knows it.
    pub path: String,
    /// As the teacher finds it.
    pub file: String,
    pub project: Result<Project, Obstacle>,
}

impl Piece {
    /// Without its folders.
    #[cfg(any(feature = "web", test))]
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    fn refused(file: &Handed, obstacle: Obstacle) -> Self {
        Self {
            path: file.path.clone(),
            file: file.entry.whole_path(),
            project: Err(obstacle),
        }
    }
}

impl Work {
    /// With `only`, just the programs that have that in their paths.
    pub fn of(pupil: &Pupil, only: Option<&str>) -> Self {
        Self::read(pupil, only).unwrap_or_else(|obstacle| Self {
            pieces: vec![Piece {
                path: String::new(),
                file: pupil.place.join(std::path::MAIN_SEPARATOR_STR),
                project: Err(obstacle),
            }],
            ..Self::default()
        })
    }

    fn read(pupil: &Pupil, only: Option<&str>) -> Result<Self, Obstacle> {
        if pupil.files.len() > MOST_FILES {
            return Err(Obstacle::TooManyFiles { limit: MOST_FILES });
        }
        let mut opener = Opener::default();
        opener.add(pupil.files.clone(), 0);
        let files = without_build_folders(opener.files);
        let mut pieces = opener.refused;
        pieces.extend(programs(&files)?);
        // What cannot be opened may hold the program that is asked for.
        let is_unwanted = |piece: &mut Piece| {
            piece.project.is_ok() && only.is_some_and(|only| !has_part(&piece.path, only))
        };
        let left_out = pieces
            .extract_if(.., is_unwanted)
            .map(|piece| piece.path)
            .collect();
        if pieces.len() > MOST_PROGRAMS {
            return Err(Obstacle::TooManyPrograms {
                limit: MOST_PROGRAMS,
            });
        }
        pieces.sort_by_cached_key(|piece| in_counting_order(&piece.path));
        Ok(Self {
            pieces,
            files,
            left_out,
            tells_paths: pupil.tells_paths,
        })
    }
}

/// `Homework 1` is no part of `Homework 10`.
fn has_part(path: &str, part: &str) -> bool {
    path.match_indices(part).any(|(start, _)| {
        let (before, after) = (&path[..start], &path[start + part.len()..]);
        let begins_in_a_number =
            before.ends_with(char::is_numeric) && part.starts_with(char::is_numeric);
        let ends_in_a_number =
            part.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        !begins_in_a_number && !ends_in_a_number
    })
}

/// Puts the files of a pupil's zips among the others.
#[derive(Default)]
struct Opener {
    files: Vec<Handed>,
    refused: Vec<Piece>,

    listed: usize,
    unpacked: u64,
}

impl Opener {
    fn add(&mut self, files: Vec<Handed>, nesting: usize) {
        self.listed += files.len();
        for file in files {
            if let Content::Refused(obstacle) = &file.entry.content
                && may_hide_code(&file)
            {
                self.refused.push(Piece::refused(&file, obstacle.clone()));
            } else if file.entry.is_zip() {
                match self.open(&file, nesting) {
                    Ok(inside) if inside.is_empty() => self.files.push(file),
                    Ok(inside) => self.add(inside, nesting + 1),
                    Err(obstacle) => self.refused.push(Piece::refused(&file, obstacle)),
                }
            } else if !file.entry.is_folder() {
                self.files.push(file);
            }
        }
    }

    fn open(&mut self, zip: &Handed, nesting: usize) -> Result<Vec<Handed>, Obstacle> {
        if nesting == DEEPEST_ZIP {
            return Err(Obstacle::TooDeep { limit: DEEPEST_ZIP });
        } else if self.listed > MOST_FILES {
            return Err(Obstacle::TooManyFiles { limit: MOST_FILES });
        }
        let unpacked = self.unpacked.saturating_add(zip.entry.size());
        if unpacked > MOST_OF_ZIPS as u64 {
            return Err(Obstacle::TooMuch {
                limit: MOST_OF_ZIPS,
            });
        }
        self.unpacked = unpacked;
        let depth = zip.entry.path.len();
        let entries = zip.entry.unzip(MOST_FILES)?;
        let mut inside = Vec::new();
        for entry in entries {
            if entry.is_folder() || is_litter(&entry, depth) {
                self.listed += 1;
            } else {
                let path = format!("{}/{}", zip.path, entry.path[depth..].join("/"));
                inside.push(Handed { path, entry });
            }
        }
        Ok(inside)
    }
}

/// A name with no ending may be a folder's.
fn may_hide_code(file: &Handed) -> bool {
    may_hold_a_program(&file.entry) || stem_and_ending(file.entry.name()).1.is_empty()
}

/// Unless the pupil's only sources are in them.
fn without_build_folders(mut files: Vec<Handed>) -> Vec<Handed> {
    let is_built = |file: &Handed| file.path.rsplit('/').skip(1).any(is_build_folder);
    let sources: BTreeSet<bool> = files
        .iter()
        .filter(|file| is_source(&file.entry))
        .map(is_built)
        .collect();
    if sources.contains(&false) {
        files.retain(|file| !is_built(file));
    }
    files
}

/// Code is read now, so that a file that cannot be is told of. Other files wait until a program opens them.
fn programs(files: &[Handed]) -> Result<Vec<Piece>, Obstacle> {
    let mut pieces = Vec::new();

    let mut by_path = BTreeMap::new();
    let mut code = 0;
    for file in files {
        let mut entry = file.entry.clone();
        if is_code(&entry) {
            let is_too_large = entry.size() > MOST_CODE_BYTES as u64;
            code += if is_too_large { 0 } else { entry.size() };
            if code > MOST_CODE as u64 {
                return Err(Obstacle::TooMuch { limit: MOST_CODE });
            }
            match entry.read(if is_too_large {
                LARGEST_FILE
            } else {
                MOST_CODE_BYTES
            }) {
                Ok(bytes) => entry.content = bytes.into(),
                Err(obstacle) => {
                    pieces.push(Piece::refused(file, obstacle));
                    continue;
                }
            }
        }
        // A loose `sato.c` beside `sato/sato.c`.
        let mut path = file.path.clone();
        while by_path.contains_key(&path) {
            path.insert_str(0, "(2)/");
        }
        by_path.insert(path, entry);
    }
    for (path, project) in Folder::of_entries(by_path.clone()).programs() {
        pieces.push(Piece {
            file: by_path[&path].whole_path(),
            path,
            project: project.map_err(Obstacle::from),
        });
    }
    Ok(pieces)
}
