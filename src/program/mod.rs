//! A learner's code as steps: a block check on its own, or a whole program with its board.

// Each imports only from those above it.
pub(crate) mod project;

pub(crate) mod outline;

pub(crate) mod block_check;

pub(crate) mod board;

pub(crate) mod steps;

pub(crate) mod live_run;
