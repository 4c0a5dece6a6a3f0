//! `export`

use std::fs;
use std::path::Path;

use super::files;
use super::lesson::Chosen;
use super::output::Output;
use super::progress::Progress;
use super::walk::{Walk, not_there};
use super::{Console, Failure, Status, args, explain, interrupt, practice, program, show};
use crate::course::lesson::course;
use crate::course::pages::{self, InCourse};
use crate::course::script::Medium;
use crate::search::timeline::{Journey, Profile, Recording, Sampled, Source, Target};
use crate::search::trace::{Outcome, Subject};
use crate::view::export::{RecordedRun, page};
use crate::view::render::layout::{self, PAGE_WIDTH};
use crate::view::render::{Block, View};
use crate::view::svg;
use crate::view::text::{self, Lang, Say, grouped};

/// A browser holds every step in memory, at some hundreds of bytes each.
const MOST_STEPS_ON_A_PAGE: usize = 100_000;

/// How far past its step a picture reads a trace, which may be huge or endless: about a second.
const STEPS_PLOTTED_AHEAD: u64 = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Page,
    Picture,
}

pub(super) fn run(args: &args::Export, console: &mut Console) -> Result<Status, Failure> {
    let (lang, output) = (console.lang, &args.output);
    if args.course {
        write_course(output, args.lab.as_deref(), console)?;
        return announce(&output.join("index.html"), console);
    }
    let format = match output
        .extension()
        .map(|extension| extension.to_ascii_lowercase())
    {
        Some(extension) if extension == "html" || extension == "htm" => Format::Page,
        Some(extension) if extension == "svg" => Format::Picture,
        _ => return Err(Failure::unusable(lang.export_format(output.display()))),
    };
    let text = if let Some(path) = &args.trace {
        let name = console.name(path);
        let source = files::open(path).map_err(|error| Failure::at(&name, &error, lang))?;
        steps(
            show::read(source, &name, args.range, console)?,
            &name,
            args,
            format,
            console,
        )?
    } else if let Some(path) = &args.program {
        let args::Export {
            seed,
            size,
            max_steps,
            ..
        } = *args;
        let program = program::Chosen {
            path,
            input: args.input.as_deref(),
            seed,
            size,
            max_steps,
        };
        steps(
            program.walk(args.range, args.at.as_ref(), console)?,
            &console.name(path),
            args,
            format,
            console,
        )?
    } else if args.lesson.is_some() && format == Format::Picture {
        return Err(Failure::unusable(lang.lesson_is_no_picture()));
    } else if let (Some(name), None) = (&args.lesson, args.part) {
        pages::lesson(
            &Chosen::find(name, console)?.load(lang, Medium::Web, console)?,
            None,
        )
    } else {
        let blocks = document(args, console)?;
        let title = if let Some(Block::Heading { text, .. }) = blocks.first() {
            text.text()
        } else {
            String::new()
        };
        match format {
            Format::Page => page::document(&blocks, &title, lang),
            Format::Picture => svg::picture(&layout::blocks(&blocks, PAGE_WIDTH, false), &title),
        }
    };
    let inputs: Vec<&Path> = [
        &args.trace,
        &args.program,
        &args.input,
        &args.lesson,
        &args.code.code,
    ]
    .into_iter()
    .filter_map(Option::as_deref)
    .collect();
    Output::save(Some(output), &inputs, &text, console)?;
    announce(output, console)
}

/// A page on which nothing moves: an explanation, a worksheet or a key.
fn document(args: &args::Export, console: &Console) -> Result<Vec<Block>, Failure> {
    let args::Export {
        size,
        seed,
        cell,
        part,
        duplicate,
        ..
    } = *args;
    match (&args.lesson, args.explain) {
        (Some(name), _) => {
            let lesson = Chosen::find(name, console)?.load(console.lang, Medium::Paper, console)?;
            Ok(lesson.printed(part.unwrap_or_default()))
        }
        (_, Some(cell)) => explain::blocks(
            &args::Explain {
                cell,
                duplicate,
                size,
                code: args.code.clone(),
            },
            console,
        ),
        _ => practice::worksheet(
            &args::Practice {
                size,
                seed,
                cell,
                part,
            },
            console.lang,
        ),
    }
}

fn announce(path: &Path, console: &mut Console) -> Result<Status, Failure> {
    if console.is_interactive() {
        console.note(console.lang.exported(path.display()));
    }
    Ok(Status::Done)
}

