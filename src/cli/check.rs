//! `check`

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::code::{compile, typed};
use super::files;
use super::{Console, Failure, Status, args, interrupt};
use crate::c::{Compiled, Leftover};
use crate::judge::{Flaw, Judgement, judge};
use crate::render::{Block, Line, Role, Span, WordTable, layout, report};
use crate::sudoku::Size;
use crate::text::{self, Lang, Say, grouped};
use crate::trace::{CodeText, Fault};

/// Looking at the file this often needs no watcher, and works on every drive.
const WATCH_EVERY: Duration = Duration::from_millis(150);

/// A teacher's table has long remarks, which are easier to scan unwrapped.
const SUMMARY_WIDTH: usize = 120;

struct Judged {
    judgement: Judgement,
    text: CodeText,
    has_rest: bool,
    leftovers: Vec<Leftover>,
}

#[derive(Default, Serialize)]
struct Json<'a> {
    file: String,
    verdict: &'static str,
    size: usize,
    #[serde(flatten)]
    wrong: Option<WrongJson<'a>>,
    #[serde(flatten)]
    correct: Option<CorrectJson>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<[usize; 2]>,
    warnings: Vec<WarningJson>,
}

#[derive(Serialize)]
struct WrongJson<'a> {
    g: usize,
    duplicate: Option<usize>,
    problem: &'static str,
    line: usize,
    fault: Option<&'a Fault>,
    right_for_size: Option<usize>,
}

#[derive(Serialize)]
struct CorrectJson {
    cases: u64,
    comparisons: u64,
    lecture_comparisons: u64,
}

#[derive(Serialize)]
struct WarningJson {
    line: usize,
    message: String,
}

pub(super) fn run(args: &args::Check, console: &mut Console) -> Result<Status, Failure> {
    if !args.watch {
        return check_all(args, console);
    } else if args.files.iter().any(|file| files::is_stdin(file)) {
        return Err(Failure::unusable(console.lang.cannot_watch_input()));
    }
    let _listening = interrupt::listen();
    let look = || {
        let stamp = |file: PathBuf| file.metadata().ok().map(|metadata| (metadata.modified().ok(), metadata.len()));
        args.files.iter().flat_map(|file| expand(file)).map(stamp).collect::<Vec<_>>()
    };
    let (mut judged, mut seen) = (None, look());
    while !interrupt::pressed() {
        // An editor saves in several moves, so a change is judged once it has stood still.
        let now = look();
        if now == seen && judged.as_ref() != Some(&now) {
            if judged.replace(now.clone()).is_some() && !args.json {
                console.lines(&[Line::default(), Span::new("─".repeat(layout::PAGE_WIDTH), Role::Faint).into()])?;
            }
            check_all(args, console)?;
            console.note(console.lang.watching());
        }
        seen = now;
        std::thread::sleep(WATCH_EVERY);
    }
    Ok(Status::Stopped)
}

fn check_all(args: &args::Check, console: &mut Console) -> Result<Status, Failure> {
    let (lang, size) = (console.lang, args.size.unwrap_or(Size::SIXTEEN));
    let files: Vec<PathBuf> = args.files.iter().flat_map(|file| expand(file)).collect();
    let head = [lang.column_file(), lang.column_verdict(), lang.column_remark()];
    let mut summary = WordTable { head: head.map(Line::plain).into(), rows: Vec::new() };
    let mut statuses = Vec::new();
    for path in &files {
        let result = judge_file(path, args, size, console);
        let status = match &result {
            Ok(Judged { judgement: Judgement::Correct(_), .. }) => Status::Done,
            Ok(_) => Status::No,
            Err(_) => Status::Unusable,
        };
        statuses.push(status);
        match &result {
            _ if args.json => console.json(&json(console.name(path), &result, status, size, lang))?,
            _ if files.len() > 1 => {
                summary.rows.push(vec![
                    Line::plain(console.name(path)),
                    verdict(status, lang).into(),
                    Line::plain(remark(&result, lang)),
                ]);
            }
            Ok(judged) => print(path, judged, status, args, size, console)?,
            Err(failure) => _ = console.report(failure),
        }
    }
    if !summary.rows.is_empty() {
        let correct = statuses.iter().filter(|&&status| status == Status::Done).count();
        let blocks =
            [Block::WordTable(summary), Block::sentence(&text::Summary { correct, files: files.len() }.say(lang))];
        console.lines(&layout::blocks(&blocks, SUMMARY_WIDTH, false))?;
    }
    Ok(statuses.into_iter().max().unwrap_or(Status::Done))
}

/// Windows shells leave `*.c` to the program.
fn expand(file: &Path) -> Vec<PathBuf> {
    let pattern = file.to_str().filter(|pattern| pattern.contains(['*', '?']) && !file.exists());
    let matches: Vec<PathBuf> =
        pattern.and_then(|pattern| glob::glob(pattern).ok()).into_iter().flatten().flatten().collect();
    if matches.is_empty() { vec![file.into()] } else { matches }
}

