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
mod input;

mod sudoku;

mod trace;

mod c;

mod fragment;

mod observe;

mod solver;

mod timeline;

mod judge;

mod script;

mod text;

mod render;

mod lesson;

mod control;

mod export;

#[cfg(any(feature = "web", test))]
mod web;

#[cfg(feature = "cli")]
mod terminal;

#[cfg(feature = "cli")]
mod cli;

mod api;

pub use api::{Error, Options, Search, Trace};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use sudoku::Unit;
pub use trace::{BreakTest, Choice, Counts, Event, LoopVar, Order, Outcome, SkipReason, Step, StopReason};
