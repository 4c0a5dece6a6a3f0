//! `--program`: a learner's whole program, opened to be stepped through.

use std::path::Path;

pub(super) use super::run::setting;
use super::walk::Walk;
use super::{Console, Failure, args, files, run};
use crate::c::compiler::Dialect;
use crate::c::vm::Runner;
use crate::judge::OpeningProgram;
use crate::program::steps::ProgramRun;
use crate::search::sudoku::Size;
use crate::search::timeline::Target;

/// A program's step takes several times the bytes of one of our search. These are written within
/// seconds.
const WRITTEN_STEPS: u64 = 1_000_000;

pub(super) struct Chosen<'a> {
    pub path: &'a Path,
    pub input: Option<&'a Path>,
    pub arguments: &'a [String],
    pub compiler: Option<Dialect>,
    pub seed: Option<u32>,
    pub size: Option<Size>,
    pub max_steps: Option<u64>,
}

impl<'a> Chosen<'a> {
    pub fn of(args: &'a args::Program, search: &args::SearchOptions) -> Option<Self> {
        let args::SearchOptions {
            seed,
            size,
            max_steps,
            ..
        } = *search;
        Some(Self {
            path: args.program.as_deref()?,
            input: args.input.as_deref(),
            arguments: &args.argv,
            compiler: args.compiler,
            seed,
            size,
            max_steps,
        })
    }

    /// The files that are read, which `-o` must not overwrite.
    pub fn inputs(&self) -> Vec<&'a Path> {
        std::iter::once(self.path).chain(self.input).collect()
    }

    /// By default, getting to the first step that is wanted is free.
    pub fn walk(
        &self,
        range: args::Range,
        at: Option<&Target>,
        console: &mut Console,
    ) -> Result<Walk<ProgramRun>, Failure> {
        if files::is_stdin(self.path) && self.input.is_some_and(files::is_stdin) {
            return Err(Failure::unusable(console.lang.input_twice()));
        }
        let (program, setting) = (
            run::open(self.path, self.compiler, console)?,
            setting(self.input, self.arguments, self.seed, console)?,
        );
        let at = if let Some(Target::Step(step)) = at {
            *step
        } else {
            0
        };
        let start = at.max(range.from.map_or(0, |from| from - 1));
        let limit = self
            .max_steps
            .unwrap_or(start.saturating_add(Runner::DEFAULT_STEPS));
        let run = OpeningProgram::new(program, &setting, self.size, limit).finish();
        let walk = Walk::new(run, None, range, console.lang)?;
        Ok(if self.max_steps.is_some() {
            walk
        } else {
            walk.writing_at_most(WRITTEN_STEPS)
        })
    }
}
