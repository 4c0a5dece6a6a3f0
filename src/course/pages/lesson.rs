//! A lesson's page, alone or as one of the course.

use maud::{Markup as Html, html};

use super::lab_link::{LabLink, lab_href};
use super::question::question;
use crate::course::lesson::course::{self, Entry};
use crate::course::lesson::{Clip, Lesson, Part};
use crate::search::timeline::{Profile, Source};
use crate::view::export::RecordedRun;
use crate::view::export::html::Pen;
use crate::view::export::page::{brand, masthead, page};
use crate::view::render::{Block, Line, Link, Role, Span};
use crate::view::text::Lang;

/// The one address that is known of the lecture.
const LECTURE_SITE: &str = "https://suugaku.biz/";

/// A lesson's place among the pages of the whole course.
#[derive(Clone, Copy)]
pub(crate) struct InCourse {
    pub place: usize,
    pub has_lab: bool,
}

impl InCourse {
    /// The name that the lab leads back to, if there is a lab.
    fn name_for_lab(self, lang: Lang) -> Option<&'static str> {
        self.has_lab.then(|| course::entries(lang)[self.place].name)
    }
}

/// Where a lesson's page is, from the course's folder.
pub(crate) fn course_path(entry: &Entry, lang: Lang) -> String {
    format!("{}/{}.html", lang.code(), entry.name)
}

pub(crate) fn lesson(lesson: &Lesson, in_course: Option<InCourse>) -> String {
    let lang = lesson.lang;
    let Some(InCourse { place, has_lab }) = in_course else {
        return page(
            &lesson.title,
            lang,
            None,
            html! { main.prose { (parts(lesson, in_course)) } },
        );
    };
    let entries = course::entries(lang);
    let to = |entry: &Entry, lang| format!("../{}", course_path(entry, lang));
    let home = format!("../index.html#lang={}", lang.code());
    let links = html! {
        a href=(home) { (lang.contents()) }
        @if has_lab { a href=(lab_href("play", entries[place].name, lang)) { (lang.lab_name()) } }
    };
    let content = html! {
        (masthead(lang, brand(&home), links, &to(&entries[place], lang.other())))
        main.prose {
            (parts(lesson, in_course))
            p #not-kept .notice role="alert" hidden { (lang.replies_not_kept()) }
            nav.turn aria-label=(lang.the_course()) {
                @if let Some(before) = entries[..place].last() { a rel="prev" href=(to(before, lang)) { "← " (before.title) } }
                @if let Some(next) = entries.get(place + 1) { a rel="next" href=(to(next, lang)) { (next.title) " →" } }
            }
            (about(lang, has_lab))
        }
    };
    page(&lesson.title, lang, Some(entries[place].name), content)
}

/// What the program is, and whose lecture it accompanies.
pub(super) fn about(lang: Lang, has_lab: bool) -> Html {
    html! {
        .about {
            @if !has_lab { p { (lang.about_the_commands()) } }
            p { (lang.about_the_lecture()) " " a href=(LECTURE_SITE) rel="noreferrer" { "suugaku.biz" } }
        }
    }
}

fn parts(lesson: &Lesson, in_course: Option<InCourse>) -> Html {
    let lang = lesson.lang;
    let number = |index: usize| {
        lesson.parts[..=index]
            .iter()
            .filter(|part| is_same_kind(part, &lesson.parts[index]))
            .count()
    };
    html! {
        @for (index, part) in lesson.parts.iter().enumerate() {
            @match part {
                Part::Text(blocks) => (text(blocks, in_course, lang)),
                Part::Question(asked) => (question(asked, number(index), lang)),
                Part::Run(clip) => (run(clip, number(index), lang)),
            }
        }
    }
}

fn is_same_kind(left: &Part, right: &Part) -> bool {
    std::mem::discriminant(left) == std::mem::discriminant(right)
}

/// On paper it is its first frame and its listed steps, wherever it was left on the screen.
fn run(clip: &Clip, number: usize, lang: Lang) -> Html {
    let (mut run, profile) = (
        clip.run.clone(),
        Profile::evenly(clip.run.clone(), clip.last),
    );
    let mut recorded = RecordedRun::new(clip.view(lang), &profile, run.state());
    recorded.add(run.state());
    while run.state().step() < clip.last && matches!(run.advance(), Ok(true)) {
        recorded.add(run.state());
    }
    let first = Block::Frame(Box::new(clip.view(lang).frame(clip.run.state())));
    html! { (recorded.html(&format!("run{number}"))) .on-paper { (Pen::new(lang).blocks(&[&[first], &clip.digest[..]].concat())) } }
}

/// Where there is a lab, a block of commands becomes buttons that open it.
fn text(blocks: &[Block], in_course: Option<InCourse>, lang: Lang) -> Html {
    let name = in_course.and_then(|in_course| in_course.name_for_lab(lang));
    html! {
        @for group in blocks.chunk_by(Block::shares_list_with) {
            @if let (Some(name), Some(links)) = (name, lab_links(&group[0], lang)) {
                p.to-lab { @for link in links { (link.button(name, lang)) } }
            } @else if let Block::Hidden { label, blocks } = &group[0] {
                (Pen::hidden(label, text(blocks, in_course, lang)))
            } @else {
                @let group: Vec<Block> = group.iter().map(|block| linked(block.clone(), in_course, lang)).collect();
                (Pen::new(lang).blocks(&group))
            }
        }
    }
}

/// Commands that lead to one place are done there in turn, so the first names the button.
fn lab_links(block: &Block, lang: Lang) -> Option<Vec<LabLink>> {
    let Block::Code(lines) = block else {
        return None;
    };
    let commands = lines
        .iter()
        .map(|line| line.text.text())
        .filter(|command| !command.trim().is_empty());
    let mut links: Vec<LabLink> = commands
        .map(|command| LabLink::of(&command, lang))
        .collect::<Option<_>>()?;
    links.dedup_by(|later, first| later.address == first.address);
    Some(links)
}

/// Gives the lessons and the commands that a paragraph names their pages, where there are such pages.
fn linked(mut block: Block, in_course: Option<InCourse>, lang: Lang) -> Block {
    let (Block::Paragraph(Line(spans))
    | Block::Item {
        text: Line(spans), ..
    }) = &mut block
    else {
        return block;
    };
    let Some(in_course) = in_course else {
        return block;
    };
    for span in spans {
        if let Some(Link::Lesson(name)) = span.link.as_deref() {
            *span = span.clone().leading_to(Link::Web(format!("{name}.html")));
        } else if span.link.is_none()
            && span.role == Role::Code
            && let Some(link) = LabLink::of(span.text(), lang)
            && let Some(name) = in_course.name_for_lab(lang)
        {
            let href = lab_href(&link.address, name, lang);
            *span = Span::new(link.label, Role::Link).leading_to(Link::Web(href));
        }
    }
    block
}
