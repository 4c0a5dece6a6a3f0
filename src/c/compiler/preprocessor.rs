//! `#define`, `#if` and their kin. Only a program's own headers are read: the library is built in.

use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use foldhash::{HashMap, HashSet};

use super::lexer::{self, Kind, Token};
use super::signs::Signs;
use super::syntax::Span;
use super::{Compiled, Dialect, Type, builtins, console, parser};
use crate::c::{Feature, File, Slip, Source};

/// A few macros that each double the last would otherwise fill the memory.
const MOST_MACRO_TOKENS: usize = 500_000;
/// Macros inside the arguments of macros are expanded by recursion.
const DEEPEST_ARGUMENT: usize = 64;
/// So are headers inside headers.
const DEEPEST_HEADER: usize = 64;
/// A header is counted each time that it is included.
const MOST_INCLUDED_BYTES: usize = 8 << 20;
/// Headers that Visual Studio makes, or that people quote, and that declare nothing of the learner's.
const PLAIN_HEADERS: &str = "stdafx pch targetver framework stdio stdlib string time math ctype stdbool conio \
    windows tchar iostream iomanip limits";

/// Those of gcc's that choose a branch, words that say nothing to this compiler, and a macro of Windows.
const PREDEFINED: &str = r#"
#define __cplusplus 201703L
#define __STDC__ 1
#define __STDC_VERSION__ 201710L
#define __linux__ 1
#define __unix__ 1
#define __FILE__ "program"
#define __DATE__ "Jan  1 1970"
#define __TIME__ "00:00:00"
#define __attribute__(words)
#define __declspec(words)
#define _Static_assert(...)
#define static_assert(...)
#define _Noreturn
#define noexcept
#define WINAPI
#define errno __errno()
#define ZeroMemory(start, bytes) memset(start, 0, bytes)
"#;
static PREDEFINED_TOKENS: LazyLock<Vec<Token>> =
    LazyLock::new(|| lexer::readable_tokens(PREDEFINED));

struct Macro {
    parameters: Option<Vec<Arc<str>>>,
    body: Vec<Token>,
    /// Its body stands nowhere in the source.
    is_predefined: bool,
}

enum Piece {
    Token(Token),
    /// From here on, this macro may be expanded again.
    EndOf(Arc<str>),
}

/// One open `#if`.
struct Condition {
    at: Span,
    is_on: bool,
    /// An earlier branch was taken, or the whole `#if` is switched off.
    is_settled: bool,
}

#[derive(Default)]
pub(super) struct Preprocessor {
    macros: HashMap<Arc<str>, Rc<Macro>>,
    active: HashSet<Arc<str>>,
    conditions: Vec<Condition>,
    made: usize,
    /// What has been included, in lower case.
    headers: Vec<String>,
    pub tokens: Vec<Token>,
    /// The first `#include` of a file of the learner's own that is not there.
    pub missing_header: Option<Token>,
    /// The files that say `#pragma once`.
    read_once: HashSet<Arc<str>>,
    included_bytes: usize,
}

impl Preprocessor {
    pub fn run(source: &Source, unit: &File, is_cpp: bool) -> Compiled<(Self, Signs)> {
        let mut this = Self::default();
        for line in PREDEFINED_TOKENS.chunk_by(|_, next| !next.starts_line) {
            if is_cpp || !line[2].is("__cplusplus") {
                this.define(&line[1], &line[2..], true)?;
            }
        }
        this.read(source, unit, 0)?;
        let mut signs = Signs::of(&this.tokens, this.headers.clone());
        signs.is_cpp |= is_cpp;
        Ok((this, signs))
    }

