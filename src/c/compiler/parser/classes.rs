//! Structs and classes, their methods, and the names that only a member can have.

use super::{Meaning, Parser};
use crate::c::Feature;
use crate::c::compiler::Compiled;
use crate::c::compiler::lexer::Kind;
use crate::c::compiler::syntax::{
    Base, Declaration, Declarator, Derived, Member, MemberKind, Name, Role, Statement,
    StatementKind, Storage, Traits,
};

impl Parser {
    /// From `struct` or `class`.
    pub(super) fn class(&mut self) -> Compiled<Base> {
        let is_private = self.peek(0) == "class";
        self.at += 1;
        let tag = if self.peek(0) == "{" {
            None
        } else {
            Some(self.name()?)
        };
        if let Some(tag) = &tag {
            if tag.text.starts_with("time")
                && self.is_name(self.at)
                && let Some(refusal) = self.refusal(tag.id)
            {
                return Err(refusal);
            }
            if self.meaning(&tag.text).is_none() {
                self.declare(tag, Meaning::Type);
            }
        }
        if self.peek(0) == "final" && self.peek(1) == "{" {
            self.at += 1;
        }
        if self.peek(0) == ":" {
            let words: Vec<&str> = (self.at..self.head_end(self.at))
                .take(3)
                .map(|at| self.text(at))
                .collect();
            return Err(Feature::Inheritance.named(&words.join(" "), self.token().span));
        }
        if !self.eat("{") {
            return Ok(Base::Struct { tag, members: None });
        }
        self.scopes.push(Default::default());
        let outer = std::mem::replace(&mut self.class_depth, self.scopes.len());
        let members = self.members(tag.as_ref(), is_private);
        self.class_depth = outer;
        if let (Some(names), Some(tag)) = (self.scopes.pop(), &tag) {
            self.classes.insert(tag.text.clone(), names);
        }
        Ok(Base::Struct {
            tag,
            members: Some(members),
        })
    }

    /// Reads to the closing brace. A member that cannot be read is stepped over, as another may hold a block check.
    fn members(&mut self, class: Option<&Name>, mut is_private: bool) -> Vec<Member> {
        let (close, mut members) = (self.partners[self.at - 1], Vec::new());
        self.declare_inner_types(close);
        while self.at < close {
            let first = self.at;
            if matches!(self.peek(0), "public" | "private" | "protected") && self.peek(1) == ":" {
                is_private = self.peek(0) != "public";
                self.at += 2;
                continue;
            }
            let is_mutable = self.eat("mutable");
            match self.nested(|parser| parser.member(class)) {
                Ok(kind) => members.extend(kind.map(|kind| Member {
                    is_private,
                    is_mutable,
                    kind,
                })),
                Err(error) => self.give_up(first..self.item_end(first).min(close), error),
            }
        }
        self.at = self.at.max(close + 1);
        members
    }

    /// A method's body may name a type that stands further down in its class.
    fn declare_inner_types(&mut self, close: usize) {
        let mut at = self.at;
        while at < close {
            if matches!(
                (self.text(at), self.text(at + 2)),
                ("struct" | "class" | "enum", "{") | ("using", "=")
            ) && self.is_name(at + 1)
            {
                self.declare(&self.name_at(at + 1), Meaning::Type);
            }
            at = self.past(at);
        }
    }

    fn member(&mut self, class: Option<&Name>) -> Compiled<Option<MemberKind>> {
        let first = self.at;
        if self.eat(";") {
            return Ok(None);
        } else if self.peek(0) == "using" {
            return Ok(self.using()?.map(MemberKind::Declaration));
        }
        let end = self.head_end(first);
        if self.text(end) == ";"
            && self.text(end - 2) == "="
            && matches!(self.text(end - 1), "default" | "delete")
        {
            let is_class = |at: usize| {
                class.is_some_and(|class| *class.text == *self.text(at)) && self.text(at - 1) != "~"
            };
            let takes_nothing = (first..end)
                .any(|at| is_class(at) && self.text(at + 1) == "(" && self.text(at + 2) == ")");
            let is_default = takes_nothing && self.text(end - 1) == "default";
            self.at = end + 1;
            return Ok(is_default.then_some(MemberKind::DefaultConstructor));
        }
        let is_friend = self.eat("friend");
        if is_friend && (self.eat("class") || self.eat("struct")) {
            let name = self.name()?;
            return self
                .expect(";")
                .map(|()| Some(MemberKind::Friend(name, None)));
        }
        // With no inheritance, these change nothing that runs.
        while self.eat("explicit") || self.eat("virtual") || self.eat("inline") {}
        let is_class = |at: usize| {
            class.is_some_and(|class| *class.text == *self.text(at)) && self.text(at + 1) == "("
        };
        if self.peek(0) == "constexpr" && is_class(self.at + 1) {
            self.at += 1;
        }
        let is_class =
            class.is_some_and(|class| *class.text == *self.peek(0)) && self.peek(1) == "(";
        let (mut declaration, mut declarator) = match self.peek(0) {
            "operator" => self.conversion_operator(None)?,
            word if is_class || word == "~" => (self.with_no_type(), self.declarator()?),
            _ => (self.specifiers()?, self.declarator()?),
        };
        if self.peek(0) == ":" && declarator.derived.is_empty() {
            return Err(Feature::Construct
                .named(&format!("{} :", self.text(self.at - 1)), self.token().span));
        }
        let name = declarator.name.clone();
        let is_defined = self.definition(first, &mut declaration, &mut declarator, Role::Inner)?;
        let item = is_defined.then(|| self.tree.items.len() - 1);
        Ok(Some(match (name, item) {
            (Some(name), _) if is_friend => MemberKind::Friend(name, item),
            (_, Some(item)) => MemberKind::Method(item),
            _ if is_class => {
                self.expect(";")?;
                declaration.declarators.push(declarator);
                MemberKind::Declaration(declaration)
            }
            _ => MemberKind::Declaration(self.finish_declaration(declaration, declarator)?),
        }))
    }

