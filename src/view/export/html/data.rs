//! A program's arrays, containers and structs.

use maud::{Markup as Html, html};

use super::icon::Icon;
use crate::search::trace::program::data::Spot;
use crate::view::export::style;
use crate::view::render::data::{DataPanel, Datum, Sheet};
use crate::view::render::{Role, Shade};
use crate::view::text::Lang;

/// A longer row is folded.
const LONGEST_FOLD: usize = 16;

/// With `has_buttons`, a value can be asked about, and a sheet pinned or hidden.
pub(super) fn panel(data: &DataPanel, has_buttons: bool, lang: Lang) -> Html {
    html! {
        @for shown in &data.sheets { (sheet(shown, has_buttons, lang)) }
        @if !data.others.is_empty() || !data.absent.is_empty() {
            p.others {
                (names(lang.not_shown(), &data.others, has_buttons, lang))
                (names(lang.not_here(), &data.absent, has_buttons, lang))
            }
        }
    }
}

fn names(title: String, names: &[String], has_buttons: bool, lang: Lang) -> Html {
    html! {
        @if !names.is_empty() { span.label { (title) } " " }
        @for name in names {
            @if has_buttons { button data-go="pin" value=(name) title=(lang.keep_in_view(name)) { code { (name) } } } @else { code { (name) } }
            " "
        }
    }
}

fn sheet(sheet: &Sheet, has_buttons: bool, lang: Lang) -> Html {
    let name = &sheet.name;
    let across = if sheet.is_one_row {
        LONGEST_FOLD
    } else {
        sheet.columns.len().max(1)
    };
    html! {
        .sheet {
            .caption {
                code { b { (name) } span.faint { (sheet.shape) } }
                @if sheet.columns.is_empty() { span.faint { (lang.sheet_is_empty()) } }
                @if sheet.is_partial { span.faint { (lang.sheet_in_part()) } }
                @if let Some(owner) = &sheet.owner { span.faint { (owner) } }
                @if has_buttons {
                    @let (pin, hide) = (lang.keep_in_view(name), lang.hide_name(name));
                    button data-go="pin" value=(name) aria-pressed=(sheet.is_pinned) aria-label=(pin) title=(pin) { (Icon::Pin) }
                    button data-go="hide" value=(name) aria-label=(hide) title=(hide) { "×" }
                }
            }
            .scroll tabindex=[(!has_buttons).then_some(0)] { table aria-label=(name) {
                @for first in (0..sheet.columns.len()).step_by(across) { (fold(sheet, first, across, has_buttons, lang)) }
            } }
        }
    }
}

fn fold(sheet: &Sheet, first: usize, across: usize, has_buttons: bool, lang: Lang) -> Html {
    html! {
        tr {
            @if !sheet.is_one_row { td.corner {} }
            @for label in sheet.columns.iter().skip(first).take(across) { th scope="col" { (label) } }
        }
        @for (y, row) in sheet.rows.iter().enumerate() {
            tr {
                @if !sheet.is_one_row { th scope="row" { (row.label) } }
                @for (x, datum) in row.cells.iter().enumerate().skip(first).take(across) {
                    (cell(datum, has_buttons, (y, x) == sheet.focus, lang))
                }
            }
        }
        @if let [row] = &sheet.rows[..] && row.cells.iter().any(|datum| !datum.arrows.is_empty()) {
            tr.arrows {
                @if !sheet.is_one_row { td.corner {} }
                @for datum in row.cells.iter().skip(first).take(across) {
                    th { @if !datum.arrows.is_empty() { "↑" br; (datum.arrows) } }
                }
            }
        }
    }
}

/// A sheet is one stop for Tab, and the arrows move inside it.
fn cell(datum: &Datum, has_buttons: bool, is_tab_stop: bool, lang: Lang) -> Html {
    let class = datum
        .shade
        .and_then(|shade| style::class(Role::Shade(shade)));
    html! {
        td.(class.unwrap_or_default()).pointed[!datum.arrows.is_empty()] {
            (value(&datum.text, datum.spot.filter(|_| has_buttons), is_tab_stop, lang))
            @if datum.shade == Some(Shade::Current) { i.spoken { (lang.cell_written()) } }
            @if datum.shade == Some(Shade::Comparing) { i.spoken { (lang.cell_read()) } }
        }
    }
}

/// It is a button if it has a spot.
pub(super) fn value(text: &str, spot: Option<Spot>, is_tab_stop: bool, lang: Lang) -> Html {
    html! {
        @if let Some(spot) = spot {
            button data-go="who" value=(spot) title=(lang.who_wrote_this()) tabindex=[(!is_tab_stop).then_some(-1)] { (text) }
        } @else { (text) }
    }
}
