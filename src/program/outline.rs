//! Questions about a program's syntax tree, asked by the span of a step.

use crate::c::compiler::syntax::{
    Binary, Declaration, Declarator, Definition, Expression, ExpressionKind, Item, Span, Statement,
    StatementKind, Unary,
};
use crate::c::compiler::{Program, Variable, VariableId};

#[derive(Clone, Copy)]
pub(crate) struct Outline<'a>(pub &'a Program);

/// `variable = value`, or with `value` `None`, any other change to it.
pub(crate) struct Assignment<'a> {
    pub variable: VariableId,
    pub value: Option<&'a Expression>,
    pub span: Span,
}

pub(crate) fn constant(expression: &Expression) -> Option<i64> {
    if let ExpressionKind::Integer { value, .. } = expression.kind {
        Some(value)
    } else {
        None
    }
}

/// The parts of a condition that are tested for truth: those under its `&&`, `||` and `!`.
pub(crate) fn tested(condition: &Expression) -> Vec<&Expression> {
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

    /// The functions that nothing reaches.
    pub fn unreached(self) -> Vec<Span> {
        let reached: Vec<Span> = self
            .definitions()
            .map(|definition| definition.span)
            .collect();
        let all = self.0.tree.definitions().map(|definition| definition.span);
        all.filter(|span| !reached.contains(span)).collect()
    }

    /// Those of the globals and their classes' fields, and of the parameters and variables of the functions that can be reached.
    pub fn declarations(self) -> Vec<&'a Declaration> {
        let mut found = Vec::new();
        for item in &self.0.tree.items {
            if let Item::Declaration(declaration) = item {
                found.push(declaration);
                found.extend(declaration.base.fields());
            }
        }
        found.extend(
            self.definitions()
                .flat_map(|definition| &definition.parameters),
        );
        for statement in self.statements() {
            if let StatementKind::Declaration(declaration) = &statement.kind {
                found.push(declaration);
            }
        }
        found
    }

    pub fn declarators(self) -> impl Iterator<Item = &'a Declarator> {
        self.declarations()
            .into_iter()
            .flat_map(|declaration| &declaration.declarators)
    }

    /// Those that the code at `span` can name, the outermost first.
    pub fn variables_in_scope(self, span: Span) -> Vec<&'a Variable> {
        let function = self
            .0
            .tree
            .definitions()
            .find(|definition| definition.span.contains(span));
        let open = self.around(span);
        let is_in_scope = |variable: &&Variable| {
            if variable.function.is_none() {
                return true;
            } else if variable.span.start > span.start
                || !function.is_some_and(|own| own.span.contains(variable.span))
            {
                return false;
            }
            let is_scope =
                |statement: &&Statement| !matches!(statement.kind, StatementKind::Declaration(_));
            let scope = self.around(variable.span).into_iter().rfind(is_scope);
            scope.is_none_or(|scope| open.iter().any(|statement| statement.span == scope.span))
        };
        let mut variables: Vec<&Variable> = self.0.variables.iter().filter(is_in_scope).collect();
        variables.sort_by_key(|variable| variable.function.is_some());
        variables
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
pub(crate) fn head(looping: &Statement) -> Span {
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
