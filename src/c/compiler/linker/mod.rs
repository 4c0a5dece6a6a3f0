//! Several sources as one stream of tokens, so that the parser need know of only one file.
//!
//! Each source has been through the preprocessor on its own. What two of them have from one header is kept once, and a
//! name that is private to one gets a suffix if another uses it too.

mod items;
mod symbols;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

pub(crate) use symbols::{Symbol, Symbols};

use super::lexer::{Kind, Token};
use super::{Compiled, Program};
use crate::c::Slip;
use crate::c::span::Span;
use items::{Declared, Item, Sort};

/// No name in a source can hold it.
const SUFFIX: char = '@';

/// A function or a variable: its class, its name, and the text of its parameters.
type Entity = (Option<Arc<str>>, Arc<str>, String);

#[derive(Default)]
struct Linker {
    is_cpp: bool,
    tokens: Vec<Token>,
    /// What the sources so far have kept of the items that may repeat: the text, and where it begins.
    kept: HashMap<String, Span>,
    /// The names that they declare, and whether each is a tag.
    taken: HashSet<(Arc<str>, bool)>,
    /// Where each is defined, and whether with a value or a body.
    defined: HashMap<Entity, (Span, bool)>,
    /// The classes and their members.
    members: HashSet<(Arc<str>, Arc<str>)>,
}

/// One source while it is added.
struct Unit<'a> {
    number: usize,
    tokens: &'a [Token],
    renamed: HashSet<Arc<str>>,
}

pub(super) fn link(mut units: Vec<Vec<Token>>, is_cpp: bool) -> Compiled<Vec<Token>> {
    if units.len() == 1 {
        return Ok(units.remove(0));
    }
    // The main file goes last, so that its globals can be worked out from the others'.
    units.rotate_left(1);
    let mut last_users = HashMap::new();
    for (number, tokens) in units.iter().enumerate() {
        last_users.extend(tokens.iter().map(|token| (token.text.clone(), number)));
    }
    let mut linker = Linker {
        is_cpp,
        ..Linker::default()
    };
    for (number, tokens) in units.iter().enumerate() {
        let unit = Unit {
            number,
            tokens,
            renamed: HashSet::new(),
        };
        linker.add(unit, &last_users)?;
    }
    Ok(linker.tokens)
}

/// Gives the variables and functions their names as they are written.
pub(super) fn remove_suffixes(program: &mut Program) {
    let variables = program.variables.iter_mut().map(|one| &mut one.name);
    let functions = program.functions.iter_mut().map(|one| &mut one.name);
    let sites = program.sites.iter_mut().filter_map(|one| one.name.as_mut());
    for name in variables.chain(functions).chain(sites) {
        if let Some((written, rest)) = name.split_once(SUFFIX) {
            let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            *name = format!("{written}{rest}").into();
        }
    }
}

impl Linker {
    fn add(&mut self, mut unit: Unit, last_users: &HashMap<Arc<str>, usize>) -> Compiled<()> {
        let (items, _) = items::split(unit.tokens);
        for item in items.iter().filter(|item| is_never_shared(item)) {
            for declared in &item.names {
                let is_used_later = last_users.get(&declared.name) > Some(&unit.number);
                if is_used_later || self.taken.contains(&key(declared)) {
                    unit.renamed.insert(declared.name.clone());
                }
            }
        }
        let (mut kept, mut taken, mut defined) = (Vec::new(), Vec::new(), Vec::new());
        for item in &items {
            for member in &item.members {
                let pair = member.owner.clone().zip(Some(member.name.clone()));
                self.members.extend(pair);
            }
            if self.is_repeat(&unit, item) {
                continue;
            }
            for declared in item.names.iter().filter(|_| !is_never_shared(item)) {
                if item.may_repeat || matches!(declared.sort, Sort::Tag | Sort::Enumerator) {
                    if self.is_another_of_its_name(declared) {
                        unit.renamed.insert(declared.name.clone());
                    }
                } else if declared.is_definition {
                    defined.push(self.definition(&unit, declared)?);
                }
            }
            let tokens = self.with_suffixes(&unit, item);
            if may_be_shared(item) {
                kept.push((text_of(&tokens), tokens[0].span));
            }
            let is_taken = |declared: &&Declared| {
                let is_promise = !declared.is_definition && !item.is_private;
                declared.owner.is_none()
                    && !unit.renamed.contains(&declared.name)
                    && !(is_promise && item.may_repeat)
            };
            taken.extend(item.names.iter().filter(is_taken).map(key));
            self.tokens.extend(tokens);
        }
        self.kept.extend(kept);
        self.taken.extend(taken);
        self.defined.extend(defined);
        Ok(())
    }

