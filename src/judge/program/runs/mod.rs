//! Gathering the facts: which runs a program is given. This is the only part of a verdict that runs code.

mod arranging;
mod case;
mod completion;
mod coverage;
mod posed;
mod probes;
mod record;
mod run;
mod seen;
mod watch;

pub(super) use case::{Case, Gathered};
pub(super) use completion::lost_board;
pub(super) use coverage::Coverage;
pub(super) use probes::probe;
pub(super) use run::Run;