fn steps(
    mut walk: Walk<impl Source>,
    name: &str,
    args: &args::Export,
    format: Format,
    console: &mut Console,
) -> Result<String, Failure> {
    let lang = console.lang;
    if !walk.start()? {
        return Err(Failure::unusable(lang.no_steps_to_export(name)));
    }
    let mut view = View::new(walk.source.subject(), lang);
    view.numbers = args.numbers;
    if format == Format::Picture {
        return picture(walk, &view, args.at.as_ref());
    }

    let first = walk.state().step();
    let too_many = || {
        Failure::unusable(
            text::TooManyStepsForPage {
                limit: grouped(MOST_STEPS_ON_A_PAGE as u64),
                from: first,
                to: first + 9_999,
            }
            .say(lang),
        )
    };
    // Reading is far quicker than drawing, so the steps are all read, and counted, first.
    let (start, mut steps) = (walk.state().clone(), Vec::new());
    while walk.next(None)? {
        steps.extend(walk.state().taken());
        if steps.len() >= MOST_STEPS_ON_A_PAGE {
            return Err(too_many());
        }
    }
    let last = first + steps.len() as u64;
    let mut recording = Recording::new(walk.source.subject(), start, steps);
    let mut opening = Walk::new(
        recording.clone(),
        walk.file.clone(),
        args::Range::default(),
        lang,
    )?;
    args.at
        .as_ref()
        .map(|target| opening.reach(target))
        .transpose()?;
    let mut run = RecordedRun::new(
        view,
        &Profile::evenly(recording.clone(), last),
        opening.state(),
    );
    let mut progress = Progress::new();
    loop {
        run.add(recording.state());
        let (done, all) = (
            (recording.state().step() - first) as usize,
            (last - first) as usize,
        );
        progress.show(|| {
            (
                lang.progress_step(grouped(recording.state().step())),
                Some((done, all)),
            )
        });
        if !matches!(recording.advance(), Ok(true)) {
            break;
        }
    }
    let state = recording.state();
    let ending = walk.ending();
    let is_solved = ending
        .as_ref()
        .is_some_and(|ending| ending.outcome == Outcome::Solved);
    let remark = (!is_solved && args.range.to != Some(state.step()))
        .then(|| text::Ended::at(state, ending.as_ref()).say(lang));
    drop(progress);
    walk.finish(console);
    let title = match walk.source.subject() {
        Subject::Search(setup) => lang.trace_title(setup.size()),
        Subject::Program { .. } => lang.program_title(),
    };
    Ok(page::trace(run, &title, remark, lang))
}

/// One step, and its place among those around it.
fn picture(
    mut walk: Walk<impl Source>,
    view: &View,
    at: Option<&Target>,
) -> Result<String, Failure> {
    // A program's picture has no plot, so nothing need be sampled on the way.
    if let Subject::Program { .. } = walk.source.subject() {
        if let Some(target) = at
            && !walk.reach(target)?
        {
            return Err(not_there(target, walk.state().step(), view.lang));
        }
        let frame = view.frame(walk.state());
        return Ok(svg::picture(&frame.pictured(), &frame.sentence.text()));
    }
    let last = walk.last_wanted();
    let mut walk = Walk::new(
        Sampled::new(walk.source, last),
        walk.file,
        args::Range::default(),
        view.lang,
    )?;
    at.map(|target| walk.reach(target)).transpose()?;
    let state = walk.state().clone();
    // Damage further on only ends the plot.
    _ = Journey::until(state.step() + STEPS_PLOTTED_AHEAD, None, &state)
        .finish(&mut walk.source, |_| true);
    let frame = view.plotted(&state, &walk.source.profile);
    Ok(svg::picture(&frame.pictured(), &frame.sentence.text()))
}

/// Every page is written in full before any takes the place of an older one.
fn write_course(folder: &Path, lab: Option<&Path>, console: &Console) -> Result<(), Failure> {
    let has_lab = lab.is_some();
    let mut pages = vec![("index.html".to_owned(), pages::home(console.lang, has_lab))];
    for lang in Lang::ALL {
        for (place, entry) in course::entries(lang).iter().enumerate() {
            let page = pages::lesson(
                &entry.load(lang, Medium::Web),
                Some(InCourse { place, has_lab }),
            );
            pages.push((pages::course_path(entry, lang), page));
        }
    }
    if let Some(lab) = lab {
        let read = |name: &str| {
            let path = lab.join(name);
            fs::read_to_string(&path)
                .map_err(|error| Failure::at(&console.name(&path), &error, console.lang))
        };
        pages.push((
            "lab.html".into(),
            page::lab(&read("lab.js")?, &read("lab.css")?, console.lang),
        ));
    }
    let _no_draft_left_behind = interrupt::listen();
    for lang in Lang::ALL {
        let folder = folder.join(lang.code());
        fs::create_dir_all(&folder)
            .map_err(|error| Failure::writing(&console.name(&folder), &error, console.lang))?;
    }
    let draft = |(path, text): &(String, String)| {
        Output::create(Some(&folder.join(path)), &[], console)?.fill(text, console)
    };
    let drafts: Vec<Output> = pages.iter().map(draft).collect::<Result<_, _>>()?;
    Output::commit_all(drafts, console)
}
