//! From a step of our search to its frame.

use std::sync::Arc;

use super::model::{Comparison, Count, Frame, Panels, SearchPanels};
use super::{calls, shades, stages, values, variables};
use crate::search::sudoku::Unit;
use crate::search::trace::{Event, Setup, State};
use crate::view::render::legend::Key;
use crate::view::render::listing::{Function, Listing};
use crate::view::render::{Cell, CodeLine, Line, Role, Span, Table, figures, markup, worked};
use crate::view::text::{Lang, grouped};

/// What all frames of one search share.
pub(super) struct SearchView {
    setup: Arc<Setup>,
    listing: Listing,
    /// The text of each value and of each cell's number.
    values: Vec<Arc<str>>,
    cell_numbers: Vec<Arc<str>>,
}

impl SearchView {
    pub fn new(setup: Arc<Setup>) -> Self {
        let values = (0..=setup.size().n() as u8)
            .map(|value| setup.show(value).into())
            .collect();
        let cell_numbers = (0..setup.size().cells())
            .map(|g| g.to_string().into())
            .collect();
        Self {
            listing: Listing::new(&setup),
            setup,
            values,
            cell_numbers,
        }
    }

    pub fn frame(&self, state: &State, numbers: bool, lang: Lang) -> Frame {
        let (setup, event) = (&*self.setup, state.event());
        let (board, close_up) = self.tables(state, numbers);
        let (code, function) = self.code(state);
        let comparison = match event {
            Some(&Event::Compare { g, cell, equal, .. }) => Some(Comparison {
                current: g,
                other: cell,
                equal,
            }),
            _ => None,
        };
        let panels = SearchPanels {
            stages: event
                .map(|event| stages::of(event, lang))
                .unwrap_or_default(),
            close_up,
            comparison,
            function,
            strip: values::of(setup, state, lang),
        };
        Frame {
            title: Line::plain(lang.step_number(grouped(state.step()))).strong(),
            counts: Count::all(&state.counts, lang),
            variables: variables::of(setup, state, lang),
            board,
            code,
            worked: worked::step(setup, state, lang),
            sentence: markup::sentence(&lang.step(setup, state)),
            calls: calls::of(setup, state, lang),
            plot: None,
            legend: shades::in_use(setup)
                .into_iter()
                .map(|shade| Key::new(shade, lang))
                .collect(),
            panels: Panels::Search(Box::new(panels)),
        }
    }

    /// The part that is running, and all of `f` where that may be shown.
    fn code(&self, state: &State) -> (Vec<CodeLine>, Option<Function>) {
        let Some(step) = state.last() else {
            return (Vec::new(), None);
        };
        match (&self.setup.code, &step.origin) {
            (Some(code), Some(origin)) => {
                let lines = figures::learner_code(code, Some(origin.line));
                (lines.into_iter().map(CodeLine::quiet).collect(), None)
            }
            // All of our `f` would give the homework's answer away.
            (Some(_), None) => (self.listing.around(&self.setup, &step.event).0, None),
            (None, _) => self.listing.around(&self.setup, &step.event),
        }
    }

    /// The board and the close-up.
    fn tables(&self, state: &State, numbers: bool) -> (Table, Table) {
        let size = self.setup.size();
        let g = state.event().and_then(Event::g);
        let shades = shades::of(&self.setup, state);
        let cell = |numbers: bool, g: usize| Cell {
            spot: None,
            text: self.text(state, numbers, g),
            shade: shades[g],
        };
        let board = Table::board(size, g, self.largest(numbers), |g| cell(numbers, g));
        // The close-up shows whichever the board does not.
        let block_of = g.unwrap_or(size.cells() - 1);
        let counters = block_counters(state);
        let largest = self.largest(!numbers);
        let close_up = Table::close_up(size, block_of, counters, largest, |g| cell(!numbers, g));
        (board.quiet(), close_up.quiet())
    }

    fn text(&self, state: &State, numbers: bool, g: usize) -> Arc<str> {
        if numbers {
            self.cell_numbers[g].clone()
        } else {
            self.values[usize::from(state.board[g])].clone()
        }
    }

    /// A number as wide as the widest cell.
    fn largest(&self, numbers: bool) -> usize {
        if numbers {
            self.setup.size().cells() - 1
        } else if self.setup.puzzle.symbols.alphabet().is_some() {
            1
        } else {
            self.setup.size().n()
        }
    }

    /// One step on one line.
    pub fn brief(&self, state: &State, lang: Lang) -> Line {
        let Some(step) = state.last() else {
            return Line::default();
        };
        let (j, k) = step.event.counters();
        let g = step.event.g().map(|g| g as i32);
        let mut counters = Vec::new();
        for (name, value) in [("g", g), ("j", j), ("k", k)] {
            if let Some(value) = value {
                counters.push(format!("{name}={value}"));
            }
        }
        let number = Line::from(Span::new(format!("{:>7}  ", step.number), Role::Faint));
        let counters = markup::code(&counters.join(" ")).padded(13);
        let sentence = markup::sentence(&lang.step(&self.setup, state));
        Line::join([number.then(counters), sentence], " ")
    }
}

/// `j` and `k`, while they are the block check's.
fn block_counters(state: &State) -> (Option<usize>, Option<usize>) {
    let (j, k) = match state.event() {
        Some(event) if event.check() == Some(Unit::Block) => event.counters(),
        _ => return (None, None),
    };
    let index = |counter: Option<i32>| usize::try_from(counter?).ok();
    (index(j), index(k))
}
