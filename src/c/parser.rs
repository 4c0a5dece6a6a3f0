//! Statements and declarations. Expressions are in `expression`.

use std::sync::Arc;

use super::lexer::{Kind, Token, text_at};
use super::outline::{DEEPEST, stray};
use super::surroundings::Surroundings;
use super::syntax::{Access, Expression, G, H, Loop, Node, Program, Statement, Type, Variable};
use super::{CodeError, Feature, Slip};
use crate::trace::LoopVar;

/// Every event lists the variables.
const MOST_VARIABLES: usize = 64;

/// What every check may use without declaring it.
const PROVIDED: [&str; 8] = ["g", "n", "h", "i", "j", "k", "xs", "ys"];

pub(super) type Parsed<T> = Result<T, CodeError>;

pub(super) struct Parser<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
    pub(super) variables: Vec<Variable>,
    /// The names in scope and their slots, innermost last.
    pub(super) visible: Vec<(&'a str, usize)>,
    /// Where in `visible` the innermost block's names start.
    block_start: usize,
    blocks: usize,
    depth: usize,
    loops: usize,
    /// The `goto`s whose label is still to come, and the labels so far.
    gotos: Vec<&'a Token<'a>>,
    labels: Vec<&'a str>,
    returns_a_value: bool,
    is_in_search: bool,
}

/// `tokens` are a run of statements or one function, and are not empty.
pub(super) fn parse<'a>(tokens: &'a [Token<'a>], outside: &'a Surroundings<'a>) -> Parsed<Program> {
    if let Some(token) = tokens.iter().find(|token| token.kind == Kind::Stray) {
        return Err(stray(token));
    }
    let variable = |(slot, name): (usize, &str)| {
        let access = if slot < H { Access::Input } else { Access::Free };
        Variable { name: name.into(), kind: Type::Int, access, is_set_outside: false }
    };
    let mut parser = Parser {
        tokens,
        at: 0,
        variables: PROVIDED.into_iter().enumerate().map(variable).collect(),
        visible: PROVIDED.into_iter().zip(0..).collect(),
        block_start: 0,
        blocks: 0,
        depth: 0,
        loops: 0,
        gotos: Vec::new(),
        labels: Vec::new(),
        returns_a_value: false,
        is_in_search: outside.is_in_search,
    };
    let mut statements = parser.adopt(outside)?;
    let is_function = parser.function_head()?;
    statements.push(parser.block(is_function)?);
    if let Some(extra) = parser.tokens[parser.at..].iter().find(|token| token.text != ";") {
        return Err(Feature::Call.at(extra));
    }
    if let Some(label) = parser.gotos.first() {
        let exists = parser.labels.contains(&label.text);
        return Err(if exists {
            Feature::Goto.at(label)
        } else {
            Slip::NoSuchLabel { name: label.text.into() }.at(label)
        });
    }
    Ok(Program {
        body: Statement::Block { statements, locals: 0..0 },
        variables: parser.variables,
        first_line: tokens[0].line,
        must_return_by: (is_function && parser.returns_a_value).then(|| tokens[tokens.len() - 1].line),
    })
}

