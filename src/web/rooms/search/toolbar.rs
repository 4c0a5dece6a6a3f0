//! The search's settings as fields, and the box for a puzzle.

use maud::{Markup as Html, html};

use super::settings::{Pasted, Settings};
use crate::search::sudoku::Symbols;
use crate::search::trace::Order;
use crate::view::text::Lang;
use crate::web::rooms::fields;

/// Where a puzzle is written. It changes nothing until it is searched.
#[derive(Default)]
pub(super) struct PuzzleBox {
    pub is_open: bool,
    pub content: Pasted,
}

pub(super) fn settings(settings: &Settings, puzzle_box: &PuzzleBox, lang: Lang) -> Html {
    let setup = &settings.setup;
    let order_name = |order| {
        if order == Order::Fewest {
            lang.order_fewest()
        } else {
            lang.order_lecture()
        }
    };
    let orders = html! {
        @for (name, order) in Order::NAMED { option value=(name) selected[order == setup.order] { (order_name(order)) } }
    };
    html! {
        (fields::size(setup.size(), lang))
        (fields::number(lang.field_seed(), "seed", setup.seed, lang.field_none()))
        label { span.optional { (lang.field_order()) } (fields::choice("order", orders)) }
        button data-press="paste" aria-expanded=(puzzle_box.is_open) { (lang.button_puzzle()) }
        @if puzzle_box.is_open { (open_box(&puzzle_box.content, lang)) }
    }
}

fn open_box(content: &Pasted, lang: Lang) -> Html {
    let symbols = html! {
        option value="" { (lang.automatic()) }
        @for symbols in Symbols::ALL { option selected[content.symbols == Some(symbols)] { (symbols.name()) } }
    };
    html! {
        #paste .paste {
            label { (lang.paste_a_puzzle()) (fields::text_box("puzzle", "puzzle", 9, &content.text)) }
            label { (lang.field_symbols()) (fields::choice("symbols", symbols)) }
            button.primary data-press="search-it" { (lang.button_search_it()) }
            button data-press="empty-board" { (lang.button_empty_board()) }
        }
    }
}
