//! A teacher's table of several files, judged one after another.

use std::task::Poll;

use maud::{Markup as Html, html};

use super::options::Options;
use crate::input::printable;
use crate::judge::{Checked, Judging};
use crate::view::export::html::line;
use crate::view::render::Block;
use crate::view::render::report::{ClassTable, Report};
use crate::view::text::{self, Face, Lang};
use crate::web::drafts::Draft;
use crate::web::rooms::room::stop_button;
use crate::web::stepper::working;

/// A file's name, with its text or why it has none.
pub(super) type Pupil = (String, Result<String, String>);

pub(super) struct Class {
    pupils: Vec<Pupil>,
    options: Options,
    input: String,
    /// Of the first pupils. One whose file has no text has none.
    verdicts: Vec<Option<Checked>>,
    judging: Option<Judging>,
    is_cancelled: bool,
}

impl Class {
    pub fn new(mut pupils: Vec<Pupil>, options: Options, input: String) -> Self {
        pupils.sort();
        Self {
            pupils,
            options,
            input,
            verdicts: Vec::new(),
            judging: None,
            is_cancelled: false,
        }
    }

    /// Judges them all again, if the options are new.
    pub fn follow(&mut self, options: &Options) {
        if *options != self.options {
            *self = Self::new(
                std::mem::take(&mut self.pupils),
                options.clone(),
                std::mem::take(&mut self.input),
            );
        }
    }

    pub fn is_working(&self) -> bool {
        !self.is_cancelled && self.verdicts.len() < self.pupils.len()
    }

    pub fn cancel(&mut self) {
        self.is_cancelled = self.is_working();
    }

    pub fn advance(&mut self) {
        if self.judging.is_none() {
            let Some(draft) = self.draft(self.verdicts.len()) else {
                return self.verdicts.push(None);
            };
            let request = self.options.request(&draft);
            self.judging = Some(Judging::new(draft.text, request));
        }
        if let Some(Poll::Ready(checked)) = self.judging.as_mut().map(Judging::advance) {
            self.verdicts.push(Some(checked));
            self.judging = None;
        }
    }

    pub fn draft(&self, place: usize) -> Option<Draft> {
        let (name, text) = self.pupils.get(place)?;
        Some(Draft {
            input: self.input.clone(),
            ..Draft::new(name.clone(), text.clone().ok()?)
        })
    }

    pub fn draft_named(&self, name: &str) -> Option<Draft> {
        self.draft(self.pupils.iter().position(|pupil| pupil.0 == name)?)
    }

    pub fn html(&self, lang: Lang) -> Html {
        let mut table = ClassTable::default();
        for ((name, text), verdict) in self.pupils.iter().zip(&self.verdicts) {
            match verdict {
                Some(checked) => table.add(Report {
                    checked,
                    file: name,
                    face: Face::Page,
                    lang,
                }),
                None => {
                    table.add_unreadable(name.clone(), text.clone().err().unwrap_or_default(), lang)
                }
            }
        }
        let how_far = text::FilesJudged {
            done: self.verdicts.len(),
            all: self.pupils.len(),
        }
        .say(lang);
        html! {
            section.result.class aria-labelledby="class-heading" {
                h2 #class-heading { (lang.class_heading()) }
                @for block in table.blocks(lang) {
                    @match block {
                        Block::WordTable(table) => .scroll tabindex="0" { table.words {
                            thead { tr { @for cell in &table.head { th scope="col" { (line(cell)) } } } }
                            tbody { @for (place, row) in table.rows.iter().enumerate() { tr {
                                td { (self.name(place)) }
                                td { (line(&row[1])) }
                                td { (row[2].text()) }
                            } } }
                        } },
                        Block::Paragraph(summary) if !self.is_working() => p role="status" { b { (line(&summary)) } },
                        _ => {},
                    }
                }
                @if self.is_working() {
                    (working(how_far, stop_button(lang), lang))
                } @else {
                    @if self.is_cancelled { p { (lang.check_stopped()) " " (how_far) } }
                    p { button data-press="close-class" { (lang.button_close_table()) } }
                }
            }
        }
    }

    fn name(&self, place: usize) -> Html {
        let (name, text) = &self.pupils[place];
        html! { @if text.is_ok() { button.place data-press="pupil" value=(place) { (printable(name)) } } @else { (printable(name)) } }
    }
}
