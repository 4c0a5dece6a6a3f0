//! Events, the state that they fold into, and the file that holds them.

mod call_follower;
mod calls;
mod damage;
mod ending;
mod event;
mod header;
mod plausible;
pub(crate) mod program;
mod reader;
mod record;
mod setup;
mod state;
mod subject;
mod tries;
mod writer;

pub(crate) use call_follower::CallFollower;
pub(crate) use calls::{Call, Called, DEEPEST_IN_TREE, EndedCalls, ProgramCall, Task};
pub(crate) use damage::{Damage, TraceError};
pub(crate) use ending::{Ending, Fault, FaultKind};
pub use ending::{Outcome, StopReason};
pub(crate) use event::Origin;
pub use event::{BreakTest, Choice, Counts, Event, LoopVar, SkipReason, Step};
pub(crate) use header::{LARGEST_PROGRAM, VERSION};
pub(crate) use reader::{Bookmark, Reader};
pub use setup::Order;
pub(crate) use setup::{CodeText, Scope, Setup};
pub(crate) use state::{Progress, State, Taken};
pub(crate) use subject::Subject;
pub(crate) use tries::{Look, Tried, Tries};
pub(crate) use writer::{Writer, ascii_json};
