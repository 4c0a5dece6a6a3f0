//! Tokens to a syntax tree. What cannot be read is noted and stepped over, so the tree has all the rest.

mod brackets;
mod classes;
mod declarations;
mod expressions;
mod forms;
mod items;
mod lambdas;
mod literals;
mod managed;
mod statements;
mod templates;

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::lexer::{Kind, Token};
use super::signs::Signs;
use super::syntax::{Binary, Expression, ExpressionKind, Name, Span, Tree, Unary};
use super::{Compiled, DEEPEST, Dialect, Scalar, arithmetic, is_among, similar, words};
use crate::c::{CodeError, Feature, Slip};

/// Only the first is ever shown. After this many, the rest of the file is not worth reading.
const MOST_PROBLEMS: usize = 200;

/// What the parser must know of a name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Type,
    Value,
}

struct Parser {
    /// The last is of [`Kind::End`].
    tokens: Vec<Token>,
    partners: Vec<usize>,
    at: usize,
    depth: usize,
    scopes: Vec<HashMap<Arc<str>, Meaning>>,
    /// The one that we are in, and the one that each global was declared in.
    namespace: Option<Arc<str>>,
    namespaces: HashMap<Arc<str>, Option<Arc<str>>>,
    /// The program's own, and its form's class.
    namespaces_seen: Vec<Arc<str>>,
    /// The names inside each class.
    classes: HashMap<Arc<str>, HashMap<Arc<str>, Meaning>>,
    /// How many scopes are open where the members of the innermost class are declared.
    class_depth: usize,
    /// The first `>` of a `>>` has closed a template's arguments.
    is_half_closed: bool,
    /// The file is C++/CLI.
    is_managed: bool,
    dialect: Dialect,
    tree: Tree,
}

pub(super) fn parse(
    tokens: Vec<Token>,
    source: &str,
    signs: Signs,
    dialect: Dialect,
) -> Compiled<Tree> {
    let tokens = if signs.is_managed {
        managed::simplified(tokens)
    } else {
        tokens
    };
    let mut parser = Parser::new(
        tokens,
        source,
        Span {
            line: 1,
            start: 0,
            end: 0,
        },
    )?;
    (parser.is_managed, parser.dialect) = (signs.is_managed, dialect);
    parser.tree.signs = signs;
    parser.items(None);
    Ok(Tree {
        tokens: parser.tokens,
        ..parser.tree
    })
}

/// Whether the condition of the `#if` at `directive` holds. Its names have been replaced by numbers.
pub(super) fn condition_holds(tokens: Vec<Token>, directive: Span) -> Compiled<bool> {
    let mut parser = Parser::new(tokens, "", directive)?;
    let condition = parser.expression()?;
    let value = evaluate(&condition, 0).filter(|_| parser.token().kind == Kind::End);
    value
        .map(|value| value != 0)
        .ok_or_else(|| Slip::NotConstant.on(condition.span))
}

fn evaluate(expression: &Expression, depth: usize) -> Option<i64> {
    let value = |inner| evaluate(inner, depth + 1);
    match &expression.kind {
        _ if depth > DEEPEST => None,
        ExpressionKind::Integer { value, .. } => Some(*value),
        ExpressionKind::Unary(Unary::Plus, inner) => value(inner),
        ExpressionKind::Unary(Unary::Negate, inner) => value(inner)?.checked_neg(),
        ExpressionKind::Unary(Unary::Not, inner) => Some((value(inner)? == 0).into()),
        ExpressionKind::Unary(Unary::Complement, inner) => Some(!value(inner)?),
        ExpressionKind::Conditional(parts) => {
            value(&parts[if value(&parts[0])? != 0 { 1 } else { 2 }])
        }
        ExpressionKind::Binary(operator, sides) => match (operator, value(&sides[0])?) {
            (Binary::And, 0) => Some(0),
            (Binary::Or, left) if left != 0 => Some(1),
            (_, left) => arithmetic::operate(*operator, Scalar::Long, left, value(&sides[1])?).ok(),
        },
        _ => None,
    }
}

/// `[[nodiscard]]` and its kin change nothing that runs.
fn drop_attributes(tokens: &mut Vec<Token>) {
    let is_attribute = |five: &[Token]| {
        let is_known = is_among(
            &five[2].text,
            "nodiscard maybe_unused fallthrough noreturn likely unlikely",
        );
        is_known
            && five[..2].iter().all(|token| token.is("["))
            && five[3..].iter().all(|token| token.is("]"))
    };
    let starts = (0..tokens.len().saturating_sub(4))
        .filter(|&at| tokens[at].is("[") && is_attribute(&tokens[at..at + 5]));
    let dropped: HashSet<usize> = starts.flat_map(|at| at..at + 5).collect();
    let mut positions = 0..;
    tokens.retain(|_| positions.next().is_some_and(|at| !dropped.contains(&at)));
}

