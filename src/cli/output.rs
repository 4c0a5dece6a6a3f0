//! Writing a file so that nothing is lost: a command replaces only what it would write itself, and
//! only when the new file is whole.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::{NamedTempFile, TempPath};

use super::console::{Console, Failure};
use super::files::{folder_of, is_stdin};
use super::interrupt;

/// As many as Linux follows before it reports a loop.
const MOST_LINKS: usize = 40;

const DRAFT_PREFIX: &str = ".sudoku-trace-";

/// Whether a file is what this command writes, with none of a user's work in it.
pub(super) type IsOurs = fn(&Path) -> bool;

pub(super) struct Output {
    sink: Sink,
    is_ours: IsOurs,
    /// For messages.
    pub name: String,
}

enum Sink {
    /// Standard output, a device, a pipe, or a file that the shell has opened: not ours to replace.
    Stream(Box<dyn Write>),
    /// Written beside the target, and renamed over it when whole.
    Draft {
        draft: NamedTempFile<Box<dyn Write>>,
        target: PathBuf,
    },
}

impl Output {
    /// `None` and `-` are standard output. None of `inputs` may be overwritten.
    pub fn create(
        path: Option<&Path>,
        inputs: &[&Path],
        is_ours: IsOurs,
        console: &Console,
    ) -> Result<Self, Failure> {
        let lang = console.lang;
        let Some(path) = path.filter(|path| !is_stdin(path)) else {
            return Ok(Self {
                sink: Sink::Stream(Box::new(io::stdout().lock())),
                is_ours,
                name: lang.standard_output(),
            });
        };
        let name = console.name(path);
        for input in inputs {
            if is_same_file(regular_file(path), input_file(input)) {
                return Err(Failure::unusable(lang.would_overwrite_input(name)));
            }
        }
        let sink = Sink::open(path).map_err(|error| Failure::writing(&name, &error, lang))?;
        let output = Self {
            sink,
            is_ours,
            name,
        };
        output.spare_target(console)?;
        Ok(output)
    }

    fn spare_target(&self, console: &Console) -> Result<(), Failure> {
        match &self.sink {
            Sink::Draft { target, .. } => spare(target, self.is_ours, console),
            Sink::Stream(_) => Ok(()),
        }
    }

    pub fn is_file(&self) -> bool {
        matches!(self.sink, Sink::Draft { .. })
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Stream(stream) => stream,
            Sink::Draft { draft, .. } => draft.as_file_mut(),
        }
    }

    pub fn fill(mut self, text: &str, console: &Console) -> Result<Self, Failure> {
        self.writer()
            .write_all(text.as_bytes())
            .map_err(|error| Failure::writing(&self.name, &error, console.lang))?;
        Ok(self)
    }

    /// Nothing more can be written. A class has more pages than a process may keep open.
    pub fn closed(mut self) -> Self {
        if let Sink::Draft { draft, .. } = &mut self.sink {
            *draft.as_file_mut() = Box::new(io::Cursor::new([]));
        }
        self
    }

    pub fn commit(self, console: &Console) -> Result<(), Failure> {
        // During a long recording, someone may have saved a file under this name.
        self.spare_target(console)?;
        let result = match self.sink {
            Sink::Stream(mut stream) => stream.flush(),
            Sink::Draft { draft, target } => {
                draft.persist(target).map(drop).map_err(|error| error.error)
            }
        };
        result.map_err(|error| Failure::writing(&self.name, &error, console.lang))
    }

    /// Commits work that was cut short. Where that would replace a file, it takes a new name, which
    /// is returned.
    pub fn commit_unfinished(self, console: &Console) -> Result<Option<PathBuf>, Failure> {
        match self.sink {
            Sink::Draft { draft, target }
                if fs::metadata(&target).is_ok_and(|old| old.len() > 0) =>
            {
                let path = free_name_beside(&target);
                let failure = |error| Failure::writing(&console.name(&path), &error, console.lang);
                draft
                    .persist_noclobber(&path)
                    .map_err(|error| failure(error.error))?;
                Ok(Some(path))
            }
            _ => self.commit(console).map(|()| None),
        }
    }

    /// Commits all or none. Windows cannot replace a file that is open elsewhere, and says so only
    /// when asked to.
    pub fn commit_all(outputs: Vec<Self>, console: &Console) -> Result<(), Failure> {
        let mut touched = Vec::new();
        let result = outputs.into_iter().try_for_each(|output| {
            if let Sink::Draft { target, .. } = &output.sink {
                let old = set_aside(target)
                    .map_err(|error| Failure::writing(&output.name, &error, console.lang))?;
                touched.push((target.clone(), old));
            }
            output.commit(console)
        });
        if result.is_err() {
            for (target, old) in touched {
                match old {
                    // An old file that cannot be put back is at least not deleted.
                    Some(old) => _ = old.persist(target).map_err(|error| error.path.keep()),
                    None => _ = fs::remove_file(target),
                }
            }
        }
        result
    }

    /// Creates, fills and commits.
    pub fn save(
        path: Option<&Path>,
        inputs: &[&Path],
        is_ours: IsOurs,
        text: &str,
        console: &Console,
    ) -> Result<(), Failure> {
        let _no_draft_left_behind = interrupt::listen();
        Self::create(path, inputs, is_ours, console)?
            .fill(text, console)?
            .commit(console)
    }
}

