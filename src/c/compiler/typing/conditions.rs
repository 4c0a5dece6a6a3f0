//! Truth, and the expressions that choose.

use super::Typer;
use crate::c::Feature;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind};
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::{Compiled, Type};

/// The operands of `a && b && c`, in order.
fn operands(expression: &Expression, operator: Binary) -> Vec<&Expression> {
    let (mut first, mut operands) = (expression, Vec::new());
    while let ExpressionKind::Binary(inner, sides) = &first.kind
        && *inner == operator
    {
        operands.push(&sides[1]);
        first = &sides[0];
    }
    operands.push(first);
    operands.reverse();
    operands
}

impl<'t> Typer<'t> {
    /// An integer or a pointer, which holds unless it is 0.
    pub(super) fn condition(&mut self, expression: &'t Expression) -> Compiled<Node> {
        let value = self.value(expression)?;
        if value.kind.pointee().is_some() || value.kind.is_integer() {
            return Ok(value);
        }
        self.nested(expression.span, |this| this.convert(value, &Type::BOOL))
    }

    /// The value of `!`, `&&` or `||`.
    #[inline(never)]
    pub(super) fn logical(&mut self, expression: &'t Expression) -> Compiled<Node> {
        let ExpressionKind::Binary(operator, _) = expression.kind else {
            let inner = self.condition(expression.kind.children()[0])?;
            return Ok(self.not(inner));
        };
        let (settles, alive, mut parts) = (
            operator == Binary::Or,
            self.body.to_destroy.len(),
            Vec::new(),
        );
        for operand in operands(expression, operator) {
            let part = self.condition(operand)?;
            // In the library's headers, what follows a constant that decides need not suit the types.
            if operand.span.line == 0
                && part
                    .constant()
                    .is_some_and(|constant| (constant != 0) == settles)
                && parts.is_empty()
            {
                return Ok(self.number(Type::BOOL, settles.into()));
            }
            parts.push(part);
        }
        self.require_no_destructor_since(alive)?;
        let constants: Option<Vec<i64>> = parts.iter().map(Node::constant).collect();
        let form = match constants {
            Some(constants) if settles => {
                Form::Constant(constants.iter().any(|&constant| constant != 0).into())
            }
            Some(constants) => Form::Constant((!constants.contains(&0)).into()),
            None if settles => Form::Any(parts),
            None => Form::All(parts),
        };
        Ok(self.node(Type::BOOL, form))
    }

    pub(super) fn not(&self, condition: Node) -> Node {
        match condition.constant() {
            Some(constant) => self.number(Type::BOOL, (constant == 0).into()),
            None => self.node(Type::BOOL, Form::Not(Box::new(condition))),
        }
    }

    /// An object that is made on only some ways through an expression could not be destroyed at its end.
    fn require_no_destructor_since(&self, alive: usize) -> Compiled<()> {
        match self.body.to_destroy.len() > alive {
            true => Err(Feature::Destructor.named(&self.quote(self.span), self.span)),
            false => Ok(()),
        }
    }

    #[inline(never)]
    pub(super) fn conditional(
        &mut self,
        [condition, then, otherwise]: &'t [Expression; 3],
    ) -> Compiled<Node> {
        let (condition, alive) = (self.condition(condition)?, self.body.to_destroy.len());
        let (then, otherwise) = (self.value(then)?, self.value(otherwise)?);
        self.require_no_destructor_since(alive)?;
        self.choice(condition, then, otherwise)
    }

    #[inline(never)]
    pub(super) fn choice(
        &mut self,
        condition: Node,
        then: Node,
        otherwise: Node,
    ) -> Compiled<Node> {
        let kind = match self
            .class_of_stream(&then)
            .and(self.class_of_stream(&otherwise))
        {
            Some(_) if then.kind != otherwise.kind => Type::Stream,
            _ => common_type(&then, &otherwise),
        };
        if let Some(constant) = condition.constant() {
            return self.cast(if constant != 0 { then } else { otherwise }, kind);
        }
        let (otherwise, then) = (
            self.cast(otherwise, kind.clone())?,
            self.cast(then, kind.clone())?,
        );
        let parts = [condition, self.operand(then)?, self.operand(otherwise)?];
        let chosen = self.node(kind.clone(), Form::Choice(Box::new(parts)));
        Ok(if kind.is_object() {
            self.pointee(chosen, kind)
        } else {
            chosen
        })
    }
}

fn common_type(first: &Node, second: &Node) -> Type {
    match (&first.kind, &second.kind) {
        (Type::Scalar(left), Type::Scalar(right)) if left != right => {
            Type::Scalar(left.common(*right))
        }
        (_, Type::Void) => Type::Void,
        (first, second)
            if second.is_managed() && !first.is_managed()
                || second.is_object() && !first.is_object() =>
        {
            second.clone()
        }
        (_, Type::Pointer(_)) if first.constant() == Some(0) => second.kind.clone(),
        _ => first.kind.clone(),
    }
}
