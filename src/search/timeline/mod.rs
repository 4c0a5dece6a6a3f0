//! Getting to any step, of a live search or of a file.

mod call_log;
mod call_tree;
mod checkpoints;
mod condition;
pub(crate) mod expression;
mod journey;
mod jump;
mod profile;
pub(crate) mod program_terms;
mod recording;
mod source;
pub(crate) mod statement_match;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) mod tests_of_calls;

pub(crate) use call_log::Logged;
pub(crate) use call_tree::{CallTree, count};
pub(crate) use checkpoints::Timeline;
pub(crate) use condition::{BadCondition, Condition, Target, known_place, place};
pub(crate) use journey::{Arrival, Journey};
pub(crate) use jump::{Jump, Move};
pub(crate) use profile::{Profile, Sample, Sampled};
pub(crate) use recording::Recording;
pub(crate) use source::{Rewind, Source, step_limit};
pub(crate) use survey::Survey;