/// Refuses if writing to `path` could lose a user's work.
pub(super) fn spare(path: &Path, is_ours: IsOurs, console: &Console) -> Result<(), Failure> {
    let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    if has_content && !is_ours(path) {
        return Err(Failure::unusable(
            console.lang.file_exists(console.name(path)),
        ));
    }
    Ok(())
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if is_same_file(regular_file(path), Handle::stdout().ok()) {
            return Ok(Self::Stream(Box::new(io::stdout().lock())));
        }
        let existing = fs::metadata(path).ok();
        let target = match &existing {
            Some(existing) if existing.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(existing) if !existing.is_file() => None,
            _ => behind_links(path),
        };
        let Some(target) = target else {
            let stream = File::options().append(true).open(path)?;
            return Ok(Self::Stream(Box::new(stream)));
        };
        let draft = draft_beside(&target, existing.as_ref().map(Metadata::permissions))?;
        let (file, path) = draft.into_parts();
        let draft = NamedTempFile::from_parts(Box::new(file) as Box<dyn Write>, path);
        Ok(Self::Draft { draft, target })
    }
}

/// `permissions` are those of the file that it is to replace.
fn draft_beside(target: &Path, permissions: Option<Permissions>) -> io::Result<NamedTempFile> {
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // `create_new` gives the usual permissions; a temporary file's would be private.
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    Ok(draft)
}

fn is_same_file(one: Option<Handle>, other: Option<Handle>) -> bool {
    one.is_some() && one == other
}

/// Opening a named pipe to see which file it is would wait for its writer.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn input_file(path: &Path) -> Option<Handle> {
    if is_stdin(path) {
        Handle::stdin().ok()
    } else {
        regular_file(path)
    }
}

/// The name to write so that a link stays a link, even if its file is not yet there. `None` for a
/// loop of links, and for a descriptor's name, such as `/dev/stderr`.
fn behind_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let folder = fs::canonicalize(folder_of(&path)).unwrap_or_default();
        if folder == Path::new("/dev/fd") || folder.starts_with("/proc") {
            return None;
        }
        let Ok(pointed_at) = fs::read_link(&path) else {
            return Some(path);
        };
        path = path.with_file_name(pointed_at);
    }
    None
}

/// For `t.jsonl`: `t.stopped.jsonl`, or else `t.stopped-2.jsonl`, and so on.
fn free_name_beside(file: &Path) -> PathBuf {
    let ending = file
        .extension()
        .map(|ending| format!(".{}", ending.display()))
        .unwrap_or_default();
    let (mut path, mut number) = (file.with_extension(format!("stopped{ending}")), 1);
    while fs::symlink_metadata(&path).is_ok() {
        number += 1;
        path = file.with_extension(format!("stopped-{number}{ending}"));
    }
    path
}

/// Moves a file, if it exists, to a name from which it is deleted unless it is put back.
fn set_aside(file: &Path) -> io::Result<Option<TempPath>> {
    if !file.exists() {
        return Ok(None);
    }
    let moved = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder_of(file), |aside| fs::rename(file, aside))?;
    Ok(Some(moved.into_temp_path()))
}