impl Parser {
    fn new(mut tokens: Vec<Token>, source: &str, before: Span) -> Compiled<Self> {
        for token in &mut tokens {
            if let Some(operator) = words::operator_spelt(&token.text) {
                *token = token.with(Kind::Punctuation, operator);
            }
        }
        drop_attributes(&mut tokens);
        let last = tokens.last().map_or(before, |last| last.span);
        let span = Span {
            start: last.end,
            ..last
        };
        tokens.push(Token {
            kind: Kind::End,
            text: "".into(),
            span,
            written: span,
            starts_line: true,
        });
        let partners = brackets::partners(&tokens, source)?;
        let scopes = vec![HashMap::default()];
        Ok(Self {
            tokens,
            partners,
            at: 0,
            depth: 0,
            scopes,
            namespace: None,
            namespaces: HashMap::default(),
            namespaces_seen: Vec::new(),
            classes: HashMap::default(),
            class_depth: 0,
            is_half_closed: false,
            is_managed: false,
            dialect: Dialect::Gcc,
            tree: Tree::default(),
        })
    }

    fn token_at(&self, index: usize) -> &Token {
        &self.tokens[index.min(self.tokens.len() - 1)]
    }

    fn text(&self, index: usize) -> &str {
        &self.token_at(index).text
    }

    fn token(&self) -> &Token {
        self.token_at(self.at)
    }

    fn peek(&self, ahead: usize) -> &str {
        self.text(self.at + ahead)
    }

    fn previous(&self) -> Span {
        self.token_at(self.at.saturating_sub(1)).span
    }

    /// From the token `first` to the last one read.
    fn since(&self, first: usize) -> Span {
        self.token_at(first).span.to(self.previous())
    }

    /// The index after this token, or after its partner if it opens a bracket.
    fn past(&self, index: usize) -> usize {
        self.partners
            .get(index)
            .map_or(index, |&partner| partner.max(index))
            + 1
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek(0) == text;
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, what: &'static str) -> Compiled<()> {
        if self.eat(what) {
            return Ok(());
        }
        let (next, previous) = (self.token(), self.previous());
        Err(match what {
            ";" if next.is(")") => Slip::ForNeedsSemicolons.on(next.span),
            ";" if next.span.line > previous.line || next.kind == Kind::End => {
                Slip::MissingSemicolon.behind(previous)
            }
            _ => Slip::Expected { what }.behind(previous),
        })
    }

    fn is_name(&self, index: usize) -> bool {
        self.token_at(index).kind == Kind::Name && !words::is_reserved(self.text(index))
    }

    fn name_at(&self, id: usize) -> Name {
        Name {
            text: self.token_at(id).text.clone(),
            span: self.token_at(id).span,
            id,
        }
    }

    fn name(&mut self) -> Compiled<Name> {
        if !self.is_name(self.at) {
            return Err(Slip::ExpectedName.behind(self.previous()));
        }
        self.at += 1;
        Ok(self.name_at(self.at - 1))
    }

    fn meaning(&self, name: &str) -> Option<Meaning> {
        self.scopes
            .iter()
            .rev()
            .find_map(|scope| scope.get(name))
            .copied()
    }

    fn declare(&mut self, name: &Name, meaning: Meaning) {
        // Namespaces are flattened, which is right only while no two have the same name in them.
        if self.scopes.len() == 1
            && !self.is_managed
            && self
                .namespaces
                .insert(name.text.clone(), self.namespace.clone())
                .is_some_and(|other| other != self.namespace)
        {
            self.tree
                .problems
                .push(*Feature::Namespace.named(&name.text, name.span));
        }
        if let Some(scope) = self.scopes.last_mut() {
            scope.insert(name.text.clone(), meaning);
        }
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(HashMap::default());
        let parsed = parse(self);
        self.scopes.pop();
        parsed
    }

    /// Runs `parse` one level deeper.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        if self.depth == DEEPEST {
            return Err(Slip::TooDeep { limit: DEEPEST }.on(self.token().span));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// The refusal of the word at `index`, if it is C or C++ that we do not run.
    fn refusal(&self, index: usize) -> Option<Box<CodeError>> {
        let token = self.token_at(index);
        if self.meaning(&token.text).is_some() {
            return None;
        }
        let feature = words::refused(&token.text).or_else(|| self.refusal_of_dot_net(index))?;
        Some(feature.named(&token.text, token.span))
    }

