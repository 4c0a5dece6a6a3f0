//! Blocks in columns of text, at a given width.

use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthChar;

use super::{Block, CodeLine, Line, Role, Span, Table, Window, WordTable, natural_width, table_layout};

/// The width of printed prose, which never depends on the window.
pub(crate) const PAGE_WIDTH: usize = 80;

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
                let underline = ["=", "─"].get(level - 1).map(|rule| rule.repeat(text.width().min(width)));
                heading.extend(underline.map(|rule| Span::new(rule, Role::Faint).into()));
                heading
            }
            Block::Paragraph(text) => wrap(text, width),
            Block::Item { depth, marker, text } => {
                hang(Line::plain(format!("{}{marker} ", "  ".repeat((*depth).min(8)))), text, width)
            }
            Block::Table(table) => table_layout::lay_out(table, false),
            Block::Code(code_lines) => code(code_lines, width, usize::MAX),
            Block::WordTable(rows) => word_table(rows, width),
            Block::Beside(columns) => side_by_side(columns, width, fixed),
            Block::Frame(frame) => {
                let width = if fixed { width } else { natural_width(frame) };
                frame.lay_out(Window { width, height: usize::MAX }).unwrap_or_default()
            }
        });
    }
    lines
}

/// A board too large for the window, cut down to the blocks around its current cell. It leaves
/// a few lines for the text that goes with it.
pub(crate) fn cropped_to(block: &Block, window: Window) -> Block {
    let fits = |table: &Table| {
        let lines = table_layout::lay_out(table, false);
        lines.len() + 5 <= window.height.max(20) && widest(&lines) <= window.width
    };
    match block {
        Block::Table(table) if table.top.iter().any(|axis| axis.active.is_some()) => {
            table.crops().find(fits).map_or_else(|| block.clone(), Block::Table)
        }
        Block::Beside(columns) => {
            let window = Window { width: window.width - window.width / 3, ..window };
            Block::Beside(
                columns.iter().map(|column| column.iter().map(|block| cropped_to(block, window)).collect()).collect(),
            )
        }
        _ => block.clone(),
    }
}

/// Each column as wide as it likes; failing that in equal shares; failing that one under another.
fn side_by_side(columns: &[Vec<Block>], width: usize, fixed: bool) -> Vec<Line> {
    let arrange = |each: usize| {
        let columns = columns.iter().map(|column| blocks(column, each, fixed));
        columns.reduce(|left, right| beside(left, right, 2)).filter(|lines| widest(lines) <= width)
    };
    let share = ((width + 2) / columns.len().max(1)).saturating_sub(2);
    let in_shares = || if share >= 32 { arrange(share) } else { None };
    arrange(width).or_else(in_shares).unwrap_or_else(|| blocks(&columns.concat(), width, fixed))
}

/// `text` wrapped beside `prefix`, its later lines indented to match.
pub(crate) fn hang(prefix: Line, text: &Line, width: usize) -> Vec<Line> {
    let indent = prefix.width();
    beside(vec![prefix], wrap(text, width.saturating_sub(indent)), 0)
}

pub(super) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

pub(super) fn beside(left: Vec<Line>, right: Vec<Line>, gap: usize) -> Vec<Line> {
    let (width, height) = (widest(&left) + gap, left.len().max(right.len()));
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let join = |_| match (left.next().unwrap_or_default(), right.next()) {
        (left, Some(right)) => left.padded(width).then(right),
        (left, None) => left,
    };
    (0..height).map(join).collect()
}

/// Breaks where Unicode allows, which is right for Japanese too, but not inside code or a swatch.
pub(crate) fn wrap(line: &Line, width: usize) -> Vec<Line> {
    if line.width() <= width {
        return vec![line.clone()];
    }
    let text = line.text();
    let mut is_solid = Vec::with_capacity(text.len());
    for span in &line.0 {
        is_solid.resize(
            is_solid.len() + span.text().len(),
            matches!(span.role, Role::Code | Role::Var(_) | Role::Shade(_)),
        );
    }
    // For each byte: 2 if a line may start there, 1 if only for want of a better place.
    let mut chance = vec![0u8; text.len() + 1];
    for (at, _) in linebreaks(&text).filter(|&(at, _)| at < text.len()) {
        let after_space = text.as_bytes()[at - 1] == b' ';
        chance[at] = if is_solid[at - 1] && is_solid[at] { u8::from(after_space) } else { 2 };
    }
    // Unicode forbids a break before `!` and `.` even after a space, but swatches start with them.
    for at in (1..text.len()).filter(|&at| is_solid[at] && !is_solid[at - 1] && text.as_bytes()[at - 1] == b' ') {
        chance[at] = 2;
    }
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let (mut used, mut best, mut end) = (0, (0, start), text.len());
        for (offset, c) in text[start..].char_indices() {
            let at = start + offset;
            if offset > 0 && chance[at] >= best.0 {
                best = (chance[at], at);
            }
            used += c.width().unwrap_or(0);
            if used > width && offset > 0 && (c != ' ' || is_solid[at]) {
                end = best.1;
                break;
            }
        }
        let kept = (start..end).rfind(|&at| text.as_bytes()[at] != b' ' || is_solid[at]).map_or(start, |last| last + 1);
        lines.push(slice(line, start, kept));
        start = end;
    }
    lines
}

