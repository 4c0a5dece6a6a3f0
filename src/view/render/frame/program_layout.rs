//! A program's frame in a window: the board and the data beside the code and the output, over the
//! variables and the words.

use super::model::{Arranged, Frame, GAP, ProgramPanels};
use super::program_data_layout::{self as data_layout, Room};
use super::variables::Variable;
use crate::view::render::columns::{Spare, beside, exactly, flow, padded, widest};
use crate::view::render::table_layout::{self, Fit};
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Table, Window, code};

/// Code narrower or lower than this cannot be followed, so the board is cut down first.
const NARROWEST_CODE: usize = 34;
const LOWEST_CODE: usize = 5;
/// Beside a board, the calls get a column of their own if the code keeps this width.
const ROOMY_CODE: usize = 64;
const CALLS_WIDTH: usize = 30;
/// What they must leave for the data, if there is any.
const DATA_WIDTH: usize = 40;
/// The step and the counts of nearly every run fit in this, so the legend can stay beside them.
const WIDEST_HEADING: usize = 80;
/// The lines that each part under the board has at every step, so that nothing jumps.
const VARIABLE_LINES: usize = 2;
const WORKED_LINES: usize = 2;
const SENTENCE_LINES: usize = 2;

/// On paper, data that does not fit beside the code stands under it, in up to this many lines.
const LONGEST_BAND: usize = 60;

/// The lines that each part gets.
struct Plan {
    middle: usize,
    variables: usize,
    worked: usize,
    /// The blank lines over the middle, and again under it.
    gaps: usize,
    has_call_line: bool,
    has_legend_line: bool,
}

impl Plan {
    /// Spare lines go to the most useful part first. `None` if the window is too low.
    fn new(
        height: usize,
        board_height: usize,
        wants_call_line: bool,
        wants_legend_line: bool,
    ) -> Option<Self> {
        let least_middle = board_height.max(LOWEST_CODE);
        // The heading, the variables and the worked line take one each.
        let mut spare = Spare(height.checked_sub(3 + least_middle + SENTENCE_LINES)?);
        let has_call_line = wants_call_line && spare.take(1);
        let mut worked = 1;
        spare.grow(&mut worked, WORKED_LINES);
        let mut variables = 1;
        spare.grow(&mut variables, VARIABLE_LINES);
        let has_legend_line = wants_legend_line && spare.take(1);
        let gaps = usize::from(spare.take(2));
        Some(Self {
            middle: least_middle + usize::from(has_legend_line) + spare.0,
            variables,
            worked,
            gaps,
            has_call_line,
            has_legend_line,
        })
    }
}

pub(super) struct ProgramLayout<'a> {
    pub frame: &'a Frame,
    pub panels: &'a ProgramPanels,
}

