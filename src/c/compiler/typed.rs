//! The typed tree: what `typing` makes of the syntax, and all that `codegen` needs. Every name is resolved, and every
//! conversion, copy and constructor is written out.

use std::sync::Arc;

use super::builtins::Builtin;
use super::dot_net::Net;
use super::instructions::Register;
use super::syntax::{self, Binary, Name, Span};
use super::types::Routine;
use super::{FunctionId, Program, Scalar, StepKind, Type, VariableId};

/// A program with no code yet.
pub(super) struct Typed<'t> {
    pub program: Program,
    /// The bodies of those functions that have one, the start-up code first.
    pub bodies: Vec<(FunctionId, Vec<Action<'t>>)>,
    /// A pointer to `unsigned char` is made from another, or the reverse, so memory may hold a byte with either sign.
    pub mixes_characters: bool,
    pub targets: Vec<Target>,
}

/// A function whose address is taken, as a pointer to a `routine`.
pub(super) struct Target {
    pub routine: Arc<Routine>,
    pub function: FunctionId,
    pub takes_object: bool,
}

impl Target {
    /// A function's address is that of this text.
    pub fn label(&self) -> Arc<[u8]> {
        format!("\0{}", self.function).as_bytes().into()
    }
}

/// A value, or a place that holds one. An array, a struct or a container is always a place.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub kind: Type,
    pub form: Form,
    pub span: Span,
    /// The variable or field that it is part of, and how many `[ ]` have followed that.
    pub name: Option<Arc<str>>,
    pub indexed: u8,
    pub is_const: bool,
    /// Nothing names it, so what it owns may be moved out of it.
    pub is_temporary: bool,
    /// The library reads or writes it for its own ends, as when a `map` looks for a key.
    pub is_inner: bool,
}

/// Names something that is worked out once and used again.
pub(super) type KeepId = usize;

#[derive(Clone, Debug)]
pub(super) enum Form {
    Constant(i64),

    /// For a reference, the pointer that it holds.
    Variable(VariableId),
    /// A string in quotes.
    Text(Arc<[u8]>),
    Pointee(Box<Node>),
    /// An array or a pointer's value, and an index.
    Element(Box<[Node; 2]>),
    /// What starts this many elements into a place.
    Part(Box<Node>, usize),
    /// One of the function's own that is no variable: the length of an array, or where a `for` over one stands.
    Register(Register),
    /// What a `Keep` worked out.
    Kept(KeepId),
    /// What a `Hold` made. It has no address.
    Held(KeepId),

