//! The single values that a program's frame lists: those of one call, and what its pointers lead to.

use super::variables::Variable;
use crate::search::timeline::place;
use crate::search::timeline::program_terms::spot_named;
use crate::search::trace::program::Statement;
use crate::search::trace::program::data::{Home, Kind, Part, Spot};
use crate::view::render::data::Scene;
use crate::view::render::markup;

/// More than a window shows.
const MOST_VARIABLES: usize = 60;

/// From a trace of version 2, which has only their text.
pub(super) fn as_recorded(statement: &Statement) -> Vec<Variable> {
    let mut variables = Vec::new();
    for (name, value) in &statement.vars {
        variables.push(Variable {
            changed: statement.changed.contains(name),
            ..named(name, value.clone())
        });
    }
    variables
}

fn named(name: &str, value: Option<String>) -> Variable {
    Variable {
        name: markup::code(name),
        value,
        changed: false,
        digits: 2,
        is_own: false,
        spot: None,
    }
}

pub(super) fn of(scene: &Scene) -> Vec<Variable> {
    let mut variables = Vec::new();
    for (name, part) in scene.names.data.simple_variables(scene.depth) {
        let is_shown = !scene.lens.hidden.iter().any(|hidden| **hidden == **name);
        if is_shown {
            variables.push(variable(name, part, scene));
            variables.extend(behind(name, part, scene));
        }
    }
    variables.extend(other_names(scene));
    let mut pinned = pinned(scene);
    pinned.retain(|pinned| variables.iter().all(|known| known.name != pinned.name));
    pinned.extend(variables);
    pinned.truncate(MOST_VARIABLES);
    pinned
}

fn variable(name: &str, part: Part, scene: &Scene) -> Variable {
    let value = scene.names.text_with_letter(part);
    Variable {
        changed: value.is_some() && scene.statement.has_stored(part.spot),
        spot: Some(part.spot),
        ..named(name, value)
    }
}

/// `*p`, if it is a single variable and so stands in no table.
fn behind(name: &str, pointer: Part, scene: &Scene) -> Option<Variable> {
    let data = scene.names.data;
    let target = data.whole_object(data.at(pointer.spot).place()?.object)?;
    let is_shown = matches!(pointer.kind, Kind::Pointer(_))
        && target.kind.is_simple()
        && !scene.names.owns(pointer);
    is_shown.then(|| variable(&format!("*{name}"), target, scene))
}

/// `b = grid`, for a reference to an array or a struct that is drawn under another name.
fn other_names(scene: &Scene) -> Vec<Variable> {
    let (names, mut variables) = (scene.names, Vec::new());
    for (id, declared) in names.data.variables(scene.depth) {
        if declared.home == Home::Reference
            && !declared.kind.is_simple()
            && let Some(part) = names.data.variable(scene.depth, id)
            && let Some((target, _)) = part
                .place()
                .and_then(|place| names.locate(place, Some(part.kind)))
            && target != *declared.name
        {
            variables.push(named(&declared.name, Some(target)));
        }
    }
    variables
}

/// They may be globals that the function does not name, or a caller's.
fn pinned(scene: &Scene) -> Vec<Variable> {
    let (data, mut variables) = (scene.names.data, Vec::new());
    for name in &scene.lens.pinned {
        let spot = place(name)
            .ok()
            .and_then(|place| spot_named(&place, data, scene.depth));
        let part = match spot {
            Some(Spot::Variable { depth, id }) => data.variable(depth, id),
            Some(Spot::Element(place)) => scene.names.locate(place, None).map(|(_, part)| part),
            None => None,
        };
        variables.extend(part.map(|part| variable(name, part, scene)));
    }
    variables
}
