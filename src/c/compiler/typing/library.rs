//! Calls of the C library, and the functions of C++'s that take values of any type.

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::compiler::builtins::{self, Builtin, Items, Scanner, Signature};
use crate::c::compiler::syntax::{Binary, Expression, Name};
use crate::c::compiler::typed::{Form, Node};
use crate::c::compiler::{Compiled, Scalar, Shape, Type, console, is_among, words};
use crate::c::{Feature, Slip};

/// What `system` may be asked for. They only dress the console, so leaving them out changes no result.
const CONSOLE_COMMANDS: &str = "pause cls clear color chcp title mode read timeout stty tput reset";

/// Of those that are let through in C too.
fn template_arguments(name: &str) -> Option<usize> {
    match name {
        "abs" | "labs" | "llabs" | "_T" | "TEXT" | "_countof" => Some(1),
        "swap" | "min" | "max" => Some(2),
        "fill" => Some(3),
        "qsort" => Some(4),
        "bsearch" => Some(5),
        _ => None,
    }
}

/// A call of the library whose arguments are worked out from the last to the first, as those of any function are.
pub(super) fn backwards(mut call: Node) -> Node {
    if let Form::Library { goes_backwards, .. } = &mut call.form {
        *goes_backwards = true;
    }
    call
}

impl<'t> Typer<'t> {
    pub(super) fn is_in_library(&self, name: &str) -> bool {
        let is_of_cpp = || {
            is_among(
                name,
                "getline endl flush move make_pair make_tuple tie forward_as_tuple",
            ) || self.has_standard_function(name)
        };
        // Programs have functions of their own with these names.
        let header = match name {
            "read" | "write" | "close" => "unistd.h",
            "open" => "fcntl.h",
            "getline" => "stdio.h",
            _ => "",
        };
        words::is_in_library(name)
            || self.tree.signs.includes(header)
            || template_arguments(name).is_some()
            || !self.may_be_c && is_of_cpp()
    }

    #[inline(never)]
    pub(super) fn call_library(
        &mut self,
        name: &Name,
        arguments: &'t [Expression],
        is_used: bool,
    ) -> Compiled<Node> {
        let is_of_header = name.span.line == 0;
        if !is_of_header && let Some(value) = self.call_of_form(name, arguments)? {
            return Ok(value);
        } else if !is_of_header && !self.is_in_library(&name.text) && &*name.text != "sprintf_s" {
            return Err(self.unknown_name(name, true));
        }
        let arguments = self.arguments(arguments)?;
        if is_of_header && let Some(value) = self.intrinsic(&name.text, &arguments)? {
            return Ok(value);
        }
        self.call_library_with(name, arguments, is_used)
    }

    #[inline(never)]
    pub(super) fn call_library_with(
        &mut self,
        name: &Name,
        arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        let are_numbers =
            |values: &[Node]| values.iter().all(|value| value.kind.scalar().is_some());
        match (&*name.text, &arguments[..]) {
            (text @ ("abs" | "labs" | "llabs"), [number]) => self.absolute(text, number.clone()),
            (text @ ("min" | "max"), values @ [_, _]) if are_numbers(values) => {
                self.extreme_of(text, values)
            }
            (text @ ("min" | "max"), [list]) if let Some(values @ [_, ..]) = list.items() => {
                self.extreme_of(text, values)
            }
            ("swap", [first, second]) => self.swap(first.clone(), second.clone()),
            ("_T" | "TEXT", [text]) => Ok(text.clone()),
            ("_countof", [array]) => match array.kind {
                Type::Array(_, length) => Ok(self.length_value(length)),
                _ => Err(self.bad_operand(&array.kind)),
            },
            ("getline", [line, ..]) if line.kind.pointee().is_some() => {
                self.call_posix("getline(line)", name, arguments)
            }
            (text @ ("open" | "read" | "write" | "close"), _) => {
                self.call_posix(&format!("{text}(descriptor)"), name, arguments)
            }
            (text @ ("endl" | "flush"), [stream]) => self.call_manipulator(text, stream.clone()),
            ("getline", _) => self.read_line(name, arguments),
            ("move", [object]) => Ok(self.movable(object.clone())),
            ("move", [_, _, _]) => Err(Feature::Library.named("move(…, …, …)", name.span)),
            ("make_pair", [_, _]) => self.make_tuple(Shape::Pair, arguments),
            ("make_pair", _) => Err(self.wrong_count(name, 2, arguments.len())),
            ("make_tuple" | "tie" | "forward_as_tuple", _) => {
                self.make_tuple(Shape::Tuple, arguments)
            }
            ("system", _) if !matches!(&arguments[..], [only] if only.text().is_some_and(dresses_console)) => {
                Err(Feature::File.named(&self.quote(self.span), self.span))
            }
            (text, _) if is_among(text, console::DRESSING) => self.dress_console(arguments),
            (text, _) if let Some(signature) = self.signature_for(text, &arguments) => {
                self.call_by_signature(name, signature, arguments)
            }
            (text, _) if self.has_standard_function(text) || name.span.line == 0 => {
                self.call_standard_function(name, arguments, is_used)
            }
            (text, _) => {
                Err(self.wrong_count(name, template_arguments(text).unwrap_or(1), arguments.len()))
            }
        }
    }

