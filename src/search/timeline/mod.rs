//! Getting to any step, of a live search or of a file.

mod checkpoints;
mod condition;
mod journey;
mod jump;
mod profile;
mod recording;
mod source;
pub(crate) mod statement_match;
#[cfg(test)]
mod tests;

pub(crate) use checkpoints::Timeline;
pub(crate) use condition::{BadCondition, Condition, Target};
pub(crate) use journey::{Arrival, Journey};
pub(crate) use jump::{Jump, Move};
pub(crate) use profile::{Profile, Sample, Sampled};
pub(crate) use recording::Recording;
pub(crate) use source::{Rewind, Source, step_limit};
