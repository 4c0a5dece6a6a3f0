//! `--figure "::shaded cell=43"`: one figure of a lesson, as a picture.

use std::path::Path;

use crate::cli::lesson::Chosen;
use crate::cli::{Console, Failure, args};
use crate::course::lesson::Part;
use crate::course::script::Medium;
use crate::view::svg;

/// The files that `line` names are looked for in the current folder.
pub(super) fn figure(
    line: &str,
    args: &args::Export,
    console: &Console,
) -> Result<String, Failure> {
    let lang = console.lang;
    if chooses_steps(args) {
        return Err(Failure::unusable(lang.directive_stands_alone()));
    }
    let lesson = Chosen::File {
        path: Path::new("--figure"),
        text: line.into(),
    };
    match &lesson.load(lang, Medium::Paper, console)?.parts[..] {
        [Part::Text(blocks)] => Ok(svg::figure::blocks(blocks, line)),
        _ => Err(Failure::unusable(lang.directive_is_no_figure())),
    }
}

/// Such an option would be ignored.
fn chooses_steps(args: &args::Export) -> bool {
    let search = &args.search;
    let given = [
        search.puzzle.is_some(),
        search.size.is_some(),
        search.seed.is_some(),
        search.solutions.is_some(),
        search.order.is_some(),
        search.max_steps.is_some(),
        search.code.code.is_some(),
        args.program.program.is_some(),
        args.trace.is_some(),
        args.range.from.or(args.range.to).is_some(),
        args.at.is_some(),
        args.numbers,
        !args.shown.is_empty(),
    ];
    given.contains(&true)
}
