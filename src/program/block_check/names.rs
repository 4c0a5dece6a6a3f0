//! The lecture's names in a syntax tree.

use crate::c::compiler::syntax::{Expression, ExpressionKind, Name, Statement, StatementKind};

pub(super) fn name_of(expression: &Expression) -> Option<&Name> {
    if let ExpressionKind::Name(name) | ExpressionKind::Outer(name) = &expression.kind {
        Some(name)
    } else {
        None
    }
}

pub(super) fn is_named(expression: &Expression, names: &[&str]) -> bool {
    name_of(expression).is_some_and(|name| names.contains(&&*name.text))
}

pub(super) fn integer(expression: &Expression) -> Option<i64> {
    if let ExpressionKind::Integer { value, .. } = expression.kind {
        Some(value)
    } else {
        None
    }
}

/// The array and the index of `array[index]`.
pub(super) fn indexed(expression: &Expression) -> Option<&[Expression; 2]> {
    if let ExpressionKind::Index(sides) = &expression.kind {
        Some(sides)
    } else {
        None
    }
}

/// Whether it is an element, or a row, of one of these arrays.
pub(super) fn is_element(expression: &Expression, arrays: &[&str]) -> bool {
    indexed(expression)
        .is_some_and(|[array, _]| is_named(array, arrays) || is_element(array, arrays))
}

/// `a[y[g]][x[g]]`.
pub(super) fn is_current_cell(expression: &Expression) -> bool {
    let is_position = |index, name| {
        indexed(index).is_some_and(|[array, g]| is_named(array, &[name]) && is_named(g, &["g"]))
    };
    indexed(expression).is_some_and(|[row, x]| {
        is_position(x, "x")
            && indexed(row).is_some_and(|[a, y]| is_named(a, &["a"]) && is_position(y, "y"))
    })
}

/// The target and the value of a statement `target = value;`.
pub(super) fn assignment(statement: &Statement) -> Option<&[Expression; 2]> {
    match &statement.kind {
        StatementKind::Expression(Expression {
            kind: ExpressionKind::Assign(None, sides),
            ..
        }) => Some(sides),
        _ => None,
    }
}

/// Every expression and part of one in a statement, however deep.
pub(super) fn parts(statement: &Statement) -> impl Iterator<Item = &Expression> {
    statement
        .walk()
        .flat_map(Statement::expressions)
        .flat_map(Expression::walk)
}

/// The names and values of `name = value`, in expressions and in declarations.
pub(super) fn settings(statement: &Statement) -> impl Iterator<Item = (&Name, &Expression)> {
    let assigned = parts(statement).filter_map(|part| match &part.kind {
        ExpressionKind::Assign(None, sides) => Some((name_of(&sides[0])?, &sides[1])),
        _ => None,
    });
    let declarators = statement.walk().flat_map(|inner| match &inner.kind {
        StatementKind::Declaration(declaration) => &declaration.declarators[..],
        _ => &[],
    });
    assigned.chain(
        declarators
            .filter_map(|declarator| declarator.name.as_ref().zip(declarator.value.as_ref())),
    )
}

pub(super) fn statements_of(block: &Statement) -> &[Statement] {
    if let StatementKind::Block(statements) = &block.kind {
        statements
    } else {
        std::slice::from_ref(block)
    }
}
