//! Reading an expression that calls and changes nothing.

use std::str::FromStr;

use crate::c::compiler::syntax::Binary;
use crate::c::compiler::token_spans;
use crate::search::trace::program::data::Value;

/// Bounds every recursion over an expression.
const MOST_TOKENS: usize = 200;

/// Weakest first.
const OPERATORS: [&[(&str, Binary)]; 10] = [
    &[("||", Binary::Or)],
    &[("&&", Binary::And)],
    &[("|", Binary::BitOr)],
    &[("^", Binary::BitXor)],
    &[("&", Binary::BitAnd)],
    &[("==", Binary::Equal), ("!=", Binary::NotEqual)],
    &[
        ("<", Binary::Less),
        ("<=", Binary::LessOrEqual),
        (">", Binary::Greater),
        (">=", Binary::GreaterOrEqual),
    ],
    &[("<<", Binary::ShiftLeft), (">>", Binary::ShiftRight)],
    &[("+", Binary::Add), ("-", Binary::Subtract)],
    &[
        ("*", Binary::Multiply),
        ("/", Binary::Divide),
        ("%", Binary::Remainder),
    ],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expression {
    Constant(Value),
    Name(String),
    Not(Box<Self>),
    Behind(Box<Self>),
    Address(Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    Choice(Box<[Self; 3]>),
    Index(Box<[Self; 2]>),
    Member(Box<Self>, String),
    /// `items.size()`.
    Size(Box<Self>),
    /// `items.count(key)`.
    Count(Box<[Self; 2]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadExpression {
    Unexpected {
        token: String,
    },
    Unfinished,
    TooLong,
    /// `=`, `++` and the like.
    Changes {
        operator: String,
    },
    Calls,
}

type Parsed = Result<Expression, BadExpression>;

impl Expression {
    pub fn binary(operator: Binary, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    pub fn integer(number: i64) -> Self {
        Self::Constant(Value::Integer(number))
    }

    /// The variable that it is a part of, if it can be written to.
    pub fn root(&self) -> Option<&str> {
        match self {
            Self::Name(name) => Some(name),
            Self::Behind(inner) | Self::Member(inner, _) => inner.root(),
            Self::Index(sides) => sides[0].root(),
            _ => None,
        }
    }

    /// Of variables, constants and members.
    pub fn names(&self) -> Vec<&str> {
        let (own, inner): (Option<&str>, &[Self]) = match self {
            Self::Constant(_) => (None, &[]),
            Self::Name(name) => (Some(name), &[]),
            Self::Member(inner, name) => (Some(name), std::slice::from_ref(inner)),
            Self::Not(inner) | Self::Behind(inner) | Self::Address(inner) | Self::Size(inner) => {
                (None, std::slice::from_ref(inner))
            }
            Self::Binary(_, sides) | Self::Index(sides) | Self::Count(sides) => (None, &sides[..]),
            Self::Choice(parts) => (None, &parts[..]),
        };
        inner.iter().flat_map(Self::names).chain(own).collect()
    }
}

impl FromStr for Expression {
    type Err = BadExpression;

    fn from_str(text: &str) -> Parsed {
        let spans = token_spans(text);
        let tokens: Vec<&str> = spans
            .iter()
            .filter_map(|span| text.get(span.start..span.end))
            .collect();
        if tokens.len() > MOST_TOKENS {
            return Err(BadExpression::TooLong);
        }
        let mut parser = Parser { rest: &tokens };
        let expression = parser.choice()?;
        match parser.rest {
            [] => Ok(expression),
            _ => Err(parser.unexpected()),
        }
    }
}

struct Parser<'a> {
    rest: &'a [&'a str],
}

impl Parser<'_> {
    fn take(&mut self, token: &str) -> bool {
        let is_next = self.rest.first() == Some(&token);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn expect(&mut self, token: &str) -> Result<(), BadExpression> {
        if self.take(token) {
            Ok(())
        } else {
            Err(self.unexpected())
        }
    }

    fn unexpected(&self) -> BadExpression {
        match self.rest.first().copied() {
            None => BadExpression::Unfinished,
            Some(
                operator @ ("=" | "++" | "--" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|="
                | "^=" | "<<=" | ">>="),
            ) => BadExpression::Changes {
                operator: operator.into(),
            },
            Some(token) => BadExpression::Unexpected {
                token: token.into(),
            },
        }
    }

    /// choice = binary ("?" choice ":" choice)?
    fn choice(&mut self) -> Parsed {
        let condition = self.binary(0)?;
        if !self.take("?") {
            return Ok(condition);
        }
        let chosen = self.choice()?;
        self.expect(":")?;
        Ok(Expression::Choice(Box::new([
            condition,
            chosen,
            self.choice()?,
        ])))
    }

    /// binary = unary (operator binary)*, with no operator weaker than `weakest`
    fn binary(&mut self, weakest: usize) -> Parsed {
        let mut left = self.unary()?;
        while let Some((strength, operator)) = self.operator(weakest) {
            left = Expression::binary(operator, left, self.binary(strength + 1)?);
        }
        Ok(left)
    }

    fn operator(&mut self, weakest: usize) -> Option<(usize, Binary)> {
        for (strength, operators) in OPERATORS.iter().enumerate().skip(weakest) {
            for &(token, operator) in *operators {
                if self.take(token) {
                    return Some((strength, operator));
                }
            }
        }
        None
    }

    /// unary = ("!" | "*" | "&" | "+" | "-" | "~") unary | postfix
    fn unary(&mut self) -> Parsed {
        let Some((&operator @ ("!" | "*" | "&" | "+" | "-" | "~"), rest)) = self.rest.split_first()
        else {
            return self.postfix();
        };
        self.rest = rest;
        let inner = self.unary()?;
        Ok(match (operator, inner) {
            ("!", inner) => Expression::Not(Box::new(inner)),
            ("*", inner) => Expression::Behind(Box::new(inner)),
            ("&", inner) => Expression::Address(Box::new(inner)),
            ("-", inner) => Expression::binary(Binary::Subtract, Expression::integer(0), inner),
            ("~", inner) => Expression::binary(Binary::BitXor, Expression::integer(-1), inner),
            (_, inner) => inner,
        })
    }

    /// postfix = primary ("[" choice ("," choice)* "]" | "." member | "->" member)*
    fn postfix(&mut self) -> Parsed {
        let mut whole = self.primary()?;
        loop {
            if self.take("[") {
                whole = Expression::Index(Box::new([whole, self.choice()?]));
                // `a[y, x]`, of a .NET array.
                while self.take(",") {
                    whole = Expression::Index(Box::new([whole, self.choice()?]));
                }
                self.expect("]")?;
            } else if self.take(".") {
                whole = self.member(whole)?;
            } else if self.take("->") {
                whole = self.member(Expression::Behind(Box::new(whole)))?;
            } else if self.take("(") {
                return Err(BadExpression::Calls);
            } else {
                return Ok(whole);
            }
        }
    }

    /// member = name | ("size" | "length" | "empty") "(" ")" | "count" "(" choice ")"
    fn member(&mut self, whole: Expression) -> Parsed {
        let name = self.name()?;
        if !self.take("(") {
            return Ok(Expression::Member(Box::new(whole), name));
        }
        let asked = match &*name {
            "size" | "length" => Expression::Size(Box::new(whole)),
            "empty" => Expression::Not(Box::new(Expression::Size(Box::new(whole)))),
            "count" => Expression::Count(Box::new([whole, self.choice()?])),
            _ => return Err(BadExpression::Calls),
        };
        self.expect(")").map(|()| asked)
    }

    /// primary = "(" choice ")" | constant | name
    fn primary(&mut self) -> Parsed {
        if self.take("(") {
            let inner = self.choice()?;
            return self.expect(")").map(|()| inner);
        }
        match self.rest.split_first() {
            Some((token, rest)) if let Some(value) = constant(token) => {
                self.rest = rest;
                Ok(Expression::Constant(value))
            }
            _ => self.name().map(Expression::Name),
        }
    }

    fn name(&mut self) -> Result<String, BadExpression> {
        match self.rest.split_first() {
            Some((&name, rest)) if name.starts_with(|c: char| c.is_alphabetic() || c == '_') => {
                self.rest = rest;
                Ok(name.into())
            }
            _ => Err(self.unexpected()),
        }
    }
}

fn constant(token: &str) -> Option<Value> {
    let number = match token.as_bytes() {
        b"NULL" | b"nullptr" => return Some(Value::Null),
        b"true" => 1,
        b"false" | b"'\\0'" => 0,
        b"'\\n'" => b'\n'.into(),
        b"'\\t'" => b'\t'.into(),
        [b'\'', byte, b'\''] | [b'\'', b'\\', byte @ (b'\\' | b'\'' | b'"'), b'\''] => {
            (*byte).into()
        }
        [b'0'..=b'9' | b'.', ..] => return number(&token.to_ascii_lowercase()),
        _ => return None,
    };
    Some(Value::Integer(number))
}

fn number(token: &str) -> Option<Value> {
    let digits = token.trim_end_matches(['u', 'l']);
    let (digits, radix) = match digits.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        _ if digits.contains(['.', 'e']) => {
            return match digits.strip_suffix('f') {
                Some(digits) => Some(Value::real(digits.parse::<f32>().ok()?.into())),
                None => digits.parse().ok().map(Value::real),
            };
        }
        _ if digits.starts_with('0') => (digits, 8),
        _ => (digits, 10),
    };
    let number = u64::from_str_radix(digits, radix).ok()?;
    Some(Value::Integer(number as i64))
}
