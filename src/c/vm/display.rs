//! What a form displays, and what else is shown under a program's output.

use super::Machine;

/// One long remark in a grid must not push the rows of a board apart.
const WIDEST_COLUMN: usize = 3;

impl Machine {
    /// What a form displays now: its grids' rows with tabs between the cells, then the labels and text boxes that it has
    /// written, then its message boxes. `None` for a console program.
    pub fn display(&self) -> Option<String> {
        self.program.is_form.then(|| self.world.form.display())
    }

    /// The same for a screen: the cells stand in columns, with spaces between them.
    pub fn aligned_display(&self) -> Option<String> {
        let display = self.display()?;
        let rows = display.lines().filter(|line| line.contains('\t'));
        let width = rows
            .flat_map(|row| row.split('\t'))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
            .min(WIDEST_COLUMN);
        let mut aligned = String::new();
        for line in display.lines() {
            if line.contains('\t') {
                let cells: Vec<String> = line
                    .split('\t')
                    .map(|cell| format!("{cell:>width$}"))
                    .collect();
                aligned += &cells.join(" ");
            } else {
                aligned += line;
            }
            aligned.push('\n');
        }
        Some(aligned)
    }

    /// What stands under its output while it is stepped through: a form's display, or the file that it is writing.
    /// `None` if it can have neither.
    pub fn under_output(&self) -> Option<String> {
        let file = || self.may_use_files().then(|| self.last_file_shown());
        self.aligned_display().or_else(file)
    }

    /// It changes whenever either may have.
    pub fn display_version(&self) -> u64 {
        self.world.display_version
    }
}
