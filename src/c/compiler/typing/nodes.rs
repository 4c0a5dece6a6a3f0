//! Making nodes: values of places, sequences, calls of the library, and what is worked out once for several uses.

use super::Typer;
use crate::c::compiler::builtins::Builtin;
use crate::c::compiler::instructions::{MOST_VARIABLES, Register};
use crate::c::compiler::syntax::{Binary, Span};
use crate::c::compiler::typed::{Action, Form, Node, Pending};
use crate::c::compiler::{Compiled, DEEPEST, Scalar, StepKind, Type};
use crate::c::{Feature, Slip};

/// Constructors and the library's headers are written out where they are used, which could multiply without end.
const MOST_WORK: usize = 2_000_000;

/// What must be done before a node can be used.
pub(super) type Setup = Vec<Node>;

/// `last`, after `setup`.
pub(super) fn after(mut setup: Setup, last: Node) -> Node {
    if setup.is_empty() {
        return last;
    }
    let mut whole = last.with_form(last.kind.clone(), Form::Constant(0));
    setup.push(last);
    whole.form = Form::Sequence(setup);
    whole
}

/// The opposite of [`after`].
pub(super) fn unfold(mut node: Node, setup: &mut Setup) -> Node {
    while let Form::Sequence(parts) = &mut node.form
        && let Some(last) = parts.pop()
    {
        setup.append(parts);
        node = Node {
            form: last.form,
            ..node
        };
    }
    node
}

impl<'t> Typer<'t> {
    /// Runs `make` one level deeper, at `span`.
    pub(super) fn nested<T>(
        &mut self,
        span: Span,
        make: impl FnOnce(&mut Self) -> Compiled<T>,
    ) -> Compiled<T> {
        let span = self.in_source(span);
        self.work += 1;
        if self.depth == DEEPEST {
            return Err(Slip::TooDeep { limit: DEEPEST }.on(span));
        } else if self.work > MOST_WORK {
            return Err(Slip::TooComplex.on(span));
        }
        let outer = std::mem::replace(&mut self.span, span);
        self.depth += 1;
        let made = make(self);
        self.depth -= 1;
        self.span = outer;
        made
    }

    pub(super) fn act(&mut self, action: Action<'t>) {
        self.body.actions.push(action);
    }

    pub(super) fn begin_step(&mut self, kind: StepKind, span: Span) {
        self.span = span;
        self.act(Action::Step(kind, span));
    }

