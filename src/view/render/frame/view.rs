//! From a state to its frame.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::model::{Comparison, Count, Frame};
use super::{calls, program, shades, stages, values, variables};
use crate::search::sudoku::Unit;
use crate::search::timeline::Profile;
use crate::search::trace::{Event, Setup, State};
use crate::view::render::legend::Key;
use crate::view::render::listing::Listing;
use crate::view::render::{Cell, CodeLine, Line, Plot, Role, Span, Table, figures, markup, worked};
use crate::view::text::{Lang, grouped};

/// How the steps of one search are shown.
pub(crate) struct View {
    setup: Setup,
    listing: Listing,
    /// The text of each value and of each cell's number, which all frames share.
    values: Vec<Arc<str>>,
    cell_numbers: Vec<Arc<str>>,
    pub lang: Lang,
    /// The board holds cell numbers and the close-up values, not the other way round.
    pub numbers: bool,
    /// The steps of a lesson's run, which are counted from its first.
    pub clip: Option<RangeInclusive<u64>>,
}

impl View {
    pub fn new(setup: &Setup, lang: Lang) -> Self {
        let values = (0..=setup.size().n() as u8).map(|value| setup.show(value).into()).collect();
        let cell_numbers = (0..setup.size().cells()).map(|g| g.to_string().into()).collect();
        Self {
            setup: setup.clone(),
            listing: Listing::new(setup),
            values,
            cell_numbers,
            lang,
            numbers: false,
            clip: None,
        }
    }

    pub fn frame(&self, state: &State) -> Frame {
        let (setup, lang, event) = (&self.setup, self.lang, state.event());
        if let Some(text) = &setup.program {
            return program::frame(setup, text, state, self.numbers, lang);
        }
        let (board, close_up) = self.tables(state);
        let (code, function) = match (&state.last, &setup.code) {
            (Some(step), Some(code)) if let Some(origin) = &step.origin => {
                (figures::learner_code(code, Some(origin.line)).into_iter().map(CodeLine::quiet).collect(), None)
            }
            // All of our `f` would give the homework's answer away.
            (Some(step), Some(_)) => (self.listing.around(setup, &step.event).0, None),
            (Some(step), None) => self.listing.around(setup, &step.event),
            (None, _) => (Vec::new(), None),
        };
        let comparison = match event {
            Some(&Event::Compare { g, cell, equal, .. }) => Some(Comparison { current: g, other: cell, equal }),
            _ => None,
        };
        Frame {
            title: Line::plain(self.title(state.step())).strong(),
            counts: if self.clip.is_some() { Vec::new() } else { Count::all(&state.counts, lang) },
            stages: event.map(|event| stages::of(event, lang)).unwrap_or_default(),
            variables: variables::of(setup, state, lang),
            board,
            close_up,
            comparison,
            code,
            function,
            worked: worked::step(setup, state, lang),
            sentence: markup::sentence(&lang.step(setup, state)),
            strip: values::of(setup, state, lang),
            calls: calls::of(setup, state, lang),
            plot: None,
            legend: shades::in_use(setup).into_iter().map(|shade| Key::new(shade, lang)).collect(),
            program: None,
        }
    }

    /// The frame with its place in the search. Steps that all stay at one cell have no plot.
    pub fn plotted(&self, state: &State, profile: &Profile) -> Frame {
        let mut plot = Plot::new(&self.setup, profile, self.lang).at(state);
        if let Some(clip) = &self.clip {
            plot.extent = self.lang.plot_steps(grouped(clip.end() - clip.start() + 1));
        }
        Frame { plot: Some(plot).filter(|plot| !(profile.is_whole() && plot.is_flat())), ..self.frame(state) }
    }

    fn title(&self, step: u64) -> String {
        let Some(clip) = &self.clip else { return self.lang.step_number(grouped(step)) };
        let count_to = |step: u64| grouped(step.saturating_sub(*clip.start()) + 1);
        format!("{} / {}", count_to(step), count_to(*clip.end()))
    }

    /// The board and the close-up.
    fn tables(&self, state: &State) -> (Table, Table) {
        let (setup, size, event) = (&self.setup, self.setup.size(), state.event());
        let g = event.and_then(Event::g);
        let shades = shades::of(setup, state);
        let cell = |numbers: bool, g: usize| {
            let text = if numbers { &self.cell_numbers[g] } else { &self.values[usize::from(state.board[g])] };
            Cell { text: text.clone(), shade: shades[g] }
        };
        let largest = |numbers: bool| match (numbers, setup.puzzle.symbols.alphabet()) {
            (true, _) => size.cells() - 1,
            (false, None) => size.n(),
            (false, Some(_)) => 1,
        };
        let (j, k) = event.filter(|event| event.check() == Some(Unit::Block)).map(Event::counters).unwrap_or_default();
        let index = |counter: Option<i32>| usize::try_from(counter?).ok();
        let block_of = g.unwrap_or(size.cells() - 1);
        (
            Table::board(size, g, largest(self.numbers), |g| cell(self.numbers, g)).quiet(),
            Table::close_up(size, block_of, (index(j), index(k)), largest(!self.numbers), |g| cell(!self.numbers, g))
                .quiet(),
        )
    }
}

/// One step on one line.
pub(crate) fn brief(setup: &Setup, state: &State, lang: Lang) -> Line {
    let Some(step) = &state.last else {
        return state.statement().map(|statement| program::brief(statement, lang)).unwrap_or_default();
    };
    let (j, k) = step.event.counters();
    let variables = [("g", step.event.g().map(|g| g as i32)), ("j", j), ("k", k)];
    let variables: Vec<String> =
        variables.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?))).collect();
    let number = Line::from(Span::new(format!("{:>7}  ", step.number), Role::Faint));
    Line::join(
        [number.then(markup::code(&variables.join(" ")).padded(13)), markup::sentence(&lang.step(setup, state))],
        " ",
    )
}
