//! `=`, `+=` and the like, and `++`.

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, Type};
use crate::c::{Feature, Slip};

impl<'t> Typer<'t> {
    /// The right side is worked out first, as C++ says.
    #[inline(never)]
    pub(super) fn assign(
        &mut self,
        operator: Option<Binary>,
        [target, source]: &'t [Expression; 2],
    ) -> Compiled<Node> {
        self.note_extended_text(operator, target, source);
        let is_list = matches!(source.kind, ExpressionKind::List(_));
        if is_list
            && operator.is_none()
            && self.tree.signs.is_managed
            && let kind @ Type::ManagedArray(..) = self.type_of(target)?
        {
            let (target, value) = (
                self.place(target)?,
                self.create(kind, std::slice::from_ref(source))?,
            );
            return self.store(target, value);
        }
        let mut value = self.term(source)?;
        if !is_list && !matches!(value.form, Form::Pending(Pending::Functions(..))) {
            value = self.read(value)?;
        }
        let target = match &target.kind {
            ExpressionKind::Increment {
                gives_old_value: false,
                ..
            } if operator.is_some() => {
                return Err(Feature::Construct.named(&self.quote(self.span), self.span));
            }
            ExpressionKind::Call(callee, targets) if self.library_name(callee) == Some("tie") => {
                return self.untie(targets, value);
            }
            _ => self.place(target)?,
        };
        let assigned = self.assign_to(operator, target, value);
        self.extended_text = None;
        assigned
    }

    #[inline(never)]
    fn assign_to(&mut self, operator: Option<Binary>, target: Node, value: Node) -> Compiled<Node> {
        let Some(operator) = operator else {
            return self.store_converted(target, value);
        };
        if target.kind.is_object() {
            let sides = [target, value];
            let result = self.overloaded(&format!("{}=", operator.sign()), &sides, true)?;
            return result.ok_or_else(|| self.bad_operand(&sides[0].kind));
        }
        let (mut setup, value) = (Setup::new(), self.load(value)?);
        let value = self.keep(value, &mut setup);
        let target = self.target(target, &mut setup)?;
        let old = self.load(target.clone())?;
        let new = self.apply(operator, old, value)?;
        Ok(after(setup, self.store_converted(target, new)?))
    }

    /// A place that is to be read and then written.
    pub(super) fn target(&mut self, place: Node, setup: &mut Setup) -> Compiled<Node> {
        let place = self.short_of_terminator(place);
        Ok(self.keep(place, setup))
    }

    pub(super) fn store_converted(&mut self, target: Node, value: Node) -> Compiled<Node> {
        // `store` has the better word for what cannot be assigned at all.
        if matches!(target.kind, Type::Array(..)) || !target.is_place() {
            return self.store(target, value);
        } else if target.kind.is_object() && !target.is_const {
            let sides = [target, value];
            if let Some(result) = self.overloaded("=", &sides, true)? {
                return Ok(result);
            }
            let [target, value] = sides;
            let value = self.converted(value, &target.kind)?;
            return self.store(target, value);
        }
        let is_pending = matches!(value.form, Form::Pending(_));
        let value = if is_pending || self.may_be_held_by(&value, &target.kind) {
            self.converted(value, &target.kind)?
        } else {
            self.convert(value, &target.kind)?
        };
        self.store(target, value)
    }

    /// Stores a value of the place's own type.
    pub(super) fn store(&mut self, place: Node, value: Node) -> Compiled<Node> {
        let (span, written) = (place.span, || self.quote(place.span));
        match (&place.kind, &place.form) {
            _ if !place.is_place() => Err(Slip::NotAssignable.on(span)),
            (_, Form::Pending(_)) => self.store_in_property(place, value),
            (Type::Array(element, _), _)
                if **element == Type::CHAR && value.kind.pointee() == Some(&Type::CHAR) =>
            {
                Err(Slip::TextAssigned { name: written() }.on(span))
            }
            (Type::Array(..), _) => Err(Slip::WholeArray { name: written() }.on(span)),
            _ if place.is_const => Err(Slip::Constant {
                name: place.name.as_deref().unwrap_or("").into(),
            }
            .on(span)),
            (kind, _) if kind.is_object() => self.assign_object(place, value),
            _ => {
                let place = self.short_of_terminator(place);
                Ok(self.put(place, value))
            }
        }
    }

    fn store_in_property(&mut self, place: Node, value: Node) -> Compiled<Node> {
        let mut setup = Setup::new();
        let value = self.keep(value, &mut setup);
        let stored = match place.form {
            Form::Pending(Pending::Property { owner, getter }) => self
                .nested(place.span, |this| {
                    this.write_property(*owner, getter, value.clone())
                })?,
            _ => self.discard(place)?,
        };
        setup.push(stored);
        Ok(after(setup, value))
    }

    #[inline(never)]
    pub(super) fn increment(
        &mut self,
        target: &'t Expression,
        by: i8,
        is_postfix: bool,
        is_used: bool,
    ) -> Compiled<Node> {
        let (target, mut setup) = (self.place(target)?, Setup::new());
        if target.kind.is_object() {
            let sides: Vec<Node> = [target]
                .into_iter()
                .chain(is_postfix.then(|| self.int(0)))
                .collect();
            let result = self.overloaded(if by > 0 { "++" } else { "--" }, &sides, is_used)?;
            return result.ok_or_else(|| self.bad_operand(&sides[0].kind));
        }
        // `--digits.end()`.
        let is_iterator =
            matches!(target.kind, Type::Iterator(_) | Type::Pointer(_)) && !self.may_be_c;
        if is_iterator && !is_postfix && is_used && !target.is_place() {
            return self.apply(Binary::Add, target, self.int(by.into()));
        }
        let target = self.target(target, &mut setup)?;
        let mut old = self.load(target.clone())?;
        if is_postfix && is_used {
            old = self.fix(old, &mut setup)?;
        }
        let new = self.apply(Binary::Add, old.clone(), self.int(by.into()))?;
        let stored = self.store_converted(target, new)?;
        if !(is_postfix && is_used) {
            return Ok(after(setup, stored));
        }
        setup.push(stored);
        Ok(after(setup, old))
    }

    /// `tie(row, column) = cell`.
    fn untie(&mut self, targets: &'t [Expression], value: Node) -> Compiled<Node> {
        let mut setup = Setup::new();
        let whole = self.pin(value, &mut setup)?;
        for (target, part) in targets
            .iter()
            .zip(self.parts_to_bind(&whole, targets.len())?)
        {
            if self.library_name(target) != Some("ignore") {
                let (target, part) = (self.place(target)?, self.load(part)?);
                setup.push(self.store_converted(target, part)?);
            }
        }
        Ok(self.all(setup))
    }
}
