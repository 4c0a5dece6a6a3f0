//! `check`

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::task::Poll;
use std::time::{Duration, SystemTime};

use super::progress::Progress;
use super::shell::typed;
use super::sources::Sources;
use super::{Console, Failure, Status, args, files, interrupt, program};
use crate::judge::{Checked, Judging, Request, Standing};
use crate::search::sudoku::Size;
use crate::view::render::report::{ClassTable, Json, Next, Report};
use crate::view::render::{Block, Line, Role, Span, layout};
use crate::view::text::{Face, Say, grouped};

/// Looking at the file this often needs no watcher, and works on every drive.
const WATCH_EVERY: Duration = Duration::from_millis(150);

/// A teacher's table has long remarks, which are easier to scan unwrapped.
const SUMMARY_WIDTH: usize = 120;

/// What tells that a file has been saved, or has been let go by the editor.
#[derive(Clone, PartialEq)]
struct Stamp {
    path: PathBuf,
    saved: Option<(Option<SystemTime>, u64)>,
    is_locked: bool,
}

impl Stamp {
    fn of(path: PathBuf) -> Self {
        let read = path
            .is_file()
            .then(|| files::open_file(&path).and_then(|mut file| file.read(&mut [0])));
        let is_locked = read
            .and_then(Result::err)
            .is_some_and(|error| error.kind() != ErrorKind::NotFound);
        Self {
            saved: path
                .metadata()
                .ok()
                .map(|metadata| (metadata.modified().ok(), metadata.len())),
            is_locked,
            path,
        }
    }
}

pub(super) fn run(args: &args::Check, console: &mut Console) -> Result<Status, Failure> {
    let lang = console.lang;
    let from_stdin = args
        .files
        .iter()
        .chain(&args.input)
        .filter(|file| files::is_stdin(file))
        .count();
    if from_stdin > 1 && args.input.as_deref().is_some_and(files::is_stdin) {
        return Err(Failure::unusable(lang.input_twice()));
    } else if from_stdin > 0 && args.watch {
        return Err(Failure::unusable(lang.cannot_watch_input()));
    } else if !args.watch {
        return check_all(args, console);
    }
    let _listening = interrupt::listen();
    let look = || {
        let sources = Sources::new(&args.files, lang)
            .files
            .into_iter()
            .map(|(path, _)| path);
        sources
            .chain(args.input.clone())
            .map(Stamp::of)
            .collect::<Vec<_>>()
    };
    let (mut judged, mut seen) = (None, look());
    while !interrupt::pressed() {
        // An editor saves in several moves, so a change is judged once it has stood still.
        let now = look();
        if now == seen && judged.as_ref() != Some(&now) {
            if judged.replace(now.clone()).is_some() && !args.json {
                console.lines(&[
                    Line::default(),
                    Span::new("─".repeat(layout::PAGE_WIDTH), Role::Faint).into(),
                ])?;
            }
            let status = check_all(args, console).or_else(|failure| match failure {
                Failure::Finished => Err(failure),
                Failure::Unusable { .. } => Ok(console.report(&failure)),
            })?;
            // A lock may have come and gone between two looks, so a file that was unusable is looked at again.
            if status == Status::Unusable && look() != now {
                judged = None;
            }
            now.iter()
                .filter(|stamp| stamp.is_locked)
                .for_each(|stamp| console.note(lang.will_retry(stamp.path.display())));
            console.note(lang.watching());
        }
        seen = now;
        std::thread::sleep(WATCH_EVERY);
    }
    Ok(Status::Stopped)
}

fn request(args: &args::Check, console: &Console) -> Result<Request, Failure> {
    let setting = program::setting(args.input.as_deref(), args.seed, console)?;
    Ok(Request {
        size: args.size,
        lines: args.lines.clone(),
        setting,
        most_steps: args.max_steps,
        ..Request::default()
    })
}

fn check_all(args: &args::Check, console: &mut Console) -> Result<Status, Failure> {
    let (lang, request) = (console.lang, request(args, console)?);
    let sources = Sources::new(&args.files, lang);
    let mut table =
        (!args.json && (sources.files.len() > 1 || sources.has_folder)).then(ClassTable::default);
    let mut worst = Status::Done;
    for (path, why_not) in sources.files {
        let file = console.name(&path);
        let read = || {
            files::read_code(&path, args.compiler)
                .map_err(|error| format!("{file}: {}", error.say(lang)))
        };
        let (source, dialect) = match why_not.map_or_else(read, Err) {
            Ok(code) => code,
            Err(message) => {
                worst = worst.max(Status::Unusable);
                match &mut table {
                    Some(table) => table.add_unreadable(file, message, lang),
                    None if args.json => console.json(&Json::unreadable(
                        file,
                        args.size.unwrap_or(Size::SIXTEEN),
                        message,
                    ))?,
                    None => _ = console.report(&Failure::unusable(message)),
                }
                continue;
            }
        };
        let judging = Judging::new(
            source,
            Request {
                dialect,
                ..request.clone()
            },
        );
        let Some(checked) = judge(judging, &file, console) else {
            console.note(lang.check_stopped());
            worst = Status::Stopped;
            break;
        };
        worst = worst.max(status(checked.standing()));
        let report = Report {
            checked: &checked,
            file: &file,
            face: Face::Terminal,
            lang,
        };
        match &mut table {
            Some(table) => table.add(report),
            None if args.json => console.json(&Json::new(report))?,
            None => print(report, &path, args, console)?,
        }
    }
    if let Some(table) = table {
        console.lines(&layout::blocks(&table.blocks(lang), SUMMARY_WIDTH, false))?;
    }
    if sources.generated > 0 {
        console.note(lang.generated_files(sources.generated));
    }
    Ok(worst)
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

fn status(standing: Standing) -> Status {
    match standing {
        Standing::Correct => Status::Done,
        Standing::Wrong => Status::No,
        Standing::Unusable => Status::Unusable,
        Standing::Undecided => Status::Stopped,
    }
}

fn print(
    report: Report,
    path: &Path,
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
    console.lines(&[
        Line::default(),
        Line::plain(purpose),
        Line::plain(format!("  sudoku-trace {}", command(&next, path, args))),
    ])
}

fn command(next: &Next, path: &Path, args: &args::Check) -> String {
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
            command.extend(
                args.input
                    .as_deref()
                    .map(|input| format!(" --input {}", typed(input))),
            );
            command.extend(args.size.map(|size| format!(" --size {}", size.n())));
            command.extend(seed.or(args.seed).map(|seed| format!(" --seed {seed}")));
            command.extend(
                args.compiler
                    .map(|compiler| format!(" --compiler {}", compiler.name())),
            );
            format!("{command} --at {step}")
        }
    }
}
