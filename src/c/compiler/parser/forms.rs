//! C++/CLI, as in `Form1.h`. Whatever needs .NET is passed over unparsed, with a note of what it touches.

use std::ops::Range;

use super::{Meaning, Parser};
use crate::c::Slip;
use crate::c::compiler::lexer::Kind;
use crate::c::compiler::syntax::{Base, Effects, Name, Role, Statement, StatementKind, TypeName};
use crate::c::compiler::{Compiled, is_among, words};

/// Names of .NET that may stand with no `::`, `->` or `^` after them to give them away.
const DOT_NET: &str = "gcnew array each safe_cast System String DateTime TimeSpan Stopwatch Random Color Point Int32 \
    Double Text Refresh Update Invalidate Close";

impl Parser {
    /// Whether it follows `.`, `->` or `::`, and so is no variable of ours. `this->x` is one.
    fn is_member(&self, at: usize) -> bool {
        at >= 2 && matches!(self.text(at - 1), "." | "->" | "::") && self.text(at - 2) != "this"
    }

    fn is_of_dot_net(&self, at: usize) -> bool {
        let (word, next) = (self.text(at), self.text(at + 1));
        if self.token_at(at).kind != Kind::Name {
            return false;
        }
        if self.is_member(at) {
            return word == "ToString";
        }
        let is_of_this = at >= 2 && self.text(at - 2) == "this";
        match self.meaning(word) {
            Some(meaning) => meaning == Meaning::Managed,
            None if matches!(word, "std" | "ios") => false,
            None if word == "this" => next != "->",
            None if word == "L" => self.token_at(at + 1).kind == Kind::Quoted,
            None if is_of_this && word.starts_with(char::is_uppercase) => true,
            None if words::is_reserved(word) && !words::is_type_word(word) => false,
            None => matches!(next, "::" | "->" | "^") || is_among(word, DOT_NET),
        }
    }

    /// Whether the statement that starts here does, leaving aside the statements inside it.
    pub(super) fn needs_dot_net(&self) -> bool {
        let end = match self.peek(0) {
            _ if !self.is_managed => return false,
            "{" | "do" | "case" | "default" | "else" | "using" => return false,
            _ if self.peek(1) == ":" => return false,
            "if" | "for" | "while" | "switch" => self.past(self.at + 1),
            _ => self.semicolon_end(self.at),
        };
        (self.at..end).any(|at| self.is_of_dot_net(at))
    }

    pub(super) fn pass_over(&mut self) -> Compiled<StatementKind> {
        let tokens = self.at..self.statement_end(self.at, 0).min(self.tokens.len() - 1);
        let is_simple = !matches!(self.peek(0), "if" | "for" | "while" | "switch");
        self.check_for_slips(tokens.clone(), is_simple)?;
        if is_simple {
            for name in self.declared_in(tokens.clone()) {
                self.declare(&name, Meaning::Managed);
            }
        }
        self.at = tokens.end;
        Ok(StatementKind::PassedOver(Box::new(self.effects(tokens))))
    }

    /// A forgotten `;` would make us pass over the next statement too.
    fn check_for_slips(&mut self, tokens: Range<usize>, is_simple: bool) -> Compiled<()> {
        if let Some(stray) = self.tokens[tokens.clone()]
            .iter()
            .find(|token| token.kind == Kind::Stray)
        {
            return Err(stray.stray());
        }
        let mut at = tokens.start;
        while is_simple && at < tokens.end {
            at = self.past(at);
            let (last, next) = (self.token_at(at - 1), self.token_at(at));
            let ends_value = match last.kind {
                Kind::Punctuation => matches!(&*last.text, ")" | "]" | "++" | "--"),
                _ => !last.is("gcnew") && !words::is_reserved(&last.text),
            };
            if ends_value && ((next.starts_line && next.kind == Kind::Name) || next.is("}")) {
                return Err(Slip::MissingSemicolon.behind(last.span));
            }
        }
        Ok(())
    }

    /// The variables of `String^ s = …, t;`, or none if it is no declaration.
    fn declared_in(&self, tokens: Range<usize>) -> Vec<Name> {
        let (mut names, mut at) = (Vec::new(), self.past(tokens.start));
        while at < tokens.end && !(names.is_empty() && matches!(self.text(at), "=" | "+=" | "(")) {
            let follows_type = matches!(self.text(at - 1), "^" | "%" | ">")
                || words::is_type_word(self.text(at - 1))
                || (self.is_name(at - 1) && self.text(at - 1) != "delete");
            let is_placed = if names.is_empty() {
                follows_type
            } else {
                self.text(at - 1) == ","
            };
            if is_placed
                && self.is_name(at)
                && matches!(self.text(at + 1), "=" | ";" | "," | "(" | "[" | ")")
            {
                names.push(self.name_at(at));
            }
            at = self.past(at);
        }
        names
    }

