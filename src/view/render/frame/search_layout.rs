//! A frame of our search in a window.
//!
//! The status stands at the top, the board in the middle with the code beside it, and the words
//! and the strip below. Spare lines are then handed out, to the most useful first. Each part has
//! the same height at every step, so that nothing jumps.

use super::middle::{LOWEST_PLOT, Middle, Strays};
use super::model::{Arranged, Frame, GAP, SearchPanels};
use super::stages;
use super::values::Strip;
use crate::view::render::columns::{Spare, beside, flow, padded, widest};
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Role, Table, Window};

/// The columns that the longest sentence of a step takes, with some lost to wrapping.
const LONGEST_SENTENCE: usize = 112;

/// A taller plot would outweigh the board.
const TALLEST_PLOT: usize = 11;

/// Few block checks are longer.
const TALLEST_LEARNERS_CODE: usize = 30;

/// What a small window may have to do without.
#[derive(Clone, Copy)]
struct Needs {
    code: bool,
    strip: bool,
    /// The counts may take a second line even if that leaves none for the rest.
    all_counts: bool,
}

impl Needs {
    const CODE_AND_STRIP: Self = Self {
        code: true,
        strip: true,
        all_counts: false,
    };
    const CODE: Self = Self {
        strip: false,
        ..Self::CODE_AND_STRIP
    };
    const STRIP: Self = Self {
        code: false,
        ..Self::CODE_AND_STRIP
    };
    const NOTHING: Self = Self {
        code: false,
        ..Self::CODE
    };
}

/// The lines that each part gets.
struct Plan {
    heading: usize,
    middle: usize,
    words: usize,
    worked_is_below: bool,
    /// 0 if it does not stand below.
    plot: usize,
    legend: Legend,
    gaps: Gaps,
}

/// Where a blank line stands.
struct Gaps {
    under_status: bool,
    over_words: bool,
    over_strip: bool,
    over_plot: bool,
}

enum Legend {
    BesideStrip(Vec<Line>),
    UnderStrip(Vec<Line>),
    /// Or beside the board.
    Absent,
}

pub(super) struct SearchLayout<'a> {
    pub frame: &'a Frame,
    pub panels: &'a SearchPanels,
}

