//! The steps of a learner's whole program. Each holds all that its frame shows, so `replay` runs no
//! code.

pub(crate) mod data;
mod end;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::c::Places;
use crate::c::compiler::StepKind;
use data::{Catalogue, Changes, Data, Spot, Stretch};
pub(crate) use end::ProgramEnd;

/// How much of the end of the output is kept, in characters: more than a window shows.
pub(crate) const KEPT_OUTPUT: usize = 2000;

/// Stands for a stored value that would fill a line.
pub(crate) const TOO_LONG: &str = "{…}";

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
    /// What it writes in its board for 1, for 2, and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<String>,
    /// `None` in a trace of version 2, whose steps hold no data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<Arc<Catalogue>>,
}

/// What a state holds of a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Running {
    /// The step that led here.
    pub last: Option<Arc<Statement>>,
    pub output: Arc<str>,
    pub data: Option<Arc<Data>>,
    /// What made `data` from that of the state before.
    pub changes: Arc<Changes>,
}

/// The state before may have been a leap away, so the changes say nothing of this one.
impl PartialEq for Running {
    fn eq(&self, other: &Self) -> bool {
        (&self.last, &self.output, &self.data) == (&other.last, &other.output, &other.data)
    }
}

impl Eq for Running {}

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
    /// The functions that it returned from, innermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left: Vec<Arc<str>>,
    /// The numbers and pointers of its call, and among the globals that its function names.
    pub vars: Vec<(Arc<str>, Option<String>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<Arc<str>>,
    /// The first few other places that it wrote to, with their new values: `x[3]` and `3`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stored: Vec<(String, String)>,
    /// The elements of the data that it read and wrote.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reads: Vec<Stretch>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub writes: Vec<Stretch>,
    /// The depth and the number of each variable that it wrote, of those that calls hold themselves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assigns: Vec<(usize, usize)>,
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

impl ProgramText {
    /// A step's line, counted through all the files.
    pub fn line_of(&self, statement: &Statement) -> usize {
        let extent = self
            .files
            .extent(statement.file.as_deref(), self.lines.len());
        extent.map_or(0, |(before, _)| before) + statement.line
    }

    /// How many lines come before the file that has this one, and its last.
    pub fn file_around(&self, line: usize) -> (usize, usize) {
        let (file, all) = (self.files.of(line).file, self.lines.len());
        self.files.extent(file.as_deref(), all).unwrap_or((0, all))
    }

    /// A trace of version 2 does not say, so there any line may have one.
    pub fn has_step_on(&self, line: usize) -> bool {
        match &self.data {
            Some(catalogue) => catalogue.step_lines.binary_search(&line).is_ok(),
            None => (1..=self.lines.len()).contains(&line),
        }
    }

    /// A value of the board, as the program writes it.
    pub fn value(&self, value: u8) -> String {
        let written = value
            .checked_sub(1)
            .and_then(|index| self.values.get(usize::from(index)));
        written.map_or_else(|| value.to_string(), String::clone)
    }
}

impl Running {
    pub fn new(text: &ProgramText) -> Self {
        Self {
            data: text.data.clone().map(Data::new).map(Arc::new),
            ..Self::default()
        }
    }

    pub fn change(&mut self, changes: &Changes) {
        if let Some(data) = &mut self.data {
            Arc::make_mut(data).apply(changes);
        }
    }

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
    /// The step that enters a call gives its parameters their values.
    pub fn has_written(&self, spot: Spot) -> bool {
        let is_parameter =
            matches!(spot, Spot::Variable { depth, .. } if self.entered_depth() == Some(depth));
        is_parameter || self.has_stored(spot)
    }

    pub fn has_stored(&self, spot: Spot) -> bool {
        match spot {
            Spot::Element(place) => self.writes.iter().any(|write| write.contains(place)),
            Spot::Variable { depth, id } => self.assigns.contains(&(depth, id)),
        }
    }

    /// Of the call that it began.
    pub fn entered_depth(&self) -> Option<usize> {
        let caller = self.depth.saturating_sub(self.left.len());
        self.enters.as_ref().map(|_| caller.saturating_add(1))
    }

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
