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
use crate::render::columns::{Spare, beside, flow, widest};
use crate::render::table::Crop;
use crate::render::wrap::wrap;
use crate::render::{Line, Role, Table, Window};

/// Narrower than this, not even the sentence is worth showing.
const NARROWEST_TEXT: usize = 24;

/// The columns that the longest sentence of a step takes, with some lost to wrapping.
const LONGEST_SENTENCE: usize = 112;

/// A taller plot would outweigh the board.
const TALLEST_PLOT: usize = 11;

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
        let middle = Middle::new(self, board, width)?;
        if needs.code && !middle.has_code() {
            return None;
        }
        let mut heading = self.heading(width);
        let variables = self.variable_lines(width);
        let sentence = wrap(&self.sentence, width);
        let sentence_height = sentence.len().max(LONGEST_SENTENCE.div_ceil(width));
        let strip_height = if needs.strip { Strip::HEIGHT } else { 0 };
        let heading_height = if needs.all_counts { heading.len() } else { 1 };
        let status_height = heading_height + 1 + variables.len();
        let mut spare =
            Spare(window.height.checked_sub(status_height + middle.board.len() + sentence_height + strip_height)?);

        let worked_is_below = spare.take(1);
        let mut middle_height = middle.board.len();
        middle_height += spare.take_up_to(middle.least_height().saturating_sub(middle_height));
        heading.truncate(heading_height + spare.take_up_to(heading.len() - heading_height));
        let mut plot_height = if self.plot.is_some() && spare.take(LOWEST_PLOT) { LOWEST_PLOT } else { 0 };
        let legend = if middle.has_third_column { self.legend_below(needs, width, &mut spare) } else { Legend::Absent };
        let [gap_under_status, gap_over_plot, gap_over_words, gap_over_strip] =
            [true, plot_height > 0, true, needs.strip].map(|is_wanted| usize::from(is_wanted && spare.take(1)));
        middle_height += spare.take_up_to(middle.whole_check_height().saturating_sub(middle_height));
        if plot_height > 0 {
            plot_height += spare.take_up_to(TALLEST_PLOT - LOWEST_PLOT);
        }
        if let Some(function) = self.function.as_ref().filter(|_| middle.has_third_column) {
            middle_height += spare.take_up_to(function.lines.len().saturating_sub(middle_height));
        }

        let blank = |count: usize| vec![Line::default(); count];
        let mut lines = heading;
        lines.push(self.stage_line(width, !middle.has_third_column));
        lines.extend(variables);
        lines.extend(blank(gap_under_status));
        let strays = Strays { worked: !worked_is_below, plot: plot_height == 0 };
        lines.extend(middle.lay_out(middle_height, strays));
        lines.extend(blank(gap_over_words));
        lines.extend(self.words(sentence, sentence_height + usize::from(worked_is_below), worked_is_below, width));
        lines.extend(blank(gap_over_strip));
        let strip = if needs.strip { self.strip.lay_out(width) } else { Vec::new() };
        lines.extend(match legend {
            Legend::BesideStrip { from, keys } => {
                beside(strip.into_iter().map(|line| line.padded(from)).collect(), keys, 0)
            }
            Legend::UnderStrip(keys) => [strip, keys].concat(),
            Legend::Absent => strip,
        });
        if let Some(plot) = self.plot.as_ref().filter(|_| plot_height > 0) {
            lines.extend(blank(gap_over_plot));
            lines.extend(plot.lay_out(Window { width, height: plot_height }));
        }
        while lines.pop_if(|line| line.text().trim().is_empty()).is_some() {}
        let has_plot = lines.iter().flat_map(|line| &line.0).any(|span| span.role == Role::Curve);
        (widest(&lines) <= width).then_some(Arranged { lines, crop: None, has_plot })
    }

    fn heading(&self, width: usize) -> Vec<Line> {
        flow(std::iter::once(self.title.clone()).chain(self.counts.iter().map(Count::line)), GAP, width)
    }

    fn variable_lines(&self, width: usize) -> Vec<Line> {
        flow(self.variables.iter().map(Variable::line), 1, width)
    }

    /// The stages on the left, and on the right the calls that have no column of their own.
    fn stage_line(&self, width: usize, with_calls: bool) -> Line {
        let stages = wrap(&stages::line(&self.stages), width).remove(0);
        let calls = self.calls.line(if with_calls { width.saturating_sub(stages.width() + 1) } else { 0 });
        if calls.width() == 0 { stages } else { stages.padded(width - calls.width()).then(calls) }
    }

    /// The running line with its values, in the lines that the sentence leaves, then the sentence.
    fn words(&self, sentence: Vec<Line>, height: usize, with_worked: bool, width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        if with_worked {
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
        if needs.strip && keys.len() <= Strip::HEIGHT {
            return Legend::BesideStrip { from, keys };
        }
        let keys = flow(self.keys(), GAP, width);
        if spare.take(keys.len()) { Legend::UnderStrip(keys) } else { Legend::Absent }
    }
}

enum Legend {
    BesideStrip { from: usize, keys: Vec<Line> },
    UnderStrip(Vec<Line>),
    Absent,
}
