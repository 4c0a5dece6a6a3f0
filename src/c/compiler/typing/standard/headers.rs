//! The library's headers, which are read once. Their tokens stand on line 0, which no program has.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::c::compiler::signs::Signs;
use crate::c::compiler::syntax::{Base, Definition, Item, MemberKind, Role, Span, Tree};
use crate::c::compiler::{Dialect, lexer, parser};

const TEXT: &str = concat!(
    include_str!("headers/concepts.h"),
    include_str!("headers/sequences.h"),
    include_str!("headers/sorted.h"),
    include_str!("headers/text.h"),
    include_str!("headers/bits.h"),
    include_str!("headers/algorithms.h"),
    include_str!("headers/ordering.h"),
    include_str!("headers/random.h"),
    include_str!("headers/time.h"),
    include_str!("headers/harness.h"),
);

static TREE: LazyLock<Tree> = LazyLock::new(|| {
    let mut tokens = lexer::tokens(TEXT).expect("a test reads the headers");
    for token in &mut tokens {
        (token.span, token.written) = (Span::default(), Span::default());
    }
    let signs = Signs {
        is_cpp: true,
        ..Signs::default()
    };
    parser::parse(tokens, "", signs, Dialect::Gcc).expect("a test reads the headers")
});

static GROUPS: LazyLock<HashMap<&str, Vec<&Definition>>> = LazyLock::new(|| {
    let mut groups = HashMap::new();
    for item in &TREE.items {
        if let Item::Declaration(declaration) = item
            && let Base::Struct {
                tag: Some(tag),
                members: Some(members),
            } = &declaration.base
        {
            let methods = members.iter().filter_map(|member| match member.kind {
                MemberKind::Method(item) => Some(TREE.definition(item)),
                _ => None,
            });
            groups.insert(&*tag.text, methods.collect());
        }
    }
    groups
});

/// The methods of the struct of this name.
pub(super) fn group(name: &str) -> impl Iterator<Item = &'static Definition> + use<> {
    GROUPS[name].iter().copied()
}

pub(super) fn functions() -> impl Iterator<Item = &'static Definition> {
    TREE.definitions()
        .filter(|definition| definition.role == Role::Plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_headers_are_read_whole() {
        // With their true lines, so that a slip can be found.
        let signs = Signs {
            is_cpp: true,
            ..Signs::default()
        };
        let tree = parser::parse(lexer::tokens(TEXT).unwrap(), TEXT, signs, Dialect::Gcc).unwrap();
        let slips: Vec<_> = tree
            .problems
            .iter()
            .map(|problem| (TEXT.lines().nth(problem.line - 1), &problem.slip))
            .collect();
        assert_eq!(slips, []);
        assert_eq!(TREE.definitions().count(), tree.definitions().count());
    }

    #[test]
    fn the_headers_have_only_statements_that_can_be_written_out() {
        use crate::c::compiler::syntax::StatementKind::*;
        for function in TREE.definitions() {
            for statement in function.body.walk() {
                let is_known = match &statement.kind {
                    If { arms, .. } => arms.len() == 1,
                    kind => matches!(
                        kind,
                        Expression(_)
                            | Declaration(_)
                            | Block(_)
                            | Loop(_)
                            | Each { .. }
                            | Return(_)
                    ),
                };
                assert!(is_known, "{}", function.name.text);
            }
        }
    }
}