    /// Notes why `tokens` could not be read, and goes on after them.
    fn give_up(&mut self, tokens: Range<usize>, error: Box<CodeError>) {
        let end = tokens.end.max(tokens.start + 1).min(self.tokens.len() - 1);
        let error = self
            .likelier_cause(tokens.start..end, &error)
            .unwrap_or(error);
        self.tree.problems.push(*error);
        self.is_half_closed = false;
        self.at = if self.tree.problems.len() < MOST_PROBLEMS {
            end
        } else {
            self.tokens.len() - 1
        };
    }

    /// The `;` of `#define N 9;`, where a use of `N` has brought it into the line of `error`.
    fn semicolon_of_define(&self, tokens: &Range<usize>, error: &CodeError) -> Option<Span> {
        let is_it = |&at: &usize| {
            let (before, semicolon) = (self.token_at(at.saturating_sub(1)), self.token_at(at));
            let ends_a_value = before.span == semicolon.span && before.kind == Kind::Number;
            semicolon.is(";")
                && semicolon.written != semicolon.span
                && semicolon.span.line == error.line
                && ends_a_value
                && self.token_at(at + 1).span != semicolon.span
        };
        (tokens.start.saturating_sub(1)..tokens.end)
            .find(is_it)
            .map(|at| self.token_at(at).written)
    }

    /// A character that is not C, a `;` out of a macro, or a misspelt first word explains whatever went wrong near it.
    fn likelier_cause(&self, tokens: Range<usize>, error: &CodeError) -> Option<Box<CodeError>> {
        let is_stray = |token: &&Token| match token.kind {
            Kind::Name => !token.text.is_ascii() && self.meaning(&token.text).is_none(),
            kind => kind == Kind::Stray,
        };
        let read = self.tokens.get(tokens.start..=self.at.min(tokens.end))?;
        if let Some(stray) = read
            .iter()
            .filter(|token| token.span.line == error.line)
            .find(is_stray)
        {
            return Some(stray.stray());
        }
        if let Some(semicolon) = self.semicolon_of_define(&tokens, error) {
            return Some(Slip::SemicolonInDefine.on(semicolon));
        }
        let first = &self.token_at(tokens.start);
        let is_unknown = self.is_name(tokens.start) && self.meaning(&first.text).is_none();
        if !is_unknown
            || self.starts_type(tokens.start)
            || matches!(error.slip, Slip::Unsupported { .. })
        {
            return None;
        }
        let is_followed = self.text(tokens.start + 1) == "("
            || self.token_at(tokens.start + 1).kind != Kind::Punctuation;
        let is_plausible = (is_followed || self.text(tokens.start + 1) == "{")
            && !words::is_in_library(&first.text);
        let meant = match &*first.text {
            "elseif" | "elsif" | "elif" => "else if".into(),
            directive @ ("include" | "define") => format!("#{directive}"),
            word => similar(word, words::common_keywords()).filter(|_| is_plausible)?,
        };
        Some(
            Slip::Misspelt {
                name: first.text.to_string(),
                meant,
            }
            .on(first.span),
        )
    }

    /// The index after the statement that starts at `start`, found without parsing it.
    fn statement_end(&self, start: usize, depth: usize) -> usize {
        let inner = |from| self.statement_end(from, depth + 1);
        match self.text(start) {
            _ if depth > DEEPEST => self.semicolon_end(start),
            "{" => self.past(start),
            "for" if self.text(start + 1) == "each" => inner(self.past(start + 2)),
            "for" | "while" | "switch" | "catch" if self.text(start + 1) == "(" => {
                inner(self.past(start + 1))
            }
            "try" => inner(start + 1),
            "do" => self.semicolon_end(inner(start + 1)),
            "if" if self.text(start + 1) == "(" => {
                let end = inner(self.past(start + 1));
                if self.text(end) == "else" {
                    inner(end + 1)
                } else {
                    end
                }
            }
            _ => self.semicolon_end(start),
        }
    }

    /// The index after the next `;`, or of the bracket that closes what we are in.
    fn semicolon_end(&self, mut at: usize) -> usize {
        while !matches!(self.text(at), ";" | "}" | ")" | "]" | "") {
            at = self.past(at);
        }
        at + usize::from(self.text(at) == ";")
    }
}
