//! What can be assigned to, and what a reference is bound to.

use super::{Generator, Operand, Place, Term, Value};
use crate::c::Slip;
use crate::c::compiler::syntax::{Expression, ExpressionKind};
use crate::c::compiler::{Compiled, Type};

impl Generator<'_> {
    /// Like `term`, but a `?:` between two variables of one type stands for the chosen one, and not for its value.
    pub(super) fn place(&mut self, expression: &Expression) -> Compiled<Term> {
        match &expression.kind {
            ExpressionKind::Conditional(parts) => {
                match self.nested(expression.span, |this| this.chosen(parts))? {
                    Some(term) => Ok(term),
                    None => self.term(expression),
                }
            }
            _ => self.term(expression),
        }
    }

    #[inline(never)]
    fn chosen(&mut self, [condition, then, otherwise]: &[Expression; 3]) -> Compiled<Option<Term>> {
        let (first, second) =
            self.on_trial(|this| Ok((this.place(then)?, this.place(otherwise)?)))?;
        let is_value = |term: &Term| {
            matches!(term.place, Place::Value(_)) || matches!(term.kind, Type::Array(..))
        };
        if first.kind != second.kind || is_value(&first) || is_value(&second) {
            return Ok(None);
        }
        let (pointer, other, end) = (self.temporary()?, self.label(), self.label());
        self.branch(condition, false, other)?;
        for (arm, next) in [(then, other), (otherwise, end)] {
            let term = self.place(arm)?;
            let address = self.address(&term)?;
            self.copy(pointer, address);
            self.jump(end);
            self.place_label(next);
        }
        let place = Place::At {
            pointer: Operand::Register(pointer),
            offset: 0,
        };
        Ok(Some(Term {
            is_const: first.is_const || second.is_const,
            ..Term::new(first.kind, place, self.span)
        }))
    }

    /// Like `value_as`, for a variable or a parameter. Only a `const` reference to a number may be bound to a copy.
    pub(super) fn value_for(
        &mut self,
        expression: &Expression,
        kind: &Type,
        is_const: bool,
    ) -> Compiled<Value> {
        match kind {
            Type::Reference(referent) => {
                self.bind(expression, kind, is_const || referent.scalar().is_none())
            }
            _ => self.value_as(expression, kind),
        }
    }

    /// The address that a reference of type `kind` takes.
    #[inline(never)]
    pub(super) fn bind(
        &mut self,
        expression: &Expression,
        kind: &Type,
        may_copy: bool,
    ) -> Compiled<Value> {
        let (referent, mut term) = (kind.referent(), self.place(expression)?);
        let is_variable = !matches!(term.place, Place::Value(_));
        if is_variable
            && !term.kind.agrees_with(referent)
            && !(term.kind.is_simple() && referent.is_simple())
        {
            return self.nested(expression.span, |this| {
                Err(this.wrong_type(&term.kind, kind))
            });
        }
        if !is_variable || !term.kind.agrees_with(referent) {
            if !may_copy {
                return Err(Slip::ReferenceNeedsVariable {
                    kind: self.spell(referent),
                }
                .on(expression.span));
            }
            let value = self.load(&term)?;
            term = self.hidden_variable(referent)?;
            self.store_converted(&term, value)?;
        } else if term.is_const && !may_copy {
            return Err(Slip::Constant {
                name: self.quote(expression.span),
            }
            .on(expression.span));
        }
        Ok(Value {
            kind: kind.clone(),
            at: self.address(&term)?,
        })
    }
}
