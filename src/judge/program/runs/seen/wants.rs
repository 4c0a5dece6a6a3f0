//! What a run may have lacked: input, arguments or a file.

use super::Inspection;
use crate::c::WantedFile;
use crate::c::vm::{FaultKind, PointerProblem, Stop};

impl Inspection<'_> {
    /// Whether its search began with all the input that it needs.
    pub(super) fn had_its_input(&self) -> bool {
        match self.before_search() {
            _ if self.run.watch.posed.took_input => true,
            Some(before) => !before.wanted_input,
            None => {
                !self.setting.input.is_empty() || self.run.machine.files_read().next().is_some()
            }
        }
    }

    /// It may be waiting to be told to begin, or to print what it has made.
    pub(super) fn lacks_input(&self) -> bool {
        let run = self.run;
        let has_searched = self.before_search().is_some() && self.had_its_input();
        let has_shown_its_result = !run.has_board() || self.output_since_board().has_grid();
        run.machine.wanted_input() && !(has_searched && has_shown_its_result)
    }

    /// It has said how it is to be called, or has used an argument that is not there.
    pub(super) fn lacks_arguments(&self) -> bool {
        let has_begun = self.run.watch.record.tries > 0 || self.output.has_grid();
        if has_begun || !self.setting.arguments.is_empty() {
            return false;
        }
        let program = self.run.program();
        let parameters = program
            .entry
            .map_or(&[][..], |main| &program.functions[main].parameters);
        let is_argv = |name: &str| {
            parameters
                .get(1)
                .is_some_and(|&id| *program.variables[id].name == *name)
        };
        match self.run.end.as_deref() {
            _ if program.is_form || program.has_harness => false,
            Some(&Stop::Exited(status)) => {
                (status != 0 || !self.transcript.all.is_empty()) && program.mentions(parameters)
            }
            Some(Stop::Fault(fault)) => match &fault.kind {
                FaultKind::Index { name, .. } => is_argv(name),
                FaultKind::Pointer {
                    problem: PointerProblem::Null,
                    ..
                } => program.mentions(parameters),
                _ => false,
            },
            _ => false,
        }
    }

    /// A file that may account for whatever it did. Only the answer to a puzzle shows that none was needed.
    pub(super) fn wanted_file(&self, has_answer: bool) -> Option<WantedFile> {
        let (machine, has_puzzle) = (&self.run.machine, !self.puzzles.is_empty());
        match machine.missing_files().first() {
            _ if has_answer && has_puzzle => None,
            Some(missing) => Some(missing.clone()),
            None if has_puzzle || has_answer && machine.uses_chance() => None,
            None => machine.exhausted_file(),
        }
    }

    /// What it has read of each file, and of standard input.
    pub(super) fn texts_read(&self) -> impl Iterator<Item = &[u8]> {
        let machine = &self.run.machine;
        let files = machine.files_read().map(|(_, read)| read);
        files.chain([&self.setting.input[..machine.input_read()]])
    }

    pub(super) fn has_other_input(&self) -> bool {
        let read = Vec::from_iter(self.texts_read()).join(&b'\n');
        let read = String::from_utf8_lossy(&read);
        let puzzles = || {
            self.puzzles
                .iter()
                .filter(|puzzle| puzzle.is_input)
                .map(|puzzle| &puzzle.givens)
        };
        let givens: usize = puzzles().map(|givens| givens.filled_cells().count()).sum();
        let cells = puzzles().count() * self.size.cells();
        let words = read
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let symbols = match self.size.n() < 10 || words.clone().count() < givens {
            true => words.flat_map(str::chars).count(),
            false => words.count(),
        };
        // Empty cells are zeros, or marks that are not counted.
        symbols > cells || symbols > givens && !read.contains('0')
    }
}
