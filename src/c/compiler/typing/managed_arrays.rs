//! `array<T>^` and `array<T, 2>^`. Each is one object, read and written as any other memory is.

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::Slip;
use crate::c::compiler::dot_net::{self, Class, Grids, Net};
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Name};
use crate::c::compiler::typed::{Form, Node, Pending};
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

impl<'t> Typer<'t> {
    /// What tells the machine the type of a new object's elements.
    pub(super) fn unit_of(&mut self, element: &Type) -> Node {
        let unit = self.signature(vec![element.clone()]);
        self.size(unit as usize)
    }

    /// `arguments` are its lengths, a list of its values, or both.
    pub(super) fn create_array(
        &mut self,
        element: &Type,
        rank: usize,
        mut arguments: &'t [Expression],
    ) -> Compiled<Node> {
        let mut values = Vec::new();
        match arguments.split_last() {
            Some((list, lengths)) if matches!(list.kind, ExpressionKind::List(_)) => {
                gather(list, rank, &mut Vec::new(), &mut values)?;
                arguments = lengths;
            }
            Some(_) => {}
            None => return Err(Slip::NeedsLength.on(self.span)),
        }
        if !arguments.is_empty() {
            self.check_rank(rank, arguments.len())?;
        }
        let (mut given, mut setup) = (vec![self.unit_of(element)], Setup::new());
        for dimension in 0..rank {
            let listed = values.iter().map(|(at, _)| at[dimension] + 1).max();
            given.push(match arguments.get(dimension) {
                Some(length) => self.value_as(length, &Type::INT)?,
                None => self.int(listed.unwrap_or(0) as i64),
            });
        }
        let array = self.call_net(
            Net::NewArray,
            given,
            Type::ManagedArray(element.clone().into(), rank),
        )?;
        let array = self.keep(array, &mut setup);
        for (at, value) in values {
            let value = self.value_as(value, element)?;
            let at = at.iter().map(|&index| self.int(index as i64)).collect();
            let place = self.checked_element(array.clone(), element, at);
            setup.push(self.put(place, value));
        }
        Ok(after(setup, array))
    }

    fn check_rank(&self, wanted: usize, given: usize) -> Compiled<()> {
        if wanted == given {
            Ok(())
        } else {
            Err(Slip::Indices { wanted, given }.on(self.span))
        }
    }

    #[inline(never)]
    pub(super) fn managed_element(&mut self, base: Node, index: &'t Expression) -> Compiled<Node> {
        let (owner, indices) = (self.load(base)?, indices(index));
        let Type::ManagedArray(element, rank) = owner.kind.clone() else {
            if owner.kind == Type::LOOKS {
                let effects = after(vec![owner], self.effect(index)?);
                return Ok(self.node(
                    Type::LOOKS,
                    Form::Pending(Pending::Looks(Box::new(effects))),
                ));
            }
            let indexer = dot_net::member(&owner.kind, "[]").ok_or_else(|| self.beyond_model())?;
            self.check_rank(indexer.required, indices.len())?;
            // A column can also be chosen by its name.
            if self.type_of(indices[0])?.scalar().is_none() {
                return Err(self.beyond_model());
            }
            return self.call_with(&indexer, Some(owner), &indices);
        };
        self.check_rank(rank, indices.len())?;
        let at = indices
            .into_iter()
            .map(|index| self.integer(index))
            .collect::<Compiled<_>>()?;
        Ok(self.checked_element(owner, &element, at))
    }

    fn checked_element(&mut self, array: Node, kind: &Type, at: Vec<Node>) -> Node {
        let mut setup = Setup::new();
        let array = self.keep(array, &mut setup);
        let at: Vec<Node> = at
            .into_iter()
            .map(|index| self.keep(index, &mut setup))
            .collect();
        let mut element = Node {
            name: array.name.clone(),
            indexed: array.indexed,
            ..self.number(kind.clone(), 0)
        };
        let mut position = at[0].clone();
        for (dimension, index) in (0..).zip(at) {
            let length = self.keep(length_of(array.clone(), Some(dimension)), &mut setup);
            element.indexed += 1;
            let sides = Box::new([index.clone(), length.clone()]);
            setup.push(element.with_form(
                Type::LONG,
                Form::Checked {
                    sides,
                    is_of_text: false,
                },
            ));
            if dimension > 0 {
                position = self.operate(Binary::Multiply, Scalar::Int, position, length);
                position = self.operate(Binary::Add, Scalar::Int, position, index);
            }
        }
        element.form = Form::Element(Box::new([array, position]));
        after(setup, element)
    }

    /// `Length`, or `GetLength` with its `arguments`.
    pub(super) fn member_of_array(
        &mut self,
        base: Node,
        name: &Name,
        arguments: Option<&'t [Expression]>,
    ) -> Compiled<Node> {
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
        Ok(length_of(self.load(base)?, dimension))
    }

    /// For `for each`, a .NET array is a plain one whose length is a variable.
    pub(super) fn plain_array(&mut self, mut whole: Node, setup: &mut Setup) -> Compiled<Node> {
        let parts = match whole.kind {
            Type::Managed(Class::Rows) => Some((Grids::EachRow, Class::Row)),
            Type::Managed(Class::Cells) => Some((Grids::EachColumn, Class::Cell)),
            Type::Managed(Class::Columns) => Some((Grids::EachColumn, Class::Looks)),
            _ => None,
        };
        if let Some((function, class)) = parts {
            let element = Type::Managed(class);
            let arguments = vec![whole, self.unit_of(&element)];
            whole = self.call_net(
                Net::Grid(function),
                arguments,
                Type::ManagedArray(element.into(), 1),
            )?;
        }
        let Type::ManagedArray(element, _) = whole.kind.clone() else {
            return if whole.kind.is_managed() {
                Err(self.beyond_model())
            } else {
                Ok(whole)
            };
        };
        let (array, length) = (self.load(whole)?, self.lasting_register()?);
        let array = self.keep(array, setup);
        setup.push(self.put(
            self.node(Type::LONG, Form::Register(length)),
            length_of(array.clone(), None),
        ));
        Ok(array.with_form(
            Type::Array(element, Length::Variable(length)),
            Form::Pointee(Box::new(array.clone())),
        ))
    }
}

fn length_of(array: Node, dimension: Option<u8>) -> Node {
    array.with_form(
        Type::INT,
        Form::Length {
            handle: Box::new(array.clone()),
            dimension,
        },
    )
}
