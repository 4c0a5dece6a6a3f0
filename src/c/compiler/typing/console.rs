//! Windows' console: its structs, the calls that only dress it, and waiting for a key.

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::compiler::builtins::{Builtin, Scanner};
use crate::c::compiler::console::{self, Member};
use crate::c::compiler::syntax::Binary;
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::{Compiled, Shape, Type};

impl Typer<'_> {
    pub(super) fn console_type(&mut self, name: &str) -> Option<Type> {
        if console::is_handle(name) {
            return Some(Type::Stream.pointer());
        }
        let mut fields = Vec::new();
        for (field, member) in console::members(name)? {
            let kind = match member {
                Member::Number(scalar) => Type::Scalar(*scalar),
                Member::Struct(inner) => self.console_type(inner)?,
            };
            fields.push(((*field).into(), kind));
        }
        Some(self.library_structure(name, Shape::Console, fields))
    }

    /// The arguments are worked out, and nothing is done with them.
    pub(super) fn dress_console(&mut self, mut arguments: Vec<Node>) -> Compiled<Node> {
        let mut setup = Setup::new();
        while let Some(argument) = arguments.pop() {
            match argument.items() {
                Some(parts) => arguments.extend(parts.iter().rev().cloned()),
                None => setup.push(self.discard(argument)?),
            }
        }
        Ok(after(setup, self.int(1)))
    }
}

fn scanner_of(call: &mut Node) -> Option<&mut Scanner> {
    match &mut call.form {
        Form::Library {
            function: Builtin::Scan(scanner),
            ..
        } => Some(scanner),
        _ => None,
    }
}

/// A call whose result is dropped. If it reads one character, any key will do.
pub(super) fn with_key_dropped(mut call: Node) -> Node {
    if let Some(scanner @ (Scanner::Getchar | Scanner::Key)) = scanner_of(&mut call) {
        *scanner = Scanner::AwaitKey;
    }
    call
}

/// A loop's condition, which may be `!_kbhit()` or `_kbhit() == 0`.
pub(super) fn waiting_for_key(mut condition: Node) -> Node {
    let asked = match &mut condition.form {
        Form::Not(asked) => asked,
        Form::Operate {
            operator: Binary::Equal,
            sides,
            ..
        } => &mut sides[0],
        _ => return condition,
    };
    if let Some(scanner @ Scanner::Poll) = scanner_of(asked) {
        *scanner = Scanner::PollToLeave;
    }
    condition
}
