//! Changes that add something that was left out, take something away, or exchange two things.

use super::repair::{Cause, Repair};
use crate::c::compiler::syntax::{
    Binary, Declarator, Derived, Expression, ExpressionKind, Span, Statement, StatementKind,
};
use crate::c::compiler::{Scalar, Type};
use crate::judge::program::runs::Run;
use crate::program::outline::{Outline, constant, tested};
use crate::search::sudoku::Size;

struct Finder<'a> {
    outline: Outline<'a>,
    size: Size,
    repairs: Vec<Repair>,
}

pub(super) fn candidates(run: &Run, size: Size) -> Vec<Repair> {
    let outline = Outline(run.program());
    let mut finder = Finder {
        outline,
        size,
        repairs: Vec::new(),
    };
    for statement in outline.statements() {
        finder.of_statement(statement);
    }
    for whole in outline
        .expressions()
        .filter(|whole| !matches!(whole.kind, ExpressionKind::List(_)))
    {
        whole.walk().for_each(|part| finder.of_expression(part));
    }
    finder.of_types();
    finder.clearing(run);
    finder.repairs
}

fn has_effect(part: &Expression) -> bool {
    use ExpressionKind::*;
    matches!(part.kind, Assign(..) | Increment { .. } | Call(..))
}

fn after(span: Span) -> Span {
    Span {
        start: span.end,
        ..span
    }
}

