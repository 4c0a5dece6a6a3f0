//! Which part of a file is the block check.

use std::ops::Range;

use super::names::{
    assignment, integer, is_element, is_named, name_of, parts, settings, statements_of,
};
use super::refusal::{Reason, Refusal};
use crate::c::CodeError;
use crate::c::compiler::syntax::{
    Binary, Definition, ExpressionKind, Item, Span, Statement, StatementKind, Tree,
};
use crate::c::compiler::{directives, parse};

/// Bare statements are parsed as the body of this function.
const WRAPPER: &str = "void statements__() {\n";

/// A real program has a handful; a file of thousands must not take minutes.
const MOST_LANDMARKS: usize = 50;

/// A file as a tree, whether or not it has functions.
pub(super) struct Parsed {
    pub tree: Tree,
    /// What was put before the source.
    shift: usize,
}

impl Parsed {
    pub fn new(source: &str) -> Result<Self, CodeError> {
        let tree = parse(source)?;
        if tree.definitions().next().is_some() {
            return Ok(Self { tree, shift: 0 });
        }
        let mut wrapped = Self {
            tree: Tree::default(),
            shift: WRAPPER.len(),
        };
        wrapped.tree = parse(&format!("{WRAPPER}{source}\n\n}}"))
            .map_err(|error| wrapped.unshifted(error, source))?;
        Ok(wrapped)
    }

    pub fn nothing() -> Self {
        Self {
            tree: Tree::default(),
            shift: 0,
        }
    }

    pub fn is_wrapped(&self) -> bool {
        self.shift > 0
    }

    pub fn lines_added(&self) -> usize {
        self.is_wrapped().into()
    }

    /// Where a span of the tree lies in the source.
    pub fn range(&self, span: Span) -> Range<usize> {
        span.start.saturating_sub(self.shift)..span.end.saturating_sub(self.shift)
    }

    fn unshifted(&self, error: CodeError, source: &str) -> CodeError {
        let place = |offset: usize| offset.saturating_sub(self.shift).min(source.len());
        let line = error
            .line
            .saturating_sub(self.lines_added())
            .clamp(1, source.lines().count().max(1));
        CodeError {
            line,
            span: place(error.span.start)..place(error.span.end),
            slip: error.slip,
        }
    }

    fn run_of(&self, statements: &[Statement]) -> Option<Range<usize>> {
        Some(self.range(statements.first()?.span.to(statements.last()?.span)))
    }

    pub fn has_more_than(&self, region: &Range<usize>) -> bool {
        let is_outside =
            |span: Span| self.range(span).start < region.start || self.range(span).end > region.end;
        self.tree.items.iter().any(|item| match item {
            Item::Function(function) if self.is_wrapped() => statements_of(&function.body)
                .iter()
                .any(|one| is_outside(one.span)),
            Item::Function(function) => is_outside(function.span),
            Item::Declaration(declaration) => is_outside(declaration.span),
        })
    }

    pub fn holds_only_a_check(&self) -> bool {
        match self.tree.definitions().collect::<Vec<_>>()[..] {
            [only] if self.is_wrapped() => !is_a_search(&only.body),
            [only] => !writes_board(&only.body) && self.tree.problems.is_empty(),
            _ => false,
        }
    }

    pub fn find_check(&self, source: &str) -> Result<Range<usize>, Refusal> {
        let functions: Vec<&Definition> = self.tree.definitions().collect();
        if let ([only], true) = (&functions[..], self.is_wrapped()) {
            // Bare statements are the check, unless they are a whole search that tries values.
            let inside = check_within(&only.body).filter(|_| is_a_search(&only.body));
            return Ok(inside
                .and_then(|run| self.run_of(run))
                .unwrap_or(0..source.len()));
        }
        let called: Vec<&str> = functions
            .iter()
            .flat_map(|function| parts(&function.body))
            .filter_map(name_of)
            .map(|name| &*name.text)
            .collect();
        let check_in = |function: &&Definition| {
            let run = check_within(&function.body)?;
            let is_whole = only_checks(&function.body)
                && (function.parameters.len() == 1 || functions.len() == 1);
            if is_whole {
                Some(self.range(function.span))
            } else {
                self.run_of(run)
            }
        };
        // A function that nothing calls may be an old one that was left in.
        let (used, unused): (Vec<&Definition>, Vec<&Definition>) = functions
            .iter()
            .take(MOST_LANDMARKS)
            .partition(|function| called.contains(&&*function.name.text));
        let the_only_one = || {
            (functions.len() == 1 && !writes_board(&functions[0].body))
                .then(|| self.range(functions[0].span))
        };
        match used
            .iter()
            .chain(&unused)
            .find_map(check_in)
            .or_else(the_only_one)
        {
            Some(range) => Ok(range),
            None => Err(parse(source)?
                .problems
                .into_iter()
                .next()
                .map_or(Reason::NotFound.into(), Refusal::Code)),
        }
    }
}

/// The block check, parsed apart from the rest of its file.
pub(super) struct Region {
    pub parsed: Parsed,
    /// From its first token to its last.
    pub range: Range<usize>,
    /// The `#define` and `#if` lines of the whole file.
    pub directives: Vec<Range<usize>>,
}

