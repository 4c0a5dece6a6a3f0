//! Every comparison of a backtracking Sudoku search, as a stream of events.
//!
//! [`Options`] starts a [`Search`], and [`Trace`] reads one that was recorded. Both give [`Step`]s.
//!
//! ```
//! use sudoku_trace::{Event, Options, Unit};
//!
//! let search = Options::new().size(9).search()?;
//! let mut compared = search.filter_map(|step| match step.event {
//!     Event::Compare { check: Unit::Block, g: 43, cell, .. } => Some(cell),
//!     _ => None,
//! });
//! assert_eq!(compared.next(), Some(33));
//! # Ok::<(), sudoku_trace::Error>(())
//! ```

// With no face, nothing calls the code that draws and controls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// These are the layers: each module imports only from those above it, which a test holds.
mod c;

mod input;

mod search;

mod program;

mod judge;

#[macro_use]
mod view;

mod course;

#[cfg(any(feature = "web", test))]
mod web;

#[cfg(feature = "cli")]
mod cli;

mod api;

pub use api::{Error, Options, Search, Trace};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use search::sudoku::Unit;
pub use search::trace::{
    BreakTest, Choice, Counts, Event, LoopVar, Order, Outcome, SkipReason, Step, StopReason,
};
