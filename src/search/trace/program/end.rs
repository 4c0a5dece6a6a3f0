//! How a whole program ends.

use serde::{Deserialize, Serialize};

use crate::c::vm::{FaultKind, Limit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "end", rename_all = "snake_case")]
pub(crate) enum ProgramEnd {
    Exit { status: i32 },
    Fault { line: usize, fault: FaultKind },
    Limit { line: usize, limit: Limit },
}
