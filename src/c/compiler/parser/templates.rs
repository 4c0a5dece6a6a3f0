//! The library's types and functions that take arguments in `< >`, and names after a type's `::`.

use super::{Meaning, Parser};
use crate::c::Feature;
use crate::c::compiler::syntax::{Argument, Base, ExpressionKind, Name, TypeName};
use crate::c::compiler::{Compiled, Scalar, arithmetic, is_among, words};

/// The tokens that are searched for a `>`. A type with more is too deep to be read.
const LONGEST_ARGUMENTS: usize = 500;

impl Parser {
    pub(super) fn starts_library_type(&self, index: usize) -> bool {
        let (word, signs) = (self.text(index), &self.tree.signs);
        let before = |back: usize| self.text(index.saturating_sub(back));
        let is_qualified = before(1) == "::" && matches!(before(2), "std" | "chrono");
        if !is_qualified && self.meaning(word).is_some() {
            return false;
        }
        match self.text(index + 1) {
            "<" if words::is_template(word) => self.arguments_end(index + 1).is_some(),
            "(" if word == "decltype" => true,
            // Their arguments may be left to be worked out.
            _ if word.starts_with("uniform_") => words::is_template(word),
            next if is_among(word, "vector array pair") => {
                let has_value =
                    self.is_name(index + 1) && matches!(self.text(index + 2), "(" | "{" | "=");
                signs.is_cpp
                    && (has_value
                        || matches!(next, "(" | "{") && (is_qualified || word == "vector"))
            }
            "," | ">" | ">>" if matches!(word, "milli" | "micro" | "nano") => {
                before(1) == "," || is_qualified
            }
            _ if words::period(word).is_some() => is_qualified || signs.sees_chrono,
            _ => signs.is_cpp && words::is_library_class(word),
        }
    }

    /// The index after the `>` that closes the `<` at `open`.
    fn arguments_end(&self, open: usize) -> Option<usize> {
        let (mut at, mut depth) = (open, 0);
        while at < open + LONGEST_ARGUMENTS {
            match self.text(at) {
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                ";" | "{" | "}" | ")" | "]" | "" => return None,
                _ => {}
            }
            at = self.past(at);
            if depth <= 0 {
                break;
            }
        }
        Some(at)
    }

    /// The index after the name of the type at `index`, with its arguments and the types inside it.
    pub(super) fn type_end(&self, index: usize) -> usize {
        let mut end = match self.text(index + 1) {
            "<" if self.starts_library_type(index) => {
                self.arguments_end(index + 1).unwrap_or(index + 1)
            }
            "(" if self.text(index) == "decltype" => self.past(index + 1),
            _ => index + 1,
        };
        while self.is_inner_type(end) {
            end += 2;
        }
        end
    }

    /// Whether `::` stands at `index`, and a type after it.
    fn is_inner_type(&self, index: usize) -> bool {
        const OF_LIBRARY: &str = "iterator const_iterator reverse_iterator const_reverse_iterator size_type value_type \
            result_type time_point duration";
        let word = self.text(index + 1);
        self.text(index) == "::"
            && match self.classes.get(self.text(index - 1)) {
                Some(names) => names.get(word) == Some(&Meaning::Type),
                None => is_among(word, OF_LIBRARY),
            }
    }

    /// `Board`, `vector<int>` or `Board::Cell`.
    pub(super) fn named_type(&mut self) -> Compiled<Base> {
        let (name, is_of_library) = (self.name_at(self.at), self.starts_library_type(self.at));
        self.at += 1;
        let mut base = match self.peek(0) {
            _ if !is_of_library => Base::Named(name),
            "(" if &*name.text == "decltype" => {
                self.at += 1;
                let value = self.expression()?;
                self.expect(")")?;
                Base::Of(Box::new(value))
            }
            "<" => Base::Library(name, self.template_arguments()?),
            _ => Base::Library(name, Vec::new()),
        };
        while self.is_inner_type(self.at) {
            base = Base::Inner(Box::new(base), self.name_at(self.at + 1));
            self.at += 2;
        }
        Ok(base)
    }

    fn template_arguments(&mut self) -> Compiled<Vec<Argument>> {
        self.expect("<")?;
        let mut arguments = Vec::new();
        while !self.eat_closer() {
            if !arguments.is_empty() {
                self.expect(",")?;
            }
            let start = self.past_namespace(self.at);
            if !self.starts_type(start) {
                self.refusal(start).map_or(Ok(()), Err)?;
                arguments.push(Argument::Value(self.template_value()?));
                continue;
            }
            let base = self.specifiers()?.base;
            let derived = self.declarator()?.derived;
            arguments.push(Argument::Type(TypeName { base, derived }));
        }
        Ok(arguments)
    }