impl ProgramLayout<'_> {
    /// As tall as the whole board and the data need.
    pub fn whole(&self, window: Window) -> Option<Vec<Line>> {
        let board = self.panels.has_board.then_some(&self.frame.board);
        let mut heights = window.height..2 * window.height;
        heights.find_map(|height| self.place(board, Window { height, ..window }, LONGEST_BAND))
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
            if let Some(lines) = self.place(Some(board), window, 0) {
                return arranged(lines, None);
            }
            for crop in board.crops().skip(1) {
                let crop = corner.map_or(crop, |corner| crop.moved_to(corner));
                if let Some(lines) = self.place(Some(&board.cut(crop)), window, 0) {
                    return arranged(lines, Some(crop));
                }
            }
        }
        arranged(self.place(None, window, 0)?, None)
    }

    /// The data may add `band` lines to the height.
    fn place(
        &self,
        board: Option<&Table>,
        Window { width, height }: Window,
        band: usize,
    ) -> Option<Vec<Line>> {
        let mut left = match board {
            Some(board) => table_layout::lay_out(board, Fit::Plain),
            None => Vec::new(),
        };
        let has_board = !left.is_empty();
        let gap = if has_board { GAP } else { 0 };
        let side_width = width.checked_sub(widest(&left) + gap)?;
        if has_board && side_width < NARROWEST_CODE {
            return None;
        }
        let for_data = if self.panels.data.sheets.is_empty() {
            0
        } else {
            DATA_WIDTH
        };
        let has_call_column = side_width >= for_data + ROOMY_CODE + GAP + CALLS_WIDTH;
        let mut heading = self.frame.heading(width);
        let wants_legend_line = !self.put_legend_beside(&mut heading[0], width) && has_board;
        let plan = Plan::new(height, left.len(), !has_call_column, wants_legend_line)?;

        if plan.has_legend_line {
            left.extend(flow(self.frame.keys(), 1, widest(&left).max(1)));
            left.truncate(plan.middle);
        }
        let for_calls = if has_call_column {
            GAP + CALLS_WIDTH
        } else {
            0
        };
        let room = Room {
            under_board: Window {
                width: widest(&left),
                height: plan.middle.saturating_sub(left.len() + 1),
            },
            side: Window {
                width: side_width - for_calls,
                height: plan.middle,
            },
            for_output: (2 * self.panels.output.len()).min(3),
            band: Window {
                width,
                height: band,
            },
        };
        let data = data_layout::place(&self.panels.data, &room, self.panels.lang);
        let mut right = data.around(room.side, |rest| self.code_and_output(rest));
        if has_call_column {
            let calls = first_rows(&self.frame.calls.column(plan.middle), CALLS_WIDTH);
            right = beside(padded(right, room.side.width), calls, GAP);
        }
        if !data.under_board.is_empty() {
            left.push(Line::default());
            left.extend(data.under_board);
        }
        let mut lines = exactly(heading, 1 + plan.gaps);
        lines.extend(exactly(beside(left, right, gap), plan.middle + plan.gaps));
        if !data.band.is_empty() && plan.gaps == 0 {
            lines.push(Line::default());
        }
        lines.extend(data.band);
        lines.extend(self.under_the_middle(&plan, width));
        (widest(&lines) <= width).then_some(lines)
    }

    /// False if there is no room for it.
    fn put_legend_beside(&self, heading: &mut Line, width: usize) -> bool {
        let legend = Line::join(self.frame.keys(), "  ");
        let widest = if self.frame.counts.is_empty() {
            WIDEST_HEADING / 2
        } else {
            WIDEST_HEADING
        };
        let fits = widest + legend.width() <= width && heading.width() < widest;
        if fits && legend.width() > 0 {
            *heading = heading.clone().padded(width - legend.width()).then(legend);
        }
        fits
    }

    fn under_the_middle(&self, plan: &Plan, width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        if plan.has_call_line {
            lines.push(self.call_line(width));
        }
        let variables = self.variables_within(width, plan.variables);
        lines.extend(exactly(variables, plan.variables));
        lines.extend(exactly(self.worked_within(width, plan.worked), plan.worked));
        let sentence = wrap(&self.frame.sentence, width);
        lines.extend(sentence.into_iter().take(SENTENCE_LINES));
        lines
    }

    /// The output takes what it needs of a third, or of whatever a short function leaves.
    fn code_and_output(&self, Window { width, height }: Window) -> Vec<Line> {
        let left_by_code = height.saturating_sub(self.frame.code.len() + 1);
        let room = (height / 3)
            .max(left_by_code)
            .min(height.saturating_sub(LOWEST_CODE));
        let printed = &self.panels.output;
        let rows = printed.len().min(room.saturating_sub(1));
        let mut output = first_rows(&printed[printed.len() - rows..], width);
        if rows > 0 {
            output.insert(0, Line::faint(self.panels.output_title.clone()));
        }
        let code_height = height - output.len();
        let code = code::lay_out(&self.frame.code, width, code_height);
        [exactly(code, code_height), output].concat()
    }

    fn call_line(&self, width: usize) -> Line {
        let title = Line::faint(format!("{}  ", self.frame.calls.title));
        let calls = self.frame.calls.line(width.saturating_sub(title.width()));
        first_row(&title.then(calls), width)
    }

    /// If they do not all fit, those without a value go first, and then the last. They are still named.
    fn variables_within(&self, width: usize, height: usize) -> Vec<Line> {
        let mut kept: Vec<&Variable> = self.frame.variables.iter().collect();
        let mut dropped: Vec<String> = Vec::new();
        loop {
            let mut lines = flow(kept.iter().map(|variable| variable.line()), 1, width);
            let last = lines.pop().unwrap_or_default();
            let rest =
                data_layout::names_within("+", &dropped, width.saturating_sub(last.width() + 1));
            if lines.len() < height && (dropped.is_empty() || rest.width() > 0) || kept.is_empty() {
                lines.push(if dropped.is_empty() {
                    last
                } else {
                    Line::join([last, rest], " ")
                });
                return lines;
            }
            let unset = kept.iter().rposition(|variable| variable.value.is_none());
            let unchanged = kept.iter().rposition(|variable| !variable.changed);
            dropped.insert(0, kept.remove(unset.or(unchanged).unwrap_or(0)).name.text());
        }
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

fn first_row(line: &Line, width: usize) -> Line {
    if line.width() <= width {
        line.clone()
    } else {
        wrap(line, width).swap_remove(0)
    }
}

fn first_rows(lines: &[Line], width: usize) -> Vec<Line> {
    lines.iter().map(|line| first_row(line, width)).collect()
}
