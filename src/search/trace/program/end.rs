//! How a whole program ends.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::c::vm::{FaultKind, Limit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "end", rename_all = "snake_case")]
pub(crate) enum ProgramEnd {
    Exit {
        status: i32,
    },
    Fault {
        /// Of a program in several files, the one that `line` is in.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        file: Option<Arc<str>>,
        line: usize,
        fault: FaultKind,
    },
    Limit {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        file: Option<Arc<str>>,
        line: usize,
        limit: Limit,
    },
}
