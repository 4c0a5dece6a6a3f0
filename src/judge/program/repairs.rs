//! Finding a slip by trying it out: one small change to the source, after which the mistake is gone.

use super::findings::Cause;
use super::outline::{Outline, constant, tested};
use crate::c::compiler::syntax::{
    Binary, Expression, ExpressionKind, Span, Statement, StatementKind,
};
use crate::search::sudoku::Size;

#[derive(Clone)]
pub(super) struct Repair {
    pub cause: Cause,
    /// What is replaced. For a number from a `#define`, it is in the `#define`.
    pub span: Span,
    /// Where it takes effect.
    pub used: Span,
    pub text: String,
}

impl Repair {
    pub fn at(span: Span, text: String, cause: Cause) -> Self {
        Self {
            cause,
            span,
            used: span,
            text,
        }
    }

    /// The line to look at.
    pub fn line(&self) -> usize {
        if self.span.contains(self.used) {
            self.used.line
        } else {
            self.span.line
        }
    }

    pub fn apply(&self, source: &str) -> Option<String> {
        Some(
            [
                source.get(..self.span.start)?,
                &self.text,
                source.get(self.span.end..)?,
            ]
            .concat(),
        )
    }

    /// Whether it is worth pointing out even when it is not the only slip.
    pub fn is_telling(&self) -> bool {
        self.is_never_meant()
            || matches!(
                self.cause,
                Cause::Leftover {
                    found: 3 | 9 | 80 | 81
                }
            )
    }

    pub fn is_never_meant(&self) -> bool {
        matches!(
            self.cause,
            Cause::AssignsInCondition | Cause::EmptyBody | Cause::ComparesInStatement
        )
    }
}

/// The likeliest kinds first.
pub(super) fn candidates(outline: Outline, size: Size) -> Vec<Repair> {
    let (b, n, cells) = (size.b() as i64, size.n() as i64, size.cells() as i64);
    let mut repairs: Vec<Repair> = outline
        .statements()
        .flat_map(|statement| of_statement(outline, statement))
        .collect();
    if size != Size::NINE {
        let meant = [
            (81, cells),
            (80, cells - 1),
            (9, n),
            (3, b),
            (8, n - 1),
            (2, b - 1),
            (10, n + 1),
        ];
        repairs.extend(renumberings(outline, &meant, |found| Cause::Leftover {
            found,
        }));
    }
    repairs.extend(
        outline
            .statements()
            .flat_map(|statement| of_bounds(outline, statement)),
    );
    let meant = [
        (b, n),
        (n, b),
        (n - 1, n),
        (cells - 1, cells),
        (b - 1, b),
        (b + 1, b),
        (n + 1, n),
        (cells + 1, cells),
    ];
    repairs.extend(renumberings(outline, &meant, |found| Cause::WrongNumber {
        found,
    }));
    let wholes = outline
        .expressions()
        .filter(|whole| !matches!(whole.kind, ExpressionKind::List(_)));
    repairs.extend(
        wholes
            .flat_map(Expression::walk)
            .flat_map(|part| guesses(outline, part, size)),
    );
    let mut seen = std::collections::HashSet::new();
    repairs.retain(|repair| seen.insert((repair.span, repair.text.clone())));
    repairs
}