impl Region {
    pub fn new(source: &str, range: Range<usize>) -> Result<Self, Refusal> {
        let is_kept = |directive: &Range<usize>| {
            !["include", "pragma", "using"]
                .iter()
                .any(|word| source[directive.start + 1..].trim_start().starts_with(word))
        };
        let directives: Vec<Range<usize>> =
            directives(source)?.into_iter().filter(is_kept).collect();
        // Everything else becomes spaces, so that every offset and line stays what it is.
        let mut alone: Vec<u8> = source
            .bytes()
            .map(|byte| if byte == b'\n' { byte } else { b' ' })
            .collect();
        for kept in directives.iter().chain([&range]) {
            alone[kept.clone()].copy_from_slice(&source.as_bytes()[kept.clone()]);
        }
        let mut parsed = Parsed::new(&String::from_utf8_lossy(&alone))?;
        if !parsed.tree.problems.is_empty() {
            let first = parsed.tree.problems.swap_remove(0);
            return Err(parsed.unshifted(first, source).into());
        }
        let range = match &parsed.tree.definitions().collect::<Vec<_>>()[..] {
            [only] if parsed.is_wrapped() => parsed
                .run_of(statements_of(&only.body))
                .ok_or(Reason::NoCode)?,
            [only] => parsed.range(only.span),
            _ => return Err(Reason::NotFound.into()),
        };
        Ok(Self {
            parsed,
            range,
            directives,
        })
    }
}

/// A statement `a[…][…] = …`: the search trying a value, or clearing a cell.
fn writes_board(statement: &Statement) -> bool {
    statement
        .walk()
        .filter_map(assignment)
        .any(|[target, _]| is_element(target, &["a"]))
}

/// It tries values, and sets the flag for each.
fn is_a_search(statement: &Statement) -> bool {
    let sets_flag =
        settings(statement).any(|(name, value)| &*name.text == "h" && integer(value) == Some(1));
    writes_board(statement) && sets_flag
}

fn reads_board(statement: &Statement) -> bool {
    parts(statement).any(|part| is_element(part, &["a"]))
}

fn only_checks(statement: &Statement) -> bool {
    let calls = parts(statement).any(|part| matches!(part.kind, ExpressionKind::Call(..)));
    !calls
        && !writes_board(statement)
        && !parts(statement).any(|part| match &part.kind {
            ExpressionKind::Member(_, name) => name.text.starts_with(char::is_uppercase),
            kind => matches!(kind, ExpressionKind::Shared(_) | ExpressionKind::Create(..)),
        })
}

/// The statements that belong to a block check: around the first thing that only a block check does.
fn check_within(body: &Statement) -> Option<&[Statement]> {
    const BLOCK_NUMBERS: [&str; 2] = ["xs", "ys"];
    let sets = settings(body)
        .filter(|(name, value)| BLOCK_NUMBERS.contains(&&*name.text) && integer(value) != Some(0));
    let uses = parts(body).filter(|part| match &part.kind {
        ExpressionKind::Binary(Binary::Multiply | Binary::Add, sides) => {
            sides.iter().any(|side| is_named(side, &BLOCK_NUMBERS))
        }
        ExpressionKind::Binary(Binary::Divide | Binary::Remainder | Binary::ShiftRight, sides) => {
            is_element(&sides[0], &["x", "y"])
        }
        _ => false,
    });
    let mut landmarks: Vec<Span> = sets
        .map(|(name, _)| name.span)
        .chain(uses.map(|part| part.span))
        .collect();
    landmarks.sort_by_key(|landmark| landmark.start);
    landmarks
        .into_iter()
        .take(MOST_LANDMARKS)
        .find_map(|landmark| run_around(statements_of(body), landmark))
}

/// The largest statement around the landmark that only checks, and the neighbours that belong to it.
fn run_around(statements: &[Statement], landmark: Span) -> Option<&[Statement]> {
    let here = statements
        .iter()
        .position(|statement| statement.span.contains(landmark))?;
    let is_block_around = |inner: &&Statement| {
        matches!(inner.kind, StatementKind::Block(_)) && inner.span.contains(landmark)
    };
    if let Some(block) = statements[here]
        .walk()
        .find(is_block_around)
        .filter(|_| !only_checks(&statements[here]))
    {
        return run_around(statements_of(block), landmark);
    }
    let is_check = |statement: &&Statement| {
        only_checks(statement)
            || matches!(statement.kind, StatementKind::Loop(_)) && reads_board(statement)
    };
    let belongs = |statement: &Statement| {
        let sets_flag = settings(statement).any(|(name, _)| &*name.text == "h");
        reads_board(statement) || sets_flag || matches!(statement.kind, StatementKind::Label(_))
    };
    let following = statements[here + 1..].iter().take_while(is_check).count();
    let more = statements[here + 1..][..following]
        .iter()
        .rposition(belongs)
        .map_or(0, |last| last + 1);
    let run = &statements[here..=here + more];
    (run.iter().any(reads_board) && !run.iter().any(writes_board)).then_some(run)
}
