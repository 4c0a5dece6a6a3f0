//! Arithmetic and comparison, on numbers and on pointers.

use super::Typer;
use super::nodes::{Setup, after, unfold};
use crate::c::Slip;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Unary};
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::{Compiled, Scalar, Type, arithmetic};

fn can_swap(operator: Binary) -> bool {
    use Binary::*;
    operator.is_comparison() || matches!(operator, Add | Multiply | BitAnd | BitOr | BitXor)
}

impl<'t> Typer<'t> {
    /// Both operands have the type `kind` already.
    pub(super) fn operate(&self, operator: Binary, kind: Scalar, left: Node, right: Node) -> Node {
        let result = if operator.is_comparison() {
            Type::BOOL
        } else {
            Type::Scalar(kind)
        };
        if let (Some(left), Some(right)) = (left.constant(), right.constant())
            && let Ok(value) = arithmetic::operate(operator, kind, left, right)
        {
            return self.number(result, value);
        }
        self.node(
            result,
            Form::Operate {
                operator,
                kind,
                sides: Box::new([left, right]),
            },
        )
    }

    /// Brings the two to the type in which an operator works on them.
    fn balanced(&self, operator: Binary, left: Node, right: Node) -> Compiled<Node> {
        let is_null = |value: &Node| value.constant() == Some(0);
        match (&left.kind, &right.kind) {
            (&Type::Scalar(first), &Type::Scalar(second)) => {
                let kind = first.common(second);
                let (left, right) = (
                    self.convert_scalar(left, first, kind),
                    self.convert_scalar(right, second, kind),
                );
                return Ok(self.operate(operator, kind, left, right));
            }
            (Type::Pointer(_), Type::Pointer(_)) => {}
            (Type::Pointer(_), Type::Scalar(_)) if is_null(&right) => {}
            (Type::Scalar(_), Type::Pointer(_)) if is_null(&left) => {}
            // `s[i] != NULL`, for the end of a string.
            (Type::Scalar(kind), Type::Pointer(_)) if kind.is_integer() && is_null(&right) => {}
            (Type::Scalar(_), other) | (other, _) => return Err(self.bad_operand(other)),
        }
        Ok(self.operate(operator, Scalar::Long, left, right))
    }

    /// An operator on two values.
    pub(super) fn apply(&mut self, operator: Binary, left: Node, right: Node) -> Compiled<Node> {
        use Binary::*;
        if self.is_managed_operation(operator, &left, &right) {
            return self.apply_managed(operator, left, right);
        }
        match (operator, &left.kind, &right.kind) {
            _ if left.kind.is_object() || right.kind.is_object() => {
                return self.apply_to_objects(operator, [left, right]);
            }
            (_, Type::Iterator(_), _) => return self.apply_to_iterator(operator, left, right),
            _ if operator.is_comparison() => return self.balanced(operator, left, right),
            (Add, Type::Scalar(_), Type::Pointer(_) | Type::Iterator(_)) => {
                return self.apply(Add, right, left);
            }
            (Add, Type::Pointer(_), count) if count.is_integer() => {
                return self.advance(left, right);
            }
            (Subtract, Type::Pointer(_), count) if count.is_integer() => {
                let back = self.operate(Subtract, Scalar::Long, self.int(0), right);
                return self.advance(left, back);
            }
            (Subtract, Type::Pointer(element), Type::Pointer(_)) => {
                let stride = self.measure(element, Self::elements)?;
                let apart = self.operate(Subtract, Scalar::Long, left, right);
                return Ok(self.operate(Divide, Scalar::Long, apart, stride));
            }
            _ => {}
        }
        let takes_reals = matches!(operator, Add | Subtract | Multiply | Divide);
        let is_unfit = |value: &&Node| {
            if takes_reals {
                value.kind.scalar().is_none()
            } else {
                !value.kind.is_integer()
            }
        };
        if let Some(unfit) = [&left, &right].into_iter().find(is_unfit) {
            let is_real = operator == Remainder && unfit.kind.scalar().is_some();
            return Err(if is_real {
                Slip::RealRemainder.on(self.span)
            } else {
                self.bad_operand(&unfit.kind)
            });
        }
        match (operator, left.kind.scalar()) {
            (ShiftLeft | ShiftRight, Some(kind)) => {
                Ok(self.operate(operator, kind.common(kind), left, right))
            }
            _ => self.balanced(operator, left, right),
        }
    }

    #[inline(never)]
    fn apply_to_objects(&mut self, operator: Binary, sides: [Node; 2]) -> Compiled<Node> {
        if let Some(result) = self.overloaded(operator.sign(), &sides, true)? {
            return Ok(result);
        }
        let converts = |side: &Node| self.conversion_operator(&side.kind, &Type::INT).is_some();
        if !sides.iter().any(converts) {
            return self.apply_standard(operator, sides);
        }
        let [left, right] = sides.map(|side| self.by_conversion_operator(side, &Type::INT));
        self.apply(operator, left?, right?)
    }

