//! Judging a whole program. docs/homework.md gives the guarantee that this keeps.
//!
//! ```text
//! runs ──► Facts ──► verdict ──► hints
//! ```
//!
//! Only `verdict` decides. `hints` come after it, and cannot change it.

mod facts;
mod findings;
mod hints;
mod output;
mod runs;
mod verdict;

use std::sync::Arc;

pub(crate) use findings::{Doubt, Finding, Lapse, Made, Problem, Seeds, Stall};
pub(crate) use hints::{Cause, Hints, Mend, Noticed, Scene};

use super::pace::Pace;
use crate::c::compiler::Program;
use crate::c::vm::{Runner, Setting};
use crate::program::board::Layout;
use crate::search::sudoku::Size;
use runs::Case;

const MOST_FILES_NAMED: usize = 10;

/// The array that the program's own run shows to be a Sudoku board, by the rule that a verdict goes by.
pub(super) async fn shown_board(
    program: Arc<Program>,
    setting: Setting,
    size: Option<Size>,
) -> Option<Arc<Layout>> {
    let case = Case {
        program,
        setting,
        size,
        most_steps: Runner::DEFAULT_STEPS,
        pace: Pace::default(),
    };
    case.shown_board().await
}

/// A verdict that has no hints yet.
pub(super) struct Trial {
    /// The size that the verdict is about.
    pub size: Size,
    pub finding: Finding,
    case: Case,
    gathered: runs::Gathered,
}

impl Trial {
    /// With no `size`, a generator must make 16×16, and a solver is judged at its puzzle's size.
    pub async fn hold(
        program: Arc<Program>,
        setting: &Setting,
        size: Option<Size>,
        most_steps: u64,
        pace: &Pace,
    ) -> Self {
        let mut setting = setting.clone();
        // The puzzle that our own `main` falls back on must be answered like any other.
        if let Some(harness) = program.source.harness
            && program.has_harness
            && setting.input.trim_ascii().is_empty()
        {
            setting.input = harness.example.into();
        }
        let case = Case {
            program,
            setting,
            size,
            most_steps,
            pace: pace.clone(),
        };
        let gathered = case.gather().await;
        let finding = verdict::verdict(&gathered.facts);
        Self {
            size: gathered.facts.wanted,
            finding,
            case,
            gathered,
        }
    }

    /// Whether its random numbers come from the seed.
    pub fn reads_the_seed(&self) -> bool {
        let gathered = &self.gathered;
        let draws = |(_, run): &(u32, runs::Run)| {
            run.machine.has_read_the_seed() && run.machine.uses_chance()
        };
        !gathered.facts.others.is_empty() || gathered.runs.iter().any(draws)
    }

    /// The names of the files that its own run read, and of those that it wrote.
    pub fn files(&self) -> [Vec<Arc<str>>; 2] {
        let Some((_, run)) = self.gathered.runs.last() else {
            return Default::default();
        };
        let read = run.machine.files_read().map(|(name, _)| name.clone());
        let written = run.machine.written_files().map(|file| file.name);
        [
            read.take(MOST_FILES_NAMED).collect(),
            written.take(MOST_FILES_NAMED).collect(),
        ]
    }

    /// `None` unless it is wrong.
    pub async fn hints(&self) -> Option<Hints> {
        let Finding::Wrong { seed, lapse } = &self.finding else {
            return None;
        };
        hints::find(&self.case, &self.gathered, *seed, lapse).await
    }
}
