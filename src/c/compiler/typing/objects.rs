//! The lives of objects: how they are constructed, copied, moved and destroyed.
//!
//! The machine itself copies and releases what a container owns. Only constructors, and what the program has written
//! for copying and destroying, are called from here.

use super::nodes::{Setup, after};
use super::{Needs, Symbol, Typer};
use crate::c::Slip;
use crate::c::compiler::builtins::{Builtin, Items, Memory};
use crate::c::compiler::syntax::Name;
use crate::c::compiler::typed::{Action, Form, Node};
use crate::c::compiler::{Compiled, FunctionId, Shape, Type, VariableId};

impl Typer<'_> {
    pub(super) fn needs(&self, kind: &Type) -> Needs {
        match kind.leaf() {
            Type::Struct(id) => self.classes[*id].needs,
            Type::Container(_) => Needs {
                construction: true,
                moving: true,
                ..Needs::default()
            },
            _ => Needs::default(),
        }
    }

    /// One that the program has written.
    pub(super) fn has_constructor(&self, kind: &Type) -> bool {
        matches!(kind, Type::Struct(id) if !self.classes[*id].constructors.is_empty())
    }

    /// Whether a list gives its parts their values, one by one.
    pub(super) fn is_aggregate(&self, kind: &Type) -> bool {
        match (kind, self.program.structures.shape(kind)) {
            (Type::Array(..), _) | (_, Shape::Console | Shape::Array(..)) => true,
            (Type::Struct(_), Shape::Own) => !self.has_constructor(kind),
            _ => false,
        }
    }

    /// A nameless object, which lasts until the end of the statement.
    pub(super) fn temporary(&mut self, kind: &Type) -> Compiled<Node> {
        let spare = self
            .body
            .spare
            .iter()
            .position(|&id| self.program.variables[id].kind == *kind);
        let id = match spare {
            Some(position) => self.body.spare.swap_remove(position),
            None => self.add_variable("".into(), kind, false)?,
        };
        // C's `(int[]){1, 2}` lasts as long as its block.
        if kind.is_object() && !self.may_be_c {
            self.body.temporaries.push(id);
        }
        if self.needs(kind).destruction {
            self.body.to_destroy.push(id);
        }
        Ok(Node {
            is_temporary: true,
            ..self.variable_itself(id)
        })
    }

    /// What a temporary holds lives on elsewhere, so it is not destroyed.
    pub(super) fn take_over(&mut self, value: &Node) {
        if let (Form::Variable(taken), true) = (&value.last().form, value.is_temporary) {
            self.body.to_destroy.retain(|id| id != taken);
        }
    }

    /// A reference is bound to them, so the statement's temporaries last as long as the scope.
    pub(super) fn extend_temporaries(&mut self) {
        self.body.temporaries.clear();
        let extended = std::mem::take(&mut self.body.to_destroy);
        self.scope().to_destroy.extend(extended);
    }

    /// A whole expression, after which its temporaries are destroyed.
    pub(super) fn finished(&mut self, value: Node) -> Compiled<Node> {
        let temporaries = std::mem::take(&mut self.body.to_destroy);
        let destruction = self.destruction_of(temporaries)?;
        self.body.spare.append(&mut self.body.temporaries);
        self.followed_by(value, destruction)
    }

    pub(super) fn perform(&mut self, effect: Node) -> Compiled<()> {
        let effect = self.finished(self.all(vec![effect]))?;
        self.act(Action::Do(effect));
        Ok(())
    }

    /// A value, with `effects` between working it out and using it.
    pub(super) fn followed_by(&mut self, value: Node, effects: Setup) -> Compiled<Node> {
        if effects.is_empty() {
            return Ok(value);
        }
        let (mut setup, kind) = (Setup::new(), value.kind.clone());
        let value = self.fix(value.retyped(Type::LONG), &mut setup)?;
        setup.extend(effects);
        Ok(after(setup, value.retyped(kind)))
    }

    pub(super) fn destroy_with_scope(&mut self, id: VariableId) {
        if self.needs(&self.program.variables[id].kind).destruction {
            let scope = if self.body.function == 0 {
                0
            } else {
                self.scopes.len() - 1
            };
            self.scopes[scope].to_destroy.push(id);
        }
    }

    /// Destroys the variables of all scopes but the first `kept`.
    pub(super) fn leave_scopes(&mut self, kept: usize) -> Compiled<()> {
        for destruction in self.destruction_since(kept)? {
            self.act(Action::Do(destruction));
        }
        Ok(())
    }

    pub(super) fn destruction_since(&mut self, kept: usize) -> Compiled<Setup> {
        let variables = self.scopes[kept..]
            .iter()
            .flat_map(|scope| &scope.to_destroy)
            .copied();
        self.destruction_of(
            variables
                .filter(|&id| Some(id) != self.body.handed_back)
                .collect(),
        )
    }

    fn destruction_of(&mut self, variables: Vec<VariableId>) -> Compiled<Setup> {
        variables
            .into_iter()
            .rev()
            .map(|id| self.destroy(self.variable_itself(id)))
            .collect()
    }

    pub(super) fn destroy(&mut self, place: Node) -> Compiled<Node> {
        let id = match place.kind {
            _ if !self.needs(&place.kind).destruction => return Ok(self.nothing()),
            Type::Struct(id) => id,
            _ => return self.for_each_element(place, true, Self::destroy),
        };
        let mut parts = Setup::new();
        if let Some(destructor) = self.classes[id].destructor {
            parts.push(self.call_function(destructor, Some(place.clone()), Vec::new(), false)?);
        }
        for position in (0..self.program.structures.0[id].fields.len()).rev() {
            parts.push(self.nested(self.span, |this| {
                this.destroy(this.nth_field(place.clone(), position))
            })?);
        }
        Ok(self.all(parts))
    }

    /// What `each` makes for one of the innermost elements of an array, done for them all.
    fn for_each_element(
        &mut self,
        array: Node,
        goes_backwards: bool,
        each: impl FnOnce(&mut Self, Node) -> Compiled<Node>,
    ) -> Compiled<Node> {
        let (count, leaf) = (
            self.measure(&array.kind, |_, kind| {
                kind.dimensions()
                    .iter()
                    .fold(1, |all, &length| length.saturating_mul(all))
            })?,
            array.kind.leaf().clone(),
        );
        let first = self.address(array)?.retyped(leaf.pointer());
        self.for_each((first, count), goes_backwards, each)
    }

    /// What `Board board;` does. A number gets no value by it.
    pub(super) fn construct_by_default(&mut self, place: Node) -> Compiled<Node> {
        match place.kind {
            _ if !self.needs(&place.kind).construction => Ok(self.nothing()),
            Type::Array(..) => self.for_each_element(place, false, Self::construct_by_default),
            Type::Struct(_) if self.is_aggregate(&place.kind) => self.construct_fields(place),
            _ => self.nested(self.span, |this| this.construct(place, Vec::new(), false)),
        }
    }

    fn construct_fields(&mut self, object: Node) -> Compiled<Node> {
        let positions = 0..self.program.structures.fields(&object.kind).len();
        let parts = positions
            .map(|position| self.construct_field(object.clone(), position))
            .collect::<Compiled<_>>()?;
        Ok(self.all(parts))
    }

    /// Gives a field the value that is written beside it, or else constructs it by default.
    pub(super) fn construct_field(&mut self, object: Node, position: usize) -> Compiled<Node> {
        let (field, Type::Struct(id)) = (self.nth_field(object.clone(), position), &object.kind)
        else {
            return Ok(self.nothing());
        };
        let Some(written) = self.classes[*id]
            .fields
            .get(position)
            .and_then(|traits| traits.value)
        else {
            return self.nested(self.span, |this| this.construct_by_default(field));
        };
        let (id, this) = (
            *id,
            Node {
                name: Some("this".into()),
                ..self.address(object)?
            },
        );
        self.inside(Some(id), |typer| {
            typer
                .scope()
                .symbols
                .insert("this".into(), Symbol::Alias(this));
            let value = typer.term(written)?;
            typer.nested(written.span, |typer| {
                typer.initialise(
                    Node {
                        span: written.span,
                        ..field
                    },
                    value,
                    false,
                )
            })
        })
    }

    /// Calls the constructor that suits the arguments. `is_list`: they stand in braces.
    pub(super) fn construct(
        &mut self,
        place: Node,
        arguments: Vec<Node>,
        is_list: bool,
    ) -> Compiled<Node> {
        let (Type::Struct(id), true) = (&place.kind, self.has_constructor(&place.kind)) else {
            return self.construct_standard(place, arguments, is_list);
        };
        let (class, place) = (
            &self.classes[*id],
            Node {
                is_const: false,
                ..place.clone()
            },
        );
        if arguments.is_empty() && class.has_default_constructor {
            return self.construct_fields(place);
        }
        let name = Name::made_up(&self.program.structures.0[*id].name, self.span);
        self.call_method_of(
            Some(place),
            &name,
            &class.constructors.clone(),
            arguments,
            false,
        )
    }

    /// From a value of another type.
    pub(super) fn construct_from(&mut self, place: Node, value: Node) -> Compiled<Node> {
        if self.is_aggregate(&place.kind) {
            let value = self.load(value)?;
            return Err(self.wrong_type(&value.kind, &place.kind));
        }
        self.construct(place, vec![value], false)
    }

    /// From another of its type.
    pub(super) fn copy_construct(&mut self, place: Node, source: Node) -> Compiled<Node> {
        if source.is_temporary || !self.needs(&place.kind).own_copy {
            self.take_over(&source);
            return self.transfer(place, source);
        }
        match self.copy_constructor(&place.kind) {
            Some(constructor) => self.call_function(constructor, Some(place), vec![source], false),
            None => self.part_by_part(place, source, Self::copy_construct),
        }
    }

    pub(super) fn copy_constructor(&self, kind: &Type) -> Option<FunctionId> {
        let Type::Struct(id) = kind else { return None };
        let copies = |id: &FunctionId| matches!(&self.prototypes[*id].parameters[..], [only] if only.referent() == kind);
        self.classes[*id].constructors.iter().copied().find(copies)
    }

    /// `=` with no `operator=` of its own. It stands for the place.
    pub(super) fn assign_object(&mut self, place: Node, source: Node) -> Compiled<Node> {
        let mut setup = Setup::new();
        let (source, place) = (self.pin(source, &mut setup)?, self.pin(place, &mut setup)?);
        setup.push(match self.needs(&place.kind) {
            Needs { own_copy: true, .. } => {
                self.part_by_part(place.clone(), source, Self::assign_part)?
            }
            // Its destructor is still to run, on what it holds.
            Needs {
                destruction: true, ..
            } => self.copy_elements(place.clone(), source)?,
            _ => self.transfer(place.clone(), source)?,
        });
        Ok(after(setup, place))
    }

    fn assign_part(&mut self, place: Node, source: Node) -> Compiled<Node> {
        match place.kind {
            _ if !self.needs(&place.kind).own_copy => self.copy_elements(place, source),
            Type::Array(..) => self.part_by_part(place, source, Self::assign_part),
            _ => self.store_converted(
                Node {
                    is_const: false,
                    ..place
                },
                source,
            ),
        }
    }

    fn part_by_part(
        &mut self,
        place: Node,
        source: Node,
        each: fn(&mut Self, Node, Node) -> Compiled<Node>,
    ) -> Compiled<Node> {
        let mut setup = Setup::new();
        let (source, place) = (self.pin(source, &mut setup)?, self.pin(place, &mut setup)?);
        let source = Node {
            is_temporary: source.is_temporary && self.holds_stream(&source.kind),
            ..source
        };
        match self.stream_class(&place.kind) {
            Some(_) if source.is_temporary => {
                return Ok(after(setup, self.move_streams(place, source)?));
            }
            Some(_) => return Err(Slip::StreamCopied.on(self.span)),
            None => {}
        }
        if let Type::Array(..) = place.kind {
            let first = self
                .address(source)?
                .retyped(place.kind.leaf().clone().pointer());
            let next = self.hold(first, &mut setup);
            setup.push(self.for_each_element(place, false, |this, element| {
                let here = this.load(next.clone())?;
                let (from, moved) = (
                    this.pointed_at(here.clone())?,
                    this.advance(here, this.int(1))?,
                );
                let done = each(this, element, from)?;
                Ok(this.all(vec![done, this.put(next, moved)]))
            })?);
            return Ok(self.all(setup));
        }
        for position in 0..self.program.structures.fields(&place.kind).len() {
            let (to, from) = (
                self.nth_field(place.clone(), position),
                self.nth_field(source.clone(), position),
            );
            setup.push(self.nested(self.span, |this| each(this, to, from))?);
        }
        Ok(self.all(setup))
    }

    /// Copies an object bit by bit, with what its containers hold, or moves that out of a temporary.
    pub(super) fn transfer(&mut self, to: Node, from: Node) -> Compiled<Node> {
        if from.is_temporary {
            self.move_elements(to, from)
        } else {
            self.copy_elements(to, from)
        }
    }

    pub(super) fn move_elements(&mut self, to: Node, from: Node) -> Compiled<Node> {
        if self.holds_stream(&to.kind) {
            let mut setup = Setup::new();
            let (from, to) = (self.pin(from, &mut setup)?, self.pin(to, &mut setup)?);
            setup.push(self.on_elements(Builtin::Items(Items::Move), to.clone(), from.clone())?);
            return Ok(after(setup, self.move_streams(to, from)?));
        }
        match self.needs(&to.kind).moving {
            true => self.on_elements(Builtin::Items(Items::Move), to, from),
            false => self.copy_elements(to, from),
        }
    }

    pub(super) fn copy_elements(&mut self, to: Node, from: Node) -> Compiled<Node> {
        self.on_elements(Builtin::Memory(Memory::CopyElements), to, from)
    }

    /// Calls `function` with the addresses of two places of one type, and their size. The second is worked out first.
    pub(super) fn on_elements(
        &mut self,
        function: Builtin,
        first: Node,
        second: Node,
    ) -> Compiled<Node> {
        let count = self.measure(&first.kind, Self::elements)?;
        let arguments = vec![self.address(first)?, self.address(second)?, count];
        self.builtin(function, arguments, Type::Void)
            .map(super::library::backwards)
    }
}
