//! A program's own arrays, containers and structs, as rows and grids of their true values.

// Each imports only from those above it.
mod lens;
mod values;

mod entries;
mod grid;
mod sheet;

pub(super) mod layout;
mod panel;

pub(crate) use lens::Lens;
pub(crate) use panel::DataPanel;
pub(super) use panel::Scene;
pub(crate) use sheet::{Datum, Sheet};
pub(super) use values::texts;
