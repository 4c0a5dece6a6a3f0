//! Settling an expression's names and types in one scope.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;

use super::evaluate::{Node, Size, Store, operate};
use super::possible::Ranges;
use super::syntax::Expression;
use crate::c::compiler::syntax::Binary;
use crate::search::trace::program::data::{Catalogue, Data, Kind, Storage, Value};

/// Constants may be defined by each other, and in a circle.
const MOST_CONSTANTS: usize = 24;

/// The variables that a step can name.
pub(crate) struct Scope<'a> {
    pub catalogue: &'a Catalogue,
    /// Of two with one name, the first.
    variables: Vec<usize>,
    own: usize,
    named: RefCell<Vec<usize>>,
    reads_memory: Cell<bool>,
    constants: Cell<usize>,
}

/// An expression that is true or false in one scope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Test {
    node: Node,
    pub variables: Vec<usize>,
    pub reads_memory: bool,
}

pub(super) struct Term {
    pub node: Node,
    pub kind: Kind,
    /// The node gives where it is, and not its value.
    pub is_address: bool,
}

impl Test {
    pub fn holds(&self, store: &impl Store) -> bool {
        self.node.holds(store) == Some(true)
    }

    /// False only if no values within the ranges make it true.
    pub fn may_hold(&self, ranges: &mut impl Ranges) -> bool {
        self.node.possible(ranges).may_hold()
    }

    /// Variables of the call's own, each with the values outside of which the whole test is false.
    pub fn guards(&self) -> Vec<(usize, RangeInclusive<i64>)> {
        let (mut waiting, mut guards) = (vec![&self.node], Vec::new());
        while let Some(node) = waiting.pop() {
            match node {
                Node::Binary(Binary::And, sides) => waiting.extend(sides.iter().rev()),
                _ => guards.extend(guard(node)),
            }
        }
        guards
    }
}

fn guard(node: &Node) -> Option<(usize, RangeInclusive<i64>)> {
    let Node::Binary(operator, sides) = node else {
        return None;
    };
    let (variable, bound) = match **sides {
        [Node::Held(variable), Node::Constant(Value::Integer(bound))] => (variable, bound),
        _ => return None,
    };
    let values = match operator {
        Binary::Equal => bound..=bound,
        Binary::Less => i64::MIN..=bound.saturating_sub(1),
        Binary::LessOrEqual => i64::MIN..=bound,
        Binary::Greater => bound.saturating_add(1)..=i64::MAX,
        Binary::GreaterOrEqual => bound..=i64::MAX,
        _ => return None,
    };
    Some((variable, values))
}

impl Term {
    fn value(node: Node, kind: Kind) -> Self {
        Self {
            node,
            kind,
            is_address: false,
        }
    }

    fn number(node: Node) -> Self {
        Self::value(node, Kind::Integer)
    }
}

impl<'a> Scope<'a> {
    pub fn new(catalogue: &'a Catalogue, locals: &[usize], globals: &[usize]) -> Self {
        Self {
            catalogue,
            variables: [locals, globals].concat(),
            own: locals.len(),
            named: RefCell::default(),
            reads_memory: Cell::default(),
            constants: Cell::default(),
        }
    }

    /// Of the call at `depth`.
    pub fn in_call(data: &'a Data, depth: usize) -> Self {
        let ids = |depth| -> Vec<usize> { data.variables(depth).map(|(id, _)| id).collect() };
        Self::new(&data.catalogue, &ids(depth), &ids(0))
    }

    /// `None` if it names what is not in scope, or uses it against its type.
    pub fn test(&self, expression: &Expression) -> Option<Test> {
        let node = self.number(expression)?;
        Some(Test {
            node,
            variables: self.named.take(),
            reads_memory: self.reads_memory.take(),
        })
    }

    /// A number or a pointer.
    fn number(&self, expression: &Expression) -> Option<Node> {
        Some(self.simple(expression)?.node)
    }

    /// An array is a pointer to its first item.
    fn simple(&self, expression: &Expression) -> Option<Term> {
        let term = self.term(expression)?;
        match term.kind {
            Kind::Array(item, _) => Some(Term::value(term.node, Kind::Pointer(item))),
            Kind::Struct(_) | Kind::Container(..) | Kind::Opaque => None,
            _ => Some(Term::value(self.loaded(&term), term.kind)),
        }
    }

