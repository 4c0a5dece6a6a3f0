//! Initial values: lists in braces, and strings.

use std::iter::Peekable;
use std::slice::Iter;

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::Slip;
use crate::c::compiler::builtins::{Builtin, Memory};
use crate::c::compiler::syntax::{Expression, ExpressionKind};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, Length, Scalar, Type, arithmetic};

/// One value of a list, and where it goes.
struct Part<'e> {
    offset: usize,
    kind: Type,
    source: Source<'e>,
}

enum Source<'e> {
    Value(&'e Node),
    Character(u8),
    /// The list ends before this part, which needs more than zeros.
    Nothing,
    /// The same for this field of the part, which is a struct.
    NoField(usize),
}

type Items<'e> = Peekable<Iter<'e, Node>>;

/// The string that `item` gives to an array of characters.
fn text_for<'e>(item: &'e Node, kind: &Type) -> Option<&'e [u8]> {
    let holds_text = matches!(kind, Type::Array(element, _) if element.scalar().is_some_and(Scalar::is_character));
    match item.items() {
        _ if !holds_text => None,
        Some([only]) => only.text(),
        _ => item.text(),
    }
}

/// Those of a list, or of a constructor.
fn values_of(node: &Node) -> Option<&[Node]> {
    match &node.form {
        Form::Pending(Pending::List(values) | Pending::Arguments(values)) => Some(values),
        _ => None,
    }
}

/// Visual C++ counts two bytes for a Japanese character where UTF-8 has three, so `char mark[3] = "○"` gets more room.
pub(super) fn widened_for_text(kind: &Type, value: &Expression) -> Type {
    match kind {
        Type::Array(element, Length::Fixed(length))
            if element.scalar().is_some_and(Scalar::is_character) =>
        {
            let needs = value.walk().filter_map(|part| {
                let ExpressionKind::Text(bytes) = &part.kind else {
                    return None;
                };
                let in_shift_jis: usize = String::from_utf8_lossy(bytes)
                    .chars()
                    .map(|c| c.len_utf8().min(2))
                    .sum();
                (in_shift_jis < *length).then_some(bytes.len() + 1)
            });
            Type::Array(
                element.clone(),
                Length::Fixed(needs.fold(*length, usize::max)),
            )
        }
        Type::Array(element, length) => {
            Type::Array(widened_for_text(element, value).into(), *length)
        }
        _ => kind.clone(),
    }
}

