//! The homework's page: the drafts and their editor, with what came of them beside it.

use maud::{Markup as Html, html};

use super::options::Options;
use super::trouble::{Slip, line_button};
use crate::c::compiler::Dialect;
use crate::input::printable;
use crate::view::export::html::sentence;
use crate::view::text::Lang;
use crate::web::drafts::Drafts;
use crate::web::rooms::fields;

pub(super) fn toolbar(lang: Lang) -> Html {
    html! {
        .toolbar.actions {
            button.primary data-press="check" title="Ctrl+Enter" { (lang.button_check()) }
            button data-press="run" { (lang.button_run()) }
            button data-press="step" { (lang.button_step_through()) }
            .far {
                button data-press="starter" value="whole" { (lang.button_starter()) }
                button data-choose-files { (lang.button_open_files()) }
                button data-choose-files="folder" { (lang.button_open_folder()) }
                button data-press="save" { (lang.button_save_file()) }
                button data-press="share" { (lang.link_to_step()) }
            }
        }
    }
}

pub(super) fn editor(drafts: &Drafts, slip: Option<&Slip>, lang: Lang) -> Html {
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
            #editor data-own {}
            div role="status" {
                @if let Some(slip) = slip { p.slip { (line_button(slip.line, lang)) ": " (printable(&slip.message)) } }
            }
            p.keys { (lang.editor_keys()) }
        }
    }
}

/// What stands beside the editor before anything has been done.
pub(super) fn guide(lang: Lang) -> Html {
    html! {
        h2 { (lang.homework_heading()) }
        ol { @for step in [lang.guide_run(), lang.guide_change(), lang.guide_check(), lang.guide_watch()] { li { (step) } } }
        p { (sentence(&lang.guide_own_file())) }
        p { (lang.guide_teacher()) }
        p { button data-press="starter" value="block" { (lang.button_block_starter()) } }
    }
}

pub(super) fn settings(drafts: &Drafts, options: &Options, lang: Lang) -> Html {
    let Some(draft) = drafts.open() else {
        return Html::default();
    };
    let is_in_use =
        !draft.input.is_empty() || draft.lines.is_some() || *options != Options::default();
    let sizes = html! { option value="" { (lang.automatic()) } (fields::sizes(options.size)) };
    let compilers = html! {
        @for (name, compiler) in Dialect::NAMED {
            option value=(name) selected[compiler == options.compiler] { (compiler.title()) }
        }
    };
    html! {
        details.settings open[is_in_use] {
            summary { (lang.settings_heading()) }
            fieldset {
                legend { (lang.settings_of_draft(printable(&draft.name))) }
                label { (lang.field_input()) (fields::text_box(&format!("input-{}", drafts.open_id()), "input", 3, &draft.input)) }
                .toolbar { (fields::number(lang.field_lines(), "lines", draft.lines_as_typed(), "A-B".into())) }
            }
            fieldset {
                legend { (lang.settings_of_all()) }
                .toolbar {
                    label { (lang.field_size()) (fields::choice("size", sizes)) }
                    (fields::number(lang.field_seed(), "seed", options.seed, "1".into()))
                    (fields::number(lang.field_max_steps(), "max-steps", options.max_steps, lang.automatic()))
                    label { (lang.field_compiler()) (fields::choice("compiler", compilers)) }
                }
            }
        }
    }
}
