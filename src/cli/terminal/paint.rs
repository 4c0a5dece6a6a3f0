//! Lines to the text and escape codes of a terminal.

use std::fmt::Write;

use owo_colors::{AnsiColors, DynColors, Effect, Style, XtermColors};

use crate::view::render::palette::{self, Basic, Colour};
use crate::view::render::{Line, Role, Span};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Basic,
    Indexed,
    Rgb,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Painter {
    /// `None` writes no escape codes.
    pub depth: Option<Depth>,
    pub ascii: bool,
}

impl Depth {
    pub fn of_environment() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        // Windows sets no TERM, and its consoles have had full colour since Windows 10.
        if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || (cfg!(windows) && term.is_empty())
        {
            Self::Rgb
        } else if term.is_empty() || term.contains("256") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }
}

impl Painter {
    /// One line without its line end, and without spaces at its end.
    pub fn paint(&self, line: &Line) -> String {
        let mut out = self.paint_with_spaces(line);
        out.truncate(out.trim_end_matches(' ').len());
        out
    }

    pub fn paint_with_spaces(&self, line: &Line) -> String {
        let mut out = String::new();
        for run in line
            .0
            .chunk_by(|left, right| self.style(left) == self.style(right))
        {
            let text = run.iter().map(|span| {
                if self.depth.is_some() {
                    span.text().into()
                } else {
                    span.uncoloured()
                }
            });
            match self.style(&run[0]) {
                Some(style) => _ = write!(out, "{}", style.style(text.collect::<String>())),
                None => out.extend(text),
            }
        }
        self.simplify(out)
    }

    /// The text as `--ascii` wants it, if that is on.
    pub fn simplify(&self, text: String) -> String {
        if self.ascii {
            text.chars().map(ascii_twin).collect()
        } else {
            text
        }
    }

    pub fn paint_all(&self, lines: &[Line]) -> String {
        lines.iter().map(|line| self.paint(line) + "\n").collect()
    }

    fn style(&self, span: &Span) -> Option<Style> {
        let depth = self.depth?;
        let mut style = Style::new();
        let mut emphasis = palette::emphasis(span);
        if let Some(colour) = palette::background(span.role) {
            style = style
                .color(text_on(colour, depth))
                .on_color(in_depth(colour, depth));
            // With 16 colours, bold turns black text grey.
            emphasis.bold &= depth != Depth::Basic || colour.light_text;
        } else if span.role == Role::Curve {
            style = style.color(in_depth(palette::CURVE, depth));
        }
        let effects = [
            (emphasis.bold, Effect::Bold),
            (emphasis.faint, Effect::Dimmed),
            (emphasis.italic, Effect::Italic),
            (emphasis.underline, Effect::Underline),
            (emphasis.strike, Effect::Strikethrough),
            (emphasis.reverse, Effect::Reversed),
        ];
        for (_, effect) in effects.into_iter().filter(|&(applies, _)| applies) {
            style = style.effect(effect);
        }
        (!style.is_plain()).then_some(style)
    }
}

fn in_depth(colour: Colour, depth: Depth) -> DynColors {
    let (r, g, b) = colour.rgb;
    match depth {
        Depth::Rgb => DynColors::Rgb(r, g, b),
        Depth::Indexed => indexed(colour.indexed),
        Depth::Basic => basic(colour.basic),
    }
}

fn text_on(colour: Colour, depth: Depth) -> DynColors {
    match (depth, colour.light_text) {
        (Depth::Rgb, true) => DynColors::Rgb(255, 255, 255),
        (Depth::Rgb, false) => DynColors::Rgb(0, 0, 0),
        // 231 and 16 are the white and the black that themes leave alone.
        (Depth::Indexed, light) => indexed(if light { 231 } else { 16 }),
        (Depth::Basic, true) => DynColors::Ansi(AnsiColors::BrightWhite),
        (Depth::Basic, false) => DynColors::Ansi(AnsiColors::Black),
    }
}

fn basic(colour: Basic) -> DynColors {
    DynColors::Ansi(match colour {
        Basic::Red => AnsiColors::Red,
        Basic::Yellow => AnsiColors::Yellow,
        Basic::Blue => AnsiColors::Blue,
        Basic::Magenta => AnsiColors::Magenta,
        Basic::White => AnsiColors::White,
        Basic::BrightBlack => AnsiColors::BrightBlack,
        Basic::BrightRed => AnsiColors::BrightRed,
        Basic::BrightGreen => AnsiColors::BrightGreen,
        Basic::BrightYellow => AnsiColors::BrightYellow,
        Basic::BrightMagenta => AnsiColors::BrightMagenta,
        Basic::BrightCyan => AnsiColors::BrightCyan,
        Basic::BrightWhite => AnsiColors::BrightWhite,
    })
}

fn indexed(index: u8) -> DynColors {
    DynColors::Xterm(XtermColors::from(index))
}

/// Some Japanese terminals draw these two columns wide. Each twin keeps the layout's one column.
fn ascii_twin(c: char) -> char {
    match c {
        '─' => '-',
        '│' => '|',
        '┌'..='┼' => '+',
        '×' => 'x',
        '…' => '~',
        '✓' => '+',
        '▁'..='▂' => '_',
        '▃'..='▅' => 'o',
        '▆'..='█' => '#',
        '←' | '‹' => '<',
        '→' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' => 'v',
        _ => c,
    }
}
