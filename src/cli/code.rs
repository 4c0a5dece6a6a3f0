//! Opening a learner's file, for `check` and for `--code`.

use crate::text;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::files;
use super::{Console, Failure, args};
use crate::c::{self, Compiled};
use crate::render::report;
use crate::solver::Solver;
use crate::sudoku::Size;
use crate::trace::{Scope, Setup};

pub(super) fn compile(
    path: &Path,
    lines: Option<RangeInclusive<usize>>,
    size: Size,
    console: &Console,
) -> Result<Compiled, Failure> {
    let (name, lang) = (console.name(path), console.lang);
    let source = files::read_text(path, c::LARGEST_FILE).map_err(|error| Failure::at(&name, &error, lang))?;
    c::compile(&source, lines, size).map_err(|error| match error.line {
        0 => Failure::at(&name, &error.slip, lang),
        line => Failure::at(&text::AtLine { file: &name, line }.say(lang), &error.slip, lang)
            .with_details(report::caret(&source, error.span)),
    })
}

impl args::Code {
    /// The homework is 16×16; the lecture is 9×9.
    pub fn default_size(&self) -> Size {
        if self.code.is_some() { Size::SIXTEEN } else { Size::NINE }
    }

    /// The search with the learner's block check, if one was given.
    pub fn search(&self, setup: Setup, console: &Console) -> Result<Solver, Failure> {
        let Some(path) = &self.code else { return Ok(Solver::new(setup)) };
        if setup.scope() != Scope::Earlier {
            return Err(Failure::unusable(console.lang.code_needs_empty_board()));
        }
        let Compiled { program, text, .. } = compile(path, self.lines.clone(), setup.size(), console)?;
        Ok(Solver::with_code(setup, Arc::new(program), text))
    }
}

/// A path as it must be typed in a command.
pub(super) fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "._-/:".contains(c) || (cfg!(windows) && c == '\\'));
    match (is_plain, cfg!(windows)) {
        (true, _) => text,
        (false, true) => format!("\"{text}\""),
        (false, false) => format!("'{}'", text.replace('\'', "'\\''")),
    }
}