    Load(Box<Node>),
    Address(Box<Node>),
    Store {
        place: Box<Node>,
        value: Box<Node>,
    },
    /// Both sides have the type `kind`.
    Operate {
        operator: Binary,
        kind: Scalar,
        sides: Box<[Node; 2]>,
    },
    /// A pointer, moved by a count of `stride` elements.
    Advance {
        sides: Box<[Node; 2]>,
        stride: usize,
    },
    Convert {
        from: Box<Node>,
        source: Scalar,
        target: Scalar,
    },
    /// These three take integers and pointers.
    Not(Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
    /// `?:`, and with no value an `if`.
    Choice(Box<[Node; 3]>),
    /// A condition, and what is done while it holds. It is all part of one step.
    Repeat(Box<[Node; 2]>),
    /// An index that must be below a length.
    Checked {
        sides: Box<[Node; 2]>,
        is_of_text: bool,
    },
    /// Of a .NET array.
    Length {
        handle: Box<Node>,
        dimension: Option<u8>,
    },
    /// The items of a container, from its handle. `spare` elements are no part of them.
    Size {
        handle: Box<Node>,
        stride: usize,
        spare: u8,
    },
    /// The arguments are worked out from the last to the first, as gcc and Visual C++ both do.
    Call {
        function: FunctionId,
        arguments: Vec<Node>,
        needs_result: bool,
    },
    /// The first argument is the object, for those of the targets that take one.
    CallThrough {
        target: Box<Node>,
        routine: Arc<Routine>,
        arguments: Vec<Node>,
        needs_result: bool,
    },
    Library {
        function: Builtin,
        arguments: Vec<Node>,
        signature: u32,
        goes_backwards: bool,
    },

    /// It stands for the last. What the others keep or hold lasts until that has been used.
    Sequence(Vec<Node>),
    /// Works out a value, or where a place is.
    Keep(KeepId, Box<Node>),
    /// Copies a value to a register of its own, which can be assigned to.
    Hold(KeepId, Box<Node>),

    /// Only `typing` has these.
    Pending(Pending),
}

/// What has no meaning until it is known what it is used for.
#[derive(Clone, Debug)]
pub(super) enum Pending {
    /// `{1, 2}`.
    List(Vec<Node>),
    /// `(1, 2)`, for a constructor.
    Arguments(Vec<Node>),
    /// `.row = 1`, in a list.
    Designated(Name, Box<Node>),
    /// With none, it is the library's.
    Functions(Name, Vec<FunctionId>),
    /// Of .NET.
    Property { owner: Box<Node>, getter: Net },
    /// What is stored here has no effect, once its owner has been worked out.
    Looks(Box<Node>),
}

pub(super) enum Action<'t> {
    /// What follows is part of this step.
    Step(StepKind, Span),
    Do(Node),
    /// The variable's scope begins, and ends with the block.
    Declare(VariableId),
    /// A declaration is passed again, and its variable must lose the last round's value.
    Forget(VariableId),
    Block(Vec<Action<'t>>),
    /// Unless a flag is set: the declaration of a `static` local.
    Unless(Node, Vec<Action<'t>>),
    If {
        arms: Vec<Arm<'t>>,
        otherwise: Option<Vec<Action<'t>>>,
    },
    Loop(Box<Loop<'t>>),
    Switch {
        value: Node,
        span: Span,
        body: Vec<Action<'t>>,
    },
    Case(Option<i64>),
    Label(Arc<str>),
    Goto(Arc<str>),
    Break,
    Continue,
    Return(Option<Node>),
}

pub(super) struct Arm<'t> {
    pub span: Span,
    pub condition: Node,
    pub then: Vec<Action<'t>>,
}

pub(super) struct Loop<'t> {
    /// `None` for one over a range.
    pub written: Option<&'t syntax::Loop>,
    pub test_span: Span,
    pub condition: Node,
    pub body: Vec<Action<'t>>,
    /// Where `continue` goes.
    pub step: Vec<Action<'t>>,
}

impl Node {
    pub fn new(kind: Type, form: Form, span: Span) -> Self {
        Self {
            kind,
            form,
            span,
            name: None,
            indexed: 0,
            is_const: false,
            is_temporary: false,
            is_inner: false,
        }
    }

    /// Another node, which a fault would call by this one's name.
    pub fn with_form(&self, kind: Type, form: Form) -> Self {
        Self {
            kind,
            form,
            name: self.name.clone(),
            ..*self
        }
    }

    /// The same bits, taken as another type.
    pub fn retyped(self, kind: Type) -> Self {
        Self { kind, ..self }
    }

    pub fn constant(&self) -> Option<i64> {
        match self.form {
            Form::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// What it stands for, after whatever must be done first.
    pub fn last(&self) -> &Self {
        match &self.form {
            Form::Sequence(parts) if let Some(last) = parts.last() => last.last(),
            _ => self,
        }
    }

    pub fn is_place(&self) -> bool {
        matches!(
            self.last().form,
            Form::Variable(_)
                | Form::Text(_)
                | Form::Pointee(_)
                | Form::Element(_)
                | Form::Part(..)
                | Form::Register(_)
                | Form::Kept(_)
                | Form::Held(_)
                | Form::Pending(Pending::Property { .. } | Pending::Looks(_))
        )
    }

    pub fn has_address(&self) -> bool {
        self.is_place()
            && !matches!(
                self.last().form,
                Form::Register(_) | Form::Held(_) | Form::Pending(_)
            )
    }

    /// The values of a list in braces.
    pub fn items(&self) -> Option<&[Self]> {
        match &self.form {
            Form::Pending(Pending::List(items)) => Some(items),
            _ => None,
        }
    }

    /// The characters of a string in quotes, or of its address.
    pub fn text(&self) -> Option<&[u8]> {
        match &self.form {
            Form::Text(bytes) => Some(bytes),
            Form::Address(place) => place.text(),
            _ => None,
        }
    }
}