fn slice(line: &Line, from: usize, to: usize) -> Line {
    let mut part = Line::default();
    let mut at = 0;
    for span in &line.0 {
        let length = span.text().len();
        let within = |edge: usize| edge.saturating_sub(at).min(length);
        if within(from) < within(to) {
            part.push(span.with_text(&span.text()[within(from)..within(to)]));
        }
        at += length;
    }
    part
}

/// Code with its running line marked, scrolled to keep that line in `height`.
pub(super) fn code(lines: &[CodeLine], width: usize, height: usize) -> Vec<Line> {
    let digits = lines.last().and_then(|line| line.number).map_or(0, |number| number.to_string().len());
    let mut rows = Vec::new();
    let mut running = None;
    for line in lines {
        let mut gutter = Line::from(Span::plain(if line.running { "> " } else { "  " }).strong(line.running));
        if let Some(number) = line.number {
            gutter.push(Span::new(format!("{number:>digits$} "), Role::Faint));
        }
        if line.running {
            running.get_or_insert(rows.len());
        }
        let text = if line.running { line.text.clone().strong() } else { line.text.clone() };
        if gutter.width() + text.width() <= width {
            rows.push(gutter.then(text));
        } else {
            let whole = text.text();
            let indent = whole.len() - whole.trim_start_matches(' ').len();
            // What runs over is indented further, so that it does not read as a new statement.
            let gutter = gutter.then(Span::spaces(indent.min(width / 4)));
            let (mut prefix, hanging) = (Some(gutter.clone()), gutter.width() + 2);
            let parts = wrap(&slice(&text, indent, whole.len()), width.saturating_sub(hanging));
            rows.extend(
                parts.into_iter().map(|part| prefix.take().unwrap_or_else(|| Span::spaces(hanging).into()).then(part)),
            );
        }
    }
    let first = running.unwrap_or(0).saturating_sub(height / 2).min(rows.len().saturating_sub(height));
    rows.into_iter().skip(first).take(height).collect()
}

fn word_table(table: &WordTable, width: usize) -> Vec<Line> {
    const GAP: usize = 2;
    let all_rows = || std::iter::once(&table.head).chain(&table.rows);
    let column_width = |column| all_rows().filter_map(|row| row.get(column)).map(Line::width).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..table.head.len()).map(column_width).collect();
    let total = |widths: &[usize]| widths.iter().map(|width| width + GAP).sum::<usize>();
    for _ in width..total(&widths) {
        let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > 8) else { break };
        *widest -= 1;
    }
    let lay_out = |row: &Vec<Line>| {
        let columns = row
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| wrap(cell, width).into_iter().map(|line| line.padded(width)).collect());
        columns.fold(Vec::new(), |lines, column| beside(lines, column, GAP))
    };
    let mut lines: Vec<Line> = lay_out(&table.head).into_iter().map(Line::strong).collect();
    lines.push(Span::new(format!("  {}", "─".repeat(total(&widths).saturating_sub(GAP))), Role::Faint).into());
    lines.extend(table.rows.iter().flat_map(lay_out));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::markup;

    fn wrapped(line: Line, width: usize) -> Vec<String> {
        wrap(&line, width).iter().map(Line::text).collect()
    }

    #[test]
    fn code_moves_to_the_next_line_whole() {
        assert_eq!(
            wrapped(Line::plain("the test ").then(markup::code("j <= 1")).then(Line::plain(" fails")), 13),
            ["the test", "j <= 1 fails"]
        );
    }

    #[test]
    fn a_japanese_line_does_not_start_with_a_full_stop() {
        assert_eq!(wrapped(Line::plain("比べます。次です。"), 8), ["比べま", "す。次で", "す。"]);
    }

    #[test]
    fn a_word_longer_than_the_line_is_cut() {
        assert_eq!(wrapped(Line::plain("abcdefg"), 3), ["abc", "def", "g"]);
    }
}
