//! What stands outside functions.

use super::{Meaning, Parser};
use crate::c::Slip;
use crate::c::compiler::lexer::Kind;
use crate::c::compiler::syntax::{
    Base, Declaration, Declarator, Definition, Derived, Item, Name, Role, Storage, Traits, TypeName,
};
use crate::c::compiler::{Compiled, Scalar};

impl Parser {
    /// Reads up to the `}` that closes what we are in, or to the end. `class` names the class that we are in.
    pub(super) fn items(&mut self, class: Option<&str>) {
        while !matches!(self.peek(0), "}" | "") {
            let first = self.at;
            if let Err(error) = self.nested(|parser| parser.item(class)) {
                self.give_up(first..self.item_end(first), error);
            }
        }
    }

    /// Where the first `;` or `{` stands.
    pub(super) fn head_end(&self, mut at: usize) -> usize {
        while !matches!(self.text(at), ";" | "{" | "}" | "") {
            at = self.past(at);
        }
        at
    }

    pub(super) fn item_end(&self, first: usize) -> usize {
        let end = self.head_end(first);
        if self.text(end) == "}" {
            end
        } else {
            self.past(end)
        }
    }

    fn item(&mut self, class: Option<&str>) -> Compiled<()> {
        match (self.peek(0), self.peek(1)) {
            (";", _) => self.at += 1,
            ("public" | "private" | "protected" | "internal", ":") if class.is_some() => {
                self.at += 2
            }
            ("using", _) => {
                let alias = self.using()?;
                self.tree.items.extend(alias.map(Item::Declaration));
            }
            ("namespace", _) if self.is_name(self.at + 1) => {
                let inner = self.token_at(self.at + 1).text.clone();
                self.namespaces_seen.push(inner.clone());
                let outer = self.namespace.replace(inner);
                let read = self.enclosed_items(None);
                self.namespace = outer;
                return read;
            }
            ("namespace", _) | ("extern", "\"C\"") => return self.enclosed_items(None),
            ("public" | "private", "ref") | ("inline", "namespace") => self.at += 1,
            ("ref", "class" | "struct") => return self.form(),
            (_, "::") if self.starts_constructor() => {
                return self.constructor_outside();
            }
            ("[", _) if self.is_managed => self.at = self.past(self.at),
            // The destructor runs when the form has closed.
            ("~" | "!", _) if class.is_some() => self.at = self.item_end(self.at),
            (name, "(") if class == Some(name) => return self.constructor(),
            _ => return self.declaration_or_function(class.is_some()),
        }
        Ok(())
    }

    pub(super) fn enclosed_items(&mut self, class: Option<&str>) -> Compiled<()> {
        self.at = self.head_end(self.at);
        if !self.eat(";") {
            self.expect("{")?;
            self.items(class);
            self.eat("}");
        }
        Ok(())
    }

    /// `using namespace std;` means nothing here, and `using Row = int[9];` is a `typedef`.
    pub(super) fn using(&mut self) -> Compiled<Option<Declaration>> {
        let first = self.at;
        self.at += 1;
        if self.peek(1) == "=" {
            let name = self.name()?;
            self.at += 1;
            let TypeName { base, derived } = *self.type_name(";")?;
            self.declare(&name, Meaning::Type);
            let declarators = vec![Declarator {
                name: Some(name),
                derived,
                ..Declarator::default()
            }];
            let span = self.since(first);
            return Ok(Some(Declaration {
                span,
                storage: Storage::Typedef,
                is_const: false,
                base,
                declarators,
            }));
        }
        if !self.eat("namespace")
            && self.is_name(self.at + 1)
            && !self.token_at(self.at + 1).starts_line
        {
            return Err(Slip::Misspelt {
                name: self.peek(0).into(),
                meant: "namespace".into(),
            }
            .on(self.token().span));
        }
        self.name()?;
        while self.eat("::") {
            self.name()?;
        }
        self.expect(";").map(|()| None)
    }

    fn declaration_or_function(&mut self, is_member: bool) -> Compiled<()> {
        let first = self.at;
        if !self.starts_declaration() && !self.starts_function_with_no_type() {
            let at = if self.peek(1) == "::" {
                first + 2
            } else {
                first
            };
            return Err(self
                .refusal(at)
                .unwrap_or_else(|| Slip::OutsideFunction.on(self.token().span)));
        }
        let mut declaration = self.specifiers()?;
        let mut declarator = self.declarator()?;
        if self.definition(first, &mut declaration, &mut declarator, Role::Plain)? {
            return Ok(());
        }
        if is_member && declaration.storage != Storage::Typedef {
            declaration.storage = Storage::Member;
        }
        let declaration = self.finish_declaration(declaration, declarator)?;
        self.tree.items.push(Item::Declaration(declaration));
        Ok(())
    }

