//! Conditions on a step, such as `g=43,block`: one type for run-to, `--only` and `--at`.

use std::str::FromStr;

use crate::input::half_width;
use crate::solver::Halt;
use crate::sudoku::{Size, Unit};
use crate::trace::{BreakTest, Event, SkipReason, State};

/// Terms that must all hold. With none, every step meets it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Condition(Vec<Term>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Term {
    G(usize),
    Cell(usize),
    Value(usize),
    J(usize),
    K(usize),
    Line(usize),
    Event(&'static str),
    Check(Unit),
    Test(BreakTest),
    Why(SkipReason),
    Duplicate,
    Taken,
}

/// Where `--at` and the player's "go to" lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Step(u64),
    First(Condition),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadCondition {
    UnknownTerm { term: String },
    OffBoard { cell: usize, size: Size },
    StepZero,
}

impl Condition {
    pub fn event(name: &'static str) -> Self {
        Self(vec![Term::Event(name)])
    }

    /// Refuses a cell that the board does not have, which would be searched for in vain.
    pub fn fit(&self, size: Size) -> Result<(), BadCondition> {
        self.0.iter().try_for_each(|term| match *term {
            Term::G(cell) | Term::Cell(cell) if cell >= size.cells() => Err(BadCondition::OffBoard { cell, size }),
            _ => Ok(()),
        })
    }

    #[inline]
    pub fn holds(&self, state: &State) -> bool {
        let Some(step) = &state.last else { return false };
        let event = &step.event;
        let is =
            |counter: Option<i32>, wanted: usize| counter.is_some_and(|counter| usize::try_from(counter) == Ok(wanted));
        self.0.iter().all(|term| match *term {
            Term::G(g) => event.g() == Some(g),
            Term::Cell(cell) => event.cell() == Some(cell),
            Term::Value(value) => event.g().is_some_and(|g| usize::from(state.board[g]) == value),
            Term::J(j) => is(event.counters().0, j),
            Term::K(k) => is(event.counters().1, k),
            Term::Line(line) => step.origin.as_ref().is_some_and(|origin| origin.line == line),
            Term::Event(name) => event.name() == name,
            Term::Check(check) => event.check() == Some(check),
            Term::Test(wanted) => matches!(*event, Event::Break { test, .. } if test == Some(wanted)),
            Term::Why(wanted) => matches!(*event, Event::Skip { why, .. } if why == wanted),
            Term::Duplicate => matches!(event, Event::Compare { equal: true, .. }),
            Term::Taken => matches!(event, Event::Break { taken: true, .. }),
        })
    }

    /// What a leap must stop for so as to miss no match; `None` if every step must be looked at.
    pub(super) fn halt(&self) -> Option<Halt> {
        self.0.iter().find_map(|term| match *term {
            Term::G(g) => Some(Halt::AtCell(g)),
            Term::Event("solved") => Some(Halt::AtSolution),
            _ => None,
        })
    }
}

impl Term {
    fn parse(text: &str) -> Option<Self> {
        let check = |name| Unit::ALL.into_iter().find(|unit| unit.name() == name).map(Self::Check);
        let event = |name| Event::NAMES.into_iter().find(|&event| event == name).map(Self::Event);
        let Some((key, value)) = text.split_once('=') else {
            return match text {
                "duplicate" => Some(Self::Duplicate),
                "taken" => Some(Self::Taken),
                // A bare `block` is the whole check, not only the event that starts it.
                _ => check(text).or_else(|| event(text)),
            };
        };
        let value = value.trim_start_matches('=');
        let number = value.parse().ok();
        match key {
            "g" => number.map(Self::G),
            "cell" => number.map(Self::Cell),
            "value" => number.map(Self::Value),
            "j" => number.map(Self::J),
            "k" => number.map(Self::K),
            "line" => number.map(Self::Line),
            "event" => event(value),
            "check" => check(value),
            "test" => BreakTest::ALL.into_iter().find(|test| test.name() == value).map(Self::Test),
            "why" => SkipReason::ALL.into_iter().find(|why| why.name() == value).map(Self::Why),
            _ => None,
        }
    }
}

impl FromStr for Condition {
    type Err = BadCondition;

    fn from_str(text: &str) -> Result<Self, BadCondition> {
        let plain: String = text.chars().map(|c| half_width(c).to_ascii_lowercase()).collect();
        let plain = plain.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let unknown = |term: &str| BadCondition::UnknownTerm { term: term.into() };
        let terms = plain.split([',', ' ']).filter(|term| !term.is_empty());
        let terms: Vec<Term> =
            terms.map(|term| Term::parse(term).ok_or_else(|| unknown(term))).collect::<Result<_, _>>()?;
        if terms.is_empty() { Err(unknown(text)) } else { Ok(Self(terms)) }
    }
}

impl Target {
    pub fn is_met_by(&self, state: &State) -> bool {
        match self {
            Self::Step(step) => state.step() == *step,
            Self::First(wanted) => wanted.holds(state),
        }
    }

    /// A number as frames show it: `5,000,000`, in either width.
    pub fn number(text: &str) -> Option<u64> {
        text.chars().map(half_width).filter(|c| !matches!(c, ',' | '_')).collect::<String>().trim().parse().ok()
    }
}

impl FromStr for Target {
    type Err = BadCondition;

    fn from_str(text: &str) -> Result<Self, BadCondition> {
        match Self::number(text) {
            Some(0) => Err(BadCondition::StepZero),
            Some(step) => Ok(Self::Step(step)),
            None => text.parse().map(Self::First),
        }
    }
}
