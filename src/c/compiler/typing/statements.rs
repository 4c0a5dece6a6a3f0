//! Statements.

use super::Typer;
use crate::c::compiler::syntax::{self, Expression, Name, Statement, StatementKind};
use crate::c::compiler::typed::{Action, Arm, Loop, Node};
use crate::c::compiler::{Compiled, Scalar, StepKind, arithmetic};
use crate::c::{Feature, Slip};

impl<'t> Typer<'t> {
    pub(super) fn statement(&mut self, statement: &'t Statement) -> Compiled<()> {
        let span = statement.span;
        self.nested(span, |this| match &statement.kind {
            StatementKind::Empty | StatementKind::Unreadable | StatementKind::Initialiser(..) => {
                Ok(())
            }
            StatementKind::Expression(expression) => {
                this.step_with(StepKind::Expression, span, expression)
            }
            StatementKind::Declaration(declaration) => this.declaration(declaration),
            StatementKind::Block(statements) => this.block(|this| {
                statements
                    .iter()
                    .try_for_each(|inner| this.statement(inner))
            }),
            StatementKind::If { arms, otherwise } => this.if_statement(arms, otherwise.as_deref()),
            StatementKind::Loop(looping) => this.block(|this| this.looping(looping)),
            StatementKind::Each {
                variable,
                array,
                body,
            } => this.block(|this| this.each(variable, array, body)),
            StatementKind::Switch { value, body } => this.switch(value, body),
            StatementKind::Case(value) => this.case(value.as_ref()),
            StatementKind::Label(name) => this.labelled(name),
            StatementKind::Goto(name) => this.goto(name),
            StatementKind::Break => {
                this.leave(StepKind::Break, this.body.breaks.last().copied(), "break")
            }
            StatementKind::Continue => this.leave(
                StepKind::Continue,
                this.body.continues.last().copied(),
                "continue",
            ),
            StatementKind::Return(value) => {
                this.begin_step(StepKind::Return, span);
                this.return_statement(value.as_ref())
            }
        })
    }

    #[inline(never)]
    fn step_with(
        &mut self,
        kind: StepKind,
        span: syntax::Span,
        expression: &'t Expression,
    ) -> Compiled<()> {
        self.begin_step(kind, span);
        let effect = self.effect(expression)?;
        self.perform(effect)
    }

    pub(super) fn block(&mut self, make: impl FnOnce(&mut Self) -> Compiled<()>) -> Compiled<()> {
        let actions = self.actions_of(|this| this.scoped(make))?;
        self.act(Action::Block(actions));
        Ok(())
    }

    pub(super) fn inner(&mut self, statement: &'t Statement) -> Compiled<()> {
        self.block(|this| this.statement(statement))
    }

    /// `scopes` are open around the loop that it leaves.
    #[inline(never)]
    fn leave(
        &mut self,
        kind: StepKind,
        scopes: Option<usize>,
        keyword: &'static str,
    ) -> Compiled<()> {
        let scopes = scopes.ok_or_else(|| Slip::OutsideLoop { keyword }.on(self.span))?;
        self.begin_step(kind, self.span);
        self.leave_scopes(scopes)?;
        self.act(if kind == StepKind::Break {
            Action::Break
        } else {
            Action::Continue
        });
        Ok(())
    }

    #[inline(never)]
    fn whole_condition(&mut self, condition: &'t Expression) -> Compiled<Node> {
        let condition = self.condition(condition)?;
        self.finished(condition)
    }

    #[inline(never)]
    fn if_statement(
        &mut self,
        written: &'t [(Expression, Statement)],
        otherwise: Option<&'t Statement>,
    ) -> Compiled<()> {
        let mut arms = Vec::new();
        for (condition, then) in written {
            let (span, condition) = (condition.span, self.whole_condition(condition)?);
            arms.push(Arm {
                span,
                condition,
                then: self.actions_of(|this| this.inner(then))?,
            });
        }
        let otherwise = otherwise
            .map(|otherwise| self.actions_of(|this| this.inner(otherwise)))
            .transpose()?;
        self.act(Action::If { arms, otherwise });
        Ok(())
    }

    pub(super) fn loop_body(
        &mut self,
        make: impl FnOnce(&mut Self) -> Compiled<()>,
    ) -> Compiled<Vec<Action<'t>>> {
        self.body.breaks.push(self.scopes.len());
        self.body.continues.push(self.scopes.len());
        let body = self.actions_of(make)?;
        self.body.breaks.pop();
        self.body.continues.pop();
        Ok(body)
    }

    #[inline(never)]
    fn looping(&mut self, looping: &'t syntax::Loop) -> Compiled<()> {
        looping
            .start
            .as_ref()
            .map_or(Ok(()), |start| self.statement(start))?;
        let body = self.loop_body(|this| this.inner(&looping.body))?;
        let step = match &looping.step {
            Some(step) => {
                self.actions_of(|this| this.step_with(StepKind::LoopStep, step.span, step))?
            }
            None => Vec::new(),
        };
        let (test_span, condition) = match &looping.condition {
            Some(condition) => (
                condition.span,
                super::console::waiting_for_key(self.whole_condition(condition)?),
            ),
            None => (
                looping.keyword,
                Node {
                    span: looping.keyword,
                    ..self.int(1)
                },
            ),
        };
        self.act(Action::Loop(Box::new(Loop {
            written: Some(looping),
            test_span,
            condition,
            body,
            step,
        })));
        Ok(())
    }

    #[inline(never)]
    fn switch(&mut self, written: &'t Expression, body: &'t Statement) -> Compiled<()> {
        let value = self
            .integer(written)
            .and_then(|value| self.finished(value))?;
        let kind = value
            .kind
            .scalar()
            .map_or(Scalar::Int, |kind| kind.common(kind));
        self.body.switches.push((kind, Default::default()));
        self.body.breaks.push(self.scopes.len());
        let body = self.actions_of(|this| this.inner(body))?;
        self.body.breaks.pop();
        self.body.switches.pop();
        self.act(Action::Switch {
            value,
            span: written.span,
            body,
        });
        Ok(())
    }

    #[inline(never)]
    fn case(&mut self, value: Option<&'t Expression>) -> Compiled<()> {
        let value = value.map(|value| self.constant(value)).transpose()?;
        let (kind, seen) = self
            .body
            .switches
            .last_mut()
            .ok_or_else(|| Slip::OutsideSwitch.on(self.span))?;
        let value = value.map(|value| arithmetic::wrap(value, *kind));
        if !seen.insert(value) {
            return Err(Slip::DeclaredTwice {
                name: self.quote(self.span),
            }
            .on(self.span));
        }
        self.act(Action::Case(value));
        Ok(())
    }

    #[inline(never)]
    fn goto(&mut self, name: &Name) -> Compiled<()> {
        // Which of them it leaves is not known until its label is.
        if self
            .scopes
            .iter()
            .skip(2)
            .any(|scope| !scope.to_destroy.is_empty())
        {
            return Err(Feature::Destructor.named("goto", self.span));
        }
        self.body
            .labels
            .entry(name.text.clone())
            .or_insert(Some(name.clone()));
        self.begin_step(StepKind::Goto, self.span);
        self.act(Action::Goto(name.text.clone()));
        Ok(())
    }

    #[inline(never)]
    fn labelled(&mut self, name: &Name) -> Compiled<()> {
        if let Some(None) = self.body.labels.insert(name.text.clone(), None) {
            return Err(Slip::DeclaredTwice {
                name: name.text.to_string(),
            }
            .on(name.span));
        }
        self.act(Action::Label(name.text.clone()));
        Ok(())
    }
}
