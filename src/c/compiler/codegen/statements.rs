//! Statements.

use super::{Assigned, Generator, Label, Operand, Place, Switch, Term, Value};
use crate::c::Slip;
use crate::c::compiler::instructions::Op;
use crate::c::compiler::syntax::{
    Base, Binary, Declaration, Expression, ExpressionKind, Loop, Name, Statement, StatementKind,
};
use crate::c::compiler::{Compiled, Length, Scalar, StepKind, Type, arithmetic};

impl<'t> Generator<'t> {
    pub(super) fn statement(&mut self, statement: &'t Statement) -> Compiled<()> {
        let (span, mark) = (statement.span, self.body.top);
        self.nested(span, |this| match &statement.kind {
            StatementKind::Empty | StatementKind::Unreadable => Ok(()),
            StatementKind::Expression(expression) => {
                this.begin_step(StepKind::Expression, span);
                this.effect(expression)
            }
            StatementKind::Declaration(declaration) => this.declaration(declaration),
            StatementKind::Block(statements) => this.scoped(|this| {
                statements
                    .iter()
                    .try_for_each(|inner| this.statement(inner))
            }),
            StatementKind::If { arms, otherwise } => this.if_statement(arms, otherwise.as_deref()),
            StatementKind::Loop(looping) => this.scoped(|this| this.looping(looping)),
            StatementKind::Each {
                variable,
                array,
                body,
            } => this.scoped(|this| this.each(variable, array, body)),
            StatementKind::Switch { value, body } => this.switch(value, body),
            StatementKind::Case(value) => this.case(value.as_ref()),
            StatementKind::Label(name) => this.labelled(name),
            StatementKind::Goto(name) => {
                let label = this.named_label(name);
                this.leave(StepKind::Goto, Some(label), "goto")
            }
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
        })?;
        self.span = span;
        self.end_step();
        self.body.top = mark;
        Ok(())
    }

    fn inner(&mut self, statement: &'t Statement) -> Compiled<()> {
        self.scoped(|this| this.statement(statement))
    }

    fn leave(
        &mut self,
        kind: StepKind,
        label: Option<Label>,
        keyword: &'static str,
    ) -> Compiled<()> {
        let label = label.ok_or_else(|| Slip::OutsideLoop { keyword }.on(self.span))?;
        self.begin_step(kind, self.span);
        self.jump(label);
        Ok(())
    }

    #[inline(never)]
    fn if_statement(
        &mut self,
        arms: &'t [(Expression, Statement)],
        otherwise: Option<&'t Statement>,
    ) -> Compiled<()> {
        let end = self.label();
        for (position, (condition, then)) in arms.iter().enumerate() {
            let next = self.label();
            self.begin_step(StepKind::If, condition.span);
            self.decide(Some(condition), false, next)?;
            self.inner(then)?;
            if position + 1 < arms.len() || otherwise.is_some() {
                self.jump(end);
            }
            self.place_label(next);
        }
        otherwise.map_or(Ok(()), |otherwise| self.inner(otherwise))?;
        self.place_label(end);
        Ok(())
    }

    /// Makes the body of a loop, and gives the label that a `break` in it goes to.
    fn loop_body(&mut self, body: &'t Statement) -> Compiled<Label> {
        let (next, end) = (self.label(), self.label());
        self.body.breaks.push(end);
        self.body.continues.push(next);
        self.inner(body)?;
        self.body.breaks.pop();
        self.body.continues.pop();
        self.place_label(next);
        Ok(end)
    }

    /// The test stands after the body, which saves a jump in each round.
    fn enter_loop(&mut self, tests_first: bool) -> (Label, Label) {
        let (top, test, assigned) = (self.label(), self.label(), self.body.assigned);
        if tests_first {
            self.jump(test);
        }
        self.place_label(top);
        self.body.assigned = assigned;
        (top, test)
    }

    #[inline(never)]
    fn looping(&mut self, looping: &'t Loop) -> Compiled<()> {
        looping
            .start
            .as_ref()
            .map_or(Ok(()), |start| self.statement(start))?;
        let (top, test) = self.enter_loop(looping.tests_first);
        let start = self.here();
        let end = self.loop_body(&looping.body)?;
        if let Some(step) = &looping.step {
            self.begin_step(StepKind::LoopStep, step.span);
            self.effect(step)?;
        }
        self.place_label(test);
        self.begin_step(
            StepKind::LoopTest,
            looping
                .condition
                .as_ref()
                .map_or(looping.keyword, |condition| condition.span),
        );
        let test_start = self.here();
        self.decide(looping.condition.as_ref(), true, top)?;
        if let Some(condition) = &looping.condition {
            self.note_wait_for_key(condition, test_start);
        }
        self.note_if_closed(looping, start, end);
        self.place_label(end);
        Ok(())
    }