    fn read(&mut self, source: &Source, file: &File, depth: usize) -> Compiled<()> {
        let written =
            lexer::tokens_from(&source[..file.bytes.end], file.bytes.start, file.first_line)?;
        let (outer, mut waiting) = (std::mem::take(&mut self.conditions), Vec::new());
        for line in written.chunk_by(|_, next| !next.starts_line) {
            if !line[0].is("#") {
                if self.is_on() {
                    waiting.extend_from_slice(line);
                }
                continue;
            }
            self.flush(&mut waiting)?;
            match line {
                [_, word, once] if self.is_on() && word.is("pragma") && once.is("once") => {
                    self.read_once.insert(file.name.clone());
                }
                _ if self.is_on()
                    && let Some(header) = own_header(source, file, line) =>
                {
                    self.read_header(source, header, line[0].span.to(line[2].span), depth)?
                }
                _ => self.directive(line)?,
            }
        }
        self.flush(&mut waiting)?;
        match std::mem::replace(&mut self.conditions, outer).last() {
            Some(open) => Err(Slip::UnmatchedDirective { missing: "#endif" }.on(open.at)),
            None => Ok(()),
        }
    }

    fn read_header(
        &mut self,
        source: &Source,
        header: &File,
        at: Span,
        depth: usize,
    ) -> Compiled<()> {
        if self.read_once.contains(&header.name) {
            return Ok(());
        }
        self.included_bytes += header.bytes.len();
        if depth == DEEPEST_HEADER || self.included_bytes > MOST_INCLUDED_BYTES {
            return Err(Slip::IncludesItself.on(at));
        }
        self.read(source, header, depth + 1)
    }

    fn is_on(&self) -> bool {
        self.conditions
            .last()
            .is_none_or(|condition| condition.is_on)
    }

    fn flush(&mut self, waiting: &mut Vec<Token>) -> Compiled<()> {
        let expanded = self.expand(std::mem::take(waiting), 0)?;
        self.tokens.extend(expanded);
        Ok(())
    }

    fn directive(&mut self, line: &[Token]) -> Compiled<()> {
        let [hash, word, rest @ ..] = line else {
            return Ok(());
        };
        let at = hash.span.to(word.span);
        match &*word.text {
            "if" | "ifdef" | "ifndef" => {
                let is_on = self.is_on() && self.holds(word, rest)?;
                self.conditions.push(Condition {
                    at,
                    is_on,
                    is_settled: is_on || !self.is_on(),
                });
            }
            "elif" | "else" | "endif" => {
                let open = self
                    .conditions
                    .pop()
                    .ok_or_else(|| Slip::UnmatchedDirective { missing: "#if" }.on(at))?;
                if !word.is("endif") {
                    let is_on = !open.is_settled && (word.is("else") || self.holds(word, rest)?);
                    self.conditions.push(Condition {
                        is_on,
                        is_settled: is_on || open.is_settled,
                        ..open
                    });
                }
            }
            _ if !self.is_on() => {}
            "define" => self.define(word, rest, false)?,
            "undef" => _ = self.macros.remove(&name_after(word, rest)?.text),
            "include" | "import" => self.include(word, rest)?,
            "pragma" | "using" | "warning" | "line" => {}
            _ if word.kind == Kind::Stray || !word.text.is_ascii() => return Err(word.stray()),
            other => {
                let known = ["include", "define", "pragma", "ifdef", "ifndef", "endif"];
                return Err(match super::similar(other, known) {
                    Some(meant) => Slip::Misspelt {
                        name: other.into(),
                        meant,
                    }
                    .on(word.span),
                    None => Feature::Directive.named(&format!("#{other}"), at),
                });
            }
        }
        Ok(())
    }

    fn include(&mut self, word: &Token, rest: &[Token]) -> Compiled<()> {
        let file = rest
            .first()
            .ok_or_else(|| Slip::ExpectedName.behind(word.span))?;
        if let Some(stray) = rest.iter().find(|token| token.kind == Kind::Stray) {
            return Err(stray.stray());
        }
        if file.is("<") && !rest.iter().any(|token| token.is(">")) {
            return Err(Slip::Unclosed { bracket: '<' }.on(file.span));
        }
        let named: String = rest
            .iter()
            .map(|token| token.text.to_ascii_lowercase())
            .collect();
        if named.contains("inttypes") || named.contains("stdc++") {
            self.define_formats()?;
        }
        self.headers
            .push(named.trim_matches(['<', '>', '"']).into());
        let stem = file
            .text
            .trim_matches('"')
            .trim_end_matches(".h")
            .to_ascii_lowercase();
        if file.kind == Kind::Quoted && !super::is_among(&stem, PLAIN_HEADERS) {
            self.missing_header.get_or_insert_with(|| file.clone());
        }
        Ok(())
    }

