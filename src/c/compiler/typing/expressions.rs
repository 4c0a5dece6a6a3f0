//! Expressions by their kind.

use super::nodes::{Setup, after};
use super::{Symbol, Typer};
use crate::c::compiler::builtins::{Builtin, Memory};
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, TypeName, Unary};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, Length, Type, arithmetic};
use crate::c::{Feature, Slip};

impl<'t> Typer<'t> {
    pub(super) fn value(&mut self, expression: &'t Expression) -> Compiled<Node> {
        let node = self.term(expression)?;
        self.read(node)
    }

    /// Like `load`, and notes a variable that is read by its name alone.
    pub(super) fn read(&mut self, node: Node) -> Compiled<Node> {
        let named = match &node.form {
            Form::Pointee(pointer)
                if let Form::Load(reference) = &pointer.form
                    && matches!(reference.kind, Type::Reference(_)) =>
            {
                reference
            }
            _ => &node,
        };
        if let Form::Variable(id) = named.form
            && !matches!(&*self.program.variables[id].name, "" | "this")
        {
            self.program.uses.push((named.span, id));
        }
        self.load(node)
    }

    /// An expression whose value is not wanted.
    pub(super) fn effect(&mut self, expression: &'t Expression) -> Compiled<Node> {
        let (mut waiting, mut parts) = (vec![expression], Setup::new());
        while let Some(next) = waiting.pop() {
            let node = match &next.kind {
                ExpressionKind::Binary(Binary::Comma, sides) => {
                    waiting.extend(sides.iter().rev());
                    continue;
                }
                ExpressionKind::Increment {
                    by,
                    gives_old_value,
                    target,
                } => self.nested(next.span, |this| {
                    this.increment(target, *by, *gives_old_value, false)
                })?,
                ExpressionKind::Call(function, arguments) => {
                    let call =
                        self.nested(next.span, |this| this.call(function, arguments, false))?;
                    super::console::with_key_dropped(call)
                }
                _ => self.term(next)?,
            };
            parts.push(self.discard(node)?);
        }
        Ok(self.all(parts))
    }

    /// The type of an expression, which is not run.
    pub(super) fn type_of(&mut self, expression: &'t Expression) -> Compiled<Type> {
        let alive = self.body.to_destroy.len();
        let kind = self.term(expression)?.kind;
        self.body.to_destroy.truncate(alive);
        Ok(kind)
    }

    /// An expression that may still be read, written, or have its address taken.
    pub(super) fn term(&mut self, expression: &'t Expression) -> Compiled<Node> {
        self.nested(expression.span, |this| match &expression.kind {
            ExpressionKind::Name(name) => this.named(name, false),
            ExpressionKind::Outer(name) => this.named(name, true),
            ExpressionKind::Index(sides) => this.element(&sides[0], &sides[1]),
            ExpressionKind::Member(structure, name) => this.member(structure, name),
            ExpressionKind::Call(function, arguments) => this.call(function, arguments, true),
            ExpressionKind::Unary(Unary::Not, _)
            | ExpressionKind::Binary(Binary::And | Binary::Or, _) => this.logical(expression),
            ExpressionKind::Binary(..) => this.chain(expression),
            ExpressionKind::Assign(operator, sides) => this.assign(*operator, sides),
            ExpressionKind::Conditional(parts) => this.conditional(parts),
            ExpressionKind::Unary(operator, operand) => this.unary(*operator, operand),
            _ => this.other_term(expression),
        })
    }

    #[inline(never)]
    fn unary(&mut self, operator: Unary, operand: &'t Expression) -> Compiled<Node> {
        match operator {
            Unary::Dereference => self.dereference(operand),
            Unary::Address => self.address_of(operand),
            Unary::SizeOf => self.type_of(operand).and_then(|kind| self.size_of(&kind)),
            Unary::Delete => self.delete(operand),
            _ => self.signed_or_inverted(operator, operand),
        }
    }

