//! `starter`

use super::files::is_stdin;
use super::output::Output;
use super::shell::typed;
use super::{Console, Failure, Status, args};
use crate::view::render::{Line, starter};

pub(super) fn run(args: &args::Starter, console: &mut Console) -> Result<Status, Failure> {
    let lang = console.lang;
    let (text, written) = if let Some(example) = args.example {
        (example.text(lang), lang.example_written(typed(&args.file)))
    } else if args.whole {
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
    // A starting file is there to be edited, so none is ever taken for ours.
    let saved = starter::saved(&text);
    Output::save(Some(&args.file), &[], |_| false, &saved, console)?;
    console.lines(&[Line::plain(written)])?;
    Ok(Status::Done)
}
