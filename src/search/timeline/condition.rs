//! Conditions on a step, such as `g=43,block`: one type for run-to, `--only` and `--at`.

use std::str::FromStr;

use super::expression::{BadExpression, Expression};
use super::program_terms::{ProgramTerms, is_function};
use super::statement_match::{is_about_programs, is_about_the_board, statement_matches};
use crate::c::Place;
use crate::input::half_width;
use crate::search::solver::{Halt, Pattern};
use crate::search::sudoku::{Size, Unit};
use crate::search::trace::program::ProgramText;
use crate::search::trace::program::data::{Catalogue, Spot};
use crate::search::trace::{BreakTest, Event, SkipReason, State, Subject};

/// Terms that must all hold. With none, every step meets it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Condition {
    pub pattern: Box<Pattern>,
    pub terms: Box<ProgramTerms>,
}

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
    OnlyForPrograms,
    /// It names a cell or a move, in a program that has no Sudoku board.
    NoBoard,
    /// It needs values that a trace of version 2 does not hold.
    NoData,
    Expression {
        text: String,
        problem: BadExpression,
    },
    /// Of `changed=`.
    NotAPlace {
        text: String,
    },
    /// With the names that the program does have.
    UnknownName {
        name: String,
        known: Vec<String>,
    },
    UnknownFunction {
        name: String,
        known: Vec<String>,
    },
}

impl From<Pattern> for Condition {
    fn from(pattern: Pattern) -> Self {
        Self {
            pattern: Box::new(pattern),
            terms: Box::default(),
        }
    }
}

impl From<ProgramTerms> for Condition {
    fn from(terms: ProgramTerms) -> Self {
        Self {
            pattern: Box::default(),
            terms: Box::new(terms),
        }
    }
}

/// Refuses a name that none of the program's variables, members or constants has.
fn known_name(name: &str, catalogue: &Catalogue) -> Result<(), BadCondition> {
    let known = catalogue.names();
    if known.contains(name) || catalogue.constants.contains_key(name) {
        return Ok(());
    }
    Err(BadCondition::UnknownName {
        name: name.into(),
        known: known.into_iter().map(String::from).collect(),
    })
}

/// Reads the place of a `changed=`, or one that is asked about.
pub(crate) fn place(text: &str) -> Result<Expression, BadCondition> {
    let place = expression(text)?;
    match place.root() {
        Some(_) => Ok(place),
        None => Err(BadCondition::NotAPlace { text: text.into() }),
    }
}

/// The same, of which the program must have every name.
pub(crate) fn known_place(text: &str, program: &ProgramText) -> Result<Expression, BadCondition> {
    let (place, catalogue) = (
        place(text)?,
        program.data.as_ref().ok_or(BadCondition::NoData)?,
    );
    for name in place.names() {
        known_name(name, catalogue)?;
    }
    Ok(place)
}

fn expression(text: &str) -> Result<Expression, BadCondition> {
    let plain: String = text.chars().map(half_width).collect();
    plain.parse().map_err(|problem| BadCondition::Expression {
        text: text.trim().into(),
        problem,
    })
}

impl Condition {
    pub fn event(name: &'static str) -> Self {
        Self::from(Pattern {
            event: Some(name),
            ..Pattern::default()
        })
    }

    /// A step with no more than so many calls open.
    pub fn no_deeper_than(depth: usize) -> Self {
        Self::from(ProgramTerms {
            deepest: Some(depth),
            ..ProgramTerms::default()
        })
    }

    pub fn on_one_of(lines: Vec<Place>) -> Self {
        Self::from(ProgramTerms {
            lines,
            ..ProgramTerms::default()
        })
    }

    pub fn writes(spot: Spot) -> Self {
        Self::from(ProgramTerms {
            wrote: Some(spot),
            ..ProgramTerms::default()
        })
    }

    /// Refuses what would be searched for in vain, such as a cell that the board does not have.
    pub fn fit(&self, subject: &Subject) -> Result<(), BadCondition> {
        match subject {
            Subject::Program { text, .. } => self.fit_program(text)?,
            Subject::Search(_) if *self.terms != ProgramTerms::default() => {
                return Err(BadCondition::OnlyForPrograms);
            }
            Subject::Search(_) => {}
        }
        let size = subject.size();
        let furthest = self.pattern.g.max(self.pattern.cell);
        let off_board = furthest.filter(|&cell| cell >= size.cells());
        off_board.map_or(Ok(()), |cell| Err(BadCondition::OffBoard { cell, size }))
    }