    /// `PRId64` and its kin.
    fn define_formats(&mut self) -> Compiled<()> {
        for (width, size) in [
            ("8", "hh"),
            ("16", "h"),
            ("32", ""),
            ("64", "ll"),
            ("MAX", "ll"),
            ("PTR", "ll"),
        ] {
            for letter in "diuxXo".chars() {
                for function in ["PRI", "SCN"] {
                    let line =
                        lexer::tokens(&format!("{function}{letter}{width} \"{size}{letter}\""))?;
                    self.define(&line[0], &line, true)?;
                }
            }
        }
        Ok(())
    }

    fn define(&mut self, word: &Token, rest: &[Token], is_predefined: bool) -> Compiled<()> {
        let name = name_after(word, rest)?;
        let (mut parameters, mut body) = (None, &rest[1..]);
        match body {
            [equals, _, ..] if equals.is("=") => return Err(Slip::EqualsInDefine.on(equals.span)),
            [open, ..] if open.is("(") && open.span.start == name.span.end => {
                let close = body.iter().position(|token| token.is(")"));
                let close = close.ok_or_else(|| Slip::Unclosed { bracket: '(' }.on(open.span))?;
                let names = body[1..close].iter().filter(|token| !token.is(","));
                let name = |token: &Token| {
                    if token.is("...") {
                        "__VA_ARGS__".into()
                    } else {
                        token.text.clone()
                    }
                };
                parameters = Some(names.map(name).collect());
                body = &body[close + 1..];
            }
            _ => {}
        }
        self.macros.insert(
            name.text.clone(),
            Rc::new(Macro {
                parameters,
                body: body.to_vec(),
                is_predefined,
            }),
        );
        Ok(())
    }

    fn is_defined(&self, name: &str) -> bool {
        self.macros.contains_key(name) || self.library_macro(name).is_some()
    }

    /// A constant of the library, unless it is of a header that is left out, so that a program may define its own.
    fn library_macro(&self, name: &str) -> Option<(Type, i64)> {
        let constant = builtins::constant(name, Dialect::Gcc)
            .filter(|_| name.contains(|c: char| c.is_ascii_uppercase()))?;
        let header = match name.split_once('_').unwrap_or((name, "")) {
            ("TRUE" | "FALSE" | "CP", _) => "windows",
            _ if console::constant(name).is_some() => "windows",
            ("M", _) => "math",
            ("FLT" | "DBL", _) => "float",
            (kind, "MAX" | "MIN" | "BIT") if !matches!(kind, "RAND" | "SIZE" | "INT32") => "limits",
            _ => return Some(constant),
        };
        // The last is gcc's header of all headers.
        let names = [
            format!("{header}.h"),
            format!("c{header}"),
            "bits/stdc++.h".into(),
        ];
        names
            .iter()
            .any(|name| self.headers.contains(name))
            .then_some(constant)
    }

    fn holds(&mut self, word: &Token, rest: &[Token]) -> Compiled<bool> {
        if matches!(&*word.text, "ifdef" | "ifndef") {
            return Ok(self.is_defined(&name_after(word, rest)?.text) == word.is("ifdef"));
        }
        let truth = |token: &Token, holds| token.with(Kind::Number, if holds { "1" } else { "0" });
        let (mut tokens, mut rest) = (Vec::new(), rest);
        while let [first, after @ ..] = rest {
            if first.is("__has_include") {
                return Err(Feature::Directive.named(&first.text, first.span));
            }
            let (asked, length) = match after {
                [open, name, close, ..] if first.is("defined") && open.is("(") && close.is(")") => {
                    (Some(name), 4)
                }
                [name, ..] if first.is("defined") => (Some(name), 2),
                _ => (None, 1),
            };
            tokens.push(asked.map_or_else(
                || first.clone(),
                |name| truth(first, self.is_defined(&name.text)),
            ));
            rest = &rest[length..];
        }
        let mut tokens = self.expand(tokens, 0)?;
        for name in tokens.iter_mut().filter(|token| token.kind == Kind::Name) {
            *name = match self.library_macro(&name.text) {
                // Conditions are worked out in `long`, and a token has no sign.
                Some((Type::SIZE, _)) => name.with(Kind::Number, &i64::MAX.to_string()),
                Some((_, value)) => name.with(Kind::Number, &(value as u64).to_string()),
                None => truth(name, name.is("true")),
            };
        }
        parser::condition_holds(tokens, word.span)
    }

