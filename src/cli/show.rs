//! `play` and `replay`: the player on a terminal, and printed frames in a pipe.

use std::io::Read;

use super::files;
use super::program::Chosen;
use super::search::Searches;
use super::walk::{Walk, damaged, not_there};
use super::{Console, Failure, Status, args, interrupt, tree};
use crate::cli::terminal::Spool;
use crate::search::timeline::{Rewind, Source, Target, Timeline};
use crate::search::trace::{Outcome, Reader, StopReason};
use crate::view::player::{Exit, Player, PlayerScreen};
use crate::view::render::Line;
use crate::view::render::layout::PAGE_WIDTH;
use crate::view::text::{self, Lang, Say};

/// Paper has room for more of the tree than a window.
const PRINTED_TREE_ROWS: usize = 30;

pub(super) fn play(args: &args::Play, console: &mut Console) -> Result<Status, Failure> {
    let (range, at) = (args.show.range, args.show.at.as_ref());
    if let Some(program) = Chosen::of(&args.program, &args.search) {
        return show_live(program.walk(range, at, console)?, &args.show, console);
    }
    let mut searches = Searches::open(&args.search, console)
        .map_err(|failure| advise_on_place(failure, &args.search, console.lang))?;
    show_live(
        Walk::live(&mut searches, &args.search, range, at, console)?,
        &args.show,
        console,
    )
}

fn show_live(
    walk: Walk<impl Rewind>,
    args: &args::Show,
    console: &mut Console,
) -> Result<Status, Failure> {
    if console.is_interactive() && !args.brief {
        interact(walk, args, false, console)
    } else {
        print(walk, args, console)
    }
}

/// `play 43` names no file. As in `explain 43`, it probably means a cell.
fn advise_on_place(failure: Failure, search: &args::SearchOptions, lang: Lang) -> Failure {
    let word = search
        .puzzle
        .as_ref()
        .and_then(|word| word.to_str())
        .unwrap_or_default();
    let cells = search.size.unwrap_or(search.code.default_size()).cells() as u64;
    match Target::number(word) {
        Some(g) if g < cells => failure.with_advice(lang.to_start_at_cell(g)),
        Some(step) => failure.with_advice(lang.to_start_at(step)),
        None if word.parse::<Target>().is_ok() => failure.with_advice(lang.to_start_at(word)),
        None => failure,
    }
}

pub(super) fn replay(args: &args::Replay, console: &mut Console) -> Result<Status, Failure> {
    let (path, show) = (&args.trace, &args.show);
    let (name, lang) = (console.name(path), console.lang);
    let unreadable = |error| Failure::at(&name, &error, lang);
    if !console.is_interactive() || show.brief {
        print(
            read(
                files::open(path).map_err(unreadable)?,
                &name,
                show.range,
                console,
            )?,
            show,
            console,
        )
    } else if let Some(file) = files::seekable(path) {
        interact(read(file, &name, show.range, console)?, show, true, console)
    } else {
        interact(
            read(
                files::open(path).and_then(Spool::new).map_err(unreadable)?,
                &name,
                show.range,
                console,
            )?,
            show,
            false,
            console,
        )
    }
}

pub(super) fn read<R: Read>(
    source: R,
    name: &str,
    range: args::Range,
    console: &Console,
) -> Result<Walk<Reader<R>>, Failure> {
    let reader = Reader::new(source).map_err(|error| damaged(name, &error, console.lang))?;
    Walk::new(reader, Some(name.into()), range, console.lang)
}

fn interact(
    mut walk: Walk<impl Rewind>,
    args: &args::Show,
    explores: bool,
    console: &mut Console,
) -> Result<Status, Failure> {
    let lang = console.lang;
    let start = args.at.clone().or(args.only.clone().map(Target::First));
    walk.check(args.only.as_ref())?;
    let view = walk.view(args.numbers, &args.shown)?;
    if let Some(Target::First(condition)) = &start {
        walk.check(Some(condition))?;
    }
    if !walk.start()? {
        return Ok(walk.finish(console));
    }
    let (last, file) = (walk.last_wanted(), walk.file);
    let mut player = Player::new(Timeline::new(walk.source, last), lang);
    (player.only, player.explores, player.view) = (args.only.clone(), explores, view);

    let mut screen = PlayerScreen::new(player);
    if let Some(target) = start.clone() {
        screen.open_at(target);
    }
    if args.tree {
        screen.open_tree();
    }
    let exit = console.drive(&mut screen)?;
    let (timeline, missed) = (
        &screen.player.timeline,
        start.filter(|_| exit == Exit::Missed),
    );
    if let (Some(error), Some(file)) = (timeline.damage(), &file) {
        return Err(damaged(file, error, lang));
    }
    let at_limit = timeline.ending().filter(|ending| {
        ending.outcome
            == Outcome::Stopped {
                reason: StopReason::Limit,
            }
    });
    match (missed, at_limit) {
        (Some(Target::Step(step)), _) if step < timeline.first() => Err(Failure::unusable(
            text::BeforeTheStart {
                step,
                first: timeline.first(),
            }
            .say(lang),
        )),
        (Some(_), Some(ending)) if file.is_none() => {
            console.note(text::Ended::at(timeline.state(), Some(&ending)).say(lang));
            Ok(Status::Stopped)
        }
        (Some(target), _) => Err(not_there(&target, timeline.end().unwrap_or_default(), lang)),
        (None, _) => Ok(exit.into()),
    }
}

fn print(
    mut walk: Walk<impl Source>,
    args: &args::Show,
    console: &mut Console,
) -> Result<Status, Failure> {
    // A replay has nothing to finish, and may be waiting on a pipe.
    let _listening = walk.file.is_none().then(interrupt::listen);
    let only = args.only.as_ref();
    walk.check(only)?;
    let view = walk.view(args.numbers, &args.shown)?;
    let mut has_step = walk.start()?;
    if args.tree && has_step {
        let (tree, status) = tree::of(walk, args.at.as_ref(), console)?;
        console.lines(&tree.printed(PAGE_WIDTH, PRINTED_TREE_ROWS))?;
        return Ok(status);
    }
    if let Some(target) = &args.at {
        has_step = if has_step {
            walk.reach(target)?
        } else {
            walk.missed(target)?
        };
    }
    if let Some(only) = only.filter(|only| has_step && !only.holds(walk.state())) {
        has_step = walk.next(Some(only))?;
        if !has_step && args.at.is_some() {
            walk.missed(&Target::First(only.clone()))?;
        }
    }
    let mut is_first = true;
    while has_step {
        if args.brief {
            console.lines(&[view.brief(walk.state())])?;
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
