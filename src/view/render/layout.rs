//! Blocks in columns of text, at a given width.

use std::ops::Range;

use super::data::{self, DataPanel};
use super::table_layout::Fit;
use super::{Block, Line, Role, Span, Table, Window, natural_window, table_layout, word_table};
use crate::view::text::Lang;

pub(crate) use super::code::lay_out as code;
pub(crate) use super::columns::{beside, flow, hang, stacked, widest};
pub(crate) use super::wrap::wrap;

/// The width of printed prose, which never depends on the window.
pub(crate) const PAGE_WIDTH: usize = 80;

/// Tall enough for each cell of a 9×9 board to show as a step up.
const PLOT_HEIGHT: usize = 12;

/// With its heading, an outline then fits one page of a lesson.
const TREE_ROWS: usize = 14;

/// Blocks one under another. With `fixed`, a frame too wide for `width` is cut down to it.
pub(crate) fn blocks(blocks: &[Block], width: usize, fixed: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let continues_list = index > 0 && blocks[index - 1].shares_list_with(block);
        if index > 0 && !continues_list {
            lines.push(Line::default());
        }
        lines.extend(match block {
            Block::Heading { level, text } => {
                let mut heading = wrap(&text.clone().strong(), width);
                let underline = ["=", "─"]
                    .get(level - 1)
                    .map(|rule| rule.repeat(text.width().min(width)));
                heading.extend(underline.map(|rule| Span::new(rule, Role::Faint).into()));
                heading
            }
            Block::Paragraph(text) => wrap(text, width),
            Block::Item {
                depth,
                marker,
                text,
            } => hang(
                Line::plain(format!("{}{marker} ", "  ".repeat((*depth).min(8)))),
                text,
                width,
            ),
            Block::Table(table) => table_layout::lay_out(table, Fit::Plain),
            Block::Code(code_lines) => code(code_lines, width, usize::MAX),
            Block::WordTable(rows) => word_table::lay_out(rows, width),
            Block::Plot(plot) => plot.lay_out(Window {
                width: width.min(PAGE_WIDTH),
                height: PLOT_HEIGHT,
            }),
            Block::Tree(tree) => tree.printed(width.min(PAGE_WIDTH), TREE_ROWS),
            Block::Data(data, lang) => arrays(data, width, *lang),
            Block::Beside(columns) => side_by_side(columns, width, fixed),
            Block::Together(together) => self::blocks(together, width, fixed),
            Block::Hidden { label, .. } => {
                hang(Line::plain("[+] "), &label.clone().strong(), width)
            }
            Block::Frame(frame) => {
                let natural = natural_window(frame);
                frame.printed_in(if fixed {
                    Window { width, ..natural }
                } else {
                    natural
                })
            }
        });
    }
    lines
}

/// A board too large for the window, cut down to the blocks around its current cell. It leaves
/// a few lines for the text that goes with it.
pub(crate) fn cropped_to(block: &Block, window: Window) -> Block {
    let fits = |table: &Table| {
        let lines = table_layout::lay_out(table, Fit::Plain);
        lines.len() + 5 <= window.height.max(20) && widest(&lines) <= window.width
    };
    match block {
        Block::Table(table) if table.top.iter().any(|axis| axis.active.is_some()) => table
            .crops()
            .map(|crop| table.cut(crop))
            .find(fits)
            .map_or_else(|| block.clone(), Block::Table),
        Block::Beside(columns) => {
            let window = Window {
                width: window.width - window.width / 3,
                ..window
            };
            Block::Beside(
                columns
                    .iter()
                    .map(|column| {
                        column
                            .iter()
                            .map(|block| cropped_to(block, window))
                            .collect()
                    })
                    .collect(),
            )
        }
        _ => block.clone(),
    }
}

/// Each column as wide as it likes; failing that in equal shares; failing that one under another.
fn side_by_side(columns: &[Vec<Block>], width: usize, fixed: bool) -> Vec<Line> {
    let arrange = |each: usize| {
        let columns = columns.iter().map(|column| blocks(column, each, fixed));
        columns
            .reduce(|left, right| beside(left, right, 2))
            .filter(|lines| widest(lines) <= width)
    };
    let share = ((width + 2) / columns.len().max(1)).saturating_sub(2);
    let in_shares = || if share >= 32 { arrange(share) } else { None };
    arrange(width)
        .or_else(in_shares)
        .unwrap_or_else(|| blocks(&columns.concat(), width, fixed))
}

fn arrays(data: &DataPanel, width: usize, lang: Lang) -> Vec<Line> {
    let room = Window {
        width: width.min(PAGE_WIDTH),
        height: usize::MAX,
    };
    let packed = data::layout::lay_out(&data.sheets, room, lang);
    let mut lines = packed.lines;
    for line in left_out(data, packed.count..data.sheets.len(), lang) {
        lines.extend(wrap(&line, width));
    }
    lines
}

/// The names of what is not drawn, with those of the sheets that found no room.
pub(crate) fn left_out(data: &DataPanel, unfit: Range<usize>, lang: Lang) -> Vec<Line> {
    let unfit = data.sheets[unfit].iter().map(|sheet| sheet.name.clone());
    let others: Vec<String> = unfit.chain(data.others.clone()).collect();
    let mut lines = Vec::new();
    for (title, names) in [(lang.not_shown(), &others), (lang.not_here(), &data.absent)] {
        if !names.is_empty() {
            lines.push(Line::faint(format!("{title} {}", names.join(" "))));
        }
    }
    lines
}
