//! What can be assigned to, and what a reference is bound to.

use super::Typer;
use super::nodes::after;
use crate::c::Slip;
use crate::c::compiler::syntax::Expression;
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::{Compiled, Type};

/// Whether it is the value of a place of this type, or a choice among such.
fn is_of_place(value: &Node, kind: &Type) -> bool {
    match &value.form {
        Form::Load(place) => place.kind == *kind && place.has_address(),
        Form::Choice(parts) => is_of_place(&parts[1], kind) && is_of_place(&parts[2], kind),
        _ => false,
    }
}

impl<'t> Typer<'t> {
    pub(super) fn place(&mut self, expression: &'t Expression) -> Compiled<Node> {
        let node = self.term(expression)?;
        self.as_place(node)
    }

    /// A `?:` between two variables of one type stands for the chosen one, and not for its value.
    pub(super) fn as_place(&mut self, node: Node) -> Compiled<Node> {
        if !matches!(node.form, Form::Choice(_)) || !is_of_place(&node, &node.kind) {
            return Ok(node);
        }
        let (kind, span, mut is_const) = (node.kind.clone(), node.span, false);
        let address = self.chosen_address(node, &mut is_const)?;
        Ok(Node {
            is_const,
            span,
            ..self.pointee(address, kind)
        })
    }

    fn chosen_address(&mut self, value: Node, is_const: &mut bool) -> Compiled<Node> {
        match value.form {
            Form::Choice(parts) => {
                let [condition, then, otherwise] = *parts;
                let parts = [
                    condition,
                    self.chosen_address(then, is_const)?,
                    self.chosen_address(otherwise, is_const)?,
                ];
                Ok(self.node(value.kind.pointer(), Form::Choice(Box::new(parts))))
            }
            Form::Load(place) => {
                *is_const |= place.is_const;
                self.address(*place)
            }
            _ => Err(Slip::NoAddress.on(value.span)),
        }
    }

    /// What a variable or a parameter of type `kind` is given. Only a `const` reference to a number may be bound to
    /// a copy.
    pub(super) fn pass(&mut self, node: Node, kind: &Type, is_const: bool) -> Compiled<Node> {
        match kind {
            Type::Reference(referent) => {
                if node.is_const && !is_const && referent.container().is_some() {
                    return Err(Slip::Constant {
                        name: self.quote(node.span),
                    }
                    .on(node.span));
                }
                self.bind(node, kind, is_const || referent.scalar().is_none())
            }
            _ => self.converted(node, kind),
        }
    }

    /// The address that a reference of type `kind` takes.
    #[inline(never)]
    pub(super) fn bind(&mut self, node: Node, kind: &Type, may_copy: bool) -> Compiled<Node> {
        let (referent, mut place) = (kind.referent(), self.as_place(node)?);
        if referent.is_object() && self.is_stream_for(&place, referent) {
            return Ok(self.stream_value(place)?.retyped(kind.clone()));
        }
        let (span, agrees) = (place.span, place.kind.agrees_with(referent));
        let may_convert = place.kind.is_simple() && referent.is_simple()
            || self.distance(&place, referent).is_some();
        if place.is_place() && !agrees && !may_convert {
            return self.nested(span, |this| Err(this.wrong_type(&place.kind, kind)));
        }
        if !place.has_address() || !agrees {
            if !may_copy {
                return Err(Slip::ReferenceNeedsVariable {
                    kind: self.spell(referent),
                }
                .on(span));
            }
            place = self
                .converted(place, referent)
                .and_then(|value| self.in_memory(value))?;
        } else if place.is_const && !may_copy {
            return Err(Slip::Constant {
                name: self.quote(span),
            }
            .on(span));
        }
        Ok(self.address(place)?.retyped(kind.clone()))
    }

    /// A place with an address, which holds the value.
    pub(super) fn in_memory(&mut self, value: Node) -> Compiled<Node> {
        if value.has_address() {
            return Ok(value);
        }
        let (copy, value) = (self.temporary(&value.kind)?, self.load(value)?);
        Ok(after(vec![self.put(copy.clone(), value)], copy))
    }
}
