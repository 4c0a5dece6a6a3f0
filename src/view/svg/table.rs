//! A table with real cells and rules.

use maud::{Markup as Xml, html};
use unicode_width::UnicodeWidthStr;

use super::label::Label;
use super::piece::{FAINT_INK, FONTS, Piece};
use crate::view::render::palette::{self, Emphasis};
use crate::view::render::{Axis, Cell, Role, Table};

const CELL: usize = 40;
/// The thickness of one tier of headers.
const HEADER: usize = 30;
/// The width of a digit in a cell.
const DIGIT: usize = 12;

/// Where the cells lie.
struct Grid {
    left: usize,
    top: usize,
    cell_width: usize,
}

pub(super) fn draw(table: &Table) -> Piece {
    let cells = table.cells.iter().flatten().flatten();
    let widest = cells.map(|cell| cell.text.width()).max().unwrap_or(0);
    let grid = Grid {
        left: HEADER * table.left.len(),
        top: HEADER * table.top.len(),
        cell_width: CELL.max(DIGIT * (widest + 1)),
    };
    let columns = table.cells.first().map_or(0, Vec::len);
    let xml = html! {
        g font-family=(FONTS) text-anchor="middle" {
            @for (tier, axis) in table.top.iter().enumerate() { (grid.top_headers(axis, tier)) }
            @for (tier, axis) in table.left.iter().enumerate() { (grid.left_headers(axis, tier)) }
            (grid.corner(table))
            @for (y, row) in table.cells.iter().enumerate() {
                @for (x, cell) in row.iter().enumerate() {
                    @if let Some(cell) = cell { (grid.cell(cell, y, x)) }
                }
            }
        }
        (grid.rules(table))
    };
    Piece {
        xml,
        width: grid.left + grid.cell_width * columns + 1,
        height: grid.top + CELL * table.cells.len() + 1,
    }
}

impl Grid {
    fn cell(&self, cell: &Cell, y: usize, x: usize) -> Xml {
        Label {
            x: self.left + x * self.cell_width,
            y: self.top + y * CELL,
            width: self.cell_width,
            height: CELL,
            // As on a page, an empty cell is left empty. A program's own `.` is a value.
            text: if &*cell.text == "." && cell.spot.is_none() {
                ""
            } else {
                &cell.text
            },
            role: cell.shade.map_or(Role::Plain, Role::Shade),
            emphasis: cell.shade.map(palette::cell_emphasis).unwrap_or_default(),
            font_size: 20,
            is_turned: false,
        }
        .draw()
    }

    fn top_headers(&self, axis: &Axis, tier: usize) -> Xml {
        let width = self.cell_width * axis.span;
        html! {
            @for (index, label) in axis.labels.clone().enumerate() {
                @let text = header_text(axis, label);
                (Label { x: self.left + index * width, y: tier * HEADER, width, ..header(axis, label, &text) }.draw())
            }
        }
    }

    fn left_headers(&self, axis: &Axis, tier: usize) -> Xml {
        let (height, is_turned) = (CELL * axis.span, axis.span > 1);
        html! {
            @for (index, label) in axis.labels.clone().enumerate() {
                @let text = header_text(axis, label);
                (Label { x: tier * HEADER, y: self.top + index * height, height, is_turned, ..header(axis, label, &text) }.draw())
            }
        }
    }

    /// It names the two axes that count single cells.
    fn corner(&self, table: &Table) -> Xml {
        let (Some(down), Some(across)) = (table.left.last(), table.top.last()) else {
            return Xml::default();
        };
        if down.span > 1 || down.name.is_empty() {
            return Xml::default();
        }
        let (x, y) = (self.left - HEADER, self.top - HEADER);
        html! {
            path d={ "M" (x + 3) " " (y + 3) "L" (self.left - 3) " " (self.top - 3) } stroke="#bbb" {}
            g font-size="13" fill=(FAINT_INK) {
                text x=(x + 8) y=(self.top - 5) { (down.name) }
                text x=(self.left - 8) y=(y + 11) { (across.name) }
            }
        }
    }

    /// Thin ones around every cell, and thick ones around every group.
    fn rules(&self, table: &Table) -> Xml {
        let (mut thin, mut thick) = (String::new(), String::new());
        let (width, group) = (self.cell_width, table.group);
        for (row, cells) in table.cells.iter().enumerate() {
            for column in (0..cells.len()).filter(|&column| cells[column].is_some()) {
                let (x, y) = (self.left + column * width, self.top + row * CELL);
                let edges = [
                    (row, format!("M{x} {y}h{width}")),
                    (row + 1, format!("M{x} {}h{width}", y + CELL)),
                    (column, format!("M{x} {y}v{CELL}")),
                    (column + 1, format!("M{} {y}v{CELL}", x + width)),
                ];
                for (place, edge) in edges {
                    let path = if place.is_multiple_of(group) {
                        &mut thick
                    } else {
                        &mut thin
                    };
                    *path += &edge;
                }
            }
        }
        html! {
            "\n" path d=(thin) stroke="#b9bcc2" fill="none" {}
            "\n" path d=(thick) stroke="#3b3f47" stroke-width="2" stroke-linecap="square" fill="none" {}
        }
    }
}

fn header_text(axis: &Axis, label: usize) -> String {
    match axis.span {
        1 => label.to_string(),
        _ => format!("{} = {label}", axis.name),
    }
}

fn header<'a>(axis: &Axis, label: usize, text: &'a str) -> Label<'a> {
    let is_active = axis.active == Some(label);
    let role = axis.role_of(label);
    Label {
        x: 0,
        y: 0,
        width: HEADER,
        height: HEADER,
        text,
        role,
        emphasis: Emphasis {
            bold: is_active,
            underline: is_active && axis.span == 1,
            faint: !is_active,
            ..Emphasis::default()
        },
        font_size: 15,
        is_turned: false,
    }
}
