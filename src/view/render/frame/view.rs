//! From a state to its frame, whatever the steps are of.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::model::Frame;
use super::program::{self, Looking};
use super::search::SearchView;
use crate::search::sudoku::Board;
use crate::search::timeline::{BadCondition, Profile, known_place};
use crate::search::trace::program::ProgramText;
use crate::search::trace::{State, Subject};
use crate::view::render::{Lens, Line, Plot};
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
    pub lens: Lens,
    /// The code and the calls can be scrolled, so a program's frame has all of them.
    pub has_scrolling: bool,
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
            lens: Lens::default(),
            has_scrolling: false,
        }
    }

    /// `None` unless the steps are those of a whole program.
    pub fn program(&self) -> Option<&ProgramText> {
        match &self.shown {
            Shown::Search(_) => None,
            Shown::Program(text) => Some(text),
        }
    }

    /// Puts these arrays and variables in view. It refuses a name that the program does not have.
    pub fn show(&mut self, names: &[String]) -> Result<(), BadCondition> {
        for name in names {
            known_place(name, self.program().ok_or(BadCondition::OnlyForPrograms)?)?;
            self.lens.pin(name.trim());
        }
        Ok(())
    }

    pub fn frame(&self, state: &State) -> Frame {
        let mut frame = match &self.shown {
            Shown::Search(search) => search.frame(state, self.numbers, self.lang),
            Shown::Program(text) => {
                let looking = Looking {
                    lens: &self.lens,
                    numbers: self.numbers,
                    has_scrolling: self.has_scrolling,
                    lang: self.lang,
                };
                program::frame(text, state, &looking)
            }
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
            (Shown::Program(text), Some(statement)) => program::told(statement, text, self.lang),
            _ => self.frame(state).sentence,
        }
    }

    /// One step on one line.
    pub fn brief(&self, state: &State) -> Line {
        match (&self.shown, state.statement()) {
            (Shown::Search(search), _) => search.brief(state, self.lang),
            (Shown::Program(text), Some(statement)) => program::brief(statement, text, self.lang),
            (Shown::Program(_), None) => Line::default(),
        }
    }
}
