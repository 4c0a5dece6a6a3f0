//! `fstream`, `stringstream` and their kin. Such an object holds nothing: the machine knows its stream by its address.
//!
//! A value of type `Stream` is that address, or the number of one of the console's streams. So is a reference to one.

use super::Typer;
use super::nodes::{Setup, after};
use crate::c::compiler::builtins::{Builtin, Files, INPUT, mode};
use crate::c::compiler::stream_classes::{self, Medium, StreamClass};
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind, Name};
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::{Compiled, Scalar, Shape, Type};
use crate::c::{Feature, Slip};

impl<'t> Typer<'t> {
    pub(super) fn stream_type(&mut self, class: StreamClass) -> Type {
        let kind = self.library_structure(class.name, Shape::Stream(class), Vec::new());
        if let Type::Struct(id) = kind {
            self.classes[id].needs.own_copy = true;
        }
        kind
    }

    pub(super) fn stream_class(&self, kind: &Type) -> Option<StreamClass> {
        match self.program.structures.shape(kind) {
            &Shape::Stream(class) => Some(class),
            _ => None,
        }
    }

    /// `None` if it is no stream. What an operator gives may be any.
    pub(super) fn class_of_stream(&self, node: &Node) -> Option<StreamClass> {
        if node.kind != Type::Stream {
            return self.stream_class(&node.kind);
        }
        Some(StreamClass::any(match node.last().constant() {
            Some(INPUT) => mode::READ,
            Some(_) => mode::WRITE,
            None => mode::READ | mode::WRITE,
        }))
    }

    /// Whether a reference to `wanted` can be bound to this stream, or a pointer of that type set to this pointer.
    pub(super) fn is_stream_for(&self, given: &Node, wanted: &Type) -> bool {
        let (given, wanted) = match (&given.kind, wanted) {
            (Type::Pointer(given), Type::Pointer(wanted)) => (self.stream_class(given), &**wanted),
            _ => (self.class_of_stream(given), wanted),
        };
        let classes = given.zip(self.stream_class(wanted));
        classes.is_some_and(|(given, wanted)| given.is_a(wanted))
    }

    pub(super) fn stream_value(&mut self, stream: Node) -> Compiled<Node> {
        Ok(self.operand(stream)?.retyped(Type::Stream))
    }

    /// `&cout`.
    pub(super) fn address_of_stream(&mut self, stream: Node, class: StreamClass) -> Compiled<Node> {
        let kind = self.stream_type(class).pointer();
        Ok(self.stream_value(stream)?.retyped(kind))
    }

    pub(super) fn stream_constant(&self, name: &Name) -> Compiled<Node> {
        let value = stream_classes::constant(&name.text);
        let value = value.ok_or_else(|| Feature::Library.named(&name.text, name.span))?;
        Ok(self.int(value))
    }

    pub(super) fn construct_stream(
        &mut self,
        place: Node,
        class: StreamClass,
        mut arguments: Vec<Node>,
    ) -> Compiled<Node> {
        let Some(medium) = class.medium.filter(|_| arguments.len() <= 2) else {
            return Err(Feature::Library.named(&format!("{}(…)", class.name), self.span));
        };
        let address = self.address(place)?;
        let stream = self.file_call(Files::Make, vec![address], Type::Stream)?;
        if medium == Medium::Text
            && arguments
                .first()
                .is_none_or(|first| first.kind.is_integer())
        {
            arguments.insert(0, self.text(b""));
        }
        match medium {
            _ if arguments.is_empty() => Ok(stream),
            Medium::File => self.open_with(Files::OpenStream, stream, class, arguments),
            Medium::Text => self.open_with(Files::SetText, stream, class, arguments),
        }
    }

    /// `arguments` are a text, and a mode that may be left out.
    fn open_with(
        &mut self,
        function: Files,
        stream: Node,
        class: StreamClass,
        mut arguments: Vec<Node>,
    ) -> Compiled<Node> {
        let text = self.text_argument(arguments.remove(0))?;
        let how = match arguments.pop() {
            Some(how) => {
                let (how, added) = (self.converted(how, &Type::INT)?, class.added_mode());
                self.operate(Binary::BitOr, Scalar::Int, how, self.int(added))
            }
            None => self.int(class.ways),
        };
        self.file_call(function, vec![stream, text, how], Type::Void)
    }

