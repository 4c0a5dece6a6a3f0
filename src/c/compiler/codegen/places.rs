//! Reading, writing and addressing variables, elements and fields.

use std::sync::Arc;

use super::{Generator, Operand, Place};
use crate::c::compiler::instructions::{Op, Register, pointer};
use crate::c::compiler::program::{Home, Static};
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::{Compiled, Length, Scalar, Type, VariableId};

/// The slot of the global that starts at `pointer`.
fn global_slot(pointer: Operand) -> Option<u16> {
    let Operand::Constant(pointer) = pointer else {
        return None;
    };
    u16::try_from(pointer::tag(pointer))
        .ok()
        .filter(|_| pointer::offset(pointer) == 0)
}

/// A stride or an offset too large for an instruction is too large for any object.
pub(super) fn narrow(elements: usize) -> u32 {
    elements.try_into().unwrap_or(u32::MAX)
}

impl Generator {
    pub(super) fn place(&mut self, node: &Node) -> Compiled<Place> {
        Ok(match &node.form {
            Form::Variable(id) => self.home(*id),
            Form::Text(bytes) => Place::Whole(Operand::Constant(self.text(bytes)?)),
            Form::Pointee(pointer) => Place::At {
                pointer: self.value(pointer)?,
                offset: 0,
            },
            Form::Element(sides) => self.element(node, sides)?,
            Form::Part(whole, inside) => {
                let place = self.place(whole)?;
                let (pointer, offset) = self.base_and_offset(place, whole)?;
                Place::At {
                    pointer,
                    offset: offset.saturating_add(*inside),
                }
            }
            Form::Register(register) => Place::Register(*register),
            Form::Kept(id) | Form::Held(id) => self.body.kept[id],
            Form::Sequence(parts) => {
                let last = self.lead_up(parts)?;
                self.place(last)?
            }
            _ => Place::Value(self.value(node)?),
        })
    }

    pub(super) fn home(&self, id: VariableId) -> Place {
        match self.program.variables[id].home {
            Home::Register(register) => Place::Variable(register),
            Home::Behind(register) => Place::Whole(Operand::Register(register)),
            Home::Static(slot) => Place::Whole(Operand::Constant(pointer::to(slot.into(), 0))),
        }
    }

    pub(super) fn text(&mut self, bytes: &Arc<[u8]>) -> Compiled<i64> {
        if let Some(&start) = self.texts.get(bytes) {
            return Ok(start);
        }
        let object = Static {
            elements: bytes.len() + 1,
            text: Some(bytes.to_vec()),
            ..Static::default()
        };
        let start = pointer::to(self.program.add_static(object, self.span)?.into(), 0);
        self.texts.insert(bytes.clone(), start);
        Ok(start)
    }

    #[inline(never)]
    fn element(&mut self, node: &Node, [base, index]: &[Node; 2]) -> Compiled<Place> {
        let Type::Array(_, length) = base.kind else {
            let pointer = self.value(base)?;
            return Ok(Place::Indexed {
                pointer,
                index: self.in_register(index)?,
            });
        };
        let array = self.place(base)?;
        if let (
            Length::Fixed(columns),
            Place::Indexed {
                pointer,
                index: row,
            },
        ) = (length, array)
            && let Ok(columns) = u16::try_from(columns)
            && node.kind.is_simple()
        {
            return Ok(Place::Cell {
                pointer,
                row,
                column: self.in_register(index)?,
                columns,
            });
        }
        let (pointer, index) = (self.address(array, base)?, self.in_register(index)?);
        match length {
            _ if matches!(array, Place::Whole(_)) => {}
            Length::Fixed(length) => {
                _ = self.emit_about(
                    Op::CheckIndex {
                        index,
                        length: narrow(length),
                    },
                    node,
                    1,
                )
            }
            Length::Variable(length) => {
                _ = self.emit_about(Op::CheckIndexAgainst { index, length }, node, 1)
            }
            Length::Open => {}
        }
        Ok(Place::Indexed { pointer, index })
    }

    pub(super) fn load(&mut self, place: Place, node: &Node) -> Compiled<Operand> {
        match place {
            Place::Value(operand) => Ok(operand),
            Place::Register(register) => Ok(Operand::Register(register)),
            Place::Variable(register) => {
                if !self.body.assigned.has(register) {
                    self.emit_about(Op::Require { register }, node, 0);
                    self.body.assigned.set(register, true);
                }
                Ok(Operand::Register(register))
            }
            _ => {
                let register = self.temporary()?;
                self.access(place, node, register, false)?;
                match node.kind.scalar() {
                    Some(target) if target.is_character() && self.mixes_characters => {
                        self.compute(|to| Op::Convert {
                            to,
                            from: register,
                            source: Scalar::Int,
                            target,
                        })
                    }
                    _ => Ok(Operand::Register(register)),
                }
            }
        }
    }

    /// Gives where the value can be read now.
    #[inline(never)]
    pub(super) fn store(&mut self, node: &Node, value: &Node) -> Compiled<Operand> {
        let value = self.value(value)?;
        match self.place(node)? {
            Place::Variable(register) => {
                self.give(register, value);
                self.body.assigned.set(register, true);
                Ok(Operand::Register(register))
            }
            Place::Register(register) => {
                self.give(register, value);
                // It may be a temporary, which `give` would take for one that is not read again.
                self.barrier = self.here();
                Ok(Operand::Register(register))
            }
            place => {
                let from = self.register(value)?;
                self.access(place, node, from, true).map(|()| value)
            }
        }
    }

