//! Pictures: the terminal's lines as they are, and clean figures for a slide.

pub(crate) mod figure;
mod label;
mod piece;
mod sheet;
mod table;
mod text;
mod tree;

pub(crate) use text::picture;
