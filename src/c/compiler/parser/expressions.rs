//! Expressions, by precedence climbing.

use super::{Parser, literals};
use crate::c::compiler::lexer::Kind;
use crate::c::compiler::syntax::{Binary, Derived, Expression, ExpressionKind, TypeName, Unary};
use crate::c::compiler::{Compiled, Dialect, Scalar};
use crate::c::{Feature, Slip};

/// A chain such as `cout << … << …` may be this long. Dropping the tree recurses along it.
const TALLEST: usize = 1000;
/// How much of an operand is searched for a variable that the other changes.
const SEARCHED_NODES: usize = 64;

/// An operator, and how tightly it binds.
fn binary_named(text: &str) -> Option<(Binary, u8)> {
    use Binary::*;
    let (_, operator) = Binary::WRITTEN
        .into_iter()
        .find(|&(sign, _)| sign == text)?;
    let binding = match operator {
        Comma | Or => 1,
        And => 2,
        BitOr => 3,
        BitXor => 4,
        BitAnd => 5,
        Equal | NotEqual => 6,
        Less | LessOrEqual | Greater | GreaterOrEqual => 7,
        ShiftLeft | ShiftRight => 8,
        Add | Subtract => 9,
        Multiply | Divide | Remainder => 10,
    };
    Some((operator, binding))
}

impl Parser {
    pub(super) fn node(&self, first: usize, kind: ExpressionKind) -> Compiled<Expression> {
        let span = self.since(first);
        let height = 1 + kind
            .children()
            .iter()
            .map(|child| child.height)
            .max()
            .unwrap_or(0);
        if height > TALLEST {
            return Err(Slip::TooDeep { limit: TALLEST }.on(self.previous()));
        }
        let is_cpp17 = self.tree.signs.is_cpp && self.dialect == Dialect::Gcc;
        match unordered_change(&kind, is_cpp17) {
            Some(name) => Err(Slip::ChangedTwice { name: name.into() }.on(span)),
            None => Ok(Expression { span, kind, height }),
        }
    }

    pub(super) fn expression(&mut self) -> Compiled<Expression> {
        let first = self.at;
        let mut left = self.assignment()?;
        while self.eat(",") {
            let right = self.assignment()?;
            left = self.node(
                first,
                ExpressionKind::Binary(Binary::Comma, Box::new([left, right])),
            )?;
        }
        Ok(left)
    }

    pub(super) fn assignment(&mut self) -> Compiled<Expression> {
        let first = self.at;
        let left = self.binary(1)?;
        if self.peek(0) == "?" {
            self.conditional(first, left)
        } else {
            self.assign(first, left)
        }
    }

    fn conditional(&mut self, first: usize, condition: Expression) -> Compiled<Expression> {
        self.at += 1;
        let then = self.nested(Self::expression)?;
        self.expect(":")?;
        let otherwise = self.nested(Self::assignment)?;
        self.node(
            first,
            ExpressionKind::Conditional(Box::new([condition, then, otherwise])),
        )
    }

    fn assign(&mut self, first: usize, target: Expression) -> Compiled<Expression> {
        let Some(operator) = self.peek(0).strip_suffix('=') else {
            return Ok(target);
        };
        let operator = binary_named(operator).map(|(operator, _)| operator);
        if operator.is_none() && matches!(self.peek(1), "<" | ">") {
            return Err(Slip::Backwards {
                meant: format!("{}=", self.peek(1)),
            }
            .on(self.token().span));
        }
        self.at += 1;
        let value = self.nested(Self::initial_value)?;
        self.node(
            first,
            ExpressionKind::Assign(operator, Box::new([target, value])),
        )
    }

    /// An expression, or a list in braces.
    pub(super) fn initial_value(&mut self) -> Compiled<Expression> {
        let first = self.at;
        if !self.eat("{") {
            return self.assignment();
        }
        let mut items = Vec::new();
        while !self.eat("}") {
            let is_designated = matches!(self.peek(0), "." | "[");
            items.push(self.nested(if is_designated {
                Self::designated
            } else {
                Self::initial_value
            })?);
            if self.peek(0) != "}" {
                self.expect(",")?;
            }
        }
        self.node(first, ExpressionKind::List(items))
    }

    #[inline(never)]
    fn designated(&mut self) -> Compiled<Expression> {
        let first = self.at;
        if self.peek(0) == "[" || self.peek(2) != "=" {
            let text = if self.peek(0) == "[" {
                "[…] =".into()
            } else {
                format!(".{}{}", self.peek(1), self.peek(2))
            };
            return Err(Feature::Designator.named(&text, self.token().span));
        }
        self.at += 1;
        let name = self.name()?;
        self.at += 1;
        let value = self.nested(Self::initial_value)?;
        self.node(first, ExpressionKind::Designated(name, Box::new(value)))
    }

