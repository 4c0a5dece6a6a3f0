//! What `check` is asked about: files by name or by wildcard, and the pupils of folders and zips.

use std::path::{Path, PathBuf};

use super::walk::{Walk, name_of};
use crate::cli::{Console, args, files};
use crate::input::stem_and_ending;
use crate::judge::class::{Piece, Pupil, Roster, Work};
use crate::program::project::Project;
use crate::view::text::Say;

/// An argument that stands for nothing to judge.
pub(super) struct Missing {
    pub argument: String,
    pub message: String,
}

#[derive(Default)]
pub(super) struct Gathered {
    pub roster: Roster,
    /// For each of its pupils, the file that was named in place of one.
    named: Vec<Option<PathBuf>>,
    pub missing: Vec<Missing>,
    /// The folders and the zips, where they really are.
    pub classes: Vec<PathBuf>,
}

impl Gathered {
    pub fn new(args: &args::Check, console: &Console) -> Self {
        let teachers = [&args.cases, &args.input, &args.assignment]
            .into_iter()
            .flatten();
        let teachers: Vec<PathBuf> = teachers.flat_map(|path| path.canonicalize()).collect();
        let mut gathered = Self::default();
        let mut rosters = Vec::new();
        for argument in &args.files {
            for path in gathered.paths_of(argument, console) {
                match gathered.roster_of(&path, &teachers, console) {
                    Ok(roster) => rosters.push(roster),
                    Err(message) => gathered.miss(&path, message),
                }
            }
        }
        gathered.roster = Roster::join(rosters);
        gathered
    }

    fn miss(&mut self, argument: &Path, message: String) {
        let argument = argument.display().to_string();
        self.missing.push(Missing { argument, message });
    }

    fn paths_of(&mut self, argument: &Path, console: &Console) -> Vec<PathBuf> {
        let Some(pattern) = as_pattern(argument) else {
            return vec![argument.into()];
        };
        let paths = matches(pattern);
        if paths.is_empty() {
            self.miss(argument, console.lang.no_file_matches(pattern));
        }
        paths
    }

    fn roster_of(
        &mut self,
        path: &Path,
        teachers: &[PathBuf],
        console: &Console,
    ) -> Result<Roster, String> {
        let (name, lang) = (console.name(path), console.lang);
        let own_name = name_of(path);
        let (stem, ending) = stem_and_ending(&own_name);
        if files::is_stdin(path) || !path.is_dir() && ending != "zip" {
            self.named.push(Some(path.into()));
            let pupil = Pupil {
                folder: stem.into(),
                ..Pupil::named(&name, std::slice::from_ref(&name))
            };
            return Ok(Roster::of_one(pupil));
        }
        let walk = Walk::of(path, teachers).map_err(|why| format!("{name}: {}", why.say(lang)))?;
        let (places, entries): (Vec<_>, _) = walk.found.into_iter().unzip();
        self.classes.push(places[0].clone());
        let mut roster = Roster::of(entries)
            .map_err(|zip| format!("{}: {}", zip.path, zip.obstacle.say(lang)))?;
        if roster.is_no_class() {
            return Err(lang.no_sources(name));
        }
        roster.call_the_top(name.trim_end_matches(std::path::is_separator));
        self.named.extend(roster.pupils.iter().map(|_| None));
        Ok(roster)
    }

    pub fn is_of_files(&self) -> bool {
        self.named.iter().all(Option::is_some)
    }

    pub fn is_a_file(&self, row: usize) -> bool {
        self.named[row].is_some()
    }

    /// `Some` if just one file was named.
    pub fn single_file(&self) -> Option<&Path> {
        match (&self.named[..], &self.missing[..]) {
            ([path], []) => path.as_deref(),
            _ => None,
        }
    }

    /// Reads it.
    pub fn work(&self, row: usize, only: Option<&str>) -> Work {
        let pupil = &self.roster.pupils[row];
        let Some(path) = &self.named[row] else {
            return Work::of(pupil, only);
        };
        let code = files::read_code(path, None);
        let piece = Piece {
            path: name_of(path),
            file: pupil.place[0].clone(),
            project: code
                .map(|(source, dialect)| Project { source, dialect })
                .map_err(Into::into),
        };
        Work {
            pieces: vec![piece],
            ..Work::default()
        }
    }
}

/// All that a change to would change a verdict.
pub(super) fn files_read(args: &args::Check) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for argument in args.files.iter().chain(&args.cases) {
        for path in as_pattern(argument).map_or_else(|| vec![argument.clone()], matches) {
            match Walk::of(&path, &[]) {
                Ok(walk) if path.is_dir() => {
                    paths.extend(walk.found.into_iter().map(|(place, _)| place))
                }
                _ => paths.push(path),
            }
        }
    }
    paths.retain(|path| !path.is_dir());
    paths.extend(args.input.iter().chain(&args.assignment).cloned());
    paths
}

fn as_pattern(argument: &Path) -> Option<&str> {
    let pattern = argument.to_str()?;
    (pattern.contains(['*', '?']) && !argument.exists()).then_some(pattern)
}

/// Windows shells leave `*.c` to the program. As there, case does not matter, and brackets are
/// plain.
fn matches(pattern: &str) -> Vec<PathBuf> {
    let escape = |c: char| {
        if "[]".contains(c) {
            format!("[{c}]")
        } else {
            c.into()
        }
    };
    let options = glob::MatchOptions {
        case_sensitive: false,
        ..glob::MatchOptions::new()
    };
    glob::glob_with(&pattern.chars().map(escape).collect::<String>(), options)
        .into_iter()
        .flatten()
        .flatten()
        .collect()
}
