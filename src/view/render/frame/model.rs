//! What a frame holds.

use super::calls::Calls;
use super::stages::Stage;
use super::values::Strip;
use super::variables::Variable;
use crate::search::trace::Counts;
use crate::view::render::columns::flow;
use crate::view::render::data::DataPanel;
use crate::view::render::legend::Key;
use crate::view::render::listing::Function;
use crate::view::render::table::Crop;
use crate::view::render::{CodeLine, Line, Plot, Role, Span, Table};
use crate::view::text::{Lang, grouped};

/// The columns between two panels.
pub(super) const GAP: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// `Step 28,226`, or `3 / 27` in a lesson's run.
    pub title: Line,
    /// Empty in a lesson's run.
    pub counts: Vec<Count>,
    pub variables: Vec<Variable>,
    pub board: Table,
    /// The part of the code that is running.
    pub code: Vec<CodeLine>,
    /// The running line with its values filled in.
    pub worked: Vec<Line>,
    pub sentence: Line,
    pub calls: Calls,
    /// `None` where the steps around this one are not known, as in a pipe.
    pub plot: Option<Plot>,
    pub legend: Vec<Key>,
    pub panels: Panels,
}

/// What only one kind of frame has.
#[derive(Clone, Debug)]
pub(crate) enum Panels {
    Search(Box<SearchPanels>),
    Program(ProgramPanels),
}

#[derive(Clone, Debug)]
pub(crate) struct SearchPanels {
    pub stages: Vec<Stage>,
    pub close_up: Table,
    pub comparison: Option<Comparison>,
    /// All of `f`, for where there is room. `None` in a learner's code.
    pub function: Option<Function>,
    pub strip: Strip,
}

#[derive(Clone, Debug)]
pub(crate) struct ProgramPanels {
    /// If not, the frame's board is not to be drawn.
    pub has_board: bool,
    pub data: DataPanel,
    pub output_title: String,
    /// The last lines that it has printed.
    pub output: Vec<Line>,
    /// What is left out is known, and said, only once there is a window.
    pub lang: Lang,
}

#[derive(Clone, Debug)]
pub(crate) struct Count {
    pub name: String,
    pub number: u64,
}

/// The two cells that this step compares, by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Comparison {
    pub current: usize,
    pub other: usize,
    pub equal: bool,
}

/// A frame as lines, and the part of the board that they show if not all of it.
pub(crate) struct Arranged {
    pub lines: Vec<Line>,
    pub crop: Option<Crop>,
    pub has_plot: bool,
}

impl Frame {
    pub fn keys(&self) -> impl Iterator<Item = Line> {
        self.legend.iter().map(Key::line)
    }

    pub fn comparison(&self) -> Option<Comparison> {
        match &self.panels {
            Panels::Search(search) => search.comparison,
            Panels::Program(_) => None,
        }
    }

    pub(super) fn heading(&self, width: usize) -> Vec<Line> {
        let mut parts = vec![self.title.clone()];
        parts.extend(self.counts.iter().map(Count::line));
        flow(parts, GAP, width)
    }

    /// A learner's own variables stand under their code, and not here.
    pub(super) fn variable_lines(&self, width: usize) -> Vec<Line> {
        let shown = self.variables.iter().filter(|variable| !variable.is_own);
        flow(shown.map(Variable::line), 1, width)
    }
}

impl Count {
    pub(super) fn all(counts: &Counts, lang: Lang) -> Vec<Self> {
        vec![
            Self {
                name: lang.tries(),
                number: counts.tries,
            },
            Self {
                name: lang.comparisons(),
                number: counts.comparisons,
            },
            Self {
                name: lang.placements(),
                number: counts.placements,
            },
            Self {
                name: lang.backtracks(),
                number: counts.backtracks,
            },
        ]
    }

    pub fn line(&self) -> Line {
        Line::faint(self.name.clone())
            .then(Span::new(format!(" {}", grouped(self.number)), Role::Code))
    }
}

pub(crate) fn counts_line(counts: &Counts, lang: Lang) -> Line {
    Line::join(Count::all(counts, lang).iter().map(Count::line), "  ")
}
