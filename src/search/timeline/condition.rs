//! Conditions on a step, such as `g=43,block`: one type for run-to, `--only` and `--at`.

use std::str::FromStr;

use super::statement_match::{is_about_programs, statement_matches};
use crate::input::half_width;
use crate::search::solver::{Halt, Pattern};
use crate::search::sudoku::{Size, Unit};
use crate::search::trace::{BreakTest, Event, SkipReason, State, Subject};

/// Terms that must all hold. With none, every step meets it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Condition(Box<Pattern>);

/// Where `--at` and the player's "go to" lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Step(u64),
    First(Condition),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadCondition {
    UnknownTerm {
        term: String,
    },
    OffBoard {
        cell: usize,
        size: Size,
    },
    StepZero,
    /// It names something that only the steps of our own search have.
    NotForPrograms,
}

impl Condition {
    pub fn event(name: &'static str) -> Self {
        Self(Box::new(Pattern {
            event: Some(name),
            ..Pattern::default()
        }))
    }

    /// Refuses what would be searched for in vain, such as a cell that the board does not have.
    pub fn fit(&self, subject: &Subject) -> Result<(), BadCondition> {
        if matches!(subject, Subject::Program { .. }) && !is_about_programs(&self.0) {
            return Err(BadCondition::NotForPrograms);
        }
        let size = subject.size();
        let off_board = self
            .0
            .g
            .max(self.0.cell)
            .filter(|&cell| cell >= size.cells());
        off_board.map_or(Ok(()), |cell| Err(BadCondition::OffBoard { cell, size }))
    }

    #[inline]
    pub fn holds(&self, state: &State) -> bool {
        let Some(step) = state.last() else {
            return state
                .statement()
                .is_some_and(|statement| statement_matches(&self.0, statement, &state.board));
        };
        self.0
            .matches(step, step.event.g().map_or(0, |g| state.board[g]))
    }

    /// What a leap must stop for so as to miss no match; `None` if every step is one.
    pub(super) fn halt(&self) -> Option<Halt> {
        (*self.0 != Pattern::default()).then_some(Halt::At(*self.0))
    }

    /// `None` if `term` is not one.
    fn add(&mut self, term: &str) -> Option<()> {
        /// Whether the field already held something else.
        fn set<T: Copy + PartialEq>(field: &mut Option<T>, wanted: T) -> bool {
            field.replace(wanted).is_some_and(|before| before != wanted)
        }
        let check = |name| Unit::ALL.into_iter().find(|unit| unit.name() == name);
        let (key, value) = match term.split_once('=') {
            Some((key, value)) => (key, value.trim_start_matches('=')),
            // A bare `block` is the whole check, not only the event that starts it.
            None if check(term).is_some() => ("check", term),
            None => ("event", term),
        };
        let pattern = &mut *self.0;
        let contradicts = match key {
            _ if matches!(term, "duplicate" | "taken") => {
                pattern.duplicate |= term == "duplicate";
                pattern.taken |= term == "taken";
                false
            }
            "g" => set(&mut pattern.g, value.parse().ok()?),
            "cell" => set(&mut pattern.cell, value.parse().ok()?),
            "value" => set(&mut pattern.value, value.parse().ok()?),
            "j" => set(&mut pattern.j, value.parse().ok()?),
            "k" => set(&mut pattern.k, value.parse().ok()?),
            "line" => set(&mut pattern.line, value.parse().ok()?),
            "event" => set(
                &mut pattern.event,
                Event::NAMES.into_iter().find(|&name| name == value)?,
            ),
            "check" => set(&mut pattern.check, check(value)?),
            "test" => set(
                &mut pattern.test,
                BreakTest::ALL
                    .into_iter()
                    .find(|test| test.name() == value)?,
            ),
            "why" => set(
                &mut pattern.why,
                SkipReason::ALL
                    .into_iter()
                    .find(|why| why.name() == value)?,
            ),
            _ => return None,
        };
        pattern.contradictory |= contradicts;
        Some(())
    }
}

impl FromStr for Condition {
    type Err = BadCondition;

    fn from_str(text: &str) -> Result<Self, BadCondition> {
        let plain: String = text
            .chars()
            .map(|c| half_width(c).to_ascii_lowercase())
            .collect();
        // As a Japanese frame names the current cell.
        let plain = plain.replace("セル", "g=");
        let plain = plain
            .split('=')
            .map(str::trim)
            .collect::<Vec<_>>()
            .join("=");
        let unknown = |term: &str| BadCondition::UnknownTerm { term: term.into() };
        let mut condition = Self::default();
        for term in plain.split([',', ' ']).filter(|term| !term.is_empty()) {
            condition.add(term).ok_or_else(|| unknown(term))?;
        }
        if condition == Self::default() {
            Err(unknown(text))
        } else {
            Ok(condition)
        }
    }
}

impl Target {
    pub fn is_met_by(&self, state: &State) -> bool {
        match self {
            Self::Step(step) => state.step() == *step,
            Self::First(wanted) => wanted.holds(state),
        }
    }

    /// `A-B`
    #[cfg(any(feature = "web", test))]
    pub fn steps(text: &str) -> Option<std::ops::RangeInclusive<u64>> {
        let (first, last) = text.split_once('-')?;
        let (first, last) = (Self::number(first)?, Self::number(last)?);
        (1 <= first && first <= last && last < u64::MAX / 2).then_some(first..=last)
    }

    /// A number as frames show it: `5,000,000`, in either width.
    pub fn number(text: &str) -> Option<u64> {
        text.chars()
            .map(half_width)
            .filter(|c| !matches!(c, ',' | '_'))
            .collect::<String>()
            .trim()
            .parse()
            .ok()
    }

    /// Lines of a file: `A-B`, or only `A`.
    pub fn lines(text: &str) -> Option<std::ops::RangeInclusive<usize>> {
        let text: String = text.chars().map(half_width).collect();
        let (first, last) = text.split_once('-').unwrap_or((&text, &text));
        let line = |text| usize::try_from(Self::number(text)?).ok();
        Some(line(first)?..=line(last)?).filter(|lines| *lines.start() >= 1 && !lines.is_empty())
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
