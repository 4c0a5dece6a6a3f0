//! A table in columns of text.

use super::{Axis, Line, Role, Span, Table, palette};

/// Indexed by the arms that meet: up 1, down 2, left 4, right 8.
const JUNCTIONS: [&str; 16] = [
    " ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// A close-up's `xs = 2` goes in the corner, and saves a line.
    Compact,
    Plain,
    /// A space stands between two cells.
    Roomy,
}

pub(super) fn lay_out(table: &Table, fit: Fit) -> Vec<Line> {
    let widest = table
        .cells
        .iter()
        .flatten()
        .flatten()
        .map(|cell| cell.text.len())
        .max()
        .unwrap_or(0);
    let layout = Layout {
        table,
        digits: table.digits.max(widest),
        spacer: usize::from(fit == Fit::Roomy),
    };
    let margin = layout.margin(None).width();
    let mut lines = Vec::new();
    let mut corner = Line::default();
    for axis in &table.top {
        match axis.sole_label() {
            Some(label) if fit == Fit::Compact => corner = Span::new(label, axis.role()).into(),
            _ => lines.push(layout.top_header(axis, std::mem::take(&mut corner), margin)),
        }
    }
    for (y, row) in table.cells.iter().enumerate() {
        if y % table.group == 0 {
            let names = if y == 0 {
                layout.margin(None)
            } else {
                Span::spaces(margin).into()
            };
            lines.push(names.then(layout.rule(y / table.group)));
        }
        let mut line = layout.margin(Some(y));
        for x in 0..=row.len() {
            if x % table.group == 0 {
                line.push(Span::new(
                    if layout.has_wall(y / table.group, x / table.group) {
                        "│"
                    } else {
                        " "
                    },
                    Role::Faint,
                ));
            } else {
                line.push(Span::spaces(layout.spacer));
            }
            match row.get(x) {
                Some(Some(cell)) => {
                    let span =
                        palette::cell(cell.shade, &format!("{:>1$}", cell.text, layout.digits));
                    line.push(span.showing(cell.spot));
                }
                Some(None) => line.push(Span::spaces(layout.digits + 2)),
                None => {}
            }
        }
        lines.push(line);
    }
    lines.push(
        Line::from(Span::spaces(margin)).then(layout.rule(table.cells.len().div_ceil(table.group))),
    );
    lines
}

struct Layout<'a> {
    table: &'a Table,
    digits: usize,
    spacer: usize,
}

impl Layout<'_> {
    fn width_of(&self, cells: usize) -> usize {
        cells * (self.digits + 2 + self.spacer) - self.spacer
    }

    fn has_group(&self, row: Option<usize>, column: Option<usize>) -> bool {
        let group = self.table.group;
        let cell = || {
            self.table
                .cells
                .get(row? * group)?
                .get(column? * group)?
                .as_ref()
        };
        cell().is_some()
    }

    /// Whether a rule runs down the left of this group.
    fn has_wall(&self, row: usize, column: usize) -> bool {
        self.has_group(Some(row), Some(column)) || self.has_group(Some(row), column.checked_sub(1))
    }

    /// Whether a rule runs along the top of this group.
    fn has_roof(&self, row: usize, column: usize) -> bool {
        self.has_group(Some(row), Some(column)) || self.has_group(row.checked_sub(1), Some(column))
    }

    fn rule(&self, row: usize) -> Span {
        let groups = self.table.cells.first().map_or(0, Vec::len) / self.table.group;
        let mut text = String::new();
        for column in 0..=groups {
            let up = row > 0 && self.has_wall(row - 1, column);
            let left = column > 0 && self.has_roof(row, column - 1);
            let right = self.has_roof(row, column);
            let arms = [up, self.has_wall(row, column), left, right];
            text.push_str(
                JUNCTIONS[arms
                    .into_iter()
                    .rev()
                    .fold(0, |bits, arm| bits * 2 + usize::from(arm))],
            );
            if column < groups {
                text.push_str(
                    &if right { "─" } else { " " }.repeat(self.width_of(self.table.group)),
                );
            }
        }
        Span::new(text, Role::Faint)
    }

    fn top_header(&self, axis: &Axis, corner: Line, margin: usize) -> Line {
        let sole = axis.sole_label();
        let name = if sole.is_some() { "" } else { axis.name };
        let mut line = corner
            .padded(margin.saturating_sub(name.len()))
            .then(Span::new(name, axis.role()));
        for (index, label) in axis.labels.clone().enumerate() {
            let starts_group = (index * axis.span).is_multiple_of(self.table.group);
            line.push(Span::spaces(if starts_group { 1 } else { self.spacer }));
            let width = self.width_of(axis.span);
            let text = match &sole {
                Some(sole) => format!("{sole:^width$}"),
                None if axis.span > 1 => format!("{label:^width$}"),
                None => format!("{:>1$} ", axis.label(label), width - 1),
            };
            line.push(Span::new(text, axis.role_of(label)).strong(axis.active == Some(label)));
        }
        line
    }

    /// The left headers of row `y`, or their names.
    fn margin(&self, y: Option<usize>) -> Line {
        let mut line = Line::default();
        for (tier, axis) in self.table.left.iter().enumerate() {
            let sole = axis.sole_label();
            let name = sole.as_deref().unwrap_or(axis.name);
            let width = name.len().max(axis.digits) + usize::from(tier > 0 || axis.span == 1);
            let label = y.map(|y| axis.labels.start + y / axis.span);
            let text = match (y, label) {
                (Some(_), _) if sole.is_some() => {
                    line.push(Span::spaces(width));
                    continue;
                }
                (Some(y), Some(label)) if y % axis.span == (axis.span - 1) / 2 => axis.label(label),
                (Some(_), _) => String::new(),
                (None, _) => name.into(),
            };
            let role = label.map_or(axis.role(), |label| axis.role_of(label));
            line.push(
                Span::new(format!("{text:>width$}"), role)
                    .strong(label.is_some() && label == axis.active),
            );
        }
        line.push(Span::spaces(usize::from(!self.table.left.is_empty())));
        line
    }
}
