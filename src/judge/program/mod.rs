//! Judging a whole program by running it. docs/homework.md gives the rules.

mod answer;
mod blame;
mod case;
mod chance;
mod clearing;
mod completion;
mod findings;
mod help;
mod mending;
mod mistake;
mod outline;
mod posed;
mod printed;
mod probes;
mod record;
mod repairs;
mod run;
mod shown;
mod sizes;
mod trial;
mod watch;
mod window;
mod with_board;
mod without_board;

pub(crate) use findings::{Cause, Doubt, Evidence, Finding, Made, Mistake, Occasion, Problem};
pub(super) use sizes::judge;
