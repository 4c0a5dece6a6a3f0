//! From a state to what a learner sees. Panels are made of spans tagged by role; `layout` and
//! `frame` place them in columns of text, and `palette` alone knows the colours.

mod code;
mod columns;
pub(crate) mod data;
mod data_figure;
mod document;
pub(crate) mod explain;
pub(crate) mod figures;
pub(crate) mod frame;
pub(crate) mod layout;
pub(crate) mod legend;
pub(crate) mod listing;
pub(crate) mod markup;
pub(crate) mod palette;
mod plot;
pub(crate) mod report;
pub(crate) mod run;
mod span;
pub(crate) mod starter;
mod table;
mod table_layout;
pub(crate) mod tree;
mod trouble;
mod word_table;
mod worked;
mod wrap;

pub(crate) use code::CodeLine;
pub(crate) use columns::Window;
pub(crate) use data::Lens;
pub(crate) use data_figure::data_figure;
pub(crate) use document::Block;
pub(crate) use frame::{Arranged, Frame, View, counts_line, natural_window};
pub(crate) use plot::{BARS, Plot};
pub(crate) use span::{Line, Link, Role, Shade, Span, Var};
pub(crate) use table::{Axis, Cell, Table};
pub(crate) use trouble::Trouble;
pub(crate) use word_table::WordTable;
