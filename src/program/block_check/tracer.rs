//! Turns the steps of a block check into the events of a trace, and stops it at what it must not do.

use std::collections::HashMap;
use std::sync::Arc;

use super::harness::{Harness, OURS};
use super::names::{name_of, parts};
use crate::c::compiler::syntax::{Binary, ExpressionKind, Span, StatementKind};
use crate::c::compiler::{Scalar, StepId, StepKind};
use crate::c::vm::{Element, ObjectId, Observer, Operand, Value, View, Write};
use crate::search::sudoku::{Board, Unit};
use crate::search::trace::{Event, Fault, FaultKind, LoopVar, Origin};

/// One loop may go round 16 times for each cell of the largest board before it counts as endless.
const MOST_ROUNDS_OF_ONE_LOOP: u32 = 10_000;
const MOST_ROUNDS: u32 = 100_000;

/// Whoever watches a check run.
pub(crate) trait Listener {
    /// Whether it wants events at all, and whether with their counters and an [`Origin`]. Each takes time.
    const EVENTS: bool = true;
    const ORIGINS: bool = true;

    fn event(&mut self, event: Event, origin: Option<Origin>);

    fn read(&mut self, _cell: usize) {}
}

impl<F: FnMut(Event, Option<Origin>)> Listener for F {
    fn event(&mut self, event: Event, origin: Option<Origin>) {
        self(event, origin);
    }
}

/// What the trace says of each place in the harness.
pub(super) struct Places {
    steps: Vec<Place>,
    /// The line of each operator, by the span of its expression.
    operators: HashMap<Span, usize>,
}

#[derive(Clone, Copy)]
enum Place {
    Other,
    Break { line: usize },
    Test(Loop),
}

#[derive(Clone, Copy)]
struct Loop {
    span: Span,
    line: usize,
    var: Option<LoopVar>,
    tests_first: bool,
    has_condition: bool,
}

impl Places {
    pub fn new(harness: &Harness) -> Self {
        let program = &harness.program;
        let (mut loops, mut operators) = (HashMap::new(), HashMap::new());
        for body in program.tree.definitions().map(|function| &function.body) {
            for statement in body.walk() {
                let StatementKind::Loop(looping) = &statement.kind else {
                    continue;
                };
                let mut names = looping
                    .condition
                    .iter()
                    .flat_map(|condition| condition.walk())
                    .filter_map(name_of);
                let var = names.find_map(|name| {
                    LoopVar::ALL
                        .into_iter()
                        .find(|var| var.name() == &*name.text)
                });
                let (line, has_condition) = (
                    harness.line(looping.keyword.start),
                    looping.condition.is_some(),
                );
                let test = looping
                    .condition
                    .as_ref()
                    .map_or(looping.keyword, |condition| condition.span);
                loops.insert(
                    test,
                    Loop {
                        span: statement.span,
                        line,
                        var,
                        tests_first: looping.tests_first,
                        has_condition,
                    },
                );
            }
            for part in parts(body) {
                let (ExpressionKind::Binary(_, sides) | ExpressionKind::Assign(_, sides)) =
                    &part.kind
                else {
                    continue;
                };
                let after = &program.source[sides[0].span.end..];
                operators.insert(
                    part.span,
                    harness.line(sides[0].span.end + after.len() - after.trim_start().len()),
                );
            }
        }
        let place = |step: &crate::c::compiler::Step| match step.kind {
            StepKind::Break => Place::Break {
                line: harness.line(step.span.start),
            },
            StepKind::LoopTest => loops
                .get(&step.span)
                .map_or(Place::Other, |&looping| Place::Test(looping)),
            _ => Place::Other,
        };
        Self {
            steps: program.steps.iter().map(place).collect(),
            operators,
        }
    }

    pub fn line(&self, span: Span, harness: &Harness) -> usize {
        self.operators
            .get(&span)
            .copied()
            .unwrap_or_else(|| harness.line(span.start))
    }
}

pub(super) struct Tracer<'a, L> {
    pub harness: &'a Harness,
    pub places: &'a Places,
    pub board: &'a Board,
    pub board_object: ObjectId,
    pub g: usize,
    pub listener: &'a mut L,
    pub fault: Option<Fault>,
    pub rounds: Rounds,
}

#[derive(Default)]
pub(super) struct Rounds {
    all: u32,
    /// The loops that are running, outermost first, each with its round.
    open: Vec<(Loop, u32)>,
}

impl Rounds {
    /// False when the check counts as endless.
    fn count(&mut self, looping: Loop) -> bool {
        self.open
            .retain(|(open, _)| open.span.contains(looping.span));
        match self.open.last_mut() {
            Some((open, round)) if open.span == looping.span => *round += 1,
            _ => self.open.push((looping, u32::from(!looping.tests_first))),
        }
        self.all += 1;
        self.all <= MOST_ROUNDS
            && self
                .open
                .last()
                .is_some_and(|&(_, round)| round <= MOST_ROUNDS_OF_ONE_LOOP)
    }

    /// The line of the open loop that has gone round most.
    pub fn busiest(&self) -> Option<usize> {
        self.open
            .iter()
            .map(|(looping, round)| (round, looping.line))
            .max()
            .map(|(_, line)| line)
    }
}

