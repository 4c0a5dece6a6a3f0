//! The steps of a learner's whole program. Each holds all that its frame shows, so `replay` runs no
//! code.

mod end;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::c::Places;
use crate::c::compiler::StepKind;
pub(crate) use end::ProgramEnd;

/// How much of the end of the output is kept, in characters: more than a window shows.
pub(crate) const KEPT_OUTPUT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ProgramText {
    pub lines: Vec<String>,
    /// Where in `lines` each file begins, if there are several.
    #[serde(default, skip_serializing_if = "Places::is_empty")]
    pub files: Places,
    /// The first and last line of each function.
    pub functions: Vec<(usize, usize)>,
    /// Whether it uses an array as a board. If not, the board of the trace stays empty.
    pub has_board: bool,
}

/// What a state holds of a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Running {
    /// The step that led here.
    pub last: Option<Arc<Statement>>,
    pub output: Arc<str>,
}

/// One step, and what happened until the next began.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, tag = "event", rename = "statement")]
pub(crate) struct Statement {
    pub step: u64,
    /// Of a program in several files, the one that `line` is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<Arc<str>>,
    pub line: usize,
    pub kind: StepKind,
    /// Its source, and then the same with more and more values filled in.
    pub worked: Vec<String>,
    /// What its condition came to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<bool>,
    /// The call that it began, such as `f(44)`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enters: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returns: Option<String>,
    /// If a function called itself: what it had just stored in arrays, such as `a[4][6] = 7`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// The results of the calls that it ended, innermost first, as deep as the tree goes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leaves: Vec<Option<String>>,
    /// Those of its call, and the globals that its function names, with any value that they have.
    /// No large arrays.
    pub vars: Vec<(Arc<str>, Option<String>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<Arc<str>>,
    /// The first few other places that it wrote to, off the board, with their new values: `x[3]`
    /// and `3`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stored: Vec<(String, String)>,
    /// How many calls are open, and the innermost few of them, outermost first.
    pub depth: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<String>,
    /// The cell that the search stands on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub g: Option<usize>,
    /// A cell of the row, column or block of `g` that holds the same value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub equal_to: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub read: Vec<usize>,
    /// Cells and their new values.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wrote: Vec<(usize, u8)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<SearchMove>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub output: String,
    /// What a form displays after it, if that has changed. It takes the place of the output so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display: Option<String>,
    /// The file that it changed, whose end that display holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output_file: Option<Arc<str>>,
}

/// What a write to the board shows of the search. That it went on from a cell, or gave one up,
/// shows only when it writes to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum SearchMove {
    Try {
        g: usize,
        value: u8,
        /// A cell of its row, column or block that holds the same value.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        equal_to: Option<usize>,
    },
    Place {
        g: usize,
        value: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        equal_to: Option<usize>,
    },
    Backtrack {
        g: usize,
    },
    Solved,
}

impl SearchMove {
    pub fn name(self) -> &'static str {
        match self {
            Self::Try { .. } => "try",
            Self::Place { .. } => "place",
            Self::Backtrack { .. } => "backtrack",
            Self::Solved => "solved",
        }
    }

    pub fn g(self) -> Option<usize> {
        match self {
            Self::Try { g, .. } | Self::Place { g, .. } | Self::Backtrack { g } => Some(g),
            Self::Solved => None,
        }
    }

    pub fn value(self) -> Option<u8> {
        if let Self::Try { value, .. } | Self::Place { value, .. } = self {
            Some(value)
        } else {
            None
        }
    }

    pub fn equal_to(self) -> Option<usize> {
        if let Self::Try { equal_to, .. } | Self::Place { equal_to, .. } = self {
            equal_to
        } else {
            None
        }
    }
}

impl Running {
    pub fn show(&mut self, display: &str) {
        self.output = kept_end(display).into();
    }

    pub fn print(&mut self, text: &str) {
        if !text.is_empty() {
            self.output = kept_end(&format!("{}{text}", self.output)).into();
        }
    }
}

pub(crate) fn kept_end(output: &str) -> &str {
    &output[output
        .char_indices()
        .nth_back(KEPT_OUTPUT - 1)
        .map_or(0, |(at, _)| at)..]
}

impl Statement {
    /// The first field that does not fit this program on a board of side `n`.
    pub(super) fn bad_field(&self, text: &ProgramText, n: usize) -> Option<&'static str> {
        let (is_cell, is_value) = (
            |cell: usize| cell < n * n,
            |value: u8| usize::from(value) <= n,
        );
        let is_move = |made: &SearchMove| {
            made.g().into_iter().chain(made.equal_to()).all(is_cell)
                && made.value().is_none_or(is_value)
        };
        let extent = text.files.extent(self.file.as_deref(), text.lines.len());
        let lines = extent.map_or(0, |(before, last)| last.saturating_sub(before));
        let fields = [
            ("file", extent.is_some()),
            ("line", (1..=lines).contains(&self.line)),
            ("g", self.g.is_none_or(is_cell)),
            ("equal_to", self.equal_to.is_none_or(is_cell)),
            ("read", self.read.iter().copied().all(is_cell)),
            (
                "wrote",
                self.wrote
                    .iter()
                    .all(|&(cell, value)| is_cell(cell) && is_value(value)),
            ),
            ("moves", self.moves.iter().all(is_move)),
        ];
        fields
            .into_iter()
            .find(|(_, fits)| !fits)
            .map(|(name, _)| name)
    }
}