    fn expand(&mut self, tokens: Vec<Token>, depth: usize) -> Compiled<Vec<Token>> {
        let mut output = Vec::with_capacity(tokens.len());
        let mut input: Vec<Piece> = tokens.into_iter().rev().map(Piece::Token).collect();
        while let Some(token) = self.next_token(&mut input) {
            let found = self
                .macros
                .get(&token.text)
                .filter(|_| !self.active.contains(&token.text))
                .cloned();
            let Some(found) =
                found.filter(|found| found.parameters.is_none() || opens_arguments(&input))
            else {
                let is_line = token.is("__LINE__");
                output.push(if is_line {
                    token.with(Kind::Number, &token.span.line.to_string())
                } else {
                    token
                });
                continue;
            };
            if depth > DEEPEST_ARGUMENT {
                return Err(Slip::TooDeep {
                    limit: DEEPEST_ARGUMENT,
                }
                .on(token.span));
            }
            let (arguments, place) = match &found.parameters {
                Some(parameters) => self.arguments(&token, parameters, &mut input)?,
                None => (Vec::new(), token.span),
            };
            let body = self.substitute(&found, &arguments, place, depth)?;
            self.active.insert(token.text.clone());
            input.push(Piece::EndOf(token.text));
            input.extend(body.into_iter().rev().map(Piece::Token));
        }
        Ok(output)
    }

    fn next_token(&mut self, input: &mut Vec<Piece>) -> Option<Token> {
        loop {
            match input.pop()? {
                Piece::Token(token) => return Some(token),
                Piece::EndOf(name) => _ = self.active.remove(&name),
            }
        }
    }

    /// The arguments of a macro, and the place of its whole use.
    fn arguments(
        &mut self,
        name: &Token,
        parameters: &[Arc<str>],
        input: &mut Vec<Piece>,
    ) -> Compiled<(Vec<Vec<Token>>, Span)> {
        let takes_any = parameters
            .last()
            .is_some_and(|last| &**last == "__VA_ARGS__");
        let (mut arguments, mut argument, mut open) = (Vec::new(), Vec::new(), 0);
        self.next_token(input);
        let close = loop {
            let token = self
                .next_token(input)
                .ok_or_else(|| Slip::Unclosed { bracket: '(' }.behind(name.span))?;
            self.charge(1, name.span)?;
            open += i32::from(token.is("(")) - i32::from(token.is(")"));
            if open < 0 {
                break token.span;
            } else if token.is(",")
                && open == 0
                && !(takes_any && arguments.len() + 1 == parameters.len())
            {
                arguments.push(std::mem::take(&mut argument));
            } else {
                argument.push(token);
            }
        };
        if !parameters.is_empty() || !argument.is_empty() {
            arguments.push(argument);
        }
        if takes_any && arguments.len() + 1 == parameters.len() {
            arguments.push(Vec::new());
        }
        if arguments.len() != parameters.len() {
            let (wanted, given) = (parameters.len(), arguments.len());
            return Err(Slip::Arguments {
                name: name.text.to_string(),
                wanted,
                given,
            }
            .on(name.span));
        }
        Ok((arguments, name.span.to(close)))
    }

    fn charge(&mut self, tokens: usize, place: Span) -> Compiled<()> {
        self.made += tokens;
        if self.made > MOST_MACRO_TOKENS {
            return Err(Slip::MacroTooLarge {
                limit: MOST_MACRO_TOKENS,
            }
            .on(place));
        }
        Ok(())
    }

