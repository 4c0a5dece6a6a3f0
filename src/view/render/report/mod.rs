//! What `check` says about a file: in full, in one line of a teacher's table, and as JSON.

mod block;
mod brief;
mod cases;
mod class;
mod excerpt;
mod json;
mod program;
mod row;
mod verdict;

pub(crate) use class::ClassTable;
pub(crate) use json::Json;
#[cfg(any(feature = "web", test))]
pub(crate) use row::Cells;
pub(crate) use row::{Mark, Row};
pub(crate) use verdict::{Next, Report};
