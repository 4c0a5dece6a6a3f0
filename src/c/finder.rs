//! Which tokens of a file are the block check.

use std::ops::{Range, RangeInclusive};

use super::lexer::Token;
use super::outline::Outline;
use super::{CodeError, Slip};

/// A real program has a handful; a file of thousands must not take minutes.
const MOST_LANDMARKS: usize = 50;

pub(super) fn on_lines(
    tokens: &[Token],
    lines: &RangeInclusive<usize>,
    source: &str,
) -> Result<Range<usize>, CodeError> {
    let region = tokens.partition_point(|token| token.line < *lines.start())
        ..tokens.partition_point(|token| token.line <= *lines.end());
    if region.is_empty() {
        return Err(Slip::NoCode.anywhere());
    }
    Outline::new(&tokens[region.clone()], source).map(|_| region)
}

pub(super) fn find(tokens: &[Token], source: &str) -> Result<Range<usize>, CodeError> {
    if tokens.is_empty() {
        return Err(Slip::NoCode.anywhere());
    }
    let outline = Outline::new(tokens, source)?;
    let (functions, everything) = (outline.functions(), 0..tokens.len());
    if functions.is_empty() {
        // Bare statements are the check, unless they are a whole search that tries values.
        let is_search = everything.clone().any(|at| outline.writes_board(at))
            && everything
                .clone()
                .any(|at| outline.text(at) == "h" && outline.text(at + 1) == "=" && outline.text(at + 2) == "1");
        return Ok(is_search.then(|| outline.check_within(&everything)).flatten().unwrap_or(everything));
    }
    let by_landmark = functions.iter().find_map(|function| {
        let run = outline.check_within(&function.body)?;
        let has_one_parameter =
            !function.parameters.is_empty() && function.parameters.clone().all(|at| outline.text(at) != ",");
        Some(if outline.only_checks(&function.body) && (has_one_parameter || functions.len() == 1) {
            function.whole.clone()
        } else {
            run
        })
    });
    let the_only_one = || {
        (functions.len() == 1 && !functions[0].body.clone().any(|at| outline.writes_board(at)))
            .then(|| functions[0].whole.clone())
    };
    by_landmark.or_else(the_only_one).ok_or(Slip::NotFound.anywhere())
}

impl Outline<'_> {
    /// A statement `a[…][…] = …`: the search trying a value, or clearing a cell.
    fn writes_board(&self, at: usize) -> bool {
        let starts_statement = at == 0 || matches!(self.text(at - 1), ";" | "{" | "}" | ")" | "else");
        starts_statement && self.past_element(at, &["a"]).is_some_and(|next| self.text(next) == "=")
    }

    fn only_checks(&self, range: &Range<usize>) -> bool {
        !range.clone().any(|at| self.writes_board(at) || self.is_call(at))
    }

    fn reads_board(&self, range: &Range<usize>) -> bool {
        range.clone().any(|at| self.past_element(at, &["a"]).is_some())
    }

    /// What only a block check does: set or use `xs` or `ys`, or divide a cell's `x` or `y`.
    fn is_landmark(&self, at: usize) -> bool {
        let divides = |next: usize| matches!(self.text(next + usize::from(self.text(next) == ")")), "/" | "%" | ">>");
        let sets_block_number =
            matches!(self.text(at), "xs" | "ys") && self.text(at + 1) == "=" && self.text(at + 2) != "0";
        let uses_block_number = matches!(self.text(at), "xs" | "ys") && matches!(self.text(at + 1), "*" | "+");
        sets_block_number || uses_block_number || self.past_element(at, &["x", "y"]).is_some_and(divides)
    }

    fn check_within(&self, body: &Range<usize>) -> Option<Range<usize>> {
        body.clone()
            .filter(|&at| self.is_landmark(at))
            .take(MOST_LANDMARKS)
            .find_map(|at| self.run_around(body.clone(), at))
    }

    /// The largest statement around the landmark that only checks, and the neighbours that belong to it.
    fn run_around(&self, mut block: Range<usize>, landmark: usize) -> Option<Range<usize>> {
        let (statements, here) = loop {
            let statements = self.statements(block);
            let here = statements.iter().position(|statement| statement.contains(&landmark))?;
            match self.braces_around(&statements[here], landmark) {
                Some(inside) if !self.only_checks(&statements[here]) => block = inside,
                _ => break (statements, here),
            }
        };
        let belongs = |statement: &Range<usize>| {
            let sets_flag = statement.clone().any(|at| self.text(at) == "h" && self.text(at + 1) == "=");
            let is_jumped_to = self.text(statement.start + 1) == ":";
            self.reads_board(statement) || sets_flag || is_jumped_to
        };
        // A call inside the check itself is kept, to be named as unsupported.
        let is_check = |at: &usize| {
            self.only_checks(&statements[*at])
                || self.reads_board(&statements[*at]) && self.text(statements[*at].start) == "for"
        };
        let last = (here + 1..statements.len()).take_while(is_check).filter(|&at| belongs(&statements[at])).last();
        let mut run = statements[here].start..statements[last.unwrap_or(here)].end;
        // A `goto` may lead to a label on the search's next statement.
        let next = statements.get(last.unwrap_or(here) + 1).map(|next| next.start);
        if let Some(label) = next.filter(|&next| self.text(next + 1) == ":") {
            run.end = label + 2;
        }
        let tries_values = run.clone().any(|at| self.writes_board(at));
        (self.reads_board(&run) && !tries_values).then_some(run)
    }
}
