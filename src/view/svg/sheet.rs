//! A program's arrays with real cells and rules.

use maud::html;
use unicode_width::UnicodeWidthStr;

use super::label::Label;
use super::piece::{FONTS, Piece};
use super::text;
use crate::view::render::data::{DataPanel, Sheet};
use crate::view::render::layout::left_out;
use crate::view::render::palette::{self, Emphasis};
use crate::view::render::{Line, Role};
use crate::view::text::Lang;

const CELL: usize = 40;
const HEADER: usize = 26;
const DIGIT: usize = 12;
const GAP: usize = 24;
/// A longer row is folded.
const LONGEST_FOLD: usize = 16;
/// Sheets stand side by side while they fit in this.
const SHELF: usize = 720;

pub(super) fn draw(data: &DataPanel, lang: Lang) -> Piece {
    let mut shelves: Vec<Piece> = Vec::new();
    for sheet in &data.sheets {
        let piece = one(sheet, lang);
        let shelf = shelves.pop_if(|shelf| shelf.width + GAP + piece.width <= SHELF);
        shelves.push(Piece::beside(shelf.into_iter().chain([piece]), GAP));
    }
    shelves.push(text::draw(&left_out(data, 0..0, lang)));
    Piece::stacked(shelves, GAP / 2)
}

fn one(sheet: &Sheet, lang: Lang) -> Piece {
    let mut notes = vec![sheet.shape.clone()];
    notes.extend(sheet.columns.is_empty().then(|| lang.sheet_is_empty()));
    notes.extend(sheet.is_partial.then(|| lang.sheet_in_part()));
    notes.extend(sheet.owner.clone());
    let name = Line::plain(sheet.name.clone()).strong();
    let mut pieces = vec![text::draw(&[name.then(Line::faint(notes.join(" ")))]).scaled(125)];
    let columns = sheet.columns.len();
    let across = match sheet.is_one_row {
        true => LONGEST_FOLD,
        false => columns.max(1),
    };
    for first in (0..columns).step_by(across) {
        pieces.push(fold(sheet, first, across.min(columns - first)));
    }
    Piece::stacked(pieces, 0)
}

/// So many of its columns, from `first`.
fn fold(sheet: &Sheet, first: usize, across: usize) -> Piece {
    let texts = sheet.cells().map(|cell| &cell.text).chain(&sheet.columns);
    let width = CELL.max(DIGIT * (texts.map(|text| text.width()).max().unwrap_or(0) + 1));
    let labels = sheet.rows.iter().map(|row| row.label.width());
    let left = match sheet.is_one_row {
        true => 0,
        false => HEADER.max(DIGIT * labels.max().unwrap_or(0)),
    };
    let (mut labels, mut rules) = (Vec::new(), String::new());
    let mut height = HEADER + CELL * sheet.rows.len();
    for (x, text) in sheet.columns[first..first + across].iter().enumerate() {
        labels.push(small(text, (left + x * width, 0), (width, HEADER)));
    }
    for (y, row) in sheet.rows.iter().enumerate() {
        let y = HEADER + y * CELL;
        labels.extend((left > 0).then(|| small(&row.label, (0, y), (left, CELL))));
        for (x, cell) in row.cells.iter().skip(first).take(across).enumerate() {
            let x = left + x * width;
            labels.push(Label {
                role: cell.shade.map_or(Role::Plain, Role::Shade),
                emphasis: cell.shade.map(palette::cell_emphasis).unwrap_or_default(),
                font_size: 20,
                ..small(&cell.text, (x, y), (width, CELL))
            });
            rules += &format!("M{x} {y}h{width}v{CELL}h-{width}z");
            if sheet.is_one_row && !cell.arrows.is_empty() {
                labels.push(small("↑", (x, y + CELL), (width, HEADER)));
                labels.push(small(&cell.arrows, (x, y + CELL + 18), (width, HEADER)));
                height = y + CELL + 18 + HEADER;
            }
        }
    }
    let xml = html! {
        g font-family=(FONTS) text-anchor="middle" { @for label in &labels { (label.draw()) } }
        "\n" path d=(rules) stroke="#8d929b" fill="none" {}
    };
    Piece {
        xml,
        width: left + across * width + 1,
        height: height + 1,
    }
}

fn small(text: &str, (x, y): (usize, usize), (width, height): (usize, usize)) -> Label<'_> {
    Label {
        x,
        y,
        width,
        height,
        text,
        role: Role::Plain,
        emphasis: Emphasis {
            faint: true,
            ..Emphasis::default()
        },
        font_size: 15,
        is_turned: false,
    }
}
