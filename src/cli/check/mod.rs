//! `check`

mod class;
mod gather;
mod hand_back;
mod single;
mod terms;
mod walk;
mod watch;
mod workers;

use super::{Console, Failure, Status, args, files};
use gather::Gathered;

pub(super) fn run(args: &args::Check, console: &mut Console) -> Result<Status, Failure> {
    let lang = console.lang;
    let from_stdin = args
        .files
        .iter()
        .chain(&args.input)
        .filter(|file| files::is_stdin(file))
        .count();
    if from_stdin > 1 && args.input.as_deref().is_some_and(files::is_stdin) {
        Err(Failure::unusable(lang.input_twice()))
    } else if from_stdin > 0 && args.watch {
        Err(Failure::unusable(lang.cannot_watch_input()))
    } else if args.watch {
        watch::run(args, console, check_all)
    } else {
        check_all(args, console)
    }
}

fn check_all(args: &args::Check, console: &mut Console) -> Result<Status, Failure> {
    let terms = terms::of(args, console)?;
    let gathered = Gathered::new(args, console);
    match gathered.single_file() {
        Some(path) if !args.json && args.output.is_none() => {
            single::run(path, &terms, args, console)
        }
        _ => class::run(&gathered, &terms, args, console),
    }
}
