//! Windows' console: its structs, the calls that only dress it, and waiting for a key.

use super::{Generator, Value};
use crate::c::compiler::builtins::{Builtin, Scanner};
use crate::c::compiler::console::{self, Member};
use crate::c::compiler::instructions::Op;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Unary};
use crate::c::compiler::{Compiled, Type};

impl Generator<'_> {
    pub(super) fn console_type(&mut self, name: &str) -> Option<Type> {
        if console::is_handle(name) {
            return Some(Type::Stream.pointer());
        }
        if let Some(&id) = self.library_structures.get(name) {
            return Some(Type::Struct(id));
        }
        let mut fields = Vec::new();
        for (field, member) in console::members(name)? {
            let kind = match member {
                Member::Number(scalar) => Type::Scalar(*scalar),
                Member::Struct(inner) => self.console_type(inner)?,
            };
            fields.push(((*field).into(), kind));
        }
        let id = self.program.structures.declare(name.into());
        self.program.structures.define(id, fields);
        self.library_structures.insert(name.into(), id);
        Some(Type::Struct(id))
    }

    /// The arguments are worked out, and nothing is done with them.
    pub(super) fn dress_console(&mut self, arguments: &[Expression]) -> Compiled<Value> {
        for argument in arguments.iter().rev() {
            match &argument.kind {
                ExpressionKind::List(parts) => {
                    parts.iter().try_for_each(|part| self.effect(part))?
                }
                _ => self.effect(argument)?,
            }
        }
        Ok(Value::int(1))
    }

    /// The call just made has its result dropped. If it reads one character, any key will do.
    pub(super) fn note_dropped_key(&mut self) {
        if let Some(Op::Library {
            function: Builtin::Scan(scanner @ (Scanner::Getchar | Scanner::Key)),
            ..
        }) = self.program.code.last_mut().map(|last| &mut last.op)
        {
            *scanner = Scanner::AwaitKey;
        }
    }

    /// The code from `start` on is of a loop's `condition`, which may be `!_kbhit()` or `_kbhit() == 0`.
    pub(super) fn note_wait_for_key(&mut self, condition: &Expression, start: usize) {
        let asked = match &condition.kind {
            ExpressionKind::Unary(Unary::Not, asked) => asked,
            ExpressionKind::Binary(Binary::Equal, sides) => &sides[0],
            _ => return,
        };
        if !matches!(asked.kind, ExpressionKind::Call(..)) {
            return;
        }
        for instruction in &mut self.program.code[start..] {
            if let Op::Library {
                function: Builtin::Scan(scanner @ Scanner::Poll),
                ..
            } = &mut instruction.op
            {
                *scanner = Scanner::PollToLeave;
            }
        }
    }
}
