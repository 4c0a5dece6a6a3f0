//! The terminal's lines as a picture. Each character has its own position, so any font keeps the
//! columns.

use maud::{Markup as Xml, html};
use unicode_width::UnicodeWidthChar;

use super::piece::{FAINT_INK, FONTS, INK, MARGIN, Piece};
use crate::view::export::style;
use crate::view::render::palette::{self, Emphasis};
use crate::view::render::{BARS, Line, Span};

pub(super) const COLUMN: usize = 9;
const ROW: usize = 20;

/// What has been drawn, in layers.
#[derive(Default)]
struct Canvas {
    backgrounds: Vec<Xml>,
    strokes: Vec<Xml>,
    texts: Vec<Xml>,
    /// These three are the data of paths.
    rules: String,
    earlier_bars: String,
    later_bars: String,
}

pub(crate) fn picture(lines: &[Line], description: &str) -> String {
    with_margin(lines, MARGIN).document(description)
}

pub(super) fn draw(lines: &[Line]) -> Piece {
    with_margin(lines, 0)
}

fn with_margin(lines: &[Line], margin: usize) -> Piece {
    let mut canvas = Canvas::default();
    for (row, line) in lines.iter().enumerate() {
        line.0
            .iter()
            .fold(margin, |x, span| canvas.draw(span, x, margin + row * ROW));
    }
    let (r, g, b) = palette::CURVE.rgb;
    let width = 2 * margin + COLUMN * lines.iter().map(Line::width).max().unwrap_or(0);
    let height = 2 * margin + ROW * lines.len();
    let layer = |elements: &[Xml]| html! { @for element in elements { "\n" (element) } };
    let xml = html! {
        g shape-rendering="crispEdges" {
            (layer(&canvas.backgrounds))
            path d=(canvas.rules) stroke="#777" fill="none" {}
            (layer(&canvas.strokes))
            path d=(canvas.earlier_bars) fill=(format!("rgb({r},{g},{b})")) {}
            path d=(canvas.later_bars) fill="#d0d3d8" {}
        }
        g font-family=(FONTS) font-size="15" fill=(INK) { (layer(&canvas.texts)) }
    };
    Piece { xml, width, height }
}

impl Canvas {
    /// Gives the `x` at which the span ends.
    fn draw(&mut self, span: &Span, mut x: usize, y: usize) -> usize {
        let emphasis = palette::emphasis(span);
        self.decorate(span, emphasis, x, y);
        let mut text = String::new();
        let mut positions = Vec::new();
        for c in span.text().chars() {
            let is_in_a_word = !text.is_empty() && !text.ends_with(' ');
            if let Some(path) = rule(c, x, y) {
                self.rules += &path;
            } else if let Some(path) = bar(c, x, y) {
                if emphasis.faint {
                    self.later_bars += &path;
                } else {
                    self.earlier_bars += &path;
                }
            } else if c != ' ' || is_in_a_word {
                text.push(c);
                positions.push(x.to_string());
            }
            x += c.width().unwrap_or(0) * COLUMN;
        }
        if !text.is_empty() {
            let ink = ink(span, emphasis);
            self.texts.push(html! {
                text x=(positions.join(" ")) y=(y + ROW * 3 / 4) fill=[(ink != INK).then_some(ink)]
                        font-weight=[emphasis.bold.then_some("bold")]
                        font-style=[emphasis.italic.then_some("italic")] { (text) }
            });
        }
        x
    }

    /// The span's background, and any line through it or under it.
    fn decorate(&mut self, span: &Span, emphasis: Emphasis, x: usize, y: usize) {
        let width = span.width() * COLUMN;
        if let Some(fill) = background(span, emphasis) {
            let rectangle = html! { rect x=(x) y=(y) width=(width) height=(ROW) fill=(fill) {} };
            self.backgrounds.push(rectangle);
        }
        for (is_drawn, down) in [(emphasis.strike, ROW / 2), (emphasis.underline, ROW - 2)] {
            if is_drawn {
                let length = width.saturating_sub(COLUMN);
                let path = format!("M{} {}h{length}", x + COLUMN / 2, y + down);
                let ink = ink(span, emphasis);
                self.strokes.push(html! { path d=(path) stroke=(ink) {} });
            }
        }
    }
}

fn background(span: &Span, emphasis: Emphasis) -> Option<String> {
    match style::colours(span.role) {
        Some((background, _)) => Some(background),
        None if emphasis.reverse => Some(INK.to_owned()),
        None => None,
    }
}

fn ink(span: &Span, emphasis: Emphasis) -> &'static str {
    match style::colours(span.role) {
        Some((_, text)) => text,
        None if emphasis.reverse => "#fff",
        None if emphasis.faint => FAINT_INK,
        None => INK,
    }
}

/// A box-drawing character as strokes, which join up where a font's would leave gaps.
fn rule(c: char, x: usize, y: usize) -> Option<String> {
    let middle_x = x + COLUMN / 2;
    let middle_y = y + ROW / 2;
    let reach =
        |arms: &str, edge: usize, centre: usize| if arms.contains(c) { edge } else { centre };
    let left = reach("─┐┘┤┬┴┼", x, middle_x);
    let right = reach("─┌└├┬┴┼", x + COLUMN, middle_x);
    let top = reach("│└┘├┤┴┼", y, middle_y);
    let bottom = reach("│┌┐├┤┬┼", y + ROW, middle_y);
    let mut path = String::new();
    if left < right {
        path += &format!("M{left} {middle_y}H{right}");
    }
    if top < bottom {
        path += &format!("M{middle_x} {top}V{bottom}");
    }
    (!path.is_empty()).then_some(path)
}

/// A bar of the plot, as a rectangle.
fn bar(c: char, x: usize, y: usize) -> Option<String> {
    let index = BARS.iter().position(|&bar| bar == c)?;
    let height = ROW as f64 * (index + 1) as f64 / BARS.len() as f64;
    Some(format!("M{x} {}h{COLUMN}v-{height}h-{COLUMN}z", y + ROW))
}
