//! One small change to a program's source, and the slip that it would put right.

use crate::c::Source;
use crate::c::compiler::syntax::Span;

#[derive(Clone, Debug)]
pub(super) struct Repair {
    pub cause: Cause,
    /// What is replaced.
    pub span: Span,
    pub text: String,
    /// The code that is at fault, which is `span` unless something is added far from it.
    pub place: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    AssignsInCondition,
    /// A statement is only `x == 0;`.
    ComparesInStatement,
    EmptyBody,
    Leftover {
        found: i64,
    },
    SmallChar {
        name: String,
    },
    MissingReturn,
    /// A statement is only `;`, or only a value.
    DoesNothing,
    MissingNot,
    NeedsClearing,
    NeverReset {
        name: String,
    },
    Shadowed {
        name: String,
    },
    /// It is tested for being 1, and can be other numbers that are not 0.
    OddFlag {
        name: String,
    },
    PassedByValue {
        name: String,
    },
    OffByOne,
    Exchanged,
    /// This name, number or operator.
    Token {
        found: String,
    },
    /// The length of an array.
    Length {
        found: String,
    },
    Needless,
}

impl Repair {
    pub fn new(span: Span, text: impl Into<String>, cause: Cause) -> Self {
        Self {
            cause,
            span,
            text: text.into(),
            place: span,
        }
    }

    pub fn line(&self) -> usize {
        self.place.line
    }
}

/// The repairs must be in the order of the source, and apart.
pub(super) fn apply(repairs: &[Repair], source: &Source) -> Source {
    let mut edits = Vec::new();
    for repair in repairs {
        edits.push((repair.span.start..repair.span.end, repair.text.as_str()));
    }
    source.edited(&edits)
}

impl Cause {
    /// Of two changes that both mend a program, the one with the lower number is the likelier slip.
    pub(super) fn unlikeliness(&self) -> u8 {
        match self {
            Self::AssignsInCondition
            | Self::ComparesInStatement
            | Self::EmptyBody
            | Self::Leftover { .. }
            | Self::SmallChar { .. }
            | Self::Shadowed { .. }
            | Self::PassedByValue { .. } => 0,
            Self::MissingReturn
            | Self::DoesNothing
            | Self::MissingNot
            | Self::OffByOne
            | Self::Token { .. } => 1,
            // Each of these can hide a slip that stands elsewhere.
            Self::Exchanged
            | Self::OddFlag { .. }
            | Self::NeverReset { .. }
            | Self::NeedsClearing => 2,
            Self::Length { .. } => 3,
            Self::Needless => 4,
        }
    }
}
