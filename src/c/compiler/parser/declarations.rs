//! Types and declarations.

use std::sync::Arc;

use super::{Meaning, Parser};
use crate::c::compiler::syntax::{Base, Declaration, Declarator, Derived, Storage, TypeName};
use crate::c::compiler::{Compiled, DEEPEST, Dialect, Scalar, console, words};
use crate::c::{Feature, Slip};

impl Parser {
    /// Where a name that may follow `std::` stands.
    pub(super) fn past_namespace(&self, index: usize) -> usize {
        if self.text(index) == "std" && self.text(index + 1) == "::" {
            index + 2
        } else {
            index
        }
    }

    fn names_type(&self, word: &str) -> bool {
        match self.meaning(word) {
            Some(meaning) => meaning == Meaning::Type,
            None => word == "FILE" || words::library_type(word).is_some() || console::is_type(word),
        }
    }

    pub(super) fn starts_type(&self, index: usize) -> bool {
        let index = self.past_namespace(index);
        let word = self.text(index);
        (words::is_type_word(word)
            || words::is_qualifier(word)
            || self.starts_managed_type(index)
            || self.names_type(word))
            && self.text(index + 1) != "::"
    }

    /// Two names side by side can only be a declaration, whatever the first one is.
    pub(super) fn starts_declaration(&self) -> bool {
        let is_pair = self.is_name(self.at)
            && self.is_name(self.at + 1)
            && !self.token_at(self.at + 1).starts_line;
        let is_unknown = self.meaning(self.peek(0)).is_none()
            && !matches!(self.peek(0), "delete" | "new" | "gcnew");
        self.starts_type(self.at) || (is_pair && is_unknown)
    }

    /// A declaration so far as its variables. With no type in it, as in old C, it declares an `int`.
    pub(super) fn specifiers(&mut self) -> Compiled<Declaration> {
        let first = self.at;
        let (mut storage, mut is_const, mut base, mut type_words) =
            (Storage::Plain, false, None, Vec::new());
        loop {
            self.at = self.past_namespace(self.at);
            let word = self.token().text.clone();
            let has_type = base.is_some() || !type_words.is_empty();
            match &*word {
                "const" | "constexpr" => is_const = true,
                "static" => storage = Storage::Static,
                "extern" => storage = Storage::Extern,
                "typedef" => storage = Storage::Typedef,
                _ if words::is_qualifier(&word) => {}
                _ if base.is_some() => break,
                "struct" | "enum" if !has_type => {
                    base = Some(self.nested(if &*word == "enum" {
                        Self::enumeration
                    } else {
                        Self::structure
                    })?);
                    continue;
                }
                "struct" | "enum" => break,
                _ if words::is_type_word(&word) => type_words.push(word),
                _ if has_type => break,
                _ if self.starts_managed_type(self.at) => {
                    base = Some(self.nested(Self::managed_type)?);
                    continue;
                }
                _ if self.meaning(&word) == Some(Meaning::Type)
                    || (self.names_type(&word) && console::is_type(&word)) =>
                {
                    base = Some(Base::Named(self.name_at(self.at)))
                }
                _ if self.names_type(&word) => {
                    base = Some(words::library_type(&word).map_or(Base::Stream, Base::Scalar))
                }
                _ => {
                    self.check_for_unknown_type()?;
                    break;
                }
            }
            self.at += 1;
        }
        let is_auto = type_words.iter().any(|word| &**word == "auto");
        if is_auto && self.peek(usize::from(matches!(self.peek(0), "&" | "&&"))) == "[" {
            return Err(Feature::Construct.named("auto […]", self.since(first)));
        }
        if self.peek(0) == "&&" && self.at > first && self.is_name(self.at + 1) {
            return Err(
                Feature::Construct.named(&format!("&& {}", self.peek(1)), self.token().span)
            );
        }
        let base = base.unwrap_or_else(|| base_of(&type_words, self.dialect));
        Ok(Declaration {
            span: self.since(first),
            storage,
            is_const,
            base,
            declarators: Vec::new(),
        })
    }

    fn check_for_unknown_type(&self) -> Compiled<()> {
        let is_type =
            self.is_name(self.at + 1) || matches!(self.peek(1), "<" | "::" | "*" | "&" | "{");
        if !self.is_name(self.at) || !is_type {
            return Ok(());
        }
        let unknown = || {
            Slip::UnknownType {
                name: self.peek(0).into(),
            }
            .on(self.token().span)
        };
        Err(self.refusal(self.at).unwrap_or_else(unknown))
    }

