//! The fields of settings. A room owns each setting; its field only shows it and asks to change it.
//!
//! page/fields.ts sends the new value when the field is left, and then shows the room's again.

use maud::{Markup as Html, html};

use crate::search::sudoku::Size;
use crate::view::text::Lang;

/// `word` is the setting's word of the address.
pub(super) fn choice(word: &str, options: Html) -> Html {
    html! { select id={ "set-" (word) } data-set=(word) autocomplete="off" { (options) } }
}

pub(super) fn sizes(chosen: Option<Size>) -> Html {
    html! { @for (name, size) in Size::NAMED { option value=(name) selected[chosen == Some(size)] { (size) } } }
}

pub(super) fn size(chosen: Size, lang: Lang) -> Html {
    html! { label { span.optional { (lang.field_size()) } (choice("size", sizes(Some(chosen)))) } }
}

/// Text, not `type=number`, so that full-width digits are taken and the engine says what is wrong.
pub(super) fn number(
    label: String,
    word: &str,
    value: Option<impl ToString>,
    hint: String,
) -> Html {
    let value = value.map(|value| value.to_string()).unwrap_or_default();
    // A phone's pad of digits has no hyphen for a range.
    let keys = if word == "lines" { "text" } else { "numeric" };
    html! {
        label {
            (label)
            input id={ "set-" (word) } data-set=(word) value=(value) placeholder=(hint) inputmode=(keys) enterkeyhint="done" autocomplete="off";
        }
    }
}

/// Every key goes to the room, as the press `button`.
pub(super) fn text_box(id: &str, button: &str, rows: usize, text: &str) -> Html {
    // A browser drops the first line end of a textarea.
    html! { textarea id=(id) data-field=(button) rows=(rows) wrap="off" spellcheck="false" autocomplete="off" { "\n" (text) } }
}

pub(super) fn text(word: &str, value: &str) -> Html {
    html! { input.text id={ "set-" (word) } data-set=(word) value=(value) enterkeyhint="done" autocomplete="off"; }
}

/// Every key goes to the room, as a new value of `word`.
pub(super) fn long_text(word: &str, rows: usize, text: &str, hint: &str) -> Html {
    html! { textarea id={ "set-" (word) } data-set=(word) rows=(rows) placeholder=(hint) spellcheck="false" autocomplete="off" { "\n" (text) } }
}
