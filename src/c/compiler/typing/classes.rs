//! Structs and classes: their fields, their methods, and who may use them.

use std::sync::Arc;

use super::{Class, FieldTraits, Needs, Scope, Symbol, Typer};
use crate::c::compiler::syntax::{
    Base, Declaration, Derived, Expression, ExpressionKind, Member, MemberKind, Name, Statement,
    StatementKind, Storage, Traits,
};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, FunctionId, Shape, StepKind, Type, similar};
use crate::c::{CodeError, Feature, Slip};

/// What a class's constructors are listed under. Its own name stays that of its type.
const CONSTRUCTORS: &str = "()";

impl<'t> Typer<'t> {
    pub(super) fn add_class(&mut self, name: Arc<str>, shape: Shape) -> usize {
        let id = self.program.structures.declare(name);
        self.program.structures.0[id].shape = shape;
        self.classes.push(Class::default());
        id
    }

    pub(super) fn add_field(
        &mut self,
        id: usize,
        name: Arc<str>,
        kind: Type,
        traits: FieldTraits<'t>,
    ) {
        let (inner, class) = (self.needs(&kind), &mut self.classes[id]);
        class.needs = Needs {
            construction: class.needs.construction || inner.construction || traits.value.is_some(),
            own_copy: class.needs.own_copy || inner.own_copy,
            destruction: class.needs.destruction || inner.destruction,
            moving: class.needs.moving || inner.moving,
        };
        class.fields.push(traits);
        self.program.structures.add_field(id, name, kind);
    }

    /// After its last field. Even a struct with none takes room.
    pub(super) fn close_class(&mut self, id: usize) {
        if self.classes[id].fields.is_empty() {
            self.add_field(id, "".into(), Type::CHAR, FieldTraits::default());
        }
        self.program.structures.close(id);
    }

    #[inline(never)]
    pub(super) fn class(
        &mut self,
        tag: Option<&Name>,
        members: Option<&'t [Member]>,
    ) -> Compiled<Type> {
        if let (Some(tag), None) = (tag, members)
            && self.tagged(tag).is_none()
            && let Some(kind) = self.console_type(&tag.text)
        {
            return Ok(kind);
        }
        let id = match tag.and_then(|tag| self.tagged(tag)) {
            Some(Type::Struct(id))
                if members.is_none() || self.program.structures.0[id].fields.is_empty() =>
            {
                id
            }
            _ => self.add_class(
                tag.map_or("struct".into(), |tag| tag.text.clone()),
                Shape::Own,
            ),
        };
        self.scope()
            .tags
            .extend(tag.map(|tag| (tag.text.clone(), Type::Struct(id))));
        let Some(members) = members else {
            return Ok(Type::Struct(id));
        };
        let around = self.surroundings();
        self.scopes.push(Scope {
            class: Some(id),
            ..Scope::default()
        });
        for member in members {
            self.declare_member(id, member)?;
        }
        self.close_class(id);
        let own = self.scopes.pop().unwrap_or_default();
        // In C, what is declared inside a struct is in sight outside it.
        if self.may_be_c {
            self.scope().tags.extend(own.tags.clone());
            let constants = own
                .symbols
                .iter()
                .filter(|(_, symbol)| matches!(symbol, Symbol::Constant(_)));
            self.scope()
                .symbols
                .extend(constants.map(|(name, symbol)| (name.clone(), symbol.clone())));
        }
        self.classes[id].scopes = around.into_iter().chain([own]).collect();
        self.note_special_methods(id);
        Ok(Type::Struct(id))
    }

    /// The open scopes, as a method or a lambda that is written here sees them: without the running call's variables.
    pub(super) fn surroundings(&self) -> Vec<Scope> {
        let mut scopes = self.scopes[1..].to_vec();
        for scope in &mut scopes {
            scope.to_destroy.clear();
            scope.symbols.retain(|_, symbol| match *symbol {
                Symbol::Variable { id, .. } if self.program.variables[id].is_static => true,
                Symbol::Variable { id, .. } if let Some(&known) = self.known.get(&id) => {
                    *symbol =
                        Symbol::Alias(self.number(self.program.variables[id].kind.clone(), known));
                    true
                }
                Symbol::Alias(ref node) => node.constant().is_some(),
                Symbol::Variable { .. } | Symbol::Captured { .. } => false,
                _ => true,
            });
        }
        scopes
    }