impl<'a> Parser<'a> {
    pub(super) fn peek(&self, ahead: usize) -> &'a str {
        text_at(self.tokens, self.at + ahead)
    }

    pub(super) fn token(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at)
    }

    pub(super) fn previous(&self) -> &'a Token<'a> {
        &self.tokens[self.at.saturating_sub(1)]
    }

    pub(super) fn skip(&mut self, count: usize) {
        self.at += count;
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.peek(0) == text;
        self.at += usize::from(found);
        found
    }

    pub(super) fn expect(&mut self, what: &'static str) -> Parsed<()> {
        match self.token() {
            _ if self.eat(what) => Ok(()),
            Some(token) if matches!(token.text, "." | "->" | "::") => Err(Feature::Pointer.at(token)),
            Some(token) if what == ";" && token.text == ")" => Err(Slip::ForNeedsSemicolons.at(token)),
            Some(token) if token.kind == Kind::Preprocessor => Err(Feature::Preprocessor.at(token)),
            next if what == ";" && next.is_none_or(|next| next.line > self.previous().line) => {
                Err(Slip::MissingSemicolon.after(self.previous()))
            }
            _ => Err(Slip::Expected { what }.after(self.previous())),
        }
    }

    /// Runs `parse` one level deeper.
    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == DEEPEST {
            return Err(Slip::TooDeep { limit: DEEPEST }.at(self.previous()));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn name(&mut self) -> Parsed<&'a Token<'a>> {
        match self.token() {
            Some(token) if token.kind == Kind::Name && Type::named(token.text).is_none() => {
                self.at += 1;
                Ok(token)
            }
            Some(token) if matches!(token.text, "*" | "&") => Err(Feature::Pointer.at(token)),
            _ => Err(Slip::ExpectedName.after(self.previous())),
        }
    }

    fn add_variable(&mut self, name: &'a Token<'a>, kind: Type, access: Access) -> Parsed<usize> {
        if self.variables.len() == MOST_VARIABLES {
            return Err(Slip::TooManyVariables { limit: MOST_VARIABLES }.at(name));
        }
        self.variables.push(Variable { name: name.text.into(), kind, access, is_set_outside: false });
        self.visible.push((name.text, self.variables.len() - 1));
        Ok(self.variables.len() - 1)
    }

    /// Takes over the outer variables that the check names, with their values where those are fixed.
    fn adopt(&mut self, outside: &'a Surroundings<'a>) -> Parsed<Vec<Statement>> {
        let check = self.tokens;
        let mut wanted: std::collections::HashSet<&str> = check.iter().map(|token| token.text).collect();
        for declared in outside.variables.iter().rev() {
            if wanted.contains(declared.name.text) {
                wanted.extend(declared.value.iter().map(|token| token.text));
            }
        }
        let mut statements = Vec::new();
        for declared in outside.variables.iter().filter(|declared| wanted.contains(declared.name.text)) {
            if matches!(declared.name.text, "g" | "h") || (declared.name.text == "n" && declared.value.is_empty()) {
                continue;
            }
            let value = Some(&declared.value[..]).filter(|value| !value.is_empty()).and_then(|value| {
                (self.tokens, self.at) = (value, 0);
                self.assignment().ok().filter(|_| self.token().is_none())
            });
            let slot = self.add_variable(declared.name, declared.kind, declared.access)?;
            self.variables[slot].is_set_outside = declared.is_set_outside;
            statements.push(Statement::Declare { slot, value });
        }
        (self.tokens, self.at) = (check, 0);
        Ok(statements)
    }

    /// Passes `int name(int g) {`, if that is how the tokens start.
    fn function_head(&mut self) -> Parsed<bool> {
        let words = self.tokens.iter().take_while(|token| token.kind == Kind::Name).count();
        if words < 2 || self.peek(words) != "(" || matches!(self.peek(0), "return" | "else" | "do") {
            return Ok(false);
        }
        let name = &self.tokens[words - 1];
        self.skip(words + 1);
        self.eat("const");
        if Type::named(self.peek(0)).is_some() {
            self.skip(1);
            let parameter = self.name()?;
            self.visible.push((parameter.text, G));
        }
        self.eat("void");
        if !self.eat(")") {
            return Err(Feature::Parameters.at(name));
        }
        self.expect("{").map(|()| true)
    }

    /// Statements up to a `}`, or without `braced` up to the end.
    fn block(&mut self, braced: bool) -> Parsed<Statement> {
        self.blocks += 1;
        let earlier_gotos = self.gotos.len();
        let block = self.scoped(|parser| {
            let mut statements = Vec::new();
            while parser.token().is_some() && parser.peek(0) != "}" {
                if parser.peek(1) == ":" && !matches!(parser.peek(0), "default") {
                    let label = parser.name()?;
                    parser.skip(1);
                    if parser.labels.contains(&label.text) {
                        return Err(Slip::DeclaredTwice { name: label.text.into() }.at(label));
                    }
                    parser.labels.push(label.text);
                    // Only a `goto` inside this block can land here.
                    let inside = parser.gotos.split_off(earlier_gotos);
                    parser.gotos.extend(inside.into_iter().filter(|goto| goto.text != label.text));
                    statements.push(Statement::Label(label.text.into()));
                } else if !parser.declaration(&mut statements)? {
                    statements.push(parser.statement()?);
                }
            }
            Ok(statements)
        })?;
        self.blocks -= 1;
        if braced { self.expect("}").map(|()| block) } else { Ok(block) }
    }

    fn scoped(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<Vec<Statement>>) -> Parsed<Statement> {
        let (outer_start, first_local) =
            (std::mem::replace(&mut self.block_start, self.visible.len()), self.variables.len());
        let statements = parse(self)?;
        self.visible.truncate(std::mem::replace(&mut self.block_start, outer_start));
        Ok(Statement::Block { statements, locals: first_local..self.variables.len() })
    }

    /// Parses a declaration if one starts here.
    fn declaration(&mut self, statements: &mut Vec<Statement>) -> Parsed<bool> {
        let mut is_constant = self.eat("const") || self.eat("constexpr");
        let Some(kind) = Type::named(self.peek(0)) else {
            return match self.token() {
                Some(token) if is_constant => Err(Feature::Type.at(token)),
                _ => Ok(false),
            };
        };
        self.skip(1);
        is_constant |= self.eat("const");
        loop {
            let name = self.name()?;
            // At the top, `int a[16][16], g, h;` only repeats what the search provides.
            let is_at_top = self.blocks == 1 && self.depth == 0;
            let is_repeat = is_at_top && matches!(name.text, "g" | "n" | "h") && self.peek(0) != "=";
            if self.peek(0) == "[" && is_at_top && matches!(name.text, "a" | "x" | "y") {
                while self.eat("[") {
                    self.assignment()?;
                    self.expect("]")?;
                }
            } else if matches!(self.peek(0), "[" | "(" | "{") {
                return Err(if self.peek(0) == "(" { Feature::Call } else { Feature::Array }.at(name));
            } else if self.visible[self.block_start..].iter().any(|&(known, _)| known == name.text) {
                return Err(Slip::DeclaredTwice { name: name.text.into() }.at(name));
            } else if !is_repeat {
                let access = if is_constant { Access::Constant } else { Access::Free };
                let slot = if is_at_top && name.text == "h" { H } else { self.add_variable(name, kind, access)? };
                statements
                    .push(Statement::Declare { slot, value: self.eat("=").then(|| self.assignment()).transpose()? });
            }
            if !self.eat(",") {
                return self.expect(";").map(|()| true);
            }
        }
    }

    fn statement(&mut self) -> Parsed<Statement> {
        self.nested(|parser| {
            let Some(token) = parser.token() else { return Err(Slip::ExpectedValue.after(parser.previous())) };
            let is_keyword = matches!(
                token.text,
                ";" | "{" | "if" | "for" | "while" | "do" | "break" | "continue" | "return" | "goto"
            );
            parser.skip(usize::from(is_keyword));
            let simple = match token.text {
                ";" => return parser.scoped(|_| Ok(Vec::new())),
                "{" => return parser.block(true),
                "if" => return parser.if_statement(),
                "for" => return parser.scoped(Self::for_loop),
                "while" => {
                    let condition = parser.condition()?;
                    let body = parser.loop_body()?;
                    return Ok(parser.looping(token.line, true, Some(condition), None, body));
                }
                "do" => {
                    let body = parser.loop_body()?;
                    parser.expect("while")?;
                    let (line, condition) = (parser.previous().line, parser.condition()?);
                    parser.looping(line, false, Some(condition), None, body)
                }
                "else" => return Err(Slip::ElseWithoutIf.at(token)),
                "break" if parser.loops == 0 => return Err(Slip::OutsideLoop { keyword: "break" }.at(token)),
                "continue" if parser.loops == 0 => return Err(Slip::OutsideLoop { keyword: "continue" }.at(token)),
                "break" => Statement::Break { line: token.line },
                "continue" => Statement::Continue,
                "return" => {
                    let value = parser.expression_before(";")?;
                    parser.returns_a_value |= value.is_some();
                    if parser.is_in_search {
                        Statement::LeaveSearch { line: token.line }
                    } else {
                        Statement::Return(value)
                    }
                }
                "goto" => {
                    let label = parser.name()?;
                    parser.gotos.push(label);
                    Statement::Goto(Arc::from(label.text))
                }
                _ => Statement::Expression(parser.expression()?),
            };
            parser.expect(";").map(|()| simple)
        })
    }

    fn condition(&mut self) -> Parsed<Expression> {
        self.expect("(")?;
        let condition = self.expression()?;
        self.expect(")").map(|()| condition)
    }

    fn expression_before(&mut self, end: &str) -> Parsed<Option<Expression>> {
        (self.peek(0) != end).then(|| self.expression()).transpose()
    }

    fn if_statement(&mut self) -> Parsed<Statement> {
        let (condition, then) = (self.condition()?, Box::new(self.statement()?));
        let otherwise = self.eat("else").then(|| self.statement().map(Box::new)).transpose()?;
        Ok(Statement::If { condition, then, otherwise })
    }

    fn for_loop(&mut self) -> Parsed<Vec<Statement>> {
        let (line, mut statements) = (self.previous().line, Vec::new());
        self.expect("(")?;
        if !self.declaration(&mut statements)? {
            statements.extend(self.expression_before(";")?.map(Statement::Expression));
            self.expect(";")?;
        }
        let condition = self.expression_before(";")?;
        self.expect(";")?;
        let step = self.expression_before(")")?;
        self.expect(")")?;
        let body = self.loop_body()?;
        statements.push(self.looping(line, true, condition, step, body));
        Ok(statements)
    }

    fn loop_body(&mut self) -> Parsed<Statement> {
        self.loops += 1;
        let body = self.statement();
        self.loops -= 1;
        body
    }

    fn looping(
        &self,
        line: usize,
        tests_first: bool,
        condition: Option<Expression>,
        step: Option<Expression>,
        body: Statement,
    ) -> Statement {
        let counter = |node: &Node| match *node {
            Node::Variable(slot) => LoopVar::ALL.into_iter().find(|var| *var.name() == *self.variables[slot].name),
            _ => None,
        };
        let var = condition.as_ref().and_then(|condition| condition.find(&counter));
        Statement::Loop(Box::new(Loop { line, var, tests_first, condition, step, body }))
    }
}
