//! `array<T>^` and `array<T, 2>^`. Each is one object, read and written as any other memory is.

use super::{Generator, Operand, Place, Term, Value};
use crate::c::Slip;
use crate::c::compiler::dot_net::{self, Class, Grids, Net};
use crate::c::compiler::instructions::{Op, Register};
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Name};
use crate::c::compiler::{Compiled, Length, Scalar, Type};

/// The `y` and `x` of `[y, x]`.
fn indices(mut index: &Expression) -> Vec<&Expression> {
    let mut indices = Vec::new();
    while let ExpressionKind::Binary(Binary::Comma, sides) = &index.kind {
        indices.insert(0, &sides[1]);
        index = &sides[0];
    }
    indices.insert(0, index);
    indices
}

/// Gathers the values of a list that is `rank` deep, each with its indices.
fn gather<'e>(
    list: &'e Expression,
    rank: usize,
    at: &mut Vec<usize>,
    values: &mut Vec<(Vec<usize>, &'e Expression)>,
) -> Compiled<()> {
    match &list.kind {
        _ if at.len() == rank => values.push((at.clone(), list)),
        ExpressionKind::List(items) => {
            for (index, item) in items.iter().enumerate() {
                at.push(index);
                gather(item, rank, at, values)?;
                at.pop();
            }
        }
        _ => return Err(Slip::NeedsBraces.on(list.span)),
    }
    Ok(())
}

