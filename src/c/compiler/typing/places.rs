//! Elements, fields, and what pointers point at.

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::Slip;
use crate::c::compiler::stream_classes;
use crate::c::compiler::syntax::{Binary, Expression, Name};
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::{Compiled, Length, Scalar, Type};

impl<'t> Typer<'t> {
    /// What a reference refers to. Anything else is left as it is.
    pub(super) fn follow(&mut self, node: Node) -> Compiled<Node> {
        let Type::Reference(kind) = node.kind.clone() else {
            return Ok(node);
        };
        let (span, pointer) = (node.span, self.load(node)?);
        Ok(Node {
            span,
            ..self.pointee(pointer, (*kind).clone())
        })
    }

    #[inline(never)]
    pub(super) fn element(
        &mut self,
        array: &'t Expression,
        index: &'t Expression,
    ) -> Compiled<Node> {
        let base = self.term(array)?;
        if base.kind.is_managed() {
            return self.managed_element(base, index);
        } else if base.kind.is_object() || matches!(base.kind, Type::Iterator(_)) {
            return self.item(base, array, index);
        }
        let (Type::Array(element, _) | Type::Pointer(element)) = &base.kind else {
            return Err(Slip::NotAnArray {
                name: self.quote(array.span),
            }
            .on(self.span));
        };
        self.require_size(element)?;
        let index = self.integer(index)?;
        self.element_at(base, index)
    }

    /// Of an array or a pointer.
    pub(super) fn element_at(&mut self, base: Node, index: Node) -> Compiled<Node> {
        let (Type::Array(kind, _) | Type::Pointer(kind)) = &base.kind else {
            return Err(self.bad_operand(&base.kind));
        };
        let length = base.kind.lengths().first().copied();
        let mut element = Node {
            name: base.name.clone(),
            indexed: base.indexed.saturating_add(1),
            is_const: base.is_const && length.is_some(),
            ..self.number((**kind).clone(), 0)
        };
        if kind.is_fixed() {
            let base = if length.is_some() {
                base
            } else {
                self.load(base)?
            };
            element.form = Form::Element(Box::new([base, index]));
            return Ok(element);
        }
        // Rows whose length is a variable.
        let (mut setup, first) = (Setup::new(), self.load(base)?);
        let (first, index) = (self.keep(first, &mut setup), self.keep(index, &mut setup));
        if let Some(length) = length.filter(|&length| length != Length::Open) {
            let sides = Box::new([index.clone(), self.length_value(length)]);
            setup.push(element.with_form(
                Type::LONG,
                Form::Checked {
                    sides,
                    is_of_text: false,
                },
            ));
        }
        element.form = Form::Pointee(Box::new(after(setup, self.advance(first, index)?)));
        Ok(element)
    }

    /// `&a[n]` is the end of `a`, and no mistake.
    pub(super) fn address_or_end(&mut self, place: Node) -> Compiled<Node> {
        match place.form {
            Form::Element(sides) => {
                let [base, index] = *sides;
                let first = self.read(base)?;
                self.advance(first, index)
            }
            Form::Pointee(mut pointer) if !place.kind.is_fixed() => {
                if let Form::Sequence(parts) = &mut pointer.form {
                    parts.retain(|part| !matches!(part.form, Form::Checked { .. }));
                }
                Ok(pointer.retyped(place.kind.pointer()))
            }
            _ => self.address(place),
        }
    }

    /// A value that may only mark where a range ends, as `a[16]` does in `int a[16][16]`.
    pub(super) fn bound(&mut self, node: Node) -> Compiled<Node> {
        match (&node.kind, &node.form) {
            (Type::Array(element, _), Form::Element(_) | Form::Pointee(_)) => {
                let kind = Type::Pointer(element.clone());
                Ok(self.address_or_end(node)?.retyped(kind))
            }
            _ => self.read(node),
        }
    }

    /// `pointer + count`.
    pub(super) fn advance(&mut self, pointer: Node, count: Node) -> Compiled<Node> {
        let kind = pointer.kind.clone();
        let size = self.measure(kind.pointee().unwrap_or(&Type::Void), Self::elements)?;
        let (count, stride) = match size.constant() {
            Some(stride) => (count, stride as usize),
            None => (self.operate(Binary::Multiply, Scalar::Long, count, size), 1),
        };
        Ok(self.node(
            kind,
            Form::Advance {
                sides: Box::new([pointer, count]),
                stride,
            },
        ))
    }

