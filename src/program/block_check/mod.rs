//! A learner's block check on its own: found in its file, put into a harness, and run on our board.

mod check;
mod finder;
mod harness;
mod leftovers;
mod names;
mod refusal;
mod surroundings;
#[cfg(test)]
mod tests;
mod tracer;

use std::ops::{Range, RangeInclusive};

pub(crate) use check::{BlockCheck, in_a_trace};
pub(crate) use leftovers::{Leftover, LeftoverKind, leftovers};
pub(crate) use refusal::{Reason, Refusal};
pub(crate) use tracer::Listener;

use crate::c::compiler;
use crate::c::compiler::syntax::{Definition, Role, Tree};
use crate::search::sudoku::Size;
use crate::search::trace::CodeText;
use finder::{Parsed, Region};

/// The judged lines go into a trace's header, and onto every frame.
const LONGEST_CHECK: usize = 32 << 10;

/// A block check that is ready to run.
pub(crate) struct Fragment {
    pub check: BlockCheck,
    pub text: CodeText,
    /// What looks left over from 9×9 in the rest.
    pub leftovers: Vec<Leftover>,
}

/// Compiles the block check in `source`: the one on `lines`, or else the one that is found.
pub(crate) fn compile(
    source: &str,
    lines: Option<RangeInclusive<usize>>,
    size: Size,
) -> Result<Fragment, Refusal> {
    let (file, range) = match lines {
        // The other lines may be anything.
        Some(lines) => (
            Parsed::new(source).unwrap_or(Parsed::nothing()),
            bytes_of(source, &lines),
        ),
        None => {
            let file = Parsed::new(source)?;
            let range = file.find_check(source)?;
            (file, range)
        }
    };
    let region = Region::new(source, range)?;
    let (first, last) = (
        line_of(source, region.range.start),
        line_of(source, region.range.end - 1),
    );
    let text = source
        .lines()
        .take(last)
        .skip(first - 1)
        .map(String::from)
        .collect();
    let text = CodeText {
        first_line: first,
        lines: text,
    };
    if text.lines.iter().map(|line| line.len() + 1).sum::<usize>() > LONGEST_CHECK {
        return Err(Reason::TooLong {
            limit: LONGEST_CHECK,
        }
        .into());
    }
    let around = surroundings::Surroundings::new(source, &file, &region.range);
    let has_rest = file.has_more_than(&region.range);
    let check = BlockCheck::new(
        harness::Harness::new(source, &region, &around, size)?,
        size,
        has_rest,
    );
    let mut leftovers = leftovers(&file.tree, size);
    for leftover in &mut leftovers {
        leftover.line -= file.lines_added();
    }
    leftovers.retain(|leftover| leftover.matters_beside(&(first..=last), has_rest));
    Ok(Fragment {
        check,
        text,
        leftovers,
    })
}

/// Whether a file holds no more than a block check: statements, or one function that tries no values.
pub(crate) fn is_alone(source: &str) -> bool {
    // A file with no shape at all gets the same error either way.
    !has_entry(source)
        && Parsed::new(source)
            .ok()
            .is_none_or(|file| file.holds_only_a_check())
}

/// Whether it has a `main` or a form's handler, even if it cannot be compiled.
pub(crate) fn has_entry(source: &str) -> bool {
    let is_entry = |function: &Definition| {
        function.role != Role::Plain || function.name.text.ends_with("main")
    };
    compiler::parse(source).is_ok_and(|tree| tree.definitions().any(is_entry))
}

/// Whether a file is nothing but statements, with no function around them.
pub(crate) fn is_bare(tree: &Tree) -> bool {
    tree.definitions().next().is_none()
}

fn bytes_of(source: &str, lines: &RangeInclusive<usize>) -> Range<usize> {
    let after = |count: usize| source.split_inclusive('\n').take(count).map(str::len).sum();
    after(lines.start().saturating_sub(1))..after(*lines.end())
}

fn line_of(source: &str, offset: usize) -> usize {
    1 + source.as_bytes()[..offset]
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count()
}