    /// Loads the node, which is in memory, into `register`, or stores it from there.
    #[inline(never)]
    fn access(
        &mut self,
        place: Place,
        node: &Node,
        register: Register,
        stores: bool,
    ) -> Compiled<()> {
        let (to, from, mark) = (register, register, self.body.top);
        // Only a store through a pointer checks that it is not to a string in quotes.
        let statics = &self.program.statics;
        let global_slot = |pointer| {
            global_slot(pointer).filter(|&slot| {
                statics
                    .get(usize::from(slot))
                    .is_some_and(|object| object.variable.is_some())
            })
        };
        let (loading, storing, indices) = match place {
            Place::Whole(pointer) if let Some(slot) = global_slot(pointer) => (
                Op::LoadGlobal { to, slot },
                Op::StoreGlobal { from, slot },
                0,
            ),
            Place::Indexed { pointer, index } if let Some(slot) = global_slot(pointer) => (
                Op::LoadGlobalAt { to, slot, index },
                Op::StoreGlobalAt { from, slot, index },
                1,
            ),
            Place::Cell {
                pointer,
                row,
                column,
                columns,
            } if let Some(slot) = global_slot(pointer) => (
                Op::LoadGlobalCell {
                    to,
                    slot,
                    row,
                    column,
                    columns,
                },
                Op::StoreGlobalCell {
                    from,
                    slot,
                    row,
                    column,
                    columns,
                },
                2,
            ),
            Place::Indexed { pointer, index } => {
                let pointer = self.register(pointer)?;
                (
                    Op::LoadAt { to, pointer, index },
                    Op::StoreAt {
                        from,
                        pointer,
                        index,
                    },
                    1,
                )
            }
            Place::Cell {
                pointer,
                row,
                column,
                columns,
            } => {
                let pointer = self.register(pointer)?;
                (
                    Op::LoadCell {
                        to,
                        pointer,
                        row,
                        column,
                        columns,
                    },
                    Op::StoreCell {
                        from,
                        pointer,
                        row,
                        column,
                        columns,
                    },
                    2,
                )
            }
            _ => {
                let (pointer, offset) = self.base_and_offset(place, node)?;
                let (pointer, offset) = (self.register(pointer)?, narrow(offset));
                (
                    Op::Load {
                        to,
                        pointer,
                        offset,
                    },
                    Op::Store {
                        from,
                        pointer,
                        offset,
                    },
                    0,
                )
            }
        };
        self.emit_about(if stores { storing } else { loading }, node, indices);
        self.body.top = mark;
        Ok(())
    }

    fn base_and_offset(&mut self, place: Place, node: &Node) -> Compiled<(Operand, usize)> {
        match place {
            Place::At { pointer, offset } => Ok((pointer, offset)),
            _ => Ok((self.address(place, node)?, 0)),
        }
    }

    #[inline(never)]
    pub(super) fn address(&mut self, place: Place, node: &Node) -> Compiled<Operand> {
        match place {
            Place::Whole(pointer) | Place::At { pointer, offset: 0 } => Ok(pointer),
            Place::At { pointer, offset } => {
                self.advance(pointer, Operand::Constant(offset as i64), 1)
            }
            Place::Indexed { pointer, index } => {
                let stride = self.program.structures.elements(&node.kind);
                self.element_address(pointer, index, stride, node, 1)
            }
            Place::Cell {
                pointer,
                row,
                column,
                columns,
            } => {
                let row = self.element_address(pointer, row, columns.into(), node, 2)?;
                self.emit_about(
                    Op::CheckIndex {
                        index: column,
                        length: columns.into(),
                    },
                    node,
                    1,
                );
                self.advance(row, Operand::Register(column), 1)
            }
            Place::Value(_) | Place::Variable(_) | Place::Register(_) => {
                Err(crate::c::Slip::NoAddress.on(node.span))
            }
        }
    }

    fn element_address(
        &mut self,
        pointer: Operand,
        index: Register,
        stride: usize,
        node: &Node,
        indices: u8,
    ) -> Compiled<Operand> {
        let (pointer, to) = (self.register(pointer)?, self.temporary()?);
        self.emit_about(
            Op::Address {
                to,
                pointer,
                index,
                stride: narrow(stride),
            },
            node,
            indices,
        );
        Ok(Operand::Register(to))
    }

    pub(super) fn advance(
        &mut self,
        pointer: Operand,
        count: Operand,
        stride: usize,
    ) -> Compiled<Operand> {
        let stride = narrow(stride);
        if let (Operand::Constant(pointer), Operand::Constant(count)) = (pointer, count)
            && let Some(by) = count.checked_mul(stride.into())
            && let Some(moved) = pointer::advance(pointer, by)
        {
            return Ok(Operand::Constant(moved));
        }
        let (pointer, index) = (self.register(pointer)?, self.register(count)?);
        self.compute(|to| Op::Advance {
            to,
            pointer,
            index,
            stride,
        })
    }
}
