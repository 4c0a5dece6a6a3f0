//! A parsed block check. Every variable is a numbered slot.

use std::ops::Range;
use std::sync::Arc;

use crate::trace::LoopVar;

/// The slots that every program starts with.
pub(super) const G: usize = 0;
pub(super) const N: usize = 1;
pub(super) const H: usize = 2;

#[derive(Debug)]
pub(crate) struct Program {
    pub(super) body: Statement,
    pub(super) variables: Vec<Variable>,
    pub(super) first_line: usize,
    /// For a function that answers with `return`: the line of its last brace.
    pub(super) must_return_by: Option<usize>,
}

impl Program {
    /// Whether code that is not run gives this variable a value.
    pub fn is_set_outside(&self, name: &str) -> bool {
        self.variables.iter().any(|variable| *variable.name == *name && variable.is_set_outside)
    }
}

#[derive(Debug)]
pub(super) struct Variable {
    pub name: Arc<str>,
    pub kind: Type,
    pub access: Access,
    pub is_set_outside: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Free,
    /// Writing it does not compile.
    Constant,
    /// The search's own: writing it is a fault.
    Input,
    /// The counter of the loop that tries values.
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Int,
    Char,
    Bool,
}

impl Type {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "int" => Some(Self::Int),
            "char" => Some(Self::Char),
            "bool" => Some(Self::Bool),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(super) enum Statement {
    Expression(Expression),
    /// A declaration, which gives its variable this value or none.
    Declare {
        slot: usize,
        value: Option<Expression>,
    },
    /// Its `locals` lose their values when it is left.
    Block {
        statements: Vec<Statement>,
        locals: Range<usize>,
    },
    If {
        condition: Expression,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    Break {
        line: usize,
    },
    Continue,
    Return(Option<Expression>),
    /// A `return` inside the loop that tries values.
    LeaveSearch {
        line: usize,
    },
    Goto(Arc<str>),
    Label(Arc<str>),
}

#[derive(Debug)]
pub(super) struct Loop {
    /// The line of its condition.
    pub line: usize,
    pub var: Option<LoopVar>,
    /// False for `do`.
    pub tests_first: bool,
    pub condition: Option<Expression>,
    pub step: Option<Expression>,
    pub body: Statement,
}

#[derive(Debug)]
pub(super) struct Expression {
    pub line: usize,
    /// How deep its tree is.
    pub depth: usize,
    pub node: Node,
}

#[derive(Debug)]
pub(super) enum Node {
    Number(i32),
    Variable(usize),
    /// `x[…]` or `y[…]`.
    Position {
        name: &'static str,
        index: Box<Expression>,
    },
    /// `a[…][…]`.
    Board(Box<[Expression; 2]>),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<[Expression; 2]>),
    Conditional(Box<[Expression; 3]>),
    /// The target and the value. `k++` is `k += 1` that gives the old value.
    Assign {
        operator: Option<Binary>,
        sides: Box<[Expression; 2]>,
        gives_old_value: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unary {
    Negate,
    Not,
    Complement,
    Cast(Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binary {
    Comma,
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Binary {
    /// The operator and its precedence in C; higher binds tighter.
    pub fn named(text: &str) -> Option<(Self, u8)> {
        Some(match text {
            "||" => (Self::Or, 1),
            "&&" => (Self::And, 2),
            "|" => (Self::BitOr, 3),
            "^" => (Self::BitXor, 4),
            "&" => (Self::BitAnd, 5),
            "==" => (Self::Equal, 6),
            "!=" => (Self::NotEqual, 6),
            "<" => (Self::Less, 7),
            "<=" => (Self::LessOrEqual, 7),
            ">" => (Self::Greater, 7),
            ">=" => (Self::GreaterOrEqual, 7),
            "<<" => (Self::ShiftLeft, 8),
            ">>" => (Self::ShiftRight, 8),
            "+" => (Self::Add, 9),
            "-" => (Self::Subtract, 9),
            "*" => (Self::Multiply, 10),
            "/" => (Self::Divide, 10),
            "%" => (Self::Remainder, 10),
            _ => return None,
        })
    }
}

impl Node {
    pub fn children(&self) -> &[Expression] {
        match self {
            Self::Number(_) | Self::Variable(_) => &[],
            Self::Position { index: only, .. } | Self::Unary(_, only) => std::slice::from_ref(only),
            Self::Board(pair) | Self::Binary(_, pair) | Self::Assign { sides: pair, .. } => &**pair,
            Self::Conditional(three) => &**three,
        }
    }
}

impl Expression {
    /// The first thing that `find` gives for a node of this tree, from the left.
    pub fn find<T>(&self, find: &impl Fn(&Node) -> Option<T>) -> Option<T> {
        find(&self.node).or_else(|| self.node.children().iter().find_map(|child| child.find(find)))
    }
}
