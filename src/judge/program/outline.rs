//! Questions about a program's syntax tree, asked by the span of a step.

use crate::c::compiler::syntax::{
    Binary, Definition, Expression, ExpressionKind, Item, Span, Statement, StatementKind, Unary,
};
use crate::c::compiler::{Program, VariableId};

#[derive(Clone, Copy)]
pub(super) struct Outline<'a>(pub &'a Program);

/// `variable = value`, or with `value` `None`, any other change to it.
pub(super) struct Assignment<'a> {
    pub variable: VariableId,
    pub value: Option<&'a Expression>,
    pub span: Span,
}

pub(super) fn constant(expression: &Expression) -> Option<i64> {
    if let ExpressionKind::Integer { value, .. } = expression.kind {
        Some(value)
    } else {
        None
    }
}

/// The parts of a condition that are tested for truth: those under its `&&`, `||` and `!`.
pub(super) fn tested(condition: &Expression) -> Vec<&Expression> {
    match &condition.kind {
        ExpressionKind::Binary(Binary::And | Binary::Or, sides) => {
            sides.iter().flat_map(tested).collect()
        }
        ExpressionKind::Unary(Unary::Not, inner) => tested(inner),
        _ => vec![condition],
    }
}

impl<'a> Outline<'a> {
    /// The functions that the program can reach.
    pub fn definitions(self) -> impl Iterator<Item = &'a Definition> {
        let reached: Vec<Span> = self
            .0
            .reached_from(0)
            .into_iter()
            .map(|id| self.0.functions[id].span)
            .collect();
        self.0
            .tree
            .definitions()
            .filter(move |definition| reached.iter().any(|&span| definition.span.contains(span)))
    }

    pub fn statements(self) -> impl Iterator<Item = &'a Statement> {
        self.definitions()
            .flat_map(|definition| definition.body.walk())
    }

    /// Whole expressions, with those of the globals first.
    pub fn expressions(self) -> impl Iterator<Item = &'a Expression> {
        let globals = self.0.tree.items.iter().flat_map(|item| match item {
            Item::Declaration(declaration) => declaration.expressions(),
            Item::Function(_) => Vec::new(),
        });
        globals.chain(self.statements().flat_map(Statement::expressions))
    }

    pub fn has(self, wanted: impl Fn(&ExpressionKind) -> bool) -> bool {
        self.expressions()
            .flat_map(Expression::walk)
            .any(|expression| wanted(&expression.kind))
    }

    /// Whether a loop prints the elements of an array, even in a function that is never called.
    pub fn prints_an_array(self) -> bool {
        const PRINTERS: [&str; 7] = [
            "printf", "printf_s", "fprintf", "puts", "fputs", "putchar", "cout",
        ];
        let prints = |part: &Expression| match &part.kind {
            ExpressionKind::Name(name) | ExpressionKind::Outer(name) => {
                PRINTERS.contains(&&*name.text)
            }
            _ => false,
        };
        let is_element = |part: &Expression| matches!(part.kind, ExpressionKind::Index(_));
        let statements = self
            .0
            .tree
            .definitions()
            .flat_map(|definition| definition.body.walk());
        statements.flat_map(Statement::expressions).any(|whole| {
            whole.walk().any(prints)
                && whole.walk().any(is_element)
                && !self.loops_around(whole.span).is_empty()
        })
    }

    /// The statements that hold `span`, outermost first.
    pub fn around(self, span: Span) -> Vec<&'a Statement> {
        let definition = self
            .0
            .tree
            .definitions()
            .find(|definition| definition.span.contains(span));
        let inner = |statement: &&'a Statement| {
            statement
                .children()
                .into_iter()
                .find(|child| child.span.contains(span))
        };
        std::iter::successors(definition.map(|definition| &definition.body), inner).collect()
    }

    pub fn loops_around(self, span: Span) -> Vec<&'a Statement> {
        let mut loops = self.around(span);
        loops.retain(|statement| {
            matches!(
                statement.kind,
                StatementKind::Loop(_) | StatementKind::Each { .. }
            )
        });
        loops
    }

    /// The conditions of the `if`s whose branches hold `span`, outermost first.
    pub fn guards(self, span: Span) -> Vec<&'a Expression> {
        let guard = |statement: &'a Statement| {
            let StatementKind::If { arms, .. } = &statement.kind else {
                return None;
            };
            let (condition, _) = arms
                .iter()
                .rfind(|(condition, _)| condition.span.start <= span.start)?;
            (!condition.span.contains(span)).then_some(condition)
        };
        self.around(span).into_iter().filter_map(guard).collect()
    }

    /// The whole expressions that a step works out.
    pub fn of_step(self, span: Span) -> Vec<&'a Expression> {
        let own = self
            .around(span)
            .into_iter()
            .rev()
            .take(2)
            .flat_map(Statement::expressions);
        own.filter(|expression| span.contains(expression.span) || expression.span.contains(span))
            .collect()
    }

    pub fn variable(self, expression: &Expression) -> Option<VariableId> {
        match &expression.kind {
            ExpressionKind::Name(name) | ExpressionKind::Outer(name) => self.0.variable_of(name),
            _ => None,
        }
    }

    pub fn variables(self, expression: &'a Expression) -> impl Iterator<Item = VariableId> {
        expression
            .walk()
            .filter_map(move |part| self.variable(part))
    }

    /// Where the variable is declared that the expression at `span` is, or indexes.
    pub fn declaration_of(self, span: Span) -> Option<Span> {
        let parts = self.of_step(span).into_iter().flat_map(Expression::walk);
        let variable = parts
            .filter(|part| part.span.start == span.start)
            .find_map(|part| self.variable(part))?;
        Some(self.0.variables[variable].span)
    }

    pub fn name(self, variable: VariableId) -> String {
        self.0.variables[variable].name.to_string()
    }

    pub fn assignments_in(
        self,
        expression: &'a Expression,
    ) -> impl Iterator<Item = Assignment<'a>> {
        expression.walk().filter_map(move |part| {
            let (target, value) = match &part.kind {
                ExpressionKind::Assign(operator, sides) => {
                    (&sides[0], operator.is_none().then_some(&sides[1]))
                }
                ExpressionKind::Increment { target, .. } => (&**target, None),
                _ => return None,
            };
            Some(Assignment {
                variable: self.variable(target)?,
                value,
                span: part.span,
            })
        })
    }

    /// Those of a statement and of all inside it, with the initial values of declarations.
    pub fn assignments(self, statement: &'a Statement) -> Vec<Assignment<'a>> {
        let mut found = Vec::new();
        for statement in statement.walk() {
            found.extend(
                statement
                    .expressions()
                    .into_iter()
                    .flat_map(|expression| self.assignments_in(expression)),
            );
            let StatementKind::Declaration(declaration) = &statement.kind else {
                continue;
            };
            found.extend(declaration.declarators.iter().filter_map(|declarator| {
                let (name, value) = (declarator.name.as_ref()?, declarator.value.as_ref()?);
                Some(Assignment {
                    variable: self.0.variable_of(name)?,
                    value: Some(value),
                    span: name.span.to(value.span),
                })
            }));
        }
        found
    }

    /// Where the variables of the step at `span` get their values, before it in its function.
    pub fn feeding(self, span: Span) -> Vec<Span> {
        let Some(&body) = self.around(span).first() else {
            return Vec::new();
        };
        let mut wanted: Vec<VariableId> = self
            .of_step(span)
            .into_iter()
            .flat_map(|whole| self.variables(whole))
            .collect();
        let mut spans = Vec::new();
        for assignment in self
            .assignments(body)
            .iter()
            .rev()
            .filter(|assignment| assignment.span.end <= span.start)
        {
            if let Some(value) = assignment
                .value
                .filter(|_| wanted.contains(&assignment.variable))
            {
                wanted.retain(|&variable| variable != assignment.variable);
                wanted.extend(self.variables(value));
                spans.extend(constant(value).is_none().then_some(assignment.span));
            }
        }
        spans
    }
}

/// The head of a loop.
pub(super) fn head(looping: &Statement) -> Span {
    match &looping.kind {
        StatementKind::Loop(parts) => parts
            .condition
            .as_ref()
            .map_or(parts.keyword, |condition| condition.span),
        _ => Span {
            end: looping.span.start + 1,
            ..looping.span
        },
    }
}
