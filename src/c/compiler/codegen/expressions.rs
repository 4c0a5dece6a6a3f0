//! Values: arithmetic, calls, and what is worked out once for several uses.

use super::places::narrow;
use super::{Generator, Operand, Place};
use crate::c::Feature;
use crate::c::compiler::instructions::{Op, Register};
use crate::c::compiler::syntax::Binary;
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::types::Routine;
use crate::c::compiler::{Compiled, Scalar};

const NOTHING: Operand = Operand::Constant(0);

impl Generator {
    pub(super) fn value(&mut self, node: &Node) -> Compiled<Operand> {
        let (mark, outer) = (self.body.top, std::mem::replace(&mut self.span, node.span));
        let value = match &node.form {
            Form::Constant(value) => Operand::Constant(*value),
            Form::Load(inner) => {
                let place = self.place(inner)?;
                self.load(place, inner)?
            }
            Form::Address(inner) => {
                let place = self.place(inner)?;
                self.address(place, inner)?
            }
            Form::Store { place, value } => self.store(place, value)?,
            Form::Operate {
                operator,
                kind,
                sides,
            } => {
                let (left, right) = (self.value(&sides[0])?, self.value(&sides[1])?);
                self.operate(*operator, *kind, left, right)?
            }
            Form::Not(_) | Form::All(_) | Form::Any(_) => self.truth(node)?,
            Form::Choice(parts) => self.choice(parts)?,
            Form::Repeat(parts) => self.repeat(parts).map(|()| NOTHING)?,
            Form::Sequence(parts) => {
                let last = self.lead_up(parts)?;
                self.value(last)?
            }
            Form::Call { .. } | Form::CallThrough { .. } | Form::Library { .. } => {
                self.call(node)?
            }
            _ => self.single_operation(node)?,
        };
        let value = self.settle(mark, value);
        self.span = outer;
        value
    }

    pub(super) fn in_register(&mut self, node: &Node) -> Compiled<Register> {
        let value = self.value(node)?;
        self.register(value)
    }

    /// Works out a node whose value is not wanted.
    pub(super) fn effect(&mut self, node: &Node) -> Compiled<()> {
        let (mark, outer) = (self.body.top, std::mem::replace(&mut self.span, node.span));
        match &node.form {
            Form::Sequence(parts) => {
                let last = self.lead_up(parts)?;
                self.effect(last)?;
            }
            Form::Store { place, value } => _ = self.store(place, value)?,
            Form::Keep(_, inner) | Form::Hold(_, inner) => self.effect(inner)?,
            _ => _ = self.place(node)?,
        }
        (self.body.top, self.span) = (mark, outer);
        Ok(())
    }

