//! The step at which a wrong decision was made, and the lines that made it.

use super::findings::{Blame, Cause, Problem};
use super::outline::{Outline, constant, head, tested};
use super::record::Suspicion;
use super::run::Run;
use super::window::{Begun, Comparison, Reach, Window};
use crate::c::compiler::syntax::{Binary, ExpressionKind, Span, Statement};
use crate::c::compiler::{StepId, StepKind, VariableId};
use crate::c::vm::Value;
use crate::program::board::Layout;
use crate::search::sudoku::Unit;

/// Enough of a search for each of its checks to show where it looks.
const SURVEY_STEPS: u64 = 150_000;
/// A comparison that stays inside one row or column this often is that unit's check.
const MOSTLY: f64 = 0.9;
/// Of those that follow a comparison.
const MOST_STEPS_SHOWN: usize = 5;

pub(super) struct Inquiry<'a> {
    outline: Outline<'a>,
    layout: &'a Layout,
    /// It stands where the window begins.
    run: &'a Run,
    suspicion: &'a Suspicion,
    window: Window,
}

fn at(span: Span, cause: Option<Cause>, around: Vec<Span>) -> Blame {
    Blame {
        line: span.line,
        around,
        cause,
        ..Blame::default()
    }
}

impl<'a> Inquiry<'a> {
    pub fn new(run: &'a Run, suspicion: &'a Suspicion) -> Option<Self> {
        let window = Window::ahead(run, suspicion.until - run.steps())?;
        Some(Self {
            outline: Outline(run.program()),
            layout: run.layout()?,
            run,
            suspicion,
            window,
        })
    }

    fn span(&self, step: StepId) -> Span {
        self.outline.0.steps[step].span
    }

    fn is_a(&self, begun: &Begun, kind: StepKind) -> bool {
        self.outline.0.steps[begun.step].kind == kind
    }

