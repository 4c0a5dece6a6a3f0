//! The homework's page: the drafts and their editor, with what came of them beside it.

use maud::{Markup as Html, html};

use super::options::Options;
use super::trouble::{Slip, line_button};
use crate::input::printable;
use crate::search::sudoku::Size;
use crate::view::export::html::sentence;
use crate::view::text::Lang;
use crate::web::drafts::Drafts;
use crate::web::rooms::room::number_field;

pub(super) fn toolbar(lang: Lang) -> Html {
    html! {
        .toolbar.actions {
            button.primary data-press="check" title="Ctrl+Enter" { (lang.button_check()) }
            button data-press="run" { (lang.button_run()) }
            button data-press="step" { (lang.button_step_through()) }
            .far {
                button data-press="starter" value="whole" { (lang.button_starter()) }
                button data-choose-files { (lang.button_open_files()) }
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
    let input = drafts.open().map_or("", |draft| &draft.input);
    let is_in_use = !input.is_empty() || *options != Options::default();
    html! {
        details.settings open[is_in_use] {
            summary { (lang.settings_heading()) }
            label {
                (lang.field_input())
                // A browser drops the first line end of a textarea.
                textarea id={ "input-" (drafts.open_id()) } data-field="input" rows="3" wrap="off" spellcheck="false" { "\n" (input) }
            }
            .toolbar {
                form data-press="options" {
                    label {
                        (lang.field_size())
                        select name="size" {
                            option value="" { (lang.automatic()) }
                            @for (name, size) in Size::NAMED { option value=(name) selected[options.size == Some(size)] { (size) } }
                        }
                    }
                    (number_field(lang.field_seed(), "seed", options.seed, "1".into()))
                    (number_field(lang.field_lines(), "lines", options.lines_as_typed(), "A-B".into()))
                    (number_field(lang.field_max_steps(), "max-steps", options.max_steps, lang.automatic()))
                    button { (lang.button_start()) }
                }
            }
        }
    }
}