impl<L: Listener> Tracer<'_, L> {
    /// `event` gets the values of `j` and `k`.
    fn emit(
        &mut self,
        view: View,
        line: usize,
        event: impl FnOnce(Option<i32>, Option<i32>) -> Event,
    ) {
        if self.fault.is_some() {
            return;
        } else if !L::ORIGINS {
            return self.listener.event(event(None, None), None);
        }
        let mut vars: Vec<(Arc<str>, i32)> = Vec::new();
        for id in view.locals().into_iter().rev() {
            let variable = &view.program.variables[id];
            let is_parameter = self.harness.parameter.as_deref() == Some(&*variable.name)
                && variable.span.start < self.harness.body.start;
            if let Value::Integer(number) = view.value(id)
                && !variable.name.is_empty()
                && !variable.name.ends_with(OURS)
                && !is_parameter
            {
                vars.push((variable.name.clone(), number as i32));
            }
        }
        // The sort is stable, so an inner variable hides an outer one of its name.
        vars.sort_by(|left, right| left.0.cmp(&right.0));
        vars.dedup_by(|right, left| left.0 == right.0);
        let counter = |wanted: &str| {
            vars.iter()
                .find(|(name, _)| **name == *wanted)
                .map(|&(_, value)| value)
        };
        self.listener.event(
            event(counter("j"), counter("k")),
            Some(Origin { line, vars }),
        );
    }

    /// Whether this is the variable with which the search tries its values.
    fn is_counter(&self, view: View, element: Element) -> bool {
        let variable = view
            .object(element.object)
            .and_then(|object| object.variable);
        variable.is_some_and(|id| {
            self.harness
                .counters
                .iter()
                .any(|name| **name == *view.program.variables[id].name)
        })
    }

    fn stop(&mut self, line: usize, kind: FaultKind) {
        self.fault.get_or_insert(Fault { line, kind });
    }

    fn tested(&mut self, view: View, Loop { line, var, .. }: Loop, holds: bool) {
        let g = self.g;
        self.emit(view, line, |j, k| Event::Loop {
            g,
            var,
            j,
            k,
            holds,
        });
    }
}

impl<L: Listener> Observer for Tracer<'_, L> {
    const MEMORY: bool = true;
    const STEPS: bool = L::EVENTS;
    const COMPARISONS: bool = L::EVENTS;

    fn step(&mut self, view: View, step: StepId) {
        match self.places.steps[step] {
            Place::Break { line } => {
                let g = self.g;
                self.emit(view, line, |j, k| Event::Break {
                    check: Unit::Block,
                    g,
                    j,
                    k,
                    test: None,
                    taken: true,
                });
            }
            Place::Test(looping) if !self.rounds.count(looping) => {
                self.stop(
                    self.rounds.busiest().unwrap_or(looping.line),
                    FaultKind::Endless,
                );
            }
            Place::Test(looping) if !looping.has_condition => self.tested(view, looping, true),
            Place::Test(_) | Place::Other => {}
        }
    }

    fn branch(&mut self, view: View, step: StepId, holds: bool) {
        if let Place::Test(looping) = self.places.steps[step]
            && looping.has_condition
        {
            self.tested(view, looping, holds);
        }
    }

    fn compare(&mut self, view: View, _: Binary, left: Operand, right: Operand) {
        // A value that was worked on since it was read is no longer the cell's.
        let cell_of = |side: Operand| {
            let element = side.origin?;
            let is_tried = || self.is_counter(view, element);
            let cell = if element.object == self.board_object {
                element.index
            } else {
                is_tried().then_some(self.g)?
            };
            (side.value == i64::from(self.board[cell])).then_some(cell)
        };
        let (Some(first), Some(second), g) = (cell_of(left), cell_of(right), self.g) else {
            return;
        };
        if first == g || second == g {
            let line = if L::ORIGINS {
                self.places.line(view.span(), self.harness)
            } else {
                0
            };
            let (cell, equal) = (first + second - g, left.value == right.value);
            self.emit(view, line, |j, k| Event::Compare {
                check: Unit::Block,
                g,
                j,
                k,
                cell,
                equal,
            });
        }
    }

    #[inline]
    fn read(&mut self, _: View, element: Element, _: i64) {
        if element.object == self.board_object {
            self.listener.read(element.index);
        }
    }

    fn write(&mut self, view: View, write: Write) {
        let Some(id) = view
            .object(write.element.object)
            .and_then(|object| object.variable)
        else {
            return;
        };
        let (variable, body) = (&view.program.variables[id], &self.harness.body);
        if variable.span.start >= body.start || !body.contains(&view.span().start) {
            return;
        }
        let (name, line) = (
            variable.name.to_string(),
            self.harness.line(view.span().start),
        );
        if variable.function.is_none() {
            self.stop(line, FaultKind::ReadOnly { name });
        } else if self.harness.parameter.as_ref() == Some(&name) {
            self.stop(line, FaultKind::ReadOnly { name: "g".into() });
        } else if self.harness.counters.contains(&name) {
            self.stop(line, FaultKind::ChangesCounter { name });
        }
    }

    fn narrowed(&mut self, view: View, _: i64, _: i64, _: Scalar) {
        self.stop(self.harness.line(view.span().start), FaultKind::Overflow);
    }

    #[inline]
    fn wants_pause(&mut self) -> bool {
        self.fault.is_some()
    }
}
