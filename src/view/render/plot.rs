//! The depth of a search against its steps: it climbs, stalls and falls back.

use std::sync::Arc;

use super::{Line, Role, Span, Window};
use crate::search::sudoku::Board;
use crate::search::timeline::{Profile, Sample};
use crate::search::trace::State;
use crate::view::text::{self, Lang, grouped};

/// Bars of one to eight eighths of a line.
pub(crate) const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Clone, Debug)]
pub(crate) struct Plot {
    /// In the order of their steps. The first and the last are the ends of the axis.
    pub samples: Arc<Vec<Sample>>,
    /// The step on show, if the plot is part of a frame.
    pub present: Option<Sample>,
    /// The cells that are filled at depth 0, and when the board is full.
    givens: usize,
    cells: usize,
    /// What the upright axis is called.
    pub depth_name: String,
    /// What the level axis covers, such as `35,277 steps`.
    pub extent: String,
}

impl Plot {
    pub fn new(givens: &Board, profile: &Profile, lang: Lang) -> Self {
        let cells = givens.size().cells();
        let (first, last) = (profile.first_step(), profile.last_step());
        let extent = match (first, profile.is_whole()) {
            (..=1, true) => lang.plot_steps(grouped(last)),
            (..=1, false) => lang.plot_steps_so_far(grouped(last)),
            _ => text::PlotRange {
                first: grouped(first),
                last: grouped(last),
            }
            .say(lang),
        };
        let givens = cells - givens.empty_cells().count();
        Self {
            samples: profile.samples(),
            present: None,
            givens,
            cells,
            depth_name: lang.depth(),
            extent,
        }
    }

    pub fn at(self, state: &State) -> Self {
        Self {
            present: Some(Sample::of(state)),
            ..self
        }
    }

    /// The depth of a full board.
    pub fn deepest(&self) -> usize {
        self.cells - self.givens
    }

    /// How far a sample is to the right and up, each from 0 to 1.
    pub fn point(&self, sample: Sample) -> (f64, f64) {
        let step_of = |sample: Option<&Sample>| sample.map_or(0, |sample| sample.step);
        let (first, last) = (step_of(self.samples.first()), step_of(self.samples.last()));
        let across = sample.step.saturating_sub(first) as f64 / (last - first).max(1) as f64;
        let up = sample.filled.saturating_sub(self.givens) as f64 / self.deepest().max(1) as f64;
        (across.min(1.0), up)
    }

    /// Whether the search stays at one cell, or only moves on to the next.
    pub(super) fn is_flat(&self) -> bool {
        let filled = || self.samples.iter().map(|sample| sample.filled);
        filled().max().unwrap_or(0) <= filled().min().unwrap_or(0) + 1
    }

    /// Bars over an axis, on which `▲` is the present step. The bars after it are faint.
    pub(super) fn lay_out(&self, window: Window) -> Vec<Line> {
        let (top, name) = (
            self.deepest().to_string(),
            Line::faint(self.depth_name.clone()),
        );
        let margin = name.width().max(top.len());
        let columns = window.width.saturating_sub(margin + 1).max(1);
        let rows = window.height - 1;
        let present = self.present.map(|sample| self.column_of(sample, columns));
        let eighths: Vec<usize> = self
            .heights(columns)
            .iter()
            .map(|height| (height * (rows * BARS.len()) as f64).ceil() as usize)
            .collect();
        let label = |text: &str| Line::from(Span::new(format!("{text:>margin$}"), Role::Faint));

        let mut lines = Vec::new();
        for row in 0..rows {
            let floor = (rows - 1 - row) * BARS.len();
            let bar = |&height: &usize| match height.saturating_sub(floor) {
                0 => ' ',
                filled => BARS[filled.min(BARS.len()) - 1],
            };
            let bars = |columns: &[usize], role| {
                Span::new(columns.iter().map(bar).collect::<String>(), role)
            };
            let mut line = match row {
                0 => label(&top),
                _ if row == rows / 2 => {
                    Line::from(Span::spaces(margin - name.width())).then(name.clone())
                }
                _ => label(""),
            };
            line.push(Span::new(if row == 0 { "┤" } else { "│" }, Role::Faint));
            let (past, future) = eighths.split_at(present.map_or(columns, |column| column + 1));
            line.push(bars(past, Role::Curve));
            line.push(bars(future, Role::Faint));
            lines.push(line);
        }
        lines.push(
            label("0")
                .then(Span::new("└", Role::Faint))
                .then(self.axis(columns, present)),
        );
        lines
    }

    fn column_of(&self, sample: Sample, columns: usize) -> usize {
        ((self.point(sample).0 * columns as f64) as usize).min(columns - 1)
    }

    /// Of a column's samples, the one furthest from the column before, so that peaks and falls
    /// both survive. A column without a sample keeps the depth that was last seen.
    fn heights(&self, columns: usize) -> Vec<f64> {
        let mut samples = self.samples.iter().copied().peekable();
        let (mut heights, mut last_seen) = (Vec::with_capacity(columns), 0.0);
        for column in 0..columns {
            let before: f64 = heights.last().copied().unwrap_or(0.0);
            let mut furthest: Option<f64> = None;
            while let Some(sample) =
                samples.next_if(|&sample| self.column_of(sample, columns) <= column)
            {
                last_seen = self.point(sample).1;
                if furthest
                    .is_none_or(|height| (last_seen - before).abs() > (height - before).abs())
                {
                    furthest = Some(last_seen);
                }
            }
            heights.push(furthest.unwrap_or(last_seen));
        }
        heights
    }

    /// The extent is written into the axis, at whichever end the pointer leaves free.
    fn axis(&self, columns: usize, present: Option<usize>) -> Line {
        let rule = |length: usize| Line::faint("─".repeat(length));
        let extent = Line::faint(format!(" {} ", self.extent));
        let labelled =
            |length: usize| Some(rule(length.checked_sub(extent.width())?).then(extent.clone()));
        let Some(before) = present else {
            return labelled(columns).unwrap_or_else(|| rule(columns));
        };
        let (pointer, after) = (Span::plain("▲").strong(true), columns - before - 1);
        match labelled(after) {
            Some(right) => rule(before).then(pointer).then(right),
            None if before > extent.width() => extent
                .clone()
                .then(rule(before - extent.width()))
                .then(pointer)
                .then(rule(after)),
            None => rule(before).then(pointer).then(rule(after)),
        }
    }
}
