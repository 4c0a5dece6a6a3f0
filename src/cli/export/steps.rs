//! The steps of a search, a program or a trace, as a page, a picture or a figure.

use crate::cli::args::Range;
use crate::cli::progress::Progress;
use crate::cli::walk::{Walk, not_there};
use crate::cli::{Console, Failure};
use crate::search::timeline::{Journey, Profile, Recording, Sampled, Source, Target};
use crate::search::trace::{Outcome, State, Subject};
use crate::view::export::{RecordedRun, page};
use crate::view::render::View;
use crate::view::svg;
use crate::view::text::{self, Lang, Say, grouped};

/// A browser holds every step in memory, at some hundreds of bytes each.
const MOST_STEPS_ON_A_PAGE: usize = 100_000;

/// How far past its step a picture reads a trace, which may be huge or endless: about a second.
const STEPS_PLOTTED_AHEAD: u64 = 2_000_000;

/// Every step of a walk that has taken its first. The page opens on `at`.
pub(super) fn page(
    mut walk: Walk<impl Source>,
    view: View,
    at: Option<&Target>,
    console: &mut Console,
) -> Result<String, Failure> {
    let lang = console.lang;
    // Reading is far quicker than drawing, so the steps are all read, and counted, first.
    let (mut recording, last) = read_all(&mut walk, lang)?;
    let mut opening = Walk::new(recording.clone(), walk.file.clone(), Range::default(), lang)?;
    if let Some(target) = at {
        opening.reach(target)?;
    }
    let profile = Profile::evenly(recording.clone(), last);
    let mut run = RecordedRun::new(view, &profile, opening.state());
    draw_all(&mut recording, last, &mut run, lang);
    let remark = how_it_ended(&walk, recording.state(), lang);
    walk.finish(console);
    let title = match walk.source.subject() {
        Subject::Search(setup) => lang.trace_title(setup.size()),
        Subject::Program { .. } => lang.program_title(),
    };
    Ok(page::trace(run, &title, remark, lang))
}

/// The rest of the walk, and the number of its last step.
fn read_all(walk: &mut Walk<impl Source>, lang: Lang) -> Result<(Recording, u64), Failure> {
    let start = walk.state().clone();
    let first = start.step();
    let mut steps = Vec::new();
    while walk.next(None)? {
        steps.extend(walk.state().taken());
        if steps.len() >= MOST_STEPS_ON_A_PAGE {
            let too_many = text::TooManyStepsForPage {
                limit: grouped(MOST_STEPS_ON_A_PAGE as u64),
                from: first,
                to: first + 9_999,
            };
            return Err(Failure::unusable(too_many.say(lang)));
        }
    }
    let last = first + steps.len() as u64;
    Ok((Recording::new(walk.source.subject(), start, steps), last))
}

fn draw_all(recording: &mut Recording, last: u64, run: &mut RecordedRun, lang: Lang) {
    let first = recording.state().step();
    let mut progress = Progress::new();
    loop {
        run.add(recording.state());
        let step = recording.state().step();
        let share = ((step - first) as usize, (last - first) as usize);
        progress.show(|| (lang.progress_step(grouped(step)), Some(share)));
        if !matches!(recording.advance(), Ok(true)) {
            return;
        }
    }
}

/// `None` if the last step says it all, or is the last that was asked for.
fn how_it_ended(walk: &Walk<impl Source>, last: &State, lang: Lang) -> Option<String> {
    let ending = walk.ending();
    let is_solved = matches!(&ending, Some(ending) if ending.outcome == Outcome::Solved);
    if is_solved || walk.range.to == Some(last.step()) {
        return None;
    }
    Some(text::Ended::at(last, ending.as_ref()).say(lang))
}

/// One step, and its place among those around it.
pub(super) fn picture(
    mut walk: Walk<impl Source>,
    view: &View,
    at: Option<&Target>,
) -> Result<String, Failure> {
    // A program's picture has no plot, so nothing need be sampled on the way.
    if let Subject::Program { .. } = walk.source.subject() {
        go_to_the_one_step(&mut walk, at, view.lang)?;
        let frame = view.frame(walk.state());
        return Ok(svg::picture(&frame.pictured(), &frame.sentence.text()));
    }
    let last = walk.last_wanted();
    let mut walk = walk.through(|source| Sampled::new(source, last));
    go_to_the_one_step(&mut walk, at, view.lang)?;
    let state = walk.state().clone();
    // Damage further on only ends the plot.
    _ = Journey::until(state.step() + STEPS_PLOTTED_AHEAD, None, &state)
        .finish(&mut walk.source, |_| true);
    let frame = view.plotted(&state, &walk.source.profile);
    Ok(svg::picture(&frame.pictured(), &frame.sentence.text()))
}

/// The part of one step's frame that has this name.
pub(super) fn figure(
    mut walk: Walk<impl Source>,
    view: &View,
    at: Option<&Target>,
    name: &str,
) -> Result<String, Failure> {
    go_to_the_one_step(&mut walk, at, view.lang)?;
    let frame = view.frame(walk.state());
    svg::figure::part(&frame, name, &view.lens.pinned).ok_or_else(|| {
        let names = svg::figure::parts(&frame);
        let known = view
            .lang
            .list(names.iter().map(|name| &**name).chain(["tree"]));
        Failure::unusable(text::NoSuchFigure { name, known }.say(view.lang))
    })
}

/// Without `at`, the walk must have no other step than its first.
fn go_to_the_one_step(
    walk: &mut Walk<impl Source>,
    at: Option<&Target>,
    lang: Lang,
) -> Result<(), Failure> {
    let first = walk.state().step();
    match at {
        Some(target) if !walk.reach(target)? => Err(not_there(target, walk.state().step(), lang)),
        None if walk.next(None)? => Err(Failure::unusable(lang.picture_is_one_step(first))),
        _ => Ok(()),
    }
}
