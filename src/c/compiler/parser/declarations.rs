//! Types and declarations.

use std::sync::Arc;

use super::{Meaning, Parser};
use crate::c::compiler::syntax::{Base, Declaration, Declarator, Derived, Storage, TypeName};
use crate::c::compiler::{Compiled, DEEPEST, Dialect, Scalar, console, words};
use crate::c::{Feature, Slip};

impl Parser {
    /// Where a name that may follow `std::`, or the name of another namespace, stands.
    pub(super) fn past_namespace(&self, mut index: usize) -> usize {
        while self.text(index + 1) == "::" && self.is_namespace(self.text(index)) {
            index += 2;
        }
        index
    }

    fn is_namespace(&self, word: &str) -> bool {
        matches!(word, "std" | "chrono")
            || !self.is_managed && self.namespaces_seen.iter().any(|seen| **seen == *word)
    }

    /// `class`, which is a name like any other in C.
    fn is_class_word(&self, index: usize) -> bool {
        self.text(index) == "class" && self.meaning("class").is_none() && self.is_name(index + 1)
    }

    pub(super) fn names_type(&self, word: &str) -> bool {
        match self.meaning(word) {
            Some(meaning) => meaning == Meaning::Type,
            None => {
                matches!(word, "FILE" | "streambuf")
                    || words::library_type(word).is_some()
                    || console::is_type(word)
            }
        }
    }

    pub(super) fn starts_type(&self, index: usize) -> bool {
        let index = self.past_namespace(index);
        let word = self.text(index);
        let is_known = words::is_type_word(word)
            || words::is_qualifier(word)
            || self.is_class_word(index)
            || self.starts_managed_type(index)
            || self.starts_library_type(index)
            || self.names_type(word);
        is_known && self.text(self.type_end(index)) != "::"
    }

