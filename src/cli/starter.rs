//! `starter`

use std::fs::File;
use std::io::{ErrorKind, Write};

use super::files::is_stdin;
use super::shell::typed;
use super::{Console, Failure, Status, args};
use crate::view::render::{Line, starter};

pub(super) fn run(args: &args::Starter, console: &mut Console) -> Result<Status, Failure> {
    let (lang, name) = (console.lang, console.name(&args.file));
    let (text, written) = if args.whole {
        (
            starter::whole(lang),
            lang.whole_starter_written(typed(&args.file)),
        )
    } else {
        (
            starter::block_check(lang),
            lang.starter_written(typed(&args.file)),
        )
    };
    if is_stdin(&args.file) {
        return console.write(&text).map(|()| Status::Done);
    }
    match File::create_new(&args.file)
        .and_then(|mut file| file.write_all(starter::saved(&text).as_bytes()))
    {
        Ok(()) => console
            .lines(&[Line::plain(written)])
            .map(|()| Status::Done),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(Failure::unusable(lang.starter_exists(name)))
        }
        Err(error) => Err(Failure::writing(&name, &error, lang)),
    }
}
