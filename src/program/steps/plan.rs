//! What can be settled about a condition before the run: which steps can meet it, and what must be looked at in each.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::declared::Declarations;
use crate::c::Place;
use crate::c::compiler::syntax::Binary;
use crate::c::compiler::{Program, StepId, VariableId};
use crate::search::solver::allows;
use crate::search::timeline::Condition;
use crate::search::timeline::expression::{Expression, Scope, Test, Watched};
use crate::search::timeline::program_terms::is_function;
use crate::search::timeline::statement_match::{asks_for_a_move, is_about_the_board};
use crate::search::trace::program::data::{Catalogue, Kind, Spot};

pub(super) struct Plan {
    pub wanted: Condition,
    pub catalogue: Arc<Catalogue>,
    /// For each step.
    pub steps: Vec<StepPlan>,
    /// For each function.
    pub functions: Vec<FunctionPlan>,
    /// The place of `changed=`, if it is the same expression in every step.
    pub sole_place: Looked,
    /// Scopes that give the expression the same meaning share one.
    pub tests: Vec<Test>,
    pub has_test: bool,
    pub reads_memory: bool,
    pub is_about_the_board: bool,
    /// For each function: whether entering it, and leaving it, is what is wanted.
    pub is_entered: Vec<bool>,
    pub is_left: Vec<bool>,
    /// For each function: whether some caller goes on to assign the wanted variable once it has returned.
    pub assigns_on_return: Vec<bool>,
    /// A step is worth looking at only if it writes, calls or returns.
    pub waits_for_an_event: bool,
}

#[derive(Clone)]
pub(super) struct StepPlan {
    /// Its line is wanted, and it has all the names of the test in scope.
    pub is_candidate: bool,
    /// The test to make after it, or [`ALWAYS`] or [`NEVER`].
    pub check: u32,
    /// Its own test, whatever it must wait for.
    pub test: Option<usize>,
    /// It may change a variable of a test.
    pub spoils: bool,
    /// It may assign the wanted variable.
    pub assigns: bool,
    pub guard: Option<Guard>,
    pub place: Looked,
}

/// What the scout needs, which does not know the running step.
#[derive(Clone, Default)]
pub(super) struct FunctionPlan {
    pub has_candidates: bool,
    pub tests: Vec<ScoutedTest>,
}

#[derive(Clone)]
pub(super) struct ScoutedTest {
    pub test: usize,
    pub guards: Vec<Guard>,
    /// Those of its variables that can change while the call runs.
    pub registers: Vec<usize>,
}

/// A register, and the values outside of which a test is false.
pub(super) type Guard = (usize, RangeInclusive<i64>);

/// The place of `changed=` in a step's scope.
#[derive(Clone, PartialEq)]
pub(super) enum Looked {
    Here(Box<Watched>),
    InACaller,
    Nowhere,
}

pub(super) const ALWAYS: u32 = u32::MAX - 1;
pub(super) const NEVER: u32 = u32::MAX;

impl Plan {
    pub fn new(wanted: &Condition, program: &Program, declared: &Declarations) -> Self {
        let (pattern, terms) = (&wanted.pattern, &wanted.terms);
        let named = |names: &[String]| -> Vec<bool> {
            let functions = declared.catalogue.functions.iter();
            let is_named =
                |function: &str| names.iter().take(1).any(|name| is_function(function, name));
            functions.map(|function| is_named(&function.name)).collect()
        };
        let expression = whole_test(wanted);
        let waits_for_a_write =
            !terms.changed.is_empty() || terms.wrote.is_some() || asks_for_a_move(pattern);
        let mut plan = Self {
            wanted: wanted.clone(),
            catalogue: declared.catalogue.clone(),
            steps: Vec::new(),
            functions: vec![FunctionPlan::default(); program.functions.len()],
            sole_place: Looked::Nowhere,
            tests: Vec::new(),
            has_test: expression.is_some(),
            reads_memory: false,
            is_about_the_board: is_about_the_board(pattern),
            is_entered: named(&terms.enters),
            is_left: named(&terms.leaves),
            assigns_on_return: vec![false; program.functions.len()],
            waits_for_an_event: waits_for_a_write
                || !terms.enters.is_empty()
                || !terms.leaves.is_empty(),
        };
        for step in 0..program.steps.len() {
            plan.add_step(step, expression.as_ref(), program, declared);
        }
        plan.reads_memory = plan.tests.iter().any(|test| test.reads_memory);
        let tested: Vec<VariableId> = plan
            .tests
            .iter()
            .flat_map(|test| test.variables.clone())
            .collect();
        for (step, code) in plan.steps.iter_mut().zip(&declared.steps) {
            let assigns_one = code.assigns.iter().any(|id| tested.contains(id));
            step.spoils = assigns_one || code.calls_library && plan.has_test;
        }
        plan.add_functions(program, declared);
        plan
    }

