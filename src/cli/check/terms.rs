//! What `check` judges with: its options, a folder of cases, an assignment's file.

use std::path::Path;

use super::walk;
use crate::cli::{Console, Failure, args, files, program};
use crate::input::Entry;
use crate::judge::class::{Assignment, LARGEST_ASSIGNMENT, Terms};
use crate::judge::{Case, Request};
use crate::search::timeline::step_limit;

/// An option wins over the assignment's setting.
pub(super) fn of(args: &args::Check, console: &Console) -> Result<Terms, Failure> {
    let set = match &args.assignment {
        Some(path) => assignment(path, console)?,
        None => Assignment::default(),
    };
    let cases = match &args.cases {
        Some(folder) => cases(folder, console)?,
        None => set.cases,
    };
    if !cases.is_empty() && (args.input.is_some() || args.lines.is_some()) {
        return Err(Failure::unusable(console.lang.assignment_has_cases()));
    }
    let request = Request {
        size: args.size.or(set.size),
        lines: args.lines.clone(),
        setting: program::setting(
            args.input.as_deref(),
            &args.argv,
            args.seed.or(set.seed),
            console,
        )?,
        most_steps: args.max_steps.or(set.max_steps.map(step_limit)),
        cases: cases.into(),
        ..Request::default()
    };
    Ok(Terms {
        request,
        compiler: args.compiler.or(set.compiler),
        only: args.only.clone(),
    })
}

fn assignment(path: &Path, console: &Console) -> Result<Assignment, Failure> {
    let (name, lang) = (console.name(path), console.lang);
    let text = files::read_text(path, LARGEST_ASSIGNMENT);
    let text = text.map_err(|error| Failure::at(&name, &error, lang))?;
    Assignment::read(&text).map_err(|error| Failure::at(&name, &error, lang))
}

/// These are the teacher's own files, so a link among them is followed.
fn cases(folder: &Path, console: &Console) -> Result<Vec<Case>, Failure> {
    let (name, lang) = (console.name(folder), console.lang);
    let listed = folder
        .read_dir()
        .map_err(|error| Failure::at(&name, &error, lang))?;
    let mut files = Vec::new();
    for found in listed {
        let path = found
            .map_err(|error| Failure::at(&name, &error, lang))?
            .path();
        files.push(Entry {
            path: vec![walk::name_of(&path)],
            content: walk::content(&path, path.metadata()),
        });
    }
    Case::read_all(&files).map_err(|error| Failure::at(&name, &error, lang))
}
