//! The learner's C: finding the block check in a file, parsing it, and running it.

// Its users are still to come.
#[allow(dead_code, unused_imports)]
pub(crate) mod compiler;
mod declarations;
mod error;
mod expression;
mod finder;
mod leftovers;
mod lexer;
mod machine;
mod macros;
mod outline;
mod parser;
mod surroundings;
mod syntax;
#[cfg(test)]
mod tests;
#[allow(dead_code, unused_imports)]
pub(crate) mod vm;

use std::ops::RangeInclusive;

pub(crate) use error::{CodeError, Feature, Slip};
pub(crate) use leftovers::{Leftover, LeftoverKind};
pub(crate) use machine::{Machine, Observer};
pub(crate) use syntax::Program;

use crate::sudoku::Size;
use crate::trace::CodeText;

/// Room for a whole Windows Forms program.
pub(crate) const LARGEST_FILE: usize = 1 << 20;

/// The judged lines go into a trace's header, and onto every frame.
const LONGEST_CHECK: usize = 32 << 10;

/// A block check that is ready to run.
#[derive(Debug)]
pub(crate) struct Compiled {
    pub program: Program,
    pub text: CodeText,
    /// The file has code outside the judged lines.
    pub has_rest: bool,
    /// What looks left over from 9×9 in that code.
    pub leftovers: Vec<Leftover>,
}

/// Compiles the block check in `source`: the one on `lines`, or else the one that is found.
pub(crate) fn compile(source: &str, lines: Option<RangeInclusive<usize>>, size: Size) -> Result<Compiled, CodeError> {
    let written = lexer::tokens(source)?;
    let tokens = macros::expand(&written)?;
    let region = match lines {
        Some(lines) => finder::on_lines(&tokens, &lines, source)?,
        None => finder::find(&tokens, source)?,
    };
    let (first, last) = (&tokens[region.start], &tokens[region.end - 1]);
    let text = source.lines().take(last.line).skip(first.line - 1).map(String::from).collect();
    let text = CodeText { first_line: first.line, lines: text };
    if text.lines.iter().map(|line| line.len() + 1).sum::<usize>() > LONGEST_CHECK {
        return Err(Slip::TooLong { limit: LONGEST_CHECK }.at(first));
    }
    let program = parser::parse(&tokens[region.clone()], &surroundings::Surroundings::new(&tokens, &region))?;
    let has_rest = region.len() < tokens.len();
    let leftovers = leftovers::find(&written, &tokens, first.line..=last.line, has_rest, size);
    Ok(Compiled { program, text, has_rest, leftovers })
}
