//! `export`

mod course;
mod directive;
mod steps;

use std::path::Path;

use super::lesson::Chosen;
use super::output::Output;
use super::search::Searches;
use super::walk::Walk;
use super::{Console, Failure, Status, args, explain, files, practice, program, show, tree};
use crate::course::pages;
use crate::course::script::Medium;
use crate::search::timeline::Source;
use crate::view::export::page;
use crate::view::render::Block;
use crate::view::render::layout::{self, PAGE_WIDTH};
use crate::view::svg;
use crate::view::text::{self, Say};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Page,
    Picture,
}

impl Format {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "html" | "htm" => Some(Self::Page),
            "svg" => Some(Self::Picture),
            _ => None,
        }
    }
}

pub(super) fn run(args: &args::Export, console: &mut Console) -> Result<Status, Failure> {
    let output = &args.output;
    if args.course {
        course::write(output, args.lab.as_deref(), console)?;
        return announce(&output.join("index.html"), console);
    }
    let Some(format) = Format::of(output) else {
        return Err(Failure::unusable(
            console.lang.export_format(output.display()),
        ));
    };
    let text = super::seal::sealed(&contents(args, format, console)?);
    Output::save(
        Some(output),
        &inputs(args),
        super::seal::is_unedited,
        &text,
        console,
    )?;
    announce(output, console)
}

fn inputs(args: &args::Export) -> Vec<&Path> {
    let named = [
        &args.trace,
        &args.program.program,
        &args.program.input,
        &args.lesson,
        &args.search.code.code,
    ];
    let puzzle = args.search.puzzle.as_deref().map(Path::new);
    named
        .into_iter()
        .filter_map(Option::as_deref)
        .chain(puzzle)
        .collect()
}

fn contents(args: &args::Export, format: Format, console: &mut Console) -> Result<String, Failure> {
    let lang = console.lang;
    match &args.figure {
        Some(_) if format == Format::Page => {
            return Err(Failure::unusable(lang.figure_is_a_picture()));
        }
        Some(line) if line.starts_with("::") => return directive::figure(line, args, console),
        _ => {}
    }
    if let Some(path) = &args.trace {
        let name = console.name(path);
        let source = files::open(path).map_err(|error| Failure::at(&name, &error, lang))?;
        let walk = show::read(source, &name, args.range, console)?;
        return of_steps(walk, args, format, console);
    }
    let (range, at) = (args.range, args.at.as_ref());
    if let Some(program) = program::Chosen::of(&args.program, &args.search) {
        let walk = program.walk(range, at, console)?;
        return of_steps(walk, args, format, console);
    }
    if args.lesson.is_none() && args.explain.is_none() && !args.practice {
        let mut searches = Searches::open(&args.search, console)?;
        let walk = Walk::live(&mut searches, &args.search, range, at, console)?;
        return of_steps(walk, args, format, console);
    }
    if args.lesson.is_some() && format == Format::Picture {
        return Err(Failure::unusable(lang.lesson_is_no_picture()));
    }
    if let (Some(name), None) = (&args.lesson, args.part) {
        let lesson = Chosen::find(name, console)?.load(lang, Medium::Web, console)?;
        return Ok(pages::lesson(&lesson, None));
    }
    let blocks = document(args, console)?;
    let title = match blocks.first() {
        Some(Block::Heading { text, .. }) => text.text(),
        _ => String::new(),
    };
    Ok(match format {
        Format::Page => page::document(&blocks, &title, lang),
        Format::Picture => svg::picture(&layout::blocks(&blocks, PAGE_WIDTH, false), &title),
    })
}

fn of_steps(
    mut walk: Walk<impl Source>,
    args: &args::Export,
    format: Format,
    console: &mut Console,
) -> Result<String, Failure> {
    if !walk.start()? {
        let why = match &walk.file {
            Some(file) => console.lang.no_steps_to_export(file),
            None => text::Ended::at(walk.state(), walk.ending().as_ref()).say(console.lang),
        };
        return Err(Failure::unusable(why));
    }
    let view = walk.view(args.numbers, &args.shown)?;
    let at = args.at.as_ref();
    match (format, args.figure.as_deref()) {
        (Format::Page, _) => steps::page(walk, view, at, console),
        (Format::Picture, None) => steps::picture(walk, &view, at),
        (Format::Picture, Some("tree")) => Ok(svg::figure::tree(&tree::of(walk, at, console)?.0)),
        (Format::Picture, Some(name)) => steps::figure(walk, &view, at, name),
    }
}

/// A page on which nothing moves: an explanation, a worksheet or a key.
fn document(args: &args::Export, console: &Console) -> Result<Vec<Block>, Failure> {
    let args::SearchOptions { size, seed, .. } = args.search;
    let args::Export {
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
                code: args.search.code.clone(),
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
