//! Reading and writing with the streams of C++.

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::compiler::builtins::{self, Builtin, Files, Printer, STYLES, Scanner, mode};
use crate::c::compiler::instructions::UNSET;
use crate::c::compiler::stream_classes::StreamClass;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Name, Unary};
use crate::c::compiler::typed::Node;
use crate::c::compiler::{Compiled, Scalar, Shape, Type};
use crate::c::{Feature, Slip};

fn style_named(word: &str) -> Option<usize> {
    STYLES.iter().position(|style| *style == word)
}

fn is_base(style: &str) -> bool {
    matches!(style, "dec" | "hex" | "oct")
}

impl<'t> Typer<'t> {
    /// `stream << operand` or `stream >> operand`.
    #[inline(never)]
    pub(super) fn stream(
        &mut self,
        operator: Binary,
        stream: Node,
        class: StreamClass,
        operand: &'t Expression,
    ) -> Compiled<Node> {
        let (reads, mut setup) = (operator == Binary::ShiftRight, Setup::new());
        if class.ways & if reads { mode::READ } else { mode::WRITE } == 0 {
            let meant = if reads { "<<" } else { ">>" }.into();
            return Err(Slip::Backwards { meant }.on(self.span));
        }
        let stream = self.kept_stream(stream, &mut setup)?;
        let effect = match self.manipulator(&stream, operand, reads)? {
            Some(effect) => effect,
            None if reads => self.extract(&stream, operand, Scanner::Extract)?,
            None => self.insert(&stream, operand)?,
        };
        setup.push(effect);
        Ok(after(setup, stream))
    }

    /// The stream alone, which can be used several times. `cout` stays a constant.
    fn kept_stream(&mut self, stream: Node, setup: &mut Setup) -> Compiled<Node> {
        let stream = super::nodes::unfold(self.stream_value(stream)?, setup);
        Ok(self.keep(stream, setup))
    }

    /// What `endl`, `setw(2)` and the like do, if the operand is one.
    fn manipulator(
        &mut self,
        stream: &Node,
        operand: &'t Expression,
        reads: bool,
    ) -> Compiled<Option<Node>> {
        let (callee, arguments) = match &operand.kind {
            ExpressionKind::Call(callee, arguments) => (&**callee, Some(&arguments[..])),
            _ => (operand, None),
        };
        let (printer, value) = match (self.library_name(callee), arguments) {
            (Some("ws"), None) if reads => {
                return self
                    .builtin(
                        Builtin::Scan(Scanner::SkipSpaces),
                        vec![stream.clone()],
                        Type::Void,
                    )
                    .map(Some);
            }
            (Some("setw"), Some([width])) => (Printer::Width, self.value_as(width, &Type::INT)?),
            (Some("setfill"), Some([fill])) => (Printer::Fill, self.value_as(fill, &Type::CHAR)?),
            (Some("setprecision"), Some([digits])) => {
                (Printer::Precision, self.value_as(digits, &Type::INT)?)
            }
            (Some("setbase"), Some([base])) => (Printer::Base, self.value_as(base, &Type::INT)?),
            (Some("setiosflags"), Some([style])) => {
                return self
                    .nested(style.span, |this| this.set_style(stream, style, false))
                    .map(Some);
            }
            (Some("endl"), None) if !reads => (Printer::Style, self.size(STYLES.len())),
            (Some(word), None)
                if let Some(style) = style_named(word)
                    .filter(|_| !reads || is_base(word) || word.ends_with("skipws")) =>
            {
                (Printer::Style, self.size(style))
            }
            _ => return Ok(None),
        };
        self.print(printer, stream, value).map(Some)
    }

    /// `endl(cout)` or `flush(cout)`.
    pub(super) fn call_manipulator(&mut self, name: &str, stream: Node) -> Compiled<Node> {
        let stream = self.converted(stream, &Type::Stream)?;
        let style = self.size(style_named(name).unwrap_or(STYLES.len()));
        self.print(Printer::Style, &stream, style)
    }

    fn print(&mut self, printer: Printer, stream: &Node, value: Node) -> Compiled<Node> {
        self.builtin(
            Builtin::Print(printer),
            vec![stream.clone(), value],
            Type::Void,
        )
    }

    fn insert(&mut self, stream: &Node, operand: &'t Expression) -> Compiled<Node> {
        let mut value = self.value(operand)?;
        if value.kind == Type::Stream.pointer() {
            return self.file_call(Files::Pour, vec![stream.clone(), value], Type::Void);
        } else if value.kind.is_object()
            && !value.kind.is_text()
            && let Some(call) = self.overloaded("<<", &[stream.clone(), value.clone()], false)?
        {
            return Ok(call);
        }
        value = self.by_conversion_operator(value, &Type::INT)?;
        if let Shape::Bitset(_) = self.program.structures.shape(&value.kind) {
            value = self.call_method_named(value, "to_string", Vec::new())?;
        }
        if !value.kind.is_text() && (!value.kind.is_simple() || value.kind.is_managed()) {
            return self.nested(operand.span, |this| Err(this.bad_operand(&value.kind)));
        }
        self.print(Printer::Insert, stream, value)
    }