    /// A sum, which a `>` or a `>>` ends.
    pub(super) fn template_value(&mut self) -> Compiled<Expression> {
        self.binary(9)
    }

    fn binary(&mut self, loosest: u8) -> Compiled<Expression> {
        let first = self.at;
        let mut left = self.unary()?;
        while let Some((operator, binding)) =
            binary_named(self.peek(0)).filter(|&(_, binding)| binding >= loosest)
        {
            self.at += 1;
            let right = self.nested(|parser| parser.binary(binding + 1))?;
            left = self.node(
                first,
                ExpressionKind::Binary(operator, Box::new([left, right])),
            )?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Compiled<Expression> {
        let is_prefix = match self.peek(0) {
            "(" => self.is_type_in_parentheses(self.at),
            "new" | "delete" => self.meaning(self.peek(0)).is_none(),
            text => matches!(
                text,
                "+" | "-" | "!" | "~" | "*" | "&" | "++" | "--" | "sizeof"
            ),
        };
        let first = self.at;
        if is_prefix {
            let kind = self.nested(Self::prefixed)?;
            return self.node(first, kind);
        }
        let primary = self.primary()?;
        self.suffixes(first, primary)
    }

    /// `(int)`, but not `(int(x))`.
    fn is_type_in_parentheses(&self, open: usize) -> bool {
        self.text(open) == "(" && self.starts_type(open + 1) && !self.is_conversion(open + 1)
    }

    fn prefixed(&mut self) -> Compiled<ExpressionKind> {
        let word = self.token().text.clone();
        self.at += 1;
        let operator = match &*word {
            "++" | "--" => {
                let by = if &*word == "++" { 1 } else { -1 };
                return Ok(ExpressionKind::Increment {
                    by,
                    gives_old_value: false,
                    target: Box::new(self.unary()?),
                });
            }
            "(" => {
                let kind = self.type_name(")")?;
                let operand = if self.peek(0) == "{" {
                    self.initial_value()?
                } else {
                    self.unary()?
                };
                return Ok(ExpressionKind::Cast(kind, Box::new(operand)));
            }
            "sizeof" if self.is_type_in_parentheses(self.at) => {
                self.at += 1;
                return self.type_name(")").map(ExpressionKind::SizeOfType);
            }
            "new" => return self.allocation(),
            "delete" => {
                if self.eat("[") {
                    self.expect("]")?;
                }
                Unary::Delete
            }
            "sizeof" => Unary::SizeOf,
            "+" => Unary::Plus,
            "-" => Unary::Negate,
            "!" => Unary::Not,
            "~" => Unary::Complement,
            "*" => Unary::Dereference,
            _ => Unary::Address,
        };
        Ok(ExpressionKind::Unary(operator, Box::new(self.unary()?)))
    }

    fn allocation(&mut self) -> Compiled<ExpressionKind> {
        if self.peek(0) == "(" && self.text(self.past_namespace(self.at + 1)) == "nothrow" {
            self.at = self.past(self.at);
        }
        let (base, mut derived) = (self.specifiers()?.base, Vec::new());
        while self.eat("*") {
            derived.push(Derived::Pointer);
        }
        let innermost = derived.len();
        while self.peek(0) == "[" {
            derived.push(self.length()?);
        }
        derived[innermost..].reverse();
        let value = match self.peek(0) {
            "{" => Some(self.initial_value()?),
            "(" => Some(self.constructor_arguments()?),
            _ => None,
        };
        Ok(ExpressionKind::New(
            Box::new(TypeName { base, derived }),
            value.map(Box::new),
        ))
    }

    #[inline(never)]
    fn suffixes(&mut self, first: usize, mut left: Expression) -> Compiled<Expression> {
        loop {
            let kind = match self.peek(0) {
                "[" => {
                    self.at += 1;
                    let index = self.nested(if self.peek(0) == "{" {
                        Self::initial_value
                    } else {
                        Self::expression
                    })?;
                    self.expect("]")?;
                    ExpressionKind::Index(Box::new([left, index]))
                }
                "(" if matches!(
                    left.kind,
                    ExpressionKind::Integer { .. } | ExpressionKind::Real { .. }
                ) =>
                {
                    return Err(Slip::Expected { what: "*" }.behind(left.span));
                }
                "(" => ExpressionKind::Call(Box::new(left), self.arguments()?),
                "." | "->" => {
                    if self.peek(0) == "->" {
                        left = self.node(
                            first,
                            ExpressionKind::Unary(Unary::Dereference, Box::new(left)),
                        )?;
                    }
                    self.at += 1;
                    ExpressionKind::Member(Box::new(left), self.name()?)
                }
                // At the start of a line, it more likely begins a statement after a forgotten `;`.
                "++" | "--" if !(self.token().starts_line && self.is_name(self.at + 1)) => {
                    let by = if self.peek(0) == "++" { 1 } else { -1 };
                    self.at += 1;
                    ExpressionKind::Increment {
                        by,
                        gives_old_value: true,
                        target: Box::new(left),
                    }
                }
                _ => return Ok(left),
            };
            left = self.node(first, kind)?;
        }
    }

    pub(super) fn constructor_arguments(&mut self) -> Compiled<Expression> {
        let first = self.at;
        let arguments = self.arguments()?;
        self.node(first, ExpressionKind::Arguments(arguments))
    }

    pub(super) fn arguments(&mut self) -> Compiled<Vec<Expression>> {
        self.expect("(")?;
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() {
                self.expect(",")?;
            }
            let has_type =
                self.starts_type(self.at) && (self.is_name(self.at + 1) || self.peek(1) == "*");
            if has_type
                || (self.is_name(self.at)
                    && self.peek(1) == "["
                    && self.peek(2) == "]"
                    && self.peek(0) != "delete")
            {
                return Err(Slip::DeclarationAsArgument.on(self.token().span));
            }
            arguments.push(self.nested(Self::initial_value)?);
        }
        Ok(arguments)
    }

    fn primary(&mut self) -> Compiled<Expression> {
        let first = self.at;
        if self.eat("(") {
            let inner = self.nested(Self::expression)?;
            self.expect(")")?;
            return Ok(Expression {
                span: self.since(first),
                ..inner
            });
        }
        let kind = self.atom()?;
        self.node(first, kind)
    }

    #[inline(never)]
    fn atom(&mut self) -> Compiled<ExpressionKind> {
        if let Some(kind) = self.managed_atom()? {
            return Ok(kind);
        }
        let token = self.token().clone();
        let is_free = self.meaning(&token.text).is_none();
        let kind = match (token.kind, &*token.text) {
            (Kind::Number, _) if let Some(time) = self.duration()? => return Ok(time),
            (Kind::Number, _) => literals::number(&token, self.dialect)?,
            (Kind::Quoted, text) if text.starts_with('\'') => {
                literals::character(&token, self.dialect)?
            }
            (Kind::Quoted, _) => {
                let mut bytes = Vec::new();
                while self.token().kind == Kind::Quoted && self.peek(0).ends_with('"') {
                    bytes.extend(literals::bytes(self.token(), self.dialect));
                    self.at += 1;
                }
                if self.peek(0) == "s" && self.token().span.start == self.previous().end {
                    self.at += 1;
                    return self.with_suffix("string", self.at - 2, ExpressionKind::Text(bytes));
                }
                return Ok(ExpressionKind::Text(bytes));
            }
            (Kind::Stray, _) => return Err(token.stray()),
            (_, "true" | "false") if is_free => ExpressionKind::Integer {
                value: token.is("true").into(),
                kind: Scalar::Bool,
                written: token.written,
            },
            (
                _,
                "static_cast" | "const_cast" | "reinterpret_cast" | "safe_cast" | "dynamic_cast",
            ) => {
                self.at += 1;
                self.expect("<")?;
                let kind = self.nested(|parser| parser.type_name(">"))?;
                return Ok(ExpressionKind::Cast(
                    kind,
                    Box::new(self.nested(Self::primary)?),
                ));
            }
            (_, "[") => return self.nested(Self::lambda),
            (_, prefix @ ("L" | "u" | "U" | "R"))
                if self.token_at(self.at + 1).kind == Kind::Quoted =>
            {
                return Err(Feature::Construct.named(&format!("{prefix}\"…\""), token.span));
            }
            (_, "this") if is_free && self.tree.form.is_some() && self.peek(1) == "->" => {
                self.at += 2;
                return self.name().map(ExpressionKind::Outer);
            }
            (_, "{") if self.text(self.at.saturating_sub(1)) == "(" => {
                return Err(Feature::Construct.named("({…})", token.span));
            }
            _ if self.starts_type(self.at) && self.is_conversion(self.at) => {
                return self.nested(Self::conversion);
            }
            _ if let Some(kind) = self.nested(Self::qualified)? => return Ok(kind),
            _ => return self.used_name(),
        };
        self.at += 1;
        Ok(kind)
    }

    /// `double(x)`, `Cell{1, 2}` or `Cell()`.
    fn conversion(&mut self) -> Compiled<ExpressionKind> {
        let kind = Box::new(TypeName {
            base: self.specifiers()?.base,
            derived: Vec::new(),
        });
        let mut operand = match self.peek(0) {
            "{" => self.initial_value()?,
            _ => self.constructor_arguments()?,
        };
        if let ExpressionKind::Arguments(arguments) = &mut operand.kind
            && let [only] = &arguments[..]
            && !matches!(only.kind, ExpressionKind::List(_))
        {
            operand = arguments.remove(0);
        }
        Ok(ExpressionKind::Cast(kind, Box::new(operand)))
    }

    fn used_name(&mut self) -> Compiled<ExpressionKind> {
        let first = self.at;
        self.eat("::");
        loop {
            if let Some(refusal) = self.refusal(self.at) {
                // Any of these words may be a function further down, or a misspelt variable.
                let is_plain_use = self.at == first
                    && !self.is_name(self.at + 1)
                    && !matches!(self.token_at(self.at + 1).kind, Kind::Quoted | Kind::Number)
                    && !matches!(self.peek(1), "<" | "::" | "{");
                if !is_plain_use {
                    return Err(refusal);
                }
            }
            if !self.is_name(self.at) {
                return Err(Slip::ExpectedValue.on(self.token().span));
            }
            if self.peek(1) != "::" {
                break;
            }
            self.at += 2;
        }
        if self.peek(1) == "<"
            && self.starts_type(self.at + 2)
            && (self.peek(3) == ">" || self.starts_type(self.at + 3))
        {
            return Err(Feature::Library.named(&format!("{}<…>", self.peek(0)), self.token().span));
        }
        let is_qualified = self.at > first;
        self.name().map(if is_qualified {
            ExpressionKind::Outer
        } else {
            ExpressionKind::Name
        })
    }
}

/// A variable that one operand changes and the other uses, where C does not say which comes first.
fn unordered_change(kind: &ExpressionKind, is_cpp17: bool) -> Option<&str> {
    fn name_of(expression: &Expression) -> Option<&str> {
        if let ExpressionKind::Name(name) = &expression.kind {
            Some(&name.text)
        } else {
            None
        }
    }
    fn clash<'a>(changer: &'a Expression, user: &Expression) -> Option<&'a str> {
        let mut changed = changer
            .walk()
            .take(SEARCHED_NODES)
            .filter_map(|part| match &part.kind {
                ExpressionKind::Assign(_, sides) => name_of(&sides[0]),
                ExpressionKind::Increment { target, .. } => name_of(target),
                _ => None,
            });
        changed.find(|name| {
            user.walk()
                .take(SEARCHED_NODES)
                .any(|part| name_of(part) == Some(name))
        })
    }
    match kind {
        ExpressionKind::Binary(
            Binary::Comma | Binary::And | Binary::Or | Binary::ShiftLeft | Binary::ShiftRight,
            _,
        ) => None,
        // C++ works out the right side first, so `a ^= b ^= a ^= b` has one meaning. `k = k++` is still a slip.
        ExpressionKind::Assign(_, sides) if name_of(&sides[0]).is_some() => sides[1]
            .walk()
            .take(SEARCHED_NODES)
            .find_map(|part| match &part.kind {
                ExpressionKind::Increment {
                    target,
                    gives_old_value: true,
                    ..
                } => name_of(target).filter(|&name| name_of(&sides[0]) == Some(name)),
                _ => None,
            }),
        // In `a[i / 9][i++ % 9]` C++17 finds the row first. gcc does not if that index is a variable alone.
        ExpressionKind::Index(sides)
            if is_cpp17
                && let ExpressionKind::Index(row) = &sides[0].kind
                && matches!(
                    row[1].kind,
                    ExpressionKind::Binary(Binary::Divide | Binary::Remainder, _)
                ) =>
        {
            clash(&sides[0], &sides[1]).or_else(|| clash(&sides[1], &row[0]))
        }
        ExpressionKind::Binary(_, sides)
        | ExpressionKind::Index(sides)
        | ExpressionKind::Assign(_, sides) => {
            clash(&sides[0], &sides[1]).or_else(|| clash(&sides[1], &sides[0]))
        }
        _ => None,
    }
}