fn judge_file(path: &Path, args: &args::Check, size: Size, console: &Console) -> Result<Judged, Failure> {
    let Compiled { program, text, has_rest, leftovers } = compile(path, args.lines.clone(), size, console)?;
    let judgement =
        judge(&Arc::new(program), size).map_err(|why| Failure::at(&console.name(path), &why, console.lang))?;
    Ok(Judged { judgement, text, has_rest, leftovers })
}

fn verdict(status: Status, lang: Lang) -> Span {
    match status {
        Status::Done => Span::new(lang.verdict_correct(), Role::Good),
        Status::No => Span::new(lang.verdict_wrong(), Role::Bad),
        _ => Span::plain(lang.verdict_unusable()),
    }
}

/// The verdict's reason, in one line.
fn remark(result: &Result<Judged, Failure>, lang: Lang) -> String {
    let judged = match result {
        Ok(judged) => judged,
        Err(Failure::Unusable { message, .. }) => return message.clone(),
        Err(Failure::Finished) => return String::new(),
    };
    let reason = match &judged.judgement {
        Judgement::Correct(tally) => lang.correct_remark(grouped(tally.comparisons)),
        Judgement::Wrong(example) => {
            example.right_for.map_or_else(|| example.say(lang), |size| lang.right_for_size(size))
        }
    };
    if judged.leftovers.is_empty() {
        reason
    } else {
        format!("{reason} ({})", lang.warnings_remark(judged.leftovers.len()))
    }
}

fn json(file: String, result: &Result<Judged, Failure>, status: Status, size: Size, lang: Lang) -> Json<'_> {
    let verdict = ["correct", "wrong", "unusable"][status as usize];
    let mut json = Json { file, verdict, size: size.n(), message: remark(result, lang), ..Json::default() };
    let Ok(Judged { judgement, text, leftovers, .. }) = result else { return json };
    json.lines = Some([text.first_line, text.last_line()]);
    json.warnings = leftovers
        .iter()
        .map(|leftover| WarningJson { line: leftover.line, message: leftover.kind.say(lang) })
        .collect();
    match judgement {
        Judgement::Correct(tally) => {
            let (cases, comparisons, lecture_comparisons) = (tally.cases, tally.comparisons, tally.lecture_comparisons);
            json.correct = Some(CorrectJson { cases, comparisons, lecture_comparisons });
        }
        Judgement::Wrong(example) => {
            json.wrong = Some(WrongJson {
                g: example.check.probe.g,
                duplicate: example.check.probe.duplicate,
                problem: example.flaw.name(),
                line: example.line,
                fault: if let Flaw::Fault(fault) = &example.flaw { Some(fault) } else { None },
                right_for_size: example.right_for.map(Size::n),
            });
        }
    }
    json
}

fn print(
    path: &Path,
    judged: &Judged,
    status: Status,
    args: &args::Check,
    size: Size,
    console: &mut Console,
) -> Result<(), Failure> {
    let (lang, text) = (console.lang, &judged.text);
    console.lines(&[
        Line::plain(text::VerdictLine { file: console.name(path), size }.say(lang))
            .then(verdict(status, lang))
            .strong(),
        Line::default(),
    ])?;
    let mut blocks: Vec<Block> = judged
        .has_rest
        .then(|| Block::sentence(&text::JudgedLines { first: text.first_line, last: text.last_line() }.say(lang)))
        .into_iter()
        .collect();
    blocks.extend(match &judged.judgement {
        Judgement::Correct(tally) => report::correct(tally, size, lang),
        Judgement::Wrong(example) => report::wrong(example, text, lang),
    });
    blocks.extend(judged.leftovers.iter().map(|leftover| {
        let text = Line::plain(format!("{}: {}", lang.line_number(leftover.line), leftover.kind.say(lang)));
        Block::Item { depth: 0, marker: format!("{}:", lang.warning()), text }
    }));
    console.blocks(&blocks)?;
    let Judgement::Wrong(example) = &judged.judgement else { return Ok(()) };
    let probe = example.check.probe;
    let mut command = format!("  sudoku-trace explain {} --size {} --code {}", probe.g, size.n(), typed(path));
    command.extend(args.lines.as_ref().map(|lines| format!(" --lines {}-{}", lines.start(), lines.end())));
    command.extend(probe.duplicate.map(|cell| format!(" --duplicate {cell}")));
    console.lines(&[Line::default(), Line::plain(lang.walk_through()), Line::plain(command)])?;
    // The report is taller than a small window, and its verdict must not scroll away.
    if console.is_interactive() {
        console.lines(&[Line::default()])?;
        console.blocks(&[Block::Paragraph(Line::join(
            [verdict(status, lang).into(), Line::plain(example.say(lang))],
            ": ",
        ))])?;
    }
    Ok(())
}