    /// A base is refused unless it `replaces` the old one: C++ would set both, and go on in decimal.
    fn set_style(&mut self, stream: &Node, style: &Expression, replaces: bool) -> Compiled<Node> {
        let mut settings = Setup::new();
        for flag in style
            .walk()
            .filter(|part| !matches!(part.kind, ExpressionKind::Binary(Binary::BitOr, _)))
        {
            let known = self
                .library_name(flag)
                .filter(|flag| replaces || !is_base(flag))
                .and_then(style_named);
            let flag =
                known.ok_or_else(|| Feature::Library.named(&self.quote(flag.span), flag.span))?;
            settings.push(self.print(Printer::Style, stream, self.size(flag))?);
        }
        Ok(self.all(settings))
    }

    /// Reads into `target`, which keeps what it had if there is nothing to read.
    fn extract(
        &mut self,
        stream: &Node,
        target: &'t Expression,
        scanner: Scanner,
    ) -> Compiled<Node> {
        let (place, mut setup) = (self.place(target)?, Setup::new());
        let holds_characters = match &place.kind {
            Type::Array(element, _) | Type::Pointer(element) => {
                element.scalar().is_some_and(Scalar::is_character)
            }
            kind => kind.is_text(),
        };
        if holds_characters {
            return self.builtin(
                Builtin::Scan(Scanner::ExtractWord),
                vec![stream.clone(), place],
                Type::Void,
            );
        } else if place.kind.is_object()
            && let Some(call) = self.overloaded(">>", &[stream.clone(), place.clone()], false)?
        {
            return Ok(call);
        }
        if matches!(target.kind, ExpressionKind::Unary(Unary::Address, _)) {
            return Err(Slip::AddressAfterCin.on(target.span));
        }
        if place.kind.scalar().is_none() || !place.is_place() {
            return self.nested(target.span, |this| Err(this.bad_operand(&place.kind)));
        }
        let place = self.target(place, &mut setup)?;
        let value = self.builtin(
            Builtin::Scan(scanner),
            vec![stream.clone()],
            place.kind.clone(),
        )?;
        let value = self.keep(value, &mut setup);
        let is_read = self.operate(
            Binary::NotEqual,
            Scalar::Long,
            value.clone(),
            self.number(Type::LONG, UNSET),
        );
        let storing = self.store(place, value)?;
        Ok(after(setup, self.only_if(is_read, self.all(vec![storing]))))
    }

    /// `getline(cin, line)`, with the character that ends the line or without.
    pub(super) fn read_line(&mut self, name: &Name, arguments: Vec<Node>) -> Compiled<Node> {
        let (stream, line, end) = match &arguments[..] {
            [stream, line] => (stream, line, self.int(b'\n'.into())),
            [stream, line, end] => (stream, line, end.clone()),
            _ => return Err(self.wrong_count(name, 2, arguments.len())),
        };
        let text = self.text_type();
        if line.kind != text {
            return self.nested(line.span, |this| Err(this.wrong_type(&line.kind, &text)));
        }
        let arguments = vec![
            self.converted(stream.clone(), &Type::Stream)?,
            line.clone(),
            self.converted(end, &Type::CHAR)?,
        ];
        self.builtin(Builtin::Scan(Scanner::Line), arguments, Type::Stream)
    }

    #[inline(never)]
    pub(super) fn call_of_stream(
        &mut self,
        stream: Node,
        class: StreamClass,
        name: &Name,
        arguments: &'t [Expression],
        is_dropped: bool,
    ) -> Compiled<Node> {
        let mut setup = Setup::new();
        let stream = self.kept_stream(stream, &mut setup)?;
        let result = match (&*name.text, arguments) {
            _ if let Some(call) =
                self.special_method_of_stream(&stream, class, name, arguments)? =>
            {
                call
            }
            ("get", [character]) => after(
                vec![self.extract(&stream, character, Scanner::GetInto)?],
                stream,
            ),
            ("get" | "ignore", []) if is_dropped => {
                self.builtin(Builtin::Scan(Scanner::SkipKey), vec![stream], Type::Void)?
            }
            ("setf", [style] | [style, _]) => after(
                vec![self.set_style(&stream, style, arguments.len() == 2)?],
                stream,
            ),
            (member, _) => {
                let form = match (member, arguments) {
                    ("get", [_, ..]) => "(text)",
                    ("rdbuf", [_]) => "(other)",
                    _ => "",
                };
                let signature =
                    builtins::signature(&format!(".{member}{form}"), self.program.dialect)
                        .ok_or_else(|| Feature::Library.named(member, name.span))?;
                let mut arguments = self.arguments(arguments)?;
                arguments.insert(0, stream);
                self.call_by_signature(name, signature, arguments)?
            }
        };
        Ok(after(setup, result))
    }
}