    fn substitute(
        &mut self,
        found: &Macro,
        arguments: &[Vec<Token>],
        place: Span,
        depth: usize,
    ) -> Compiled<Vec<Token>> {
        let argument = |token: &Token| {
            let position = found
                .parameters
                .iter()
                .flatten()
                .position(|name| *name == token.text)?;
            Some(&arguments[position])
        };
        let (mut output, mut pastes) = (Vec::<Token>::new(), false);
        let mut body = found.body.iter().peekable();
        while let Some(token) = body.next() {
            let next = body.peek().copied();
            let mut made = match argument(token) {
                _ if token.is("##") => {
                    pastes = true;
                    continue;
                }
                _ if let Some(quoted) = next.filter(|_| token.is("#")).and_then(argument) => {
                    body.next();
                    vec![token.with(Kind::Quoted, &in_quotes(quoted))]
                }
                Some(tokens) if pastes || next.is_some_and(|next| next.is("##")) => tokens.clone(),
                Some(tokens) => self.expand(tokens.clone(), depth + 1)?,
                None if found.is_predefined => vec![Token {
                    written: place,
                    ..token.clone()
                }],
                None => vec![token.clone()],
            };
            // `, ## __VA_ARGS__` loses its comma if nothing follows.
            if pastes && token.is("__VA_ARGS__") && made.is_empty() {
                output.pop_if(|last| last.is(","));
            }
            if std::mem::take(&mut pastes)
                && let Some(first) = made.first_mut()
                && let Some(last) = output.pop()
            {
                match &lexer::tokens(&format!("{}{}", last.text, first.text)).unwrap_or_default()[..]
                {
                    [joined] => *first = last.with(joined.kind, &joined.text),
                    _ => output.push(last),
                }
            }
            // Pasting and quoting make long tokens out of few.
            self.charge(
                made.iter().map(|token| token.text.len().div_ceil(16)).sum(),
                place,
            )?;
            output.extend(made.into_iter().map(|token| Token {
                span: place,
                starts_line: false,
                ..token
            }));
        }
        Ok(output)
    }
}

/// What an `#include` says, with its quotes, if that may be a header of the program's own.
pub(super) fn included(line: &[Token]) -> Option<String> {
    let [hash, word, rest @ ..] = line else {
        return None;
    };
    let first = rest
        .first()
        .filter(|_| hash.is("#") && (word.is("include") || word.is("import")))?;
    if first.kind == Kind::Quoted {
        return Some(first.text.to_string());
    }
    let written: String = rest.iter().map(|token| &*token.text).collect();
    let (stem, _) = written.strip_prefix('<')?.rsplit_once(".h")?;
    (!super::is_among(&stem.to_ascii_lowercase(), PLAIN_HEADERS)).then_some(written)
}

fn own_header<'a>(source: &'a Source, file: &File, line: &[Token]) -> Option<&'a File> {
    let written = included(line)?;
    let (_, number) = file.includes.iter().find(|(known, _)| *known == written)?;
    source.files().get(*number)
}

fn name_after<'a>(word: &Token, rest: &'a [Token]) -> Compiled<&'a Token> {
    match rest.first() {
        Some(name) if name.kind == Kind::Name => Ok(name),
        Some(stray) if stray.kind == Kind::Stray => Err(stray.stray()),
        _ => Err(Slip::ExpectedName.behind(word.span)),
    }
}

fn opens_arguments(input: &[Piece]) -> bool {
    let mut tokens = input.iter().rev().filter_map(|piece| {
        if let Piece::Token(token) = piece {
            Some(token)
        } else {
            None
        }
    });
    tokens.next().is_some_and(|token| token.is("("))
}

/// What `#` makes of an argument.
fn in_quotes(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && tokens[index - 1].written.end != token.written.start {
            text.push(' ');
        }
        text += &token.text.replace('\\', "\\\\").replace('"', "\\\"");
    }
    format!("\"{text}\"")
}
