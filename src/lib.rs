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

// Each module imports only from those above it.
mod input;

mod sudoku;

mod trace;

mod c;

mod solver;

mod timeline;

mod judge;

mod text;

mod render;

mod lesson;

mod control;

mod export;

mod terminal;

mod cli;

mod api;

pub use api::{Error, Options, Search, Trace};
#[doc(hidden)]
pub use cli::run_command_line;
pub use sudoku::Unit;
pub use trace::{BreakTest, Choice, Counts, Event, LoopVar, Order, Outcome, SkipReason, Step, StopReason};
