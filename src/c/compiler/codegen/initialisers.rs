//! Initial values: lists in braces, and strings.

use std::iter::Peekable;
use std::slice::Iter;

use super::{Generator, Place, Term, Value};
use crate::c::Slip;
use crate::c::compiler::builtins::{Builtin, Memory};
use crate::c::compiler::syntax::{Expression, ExpressionKind};
use crate::c::compiler::{Compiled, Length, Scalar, Type, arithmetic};

/// One value of a list, and where it goes.
pub(super) struct Part<'e> {
    offset: usize,
    kind: Type,
    source: Source<'e>,
}

enum Source<'e> {
    Expression(&'e Expression),
    Character(u8),
}

type Items<'e> = Peekable<Iter<'e, Expression>>;

/// The string that `item` gives to an array of characters.
fn text_for<'e>(item: &'e Expression, kind: &Type) -> Option<&'e [u8]> {
    let holds_text = matches!(kind, Type::Array(element, _) if element.scalar().is_some_and(Scalar::is_character));
    match &item.kind {
        ExpressionKind::Text(bytes) if holds_text => Some(bytes),
        ExpressionKind::List(items)
            if holds_text
                && matches!(
                    &items[..],
                    [Expression {
                        kind: ExpressionKind::Text(_),
                        ..
                    }]
                ) =>
        {
            text_for(&items[0], kind)
        }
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

impl Generator<'_> {
    /// The parts that `value` gives to a `kind`, and how many elements of the outermost array they reach.
    pub(super) fn parts_of<'e>(
        &mut self,
        value: &'e Expression,
        kind: &Type,
    ) -> Compiled<(usize, Vec<Part<'e>>)> {
        let is_list = matches!(value.kind, ExpressionKind::List(_));
        if matches!(kind, Type::Array(..)) && !is_list && text_for(value, kind).is_none() {
            return Err(Slip::NeedsBraces.on(value.span));
        }
        let is_zero = |part: &Expression| {
            matches!(
                part.kind,
                ExpressionKind::List(_) | ExpressionKind::Integer { value: 0, .. }
            )
        };
        // The only list that suits an array of any size.
        if matches!(kind, Type::Array(_, Length::Variable(_))) && value.walk().all(is_zero) {
            return Ok((0, Vec::new()));
        }
        let mut parts = Vec::new();
        let count = self.take(
            &mut std::slice::from_ref(value).iter().peekable(),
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
        self.nested(item.span, |this| match (&item.kind, kind) {
            (_, Type::Array(element, length)) if let Some(bytes) = text_for(item, kind) => {
                if matches!(length, Length::Fixed(length) if bytes.len() > *length) {
                    return Err(Slip::TooManyValues {
                        kind: this.spell(kind),
                    }
                    .on(item.span));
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
            (ExpressionKind::List(inner), _) => {
                items.next();
                let mut inner = inner.iter().peekable();
                let count = this.take_members(&mut inner, kind, offset, parts)?;
                inner.next().map_or(Ok(count), |extra| {
                    Err(Slip::TooManyValues {
                        kind: this.spell(kind),
                    }
                    .on(extra.span))
                })
            }
            (_, Type::Array(..)) => this.take_members(items, kind, offset, parts),
            (_, Type::Struct(_)) if this.type_of(item)? != *kind => {
                this.take_members(items, kind, offset, parts)
            }
            _ => {
                parts.push(Part {
                    offset,
                    kind: kind.clone(),
                    source: Source::Expression(item),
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
        while let Some(item) = items.peek() {
            if let (ExpressionKind::Designated(name, value), &Type::Struct(id)) = (&item.kind, kind)
            {
                let (position, field) = self.field(id, name)?;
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
            let (member, inside) = match kind {
                Type::Array(_, Length::Fixed(length)) if count == *length => break,
                Type::Array(element, _) => (
                    (**element).clone(),
                    self.elements(element).saturating_mul(count),
                ),
                Type::Struct(id) => match self.program.structures.0[*id].fields.get(count) {
                    Some(field) => (field.kind.clone(), field.offset),
                    None => break,
                },
                _ if count == 0 => (kind.clone(), 0),
                _ => break,
            };
            if self.elements(&member) == 0 {
                return Err(Slip::NotConstant.on(self.span));
            }
            self.take(items, &member, offset.saturating_add(inside), parts)?;
            count += 1;
        }
        Ok(count)
    }

    pub(super) fn store_parts(&mut self, whole: &Term, parts: Vec<Part>) -> Compiled<()> {
        let pointer = self.address(whole)?;
        for Part {
            offset,
            kind,
            source,
        } in parts
        {
            let mark = self.body.top;
            let value = match source {
                Source::Expression(expression) => self.value_as(expression, &kind)?,
                Source::Character(byte) => Value::constant(
                    kind.clone(),
                    arithmetic::wrap(byte.into(), kind.scalar().unwrap_or(Scalar::Char)),
                ),
            };
            self.store(
                &Term {
                    kind,
                    place: Place::At { pointer, offset },
                    ..whole.clone()
                },
                value,
            )?;
            self.body.top = mark;
        }
        Ok(())
    }

    pub(super) fn fill(&mut self, whole: &Term, value: i64) -> Compiled<()> {
        let pointer = Value {
            kind: Type::Void.pointer(),
            at: self.address(whole)?,
        };
        let arguments = [
            pointer,
            self.measure(&whole.kind, Self::elements)?,
            Value::int(value),
        ];
        self.call_builtin(Builtin::Memory(Memory::Fill), &arguments, Type::Void)
            .map(drop)
    }

    /// The value of a list in braces, or the address that a reference takes. `None` if it is neither.
    #[inline(never)]
    pub(super) fn listed_or_referred(
        &mut self,
        expression: &Expression,
        kind: &Type,
    ) -> Compiled<Option<Value>> {
        let at = match (&expression.kind, kind) {
            (_, Type::Reference(_)) => return self.bind(expression, kind, true).map(Some),
            (ExpressionKind::List(_), Type::ManagedArray(..)) => {
                return self
                    .create(kind.clone(), std::slice::from_ref(expression))
                    .map(Some);
            }
            (ExpressionKind::List(items), _) if kind.is_simple() => match &items[..] {
                [] => return Ok(Some(Value::constant(kind.clone(), 0))),
                [only] => {
                    return self
                        .nested(only.span, |this| this.value_as(only, kind))
                        .map(Some);
                }
                [_, extra, ..] => {
                    return Err(Slip::TooManyValues {
                        kind: self.spell(kind),
                    }
                    .on(extra.span));
                }
            },
            (ExpressionKind::List(_), _) => {
                let (whole, (_, parts)) = (
                    self.hidden_variable(kind)?,
                    self.parts_of(expression, kind)?,
                );
                self.fill(&whole, 0)?;
                self.store_parts(&whole, parts)?;
                self.address(&whole)?
            }
            _ => return Ok(None),
        };
        Ok(Some(Value {
            kind: kind.clone(),
            at,
        }))
    }
}
