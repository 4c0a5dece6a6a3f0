//! A frame in a window.
//!
//! The status stands at the top, the board in the middle with the code beside it, and the words
//! and the strip below. Spare lines are then handed out, to the most useful first. Each part has
//! the same height at every step, so that nothing jumps.

use super::middle::{GAP, LOWEST_PLOT, Middle, Strays};
use super::model::{Count, Frame};
use super::stages;
use super::values::Strip;
use super::variables::Variable;
use crate::view::render::columns::{Spare, beside, flow, widest};
use crate::view::render::table::Crop;
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Role, Table, Window};

/// Narrower than this, not even the sentence is worth showing.
const NARROWEST_TEXT: usize = 24;

/// The columns that the longest sentence of a step takes, with some lost to wrapping.
const LONGEST_SENTENCE: usize = 112;

/// A taller plot would outweigh the board.
const TALLEST_PLOT: usize = 11;

/// Few block checks are longer.
const TALLEST_LEARNERS_CODE: usize = 30;

/// A frame as lines, and the part of the board that they show if not all of it.
pub(crate) struct Arranged {
    pub lines: Vec<Line>,
    pub crop: Option<Crop>,
    pub has_plot: bool,
}

/// The window of a printed frame, which never depends on the real one. It is that of the player in
/// 80×24, 120×30 or 160×40, less the line of keys.
pub(crate) fn natural_window(frame: &Frame) -> Window {
    match frame.board.group {
        ..=3 => Window { width: 80, height: 23 },
        4 => Window { width: 120, height: 29 },
        _ => Window { width: 160, height: 39 },
    }
}

/// What a small window may have to do without.
#[derive(Clone, Copy)]
struct Needs {
    code: bool,
    strip: bool,
    /// The counts may take a second line even if that leaves none for the rest.
    all_counts: bool,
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

impl Frame {
    pub fn printed(&self) -> Vec<Line> {
        self.printed_in(natural_window(self))
    }

    /// A picture has room for the calls and the plot.
    pub fn pictured(&self) -> Vec<Line> {
        let Window { width, height } = natural_window(self);
        self.printed_in(Window { width: width + 40, height: height + 8 })
    }

    /// Paper is long enough for the whole board, whatever else the frame needs.
    pub fn printed_in(&self, window: Window) -> Vec<Line> {
        if let Some(panels) = &self.program {
            return self.print_program(panels, window);
        }
        let needs = Needs { code: true, strip: true, all_counts: true };
        let heights = window.height..2 * window.height;
        let whole = heights.into_iter().find_map(|height| self.place(&self.board, needs, Window { height, ..window }));
        whole.or_else(|| self.arrange(window, None)).map(|arranged| arranged.lines).unwrap_or_default()
    }

    /// A board that does not fit is cut to the blocks around the current cell, or to those from
    /// `corner`, which is a `ys` and an `xs`. `None` if not even the step and its sentence fit.
    pub fn arrange(&self, window: Window, corner: Option<(usize, usize)>) -> Option<Arranged> {
        if window.width < NARROWEST_TEXT {
            return None;
        }
        if let Some(panels) = &self.program {
            let words = || self.words_alone(window).map(|lines| (lines, None));
            let (lines, crop) = self.arrange_program(panels, window, corner).or_else(words)?;
            return Some(Arranged { lines, crop, has_plot: false });
        }
        let whole = |code, strip| self.place(&self.board, Needs { code, strip, all_counts: false }, window);
        let cropped = |code, strip| {
            self.board.crops().skip(1).find_map(|crop| {
                let crop = corner.map_or(crop, |corner| crop.moved_to(corner));
                let arranged = self.place(&self.board.cut(crop), Needs { code, strip, all_counts: false }, window)?;
                Some(Arranged { crop: Some(crop), ..arranged })
            })
        };
        whole(true, true)
            .or_else(|| whole(true, false))
            .or_else(|| whole(false, true))
            .or_else(|| whole(false, false))
            .or_else(|| cropped(true, true))
            .or_else(|| cropped(false, true))
            .or_else(|| cropped(false, false))
            .or_else(|| self.words_alone(window).map(|lines| Arranged { lines, crop: None, has_plot: false }))
    }

    fn words_alone(&self, window: Window) -> Option<Vec<Line>> {
        let (heading, sentence) = (self.heading(window.width), wrap(&self.sentence, window.width));
        let all = [heading.clone(), self.variable_lines(window.width), sentence.clone()].concat();
        let least = [heading[..1].to_vec(), sentence.clone()].concat();
        [all, [heading, sentence].concat(), least].into_iter().find(|lines| lines.len() <= window.height)
    }

