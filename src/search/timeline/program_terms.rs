//! The terms of a condition that only the steps of a whole program can meet.

use super::expression::{Expression, InCall, Scope, Watched};
use crate::c;
use crate::c::compiler::syntax::Binary;
use crate::search::trace::program::Statement;
use crate::search::trace::program::data::{Data, Spot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ProgramTerms {
    /// `if=`, and several joined by `&&`.
    pub test: Option<Expression>,
    pub changed: Vec<Expression>,
    pub enters: Vec<String>,
    pub leaves: Vec<String>,
    /// The fewest and the most calls that may be open.
    pub shallowest: Option<usize>,
    pub deepest: Option<usize>,
    /// The player's own: breakpoints, of which it must stand on one, and the value that was asked about.
    pub lines: Vec<c::Place>,
    pub wrote: Option<Spot>,
}

/// A method may be named with its class.
pub(crate) fn is_function(function: &str, wanted: &str) -> bool {
    function.rsplit("::").next() == wanted.rsplit("::").next()
}

impl ProgramTerms {
    pub fn require(&mut self, test: Expression) {
        self.test = Some(match self.test.take() {
            Some(earlier) => Expression::binary(Binary::And, earlier, test),
            None => test,
        });
    }

    pub fn require_depth(&mut self, depth: usize) {
        self.shallowest = self.shallowest.max(Some(depth));
        self.deepest = Some(self.deepest.map_or(depth, |deepest| deepest.min(depth)));
    }

    pub fn allows_depth(&self, depth: usize) -> bool {
        (self.shallowest.unwrap_or(0)..=self.deepest.unwrap_or(usize::MAX)).contains(&depth)
    }

    pub fn allows_line(&self, file: Option<&str>, line: usize) -> bool {
        let is_it = |place: &c::Place| place.line == line && place.file.as_deref() == file;
        self.lines.is_empty() || self.lines.iter().any(is_it)
    }

    /// A trace of version 2 cannot answer these.
    pub(super) fn needs_data(&self) -> bool {
        self.test.is_some() || !self.changed.is_empty() || !self.leaves.is_empty()
    }

    pub(super) fn hold(&self, statement: &Statement, data: Option<&Data>) -> bool {
        let label = statement.enters.as_deref().unwrap_or_default();
        let entered = label.split('(').next().unwrap_or_default();
        let has_left =
            |wanted: &String| statement.left.iter().any(|left| is_function(left, wanted));
        let step_fits = self.allows_depth(statement.depth)
            && self.allows_line(statement.file.as_deref(), statement.line)
            && self
                .enters
                .iter()
                .all(|wanted| is_function(entered, wanted))
            && self.leaves.iter().all(has_left)
            && self.wrote.is_none_or(|spot| statement.has_written(spot));
        match data {
            Some(data) if step_fits => self.hold_for_data(statement, data),
            _ => step_fits && !self.needs_data(),
        }
    }

    fn hold_for_data(&self, statement: &Statement, data: &Data) -> bool {
        let depth = statement.depth;
        if let Some(test) = &self.test {
            let test = Scope::in_call(data, depth).test(test);
            if !test.is_some_and(|test| test.holds(&InCall { data, depth })) {
                return false;
            }
        }
        self.changed
            .iter()
            .all(|place| is_changed(place, statement, data))
    }
}

/// A step that returns goes on in its caller, so the place is looked up in each call that the step ran in.
fn is_changed(place: &Expression, statement: &Statement, data: &Data) -> bool {
    if statement.writes.is_empty() && statement.assigns.is_empty() {
        return false;
    }
    let outermost = statement.depth.saturating_sub(statement.left.len());
    let mut stretches = Vec::new();
    for depth in outermost..=statement.depth {
        let Some((watched, depth)) = look_up(place, data, depth) else {
            continue;
        };
        if watched
            .variable
            .is_some_and(|id| statement.assigns.contains(&(depth, id)))
        {
            return true;
        }
        watched.gather(&InCall { data, depth }, &data.catalogue, &mut stretches);
    }
    let mut writes = statement.writes.iter();
    writes.any(|write| stretches.iter().any(|stretch| stretch.overlaps(*write)))
}

/// `None` unless it is one value that exists now.
pub(crate) fn spot_named(place: &Expression, data: &Data, depth: usize) -> Option<Spot> {
    let (watched, depth) = look_up(place, data, depth)?;
    match watched.spot(&InCall { data, depth }, depth)? {
        Spot::Element(place) if place.index >= data.object(place.object)?.form.length => None,
        spot => Some(spot),
    }
}

/// A place as the call at `depth` names it, or else as the nearest of its callers does; and the depth of that call.
fn look_up(place: &Expression, data: &Data, depth: usize) -> Option<(Watched, usize)> {
    let root = place.root()?;
    for (&depth, _) in data.calls.range(..=depth).rev() {
        let scope = Scope::in_call(data, depth);
        if scope.has(root) {
            return Some((Watched::new(&scope, place)?, depth));
        }
    }
    None
}
