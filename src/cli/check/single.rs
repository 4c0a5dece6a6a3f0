//! The full report on one file.

use std::path::Path;
use std::task::Poll;

use crate::cli::progress::Progress;
use crate::cli::shell::{quoted, typed};
use crate::cli::{Console, Failure, Status, args, files, interrupt};
use crate::judge::class::Terms;
use crate::judge::{Checked, Judging, Request};
use crate::view::render::report::{Next, Report};
use crate::view::render::{Block, Line};
use crate::view::text::{Face, grouped};

pub(super) fn run(
    path: &Path,
    terms: &Terms,
    args: &args::Check,
    console: &mut Console,
) -> Result<Status, Failure> {
    let (file, lang) = (console.name(path), console.lang);
    let code = files::read_code(path, terms.compiler);
    let (source, dialect) = code.map_err(|error| Failure::at(&file, &error, lang))?;
    let request = Request {
        dialect,
        ..terms.request.clone()
    };
    let Some(checked) = judge(Judging::new(source, request), &file, console) else {
        console.note(lang.check_stopped());
        return Ok(Status::Stopped);
    };
    let report = Report {
        checked: &checked,
        file: &file,
        face: Face::Terminal,
        lang,
    };
    print(report, path, terms, args, console)?;
    Ok(checked.standing().into())
}

/// `None` after Ctrl-C.
fn judge(mut judging: Judging, file: &str, console: &Console) -> Option<Checked> {
    let (lang, mut progress, _listening) = (console.lang, Progress::new(), interrupt::listen());
    loop {
        if let Poll::Ready(checked) = judging.advance() {
            return Some(checked);
        } else if !progress.show(|| {
            (
                format!(
                    "{}: {}",
                    lang.judging(file),
                    lang.progress_step(grouped(judging.steps()))
                ),
                None,
            )
        }) {
            return None;
        }
    }
}

fn print(
    report: Report,
    path: &Path,
    terms: &Terms,
    args: &args::Check,
    console: &mut Console,
) -> Result<(), Failure> {
    if let Some(trouble) = report.trouble() {
        console.report(&Failure::in_code(trouble, report.file, report.lang));
        return Ok(());
    }
    console.lines(&[report.headline(), Line::default()])?;
    let advice = report
        .option_advice()
        .map(|advice| Block::Paragraph(Line::plain(advice)));
    console.blocks(
        &report
            .blocks()
            .into_iter()
            .chain(advice)
            .collect::<Vec<_>>(),
    )?;
    // The report is taller than a small window, and its verdict must not scroll away.
    if console.is_interactive() && report.is_tall() {
        console.lines(&[Line::default()])?;
        console.blocks(&[Block::Paragraph(Line::join(
            [report.word().into(), Line::plain(report.reason())],
            ": ",
        ))])?;
    }
    let Some((purpose, next)) = report.next() else {
        return Ok(());
    };
    let input = match (report.failed_case(), &args.cases) {
        // With `/` on Windows too, as a pupil's path has.
        (Some(case), Some(folder)) => {
            let folder = folder.components().as_path().display();
            Some(format!("{folder}/{}.in", case.name).into())
        }
        // An assignment's case is in no file that `play` could read.
        (Some(_), None) => return Ok(()),
        (None, _) => args.input.clone(),
    };
    let command = command(&next, path, input.as_deref(), terms, args);
    console.lines(&[
        Line::default(),
        Line::plain(purpose),
        Line::plain(format!("  sudoku-trace {command}")),
    ])
}

fn command(
    next: &Next,
    path: &Path,
    input: Option<&Path>,
    terms: &Terms,
    args: &args::Check,
) -> String {
    let file = typed(path);
    match *next {
        Next::Check(probe) => {
            let mut command = format!(
                "explain {} --size {} --code {file}",
                probe.g,
                probe.size.n()
            );
            command.extend(
                args.lines
                    .as_ref()
                    .map(|lines| format!(" --lines {}-{}", lines.start(), lines.end())),
            );
            command.extend(probe.duplicate.map(|cell| format!(" --duplicate {cell}")));
            command
        }
        Next::Program { step, seed } => {
            let mut command = format!("play --program {file}");
            command.extend(input.map(|input| format!(" --input {}", typed(input))));
            command.extend(
                args.argv
                    .iter()
                    .map(|word| format!(" --argv {}", quoted(word))),
            );
            command.extend(
                terms
                    .request
                    .size
                    .map(|size| format!(" --size {}", size.n())),
            );
            command.extend(seed.or(args.seed).map(|seed| format!(" --seed {seed}")));
            command.extend(
                terms
                    .compiler
                    .map(|compiler| format!(" --compiler {}", compiler.name())),
            );
            format!("{command} --at {step}")
        }
    }
}
