//! Reading, writing and addressing variables, elements and fields.

use super::{Generator, Operand, Place, Term, Value};
use crate::c::compiler::instructions::{Op, Register, pointer};
use crate::c::compiler::program::Home;
use crate::c::compiler::syntax::{Binary, Expression, Name, Span};
use crate::c::compiler::types::Field;
use crate::c::compiler::{Compiled, Length, Scalar, Type, VariableId, similar};
use crate::c::{Feature, Slip};

const LONG: Type = Type::Scalar(Scalar::Long);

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
fn narrow(elements: usize) -> u32 {
    elements.try_into().unwrap_or(u32::MAX)
}

impl Generator<'_> {
    /// The variable itself, which for a reference is the pointer that it holds.
    pub(super) fn variable_itself(&self, id: VariableId, span: Span) -> Term {
        let variable = &self.program.variables[id];
        let place = match variable.home {
            Home::Register(register) => Place::Register(register, id),
            Home::Behind(register) => Place::Whole(Operand::Register(register)),
            Home::Static(slot) => Place::Whole(Operand::Constant(pointer::to(slot.into(), 0))),
        };
        Term {
            name: Some(variable.name.clone()),
            ..Term::new(variable.kind.clone(), place, span)
        }
    }

    /// What a reference refers to. Anything else is left as it is.
    pub(super) fn follow(&mut self, term: Term) -> Compiled<Term> {
        let Type::Reference(kind) = &term.kind else {
            return Ok(term);
        };
        let pointer = self.load(&term)?.at;
        Ok(Term {
            kind: (**kind).clone(),
            place: Place::At { pointer, offset: 0 },
            ..term
        })
    }

    pub(super) fn load(&mut self, term: &Term) -> Compiled<Value> {
        let at = match (&term.kind, term.place) {
            _ if let Some(known) = term.known => Operand::Constant(known),
            (_, Place::Value(operand)) => operand,
            (_, Place::Looks) => Operand::Constant(0),
            (_, Place::Property { owner, getter }) => self.read_property(term, owner, getter)?,
            (Type::Array(element, _), _) => {
                return Ok(Value {
                    kind: Type::Pointer(element.clone()),
                    at: self.address(term)?,
                });
            }
            (Type::Struct(_), _) => self.address(term)?,
            (_, Place::Register(register, _)) => {
                if !self.body.assigned.has(register) {
                    self.emit_about(Op::Require { register }, term, 0);
                    self.body.assigned.set(register, true);
                }
                Operand::Register(register)
            }
            _ => {
                let to = self.temporary()?;
                self.access(term, to, false)?;
                match term
                    .kind
                    .scalar()
                    .filter(|kind| kind.is_character() && self.survey.mixes_characters)
                {
                    Some(kind) => self.convert_scalar(Operand::Register(to), Scalar::Int, kind)?,
                    None => Operand::Register(to),
                }
            }
        };
        Ok(Value {
            kind: term.kind.clone(),
            at,
        })
    }

    /// Stores a value of the term's own type, and gives where it can be read now.
    pub(super) fn store(&mut self, term: &Term, value: Value) -> Compiled<Value> {
        match (&term.kind, term.place) {
            (_, Place::Value(_)) => return Err(Slip::NotAssignable.on(term.span)),
            (_, Place::Looks) => {}
            (_, Place::Property { owner, getter }) => {
                self.write_property(term, owner, getter, &value)?
            }
            (Type::Array(element, _), _)
                if **element == Type::CHAR && value.kind.pointee() == Some(&Type::CHAR) =>
            {
                return Err(Slip::TextAssigned {
                    name: self.quote(term.span),
                }
                .on(term.span));
            }
            (Type::Array(..), _) => {
                return Err(Slip::WholeArray {
                    name: self.quote(term.span),
                }
                .on(term.span));
            }
            _ if term.is_const => {
                return Err(Slip::Constant {
                    name: term.name.as_deref().unwrap_or("").into(),
                }
                .on(term.span));
            }
            (_, Place::Register(register, _)) => {
                self.give(register, value.at);
                self.body.assigned.set(register, true);
                return Ok(Value {
                    at: Operand::Register(register),
                    ..value
                });
            }
            (Type::Struct(_), _) => self.copy_elements(term, value.clone())?,
            _ => {
                let from = self.register(value.at)?;
                self.access(term, from, true)?;
            }
        }

        Ok(value)
    }

    /// Loads the term, which is in memory, into `register`, or stores it from there.
    fn access(&mut self, term: &Term, register: Register, stores: bool) -> Compiled<()> {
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
        let (loading, storing, indices) = match term.place {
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
                let (pointer, offset) = self.base_and_offset(term)?;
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
        self.emit_about(if stores { storing } else { loading }, term, indices);
        self.body.top = mark;
        Ok(())
    }

    fn base_and_offset(&mut self, term: &Term) -> Compiled<(Operand, usize)> {
        match term.place {
            Place::At { pointer, offset } => Ok((pointer, offset)),
            Place::Value(pointer) if matches!(term.kind, Type::Struct(_)) => Ok((pointer, 0)),
            _ => Ok((self.address(term)?, 0)),
        }
    }

    pub(super) fn address(&mut self, term: &Term) -> Compiled<Operand> {
        match term.place {
            Place::Value(_) | Place::Property { .. } | Place::Looks => {
                Err(Slip::NoAddress.on(term.span))
            }
            Place::Register(register, id) => {
                self.survey.addressed.insert(id);
                Ok(Operand::Register(register))
            }
            Place::Whole(pointer) | Place::At { pointer, offset: 0 } => Ok(pointer),
            Place::At { pointer, offset } => self.advance(pointer, Value::size(offset), &Type::INT),
            Place::Indexed { pointer, index } => {
                self.element_address(pointer, index, &term.kind, term, 1)
            }
            Place::Cell {
                pointer,
                row,
                column,
                columns,
            } => {
                let kind = Type::Array(Type::INT.into(), Length::Fixed(columns.into()));
                let row = self.element_address(pointer, row, &kind, term, 2)?;
                self.emit_about(
                    Op::CheckIndex {
                        index: column,
                        length: columns.into(),
                    },
                    term,
                    1,
                );
                self.advance(
                    row,
                    Value {
                        kind: LONG,
                        at: Operand::Register(column),
                    },
                    &Type::INT,
                )
            }
        }
    }

    fn element_address(
        &mut self,
        pointer: Operand,
        index: Register,
        kind: &Type,
        term: &Term,
        indices: usize,
    ) -> Compiled<Operand> {
        if !kind.is_fixed() {
            return self.advance(
                pointer,
                Value {
                    kind: LONG,
                    at: Operand::Register(index),
                },
                kind,
            );
        }
        let (pointer, to) = (self.register(pointer)?, self.temporary()?);
        self.emit_about(
            Op::Address {
                to,
                pointer,
                index,
                stride: narrow(self.elements(kind)),
            },
            term,
            indices,
        );
        Ok(Operand::Register(to))
    }

    /// `pointer + count`, for a pointer to `kind`.
    pub(super) fn advance(
        &mut self,
        pointer: Operand,
        count: Value,
        kind: &Type,
    ) -> Compiled<Operand> {
        let (count, stride) = match self.measure(kind, Self::elements)?.at {
            Operand::Constant(stride) => (count.at, stride as usize),
            stride => (
                self.operate(Binary::Multiply, Scalar::Long, count.at, stride)?,
                1,
            ),
        };
        if let (Operand::Constant(pointer), Operand::Constant(count)) = (pointer, count)
            && let Some(moved) = count
                .checked_mul(narrow(stride).into())
                .and_then(|by| pointer::advance(pointer, by))
        {
            return Ok(Operand::Constant(moved));
        }
        let (pointer, index) = (self.register(pointer)?, self.register(count)?);
        Ok(self
            .compute(LONG, |to| Op::Advance {
                to,
                pointer,
                index,
                stride: narrow(stride),
            })?
            .at)
    }

    /// The size of a type that may have variable lengths, where `of_fixed` measures any other.
    pub(super) fn measure(
        &mut self,
        kind: &Type,
        of_fixed: fn(&Self, &Type) -> usize,
    ) -> Compiled<Value> {
        if self.elements(kind.leaf()) == 0 || kind.lengths().contains(&Length::Open) {
            return Err(Slip::NoSize {
                kind: self.spell(kind),
            }
            .on(self.span));
        }
        if kind.is_fixed() {
            return Ok(Value::size(of_fixed(self, kind).min(i64::MAX as usize)));
        }
        let mut size = Value::size(of_fixed(self, kind.leaf()));
        for length in kind.lengths() {
            size.at = self.operate(
                Binary::Multiply,
                Scalar::Long,
                size.at,
                Self::length_operand(length),
            )?;
        }
        Ok(size)
    }

    pub(super) fn length_operand(length: Length) -> Operand {
        match length {
            Length::Fixed(length) => Operand::Constant(length as i64),
            Length::Variable(register) => Operand::Register(register),
            Length::Open => Operand::Constant(0),
        }
    }

    #[inline(never)]
    pub(super) fn element(&mut self, array: &Expression, index: &Expression) -> Compiled<Term> {
        let base = self.term(array)?;
        if base.kind.is_managed() {
            return self.managed_element(&base, index);
        }
        let (Type::Array(element, _) | Type::Pointer(element)) = &base.kind else {
            return Err(Slip::NotAnArray {
                name: self.quote(array.span),
            }
            .on(self.span));
        };
        let is_array = matches!(base.kind, Type::Array(..));
        let mut term = Term {
            name: base.name.clone(),
            indexed: base.indexed + 1,
            is_const: base.is_const && is_array,
            ..Term::new((**element).clone(), base.place, self.span)
        };
        self.measure_exists(element)?;
        if let (
            Type::Array(_, Length::Fixed(columns)),
            Place::Indexed {
                pointer,
                index: row,
            },
        ) = (&base.kind, base.place)
            && let Ok(columns) = u16::try_from(*columns)
            && element.is_simple()
        {
            term.place = Place::Cell {
                pointer,
                row,
                column: self.index(index)?,
                columns,
            };
            return Ok(term);
        }
        let pointer = self.load(&base)?.at;
        let index = self.index(index)?;
        let is_bounded_by_object = matches!(base.place, Place::Whole(_)) && element.is_fixed();
        match base.kind {
            _ if is_bounded_by_object => {}
            Type::Array(_, Length::Fixed(length)) => self.emit_about(
                Op::CheckIndex {
                    index,
                    length: narrow(length),
                },
                &term,
                1,
            ),
            Type::Array(_, Length::Variable(length)) => {
                self.emit_about(Op::CheckIndexAgainst { index, length }, &term, 1)
            }
            _ => {}
        }
        term.place = Place::Indexed { pointer, index };
        Ok(term)
    }

    fn measure_exists(&self, kind: &Type) -> Compiled<()> {
        if self.elements(kind.leaf()) == 0 {
            Err(Slip::NoSize {
                kind: self.spell(kind),
            }
            .on(self.span))
        } else {
            Ok(())
        }
    }

    pub(super) fn index(&mut self, index: &Expression) -> Compiled<Register> {
        let value = self.integer(index)?;
        self.register(value.at)
    }

    pub(super) fn dereference(&mut self, pointer: &Expression) -> Compiled<Term> {
        let term = self.term(pointer)?;
        // A handle and its object are one here.
        if term.kind.is_managed() {
            return Ok(term);
        }
        if matches!(term.kind, Type::Struct(_)) {
            return Err(Slip::NeedsDot {
                name: self.quote(pointer.span),
            }
            .on(pointer.span));
        }
        let value = self.load(&term)?;
        let kind = value
            .kind
            .pointee()
            .ok_or_else(|| self.bad_operand(&value.kind))?
            .clone();
        self.measure_exists(&kind)?;
        Ok(Term {
            name: term.name,
            ..Term::new(
                kind,
                Place::At {
                    pointer: value.at,
                    offset: 0,
                },
                self.span,
            )
        })
    }

    /// A field of the struct `id`, and its position among them.
    pub(super) fn field(&self, id: usize, name: &Name) -> Compiled<(usize, &Field)> {
        let fields = &self.program.structures.0[id].fields;
        fields
            .iter()
            .enumerate()
            .find(|(_, field)| field.name == name.text)
            .ok_or_else(|| {
                let text = name.text.to_string();
                match similar(&text, fields.iter().map(|field| &*field.name)) {
                    _ if self.library_structures.values().any(|&known| known == id) => {
                        Feature::Library.named(&text, name.span)
                    }
                    Some(meant) => Slip::Misspelt { name: text, meant }.on(name.span),
                    None => Slip::UnknownMember {
                        name: text,
                        kind: self.spell(&Type::Struct(id)),
                    }
                    .on(name.span),
                }
            })
    }

    #[inline(never)]
    pub(super) fn member(&mut self, structure: &Expression, name: &Name) -> Compiled<Term> {
        let base = self.term(structure)?;
        if base.kind.is_managed() {
            return self.property(&base, name);
        }
        let id = match base.kind {
            Type::Struct(id) => id,
            Type::Pointer(_) => {
                return Err(Slip::NeedsArrow {
                    name: self.quote(structure.span),
                }
                .on(name.span));
            }
            _ => return Err(self.bad_operand(&base.kind)),
        };
        let (_, field) = self.field(id, name)?;
        let (kind, inside) = (field.kind.clone(), field.offset);
        let (pointer, offset) = self.base_and_offset(&base)?;
        let place = Place::At {
            pointer,
            offset: offset.saturating_add(inside),
        };
        let is_const = base.is_const && kind.leaf().pointee().is_none();
        let name = if kind.is_simple() && kind.pointee().is_none() {
            base.name
        } else {
            Some(name.text.clone())
        };
        Ok(Term {
            name,
            is_const,
            ..Term::new(kind, place, self.span)
        })
    }
}
