//! Writing `-o FILE` so that a failure leaves an existing file as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::files::{folder_of, is_stdin};
use super::{Console, Failure, interrupt};

pub(super) struct Output {
    sink: Sink,
    /// For messages.
    pub name: String,
}

enum Sink {
    /// Standard output, a device or a pipe: nothing there to keep.
    Stream(Box<dyn Write>),
    /// Written beside the target, and renamed over it when whole.
    Draft { draft: NamedTempFile, target: PathBuf },
}

impl Output {
    /// `None` and `-` are standard output. None of `inputs` may be overwritten.
    pub fn create(path: Option<&Path>, inputs: &[&Path], console: &Console) -> Result<Self, Failure> {
        let lang = console.lang;
        let Some(path) = path.filter(|path| !is_stdin(path)) else {
            return Ok(Self { sink: Sink::Stream(Box::new(io::stdout().lock())), name: lang.standard_output() });
        };
        let name = console.name(path);
        // Following a link writes the file that it points at, and keeps the link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if inputs.iter().any(|input| input.is_file() && fs::canonicalize(input).is_ok_and(|input| input == target)) {
            return Err(Failure::unusable(lang.would_overwrite_input(name)));
        }
        let sink = Sink::open(path, target).map_err(|error| Failure::writing(&name, &error, lang))?;
        Ok(Self { sink, name })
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
        self.writer().write_all(text.as_bytes()).map_err(|error| Failure::writing(&self.name, &error, console.lang))?;
        Ok(self)
    }

    pub fn commit(self, console: &Console) -> Result<(), Failure> {
        let result = match self.sink {
            Sink::Stream(mut stream) => stream.flush(),
            Sink::Draft { draft, target } => draft.persist(target).map(drop).map_err(|error| error.error),
        };
        result.map_err(|error| Failure::writing(&self.name, &error, console.lang))
    }

    /// Creates, fills and commits.
    pub fn save(path: Option<&Path>, inputs: &[&Path], text: &str, console: &Console) -> Result<(), Failure> {
        let _no_draft_left_behind = interrupt::listen();
        Self::create(path, inputs, console)?.fill(text, console)?.commit(console)
    }
}

impl Sink {
    fn open(path: &Path, target: PathBuf) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        match &existing {
            Some(existing) if existing.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(existing) if !existing.is_file() => return Ok(Self::Stream(Box::new(File::create(path)?))),
            Some(existing) if existing.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
            _ => {}
        }
        let folder = folder_of(&target);
        // `create_new` gives the usual permissions; a temporary file's would be private.
        let draft = tempfile::Builder::new().prefix(".sudoku-trace-").make_in(folder, |path| File::create_new(path))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::Draft { draft, target })
    }
}