    /// Works out all of a sequence but its last part, and gives that.
    pub(super) fn lead_up<'n>(&mut self, parts: &'n [Node]) -> Compiled<&'n Node> {
        for part in &parts[..parts.len() - 1] {
            let (id, place) = match &part.form {
                Form::Keep(id, inner) => (*id, self.place(inner)?),
                Form::Hold(id, inner) => {
                    let to = self.temporary()?;
                    let value = self.value(inner)?;
                    self.give(to, value);
                    self.body.top = usize::from(to) + 1;
                    (*id, Place::Register(to))
                }
                _ => {
                    self.effect(part)?;
                    continue;
                }
            };
            self.body.kept.insert(id, place);
            // It is read again, so `give` must leave it where it is.
            self.barrier = self.here();
        }
        Ok(&parts[parts.len() - 1])
    }

    #[inline(never)]
    fn single_operation(&mut self, node: &Node) -> Compiled<Operand> {
        match &node.form {
            Form::Advance { sides, stride } => {
                let (pointer, count) = (self.value(&sides[0])?, self.value(&sides[1])?);
                self.advance(pointer, count, *stride)
            }
            &Form::Convert {
                ref from,
                source,
                target,
            } => {
                let from = self.in_register(from)?;
                self.compute(|to| Op::Convert {
                    to,
                    from,
                    source,
                    target,
                })
            }
            Form::Checked { sides, is_of_text } => {
                let (index, length) = (self.in_register(&sides[0])?, self.in_register(&sides[1])?);
                self.emit_about(Op::CheckIndexAgainst { index, length }, node, 1)
                    .is_of_text = *is_of_text;
                Ok(Operand::Register(index))
            }
            &Form::Length {
                ref handle,
                dimension,
            } => {
                let (handle, to) = (self.in_register(handle)?, self.temporary()?);
                self.emit_about(
                    Op::Length {
                        to,
                        handle,
                        dimension,
                    },
                    node,
                    0,
                );
                Ok(Operand::Register(to))
            }
            &Form::Size {
                ref handle,
                stride,
                spare,
            } => {
                let handle = self.in_register(handle)?;
                self.compute(|to| Op::Size {
                    to,
                    handle,
                    stride: narrow(stride),
                    spare,
                })
            }
            _ => Err(Feature::Construct.named("{…}", node.span)),
        }
    }

    #[inline(never)]
    fn call(&mut self, node: &Node) -> Compiled<Operand> {
        let first = match node.form {
            Form::Call {
                function,
                ref arguments,
                needs_result,
            } => {
                let first = self.arguments(arguments, true)?;
                self.emit(Op::Call {
                    function: function as u32,
                    first,
                });
                if needs_result {
                    let name = self.program.functions[function].name.clone();
                    self.emit(Op::RequireResult { register: first }).name = Some(name);
                }
                first
            }
            Form::CallThrough {
                ref target,
                ref routine,
                ref arguments,
                needs_result,
            } => {
                let first = self.call_through(target, routine, arguments)?;
                if needs_result {
                    self.emit(Op::RequireResult { register: first }).name = target.name.clone();
                }
                first
            }
            Form::Library {
                function,
                ref arguments,
                signature,
                goes_backwards,
            } => {
                let first = self.arguments(arguments, goes_backwards)?;
                self.emit_about(
                    Op::Library {
                        function,
                        first,
                        signature,
                    },
                    node,
                    0,
                );
                first
            }
            _ => unreachable!("only calls come here"),
        };
        Ok(Operand::Register(first))
    }

    /// A plain call of each function that the pointer could lead to, so that every call in the code names its callee.
    fn call_through(
        &mut self,
        target: &Node,
        routine: &Routine,
        arguments: &[Node],
    ) -> Compiled<Register> {
        let (pointer, end) = (self.in_register(target)?, self.label());
        let first = self.arguments(arguments, true)?;
        // The result of one that takes nothing is left here.
        let address = self.temporaries(2)? + 1;
        let mut candidates = Vec::new();
        for one in self.targets.iter().filter(|one| *one.routine == *routine) {
            candidates.push((one.function, one.takes_object, one.label()));
        }
        candidates.sort();
        candidates.dedup();
        for (function, takes_object, label) in candidates {
            let (start, next) = (self.text(&label)?, self.label());
            self.emit(Op::constant(address, start));
            self.emit(Op::IfNotEqual {
                left: pointer,
                right: address,
                target: next.0 as u32,
            });
            let own_first = first + Register::from(!takes_object);
            self.emit(Op::Call {
                function: function as u32,
                first: own_first,
            });
            self.copy(first, Operand::Register(own_first));
            self.jump(end);
            self.place_label(next);
            let calls = &mut self.program.functions[self.body.function].calls;
            if !calls.contains(&function) {
                calls.push(function);
            }
        }
        // It is null, so this faults.
        self.emit_about(
            Op::Load {
                to: first,
                pointer,
                offset: 0,
            },
            target,
            0,
        );
        self.place_label(end);
        Ok(first)
    }

    /// Gives the register of the first, where the result will be left.
    fn arguments(&mut self, arguments: &[Node], goes_backwards: bool) -> Compiled<Register> {
        let first = self.temporaries(arguments.len().max(1))?;
        let mark = self.body.top;
        for turn in 0..arguments.len() {
            let position = if goes_backwards {
                arguments.len() - 1 - turn
            } else {
                turn
            };
            let value = self.value(&arguments[position])?;
            self.give(first + position as Register, value);
            self.body.top = mark;
        }
        Ok(first)
    }

    /// Both operands have the type `kind` already.
    #[inline(never)]
    pub(super) fn operate(
        &mut self,
        operator: Binary,
        kind: Scalar,
        left: Operand,
        right: Operand,
    ) -> Compiled<Operand> {
        use Binary::*;
        let small = match (left, right) {
            (Operand::Constant(_), Operand::Register(_)) if operator == Multiply => {
                return self.operate(operator, kind, right, left);
            }
            (_, Operand::Constant(right)) if kind == Scalar::Int => {
                i32::try_from(right).ok().filter(|&right| right != i32::MIN)
            }
            _ => None,
        };
        let (left, to) = (self.register(left)?, self.temporary()?);
        let op = match (operator, small) {
            (Add, Some(right)) => Op::AddConstant { to, left, right },
            (Subtract, Some(right)) => Op::AddConstant {
                to,
                left,
                right: -right,
            },
            (Multiply, Some(right)) => Op::MultiplyConstant { to, left, right },
            (Divide, Some(right @ 1..)) => Op::DivideConstant { to, left, right },
            (Remainder, Some(right @ 1..)) => Op::RemainderConstant { to, left, right },
            _ => match (operator, kind, self.register(right)?) {
                (Add, Scalar::Int, right) => Op::Add { to, left, right },
                (Subtract, Scalar::Int, right) => Op::Subtract { to, left, right },
                (Multiply, Scalar::Int, right) => Op::Multiply { to, left, right },
                (.., right) => Op::Operate {
                    to,
                    left,
                    right,
                    operator,
                    kind,
                },
            },
        };
        self.emit(op);
        Ok(Operand::Register(to))
    }
}
