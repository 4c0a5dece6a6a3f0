//! `play` and `replay`

use super::search::Searches;
use super::walk::{Walk, damaged};
use super::{Console, Failure, Status, args, interrupt};
use crate::input;
use crate::render::{Line, View, brief};
use crate::timeline::{Source, Target};
use crate::trace::Reader;

pub(super) fn play(args: &args::Play, console: &mut Console) -> Result<Status, Failure> {
    let mut searches = Searches::open(&args.search, console)?;
    let walk = Walk::live(&mut searches, &args.search, args.show.range, args.show.at.as_ref(), console)?;
    print(walk, &args.show, console)
}

pub(super) fn replay(args: &args::Replay, console: &mut Console) -> Result<Status, Failure> {
    let (name, lang) = (console.name(&args.trace), console.lang);
    let source = input::open(&args.trace).map_err(|error| Failure::at(&name, &error, lang))?;
    let reader = Reader::new(source).map_err(|error| damaged(&name, &error, lang))?;
    print(Walk::new(reader, Some(name), args.show.range, lang)?, &args.show, console)
}

fn print(mut walk: Walk<impl Source>, args: &args::Show, console: &mut Console) -> Result<Status, Failure> {
    // A replay has nothing to finish, and may be waiting on a pipe.
    let _listening = walk.file.is_none().then(interrupt::listen);
    let only = args.only.as_ref();
    walk.check(only)?;
    let mut has_step = walk.start()?;
    if let Some(target) = &args.at {
        has_step = if has_step { walk.reach(target)? } else { walk.missed(target)? };
    }
    if let Some(only) = only.filter(|only| has_step && !only.holds(walk.state())) {
        has_step = walk.next(Some(only))?;
        if !has_step && args.at.is_some() {
            walk.missed(&Target::First(only.clone()))?;
        }
    }
    let mut view = View::new(walk.source.setup(), console.lang);
    view.numbers = args.numbers;
    let mut is_first = true;
    while has_step {
        if args.brief {
            console.lines(&[brief(walk.source.setup(), walk.state(), console.lang)])?;
        } else {
            if !std::mem::take(&mut is_first) {
                console.lines(&[Line::default()])?;
            }
            console.lines(&view.frame(walk.state()).printed())?;
        }
        if args.at.is_some() {
            return Ok(Status::Done);
        }
        has_step = walk.next(only)?;
    }
    Ok(walk.finish(console))
}
