//! Whole pages. Each is one file that opens from disk and makes no request.

use super::html::Html;
use super::{Stepper, escape, style, widgets};
use crate::lesson::course::{self, Entry};
use crate::lesson::{Lesson, Part};
use crate::render::{Block, Line};
use crate::text::Lang;
use crate::timeline::Profile;

/// The browser refuses every request, whatever the page may hold.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";

fn page(title: &str, lang: Lang, navigation: &str, body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<link rel=\"icon\" href=\"data:,\">\n\
         <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n{navigation}<main>\n{body}</main>\n{navigation}\
         <script type=\"module\">\n{}</script>\n</body>\n</html>\n",
        lang.code(),
        escape(title),
        style::css(),
        include_str!("page.js"),
    )
}

pub(crate) fn document(blocks: &[Block], title: &str, lang: Lang) -> String {
    let mut html = Html::new(lang);
    html.blocks(blocks);
    page(title, lang, "", &html.out)
}

/// `ending` says how the trace ends, if its last step does not.
pub(crate) fn trace(stepper: &Stepper, title: &str, ending: Option<String>, lang: Lang) -> String {
    let mut html = Html::new(lang);
    html.blocks(&[Block::Heading { level: 1, text: Line::plain(title.to_owned()) }]);
    html.out += &stepper.html("step");
    html.blocks(ending.map(|ending| Block::Paragraph(Line::plain(ending))).as_slice());
    page(title, lang, "", &html.out)
}

/// `place` is the lesson's place in the course, when the whole course is written.
pub(crate) fn lesson(lesson: &Lesson, place: Option<usize>) -> String {
    let (lang, mut html) = (lesson.lang, Html::new(lesson.lang));
    let (mut questions, mut runs) = (0, 0);
    for part in &lesson.parts {
        match part {
            Part::Text(blocks) => html.blocks(blocks),
            Part::Question(question) => {
                questions += 1;
                html.out += &widgets::question(question, questions, lang);
            }
            Part::Run(clip) => {
                let profile = Profile::evenly(clip.run.clone(), clip.last);
                let (mut run, mut stepper) = (clip.run.clone(), Stepper::new(clip.view(lang), profile));
                stepper.add(run.state(), false);
                while run.state().step() < clip.last && run.advance() {
                    stepper.add(run.state(), false);
                }
                runs += 1;
                html.out += &stepper.html(&format!("run{runs}"));
            }
        }
    }
    page(&lesson.title, lang, &place.map(|place| navigation(place, lang)).unwrap_or_default(), &html.out)
}

/// Where a lesson's page is, from the course's folder.
pub(crate) fn course_path(entry: &Entry, lang: Lang) -> String {
    format!("{}/{}.html", lang.code(), entry.name)
}

fn link(path: &str, label: &str, lang: Lang) -> String {
    format!("<a href=\"{}\" lang=\"{}\">{}</a>", escape(path), lang.code(), escape(label))
}

fn navigation(place: usize, lang: Lang) -> String {
    let entries = course::entries(lang);
    let to = |entry: &Entry, label: String, lang| link(&format!("../{}", course_path(entry, lang)), &label, lang);
    let links = [
        Some(link("../index.html", &lang.contents(), lang)),
        place.checked_sub(1).map(|before| to(&entries[before], format!("← {}", entries[before].title), lang)),
        entries.get(place + 1).map(|next| to(next, format!("{} →", next.title), lang)),
        Some(to(&entries[place], lang.other().own_name(), lang.other())),
    ];
    format!("<nav>\n{}\n</nav>\n", links.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

/// The contents in both languages, `first` on top.
pub(crate) fn course_index(first: Lang) -> String {
    let section = |lang: Lang| {
        let mut html = Html::new(lang);
        html.blocks(&[
            Block::Heading { level: 1, text: Line::plain(lang.course_title()) },
            Block::sentence(&lang.course_welcome()),
        ]);
        let item = |entry: &Entry| format!("<li>{}</li>\n", link(&course_path(entry, lang), entry.title, lang));
        let items: String = course::entries(lang).iter().map(item).collect();
        format!("<section lang=\"{}\">\n{}<ol>\n{items}</ol>\n</section>\n", lang.code(), html.out)
    };
    page(&first.course_title(), first, "", &[first, first.other()].map(section).concat())
}
