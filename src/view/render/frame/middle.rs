//! The middle of a frame in columns of text: the board, and what stands beside it.

use super::model::{Frame, GAP, SearchPanels};
use super::variables::Variable;
use crate::view::render::columns::{Spare, beside, exactly, flow, padded, widest};
use crate::view::render::legend::Key;
use crate::view::render::table_layout::{self, Fit};
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Span, Table, Window, code};

/// Code narrower than this wraps too much to be read.
const NARROWEST_CODE: usize = 26;

/// The longest line of our own code, with its gutter.
const WHOLE_CODE_WIDTH: usize = 47;

/// The block check down to its comparison, and the whole of it.
const SHORT_CODE: usize = 9;
const WHOLE_CHECK: usize = 15;

/// The column of the calls: `f() g=143  [16] resumes`.
const CALLS_WIDTH: usize = 24;

/// The same on a 4×4 board.
const NARROWEST_CALLS: usize = 20;

/// A title and four calls.
const LOWEST_CALLS: usize = 5;

/// The running line with its values, where it stands beside the board.
const WORKED_HEIGHT: usize = 2;

/// Four lines of bars and the axis.
pub(super) const LOWEST_PLOT: usize = 5;

/// A narrower one has no room to say what it covers.
const NARROWEST_PLOT: usize = 40;

/// What found no room under the board, and would like to stand beside it.
#[derive(Clone, Copy)]
pub(super) struct Strays {
    pub worked: bool,
    pub plot: bool,
}

/// The board and what stands beside it: the code over the close-up, or in a wide window the code
/// and then a third column of the close-up over the calls.
pub(super) struct Middle<'a> {
    frame: &'a Frame,
    panels: &'a SearchPanels,
    pub board: Vec<Line>,
    close_up: Vec<Line>,
    side_width: usize,
    pub has_third_column: bool,
}

impl<'a> Middle<'a> {
    pub fn new(
        frame: &'a Frame,
        panels: &'a SearchPanels,
        board: &Table,
        width: usize,
    ) -> Option<Self> {
        let close_up = table_layout::lay_out(&panels.close_up, Fit::Compact);
        let two_columns = GAP + WHOLE_CODE_WIDTH + GAP + widest(&close_up).max(CALLS_WIDTH);
        let mut lines = table_layout::lay_out(board, Fit::Plain);
        let has_third_column = widest(&lines) + two_columns <= width;
        if has_third_column {
            let roomy = table_layout::lay_out(board, Fit::Roomy);
            if widest(&roomy) + two_columns <= width {
                lines = roomy;
            }
        }
        let gap = if has_third_column { GAP } else { 1 };
        let side_width = width.checked_sub(widest(&lines))?.saturating_sub(gap);
        Some(Self {
            frame,
            panels,
            board: lines,
            close_up,
            side_width,
            has_third_column,
        })
    }

    pub fn has_code(&self) -> bool {
        self.side_width >= NARROWEST_CODE
    }

    /// Whether the calls get a column: the third, or the room under a small board.
    pub fn has_calls(&self, height: usize) -> bool {
        let is_tall_enough = height >= self.board.len() + LOWEST_CALLS;
        self.has_third_column || (is_tall_enough && widest(&self.board) >= NARROWEST_CALLS)
    }

    pub fn least_height(&self) -> usize {
        if self.has_third_column {
            WHOLE_CHECK
        } else if self.has_code() {
            SHORT_CODE + self.close_up.len().max(self.frame.legend.len())
        } else {
            0
        }
    }

    pub fn whole_check_height(&self) -> usize {
        if self.has_third_column || !self.has_code() {
            return 0;
        }
        WHOLE_CHECK + 1 + self.close_up.len()
    }

    pub fn lay_out(&self, height: usize, strays: Strays) -> Vec<Line> {
        let lines = if self.has_third_column {
            beside(self.board.clone(), self.two_columns(height, strays), GAP)
        } else {
            let side = self.one_column(height, strays);
            beside(self.board_over_calls(height), side, 1)
        };
        exactly(lines, height)
    }

    fn board_over_calls(&self, height: usize) -> Vec<Line> {
        let mut lines = self.board.clone();
        if self.has_calls(height) {
            for call in self.frame.calls.column(height - lines.len()) {
                lines.push(wrap(&call, widest(&self.board)).remove(0));
            }
        }
        lines
    }

