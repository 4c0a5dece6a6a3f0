//! Expressions, with C's precedence.

use super::lexer::{Kind, Token};
use super::outline::DEEPEST;
use super::parser::{Parsed, Parser};
use super::syntax::{Access, Binary, Expression, Node, Type, Unary};
use super::{CodeError, Feature, Slip};

const OTHER_TYPES: [&str; 12] =
    ["unsigned", "signed", "short", "long", "float", "double", "void", "auto", "static", "size_t", "struct", "enum"];
const OTHER_KEYWORDS: [&str; 17] = [
    "switch",
    "case",
    "default",
    "sizeof",
    "typedef",
    "new",
    "gcnew",
    "delete",
    "this",
    "using",
    "namespace",
    "class",
    "and",
    "or",
    "not",
    "try",
    "throw",
];
const KEYWORDS: [&str; 14] = [
    "if", "else", "for", "while", "do", "break", "continue", "return", "goto", "int", "char", "bool", "const", "false",
];

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expression> {
        let mut left = self.assignment()?;
        while self.eat(",") {
            let (comma, right) = (self.previous(), self.assignment()?);
            left = self.node(comma, Node::Binary(Binary::Comma, Box::new([left, right])))?;
        }
        Ok(left)
    }

    pub(super) fn assignment(&mut self) -> Parsed<Expression> {
        let left = self.binary(1)?;
        let Some(token) = self.token() else { return Ok(left) };
        if self.eat("?") {
            let then = self.nested(Self::expression)?;
            self.expect(":")?;
            let otherwise = self.nested(Self::assignment)?;
            return self.node(token, Node::Conditional(Box::new([left, then, otherwise])));
        }
        // `binary` has taken every comparison, so what ends in `=` here assigns.
        let Some(operator) = token.text.strip_suffix('=').filter(|_| token.kind == Kind::Punctuation) else {
            return Ok(left);
        };
        self.skip(1);
        if token.text == "=" && matches!(self.peek(0), "<" | ">") {
            return Err(Slip::Backwards { meant: format!("{}=", self.peek(0)) }.at(token));
        }
        let value = self.nested(Self::assignment)?;
        self.assign(token, Binary::named(operator).map(|(operator, _)| operator), [left, value], false)
    }

    fn binary(&mut self, weakest: u8) -> Parsed<Expression> {
        let mut left = self.unary()?;
        while let Some((operator, precedence)) =
            Binary::named(self.peek(0)).filter(|&(_, precedence)| precedence >= weakest)
        {
            self.skip(1);
            let (token, right) = (self.previous(), self.nested(|parser| parser.binary(precedence + 1))?);
            left = self.node(token, Node::Binary(operator, Box::new([left, right])))?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Parsed<Expression> {
        let Some(token) = self.token() else { return Err(Slip::ExpectedValue.after(self.previous())) };
        let (operator, length) = match token.text {
            "-" => (Unary::Negate, 1),
            "!" => (Unary::Not, 1),
            "~" => (Unary::Complement, 1),
            "+" => (Unary::Cast(Type::Int), 1),
            "(" if let (Some(kind), ")") = (Type::named(self.peek(1)), self.peek(2)) => (Unary::Cast(kind), 3),
            "*" | "&" => return Err(Feature::Pointer.at(token)),
            "++" | "--" => {
                self.skip(1);
                let target = self.nested(Self::unary)?;
                return self.count(token, target, false);
            }
            _ => {
                let mut value = self.primary(token)?;
                while self.eat("++") || self.eat("--") {
                    value = self.count(self.previous(), value, true)?;
                }
                return Ok(value);
            }
        };
        self.skip(length);
        let operand = self.nested(Self::unary)?;
        self.node(token, Node::Unary(operator, Box::new(operand)))
    }

    fn primary(&mut self, token: &Token) -> Parsed<Expression> {
        self.skip(1);
        let node = match (token.kind, token.text) {
            (Kind::Punctuation, "(") => {
                let inner = self.nested(Self::expression)?;
                return self.expect(")").map(|()| inner);
            }
            (Kind::Number, text) => Node::Number(token.number().ok_or_else(|| {
                let has_other_type = text.contains('.') || text.ends_with(['u', 'U', 'l', 'L']);
                if has_other_type { Feature::Type.at(token) } else { Slip::BadNumber.at(token) }
            })?),
            (Kind::Quoted, _) => return Err(Feature::Text.at(token)),
            (Kind::Preprocessor, _) => return Err(Feature::Preprocessor.at(token)),
            (Kind::Name, "true") => Node::Number(1),
            (Kind::Name, "false") => Node::Number(0),
            (Kind::Name, name) => match (self.visible.iter().rfind(|(known, _)| *known == name), name) {
                (Some(&(_, slot)), _) => Node::Variable(slot),
                (None, "a") => Node::Board(Box::new([self.index(token)?, self.index(token)?])),
                (None, "x") => Node::Position { name: "x", index: Box::new(self.index(token)?) },
                (None, "y") => Node::Position { name: "y", index: Box::new(self.index(token)?) },
                (None, _) => return Err(self.unknown_name(token)),
            },
            _ => return Err(Slip::ExpectedValue.at(token)),
        };
        if self.peek(0) == "[" {
            return Err(Slip::NeedsIndex { name: token.text.into() }.at(token));
        }
        self.node(token, node)
    }

    fn index(&mut self, array: &Token) -> Parsed<Expression> {
        if !self.eat("[") {
            return Err(Slip::NeedsIndex { name: array.text.into() }.at(array));
        }
        let index = self.nested(Self::expression)?;
        self.expect("]").map(|()| index)
    }

    fn unknown_name(&self, token: &Token) -> CodeError {
        let name = token.text;
        let known = || self.visible.iter().rev().map(|&(known, _)| known).chain(["a", "x", "y"]).chain(KEYWORDS);
        let distance =
            |known: &&str| strsim::damerau_levenshtein(&name.to_ascii_lowercase(), &known.to_ascii_lowercase());
        // Any one letter is one slip away from any other, which would be no hint at all.
        let allowed = usize::from(name.len() > 1) + usize::from(name.len() > 5);
        let similar = known()
            .filter(|known| name.len() < 40 && distance(known) <= allowed)
            .min_by_key(|known| (distance(known), known.len().abs_diff(name.len())));
        match self.peek(0) {
            _ if OTHER_TYPES.contains(&name) => Feature::Type.at(token),
            _ if OTHER_KEYWORDS.contains(&name) => Feature::Keyword.at(token),
            _ if KEYWORDS.contains(&name) => Slip::ExpectedValue.at(token),
            "(" | "::" | "<<" | "->" | "." if similar.is_none_or(|similar| !KEYWORDS.contains(&similar)) => {
                Feature::Call.at(token)
            }
            _ => Slip::UnknownName { name: name.into(), similar: similar.map(String::from) }.at(token),
        }
    }

    /// `++` or `--`.
    fn count(&self, token: &Token, target: Expression, gives_old_value: bool) -> Parsed<Expression> {
        let operator = if token.text == "++" { Binary::Add } else { Binary::Subtract };
        self.assign(token, Some(operator), [target, self.node(token, Node::Number(1))?], gives_old_value)
    }

    fn assign(
        &self,
        token: &Token,
        operator: Option<Binary>,
        sides: [Expression; 2],
        gives_old_value: bool,
    ) -> Parsed<Expression> {
        match sides[0].node {
            Node::Variable(slot) if self.variables[slot].access == Access::Constant => {
                Err(Slip::Constant { name: self.variables[slot].name.to_string() }.at(token))
            }
            Node::Variable(_) | Node::Board(_) | Node::Position { .. } => {
                self.node(token, Node::Assign { operator, sides: Box::new(sides), gives_old_value })
            }
            _ => Err(Slip::NotAssignable.at(token)),
        }
    }

    fn node(&self, token: &Token, node: Node) -> Parsed<Expression> {
        let depth = 1 + node.children().iter().map(|child| child.depth).max().unwrap_or(0);
        if depth > DEEPEST {
            return Err(Slip::TooDeep { limit: DEEPEST }.at(token));
        }
        match unordered_change(&node) {
            Some(slot) => Err(Slip::ChangedTwice { name: self.variables[slot].name.to_string() }.at(token)),
            None => Ok(Expression { line: token.line, depth, node }),
        }
    }
}

/// A variable that one operand changes and the other uses, where C does not say which comes first.
fn unordered_change(node: &Node) -> Option<usize> {
    let changed = |node: &Node| match node {
        Node::Assign { sides, .. } if let Node::Variable(slot) = sides[0].node => Some(slot),
        _ => None,
    };
    let clash = |changer: &Expression, user: &Expression| {
        let uses = |slot: &usize| {
            user.find(&|node| matches!(node, Node::Variable(used) if used == slot).then_some(())).is_some()
        };
        changer.find(&|node| changed(node).filter(uses))
    };
    match node {
        Node::Binary(Binary::Comma | Binary::And | Binary::Or, _) => None,
        Node::Binary(_, sides) | Node::Board(sides) | Node::Assign { sides, .. } => {
            clash(&sides[0], &sides[1]).or_else(|| clash(&sides[1], &sides[0]))
        }
        _ => None,
    }
}
