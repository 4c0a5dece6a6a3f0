//! The items of containers, by index and by iterator.

use super::types::iterator_over;
use crate::c::Slip;
use crate::c::compiler::builtins::{Builtin, Items};
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind};
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::types::Cursor;
use crate::c::compiler::typing::Typer;
use crate::c::compiler::typing::nodes::{Setup, after, unfold};
use crate::c::compiler::{Compiled, Family, Length, Scalar, Shape, Type};

impl<'t> Typer<'t> {
    /// `base[index]`, of an object or an iterator.
    #[inline(never)]
    pub(in crate::c::compiler::typing) fn item(
        &mut self,
        base: Node,
        written: &Expression,
        index: &'t Expression,
    ) -> Compiled<Node> {
        let (mut base, mut setup) = (self.as_plain_array(base), Setup::new());
        let family = base.kind.container().map(|container| container.family);
        if let Type::Array(..) = base.kind {
            let index = self.integer(index)?;
            return self.element_at(base, index);
        } else if let Type::Iterator(_) = base.kind {
            let (first, count) = (self.load(base)?, self.integer(index)?);
            let moved = self.apply(Binary::Add, first, count)?;
            return self.pointed_at(moved);
        } else if !matches!(family, Some(Family::Vector | Family::Text)) {
            let operands = [base, self.term(index)?];
            return match self.overloaded("[]", &operands, true)? {
                Some(item) => Ok(item),
                None if self.has_standard_method(&operands[0].kind, "operator[]") => {
                    Err(self.unsuited("[]", &operands[1..]))
                }
                None => Err(Slip::NotAnArray {
                    name: self.quote(written.span),
                }
                .on(self.span)),
            };
        }
        let mut position = self.integer(index)?;
        // A call may make the row grow, so the row is looked for after it.
        if index
            .walk()
            .any(|part| matches!(part.kind, ExpressionKind::Call(..)))
        {
            base = self.pin(base, &mut setup)?;
            position = self.keep(position, &mut setup);
        }
        let (is_const, row) = (base.is_const, self.row_of(base)?);
        let item = self.element_at(row, position)?;
        Ok(after(
            setup,
            Node {
                is_const: is_const && item.kind.pointee().is_none(),
                ..item
            },
        ))
    }

    /// A pointer to the first item of a row, or to the first handle of a container's nodes.
    pub(in crate::c::compiler::typing) fn row_of(&mut self, whole: Node) -> Compiled<Node> {
        let Some(container) = whole.kind.container() else {
            return self.load(self.as_plain_array(whole));
        };
        let mut kind = container.item.clone().pointer();
        if container.family.has_nodes() {
            kind = kind.pointer();
        }
        let row = whole.with_form(kind, Form::Constant(0));
        Ok(Node {
            form: Form::Load(Box::new(Node {
                is_inner: true,
                ..whole
            })),
            is_const: false,
            is_temporary: false,
            ..row
        })
    }

    /// How many items it has.
    pub(super) fn size_of_container(&mut self, whole: Node) -> Compiled<Node> {
        let Some(container) = whole.kind.container() else {
            return Ok(self.size(self.as_plain_array(whole).kind.dimensions()[0]));
        };
        let (stride, spare) = (
            self.program.structures.stride(container),
            container.family.spare(),
        );
        let handle = Box::new(self.row_of(whole)?);
        Ok(self.node(
            Type::SIZE,
            Form::Size {
                handle,
                stride,
                spare,
            },
        ))
    }

    /// A place that is to be written. A `string`'s closing `\0` may only be read.
    pub(in crate::c::compiler::typing) fn short_of_terminator(&mut self, place: Node) -> Node {
        let is_of_text =
            |row: &Node| matches!(&row.form, Form::Load(whole) if whole.kind.is_text());
        if !matches!(&place.last().form, Form::Element(sides) if is_of_text(&sides[0])) {
            return place;
        }
        let mut setup = Setup::new();
        let mut place = unfold(place, &mut setup);
        if let Form::Element(sides) = &mut place.form {
            let [row, index] = sides.clone().map(|side| self.keep(side, &mut setup));
            let length = self.node(
                Type::SIZE,
                Form::Size {
                    handle: Box::new(row.clone()),
                    stride: 1,
                    spare: 1,
                },
            );
            **sides = [row, index.clone()];
            let checking = Form::Checked {
                sides: Box::new([index, length]),
                is_of_text: true,
            };
            setup.push(place.with_form(Type::LONG, checking));
        }
        after(setup, place)
    }

