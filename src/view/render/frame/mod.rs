//! One step as a debugger would show it. A [`Frame`] is data with no position: `arrange` sets it in
//! columns of text, and `export` draws it as a page.

mod arrange;
pub(crate) mod calls;
mod middle;
pub(crate) mod model;
mod program;
mod program_board;
mod program_data_layout;
mod program_layout;
mod program_variables;
mod search;
mod search_layout;
mod shades;
pub(crate) mod stages;
#[cfg(test)]
mod tests;
pub(crate) mod values;
pub(crate) mod variables;
mod view;

pub(crate) use arrange::natural_window;
pub(crate) use model::{Arranged, Frame, counts_line};
pub(crate) use view::View;
