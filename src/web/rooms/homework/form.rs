//! An assignment on the page: the teacher's form, and what a pupil reads of it.

use maud::{Markup as Html, html};

use super::options::Options;
use crate::input::printable;
use crate::judge::Case;
use crate::judge::class::Assignment;
use crate::view::export::html::shared_link;
use crate::view::render::report::ClassTable;
use crate::view::text::{self, Lang};
use crate::web::assignments::Assignments;
use crate::web::drafts::Drafts;
use crate::web::rooms::fields;

fn title(assignment: &Assignment, lang: Lang) -> String {
    match assignment.title.trim() {
        "" => lang.untitled_assignment(),
        title => printable(title).into(),
    }
}

pub(super) fn form(
    assignment: &Assignment,
    options: &Options,
    drafts: &Drafts,
    lang: Lang,
) -> Html {
    html! {
        section.result.assignment aria-labelledby="form-heading" {
            .toolbar {
                h2 #form-heading { (lang.assignment_heading()) }
                .far {
                    button.primary data-press="share-assignment" { (lang.button_link_for_pupils()) }
                    button data-press="save-assignment" { (lang.button_save_file()) }
                    button data-press="new-assignment" { (lang.button_new_assignment()) }
                    button data-press="delete-assignment" data-confirm=(lang.confirm_closing(title(assignment, lang))) { (lang.button_delete()) }
                    button data-press="close-form" { (lang.button_close_form()) }
                }
            }
            (shared_link(lang))
            label { (lang.field_title()) (fields::text("title", &assignment.title)) }
            label { (lang.field_task()) (fields::long_text("task", 2, &assignment.task, "")) }
            (options.fields(lang))
            (starter(assignment, drafts, lang))
            h3 { (lang.cases_heading()) }
            p.faint { (lang.about_cases()) }
            @for (place, case) in assignment.cases.iter().enumerate() { (case_fields(place, case, lang)) }
            p { button data-press="add-case" { (lang.button_add_case()) } }
        }
    }
}

fn starter(assignment: &Assignment, drafts: &Drafts, lang: Lang) -> Html {
    let said = match &assignment.starter {
        Some(starter) => text::StarterIs {
            name: printable(&starter.name),
            lines: starter.text.lines().count(),
        }
        .say(lang),
        None => lang.starter_is_ours(),
    };
    html! {
        .toolbar {
            span { (said) }
            @if let Some(draft) = drafts.open().filter(|draft| !drafts.is_borrowed() && draft.project.is_none()) {
                button data-press="take-starter" { (lang.button_take_starter(printable(&draft.name))) }
            }
            @if assignment.starter.is_some() { button data-press="usual-starter" { (lang.button_usual_starter()) } }
        }
    }
}

fn case_fields(place: usize, case: &Case, lang: Lang) -> Html {
    let name = printable(&case.name);
    let (output, hint) = match &case.output {
        Some(output) => (&**output, lang.no_output_expected()),
        None => ("", lang.judged_as_sudoku()),
    };
    html! {
        fieldset.case {
            legend { (lang.case_named(&name)) }
            label { (lang.field_case_input()) (fields::long_text(&format!("in-{place}"), 3, &case.input, "")) }
            label { (lang.label_expected()) (fields::long_text(&format!("out-{place}"), 3, output, &hint)) }
            button data-press="remove-case" value=(place) aria-label=(lang.close_draft(lang.case_named(&name))) { "×" }
        }
    }
}

/// It stays in sight above every result.
pub(super) fn task(assignment: &Assignment, options: &Options, lang: Lang) -> Html {
    let table = ClassTable {
        terms: &options.terms(None),
        is_of_files: false,
        lang,
    };
    html! {
        section.task {
            h2 { (title(assignment, lang)) }
            @for line in assignment.task.lines() { p { (printable(line)) } }
            p.faint { (printable(&table.terms_in_words())) }
        }
    }
}

/// Nothing while there is none to choose.
pub(super) fn choice(assignments: &Assignments, lang: Lang) -> Html {
    let open = assignments.open_id();
    let choices = html! {
        option value="" { (lang.field_none()) }
        @for (id, assignment) in assignments.iter() {
            option value=(id) selected[open == Some(id)] { (title(assignment, lang)) }
        }
    };
    html! {
        @if assignments.iter().next().is_some() { label { (lang.assignment_heading()) (fields::choice("assigned", choices)) } }
        button data-press="assign" { @if open.is_some() { (lang.button_edit_assignment()) } @else { (lang.button_assign()) } }
    }
}