    /// Two names side by side can only be a declaration, whatever the first one is.
    pub(super) fn starts_declaration(&self) -> bool {
        let is_pair = self.is_name(self.at)
            && self.is_name(self.at + 1)
            && !self.token_at(self.at + 1).starts_line;
        let is_unknown = self.meaning(self.peek(0)).is_none()
            && !matches!(self.peek(0), "delete" | "new" | "gcnew");
        if self.starts_type(self.at) {
            // `Solver().run();`
            let end = self.type_end(self.past_namespace(self.at));
            return !matches!(self.text(end), "(" | "{") || self.text(self.past(end)) != ".";
        }
        is_pair && is_unknown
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
                _ if !has_type && self.is_class_word(self.at) => {
                    base = Some(self.nested(Self::class)?);
                    continue;
                }
                "struct" | "enum" if !has_type => {
                    base = Some(self.nested(if &*word == "enum" {
                        Self::enumeration
                    } else {
                        Self::class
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
                _ if self.starts_library_type(self.at)
                    || self.meaning(&word) == Some(Meaning::Type)
                    || (self.names_type(&word) && console::is_type(&word)) =>
                {
                    base = Some(self.nested(Self::named_type)?);
                    if self.is_half_closed {
                        break;
                    }
                    continue;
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
        // One to a type of the library is only a reference. One to a class would choose between moving and copying.
        let is_of_library = matches!(base, Some(Base::Library(..)));
        if !is_auto
            && !is_of_library
            && self.peek(0) == "&&"
            && self.at > first
            && self.is_name(self.at + 1)
        {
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

    fn enumeration(&mut self) -> Compiled<Base> {
        self.at += 1;
        let is_scoped = self.eat("class") || self.eat("struct");
        let tag = if self.peek(0) == "{" {
            None
        } else {
            Some(self.name()?)
        };
        if let Some(tag) = tag.as_ref().filter(|tag| self.meaning(&tag.text).is_none()) {
            self.declare(tag, Meaning::Type);
        }
        // The type that holds it changes no value that fits.
        if self.eat(":") {
            self.specifiers()?;
        }
        let mut members = Vec::new();
        if self.eat("{") {
            while !self.eat("}") {
                let name = self.name()?;
                if !is_scoped {
                    self.declare(&name, Meaning::Value);
                }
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
        Ok(Base::Enum {
            is_scoped,
            tag,
            members,
        })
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
                "&" | "&&" => derived.push(Derived::Reference),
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
        } else {
            self.declared_name(&mut inner)?;
        }
        let innermost = derived.len();
        let is_method = inner.traits.owner.is_some() || self.class_depth == self.scopes.len();
        while self.peek(0) == "[" || self.starts_parameters(is_method) {
            let is_array = self.peek(0) == "[";
            derived.push(if is_array {
                self.length()?
            } else {
                let parameters = self.in_class(inner.traits.owner.as_ref(), |parser| {
                    parser.nested(Self::parameters)
                })?;
                inner.traits.is_const = self.after_parameters();
                Derived::Function(parameters)
            });
        }
        derived[innermost..].reverse();
        derived.append(&mut inner.derived);
        if derived.len() > DEEPEST {
            return Err(Slip::TooDeep { limit: DEEPEST }.on(self.previous()));
        }
        Ok(Declarator { derived, ..inner })
    }

    /// As against the value in `int n(9);`.
    fn starts_parameters(&self, is_method: bool) -> bool {
        let first = self.at + 1;
        if self.peek(0) != "(" {
            return false;
        } else if self.starts_type(first) {
            return !self.is_conversion(first);
        }
        let is_unknown = self.is_name(first) && self.meaning(self.text(first)).is_none();
        let is_old_style = self.is_name(first) && self.text(self.past(self.at)) != ";";
        let is_declared = match self.tree.signs.is_cpp {
            true => {
                is_unknown
                    && (self.is_name(first + 1) || matches!(self.text(first + 1), "&" | "*" | "<"))
            }
            false => is_unknown || is_old_style,
        };
        self.text(first) == ")"
            || self.class_depth == self.scopes.len()
            || (is_method || self.scopes.len() == 1) && is_declared
    }

    /// Whether the type at `index` begins a value, as in `int(x)` or `random_device{}`.
    pub(super) fn is_conversion(&self, index: usize) -> bool {
        let end = self.type_end(self.past_namespace(index));
        let is_declarator = matches!(self.text(end + 1), "*" | "&")
            && matches!(self.text(self.past(end)), "[" | "(");
        self.text(end) == "{" && self.text(index) != "struct"
            || self.text(end) == "(" && !is_declarator
    }

    pub(super) fn parameters(&mut self) -> Compiled<Vec<Declaration>> {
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
        let mut declarator = self.declarator_after(&declaration)?;
        if self.at == first {
            return Err(Slip::ExpectedName.behind(self.previous()));
        }
        if let Some(name) = &declarator.name {
            self.declare(name, Meaning::Value);
        }
        if self.eat("=") {
            declarator.value = Some(self.initial_value()?);
        }
        declaration.declarators.push(declarator);
        Ok(Declaration {
            span: self.since(first),
            ..declaration
        })
    }

    pub(super) fn declaration(&mut self) -> Compiled<Declaration> {
        let declaration = self.specifiers()?;
        let declarator = self.declarator_after(&declaration)?;
        self.finish_declaration(declaration, declarator)
    }

    /// After `auto` it may be `[row, column]`.
    fn declarator_after(&mut self, declaration: &Declaration) -> Compiled<Declarator> {
        let is_reference = matches!(self.peek(0), "&" | "&&");
        if !matches!(declaration.base, Base::Auto) || self.peek(is_reference.into()) != "[" {
            return self.declarator();
        }
        self.at += 1 + usize::from(is_reference);
        let mut bindings = Vec::new();
        while bindings.is_empty() || self.eat(",") {
            let name = self.name()?;
            self.declare(&name, Meaning::Value);
            bindings.push(name);
        }
        self.expect("]")?;
        let derived = Vec::from_iter(is_reference.then_some(Derived::Reference));
        Ok(Declarator {
            bindings,
            derived,
            ..Declarator::default()
        })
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
                    .or(declarator.bindings.first())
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
                if self.peek(0) == "(" {
                    declarator.value = Some(self.nested(Self::constructor_arguments)?);
                } else if self.eat("=") || self.peek(0) == "{" {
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