    #[inline(never)]
    fn other_term(&mut self, expression: &'t Expression) -> Compiled<Node> {
        let first_length = self.body.lengths.len();
        let pending = |this: &Self, pending| this.node(Type::Void, Form::Pending(pending));
        let node = match &expression.kind {
            ExpressionKind::Integer { value, kind, .. } => self.number(Type::Scalar(*kind), *value),
            ExpressionKind::Real { value, kind } => {
                self.number(Type::Scalar(*kind), arithmetic::bits(*value))
            }
            ExpressionKind::Text(bytes) => self.text(bytes),
            ExpressionKind::WideText(text) => self.string(text)?,
            ExpressionKind::Shared(names) => self.static_property(names)?,
            ExpressionKind::Of(base, name) => self.named_inside(base, name)?,
            ExpressionKind::Lambda(lambda) => self.lambda(lambda)?,
            ExpressionKind::Increment {
                by,
                gives_old_value,
                target,
            } => self.increment(target, *by, *gives_old_value, true)?,
            ExpressionKind::List(items) => self
                .terms(items)
                .map(|items| pending(self, Pending::List(items)))?,
            ExpressionKind::Arguments(items) => self
                .arguments(items)
                .map(|items| pending(self, Pending::Arguments(items)))?,
            ExpressionKind::Designated(name, value) => {
                let value = self.term(value)?;
                pending(self, Pending::Designated(name.clone(), Box::new(value)))
            }
            ExpressionKind::SizeOfType(name) => {
                self.type_named(name).and_then(|kind| self.size_of(&kind))?
            }
            ExpressionKind::Cast(name, operand) => self.conversion(name, operand)?,
            ExpressionKind::Create(name, arguments) => self
                .type_named(name)
                .and_then(|kind| self.create(kind, arguments))?,
            ExpressionKind::New(name, value) => self.allocate(name, value.as_deref())?,
            _ => return Err(Feature::Construct.named(&self.quote(self.span), self.span)),
        };
        Ok(after(self.body.lengths.split_off(first_length), node))
    }

    fn terms(&mut self, expressions: &'t [Expression]) -> Compiled<Vec<Node>> {
        expressions
            .iter()
            .map(|expression| self.term(expression))
            .collect()
    }

    /// `(int)x`, `Cell{1, 2}` or `vector<int>(9, 0)`.
    #[inline(never)]
    fn conversion(&mut self, name: &'t TypeName, operand: &'t Expression) -> Compiled<Node> {
        if let Some(template) = super::standard::bare_template(&name.base) {
            let operand = self.term(operand)?;
            return self
                .deduced_template(template, &operand)
                .and_then(|kind| self.made_of(operand, &kind));
        }
        let mut kind = self.type_named(name)?;
        if let (ExpressionKind::Arguments(arguments), true) = (&operand.kind, kind.is_managed()) {
            return self.create(kind, arguments);
        }
        let operand = self.term(operand)?;
        if let Type::Reference(referent) = &kind
            && operand.kind.agrees_with(referent)
        {
            return Ok(Node {
                is_const: false,
                ..operand
            });
        } else if self.may_be_held_by(&operand, &kind) {
            return self.converted(operand, &kind);
        }
        if let Type::Array(element, Length::Open) = &kind {
            kind = Type::Array(
                element.clone(),
                Length::Fixed(self.length_of_list(&operand, &kind)?),
            );
        }
        if kind.is_object()
            || matches!(
                operand.form,
                Form::Pending(Pending::List(_) | Pending::Arguments(_))
            )
        {
            let made = self.made_of(operand, &kind)?;
            return self.load(made);
        }
        let value = self.read(operand)?;
        self.cast(value, kind)
    }

    pub(super) fn text(&self, bytes: &[u8]) -> Node {
        self.node(
            Type::Array(Type::CHAR.into(), Length::Fixed(bytes.len() + 1)),
            Form::Text(bytes.into()),
        )
    }

    fn size_of(&mut self, kind: &Type) -> Compiled<Node> {
        self.measure(kind, |this, kind| this.program.structures.bytes(kind))
    }

