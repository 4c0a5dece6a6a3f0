//! A part of a picture, and setting parts beside and under one another.

use maud::{Markup as Xml, html};

pub(super) const MARGIN: usize = 14;
pub(super) const INK: &str = "#1b1b1b";
pub(super) const FAINT_INK: &str = "#70757c";
pub(super) const FONTS: &str =
    "Consolas, Menlo, 'DejaVu Sans Mono', 'BIZ UDGothic', 'Noto Sans Mono CJK JP', monospace";

/// Drawn from its own top left corner.
#[derive(Default)]
pub(super) struct Piece {
    pub xml: Xml,
    pub width: usize,
    pub height: usize,
}

impl Piece {
    pub fn stacked(pieces: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let mut all = Self::default();
        for piece in pieces.into_iter().filter(|piece| piece.height > 0) {
            let y = if all.height == 0 { 0 } else { all.height + gap };
            all.add(piece, 0, y);
        }
        all
    }

    pub fn beside(pieces: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let mut all = Self::default();
        for piece in pieces.into_iter().filter(|piece| piece.width > 0) {
            let x = if all.width == 0 { 0 } else { all.width + gap };
            all.add(piece, x, 0);
        }
        all
    }

    pub fn add(&mut self, piece: Self, x: usize, y: usize) {
        let moved = html! { "\n" g transform={ "translate(" (x) " " (y) ")" } { (piece.xml) } };
        self.xml.0 += &moved.0;
        self.width = self.width.max(x + piece.width);
        self.height = self.height.max(y + piece.height);
    }

    pub fn scaled(self, percent: usize) -> Self {
        Self {
            xml: html! { g transform={ "scale(" (percent as f64 / 100.0) ")" } { (self.xml) } },
            width: (self.width * percent).div_ceil(100),
            height: (self.height * percent).div_ceil(100),
        }
    }

    pub fn with_margin(self) -> Self {
        let mut all = Self::default();
        all.add(self, MARGIN, MARGIN);
        (all.width, all.height) = (all.width + MARGIN, all.height + MARGIN);
        all
    }

    /// The whole file. It is on white, so that it reads on a slide of any colour.
    pub fn document(self, description: &str) -> String {
        let Self { xml, width, height } = self;
        let picture = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) } role="img" {
                title { (description) }
                rect width=(width) height=(height) rx="6" fill="#fff" {}
                (xml)
            }
        };
        picture.into_string() + "\n"
    }
}
