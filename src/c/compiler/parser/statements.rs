//! Statements.

use super::Parser;
use crate::c::compiler::Compiled;
use crate::c::compiler::lexer::Kind;
use crate::c::compiler::syntax::{Expression, ExpressionKind, Loop, Statement, StatementKind};
use crate::c::{Feature, Slip};

impl Parser {
    /// From `{` to `}`, in the scope that is open.
    pub(super) fn block(&mut self) -> Compiled<Statement> {
        let first = self.at;
        self.expect("{")?;
        let (end, mut statements) = (self.partners[first], Vec::new());
        while self.at < end {
            let start = self.at;
            statements.push(self.statement_or_label().unwrap_or_else(|error| {
                self.give_up(start..self.statement_end(start, 0).min(end), error);
                Statement {
                    span: self.since(start),
                    kind: StatementKind::Unreadable,
                }
            }));
        }
        self.at = self.at.max(end + 1);
        Ok(Statement {
            span: self.since(first),
            kind: StatementKind::Block(statements),
        })
    }

    /// The body of an `if` or a loop. With labels before it, it becomes a block.
    fn body(&mut self) -> Compiled<Statement> {
        let first = self.at;
        let mut statements = Vec::new();
        loop {
            let statement = self.scoped(Self::statement_or_label)?;
            let is_label = matches!(
                statement.kind,
                StatementKind::Label(_) | StatementKind::Case(_)
            );
            if !is_label && statements.is_empty() {
                return Ok(statement);
            }
            statements.push(statement);
            if !is_label {
                return Ok(Statement {
                    span: self.since(first),
                    kind: StatementKind::Block(statements),
                });
            }
        }
    }

    pub(super) fn statement_or_label(&mut self) -> Compiled<Statement> {
        let first = self.at;
        let kind = self.nested(|parser| match parser.peek(0) {
            "{" => parser.scoped(Self::block).map(|block| block.kind),
            "if" => parser.if_statement(),
            "for" => parser.scoped(Self::for_loop),
            "while" | "do" => parser.while_loop(),
            "switch" => parser.switch(),
            _ => parser.simple_statement(),
        })?;
        Ok(Statement {
            span: self.since(first),
            kind,
        })
    }

    #[inline(never)]
    fn simple_statement(&mut self) -> Compiled<StatementKind> {
        if self.wiring() {
            return Ok(StatementKind::Empty);
        }
        let word = self.token().clone();
        let kind = match &*word.text {
            "else" => return Err(Slip::ElseWithoutIf.on(word.span)),
            "case" | "default" => {
                self.at += 1;
                let value = if word.is("case") {
                    Some(self.assignment()?)
                } else {
                    None
                };
                return self.expect(":").map(|()| StatementKind::Case(value));
            }
            _ if self.is_name(self.at) && self.peek(1) == ":" => {
                self.at += 2;
                return Ok(StatementKind::Label(self.name_at(self.at - 2)));
            }
            "using" if self.meaning("using").is_none() => {
                return Ok(self.using()?.map_or(StatementKind::Empty, |alias| {
                    StatementKind::Declaration(Box::new(alias))
                }));
            }
            _ if self.starts_declaration() => {
                return Ok(StatementKind::Declaration(Box::new(self.declaration()?)));
            }
            ";" => StatementKind::Empty,
            _ if self.eat("break") => StatementKind::Break,
            _ if self.eat("continue") => StatementKind::Continue,
            _ if self.eat("goto") => StatementKind::Goto(self.name()?),
            _ if self.eat("return") => {
                // `return` alone on its line, and then the next statement or the closing brace.
                if self.token().starts_line
                    && matches!(self.peek(0), "}" | "if" | "for" | "while" | "else")
                {
                    self.expect(";")?;
                    return Ok(StatementKind::Return(None));
                }
                StatementKind::Return(if self.peek(0) == ";" {
                    None
                } else {
                    Some(self.return_value()?)
                })
            }
            _ => StatementKind::Expression(self.whole_expression()?),
        };
        self.expect(";").map(|()| kind)
    }

    /// In `cout << k endl;` it is an operator that is missing, and not the `;`.
    fn whole_expression(&mut self) -> Compiled<Expression> {
        let operator_of = |parser: &Self| match parser.text(parser.past_namespace(parser.at)) {
            "cout" | "cerr" => Some("<<"),
            "cin" => Some(">>"),
            _ => None,
        };
        let (operator, expression) = (operator_of(self), self.expression()?);
        let is_operand = matches!(self.token().kind, Kind::Quoted | Kind::Number)
            || (self.is_name(self.at)
                && operator_of(self).is_none()
                && !matches!(self.peek(1), "=" | "++" | "--"));
        match operator {
            Some(what) if is_operand && !self.token().starts_line => {
                Err(Slip::Expected { what }.behind(self.previous()))
            }
            _ => Ok(expression),
        }
    }

    fn return_value(&mut self) -> Compiled<Expression> {
        if self.peek(0) == "{" {
            self.initial_value()
        } else {
            self.expression()
        }
    }

    fn condition(&mut self) -> Compiled<Expression> {
        self.expect("(")?;
        if self.starts_type(self.at) && self.is_name(self.at + 1) && self.peek(2) == "=" {
            let text = format!("({} {} = …)", self.peek(0), self.peek(1));
            return Err(Feature::Construct.named(&text, self.token().span));
        }
        let condition = self.expression()?;
        self.expect(")").map(|()| condition)
    }