    /// Runs `make` with the names in sight that a class's members see, or with no class only the global ones.
    pub(super) fn inside<T>(
        &mut self,
        class: Option<usize>,
        make: impl FnOnce(&mut Self) -> Compiled<T>,
    ) -> Compiled<T> {
        let outer = self.scopes.split_off(1);
        self.scopes
            .extend(class.map_or(Vec::new(), |class| self.classes[class].scopes.clone()));
        let made = make(self);
        self.scopes.truncate(1);
        self.scopes.extend(outer);
        made
    }

    fn declare_member(&mut self, id: usize, member: &'t Member) -> Compiled<()> {
        let first_function = self.prototypes.len();
        match &member.kind {
            MemberKind::Declaration(declaration) => self.nested(declaration.span, |this| {
                this.member_declaration(id, member, declaration)
            })?,
            MemberKind::Method(item) => {
                _ = self.declare_body(self.tree.definition(*item), Some(id))?
            }
            MemberKind::DefaultConstructor => self.classes[id].has_default_constructor = true,
            MemberKind::Friend(name, item) => {
                self.classes[id].friends.push(name.text.clone());
                if let Some(item) = item {
                    let function = self.declare_body(self.tree.definition(*item), None)?;
                    self.prototypes[function].befriended = Some(id);
                }
            }
        }
        for prototype in self.prototypes[first_function..]
            .iter_mut()
            .filter(|prototype| prototype.owner == Some(id))
        {
            prototype.is_private = member.is_private;
        }
        Ok(())
    }

    fn member_declaration(
        &mut self,
        id: usize,
        member: &Member,
        declaration: &'t Declaration,
    ) -> Compiled<()> {
        let base = self.base_type(&declaration.base)?;
        let is_static = declaration.storage == Storage::Static;
        for declarator in &declaration.declarators {
            let Some(name) = &declarator.name else {
                continue;
            };
            if let Some((Derived::Function(parameters), result)) = declarator.derived.split_last()
                && declaration.storage != Storage::Typedef
            {
                let (result, traits) = (
                    self.derive(base.clone(), result, false)?,
                    Traits {
                        is_static,
                        ..declarator.traits.clone()
                    },
                );
                self.declare_prototype(name, result, parameters, Some((id, &traits)))?;
                continue;
            } else if is_static && declarator.value.is_none() {
                // It gets its value where it is defined, outside the class.
                let kind = self.derive(base.clone(), &declarator.derived, false)?;
                let variable = self.declare_variable(declaration, name, &kind)?;
                if !self.has_constructor(kind.leaf()) {
                    self.give_no_value(variable)?;
                }
                continue;
            } else if is_static || declaration.storage == Storage::Typedef {
                return self.declarators(declaration, &base);
            }
            if let Some(Derived::Array(length)) = declarator.derived.last()
                && !self.classes[id].fields.is_empty()
                && length.as_ref().is_none_or(|length| {
                    matches!(length.kind, ExpressionKind::Integer { value: 0, .. })
                })
            {
                return Err(Feature::OpenMember.named(&format!("{}[]", name.text), name.span));
            }
            let kind = self.derive(base.clone(), &declarator.derived, false)?;
            if self.elements(&kind) == 0 || matches!(declaration.base, Base::Auto) {
                return Err(Slip::NoSize {
                    kind: self.spell(&kind),
                }
                .on(name.span));
            }
            self.define(name, Symbol::Field)?;
            let traits = FieldTraits {
                value: declarator.value.as_ref(),
                is_private: member.is_private,
                is_const: declaration.is_const,
                is_mutable: member.is_mutable,
            };
            self.add_field(id, name.text.clone(), kind, traits);
        }
        Ok(())
    }

    /// The name that a function is listed under in its scope.
    pub(super) fn key_of_function(&self, name: &Name, class: Option<usize>) -> Arc<str> {
        match class {
            Some(class) if self.program.structures.0[class].name == name.text => {
                CONSTRUCTORS.into()
            }
            _ => name.text.clone(),
        }
    }

    fn methods(&self, id: usize, key: &str) -> Vec<FunctionId> {
        match self
            .class_scope(&Type::Struct(id))
            .and_then(|scope| scope.symbols.get(key))
        {
            Some(Symbol::Functions(methods)) => methods.clone(),
            _ => Vec::new(),
        }
    }

