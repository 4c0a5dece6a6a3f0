//! Functions and their statements.

use std::sync::Arc;

use super::{Assigned, Body, Generator, Label, Operand, Place, Switch};
use crate::c::compiler::builtins::{Builtin, Memory};
use crate::c::compiler::instructions::{Op, UNSET};
use crate::c::compiler::program::Home;
use crate::c::compiler::syntax::{Binary, Span};
use crate::c::compiler::typed::{Action, Arm, Loop, Node};
use crate::c::compiler::{Compiled, FunctionId, Program, Scalar, StepKind, VariableId};

impl Generator {
    pub(super) fn function(&mut self, id: FunctionId, actions: &[Action]) -> Compiled<()> {
        self.barrier = self.here();
        let function = &mut self.program.functions[id];
        function.start = self.barrier;
        self.body = Body {
            function: id,
            top: function.registers,
            first_temporary: function.registers,
            ..Body::default()
        };
        for (register, &parameter) in (0..).zip(&function.parameters) {
            self.body.assigned.set(register, true);
            self.body.declared.push(parameter);
            self.program.variables[parameter].scope.start = function.start;
        }
        if id > 0 {
            // What comes before the first statement belongs to no step of its own.
            self.step = self.program.steps.len();
        }
        self.actions(actions)?;
        self.close_scopes(0);
        Ok(())
    }

    fn actions(&mut self, actions: &[Action]) -> Compiled<()> {
        for action in actions {
            let mark = self.body.top;
            self.action(action)?;
            self.body.top = mark;
        }
        Ok(())
    }

    fn block(&mut self, actions: &[Action]) -> Compiled<()> {
        let outer = self.body.declared.len();
        self.actions(actions)?;
        self.end_step();
        self.close_scopes(outer);
        Ok(())
    }

    fn close_scopes(&mut self, kept: usize) {
        for id in self.body.declared.split_off(kept) {
            self.program.variables[id].scope.end = self.here();
        }
    }

    fn action(&mut self, action: &Action) -> Compiled<()> {
        match action {
            Action::Step(kind, span) => self.begin_step(*kind, *span),
            Action::Do(node) => self.effect(node)?,
            Action::Declare(id) => self.declare(*id),
            Action::Forget(id) => self.forget(*id)?,
            Action::Block(actions) => self.block(actions)?,
            Action::Unless(flag, actions) => {
                let is_done = self.label();
                self.branch(flag, true, is_done)?;
                self.actions(actions)?;
                self.place_label(is_done);
            }
            Action::If { arms, otherwise } => self.if_statement(arms, otherwise.as_deref())?,
            Action::Loop(looping) => self.looping(looping)?,
            Action::Switch { value, span, body } => self.switch(value, *span, body)?,
            Action::Case(value) => self.case(*value),
            Action::Label(name) => {
                let label = self.named_label(name);
                self.place_label(label);
                // A `goto` further down may come from anywhere.
                self.body.assigned = Assigned::default();
            }
            Action::Goto(name) => {
                let label = self.named_label(name);
                self.jump(label);
            }
            Action::Break => self.jump(self.body.breaks[self.body.breaks.len() - 1]),
            Action::Continue => self.jump(self.body.continues[self.body.continues.len() - 1]),
            Action::Return(None) => _ = self.emit(Op::ReturnNothing),
            Action::Return(Some(value)) => {
                let from = self.in_register(value)?;
                self.emit(Op::Return { from });
            }
        }
        Ok(())
    }

    fn declare(&mut self, id: VariableId) {
        self.program.variables[id].scope.start = self.here();
        self.body.declared.push(id);
        if let Home::Register(register) = self.program.variables[id].home {
            self.body.assigned.set(register, false);
        }
    }

    /// For a scalar, which may be in a register or in memory.
    #[inline(never)]
    fn forget(&mut self, id: VariableId) -> Compiled<()> {
        match self.home(id) {
            Place::Whole(pointer) => {
                let first = self.temporaries(3)?;
                for (to, argument) in
                    (first..).zip([pointer, Operand::Constant(1), Operand::Constant(UNSET)])
                {
                    self.copy(to, argument);
                }
                self.emit(Op::Library {
                    function: Builtin::Memory(Memory::Fill),
                    first,
                    signature: Program::FILLING,
                });
            }
            Place::Variable(register) => _ = self.emit(Op::Unset { register }),
            _ => {}
        }
        Ok(())
    }

    #[inline(never)]
    fn if_statement(&mut self, arms: &[Arm], otherwise: Option<&[Action]>) -> Compiled<()> {
        let end = self.label();
        for (position, arm) in arms.iter().enumerate() {
            let next = self.label();
            self.begin_step(StepKind::If, arm.span);
            self.decide(&arm.condition, false, next)?;
            self.block(&arm.then)?;
            if position + 1 < arms.len() || otherwise.is_some() {
                self.jump(end);
            }
            self.place_label(next);
        }
        self.block(otherwise.unwrap_or_default())?;
        self.place_label(end);
        Ok(())
    }

    /// The test stands after the body, which saves a jump in each round.
    pub(super) fn enter_loop(&mut self, tests_first: bool) -> (Label, Label) {
        let (top, test, assigned) = (self.label(), self.label(), self.body.assigned);
        if tests_first {
            self.jump(test);
        }
        self.place_label(top);
        self.body.assigned = assigned;
        (top, test)
    }

    #[inline(never)]
    fn looping(&mut self, looping: &Loop) -> Compiled<()> {
        let (top, test) =
            self.enter_loop(looping.written.is_none_or(|written| written.tests_first));
        let (start, next, end) = (self.here(), self.label(), self.label());
        self.body.breaks.push(end);
        self.body.continues.push(next);
        self.actions(&looping.body)?;
        self.body.breaks.pop();
        self.body.continues.pop();
        self.place_label(next);
        self.actions(&looping.step)?;
        self.place_label(test);
        self.begin_step(StepKind::LoopTest, looping.test_span);
        self.decide(&looping.condition, true, top)?;
        if let Some(written) = looping.written {
            self.note_if_closed(written, start, end);
        }
        self.place_label(end);
        Ok(())
    }

    /// The cases are known only after the body, so the choice among them stands there.
    #[inline(never)]
    fn switch(&mut self, value: &Node, span: Span, body: &[Action]) -> Compiled<()> {
        self.begin_step(StepKind::Switch, span);
        let (step, chosen) = (self.step, self.value(value)?);
        let (choice, end, assigned) = (self.label(), self.label(), self.body.assigned);
        self.jump(choice);
        self.body.switches.push(Switch {
            cases: Vec::new(),
            assigned,
        });
        self.body.breaks.push(end);
        self.block(body)?;
        self.body.breaks.pop();
        self.jump(end);
        self.place_label(choice);
        (self.step, self.span) = (step, span);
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
                    Scalar::Long,
                    [chosen, Operand::Constant(case)],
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

    fn case(&mut self, value: Option<i64>) {
        let label = self.label();
        if let Some(switch) = self.body.switches.last_mut() {
            switch.cases.push((value, label));
            self.labels[label.0].1 = switch.assigned;
        }
        self.place_label(label);
    }

    fn named_label(&mut self, name: &Arc<str>) -> Label {
        let fresh = self.label();
        *self.body.labels.entry(name.clone()).or_insert(fresh)
    }
}
