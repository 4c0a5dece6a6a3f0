//! The homework's page: the drafts and their editor, with what came of them beside it.

use maud::{Markup as Html, html};

use super::options::Options;
use super::trouble::{Slip, place_button};
use crate::input::printable;
use crate::view::export::html::sentence;
use crate::view::render::starter::Example;
use crate::view::text::Lang;
use crate::web::draft::Draft;
use crate::web::drafts::Drafts;
use crate::web::rooms::fields;

pub(super) fn toolbar(lang: Lang) -> Html {
    html! {
        .toolbar.actions {
            button.primary data-press="check" title="Ctrl+Enter" { (lang.button_check()) }
            button data-press="run" { (lang.button_run()) }
            button data-press="step" { (lang.button_step_through()) }
            .far {
                (starters(lang))
                button data-choose-files { (lang.button_open_files()) }
                button data-choose-files="folder" { (lang.button_open_folder()) }
                button data-press="save" { (lang.button_save_file()) }
                button data-press="share" { (lang.link_to_step()) }
            }
        }
    }
}

/// A project's files. `on_show` is `None` for the main one.
fn file_tabs(draft: &Draft, on_show: Option<&str>, lang: Lang) -> Html {
    let files = draft.files();
    let name_of = |path: &str| path.rsplit('/').next().unwrap_or(path).to_owned();
    html! {
        ul.drafts.files aria-label=(lang.files_label()) {
            @for (place, &(path, _)) in files.iter().enumerate() {
                @let is_open = on_show.map_or(place == 0, |open| open == path);
                li { button data-press="file" value=(path) title=(printable(path)) aria-current=[is_open.then_some("true")] { (printable(&name_of(path))) } }
            }
        }
    }
}

fn starters(lang: Lang) -> Html {
    html! {
        button popovertarget="starters" { (lang.button_starter()) }
        #starters popover {
            b { (lang.starters_heading()) }
            button data-press="starter" value="whole" popovertarget="starters" { (lang.starter_homework()) }
            @for (name, example) in Example::NAMED {
                button data-press="example" value=(name) popovertarget="starters" { (example.title(lang)) }
            }
        }
    }
}

pub(super) fn editor(drafts: &Drafts, file: Option<&str>, slip: Option<&Slip>, lang: Lang) -> Html {
    let has_several = drafts.iter().nth(1).is_some();
    html! {
        .editing {
            ul.drafts aria-label=(lang.drafts_label()) {
                @for (id, draft) in drafts.iter() {
                    @let (name, is_open) = (printable(&draft.name), id == drafts.open_id());
                    li {
                        button data-press="turn" value=(id) aria-current=[is_open.then_some("true")] { (name) }
                        @if has_several || !drafts.is_untouched(id) {
                            @let question = (!drafts.is_untouched(id)).then(|| lang.confirm_closing(&name));
                            button data-press="close" value=(id) data-confirm=[question] aria-label=(lang.close_draft(&name)) { "×" }
                        }
                    }
                }
            }
            @if let Some(draft) = drafts.open().filter(|draft| draft.project.is_some()) { (file_tabs(draft, file, lang)) }
            @if drafts.is_borrowed() {
                p.keys { (lang.pupil_is_not_stored()) " " button.place data-press="keep-pupil" { (lang.button_keep_pupil()) } }
            }
            #editor data-own {}
            div role="status" {
                @if let Some(slip) = slip { p.slip { (place_button(&slip.place, lang)) ": " (printable(&slip.message)) } }
            }
            p.keys { (lang.editor_keys()) }
        }
    }
}

/// What stands beside the editor before anything has been done.
pub(super) fn guide(draft: Option<&Draft>, has_assignment: bool, lang: Lang) -> Html {
    if let Some(example) = draft.and_then(|draft| Example::of_file(&draft.name)) {
        return html! {
            h2 { (example.title(lang)) }
            p { (lang.guide_example()) }
        };
    }
    if has_assignment {
        return html! { p { (lang.guide_assignment()) } };
    }
    html! {
        h2 { (lang.homework_heading()) }
        ol { @for step in [lang.guide_run(), lang.guide_change(), lang.guide_check(), lang.guide_watch()] { li { (step) } } }
        p { (sentence(&lang.guide_own_file())) }
        p { button data-press="starter" value="block" { (lang.button_block_starter()) } }
        p { (lang.guide_teacher()) " " button.place data-press="assign" { (lang.button_assign()) } }
    }
}

pub(super) fn settings(
    drafts: &Drafts,
    options: &Options,
    shared: Option<Html>,
    lang: Lang,
) -> Html {
    let Some(draft) = drafts.open() else {
        return Html::default();
    };
    let is_set = options.cases.is_empty() && *options != Options::default();
    let is_in_use =
        !draft.input.is_empty() || draft.lines.is_some() || options.case.is_some() || is_set;
    let inputs = html! {
        option value="" { (lang.own_input()) }
        @for (place, case) in options.cases.iter().enumerate() {
            option value=(place + 1) selected[options.case == Some(place)] { (lang.case_named(printable(&case.name))) }
        }
    };
    html! {
        details.settings open[is_in_use] {
            summary { (lang.settings_heading()) }
            fieldset {
                legend { (lang.settings_of_draft(printable(&draft.name))) }
                label { (lang.field_input()) (fields::text_box(&format!("input-{}", drafts.open_id()), "input", 3, &draft.input)) }
                .toolbar {
                    @if options.cases.is_empty() {
                        (fields::number(lang.field_lines(), "lines", draft.lines_as_typed(), "A-B".into()))
                    } @else {
                        label { (lang.field_run_with()) (fields::choice("case", inputs)) }
                    }
                }
            }
            @if let Some(shared) = shared { fieldset { legend { (lang.settings_of_all()) } (shared) } }
        }
    }
}
