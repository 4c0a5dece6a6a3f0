//! The instrumented search. It knows nothing of colour, language or files.

mod checks;
mod fast_forward;
mod one_cell;
mod order;
mod random;
mod run;
mod search;
mod solve;

pub(crate) use checks::{Rules, Verdict};
pub(crate) use one_cell::{OneCell, Probe};
pub(crate) use random::Random;
pub(crate) use run::Run;
pub(crate) use search::{Halt, Solver};
pub(crate) use solve::{Answer, solve};
