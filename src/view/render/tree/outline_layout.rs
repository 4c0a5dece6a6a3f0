//! The outline in columns of text.

use super::model::{Named, Tree};
use super::outline::{Outline, Row};
use crate::search::timeline::count;
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Role, Shade, Span, markup};
use crate::view::text::grouped;

/// The columns of a row's bar. A narrow window has no bars.
const BAR: usize = 8;
const NARROWEST_WITH_BARS: usize = 72;
/// `99.9%`
const SHARE: usize = 5;

impl Tree {
    /// The title, the sentence and the names of the columns.
    pub fn heading(&self, width: usize) -> Vec<Line> {
        let title = Line::plain(self.lang.tree_title()).strong();
        let extent = Line::faint(format!("  {}", self.extent()));
        let mut lines = wrap(&title.then(extent), width);
        lines.extend(wrap(&self.sentence(), width));
        if let Some(limit) = self.depth_limit() {
            lines.extend(wrap(&Line::faint(limit), width));
        }
        lines.push(Line::default());
        lines
    }

    /// The whole outline on paper, with at most so many rows.
    pub fn printed(&self, width: usize, most_rows: usize) -> Vec<Line> {
        let mut lines = self.heading(width);
        lines.extend(self.table(&self.outline(most_rows), None, width));
        lines
    }

    /// One line more than the outline has rows. `>` marks the chosen row, or else the marked one.
    pub fn table(&self, outline: &Outline, chosen: Option<usize>, width: usize) -> Vec<Line> {
        let lang = self.lang;
        let mut steps = vec![Line::faint(lang.tree_steps())];
        steps.extend(
            outline
                .rows
                .iter()
                .map(|row| Line::plain(grouped(row.steps()))),
        );
        let digits = steps.iter().map(Line::width).max().unwrap_or(0);
        let has_bars = width >= NARROWEST_WITH_BARS;
        let columns = |pointer: Span, share: Line, bar: Line, steps: &Line, call: Line| {
            let bar = match has_bars {
                true => Line::plain(" ").then(bar.padded(BAR)),
                false => Line::default(),
            };
            let numbers = right(share, SHARE)
                .then(bar)
                .then(right(steps.clone(), digits + 1));
            cut(
                Line::from(pointer)
                    .then(numbers)
                    .then(Span::spaces(2))
                    .then(call),
                width,
            )
        };
        let (share, call) = (
            Line::faint(lang.tree_share()),
            Line::faint(lang.tree_call()),
        );
        let mut lines = vec![columns(
            Span::spaces(2),
            share,
            Line::default(),
            &steps[0],
            call,
        )];
        let now = self.present_row(outline);
        for (index, row) in outline.rows.iter().enumerate() {
            let is_pointed_at = chosen.or(outline.marked()) == Some(index);
            let pointer = Span::plain(if is_pointed_at { "> " } else { "  " }).strong(true);
            let role = if chosen == Some(index) {
                Role::Focus
            } else {
                Role::Plain
            };
            let share = Span::new(self.share(row.seen), role).into();
            let call = self.call_column(row, now == Some(index));
            lines.push(columns(
                pointer,
                share,
                self.bar_of(row),
                &steps[index + 1],
                call,
            ));
        }
        lines
    }

    /// The innermost row that holds the step on show.
    fn present_row(&self, outline: &Outline) -> Option<usize> {
        let present = self.present?;
        let holds_it = |named: &Named| named.steps.contains(&present);
        let mut rows = outline.rows.iter();
        rows.rposition(|row| row.named.as_ref().is_some_and(holds_it))
    }

    fn bar_of(&self, row: &Row) -> Line {
        let part = row.seen as f64 / count(&self.calls.window) as f64;
        let role = if row.named.is_some() {
            Role::Curve
        } else {
            Role::Faint
        };
        Span::new("▆".repeat((part * BAR as f64).round() as usize), role).into()
    }

    fn call_column(&self, row: &Row, is_now: bool) -> Line {
        let mut line = Line::faint(twigs(&row.branches));
        let Some(named) = &row.named else {
            return line.then(Line::faint(self.lang.tree_rest()));
        };
        line = line.then(match named.is_marked {
            true => {
                Line::from(Span::new(named.label.clone(), Role::Shade(Shade::Heat(2)))).strong()
            }
            false => markup::code(&named.label),
        });
        if is_now {
            line.push(Span::plain(format!(" ‹ {}", self.lang.tree_now())).strong(true));
        }
        for note in &named.notes {
            line.push(Span::plain(format!("  {note}")));
        }
        line
    }
}

impl Row {
    fn steps(&self) -> u64 {
        self.named
            .as_ref()
            .map_or(self.seen, |named| count(&named.steps))
    }
}

fn twigs(branches: &[bool]) -> String {
    let mut twigs = String::new();
    for (level, &has_next) in branches.iter().enumerate() {
        twigs += match (level + 1 == branches.len(), has_next) {
            (true, true) => "├ ",
            (true, false) => "└ ",
            (false, true) => "│ ",
            (false, false) => "  ",
        };
    }
    twigs
}

fn right(text: Line, width: usize) -> Line {
    Line::from(Span::spaces(width.saturating_sub(text.width()))).then(text)
}

/// Ends in `…` if it is too long.
fn cut(line: Line, width: usize) -> Line {
    if line.width() <= width {
        return line;
    }
    let mut kept = Line::default();
    for span in &line.0 {
        let mut text = span.text();
        while kept.width() + span.with_text(text).width() >= width && !text.is_empty() {
            text = &text[..text.floor_char_boundary(text.len() - 1)];
        }
        kept.push(span.with_text(text));
        if text != span.text() {
            break;
        }
    }
    kept.then(Span::new("…", Role::Faint))
}