    fn note_special_methods(&mut self, id: usize) {
        let destructor = format!("~{}", self.program.structures.0[id].name);
        // One with an empty body is as good as none, wherever that body stands.
        let acts = self.tree.definitions().any(|definition| {
            *definition.name.text == destructor && !definition.body.children().is_empty()
        });
        self.classes[id].destructor = self
            .methods(id, &destructor)
            .first()
            .copied()
            .filter(|_| acts);
        self.classes[id].constructors = self.methods(id, CONSTRUCTORS);
        let kind = Type::Struct(id);
        let assigns = |method: &FunctionId| matches!(&self.prototypes[*method].parameters[..], [only] if *only.referent() == kind);
        let own_copy = self.copy_constructor(&kind).is_some()
            || self.methods(id, "operator=").iter().any(assigns);
        let converts = |function: &FunctionId| {
            let own = &self.program.functions[*function];
            self.prototypes[*function].owner == Some(id)
                && own.name.starts_with("operator ")
                && own.result.is_simple()
        };
        let conversions = (0..self.prototypes.len()).filter(converts).collect();
        let class = &mut self.classes[id];
        class.conversions = conversions;
        class.needs.construction |= !class.constructors.is_empty();
        class.needs.destruction |= class.destructor.is_some();
        class.needs.own_copy |= own_copy;
    }

    pub(super) fn is_complete(&self, class: Option<usize>) -> bool {
        class.is_some_and(|class| !self.classes[class].scopes.is_empty())
    }

    pub(super) fn class_scope(&self, kind: &Type) -> Option<&Scope> {
        match kind {
            Type::Struct(id) if self.program.structures.0[*id].shape == Shape::Own => {
                self.classes[*id].scopes.last()
            }
            _ => None,
        }
    }

    pub(super) fn member_symbol(&self, kind: &Type, name: &Name) -> Option<Symbol> {
        self.class_scope(kind)?.symbols.get(&name.text).cloned()
    }

    /// The `Board` of `Board::solve`, which may itself stand inside another class.
    pub(super) fn class_named(&self, name: &Name) -> Compiled<usize> {
        let found = self
            .program
            .structures
            .0
            .iter()
            .rposition(|structure| structure.name == name.text);
        found
            .filter(|&id| self.is_complete(Some(id)))
            .ok_or_else(|| {
                Slip::UnknownType {
                    name: name.text.to_string(),
                }
                .on(name.span)
            })
    }

    /// Of a definition outside a class that matches none of the declarations inside it.
    pub(super) fn not_in_class(
        &self,
        name: &Name,
        class: Option<usize>,
        overloads: &[FunctionId],
    ) -> Box<CodeError> {
        match overloads.first() {
            Some(&other) => Slip::OtherParameters {
                name: name.text.to_string(),
                line: self.program.functions[other].span.line,
            }
            .on(name.span),
            None => self.unknown_member_of(&class.map_or(Type::Void, Type::Struct), name),
        }
    }

    /// `int Board::count = 0;`
    pub(super) fn static_member(
        &mut self,
        owner: &Name,
        name: &Name,
        value: Option<&'t Expression>,
    ) -> Compiled<()> {
        let class = self.class_named(owner)?;
        let Some(Symbol::Variable { id, .. }) = self.member_symbol(&Type::Struct(class), name)
        else {
            return Err(self.unknown_member_of(&Type::Struct(class), name));
        };
        self.program.meanings.insert(name.id, id);
        let place = self.variable_itself(id);
        let Some(value) = value else {
            return if self.has_constructor(place.kind.leaf()) {
                self.give_no_value(id)
            } else {
                Ok(())
            };
        };
        let made = self.inside(Some(class), |this| {
            this.term(value)
                .and_then(|value| this.initialise(place, value, true))
        })?;
        self.perform(made)
    }

    /// The struct that has the field, and the field's position in it.
    pub(super) fn field(&self, kind: &Type, name: &Name) -> Compiled<(usize, usize)> {
        let position = self
            .program
            .structures
            .fields(kind)
            .iter()
            .position(|field| field.name == name.text);
        match (kind, position) {
            (&Type::Struct(id), Some(position)) => Ok((id, position)),
            _ if self.has_standard_method(kind, &name.text) => Err(Slip::FunctionAsValue {
                name: name.text.to_string(),
            }
            .on(name.span)),
            _ => Err(self.unknown_member_of(kind, name)),
        }
    }