    fn call_posix(&mut self, entry: &str, name: &Name, arguments: Vec<Node>) -> Compiled<Node> {
        let signature = builtins::signature(entry, self.program.dialect);
        let signature = signature.ok_or_else(|| self.unknown_name(name, true))?;
        self.call_by_signature(name, signature, arguments)
    }

    fn signature_for(&self, name: &str, arguments: &[Node]) -> Option<Signature> {
        let name = match (name, arguments) {
            ("sprintf_s", [_, room, ..]) if room.kind.scalar().is_some() => "snprintf",
            ("sprintf_s", _) => "sprintf",
            // These are C's only with C's arguments.
            ("remove" | "random", [_, _, ..]) => return None,
            _ => name,
        };
        let signature = builtins::signature(name, self.program.dialect)?;
        // In C++, `sqrt` of a `float` is `sqrtf`.
        match builtins::signature(&format!("{name}f"), self.program.dialect) {
            Some(for_floats)
                if !self.may_be_c
                    && arguments
                        .iter()
                        .all(|argument| argument.kind == for_floats.result) =>
            {
                Some(for_floats)
            }
            _ => Some(signature),
        }
    }

    pub(super) fn call_by_signature(
        &mut self,
        name: &Name,
        signature: Signature,
        arguments: Vec<Node>,
    ) -> Compiled<Node> {
        let Signature {
            function,
            parameters,
            required,
            takes_more,
            result,
        } = signature;
        if arguments.len() < required || (arguments.len() > parameters.len() && !takes_more) {
            let stream = usize::from(parameters.first() == Some(&Type::Stream));
            return Err(self.wrong_count(
                name,
                required - stream,
                arguments.len().saturating_sub(stream),
            ));
        }
        if matches!(
            function,
            Builtin::Scan(Scanner::Scanf | Scanner::Fscanf | Scanner::Sscanf)
        ) {
            self.check_for_addresses(
                &arguments[required - 1],
                &arguments[required..],
                name.text.ends_with("_s"),
            )?;
        }
        let mut values = Vec::new();
        for (position, argument) in arguments.into_iter().enumerate().rev() {
            let span = argument.span;
            let value = match parameters.get(position) {
                Some(kind) => self.converted(argument, kind)?,
                None => self.read(argument)?,
            };
            if !value.kind.is_simple() && value.kind != Type::Stream {
                return self.nested(span, |this| Err(this.bad_operand(&value.kind)));
            }
            values.insert(0, value);
        }
        self.builtin(function, values, result).map(backwards)
    }

    /// Refuses a variable that `scanf` is to read into, but is given without `&`. `scanf_s` `takes_room` after text.
    fn check_for_addresses(
        &self,
        format: &Node,
        targets: &[Node],
        takes_room: bool,
    ) -> Compiled<()> {
        let mut targets = targets.iter();
        for letter in stored_directives(&String::from_utf8_lossy(format.text().unwrap_or_default()))
        {
            let Some(target) = targets.next() else { break };
            if target.kind.scalar().is_some() && target.is_place() {
                let name = self.quote(target.span);
                let slip = match letter {
                    's' | '[' => Slip::TextNeedsArray { name },
                    _ => Slip::ScanNeedsAddress { name },
                };
                return Err(slip.on(target.span));
            }
            if takes_room && matches!(letter, 's' | '[' | 'c') {
                targets.next();
            }
        }
        Ok(())
    }

