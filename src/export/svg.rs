//! The terminal's lines as a picture. Each character has its own position, so any font keeps the columns.

use maud::Render;
use unicode_width::UnicodeWidthChar;

use super::style;
use crate::render::palette::{self, Emphasis};
use crate::render::{BARS, Line, Span};

const COLUMN: usize = 9;
const ROW: usize = 20;
const MARGIN: usize = 14;
const INK: &str = "#1b1b1b";
const FONTS: &str = "Consolas, Menlo, 'DejaVu Sans Mono', 'BIZ UDGothic', 'Noto Sans Mono CJK JP', monospace";

pub(crate) fn picture(lines: &[Line], description: &str) -> String {
    let (mut backgrounds, mut rules, mut texts) = (String::new(), String::new(), String::new());
    let (mut earlier_bars, mut later_bars, mut strokes) = (String::new(), String::new(), String::new());
    for (row, line) in lines.iter().enumerate() {
        let (mut x, y) = (MARGIN, MARGIN + row * ROW);
        for span in &line.0 {
            let emphasis = palette::emphasis(span);
            let ink = ink(span, emphasis);
            let reversed = emphasis.reverse.then(|| INK.to_owned());
            if let Some(background) = style::colours(span.role).map(|(background, _)| background).or(reversed) {
                let width = span.width() * COLUMN;
                backgrounds +=
                    &format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{ROW}\" fill=\"{background}\"/>\n");
            }
            for (_, down) in [(emphasis.strike, ROW / 2), (emphasis.underline, ROW - 2)].iter().filter(|line| line.0) {
                let (from, length) = (x + COLUMN / 2, (span.width() * COLUMN).saturating_sub(COLUMN));
                strokes += &format!("<path d=\"M{from} {}h{length}\" stroke=\"{ink}\"/>\n", y + down);
            }
            let (mut text, mut positions) = (String::new(), Vec::new());
            for c in span.text().chars() {
                match rule(c, x, y) {
                    None if let Some(index) = BARS.iter().position(|&bar| bar == c) => {
                        let height = ROW as f64 * (index + 1) as f64 / BARS.len() as f64;
                        let bars = if emphasis.faint { &mut later_bars } else { &mut earlier_bars };
                        *bars += &format!("M{x} {}h{COLUMN}v-{height}h-{COLUMN}z", y + ROW);
                    }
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
                texts += &format!(
                    "<text x=\"{positions}\" y=\"{baseline}\"{}>{}</text>\n",
                    look(ink, emphasis),
                    text.render().into_string()
                );
            }
        }
    }
    let (r, g, b) = palette::CURVE.rgb;
    let width = 2 * MARGIN + COLUMN * lines.iter().map(Line::width).max().unwrap_or(0);
    let height = 2 * MARGIN + ROW * lines.len();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\">\n\
         <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"#fff\"/>\n\
         <g shape-rendering=\"crispEdges\">\n{backgrounds}<path d=\"{rules}\" stroke=\"#777\" fill=\"none\"/>\n{strokes}\
         <path d=\"{earlier_bars}\" fill=\"rgb({r},{g},{b})\"/>\n<path d=\"{later_bars}\" fill=\"#d0d3d8\"/>\n</g>\n\
         <g font-family=\"{FONTS}\" font-size=\"15\" fill=\"{INK}\">\n{texts}</g>\n</svg>\n",
        description.render().into_string()
    )
}

fn ink(span: &Span, emphasis: Emphasis) -> &'static str {
    match style::colours(span.role) {
        Some((_, text)) => text,
        None if emphasis.reverse => "#fff",
        None if emphasis.faint => "#70757c",
        None => INK,
    }
}

fn look(ink: &str, emphasis: Emphasis) -> String {
    let colour = if ink == INK { String::new() } else { format!(" fill=\"{ink}\"") };
    let weight = if emphasis.bold { " font-weight=\"bold\"" } else { "" };
    let slant = if emphasis.italic { " font-style=\"italic\"" } else { "" };
    colour + weight + slant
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