impl Generator<'_> {
    /// `arguments` are its lengths, a list of its values, or both.
    pub(super) fn create_array(
        &mut self,
        element: &Type,
        rank: usize,
        mut arguments: &[Expression],
    ) -> Compiled<Value> {
        let mut values = Vec::new();
        match arguments.split_last() {
            Some((list, lengths)) if matches!(list.kind, ExpressionKind::List(_)) => {
                gather(list, rank, &mut Vec::new(), &mut values)?;
                arguments = lengths;
            }
            Some(_) => {}
            None => return Err(Slip::NeedsLength.on(self.span)),
        }
        self.check_rank(
            rank,
            if arguments.is_empty() {
                rank
            } else {
                arguments.len()
            },
        )?;
        let mut given = vec![Value::size(self.signature(vec![element.clone()]) as usize)];
        for dimension in 0..rank {
            let listed = values.iter().map(|(at, _)| at[dimension] + 1).max();
            given.push(match arguments.get(dimension) {
                Some(length) => self.value_as(length, &Type::INT)?,
                None => Value::int(listed.unwrap_or(0) as i64),
            });
        }
        let array = self.call_net(
            Net::NewArray,
            &given,
            Type::ManagedArray(element.clone().into(), rank),
        )?;
        let (whole, mark) = (self.term_of(array.clone()), self.body.top);
        for (at, value) in values {
            let value = self.value_as(value, element)?;
            let at = at
                .iter()
                .map(|&index| self.register(Operand::Constant(index as i64)));
            let at = at.collect::<Compiled<Vec<_>>>()?;
            let place = self.element_at(&whole, array.at, element, &at)?;
            self.store(&place, value)?;
            self.body.top = mark;
        }
        Ok(array)
    }

    fn check_rank(&self, wanted: usize, given: usize) -> Compiled<()> {
        if wanted == given {
            Ok(())
        } else {
            Err(Slip::Indices { wanted, given }.on(self.span))
        }
    }

    #[inline(never)]
    pub(super) fn managed_element(&mut self, base: &Term, index: &Expression) -> Compiled<Term> {
        let (owner, indices) = (self.load(base)?, indices(index));
        let Type::ManagedArray(element, rank) = &base.kind else {
            if base.kind == Type::LOOKS {
                return self
                    .effect(index)
                    .map(|()| Term::new(Type::LOOKS, Place::Looks, self.span));
            }
            let indexer = dot_net::member(&base.kind, "[]").ok_or_else(|| self.beyond_model())?;
            self.check_rank(indexer.required, indices.len())?;
            // A column can also be chosen by its name.
            if self.type_of(indices[0])?.scalar().is_none() {
                return Err(self.beyond_model());
            }
            return self
                .call_with(&indexer, Some(owner), &indices)
                .map(|value| self.term_of(value));
        };
        self.check_rank(*rank, indices.len())?;
        let at = indices
            .into_iter()
            .map(|index| self.index(index))
            .collect::<Compiled<Vec<_>>>()?;
        self.element_at(base, owner.at, element, &at)
    }

    fn element_at(
        &mut self,
        base: &Term,
        array: Operand,
        element: &Type,
        at: &[Register],
    ) -> Compiled<Term> {
        let mut term = Term {
            name: base.name.clone(),
            indexed: base.indexed,
            ..Term::new(element.clone(), base.place, self.span)
        };
        let mut position = Operand::Register(at[0]);
        for (dimension, &index) in at.iter().enumerate() {
            let length = self.length_of(base, array, Some(dimension as u8))?;
            term.indexed += 1;
            self.emit_about(Op::CheckIndexAgainst { index, length }, &term, 1);
            if dimension > 0 {
                position = self.operate(
                    Binary::Multiply,
                    Scalar::Int,
                    position,
                    Operand::Register(length),
                )?;
                position =
                    self.operate(Binary::Add, Scalar::Int, position, Operand::Register(index))?;
            }
        }
        term.place = Place::Indexed {
            pointer: array,
            index: self.register(position)?,
        };
        Ok(term)
    }

    fn length_of(
        &mut self,
        base: &Term,
        array: Operand,
        dimension: Option<u8>,
    ) -> Compiled<Register> {
        let (handle, to) = (self.register(array)?, self.temporary()?);
        self.emit_about(
            Op::Length {
                to,
                handle,
                dimension,
            },
            base,
            0,
        );
        Ok(to)
    }

    /// `Length`, or `GetLength` with its `arguments`.
    pub(super) fn member_of_array(
        &mut self,
        base: &Term,
        name: &Name,
        arguments: Option<&[Expression]>,
    ) -> Compiled<Value> {
        let dimension = match (&*name.text, arguments, &base.kind) {
            ("Length", None, _) => None,
            ("GetLength", Some([dimension]), &Type::ManagedArray(_, rank))
                if self.is_constant(dimension) =>
            {
                let dimension = u8::try_from(self.constant(dimension)?)
                    .ok()
                    .filter(|&dimension| usize::from(dimension) < rank);
                Some(dimension.ok_or_else(|| self.beyond_model())?)
            }
            _ => return Err(Self::unknown_member(name)),
        };
        let array = self.load(base)?.at;
        Ok(Value {
            kind: Type::INT,
            at: Operand::Register(self.length_of(base, array, dimension)?),
        })
    }

    /// For `for each`, a .NET array is a plain one whose length is a variable.
    pub(super) fn plain_array(&mut self, mut whole: Term) -> Compiled<Term> {
        let parts = match whole.kind {
            Type::Managed(Class::Rows) => Some((Grids::EachRow, Class::Row)),
            Type::Managed(Class::Cells) => Some((Grids::EachColumn, Class::Cell)),
            Type::Managed(Class::Columns) => Some((Grids::EachColumn, Class::Looks)),
            _ => None,
        };
        if let Some((function, class)) = parts {
            let element = Type::Managed(class);
            let arguments = [
                self.load(&whole)?,
                Value::size(self.signature(vec![element.clone()]) as usize),
            ];
            let array = self.call_net(
                Net::Grid(function),
                &arguments,
                Type::ManagedArray(element.into(), 1),
            )?;
            whole = self.term_of(array);
        }
        let Type::ManagedArray(element, _) = &whole.kind else {
            return if whole.kind.is_managed() {
                Err(self.beyond_model())
            } else {
                Ok(whole)
            };
        };
        let array = self.load(&whole)?.at;
        let (length, lasting) = (
            self.length_of(&whole, array, None)?,
            self.lasting_register()?,
        );
        self.copy(lasting, Operand::Register(length));
        Ok(Term {
            kind: Type::Array(element.clone(), Length::Variable(lasting)),
            place: Place::Whole(array),
            ..whole
        })
    }
}
