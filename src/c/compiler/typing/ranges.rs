//! `for (int value : row)`.

use super::Typer;
use super::functions::decayed;
use super::nodes::Setup;
use crate::c::compiler::syntax::{Base, Binary, Declaration, Expression, Name, Statement};
use crate::c::compiler::typed::{Action, Form, Loop, Node};
use crate::c::compiler::{Compiled, Length, StepKind, Type};
use crate::c::{Feature, Slip};

/// How a loop goes through a range.
struct Walk {
    item: Node,
    next: Node,
    goes_on: Node,
}

impl<'t> Typer<'t> {
    #[inline(never)]
    pub(super) fn each(
        &mut self,
        variable: &'t Declaration,
        range: &'t Expression,
        body: &'t Statement,
    ) -> Compiled<()> {
        let head = variable.span.to(range.span);
        self.begin_step(StepKind::Declaration, head);
        let Walk {
            item,
            next,
            goes_on,
        } = self.begin_walk(range)?;
        let body = self.loop_body(|this| {
            this.scoped(|this| {
                this.bind_item(variable, item)?;
                this.inner(body)
            })
        })?;
        let step = vec![Action::Do(next)];
        self.act(Action::Loop(Box::new(Loop {
            written: None,
            test_span: head,
            condition: goes_on,
            body,
            step,
        })));
        Ok(())
    }

    #[inline(never)]
    fn begin_walk(&mut self, range: &'t Expression) -> Compiled<Walk> {
        let (mut whole, mut setup) = (self.term(range)?, Setup::new());
        if let Some(items @ [first, ..]) = whole.items() {
            let kind = Type::Array(decayed(&first.kind).into(), Length::Fixed(items.len()));
            whole = self.made_of(whole, &kind)?;
        }
        let whole = self.as_plain_array(whole);
        let whole = self.plain_array(whole, &mut setup)?;
        let walk = match whole.kind {
            Type::Array(_, length) => self.walk_array(whole, length, &mut setup)?,
            _ if self.has_standard_method(&whole.kind, "begin")
                || self
                    .member_symbol(&whole.kind, &self.method("begin"))
                    .is_some() =>
            {
                self.walk_container(whole, &mut setup)?
            }
            _ => {
                return Err(Slip::NotAnArray {
                    name: self.quote(range.span),
                }
                .on(range.span));
            }
        };
        self.extend_temporaries();
        self.perform(self.all(setup))?;
        Ok(walk)
    }

    fn method(&self, text: &str) -> Name {
        Name::made_up(text, self.span)
    }

    /// A register of the function's own, which starts with this value.
    fn lasting(&mut self, value: Node, setup: &mut Setup) -> Compiled<Node> {
        let place = value.with_form(value.kind.clone(), Form::Register(self.lasting_register()?));
        setup.push(self.put(place.clone(), value));
        Ok(place)
    }

    fn walk_array(&mut self, array: Node, length: Length, setup: &mut Setup) -> Compiled<Walk> {
        let (span, indexed, is_const) = (array.span, array.indexed, array.is_const);
        let first = self.load(array)?;
        let (first, counter) = (
            self.lasting(first, setup)?,
            self.lasting(self.int(0), setup)?,
        );
        let index = self.load(counter.clone())?;
        let item = Node {
            span,
            indexed,
            is_const,
            ..self.element_at(first, index.clone())?
        };
        let next = self.apply(Binary::Add, index.clone(), self.int(1))?;
        let goes_on = self.apply(
            Binary::Less,
            index,
            self.length_value(length).retyped(Type::INT),
        )?;
        Ok(Walk {
            item,
            next: self.put(counter, next),
            goes_on,
        })
    }

    /// Both ends are found once, so a container that grows on the way is a fault, as it is a slip in C++.
    fn walk_container(&mut self, container: Node, setup: &mut Setup) -> Compiled<Walk> {
        let container = self.pin(container, setup)?;
        let [first, last] = ["begin", "end"].map(|text| {
            let end =
                self.call_named_member(container.clone(), &self.method(text), Vec::new(), true)?;
            if !end.kind.is_simple() {
                return Err(Feature::Class.named(&self.spell(&end.kind), self.span));
            }
            self.lasting(
                Node {
                    name: container.name.clone(),
                    ..end
                },
                setup,
            )
        });
        let (position, last) = (first?, self.load(last?)?);
        let here = self.load(position.clone())?;
        let item = Node {
            is_const: container.is_const,
            ..self.pointed_at(here.clone())?
        };
        let next = self.apply(Binary::Add, here.clone(), self.int(1))?;
        Ok(Walk {
            item,
            next: self.put(position, next),
            goes_on: self.apply(Binary::NotEqual, here, last)?,
        })
    }

    #[inline(never)]
    fn bind_item(&mut self, variable: &'t Declaration, item: Node) -> Compiled<()> {
        let declarator = &variable.declarators[0];
        if !declarator.bindings.is_empty() {
            return self.bind_parts(variable, declarator, item);
        }
        let name = declarator
            .name
            .as_ref()
            .ok_or_else(|| Slip::ExpectedName.behind(variable.span))?;
        let base = match &variable.base {
            Base::Auto => self.deduced(&declarator.derived, &item)?,
            base => self.base_type(base)?,
        };
        let kind = self.derive(base, &declarator.derived, true)?;
        let id = self.declare_variable(variable, name, &kind)?;
        self.give_value(id, item, variable)
    }
}
