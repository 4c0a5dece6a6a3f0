//! The course's first page, in both languages. Its script shows the reader's.

use maud::{Markup as Html, html};

use super::lesson::{about, course_path};
use crate::course::lesson::{Part, course};
use crate::course::script::Medium;
use crate::search::solver::{Run, Solver};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::timeline::{Journey, Target};
use crate::search::trace::Setup;
use crate::view::export::html::{Pen, line, sentence};
use crate::view::export::page::{brand, masthead, page};
use crate::view::render::View;
use crate::view::text::Lang;

/// The lecture's own example: where a first visit starts, and the step that its picture shows.
const EXAMPLE: &str = "g=43,block";
const PICTURED: &str = "g=43,block,compare";

/// Without a script, `first` is on top.
pub(crate) fn home(first: Lang, has_lab: bool) -> String {
    let content = html! { @for lang in [first, first.other()] { (in_language(lang, has_lab)) } };
    page(&first.course_title(), first, None, content)
}

fn in_language(lang: Lang, has_lab: bool) -> Html {
    let lab = |address: &str| format!("lab.html#{address}&lang={}", lang.code());
    let entries = course::entries(lang);
    let rooms = [
        ("explain=43", lang.room_cell(), lang.about_room_cell()),
        ("play", lang.room_search(), lang.about_room_search()),
        ("practice", lang.room_practice(), lang.about_room_practice()),
        ("homework", lang.room_homework(), lang.about_room_homework()),
    ];
    let links = html! { @if has_lab { a href=(lab("play")) { (lang.lab_name()) } } };
    html! {
        .home lang=(lang.code()) data-title=(lang.course_title()) {
            (masthead(lang, brand(&format!("#lang={}", lang.code())), links, &format!("#lang={}", lang.other().code())))
            main {
                .hero {
                    div {
                        h1 { (lang.course_title()) }
                        p.lead { (lang.what_this_is()) }
                        p.to-lab {
                            @if has_lab { a.button.primary href=(lab(&format!("play&at={EXAMPLE}&run"))) { (lang.watch_it_run()) } }
                            a.button.primary[!has_lab] href=(course_path(&entries[0], lang)) { (lang.start_the_course()) }
                        }
                    }
                    (picture(lang))
                }
                section {
                    h2 { (lang.the_course()) }
                    p { (sentence(&lang.course_welcome())) }
                    ol.lessons role="list" { @for (place, entry) in entries.iter().enumerate() { li { (card(place, entry, lang)) } } }
                }
                @if has_lab {
                    section {
                        h2 { (lang.lab_name()) }
                        p { (lang.about_lab()) }
                        ul.lessons role="list" {
                            @for (address, name, about) in rooms { li { a href=(lab(address)) { b { (name) } small { (about) } } } }
                        }
                    }
                }
                (about(lang, has_lab))
            }
        }
    }
}

fn card(place: usize, entry: &course::Entry, lang: Lang) -> Html {
    let questions = entry
        .load(lang, Medium::Web)
        .parts
        .iter()
        .filter(|part| matches!(part, Part::Question(_)))
        .count();
    html! {
        a href=(course_path(entry, lang)) {
            span.place { (place + 1) }
            b { (entry.title) }
            span data-progress=(entry.name) data-questions=(questions) hidden { (lang.answered()) " " b {} }
        }
    }
}

fn picture(lang: Lang) -> Html {
    let mut run = Run::new(Solver::new(Setup::new(Puzzle::empty(Size::NINE))), u64::MAX);
    if let Ok(target) = PICTURED.parse::<Target>() {
        _ = Journey::to(&target, run.state()).finish(&mut run, |_| true);
    }
    let frame = View::new(run.subject(), lang).frame(run.state());
    html! { figure { (Pen::new(lang).grid(&frame.board, false, Some(frame.comparison()))) figcaption { (line(&frame.sentence)) } } }
}