    fn absolute(&mut self, name: &str, number: Node) -> Compiled<Node> {
        let (mut number, mut setup) = (self.read(number)?, Setup::new());
        if name == "labs" {
            number = self.convert(number, &Type::Scalar(self.program.dialect.long().0))?;
        } else if name == "llabs" {
            number = self.convert(number, &Type::LONG)?;
        } else if self.may_be_c && number.kind.scalar().is_some_and(|kind| !kind.is_integer()) {
            // Only the file's name says which of the two languages' results is meant.
            return Err(Feature::RealAbs.named(&self.quote(self.span), self.span));
        }
        let number = self.keep(number, &mut setup);
        let negated = self.apply(Binary::Multiply, number.clone(), self.int(-1))?;
        let greater = self.extreme(Binary::Greater, negated, number)?;
        Ok(after(setup, greater))
    }

    /// `min` or `max`.
    fn extreme_of(&mut self, name: &str, values: &[Node]) -> Compiled<Node> {
        let beyond = if name == "min" {
            Binary::Less
        } else {
            Binary::Greater
        };
        let mut extreme = self.read(values[0].clone())?;
        for value in &values[1..] {
            let value = self.read(value.clone())?;
            extreme = self.extreme(beyond, extreme, value)?;
        }
        Ok(extreme)
    }

    /// `second` if it is `beyond` the first, else `first`.
    fn extreme(&mut self, beyond: Binary, first: Node, second: Node) -> Compiled<Node> {
        let kind = match (&first.kind, &second.kind) {
            (Type::Scalar(left), Type::Scalar(right)) if left == right => first.kind.clone(),
            (Type::Scalar(left), Type::Scalar(right)) => {
                Type::Scalar(Scalar::common(*left, *right))
            }
            (Type::Scalar(_), other) | (other, _) => return Err(self.bad_operand(other)),
        };
        let (first, second, mut setup) = (
            self.convert(first, &kind)?,
            self.convert(second, &kind)?,
            Setup::new(),
        );
        let (second, first) = (self.keep(second, &mut setup), self.keep(first, &mut setup));
        let is_beyond = self.apply(beyond, second.clone(), first.clone())?;
        Ok(after(setup, self.choice(is_beyond, second, first)?))
    }

    fn swap(&mut self, first: Node, second: Node) -> Compiled<Node> {
        let (first, second, mut setup) =
            (self.as_place(first)?, self.as_place(second)?, Setup::new());
        if first.kind != second.kind {
            return Err(self.wrong_type(&second.kind, &first.kind));
        } else if let Some(value) = [&first, &second].into_iter().find(|side| !side.is_place()) {
            return Err(Slip::NotAssignable.on(value.span));
        } else if !first.kind.is_simple() {
            return self.on_elements(Builtin::Items(Items::Swap), first, second);
        }
        // An index may be one of the two.
        let (second, first) = (self.pin(second, &mut setup)?, self.pin(first, &mut setup)?);
        let (of_first, of_second) = (self.load(first.clone())?, self.load(second.clone())?);
        let of_first = self.fix(of_first, &mut setup)?;
        setup.push(self.store(first, of_second)?);
        setup.push(self.store(second, of_first)?);
        Ok(self.all(setup))
    }

    /// `move(object)`. What has a destructor of its own is copied, as it is without a constructor for moving.
    fn movable(&self, object: Node) -> Node {
        let needs = self.needs(&object.kind);
        let may_move = needs.moving && !needs.destruction && !needs.own_copy && !object.is_const;
        Node {
            is_temporary: object.is_temporary || may_move,
            ..object
        }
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

fn dresses_console(command: &[u8]) -> bool {
    let command = String::from_utf8_lossy(command).to_ascii_lowercase();
    command
        .split([' ', '>', '@', '|', '&', ';'])
        .find(|word| !word.is_empty())
        .is_none_or(|word| is_among(word, CONSOLE_COMMANDS))
}