    fn place(&self, board: &Table, needs: Needs, window: Window) -> Option<Arranged> {
        let width = window.width;
        let middle = Middle::new(self, board, width).filter(|middle| middle.has_code() || !needs.code)?;
        let plan = self.plan(&middle, needs, window)?;
        let blank = |is_wanted: bool| is_wanted.then(Line::default);

        let mut lines = self.heading(width);
        lines.truncate(plan.heading);
        lines.push(self.stage_line(width, !middle.has_calls(plan.middle)));
        lines.extend(self.variable_lines(width));
        lines.extend(blank(plan.gaps.under_status));
        lines.extend(middle.lay_out(plan.middle, Strays { worked: !plan.worked_is_below, plot: plan.plot == 0 }));
        lines.extend(blank(plan.gaps.over_words));
        lines.extend(self.words(&plan, width));
        lines.extend(blank(plan.gaps.over_strip));
        let strip = if needs.strip { self.strip.lay_out(width) } else { Vec::new() };
        lines.extend(match plan.legend {
            Legend::BesideStrip(keys) => {
                let from = width.saturating_sub(widest(&keys));
                beside(strip.into_iter().map(|line| line.padded(from)).collect(), keys, 0)
            }
            Legend::UnderStrip(keys) => [strip, keys].concat(),
            Legend::Absent => strip,
        });
        if let Some(plot) = self.plot.as_ref().filter(|_| plan.plot > 0) {
            lines.extend(blank(plan.gaps.over_plot));
            lines.extend(plot.lay_out(Window { width, height: plan.plot }));
        }
        while lines.pop_if(|line| line.text().trim().is_empty()).is_some() {}
        let has_plot = lines.iter().flat_map(|line| &line.0).any(|span| span.role == Role::Curve);
        (widest(&lines) <= width).then_some(Arranged { lines, crop: None, has_plot })
    }

    /// Shares out the window's lines. `None` if it lacks those that `needs` asks for.
    fn plan(&self, middle: &Middle, needs: Needs, Window { width, height }: Window) -> Option<Plan> {
        let whole_heading = self.heading(width).len();
        let mut heading = if needs.all_counts { whole_heading } else { 1 };
        let status = heading + 1 + self.variable_lines(width).len();
        let sentence = wrap(&self.sentence, width).len().max(LONGEST_SENTENCE.div_ceil(width));
        let strip = if needs.strip { Strip::HEIGHT } else { 0 };
        let mut middle_height = middle.board.len();
        let mut spare = Spare(height.checked_sub(status + middle_height + sentence + strip)?);

        let worked_is_below = spare.take(1);
        spare.grow(&mut middle_height, middle.least_height());
        spare.grow(&mut heading, whole_heading);
        let mut plot = if self.plot.is_some() && spare.take(LOWEST_PLOT) { LOWEST_PLOT } else { 0 };
        let legend = if middle.has_third_column { self.legend_below(needs, width, &mut spare) } else { Legend::Absent };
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
            let all_code = self.function.as_ref().map_or(TALLEST_LEARNERS_CODE, |function| function.lines.len());
            spare.grow(&mut middle_height, all_code);
        }
        let words = sentence + usize::from(worked_is_below);
        Some(Plan { heading, middle: middle_height, words, worked_is_below, plot, legend, gaps })
    }

    fn heading(&self, width: usize) -> Vec<Line> {
        flow(std::iter::once(self.title.clone()).chain(self.counts.iter().map(Count::line)), GAP, width)
    }

    fn variable_lines(&self, width: usize) -> Vec<Line> {
        flow(self.variables.iter().filter(|variable| !variable.is_own).map(Variable::line), 1, width)
    }

    /// The stages on the left, and on the right the calls that have no column of their own.
    fn stage_line(&self, width: usize, with_calls: bool) -> Line {
        let stages = wrap(&stages::line(&self.stages), width).remove(0);
        let calls = self.calls.line(if with_calls { width.saturating_sub(stages.width() + 1) } else { 0 });
        if calls.width() == 0 { stages } else { stages.padded(width - calls.width()).then(calls) }
    }

    /// The running line with its values, in the lines that the sentence leaves, then the sentence.
    fn words(&self, plan: &Plan, width: usize) -> Vec<Line> {
        let (sentence, height) = (wrap(&self.sentence, width), plan.words);
        let mut lines = Vec::new();
        if plan.worked_is_below {
            lines = flow(self.worked.iter().cloned(), 3, width);
            lines.resize(lines.len().max(1), Line::default());
            lines.drain(..lines.len().saturating_sub(height - sentence.len()));
        }
        lines.extend(sentence);
        lines.resize(height, Line::default());
        lines
    }

    fn legend_below(&self, needs: Needs, width: usize, spare: &mut Spare) -> Legend {
        let from = self.strip.steady_width(self.board.cells.len()) + GAP;
        let keys = flow(self.keys(), 1, width.saturating_sub(from).max(1));
        if needs.strip && from < width && keys.len() <= Strip::HEIGHT {
            return Legend::BesideStrip(keys);
        }
        let keys = flow(self.keys(), GAP, width);
        if spare.take(keys.len()) { Legend::UnderStrip(keys) } else { Legend::Absent }
    }
}
