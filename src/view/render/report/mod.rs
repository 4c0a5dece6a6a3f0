//! What `check` says about a file: in full, in one line of a teacher's table, and as JSON.

mod block;
mod class;
mod excerpt;
mod json;
mod program;
mod verdict;

pub(crate) use class::ClassTable;
pub(crate) use json::Json;
pub(crate) use verdict::{Next, Report};
