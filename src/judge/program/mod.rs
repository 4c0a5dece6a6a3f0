//! Judging a whole program by running it. docs/homework.md gives the rules.

mod blame;
mod completion;
mod findings;
mod help;
mod mistake;
mod outline;
mod printed;
mod probes;
mod record;
mod repairs;
mod run;
mod trial;
mod watch;
mod window;

pub(crate) use findings::{Cause, Doubt, Evidence, Finding, Made, Mistake, Occasion, Problem};
pub(super) use trial::judge;
