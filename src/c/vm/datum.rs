//! The values of .NET that are no row of elements.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::c::compiler::Scalar;

/// What a string, an `Object^` or a grid's cell holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Datum {
    #[default]
    Null,
    Number(i64, Scalar),
    Text(Arc<str>),
    /// In ticks.
    Date(i64),
    Span(i64),
}

impl Datum {
    /// In elements.
    pub fn size(&self) -> usize {
        match self {
            Self::Text(text) => 1 + text.len() / 8,
            _ => 1,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Managed {
    /// By slot. Their objects have no elements.
    pub data: BTreeMap<usize, Datum>,
    /// What was in use after the last collection.
    pub survived: usize,
}