impl Typer<'_> {
    /// A new `kind` with this initial value.
    pub(super) fn made_of(&mut self, value: Node, kind: &Type) -> Compiled<Node> {
        if !kind.is_simple() {
            let place = self.temporary(kind)?;
            let made = self.initialise(place.clone(), value, false)?;
            return Ok(after(vec![made], place));
        }
        match values_of(&value) {
            None => self.converted(value, kind),
            Some([]) => Ok(self.number(kind.clone(), 0)),
            Some([only]) => self.nested(only.span, |this| this.converted(only.clone(), kind)),
            Some([_, extra, ..]) => Err(Slip::TooManyValues {
                kind: self.spell(kind),
            }
            .on(extra.span)),
        }
    }

    /// Gives a place its first value. The place is used several times.
    #[inline(never)]
    pub(super) fn initialise(
        &mut self,
        place: Node,
        value: Node,
        is_zeroed: bool,
    ) -> Compiled<Node> {
        let kind = place.kind.clone();
        if kind.is_simple() {
            let value = self.converted(value, &kind)?;
            return Ok(self.put(place, value));
        }
        let is_list = value.items().is_some();
        match values_of(&value) {
            Some([only]) if only.kind == kind && kind.is_object() => {
                self.copy_construct(place, only.clone())
            }
            Some(values) if !self.is_aggregate(&kind) => self.nested(value.span, |this| {
                this.construct(place, values.to_vec(), is_list)
            }),
            Some([only]) if !is_list && kind.is_object() => {
                self.initialise(place, only.clone(), is_zeroed)
            }
            None if value.kind == kind && kind.is_object() => self.copy_construct(place, value),
            None if kind.is_object() => {
                self.nested(value.span, |this| this.construct_from(place, value))
            }
            _ => self.initialise_parts(place, &value, is_zeroed),
        }
    }

    fn initialise_parts(&mut self, whole: Node, list: &Node, is_zeroed: bool) -> Compiled<Node> {
        let ((_, parts), mut setup) = (self.parts_of(list, &whole.kind)?, Setup::new());
        if !is_zeroed {
            setup.push(self.fill(whole.clone(), 0)?);
        }
        for Part {
            offset,
            kind,
            source,
        } in parts
        {
            let place = self.part(&whole, offset, kind.clone());
            setup.push(match source {
                Source::Value(value) => self.initialise(place, value.clone(), true)?,
                Source::Character(byte) => self.put(
                    place,
                    self.int(arithmetic::wrap(
                        byte.into(),
                        kind.scalar().unwrap_or(Scalar::Char),
                    )),
                ),
                Source::Nothing => self.construct_by_default(place)?,
                Source::NoField(position) => self.construct_field(place, position)?,
            });
        }
        Ok(self.all(setup))
    }

    /// The length that a list gives to an array with none.
    pub(super) fn length_of_list(&mut self, list: &Node, kind: &Type) -> Compiled<usize> {
        Ok(self.parts_of(list, kind)?.0.max(1))
    }

    /// The parts that `list` gives to a `kind`, and how many elements of the outermost array they reach.
    fn parts_of<'e>(&mut self, list: &'e Node, kind: &Type) -> Compiled<(usize, Vec<Part<'e>>)> {
        fn is_zero(node: &Node) -> bool {
            values_of(node).map_or(node.constant() == Some(0), |values| {
                values.iter().all(is_zero)
            })
        }
        if values_of(list).is_none() && text_for(list, kind).is_none() {
            return Err(Slip::NeedsBraces.on(list.span));
        }
        let mut parts = Vec::new();
        // The only list that suits an array of any size.
        if matches!(kind, Type::Array(_, Length::Variable(_))) && is_zero(list) {
            parts.push(Part {
                offset: 0,
                kind: kind.clone(),
                source: Source::Nothing,
            });
            return Ok((0, parts));
        }
        let count = self.take(
            &mut std::slice::from_ref(list).iter().peekable(),
            kind,
            0,
            &mut parts,
        )?;
        Ok((count, parts))
    }

    /// Takes as many items as one `kind` needs, since inner braces may be left out.
    fn take<'e>(
        &mut self,
        items: &mut Items<'e>,
        kind: &Type,
        offset: usize,
        parts: &mut Vec<Part<'e>>,
    ) -> Compiled<usize> {
        let Some(&item) = items.peek() else {
            return Ok(0);
        };
        let too_many = |this: &Self, extra: &Node| {
            Slip::TooManyValues {
                kind: this.spell(kind),
            }
            .on(extra.span)
        };
        self.nested(item.span, |this| match (values_of(item), kind) {
            (_, Type::Array(element, length)) if let Some(bytes) = text_for(item, kind) => {
                if matches!(length, Length::Fixed(length) if bytes.len() > *length) {
                    return Err(too_many(this, item));
                }
                let part = |(at, &byte)| Part {
                    offset: offset.saturating_add(at),
                    kind: (**element).clone(),
                    source: Source::Character(byte),
                };
                parts.extend(bytes.iter().enumerate().map(part));
                items.next();
                Ok(bytes.len() + 1)
            }
            (Some(inner), _) if this.is_aggregate(kind) => {
                items.next();
                let (mut inner, kind) = (inner.iter().peekable(), this.listed_as(kind, inner));
                let count = this.take_members(&mut inner, &kind, offset, parts)?;
                inner
                    .next()
                    .map_or(Ok(count), |extra| Err(too_many(this, extra)))
            }
            (None, _) if this.is_aggregate(kind) && (item.kind != *kind || !kind.is_object()) => {
                this.take_members(items, &this.listed_as(kind, &[]), offset, parts)
            }
            _ => {
                parts.push(Part {
                    offset,
                    kind: kind.clone(),
                    source: Source::Value(item),
                });
                items.next();
                Ok(1)
            }
        })
    }

    fn take_members<'e>(
        &mut self,
        items: &mut Items<'e>,
        kind: &Type,
        offset: usize,
        parts: &mut Vec<Part<'e>>,
    ) -> Compiled<usize> {
        let mut count = 0;
        while let Some(&item) = items.peek() {
            if let (Form::Pending(Pending::Designated(name, value)), Type::Struct(_)) =
                (&item.form, kind)
            {
                let (id, position) = self.field(kind, name)?;
                self.leave_out(kind, count..position, offset, parts);
                let field = &self.program.structures.0[id].fields[position];
                let (member, offset) = (field.kind.clone(), offset.saturating_add(field.offset));
                self.take(
                    &mut std::slice::from_ref(&**value).iter().peekable(),
                    &member,
                    offset,
                    parts,
                )?;
                items.next();
                count = position + 1;
                continue;
            }
            let (member, inside) = match (kind, self.program.structures.fields(kind).get(count)) {
                (Type::Array(_, Length::Fixed(length)), _) if count == *length => break,
                (Type::Array(element, _), _) => (
                    (**element).clone(),
                    self.elements(element).saturating_mul(count),
                ),
                (_, Some(field)) => (field.kind.clone(), field.offset),
                _ => break,
            };
            if self.elements(&member) == 0 {
                return Err(Slip::NotConstant.on(self.span));
            }
            self.take(items, &member, offset.saturating_add(inside), parts)?;
            count += 1;
        }
        let all = kind
            .dimensions()
            .first()
            .copied()
            .unwrap_or(self.program.structures.fields(kind).len());
        self.leave_out(kind, count..all, offset, parts);
        Ok(count)
    }

    /// Notes those of an array's elements or a struct's fields that the list has no value for.
    fn leave_out(
        &self,
        kind: &Type,
        members: std::ops::Range<usize>,
        offset: usize,
        parts: &mut Vec<Part>,
    ) {
        match kind {
            _ if members.is_empty() || !self.needs(kind).construction => {}
            Type::Array(element, _) => parts.push(Part {
                offset: offset.saturating_add(self.elements(element).saturating_mul(members.start)),
                kind: Type::Array(element.clone(), Length::Fixed(members.len())),
                source: Source::Nothing,
            }),
            _ => parts.extend(members.map(|position| Part {
                offset,
                kind: kind.clone(),
                source: Source::NoField(position),
            })),
        }
    }

    pub(super) fn fill(&mut self, whole: Node, value: i64) -> Compiled<Node> {
        let count = self.measure(&whole.kind, Self::elements)?;
        let arguments = vec![self.address(whole)?, count, self.int(value)];
        self.builtin(Builtin::Memory(Memory::Fill), arguments, Type::Void)
    }
}