    fn two_columns(&self, height: usize, strays: Strays) -> Vec<Line> {
        let third_width = widest(&self.close_up).max(CALLS_WIDTH);
        let widest_code = match self.panels.function {
            Some(_) => WHOLE_CODE_WIDTH + 2 * GAP,
            None => 2 * WHOLE_CODE_WIDTH,
        };
        let code_width = widest_code.min(self.side_width - third_width - GAP);
        let mut spare = Spare(height.saturating_sub(WHOLE_CHECK));
        let below = self.strays(strays, &mut spare);
        let height = height - below.len();
        let code = padded(self.code(code_width, height), code_width);
        let mut third = self.close_up.clone();
        third.push(Line::default());
        third.extend(self.frame.calls.column(height.saturating_sub(third.len())));
        third.truncate(height);
        [beside(code, third, GAP), below].concat()
    }

    fn one_column(&self, height: usize, strays: Strays) -> Vec<Line> {
        let least_code = if self.has_code() { SHORT_CODE } else { 0 };
        let mut spare = Spare(height.saturating_sub(least_code));
        let (mut below, has_legend) = self.close_up_within(&mut spare);
        if !self.has_code() {
            return below;
        }
        let strays = self.strays(strays, &mut spare);
        let keys = flow(self.frame.keys(), GAP, self.side_width);
        if !has_legend && spare.take(keys.len()) {
            below.extend(keys);
        }
        below.extend(strays);
        if !below.is_empty() && spare.take(1) {
            below.insert(0, Line::default());
        }
        // The code has a gutter, and the rest keeps the same distance from the board where it can.
        let indent = usize::from(widest(&below) < self.side_width);
        let mut lines = self.code(self.side_width, height - below.len());
        for line in below {
            lines.push(Line::from(Span::spaces(indent)).then(line));
        }
        lines
    }

    /// The close-up, if it fits, and whether the legend found room beside it.
    fn close_up_within(&self, spare: &mut Spare) -> (Vec<Line>, bool) {
        if widest(&self.close_up) > self.side_width || !spare.take(self.close_up.len()) {
            return (Vec::new(), false);
        }
        match self.close_up_with_legend() {
            Some(both) if spare.take(both.len() - self.close_up.len()) => (both, true),
            _ => (self.close_up.clone(), false),
        }
    }

    fn close_up_with_legend(&self) -> Option<Vec<Line>> {
        let roomy = beside(self.close_up.clone(), self.frame.keys().collect(), 1);
        if widest(&roomy) <= self.side_width {
            return Some(roomy);
        }
        let keys = self.frame.legend.iter().map(Key::tight).collect();
        let tight = beside(self.close_up.clone(), keys, 1);
        (widest(&tight) <= self.side_width).then_some(tight)
    }

    fn strays(&self, strays: Strays, spare: &mut Spare) -> Vec<Line> {
        let width = self.side_width - 1;
        let mut lines = Vec::new();
        // A learner's code needs the lines more, and has little that can be worked out.
        let wants_worked = strays.worked && self.panels.function.is_some();
        if wants_worked && spare.take(WORKED_HEIGHT) {
            for line in &self.frame.worked {
                lines.extend(wrap(line, width));
            }
            lines.drain(..lines.len().saturating_sub(WORKED_HEIGHT));
            lines.resize(WORKED_HEIGHT, Line::default());
        }
        let wants_plot = strays.plot && width >= NARROWEST_PLOT;
        if let Some(plot) = &self.frame.plot
            && wants_plot
            && spare.take(LOWEST_PLOT)
        {
            let height = LOWEST_PLOT;
            lines.extend(plot.lay_out(Window { width, height }));
        }
        lines
    }

    /// Exactly `height` lines: the running part, with the code around it if that fits, over a
    /// learner's own variables.
    fn code(&self, width: usize, height: usize) -> Vec<Line> {
        let own = self
            .frame
            .variables
            .iter()
            .filter(|variable| variable.is_own);
        let mut own = flow(own.map(Variable::line), 1, width - GAP);
        own.truncate(height / 3);
        let height = height - own.len();
        let code = match self.with_code_around(width, height) {
            Some(lines) => lines,
            None => code::lay_out(&self.frame.code, width, height),
        };
        [exactly(code, height), beside(Vec::new(), own, GAP)].concat()
    }

    fn with_code_around(&self, width: usize, height: usize) -> Option<Vec<Line>> {
        let excerpt = self.panels.function.as_ref()?.excerpt(height)?;
        let lines = code::lay_out(&excerpt, width, usize::MAX);
        (lines.len() <= height).then_some(lines)
    }
}
