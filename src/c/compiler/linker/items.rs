//! What stands outside functions, and which names it declares. Tokens are enough for that, so a file need not parse.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use crate::c::compiler::lexer::{Kind, Token};
use crate::c::compiler::{is_among, words};
use crate::c::span::Span;

/// Of classes inside classes.
const DEEPEST_CLASS: usize = 4;

/// A declaration, a function, or one end of a namespace.
#[derive(Default)]
pub(super) struct Item {
    pub tokens: Range<usize>,
    pub names: Vec<Declared>,
    /// Those of the class that it defines.
    pub members: Vec<Declared>,
    /// It is `static`, or in a namespace with no name.
    pub is_private: bool,
    /// Every file that needs it has a copy: it is a type, a constant, or `inline`.
    pub may_repeat: bool,
}

#[derive(Clone)]
pub(super) struct Declared {
    pub name: Arc<str>,
    /// The class that it is a member of.
    pub owner: Option<Arc<str>>,
    pub span: Span,
    pub sort: Sort,
    pub is_definition: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Sort {
    /// The name after `struct`, `class` or `enum`.
    Tag,
    Alias,
    Enumerator,
    Variable {
        has_value: bool,
    },
    /// With the tokens of its parameters.
    Function(Range<usize>),
}

struct Splitter<'a> {
    tokens: &'a [Token],
    /// The index after each token, or after its partner if it opens a bracket.
    past: Vec<usize>,
    namespaces: Vec<&'a str>,
    /// The variables and constants so far.
    values: HashSet<Arc<str>>,
}

/// The items, and whether all the brackets have partners.
pub(super) fn split(tokens: &[Token]) -> (Vec<Item>, bool) {
    let (mut past, mut open) = (Vec::from_iter(1..=tokens.len()), Vec::new());
    let mut is_balanced = true;
    for (index, token) in tokens.iter().enumerate() {
        match &*token.text {
            "(" | "[" | "{" => {
                past[index] = tokens.len();
                open.push(index);
            }
            ")" | "]" | "}" => match open.pop() {
                Some(opener) => past[opener] = index + 1,
                None => is_balanced = false,
            },
            _ => {}
        }
    }
    let mut splitter = Splitter {
        tokens,
        past,
        namespaces: Vec::new(),
        values: HashSet::new(),
    };
    let items = splitter.items(0..tokens.len(), 0);
    (items, is_balanced && open.is_empty())
}

impl<'a> Splitter<'a> {
    fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    fn is_name(&self, at: usize) -> bool {
        let token = self.tokens.get(at);
        token.is_some_and(|token| token.kind == Kind::Name && !words::is_reserved(&token.text))
    }