/// A name, a number or an operator for its neighbour, or a `+ 1` or a `* 4` that was left out.
fn guesses(outline: Outline, part: &Expression, size: Size) -> Vec<Repair> {
    let written = outline.0.text(part.span);
    let mended = |found: &str| Cause::Mended {
        found: found.into(),
    };
    let instead = |text: String| Repair::at(part.span, text, mended(written));
    match &part.kind {
        ExpressionKind::Integer { value, .. } if written == value.to_string() => {
            let others = match *value {
                0 | 1 => vec![1 - value],
                _ => vec![
                    size.b() as i64,
                    size.n() as i64,
                    (size.b() * size.n()) as i64,
                    value + 1,
                    value - 1,
                ],
            };
            others
                .into_iter()
                .filter(|other| other != value)
                .map(|other| instead(other.to_string()))
                .collect()
        }
        ExpressionKind::Name(_) if let Some(variable) = outline.variable(part) => {
            let own = &outline.0.variables[variable];
            let others = outline
                .0
                .variables
                .iter()
                .filter(|other| other.kind == own.kind);
            others
                .filter(|other| are_alike(written, &other.name))
                .map(|other| instead(other.name.to_string()))
                .collect()
        }
        ExpressionKind::Index(outer) if let ExpressionKind::Index(inner) = &outer[0].kind => {
            let [array, row, column] =
                [&inner[0], &inner[1], &outer[1]].map(|part| outline.0.text(part.span));
            vec![Repair::at(
                part.span,
                format!("{array}[{column}][{row}]"),
                Cause::SwappedIndices,
            )]
        }
        ExpressionKind::Binary(kind, sides) => {
            let change = match kind {
                Binary::Divide => ("/", "%"),
                Binary::Remainder => ("%", "/"),
                Binary::And => ("&&", "||"),
                Binary::Or => ("||", "&&"),
                Binary::Equal => ("==", "!="),
                Binary::NotEqual => ("!=", "=="),
                Binary::Add => ("+", "-"),
                Binary::Subtract => ("-", "+"),
                _ => ("", ""),
            };
            let endings = match kind {
                Binary::Divide => vec![format!("*{}", size.b())],
                Binary::Remainder => vec!["+1".into()],
                Binary::Less | Binary::Equal => vec!["-1".into(), "+1".into()],
                _ => Vec::new(),
            };
            let swapped = operator(outline, part, sides, change, mended(change.0))
                .filter(|_| !change.0.is_empty());
            swapped
                .into_iter()
                .chain(
                    endings
                        .into_iter()
                        .map(|ending| instead(format!("{written}{ending}"))),
                )
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Names that differ in one letter that is easily typed for the other, as `xs` and `ys` do.
fn are_alike(first: &str, second: &str) -> bool {
    const LETTERS: [&str; 5] = ["xy", "XY", "ijk", "rc", "pq"];
    let differences: Vec<(char, char)> = first
        .chars()
        .zip(second.chars())
        .filter(|(a, b)| a != b)
        .collect();
    let [(a, b)] = differences[..] else {
        return false;
    };
    first.len() == second.len()
        && LETTERS
            .iter()
            .any(|group| group.contains(a) && group.contains(b))
}

fn renumberings(outline: Outline, meant: &[(i64, i64)], cause: fn(i64) -> Cause) -> Vec<Repair> {
    // A list of values is a puzzle or a table, not a size.
    let wholes = outline
        .expressions()
        .filter(|whole| !matches!(whole.kind, ExpressionKind::List(_)));
    let numbers: Vec<&Expression> = wholes
        .flat_map(Expression::walk)
        .filter(|part| constant(part).is_some())
        .collect();
    let mut repairs = Vec::new();
    for &(found, meant) in meant {
        for number in &numbers {
            if let ExpressionKind::Integer { written, .. } = number.kind
                && outline.0.text(written) == found.to_string()
            {
                repairs.push(Repair {
                    cause: cause(found),
                    span: written,
                    used: number.span,
                    text: meant.to_string(),
                });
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
    let between = Span {
        line: sides[0].span.line,
        start: sides[0].span.end,
        end: sides[1].span.start,
    };
    let text = outline.0.text(between);
    (text.trim() == old).then(|| Repair {
        cause,
        span: between,
        used: whole.span,
        text: text.replace(old, new),
    })
}

fn of_statement(outline: Outline, statement: &Statement) -> Vec<Repair> {
    let (conditions, bodies): (Vec<&Expression>, Vec<&Statement>) = match &statement.kind {
        StatementKind::If { arms, .. } => arms
            .iter()
            .map(|(condition, then)| (condition, then))
            .unzip(),
        StatementKind::Loop(looping) if looping.step.is_some() => {
            (looping.condition.iter().collect(), vec![&looping.body])
        }
        StatementKind::Expression(whole)
            if let ExpressionKind::Binary(Binary::Equal, sides) = &whole.kind =>
        {
            return operator(
                outline,
                whole,
                sides,
                ("==", "="),
                Cause::ComparesInStatement,
            )
            .into_iter()
            .collect();
        }
        _ => return Vec::new(),
    };
    let compare = |part: &Expression| match &part.kind {
        ExpressionKind::Assign(None, sides)
            if !matches!(sides[1].kind, ExpressionKind::Call(..)) =>
        {
            operator(outline, part, sides, ("=", "=="), Cause::AssignsInCondition)
        }
        _ => None,
    };
    let remove = |body: &Statement| {
        let is_stray =
            matches!(body.kind, StatementKind::Empty) && body.span.line == statement.span.line;
        is_stray.then(|| Repair::at(body.span, " ".into(), Cause::EmptyBody))
    };
    conditions
        .into_iter()
        .flat_map(tested)
        .filter_map(compare)
        .chain(bodies.into_iter().filter_map(remove))
        .collect()
}

/// A loop or a test that goes one too far, or one too short.
fn of_bounds(outline: Outline, statement: &Statement) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let conditions: Vec<&Expression> = match &statement.kind {
        StatementKind::If { arms, .. } => arms.iter().map(|(condition, _)| condition).collect(),
        StatementKind::Loop(looping) => {
            let starts = looping
                .start
                .iter()
                .flat_map(|start| outline.assignments(start))
                .filter_map(|start| start.value);
            for (start, first) in starts
                .filter_map(|start| Some((start, constant(start).filter(|&first| first <= 2)?)))
            {
                let text = if first == 0 { 1 } else { first - 1 }.to_string();
                repairs.push(Repair::at(start.span, text, Cause::OffByOne));
            }
            looping.condition.iter().collect()
        }
        _ => Vec::new(),
    };
    for part in conditions.into_iter().flat_map(tested) {
        let ExpressionKind::Binary(kind, sides) = &part.kind else {
            continue;
        };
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