    /// The size of a type that may have variable lengths, where `of_fixed` measures any other.
    pub(super) fn measure(
        &mut self,
        kind: &Type,
        of_fixed: fn(&Self, &Type) -> usize,
    ) -> Compiled<Node> {
        if self.elements(kind.leaf()) == 0 || kind.lengths().contains(&Length::Open) {
            return Err(Slip::NoSize {
                kind: self.spell(kind),
            }
            .on(self.span));
        }
        if kind.is_fixed() {
            return Ok(self.size(of_fixed(self, kind).min(i64::MAX as usize)));
        }
        let mut size = self.size(of_fixed(self, kind.leaf()));
        for length in kind.lengths() {
            size = self.operate(
                Binary::Multiply,
                Scalar::Long,
                size,
                self.length_value(length),
            );
        }
        Ok(size.retyped(Type::SIZE))
    }

    pub(super) fn length_value(&self, length: Length) -> Node {
        match length {
            Length::Fixed(length) => self.size(length),
            Length::Variable(register) => self.node(
                Type::SIZE,
                Form::Load(Box::new(self.node(Type::SIZE, Form::Register(register)))),
            ),
            Length::Open => self.size(0),
        }
    }

    fn require_size(&self, kind: &Type) -> Compiled<()> {
        match self.elements(kind.leaf()) {
            0 => Err(Slip::NoSize {
                kind: self.spell(kind),
            }
            .on(self.span)),
            _ => Ok(()),
        }
    }

    pub(super) fn dereference(&mut self, pointer: &'t Expression) -> Compiled<Node> {
        let node = self.term(pointer)?;
        // A handle and its object are one here, and so are a function and a pointer to it.
        if node.kind.is_managed() || matches!(node.kind.pointee(), Some(Type::Routine(_))) {
            return Ok(node);
        } else if node.kind.is_object() {
            let result = self.overloaded("*", &[node], true)?;
            return result.ok_or_else(|| {
                Slip::NeedsDot {
                    name: self.quote(pointer.span),
                }
                .on(pointer.span)
            });
        }
        // In a `const` method, what `this` points at is.
        let is_const = node.is_const && node.name.as_deref() == Some("this");
        let value = self.load(node)?;
        Ok(Node {
            is_const,
            ..self.pointed_at(value)?
        })
    }

    /// What the value of a pointer or an iterator stands for.
    pub(super) fn pointed_at(&mut self, pointer: Node) -> Compiled<Node> {
        match pointer.kind.clone() {
            Type::Iterator(cursor) => self.item_under(pointer, &cursor),
            Type::Pointer(kind) => self
                .require_size(&kind)
                .map(|()| self.pointee(pointer, (*kind).clone())),
            kind => Err(self.bad_operand(&kind)),
        }
    }

    #[inline(never)]
    pub(super) fn member(&mut self, structure: &'t Expression, name: &Name) -> Compiled<Node> {
        let base = self.term(structure)?;
        if base.kind.is_managed() {
            return self.property(base, name);
        }
        if self.class_of_stream(&base).is_some() && stream_classes::constant(&name.text).is_some() {
            return self.stream_constant(name);
        }
        self.require_object(&base, structure, name)?;
        match self.member_symbol(&base.kind, name) {
            None | Some(super::Symbol::Field) => self.field_of(base, name),
            Some(symbol) => self.stands_for(symbol, name),
        }
    }

    /// Refuses a `.` after what has no members.
    pub(super) fn require_object(
        &self,
        base: &Node,
        written: &Expression,
        name: &Name,
    ) -> Compiled<()> {
        match base.kind {
            Type::Struct(_) | Type::Container(_) => Ok(()),
            Type::Pointer(_) | Type::Iterator(_) => Err(Slip::NeedsArrow {
                name: self.quote(written.span),
            }
            .on(name.span)),
            _ => Err(self.bad_operand(&base.kind)),
        }
    }

    pub(super) fn field_of(&mut self, base: Node, name: &Name) -> Compiled<Node> {
        let (id, position) = self.field(&base.kind, name)?;
        let traits = self.classes[id]
            .fields
            .get(position)
            .copied()
            .unwrap_or_default();
        if traits.is_private {
            self.require_access(id, name)?;
        }
        let kind = &self.program.structures.0[id].fields[position].kind;
        let is_const = (traits.is_const
            || base.is_const && !traits.is_mutable && !matches!(kind, Type::Reference(_)))
            && kind.referent().leaf().pointee().is_none();
        let field = self.nth_field(base, position);
        Ok(Node {
            is_const,
            ..self.follow(field)?
        })
    }

    /// For a reference, the pointer that it holds.
    pub(super) fn nth_field(&self, base: Node, position: usize) -> Node {
        let field = &self.program.structures.fields(&base.kind)[position];
        let is_number = field.kind.is_simple()
            && field.kind.pointee().is_none()
            && base.name.as_deref() != Some("this");
        let name = if is_number || field.name.is_empty() {
            base.name.clone()
        } else {
            Some(field.name.clone())
        };
        Node {
            name,
            is_const: base.is_const,
            ..self.node(field.kind.clone(), Form::Part(Box::new(base), field.offset))
        }
    }
}