    fn effects(&self, tokens: Range<usize>) -> Effects {
        let mut effects = Effects::default();
        let is_loop = matches!(self.text(tokens.start), "for" | "while");
        let is_ours = |at| {
            self.is_name(at)
                && !self.is_member(at)
                && self.meaning(self.text(at)) != Some(Meaning::Managed)
        };
        // A loop that only displays may borrow `i` or `j`, which the next loop starts afresh.
        let counters: Vec<&str> = tokens
            .clone()
            .filter(|&at| self.text(at) == "for")
            .map(|at| self.text(at + 2))
            .collect();
        for at in tokens.clone() {
            let written = match self.text(at) {
                "return" | "goto" | "break" | "continue" => {
                    effects.jumps |= !is_loop || matches!(self.text(at), "return" | "goto");
                    continue;
                }
                "(" if at > 0 && self.text(at - 1) == "TryParse" => {
                    self.root_before(self.partners[at])
                }
                "(" if at > 0 && is_ours(at - 1) => {
                    effects.calls.push(self.name_at(at - 1));
                    continue;
                }
                "++" | "--" if self.is_name(at + 1) => at + 1,
                "==" | "!=" | "<=" | ">=" => continue,
                text if text.ends_with('=') || matches!(text, "++" | "--") => self.root_before(at),
                _ => continue,
            };
            let is_declared_here =
                written > tokens.start && words::is_type_word(self.text(written - 1));
            if is_ours(written) && !is_declared_here && !counters.contains(&self.text(written)) {
                effects.writes.push(self.name_at(written));
            }
        }
        effects
    }

    /// The `a` of an `a[i].x` that ends before `end`.
    fn root_before(&self, end: usize) -> usize {
        let mut at = end.saturating_sub(1);
        loop {
            at = match self.text(at) {
                "]" if self.partners[at] > 0 => self.partners[at] - 1,
                _ if self.is_member(at) => at - 2,
                _ => return at,
            };
        }
    }

    /// The body of `InitializeComponent`.
    pub(super) fn designer_code(&mut self) -> Statement {
        let first = self.at;
        self.at = self.past(first);
        let effects = Effects {
            is_designer_code: true,
            ..Effects::default()
        };
        let passed_over = Statement {
            span: self.since(first),
            kind: StatementKind::PassedOver(Box::new(effects)),
        };
        Statement {
            span: self.since(first),
            kind: StatementKind::Block(vec![passed_over]),
        }
    }

    pub(super) fn is_item_of_form(&self, class: Option<&str>) -> bool {
        let is_special = class.is_some_and(|class| [class, "~", "!"].contains(&self.peek(0)));
        is_special
            || (self.is_managed
                && (self.at..self.head_end(self.at)).any(|at| self.is_of_dot_net(at)))
    }

    /// A constructor, a destructor, or a field or function with .NET in its head.
    pub(super) fn item_of_form(&mut self, class: Option<&str>) -> Compiled<()> {
        let (first, brace) = (self.at, self.head_end(self.at));
        let open = (first + 1..brace).find(|&at| matches!(self.text(at), "(" | "="));
        let Some(open) = open.filter(|&at| self.text(at) == "(" && self.text(brace) == "{") else {
            return self.pass_over().map(drop);
        };
        if matches!(self.peek(0), "~" | "!") {
            self.at = self.past(brace);
            return Ok(());
        }
        let (name, close) = (self.name_at(open - 1), self.partners[open]);
        let mut result = TypeName {
            base: Base::Void,
            derived: Vec::new(),
        };
        let gives_dot_net =
            (first..open).any(|at| self.is_of_dot_net(at)) && self.text(open.max(2) - 2) != "Void";
        if !gives_dot_net && self.starts_type(first) {
            result.base = self.specifiers()?.base;
        }
        let handles_event = (open..close).any(|at| self.text(at).ends_with("EventArgs"));
        let role = match () {
            () if class == Some(&name.text) || (handles_event && name.text.ends_with("_Load")) => {
                Role::OpensForm
            }
            () if handles_event => Role::Handler,
            () => Role::Plain,
        };
        self.declare(
            &name,
            if gives_dot_net {
                Meaning::Managed
            } else {
                Meaning::Value
            },
        );
        self.scoped(|parser| {
            let mut parameters = Vec::new();
            parser.at = open + 1;
            while parser.at < close {
                let end = (parser.at..close)
                    .find(|&at| parser.text(at) == ",")
                    .unwrap_or(close);
                if (parser.at..end).any(|at| parser.is_of_dot_net(at) || parser.text(at) == "^") {
                    parser.declare(&parser.name_at(end - 1), Meaning::Managed);
                } else if parser.peek(0) != "void" {
                    parameters.push(parser.parameter()?);
                }
                parser.at = end + 1;
            }
            parser.at = brace;
            parser.function_body(first, name, result, parameters, role)
        })
    }
}