    fn structure(&mut self) -> Compiled<Base> {
        self.at += 1;
        let tag = if self.peek(0) == "{" {
            None
        } else {
            Some(self.name()?)
        };
        if let Some(tag) = &tag {
            if let Some(refusal) = self
                .refusal(tag.id)
                .filter(|_| tag.text.starts_with("time") && self.is_name(self.at))
            {
                return Err(refusal);
            }
            if self.meaning(&tag.text).is_none() {
                self.declare(tag, Meaning::Type);
            }
        }
        if self.peek(0) == ":" {
            return Err(Feature::Class.named(":", self.token().span));
        }
        let fields = if self.eat("{") {
            Some(self.scoped(Self::fields)?)
        } else {
            None
        };
        Ok(Base::Struct { tag, fields })
    }

    fn fields(&mut self) -> Compiled<Vec<Declaration>> {
        let mut fields = Vec::new();
        while !self.eat("}") {
            let end = self.semicolon_end(self.at);
            let mut heads =
                (self.at..end).take_while(|&at| !matches!(self.text(at), "[" | "{" | "="));
            if let Some(at) = heads.find(|&at| matches!(self.text(at), "(" | ":" | "static")) {
                let pair = format!("{} {}", self.text(at - 1), self.text(at));
                let (feature, text) = match self.text(at) {
                    "static" => (Feature::Class, "static"),
                    ":" if !matches!(self.text(at - 1), "public" | "private" | "protected") => {
                        (Feature::Construct, &*pair)
                    }
                    _ => (Feature::Class, &*pair),
                };
                return Err(feature.named(text, self.token_at(at).span));
            }
            let field = self.declaration()?;
            if let Some(Declarator {
                name: Some(name), ..
            }) = field.declarators.iter().find(|one| one.value.is_some())
            {
                return Err(Feature::FieldValue.named(&format!("{} = …", name.text), name.span));
            }
            fields.push(field);
        }
        Ok(fields)
    }

    fn enumeration(&mut self) -> Compiled<Base> {
        self.at += 1;
        if matches!(self.peek(0), "class" | "struct") {
            return Err(Feature::Class.named("enum class", self.token().span));
        }
        let tag = if self.peek(0) == "{" {
            None
        } else {
            Some(self.name()?)
        };
        if let Some(tag) = tag.as_ref().filter(|tag| self.meaning(&tag.text).is_none()) {
            self.declare(tag, Meaning::Type);
        }
        if self.peek(0) == ":" {
            return Err(
                Feature::Construct.named(&format!("enum … : {}", self.peek(1)), self.token().span)
            );
        }
        let mut members = Vec::new();
        if self.eat("{") {
            while !self.eat("}") {
                let name = self.name()?;
                self.declare(&name, Meaning::Value);
                members.push((
                    name,
                    if self.eat("=") {
                        Some(self.assignment()?)
                    } else {
                        None
                    },
                ));
                if self.peek(0) != "}" {
                    self.expect(",")?;
                }
            }
        }
        Ok(Base::Enum { tag, members })
    }

    pub(super) fn type_name(&mut self, closer: &'static str) -> Compiled<Box<TypeName>> {
        let base = self.specifiers()?.base;
        let derived = self.declarator()?.derived;
        self.expect(closer)
            .map(|()| Box::new(TypeName { base, derived }))
    }

    pub(super) fn length(&mut self) -> Compiled<Derived> {
        self.at += 1;
        // In a parameter, `[static 9]` and `[const]` say nothing that matters here.
        while words::is_qualifier(self.peek(0)) {
            self.at += 1;
        }
        let length = if self.peek(0) == "]" {
            None
        } else {
            Some(self.nested(Self::assignment)?)
        };
        self.expect("]").map(|()| Derived::Array(length))
    }

    /// `*name[3]` and the like. The name may be left out.
    pub(super) fn declarator(&mut self) -> Compiled<Declarator> {
        let mut derived = Vec::new();
        loop {
            match self.peek(0) {
                "*" => derived.push(Derived::Pointer),
                "&" => derived.push(Derived::Reference),
                "%" if self.is_managed => derived.push(Derived::Reference),
                "^" if self.is_managed => derived.push(Derived::Handle),
                word if words::is_qualifier(word) => {}
                _ => break,
            }
            self.at += 1;
        }
        let mut inner = Declarator::default();
        if self.peek(0) == "(" && matches!(self.peek(1), "*" | "&") {
            self.at += 1;
            inner = self.nested(Self::declarator)?;
            self.expect(")")?;
        } else if self.is_name(self.at) {
            if self.peek(1) == "::"
                || (self.peek(0) == "operator" && !matches!(self.peek(1), ";" | "," | ")"))
            {
                return Err(Feature::Class.named(
                    &format!("{}{}", self.peek(0), self.peek(1)),
                    self.token().span,
                ));
            }
            inner.name = Some(self.name()?);
        }
        let innermost = derived.len();
        while self.peek(0) == "[" || self.starts_parameters() {
            let is_array = self.peek(0) == "[";
            derived.push(if is_array {
                self.length()?
            } else {
                Derived::Function(self.nested(Self::parameters)?)
            });
        }
        derived[innermost..].reverse();
        derived.extend(inner.derived);
        if derived.len() > DEEPEST {
            return Err(Slip::TooDeep { limit: DEEPEST }.on(self.previous()));
        }
        Ok(Declarator {
            name: inner.name,
            derived,
            value: None,
        })
    }

