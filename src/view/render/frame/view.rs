//! From a state to its frame, whatever the steps are of.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::model::Frame;
use super::program;
use super::search::SearchView;
use crate::search::sudoku::Board;
use crate::search::timeline::Profile;
use crate::search::trace::program::ProgramText;
use crate::search::trace::{State, Subject};
use crate::view::render::{Line, Plot};
use crate::view::text::{Lang, grouped};

/// How the steps of one run are shown.
pub(crate) struct View {
    shown: Shown,
    givens: Board,
    pub lang: Lang,
    /// The board holds cell numbers and the close-up values, not the other way round.
    pub numbers: bool,
    /// The steps of a lesson's run, which are counted from its first.
    pub clip: Option<RangeInclusive<u64>>,
}

enum Shown {
    Search(Box<SearchView>),
    Program(Arc<ProgramText>),
}

impl View {
    pub fn new(subject: Subject, lang: Lang) -> Self {
        let givens = subject.givens();
        let shown = match subject {
            Subject::Search(setup) => Shown::Search(Box::new(SearchView::new(setup))),
            Subject::Program { text, .. } => Shown::Program(text),
        };
        Self {
            shown,
            givens,
            lang,
            numbers: false,
            clip: None,
        }
    }

    pub fn frame(&self, state: &State) -> Frame {
        let mut frame = match &self.shown {
            Shown::Search(search) => search.frame(state, self.numbers, self.lang),
            Shown::Program(text) => program::frame(text, state, self.numbers, self.lang),
        };
        if let Some(clip) = &self.clip {
            let count_to = |step: u64| grouped(step.saturating_sub(*clip.start()) + 1);
            let title = format!("{} / {}", count_to(state.step()), count_to(*clip.end()));
            frame.title = Line::plain(title).strong();
            frame.counts.clear();
        }
        frame
    }

    /// The frame with its place in the search. Steps that all stay at one cell have no plot.
    pub fn plotted(&self, state: &State, profile: &Profile) -> Frame {
        let mut plot = Plot::new(&self.givens, profile, self.lang).at(state);
        if let Some(clip) = &self.clip {
            plot.extent = self.lang.plot_steps(grouped(clip.end() - clip.start() + 1));
        }
        Frame {
            plot: Some(plot).filter(|plot| !(profile.is_whole() && plot.is_flat())),
            ..self.frame(state)
        }
    }

    /// One step in a list that counts the steps by itself.
    pub fn told(&self, state: &State) -> Line {
        match (&self.shown, state.statement()) {
            (Shown::Program(_), Some(statement)) => program::told(statement, self.lang),
            _ => self.frame(state).sentence,
        }
    }

    /// One step on one line.
    pub fn brief(&self, state: &State) -> Line {
        match (&self.shown, state.statement()) {
            (Shown::Search(search), _) => search.brief(state, self.lang),
            (Shown::Program(_), Some(statement)) => program::brief(statement, self.lang),
            (Shown::Program(_), None) => Line::default(),
        }
    }
}
