//! What a frame holds.

use super::calls::Calls;
use super::stages::Stage;
use super::values::Strip;
use super::variables::Variable;
use crate::search::trace::Counts;
use crate::view::render::legend::Key;
use crate::view::render::listing::Function;
use crate::view::render::{CodeLine, Line, Plot, Role, Span, Table};
use crate::view::text::{Lang, grouped};

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// `Step 28,226`, or `3 / 27` in a lesson's run.
    pub title: Line,
    /// Empty in a lesson's run.
    pub counts: Vec<Count>,
    pub stages: Vec<Stage>,
    pub variables: Vec<Variable>,
    pub board: Table,
    pub close_up: Table,
    pub comparison: Option<Comparison>,
    /// The part of the code that is running.
    pub code: Vec<CodeLine>,
    /// All of `f`, for where there is room. `None` in a learner's code.
    pub function: Option<Function>,
    /// The running line with its values filled in.
    pub worked: Vec<Line>,
    pub sentence: Line,
    pub strip: Strip,
    pub calls: Calls,
    /// `None` where the steps around this one are not known, as in a pipe.
    pub plot: Option<Plot>,
    pub legend: Vec<Key>,
    /// For a step of a learner's whole program, which has no stages, close-up, comparison or strip.
    pub program: Option<ProgramPanels>,
}

#[derive(Clone, Debug)]
pub(crate) struct ProgramPanels {
    /// If not, the frame's board is not to be drawn.
    pub has_board: bool,
    pub output_title: String,
    /// The last lines that it has printed.
    pub output: Vec<Line>,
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

impl Frame {
    pub fn keys(&self) -> impl Iterator<Item = Line> {
        self.legend.iter().map(Key::line)
    }
}

impl Count {
    pub(super) fn all(counts: &Counts, lang: Lang) -> Vec<Self> {
        vec![
            Self { name: lang.tries(), number: counts.tries },
            Self { name: lang.comparisons(), number: counts.comparisons },
            Self { name: lang.placements(), number: counts.placements },
            Self { name: lang.backtracks(), number: counts.backtracks },
        ]
    }

    pub fn line(&self) -> Line {
        Line::faint(self.name.clone()).then(Span::new(format!(" {}", grouped(self.number)), Role::Code))
    }
}

pub(crate) fn counts_line(counts: &Counts, lang: Lang) -> Line {
    Line::join(Count::all(counts, lang).iter().map(Count::line), "  ")
}