    fn add_functions(&mut self, program: &Program, declared: &Declarations) {
        let is_assigned =
            |id: &VariableId| declared.steps.iter().any(|code| code.assigns.contains(id));
        for (step, planned) in program.steps.iter().zip(&self.steps) {
            let function = &mut self.functions[step.function];
            function.has_candidates |= planned.is_candidate;
            let is_new = |test: &usize| function.tests.iter().all(|known| known.test != *test);
            let Some(test) = planned.test.filter(is_new) else {
                continue;
            };
            let mut registers = Vec::new();
            for id in &self.tests[test].variables {
                if !self.catalogue.variables[*id].parameter || is_assigned(id) {
                    registers.extend(program.register_behind(*id));
                }
            }
            registers.sort_unstable();
            registers.dedup();
            function.tests.push(ScoutedTest {
                test,
                guards: guards(&self.tests[test], program, &self.catalogue),
                registers,
            });
        }
        let mut places: Vec<&Looked> = self.steps.iter().map(|step| &step.place).collect();
        places.dedup();
        if let [place] = places[..] {
            self.sole_place = place.clone();
        }
    }

    fn add_step(
        &mut self,
        step: StepId,
        expression: Option<&Expression>,
        program: &Program,
        declared: &Declarations,
    ) {
        let code = &declared.steps[step];
        let Place { file, line } = declared.places.of(program.steps[step].span.line);
        let (catalogue, terms): (&Catalogue, _) = (&declared.catalogue, &self.wanted.terms);
        let scope = || Scope::new(catalogue, &code.locals, &declared.globals);
        let place = match terms.changed.first() {
            Some(place) if place.root().is_some_and(|root| !scope().has(root)) => Looked::InACaller,
            Some(place) if let Some(watched) = Watched::new(&scope(), place) => {
                Looked::Here(Box::new(watched))
            }
            _ => Looked::Nowhere,
        };
        let variable = match (&place, terms.wrote) {
            (_, Some(Spot::Variable { id, .. })) => Some(id),
            (Looked::Here(watched), _) => watched.variable,
            _ => None,
        };
        let assigns = variable.is_some_and(|id| code.assigns.contains(&id));
        for &callee in &code.calls {
            self.assigns_on_return[callee] |= assigns;
        }
        let is_on_its_line = allows(self.wanted.pattern.line, Some(line))
            && terms.allows_line(file.as_deref(), line);
        let bound = expression
            .filter(|_| is_on_its_line)
            .and_then(|test| scope().test(test));
        let guard = bound
            .as_ref()
            .and_then(|test| guards(test, program, catalogue).into_iter().next());
        let test = bound.map(|test| self.number_of(test));
        let is_candidate = is_on_its_line && test.is_some() == self.has_test;
        let check = match test {
            _ if !is_candidate || self.waits_for_an_event && !assigns => NEVER,
            Some(test) => test as u32,
            None => ALWAYS,
        };
        self.steps.push(StepPlan {
            is_candidate,
            check,
            test,
            spoils: false,
            assigns,
            guard: guard.filter(|_| check != NEVER),
            place,
        });
    }

    fn number_of(&mut self, test: Test) -> usize {
        self.tests
            .iter()
            .position(|known| *known == test)
            .unwrap_or_else(|| {
                self.tests.push(test);
                self.tests.len() - 1
            })
    }
}

fn guards(test: &Test, program: &Program, catalogue: &Catalogue) -> Vec<Guard> {
    let mut guards = Vec::new();
    for (id, values) in test.guards() {
        if catalogue.variables[id].kind == Kind::Integer {
            guards.extend(program.register_of(id).map(|register| (register, values)));
        }
    }
    guards
}

/// `j=1` is `if=j==1`.
fn whole_test(wanted: &Condition) -> Option<Expression> {
    let mut terms = wanted.terms.clone();
    for (name, value) in [("j", wanted.pattern.j), ("k", wanted.pattern.k)] {
        if let Some(value) = value {
            let (name, value) = (
                Expression::Name(name.into()),
                Expression::integer(value as i64),
            );
            terms.require(Expression::binary(Binary::Equal, name, value));
        }
    }
    terms.test
}
