//! The class of a `Form1.h`: its constructor, its designer code, and the wiring of its events.

use std::ops::Range;

use super::{Parser, literals};
use crate::c::Feature;
use crate::c::compiler::lexer::Kind;
use crate::c::compiler::syntax::{
    Base, Design, Form, Role, Statement, StatementKind, TypeName, Wiring,
};
use crate::c::compiler::{Compiled, words};

impl Parser {
    /// From `ref class`. Only one is run, and it must be a form.
    pub(super) fn form(&mut self) -> Compiled<()> {
        let name = self.name_at(self.at + 2);
        let head = self.at..self.head_end(self.at);
        if self.tree.form.is_some() || !head.into_iter().any(|at| self.text(at) == "Form") {
            self.tree
                .problems
                .push(*Feature::Class.named("ref class", self.token().span));
        }
        self.tree.form.get_or_insert_default();
        self.namespaces_seen.push(name.text.clone());
        self.enclosed_items(Some(&name.text))
    }

    pub(super) fn constructor(&mut self) -> Compiled<()> {
        let first = self.at;
        let name = self.name()?;
        self.at = self.past(self.at);
        if self.at > first + 4 || self.peek(0) != "{" {
            return Err(Feature::Class.named(&format!("{}(…)", name.text), name.span));
        }
        let result = TypeName {
            base: Base::Void,
            derived: Vec::new(),
        };
        self.scoped(|parser| {
            parser.function_body(
                first,
                name,
                result,
                Vec::new(),
                (Role::Constructor, Default::default()),
            )
        })
    }

    /// Notes the statement that starts here and steps over it, if it is `… += gcnew EventHandler(…);`.
    pub(super) fn wiring(&mut self) -> bool {
        if self.tree.form.is_none() || !self.is_name(self.at) {
            return false;
        }
        let end = self.semicolon_end(self.at);
        let is_wire = |&at: &usize| {
            self.text(at) == "+="
                && self.text(at + 1) == "gcnew"
                && self.text(at + 2).ends_with("Handler")
        };
        let Some(plus) = (self.at..end)
            .find(is_wire)
            .filter(|&plus| self.past(plus + 3) + 1 == end)
        else {
            return false;
        };
        let wiring = Wiring {
            event: self.name_at(plus - 1),
            handler: self.name_at(end - 3),
        };
        self.the_form().wirings.push(wiring);
        self.at = end;
        true
    }

    fn the_form(&mut self) -> &mut Form {
        self.tree.form.get_or_insert_default()
    }

    /// The body of `InitializeComponent`. It keeps only what the learner has added.
    pub(super) fn designer_code(&mut self) -> Compiled<Statement> {
        let (first, close) = (self.at, self.partners[self.at]);
        let mut statements = Vec::new();
        self.at += 1;
        while self.at < close {
            let tokens = self.at..self.statement_end(self.at, 0).clamp(self.at + 1, close);
            if self.wiring() {
                continue;
            }
            if self.is_by_designer(tokens.clone()) {
                self.note_design(tokens.clone());
                self.at = tokens.end;
            } else {
                statements.push(self.statement_or_label()?);
            }
        }
        self.at = close + 1;
        Ok(Statement {
            span: self.since(first),
            kind: StatementKind::Block(statements),
        })
    }

    fn past_this(&self, at: usize) -> usize {
        if self.text(at) == "this" { at + 2 } else { at }
    }

    fn is_by_designer(&self, tokens: Range<usize>) -> bool {
        let start = self.past_this(tokens.start);
        let word = self.text(start);
        let is_of_form = word.starts_with(char::is_uppercase) && self.meaning(word).is_none();
        let makes_control = self.text(start + 1) == "="
            && self.text(start + 2) == "("
            && self.text(start + 3) == "gcnew";
        let is_of_control =
            word == "(" || self.text(start + 1) == "->" || self.text(start + 2) == "gcnew";
        !words::is_reserved(word) && (is_of_form || makes_control || is_of_control)
    }

    fn note_design(&mut self, tokens: Range<usize>) {
        let control = self.past_this(tokens.start);
        let value = control + 4;
        let number = |at: usize| self.text(at).parse().ok();
        let first_of = |text| (value..tokens.end).find(|&at| self.text(at) == text);
        let design = match (self.text(control + 2), self.text(value)) {
            _ if self.text(control + 1) != "->" => None,
            ("Text", _) => {
                let quoted = self.tokens[value.min(tokens.end)..tokens.end]
                    .iter()
                    .filter(|token| token.kind == Kind::Quoted);
                // A long text is fetched from the project's resources.
                first_of("GetString")
                    .is_none()
                    .then(|| Design::Text(quoted.map(literals::wide_text).collect()))
            }
            ("Value", _) => first_of("{").map(|brace| Design::Text(self.text(brace + 1).into())),
            ("ColumnCount", _) => number(value).map(Design::Columns),
            ("Columns", "AddRange") => first_of("{").map(|brace| {
                let commas = (brace..self.past(brace)).filter(|&at| self.text(at) == ",");
                Design::Columns(commas.count() as i64 + 1)
            }),
            ("RowCount", _) => number(value).map(Design::Rows),
            ("AllowUserToAddRows", "false") => Some(Design::NoNewRow),
            _ => None,
        };
        let control = self.name_at(control);
        self.the_form()
            .design
            .extend(design.map(|design| (control, design)));
    }
}
