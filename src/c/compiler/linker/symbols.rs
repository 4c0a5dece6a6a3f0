//! What one source gives to a program, and what it needs from others.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::items::{self, Declared, Sort};
use crate::c::compiler::lexer::{Kind, Token};
use crate::c::compiler::signs::Signs;
use crate::c::compiler::words;

/// A function or a variable that other sources can reach.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symbol {
    owner: Option<Arc<str>>,
    name: Arc<str>,
    /// Between its parameters, in C++. They tell most overloads apart.
    commas: Option<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Symbols {
    /// By name.
    pub(in crate::c::compiler) defined: HashMap<Arc<str>, Vec<Symbol>>,
    /// It uses these. It may define them too.
    pub wanted: Vec<Symbol>,
    pub has_main: bool,
    /// Its `main` is the one that Visual Studio writes beside a form.
    pub only_opens_form: bool,
    /// A comment, an `#if` or a bracket is left open, so it may define more than is seen.
    pub is_damaged: bool,
}

impl Symbol {
    fn is(&self, other: &Self) -> bool {
        let commas = self.commas.zip(other.commas);
        self.name == other.name
            && self.owner == other.owner
            && commas.is_none_or(|(own, theirs)| own == theirs)
    }

    fn plain(name: &Arc<str>) -> Self {
        Self {
            owner: None,
            name: name.clone(),
            commas: None,
        }
    }
}

impl Symbols {
    pub fn defines(&self, wanted: &Symbol) -> bool {
        let mut alike = self.defined.get(&wanted.name).into_iter().flatten();
        alike.any(|symbol| symbol.is(wanted))
    }

    /// `tokens` have been through the preprocessor.
    pub(in crate::c::compiler) fn of(tokens: &[Token], signs: &Signs) -> Self {
        let (items, is_balanced) = items::split(tokens);
        let mut symbols = Self {
            is_damaged: !is_balanced,
            ..Self::default()
        };
        let symbol = |declared: &Declared| Symbol {
            owner: declared.owner.clone(),
            name: declared.name.clone(),
            commas: match &declared.sort {
                Sort::Function(parameters) if signs.is_cpp => {
                    let parameters = tokens[parameters.clone()].iter();
                    Some(parameters.filter(|token| token.is(",")).count())
                }
                _ => None,
            },
        };
        let (mut used, mut known, mut promised) = (HashSet::new(), HashSet::new(), Vec::new());
        for item in &items {
            for declared in item.names.iter().chain(&item.members) {
                known.insert(&declared.name);
                let is_linked = matches!(declared.sort, Sort::Function(_) | Sort::Variable { .. });
                match declared.is_definition {
                    _ if !is_linked || item.is_private => {}
                    true => {
                        let alike = symbols.defined.entry(declared.name.clone()).or_default();
                        alike.push(symbol(declared));
                    }
                    false => promised.push(symbol(declared)),
                }
            }
            if item.names.iter().any(|declared| declared.is_definition) {
                used.extend(tokens[item.tokens.clone()].iter().map(|token| &token.text));
            }
        }
        promised.retain(|symbol| used.contains(&symbol.name) || !is_plain(&symbol.name));
        symbols.wanted = promised;
        for (at, token) in tokens.iter().enumerate() {
            let text = |ahead: usize| tokens.get(at + ahead).map_or("", |token| &token.text);
            match (text(0), text(1), text(2)) {
                // A slip above it may hide its definition from `split`.
                ("main" | "_tmain" | "wmain", "(", _) => symbols.has_main = true,
                ("Application", "::", "Run") => symbols.only_opens_form = true,
                ("extern", ..) => symbols.wanted.extend(local_extern(&tokens[at..], &known)),
                // C calls a function that it has not been told of, and either language may be told inside a function.
                (name, "(", _) if token.kind == Kind::Name && !known.contains(&token.text) => {
                    let is_declared = at > 0 && words::is_type_word(&tokens[at - 1].text);
                    let is_own = !words::is_reserved(name) && !words::is_in_library(name);
                    if is_own && (is_declared || !signs.is_cpp) {
                        symbols.wanted.push(Symbol::plain(&token.text));
                    }
                }
                _ => {}
            }
        }
        let mut seen = HashSet::new();
        symbols.wanted.retain(|symbol| seen.insert(symbol.clone()));
        symbols
    }
}

/// Operators and destructors are called without being named.
fn is_plain(name: &str) -> bool {
    name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// The variables of an `extern` inside a function, with which `tokens` begin.
fn local_extern(tokens: &[Token], known: &HashSet<&Arc<str>>) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for pair in tokens.windows(2) {
        if matches!(&*pair[0].text, ";" | "(" | "{" | "=") || pair[1].is("extern") {
            break;
        }
        let is_declared = pair[0].kind == Kind::Name && matches!(&*pair[1].text, ";" | "," | "[");
        if is_declared && !known.contains(&pair[0].text) {
            symbols.push(Symbol::plain(&pair[0].text));
        }
    }
    symbols
}
