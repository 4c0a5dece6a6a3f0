//! Getting to any step, of a live search or of a file.

mod checkpoints;
mod condition;
mod source;
#[cfg(test)]
mod tests;
mod travel;

pub(crate) use checkpoints::Timeline;
pub(crate) use condition::{BadCondition, Condition, Target};
pub(crate) use source::{Rewind, Source};
pub(crate) use travel::{Arrival, travel};
