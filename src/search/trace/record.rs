//! One line of a trace after the header, checked against the board before it becomes a step.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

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

fn need<T>(name: &'static str, field: Option<T>) -> Result<T, Damage> {
    field.ok_or(Damage::BadField { name })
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
    match statement.bad_field(text.lines.len(), state.board.size().n()) {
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
                need("vars", vars.keys().all(|name| is_name(name)).then_some(()))?;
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
        let value = || {
            need(
                "value",
                self.value.filter(|v| (1..=size.n() as i64).contains(v)),
            )
            .map(|v| v as u8)
        };
        Ok(match &*need("event", self.event.as_ref())?.0 {
            "try" => Event::Try {
                g: g()?,
                value: value()?,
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
                value: value()?,
            },
            "backtrack" => Event::Backtrack { g: g()? },
            "solved" => Event::Solved,
            "choose" => {
                let unit = || need("unit", named(&self.unit, &Unit::ALL, Unit::name));
                let index = || need("index", self.index.filter(|&index| index < size.n()));
                let why = match &*need("why", self.why.as_ref())?.0 {
                    "fewest" => Choice::Fewest {
                        candidates: need("candidates", self.candidates)?,
                    },
                    "only_place" => Choice::OnlyPlace {
                        value: value()?,
                        unit: unit()?,
                        index: index()?,
                    },
                    "no_place" => Choice::NoPlace {
                        value: value()?,
                        unit: unit()?,
                        index: index()?,
                    },
                    _ => return Err(Damage::BadField { name: "why" }),
                };
                Event::Choose { g: g()?, why }
            }
            other => return Err(unknown(other)),
        })
    }
}

/// In our own listing the counters are always there, in range, and point at `cell`.
fn check_counters(event: &Event, size: Size) -> Result<(), Damage> {
    let (Some(g), Some(check)) = (event.g(), event.check()) else {
        return Ok(());
    };
    let in_k_loop = match *event {
        Event::Block { xs, ys, .. } => {
            need("xs", xs.filter(|&xs| xs == size.xs(g)))?;
            return need("ys", ys.filter(|&ys| ys == size.ys(g))).map(drop);
        }
        Event::Loop { var, .. } => need("var", var)? == LoopVar::K,
        Event::Break { test, .. } => {
            need("test", test)? != BreakTest::Rejected && check == Unit::Block
        }
        _ => check == Unit::Block,
    };
    // A loop's last test sees its counter one past the end.
    let past_end = usize::from(matches!(event, Event::Loop { holds: false, .. }));
    let end = past_end
        + if check == Unit::Block {
            size.b()
        } else {
            size.n()
        };
    let in_range = |counter: Option<i32>| {
        usize::try_from(counter?)
            .ok()
            .filter(|&counter| counter < end)
    };
    let (j, k) = event.counters();
    let j = need("j", in_range(j))?;
    let k = if in_k_loop {
        need("k", in_range(k))?
    } else {
        need("k", k.is_none().then_some(0))?
    };
    let pointed_at = match check {
        Unit::Row => size.cell(size.y(g), j),
        Unit::Column => size.cell(j, size.x(g)),
        Unit::Block => size.block_cell(g, j, k),
    };
    need(
        "cell",
        event
            .cell()
            .is_none_or(|cell| cell == pointed_at)
            .then_some(()),
    )
}

/// Whether a search in `state` could do this next. It also keeps `state` from growing without end.
fn follows(event: &Event, state: &State) -> bool {
    let board = &state.board;
    let open = state.open_try();
    let is_at = |g: usize| open.is_some_and(|tried| usize::from(tried.g) == g);
    let may_go_on = open.is_none_or(|tried| tried.placed);
    let is_checking = |g: usize| is_at(g) && !may_go_on;
    match *event {
        Event::Try { g, value } if is_at(g) => {
            state.tried_at(g).iter().all(|tried| tried.value != value)
        }
        Event::Choose {
            g,
            why: Choice::NoPlace { .. },
        } => is_at(g) || open.is_none(),
        Event::Try { g, .. } | Event::Choose { g, .. } => board[g] == 0 && may_go_on,
        Event::Compare { g, cell, equal, .. } => {
            is_checking(g) && equal == (board[g] == board[cell])
        }
        Event::Block { g, .. }
        | Event::Loop { g, .. }
        | Event::Skip { g, .. }
        | Event::Break { g, .. } => is_checking(g),
        Event::Place { g, value } => is_checking(g) && board[g] == value,
        Event::Backtrack { g } => is_at(g),
        Event::Solved => board.is_full() && may_go_on,
    }
}
