//! A teacher's table, judged one pupil after another. It lives only in this window's memory.

use std::task::Poll;

use maud::{Markup as Html, html};

use super::options::Options;
use crate::input::printable;
use crate::judge::class::{Marked, Marking, Marks, Pupil, Roster, Terms, Work};
use crate::view::export::html::{Pen, line};
use crate::view::export::marks::{self, FEEDBACK_FOLDER, FEEDBACK_PAGE, RESULTS};
use crate::view::render::report::{Cells, ClassTable, Row};
use crate::view::text::{self, Face, Lang};
use crate::web::draft::Draft;
use crate::web::rooms::fields;
use crate::web::rooms::room::stop_button;
use crate::web::stepper::working;

pub(super) struct Class {
    roster: Roster,
    options: Options,
    terms: Terms,
    /// Of the first pupils.
    marks: Vec<Marks>,
    marking: Option<Marking>,
    pub is_stopped: bool,
}

impl Class {
    pub fn new(roster: Roster, options: &Options) -> Self {
        Self {
            roster,
            options: options.of_a_class(),
            terms: options.terms(None),
            marks: Vec::new(),
            marking: None,
            is_stopped: false,
        }
    }

    /// Judges them all again, if the options are new.
    pub fn follow(&mut self, options: &Options) {
        if options.of_a_class() != self.options {
            self.options = options.of_a_class();
            self.judge_only(self.terms.only.clone());
        }
    }

    pub fn judge_only(&mut self, only: Option<String>) {
        self.terms = self.options.terms(only);
        self.marks.clear();
        self.marking = None;
        self.is_stopped = false;
    }

    pub fn is_whole(&self) -> bool {
        self.marks.len() == self.roster.pupils.len()
    }

    pub fn is_working(&self) -> bool {
        !self.is_stopped && !self.is_whole()
    }

    pub fn advance(&mut self) {
        let Some(pupil) = self.roster.pupils.get(self.marks.len()) else {
            return;
        };
        let start = || Marking::new(Work::of(pupil, self.terms.only.as_deref()), &self.terms);
        if let Poll::Ready(marks) = self.marking.get_or_insert_with(start).advance() {
            self.marks.push(marks);
            self.marking = None;
        }
    }

    /// Those that have been judged.
    fn programs(&self) -> impl Iterator<Item = (&Pupil, &Marked)> {
        let pupils = self.roster.pupils.iter().zip(&self.marks);
        pupils.flat_map(|(pupil, marks)| marks.programs.iter().map(move |program| (pupil, program)))
    }

    /// The program that is wanted, by its place or by its file, and that file.
    pub fn draft(&self, is_wanted: impl Fn(usize, &str) -> bool) -> Option<(Draft, String)> {
        let mut programs = self.programs().enumerate();
        let (_, (pupil, program)) =
            programs.find(|(place, (_, program))| is_wanted(*place, &program.file))?;
        let work = Work::of(pupil, None);
        let piece = work
            .pieces
            .iter()
            .find(|piece| piece.path == program.path)?;
        let name = format!("{}/{}", pupil.name, piece.name());
        let draft = Draft::of_program(name, piece.project.as_ref().ok()?, &work);
        Some((draft, program.file.clone()))
    }

    fn table(&self, lang: Lang) -> ClassTable<'_> {
        ClassTable {
            terms: &self.terms,
            is_of_files: false,
            lang,
        }
    }

    fn rows(&self, lang: Lang) -> Vec<Row> {
        let mut rows = Vec::new();
        for (place, pupil) in self.roster.pupils.iter().enumerate() {
            rows.push(match self.marks.get(place) {
                Some(marks) => Row::new(&pupil.name, marks, &self.terms, Face::Page, lang),
                None => Row::not_judged(&pupil.name),
            });
        }
        rows
    }

    /// The paths and the texts of what `check -o` writes.
    pub fn marks_and_feedback(&self, lang: Lang) -> csv::Result<Vec<(String, String)>> {
        let mut files = vec![(RESULTS.into(), marks::results(&self.rows(lang))?)];
        for (pupil, marks) in self.roster.pupils.iter().zip(&self.marks) {
            let path = format!("{FEEDBACK_FOLDER}/{}/{FEEDBACK_PAGE}", pupil.folder);
            files.push((path, marks::feedback(&pupil.name, marks, self.table(lang))));
        }
        Ok(files)
    }

    /// `settings` are the fields that change what it is judged with.
    pub fn html(&self, settings: Html, lang: Lang) -> Html {
        let (table, rows) = (self.table(lang), self.rows(lang));
        let (done, all) = (self.marks.len(), rows.len());
        let has_several = self.terms.only.is_some()
            || self.roster.assignments.len() > 1
            || rows.iter().any(|row| !row.under.is_empty());
        html! {
            section.result.class aria-labelledby="class-heading" {
                .toolbar {
                    h2 #class-heading tabindex="-1" { (lang.class_heading()) }
                    .far {
                        button.primary data-press="save-marks" disabled[!self.is_whole()] { (lang.button_save_marks()) }
                        button data-press="close-class" { (lang.button_close_table()) }
                    }
                }
                .options {
                    (settings)
                    @if has_several {
                        .toolbar { label { (lang.field_only()) (fields::text("only", self.terms.only.as_deref().unwrap_or(""))) } }
                    }
                }
                p.terms.faint { (printable(&table.terms_in_words())) }
                @if self.is_working() {
                    (working(text::PupilsJudged { done, all }.say(lang), stop_button(lang), lang))
                } @else {
                    p role="status" { b { (table.total(&rows)) } }
                    @if !self.is_whole() { p { button data-press="go-on" { (lang.button_go_on()) } } }
                }
                @for note in table.notes(&self.roster, &rows, Face::Page) { p.remark { (printable(&note)) } }
                .scroll tabindex="0" { table.words {
                    thead { tr { @for cell in table.head() { th scope="col" { (line(&cell)) } } } }
                    tbody { (self.body(&rows, table)) }
                } }
                .mistakes { (Pen::new(lang).blocks(&table.mistakes(&rows))) }
            }
        }
    }

    /// A program's button has its place among [`Self::programs`].
    fn body(&self, rows: &[Row], table: ClassTable) -> Html {
        let mut programs = self.programs().enumerate();
        let mut name_of_next = |name: &str| match programs.next() {
            Some((place, (_, program))) if program.checked.is_ok() => {
                html! { button.place data-press="pupil" value=(place) { (printable(name)) } }
            }
            _ => html! { (printable(name)) },
        };
        let cells =
            |cells: &Cells| html! { @for cell in table.cells(cells) { td { (line(&cell)) } } };
        html! {
            @for (place, row) in rows.iter().enumerate() {
                @let has_one = self.marks.get(place).is_some_and(|marks| marks.programs.len() == 1);
                tr {
                    td { @if has_one { (name_of_next(&row.pupil)) } @else { (printable(&row.pupil)) } }
                    (cells(&row.own))
                }
                @for program in &row.under {
                    tr.under { td { (name_of_next(&program.path)) } (cells(program)) }
                }
            }
        }
    }
}
