//! Instructions, labels, steps and registers.

use super::{Assigned, Generator, Label, MOST_VARIABLES, Operand, Term, Value};
use crate::c::Slip;
use crate::c::compiler::builtins::Builtin;
use crate::c::compiler::instructions::{Instruction, Op, REGISTERS, Register, Site};
use crate::c::compiler::syntax::Span;
use crate::c::compiler::{Compiled, DEEPEST, Step, StepKind, Type};

/// Trying an argument for its type makes its code twice, which nested calls would double without end.
const MOST_WORK: usize = 2_000_000;

impl Generator<'_> {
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

    /// Emits an operation on the last `indices` of the `[ ]` of `term`.
    pub(super) fn emit_about(&mut self, op: Op, term: &Term, indices: usize) {
        let site = self.emit(op);
        (site.span, site.name, site.dimension) = (
            term.span,
            term.name.clone(),
            term.indexed.saturating_sub(indices),
        );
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

    /// A register that lasts for the whole call.
    pub(super) fn lasting_register(&mut self) -> Compiled<Register> {
        if self.function().registers == MOST_VARIABLES {
            return Err(Slip::TooManyVariables {
                limit: MOST_VARIABLES,
            }
            .on(self.span));
        }
        self.function().registers += 1;
        Ok(self.function().registers as Register - 1)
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
    pub(super) fn settle(&mut self, mark: usize, value: Value) -> Compiled<Value> {
        self.body.top = mark;
        match value.at {
            Operand::Register(register) if usize::from(register) >= mark => {
                let to = self.temporary()?;
                self.give(to, value.at);
                Ok(Value {
                    at: Operand::Register(to),
                    ..value
                })
            }
            _ => Ok(value),
        }
    }

    /// The result of the operation that `make` gives for a new temporary.
    pub(super) fn compute(
        &mut self,
        kind: Type,
        make: impl FnOnce(Register) -> Op,
    ) -> Compiled<Value> {
        let to = self.temporary()?;
        self.emit(make(to));
        Ok(Value {
            kind,
            at: Operand::Register(to),
        })
    }

    pub(super) fn signature(&mut self, kinds: Vec<Type>) -> u32 {
        *self.signatures.entry(kinds).or_insert_with_key(|kinds| {
            self.program.signatures.push(kinds.clone());
            self.program.signatures.len() as u32 - 1
        })
    }

    pub(super) fn call_builtin(
        &mut self,
        function: Builtin,
        arguments: &[Value],
        result: Type,
    ) -> Compiled<Value> {
        let first = self.temporaries(arguments.len().max(1))?;
        for (to, argument) in (first..).zip(arguments) {
            self.copy(to, argument.at);
        }
        Ok(self.emit_builtin(
            function,
            first,
            arguments
                .iter()
                .map(|argument| argument.kind.clone())
                .collect(),
            result,
        ))
    }

    /// The arguments are in place, from `first` on. The result's type goes last in the signature.
    pub(super) fn emit_builtin(
        &mut self,
        function: Builtin,
        first: Register,
        mut kinds: Vec<Type>,
        result: Type,
    ) -> Value {
        kinds.push(result.clone());
        let signature = self.signature(kinds);
        self.emit(Op::Library {
            function,
            first,
            signature,
        });
        self.body.top = usize::from(first) + 1;
        Value {
            kind: result,
            at: Operand::Register(first),
        }
    }

    /// Runs `make` one level deeper, at `span`.
    pub(super) fn nested<T>(
        &mut self,
        span: Span,
        make: impl FnOnce(&mut Self) -> Compiled<T>,
    ) -> Compiled<T> {
        self.work += 1;
        if self.depth == DEEPEST || self.work > MOST_WORK {
            return Err(if self.depth == DEEPEST {
                Slip::TooDeep { limit: DEEPEST }
            } else {
                Slip::TooComplex
            }
            .on(span));
        }
        let outer = std::mem::replace(&mut self.span, span);
        self.depth += 1;
        let made = make(self);
        self.depth -= 1;
        self.span = outer;
        made
    }

    /// Runs `make` for what it finds out, and drops its code.
    pub(super) fn on_trial<T>(
        &mut self,
        make: impl FnOnce(&mut Self) -> Compiled<T>,
    ) -> Compiled<T> {
        let (length, before) = (
            self.here(),
            (self.body.top, self.body.assigned, self.begins_step),
        );
        self.barrier = length;
        let found = make(self);
        self.program.code.truncate(length);
        self.program.sites.truncate(length);
        (self.body.top, self.body.assigned, self.begins_step) = before;
        self.barrier = length;
        found
    }
}
