//! The lecture's kind of table.

use maud::{Markup as Html, html};

use super::pen::Pen;
use super::{data, tie};
use crate::view::export::style;
use crate::view::render::frame::model::Comparison;
use crate::view::render::legend::shade_name;
use crate::view::render::{Axis, Cell, Role, Shade, Span, Table};
use crate::view::text::{self, Lang};

/// A header's column, in cells. The style sheet has the same figure.
const HEADER_WIDTH: f64 = 0.8;

impl Pen<'_> {
    pub fn table(&mut self, table: &Table) -> Html {
        self.grid(table, false, None)
    }

    /// `tie` is drawn over a whole board.
    pub(crate) fn grid(
        &mut self,
        table: &Table,
        buttons: bool,
        tie: Option<Option<Comparison>>,
    ) -> Html {
        let lang = self.lang;
        let is_close_up = table.top.iter().any(|axis| axis.name == "k") || table.top.is_empty();
        let label = if is_close_up {
            lang.close_up_caption()
        } else {
            lang.board_caption()
        };
        let side = table.cells.first().map_or(0, Vec::len);
        let cells = || table.cells.iter().flatten();
        let widest = cells().flatten().map(|cell| cell.text.len()).max();
        let digits = table.digits.max(widest.unwrap_or(0));
        let across = side as f64 + HEADER_WIDTH * table.left.len() as f64;
        // The buttons are one stop for Tab: the current cell, or else the first.
        let tab_stop = buttons.then(|| cells().position(is_current).unwrap_or(0));
        let planted = self.planted.filter(|_| tie.is_some());
        html! {
            .figure style={ "--across:" (across) ";--side:" (side) ";--digits:" (digits) } { .scroll { .gridded {
                table.grid aria-label=(label) {
                    colgroup { @for _ in &table.left { col.header; } col span=(side); }
                    @if !table.top.is_empty() {
                        thead {
                            @for axis in &table.top {
                                @let row = self.slot(axis, || top_row(table, axis));
                                tr data-slot=[row.number] { (row.content) }
                            }
                        }
                    }
                    tbody {
                        @for (y, cells) in table.cells.iter().enumerate() {
                            @let active: Vec<bool> = table.left.iter().map(|axis| axis.active == Some(label_at(axis, y))).collect();
                            @let first = table.left.first().map(|axis| axis.labels.start);
                            @let row = self.slot((cells, active, first), || body_row(table, y, tab_stop, planted, lang));
                            tr data-slot=[row.number] { (row.content) }
                        }
                    }
                }
                @if let Some(comparison) = tie {
                    @let drawn = self.slot(comparison, || comparison.map(|pair| tie::draw(pair, side)).unwrap_or_default());
                    svg.tie viewBox={ "0 0 " (side) " " (side) } aria-hidden="true" data-slot=[drawn.number] { (drawn.content) }
                }
            } } }
        }
    }
}

fn is_current(cell: &Option<Cell>) -> bool {
    cell.as_ref()
        .is_some_and(|cell| cell.shade == Some(Shade::Current))
}

fn label_at(axis: &Axis, place: usize) -> usize {
    axis.labels.start + place / axis.span
}

/// The corner names the two axes that count single cells; the labels of the others hold their names.
fn top_row(table: &Table, axis: &Axis) -> Html {
    let name = |axis: &Axis| Span::new(axis.name, axis.role());
    html! {
        td.name colspan=(table.left.len()) {
            @if let Some(down) = table.left.last().filter(|_| axis.span == 1) {
                span.down { (name(down)) } span.across { (name(axis)) }
            }
        }
        @for label in axis.labels.clone() { (header(axis, label, "col")) }
    }
}

fn header(axis: &Axis, label: usize, scope: &str) -> Html {
    let class = style::class(axis.role_of(label)).unwrap_or_default();
    let (span, is_row) = ((axis.span > 1).then_some(axis.span), scope == "row");
    html! {
        th.(class).active[axis.active == Some(label)] scope=(scope)
            colspan=[span.filter(|_| !is_row)] rowspan=[span.filter(|_| is_row)]
        {
            @if span.is_some() { span { (axis.name) " = " (label) } } @else { (label) }
        }
    }
}

fn body_row(
    table: &Table,
    y: usize,
    tab_stop: Option<usize>,
    planted: Option<usize>,
    lang: Lang,
) -> Html {
    let (group, cells) = (table.group, &table.cells[y]);
    html! {
        @for axis in table.left.iter().filter(|axis| y.is_multiple_of(axis.span)) { (header(axis, label_at(axis, y), "row")) }
        @for (x, cell) in cells.iter().enumerate() {
            @if let Some(cell) = cell {
                @let shade = cell.shade.and_then(|shade| style::class(Role::Shade(shade)));
                @let edges = [(x, "l"), (x + 1, "r"), (y, "t"), (y + 1, "b")];
                @let edges = edges.into_iter().filter(|edge| edge.0.is_multiple_of(group)).map(|edge| edge.1);
                @let number = y * cells.len() + x;
                @let mark = (planted == Some(number)).then_some("planted");
                @let classes = shade.into_iter().chain(edges).chain(mark).collect::<Vec<_>>().join(" ");
                td class=[Some(classes).filter(|classes| !classes.is_empty())] {
                    @if let (Some(tab_stop), Some(_)) = (tab_stop, cell.spot) {
                        (data::value(&cell.text, cell.spot, number == tab_stop, lang))
                        @if let Some(name) = spoken_shade(cell, lang) { i.spoken { (name) } }
                    } @else if let Some(tab_stop) = tab_stop {
                        @let name = text::CellButton { cell: number, content: content_in_words(cell, lang) };
                        button data-press="cell" value=(number) aria-label=(name.say(lang)) tabindex=(-i8::from(number != tab_stop)) {
                            (shown(cell))
                        }
                    } @else {
                        (shown(cell))
                        @if let Some(name) = spoken_shade(cell, lang) { i.spoken { (name) } }
                    }
                }
            } @else {
                td.cut {}
            }
        }
    }
}

/// A page has room to leave an empty cell empty. A program's own value is never left out.
fn shown(cell: &Cell) -> &str {
    if &*cell.text == "." && cell.spot.is_none() {
        ""
    } else {
        &cell.text
    }
}

fn spoken_shade(cell: &Cell, lang: Lang) -> Option<String> {
    cell.shade
        .filter(|shade| !matches!(shade, Shade::Heat(_) | Shade::Empty | Shade::Blank))
        .map(|shade| shade_name(shade, lang))
}

fn content_in_words(cell: &Cell, lang: Lang) -> String {
    let text = Some(shown(cell).to_owned()).filter(|text| !text.is_empty());
    lang.list(
        text.into_iter()
            .chain(cell.shade.map(|shade| shade_name(shade, lang))),
    )
}