    fn loaded(&self, term: &Term) -> Node {
        if !term.is_address {
            return term.node.clone();
        }
        self.reads_memory.set(true);
        Node::Load(Box::new(term.node.clone()), term.kind.clone())
    }

    pub(super) fn term(&self, expression: &Expression) -> Option<Term> {
        Some(match expression {
            Expression::Constant(value) => Term::number(Node::Constant(*value)),
            Expression::Name(name) => self.name(name)?,
            Expression::Not(inner) => Term::number(Node::Not(Box::new(self.number(inner)?))),
            Expression::Behind(inner) => self.behind(self.simple(inner)?)?,
            Expression::Address(inner) => {
                let term = self.term(inner).filter(|term| term.is_address)?;
                Term::value(term.node, Kind::Pointer(term.kind.into()))
            }
            Expression::Binary(operator, sides) => {
                self.binary(*operator, self.simple(&sides[0])?, self.simple(&sides[1])?)?
            }
            Expression::Choice(parts) => {
                let (condition, chosen) = (self.number(&parts[0])?, self.simple(&parts[1])?);
                let nodes = [condition, chosen.node, self.number(&parts[2])?];
                Term::value(Node::Choice(Box::new(nodes)), chosen.kind)
            }
            Expression::Index(sides) => {
                self.index(self.term(&sides[0])?, self.number(&sides[1])?)?
            }
            Expression::Member(whole, name) => self.member(self.term(whole)?, name)?,
            Expression::Size(whole) => self.count_items(&self.term(whole)?)?,
            Expression::Count(sides) => {
                let found = self.find(&self.term(&sides[0])?, self.number(&sides[1])?)?;
                Term::number(Node::Not(Box::new(Node::Not(Box::new(found)))))
            }
        })
    }

    /// Whether a variable, or a member of `*this`, has this name here.
    pub fn has(&self, name: &str) -> bool {
        self.variable(&self.variables, name).is_some() || self.own_member(name).is_some()
    }

    fn name(&self, name: &str) -> Option<Term> {
        let (locals, globals) = self.variables.split_at(self.own);
        self.variable(locals, name)
            .or_else(|| self.own_member(name))
            .or_else(|| self.variable(globals, name))
            .or_else(|| self.constant(name))
    }

    fn variable(&self, among: &[usize], name: &str) -> Option<Term> {
        let variables = &self.catalogue.variables;
        let &id = among.iter().find(|&&id| *variables[id].name == *name)?;
        self.named.borrow_mut().push(id);
        let (node, kind) = (Node::Held(id), variables[id].kind.clone());
        Some(match variables[id].home.is_call() {
            true => Term::value(node, kind),
            false => self.at(node, &kind),
        })
    }

    /// A lambda's own members are what it captures, and `this` may be one of them.
    fn own_member(&self, name: &str) -> Option<Term> {
        let object = |this: Term| self.behind(Term::value(self.loaded(&this), this.kind));
        let own = || object(self.variable(&self.variables[..self.own], "this")?);
        let outer = || object(self.member(own()?, "this")?);
        self.member(own()?, name)
            .or_else(|| self.member(outer()?, name))
    }

    fn constant(&self, name: &str) -> Option<Term> {
        if self.constants.replace(self.constants.get() + 1) >= MOST_CONSTANTS {
            return None;
        }
        self.term(&self.catalogue.constants.get(name)?.parse().ok()?)
    }

    /// A `std::array` is the array that it holds.
    fn at(&self, address: Node, kind: &Kind) -> Term {
        let kind = match self.catalogue.fields(kind) {
            [only] if only.name.is_empty() => &only.kind,
            _ => kind,
        };
        Term {
            node: address,
            kind: kind.clone(),
            is_address: true,
        }
    }

    fn behind(&self, pointer: Term) -> Option<Term> {
        match pointer.kind {
            Kind::Pointer(kind) => Some(self.at(pointer.node, &kind)),
            _ => None,
        }
    }

