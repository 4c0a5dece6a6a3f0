//! `check --watch`

use std::io::{ErrorKind, Read};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::gather;
use crate::cli::{Console, Failure, Status, args, files, interrupt};
use crate::view::render::{Line, Role, Span, layout};

/// Looking at the file this often needs no watcher, and works on every drive.
const WATCH_EVERY: Duration = Duration::from_millis(150);

/// What tells that a file has been saved, or has been let go by the editor.
#[derive(Clone, PartialEq)]
struct Stamp {
    path: PathBuf,
    saved: Option<(Option<SystemTime>, u64)>,
    is_locked: bool,
}

impl Stamp {
    fn of(path: PathBuf) -> Self {
        let read = path
            .is_file()
            .then(|| files::open_file(&path).and_then(|mut file| file.read(&mut [0])));
        let is_locked = read
            .and_then(Result::err)
            .is_some_and(|error| error.kind() != ErrorKind::NotFound);
        Self {
            saved: path
                .metadata()
                .ok()
                .map(|metadata| (metadata.modified().ok(), metadata.len())),
            is_locked,
            path,
        }
    }
}

pub(super) fn run(
    args: &args::Check,
    console: &mut Console,
    check_all: fn(&args::Check, &mut Console) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let lang = console.lang;
    let _listening = interrupt::listen();
    let look = || Vec::from_iter(gather::files_read(args).into_iter().map(Stamp::of));
    let (mut judged, mut seen) = (None, look());
    while !interrupt::pressed() {
        // An editor saves in several moves, so a change is judged once it has stood still.
        let now = look();
        if now == seen && judged.as_ref() != Some(&now) {
            if judged.replace(now.clone()).is_some() && !args.json {
                console.lines(&[
                    Line::default(),
                    Span::new("─".repeat(layout::PAGE_WIDTH), Role::Faint).into(),
                ])?;
            }
            let status = check_all(args, console).or_else(|failure| match failure {
                Failure::Finished => Err(failure),
                Failure::Unusable { .. } => Ok(console.report(&failure)),
            })?;
            // A lock may have come and gone between two looks, so a file that was unusable is looked at again.
            if status == Status::Unusable && look() != now {
                judged = None;
            }
            now.iter()
                .filter(|stamp| stamp.is_locked)
                .for_each(|stamp| console.note(lang.will_retry(stamp.path.display())));
            console.note(lang.watching());
        }
        seen = now;
        std::thread::sleep(WATCH_EVERY);
    }
    Ok(Status::Stopped)
}