    fn fit_program(&self, text: &ProgramText) -> Result<(), BadCondition> {
        let terms = &self.terms;
        if !is_about_programs(&self.pattern) {
            return Err(BadCondition::NotForPrograms);
        } else if !text.has_board && is_about_the_board(&self.pattern) {
            return Err(BadCondition::NoBoard);
        }
        let catalogue = match &text.data {
            Some(catalogue) => catalogue,
            None if terms.needs_data() => return Err(BadCondition::NoData),
            None => return Ok(()),
        };
        for expression in terms.test.iter().chain(&terms.changed) {
            for name in expression.names() {
                known_name(name, catalogue)?;
            }
        }
        // The first is the start-up code.
        let functions = || {
            catalogue
                .functions
                .iter()
                .skip(1)
                .map(|function| &*function.name)
        };
        for name in terms.enters.iter().chain(&terms.leaves) {
            if !functions().any(|function| is_function(function, name)) {
                return Err(BadCondition::UnknownFunction {
                    name: name.clone(),
                    known: functions().map(String::from).collect(),
                });
            }
        }
        Ok(())
    }

    #[inline]
    pub fn holds(&self, state: &State) -> bool {
        let Some(step) = state.last() else {
            return state.statement().is_some_and(|statement| {
                statement_matches(&self.pattern, statement, &state.board)
                    && self.terms.hold(statement, state.data())
            });
        };
        self.pattern
            .matches(step, step.event.g().map_or(0, |g| state.board[g]))
    }

    /// What a leap of our search must stop for so as to miss no match; `None` if every step is one.
    pub(super) fn halt(&self) -> Option<Halt> {
        (*self.pattern != Pattern::default()).then_some(Halt::At(*self.pattern))
    }

    /// No step from this one up to `state` can match, since a deeper call was open all that time.
    pub(super) fn too_deep_since(&self, state: &State) -> Option<u64> {
        let deepest = match self.terms.wrote {
            Some(Spot::Variable { depth, .. }) => depth,
            _ => self.terms.deepest?,
        };
        let (_, call) = state
            .data()?
            .calls
            .range(deepest.checked_add(1)?..)
            .next()?;
        Some(call.began.saturating_add(1))
    }

    /// Takes the first term of `text`, and gives the rest.
    fn add_first<'a>(&mut self, text: &'a str) -> Result<&'a str, BadCondition> {
        let (key, rest) = text.split_at(text.find([',', ' ', '=']).unwrap_or(text.len()));
        let key = key.to_ascii_lowercase();
        let unknown = |term: String| BadCondition::UnknownTerm { term };
        let Some(rest) = rest.trim_start().strip_prefix('=') else {
            return self.add(&key).map(|()| rest).ok_or(unknown(key));
        };
        let rest = rest.trim_start_matches(['=', ' ']);
        let is_code = key == "if" || key == "changed";
        let (value, rest) = rest.split_at(end_of_value(rest, is_code));
        match &*key {
            "if" => self.terms.require(expression(value)?),
            "changed" => self.terms.changed.push(place(value)?),
            "call" if !value.is_empty() => {
                self.terms.enters.push(value.trim_end_matches("()").into())
            }
            "return" if !value.is_empty() => {
                self.terms.leaves.push(value.trim_end_matches("()").into())
            }
            "depth" if let Ok(depth) = value.parse() => self.terms.require_depth(depth),
            _ => {
                let term = format!("{key}={}", value.to_ascii_lowercase());
                self.add(&term).ok_or(unknown(term))?;
            }
        }
        Ok(rest)
    }

    /// `None` if `term` is not one.
    fn add(&mut self, term: &str) -> Option<()> {
        /// Whether the field already held something else.
        fn set<T: Copy + PartialEq>(field: &mut Option<T>, wanted: T) -> bool {
            field.replace(wanted).is_some_and(|before| before != wanted)
        }
        let check = |name| Unit::ALL.into_iter().find(|unit| unit.name() == name);
        let (key, value) = match term.split_once('=') {
            Some(sides) => sides,
            // A bare `block` is the whole check, not only the event that starts it.
            None if check(term).is_some() => ("check", term),
            None => ("event", term),
        };
        let pattern = &mut *self.pattern;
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

/// Code may hold spaces, and commas in brackets or quotes.
fn end_of_value(text: &str, is_code: bool) -> usize {
    let (mut open, mut is_quoted) = (0, false);
    for (at, character) in text.char_indices() {
        match character {
            ',' | ' ' if !is_code => return at,
            '\'' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' => open += 1,
            ')' | ']' => open -= 1,
            ',' if open <= 0 => return at,
            _ => {}
        }
    }
    text.len()
}

impl FromStr for Condition {
    type Err = BadCondition;

    fn from_str(text: &str) -> Result<Self, BadCondition> {
        let plain: String = text.chars().map(half_width).collect();
        // As a Japanese frame names the current cell.
        let plain = plain.replace("セル", "g=");
        let mut condition = Self::default();
        let mut rest = plain.trim_start_matches([',', ' ']);
        while !rest.is_empty() {
            rest = condition.add_first(rest)?.trim_start_matches([',', ' ']);
        }
        if condition == Self::default() {
            Err(BadCondition::UnknownTerm { term: text.into() })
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
