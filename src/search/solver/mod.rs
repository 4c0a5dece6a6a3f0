//! The instrumented search. It knows nothing of C, colour, language or files.

mod checks;
mod fast_forward;
mod made_up;
mod one_cell;
mod order;
mod pattern;
mod position;
mod random;
mod run;
mod search;
mod solve;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use checks::{OwnCheck, Rules, Verdict};
pub(crate) use one_cell::{OneCell, Probe};
pub(crate) use order::only_value;
pub(crate) use pattern::{Halt, Pattern, allows};
pub(crate) use random::Random;
pub(crate) use run::Run;
pub(crate) use search::Solver;
pub(crate) use solve::{Answer, News, solve};
