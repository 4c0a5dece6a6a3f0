//! The syntax tree: a program as it was written, after macros, with no types worked out.

use std::sync::Arc;

use super::lexer::Token;
use super::signs::Signs;
use super::types::Scalar;
use crate::c::CodeError;
pub(crate) use crate::c::span::Span;

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: Arc<str>,
    pub span: Span,
    /// The number of its token, which tells apart names that one macro made.
    pub id: usize,
}

impl Name {
    /// One that no token has, and that sees every variable.
    pub(super) fn made_up(text: &str, span: Span) -> Self {
        let (text, id) = (text.into(), usize::MAX);
        Self { text, span, id }
    }
}

/// Namespaces and the form's class are flattened away. The body of every method and lambda is an item too.
#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub items: Vec<Item>,
    /// What could not be read, in order. The tree has the rest.
    pub problems: Vec<CodeError>,
    pub(super) form: Option<Form>,
    pub(super) signs: Signs,
    /// By the ids of names. They are dropped once the code is made.
    pub(super) tokens: Vec<Token>,
    /// Their ids in the order of their spans, which headers upset.
    pub(super) in_order: Vec<usize>,
}

/// What is known of a `Form1.h` besides its fields and functions.
#[derive(Debug, Default)]
pub(super) struct Form {
    pub wirings: Vec<Wiring>,
    pub design: Vec<(Name, Design)>,
}

/// `button1->Click += gcnew EventHandler(this, &Form1::button1_Click)`.
#[derive(Debug)]
pub(super) struct Wiring {
    pub event: Name,
    pub handler: Name,
}