    /// `>>` is one token, and closes two.
    fn eat_closer(&mut self) -> bool {
        if self.peek(0) != ">>" {
            return self.eat(">");
        }
        self.at += usize::from(self.is_half_closed);
        self.is_half_closed = !self.is_half_closed;
        true
    }

    /// `100ms`, if one stands here.
    pub(super) fn duration(&mut self) -> Compiled<Option<ExpressionKind>> {
        const UNITS: [(&str, &str); 5] = [
            ("ns", "nanoseconds"),
            ("us", "microseconds"),
            ("ms", "milliseconds"),
            ("s", "seconds"),
            ("min", "minutes"),
        ];
        let token = self.token();
        let read = |(suffix, unit)| Some((token.text.strip_suffix(suffix)?.parse().ok()?, unit));
        let Some((value, unit)) = UNITS
            .into_iter()
            .find_map(read)
            .filter(|_| self.tree.signs.is_cpp)
        else {
            return Ok(None);
        };
        let count = ExpressionKind::Integer {
            value,
            kind: Scalar::Long,
            written: token.written,
        };
        self.at += 1;
        self.with_suffix(unit, self.at - 1, count).map(Some)
    }

    /// The literal from the token `first` on, which its suffix makes one of the library's type `name`.
    pub(super) fn with_suffix(
        &self,
        name: &str,
        first: usize,
        literal: ExpressionKind,
    ) -> Compiled<ExpressionKind> {
        let base = Base::Library(
            Name {
                text: name.into(),
                ..self.name_at(first)
            },
            Vec::new(),
        );
        Ok(ExpressionKind::Cast(
            Box::new(TypeName {
                base,
                derived: Vec::new(),
            }),
            Box::new(self.node(first, literal)?),
        ))
    }

    /// `Board::SIZE`, `get<0>` or `numeric_limits<int>::max()`, if one stands here.
    pub(super) fn qualified(&mut self) -> Compiled<Option<ExpressionKind>> {
        let start = self.past_namespace(self.at);
        let word = self.text(start);
        let is_type = self.starts_library_type(start) || self.meaning(word) == Some(Meaning::Type);
        if is_type && self.text(self.type_end(start)) == "::" {
            self.at = start;
            let base = self.named_type()?;
            self.expect("::")?;
            return Ok(Some(ExpressionKind::Of(Box::new(base), self.name()?)));
        }
        let is_instance = is_among(word, "get duration_cast make_pair min max numeric_limits")
            && (start > self.at || self.meaning(word).is_none() || word == "get")
            && self.text(start + 1) == "<"
            && self
                .arguments_end(start + 1)
                .is_some_and(|end| matches!(self.text(end), "(" | "::"));
        if !is_instance {
            return Ok(None);
        }
        let (first, name) = (self.at, self.name_at(start));
        self.at = start + 1;
        let arguments = self.template_arguments()?;
        if &*name.text != "numeric_limits" {
            return Ok(Some(ExpressionKind::Instance(name, arguments)));
        }
        let limit = match (&arguments[..], self.peek(2), self.peek(3)) {
            (
                [
                    Argument::Type(TypeName {
                        base: Base::Scalar(kind),
                        ..
                    }),
                ],
                "(",
                ")",
            ) => limit(*kind, self.peek(1)).zip(Some(*kind)),
            _ => None,
        };
        let (value, kind) =
            limit.ok_or_else(|| Feature::Library.named("numeric_limits", name.span))?;
        self.at += 4;
        Ok(Some(match kind.is_integer() {
            true => ExpressionKind::Integer {
                value,
                kind,
                written: self.since(first),
            },
            false => ExpressionKind::Real {
                value: arithmetic::real(value),
                kind,
            },
        }))
    }
}

fn limit(kind: Scalar, which: &str) -> Option<i64> {
    let real = |double: f64, single: f32| {
        arithmetic::bits(if kind == Scalar::Float {
            single.into()
        } else {
            double
        })
    };
    let largest = match kind.is_unsigned() {
        true => arithmetic::wrap(-1, kind),
        false => i64::MAX >> (64 - 8 * kind.bytes()),
    };
    Some(match (which, kind.is_integer()) {
        ("max", true) => largest,
        ("min" | "lowest", true) if kind.is_unsigned() => 0,
        ("min" | "lowest", true) => -largest - 1,
        ("max", false) => real(f64::MAX, f32::MAX),
        ("min", false) => real(f64::MIN_POSITIVE, f32::MIN_POSITIVE),
        ("lowest", false) => real(f64::MIN, f32::MIN),
        ("epsilon", false) => real(f64::EPSILON, f32::EPSILON),
        ("infinity", false) => real(f64::INFINITY, f32::INFINITY),
        _ => return None,
    })
}