    fn member(&self, whole: Term, name: &str) -> Option<Term> {
        let fields = self.catalogue.fields(&whole.kind);
        let field = fields.iter().find(|field| *field.name == *name)?;
        let member = self.at(offset(whole.node, field.offset), &field.kind);
        match field.reference {
            true => self.behind(Term::value(self.loaded(&member), member.kind)),
            false => Some(member),
        }
    }

    pub(super) fn size(&self, kind: &Kind) -> Size {
        match self.catalogue.size(kind) {
            0 => Size {
                fixed: self.catalogue.size(kind.leaf()),
                open: kind.lengths().len(),
            },
            fixed => Size { fixed, open: 0 },
        }
    }

    fn advance(&self, start: Node, by: Node, item: &Kind, bound: Option<usize>) -> Node {
        Node::Advance {
            sides: Box::new([start, by]),
            size: self.size(item),
            bound,
        }
    }

    fn index(&self, whole: Term, index: Node) -> Option<Term> {
        let (address, item) = match &whole.kind {
            Kind::Array(item, length) => {
                let bound = Some(*length).filter(|&length| length > 0);
                (self.advance(whole.node, index, item, bound), item)
            }
            Kind::Pointer(item) | Kind::Container(Storage::Row | Storage::String, item) => {
                (self.advance(self.loaded(&whole), index, item, None), item)
            }
            Kind::Container(Storage::Nodes | Storage::Deque, item) => {
                let handle = Kind::Pointer(item.clone());
                let address = self.advance(self.loaded(&whole), index, &handle, None);
                (self.loaded(&self.at(address, &handle)), item)
            }
            Kind::Container(Storage::Map, entry) => {
                let value = self.catalogue.fields(entry).get(1)?;
                return Some(self.at(offset(self.find(&whole, index)?, value.offset), &value.kind));
            }
            _ => return None,
        };
        Some(self.at(address, item))
    }

    fn find(&self, whole: &Term, key: Node) -> Option<Node> {
        let kind = match &whole.kind {
            Kind::Container(Storage::Nodes, item) => item,
            Kind::Container(Storage::Map, entry) => &self.catalogue.fields(entry).first()?.kind,
            _ => return None,
        };
        self.reads_memory.set(true);
        kind.is_simple()
            .then(|| Node::Find(Box::new([self.loaded(whole), key]), kind.clone()))
    }

    fn count_items(&self, whole: &Term) -> Option<Term> {
        self.reads_memory.set(true);
        Some(Term::number(match &whole.kind {
            Kind::Array(_, length) => Node::Constant(Value::Integer(*length as i64)),
            Kind::Container(storage, item) => Node::Size(
                Box::new(self.loaded(whole)),
                *storage,
                self.catalogue.size(item),
            ),
            _ => return None,
        }))
    }

    fn binary(&self, operator: Binary, left: Term, right: Term) -> Option<Term> {
        let plain = |operator, left, right| match (left, right) {
            (Node::Constant(left), Node::Constant(right))
                if let Some(value) = operate(operator, left, right) =>
            {
                Node::Constant(value)
            }
            (left, right) => Node::Binary(operator, Box::new([left, right])),
        };
        let integer = |number: usize| Node::Constant(Value::Integer(number as i64));
        Some(match (operator, &left.kind, &right.kind) {
            (Binary::Subtract, Kind::Pointer(item), Kind::Pointer(_)) => {
                let elements = plain(operator, left.node, right.node);
                Term::number(plain(
                    Binary::Divide,
                    elements,
                    integer(self.catalogue.size(item)),
                ))
            }
            (Binary::Add, Kind::Pointer(_), Kind::Pointer(_)) => return None,
            (Binary::Add, _, Kind::Pointer(_)) => self.binary(operator, right, left)?,
            (Binary::Add | Binary::Subtract, Kind::Pointer(item), _) => {
                let by = plain(operator, integer(0), right.node);
                Term::value(self.advance(left.node, by, item, None), left.kind)
            }
            _ => Term::number(plain(operator, left.node, right.node)),
        })
    }
}

fn offset(address: Node, elements: usize) -> Node {
    Node::Advance {
        sides: Box::new([address, Node::Constant(Value::Integer(1))]),
        size: Size {
            fixed: elements,
            open: 0,
        },
        bound: None,
    }
}