    fn text_argument(&mut self, text: Node) -> Compiled<Node> {
        match text.kind.is_text() {
            true => Ok(text),
            false => self.converted(text, &Type::CHAR.pointer()),
        }
    }

    pub(super) fn file_call(
        &mut self,
        function: Files,
        arguments: Vec<Node>,
        result: Type,
    ) -> Compiled<Node> {
        self.builtin(Builtin::File(function), arguments, result)
    }

    /// The methods that a prototype of the library cannot describe. `None` for any other.
    pub(super) fn special_method_of_stream(
        &mut self,
        stream: &Node,
        class: StreamClass,
        name: &Name,
        arguments: &'t [Expression],
    ) -> Compiled<Option<Node>> {
        let needs = match &*name.text {
            "open" | "close" | "is_open" => Some(Medium::File),
            "str" => Some(Medium::Text),
            _ => class.medium,
        };
        if class.medium != needs {
            let (name, kind, span) = (name.text.to_string(), class.name.into(), name.span);
            return Err(Slip::UnknownMember { name, kind }.on(span));
        }
        let stream = stream.clone();
        let call = match (&*name.text, arguments) {
            ("open", [_] | [_, _]) => {
                let arguments = self.arguments(arguments)?;
                self.open_with(Files::OpenStream, stream, class, arguments)?
            }
            ("open", _) => return Err(self.wrong_count(name, 1, arguments.len())),
            ("str", []) => {
                let (kind, mut setup) = (self.text_type(), Setup::new());
                let nothing = self.node(Type::Void, Form::Pending(Pending::Arguments(Vec::new())));
                let text = self.made_of(nothing, &kind)?;
                let text = super::nodes::unfold(text, &mut setup);
                setup.push(self.file_call(
                    Files::GetText,
                    vec![stream, text.clone()],
                    Type::Void,
                )?);
                after(setup, text)
            }
            ("str", [text]) => {
                let text = self.term(text).and_then(|text| self.text_argument(text))?;
                self.file_call(Files::SetText, vec![stream, text], Type::Void)?
            }
            (method @ ("read" | "write"), [start, count]) => {
                // The machine turns any elements into bytes, so it needs no `(char *)`.
                let start = match &start.kind {
                    ExpressionKind::Cast(_, inner) => &**inner,
                    _ => start,
                };
                let start = self.value_as(start, &Type::Void.pointer())?;
                let count = self.value_as(count, &Type::LONG)?;
                let function = if method == "read" {
                    Files::ReadBytes
                } else {
                    Files::WriteBytes
                };
                self.file_call(function, vec![stream, start, count], Type::Stream)?
            }
            _ => return Ok(None),
        };
        Ok(Some(call))
    }

    pub(super) fn holds_stream(&self, kind: &Type) -> bool {
        let mut fields = self.program.structures.fields(kind).iter();
        self.needs(kind).own_copy
            && (self.stream_class(kind).is_some()
                || fields.any(|field| self.holds_stream(&field.kind)))
    }

    /// Tells the machine that the streams in one object are now in another. Both places can be used several times.
    pub(super) fn move_streams(&mut self, to: Node, from: Node) -> Compiled<Node> {
        if self.stream_class(&to.kind).is_some() {
            let addresses = vec![self.address(to)?, self.address(from)?];
            return self.file_call(Files::Move, addresses, Type::Void);
        }
        let mut moves = Setup::new();
        for position in 0..self.program.structures.fields(&to.kind).len() {
            let (to, from) = (
                self.nth_field(to.clone(), position),
                self.nth_field(from.clone(), position),
            );
            if self.holds_stream(&to.kind) {
                moves.push(self.nested(self.span, |this| this.move_streams(to, from))?);
            }
        }
        Ok(self.all(moves))
    }
}
