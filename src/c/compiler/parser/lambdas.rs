//! `[&](int row) { … }`.

use super::Parser;
use crate::c::compiler::Compiled;
use crate::c::compiler::syntax::{
    Base, Capture, ExpressionKind, Lambda, Name, Role, Traits, TypeName,
};
use crate::c::{Feature, Slip};

impl Parser {
    pub(super) fn lambda(&mut self) -> Compiled<ExpressionKind> {
        let first = self.at;
        if !matches!(self.text(self.past(first)), "(" | "{") {
            return Err(Slip::ExpectedValue.on(self.token().span));
        }
        self.at += 1;
        let (mut default, mut captures) = (None, Vec::new());
        while !self.eat("]") {
            let how = if self.eat("&") {
                Capture::Reference
            } else {
                Capture::Copy
            };
            if self.is_name(self.at) {
                captures.push((self.name()?, how));
            } else if how == Capture::Reference || self.eat("=") {
                default = Some(how);
            }
            if self.peek(0) != "]" && !self.eat(",") {
                return Err(Feature::Construct.named("[… = …]", self.token().span));
            }
        }
        let parameters = if self.peek(0) == "(" {
            self.parameters()?
        } else {
            Vec::new()
        };
        self.after_parameters();
        let result = self.trailing_result()?.unwrap_or(TypeName {
            base: Base::Auto,
            derived: Vec::new(),
        });
        let name = Name {
            text: "lambda".into(),
            ..self.name_at(first)
        };
        self.scoped(|parser| {
            parser.function_body(
                first,
                name,
                result,
                parameters,
                (Role::Inner, Traits::default()),
            )
        })?;
        let item = self.tree.items.len() - 1;
        Ok(ExpressionKind::Lambda(Box::new(Lambda {
            default,
            captures,
            item,
        })))
    }
}