    /// Whether an earlier source has brought it: from the same place in a header, or in the same words.
    fn is_repeat(&self, unit: &Unit, item: &Item) -> bool {
        let written = &unit.tokens[item.tokens.clone()];
        may_be_shared(item)
            && (self.kept.get(&text_of(written)) == Some(&written[0].span)
                || self
                    .kept
                    .contains_key(&text_of(&self.with_suffixes(unit, item))))
    }

    /// Functions of one name are overloads, and a member has its class.
    fn is_another_of_its_name(&self, declared: &Declared) -> bool {
        declared.is_definition
            && declared.owner.is_none()
            && !matches!(declared.sort, Sort::Function(_))
            && self.taken.contains(&key(declared))
    }

    /// Refuses what an earlier source has defined too. C takes `int count;` in several as one variable.
    fn definition(&self, unit: &Unit, declared: &Declared) -> Compiled<(Entity, (Span, bool))> {
        let parameters = match &declared.sort {
            Sort::Function(parameters) if self.is_cpp => text_of(&unit.tokens[parameters.clone()]),
            _ => String::new(),
        };
        let owner = declared.owner.as_ref().map(|owner| unit.spelling(owner));
        let entity = (owner, declared.name.clone(), parameters);
        let is_firm = self.is_cpp || declared.sort != Sort::Variable { has_value: false };
        let name = declared.name.to_string();
        match self.defined.get(&entity) {
            Some(&(earlier, true)) if is_firm && earlier == declared.span => {
                Err(Slip::DefinedInHeader { name }.on(declared.span))
            }
            Some(&(Span { line, .. }, true)) if is_firm => {
                Err(Slip::DefinedInTwoFiles { name, line }.on(declared.span))
            }
            Some(&earlier) if !is_firm => Ok((entity, earlier)),
            _ => Ok((entity, (declared.span, is_firm))),
        }
    }

    fn with_suffixes(&self, unit: &Unit, item: &Item) -> Vec<Token> {
        let class = item.names.first().and_then(|first| match first.sort {
            Sort::Tag => Some(&first.name),
            _ => first.owner.as_ref(),
        });
        let mut tokens = unit.tokens[item.tokens.clone()].to_vec();
        for at in 0..tokens.len() {
            let name = &tokens[at].text;
            if tokens[at].kind != Kind::Name || !unit.renamed.contains(name) {
                continue;
            }
            let before = |count| at.checked_sub(count).map_or("", |at| &*tokens[at].text);
            let is_of = |class: &str| self.members.contains(&(class.into(), name.clone()));
            let is_member = match before(1) {
                _ if class == Some(name) => false,
                "." | "->" => true,
                "::" => before(2) == "std" || is_of(before(2)),
                _ => class.is_some_and(|class| is_of(class)) || item.declares_member(name),
            };
            if !is_member {
                tokens[at].text = unit.spelling(name);
            }
        }
        tokens
    }
}

impl Unit<'_> {
    fn spelling(&self, name: &Arc<str>) -> Arc<str> {
        match self.renamed.contains(name) {
            true => format!("{name}{SUFFIX}{}", self.number).into(),
            false => name.clone(),
        }
    }
}

impl Item {
    fn declares_member(&self, name: &str) -> bool {
        self.members.iter().any(|member| *member.name == *name)
    }

    fn declares_function(&self) -> bool {
        let is_function = |declared: &Declared| matches!(declared.sort, Sort::Function(_));
        self.names.iter().any(is_function)
    }
}

/// A private variable or function, of which each source has its own.
fn is_never_shared(item: &Item) -> bool {
    item.is_private && (!item.may_repeat || item.declares_function())
}

/// All but what only one source may define.
fn may_be_shared(item: &Item) -> bool {
    let is_promise = !item.names.iter().any(|declared| declared.is_definition);
    !item.names.is_empty() && !is_never_shared(item) && (item.may_repeat || is_promise)
}

fn key(declared: &Declared) -> (Arc<str>, bool) {
    (declared.name.clone(), declared.sort == Sort::Tag)
}

fn text_of(tokens: &[Token]) -> String {
    let words: Vec<&str> = tokens.iter().map(|token| &*token.text).collect();
    words.join(" ")
}
