//! What usually stays behind from 9×9 in a program.

use std::ops::RangeInclusive;

use super::names::{indexed, integer, is_named, name_of, parts};
use crate::c::compiler::Scalar;
use crate::c::compiler::syntax::{
    Base, Binary, Declaration, Derived, Expression, ExpressionKind, Item, StatementKind, Tree,
};
use crate::search::sudoku::Size;

/// More than this would bury the verdict.
const MOST_LEFTOVERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leftover {
    pub line: usize,
    pub kind: LeftoverKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LeftoverKind {
    Number { found: i64, meant: usize },
    SmallArray { name: String, needed: usize },
    SmallChar { name: String, last: usize },
}

impl Leftover {
    fn number(found: i64, line: usize, size: Size) -> Self {
        Self {
            line,
            kind: LeftoverKind::Number {
                found,
                meant: if found == 9 { size.n() } else { size.cells() },
            },
        }
    }

    /// On the lines that are judged, the verdict says what is wrong.
    pub(super) fn matters_beside(&self, judged: &RangeInclusive<usize>, has_rest: bool) -> bool {
        match &self.kind {
            LeftoverKind::Number { .. } => has_rest && !judged.contains(&self.line),
            LeftoverKind::SmallArray { .. } => true,
            LeftoverKind::SmallChar { name, .. } => name == "g" || !judged.contains(&self.line),
        }
    }
}

pub(crate) fn leftovers(tree: &Tree, size: Size) -> Vec<Leftover> {
    let (mut declarations, mut wholes): (Vec<&Declaration>, Vec<&Expression>) =
        (Vec::new(), Vec::new());
    for item in &tree.items {
        match item {
            Item::Declaration(declaration) => {
                declarations.push(declaration);
                wholes.extend(declaration.expressions());
            }
            Item::Function(function) => {
                declarations.extend(&function.parameters);
                for statement in function.body.walk() {
                    wholes.extend(statement.expressions());
                    if let StatementKind::Declaration(declaration) = &statement.kind {
                        declarations.push(declaration);
                    }
                }
            }
        }
    }
    let mut leftovers = too_small(tree, &declarations, size);
    let has_small_array = |leftovers: &[Leftover], line| {
        leftovers.iter().any(|leftover| {
            leftover.line == line && matches!(leftover.kind, LeftoverKind::SmallArray { .. })
        })
    };
    // A list of values is a puzzle or a table, not a size.
    wholes.retain(|whole| size != Size::NINE && !matches!(whole.kind, ExpressionKind::List(_)));
    for part in wholes.into_iter().flat_map(Expression::walk) {
        let ExpressionKind::Integer {
            value: found @ (9 | 81),
            written,
            kind: Scalar::Int,
        } = part.kind
        else {
            continue;
        };
        let leftover = Leftover::number(found, written.line, size);
        if leftovers.len() < MOST_LEFTOVERS
            && !leftovers.contains(&leftover)
            && !has_small_array(&leftovers, written.line)
        {
            leftovers.push(leftover);
        }
    }
    leftovers.sort_by_key(|leftover| leftover.line);
    leftovers
}

fn too_small(tree: &Tree, declarations: &[&Declaration], size: Size) -> Vec<Leftover> {
    let counters: Vec<&str> = tree
        .definitions()
        .flat_map(|function| parts(&function.body))
        .filter_map(cell_counter)
        .collect();
    let mut found = Vec::new();
    for declaration in declarations {
        for declarator in &declaration.declarators {
            let Some(name) = &declarator.name else {
                continue;
            };
            let needed = if &*name.text == "a" {
                size.n()
            } else {
                size.cells()
            };
            let is_small = |derived: &Derived| matches!(derived, Derived::Array(Some(length)) if product(length).is_some_and(|length| length < needed as i64));
            let is_char = matches!(declaration.base, Base::Scalar(Scalar::Char))
                && declarator.derived.is_empty();
            let kind = if matches!(&*name.text, "a" | "x" | "y")
                && declarator.derived.iter().any(is_small)
            {
                LeftoverKind::SmallArray {
                    name: name.text.to_string(),
                    needed,
                }
            } else if is_char
                && size.cells() > 128
                && (&*name.text == "g" || counters.contains(&&*name.text))
            {
                LeftoverKind::SmallChar {
                    name: name.text.to_string(),
                    last: size.cells() - 1,
                }
            } else {
                continue;
            };
            found.extend((found.len() < MOST_LEFTOVERS).then_some(Leftover {
                line: name.span.line,
                kind,
            }));
        }
    }
    found
}

/// A name that must hold a cell's number: an index of `x` or `y`, or one that is tested against a large number.
fn cell_counter(part: &Expression) -> Option<&str> {
    let counter = match (&part.kind, indexed(part)) {
        (_, Some([array, index])) if is_named(array, &["x", "y"]) => index,
        (ExpressionKind::Binary(operator, sides), _) if operator.is_comparison() => {
            let is_square = matches!(&sides[1].kind, ExpressionKind::Binary(Binary::Multiply, factors) if is_named(&factors[0], &["n"]));
            Some(&sides[0])
                .filter(|_| is_square || product(&sides[1]).is_some_and(|limit| limit > 127))?
        }
        _ => return None,
    };
    name_of(counter).map(|name| &*name.text)
}

/// `9` or `9*9`.
fn product(expression: &Expression) -> Option<i64> {
    match &expression.kind {
        ExpressionKind::Binary(Binary::Multiply, sides) => {
            integer(&sides[0])?.checked_mul(integer(&sides[1])?)
        }
        _ => integer(expression),
    }
}