    /// The actions that `make` adds, taken out of those of the function.
    pub(super) fn actions_of(
        &mut self,
        make: impl FnOnce(&mut Self) -> Compiled<()>,
    ) -> Compiled<Vec<Action<'t>>> {
        let first = self.body.actions.len();
        make(self)?;
        Ok(self.body.actions.split_off(first))
    }

    /// A register that lasts for the whole call.
    pub(super) fn lasting_register(&mut self) -> Compiled<Register> {
        if self.function().registers == MOST_VARIABLES {
            return Err(Slip::TooManyVariables {
                limit: MOST_VARIABLES,
            }
            .on(self.span));
        }
        self.function().registers += 1;
        Ok(self.function().registers as Register - 1)
    }

    pub(super) fn signature(&mut self, kinds: Vec<Type>) -> u32 {
        *self.signatures.entry(kinds).or_insert_with_key(|kinds| {
            self.program.signatures.push(kinds.clone());
            self.program.signatures.len() as u32 - 1
        })
    }

    pub(super) fn node(&self, kind: Type, form: Form) -> Node {
        Node::new(kind, form, self.span)
    }

    pub(super) fn number(&self, kind: Type, value: i64) -> Node {
        self.node(kind, Form::Constant(value))
    }

    pub(super) fn int(&self, value: i64) -> Node {
        self.number(Type::INT, value)
    }

    pub(super) fn size(&self, value: usize) -> Node {
        self.number(Type::SIZE, value as i64)
    }

    pub(super) fn nothing(&self) -> Node {
        self.number(Type::Void, 0)
    }

    /// Each of `parts` in turn, with no value.
    pub(super) fn all(&self, parts: Setup) -> Node {
        after(parts, self.nothing())
    }

    /// The value of a node. That of an array is the address of its first element; a struct stays a place.
    pub(super) fn load(&mut self, node: Node) -> Compiled<Node> {
        let kind = node.kind.clone();
        let (mut value, form) = (node.with_form(kind.clone(), Form::Constant(0)), &node.form);
        value.is_const = false;
        value.form = match (form, &kind) {
            (Form::Pending(_), _) => return self.load_pending(node),
            (Form::Variable(id), _) if let Some(&known) = self.known.get(id) => {
                Form::Constant(known)
            }
            _ if !node.is_place() || kind.is_object() => return Ok(node),
            (_, Type::Array(element, _)) => {
                return Ok(self.address(node)?.retyped(Type::Pointer(element.clone())));
            }
            _ => Form::Load(self.accessed(node)),
        };
        Ok(value)
    }

    /// A place that is about to be read or written. One that the program wrote itself has a span of its own.
    fn accessed(&self, place: Node) -> Box<Node> {
        let is_in_header = self.scopes.iter().any(|scope| scope.is_closed);
        let is_inner = place.is_inner || is_in_header && place.span == self.span;
        Box::new(Node { is_inner, ..place })
    }

    #[inline(never)]
    fn load_pending(&mut self, node: Node) -> Compiled<Node> {
        match node.form {
            Form::Pending(Pending::Property { owner, getter }) => self.nested(node.span, |this| {
                this.read_property(*owner, getter, node.kind)
            }),
            Form::Pending(Pending::Looks(owner)) => {
                Ok(after(vec![*owner], self.number(node.kind, 0)))
            }
            Form::Pending(Pending::Functions(name, own)) if own.is_empty() => {
                Err(self.unknown_name(&name, false))
            }
            Form::Pending(Pending::Functions(name, _)) => Err(Slip::FunctionAsValue {
                name: name.text.to_string(),
            }
            .on(name.span)),
            _ => Err(Feature::Construct.named("{…}", node.span)),
        }
    }

    /// A node of which only the effects are wanted.
    pub(super) fn discard(&mut self, node: Node) -> Compiled<Node> {
        match node.form {
            Form::Pending(Pending::Property { owner, .. } | Pending::Looks(owner)) => Ok(*owner),
            Form::Pending(_) => self.load_pending(node),
            _ => Ok(node),
        }
    }

    pub(super) fn address(&mut self, place: Node) -> Compiled<Node> {
        if !place.has_address() {
            return Err(Slip::NoAddress.on(place.span));
        }
        if let Form::Variable(id) = place.last().form {
            self.addressed.insert(id);
        }
        let mut address = place.with_form(place.kind.clone().pointer(), Form::Constant(0));
        (address.is_const, address.is_temporary) = (false, false);
        address.form = Form::Address(Box::new(place));
        Ok(address)
    }

    /// What stands for a node in a register: its value, or the address of a struct.
    pub(super) fn operand(&mut self, node: Node) -> Compiled<Node> {
        if !node.kind.is_object() {
            return self.load(node);
        }
        let kind = node.kind.clone();
        Ok(self.address(node)?.retyped(kind))
    }

    pub(super) fn pointee(&self, pointer: Node, kind: Type) -> Node {
        Node {
            name: pointer.name.clone(),
            ..self.node(kind, Form::Pointee(Box::new(pointer)))
        }
    }

    /// The `kind` that starts `offset` elements into a place.
    pub(super) fn part(&self, whole: &Node, offset: usize, kind: Type) -> Node {
        whole.with_form(kind, Form::Part(Box::new(whole.clone()), offset))
    }

    /// Stores a value of the place's own type, with no check.
    pub(super) fn put(&self, place: Node, value: Node) -> Node {
        self.node(
            place.kind.clone(),
            Form::Store {
                place: self.accessed(place),
                value: Box::new(value),
            },
        )
    }

    /// A place or a value that can be used several times, and is worked out once.
    pub(super) fn keep(&mut self, mut node: Node, setup: &mut Setup) -> Node {
        match &mut node.form {
            Form::Constant(_) | Form::Variable(_) | Form::Held(_) => node,
            Form::Pending(Pending::Property { owner, .. } | Pending::Looks(owner)) => {
                **owner = self.keep((**owner).clone(), setup);
                node
            }
            _ => {
                self.keeps += 1;
                let kept = node.with_form(node.kind.clone(), Form::Kept(self.keeps));
                let kept = match node.is_place() {
                    true => kept,
                    false => node.with_form(node.kind.clone(), Form::Load(Box::new(kept))),
                };
                setup.push(self.node(Type::Void, Form::Keep(self.keeps, Box::new(node))));
                kept
            }
        }
    }

    /// A place of its own for a value.
    pub(super) fn hold(&mut self, value: Node, setup: &mut Setup) -> Node {
        self.keeps += 1;
        let held = value.with_form(value.kind.clone(), Form::Held(self.keeps));
        setup.push(self.node(Type::Void, Form::Hold(self.keeps, Box::new(value))));
        held
    }

    /// A value that stays as it is now, whatever is assigned later.
    pub(super) fn fix(&mut self, value: Node, setup: &mut Setup) -> Compiled<Node> {
        if value.constant().is_some() {
            return Ok(value);
        }
        let held = self.hold(value, setup);
        self.load(held)
    }

    /// The same for a place, whose index may be assigned to. It can be used several times.
    pub(super) fn pin(&mut self, place: Node, setup: &mut Setup) -> Compiled<Node> {
        let place = unfold(place, setup);
        let is_settled = match &place.form {
            Form::Variable(_) | Form::Held(_) | Form::Text(_) => true,
            Form::Pointee(pointer) if pointer.constant().is_some() => true,
            // A reference never comes to refer to anything else.
            Form::Pointee(pointer) if let Form::Load(held) = &pointer.form => {
                matches!(
                    (&held.form, &held.kind),
                    (Form::Variable(_), Type::Reference(_))
                )
            }
            _ => false,
        };
        if is_settled {
            return Ok(place);
        }
        let mut pinned = place.with_form(place.kind.clone(), Form::Constant(0));
        let address = self.address(place)?;
        pinned.form = Form::Pointee(Box::new(self.fix(address, setup)?));
        Ok(pinned)
    }

    /// The arguments are worked out from the first to the last. The result's type goes last in the signature.
    pub(super) fn builtin(
        &mut self,
        function: Builtin,
        arguments: Vec<Node>,
        result: Type,
    ) -> Compiled<Node> {
        let arguments = arguments
            .into_iter()
            .map(|argument| self.operand(argument))
            .collect::<Compiled<Vec<_>>>()?;
        let kinds = arguments.iter().map(|argument| argument.kind.clone());
        let signature = self.signature(kinds.chain([result.clone()]).collect());
        Ok(self.node(
            result,
            Form::Library {
                function,
                arguments,
                signature,
                goes_backwards: false,
            },
        ))
    }

    pub(super) fn only_if(&self, condition: Node, then: Node) -> Node {
        self.node(
            Type::Void,
            Form::Choice(Box::new([condition, then, self.nothing()])),
        )
    }

    /// What `each` makes for a place, done for `count` of them from the pointer `first` on, or from the last of them back.
    pub(super) fn for_each(
        &mut self,
        (first, count): (Node, Node),
        goes_backwards: bool,
        each: impl FnOnce(&mut Self, Node) -> Compiled<Node>,
    ) -> Compiled<Node> {
        let (mut setup, kind) = (
            Setup::new(),
            first.kind.pointee().cloned().unwrap_or(Type::Void),
        );
        let first = self.hold(first, &mut setup);
        let low = self.load(first.clone())?;
        let end = self.advance(low.clone(), count)?;
        let end = self.hold(end, &mut setup);
        let high = self.load(end.clone())?;
        let goes_on = self.operate(Binary::Less, Scalar::Long, low.clone(), high.clone());
        let round = if goes_backwards {
            let before = self.advance(high.clone(), self.int(-1))?;
            vec![self.put(end, before), each(self, self.pointee(high, kind))?]
        } else {
            let next = self.advance(low.clone(), self.int(1))?;
            vec![each(self, self.pointee(low, kind))?, self.put(first, next)]
        };
        let round = self.all(round);
        Ok(after(
            setup,
            self.node(Type::Void, Form::Repeat(Box::new([goes_on, round]))),
        ))
    }
}