    /// An `array` or a `bitset` as the plain array that it holds. Anything else is left as it is.
    pub(in crate::c::compiler::typing) fn as_plain_array(&self, whole: Node) -> Node {
        let (item, length) = match self.program.structures.shape(&whole.kind) {
            Shape::Array(item, length) => (item.clone(), *length),
            Shape::Bitset(length) => (Type::BOOL, *length),
            _ => return whole,
        };
        whole.retyped(Type::Array(item.into(), Length::Fixed(length)))
    }

    /// The type whose parts a list with these `values` gives. An `array` may have a second pair of braces.
    pub(in crate::c::compiler::typing) fn listed_as(&self, kind: &Type, values: &[Node]) -> Type {
        let Shape::Array(item, length) = self.program.structures.shape(kind) else {
            return kind.clone();
        };
        let plain = Type::Array(item.clone().into(), Length::Fixed(*length));
        match values {
            [only] if only.items().is_some() => Type::Array(plain.into(), Length::Fixed(1)),
            _ => plain,
        }
    }

    /// The iterator that goes the other way from the same place.
    pub(super) fn turned(&self, iterator: Node) -> Node {
        let kind = match &iterator.kind {
            Type::Iterator(cursor) => {
                iterator_over(cursor.item.clone(), cursor.is_of_nodes, !cursor.is_reverse)
            }
            kind => iterator_over(kind.pointee().unwrap_or(kind).clone(), false, true),
        };
        iterator.retyped(kind)
    }

    pub(in crate::c::compiler::typing) fn item_under(
        &mut self,
        iterator: Node,
        cursor: &Cursor,
    ) -> Compiled<Node> {
        if !cursor.is_reverse {
            return Ok(self.pointee(iterator, cursor.item.clone()));
        }
        let name = iterator.name.clone();
        let before = self.apply(Binary::Subtract, self.turned(iterator), self.int(1))?;
        self.pointed_at(Node { name, ..before })
    }

    pub(in crate::c::compiler::typing) fn apply_to_iterator(
        &mut self,
        operator: Binary,
        left: Node,
        right: Node,
    ) -> Compiled<Node> {
        let is_reverse = matches!(&left.kind, Type::Iterator(cursor) if cursor.is_reverse);
        match operator {
            Binary::Add | Binary::Subtract if right.kind.is_integer() => {
                let mut count = self.convert(right, &Type::LONG)?;
                if is_reverse != (operator == Binary::Subtract) {
                    count = self.operate(Binary::Subtract, Scalar::Long, self.int(0), count);
                }
                let (kind, name) = (left.kind.clone(), left.name.clone());
                let moved = match is_reverse {
                    true => self.apply(Binary::Add, self.turned(left), count)?,
                    false => self.builtin(
                        Builtin::Items(Items::Advance),
                        vec![left, count],
                        kind.clone(),
                    )?,
                };
                Ok(Node {
                    name,
                    kind,
                    ..moved
                })
            }
            _ if left.kind != right.kind => Err(self.wrong_type(&right.kind, &left.kind)),
            Binary::Equal | Binary::NotEqual => {
                Ok(self.operate(operator, Scalar::Long, left, right))
            }
            _ if operator != Binary::Subtract && !operator.is_comparison() => {
                Err(self.bad_operand(&left.kind))
            }
            _ if is_reverse => self.apply(operator, self.turned(right), self.turned(left)),
            _ => {
                let [left, right] = [left, right]
                    .map(|side| self.builtin(Builtin::Items(Items::Index), vec![side], Type::LONG));
                self.apply(operator, left?, right?)
            }
        }
    }
}
