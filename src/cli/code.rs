//! Opening a learner's block check for `--code`.

use std::sync::Arc;

use super::{Console, Failure, args, files};
use crate::c::LARGEST_FILE;
use crate::program::block_check;
use crate::search::solver::Solver;
use crate::search::sudoku::Size;
use crate::search::trace::{Scope, Setup};
use crate::view::render::Trouble;
use crate::view::text::Face;

impl args::Code {
    /// The homework is 16×16; the lecture is 9×9.
    pub fn default_size(&self) -> Size {
        if self.code.is_some() {
            Size::SIXTEEN
        } else {
            Size::NINE
        }
    }

    /// The search with the learner's block check, if one was given.
    pub fn search(&self, setup: Setup, console: &Console) -> Result<Solver, Failure> {
        let Some(path) = &self.code else {
            return Ok(Solver::new(setup));
        };
        if setup.scope() != Scope::Earlier {
            return Err(Failure::unusable(console.lang.code_needs_empty_board()));
        }
        let (name, lang) = (console.name(path), console.lang);
        let source = files::read_text(path, LARGEST_FILE)
            .map_err(|error| Failure::at(&name, &error, lang))?;
        let fragment =
            block_check::compile(&source, self.lines.clone(), setup.size()).map_err(|refusal| {
                Failure::in_code(
                    Trouble::of_refusal(&refusal, &source.as_str().into(), Face::Terminal, lang),
                    &name,
                    lang,
                )
            })?;
        Ok(Solver::with_code(
            setup,
            Arc::new(fragment.check),
            fragment.text,
        ))
    }
}
