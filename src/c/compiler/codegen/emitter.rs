//! Instructions, labels, steps and registers.

use super::{Assigned, Generator, Label, Operand};
use crate::c::Slip;
use crate::c::compiler::instructions::{
    Instruction, MOST_VARIABLES, Op, REGISTERS, Register, Site,
};
use crate::c::compiler::syntax::Span;
use crate::c::compiler::typed::Node;
use crate::c::compiler::{Compiled, Step, StepKind};

impl Generator {
    pub(super) fn here(&self) -> usize {
        self.program.code.len()
    }

    pub(super) fn emit(&mut self, mut op: Op) -> &mut Site {
        if let Some(&mut label) = op.target() {
            let assigned = &mut self.labels[label as usize].1;
            *assigned = assigned.meet(self.body.assigned);
        }
        if matches!(op, Op::Jump { .. } | Op::Return { .. } | Op::ReturnNothing) {
            self.body.assigned = Assigned::UNREACHED;
        }
        self.program.code.push(Instruction {
            op,
            steps: std::mem::take(&mut self.begins_step).into(),
        });
        self.program.sites.push_mut(Site {
            span: self.span,
            step: self.step,
            ..Site::default()
        })
    }

    /// Emits an operation on the last `indices` of the `[ ]` of `node`.
    pub(super) fn emit_about(&mut self, op: Op, node: &Node, indices: u8) -> &mut Site {
        let site = self.emit(op);
        site.span = node.span;
        site.name = node.name.clone();
        site.is_inner = node.is_inner;
        site.dimension = node.indexed.saturating_sub(indices).into();
        site
    }

    pub(super) fn begin_step(&mut self, kind: StepKind, span: Span) {
        self.end_step();
        (self.step, self.span, self.begins_step) = (self.program.steps.len(), span, true);
        self.program.steps.push(Step {
            kind,
            span,
            function: self.body.function,
        });
    }

    /// Gives a step that has no code an instruction to begin at.
    pub(super) fn end_step(&mut self) {
        if self.begins_step {
            self.emit(Op::Nothing);
        }
    }

    pub(super) fn label(&mut self) -> Label {
        self.labels.push((0, Assigned::UNREACHED));
        Label(self.labels.len() - 1)
    }

    pub(super) fn place_label(&mut self, label: Label) {
        self.end_step();
        self.barrier = self.here();
        self.labels[label.0].0 = self.here();
        self.body.assigned = self.body.assigned.meet(self.labels[label.0].1);
    }

    pub(super) fn jump(&mut self, label: Label) {
        self.emit(Op::Jump {
            target: label.0 as u32,
        });
    }

    pub(super) fn resolve_labels(&mut self) {
        for target in self
            .program
            .code
            .iter_mut()
            .filter_map(|instruction| instruction.op.target())
        {
            *target = self.labels[*target as usize].0 as u32;
        }
    }

    pub(super) fn temporary(&mut self) -> Compiled<Register> {
        self.temporaries(1)
    }

    pub(super) fn temporaries(&mut self, count: usize) -> Compiled<Register> {
        self.body.top += count;
        if self.body.top - self.body.first_temporary > REGISTERS - MOST_VARIABLES {
            return Err(Slip::TooComplex.on(self.span));
        }
        Ok((self.body.top - count) as Register)
    }

    pub(super) fn register(&mut self, operand: Operand) -> Compiled<Register> {
        match operand {
            Operand::Register(register) => Ok(register),
            Operand::Constant(_) => {
                let to = self.temporary()?;
                self.copy(to, operand);
                Ok(to)
            }
        }
    }

    pub(super) fn copy(&mut self, to: Register, operand: Operand) {
        match operand {
            Operand::Constant(value) => _ = self.emit(Op::constant(to, value)),
            Operand::Register(from) if from != to => _ = self.emit(Op::Move { to, from }),
            Operand::Register(_) => {}
        }
    }

    /// Like `copy`, for an operand that is not used again: whatever just made it can make it in `to` instead.
    pub(super) fn give(&mut self, to: Register, operand: Operand) {
        if let Operand::Register(from) = operand
            && usize::from(from) >= self.body.first_temporary
            && self.here() > self.barrier
            && let Some(last) = self
                .program
                .code
                .last_mut()
                .and_then(|last| last.op.destination())
            && *last == from
        {
            *last = to;
            return;
        }
        self.copy(to, operand);
    }

    /// Frees the temporaries from `mark` on, but for one that keeps `value`.
    pub(super) fn settle(&mut self, mark: usize, value: Operand) -> Compiled<Operand> {
        self.body.top = mark;
        match value {
            Operand::Register(register) if usize::from(register) >= mark => {
                let to = self.temporary()?;
                self.give(to, value);
                Ok(Operand::Register(to))
            }
            _ => Ok(value),
        }
    }

    /// The result of the operation that `make` gives for a new temporary.
    pub(super) fn compute(&mut self, make: impl FnOnce(Register) -> Op) -> Compiled<Operand> {
        let to = self.temporary()?;
        self.emit(make(to));
        Ok(Operand::Register(to))
    }
}