    pub(super) fn unknown_member_of(&self, kind: &Type, name: &Name) -> Box<CodeError> {
        let text = name.text.to_string();
        let own = self
            .class_scope(kind)
            .into_iter()
            .flat_map(|scope| scope.symbols.keys());
        let fields = self
            .program
            .structures
            .fields(kind)
            .iter()
            .map(|field| &field.name);
        let known = own
            .chain(fields)
            .map(|name| &**name)
            .chain(self.standard_methods(kind));
        match similar(&text, known) {
            _ if *self.program.structures.shape(kind) == Shape::Console
                || self.is_method_left_out(kind, &text) =>
            {
                Feature::Library.named(&text, name.span)
            }
            Some(meant) => Slip::Misspelt { name: text, meant }.on(name.span),
            None => Slip::UnknownMember {
                name: text,
                kind: self.spell(kind),
            }
            .on(name.span),
        }
    }

    /// Refuses the use of a private member from outside its class.
    pub(super) fn require_access(&self, class: usize, name: &Name) -> Compiled<()> {
        let (friends, structures) = (&self.classes[class].friends, &self.program.structures.0);
        let mut around = self.scopes.iter().filter_map(|scope| scope.class);
        if around.any(|open| open == class || friends.contains(&structures[open].name))
            || friends.contains(&self.program.functions[self.body.function].name)
        {
            return Ok(());
        }
        Err(Slip::Private {
            name: name.text.to_string(),
            class: structures[class].name.to_string(),
        }
        .on(name.span))
    }

    /// `*this`, for the use of the member `name`.
    pub(super) fn this_object(&mut self, name: &Name) -> Compiled<Node> {
        let Some(symbol) = self.symbol("this").cloned() else {
            return Err(Slip::NeedsObject {
                name: name.text.to_string(),
            }
            .on(name.span));
        };
        let this = match symbol {
            Symbol::Variable { id, .. } => Node {
                is_const: self.program.variables[id].is_const,
                ..self.variable_itself(id)
            },
            symbol => self.stands_for(symbol, name)?,
        };
        let (is_const, pointer) = (this.is_const, self.load(this)?);
        Ok(Node {
            is_const,
            ..self.pointed_at(pointer)?
        })
    }

    /// What a constructor does before its body: each field in turn gets what is written for it after the `:`.
    pub(super) fn initialise_fields(&mut self, initialisers: &[&'t Statement]) -> Compiled<()> {
        let function = self.body.function;
        let class = self.prototypes[function]
            .owner
            .filter(|&class| self.classes[class].constructors.contains(&function));
        let Some(id) = class else {
            return initialisers.first().map_or(Ok(()), |first| {
                Err(Slip::Expected { what: "{" }.on(first.span))
            });
        };
        let this = Name::made_up("this", self.span);
        let (object, mut given) = (
            self.this_object(&this)?,
            vec![None; self.classes[id].fields.len()],
        );
        for statement in initialisers {
            let StatementKind::Initialiser(name, value) = &statement.kind else {
                continue;
            };
            if name.text == self.program.structures.0[id].name {
                return self.initialise_in_step(object, value, statement);
            }
            given[self.field(&object.kind, name)?.1] = Some((value, *statement));
        }
        for (position, given) in given.into_iter().enumerate() {
            match given {
                Some((value, statement)) => self.initialise_in_step(
                    self.nth_field(object.clone(), position),
                    value,
                    statement,
                )?,
                None => self
                    .construct_field(object.clone(), position)
                    .and_then(|made| self.perform(made))?,
            }
        }
        Ok(())
    }

    fn initialise_in_step(
        &mut self,
        place: Node,
        value: &'t Expression,
        statement: &Statement,
    ) -> Compiled<()> {
        self.begin_step(StepKind::Declaration, statement.span);
        let value = self.term(value)?;
        let value = match (&place.kind, value.form.clone()) {
            (
                Type::Reference(_),
                Form::Pending(Pending::List(mut values) | Pending::Arguments(mut values)),
            ) if values.len() == 1 => values.remove(0),
            _ => value,
        };
        let made = self.initialise(
            Node {
                span: statement.span,
                ..place
            },
            value,
            false,
        )?;
        self.perform(made)
    }
}
