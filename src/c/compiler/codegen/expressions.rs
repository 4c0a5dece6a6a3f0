//! Expressions by their kind, and names.

use super::{Generator, Operand, Place, Symbol, Term, Value};
use crate::c::compiler::builtins::{self, Builtin, Memory};
use crate::c::compiler::instructions::pointer;
use crate::c::compiler::lexer::{Kind, Token};
use crate::c::compiler::program::Static;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Name, Tree, TypeName, Unary};
use crate::c::compiler::{Compiled, Length, Type, arithmetic, dot_net, is_among, similar, words};
use crate::c::{CodeError, Feature, Slip, half_width};

impl Generator<'_> {
    pub(super) fn value(&mut self, expression: &Expression) -> Compiled<Value> {
        let mark = self.body.top;
        let term = self.term(expression)?;
        let value = self.load(&term)?;
        if let ExpressionKind::Name(name) = &expression.kind {
            self.program
                .uses
                .extend(self.program.variable_of(name).map(|id| (name.span, id)));
        }
        self.settle(mark, value)
    }

    /// Works out an expression whose value is not wanted.
    pub(super) fn effect(&mut self, expression: &Expression) -> Compiled<()> {
        let mark = self.body.top;
        let mut waiting = vec![expression];
        while let Some(next) = waiting.pop() {
            match &next.kind {
                ExpressionKind::Binary(Binary::Comma, sides) => waiting.extend(sides.iter().rev()),
                ExpressionKind::Increment { by, target, .. } => {
                    _ = self.nested(next.span, |this| this.increment(target, *by, false))?
                }
                ExpressionKind::Call(function, arguments) => {
                    let start = self.here();
                    self.nested(next.span, |this| this.call(function, arguments, false))?;
                    if self.here() > start {
                        self.note_dropped_key();
                    }
                }
                _ => _ = self.term(next)?,
            }
            self.body.top = mark;
        }
        Ok(())
    }

    /// The type of an expression, which is not run.
    pub(super) fn type_of(&mut self, expression: &Expression) -> Compiled<Type> {
        self.on_trial(|this| this.term(expression))
            .map(|term| term.kind)
    }

    pub(super) fn term(&mut self, expression: &Expression) -> Compiled<Term> {
        self.nested(expression.span, |this| match &expression.kind {
            ExpressionKind::Name(name) => this.named(name, false),
            ExpressionKind::Outer(name) => this.named(name, true),
            ExpressionKind::Text(bytes) => this.text(bytes),
            ExpressionKind::Shared(names) => this.static_property(names),
            ExpressionKind::Index(sides) => this.element(&sides[0], &sides[1]),
            ExpressionKind::Member(structure, name) => this.member(structure, name),
            ExpressionKind::Unary(Unary::Dereference, pointer) => this.dereference(pointer),
            ExpressionKind::Call(function, arguments) => this.call(function, arguments, true),
            _ => this
                .computed(expression)
                .map(|value| Term::new(value.kind, Place::Value(value.at), expression.span)),
        })
    }

    fn computed(&mut self, expression: &Expression) -> Compiled<Value> {
        match &expression.kind {
            ExpressionKind::Integer { value, kind, .. } => {
                Ok(Value::constant(Type::Scalar(*kind), *value))
            }
            ExpressionKind::Real { value, kind } => Ok(Value::constant(
                Type::Scalar(*kind),
                arithmetic::bits(*value),
            )),
            ExpressionKind::Unary(Unary::Not, _)
            | ExpressionKind::Binary(Binary::And | Binary::Or, _) => self.logical(expression),
            ExpressionKind::Unary(Unary::Address, operand) => self.address_of(operand),
            ExpressionKind::Unary(Unary::SizeOf, operand) => {
                self.type_of(operand).and_then(|kind| self.size_of(&kind))
            }
            ExpressionKind::SizeOfType(name) => {
                self.type_named(name).and_then(|kind| self.size_of(&kind))
            }
            ExpressionKind::Unary(Unary::Delete, operand) => self.delete(operand),
            ExpressionKind::Unary(operator, operand) => self.signed_or_inverted(*operator, operand),
            ExpressionKind::Binary(..) => self.chain(expression),
            ExpressionKind::Assign(operator, sides) => self.assign(*operator, sides),
            ExpressionKind::Increment {
                by,
                gives_old_value,
                target,
            } => self.increment(target, *by, *gives_old_value),
            ExpressionKind::Conditional(parts) => self.conditional(parts),
            ExpressionKind::Cast(name, list) if matches!(list.kind, ExpressionKind::List(_)) => {
                let kind = self.type_named(name)?;
                let Value { kind, at } = self.value_as(list, &kind)?;
                Ok(Value {
                    kind: if let Type::Array(element, _) = kind {
                        Type::Pointer(element)
                    } else {
                        kind
                    },
                    at,
                })
            }
            ExpressionKind::Cast(name, operand) => {
                let (kind, value) = (self.type_named(name)?, self.value(operand)?);
                self.cast(value, kind)
            }
            ExpressionKind::WideText(text) => self.string(text),
            ExpressionKind::Create(name, arguments) => {
                let kind = self.type_named(name)?;
                self.create(kind, arguments)
            }
            ExpressionKind::New(name, value) => self.allocate(name, value.as_deref()),
            _ => Err(Feature::Construct.named("{…}", expression.span)),
        }
    }

    fn size_of(&mut self, kind: &Type) -> Compiled<Value> {
        self.measure(kind, |this, kind| this.program.structures.bytes(kind))
    }

    #[inline(never)]
    fn address_of(&mut self, operand: &Expression) -> Compiled<Value> {
        // `&a[n]` is the end of `a`, and no mistake.
        if let ExpressionKind::Index(sides) = &operand.kind {
            let (array, index) = (self.value(&sides[0])?, self.integer(&sides[1])?);
            if array.kind.pointee().is_none() {
                return Err(Slip::NotAnArray {
                    name: self.quote(sides[0].span),
                }
                .on(operand.span));
            }
            return self.apply(Binary::Add, array, index);
        }
        let mut term = self.place(operand)?;
        // `(Point){1, 2}` is an object.
        if matches!(&operand.kind, ExpressionKind::Cast(_, list) if matches!(list.kind, ExpressionKind::List(_)))
        {
            let value = self.load(&term)?;
            term = self.hidden_variable(&value.kind)?;
            self.store(&term, value)?;
        }
        Ok(Value {
            at: self.address(&term)?,
            kind: term.kind.pointer(),
        })
    }

    /// A value that only marks where a range ends, which `a[16]` may do in `int a[16][16]`.
    pub(super) fn bound(&mut self, expression: &Expression) -> Compiled<Value> {
        if matches!(expression.kind, ExpressionKind::Index(_))
            && let Type::Array(element, _) = self.type_of(expression)?
        {
            let at = self.address_of(expression)?.at;
            return Ok(Value {
                kind: Type::Pointer(element),
                at,
            });
        }
        self.value(expression)
    }

    #[inline(never)]
    fn allocate(&mut self, name: &TypeName, value: Option<&Expression>) -> Compiled<Value> {
        let kind = self.type_named(name)?;
        let (bytes, anything) = (self.size_of(&kind)?, Type::Void.pointer());
        let memory = match value {
            Some(_) => self.call_builtin(
                Builtin::Memory(Memory::AllocateZeroed),
                &[bytes, Value::size(1)],
                anything,
            )?,
            None => self.call_builtin(Builtin::Memory(Memory::Allocate), &[bytes], anything)?,
        };
        let element = if let Type::Array(element, _) = &kind {
            (**element).clone()
        } else {
            kind.clone()
        };
        let pointer = self.convert(memory, &element.pointer())?;
        if let Some(value) = value {
            let (_, parts) = self.parts_of(value, &kind)?;
            self.store_parts(&Term::new(kind, Place::Whole(pointer.at), self.span), parts)?;
        }
        Ok(pointer)
    }

    #[inline(never)]
    fn delete(&mut self, operand: &Expression) -> Compiled<Value> {
        if self.type_of(operand)?.is_managed() {
            return Ok(Value::constant(Type::Void, 0));
        }
        let pointer = self.value_as(operand, &Type::Void.pointer())?;
        self.call_builtin(Builtin::Memory(Memory::Free), &[pointer], Type::Void)
    }

    #[inline(never)]
    pub(super) fn text(&mut self, bytes: &[u8]) -> Compiled<Term> {
        let pointer = match self.texts.get(bytes) {
            Some(&pointer) => pointer,
            None => {
                let slot = self.add_static(Static {
                    elements: bytes.len() + 1,
                    text: Some(bytes.into()),
                    ..Static::default()
                })?;
                *self
                    .texts
                    .entry(bytes.into())
                    .or_insert(pointer::to(slot.into(), 0))
            }
        };
        let kind = Type::Array(Type::CHAR.into(), Length::Fixed(bytes.len() + 1));
        Ok(Term::new(
            kind,
            Place::Whole(Operand::Constant(pointer)),
            self.span,
        ))
    }

    pub(super) fn symbol(&self, name: &str) -> Option<&Symbol> {
        self.scopes
            .iter()
            .rev()
            .find_map(|scope| scope.symbols.get(name))
    }

    /// What the program means by `name`, or `None` if that is left to the library.
    pub(super) fn meaning(&self, name: &Name, is_outer: bool) -> Option<&Symbol> {
        let is_of_library = is_outer && self.tree.word(name.id.wrapping_sub(2)) == "std";
        let symbol = if is_outer {
            self.scopes[0].symbols.get(&name.text)
        } else {
            self.symbol(&name.text)
        };
        symbol.filter(|symbol| {
            !is_of_library && !matches!(symbol, Symbol::Variable { from, .. } if *from > name.id)
        })
    }

    #[inline(never)]
    pub(super) fn named(&mut self, name: &Name, is_outer: bool) -> Compiled<Term> {
        let constant =
            |(kind, value)| Term::new(kind, Place::Value(Operand::Constant(value)), name.span);
        match self.meaning(name, is_outer) {
            Some(&Symbol::Variable { id, known, .. }) => {
                self.program.meanings.insert(name.id, id);
                if self.program.variables[id].function.is_none() && self.body.globals.insert(id) {
                    self.function().globals.push(id);
                }

                let term = self.follow(self.variable_itself(id, name.span))?;
                Ok(Term {
                    known,
                    is_const: self.program.variables[id].is_const,
                    ..term
                })
            }
            Some(&Symbol::Constant(value)) => Ok(constant((Type::INT, value))),
            Some(Symbol::Type(_)) => Err(Slip::ExpectedValue.on(name.span)),
            Some(Symbol::Functions(_)) => Err(Slip::FunctionAsValue {
                name: name.text.to_string(),
            }
            .on(name.span)),
            None if matches!(&*name.text, "__func__" | "__FUNCTION__") => {
                let function = self.function().name.clone();
                self.text(function.as_bytes())
            }
            None if self.is_property_of_form(name) => self.property_of_form(name),
            None => builtins::constant(&name.text, self.program.dialect)
                .map(constant)
                .ok_or_else(|| self.unknown_name(name, false)),
        }
    }

    /// Says what is known of the name. Only one that is plainly a number's is told to be declared as an `int`.
    pub(super) fn unknown_name(&self, name: &Name, is_called: bool) -> Box<CodeError> {
        let text = name.text.to_string();
        let in_scope = self.scopes.iter().flat_map(|scope| &scope.symbols);
        let in_scope = in_scope
            .filter(|(_, symbol)| matches!(symbol, Symbol::Functions(_)) == is_called)
            .map(|(name, _)| &**name);
        let of_library: Vec<&str> = if is_called {
            builtins::names().collect()
        } else {
            vec!["cout", "cin", "endl", "NULL"]
        };
        let long_keywords = words::common_keywords().filter(|word| word.len() > 2 || is_called);
        let meant = similar(&text, in_scope.chain(of_library).chain(long_keywords));
        let elsewhere = self
            .program
            .variables
            .iter()
            .rfind(|variable| variable.name == name.text);
        let mentions =
            || (0..self.tree.tokens.len()).filter(|&id| self.tree.word(id) == &*name.text);
        let is_followed_by = |next: &&str| mentions().any(|id| self.tree.word(id + 1) == *next);
        if elsewhere.is_none()
            && text.chars().any(|c| half_width(c) != c)
            && let Some(token) = self.tree.tokens.get(name.id)
        {
            return token.stray();
        }
        let slip = match text.chars().find(|c| !c.is_ascii()) {
            _ if let Some(feature) = words::refused(&text).filter(|_| is_called) => {
                return feature.named(&text, name.span);
            }
            _ if self.program.is_form && is_among(&text, dot_net::OF_FORM) => {
                return Feature::DotNet.named(&text, name.span);
            }
            _ if matches!(&*text, "endl" | "setw" | "setfill" | "setprecision") => {
                Slip::OnlyForOutput { name: text }
            }
            _ if elsewhere.is_none() && words::is_standard(&text, is_called) => {
                return Feature::Library.named(&text, name.span);
            }
            _ if let Some(variable) = elsewhere.filter(|_| !is_called) => Slip::OutOfScope {
                name: text,
                line: variable.span.line,
            },
            _ if words::is_in_library(&text) && is_followed_by(&"(") => {
                Slip::FunctionAsValue { name: text }
            }
            _ if meant.is_some() => Slip::UnknownName {
                name: text,
                similar: meant,
            },
            Some(found) if half_width(found) == found => Slip::stray(found),
            _ if is_called => Slip::UnknownFunction { name: text },
            _ if ["[", ".", "->"].iter().any(is_followed_by) => Slip::UnknownArray { name: text },
            _ if mentions().any(|id| is_given_an_integer(self.tree, id)) => Slip::UnknownName {
                name: text,
                similar: None,
            },
            _ => Slip::UnknownValue { name: text },
        };
        slip.on(name.span)
    }
}

/// Whether the name with this id seems to be assigned a whole number.
fn is_given_an_integer(tree: &Tree, id: usize) -> bool {
    let is_other = |token: &Token| match token.kind {
        Kind::Quoted => token.text.ends_with('"'),
        Kind::Number => token.text.contains('.'),
        _ => is_among(&token.text, ". malloc calloc realloc new clock double"),
    };
    let mut value = tree.tokens[id..].iter().take_while(|token| !token.is(";"));
    tree.word(id + 1) == "=" && !value.any(is_other)
}
