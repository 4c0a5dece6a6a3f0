//! A step's variables and stores in words, from its data.

use super::contents::{LONGEST_WORD, short};
use crate::search::trace::program::data::{Data, Names, Part, Stretch};
use crate::search::trace::program::{Statement, TOO_LONG};

/// More than a window shows.
const MOST_VARIABLES: usize = 40;
const MOST_STORES: usize = 4;
/// More elements side by side are told as their whole array.
const MOST_TOLD_SINGLY: usize = 3;

/// `stores` are its own writes, in the order in which it made them.
pub(super) fn sum_up(statement: &mut Statement, stores: &[Stretch], data: &Data) {
    let names = Names::of(data);
    let mut told = Vec::new();
    for (name, part) in data
        .simple_variables(statement.depth)
        .into_iter()
        .take(MOST_VARIABLES)
    {
        let value = names.text(part).map(|text| short(&text));
        if value.is_some() && statement.has_stored(part.spot) {
            statement.changed.push(name.clone());
            told.push(part.spot);
        }
        statement.vars.push((name.clone(), value));
    }
    let mut stored = Vec::new();
    for stretch in stores.iter().take(4 * MOST_STORES) {
        if stretch.count > MOST_TOLD_SINGLY {
            stored.extend(names.whole(stretch.start));
        } else {
            stored.extend(
                (0..stretch.count).filter_map(|at| names.locate(stretch.start.plus(at), None)),
            );
        }
    }
    for &(depth, id) in &statement.assigns {
        let name = data.catalogue.variables[id].name.to_string();
        stored.extend(data.variable(depth, id).map(|part| (name, part)));
    }
    // The names of the wholes that have been spelt out, whose parts need no word.
    let mut wholes: Vec<String> = Vec::new();
    for (name, part) in stored {
        let is_inside = |whole: &String| {
            name.strip_prefix(whole)
                .is_some_and(|rest| rest.starts_with(['[', '.']))
        };
        if statement.stored.len() == MOST_STORES
            || told.contains(&part.spot)
            || wholes.iter().any(is_inside)
        {
            continue;
        }
        told.push(part.spot);
        let Some(value) = words(part, &names) else {
            continue;
        };
        if value != TOO_LONG {
            wholes.push(name.clone());
        }
        statement.stored.push((short(&name), value));
    }
}

fn words(part: Part, names: &Names) -> Option<String> {
    let text = match part.kind.is_simple() {
        true => names.text_with_letter(part)?,
        false => names.spelt(part),
    };
    let is_long = text.len() > LONGEST_WORD || text.ends_with("…}");
    Some(if is_long { TOO_LONG.into() } else { text })
}
