//! What a teacher takes away: the marks as a spreadsheet, and a page for each pupil.

use maud::{Markup as Html, html};

use super::html::{Pen, line};
use super::page;
use crate::c::Source;
use crate::input::{half_width, printable};
use crate::judge::class::{Marked, Marks};
use crate::view::render::report::{ClassTable, Report, Row};
use crate::view::render::{Block, CodeLine, Line, Role, Span};
use crate::view::text::{Face, Lang, Say};

pub(crate) const RESULTS: &str = "results.csv";
pub(crate) const FEEDBACK_FOLDER: &str = "feedback";
pub(crate) const FEEDBACK_PAGE: &str = "feedback.html";

const COLUMNS: [&str; 7] = [
    "pupil", "verdict", "line", "cause", "passed", "total", "file",
];
const MOST_FOUND: usize = 30;

/// Excel reads UTF-8 only after a byte order mark.
pub(crate) fn results(rows: &[Row]) -> csv::Result<String> {
    let mut bytes = Vec::from("\u{FEFF}");
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    sheet.write_record(COLUMNS)?;
    for row in rows {
        let own = &row.own;
        let mut cause = own.cause.clone();
        for program in &row.under {
            cause += &format!("; {}: {}", program.path, program.mark.standing().name());
        }
        let score = own
            .score
            .map(|(passed, total)| (passed.to_string(), total.to_string()));
        let (passed, total) = score.unwrap_or_default();
        let file = own.line.as_ref().and_then(|place| place.file.as_deref());
        sheet.write_record([
            as_text(&row.pupil),
            own.mark.standing().name().into(),
            own.line_number(),
            as_text(&cause),
            passed,
            total,
            as_text(file.unwrap_or(&own.path)),
        ])?;
    }
    sheet.flush()?;
    drop(sheet);
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// A spreadsheet runs a cell that begins like a formula, and Japanese Excel one that does so in full width.
fn as_text(text: &str) -> String {
    let text = printable(text);
    let first = text.trim_start().chars().next().map(half_width);
    match first {
        Some('=' | '+' | '-' | '@' | '−') => format!("'{text}"),
        _ => text.into(),
    }
}

/// It is made of one pupil's marks and the terms, so it can hold nothing of another pupil.
pub(crate) fn feedback(pupil: &str, marks: &Marks, table: ClassTable) -> String {
    let lang = table.lang;
    let title = lang.feedback_title(printable(pupil));
    let content = html! {
        main.prose.handed-back {
            h1 { (title) }
            p.faint { (printable(&table.terms_in_words())) }
            @if marks.programs.is_empty() { (no_program(marks, lang)) }
            @for program in &marks.programs { (of_program(program, lang)) }
        }
    };
    page::without_script(&title, lang, content)
}

fn no_program(marks: &Marks, lang: Lang) -> Html {
    let (found, has_others) = (&marks.found, !marks.left_out.is_empty());
    html! {
        h2 { @if has_others { (lang.no_program_asked_for()) } @else { (lang.no_program_found()) } }
        @if !found.is_empty() {
            p { (lang.what_was_found()) }
            ul {
                @for path in found.iter().take(MOST_FOUND) { li { (printable(path)) } }
                @if found.len() > MOST_FOUND { li { (lang.and_more(found.len() - MOST_FOUND)) } }
            }
        }
        @if !has_others { p { (lang.hand_in_source()) } }
    }
}

fn of_program(program: &Marked, lang: Lang) -> Html {
    let unusable = html! {
        h2 {
            @if !program.path.is_empty() { (printable(&program.path)) ": " }
            (lang.verdict_unusable())
        }
    };
    let checked = match &program.checked {
        Ok(checked) => checked,
        Err(obstacle) => return html! { (unusable) p { (printable(&obstacle.say(lang))) } },
    };
    let report = Report {
        checked,
        file: &program.path,
        face: Face::Page,
        lang,
    };
    let mut pen = Pen::new(lang);
    html! {
        @if let Some(trouble) = report.trouble() {
            (unusable)
            p { (printable(&trouble.placed(&program.path, lang))) }
            @if !trouble.details.is_empty() { pre { @for detail in &trouble.details { span { (line(detail)) } } } }
        } @else {
            h2 { (line(&report.headline())) }
            (pen.blocks(&report.blocks()))
        }
        h3 { (lang.your_code()) }
        .whole-code { (pen.blocks(&whole_code(&checked.source, report.slip_line()))) }
    }
}

/// Each file as it was written, with the line of the slip marked.
fn whole_code(source: &Source, slip: Option<usize>) -> Vec<Block> {
    let mut blocks = Vec::new();
    for file in source.files() {
        if source.files().len() > 1 {
            let text = Line::plain(file.name.to_string());
            blocks.push(Block::Heading { level: 4, text });
        }
        let mut lines = Vec::new();
        for (index, text) in source.text_of(file).lines().enumerate() {
            lines.push(CodeLine {
                breakpoint: None,
                number: Some(index + 1),
                text: Span::new(text.to_owned(), Role::Plain).into(),
                running: slip == Some(file.first_line + index),
            });
        }
        blocks.push(Block::Code(lines));
    }
    blocks
}
