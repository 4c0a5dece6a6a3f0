//! A program's frame in a window: the board beside the code and the output, over the variables and the words.

use super::model::{Count, Frame, ProgramPanels};
use super::variables::Variable;
use crate::view::render::columns::{Spare, beside, flow, widest};
use crate::view::render::table::Crop;
use crate::view::render::table_layout::{self, Fit};
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Table, Window, code};

const GAP: usize = 2;
/// Code narrower or lower than this cannot be followed, so the board is cut down first.
const NARROWEST_CODE: usize = 34;
const LOWEST_CODE: usize = 5;
/// Beside a board, the calls get a column of their own if the code keeps this width.
const ROOMY_CODE: usize = 64;
const CALLS_WIDTH: usize = 30;
/// The step and the counts of nearly every run fit in this, so the legend can stay beside them.
const WIDEST_HEADING: usize = 80;
/// The lines that each part under the board has at every step, so that nothing jumps.
const VARIABLE_LINES: usize = 2;
const WORKED_LINES: usize = 2;
const SENTENCE_LINES: usize = 2;

impl Frame {
    /// The lines, and the part of the board that they show if not all of it.
    pub(super) fn arrange_program(
        &self,
        panels: &ProgramPanels,
        window: Window,
        corner: Option<(usize, usize)>,
    ) -> Option<(Vec<Line>, Option<Crop>)> {
        let with = |board: Option<&Table>| self.place_program(panels, board, window);
        let cropped = || {
            let crops = self.board.crops().skip(1).map(|crop| corner.map_or(crop, |corner| crop.moved_to(corner)));
            crops.into_iter().find_map(|crop| Some((with(Some(&self.board.cut(crop)))?, Some(crop))))
        };
        let with_board = panels.has_board.then(|| with(Some(&self.board)).map(|lines| (lines, None)).or_else(cropped));
        with_board.flatten().or_else(|| Some((with(None)?, None)))
    }

    /// As tall as the whole board needs.
    pub(super) fn print_program(&self, panels: &ProgramPanels, window: Window) -> Vec<Line> {
        let board = Some(&self.board).filter(|_| panels.has_board);
        let whole = (window.height..2 * window.height)
            .find_map(|height| self.place_program(panels, board, Window { height, ..window }));
        whole.or_else(|| Some(self.arrange_program(panels, window, None)?.0)).unwrap_or_default()
    }

    fn place_program(
        &self,
        panels: &ProgramPanels,
        board: Option<&Table>,
        Window { width, height }: Window,
    ) -> Option<Vec<Line>> {
        let board = board.map(|board| table_layout::lay_out(board, Fit::Plain)).unwrap_or_default();
        let gap = if board.is_empty() { 0 } else { GAP };
        let side_width =
            width.checked_sub(widest(&board) + gap).filter(|&side| side >= NARROWEST_CODE || board.is_empty())?;
        let mut heading =
            flow(std::iter::once(self.title.clone()).chain(self.counts.iter().map(Count::line)), GAP, width);
        let has_column = side_width >= ROOMY_CODE + GAP + CALLS_WIDTH;
        let least_middle = board.len().max(LOWEST_CODE);
        let mut spare = Spare(height.checked_sub(1 + least_middle + 1 + 1 + SENTENCE_LINES)?);
        let has_call_line = !has_column && spare.take(1);
        let (mut worked_height, mut variable_height) = (1, 1);
        spare.grow(&mut worked_height, WORKED_LINES);
        spare.grow(&mut variable_height, VARIABLE_LINES);
        let legend = Line::join(self.keys().filter(|_| !board.is_empty()), "  ");
        let legend_is_above = WIDEST_HEADING + legend.width() <= width && heading[0].width() < WIDEST_HEADING;
        if legend_is_above && legend.width() > 0 {
            heading[0] = heading[0].clone().padded(width - legend.width()).then(legend);
        }
        let has_legend = !board.is_empty() && !legend_is_above && spare.take(1);
        let gaps = usize::from(spare.take(2));
        let middle_height = least_middle + usize::from(has_legend) + spare.0;

        let keys = flow(self.keys().filter(|_| has_legend), 1, widest(&board).max(1));
        let left: Vec<Line> = board.into_iter().chain(keys).take(middle_height).collect();
        let code_width = if has_column { side_width - GAP - CALLS_WIDTH } else { side_width };
        let mut right = self.code_and_output(panels, Window { width: code_width, height: middle_height });
        if has_column {
            let calls = self.calls.column(middle_height).iter().map(|line| first_row(line, CALLS_WIDTH)).collect();
            right = beside(right.into_iter().map(|line| line.padded(code_width)).collect(), calls, GAP);
        }
        let mut lines = exactly(heading, 1 + gaps);
        lines.extend(exactly(beside(left, right, gap), middle_height + gaps));
        lines.extend(has_call_line.then(|| self.call_line(width)));
        lines.extend(exactly(self.variables_within(width, variable_height), variable_height));
        lines.extend(exactly(self.worked_within(width, worked_height), worked_height));
        lines.extend(wrap(&self.sentence, width).into_iter().take(SENTENCE_LINES));
        (widest(&lines) <= width).then_some(lines)
    }

    /// The output takes what it needs of a third, or of whatever a short function leaves.
    fn code_and_output(&self, panels: &ProgramPanels, Window { width, height }: Window) -> Vec<Line> {
        let room = (height / 3).max(height.saturating_sub(self.code.len() + 1)).min(height - LOWEST_CODE);
        let rows = panels.output.len().min(room.saturating_sub(1));
        let mut output: Vec<Line> =
            panels.output[panels.output.len() - rows..].iter().map(|line| first_row(line, width)).collect();
        if rows > 0 {
            output.insert(0, Line::faint(panels.output_title.clone()));
        }
        let code_height = height - output.len();
        [exactly(code::lay_out(&self.code, width, code_height), code_height), output].concat()
    }

    fn call_line(&self, width: usize) -> Line {
        let title = Line::faint(format!("{}  ", self.calls.title));
        let calls = self.calls.line(width.saturating_sub(title.width()));
        first_row(&title.then(calls), width)
    }

    /// If they do not all fit, those without a value go first.
    fn variables_within(&self, width: usize, height: usize) -> Vec<Line> {
        let lines = |is_shown: fn(&&Variable) -> bool| {
            flow(self.variables.iter().filter(is_shown).map(Variable::line), 1, width)
        };
        Some(lines(|_| true))
            .filter(|all| all.len() <= height)
            .unwrap_or_else(|| lines(|variable| variable.value.is_some()))
    }

    /// If they do not all fit, the forms with the fewest values go first.
    fn worked_within(&self, width: usize, height: usize) -> Vec<Line> {
        let from = |first: usize| flow(self.worked.iter().skip(first).cloned(), 1, width);
        let last = self.worked.len().saturating_sub(1);
        (0..last.min(3)).map(from).find(|lines| lines.len() <= height).unwrap_or_else(|| from(last))
    }
}

fn exactly(mut lines: Vec<Line>, height: usize) -> Vec<Line> {
    lines.resize(height, Line::default());
    lines
}

fn first_row(line: &Line, width: usize) -> Line {
    if line.width() <= width { line.clone() } else { wrap(line, width).swap_remove(0) }
}
