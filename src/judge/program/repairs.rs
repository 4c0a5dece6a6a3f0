//! Finding a slip by trying it out: one small change to the source, after which the mistake is gone.

use super::findings::Cause;
use super::outline::{Outline, constant, tested};
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Span, Statement, StatementKind};
use crate::sudoku::Size;

#[derive(Clone)]
pub(super) struct Repair {
    pub cause: Cause,
    /// What is replaced. For a number from a `#define`, it is in the `#define`.
    pub span: Span,
    /// Where it takes effect.
    pub used: Span,
    text: String,
}

impl Repair {
    pub fn apply(&self, source: &str) -> Option<String> {
        Some([source.get(..self.span.start)?, &self.text, source.get(self.span.end..)?].concat())
    }

    /// Whether it is worth pointing out even when it is not the only slip.
    pub fn is_telling(&self) -> bool {
        matches!(self.cause, Cause::AssignsInCondition | Cause::EmptyBody | Cause::Leftover { found: 3 | 9 | 80 | 81 })
    }
}

/// The likeliest kinds first.
pub(super) fn candidates(outline: Outline, size: Size) -> Vec<Repair> {
    let (b, n, cells) = (size.b() as i64, size.n() as i64, size.cells() as i64);
    let mut repairs: Vec<Repair> =
        outline.statements().flat_map(|statement| of_statement(outline, statement)).collect();
    if size != Size::NINE {
        let meant = [(81, cells), (80, cells - 1), (9, n), (3, b), (8, n - 1), (2, b - 1), (10, n + 1)];
        repairs.extend(renumberings(outline, &meant, |found| Cause::Leftover { found }));
    }
    repairs.extend(outline.statements().flat_map(|statement| of_bounds(outline, statement)));
    let meant =
        [(b, n), (n, b), (n - 1, n), (cells - 1, cells), (b - 1, b), (b + 1, b), (n + 1, n), (cells + 1, cells)];
    repairs.extend(renumberings(outline, &meant, |found| Cause::WrongNumber { found }));
    let mut seen = std::collections::HashSet::new();
    repairs.retain(|repair| seen.insert((repair.span, repair.text.clone())));
    repairs
}

fn renumberings(outline: Outline, meant: &[(i64, i64)], cause: fn(i64) -> Cause) -> Vec<Repair> {
    // A list of values is a puzzle or a table, not a size.
    let wholes = outline.expressions().filter(|whole| !matches!(whole.kind, ExpressionKind::List(_)));
    let numbers: Vec<&Expression> = wholes.flat_map(Expression::walk).filter(|part| constant(part).is_some()).collect();
    let mut repairs = Vec::new();
    for &(found, meant) in meant {
        for number in &numbers {
            if let ExpressionKind::Integer { written, .. } = number.kind
                && outline.0.text(written) == found.to_string()
            {
                repairs.push(Repair { cause: cause(found), span: written, used: number.span, text: meant.to_string() });
            }
        }
    }
    repairs
}

/// The operator between two sides, replaced.
fn operator(
    outline: Outline,
    whole: &Expression,
    sides: &[Expression; 2],
    (old, new): (&str, &str),
    cause: Cause,
) -> Option<Repair> {
    let between = Span { line: sides[0].span.line, start: sides[0].span.end, end: sides[1].span.start };
    let text = outline.0.text(between);
    (text.trim() == old).then(|| Repair { cause, span: between, used: whole.span, text: text.replace(old, new) })
}

fn of_statement(outline: Outline, statement: &Statement) -> Vec<Repair> {
    let (conditions, bodies): (Vec<&Expression>, Vec<&Statement>) = match &statement.kind {
        StatementKind::If { arms, .. } => arms.iter().map(|(condition, then)| (condition, then)).unzip(),
        StatementKind::Loop(looping) if looping.step.is_some() => {
            (looping.condition.iter().collect(), vec![&looping.body])
        }
        _ => return Vec::new(),
    };
    let compare = |part: &Expression| match &part.kind {
        ExpressionKind::Assign(None, sides) if !matches!(sides[1].kind, ExpressionKind::Call(..)) => {
            operator(outline, part, sides, ("=", "=="), Cause::AssignsInCondition)
        }
        _ => None,
    };
    let remove = |body: &Statement| {
        let is_stray = matches!(body.kind, StatementKind::Empty) && body.span.line == statement.span.line;
        is_stray.then(|| Repair { cause: Cause::EmptyBody, span: body.span, used: body.span, text: " ".into() })
    };
    conditions.into_iter().flat_map(tested).filter_map(compare).chain(bodies.into_iter().filter_map(remove)).collect()
}

/// A loop or a test that goes one too far, or one too short.
fn of_bounds(outline: Outline, statement: &Statement) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let conditions: Vec<&Expression> = match &statement.kind {
        StatementKind::If { arms, .. } => arms.iter().map(|(condition, _)| condition).collect(),
        StatementKind::Loop(looping) => {
            let starts =
                looping.start.iter().flat_map(|start| outline.assignments(start)).filter_map(|start| start.value);
            for (start, first) in starts.filter_map(|start| Some((start, constant(start).filter(|&first| first <= 2)?)))
            {
                let text = if first == 0 { 1 } else { first - 1 }.to_string();
                repairs.push(Repair { cause: Cause::OffByOne, span: start.span, used: start.span, text });
            }
            looping.condition.iter().collect()
        }
        _ => Vec::new(),
    };
    for part in conditions.into_iter().flat_map(tested) {
        let ExpressionKind::Binary(kind, sides) = &part.kind else { continue };
        let change = match kind {
            Binary::Less => ("<", "<="),
            Binary::LessOrEqual => ("<=", "<"),
            Binary::Greater => (">", ">="),
            Binary::GreaterOrEqual => (">=", ">"),
            _ => continue,
        };
        repairs.extend(operator(outline, part, sides, change, Cause::OffByOne));
    }
    repairs
}
