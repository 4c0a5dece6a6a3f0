//! A program's frame in a window: the board beside the code and the output, over the variables and the words.

use super::model::{Arranged, Frame, GAP, ProgramPanels};
use super::variables::Variable;
use crate::view::render::columns::{Spare, beside, flow, widest};
use crate::view::render::table_layout::{self, Fit};
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Table, Window, code};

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

pub(super) struct ProgramLayout<'a> {
    pub frame: &'a Frame,
    pub panels: &'a ProgramPanels,
}

impl ProgramLayout<'_> {
    /// As tall as the whole board needs.
    pub fn whole(&self, window: Window) -> Option<Vec<Line>> {
        let board = self.panels.has_board.then_some(&self.frame.board);
        let mut heights = window.height..2 * window.height;
        heights.find_map(|height| self.place(board, Window { height, ..window }))
    }

    /// With the whole board, or else a part of it, or else none.
    pub fn arrange(&self, window: Window, corner: Option<(usize, usize)>) -> Option<Arranged> {
        let board = &self.frame.board;
        let arranged = |lines, crop| {
            Some(Arranged {
                lines,
                crop,
                has_plot: false,
            })
        };
        if self.panels.has_board {
            if let Some(lines) = self.place(Some(board), window) {
                return arranged(lines, None);
            }
            for crop in board.crops().skip(1) {
                let crop = corner.map_or(crop, |corner| crop.moved_to(corner));
                if let Some(lines) = self.place(Some(&board.cut(crop)), window) {
                    return arranged(lines, Some(crop));
                }
            }
        }
        arranged(self.place(None, window)?, None)
    }

    fn place(&self, board: Option<&Table>, Window { width, height }: Window) -> Option<Vec<Line>> {
        let board = board
            .map(|board| table_layout::lay_out(board, Fit::Plain))
            .unwrap_or_default();
        let gap = if board.is_empty() { 0 } else { GAP };
        let side_width = width
            .checked_sub(widest(&board) + gap)
            .filter(|&side| side >= NARROWEST_CODE || board.is_empty())?;
        let mut heading = self.frame.heading(width);
        let has_column = side_width >= ROOMY_CODE + GAP + CALLS_WIDTH;
        let least_middle = board.len().max(LOWEST_CODE);
        let mut spare = Spare(height.checked_sub(1 + least_middle + 1 + 1 + SENTENCE_LINES)?);
        let has_call_line = !has_column && spare.take(1);
        let (mut worked_height, mut variable_height) = (1, 1);
        spare.grow(&mut worked_height, WORKED_LINES);
        spare.grow(&mut variable_height, VARIABLE_LINES);
        let legend = Line::join(self.frame.keys().filter(|_| !board.is_empty()), "  ");
        let legend_is_above =
            WIDEST_HEADING + legend.width() <= width && heading[0].width() < WIDEST_HEADING;
        if legend_is_above && legend.width() > 0 {
            heading[0] = heading[0]
                .clone()
                .padded(width - legend.width())
                .then(legend);
        }
        let has_legend = !board.is_empty() && !legend_is_above && spare.take(1);
        let gaps = usize::from(spare.take(2));
        let middle_height = least_middle + usize::from(has_legend) + spare.0;

        let keys = flow(
            self.frame.keys().filter(|_| has_legend),
            1,
            widest(&board).max(1),
        );
        let left: Vec<Line> = board.into_iter().chain(keys).take(middle_height).collect();
        let code_width = if has_column {
            side_width - GAP - CALLS_WIDTH
        } else {
            side_width
        };
        let mut right = self.code_and_output(Window {
            width: code_width,
            height: middle_height,
        });
        if has_column {
            let calls = self
                .frame
                .calls
                .column(middle_height)
                .iter()
                .map(|line| first_row(line, CALLS_WIDTH))
                .collect();
            right = beside(
                right
                    .into_iter()
                    .map(|line| line.padded(code_width))
                    .collect(),
                calls,
                GAP,
            );
        }
        let mut lines = exactly(heading, 1 + gaps);
        lines.extend(exactly(beside(left, right, gap), middle_height + gaps));
        lines.extend(has_call_line.then(|| self.call_line(width)));
        lines.extend(exactly(
            self.variables_within(width, variable_height),
            variable_height,
        ));
        lines.extend(exactly(
            self.worked_within(width, worked_height),
            worked_height,
        ));
        lines.extend(
            wrap(&self.frame.sentence, width)
                .into_iter()
                .take(SENTENCE_LINES),
        );
        (widest(&lines) <= width).then_some(lines)
    }

    /// The output takes what it needs of a third, or of whatever a short function leaves.
    fn code_and_output(&self, Window { width, height }: Window) -> Vec<Line> {
        let room = (height / 3)
            .max(height.saturating_sub(self.frame.code.len() + 1))
            .min(height - LOWEST_CODE);
        let rows = self.panels.output.len().min(room.saturating_sub(1));
        let mut output: Vec<Line> = self.panels.output[self.panels.output.len() - rows..]
            .iter()
            .map(|line| first_row(line, width))
            .collect();
        if rows > 0 {
            output.insert(0, Line::faint(self.panels.output_title.clone()));
        }
        let code_height = height - output.len();
        [
            exactly(
                code::lay_out(&self.frame.code, width, code_height),
                code_height,
            ),
            output,
        ]
        .concat()
    }

    fn call_line(&self, width: usize) -> Line {
        let title = Line::faint(format!("{}  ", self.frame.calls.title));
        let calls = self.frame.calls.line(width.saturating_sub(title.width()));
        first_row(&title.then(calls), width)
    }

    /// If they do not all fit, those without a value go first.
    fn variables_within(&self, width: usize, height: usize) -> Vec<Line> {
        let lines = |is_shown: fn(&&Variable) -> bool| {
            flow(
                self.frame
                    .variables
                    .iter()
                    .filter(is_shown)
                    .map(Variable::line),
                1,
                width,
            )
        };
        Some(lines(|_| true))
            .filter(|all| all.len() <= height)
            .unwrap_or_else(|| lines(|variable| variable.value.is_some()))
    }

    /// If they do not all fit, the forms with the fewest values go first.
    fn worked_within(&self, width: usize, height: usize) -> Vec<Line> {
        let from = |first: usize| flow(self.frame.worked.iter().skip(first).cloned(), 1, width);
        let last = self.frame.worked.len().saturating_sub(1);
        (0..last.min(3))
            .map(from)
            .find(|lines| lines.len() <= height)
            .unwrap_or_else(|| from(last))
    }
}

fn exactly(mut lines: Vec<Line>, height: usize) -> Vec<Line> {
    lines.resize(height, Line::default());
    lines
}

fn first_row(line: &Line, width: usize) -> Line {
    if line.width() <= width {
        line.clone()
    } else {
        wrap(line, width).swap_remove(0)
    }
}
