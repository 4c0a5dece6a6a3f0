//! What a name means where it stands, and what to say of one that means nothing.

use super::{Scope, Symbol, Typer};
use crate::c::compiler::lexer::{Kind, Token};
use crate::c::compiler::syntax::{Base, Name, Tree};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{
    Compiled, Shape, Type, VariableId, builtins, console, dot_net, is_among, similar, words,
};
use crate::c::{CodeError, Feature, Slip, half_width};

impl<'t> Typer<'t> {
    pub(super) fn scope(&mut self) -> &mut Scope {
        let innermost = self.scopes.len() - 1;
        &mut self.scopes[innermost]
    }

    pub(super) fn define(&mut self, name: &Name, symbol: Symbol) -> Compiled<()> {
        match self.scope().symbols.insert(name.text.clone(), symbol) {
            None | Some(Symbol::Type(_)) => Ok(()),
            Some(_) => Err(Slip::DeclaredTwice {
                name: name.text.to_string(),
            }
            .on(name.span)),
        }
    }

    pub(super) fn symbol(&self, name: &str) -> Option<&Symbol> {
        for scope in self.scopes.iter().rev() {
            let symbol = scope.symbols.get(name);
            if symbol.is_some() || scope.is_closed {
                return symbol;
            }
        }
        None
    }

    /// What the program means by `name`, or `None` if that is left to the library.
    pub(super) fn meaning(&self, name: &Name, is_outer: bool) -> Option<&Symbol> {
        let symbol = match is_outer {
            true if is_among(
                self.tree.word(name.id.wrapping_sub(2)),
                "std chrono this_thread ios ios_base",
            ) =>
            {
                None
            }
            true => self.scopes[0].symbols.get(&name.text),
            false => self.symbol(&name.text),
        };
        symbol.filter(|symbol| !matches!(symbol, Symbol::Variable { from, .. } if *from > name.id))
    }

    #[inline(never)]
    pub(super) fn named(&mut self, name: &Name, is_outer: bool) -> Compiled<Node> {
        match self.meaning(name, is_outer).cloned() {
            Some(symbol) => self.stands_for(symbol, name),
            None if matches!(&*name.text, "__func__" | "__FUNCTION__") => {
                let function = self.function().name.clone();
                Ok(self.text(function.as_bytes()))
            }
            None if is_outer
                && is_among(self.tree.word(name.id.wrapping_sub(2)), "ios ios_base") =>
            {
                self.stream_constant(name)
            }
            None if self.tree.signs.includes("conio.h")
                && let Some(colour) = console::colour(&name.text) =>
            {
                Ok(self.int(colour as i64))
            }
            None if &*name.text == "nullopt" => {
                let kind = self.library_structure("nullopt_t", Shape::NoValue, Vec::new());
                Ok(self.blank_object(kind))
            }
            None if self.is_property_of_form(name) => self.property_of_form(name),
            None => match builtins::constant(&name.text, self.program.dialect) {
                Some((kind, value)) => Ok(self.number(kind, value)),
                None => Err(self.unknown_name(name, false)),
            },
        }
    }

    pub(super) fn stands_for(&mut self, symbol: Symbol, name: &Name) -> Compiled<Node> {
        let span = self.in_source(name.span);
        match symbol {
            Symbol::Variable { id, .. } => {
                self.program.meanings.insert(name.id, id);
                if self.program.variables[id].function.is_none() && self.body.globals.insert(id) {
                    self.function().globals.push(id);
                }
                let place = self.follow(Node {
                    span,
                    ..self.variable_itself(id)
                })?;
                Ok(Node {
                    is_const: self.program.variables[id].is_const,
                    ..place
                })
            }
            Symbol::Constant(value) => Ok(self.int(value)),
            Symbol::Type(_) => Err(Slip::ExpectedValue.on(span)),
            Symbol::Functions(own) => Ok(self.node(
                Type::Void,
                Form::Pending(Pending::Functions(name.clone(), own)),
            )),
            Symbol::Field => {
                let object = self.this_object(name)?;
                self.field_of(object, name)
            }
            Symbol::Captured { position, variable } => {
                self.program
                    .meanings
                    .extend(variable.map(|id| (name.id, id)));
                self.captured(position)
            }
            Symbol::Alias(node) => Ok(node),
        }
    }

    /// For a reference, the pointer that it holds.
    pub(super) fn variable_itself(&self, id: VariableId) -> Node {
        let variable = &self.program.variables[id];
        Node {
            name: Some(variable.name.clone()),
            ..self.node(variable.kind.clone(), Form::Variable(id))
        }
    }

    /// `Board::SIZE`, `Colour::Red` or `string::npos`.
    #[inline(never)]
    pub(super) fn named_inside(&mut self, base: &'t Base, name: &Name) -> Compiled<Node> {
        if let Base::Named(tag) | Base::Inner(_, tag) = base
            && let Some(constants) = self.enumerations.get(&tag.text)
        {
            return match constants.get(&name.text) {
                Some(&value) => Ok(self.int(value)),
                None => Err(Slip::UnknownMember {
                    name: name.text.to_string(),
                    kind: tag.text.to_string(),
                }
                .on(name.span)),
            };
        }
        let kind = self.base_type(base)?;
        match self.member_symbol(&kind, name) {
            Some(symbol) => self.stands_for(symbol, name),
            None if self.stream_class(&kind).is_some() => self.stream_constant(name),
            None if kind.is_text() && &*name.text == "npos" => Ok(self.number(Type::SIZE, -1)),
            None => Err(self.unknown_member_of(&kind, name)),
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
            builtins::names().chain(self.standard_names()).collect()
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
            _ if self.tree.word(name.id.wrapping_sub(2)) == "std" && meant.is_none() => {
                return Feature::Library.named(&format!("std::{text}"), name.span);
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
