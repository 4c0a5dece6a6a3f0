//! `record`

use std::path::Path;

use super::output::Output;
use super::program::Chosen;
use super::progress::Progress;
use super::search::Searches;
use super::walk::Walk;
use super::{Console, Failure, Status, args, files, interrupt};
use crate::search::timeline::Source;
use crate::search::trace::{Ending, LARGEST_PROGRAM, Outcome, Reader, StopReason, Writer};
use crate::view::text::{self, grouped};

pub(super) fn run(args: &args::Record, console: &mut Console) -> Result<Status, Failure> {
    if let Some(program) = Chosen::of(&args.program, &args.search) {
        let walk = program.walk(args.range, None, console)?;
        if walk.source.program().source.len() > LARGEST_PROGRAM {
            let why = console
                .lang
                .too_large_to_record(grouped(LARGEST_PROGRAM as u64));
            return Err(Failure::unusable(format!(
                "{}: {why}",
                console.name(program.path)
            )));
        }
        return write(walk, &program.inputs(), args, console);
    }
    let mut searches = Searches::open(&args.search, console)?;
    let walk = Walk::live(&mut searches, &args.search, args.range, None, console)?;
    write(walk, &searches.inputs(), args, console)
}

fn is_trace(path: &Path) -> bool {
    files::open(path).is_ok_and(|file| Reader::new(file).is_ok())
}

fn write(
    mut walk: Walk<impl Source>,
    inputs: &[&Path],
    args: &args::Record,
    console: &mut Console,
) -> Result<Status, Failure> {
    let lang = console.lang;
    let _listening = interrupt::listen();
    let mut output = Output::create(args.output.as_deref(), inputs, is_trace, console)?;
    let (name, is_file) = (output.name.clone(), output.is_file());
    let failure = |error| Failure::writing(&name, &error, lang);

    walk.approach()?;
    let start = walk.state().clone();
    let mut has_step = walk.start()?;
    let mut writer =
        Writer::new(output.writer(), &walk.source.subject(), &start).map_err(failure)?;
    let mut progress = Progress::new();
    while has_step {
        writer.step_to(walk.state()).map_err(failure)?;
        if is_file && walk.state().step().is_multiple_of(1 << 16) {
            progress.step(walk.state(), lang);
        }
        has_step = walk.next(None)?;
    }
    drop(progress);
    let ending = walk
        .ending()
        .unwrap_or(Ending::stopped(StopReason::Interrupted));
    writer
        .finish(&ending, walk.state().counts)
        .map_err(failure)?;
    let is_cut_short = ending.outcome
        == Outcome::Stopped {
            reason: StopReason::Interrupted,
        };
    let other_name = if is_cut_short {
        output.commit_unfinished(console)?
    } else {
        output.commit(console).map(|()| None)?
    };

    let status = walk.finish(console);
    if let Some(new) = other_name {
        console.note(
            text::KeptOldFile {
                old: name,
                new: new.display(),
            }
            .say(lang),
        );
    } else if is_file && console.is_interactive() {
        console.note(
            text::Recorded {
                steps: grouped(walk.state().step() - start.step()),
                file: name,
            }
            .say(lang),
        );
    }
    Ok(status)
}