    /// Goes along the left side in a loop, since a chain may be far longer than nesting may be deep.
    #[inline(never)]
    pub(super) fn chain(&mut self, expression: &'t Expression) -> Compiled<Node> {
        let (mut first, mut links) = (expression, Vec::new());
        while let ExpressionKind::Binary(operator, sides) = &first.kind
            && !matches!(operator, Binary::And | Binary::Or)
        {
            links.push((*operator, &sides[1], first.span));
            first = &sides[0];
        }
        let mut value = match links.last() {
            Some((Binary::Comma, ..)) => self.effect(first)?,
            _ => self.value(first)?,
        };
        let (mut setup, mut register) = (Setup::new(), None);
        for (position, &(operator, right, span)) in links.iter().rev().enumerate() {
            self.span = self.in_source(span);
            if position > 1 {
                value = self.flatten(value, &mut register, &mut setup)?;
            }
            value = self.link(operator, value, right)?;
        }
        Ok(after(setup, value))
    }

    /// Moves the working out of a chain's value so far to `setup`. All its links share one register.
    #[inline(never)]
    fn flatten(
        &mut self,
        value: Node,
        register: &mut Option<Node>,
        setup: &mut Setup,
    ) -> Compiled<Node> {
        if matches!(value.last().form, Form::Constant(_) | Form::Variable(_)) {
            let mut effects = Setup::new();
            let last = unfold(value, &mut effects);
            setup.push(self.all(effects));
            return Ok(last);
        }
        let (kind, value) = (value.kind.clone(), self.operand(value)?);
        let held = match register.clone() {
            Some(held) => {
                setup.push(self.put(held.clone(), value));
                held
            }
            None => register
                .insert(self.hold(value.retyped(Type::INT), setup))
                .clone(),
        };
        let value = self.load(held)?.retyped(kind.clone());
        Ok(if kind.is_object() {
            self.pointee(value, kind)
        } else {
            value
        })
    }

    fn link(&mut self, operator: Binary, left: Node, right: &'t Expression) -> Compiled<Node> {
        if matches!(operator, Binary::ShiftLeft | Binary::ShiftRight)
            && let Some(class) = self.class_of_stream(&left)
        {
            return self.stream(operator, left, class, right);
        }
        let calls = self.may_be_read_last(operator, &left)
            && right
                .walk()
                .any(|part| matches!(part.kind, ExpressionKind::Call(..)));
        let right = self.term(right)?;
        self.join(operator, left, right, calls)
    }

    #[inline(never)]
    fn join(&mut self, operator: Binary, left: Node, right: Node, calls: bool) -> Compiled<Node> {
        let is_range = operator.is_comparison() && left.kind.pointee().is_some();
        let (mut right, mut setup) = (
            if is_range {
                self.bound(right)?
            } else {
                self.read(right)?
            },
            Setup::new(),
        );
        if operator == Binary::Comma {
            return Ok(after(vec![left], right));
        }
        if let (true, Some(kind), Some(other)) = (calls, left.kind.scalar(), right.kind.scalar())
            && kind.common(other) == kind
        {
            right = self.keep(right, &mut setup);
        }
        Ok(after(setup, self.apply(operator, left, right)?))
    }

    /// C leaves the order of the operands open. gcc reads the global in `count + f()` last, where the operator allows
    /// it and the variable needs no conversion.
    fn may_be_read_last(&self, operator: Binary, left: &Node) -> bool {
        let Form::Load(place) = &left.form else {
            return false;
        };
        let Form::Variable(id) = place.form else {
            return false;
        };
        let variable = &self.program.variables[id];
        can_swap(operator) && variable.is_static && !variable.is_const && variable.kind == left.kind
    }

    #[inline(never)]
    pub(super) fn signed_or_inverted(
        &mut self,
        operator: Unary,
        operand: &'t Expression,
    ) -> Compiled<Node> {
        let value = self.value(operand)?;
        let (sign, operator, number) = match operator {
            Unary::Complement => ("~", Binary::BitXor, -1),
            Unary::Negate => ("-", Binary::Multiply, -1),
            _ => ("+", Binary::Multiply, 1),
        };
        if value.kind.is_object()
            && let Some(result) = self.overloaded(sign, std::slice::from_ref(&value), true)?
        {
            return Ok(result);
        }
        let value = self.by_conversion_operator(value, &Type::INT)?;
        if value.kind.is_object() {
            return Err(self.bad_operand(&value.kind));
        }
        self.apply(operator, value, self.int(number))
    }
}