    /// Reads the body, if one follows, and makes the function the tree's last item.
    pub(super) fn definition(
        &mut self,
        first: usize,
        declaration: &mut Declaration,
        declarator: &mut Declarator,
        mut role: Role,
    ) -> Compiled<bool> {
        let (Some(name), Some(Derived::Function(_))) =
            (declarator.name.clone(), declarator.derived.last())
        else {
            return Ok(false);
        };
        if self.peek(0) == ";" && self.peek(1) == "{" {
            return Err(Slip::SemicolonBeforeBody.on(self.token().span));
        }
        if let Some(result) = self.trailing_result()? {
            declaration.base = result.base;
            declarator.derived.splice(..0, result.derived);
        }
        let Some(typed) = self.old_style_parameters(declarator)? else {
            return Ok(false);
        };
        let Some(Derived::Function(mut parameters)) = declarator.derived.pop() else {
            return Ok(false);
        };
        give_types(&mut parameters, typed);
        if parameters.iter().any(is_of_event) {
            role = Role::Handler;
        }
        let result = TypeName {
            base: std::mem::replace(&mut declaration.base, Base::Void),
            derived: std::mem::take(&mut declarator.derived),
        };
        let traits = Traits {
            is_static: declaration.storage == Storage::Static,
            ..declarator.traits.clone()
        };
        let owner = traits.owner.clone();
        // A constructor has the name of its class, which stays a type.
        if owner.is_none() && self.meaning(&name.text) != Some(Meaning::Type) {
            self.declare(&name, Meaning::Value);
        }
        self.in_class(owner.as_ref(), |parser| {
            parser.scoped(|parser| {
                parser.function_body(first, name, result, parameters, (role, traits))
            })
        })?;
        Ok(true)
    }

    /// `-> bool`.
    pub(super) fn trailing_result(&mut self) -> Compiled<Option<TypeName>> {
        if !self.eat("->") {
            return Ok(None);
        }
        let base = self.specifiers()?.base;
        Ok(Some(TypeName {
            base,
            derived: self.declarator()?.derived,
        }))
    }

    /// `main() {`, as old C allows.
    fn starts_function_with_no_type(&self) -> bool {
        let after = self.past(self.at + 1);
        self.is_name(self.at)
            && self.peek(1) == "("
            && (self.text(after) == "{" || self.starts_type(after))
    }

    /// The declarations in `f(a, b) int a, b; {`, one for each name. `None` if no body follows.
    fn old_style_parameters(
        &mut self,
        function: &Declarator,
    ) -> Compiled<Option<Vec<Declaration>>> {
        let has_bare_names = matches!(function.derived.last(), Some(Derived::Function(parameters))
            if parameters.first().is_some_and(|first| first.declarators[0].name.as_ref().is_some_and(|name| name.span == first.span)));
        let mut typed = Vec::new();
        while has_bare_names && self.starts_type(self.at) {
            let specifiers = self.at;
            self.specifiers()?;
            loop {
                let (declarator, after) = (self.declarator()?, self.at);
                // Each name gets a type of its own, read again.
                self.at = specifiers;
                typed.push(Declaration {
                    declarators: vec![declarator],
                    ..self.specifiers()?
                });
                self.at = after;
                if !self.eat(",") {
                    break;
                }
            }
            self.expect(";")?;
        }
        if self.token().kind == Kind::Stray {
            return Err(self.token().stray());
        }
        Ok(matches!(self.peek(0), "{" | ":").then_some(typed))
    }

    /// Reads the body in the scope that is open, and adds the function to the tree.
    pub(super) fn function_body(
        &mut self,
        first: usize,
        name: Name,
        result: TypeName,
        parameters: Vec<Declaration>,
        (role, traits): (Role, Traits),
    ) -> Compiled<()> {
        for name in parameters
            .iter()
            .filter_map(|parameter| parameter.declarators[0].name.as_ref())
        {
            self.declare(name, Meaning::Value);
        }
        let body = if self.is_managed && &*name.text == "InitializeComponent" {
            self.designer_code()?
        } else {
            self.initialisers_and_block()?
        };
        let span = self.since(first);
        self.tree.items.push(Item::Function(Definition {
            span,
            name,
            result,
            parameters,
            body,
            role,
            traits,
        }));
        Ok(())
    }
}

fn is_of_event(parameter: &Declaration) -> bool {
    matches!(&parameter.base, Base::Managed(name) if name.text.ends_with("EventArgs"))
}

fn give_types(parameters: &mut [Declaration], typed: Vec<Declaration>) {
    let name = |declaration: &Declaration| {
        declaration.declarators[0]
            .name
            .as_ref()
            .map(|name| name.text.clone())
    };
    for declaration in typed {
        let is_untyped =
            |parameter: &&mut Declaration| matches!(parameter.base, Base::Scalar(Scalar::Int));
        if let Some(parameter) = parameters
            .iter_mut()
            .filter(is_untyped)
            .find(|bare| name(bare) == name(&declaration))
        {
            *parameter = declaration;
        }
    }
}