    #[inline(never)]
    fn each(
        &mut self,
        variable: &'t Declaration,
        array: &Expression,
        body: &'t Statement,
    ) -> Compiled<()> {
        let (head, declarator) = (variable.span.to(array.span), &variable.declarators[0]);
        let name = declarator
            .name
            .as_ref()
            .ok_or_else(|| Slip::ExpectedName.behind(variable.span))?;
        self.begin_step(StepKind::Declaration, head);
        let whole = match &array.kind {
            ExpressionKind::List(items) if let Some(first) = items.first() => {
                let kind = Type::Array(
                    self.on_trial(|this| this.value(first))?.kind.into(),
                    Length::Fixed(items.len()),
                );
                let value = self.value_as(array, &kind)?;
                Term::new(kind, Place::Whole(value.at), array.span)
            }
            _ => self.term(array)?,
        };
        let whole = self.plain_array(whole)?;
        let Type::Array(element, length) = whole.kind.clone() else {
            return Err(Slip::NotAnArray {
                name: self.quote(array.span),
            }
            .on(array.span));
        };
        let (pointer, index, first) = (
            self.lasting_register()?,
            self.lasting_register()?,
            self.address(&whole)?,
        );
        self.copy(pointer, first);
        self.copy(index, Operand::Constant(0));
        let (top, test) = self.enter_loop(true);
        let item = Term {
            kind: (*element).clone(),
            place: Place::Indexed {
                pointer: Operand::Register(pointer),
                index,
            },
            ..whole
        };
        self.bind_item(variable, name, &item)?;
        let end = self.loop_body(body)?;
        self.emit(Op::AddConstant {
            to: index,
            left: index,
            right: 1,
        });
        self.place_label(test);
        self.begin_step(StepKind::LoopTest, head);
        let [index, length] =
            [Operand::Register(index), Self::length_operand(length)].map(|at| Value {
                kind: Type::INT,
                at,
            });
        self.branch_on_comparison(Binary::Less, index, length, true, top)?;
        if let Some(site) = self.program.sites.last_mut() {
            site.outcomes = [Some(false), Some(true)];
        }
        self.place_label(end);
        Ok(())
    }

    fn bind_item(&mut self, variable: &Declaration, name: &Name, item: &Term) -> Compiled<()> {
        let derived = &variable.declarators[0].derived;
        let base = match &variable.base {
            Base::Auto if derived.is_empty() => self.on_trial(|this| this.load(item))?.kind,
            Base::Auto => item.kind.clone(),
            base => self.base_type(base)?,
        };
        let kind = self.derive(base, derived, true)?;
        let value = match &kind {
            Type::Reference(referent) if referent.agrees_with(&item.kind) => Value {
                kind: kind.clone(),
                at: self.address(item)?,
            },
            _ => self.load(item)?,
        };
        let id = self.add_variable(name.text.clone(), &kind, false, None)?;
        self.store_converted(&self.variable_itself(id, name.span), value)?;
        self.introduce(name, id, variable)
    }

    /// The cases are known only after the body, so the choice among them stands there.
    #[inline(never)]
    fn switch(&mut self, value: &Expression, body: &'t Statement) -> Compiled<()> {
        self.begin_step(StepKind::Switch, value.span);
        let (step, chosen) = (self.step, self.integer(value)?);
        let kind = chosen
            .kind
            .scalar()
            .map_or(Scalar::Int, |kind| kind.common(kind));
        let (choice, end, assigned) = (self.label(), self.label(), self.body.assigned);
        self.jump(choice);
        self.body.switches.push(Switch {
            kind,
            cases: Vec::new(),
            seen: Default::default(),
            assigned,
        });
        self.body.breaks.push(end);
        self.inner(body)?;
        self.body.breaks.pop();
        self.jump(end);
        self.place_label(choice);
        (self.step, self.span) = (step, value.span);
        let (mark, mut otherwise) = (self.body.top, end);
        for (case, label) in self
            .body
            .switches
            .pop()
            .map_or(Vec::new(), |switch| switch.cases)
        {
            match case {
                Some(case) => self.branch_on_comparison(
                    Binary::Equal,
                    chosen.clone(),
                    Value::constant(Type::Scalar(kind), case),
                    true,
                    label,
                )?,
                None => otherwise = label,
            }
            self.body.top = mark;
        }
        self.jump(otherwise);
        self.place_label(end);
        Ok(())
    }

    #[inline(never)]
    fn case(&mut self, value: Option<&Expression>) -> Compiled<()> {
        let (value, label, text) = (
            value.map(|value| self.constant(value)).transpose()?,
            self.label(),
            self.quote(self.span),
        );
        let switch = self
            .body
            .switches
            .last_mut()
            .ok_or_else(|| Slip::OutsideSwitch.on(self.span))?;
        let value = value.map(|value| arithmetic::wrap(value, switch.kind));
        if !switch.seen.insert(value) {
            return Err(Slip::DeclaredTwice { name: text }.on(self.span));
        }
        switch.cases.push((value, label));
        self.labels[label.0].1 = switch.assigned;
        self.place_label(label);
        Ok(())
    }

    fn named_label(&mut self, name: &Name) -> Label {
        let fresh = self.label();
        self.body
            .labels
            .entry(name.text.clone())
            .or_insert((fresh, Some(name.clone())))
            .0
    }

    fn labelled(&mut self, name: &Name) -> Compiled<()> {
        let label = self.named_label(name);
        if self
            .body
            .labels
            .get_mut(&name.text)
            .and_then(|(_, waiting)| waiting.take())
            .is_none()
        {
            return Err(Slip::DeclaredTwice {
                name: name.text.to_string(),
            }
            .on(name.span));
        }
        self.place_label(label);
        // A `goto` further down may come from anywhere.
        self.body.assigned = Assigned::default();
        Ok(())
    }
}