    /// `operator int() const`, as a method with that result.
    fn conversion_operator(&mut self, owner: Option<Name>) -> Compiled<(Declaration, Declarator)> {
        let first = self.at;
        self.at += 1;
        let (declaration, mut derived) = (self.specifiers()?, Vec::new());
        while self.eat("*") {
            derived.push(Derived::Pointer);
        }
        let words: Vec<&str> = (first..self.at).map(|at| self.text(at)).collect();
        let name = Name {
            text: words.join(" ").into(),
            span: self.since(first),
            id: first,
        };
        let is_object = matches!(declaration.base, Base::Library(..)) && derived.is_empty();
        if self.peek(0) != "(" || is_object {
            return Err(Feature::Construct.named(&name.text, name.span));
        }
        derived.push(Derived::Function(self.parameters()?));
        let traits = Traits {
            owner,
            is_const: self.after_parameters(),
            is_static: false,
        };
        Ok((
            declaration,
            Declarator {
                name: Some(name),
                derived,
                traits,
                ..Declarator::default()
            },
        ))
    }

    /// That of a constructor or a destructor.
    fn with_no_type(&self) -> Declaration {
        Declaration {
            span: self.token().span,
            storage: Storage::Plain,
            is_const: false,
            base: Base::Void,
            declarators: Vec::new(),
        }
    }

    /// Whether the last of the names before a `(` is that of its class, has a `~`, or is a conversion's.
    pub(super) fn starts_constructor(&self) -> bool {
        let mut class = self.at;
        while self.text(class + 1) == "::" && self.text(class + 3) == "::" {
            class += 2;
        }
        self.text(class + 2) == self.text(class) || matches!(self.text(class + 2), "~" | "operator")
    }

    /// `Board::Board(…) {…}`, `Board::~Board() {…}` or `Cell::operator int() {…}`.
    pub(super) fn constructor_outside(&mut self) -> Compiled<()> {
        let first = self.at;
        let (mut declaration, mut declarator) = if self.peek(2) == "operator" {
            self.at += 2;
            self.conversion_operator(Some(self.name_at(first)))?
        } else {
            (self.with_no_type(), self.declarator()?)
        };
        if self.peek(0) == "=" && self.peek(1) == "default" {
            self.at = self.semicolon_end(self.at);
        } else if !self.definition(first, &mut declaration, &mut declarator, Role::Plain)? {
            self.expect("{")?;
        }
        Ok(())
    }

    /// The name in a declarator, if it has one: `solve`, `Board::solve`, `~Board` or `operator<<`.
    pub(super) fn declared_name(&mut self, declarator: &mut Declarator) -> Compiled<()> {
        self.at = self.past_namespace(self.at);
        while self.is_name(self.at) && self.peek(1) == "::" {
            declarator.traits.owner = Some(self.name_at(self.at));
            self.at += 2;
        }
        let first = self.at;
        let length = match (self.peek(0), self.peek(1)) {
            ("~", _) if self.is_name(first + 1) => 2,
            ("operator", "(" | "[") if matches!(self.peek(2), ")" | "]") && self.peek(3) == "(" => {
                3
            }
            ("operator", _)
                if self.peek(2) == "("
                    && self.token_at(first + 1).kind == Kind::Punctuation
                    && self.tree.signs.is_cpp =>
            {
                2
            }
            ("operator", word) if self.token_at(first + 1).kind == Kind::Name => {
                return Err(
                    Feature::Construct.named(&format!("operator {word}"), self.token().span)
                );
            }
            _ if self.is_name(first) => 1,
            _ => return Ok(()),
        };
        self.at += length;
        let text: String = (first..self.at).map(|at| self.text(at)).collect();
        declarator.name = Some(Name {
            text: text.into(),
            span: self.since(first),
            id: first,
        });
        Ok(())
    }

    /// Steps over what may follow a function's parameters, and gives whether `const` does.
    pub(super) fn after_parameters(&mut self) -> bool {
        let mut is_const = false;
        while self.tree.signs.is_cpp
            // On a line of its own, `const` more likely begins a declaration after a forgotten `;`.
&& (!self.token().starts_line || matches!(self.peek(1), "{" | ";"))
            && matches!(self.peek(0), "const" | "noexcept" | "mutable")
        {
            is_const |= self.peek(0) == "const";
            self.at += 1;
        }
        is_const
    }

    /// Runs `parse` with the names of a class in sight.
    pub(super) fn in_class<T>(
        &mut self,
        class: Option<&Name>,
        parse: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let Some(names) = class.and_then(|class| self.classes.get(&class.text)) else {
            return parse(self);
        };
        self.scopes.push(names.clone());
        let parsed = parse(self);
        self.scopes.pop();
        parsed
    }

    /// A function's body, with a constructor's `: size(9), cells{}` as its first statements.
    pub(super) fn initialisers_and_block(&mut self) -> Compiled<Statement> {
        let mut initialisers = Vec::new();
        while self.eat(if initialisers.is_empty() { ":" } else { "," }) {
            let (first, name) = (self.at, self.name()?);
            let value = if self.peek(0) == "{" {
                self.initial_value()?
            } else {
                self.constructor_arguments()?
            };
            initialisers.push(Statement {
                span: self.since(first),
                kind: StatementKind::Initialiser(name, value),
            });
        }
        let mut body = self.block()?;
        if let StatementKind::Block(statements) = &mut body.kind {
            statements.splice(..0, initialisers);
        }
        Ok(body)
    }
}