    /// As against the value in `int n(9);`.
    fn starts_parameters(&self) -> bool {
        let is_old_style = self.is_name(self.at + 1) && self.text(self.past(self.at)) != ";";
        let is_unknown = self.is_name(self.at + 1) && self.meaning(self.peek(1)).is_none();
        let is_outside = self.scopes.len() == 1;
        self.peek(0) == "("
            && (self.peek(1) == ")"
                || self.starts_type(self.at + 1)
                || (is_outside && (is_old_style || is_unknown)))
    }

    fn parameters(&mut self) -> Compiled<Vec<Declaration>> {
        self.at += if self.peek(1) == "void" && self.peek(2) == ")" {
            2
        } else {
            1
        };
        self.scoped(|parser| {
            let mut parameters = Vec::new();
            while !parser.eat(")") {
                if !parameters.is_empty() {
                    parser.expect(",")?;
                }
                parameters.push(parser.parameter()?);
            }
            Ok(parameters)
        })
    }

    pub(super) fn parameter(&mut self) -> Compiled<Declaration> {
        let first = self.at;
        if self.peek(0) == "..." {
            return Err(Feature::Construct.named("...", self.token().span));
        }
        let mut declaration = self.specifiers()?;
        let mut declarator = self.declarator()?;
        if self.at == first {
            return Err(Slip::ExpectedName.behind(self.previous()));
        }
        if let Some(name) = &declarator.name {
            self.declare(name, Meaning::Value);
        }
        if self.eat("=") {
            declarator.value = Some(self.assignment()?);
        }
        declaration.declarators.push(declarator);
        Ok(Declaration {
            span: self.since(first),
            ..declaration
        })
    }

    pub(super) fn declaration(&mut self) -> Compiled<Declaration> {
        let declaration = self.specifiers()?;
        let declarator = self.declarator()?;
        self.finish_declaration(declaration, declarator)
    }

    /// Goes on from the first declarator to the `;`.
    pub(super) fn finish_declaration(
        &mut self,
        mut declaration: Declaration,
        mut declarator: Declarator,
    ) -> Compiled<Declaration> {
        let is_type_alone = matches!(declaration.base, Base::Struct { .. } | Base::Enum { .. })
            && declarator.name.is_none();
        if !is_type_alone {
            loop {
                let name = declarator
                    .name
                    .as_ref()
                    .ok_or_else(|| Slip::ExpectedName.behind(self.previous()))?;
                self.declare(
                    name,
                    if declaration.storage == Storage::Typedef {
                        Meaning::Type
                    } else {
                        Meaning::Value
                    },
                );
                if matches!(declarator.derived.last(), Some(Derived::Function(_))) {
                    match self.peek(0) {
                        "{" => return Err(Slip::FunctionInFunction.on(name.span)),
                        "->" => {
                            return Err(Feature::Construct.named("auto …() ->", self.token().span));
                        }
                        _ => {}
                    }
                }
                if self.eat("=") || matches!(self.peek(0), "{" | "(") {
                    declarator.value = Some(self.nested(Self::initial_value)?);
                }
                declaration.declarators.push(declarator);
                if !self.eat(",") {
                    break;
                }
                declarator = self.declarator()?;
            }
        }
        self.expect(";")?;
        Ok(Declaration {
            span: declaration.span.to(self.previous()),
            ..declaration
        })
    }
}

/// The type that words such as `unsigned long int` make.
fn base_of(words: &[Arc<str>], dialect: Dialect) -> Base {
    let count = |wanted: &str| words.iter().filter(|word| ***word == *wanted).count();
    let has = |wanted| count(wanted) > 0;
    let (signed, unsigned) = match () {
        () if has("void") => return Base::Void,
        () if has("auto") && !has("int") => return Base::Auto,
        () if has("float") => return Base::Scalar(Scalar::Float),
        () if has("double") => return Base::Scalar(Scalar::Double),
        () if has("char") && has("signed") => return Base::Scalar(Scalar::SignedChar),
        () if has("char") => (Scalar::Char, Scalar::UnsignedChar),
        () if has("short") => (Scalar::Short, Scalar::UnsignedShort),
        () if count("long") == 1 => dialect.long(),
        () if has("long") || has("__int64") => (Scalar::Long, Scalar::UnsignedLong),
        () => (Scalar::Int, Scalar::Unsigned),
    };
    Base::Scalar(if has("unsigned") { unsigned } else { signed })
}
