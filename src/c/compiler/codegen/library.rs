//! Calls of the library, and the few C++ templates that beginners use, which are made in place.

use super::{Generator, Operand, Place, Term, Value};
use crate::c::compiler::builtins::{self, Builtin, Scanner, Signature};
use crate::c::compiler::instructions::Register;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Name};
use crate::c::compiler::{Compiled, Scalar, Type, console, is_among, words};
use crate::c::{Feature, Slip};

/// What `system` may be asked for. They only dress the console, so leaving them out changes no result.
const CONSOLE_COMMANDS: &str = "pause cls clear color chcp title mode read timeout";

fn template_arguments(name: &str) -> Option<usize> {
    match name {
        "abs" | "labs" | "llabs" | "_T" | "TEXT" | "_countof" => Some(1),
        "swap" | "min" | "max" => Some(2),
        "fill" => Some(3),
        _ => None,
    }
}

impl Generator<'_> {
    pub(super) fn is_in_library(name: &str) -> bool {
        words::is_in_library(name) || template_arguments(name).is_some()
    }

    #[inline(never)]
    pub(super) fn call_library(
        &mut self,
        name: &Name,
        arguments: &[Expression],
    ) -> Compiled<Value> {
        match (&*name.text, arguments) {
            ("abs" | "labs" | "llabs", [number]) => {
                let mut number = self.value(number)?;
                if &*name.text == "labs" {
                    number = self.convert(number, &Type::Scalar(self.program.dialect.long().0))?;
                } else if &*name.text == "llabs" {
                    number = self.convert(number, &Type::Scalar(Scalar::Long))?;
                } else if self.may_be_c
                    && number.kind.scalar().is_some_and(|kind| !kind.is_integer())
                {
                    // Only the file's name says which of the two languages' results is meant.
                    return Err(Feature::RealAbs.named(&self.quote(self.span), self.span));
                }
                let negated = self.apply(Binary::Multiply, number.clone(), Value::int(-1))?;
                self.extreme(Binary::Greater, negated, number)
            }
            ("min" | "max", [first, second]) => {
                let (second, first) = (self.value(second)?, self.value(first)?);
                self.extreme(
                    if &*name.text == "min" {
                        Binary::Less
                    } else {
                        Binary::Greater
                    },
                    first,
                    second,
                )
            }
            ("swap", [first, second]) => self.swap(first, second),
            ("fill", [from, to, value]) => self.fill_range(from, to, value),
            ("_T" | "TEXT", [text]) => self.value(text),
            ("_countof", [array]) => match self.type_of(array)? {
                Type::Array(_, length) => Ok(Value {
                    kind: Type::SIZE,
                    at: Self::length_operand(length),
                }),
                kind => Err(self.bad_operand(&kind)),
            },
            ("system", _) if !matches!(arguments, [only] if dresses_console(only)) => {
                Err(Feature::File.named(&self.quote(self.span), self.span))
            }
            (text, _) if is_among(text, console::DRESSING) => self.dress_console(arguments),
            _ if let Some(value) = self.call_of_form(name, arguments)? => Ok(value),
            (text, _) if let Some(wanted) = template_arguments(text) => {
                Err(self.wrong_count(name, wanted, arguments.len()))
            }
            (text, _) => {
                let is_sized = text == "sprintf_s"
                    && arguments.len() > 1
                    && self.type_of(&arguments[1])?.scalar().is_some();
                let text = if is_sized {
                    "snprintf"
                } else if text == "sprintf_s" {
                    "sprintf"
                } else {
                    text
                };
                let mut signature = builtins::signature(text, self.program.dialect)
                    .ok_or_else(|| self.unknown_name(name, true))?;
                // In C++, `sqrt` of a `float` is `sqrtf`.
                if !self.may_be_c
                    && let Some(for_floats) =
                        builtins::signature(&format!("{text}f"), self.program.dialect)
                    && arguments.iter().all(|argument| {
                        self.type_of(argument)
                            .is_ok_and(|kind| kind == for_floats.result)
                    })
                {
                    signature = for_floats;
                }
                self.call_by_signature(name, signature, &arguments.iter().collect::<Vec<_>>())
            }
        }
    }

    pub(super) fn call_by_signature(
        &mut self,
        name: &Name,
        signature: Signature,
        arguments: &[&Expression],
    ) -> Compiled<Value> {
        let Signature {
            function,
            parameters,
            required,
            takes_more,
            result,
        } = signature;
        if arguments.len() < required || (arguments.len() > parameters.len() && !takes_more) {
            let stream = usize::from(parameters.first() == Some(&Type::Stream));
            return Err(self.wrong_count(name, required - stream, arguments.len() - stream));
        }
        if matches!(
            function,
            Builtin::Scan(Scanner::Scanf | Scanner::Fscanf | Scanner::Sscanf)
        ) {
            self.check_for_addresses(
                arguments[required - 1],
                &arguments[required..],
                name.text.ends_with("_s"),
            )?;
        }
        let first = self.temporaries(arguments.len().max(1))?;
        let (mark, mut kinds) = (self.body.top, vec![Type::Void; arguments.len()]);
        for (position, argument) in arguments.iter().enumerate().rev() {
            let value = match parameters.get(position) {
                Some(kind) => self.value_as(argument, kind)?,
                None => self.value(argument)?,
            };
            if !value.kind.is_simple() && value.kind != Type::Stream {
                return self.nested(argument.span, |this| Err(this.bad_operand(&value.kind)));
            }
            self.give(first + position as Register, value.at);
            (self.body.top, kinds[position]) = (mark, value.kind);
        }

        Ok(self.emit_builtin(function, first, kinds, result))
    }

    /// Refuses a variable that `scanf` is to read into, but is given without `&`. `scanf_s` `takes_room` after text.
    #[inline(never)]
    fn check_for_addresses(
        &mut self,
        format: &Expression,
        targets: &[&Expression],
        takes_room: bool,
    ) -> Compiled<()> {
        let ExpressionKind::Text(format) = &format.kind else {
            return Ok(());
        };
        let mut targets = targets.iter();
        for letter in stored_directives(&String::from_utf8_lossy(format)) {
            let Some(target) = targets.next() else { break };
            let term = self.on_trial(|this| this.term(target))?;
            if term.kind.scalar().is_some() && !matches!(term.place, Place::Value(_)) {
                let name = self.quote(target.span);
                let is_text = matches!(letter, 's' | '[');
                return Err(if is_text {
                    Slip::TextNeedsArray { name }
                } else {
                    Slip::ScanNeedsAddress { name }
                }
                .on(target.span));
            }
            if takes_room && matches!(letter, 's' | '[' | 'c') {
                targets.next();
            }
        }
        Ok(())
    }

    /// `second` if it is `beyond` the first, else `first`.
    fn extreme(&mut self, beyond: Binary, first: Value, second: Value) -> Compiled<Value> {
        let (Some(left), Some(right)) = (first.kind.scalar(), second.kind.scalar()) else {
            return Err(self.bad_operand(if first.kind.scalar().is_none() {
                &first.kind
            } else {
                &second.kind
            }));
        };
        let kind = Type::Scalar(if left == right {
            left
        } else {
            Scalar::common(left, right)
        });
        let (first, second) = (self.convert(first, &kind)?, self.convert(second, &kind)?);
        let (to, end) = (self.temporary()?, self.label());
        self.copy(to, first.at);
        self.branch_on_comparison(beyond, second.clone(), first, false, end)?;
        self.copy(to, second.at);
        self.place_label(end);
        Ok(Value {
            kind,
            at: Operand::Register(to),
        })
    }

    fn swap(&mut self, first: &Expression, second: &Expression) -> Compiled<Value> {
        let (mut second, mut first) = (self.place(second)?, self.place(first)?);
        if first.kind != second.kind {
            return Err(self.wrong_type(&second.kind, &first.kind));
        }
        // An index may be one of the two, and a row is copied as a struct is.
        for term in [&mut first, &mut second] {
            if !matches!(term.place, Place::Register(..)) {
                term.place = Place::At {
                    pointer: self.address(term)?,
                    offset: 0,
                };
            }
        }
        let kept = self.hidden_variable(&first.kind)?;
        for (to, from) in [(&kept, &first), (&first, &second), (&second, &kept)] {
            let value = self.load(from)?;
            if matches!(to.kind, Type::Array(..)) {
                self.copy_elements(to, value)?
            } else {
                _ = self.store(to, value)?
            }
        }
        Ok(Value::constant(Type::Void, 0))
    }

    fn fill_range(
        &mut self,
        from: &Expression,
        to: &Expression,
        value: &Expression,
    ) -> Compiled<Value> {
        let (from, to) = (self.value(from)?, self.bound(to)?);
        let element = from
            .kind
            .pointee()
            .filter(|element| element.is_simple())
            .ok_or_else(|| self.bad_operand(&from.kind))?;
        let (value, count) = (
            self.value_as(value, element)?,
            self.apply(Binary::Subtract, to, from.clone())?,
        );
        self.call_builtin(
            Builtin::Memory(builtins::Memory::Fill),
            &[from, count, value],
            Type::Void,
        )
    }

    /// Copies all of a struct or an array.
    pub(super) fn copy_elements(&mut self, to: &Term, from: Value) -> Compiled<()> {
        let pointer = Value {
            kind: Type::Void.pointer(),
            at: self.address(to)?,
        };
        let arguments = [pointer, from, self.measure(&to.kind, Self::elements)?];
        self.call_builtin(
            Builtin::Memory(builtins::Memory::CopyElements),
            &arguments,
            Type::Void,
        )
        .map(drop)
    }
}

/// The letters of those directives in a format of `scanf` that take an argument.
fn stored_directives(format: &str) -> Vec<char> {
    let letter = |directive: &str| {
        directive
            .chars()
            .find(|c| !c.is_ascii_digit() && !"hlLzI".contains(*c))
    };
    format
        .replace("%%", "")
        .split('%')
        .skip(1)
        .filter_map(letter)
        .filter(|&letter| letter != '*')
        .collect()
}

fn dresses_console(command: &Expression) -> bool {
    let ExpressionKind::Text(command) = &command.kind else {
        return false;
    };
    let command = String::from_utf8_lossy(command).to_ascii_lowercase();
    command
        .split([' ', '>', '@'])
        .find(|word| !word.is_empty())
        .is_some_and(|word| is_among(word, CONSOLE_COMMANDS))
}
