//! A box with text in its middle.

use maud::{Markup as Xml, html};

use super::piece::{FAINT_INK, INK};
use crate::view::export::style;
use crate::view::render::Role;
use crate::view::render::palette::Emphasis;

pub(super) struct Label<'a> {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
    pub text: &'a str,
    pub role: Role,
    pub emphasis: Emphasis,
    pub font_size: usize,
    /// The text reads upwards.
    pub is_turned: bool,
}

impl Label<'_> {
    pub fn draw(&self) -> Xml {
        let colours = style::colours(self.role);
        let ink = match &colours {
            Some((_, ink)) => ink,
            None if self.emphasis.faint => FAINT_INK,
            None => INK,
        };
        let Emphasis {
            bold,
            italic,
            underline,
            strike,
            ..
        } = self.emphasis;
        let decoration = underline
            .then_some("underline")
            .or(strike.then_some("line-through"));
        let (x, y) = (self.x + self.width / 2, self.y + self.height / 2);
        html! {
            @if let Some((fill, _)) = &colours {
                "\n" rect x=(self.x) y=(self.y) width=(self.width) height=(self.height) fill=(fill) stroke="#fff" {}
            }
            @if !self.text.is_empty() {
                "\n" text x=(x) y=(y + self.font_size * 7 / 20) font-size=(self.font_size) fill=(ink)
                    font-weight=[bold.then_some("bold")] font-style=[italic.then_some("italic")] text-decoration=[decoration]
                    transform=[self.is_turned.then(|| format!("rotate(-90 {x} {y})"))] { (self.text) }
            }
        }
    }
}