    #[inline(never)]
    fn if_statement(&mut self) -> Compiled<StatementKind> {
        // With no templates, `if constexpr` is an `if`.
        self.at += usize::from(self.peek(1) == "constexpr");
        if !self.declares_in_condition(self.at) {
            self.at += 1;
            let condition = self.condition()?;
            return self.arms(condition);
        }
        self.scoped(Self::if_with_variable)
    }

    /// Whether a type follows the `(` after this `if`.
    fn declares_in_condition(&self, keyword: usize) -> bool {
        self.text(keyword + 1) == "("
            && self.starts_type(keyword + 2)
            && !self.is_conversion(keyword + 2)
    }

    /// `if (int left = count())` or `if (auto it = find(); it != end)`, as a block of the declaration and the `if`.
    fn if_with_variable(&mut self) -> Compiled<StatementKind> {
        let first = self.at;
        self.at += 2;
        let (declaration, condition) = if self.text(self.semicolon_end(self.at) - 1) == ";" {
            (self.declaration()?, self.expression()?)
        } else {
            let declaration = self.parameter()?;
            let name = declaration.declarators[0]
                .name
                .clone()
                .ok_or_else(|| Slip::ExpectedName.behind(self.previous()))?;
            let condition = Expression {
                span: name.span,
                kind: ExpressionKind::Name(name),
                height: 1,
            };
            (declaration, condition)
        };
        self.expect(")")?;
        let declaration = Statement {
            span: declaration.span,
            kind: StatementKind::Declaration(Box::new(declaration)),
        };
        let kind = self.arms(condition)?;
        Ok(StatementKind::Block(vec![
            declaration,
            Statement {
                span: self.since(first),
                kind,
            },
        ]))
    }

    /// From the body of the first.
    fn arms(&mut self, mut condition: Expression) -> Compiled<StatementKind> {
        let mut arms = Vec::new();
        loop {
            arms.push((condition, self.body()?));
            self.check_around_else()?;
            if !self.eat("else") {
                return Ok(StatementKind::If {
                    arms,
                    otherwise: None,
                });
            }
            if self.peek(0) != "if" || self.declares_in_condition(self.at) {
                return Ok(StatementKind::If {
                    arms,
                    otherwise: Some(Box::new(self.body()?)),
                });
            }
            self.at += 1;
            condition = self.condition()?;
        }
    }

    /// Looks, after the body of an `if`, for `if (…); {…} else` and for `else (…) {`.
    #[inline(never)]
    fn check_around_else(&self) -> Compiled<()> {
        if self.peek(0) == "else" {
            let after = self.past(self.at + 1);
            let is_condition = self.peek(1) == "("
                && !self.starts_type(self.at + 2)
                && (self.text(after) == "{" || self.token_at(after).kind == Kind::Name);
            if is_condition {
                return Err(Slip::ConditionAfterElse.on(self.token().span));
            }
        } else if self.text(self.at - 1) == ";"
            && self.text(self.at - 2) == ")"
            && self.text(self.partners[self.at - 2].saturating_sub(1)) == "if"
            && self.peek(0) != "while"
            && self.text(self.statement_end(self.at, 0)) == "else"
        {
            return Err(Slip::SemicolonAfterIf.on(self.previous()));
        }
        Ok(())
    }

    #[inline(never)]
    fn switch(&mut self) -> Compiled<StatementKind> {
        self.at += 1;
        Ok(StatementKind::Switch {
            value: self.condition()?,
            body: Box::new(self.body()?),
        })
    }

    #[inline(never)]
    fn while_loop(&mut self) -> Compiled<StatementKind> {
        let early_body = if self.eat("do") {
            Some(self.body()?)
        } else {
            None
        };
        self.expect("while")?;
        let (keyword, tests_first) = (self.previous(), early_body.is_none());
        let condition = Some(self.condition()?);
        let body = match early_body {
            Some(body) => self.expect(";").map(|()| body)?,
            None => self.body()?,
        };
        Ok(StatementKind::Loop(Box::new(Loop {
            keyword,
            tests_first,
            start: None,
            condition,
            step: None,
            body,
        })))
    }

    #[inline(never)]
    fn for_loop(&mut self) -> Compiled<StatementKind> {
        let keyword = self.token().span;
        self.at += 1;
        if self.is_managed && self.eat("each") {
            self.expect("(")?;
            return self.each("in");
        }
        self.expect("(")?;
        let (first, close) = (self.at, self.partners[self.at - 1]);
        let count = |text| (first..close).filter(|&at| self.text(at) == text).count();
        match (count(";"), count(":")) {
            (0, 1..) if self.starts_declaration() => return self.each(":"),
            (2, _) => {}
            _ => return Err(Slip::ForNeedsSemicolons.on(self.token_at(close).span)),
        }
        let kind = self.simple_statement()?;
        let start = Some(Statement {
            span: self.since(first),
            kind,
        });
        let condition = if self.peek(0) == ";" {
            None
        } else {
            Some(self.expression()?)
        };
        self.expect(";")?;
        let step = if self.peek(0) == ")" {
            None
        } else {
            Some(self.expression()?)
        };
        self.expect(")")?;
        Ok(StatementKind::Loop(Box::new(Loop {
            keyword,
            tests_first: true,
            start,
            condition,
            step,
            body: self.body()?,
        })))
    }

    #[inline(never)]
    fn each(&mut self, divider: &'static str) -> Compiled<StatementKind> {
        let variable = Box::new(self.parameter()?);
        self.expect(divider)?;
        let array = self.initial_value()?;
        self.expect(")")?;
        Ok(StatementKind::Each {
            variable,
            array,
            body: Box::new(self.body()?),
        })
    }
}