impl<'a> Finder<'a> {
    fn text(&self, span: Span) -> &'a str {
        self.outline.0.text(span)
    }

    fn add(&mut self, span: Span, text: impl Into<String>, cause: Cause) {
        self.repairs.push(Repair::new(span, text, cause));
    }

    fn of_statement(&mut self, statement: &'a Statement) {
        let written = self.text(statement.span);
        match &statement.kind {
            StatementKind::If { arms, .. } => {
                for (condition, then) in arms {
                    self.of_condition(condition);
                    self.of_body(statement, then);
                }
            }
            StatementKind::Loop(looping) => {
                looping
                    .condition
                    .iter()
                    .for_each(|condition| self.of_condition(condition));
                self.of_body(statement, &looping.body);
                self.resets(&looping.body);
            }
            StatementKind::Expression(whole) => {
                if matches!(whole.kind, ExpressionKind::Call(..)) {
                    let call = self.text(whole.span);
                    self.add(
                        statement.span,
                        format!("return {written}"),
                        Cause::MissingReturn,
                    );
                    self.add(
                        statement.span,
                        format!("{{ {written} return; }}"),
                        Cause::MissingReturn,
                    );
                    self.add(
                        statement.span,
                        format!("{{ if ({call}) return 1; }}"),
                        Cause::MissingReturn,
                    );
                }
                if !whole.walk().any(has_effect) {
                    self.add(
                        statement.span,
                        format!("return {written}"),
                        Cause::DoesNothing,
                    );
                }
                self.add(statement.span, ";", Cause::Needless);
            }
            StatementKind::Return(Some(value)) if constant(value).is_none() => {
                self.of_condition(value)
            }
            StatementKind::Break | StatementKind::Continue | StatementKind::Return(_) => {
                self.add(statement.span, ";", Cause::Needless);
            }
            StatementKind::Block(inside) => {
                for empty in inside
                    .iter()
                    .filter(|inner| matches!(inner.kind, StatementKind::Empty))
                {
                    self.jumps_for(empty);
                }
            }
            StatementKind::Declaration(declaration) => {
                for declarator in &declaration.declarators {
                    self.of_declarator(statement, declarator);
                }
            }
            _ => {}
        }
    }

    fn of_body(&mut self, owner: &Statement, body: &Statement) {
        if matches!(body.kind, StatementKind::Empty) && body.span.line == owner.span.line {
            self.add(body.span, " ", Cause::EmptyBody);
            self.jumps_for(body);
        }
    }

    fn jumps_for(&mut self, empty: &Statement) {
        for jump in ["return;", "break;", "continue;"] {
            self.add(empty.span, jump, Cause::DoesNothing);
        }
    }

    fn of_condition(&mut self, condition: &'a Expression) {
        for part in tested(condition) {
            match &part.kind {
                ExpressionKind::Binary(Binary::Equal, sides) if constant(&sides[1]) == Some(1) => {
                    let name = self.text(sides[0].span).to_owned();
                    self.add(part.span, format!("({name} != 0)"), Cause::OddFlag { name });
                }
                // Another operator says the opposite.
                ExpressionKind::Binary(operator, _) if operator.is_comparison() => {}
                _ => self.add(
                    part.span,
                    format!("!({})", self.text(part.span)),
                    Cause::MissingNot,
                ),
            }
        }
    }

    fn of_expression(&mut self, part: &Expression) {
        let written = self.text(part.span);
        match &part.kind {
            ExpressionKind::Index(outer) => {
                if let ExpressionKind::Index(inner) = &outer[0].kind {
                    self.exchange(inner[1].span, outer[1].span);
                }
            }
            ExpressionKind::Call(_, arguments) => {
                for pair in arguments.windows(2) {
                    self.exchange(pair[0].span, pair[1].span);
                }
            }
            ExpressionKind::Binary(Binary::Divide, _) => {
                self.add(
                    part.span,
                    format!("{written}*{}", self.size.b()),
                    Cause::Token {
                        found: written.into(),
                    },
                );
            }
            ExpressionKind::Binary(Binary::Remainder, _) => {
                self.add(part.span, format!("({written}+1)"), Cause::OffByOne)
            }
            ExpressionKind::Binary(operator, sides)
                if operator.is_comparison() && constant(&sides[1]).is_none() =>
            {
                let bound = self.text(sides[1].span);
                if !matches!(sides[1].kind, ExpressionKind::Index(_)) {
                    self.add(sides[1].span, format!("({bound})-1"), Cause::OffByOne);
                    self.add(sides[1].span, format!("({bound})+1"), Cause::OffByOne);
                }
            }
            _ => {}
        }
    }

    fn exchange(&mut self, first: Span, second: Span) {
        // Both may come from one macro.
        if first.end <= second.start {
            let between = self.text(Span {
                start: first.end,
                end: second.start,
                ..first
            });
            let text = [self.text(second), between, self.text(first)].concat();
            self.add(first.to(second), text, Cause::Exchanged);
        }
    }

    /// A variable that hides another of its name.
    fn of_declarator(&mut self, statement: &Statement, declarator: &Declarator) {
        let Some(name) = &declarator.name else { return };
        let outer = self.outline.variables_in_scope(statement.span);
        if outer
            .iter()
            .any(|variable| variable.name == name.text && !statement.span.contains(variable.span))
        {
            self.add(
                name.span,
                format!("{}__", name.text),
                Cause::Shadowed {
                    name: name.text.to_string(),
                },
            );
        }
    }

    /// A flag that a loop sets one way only is set the other way at the start of each round.
    fn resets(&mut self, body: &'a Statement) {
        if !matches!(body.kind, StatementKind::Block(_)) {
            return;
        }
        let assignments = self.outline.assignments(body);
        for assignment in &assignments {
            let Some(set_to @ (0 | 1)) = assignment.value.and_then(constant) else {
                continue;
            };
            let mut same = assignments
                .iter()
                .filter(|other| other.variable == assignment.variable);
            if same.all(|other| other.value.and_then(constant) == Some(set_to)) {
                let name = self.outline.0.variables[assignment.variable]
                    .name
                    .to_string();
                let start = after(Span {
                    end: body.span.start + 1,
                    ..body.span
                });
                let reset = Repair::new(
                    start,
                    format!(" {name} = {};", 1 - set_to),
                    Cause::NeverReset { name },
                );
                self.repairs.push(Repair {
                    place: assignment.span,
                    ..reset
                });
            }
        }
    }

    /// A `char` that must count past 127, and a board that is passed as a copy.
    fn of_types(&mut self) {
        let program = self.outline.0;
        for declaration in self.outline.declarations() {
            let Some(name) = declaration
                .declarators
                .first()
                .and_then(|first| first.name.as_ref())
            else {
                continue;
            };
            let Some(id) = program.variable_of(name) else {
                continue;
            };
            let variable = &program.variables[id];
            let before = Span {
                start: declaration.span.start,
                end: name.span.start,
                ..name.span
            };
            let is_parameter = variable
                .function
                .is_some_and(|function| program.functions[function].parameters.contains(&id));
            let is_copied =
                !variable.kind.is_simple() && !matches!(variable.kind, Type::Reference(_));
            let is_plain = !matches!(
                declaration.declarators[0].derived[..],
                [Derived::Pointer, ..]
            );
            let text = name.text.to_string();
            if variable.kind.leaf().scalar() == Some(Scalar::Char)
                && is_plain
                && self.size.cells() > 127
            {
                self.add(
                    before,
                    self.text(before).replace("char", "int"),
                    Cause::SmallChar { name: text },
                );
            } else if is_parameter && is_copied {
                self.add(
                    name.span,
                    format!("&{text}"),
                    Cause::PassedByValue { name: text },
                );
            }
        }
    }

    /// The cell is emptied after the statement that goes on to the next one, or after the whole loop over the values.
    fn clearing(&mut self, run: &Run) -> Option<()> {
        let (layout, program) = (run.layout()?, self.outline.0);
        let site = program.steps[layout.try_site()?].span;
        let cell = self
            .outline
            .of_step(site)
            .into_iter()
            .find_map(|whole| match &whole.kind {
                ExpressionKind::Assign(None, sides) => Some(self.text(sides[0].span)),
                _ => None,
            })?;
        let looping = self.outline.loops_around(site).pop()?;
        let goes_on = |part: &&Expression| {
            let ExpressionKind::Call(called, _) = &part.kind else {
                return false;
            };
            let name = match &called.kind {
                ExpressionKind::Member(_, method) => &method.text,
                _ => program.text(called.span),
            };
            let function = program.function_named(name);
            part.span.start > site.start
                && function.is_some_and(|function| run.watch.is_searcher(function))
        };
        let call = looping
            .walk()
            .flat_map(Statement::expressions)
            .flat_map(Expression::walk)
            .find(goes_on)?;
        let blanks: &[&str] = match layout.number(1) {
            _ if layout.empties_are_negative => &["-1"],
            0 | 1 => &["0"],
            _ => &["'.'", "'0'", "0", "' '"],
        };
        for span in [self.outline.around(call.span).pop()?.span, looping.span] {
            for blank in blanks {
                let text = format!("{{ {} {cell} = {blank}; }}", self.text(span));
                self.repairs.push(Repair {
                    place: call.span,
                    ..Repair::new(span, text, Cause::NeedsClearing)
                });
            }
        }
        Some(())
    }
}