/// What the designer says of a control, besides its looks.
#[derive(Debug)]
pub(super) enum Design {
    Text(String),
    Columns(i64),
    Rows(i64),
    NoNewRow,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a file has few items")]
pub(crate) enum Item {
    Declaration(Declaration),
    Function(Definition),
}

#[derive(Debug)]
pub(crate) struct Definition {
    pub span: Span,
    pub name: Name,
    pub result: TypeName,
    /// Each has one declarator.
    pub parameters: Vec<Declaration>,
    /// A block.
    pub body: Statement,
    pub role: Role,
    pub traits: Traits,
}

/// What makes a function or a variable a member of a class.
#[derive(Clone, Debug, Default)]
pub(crate) struct Traits {
    /// The `Board` of `Board::solve`.
    pub owner: Option<Name>,
    /// A method that leaves its object as it is.
    pub is_const: bool,
    pub is_static: bool,
}

#[derive(Debug)]
pub(crate) struct Member {
    pub is_private: bool,
    pub is_mutable: bool,
    pub kind: MemberKind,
}

#[derive(Debug)]
pub(crate) enum MemberKind {
    Declaration(Declaration),
    /// By its place among the tree's items.
    Method(usize),
    /// `Board() = default;`
    DefaultConstructor,
    /// A class or a function, and the item that defines it here.
    Friend(Name, Option<usize>),
}

/// What stands between `<` and `>`.
#[derive(Debug)]
pub(crate) enum Argument {
    Type(TypeName),
    Value(Expression),
}

#[derive(Debug)]
pub(crate) struct Lambda {
    /// `[&]` or `[=]`.
    pub default: Option<Capture>,
    pub captures: Vec<(Name, Capture)>,
    /// Its place among the tree's items.
    pub item: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Capture {
    Copy,
    Reference,
}

/// What calls a function, besides the program itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// A form's.
    Constructor,
    /// It takes an event's arguments.
    Handler,
    /// It stands inside a class or an expression, which declares it.
    Inner,
}

#[derive(Debug)]
pub(crate) struct Declaration {
    pub span: Span,
    pub storage: Storage,
    pub is_const: bool,
    pub base: Base,
    pub declarators: Vec<Declarator>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Plain,
    Static,
    Extern,
    Typedef,
    /// A field of the form, which is in scope above its line too.
    Member,
}

#[derive(Debug)]
pub(crate) enum Base {
    Void,
    Auto,
    Scalar(Scalar),
    /// `FILE`.
    Stream,
    Named(Name),
    /// A class of .NET.
    Managed(Name),
    /// `array<T, rank>`.
    ManagedArray(Box<TypeName>, usize),
    Struct {
        tag: Option<Name>,
        members: Option<Vec<Member>>,
    },
    /// `string` or `vector<int>`.
    Library(Name, Vec<Argument>),
    /// `Board::Cell` or `vector<int>::iterator`.
    Inner(Box<Base>, Name),
    /// `decltype(x)`.
    Of(Box<Expression>),
    Enum {
        /// `enum class`.
        is_scoped: bool,
        tag: Option<Name>,
        members: Vec<(Name, Option<Expression>)>,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Declarator {
    pub name: Option<Name>,
    /// Applied to the base type in this order: `int a[2][3]` has `[3]`, then `[2]`.
    pub derived: Vec<Derived>,
    pub value: Option<Expression>,
    pub traits: Traits,
    /// `[row, column]`, in place of a name.
    pub bindings: Vec<Name>,
}

#[derive(Debug)]
pub(crate) enum Derived {
    Pointer,
    Reference,
    /// `^`.
    Handle,
    Array(Option<Expression>),
    Function(Vec<Declaration>),
}

/// A type with no variable, as in a cast.
#[derive(Debug)]
pub(crate) struct TypeName {
    pub base: Base,
    pub derived: Vec<Derived>,
}

#[derive(Debug)]
pub(crate) struct Statement {
    pub span: Span,
    pub kind: StatementKind,
}

#[derive(Debug)]
pub(crate) enum StatementKind {
    Empty,
    Expression(Expression),
    Declaration(Box<Declaration>),
    /// `size(9)`, after a constructor's `:`. These are the first statements of its body.
    Initialiser(Name, Expression),
    Block(Vec<Statement>),
    /// `if`, and each `else if`, is an arm.
    If {
        arms: Vec<(Expression, Statement)>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    /// `for (int v : array)`.
    Each {
        variable: Box<Declaration>,
        array: Expression,
        body: Box<Statement>,
    },
    Switch {
        value: Expression,
        body: Box<Statement>,
    },
    /// `case` or `default`. Like a label, it is a statement of its own.
    Case(Option<Expression>),
    Label(Name),
    Goto(Name),
    Break,
    Continue,
    Return(Option<Expression>),

    /// One of [`Tree::problems`] is here.
    Unreadable,
}

/// `for`, `while` or `do`.
#[derive(Debug)]
pub(crate) struct Loop {
    /// The word `for` or `while`.
    pub keyword: Span,
    pub tests_first: bool,
    pub start: Option<Statement>,
    pub condition: Option<Expression>,
    pub step: Option<Expression>,
    pub body: Statement,
}

#[derive(Debug)]
pub(crate) struct Expression {
    /// With its parentheses.
    pub span: Span,
    pub kind: ExpressionKind,
    /// Bounds every recursion over the tree.
    pub(super) height: usize,
}

#[derive(Debug)]
pub(crate) enum ExpressionKind {
    /// Also a character, `true` or `false`. `written` is inside the `#define`, if it came from one.
    Integer {
        value: i64,
        kind: Scalar,
        written: Span,
    },
    Real {
        value: f64,
        kind: Scalar,
    },
    Text(Vec<u8>),
    /// `L"…"`, in C++/CLI.
    WideText(String),
    /// `DateTime::Now`: a class of .NET and its member.
    Shared(Box<[Name; 2]>),
    /// `gcnew T(arguments)`. A list of an array's values may follow them.
    Create(Box<TypeName>, Vec<Expression>),
    Name(Name),
    /// `::name`, `std::name` or a form's `this->name`: never a local.
    Outer(Name),
    /// `Board::SIZE` or `string::npos`.
    Of(Box<Base>, Name),
    /// `get<0>`.
    Instance(Name, Vec<Argument>),
    Lambda(Box<Lambda>),
    /// `(9, 0)`, for a constructor.
    Arguments(Vec<Expression>),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<[Expression; 2]>),
    /// `=`, or with an operator `+=` and the like.
    Assign(Option<Binary>, Box<[Expression; 2]>),
    /// `++` is 1, and `--` is -1.
    Increment {
        by: i8,
        gives_old_value: bool,
        target: Box<Expression>,
    },
    Conditional(Box<[Expression; 3]>),
    Index(Box<[Expression; 2]>),
    /// `p->x` is `(*p).x`.
    Member(Box<Expression>, Name),
    Call(Box<Expression>, Vec<Expression>),
    Cast(Box<TypeName>, Box<Expression>),
    SizeOfType(Box<TypeName>),
    /// `new int[n]` has the type `int[n]`.
    New(Box<TypeName>, Option<Box<Expression>>),
    /// `{1, 2}`.
    List(Vec<Expression>),
    /// `.row = 1`, in a list.
    Designated(Name, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Plus,
    Negate,
    Not,
    Complement,
    Dereference,
    Address,
    SizeOf,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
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
    pub(super) const WRITTEN: [(&str, Self); 18] = [
        ("||", Self::Or),
        ("&&", Self::And),
        ("|", Self::BitOr),
        ("^", Self::BitXor),
        ("&", Self::BitAnd),
        ("==", Self::Equal),
        ("!=", Self::NotEqual),
        ("<", Self::Less),
        ("<=", Self::LessOrEqual),
        (">", Self::Greater),
        (">=", Self::GreaterOrEqual),
        ("<<", Self::ShiftLeft),
        (">>", Self::ShiftRight),
        ("+", Self::Add),
        ("-", Self::Subtract),
        ("*", Self::Multiply),
        ("/", Self::Divide),
        ("%", Self::Remainder),
    ];

    pub(super) fn sign(self) -> &'static str {
        let written = Self::WRITTEN
            .into_iter()
            .find(|&(_, operator)| operator == self);
        written.map_or(",", |(sign, _)| sign)
    }

    pub fn is_comparison(self) -> bool {
        use Binary::*;
        matches!(
            self,
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual
        )
    }
}

impl ExpressionKind {
    pub fn children(&self) -> Vec<&Expression> {
        match self {
            Self::Integer { .. }
            | Self::Real { .. }
            | Self::Text(_)
            | Self::WideText(_)
            | Self::Shared(_)
            | Self::Name(_)
            | Self::Of(..)
            | Self::Lambda(_)
            | Self::Outer(_) => Vec::new(),
            Self::Unary(_, inner)
            | Self::Increment { target: inner, .. }
            | Self::Member(inner, _) => vec![inner],
            Self::Binary(_, sides) | Self::Assign(_, sides) | Self::Index(sides) => {
                sides.iter().collect()
            }
            Self::Conditional(parts) => parts.iter().collect(),
            Self::Call(function, arguments) => [&**function].into_iter().chain(arguments).collect(),
            Self::Cast(kind, inner) => {
                let mut parts = kind.base.expressions();
                parts.extend(lengths(&kind.derived).chain([&**inner]));
                parts
            }
            Self::SizeOfType(kind) => lengths(&kind.derived).collect(),
            Self::New(kind, value) => lengths(&kind.derived).chain(value.as_deref()).collect(),
            Self::Designated(_, value) => vec![value],
            Self::Instance(_, arguments) => values(arguments),
            Self::List(items) | Self::Arguments(items) | Self::Create(_, items) => {
                items.iter().collect()
            }
        }
    }
}

fn lengths(derived: &[Derived]) -> impl Iterator<Item = &Expression> {
    derived.iter().filter_map(|derived| {
        if let Derived::Array(length) = derived {
            length.as_ref()
        } else {
            None
        }
    })
}

impl Expression {
    /// Itself and everything inside it, outermost first, left to right.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let (mut first, mut waiting) = (Some(self), Vec::new());
        std::iter::from_fn(move || {
            let next = first.take().or_else(|| waiting.pop())?;
            waiting.extend(next.kind.children().into_iter().rev());
            Some(next)
        })
    }
}

impl Declaration {
    /// Its lengths and initial values.
    pub fn expressions(&self) -> Vec<&Expression> {
        let mut expressions = self.base.expressions();
        for declarator in &self.declarators {
            expressions.extend(lengths(&declarator.derived).chain(&declarator.value));
        }
        expressions
    }
}

impl Base {
    /// Its constants, its lengths, and those of its fields with their initial values.
    fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Enum { members, .. } => members
                .iter()
                .filter_map(|(_, value)| value.as_ref())
                .collect(),
            Self::Library(_, arguments) => values(arguments),
            _ => self.fields().flat_map(Declaration::expressions).collect(),
        }
    }