    /// The loop that goes through the values.
    fn value_loop(&self) -> Option<&'a Statement> {
        self.outline
            .loops_around(self.span(self.layout.try_site()?))
            .pop()
    }

    /// The step that shows the decision. The window is cut off after it.
    pub fn deciding_step(&mut self) -> u64 {
        let Suspicion { written, until, .. } = *self.suspicion;
        let steps = &self.window.steps;
        let last = |wanted: &dyn Fn(&Begun) -> bool| {
            steps
                .iter()
                .rfind(|begun| begun.number < until && wanted(begun))
        };
        let found = match (&self.suspicion.problem, written) {
            (Problem::Duplicate { .. } | Problem::TooLarge { .. }, Some(written)) => {
                let descends = |&&(number, function): &&(u64, usize)| {
                    number >= written && self.run.watch.is_searcher(function)
                };
                let call = self
                    .window
                    .calls
                    .iter()
                    .find(descends)
                    .map(|&(number, _)| number);
                call.or(
                    last(&|begun| begun.number > written && self.is_a(begun, StepKind::If))
                        .map(|begun| begun.number),
                )
            }
            (Problem::GivesUp { .. }, Some(_)) => {
                let gate = last(&|begun| {
                    self.is_a(begun, StepKind::If) && self.leads_on(self.span(begun.step))
                });
                gate.or(last(&|begun| self.is_a(begun, StepKind::If)))
                    .map(|begun| begun.number)
            }
            (Problem::GivesUp { .. }, None) => {
                let test = self.value_loop().map(head);
                let deepest = steps
                    .iter()
                    .filter(|begun| Some(self.span(begun.step)) == test)
                    .map(|begun| begun.depth)
                    .max();
                let is_there = |begun: &Begun| Some(begun.depth) == deepest;
                let tested = last(&|begun| Some(self.span(begun.step)) == test && is_there(begun));
                let left = last(&|begun| is_there(begun) && self.leaves_value_loop(begun));
                tested
                    .into_iter()
                    .chain(left)
                    .map(|begun| begun.number)
                    .max()
            }
            _ => None,
        };
        let step = found.unwrap_or(until);
        let was_refused = matches!(
            self.suspicion.problem,
            Problem::GivesUp {
                was_tried: Some(true),
                ..
            }
        );
        self.window
            .cut(step, if was_refused { until } else { step });
        step
    }

    fn leaves_value_loop(&self, begun: &Begun) -> bool {
        let loops = self.outline.loops_around(self.span(begun.step));
        let is_value_loop = |looping: &&Statement| {
            self.value_loop()
                .is_some_and(|wanted| wanted.span == looping.span)
        };
        self.is_a(begun, StepKind::Return) && loops.iter().any(is_value_loop)
            || self.is_a(begun, StepKind::Break) && loops.last().is_some_and(is_value_loop)
    }

    /// Whether this condition guards a recursive call of the search.
    fn leads_on(&self, condition: Span) -> bool {
        let Some(statement) = self.outline.around(condition).pop() else {
            return false;
        };
        let mut parts = statement
            .walk()
            .flat_map(Statement::expressions)
            .flat_map(|whole| whole.walk());
        parts.any(|part| self.run.watch.goes_on(self.outline, part))
    }

    /// `start` has not run yet, and `now` stands before the deciding step.
    pub fn blame(&self, start: &Run, now: &Run) -> Option<Blame> {
        match self.suspicion.problem {
            Problem::Duplicate {
                cell,
                value,
                twin,
                unit,
            } => {
                let arrived = self.arrival();
                let finds_twin = |found: &&Comparison| {
                    found.number > arrived && found.other(cell) == Some(twin) && found.finds(value)
                };
                match self.window.comparisons.iter().find(finds_twin) {
                    Some(found) => self.ignored(found, twin),
                    None => self.missed(start, cell, twin, unit),
                }
            }
            Problem::GivesUp {
                cell,
                value,
                was_tried,
            } => self.gave_up(now, cell, value, was_tried),
            Problem::TooLarge { .. } => Some(at(
                head(self.value_loop()?),
                None,
                vec![self.span(self.layout.try_site()?)],
            )),
            _ => None,
        }
    }

    /// The last step before the write in which a recursive search stood on another cell.
    fn arrival(&self) -> u64 {
        let mut before = self
            .window
            .steps
            .iter()
            .rev()
            .skip_while(|begun| Some(begun.number) > self.suspicion.written);
        let is_searching = |begun: &&Begun| {
            self.run
                .watch
                .is_searcher(self.outline.0.steps[begun.step].function)
        };
        let depth = before.find(is_searching).map(|begun| begun.depth);
        before
            .filter(is_searching)
            .find(|begun| Some(begun.depth) != depth)
            .map_or(0, |begun| begun.number)
    }

    /// The conditions under which the search went on, outermost first.
    fn gates(&self) -> Vec<Span> {
        let (steps, value_loop) = (
            self.window.steps_to_decision(),
            self.value_loop().map(|looping| looping.span),
        );
        let is_inside = |span: Span| value_loop.is_none_or(|looping| looping.contains(span));
        let last = steps
            .iter()
            .rfind(|begun| is_inside(self.span(begun.step)))
            .or(steps.last());
        let Some(last) = last.map(|begun| self.span(begun.step)) else {
            return Vec::new();
        };
        // A search that checks first has decided when it writes, as after `if (is_used) continue;`.
        let lets_it_write = |begun: &&Begun| {
            let innermost = self
                .outline
                .loops_around(self.span(begun.step))
                .pop()
                .map(|looping| looping.span);
            Some(begun.number) < self.suspicion.written
                && self.is_a(begun, StepKind::If)
                && innermost == value_loop
        };
        let before_write = steps
            .iter()
            .rev()
            .filter(|_| !self.layout.writes_first)
            .find(lets_it_write);
        let guards = self
            .outline
            .guards(last)
            .into_iter()
            .map(|guard| guard.span)
            .filter(|&guard| is_inside(guard));
        before_write
            .map(|begun| self.span(begun.step))
            .into_iter()
            .chain(guards)
            .chain([last])
            .collect()
    }

    /// The gates, what they are worked out from, and the lines that read the board for them.
    fn deciding_lines(&self) -> Vec<Span> {
        let mut lines = self.gates();
        lines.extend(
            self.gates()
                .into_iter()
                .flat_map(|gate| self.outline.feeding(gate)),
        );
        let reads = |begun: &&Begun| {
            self.window
                .reads
                .binary_search_by_key(&begun.number, |&(number, _)| number)
                .is_ok()
        };
        for span in self
            .window
            .steps
            .iter()
            .rev()
            .filter(reads)
            .map(|begun| self.span(begun.step))
        {
            if !lines.contains(&span) {
                lines.push(span);
                lines.extend(
                    self.outline
                        .loops_around(span)
                        .into_iter()
                        .rev()
                        .take(2)
                        .map(head),
                );
            }
        }
        lines
    }

    /// The variables that were assigned after step `number`, in order, each with its place.
    fn assigned_after(&self, number: u64) -> Vec<(VariableId, Span)> {
        let later = self
            .window
            .steps
            .iter()
            .filter(|begun| begun.number >= number && !self.is_a(begun, StepKind::LoopStep));
        let wholes = later.flat_map(|begun| self.outline.of_step(self.span(begun.step)));
        wholes
            .flat_map(|whole| self.outline.assignments_in(whole))
            .map(|made| (made.variable, made.span))
            .collect()
    }

    /// It found the duplicate, and went on all the same.
    fn ignored(&self, found: &Comparison, twin: usize) -> Option<Blame> {
        let gates = self.gates();
        let mut around = [&[self.span(found.step)], &gates[..]].concat();
        let assigned = self.assigned_after(found.number);
        let answers = self
            .outline
            .around(found.span)
            .pop()
            .map(|statement| statement.span);
        let Some(&(flag, cleared)) = assigned
            .first()
            .filter(|(_, span)| answers.is_some_and(|answers| answers.contains(*span)))
        else {
            // What it does about the pair ends with the round of its loop, or with an answer to its caller.
            let after = self
                .window
                .steps
                .iter()
                .filter(|begun| begun.number >= found.number);
            let is_in_round = |begun: &&Begun| {
                !self.is_a(begun, StepKind::LoopStep) && !self.is_a(begun, StepKind::LoopTest)
            };
            let round: Vec<&Begun> = after.take_while(is_in_round).collect();
            let test = round
                .iter()
                .rfind(|begun| self.is_a(begun, StepKind::If))
                .map_or(found.step, |begun| begun.step);
            let has_answered = round.iter().any(|begun| self.is_a(begun, StepKind::Return));
            around.extend(
                round
                    .iter()
                    .take(MOST_STEPS_SHOWN)
                    .map(|begun| self.span(begun.step)),
            );
            let place = if has_answered {
                *gates.first()?
            } else {
                self.span(test)
            };
            return Some(at(place, Some(Cause::Ignored { twin }), around));
        };
        around.push(cleared);
        let (name, text) = (self.outline.name(flag), |span| {
            self.outline.0.text(span).replace(' ', "")
        });
        let gate_variables = gates
            .iter()
            .flat_map(|&gate| self.outline.of_step(gate))
            .flat_map(|whole| self.outline.variables(whole));
        let gate_variables: Vec<VariableId> = gate_variables.collect();
        if gate_variables
            .iter()
            .any(|&other| other != flag && self.outline.name(other) == name)
        {
            return Some(at(
                self.outline.0.variables[flag].span,
                Some(Cause::Shadowed { name }),
                around,
            ));
        }
        Some(
            match assigned.iter().rfind(|&&(variable, _)| variable == flag) {
                Some(&(_, last)) if text(last) != text(cleared) => {
                    at(last, Some(Cause::SetBack { name }), around)
                }
                _ => at(*gates.first()?, Some(Cause::Ignored { twin }), around),
            },
        )
    }

    /// It never compared the two cells.
    fn missed(&self, start: &Run, cell: usize, twin: usize, unit: Unit) -> Option<Blame> {
        let survey = Window::ahead(
            start,
            self.layout.start()?.min(4 * SURVEY_STEPS) + SURVEY_STEPS,
        )?;
        let is_line =
            |reach: &Reach| reach.share(Unit::Row).max(reach.share(Unit::Column)) >= MOSTLY;
        let serves = |reach: &Reach| match unit {
            Unit::Block => !is_line(reach),
            // One comparison may serve all three units.
            _ => {
                reach.share(unit) >= MOSTLY
                    || !is_line(reach) && reach.share(unit) > 0.3 && reach.share(Unit::Block) < 0.7
            }
        };
        let sites = survey.reaches.iter().filter(|(_, reach)| serves(reach));
        let Some((&(step, site), reach)) =
            sites.max_by_key(|((_, span), reach)| (reach.inside[unit as usize], span.start))
        else {
            let gate = *self.gates().first()?;
            let is_known = !survey.reaches.is_empty() && !self.run.may_remember();
            return Some(at(
                gate,
                is_known.then_some(Cause::NoCheck(unit)),
                self.deciding_lines(),
            ));
        };
        let arrived = self.arrival();
        let at_site = self
            .window
            .comparisons
            .iter()
            .filter(|found| found.span == site && found.number > arrived);
        let compared: Vec<usize> = at_site
            .filter_map(|comparison| comparison.other(cell))
            .collect();
        let try_site = self.span(self.layout.try_site()?);
        let mut loops = self.outline.loops_around(site);
        loops.retain(|looping| !looping.span.contains(try_site));
        let guard = self.outline.guards(site).pop().filter(|guard| {
            loops
                .first()
                .is_some_and(|outer| outer.span.contains(guard.span))
        });
        let mut around = vec![self.span(step)];
        around.extend(self.outline.feeding(self.span(step)));
        around.extend(
            loops
                .iter()
                .rev()
                .map(|looping| head(looping))
                .chain(guard.map(|guard| guard.span)),
        );
        let size = self.layout.size;
        let was_passed = compared.iter().any(|&other| other < twin)
            && compared
                .iter()
                .any(|&other| other > twin && size.share(Unit::Row, other, twin));
        let reached_its_row = compared
            .iter()
            .any(|&other| size.share(Unit::Row, other, twin));
        let (place, cause) = if unit == Unit::Block && reach.share(unit) < 0.99 {
            (site, Cause::LooksElsewhere)
        } else if was_passed && unit == Unit::Block {
            (
                guard.map_or(site, |guard| guard.span),
                Cause::StopsShort { twin },
            )
        } else {
            let looping = if reached_its_row || unit != Unit::Block {
                loops.last()
            } else {
                loops.first()
            };
            (
                looping.map_or(site, |looping| head(looping)),
                Cause::StopsShort { twin },
            )
        };
        Some(Blame {
            compared,
            ..at(place, Some(cause), around)
        })
    }

    fn gave_up(&self, now: &Run, cell: usize, value: u8, was_tried: Option<bool>) -> Option<Blame> {
        let (follower, size) = (now.follower()?, self.layout.size);
        let try_site = self.span(self.layout.try_site()?);
        let looping = self.value_loop();
        let mut around = self.deciding_lines();
        around.extend(looping.map(head));
        let left_early = self
            .window
            .steps_to_decision()
            .last()
            .filter(|begun| was_tried != Some(true) && self.leaves_value_loop(begun));
        if let Some(begun) = left_early {
            return Some(at(
                *self.gates().first()?,
                None,
                [&self.gates()[..], &[self.span(begun.step)]].concat(),
            ));
        } else if was_tried == Some(false)
            || now.watch.record.values_written >> value & 1 == 0 && was_tried.is_none()
        {
            let sources = [try_site]
                .into_iter()
                .chain(self.outline.feeding(try_site))
                .chain(looping.map(head));
            let others = around.into_iter().filter(|_| was_tried.is_none());
            return Some(at(
                looping.map_or(try_site, head),
                None,
                sources.chain(others).collect(),
            ));
        }
        let is_stale = |other: usize| {
            other != cell && follower.board()[other] != 0 && follower.path.live.board()[other] == 0
        };
        let not_emptied = |cell: usize| match self.layout.false_clearing() {
            Some(site) => (self.span(site), Cause::WrongBlank),
            None => (try_site, Cause::NeverCleared { cell }),
        };
        let stale = self
            .window
            .reads
            .iter()
            .map(|&(_, read)| read)
            .find(|&read| {
                is_stale(read) || read == cell && was_tried.is_none() && follower.board()[cell] != 0
            });
        let descends = |&&(_, function): &&(u64, usize)| self.run.watch.is_searcher(function);
        // In a search that checks first, the window may hold the checks of other cells too.
        let are_its_own =
            self.layout.writes_first || self.window.calls.iter().filter(descends).count() <= 1;
        for found in self
            .window
            .comparisons
            .iter()
            .rev()
            .filter(|found| found.finds(value))
        {
            let Some(other) = found.other(cell) else {
                continue;
            };
            let (place, cause) = if is_stale(other) {
                not_emptied(other)
            } else if !are_its_own {
                continue;
            } else if other == cell {
                (found.span, Cause::ComparesItself)
            } else if !Unit::ALL
                .into_iter()
                .any(|unit| size.share(unit, cell, other))
            {
                (found.span, Cause::NotAPeer { cell: other })
            } else {
                continue;
            };
            around = [found.span]
                .into_iter()
                .chain(self.outline.feeding(self.span(found.step)))
                .collect();
            around.extend(self.outline.loops_around(found.span).into_iter().map(head));
            return Some(Blame {
                compared: vec![other],
                ..at(place, Some(cause), around)
            });
        }
        let flag = || {
            self.odd_flag(now)
                .or_else(|| self.stale_flag(now, looping?))
        };
        Some(match flag().or(stale.map(not_emptied)) {
            Some((place, cause)) => at(place, Some(cause), around),
            None => at(*around.first()?, None, around),
        })
    }

    fn number(now: &Run, variable: VariableId) -> Option<i64> {
        let (view, owner) = (
            now.machine.view(),
            now.program().variables[variable].function,
        );
        let is_visible = owner.is_none() || view.locals().contains(&variable);
        if let Some(Value::Integer(number)) = is_visible.then(|| view.value(variable)) {
            Some(number)
        } else {
            None
        }
    }

    /// The deciding condition asks whether a flag is 1, and it is neither 0 nor 1.
    fn odd_flag(&self, now: &Run) -> Option<(Span, Cause)> {
        let conditions = self
            .outline
            .of_step(self.span(self.window.steps_to_decision().last()?.step));
        conditions.into_iter().flat_map(tested).find_map(|part| {
            let ExpressionKind::Binary(Binary::Equal, sides) = &part.kind else {
                return None;
            };
            let flag = self
                .outline
                .variable(&sides[0])
                .filter(|_| constant(&sides[1]) == Some(1))?;
            let value = Self::number(now, flag).filter(|value| !matches!(value, 0 | 1))?;
            let &(_, place) = self
                .assigned_after(0)
                .iter()
                .rfind(|(variable, _)| *variable == flag)?;
            Some((
                place,
                Cause::OddFlag {
                    name: self.outline.name(flag),
                    value,
                },
            ))
        })
    }

    /// A variable that the loop over the values only ever sets one way, and that is set that way now.
    fn stale_flag(&self, now: &Run, looping: &'a Statement) -> Option<(Span, Cause)> {
        let assignments = self.outline.assignments(looping);
        assignments.iter().find_map(|first| {
            let set_to = constant(first.value?)?;
            let same = assignments
                .iter()
                .filter(|other| other.variable == first.variable);
            let is_one_way = same
                .into_iter()
                .all(|other| other.value.and_then(constant) == Some(set_to));
            let is_conditional = self
                .outline
                .guards(first.span)
                .last()
                .is_some_and(|guard| looping.span.contains(guard.span));
            let is_stale =
                is_one_way && is_conditional && Self::number(now, first.variable) == Some(set_to);
            is_stale.then(|| {
                (
                    first.span,
                    Cause::NeverReset {
                        name: self.outline.name(first.variable),
                    },
                )
            })
        })
    }
}