    /// The tokens of `range` that are in none of its brackets.
    fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&at| self.past.get(at).copied())
            .take_while(move |&at| at < range.end)
    }

    fn items(&mut self, range: Range<usize>, depth: usize) -> Vec<Item> {
        let (mut items, mut at, mut private_until) = (Vec::new(), range.start, 0);
        while at < range.end {
            let mut item = Item::default();
            if let Some(brace) = self.opening_brace(at) {
                if self.text(at) == "namespace" && brace == at + 1 {
                    private_until = private_until.max(self.past[brace]);
                }
                self.namespaces.push(self.text(brace - 1));
                item.tokens = at..brace + 1;
            } else if self.text(at) == "}" {
                item.tokens = at..at + 1;
            } else {
                item = self.describe(at..self.item_end(at..range.end), depth);
                item.is_private |= at < private_until;
            }
            at = item.tokens.end;
            items.push(item);
        }
        items
    }

    /// Of a namespace or an `extern "C"` that begins here.
    fn opening_brace(&self, at: usize) -> Option<usize> {
        let is_opening = self.text(at) == "namespace" || self.text(at + 1) == "\"C\"";
        [at + 1, at + 2]
            .into_iter()
            .find(|&brace| is_opening && self.text(brace) == "{")
    }

    fn item_end(&self, range: Range<usize>) -> usize {
        let (mut has_parameters, mut has_value, mut has_colon) = (false, false, false);
        let (mut is_old_style, mut is_operator) = (false, false);
        for at in self.outermost(range.clone()) {
            match self.text(at) {
                "}" => return at,
                ";" if !is_old_style => return at + 1,
                "operator" => is_operator = true,
                "=" => has_value |= has_parameters || !is_operator,
                ":" => has_colon |= has_parameters,
                "(" if !has_parameters && !has_value => {
                    has_parameters = true;
                    is_old_style = words::is_type_word(self.text(self.past[at]));
                }
                // In `Board() : size{9} {`, the first is no body.
                "{" if has_parameters && !has_value && !(has_colon && self.is_name(at - 1)) => {
                    return self.past[at].min(range.end);
                }
                _ => {}
            }
        }
        range.end
    }

    fn describe(&mut self, range: Range<usize>, depth: usize) -> Item {
        let head: Vec<&str> = self
            .outermost(range.clone())
            .map(|at| self.text(at))
            .take_while(|&word| !matches!(word, "(" | "="))
            .collect();
        let says = |wanted| head.iter().any(|word| is_among(word, wanted));
        let mut item = Item {
            tokens: range.clone(),
            is_private: says("static"),
            may_repeat: says("typedef using inline __inline constexpr template"),
            ..Item::default()
        };
        if says("using") && self.text(range.start + 2) != "=" {
            return item;
        }
        let after_type = self.defined_type(&mut item, depth);
        for mut declared in self.declarators(after_type..range.end) {
            match &declared.sort {
                _ if says("typedef using") => declared.sort = Sort::Alias,
                Sort::Function(_) => {
                    let is_defaulted = self.text(range.end.saturating_sub(3)) == "=";
                    declared.is_definition = self.text(range.end - 1) == "}" || is_defaulted;
                }
                Sort::Variable { has_value } => {
                    let is_promise = says("extern") || (depth > 0 && says("static"));
                    declared.is_definition = *has_value || !is_promise;
                    let is_constant = head.iter().rfind(|word| matches!(**word, "const" | "*"));
                    item.may_repeat |= is_constant == Some(&"const");
                    self.values.insert(declared.name.clone());
                }
                _ => {}
            }
            item.names.push(declared);
        }
        item
    }

    /// Notes the class or `enum` that the item defines, if it does, and gives the index after that.
    fn defined_type(&mut self, item: &mut Item, depth: usize) -> usize {
        let range = item.tokens.clone();
        let mut head = self.outermost(range.clone());
        let keyword = head.find(|&at| is_among(self.text(at), "struct class union enum ( ="));
        let brace = head.find(|&at| matches!(self.text(at), "{" | "(" | "=" | ";"));
        drop(head);
        let (Some(keyword), Some(brace)) = (keyword, brace) else {
            return range.start;
        };
        let is_scoped = matches!(self.text(keyword + 1), "class" | "struct");
        let tag = keyword + 1 + usize::from(is_scoped);
        match (self.text(keyword), self.text(brace)) {
            ("(" | "=", _) => return range.start,
            (_, ";") if brace == tag + 1 => return range.end,
            (_, "{") => {}
            _ => return range.start,
        }
        if self.is_name(tag) {
            item.names.push(self.declared(tag, Sort::Tag));
        }
        let inside = brace + 1..(self.past[brace] - 1).max(brace + 1);
        if self.text(keyword) == "enum" && !is_scoped {
            for at in Vec::from_iter(self.outermost(inside)) {
                if matches!(self.text(at - 1), "{" | ",") && self.is_name(at) {
                    item.names.push(self.declared(at, Sort::Enumerator));
                    self.values.insert(self.tokens[at].text.clone());
                }
            }
        } else if self.text(keyword) != "enum" && depth < DEEPEST_CLASS {
            for inner in self.items(inside, depth + 1) {
                item.members.extend(inner.members);
                let is_friend = self.tokens[inner.tokens]
                    .iter()
                    .any(|token| token.is("friend"));
                for mut member in inner.names {
                    member.owner = (!is_friend).then(|| self.text(tag).into());
                    item.members.push(member);
                }
            }
        }
        item.may_repeat |= self.text(self.past[brace]) == ";";
        self.past[brace]
    }

    fn declared(&self, at: usize, sort: Sort) -> Declared {
        Declared {
            name: self.tokens[at].text.clone(),
            owner: None,
            span: self.tokens[at].span,
            sort,
            is_definition: true,
        }
    }

    fn declarators(&self, range: Range<usize>) -> Vec<Declared> {
        let (mut found, mut angles, mut is_wanted) = (Vec::new(), 0, true);
        for at in self.outermost(range.clone()) {
            match self.text(at) {
                "," if angles <= 0 => is_wanted = true,
                _ if !is_wanted => {}
                "<" => angles += 1,
                ">" => angles -= 1,
                ">>" => angles -= 2,
                _ if angles > 0 => {}
                _ => {
                    let Some(declared) = self.declarator(at, range.end) else {
                        continue;
                    };
                    let is_function = matches!(declared.sort, Sort::Function(_));
                    found.push(declared);
                    is_wanted = false;
                    // What follows the commas of its body's head declares nothing.
                    if is_function && self.text(range.end - 1) == "}" {
                        break;
                    }
                }
            }
        }
        found
    }

    /// What is declared at this token, if anything is.
    fn declarator(&self, at: usize, end: usize) -> Option<Declared> {
        let is_wrapped =
            |open: usize| self.text(open) == "(" && matches!(self.text(open + 1), "*" | "&");
        let (name_at, after) = match self.text(at) {
            "(" if is_wrapped(at) && self.is_name(at + 2) => (at + 2, at + 3),
            "operator" => (at, (at + 2..end).find(|&open| self.text(open) == "(")?),
            _ if !self.is_name(at) || is_wrapped(at + 1) => return None,
            _ if is_among(self.text(at + 1), "( [ = , ; {") => (at, at + 1),
            _ => return None,
        };
        let has_parameters = self.text(after) == "("
            && (self.text(end - 1) == "}" || self.starts_parameters(after + 1));
        let sort = if has_parameters {
            Sort::Function(after..self.past[after])
        } else {
            let rest = self.outermost(self.past[at]..end).map(|at| self.text(at));
            let mut own = rest.take_while(|&word| word != ",");
            Sort::Variable {
                has_value: own.any(|word| matches!(word, "=" | "{" | "(")),
            }
        };
        let first = name_at - usize::from(name_at > 0 && self.text(name_at - 1) == "~");
        let has_owner = first >= 2
            && self.text(first - 1) == "::"
            && !self.namespaces.contains(&self.text(first - 2));
        let name: String = (first..after).map(|at| self.text(at)).collect();
        Some(Declared {
            name: name.into(),
            owner: has_owner.then(|| self.text(first - 2).into()),
            ..self.declared(name_at, sort)
        })
    }

    /// As against the values in `Board board(9);`.
    fn starts_parameters(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|first| match first.kind {
            Kind::Name => !self.values.contains(&first.text),
            _ => first.is(")") || first.is("..."),
        })
    }
}
