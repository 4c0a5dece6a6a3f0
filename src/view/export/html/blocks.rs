//! The blocks of a lesson, an explanation or a report.

use maud::{Markup as Html, html};

use super::pen::Pen;
use super::text::line;
use super::{code, data, plot, tree};
use crate::view::render::{Block, Line, WordTable};

impl Pen<'_> {
    pub fn blocks(&mut self, blocks: &[Block]) -> Html {
        html! {
            @for run in blocks.chunk_by(Block::shares_list_with) {
                @if matches!(run[0], Block::Item { .. }) {
                    ul.items role="list" { @for block in run { (self.block(block)) } }
                } @else {
                    (self.block(&run[0]))
                }
            }
        }
    }

    fn block(&mut self, block: &Block) -> Html {
        match block {
            Block::Heading { level, text } => heading(*level, line(text)),
            Block::Paragraph(text) => html! { p { (line(text)) } },
            Block::Item {
                depth,
                marker,
                text,
            } => html! {
                li style={ "--depth:" (depth) } { span { @if marker == "-" { "•" } @else { (marker) } } span { (line(text)) } }
            },
            Block::Table(table) => self.table(table),
            Block::Code(lines) => html! { pre { (code::lines(lines)) } },
            Block::WordTable(table) => words(table),
            Block::Frame(frame) => html! {
                (self.frame(frame, true))
                @if let Some(plot) = &frame.plot { (plot::figure(plot, self.lang)) }
            },
            Block::Plot(plot) => plot::figure(plot, self.lang),
            Block::Tree(calls) => tree::figure(calls),
            Block::Data(arrays, lang) => {
                html! { figure.sheets { (data::panel(arrays, false, *lang)) } }
            }
            Block::Beside(columns) => {
                html! { .beside { @for column in columns { div { (self.blocks(column)) } } } }
            }
            Block::Together(blocks) => html! { .together { (self.blocks(blocks)) } },
            Block::Hidden { label, blocks } => Self::hidden(label, self.blocks(blocks)),
        }
    }

    pub(crate) fn hidden(label: &Line, content: Html) -> Html {
        html! { details.hidden-part { summary { (line(label)) } (content) } }
    }
}

fn heading(level: usize, text: Html) -> Html {
    html! {
        @match level {
            1 => h1 { (text) },
            2 => h2 { (text) },
            3 => h3 { (text) },
            _ => h4 { (text) },
        }
    }
}

fn words(table: &WordTable) -> Html {
    html! {
        .scroll tabindex="0" {
            table.words {
                thead { tr { @for cell in &table.head { @if cell.width() == 0 { td {} } @else { th scope="col" { (line(cell)) } } } } }
                tbody { @for row in &table.rows { tr { @for cell in row { td { (line(cell)) } } } } }
            }
        }
    }
}
