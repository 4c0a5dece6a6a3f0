//! `starter`

use std::fs::File;
use std::io::{ErrorKind, Write};

use super::code::typed;
use super::files::is_stdin;
use super::{Console, Failure, Status, args};
use crate::render::{Line, listing};

pub(super) fn run(args: &args::Starter, console: &mut Console) -> Result<Status, Failure> {
    let (lang, name) = (console.lang, console.name(&args.file));
    if is_stdin(&args.file) {
        return console.write(&listing::starter()).map(|()| Status::Done);
    }
    match File::create_new(&args.file).and_then(|mut file| file.write_all(listing::starter().as_bytes())) {
        Ok(()) => console.lines(&[Line::plain(lang.starter_written(typed(&args.file)))]).map(|()| Status::Done),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Failure::unusable(lang.starter_exists(name))),
        Err(error) => Err(Failure::writing(&name, &error, lang)),
    }
}
