//! One line of a trace after the header, checked against the board before it becomes a step.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::damage::{need, require};
use super::plausible::{check_counters, follows};
use super::program::{ProgramText, Statement};
use super::{BreakTest, Choice, Damage, Event, LoopVar, Origin, Setup, SkipReason, State, Step};
use crate::search::sudoku::{Size, Unit};

/// Borrows from the line unless it is written with escapes.
#[derive(Deserialize)]
struct Word<'a>(#[serde(borrow)] Cow<'a, str>);

/// The fields of every kind of event. Unknown ones are ignored.
#[derive(Deserialize)]
pub(super) struct Record<'a> {
    step: Option<u64>,
    #[serde(borrow)]
    event: Option<Word<'a>>,
    outcome: Option<Word<'a>>,
    check: Option<Word<'a>>,
    var: Option<Word<'a>>,
    why: Option<Word<'a>>,
    test: Option<Word<'a>>,
    unit: Option<Word<'a>>,
    g: Option<i64>,
    cell: Option<i64>,
    value: Option<i64>,
    xs: Option<usize>,
    ys: Option<usize>,
    j: Option<i32>,
    k: Option<i32>,
    holds: Option<bool>,
    equal: Option<bool>,
    taken: Option<bool>,
    candidates: Option<usize>,
    index: Option<usize>,
    line: Option<usize>,
    vars: Option<BTreeMap<Arc<str>, i32>>,
}

fn named<T: Copy>(word: &Option<Word>, all: &[T], name: fn(T) -> &'static str) -> Option<T> {
    let word = &word.as_ref()?.0;
    all.iter().copied().find(|&item| name(item) == word)
}

fn on_board(name: &'static str, field: Option<i64>, size: Size) -> Result<usize, Damage> {
    let cell = need(name, field)?;
    usize::try_from(cell)
        .ok()
        .filter(|&cell| cell < size.cells())
        .ok_or(Damage::OffBoard { cell, size })
}

fn in_order(found: u64, state: &State) -> Result<u64, Damage> {
    let expected = state.step() + 1;
    if found == expected {
        Ok(found)
    } else {
        Err(Damage::OutOfOrder { found, expected })
    }
}

fn unknown(event: &str) -> Damage {
    Damage::UnknownEvent {
        name: event.chars().take(40).collect(),
    }
}

/// The step of a whole program that `line` describes, if it can follow `state`.
pub(super) fn statement(
    line: &str,
    event: Option<&str>,
    text: &ProgramText,
    state: &State,
) -> Result<Statement, Damage> {
    match need("event", event)? {
        "statement" => {}
        other => return Err(unknown(other)),
    }
    let statement: Statement = serde_json::from_str(line).map_err(|error| Damage::BadJson {
        column: error.column(),
    })?;
    in_order(statement.step, state)?;
    match statement.bad_field(text, state.board.size().n()) {
        Some(name) => Err(Damage::BadField { name }),
        None => Ok(statement),
    }
}

impl Record<'_> {
    pub fn is_footer(&self) -> bool {
        self.outcome.is_some() && self.event.is_none()
    }

    /// The step that this line describes, if it can follow `state`.
    pub fn into_step(self, setup: &Setup, state: &State) -> Result<Step, Damage> {
        let number = in_order(need("step", self.step)?, state)?;
        let event = self.event(setup.size())?;
        let origin = match (&setup.code, self.line) {
            (Some(code), Some(line)) => {
                need("line", code.line(line))?;
                let vars = self.vars.unwrap_or_default();
                let is_name =
                    |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
                require("vars", vars.keys().all(|name| is_name(name)))?;
                Some(Arc::new(Origin {
                    line,
                    vars: vars.into_iter().collect(),
                }))
            }
            _ => None,
        };
        if origin.is_none() {
            check_counters(&event, setup.size())?;
        }
        if !follows(&event, state) {
            return Err(Damage::Contradiction);
        }
        Ok(Step {
            number,
            event,
            origin,
        })
    }

    fn event(&self, size: Size) -> Result<Event, Damage> {
        let Self { j, k, xs, ys, .. } = *self;
        let g = || on_board("g", self.g, size);
        let cell = || on_board("cell", self.cell, size);
        let check = || need("check", named(&self.check, &Unit::ALL, Unit::name));
        Ok(match &*need("event", self.event.as_ref())?.0 {
            "try" => Event::Try {
                g: g()?,
                value: self.value(size)?,
            },
            "block" => Event::Block { g: g()?, xs, ys },
            "loop" => {
                let var = named(&self.var, &LoopVar::ALL, LoopVar::name);
                Event::Loop {
                    g: g()?,
                    var,
                    j,
                    k,
                    holds: need("holds", self.holds)?,
                }
            }
            "compare" => Event::Compare {
                check: check()?,
                g: g()?,
                j,
                k,
                cell: cell()?,
                equal: need("equal", self.equal)?,
            },
            "skip" => {
                let why = need("why", named(&self.why, &SkipReason::ALL, SkipReason::name))?;
                Event::Skip {
                    check: check()?,
                    g: g()?,
                    j,
                    k,
                    cell: cell()?,
                    why,
                }
            }
            "break" => {
                let test = named(&self.test, &BreakTest::ALL, BreakTest::name);
                Event::Break {
                    check: check()?,
                    g: g()?,
                    j,
                    k,
                    test,
                    taken: need("taken", self.taken)?,
                }
            }
            "place" => Event::Place {
                g: g()?,
                value: self.value(size)?,
            },
            "backtrack" => Event::Backtrack { g: g()? },
            "solved" => Event::Solved,
            "choose" => {
                let why = self.choice(size)?;
                Event::Choose { g: g()?, why }
            }
            other => return Err(unknown(other)),
        })
    }

    fn value(&self, size: Size) -> Result<u8, Damage> {
        let value = need("value", self.value)?;
        require("value", (1..=size.n() as i64).contains(&value))?;
        Ok(value as u8)
    }

    fn choice(&self, size: Size) -> Result<Choice, Damage> {
        let why = &*need("why", self.why.as_ref())?.0;
        if why == "fewest" {
            let candidates = need("candidates", self.candidates)?;
            return Ok(Choice::Fewest { candidates });
        }
        require("why", matches!(why, "only_place" | "no_place"))?;
        let value = self.value(size)?;
        let unit = need("unit", named(&self.unit, &Unit::ALL, Unit::name))?;
        let index = need("index", self.index)?;
        require("index", index < size.n())?;
        Ok(match why {
            "only_place" => Choice::OnlyPlace { value, unit, index },
            _ => Choice::NoPlace { value, unit, index },
        })
    }
}
