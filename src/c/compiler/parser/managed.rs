//! What C++/CLI adds to types and expressions.

use super::{Parser, literals};
use crate::c::Feature;
use crate::c::compiler::lexer::{Kind, Token};
use crate::c::compiler::syntax::{Base, ExpressionKind, TypeName};
use crate::c::compiler::{Compiled, Scalar, Type, dot_net, is_among, words};

/// Drops `System::` and its kin from before names, and spells `literal` as `const`.
pub(super) fn simplified(tokens: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    for mut token in tokens {
        if let [.., namespace, colons] = &kept[..]
            && colons.is("::")
            && token.kind == Kind::Name
            && dot_net::is_namespace(&namespace.text)
        {
            (token.span, token.starts_line) =
                (namespace.span.to(token.span), namespace.starts_line);
            kept.truncate(kept.len() - 2);
        }
        if token.kind == Kind::Name
            && let Some(last) = kept.last_mut()
        {
            match &*last.text {
                "literal" => *last = last.with(Kind::Name, "const"),
                "initonly" => *last = last.with(Kind::Name, "volatile"),
                _ => {}
            }
        }
        kept.push(token);
    }
    kept
}

impl Parser {
    pub(super) fn starts_managed_type(&self, at: usize) -> bool {
        let (word, next) = (self.text(at), self.text(at + 1));
        if !self.is_managed || self.meaning(word).is_some() {
            return false;
        }
        if dot_net::type_named(word).is_some() {
            // `Size` and `Font` are properties of the form too.
            return !matches!(next, "::" | "->" | "." | "=");
        }
        let is_class = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
        (word == "array" && next == "<") || (is_class && next == "^")
    }

    pub(super) fn managed_type(&mut self) -> Compiled<Base> {
        let name = self.name()?;
        if &*name.text != "array" {
            return Ok(match dot_net::type_named(&name.text) {
                Some(Type::Void) => Base::Void,
                Some(Type::Scalar(scalar)) => Base::Scalar(scalar),
                _ => Base::Managed(name),
            });
        }
        self.expect("<")?;
        let element = TypeName {
            base: self.specifiers()?.base,
            derived: self.declarator()?.derived,
        };
        let mut rank = 1;
        if self.eat(",") {
            let known = self
                .peek(0)
                .parse()
                .ok()
                .filter(|rank| (1..=32).contains(rank));
            rank = known.ok_or_else(|| {
                Feature::DotNet.named(&format!("array<…, {}>", self.peek(0)), self.token().span)
            })?;
            self.at += 1;
        }
        self.expect(">")?;
        Ok(Base::ManagedArray(Box::new(element), rank))
    }

    /// `None` if what starts here is plain C++.
    pub(super) fn managed_atom(&mut self) -> Compiled<Option<ExpressionKind>> {
        let (word, next) = (
            self.token().text.clone(),
            self.token_at(self.at + 1).clone(),
        );
        Ok(Some(match &*word {
            _ if !self.is_managed || self.token().kind != Kind::Name => return Ok(None),
            "gcnew" => self.nested(Self::creation)?,
            "L" if next.kind == Kind::Quoted => self.wide_literal()?,
            _ if next.is("::")
                && !is_among(&word, "std ios")
                && !self.namespaces_seen.contains(&word) =>
            {
                let owner = self.name_at(self.at);
                self.at += 2;
                ExpressionKind::Shared(Box::new([owner, self.name()?]))
            }
            _ => return Ok(None),
        }))
    }

    fn creation(&mut self) -> Compiled<ExpressionKind> {
        self.at += 1;
        if !self.starts_managed_type(self.at) {
            return Err(
                Feature::DotNet.named(&format!("gcnew {}", self.peek(0)), self.token().span)
            );
        }
        let kind = TypeName {
            base: self.managed_type()?,
            derived: Vec::new(),
        };
        let mut arguments = if self.peek(0) == "(" {
            self.arguments()?
        } else {
            Vec::new()
        };
        if self.peek(0) == "{" {
            arguments.push(self.initial_value()?);
        }
        Ok(ExpressionKind::Create(Box::new(kind), arguments))
    }

    fn wide_literal(&mut self) -> Compiled<ExpressionKind> {
        let (first, mut text) = (self.token_at(self.at + 1).clone(), String::new());
        while self
            .token_at(self.at + usize::from(self.peek(0) == "L"))
            .kind
            == Kind::Quoted
        {
            self.eat("L");
            text += &literals::wide_text(self.token());
            self.at += 1;
        }
        match text.encode_utf16().collect::<Vec<_>>()[..] {
            _ if first.text.ends_with('"') => Ok(ExpressionKind::WideText(text)),
            [unit] => Ok(ExpressionKind::Integer {
                value: unit.into(),
                kind: Scalar::WideChar,
                written: first.written,
            }),
            _ => Err(Feature::LongCharacter.named(&first.text, first.span)),
        }
    }

    /// `List<int>^ found`, `Decimal d` or `property int N`, which would otherwise look like slips.
    pub(super) fn refusal_of_dot_net(&self, at: usize) -> Option<Feature> {
        let (word, next) = (self.text(at), self.text(at + 1));
        let is_generic =
            next == "<" && word.starts_with(char::is_uppercase) && self.starts_type(at + 2);
        let is_known = is_among(
            word,
            "Decimal DialogResult IntPtr Guid property delegate event value interior_ptr pin_ptr",
        );
        let is_type = is_known && (next == "<" || self.token_at(at + 1).kind == Kind::Name);
        (self.is_managed && !words::is_reserved(word) && (is_generic || is_type))
            .then_some(Feature::DotNet)
    }
}