    #[inline(never)]
    fn address_of(&mut self, operand: &'t Expression) -> Compiled<Node> {
        let mut place = self.place(operand)?;
        if let Some(class) = self.class_of_stream(&place) {
            return self.address_of_stream(place, class);
        }
        // `&before` is handed to `sort` just as `before` is.
        if let Form::Pending(Pending::Functions(..)) = place.form {
            return Ok(place);
        }
        if let (ExpressionKind::Index(sides), true) = (&operand.kind, self.tree.signs.is_managed)
            && self.type_of(&sides[0])?.is_managed()
        {
            return Err(Slip::NotAnArray {
                name: self.quote(sides[0].span),
            }
            .on(operand.span));
        }
        // `(int){1}` is an object.
        if matches!(&operand.kind, ExpressionKind::Cast(_, list) if matches!(list.kind, ExpressionKind::List(_)))
        {
            place = self.in_memory(place)?;
        }
        self.address_or_end(place)
    }

    #[inline(never)]
    fn allocate(&mut self, name: &'t TypeName, value: Option<&'t Expression>) -> Compiled<Node> {
        let (kind, mut setup) = (self.type_named(name)?, Setup::new());
        let (bytes, anything) = (self.size_of(&kind)?, Type::Void.pointer());
        let is_zeroed = value.is_some() && !self.has_constructor(kind.leaf());
        let memory = match is_zeroed {
            true => self.builtin(
                Builtin::Memory(Memory::AllocateZeroed),
                vec![bytes, self.size(1)],
                anything,
            )?,
            false => self.builtin(Builtin::Memory(Memory::Allocate), vec![bytes], anything)?,
        };
        let element = if let Type::Array(element, _) = &kind {
            (**element).clone()
        } else {
            kind.clone()
        };
        let pointer = self.convert(memory, &element.pointer())?;
        let pointer = self.keep(pointer, &mut setup);
        let place = self.pointee(pointer.clone(), kind);
        let made = match value {
            Some(value) => self
                .term(value)
                .and_then(|value| self.initialise(place, value, is_zeroed))?,
            None => self.construct_by_default(place)?,
        };
        setup.push(made);
        Ok(after(setup, pointer))
    }

    #[inline(never)]
    fn delete(&mut self, operand: &'t Expression) -> Compiled<Node> {
        let (mut pointer, mut setup) = (self.value(operand)?, Setup::new());
        if pointer.kind.is_managed() {
            return Ok(self.nothing());
        }
        if let Some(kind) = pointer
            .kind
            .pointee()
            .filter(|kind| self.needs(kind).destruction)
        {
            let stride = self.elements(kind);
            pointer = self.fix(pointer, &mut setup)?;
            let count = self.node(
                Type::LONG,
                Form::Size {
                    handle: Box::new(pointer.clone()),
                    stride,
                    spare: 0,
                },
            );
            setup.push(self.for_each((pointer.clone(), count), true, Self::destroy)?);
        }
        let pointer = self.nested(operand.span, |this| {
            this.convert(pointer, &Type::Void.pointer())
        })?;
        let freeing = self.builtin(Builtin::Memory(Memory::Free), vec![pointer], Type::Void)?;
        Ok(after(setup, freeing))
    }

    /// Whether it has only numbers, constants and operators, so that working it out leaves no code.
    pub(super) fn is_constant(&self, expression: &Expression) -> bool {
        let mut waiting = vec![expression];
        while let Some(part) = waiting.pop() {
            match &part.kind {
                ExpressionKind::Unary(Unary::SizeOf, _) | ExpressionKind::SizeOfType(_) => {}
                ExpressionKind::Name(name) | ExpressionKind::Outer(name) => {
                    match self.symbol(&name.text) {
                        None | Some(Symbol::Constant(_)) => {}
                        Some(Symbol::Variable { id, .. }) if self.known.contains_key(id) => {}
                        Some(Symbol::Alias(node)) if node.constant().is_some() => {}
                        Some(_) => return false,
                    }
                }
                ExpressionKind::Call(..)
                | ExpressionKind::Text(_)
                | ExpressionKind::New(..)
                | ExpressionKind::WideText(_)
                | ExpressionKind::Shared(_)
                | ExpressionKind::Create(..) => return false,
                kind => waiting.extend(kind.children()),
            }
        }
        true
    }
}
