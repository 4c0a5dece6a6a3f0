//! One step as panels that have no position yet.

use super::listing::Listing;
use super::{Cell, CodeLine, Line, Role, Shade, Span, Table, figures, markup, worked};
use crate::sudoku::Unit;
use crate::text::{Lang, grouped};
use crate::trace::{Counts, Event, Look, Setup, State, Tried};

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub title: Line,
    pub counts: Line,
    pub board: Table,
    pub close_up: Table,
    pub code: Vec<CodeLine>,
    /// The running line with its values filled in.
    pub worked: Vec<Line>,
    pub sentence: Line,
    pub tried: Line,
    pub legend: Line,
}

/// How the steps of one search are shown.
pub(crate) struct View {
    setup: Setup,
    listing: Listing,
    pub lang: Lang,
    /// The board holds cell numbers and the close-up values, not the other way round.
    pub numbers: bool,
}

impl View {
    pub fn new(setup: &Setup, lang: Lang) -> Self {
        Self { setup: setup.clone(), listing: Listing::new(setup), lang, numbers: false }
    }

    pub fn frame(&self, state: &State) -> Frame {
        let (setup, lang, size) = (&self.setup, self.lang, self.setup.size());
        let event = state.event();
        let g = event.and_then(Event::g);
        let shades = shades(setup, state);
        let cell = |numbers: bool, g: usize| {
            Cell::new(if numbers { g.to_string() } else { setup.show(state.board[g]) }, shades[g])
        };
        let largest = |numbers: bool| match (numbers, setup.puzzle.symbols.alphabet()) {
            (true, _) => size.cells() - 1,
            (false, None) => size.n(),
            (false, Some(_)) => 1,
        };
        let (j, k) = event.filter(|event| event.check() == Some(Unit::Block)).map(Event::counters).unwrap_or_default();
        let index = |counter: Option<i32>| usize::try_from(counter?).ok();
        let block_of = g.unwrap_or(size.cells() - 1);
        let mut legend = figures::CHECK_SHADES.to_vec();
        legend.extend((!setup.puzzle.givens.is_empty()).then_some(Shade::Given));
        legend.push(Shade::Empty);
        Frame {
            title: Line::plain(lang.step_number(grouped(state.step()))).strong(),
            counts: counts_line(&state.counts, lang),
            board: Table::board(size, g, largest(self.numbers), |g| cell(self.numbers, g)),
            close_up: Table::close_up(size, block_of, (index(j), index(k)), largest(!self.numbers), |g| {
                cell(!self.numbers, g)
            }),
            code: self.code(state),
            worked: worked::step(setup, state, lang),
            sentence: markup::sentence(&lang.step(setup, state)),
            tried: g.map_or_else(Line::default, |g| self.tried(state, g)),
            legend: figures::legend(&legend, lang),
        }
    }

    fn code(&self, state: &State) -> Vec<CodeLine> {
        let Some(step) = &state.last else { return Vec::new() };
        match (&self.setup.code, &step.origin) {
            (Some(code), Some(origin)) => figures::learner_code(code, Some(origin.line)),
            _ => self.listing.around(&self.setup, &step.event),
        }
    }

    /// Each value tried at `g`, with the cell that ruled it out.
    fn tried(&self, state: &State, g: usize) -> Line {
        let tries = state.tried_at(g);
        let entry = |(index, tried): (usize, &Tried)| {
            let is_open = index + 1 == tries.len() && state.board[g] != 0;
            let value = self.setup.show(tried.value);
            let text = match tried.equal_to.filter(|_| !tried.placed) {
                Some(cell) => format!("{value}({cell})"),
                None if is_open => value,
                None if tried.placed => format!("{value}({})", self.lang.turned_back()),
                None => format!("{value}({})", self.lang.refused()),
            };
            Span::new(text, Role::Code).strong(is_open).into()
        };
        let label = Line::from(Span::new(self.lang.tried_here(), Role::Faint));
        Line::join(std::iter::once(label).chain(tries.iter().enumerate().map(entry)), " ")
    }
}

fn shades(setup: &Setup, state: &State) -> Vec<Option<Shade>> {
    let at_rest = |cell: usize| match state.looks[cell] {
        Look::Compared => Some(Shade::Compared),
        Look::Skipped => Some(Shade::Skipped),
        Look::NotYet if setup.puzzle.givens[cell] != 0 => Some(Shade::Given),
        Look::NotYet => (state.board[cell] == 0).then_some(Shade::Empty),
    };
    let mut shades: Vec<_> = (0..state.looks.len()).map(at_rest).collect();
    let Some(event) = state.event() else { return shades };
    if let Event::Compare { cell, .. } = *event {
        shades[cell] = Some(Shade::Comparing);
    }
    if event.check().is_some() {
        let equal_now = if let Event::Compare { cell, equal: true, .. } = *event { Some(cell) } else { None };
        for cell in state.tried.last().and_then(|tried| tried.equal_to).map(usize::from).into_iter().chain(equal_now) {
            shades[cell] = Some(Shade::Duplicate);
        }
    }
    match event.g() {
        Some(g) => shades[g] = Some(Shade::Current),
        None => {
            for cell in state.board.clashes().into_iter().flat_map(|clash| [clash.first, clash.second]) {
                shades[cell] = Some(Shade::Duplicate);
            }
        }
    }
    shades
}

pub(crate) fn counts_line(counts: &Counts, lang: Lang) -> Line {
    let parts = [
        (lang.tries(), counts.tries),
        (lang.comparisons(), counts.comparisons),
        (lang.placements(), counts.placements),
        (lang.backtracks(), counts.backtracks),
    ];
    let part = |(label, count): (String, u64)| {
        Line(vec![Span::new(label, Role::Faint), Span::new(format!(" {}", grouped(count)), Role::Code)])
    };
    Line::join(parts.map(part), "  ")
}

/// One step on one line.
pub(crate) fn brief(setup: &Setup, state: &State, lang: Lang) -> Line {
    let Some(step) = &state.last else { return Line::default() };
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
