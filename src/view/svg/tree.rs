//! The tree of calls as rows of bars.

use maud::{Markup as Xml, html};
use unicode_width::UnicodeWidthStr;

use super::piece::{FONTS, INK, Piece};
use crate::view::export::style;
use crate::view::render::tree::{Bar, Bars, Tree};

pub(super) const WIDTH: usize = 1200;
const ROW: usize = 30;
/// A column of a label is no wider than this in any of the fonts.
const COLUMN: f64 = 9.2;
const PADDING: f64 = 5.0;

pub(super) fn draw(tree: &Tree, bars: &Bars) -> Piece {
    let height = ROW * bars.rows.len();
    let present = tree.present.filter(|step| tree.calls.window.contains(step));
    let xml = html! {
        g font-family=(FONTS) font-size="15" fill=(INK) {
            @for (index, row) in bars.rows.iter().enumerate() {
                @for bar in row { (one(tree, bar, index * ROW)) }
            }
        }
        @if let Some(step) = present {
            @let (left, width) = tree.across(&(step..=step));
            path d=(format!("M{:.1} -4V{height}", (left + width / 2.0) * WIDTH as f64)) stroke="#2b47b8" stroke-width="2" {}
        }
    };
    Piece {
        xml,
        width: WIDTH,
        height,
    }
}

fn one(tree: &Tree, bar: &Bar, y: usize) -> Xml {
    let (x, width) = (bar.left * WIDTH as f64, bar.width * WIDTH as f64);
    let room = ((width - 2.0 * PADDING) / COLUMN) as usize;
    let label = &bar.named.label;
    let mut notes = String::new();
    for note in bar
        .named
        .notes
        .iter()
        .chain([&tree.length(&bar.named.steps)])
    {
        let longer = format!("{notes} · {note}");
        if label.width() + longer.width() > room {
            break;
        }
        notes = longer;
    }
    html! {
        "\n" rect x=(format!("{x:.1}")) y=(y) width=(format!("{:.1}", width - 1.0)) height=(ROW - 2) rx="3" fill=(style::tint(bar.tint)) {}
        @if label.width() <= room {
            text x=(format!("{:.1}", x + PADDING)) y=(y + 19) { tspan font-weight="bold" { (label) } (notes) }
        }
    }
}