    /// The declarations inside a struct or a class.
    pub fn fields(&self) -> impl Iterator<Item = &Declaration> {
        let members = match self {
            Self::Struct {
                members: Some(members),
                ..
            } => &members[..],
            _ => &[],
        };
        members.iter().filter_map(|member| match &member.kind {
            MemberKind::Declaration(declaration) => Some(declaration),
            _ => None,
        })
    }
}

fn values(arguments: &[Argument]) -> Vec<&Expression> {
    let mut values = Vec::new();
    for argument in arguments {
        match argument {
            Argument::Type(name) => values.extend(name.base.expressions()),
            Argument::Value(value) => values.push(value),
        }
    }
    values
}

impl Statement {
    pub fn children(&self) -> Vec<&Self> {
        match &self.kind {
            StatementKind::Block(statements) => statements.iter().collect(),
            StatementKind::If { arms, otherwise } => arms
                .iter()
                .map(|(_, then)| then)
                .chain(otherwise.as_deref())
                .collect(),
            StatementKind::Loop(looping) => looping.start.iter().chain([&looping.body]).collect(),
            StatementKind::Each { body, .. } | StatementKind::Switch { body, .. } => vec![body],
            _ => Vec::new(),
        }
    }

    /// Its own expressions, without those of the statements inside it.
    pub fn expressions(&self) -> Vec<&Expression> {
        match &self.kind {
            StatementKind::Expression(value)
            | StatementKind::Initialiser(_, value)
            | StatementKind::Each { array: value, .. }
            | StatementKind::Switch { value, .. } => vec![value],
            StatementKind::Case(value) | StatementKind::Return(value) => value.iter().collect(),
            StatementKind::Declaration(declaration) => declaration.expressions(),
            StatementKind::If { arms, .. } => arms.iter().map(|(condition, _)| condition).collect(),
            StatementKind::Loop(looping) => looping.condition.iter().chain(&looping.step).collect(),
            _ => Vec::new(),
        }
    }

    /// Itself and every statement inside it, in the order of the source.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(next.children().into_iter().rev());
            Some(next)
        })
    }
}

impl Tree {
    /// The text of the token with this id, or nothing.
    pub(super) fn word(&self, id: usize) -> &str {
        self.tokens.get(id).map_or("", |token| &token.text)
    }

    pub(super) fn words_in(&self, span: Span) -> impl Iterator<Item = &str> {
        let first = self
            .in_order
            .partition_point(|&id| self.tokens[id].span.start < span.start);
        self.in_order[first..]
            .iter()
            .map(|&id| &self.tokens[id])
            .take_while(move |token| token.span.start < span.end)
            .map(|token| &*token.text)
    }

    /// The method or lambda at this place among the items.
    pub(super) fn definition(&self, item: usize) -> &Definition {
        match &self.items[item] {
            Item::Function(definition) => definition,
            Item::Declaration(_) => unreachable!("the parser gives the places of functions"),
        }
    }

    pub fn definitions(&self) -> impl Iterator<Item = &Definition> {
        self.items.iter().filter_map(|item| {
            if let Item::Function(definition) = item {
                Some(definition)
            } else {
                None
            }
        })
    }
}
