//! The terminal's lines as a picture. Each character has its own position, so any font keeps the columns.

use unicode_width::UnicodeWidthChar;

use super::{escape, style};
use crate::render::{Line, Span, palette};

const COLUMN: usize = 9;
const ROW: usize = 20;
const MARGIN: usize = 14;
const FONTS: &str = "Consolas, Menlo, 'DejaVu Sans Mono', 'BIZ UDGothic', 'Noto Sans Mono CJK JP', monospace";

pub(crate) fn picture(lines: &[Line], description: &str) -> String {
    let (mut backgrounds, mut rules, mut texts) = (String::new(), String::new(), String::new());
    for (row, line) in lines.iter().enumerate() {
        let (mut x, y) = (MARGIN, MARGIN + row * ROW);
        for span in &line.0 {
            if let Some((background, _)) = style::colours(span.role) {
                let width = span.width() * COLUMN;
                backgrounds +=
                    &format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{ROW}\" fill=\"{background}\"/>\n");
            }
            let (mut text, mut positions) = (String::new(), Vec::new());
            for c in span.text().chars() {
                match rule(c, x, y) {
                    Some(path) => rules += &path,
                    None if c == ' ' && (text.is_empty() || text.ends_with(' ')) => {}
                    None => {
                        text.push(c);
                        positions.push(x.to_string());
                    }
                }
                x += c.width().unwrap_or(0) * COLUMN;
            }
            if !text.is_empty() {
                let (positions, baseline) = (positions.join(" "), y + ROW * 3 / 4);
                texts += &format!("<text x=\"{positions}\" y=\"{baseline}\"{}>{}</text>\n", look(span), escape(&text));
            }
        }
    }
    let width = 2 * MARGIN + COLUMN * lines.iter().map(Line::width).max().unwrap_or(0);
    let height = 2 * MARGIN + ROW * lines.len();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\">\n\
         <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"#fff\"/>\n\
         <g shape-rendering=\"crispEdges\">\n{backgrounds}<path d=\"{rules}\" stroke=\"#777\" fill=\"none\"/>\n</g>\n\
         <g font-family=\"{FONTS}\" font-size=\"15\" fill=\"#1b1b1b\">\n{texts}</g>\n</svg>\n",
        escape(description)
    )
}

fn look(span: &Span) -> String {
    let colour = style::colours(span.role).map(|(_, text)| text).or(palette::is_faint(span.role).then_some("#666"));
    let weight = if span.strong || palette::is_bold(span.role) { " font-weight=\"bold\"" } else { "" };
    colour.map(|colour| format!(" fill=\"{colour}\"")).unwrap_or_default() + weight
}

/// A box-drawing character as strokes, which join up where a font's would leave gaps.
fn rule(c: char, x: usize, y: usize) -> Option<String> {
    let reach = |arms: &str, edge: usize, centre: usize| if arms.contains(c) { edge } else { centre };
    let (middle_x, middle_y) = (x + COLUMN / 2, y + ROW / 2);
    let (left, right) = (reach("─┐┘┤┬┴┼", x, middle_x), reach("─┌└├┬┴┼", x + COLUMN, middle_x));
    let (top, bottom) = (reach("│└┘├┤┴┼", y, middle_y), reach("│┌┐├┤┬┼", y + ROW, middle_y));
    let across = (left < right).then(|| format!("M{left} {middle_y}H{right}"));
    let down = (top < bottom).then(|| format!("M{middle_x} {top}V{bottom}"));
    across.into_iter().chain(down).reduce(|across, down| across + &down)
}