impl SearchLayout<'_> {
    /// With all its parts, in a window made as much taller as they need.
    pub fn whole(&self, window: Window) -> Option<Vec<Line>> {
        let needs = Needs {
            code: true,
            strip: true,
            all_counts: true,
        };
        for height in window.height..2 * window.height {
            if let Some(arranged) =
                self.place(&self.frame.board, needs, Window { height, ..window })
            {
                return Some(arranged.lines);
            }
        }
        None
    }

    /// A small window loses the strip or the code first, and only then a part of the board.
    pub fn arrange(&self, window: Window, corner: Option<(usize, usize)>) -> Option<Arranged> {
        let board = &self.frame.board;
        for needs in [
            Needs::CODE_AND_STRIP,
            Needs::CODE,
            Needs::STRIP,
            Needs::NOTHING,
        ] {
            if let Some(arranged) = self.place(board, needs, window) {
                return Some(arranged);
            }
        }
        for needs in [Needs::CODE_AND_STRIP, Needs::STRIP, Needs::NOTHING] {
            for crop in board.crops().skip(1) {
                let crop = corner.map_or(crop, |corner| crop.moved_to(corner));
                if let Some(arranged) = self.place(&board.cut(crop), needs, window) {
                    return Some(Arranged {
                        crop: Some(crop),
                        ..arranged
                    });
                }
            }
        }
        None
    }

    fn place(&self, board: &Table, needs: Needs, window: Window) -> Option<Arranged> {
        let width = window.width;
        let middle = Middle::new(self.frame, self.panels, board, width)?;
        if needs.code && !middle.has_code() {
            return None;
        }
        let plan = self.plan(&middle, needs, window)?;
        let strays = Strays {
            worked: !plan.worked_is_below,
            plot: plan.plot == 0,
        };

        let mut lines = self.frame.heading(width);
        lines.truncate(plan.heading);
        lines.push(self.stage_line(width, !middle.has_calls(plan.middle)));
        lines.extend(self.frame.variable_lines(width));
        lines.extend(blank(plan.gaps.under_status));
        lines.extend(middle.lay_out(plan.middle, strays));
        lines.extend(blank(plan.gaps.over_words));
        lines.extend(self.words(&plan, width));
        lines.extend(blank(plan.gaps.over_strip));
        lines.extend(self.strip_and_legend(needs, plan.legend, width));
        if let Some(plot) = &self.frame.plot
            && plan.plot > 0
        {
            let height = plan.plot;
            lines.extend(blank(plan.gaps.over_plot));
            lines.extend(plot.lay_out(Window { width, height }));
        }
        while lines.pop_if(|line| line.text().trim().is_empty()).is_some() {}
        (widest(&lines) <= width).then_some(Arranged {
            has_plot: lines.iter().any(has_curve),
            lines,
            crop: None,
        })
    }

    fn strip_and_legend(&self, needs: Needs, legend: Legend, width: usize) -> Vec<Line> {
        let strip = if needs.strip {
            self.panels.strip.lay_out(width)
        } else {
            Vec::new()
        };
        match legend {
            Legend::BesideStrip(keys) => {
                let strip = padded(strip, width.saturating_sub(widest(&keys)));
                beside(strip, keys, 0)
            }
            Legend::UnderStrip(keys) => [strip, keys].concat(),
            Legend::Absent => strip,
        }
    }

    /// Shares out the window's lines. `None` if it lacks those that `needs` asks for.
    fn plan(
        &self,
        middle: &Middle,
        needs: Needs,
        Window { width, height }: Window,
    ) -> Option<Plan> {
        let whole_heading = self.frame.heading(width).len();
        let mut heading = if needs.all_counts { whole_heading } else { 1 };
        let status = heading + 1 + self.frame.variable_lines(width).len();
        let sentence = wrap(&self.frame.sentence, width)
            .len()
            .max(LONGEST_SENTENCE.div_ceil(width));
        let strip = if needs.strip { Strip::HEIGHT } else { 0 };
        let mut middle_height = middle.board.len();
        let mut spare = Spare(height.checked_sub(status + middle_height + sentence + strip)?);

        let worked_is_below = spare.take(1);
        spare.grow(&mut middle_height, middle.least_height());
        spare.grow(&mut heading, whole_heading);
        let mut plot = if self.frame.plot.is_some() && spare.take(LOWEST_PLOT) {
            LOWEST_PLOT
        } else {
            0
        };
        let legend = if middle.has_third_column {
            self.legend_below(needs, width, &mut spare)
        } else {
            Legend::Absent
        };
        let gaps = Gaps {
            over_words: spare.take(1),
            over_strip: needs.strip && spare.take(1),
            under_status: spare.take(1),
            over_plot: plot > 0 && spare.take(1),
        };
        spare.grow(&mut middle_height, middle.whole_check_height());
        if plot > 0 {
            spare.grow(&mut plot, TALLEST_PLOT);
        }
        if middle.has_third_column {
            let all_code = self
                .panels
                .function
                .as_ref()
                .map_or(TALLEST_LEARNERS_CODE, |function| function.lines.len());
            spare.grow(&mut middle_height, all_code);
        }
        let words = sentence + usize::from(worked_is_below);
        Some(Plan {
            heading,
            middle: middle_height,
            words,
            worked_is_below,
            plot,
            legend,
            gaps,
        })
    }

    /// The stages on the left, and on the right the calls that have no column of their own.
    fn stage_line(&self, width: usize, with_calls: bool) -> Line {
        let stages = wrap(&stages::line(&self.panels.stages), width).remove(0);
        let calls = self.frame.calls.line(if with_calls {
            width.saturating_sub(stages.width() + 1)
        } else {
            0
        });
        if calls.width() == 0 {
            stages
        } else {
            stages.padded(width - calls.width()).then(calls)
        }
    }

    /// The running line with its values, in the lines that the sentence leaves, then the sentence.
    fn words(&self, plan: &Plan, width: usize) -> Vec<Line> {
        let (sentence, height) = (wrap(&self.frame.sentence, width), plan.words);
        let mut lines = Vec::new();
        if plan.worked_is_below {
            lines = flow(self.frame.worked.iter().cloned(), 3, width);
            lines.resize(lines.len().max(1), Line::default());
            lines.drain(..lines.len().saturating_sub(height - sentence.len()));
        }
        lines.extend(sentence);
        lines.resize(height, Line::default());
        lines
    }

    fn legend_below(&self, needs: Needs, width: usize, spare: &mut Spare) -> Legend {
        let from = self.panels.strip.steady_width(self.frame.board.cells.len()) + GAP;
        let keys = flow(self.frame.keys(), 1, width.saturating_sub(from).max(1));
        if needs.strip && from < width && keys.len() <= Strip::HEIGHT {
            return Legend::BesideStrip(keys);
        }
        let keys = flow(self.frame.keys(), GAP, width);
        if spare.take(keys.len()) {
            Legend::UnderStrip(keys)
        } else {
            Legend::Absent
        }
    }
}

fn blank(is_wanted: bool) -> Option<Line> {
    is_wanted.then(Line::default)
}

fn has_curve(line: &Line) -> bool {
    line.0.iter().any(|span| span.role == Role::Curve)
}
